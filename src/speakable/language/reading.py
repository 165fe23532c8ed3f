"""The one reader of numbers in prose: a single scan that hands each digit and number word to its reader."""

import re
from decimal import Decimal

from speakable import limits
from speakable.errors import LimitError, SpeakableError
from speakable.language.doubles import add_moment_reading, add_span_reading
from speakable.language.fractions import fraction_at
from speakable.language.hedges import add_band, add_hedge, loosen_time
from speakable.language.lexicon import Lexicon, lexicon
from speakable.language.links import link, share_last_unit
from speakable.language.locales import language_of, likeliest, locales_in
from speakable.language.moments import add_calendar_reading, moment_at, offset_end
from speakable.language.not_numbers import identifier_end, name_end
from speakable.language.plain import Plain
from speakable.language.quantities import Found, quantity_at
from speakable.language.spelled import ranked, spelled_at
from speakable.values.mention import Mention

_DIGIT = re.compile(r"\d")
_COUNTDOWN = re.compile(r"(?<![A-Za-z\d])D[-+](\d{1,3})(?![\dA-Za-z]|[.,-]\d)")
_RACE_TIME = re.compile(r"([0-9]{1,2}):([0-5][0-9]\.[0-9]{1,3})(?![\d:]|\.\d)")  # 1:01.42
_NUMBER_SIGN = r"(?:#|\bno\. ?)$"
_SHELL_ARGUMENT = r"\$\d"
_LONGEST_CODE = 40  # characters of a quantity in a code span


def read(text: str, locale: str | None = None) -> list[Mention]:
    """The quantities and moments in a text, in order and never overlapping. With no locale, the text's own is used."""
    if not isinstance(text, str):
        raise SpeakableError(f"can't read a {type(text).__name__}; give the text as a str")
    if len(text) > limits.ANSWER_CHARACTERS:
        raise LimitError(f"the text has more than {limits.ANSWER_CHARACTERS:,} characters; read it in parts")
    plain = Plain(text, _is_styled_quantity)
    words = _lexicon(plain.text, locale)
    found = _scan(plain, words)
    previous = None
    for each in found:
        if previous:
            link(plain.lower, previous, each, words)
        if each.mention.kind in ("quantity", "ordinal"):
            add_hedge(plain.lower, each, previous.mention if previous else None, words)
            add_moment_reading(plain.lower, each.mention, previous.mention if previous else None, words)
        elif each.mention.when:
            add_span_reading(plain.lower, each.mention)
            loosen_time(plain.lower, each, previous.mention if previous else None, words)
        previous = each
    mentions = [each.mention for each in found]
    if len(mentions) > 2:
        share_last_unit(mentions)
    for mention in mentions:
        for reading in (mention, mention.other) if mention.other else (mention,):
            reading.start, reading.end = plain.source_span(reading.start, reading.end)
            reading.text = text[reading.start : reading.end]
    return mentions


def may_hold_number(text: str) -> bool:
    """False only where `read` would find nothing. It costs far less."""
    return bool(_DIGIT.search(text) or lexicon(*locales_in(text)).openings.starts(text.lower()))


def _is_styled_quantity(code: str) -> bool:
    """Whether a code span holds nothing but an amount: `$1,900` and `19억`, though not `8080` or `x = 5 kg`."""
    code = code.strip()
    if len(code) > _LONGEST_CODE or re.fullmatch(_SHELL_ARGUMENT, code):
        return False
    try:
        found = read(code)
    except LimitError:
        return False
    if not found or found[0].start or found[-1].end < len(code) or any(each.link != "range" for each in found[1:]):
        return False
    last = found[-1]
    amount = last.unit or not last.text.isascii() or "," in last.text
    return last.kind == "quantity" and not last.in_words and bool(amount)


def _lexicon(text: str, locale: str | None) -> Lexicon:
    present = locales_in(text)
    own = language_of(locale).LOCALE if locale else likeliest(text, present)
    if own in present:
        present.remove(own)
    return lexicon(own, *present)


def _scan(plain: Plain, words: Lexicon) -> list[Found]:
    text = plain.lower
    results: list[Found] = []
    position = floor = 0  # nothing before `floor` may be taken into another mention
    for start in words.openings.starts(text):
        if start < position:
            continue
        found, position = (_at_word if text[start].isalpha() else _at_digit)(plain, start, floor, words)
        if found:
            results.append(found)
            position = floor = found.mention.end
    return results


def _at_word(plain: Plain, start: int, floor: int, words: Lexicon) -> tuple[Found | None, int]:
    """What starts at this word, and where to go on if it is no mention."""
    word = words.moment_words.at(plain.lower, start)
    if word and word[1] is None:
        return None, word[0]  # "good morning"
    if found := moment_at(plain, start, words):
        return found, 0
    found = spelled_at(plain, start, floor, words)
    if found is None or identifier_end(plain, start, floor, found, words):
        return None, start + 1
    add_band(plain.lower, found, words)
    return found, 0


def _at_digit(plain: Plain, start: int, floor: int, words: Lexicon) -> tuple[Found | None, int]:
    """What starts at this digit, and where to go on if it is no mention."""
    text, before = plain.lower, plain.lower[start - 1 : start]
    if before in ("-", "+"):
        if start - 2 >= floor and (days := _COUNTDOWN.match(plain.text, start - 2)):
            return Found(Mention(start - 2, days.end(), "", Decimal(days[1]), "d")), 0
        if end := offset_end(text, start - 1, words):
            return None, end
    joined = (before.isascii() and (before.isalpha() or before in ("_", "#"))) or before in ("€", "£", "$")
    if not joined and before != ":" and (race := _RACE_TIME.match(text, start)):
        seconds = Decimal(race[2]) + 60 * int(race[1])
        return Found(Mention(start, race.end(), "", seconds, "s", step=Decimal(1).scaleb(3 - len(race[2])))), 0
    if not joined and (found := fraction_at(plain, start, words) or moment_at(plain, start, words)):
        return found, 0
    if end := name_end(plain, start, words):
        return None, end
    found = quantity_at(plain, start, floor, words)
    assert found is not None
    if end := identifier_end(plain, start, floor, found, words):
        sign = words.pattern(_NUMBER_SIGN).search(text, max(start - 5, floor), start)
        if sign is None or end != found.mention.end or not ranked(text, sign.start(), words):
            return None, end
        found.mention.start, found.mention.kind = sign.start(), "ordinal"  # ranked #3
    add_band(text, found, words)
    add_calendar_reading(plain, found, words)
    return found, 0
