"""Whether a moment that was said is one that is stored."""

from datetime import date, datetime, timedelta, tzinfo

from speakable.stored import when_of
from speakable.values.mention import When

_ABOUT = 30  # minutes that "around 3" may be off
_FARTHEST = 100_000  # days from today
_YEAR, _MONTH, _DAY, _WEEKDAY, _HOUR = range(5)  # places in a When
_DATE_PARTS = (_YEAR, _MONTH, _DAY, _WEEKDAY)
_NO_DATE = (None,) * len(_DATE_PARTS)
_DAY_MINUTES = 24 * 60


def is_relative(when: When) -> bool:
    return (when.days, when.weeks, when.months, when.years) != (None, None, None, None)


def is_vague(when: When) -> bool:
    """Whether it names no date, weekday or hour of its own: today, last month, in the morning."""
    return when.hour is None and not has_date(when)


def has_date(when: When) -> bool:
    return when[:_HOUR] != _NO_DATE


def day_alone(when: When) -> When:
    return when._replace(hour=None, minute=None, day_part=None)


def time_alone(when: When) -> When:
    return when._replace(year=None, month=None, day=None, weekday=None)


def resolved(when: When, now: datetime | None) -> list[When]:
    """The moments that it may mean, with "yesterday" and "next week" worked out."""
    if not is_relative(when):
        return [when]
    plain = when._replace(days=None, weeks=None, months=None, years=None)
    if now is None:
        return [] if is_vague(when) else [plain]
    today = now.date()
    if when.days is not None:
        days = [today + timedelta(when.days)] if abs(when.days) < _FARTHEST else []
    elif when.weeks is not None:
        days = _days_of_week(today, when.weeks, when.weekday is not None)
    elif when.months is not None:
        year, month = divmod(today.year * 12 + today.month - 1 + when.months, 12)
        return [plain._replace(year=year, month=month + 1)]
    else:
        return [plain._replace(year=today.year + (when.years or 0))]
    dates = (when_of(day) for day in days)
    return [plain._replace(year=d.year, month=d.month, day=d.day) for d in dates if same_day(plain, d, vacuous=True)]


def _days_of_week(today: date, weeks: int, for_weekday: bool) -> list[date]:
    """The days of the week that is `weeks` from this one. A named weekday may be meant more loosely."""
    starts = {today - timedelta(today.weekday())}
    if for_weekday:  # for some, a week starts on Sunday
        starts.add(today - timedelta(today.isoweekday() % 7))
    days = [start + timedelta(day, weeks=weeks) for start in sorted(starts) for day in range(7)]
    if for_weekday and weeks:  # "last Friday" may be in this week
        days += [today + timedelta(day if weeks > 0 else -day) for day in range(1, 8)]
    return days


def same_day(said: When, stored: When, vacuous: bool = False) -> bool:
    """Whether the parts of a date that were said agree. With none to compare, the answer is `vacuous`."""
    compared = vacuous
    for index in _DATE_PARTS:
        if said[index] is None:
            continue
        if stored[index] is None:
            if index in (_MONTH, _DAY) and stored.weekday is None and stored.day is None:
                return False  # finer than what is stored
        elif said[index] != stored[index]:
            return False
        else:
            compared = True
    return compared


def same_time(said: When, stored: When, hedged: bool) -> bool:
    if stored.hour is None:
        return False
    true = stored.hour * 60 + (stored.minute or 0)
    if said.hour is None:
        start, end = said.day_part or (0, 24)
        return start * 60 <= true <= end * 60 or true <= (end - 24) * 60
    period = _DAY_MINUTES // 2 if said.half_day_open else _DAY_MINUTES
    gap = (said.hour * 60 + (said.minute or 0) - true) % period
    is_the_days_end = true == _DAY_MINUTES - 1 and gap == 1  # a deadline of 23:59 is called midnight
    return is_the_days_end or min(gap, period - gap) <= (_ABOUT if hedged else 0)


def matches(said: When, stored: When, hedged: bool = False) -> bool:
    timed = said.hour is not None or (said.day_part is not None and stored.hour is not None)
    if not has_date(said):
        return timed and same_time(said, stored, hedged)
    return same_day(said, stored) and (not timed or same_time(said, stored, hedged))


def matches_in_part(said: When, stored: When, hedged: bool = False) -> bool:
    """A date with a time, where what is stored has only one of the two."""
    if said.hour is None or not has_date(said):
        return False
    if stored.hour is None:
        return matches(day_alone(said), stored)
    return not has_date(stored) and matches(time_alone(said), stored, hedged)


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


def instant_of(when: When, zone: tzinfo | None) -> datetime | None:
    """A full date as a point in time; its midnight where it has no time of day."""
    if when.year is None or when.month is None or when.day is None:
        return None
    try:
        return datetime(when.year, when.month, when.day, (when.hour or 0) % 24, when.minute or 0, tzinfo=zone)
    except ValueError:
        return None


def with_weekday(when: When) -> When:
    """A full date with the weekday that it falls on."""
    day = instant_of(when, None) if when.weekday is None else None
    return when._replace(weekday=day.weekday()) if day else when


def in_own_zone(when: When, now: datetime | None) -> When | None:
    """A time that names its zone ("20:00 UTC"), as it is in the conversation's."""
    if when.utc_offset is None or when.hour is None or now is None:
        return None
    shift = (now.utcoffset() or timedelta()) // timedelta(minutes=1) - when.utc_offset
    days, minutes = divmod(when.hour * 60 + (when.minute or 0) + shift, _DAY_MINUTES)
    moved = when._replace(hour=minutes // 60, minute=minutes % 60, utc_offset=None)
    return moved if not days else time_alone(moved)
