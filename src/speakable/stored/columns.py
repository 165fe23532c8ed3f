"""A column of cells as moments. The whole column decides the order of day and month, and its name what digits mean."""

import re
from collections.abc import Sequence
from datetime import date, datetime, tzinfo
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from speakable.stored import dates, words
from speakable.stored.numerals import is_null, number
from speakable.values.mention import When

_DIGIT = re.compile(r"\d")
_TIME = re.compile(r"([01]?\d|2[0-4]):([0-5]\d)(?::[0-5]\d(?:\.\d+)?)?")
_COMPACT_TIME = re.compile(r"([01]\d|2[0-4])([0-5]\d)(?:[0-5]\d)?")
_HUNDREDTHS = re.compile(r"([01]\d|2[0-3])([0-5]\d)[0-5]\d\d\d")  # HHMMSS and hundredths of a second
_COMPACT_DAY = re.compile(r"\d{8}")
_RUN_TOGETHER_DAY = re.compile(r"(?:(?<!\wto)(?<!per)day|(?<!us)dt)$")  # not salestoday, usdperday or usdt
_HOURS = re.compile(r"([01]?\d|2[0-4]):([0-5]?\d) ?[-–~] ?([01]?\d|2[0-4]):([0-5]?\d)")
_SHORT_YEAR = re.compile(r"\d\d?([-.])\d\d?\1\d\d")  # a version or a code, unless the name says a date
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=\D)(?=\d)|[\W_]+")
_YEARS = range(1000, 2200)
_TRIED = 8  # cells, of which one must be a moment for the rest to be read


class Moment(NamedTuple):
    when: When  # in the zone that was asked for, if any
    instant: datetime | None = None  # aware: the cell has an offset or is Unix time, or a zone was given for it
    local: When | None = None  # by the cell's own offset, where that differs: an arrival is told in its own zone
    until: When | None = None  # the end of "17:0-21:0"
    others: tuple[When, ...] = ()  # readings as likely as `when`, where the column leaves day and month open


class _Name(NamedTuple):
    """What a column's name says of its cells."""

    dated: bool  # digits may be a date or Unix time
    timed: bool  # digits in text may be a time of day
    event: bool  # and so may a number: dep_time 517
    periodic: bool  # digits may be a year, or a year and month
    span: bool  # "3:45" is how long something took
    day: bool  # eight digits in text may be a date, though other digits are not: lastday
    fine: bool  # eight digits in text may be a time of day


def moments(
    cells: Sequence[object], name: str = "", zone: tzinfo | None = None, *, dated: bool = False
) -> list[Moment | None] | None:
    """Each cell's moment, or None where the column does not hold moments. A null or a sentinel has none.

    Bare digits (20260306, "135410", Unix time) count only under a `name` that says so, or where `dated` declares it.
    """
    hint = _named(name)
    if dated:
        hint = hint._replace(dated=True, periodic=True, span=False)
    if not hint.dated and not any(map(_may_be_dated, cells)):
        return None
    first = list(islice((cell for cell in cells if _is_given(cell)), _TRIED))
    if hint.fine and first and all(map(_fine_time, first)) and (times := _fine_times(cells)):
        return times
    if not any(_readings(cell, hint) or _partial(cell, hint) for cell in first):
        return [None] * len(cells) if not first and hint.dated and any(map(dates.is_sentinel, cells)) else None
    read = [_readings(cell, hint) for cell in cells]
    orders = {"dmy", "mdy", "ymd"}.intersection(*(found for found in read if found and "" not in found))
    found = [
        _dated(options, orders, zone) if options else _partial(cell, hint)
        for cell, options in zip(cells, read, strict=True)
    ]
    missed = sum(_is_given(cell) for cell, one in zip(cells, found, strict=True) if one is None)
    return found if missed <= len(found) - found.count(None) else None


def when_of(moment: date) -> When:
    if isinstance(moment, datetime):
        return When(moment.year, moment.month, moment.day, moment.weekday(), moment.hour, moment.minute)
    return When(moment.year, moment.month, moment.day, moment.weekday())


def _may_be_dated(cell: object) -> bool:
    """Under a name that says nothing, only text with a digit or a date object can be."""
    return bool(_DIGIT.search(cell)) if isinstance(cell, str) else hasattr(cell, "isoformat")


