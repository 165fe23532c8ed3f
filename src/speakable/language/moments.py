"""Reading one moment: the dates, weekdays, times and relative days that stand together."""

import re
from decimal import Decimal
from functools import partial
from operator import attrgetter, is_not
from typing import Any

from speakable.language.lexicon import Lexicon
from speakable.language.not_numbers import is_plural_at
from speakable.language.plain import Plain
from speakable.language.quantities import Found, twin, unit_at
from speakable.values.mention import Mention, When

Parts = dict[str, Any]

_CLOCK = r"(?P<hour>[0-2]?\d):(?P<minute>[0-5]\d)(?::[0-5]\d(?:\.\d{1,9})?)?(?![\d:]\d|\d)"
_OFFSET = r"(?P<offset>z\b|(?<=\d\d:\d\d:\d\d)[+-]\d\d:?\d\d(?![\d:])|\+\d\d:?\d\d)?"
_END = r"(?![.,/]?\d)"
# Spellings that every language shares, each under the mark that follows its first digits.
_NUMERIC = {
    ":": (_CLOCK + _OFFSET,),
    "-": (
        r"(?P<year>[12]\d{3})-(?P<month>\d\d?)-(?P<day>\d\d?)(?!\d)",
        r"(?P<year>(?:19|20)\d\d)-(?P<month>0[1-9]|1[0-2])(?![\w-])",
        r"(?<!-)(?P<month>0[1-9]|1[0-2])-(?P<day>[0-3]\d)-(?:(?P<year>20\d\d)|(?P<short_year>2\d))(?![\w-])",
        r"(?<!-)(?P<month>0[1-9])-(?P<day>[0-2]\d|3[01])(?![\w-]|[.,]\d)",
    ),
    ".": (
        r"(?P<year>[12]\d{3})\. ?(?P<month>\d\d?)\. ?(?P<day>\d\d?)(?!\d)(?:\.(?= ?\())?",
        r"(?P<day>[0-3]\d)\.(?P<month>[01]\d)\.(?P<year>(?:19|20)\d\d)" + _END,
    ),
    "/": (
        r"(?P<year>[12]\d{3})/(?P<month>\d\d?)/(?P<day>\d\d?)" + _END,
        r"(?P<month>0?[1-9]|1[0-2])/(?P<day>[0-3]?\d)/(?:(?P<year>(?:19|20)\d\d)|(?P<short_year>2\d))" + _END,
        r"(?P<day>[1-3]\d)/(?P<month>0?[1-9]|1[0-2])/(?P<year>(?:19|20)\d\d)" + _END,
        r"(?<!/)(?P<slashed>)(?P<month>0?[1-9]|1[0-2])/(?P<day>0?[1-9]|[12]\d|3[01])" + _END,
    ),
}  # fmt: skip
_BASIC = re.compile(  # 20260312T083000, as a calendar file has it
    r"(?P<year>20\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)t(?P<hour>[0-2]\d)(?P<minute>[0-5]\d)\d\d(?P<offset>z)?\b"
)
_ZONE_OFFSET = r"(?P<offset>[+-](?:1[0-4]|0?\d)(?::?[0-5]\d)?)(?!\d)"  # after UTC
_PATTERN_REACH = 40  # characters within which a pattern's mark stands
_FIRST_DIGITS = re.compile(r"\d{1,4}")
_RELATIVE = frozenset(("days", "weeks", "months", "years"))
_is_said = partial(is_not, None)
_finest_first = attrgetter("minute", "hour", "day", "weekday", "days", "weeks", "month", "months", "year", "years")
_LONGEST_MONTHS = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_RATING_SCALES = (5, 10)


def moment_at(plain: Plain, start: int, words: Lexicon) -> Found | None:
    """The moment that starts here, with every part that is joined to it."""
    text = plain.lower
    first = _part_at(plain, start, {}, words)
    if first and "spoken" in first[1] and (unit_at(plain, first[0], words) or words.scales.after(text, first[0])):
        return None  # "5 minutes to 10 minutes"
    if first is None or ("utc_offset" in first[1] and len(first[1]) == 1):
        return None
    end, parts = first[0], dict(first[1])
    while following := _next_part(plain, end, parts, words):
        end = following[0]
        parts |= following[1]
    if text[end : end + 1] == ")" and text.count("(", start, end) > text.count(")", start, end):
        end += 1
    alone = end == first[0]
    if not text[start].isdecimal() and not _is_meant(plain, start, end, alone, words):
        return None
    if alone and parts.keys() == {"day"} and (month := words.moment_words.after(text, end)):
        meant = _is_capitalised(plain, end + 1, month[0], words, {}) or _led(text, start, words)
        if not meant:
            return None  # "3 may be enough"
    mention = moment(start, end, _when(parts))
    if "slashed" in parts and alone:
        return _slashed(plain, mention, words)
    if "counted" in parts:
        mention.other = twin(mention, end=first[0], value=Decimal(parts["hour"]))  # "around 9 in the morning" degrees
    mention.in_words = not any(map(str.isdecimal, text[start:end]))
    return Found(mention)


