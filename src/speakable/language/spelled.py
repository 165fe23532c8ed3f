"""Quantities that start with a word. Number words are also ordinary words, so each needs some proof."""

from decimal import Decimal

from speakable.language.lexicon import Lexicon
from speakable.language.numerals import MYRIAD
from speakable.language.plain import Plain
from speakable.language.quantities import Found, add_smaller_units, add_unit, quantity_at
from speakable.values import units
from speakable.values.mention import Mention

_LEAD = 24  # characters before a word that can prove it a number


def spelled_at(plain: Plain, start: int, floor: int, words: Lexicon) -> Found | None:
    """The quantity or ordinal that the word starting here begins."""
    text = plain.lower
    if phrase := words.quantity_words.at(text, start):
        return _phrase(plain, start, phrase[0], phrase[1], words)
    if rough := words.rough_words.at(text, start):
        return _rough(plain, start, rough[0], rough[1], words)
    if guarded := words.guarded_words.at(text, start):
        end, (meaning, lead, rest) = guarded
        said = _said(plain, start, end, meaning, words)
        goes_on = meaning[1] is not None and said.mention.end > end  # "an hour and 15 minutes" needs no lead
        is_led = goes_on or words.pattern(lead).search(text[max(start - _LEAD, 0) : start])
        if is_led and words.pattern(rest).match(text, end):
            return said
    if ordinal := words.ordinal_words.at(text, start):
        end, rank = ordinal
        following = end + (3 if text.startswith(" - ", end) else 1)
        if words.words("numerals", "RANK_FOLLOWERS").at(text, following) or ranked(text, start, words):
            return Found(Mention(start, end, "", Decimal(rank), kind="ordinal", in_words=True))
        return None
    found = quantity_at(plain, start, floor, words)
    if found is None or _false_friend(text, start, words, _proven_end(found)):
        return None
    proven = _stands_alone if text[start].isascii() else _has_unit
    return found if proven(plain, start, found, words) else None


def ranked(text: str, start: int, words: Lexicon) -> bool:
    return words.words("numerals", "RANK_LEADS").before(text, start) is not None


def _proven_end(found: Found) -> int:
    """Where its numeral ends, or its currency: 이조 may be a word, but 이조 원 is an amount."""
    if units.dimension(found.mention.unit) == "money":
        return found.mention.end
    return found.numeral.end if found.numeral else 0


def _false_friend(text: str, start: int, words: Lexicon, number_end: int = 0) -> bool:
    """Whether a word only looks like a number. 천사 does, but 천사백 goes on past it."""
    friend = words.words("not_numbers", "FALSE_FRIENDS").at(text, start)
    return friend is not None and friend[0] >= number_end


def _phrase(plain: Plain, start: int, end: int, meaning: tuple[str, str | None, str], words: Lexicon) -> Found | None:
    text = plain.lower
    if context := words.words("numerals", "CONTEXT_ONLY").before(text, end):
        end = context[0] - 1
    if _false_friend(text, start, words) or not words.ends_word(text, end):
        return None
    if meaning[1] == "ratio" and text[start].isascii() and words.words("not_numbers", "NOT_SHARES").before(text, start):
        return None
    return _said(plain, start, end, meaning, words)


def _said(plain: Plain, start: int, end: int, meaning: tuple[str, str | None, str], words: Lexicon) -> Found:
    value, unit, step = meaning
    found = Found(Mention(start, end, "", Decimal(value), unit, step=Decimal(step), in_words=True))
    if unit is None:
        add_unit(plain, found, words)
    else:
        add_smaller_units(plain, found, words)  # an hour and 8 minutes
    return found


