"""Numbers that may be moments as well. Each gets that second reading, and the data settles which is meant."""

import re
from dataclasses import replace
from decimal import Decimal

from speakable.language.lexicon import Lexicon
from speakable.language.moments import moment
from speakable.values.mention import Mention, When

_COMPACT_DATE = re.compile(r"((?:19|20)\d\d)(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])")
_SHORT_DATE = re.compile(r"\.? ?[~–-] ?(0?[1-9]|1[0-2])\.(0?[1-9]|[12]\d|3[01])")
_STOPWATCH = re.compile(r"(?:(\d\d?):(?=\d\d:)|(?!0\d))(\d\d?):([0-5]\d)(?:\.\d+)?")


def add_moment_reading(text: str, mention: Mention, previous: Mention | None, words: Lexicon) -> None:
    end = _SHORT_DATE.fullmatch(text, previous.end, mention.end) if previous and previous.when else None
    if end:  # 2026.3.9.~3.27.
        mention.other = moment(mention.start, mention.end, When(month=int(end[1]), day=int(end[2])))
    if mention.other or mention.kind == "moment" or mention.step != 1:
        return
    if previous and mention.link == "to" and (seconds := _timed(text, previous.start, mention.end)):
        previous.other = replace(seconds, end=previous.end)  # 45:16 is no time of day, and may be a score
        mention.other = replace(seconds, start=mention.start)
        return
    if compact := _COMPACT_DATE.fullmatch(text, mention.start, mention.end):
        mention.other = moment(mention.start, mention.end, When(int(compact[1]), int(compact[2]), int(compact[3])))
    if not 0 < mention.value < 100:
        return
    number = int(mention.value)
    if mention.link == "slash" and previous and not mention.unit and number <= 31 and previous.value in range(1, 13):
        when = When(month=int(previous.value), day=number)  # 4/10
        previous.other = moment(previous.start, previous.end, when)
    elif previous and previous.when and number <= 31 and _goes_on(text, previous, mention, words):
        day = previous.when
        when = When(day=number, weekday=day.weekday) if day.day is None else When(day.year, day.month, number)
    elif not mention.unit and number <= 12 and words.words("moments", "HOUR_LEADS").before(text, mention.start):
        when = When(hour=number, half_day_open=True)  # at 10
    elif mention.unit == "yr" and (
        text[mention.start] == "0" or words.words("moments", "YEAR_ENDINGS").at(text, mention.end)
    ):
        when = When(year=number + (2000 if number < 50 else 1900))  # 23년식
    else:
        return
    mention.other = moment(mention.start, mention.end, when)


def add_span_reading(text: str, mention: Mention) -> None:
    """4:11 may be how long a song is, and 2:04:07 how long a run took."""
    mention.other = mention.other or _timed(text, mention.start, mention.end)


def _timed(text: str, start: int, end: int) -> Mention | None:
    if parts := _STOPWATCH.fullmatch(text, start, end):
        hours, minutes, seconds = map(int, parts.groups("0"))
        return Mention(start, end, "", Decimal(3600 * hours + 60 * minutes + seconds), "s")
    return None


def _goes_on(text: str, previous: Mention, mention: Mention, words: Lexicon) -> bool:
    """Whether a bare number is a day, after a weekday (Mon 9) or another day (May 19 or 20)."""
    between, day = text[previous.end : mention.start].strip(), previous.when
    if mention.unit or day is None or day.hour is not None:
        return False
    return (
        between in words.words("moments", "DAY_JOINERS").meanings
        if day.day
        else not between and day.weekday is not None
    )