def moment(start: int, end: int, when: When) -> Mention:
    """A mention of `when`; of a day or hour that no calendar has, an unreadable one."""
    value = next(filter(_is_said, _finest_first(when)), 0)
    month, day = 1 if when.month is None else when.month, 1 if when.day is None else when.day
    if not (1 <= month <= 12 and 1 <= day <= _LONGEST_MONTHS[month - 1] and (when.minute or 0) < 60):
        return Mention(start, end, "", Decimal(value), kind="unreadable")
    return Mention(start, end, "", Decimal(value), kind="moment", when=when)


def add_calendar_reading(plain: Plain, found: Found, words: Lexicon) -> None:
    """A bare 1962 may be a year, and 15일 or "the 5th" a day. The words before it say which reading comes first."""
    mention, text = found.mention, plain.lower
    written = text[mention.start : mention.end]
    if mention.hedge or not written[0].isdecimal() or mention.step != 1:
        return
    if len(written) == 4 and written.isdecimal() and 1900 <= mention.value <= 2100:
        when, leads = When(year=int(written)), "YEAR_LEADS"
        certain = not words.words("not_numbers", "COUNTED").after(text, mention.end)
    elif not 1 <= mention.value <= 31:
        return
    elif mention.kind == "ordinal" and written.isascii():
        when, leads = When(day=int(mention.value)), "DAY_LEADS"
        certain = not text[mention.end : mention.end + 2].strip(" -")[:1].isalpha()
    elif mention.unit == "d" and words.words("moments", "DAY_UNIT").at(text, mention.start + len(str(mention.value))):
        when, leads, certain = When(day=int(mention.value)), "DAY_LEADS", True
    else:
        return
    dated = moment(mention.start, mention.end, when)
    if certain and words.words("moments", leads).before(text, mention.start):
        dated.other, found.mention = mention, dated
    else:
        mention.other = dated


def offset_end(text: str, sign: int, words: Lexicon) -> int | None:
    """The end of a zone's offset (the +9 of UTC+9) whose sign stands here."""
    zone = words.moment_words.before(text, sign)
    offset = zone and zone[1] == {"utc_offset": 0} and words.pattern(_ZONE_OFFSET).match(text, sign)
    return offset.end() if offset else None


def _part_at(plain: Plain, start: int, known: Parts, words: Lexicon) -> tuple[int, Parts] | None:
    text = plain.lower
    digits = _FIRST_DIGITS.match(text, start)
    if digits is None and (word := words.moment_words.at(text, start)):
        if word[1] == {"utc_offset": 0} and (offset := words.pattern(_ZONE_OFFSET).match(text, word[0])):
            return offset.end(), {"utc_offset": _minutes(offset[0])}
        return (word[0], word[1]) if word[1] else None
    if known or words.moment_gate.match(text, start) if digits else words.clock_opening(text, start):
        ahead = text[start : start + _PATTERN_REACH]
        for needs, mark, source in words.moment_patterns[digits is not None]:
            tried = mark in ahead and (needs is None or needs in known or (needs == "any" and known))
            if tried and (found := words.pattern(source).match(text, start)) and (parts := _parts(found, words)):
                return found.end(), parts
    if digits and len(digits[0]) == 4 and (found := _BASIC.match(text, start)) and (parts := _parts(found, words)):
        return found.end(), parts
    for source in _NUMERIC.get(text[digits.end() : digits.end() + 1], ()) if digits else ():
        if (found := words.pattern(source).match(text, start)) and (parts := _parts(found, words)):
            return found.end(), parts
    return None


def _minutes(offset: str) -> int:
    """Of Z, +9, -05:00 or +0530."""
    digits = offset[1:].replace(":", "")
    minutes = int(digits[:-2]) * 60 + int(digits[-2:]) if len(digits) > 2 else int(digits or 0) * 60
    return -minutes if offset[0] == "-" else minutes


def _parts(found: re.Match[str], words: Lexicon) -> Parts | None:
    parts: Parts = {}
    for name, written in found.groupdict().items():
        if written is None:
            continue
        if name in ("hour_word", "minute_word"):
            parts[name.removesuffix("_word")] = words.clock_words.meanings.get(written) or int(written)
        elif name in ("early", "spoken", "counted"):
            parts[name] = True
        elif name == "weekday_letter":
            parts["weekday"] = max(module.WEEKDAY_LETTERS.find(written) for module in words.tables("moments"))
        elif name == "half":
            parts["half"] = (0, 12) if written[0] == "a" else (12, 24)
        elif name == "half_past":
            parts["minute"] = 30
        elif name == "short_year":
            parts["year"] = 2000 + int(written)
        elif name == "offset":
            parts["utc_offset"] = _minutes(written)
        else:
            parts[name] = int(written or 0)
            if name == "hour" and (written[0] == "0" or found.string[found.start(name) - 1 : found.start(name)] == "t"):
                parts["all_day_clock"] = True
    return parts if parts.get("hour", 0) <= 24 else None


