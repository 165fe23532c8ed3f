"""A date or time as one cell has it. A spelling with two readings (01/02/2024, 24.04.30) needs its column."""

import re
from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from functools import lru_cache

from speakable import language
from speakable.values.exact import exact
from speakable.values.mention import When

LONGEST = 48  # characters

_PARTS = re.compile(r"(\d{4}|\d\d?)([-./]) ?(\d\d?)\2 ?(\d{4}|\d\d?)\.?(?:(?:,? +|T)(.*\d:\d.*))?")
_CLOCK = re.compile(r"(\d\d?)(:\d\d(?::\d\d(?:[.,]\d+)?)?) ?(?:(Z|UTC|GMT)|(?:UTC|GMT)?([-+]\d\d(?::?\d\d)?))?")
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_PERIOD = re.compile(r"([12]\d{3})(?:[-/.]?(0[1-9]|1[0-2]))?")
_COMPACT = re.compile(r"((?:19|2[01])\d\d[01]\d[0-3]\d)(?:[ T_]?(\d{4}|\d{6})(Z|[-+]\d\d:?\d\d)?)?")
_UNIX_TIME = re.compile(r"\d{9,10}(?:\.\d{1,9})?|(\d{12,13})")  # seconds, or milliseconds
_SENTINEL = re.compile(r"(?:000[01]|9999)([-./]?)\d\d\1\d\d(?:[ T].*|\d{4,6})?|\d\d?/\d\d?/(?:000[01]|9999)(?: .*)?")
_FIRST_YEAR_OF_CENTURY = 69  # as POSIX reads a year of two digits


def moment(cell: object, zone: tzinfo | None = None, order: str | None = None) -> date | None:
    """A date, or a datetime in `zone`, which is also the zone of a time with no offset. None for a sentinel.

    Reads ISO 8601, dates in digits (2026.5.28, 20260528, 28/05/2026) or words, HTTP dates, and Unix time in s or ms.
    `order` is "dmy", "mdy" or "ymd". With no `zone`, a datetime stays as it was stored, naive or not.
    """
    found = set(readings(cell, order).values())
    return in_zone(found.pop(), zone) if len(found) == 1 else None


def readings(cell: object, order: str | None = None) -> dict[str, date]:
    """A cell under each order of day, month and year that fits it; under "" where its spelling has one order."""
    if isinstance(cell, date):
        return {} if is_sentinel(cell) or cell != cell else {"": cell}
    text = text_of(cell)
    if not text or is_sentinel(text):
        return {}
    try:
        if text[4:5] == "-" == text[7:8]:  # most cells
            return {"": date.fromisoformat(text) if len(text) == 10 else datetime.fromisoformat(text)}
    except ValueError:
        pass
    try:
        if parts := _PARTS.fullmatch(text):
            return _in_digits(parts, order)
        found = _stamp(text) or _in_words(text)
    except (ValueError, OverflowError):
        return {}
    return {"": found} if found else {}


def is_sentinel(cell: object) -> bool:
    """Whether a cell is a date that stands for "never" or "not set": 0001-01-01, 9999-12-31, 0000-00-00."""
    if isinstance(cell, date):
        return cell.year in (date.min.year, date.max.year)
    return isinstance(cell, str | int) and _SENTINEL.fullmatch(text_of(cell)) is not None


def period(cell: object) -> When | None:
    """A date that stops at its year or month: 2009, "2026-02", 202602."""
    found = _PERIOD.fullmatch(text_of(cell))
    return When(int(found[1]), int(found[2]) if found[2] else None) if found else None


