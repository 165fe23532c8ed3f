"""Dates and times as data stores them. A spelling with two readings (01/02/2024, 24.04.30) has none."""

import re
from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo

from speakable import language
from speakable.values.exact import exact
from speakable.values.mention import When

_YEAR_FIRST = re.compile(r"(\d{4})([-./]) ?(\d{1,2})\2 ?(\d{1,2})\.?(?:[ T]+(\d{1,2})(:.{2,30}))?")
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_PERIOD = re.compile(r"([12]\d{3})(?:[-/]?(0[1-9]|1[0-2]))?")
_DIGITS = re.compile(r"((?:19|2[01])\d\d[01]\d[0-3]\d)(\d{4}|\d{6})?")
_UNIX_TIME = re.compile(r"\d{9,10}(?:\.\d{1,9})?|(\d{12,13})")  # seconds, or milliseconds


def stored_moment(value: object, zone: tzinfo | None) -> date | None:
    """A date, or a datetime in `zone`, which is also the zone of a time with no offset.

    Reads ISO 8601, other year-first dates (2026.5.28, 20260528), dates in words, HTTP dates, and Unix time in s or ms.
    With no `zone`, a datetime stays as it was stored, naive or not.
    """
    try:
        moment = value if isinstance(value, date) else _parsed(value)
        if isinstance(moment, datetime) and zone is not None:
            return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
        return moment
    except (ValueError, OverflowError):
        return None


def stored_period(value: object) -> When | None:
    """A date that stops at its year or month: 2009, "2026-02", 202602."""
    found = _PERIOD.fullmatch(str(value).strip()) if isinstance(value, str | int) else None
    return When(int(found[1]), int(found[2]) if found[2] else None) if found else None


def joined_moment(parts: Sequence[object], zone: tzinfo | None) -> date | None:
    """The moment that several fields make: year, month, day and on to the second; 202401 and a day; date and time."""
    texts = [str(int(part) if isinstance(part, float) and part.is_integer() else part).strip() for part in parts]
    if len(texts) == 1:
        return stored_moment(parts[0], zone)
    if len(texts) == 2 and len(texts[0]) >= 8:
        day = stored_moment(parts[0], None)
        clock = texts[1].zfill(5 if ":" in texts[1] else 6 if len(texts[1]) > 4 else 4)
        return day and stored_moment(f"{day:%Y-%m-%d}T{clock}", zone)
    if month := re.fullmatch(r"(\d{4})[-./]?(\d\d)", texts[0]):
        texts[:1] = month.groups()
    if len(texts) < 3 or len(texts[0]) != 4 or not all(text.isdecimal() and len(text) <= 4 for text in texts):
        return None
    year, number, day_of_month, hour, minute, second = [*map(int, texts), 0, 0, 0][:6]
    try:
        if len(texts) == 3:
            return date(year, number, day_of_month)
        return datetime(year, number, day_of_month, hour, minute, second, tzinfo=zone)
    except ValueError:
        return None


def _parsed(value: object) -> date | None:
    if not isinstance(value, str):
        number = exact(value)
        if number is None:
            return None
        value = f"{number:f}".removesuffix(".0")
    text = value.strip()
    if len(text) > 40:
        return None
    if text[4:5] == "-" == text[7:8] and text[-1] != "." and len(text) >= 10 and text[12:13] != ":":
        return date.fromisoformat(text) if len(text) == 10 else datetime.fromisoformat(text.replace(" UTC", "Z"))
    if found := _YEAR_FIRST.fullmatch(text):
        day = date(int(found[1]), int(found[3]), int(found[4]))
        return datetime.fromisoformat(f"{day}T{found[5]:0>2}{found[6]}") if found[5] else day
    if found := _DIGITS.fullmatch(text):
        return datetime.fromisoformat(f"{found[1]}T{found[2]}") if found[2] else date.fromisoformat(text)
    if found := _UNIX_TIME.fullmatch(text):
        return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=float(text) / (1000 if found[1] else 1))
    if text[3:5] == ", ":
        from email.utils import parsedate_to_datetime

        return parsedate_to_datetime(text)
    if text[8:9] == "T" and text[:8].isdigit():
        return datetime.fromisoformat(text)
    return _in_words(text) if _YEAR.search(text) and any(map(str.isalpha, text)) else None


def _in_words(text: str) -> date | None:
    """Text that is one whole date, and nothing else: May 28, 2026 or 2026년 5월 28일."""
    mentions = language.read(text)
    when = mentions[0].when if len(mentions) == 1 and mentions[0].text == text else None
    if when is None or not (when.year and when.month and when.day) or when.half_day_open:
        return None
    if when.hour is None:
        return date(when.year, when.month, when.day)
    zone = None if when.utc_offset is None else timezone(timedelta(minutes=when.utc_offset))
    return datetime(when.year, when.month, when.day, tzinfo=zone) + timedelta(hours=when.hour, minutes=when.minute or 0)
