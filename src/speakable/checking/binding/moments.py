"""Whether a moment that was said is one that is stored."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta

from speakable.checking.index.sheet import Column, Rows, Sheet
from speakable.checking.index.times import order_of, when_of
from speakable.values.mention import Mention, When

_ABOUT = 30  # minutes that "around 3" may be off
_FARTHEST = 100_000  # days from today
_FEW = 50  # rows that are quicker compared than looked up
_YEAR, _MONTH, _DAY, _WEEKDAY, _HOUR = range(5)  # places in a When
_DATE_PARTS = (_YEAR, _MONTH, _DAY, _WEEKDAY)
_NO_DATE = (None,) * len(_DATE_PARTS)
_DAY_MINUTES = 24 * 60


def is_relative(when: When) -> bool:
    return (when.days, when.weeks, when.months, when.years) != (None, None, None, None)


def is_vague(when: When) -> bool:
    """Whether it names no date, weekday or hour of its own: today, last month, in the morning."""
    return when.hour is None and not _has_date(when)


def _has_date(when: When) -> bool:
    return when[:_HOUR] != _NO_DATE


def readings(when: When, now: datetime | None) -> list[When]:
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


def can_hold(column: Column, said: When) -> bool:
    """Whether a field has the parts that were said: one of weekdays can't bear out a date."""
    stored = next((when for when in map(column.parse, column.stored) if when), None)
    if stored is None or is_vague(said) or column.in_text:
        return stored is not None
    return any(said[part] is not None and stored[part] is not None for part in (*_DATE_PARTS, _HOUR))


def same_day(said: When, stored: When, vacuous: bool = False) -> bool:
    """Whether the parts of a date that were said agree. With none to compare, the answer is `vacuous`."""
    compared = vacuous
    for index in _DATE_PARTS:
        if said[index] is None:
            continue
        if stored[index] is None:
            if index in (_MONTH, _DAY) and stored.weekday is None:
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
    return min(gap, period - gap) <= (_ABOUT if hedged else 0)


def matches(said: When, stored: When, hedged: bool = False) -> bool:
    timed = said.hour is not None or (said.day_part is not None and stored.hour is not None)
    if not _has_date(said):
        return timed and same_time(said, stored, hedged)
    return same_day(said, stored) and (not timed or same_time(said, stored, hedged))


def rows_at(column: Column, mention: Mention, whens: list[When], rows: Rows = None) -> set[int]:
    """The rows in which a field holds the moment. A date and a time of day may be in two fields."""
    hedged, values = mention.hedge is not None, column.values
    found = {row for when in whens for row in _likely(column, when, rows) if matches(when, values[row], hedged)}
    if found:
        return found
    timed = [when for when in whens if when.hour is not None and _has_date(when)]
    return {row for when in timed for row in column.within(rows) if _matches_in_two(when, column, row, hedged)}


def _matches_in_two(said: When, column: Column, row: int, hedged: bool) -> bool:
    """Whether a field holds the date or the time of day, and the record's other fields the rest."""
    own = column.values[row]
    if own.hour is None and same_day(said, own):
        return any(not other.day and same_time(said, other, hedged) for other in _moments_of(column.sheet, row))
    if not _has_date(own) and same_time(said, own, hedged):
        dates = [other for other in _moments_of(column.sheet, row) if other.day]
        return not dates or any(same_day(said, day) for day in dates)
    return False


def _moments_of(sheet: Sheet, row: int) -> list[When]:
    return [when for column in sheet.moments if (when := column.at(row))]


def rows_between(sheet: Sheet, starts: list[When], ends: list[When]) -> set[int]:
    """The rows of a series from one moment through another."""
    if not sheet.axis or not sheet.timeline:
        return set()
    values = sheet.axis.values
    first = next((i for i, row in enumerate(sheet.timeline) if any(_reached(w, values[row]) for w in starts)), None)
    if first is None:
        return set()
    rows = sheet.timeline[first:]
    last = next((i for i, row in enumerate(rows) if any(matches(when, values[row]) for when in ends)), None)
    if last is None:
        return {row for row in rows if not any(_reached(when, values[row]) for when in ends)}
    while last + 1 < len(rows) and any(matches(when, values[rows[last + 1]]) for when in ends):
        last += 1
    return set(rows[: last + 1])


def _reached(said: When, stored: When) -> bool:
    return matches(said, stored) or (said.year is not None and order_of(stored) > order_of(said))


def _likely(column: Column, when: When, rows: Rows) -> Iterable[int]:
    """Few enough rows to compare one by one."""
    part = next((index for index in (_DAY, _MONTH, _YEAR) if when[index] is not None), None)
    if part is None or (rows is not None and len(rows) < _FEW):
        return column.within(rows)
    key = "by part", column, part
    if key not in column.sheet.statistics:
        by_part = column.sheet.statistics[key] = {}
        for row in column.filled:
            by_part.setdefault(column.values[row][part], []).append(row)
    by_part = column.sheet.statistics[key]
    found = by_part.get(when[part], []) + by_part.get(None, [])
    return found if rows is None else [row for row in found if row in rows]


def order_of_now(now: datetime) -> tuple[int, ...]:
    return order_of(when_of(now))