def _rough(plain: Plain, start: int, end: int, bounds: tuple[int, int], words: Lexicon) -> Found | None:
    """ "Hundreds of" and 두세 still claim a size, so they are read as a band."""
    text, (low, high) = plain.lower, bounds
    found = _said(plain, start, end, (str(low), None, "1"), words)
    mention = found.mention
    mention.hedge, mention.width = "band", Decimal(high - low)
    if not text[start].isascii():
        mention.unit = words.words("numerals", "UNITS_AFTER_COUNTING_WORD").meanings.get(
            text[end : mention.end].strip(), mention.unit
        )
        if not (mention.unit or 10 ** (2 * MYRIAD) <= low != 10 ** (3 * MYRIAD)) or not words.ends_word(
            text, mention.end
        ):  # 수조 is a tank
            return None
    elif mention.unit is None and (context := words.words("numerals", "CONTEXT_ONLY").before(text, end)):
        mention.end = context[0] - 1
    return None if _false_friend(text, start, words) else found


def _stands_alone(plain: Plain, start: int, found: Found, words: Lexicon) -> bool:
    """Where words are spaced, a number word is a number unless it is a pronoun or part of a name."""
    mention, text = found.mention, plain.lower
    if mention.unit is None and plain.text[start].isupper():
        before = plain.text[max(start - 24, 0) : start]
        if before[-1:] == " " and before[-2:-1].isalpha() and before.split()[-1][0].isupper():
            return False  # Capital One, Big Ten
    pronoun = words.words("not_numbers", "PRONOUN").at(text, start)
    if pronoun is None or pronoun[0] != mention.end:
        return True
    following = text[mention.end : mention.end + 2]
    if following[:1] == "-" or following == " -":
        return True
    if words.words("not_numbers", "PRONOUN_LEADS").before(text, start):
        return False
    if words.words("not_numbers", "COUNT_LEADS").before(text, start):
        return True
    if words.words("hedges", "BEFORE").before(text, start) or words.words("numerals", "LINKS").after(text, mention.end):
        return not words.words("not_numbers", "PRONOUN_FOLLOWERS").after(text, mention.end) or _counts_to(
            text, found, words
        )
    if following[:1] != " " or not following[1:].isalpha():
        return False
    return not words.words("not_numbers", "PRONOUN_FOLLOWERS").after(text, mention.end)


def _counts_to(text: str, found: Found, words: Lexicon) -> bool:
    """Whether a range follows: "one to three days"."""
    link = words.words("numerals", "LINKS").after(text, found.mention.end)
    return link is not None and link[1] == "range" and words.counting_words.after(text, link[0]) is not None


def _has_unit(plain: Plain, start: int, found: Found, words: Lexicon) -> bool:
    """Where words run together, a number word needs a unit that ends the word, or a large scale (십구억)."""
    mention, numeral, text = found.mention, found.numeral, plain.lower
    if numeral is None or not words.ends_word(text, mention.end):
        return False
    enclosed = text[start - 1 : start] in ("(", "[") and text[mention.end : mention.end + 1] in (")", "]")
    if words.scales.at(text, start) and (enclosed or words.words("not_numbers", "UNIT_LABELS").before(text, start)):
        return False  # the unit of a column: 보증금(만 원)
    size, unit = numeral.end - start, text[numeral.end : mention.end]
    if not unit:
        return size > 1 and (
            numeral.large_power == 2 * MYRIAD or (numeral.large_power == MYRIAD and _plainly(numeral.value, size))
        )
    if mention.hedge == "odd":
        return mention.unit is not None  # 십여 명
    name = unit.strip()
    if size == 1 and name == unit and name not in words.words("numerals", "JOINED_UNITS").meanings:
        return False
    if words.counting_words.at(text, start):
        code = words.words("numerals", "UNITS_AFTER_COUNTING_WORD").meanings.get(name)
        mention.unit = code or mention.unit
        return bool(code) or size > 1 or mention.kind == "ordinal" or mention.unit == name.split()[0]
    if size > 1:
        return True
    if name in words.words("numerals", "UNITS_AFTER_DIGIT_WORD").meanings:
        return True
    return bool(numeral.lead_power) and name in words.words("numerals", "UNITS_AFTER_SCALE_WORD").meanings


def _plainly(value: Decimal, size: int) -> bool:
    """Two syllables under 십만 are more often a word than a number: 이만, 오만."""
    return size > 2 or value >= 100_000