def _next_part(plain: Plain, end: int, known: Parts, words: Lexicon) -> tuple[int, Parts] | None:
    text, position, joiner = plain.lower, end, None
    if end + 1 >= len(text):
        return None
    if (
        text[end : end + 1] == "."
        and _is_abbreviation(text, end, words)
        and not plain.text[end + 2 : end + 3].isupper()
    ):
        position += 1
    position += text[position : position + 1] == ")" and "(" in text[max(end - 12, 0) : end]
    if text[position : position + 1] in ("t", "-") and text[position + 1 : position + 2].isalnum():
        position += text[position] == "t" or text[position + 1].isalpha() != text[position - 1].isalpha()
    elif joiner := words.words("moments", "JOINERS").after(text, position):
        position = joiner[0]
    position += text[position : position + 1] == " "
    position += text[position : position + 1] == "("
    found = _part_at(plain, position, known, words)
    if found is None:
        return None
    parts = found[1]
    if not known.keys().isdisjoint(parts) or ("utc_offset" in parts and "hour" not in known and "hour" not in parts):
        return None
    if not _RELATIVE.isdisjoint(parts) and (not _RELATIVE.isdisjoint(known) or "," in text[end:position]):
        return None
    if text[position].isdecimal():
        measured = text[found[0] - 1].isdecimal() and "hour" not in parts and unit_at(plain, found[0], words)
        return None if measured else found
    return (
        found if words.ends_word(text, found[0]) and _is_capitalised(plain, position, found[0], words, known) else None
    )


def _is_abbreviation(text: str, end: int, words: Lexicon) -> bool:
    word = words.words("writing", "TRAILING_ABBREVIATIONS").before(text, end)
    return word is not None and text[word[0] : end] in words.moment_words.meanings


def _is_capitalised(plain: Plain, start: int, end: int, words: Lexicon, known: Parts) -> bool:
    return (
        plain.text[start].isupper()
        or plain.lower[start:end] not in words.words("moments", "CAPITALISED").meanings
        or ("day" in known and plain.lower[start:end] != "may")
    )


def _is_meant(plain: Plain, start: int, end: int, alone: bool, words: Lexicon) -> bool:
    """Whether words that may be a moment are one here: "in May", but not "May I" or "you may"."""
    text = plain.lower
    if not text[end - 1].isdecimal() and not words.ends_word(text, end) and alone:
        return False
    if alone and plain.text[start:end].isupper() and text[start:end] in words.words("moments", "ACRONYMS").meanings:
        return False
    first = words.moment_words.at(text, start)
    if first and not _is_capitalised(plain, start, first[0], words, {}):
        return not alone and words.words("moments", "PREPOSITIONS").before(text, start) is not None
    if not alone or text[start:end] not in words.words("moments", "DOUBTFUL").meanings:
        return True
    before, after = text[max(start - 2, 0) : start].strip()[-1:], text[end : end + 2].strip()[:1]
    if plain.text[start].isupper() and not before.isalpha() and not after.isalpha():
        return True  # a table cell or a list label
    if plain.text[start].isupper() and before.isalpha() and text[start:end] == "may":
        return not plain.text[max(start - 16, 0) : start].split()[-1].istitle() or _led(text, start, words)
    return _led(text, start, words) or text[end : end + 2] == "'s"


def _led(text: str, start: int, words: Lexicon) -> bool:
    return words.words("moments", "PREPOSITIONS").before(text, start) is not None


def _slashed(plain: Plain, mention: Mention, words: Lexicon) -> Found | None:
    """5/28 is a date first; 11/25층 and 4/5 are pairs of numbers."""
    text, when = plain.lower, mention.when
    if when is None or when.month is None or unit_at(plain, mention.end, words):
        return None
    if text[mention.start] != "0" and not words.words("moments", "DATE_LEADS").before(text, mention.start):
        share = when.month <= (when.day or 0) and (
            when.day in _RATING_SCALES
            or is_plural_at(plain, mention.end, words)
            or words.words("moments", "PAIR_FOLLOWERS").after(text, mention.end)
            or words.words("moments", "PAIR_LEADS").before(text, mention.start)
        )
        if share or words.words("not_numbers", "COUNTED").after(text, mention.end):
            return None
    mention.other = twin(mention, value=Decimal(when.month))
    return Found(mention)


def _when(parts: Parts) -> When:
    hour, window = parts.get("hour"), parts.get("half") or parts.get("day_part")
    said = {name: value for name, value in parts.items() if name in When._fields}
    if hour is not None:
        said.pop("day_part", None)
        if window and hour <= 12:
            window = (0, 12) if window[1] == 12 else window  # one in the morning is no afternoon
            nearest = min(
                (hour % 12 + half for half in (0, 12, 24)), key=lambda h: max(window[0] - h, h + 1 - window[1])
            )
            said["hour"] = nearest if nearest <= 24 else nearest - 24
        elif 1 <= hour <= 12 and "all_day_clock" not in parts:
            said["half_day_open"] = True
        if "early" in parts and 0 < said["minute"] < 60:  # a quarter to six
            said["hour"] = (said["hour"] - 1) % 24 or (12 if "half_day_open" in said else 0)
            said["minute"] = 60 - said["minute"]
    return When(**said)
