"""Whether a moment that was said is one that is stored."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from speakable.checking.index.sheet import Column, Rows, Sheet
from speakable.checking.index.times import order_of, when_of
from speakable.values.mention import Mention, When

_ABOUT = 30  # minutes that "around 3" may be off


def is_relative(when: When) -> bool:
    return (when.days, when.weeks, when.months, when.years) != (None, None, None, None)


def is_vague(when: When) -> bool:
    """Whether it names no date, weekday or hour of its own: today, last month, in the morning."""
    return when[:5] == (None,) * 5


def readings(when: When, now: datetime | None) -> list[When]:
    """The moments that it may mean, with "yesterday" and "next week" worked out."""
    if not is_relative(when):
        return [when]
    plain = when._replace(days=None, weeks=None, months=None, years=None)
    if now is None:
        return [] if is_vague(when) else [plain]
    today = now.date()
    if when.days is not None:
        days = [today + timedelta(when.days)] if abs(when.days) < 100_000 else []
    elif when.weeks is not None:  # a week starts on Monday or, for some, on Sunday
        starts = {today - timedelta(today.weekday()), today - timedelta((today.weekday() + 1) % 7)}
        starts = starts if when.weekday is not None else {today - timedelta(today.weekday())}
        days = [start + timedelta(7 * when.weeks + day) for start in sorted(starts) for day in range(7)]
        if when.weekday is not None and when.weeks:  # "last Friday" may be in this week
            days += [today + timedelta(day * (1 if when.weeks > 0 else -1)) for day in range(1, 8)]
    elif when.months is not None:
        year, month = divmod(today.year * 12 + today.month - 1 + when.months, 12)
        return [plain._replace(year=year, month=month + 1)]
    else:
        return [plain._replace(year=today.year + (when.years or 0))]
    dates = (when_of(day) for day in days)
    return [plain._replace(year=d.year, month=d.month, day=d.day) for d in dates if same_day(plain, d, vacuous=True)]


def can_hold(column: Column, said: When) -> bool:
    """Whether a field has the parts that were said: one of weekdays can't bear out a date."""
    stored = next((when for when in map(column.parse, column.stored) if when), None)
    if stored is None or is_vague(said) or column.in_text:
        return stored is not None
    return any(said[part] is not None and stored[part] is not None for part in range(5))


def same_day(said: When, stored: When, vacuous: bool = False) -> bool:
    """Whether the parts of a date that were said agree. With none to compare, the answer is `vacuous`."""
    compared = vacuous
    for index in range(4):
        if said[index] is None:
            continue
        if stored[index] is None:
            if index in (1, 2) and stored.weekday is None:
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
    period = 720 if said.half_day_open else 1440
    gap = (said.hour * 60 + (said.minute or 0) - true) % period
    return min(gap, period - gap) <= (_ABOUT if hedged else 0)


def matches(said: When, stored: When, hedged: bool = False) -> bool:
    timed = said.hour is not None or (said.day_part is not None and stored.hour is not None)
    if said[:4] == (None,) * 4:
        return timed and same_time(said, stored, hedged)
    return same_day(said, stored) and (not timed or same_time(said, stored, hedged))


def rows_at(column: Column, mention: Mention, whens: list[When], rows: Rows = None) -> set[int]:
    """The rows in which a field holds the moment. A date and a time of day may be in two fields."""
    hedged, values = mention.hedge is not None, column.values
    found = {row for when in whens for row in _likely(column, when, rows) if matches(when, values[row], hedged)}
    for when in whens if not found else ():
        if when.hour is not None and when[:4] != (None,) * 4:
            for row in column.within(rows):
                own = values[row]
                if own.hour is None and same_day(when, own):
                    others = (other.at(row) for other in column.sheet.moments)
                    found.update(row for other in others if other and not other.day and same_time(when, other, hedged))
                elif own[:4] == (None,) * 4 and same_time(when, own, hedged):
                    dates = [other.at(row) for other in column.sheet.moments if other.at(row) and other.at(row).day]
                    found.update([row] if not dates or any(same_day(when, day) for day in dates) else [])
    return found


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
    part = next((index for index in (2, 1, 0) if when[index] is not None), None)
    if part is None or (rows is not None and len(rows) < 50):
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
