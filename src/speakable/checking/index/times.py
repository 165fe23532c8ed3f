"""Moments as the index holds them: made from dates, put in order, and turned into points in time."""

from datetime import date, datetime, tzinfo

from speakable.values.mention import When


def when_of(moment: date) -> When:
    if isinstance(moment, datetime):
        return When(moment.year, moment.month, moment.day, moment.weekday(), moment.hour, moment.minute)
    return When(moment.year, moment.month, moment.day, moment.weekday())


def order_of(when: When) -> tuple[int, ...]:
    dated = when.year or when.month or when.day
    return (
        when.year or 0,
        when.month or 0,
        when.day or 0,
        0 if dated else when.weekday or 0,
        when.hour or 0,
        when.minute or 0,
    )


def instant(when: When, zone: tzinfo | None) -> datetime | None:
    """A full date as a point in time; its midnight where it has no time of day."""
    if when.year is None or when.month is None or when.day is None:
        return None
    try:
        return datetime(when.year, when.month, when.day, (when.hour or 0) % 24, when.minute or 0, tzinfo=zone)
    except ValueError:
        return None
