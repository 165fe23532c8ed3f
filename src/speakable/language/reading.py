"""The one reader of numbers in prose: a single scan that hands each digit and number word to its reader."""

import re
from decimal import Decimal

from speakable import limits
from speakable.errors import LimitError, SpeakableError
from speakable.language.hedges import add_band, add_hedge
from speakable.language.lexicon import Lexicon, lexicon
from speakable.language.links import link
from speakable.language.locales import language_of, locale_of, locales_in
from speakable.language.moments import add_calendar_reading, moment_at
from speakable.language.not_numbers import identifier_end, name_end
from speakable.language.plain import Plain
from speakable.language.quantities import Found, add_unit, fraction_at, quantity_at
from speakable.language.spelled import ranked, spelled_at
from speakable.values.mention import Mention

_TOKEN = re.compile(r"(\d|[½¼¾]|\.(?<![\w.)%]\.)(?=\d))|(?<![^\W_])[^\W\d_]+")
_COUNTDOWN = re.compile(r"(?<![A-Za-z\d])D[-+](\d{1,3})(?![\dA-Za-z]|[.,-]\d)")
_NUMBER_SIGN = re.compile(r"(?:#|\bno\. ?)$")


def read(text: str, locale: str | None = None) -> list[Mention]:
    """The quantities and moments in a text, in order and never overlapping. With no locale, the text's own is used."""
    if not isinstance(text, str):
        raise SpeakableError(f"can't read a {type(text).__name__}; give the text as a str")
    if len(text) > limits.ANSWER_CHARACTERS:
        raise LimitError(f"the text has more than {limits.ANSWER_CHARACTERS:,} characters; read it in parts")
    words = _lexicon(text, locale)
    plain = Plain(text)
    found = _scan(plain, words)
    previous = None
    for each in found:
        if previous:
            link(plain.lower, previous, each, words)
        if each.mention.kind in ("quantity", "ordinal"):
            add_hedge(plain.lower, each, previous.mention if previous else None, words)
        previous = each
    mentions = [each.mention for each in found]
    for mention in mentions:
        for reading in (mention, mention.other):
            if reading is not None:
                reading.start, reading.end = plain.source_span(reading.start, reading.end)
                reading.text = text[reading.start : reading.end]
    return mentions


def _lexicon(text: str, locale: str | None) -> Lexicon:
    own = language_of(locale).LOCALE if locale else locale_of(text)
    return lexicon(own, *[each for each in locales_in(text) if each != own])


def _scan(plain: Plain, words: Lexicon) -> list[Found]:
    text, numbers, moments = plain.lower, words.number_openings, words.moment_openings
    results: list[Found] = []
    position = floor = 0  # nothing before `floor` may be taken into another mention
    while token := _TOKEN.search(text, position):
        start, position = token.span()
        if token[1]:
            found, position = _at_digit(plain, start, floor, words)
        else:
            opening = token[0] if token[0].isascii() else text[start]
            found = moment_at(plain, start, words) if opening in moments else None
            if found is None and opening in numbers and (found := spelled_at(plain, start, floor, words)):
                if identifier_end(plain, start, floor, found, words):
                    continue
                add_band(text, found, words)
        if found:
            results.append(found)
            position = floor = found.mention.end
    return results


def _at_digit(plain: Plain, start: int, floor: int, words: Lexicon) -> tuple[Found | None, int]:
    """What starts at this digit, and where to go on if it is no mention."""
    text, before = plain.lower, plain.lower[start - 1 : start]
    if before in ("-", "+") and start - 2 >= floor and (days := _COUNTDOWN.match(plain.text, start - 2)):
        return Found(Mention(start - 2, days.end(), "", Decimal(days[1]), "d")), 0
    if not (before.isascii() and (before.isalpha() or before in ("_", "#"))):
        if found := fraction_at(text, start, words):
            if found.mention.unit is None:
                add_unit(plain, found, words)
            return found, 0
        if found := moment_at(plain, start, words):
            return found, 0
    if end := name_end(plain, start, words):
        return None, end
    found = quantity_at(plain, start, floor, words)
    assert found is not None
    if end := identifier_end(plain, start, floor, found, words):
        sign = _NUMBER_SIGN.search(text, max(start - 5, floor), start)
        if sign is None or end != found.mention.end or not ranked(text, sign.start(), words):
            return None, end
        found.mention.start, found.mention.kind = sign.start(), "ordinal"  # ranked #3
    add_band(text, found, words)
    add_calendar_reading(plain, found, words)
    return found, 0
