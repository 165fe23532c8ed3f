"""Telling from a sentence's wording whether a moment in it is a claim about the clock or the calendar."""

import re
from dataclasses import replace
from datetime import timedelta
from functools import cache, lru_cache
from types import ModuleType
from typing import NamedTuple

from speakable import language
from speakable.language import locales, table
from speakable.values import units
from speakable.values.mention import Hedge, Mention, When

_REACH = 120  # characters on each side of a moment that can bear on it
_LONGEST_SHIFT = 100 * 365 * 86400  # seconds; further off, a date can't be computed or meant
_MARKS = str.maketrans({"’": "'", **dict.fromkeys('*_`|"“”◆◇⌖\t\r\n\u00a0\u202f', " ")})


class Claim(NamedTuple):
    """That the moment is the present or, with an `anchor`, that it is the day or time which the anchor names."""

    anchor: Mention | None = None
    shift: timedelta | None = None  # where the anchor is a length of time: how far from now
    zone: str | None = None
    hedge: Hedge | None = None
    certain: bool = True  # False where the wording has another reading, so a mismatch is no evidence
    beside: bool = False  # the anchor stands beside it, and both may tell when something happens: 내일(5월 29일)


class _Token(NamedTuple):
    """A moment or a place, and where its symbol stands in the outline."""

    position: int
    meaning: Mention | str


def claim_of(sentence: str, mention: Mention, locale: str, question: str | None = None) -> Claim | None:
    """What the sentence claims of the clock with this mention, if anything. `question` is what it replies to."""
    words = table(locale, "clock")
    start = max(0, mention.start - _REACH)
    window = sentence[start : mention.end + _REACH].translate(_MARKS)
    asked = (question or "")[-_REACH:].replace("’", "'")
    asked_now = bool(asked and pattern(words.ASKS_NOW).search(asked))
    if mention.when is None or not (asked_now or pattern(words.CUE).search(window)):
        return None
    left, right = mention.start - start, mention.end - start
    before, earlier = _outline(window, 0, left, locale)
    after, later = _outline(window, right, len(window), locale)
    ends = pattern(words.ENDS).match(after)
    hedge = _hedge(before, after, words) or mention.hedge

    frames = [(words.NOW, False), (words.NOW_DAY, False)] if _has_date(mention.when) else [(words.NOW, False)]
    if mention.when.hour is not None and not _has_date(mention.when) and before.rstrip(" ,at").endswith("◇"):
        frames.append((words.NOW_DAY, False))  # a time of day is "today" only as the end of a date
    if asked_now:
        frames.append((words.BARE, False))
    if asked_now or not pattern(words.ASKS_WHEN).search(asked):
        frames.append((words.NOW_UNLESS_ASKED_WHEN, True))
    for source, about_it in frames if ends else ():
        for frame in _frames(source, before):
            weak = about_it and ends and pattern(words.WEAK).search(frame[0] + ends[0])
            if _leads(before[: frame.start()], words, weak=bool(weak)):
                return Claim(zone=_zone(frame, earlier, ends, later), hedge=hedge)

    ends = ends or pattern(words.ENDS_IN_PAST).match(after)
    for frame in _frames(words.EQUALS, before) if ends else ():
        if _leads(before[: frame.start()], words) and (claim := _anchored(frame, earlier, words)):
            return claim._replace(zone=_zone(frame, earlier, ends, later), hedge=hedge)
    if (name := pattern(words.NAMES).search(before)) and (claim := _anchored(name, earlier, words)):
        # "주문 3일 뒤(6월 5일)" counts from the order, so only a word for a day is certain.
        place = next((str(token.meaning) for token in earlier if isinstance(token.meaning, str)), None)
        return claim._replace(certain=bool(name["certain"]) and claim.shift is None and place is None, beside=True)
    return None


def mention_after(sentence: str, mention: Mention, locale: str) -> Mention | None:
    """The next moment in the sentence, with the sentence's offsets."""
    start = max(0, mention.start - _REACH)
    window = sentence[start : mention.end + _REACH].translate(_MARKS)
    if not pattern(table(locale, "clock").CUE).search(window):
        return None
    for other in _moments(window, locale):
        if other.start + start >= mention.end:
            return replace(other, start=other.start + start, end=other.end + start)
    return None