def _is_given(cell: object) -> bool:
    return not is_null(cell) and cell not in (0, "-") and not dates.is_sentinel(cell)


@lru_cache(maxsize=1 << 12)
def _named(name: str) -> _Name:
    text = _WORD_START.sub(" ", name).lower().strip()

    def has(pattern: str) -> bool:
        return words.pattern(pattern).search(text) is not None

    span, measure = has("SPAN_NAMES"), has("MEASURE_NAMES")
    timed = has("TIME_NAMES") and not span and not measure
    dated = (timed or has("DATE_NAMES") or has("EVENT_NAMES")) and not span and not measure
    periodic = has("PERIOD_NAMES") and not measure
    day = _RUN_TOGETHER_DAY.search(text) is not None and not span and not measure
    fine = timed and text.endswith("time")
    return _Name(dated or periodic, timed, timed and has("EVENT_NAMES"), periodic, span, day, fine)


def _fine_time(cell: object) -> Moment | None:
    found = _HUNDREDTHS.fullmatch(cell) if isinstance(cell, str) else None
    return Moment(When(hour=int(found[1]), minute=int(found[2]))) if found else None


def _fine_times(cells: Sequence[object]) -> list[Moment | None] | None:
    """Eight digits as times of day, unless they may be dates. "20251211" is both, so its column decides."""
    given = [cell for cell in cells if _fine_time(cell)]
    # Among dates, one that starts as a year does (20250230) is a bad date.
    may_be_dates = any(map(dates.readings, given)) and all(str(cell).startswith(("19", "20", "21")) for cell in given)
    return None if may_be_dates else list(map(_fine_time, cells))


def _readings(cell: object, hint: _Name) -> dict[str, date]:
    if hint.dated or isinstance(cell, date) or (hint.day and isinstance(cell, str) and _COMPACT_DAY.fullmatch(cell)):
        return dates.readings(cell)
    if not isinstance(cell, str) or _SHORT_YEAR.fullmatch(cell):
        return {}
    found = dates.readings(cell)
    return {} if found and cell.strip().replace(".", "", 1).isdigit() else found


def _dated(options: dict[str, date], orders: set[str], zone: tzinfo | None) -> Moment:
    fitting = [found for order, found in options.items() if order in orders] or options.values()
    stored, *others = dict.fromkeys(fitting)
    shown = dates.in_zone(stored, zone)
    when = when_of(shown)
    if others:
        return Moment(when, others=tuple(when_of(dates.in_zone(other, zone)) for other in others))
    if not isinstance(shown, datetime) or not isinstance(stored, datetime) or shown.tzinfo is None:
        return Moment(when)
    has_own_zone = stored.utcoffset() and stored.utcoffset() != shown.utcoffset()
    return Moment(when, shown, when_of(stored) if has_own_zone else None)


def _partial(cell: object, hint: _Name) -> Moment | None:
    """A moment that is less than a whole date: a time of day, a month, a year, a weekday."""
    is_text = isinstance(cell, str) or hasattr(cell, "isoformat")
    text = dates.text_of(cell) if is_text or hint.dated else ""
    if not text or hint.span:
        return None
    if hours := _HOURS.fullmatch(text):
        start, end = (When(hour=int(hours[at]), minute=int(hours[at + 1])) for at in (1, 3))
        return Moment(start, until=end)
    time = _TIME.fullmatch(text)
    if time is None and (hint.event or (hint.timed and is_text)) and len(text) > 2:
        time = _COMPACT_TIME.fullmatch(text.zfill(len(text) + len(text) % 2) if hint.event else text)
    if time:
        return Moment(When(hour=int(time[1]), minute=int(time[2])))
    if (when := dates.period(text)) and when.year in _YEARS:
        named = hint.periodic or (hint.dated and when.month and not hint.timed)
        return Moment(when) if named or "-" in text or "/" in text else None
    if not is_text or not (hint.dated or ":" in text or any(map(str.isdigit, text))):
        return None
    when = None if number(text) and not hint.dated else dates.written(text)
    return Moment(when) if when and (hint.dated or when.month or when.hour is not None) else None
