"""Telling from a sentence's wording whether a moment in it is a claim about the clock or the calendar."""

import re
from dataclasses import replace
from datetime import timedelta
from functools import lru_cache
from types import ModuleType
from typing import NamedTuple

from speakable import language
from speakable.checking.clock.places import pattern, place_asked, places_in
from speakable.language import table
from speakable.values import units
from speakable.values.mention import Hedge, Mention, When

_REACH = 120  # characters on each side of a moment that can bear on it
_LONGEST_LEAD = 40
_LONGEST_SHIFT = 100 * 365 * 86400  # seconds; further off, a date can't be computed or meant
_MARKS = re.compile('[*_`|"“”◆◇⌖\t\r\n\u00a0\u202f]')


class TimeClaim(NamedTuple):
    """That the moment is the present or, with an `anchor`, that it is the day or time which the anchor names."""

    anchor: Mention | None = None
    shift: timedelta | None = None  # where the anchor is a length of time: how far from now
    zone: str | None = None
    hedge: Hedge | None = None
    certain: bool = True  # False where the wording has another reading, so a mismatch is no evidence
    is_weak: bool = False  # an "it's" with no word for the present
    beside: bool = False  # the anchor stands beside it, and both may tell when something happens: 내일(5월 29일)


class _Token(NamedTuple):
    """A moment or a place, and where its symbol stands in the outline."""

    position: int
    meaning: Mention | str


class _Setting(NamedTuple):
    """The outline on each side of a mention."""

    before: str
    earlier: list[_Token]
    after: str
    later: list[_Token]


def as_moment(mention: Mention) -> Mention | None:
    """The mention's reading as a moment: 28일 may be a day, and the 6 of "almost 6" an hour."""
    if mention.when is not None:
        return mention
    if mention.other is not None and mention.other.when is not None:
        return replace(mention, when=mention.other.when)
    if mention.kind == "quantity" and mention.unit is None and mention.step == 1 and 1 <= mention.value <= 12:
        return replace(mention, when=When(hour=int(mention.value), half_day_open=True))
    return None


def claim_of(sentence: str, mention: Mention, locale: str, question: str | None = None) -> TimeClaim | None:
    """What the sentence claims of the clock with this mention, if anything. `question` is what it replies to."""
    words = table(locale, "clock")
    asked = (question or "")[-_REACH:].replace("’", "'")
    asked_now = bool(asked and pattern(words.ASKS_NOW).search(asked))
    window, left, right = _window(sentence, mention)
    moment = as_moment(mention)
    if moment is None or moment.when is None:
        return None
    bare_number = mention.when is None and moment.when.hour is not None
    if not asked_now and not _may_tell(window[: left if bare_number else right], words, bare_number=bare_number):
        return None
    setting = _Setting(*_outline(window, 0, left, locale), *_outline(window, right, len(window), locale))
    asked_else = not asked_now and bool(pattern(words.ASKS_WHEN).search(asked))
    claim = _of_the_present(moment, setting, words, asked_now, asked_else) or _of_another_day(setting, words)
    if claim is None or claim.zone or (zone := place_asked(asked)) is None:
        return claim
    return claim._replace(zone=zone) if zone else None


def _may_tell(text: str, words: ModuleType, *, bare_number: bool) -> bool:
    """A cheap test that spares nearly every sentence the outline. The words that make a claim never come after it."""
    if bare_number:
        return bool(pattern(words.HOUR_LEAD).search(text, max(len(text) - _LONGEST_LEAD, 0)))
    return bool(pattern(words.CUE).search(text))


def is_one_day(sentence: str, mention: Mention, locale: str) -> bool:
    """Whether a word for a day and the date beside it are the same day here: not in "today, Friday and Saturday"."""
    window, left, right = _window(sentence, mention)
    apart = "(" not in mention.text and pattern(table(locale, "clock").APART).match(window, right)
    return not apart and not places_in(window[:left])


def mention_after(sentence: str, mention: Mention, locale: str) -> Mention | None:
    """The next moment, where the words between may equate the two. It has the sentence's offsets."""
    window, left, right = _window(sentence, mention)
    if not pattern(table(locale, "clock").EQUATES).match(window, right):
        return None
    offset = mention.start - left
    other = next((other for other in _moments(window, locale) if other.start >= right), None)
    return other and replace(other, start=other.start + offset, end=other.end + offset)


def _window(sentence: str, mention: Mention) -> tuple[str, int, int]:
    """The text around a mention, without markup, and the mention's place in it."""
    start = max(0, mention.start - _REACH)
    window = _MARKS.sub(" ", sentence[start : mention.end + _REACH]).replace("’", "'")
    return window, mention.start - start, mention.end - start