def joined_moment(parts: Sequence[object], zone: tzinfo | None = None) -> date | None:
    """The moment that several fields make: year, month, day and on to the second; 202401 and a day; date and time."""
    if len(parts) == 1:
        return moment(parts[0], zone)
    texts = [str(part) if isinstance(part, date) else text_of(part) for part in parts]
    if len(texts) == 2 and len(texts[0]) >= 8:
        day = moment(parts[0])
        clock = texts[1].zfill(5 if ":" in texts[1] else 6 if len(texts[1]) > 4 else 4)
        return moment(f"{day:%Y-%m-%d}T{clock}", zone) if day and texts[1] else None
    if month := re.fullmatch(r"(\d{4})[-./]?(\d\d)", texts[0]):
        texts[:1] = month.groups()
    if len(texts) < 3 or len(texts[0]) != 4 or not all(text.isdecimal() and len(text) <= 4 for text in texts):
        return None
    year, number, day_of_month, hour, minute, second = [*map(int, texts), 0, 0, 0][:6]
    try:
        if len(texts) == 3:
            return moment(date(year, number, day_of_month))
        return moment(datetime(year, number, day_of_month, hour, minute, second), zone)
    except ValueError:
        return None


def in_zone(found: date, zone: tzinfo | None) -> date:
    if not isinstance(found, datetime) or zone is None:
        return found
    return found.astimezone(zone) if found.tzinfo else found.replace(tzinfo=zone)


def text_of(cell: object) -> str:
    """A cell as the text that a date is read from, or "" where it can be none."""
    if isinstance(cell, str):
        text = cell.strip()
    elif hasattr(cell, "isoformat"):
        text = str(cell)
    else:
        number = None if isinstance(cell, int) and cell.bit_length() > 64 else exact(cell)
        text = "" if number is None else f"{number:f}".removesuffix(".0")
    return text if len(text) <= LONGEST else ""


@lru_cache(maxsize=1 << 12)
def written(text: str) -> When | None:
    """The moment that is the whole of a text in words: "May 28, 2026", "오후 3:10", "화요일"."""
    mentions = language.read(text)
    return mentions[0].when if len(mentions) == 1 and mentions[0].text == text else None


def _in_digits(parts: re.Match[str], wanted: str | None) -> dict[str, date]:
    first, separator, second, third, clock = parts.groups()
    orders = ["dmy"] if separator == "." and wanted != "mdy" else ["dmy", "mdy"]
    if len(first) == 4:
        orders = [""]
    elif len(first) == len(third) == 2:
        orders.append("ymd")
    found = {}
    for order in [wanted] if wanted in orders else orders:
        named = dict(zip(order or "ymd", (first, second, third), strict=True))
        year = int(named["y"])
        if len(named["y"]) == 2:
            year += 1900 if year >= _FIRST_YEAR_OF_CENTURY else 2000
        try:
            day = date(year, int(named["m"]), int(named["d"]))
        except ValueError:
            continue
        if len(named["y"]) > 1 and (timed := _at(day, clock) if clock else day):
            found[order or ""] = timed
    return found


def _at(day: date, clock: str) -> datetime | None:
    if found := _CLOCK.fullmatch(clock):
        late = found[1] == "24"  # the midnight that ends the day
        text = f"{day}T{'00' if late else found[1]:0>2}{found[2]}{'Z' if found[3] else found[4] or ''}"
        return datetime.fromisoformat(text) + timedelta(days=late)
    when = written(clock)
    return _timed(day, when) if when else None


def _stamp(text: str) -> date | None:
    if found := _COMPACT.fullmatch(text):
        day, clock, offset = found.groups("")
        return datetime.fromisoformat(f"{day}T{clock}{offset}") if clock else date.fromisoformat(day)
    if found := _UNIX_TIME.fullmatch(text):
        return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=float(text) / (1000 if found[1] else 1))
    if text[3:5] == ", " and text[5:6].isdigit() and ":" in text:
        from email.utils import parsedate_to_datetime

        return parsedate_to_datetime(text)
    return None


def _in_words(text: str) -> date | None:
    when = written(text) if _YEAR.search(text) and any(map(str.isalpha, text)) else None
    if when is None or not (when.year and when.month and when.day):
        return None
    day = date(when.year, when.month, when.day)
    return day if when.hour is None else _timed(day, when)


def _timed(day: date, when: When) -> datetime | None:
    if when.hour is None:
        return None
    zone = None if when.utc_offset is None else timezone(timedelta(minutes=when.utc_offset))
    return datetime(day.year, day.month, day.day, tzinfo=zone) + timedelta(hours=when.hour, minutes=when.minute or 0)