@cache
def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


def _has_date(when: When) -> bool:
    return any(part is not None for part in when[:4])


def _frames(source: str, before: str) -> list[re.Match[str]]:
    """Every way in which the text ends with a frame, the longest first."""
    frames, position = [], 0
    while position <= len(before) and (frame := pattern(source).search(before, position)):
        frames.append(frame)
        position = frame.start() + 1
    return frames


def _leads(lead: str, words: ModuleType, *, weak: bool = False) -> bool:
    lead = re.sub(r"^[^\w◇⌖]+", "", lead)  # bullets and emoji
    return bool(pattern(words.LEAD_OF_WEAK if weak else words.LEAD).search(lead)) and not pattern(
        words.SUPPOSING
    ).search(lead)


def _hedge(before: str, after: str, words: ModuleType) -> Hedge | None:
    if pattern(words.NEARLY).match(after) or pattern(words.NEARLY_BEFORE).search(before):
        return "nearly"
    return "over" if pattern(words.PAST).match(after) or pattern(words.PAST_BEFORE).search(before) else None


def _zone(frame: re.Match[str], earlier: list[_Token], ends: re.Match[str] | None, later: list[_Token]) -> str | None:
    """The place named right after the moment, or else the last one in its frame."""
    named = [token for token in earlier if token.position >= frame.start()]
    named += [token for token in later if ends and token.position == ends.start("zone")]
    return next((token.meaning for token in reversed(named) if isinstance(token.meaning, str)), None)


def _anchored(frame: re.Match[str], earlier: list[_Token], words: ModuleType) -> Claim | None:
    position = frame.start("anchor")
    anchor = next((token.meaning for token in earlier if token.position == position), None)
    if not isinstance(anchor, Mention):
        return Claim(shift=timedelta(0))  # the word for today, which the outline keeps
    marked = f"{frame.string[:position]}◆{frame.string[position + 1 :]}"
    sign = 1 if pattern(words.LATER).search(marked) else -1 if pattern(words.EARLIER).search(marked) else 0
    length = next((each for each in (anchor, anchor.other) if each and units.dimension(each.unit) == "duration"), None)
    if sign and length and not length.hedge:
        seconds = float(units.convert(length.value, length.unit or "", "s") or 0)
        return Claim(anchor, timedelta(seconds=sign * seconds)) if abs(seconds) < _LONGEST_SHIFT else None
    return Claim(anchor) if anchor.when and not sign else None


def _outline(window: str, start: int, end: int, locale: str) -> tuple[str, list[_Token]]:
    """A stretch of text with ◇ for each moment, ⌖ for each place, and single spaces."""
    outline, tokens, position = "", [], start
    for first, last, meaning in _landmarks(window, locale):
        if position <= first and last <= end:
            outline += re.sub(" +", " ", window[position:first])
            tokens.append(_Token(len(outline), meaning))
            outline += "⌖" if isinstance(meaning, str) else "◇"
            position = last
    rest = re.sub(" +", " ", window[position:end])
    return outline + rest, tokens


@lru_cache(maxsize=8)
def _landmarks(window: str, locale: str) -> list[tuple[int, int, Mention | str]]:
    today = pattern(table(locale, "clock").TODAY)
    found: list[tuple[int, int, Mention | str]] = [
        (mention.start, mention.end, mention)
        for mention in _moments(window, locale)
        if not today.fullmatch(mention.text)
    ]
    names, zones = _places()
    found += [(*match.span(), zones[(match.lastindex or 1) - 1]) for match in names.finditer(window)]
    return sorted(found, key=lambda landmark: (landmark[0], -landmark[1]))


@lru_cache(maxsize=8)
def _moments(window: str, locale: str) -> list[Mention]:
    return [m for m in language.read(window, locale) if m.when or units.dimension(m.unit) == "duration"]


@cache
def _places() -> tuple[re.Pattern[str], list[str]]:
    """Names in every language: a Korean sentence may say KST."""
    rows = [row for locale in locales() for row in table(locale, "clock").PLACES.items()]
    return re.compile(r"(?<!\w)(?:" + "|".join(f"({names})" for _, names in rows) + ")(?![A-Za-z])"), [
        z for z, _ in rows
    ]