def _of_the_present(
    moment: Mention, setting: _Setting, words: ModuleType, asked_now: bool, asked_else: bool
) -> TimeClaim | None:
    ends, when = pattern(words.ENDS).match(setting.after), moment.when or When()
    if ends is None:
        return None
    dated = any(part is not None for part in when[:4])
    frames = {
        words.NOW_DAY: dated or setting.before.rstrip(" ,").endswith("◇"),  # "오늘은 6시" is when something happens
        words.NOW: True,
        words.BARE: asked_now or (dated and when.days == 0),
        words.NOW_UNLESS_ASKED_WHEN: not asked_else,
    }
    for source in filter(frames.get, frames):
        for frame in _frames(source, setting.before):
            weak = source is words.NOW_UNLESS_ASKED_WHEN and pattern(words.WEAK).search(frame[0] + ends[0])
            if _leads(setting.before[: frame.start()], words, weak=bool(weak)):
                # "벌써 3일이네요" may be three days, and "it's almost 6" a count.
                certain = moment.kind == "moment" or asked_now or source is words.NOW_DAY
                certain = certain or (source is words.NOW and when.year is not None)
                hedge = _hedge(setting, words) or moment.hedge
                return TimeClaim(zone=_zone(frame, ends, setting), hedge=hedge, certain=certain, is_weak=bool(weak))
    return None


def _of_another_day(setting: _Setting, words: ModuleType) -> TimeClaim | None:
    before, earlier, after, _ = setting
    ends = pattern(words.ENDS).match(after) or pattern(words.ENDS_IN_PAST).match(after)
    for frame in _frames(words.EQUALS, before) if ends else ():
        if ends and _leads(before[: frame.start()], words) and (claim := _anchored(frame, earlier, words)):
            return claim._replace(zone=_zone(frame, ends, setting), hedge=_hedge(setting, words))
    if (name := pattern(words.NAMES).search(before)) and (claim := _anchored(name, earlier, words)):
        # "주문 3일 뒤(6월 5일)" counts from the order, so only a word for a day is certain.
        certain = bool(name["certain"]) and not claim.shift and "⌖" not in before
        return claim._replace(certain=certain, beside=True)
    return None


def _frames(source: str, before: str) -> list[re.Match[str]]:
    """Every way in which the text ends with a frame, the longest first."""
    frames, position = [], 0
    while position <= len(before) and (frame := pattern(source).search(before, position)):
        frames.append(frame)
        position = frame.start() + 1
    return frames


def _leads(lead: str, words: ModuleType, *, weak: bool = False) -> bool:
    """Whether what stands before a frame leaves it a statement about the present."""
    lead = re.sub(r"^[^\w◇⌖]+", "", lead)  # bullets and emoji
    allowed = pattern(words.LEAD_OF_WEAK if weak else words.LEAD).search(lead)
    return bool(allowed) and not pattern(words.SUPPOSING).search(lead)


def _hedge(setting: _Setting, words: ModuleType) -> Hedge | None:
    marked = f"{setting.before}◆{setting.after}"
    return "nearly" if pattern(words.NEARLY).search(marked) else "over" if pattern(words.PAST).search(marked) else None


def _zone(frame: re.Match[str], ends: re.Match[str], setting: _Setting) -> str | None:
    """The place named right after the moment, or else the last one in its frame."""
    named = [token for token in setting.earlier if token.position >= frame.start()]
    named += [token for token in setting.later if token.position == ends.start("zone")]
    return next((token.meaning for token in reversed(named) if isinstance(token.meaning, str)), None)


def _anchored(frame: re.Match[str], earlier: list[_Token], words: ModuleType) -> TimeClaim | None:
    position = frame.start("anchor")
    anchor = next((token.meaning for token in earlier if token.position == position), None)
    if not isinstance(anchor, Mention):
        return TimeClaim(shift=timedelta(0))  # the word for today, which the outline keeps
    marked = f"{frame.string[:position]}◆{frame.string[position + 1 :]}"
    sign = 1 if pattern(words.LATER).search(marked) else -1 if pattern(words.EARLIER).search(marked) else 0
    length = next((each for each in (anchor, anchor.other) if each and units.dimension(each.unit) == "duration"), None)
    if sign and length and not length.hedge:
        seconds = float(units.convert(length.value, length.unit or "", "s") or 0)
        return TimeClaim(anchor, timedelta(seconds=sign * seconds)) if abs(seconds) < _LONGEST_SHIFT else None
    moment = None if sign else as_moment(anchor)
    return TimeClaim(moment) if moment else None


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
    found += places_in(window)
    return sorted(found, key=lambda landmark: (landmark[0], -landmark[1]))


@lru_cache(maxsize=8)
def _moments(window: str, locale: str) -> list[Mention]:
    return [m for m in language.read(window, locale) if m.when or m.other or units.dimension(m.unit) == "duration"]
