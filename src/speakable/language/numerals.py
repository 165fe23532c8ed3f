"""Reading one numeral: digits, number words and scale words, in any mix."""

import re
from dataclasses import dataclass
from decimal import Decimal

from speakable import limits
from speakable.errors import LimitError
from speakable.language import symbols
from speakable.language.currencies import is_currency
from speakable.language.lexicon import Lexicon, Scale
from speakable.values import units
from speakable.values.exact import within_limits
from speakable.values.rounding import WIDE

ONE = Decimal(1)
_FINEST_SPOKEN = Decimal("1e-6")
MYRIAD = 4  # the power of the scale word that speech leaves out: 19억 5천(만)

_RUN = re.compile(r"(\.?\d++(?:[.,]\d++)*+)(e[-+]?\d++(?![a-z]))?")
_WELL_FORMED = re.compile(r"(?:\d{1,3}(?:,\d{3})++|\d\d?(?:,\d\d)+,\d{3}|\d*+)(?:\.\d++)?")
_EUROS = re.compile(r"\d{1,3}(?:\.\d{3})*,\d\d ?€")  # with the sign after it, a comma is the decimal mark
_ENUMERATION = re.compile(r"\d\d?(?:,\d\d?)+")
_LONGEST_ENUMERATION = 60
# Tokenised text splits a number at its marks (10 , 000 and 6 . 2 %), and some places group with spaces or apostrophes.
_SPLIT = (
    r"\d{1,3}(?:(?: , 0\d\d)(?: , \d{3}){0,5}(?!\d)| \. \d{1,3}(?= (?:%|percent|[mb]illion))"
    r"|(?:(?: [1-9]\d\d){0,3} 0\d\d(?: \d{3}){0,3}|(?:'\d{3}){1,5})(?:\.\d{1,9})?(?![\d-]))"
)
_SPLIT_SIGN = re.compile(r" [,.] \d|[ ']\d{3}")
_CODE = re.compile(r" ([a-z]{3})(?![a-z])")


@dataclass(slots=True)
class Numeral:
    end: int
    value: Decimal
    step: Decimal
    in_words: bool = False
    readable: bool = True
    scaled: bool = False
    lead_power: int = 0  # of the scale words after the first digits: 7 for 4천만, 8 for 4억 5천만
    large_power: int = 0  # of the first large scale word
    odd_width: Decimal | None = None  # 10여만
    spoken: "Numeral | None" = None  # the reading with the left-out 만 put back


def lowest_place(value: Decimal) -> Decimal:
    """One unit of the last non-zero digit."""
    return ONE.scaleb(int(value.normalize(WIDE).as_tuple().exponent), WIDE)


def digits_at(text: str, start: int) -> Numeral | None:
    """A run of digits with its separators, and nothing more."""
    run = _RUN.match(text, start)
    if run is None:
        part = symbols.FRACTIONS.get(text[start : start + 1])
        return Numeral(start + 1, Decimal(part), Decimal("0.01")) if part else None
    written, end = run[1], run.end()
    if _EUROS.match(text, start):
        written = written.replace(".", "").replace(",", ".")
    elif not written.isdecimal() and not _WELL_FORMED.fullmatch(written):
        if len(written) > _LONGEST_ENUMERATION or not _is_enumeration(text, start, written):
            return Numeral(end, Decimal(0), ONE, readable=False)
        written = written.partition(",")[0]
        return Numeral(start + len(written), Decimal(written), ONE)
    if _SPLIT_SIGN.match(text, end) and (split := re.compile(_SPLIT).match(text, start)):
        written, end = split[0].replace(" ", "").replace("'", ""), split.end()
    if len(written) > 2 * limits.DIGITS + limits.EXPONENT or len(run[2] or "") > 6:
        raise LimitError(f"the number at character {start} is too long to check; round it, or put it in a code span")
    value = Decimal(written.replace(",", "") + (run[2] or ""))
    if run[2] or len(written) > limits.DIGITS:
        within_limits(value)
    if run[2] or "." in written:
        return Numeral(end, value, ONE.scaleb(int(value.as_tuple().exponent), WIDE))
    place = end + (text[end : end + 1] == " ")
    if part := symbols.FRACTIONS.get(text[place : place + 1]):
        return Numeral(place + 1, WIDE.add(value, Decimal(part)), Decimal("0.01"))
    return Numeral(end, value, ONE)


def _is_enumeration(text: str, start: int, written: str) -> bool:
    """1,2,3 is three numbers, while 3,5 may as well be three and a half."""
    continued = text[start - 1 : start] == "," and text[start - 2 : start - 1].isdecimal()
    return bool(_ENUMERATION.fullmatch(written)) and (continued or written.count(",") > 1)


def numeral_at(text: str, start: int, words: Lexicon) -> Numeral | None:
    """The longest numeral that starts here. Scale words must fall in size, so "3억 2억" is two numerals."""
    first = _coefficient(text, start, words)
    scale, end, odd = _scale(text, first.end if first else start, words)
    if scale is None or (first and not first.readable):
        return first

    best = first
    total = group = Decimal(0)
    small = large = 99  # the last powers used
    lead = first_large = 0
    in_words, width = first is None or first.in_words, None
    position, coefficient, mixes, closed = start, first, True, None
    while True:
        if position > start:
            scale, end, odd = _scale(text, coefficient.end if coefficient else position, words)
        if coefficient is None and scale is None:
            return best
        if scale is None:
            assert coefficient is not None
            if not _is_remainder(text, position, coefficient, min(small, large), large, words):
                return best
            value, step, end = coefficient.value, coefficient.step, coefficient.end
        elif scale.power >= (large if scale.large else small):
            return closed or best if coefficient is None else best
        else:
            value = coefficient.value if coefficient else Decimal(0 if scale.large and group else 1)
            step = coefficient.step if coefficient else best.step if best and scale.large and group else ONE
        if scale is not None and scale.large:
            part = WIDE.add(group, value).scaleb(scale.power, WIDE)
            if large < 99 and part.adjusted() >= large:
                return Numeral(end, Decimal(0), ONE, readable=False)  # 12억 50,000만
            total, group, small, large = WIDE.add(total, part), Decimal(0), 99, scale.power
            first_large = first_large or large
        else:
            small = scale.power if scale else 0
            group = WIDE.add(group, value.scaleb(small, WIDE))
        if scale is not None:
            mixes = scale.mixes_digits
            if odd:
                width = lowest_place(value if coefficient else step).scaleb(scale.power, WIDE)
            if scale.power > 1:  # 삼십 is written as exactly as 30 is
                step = step.scaleb(scale.power, WIDE)
            if coefficient is first or (coefficient is None and not closed):
                lead += scale.power
        in_words = in_words and (coefficient is None or coefficient.in_words)
        scaled = scale is not None and scale.power > 1 and (coefficient is None or coefficient.step == 1)
        best = Numeral(end, WIDE.add(total, group), step, in_words, True, scaled, lead, first_large, width)
        if group and mixes and 2 * MYRIAD <= large < 99 and group.adjusted() < MYRIAD:
            left_out = large - MYRIAD
            spoken = WIDE.add(total, group.scaleb(left_out, WIDE))
            best.spoken = Numeral(end, spoken, step.scaleb(left_out, WIDE), in_words, True, True, lead, first_large)
        if scale is None:
            return best
        if scale.large:
            closed = best
        position = end + (text[end : end + 1] == " ")
        if not mixes and (connector := words.words("numerals", "CONNECTORS").at(text, position)):
            position = connector[0] + 1
        coefficient = _coefficient(text, position, words)
        if coefficient is None:
            position = end
            continue
        # Korean goes on with digits or 일, 이, 삼; English only with more words.
        fits = not coefficient.in_words or words.digit_words.at(text, position) if mixes else coefficient.in_words
        if not (fits and coefficient.readable and (mixes or in_words)):
            return best


def _coefficient(text: str, start: int, words: Lexicon) -> Numeral | None:
    numeral = digits_at(text, start)
    if numeral is None:
        word = words.counting_words.at(text, start) or words.digit_words.at(text, start)
        if word is None and (article := words.words("numerals", "ARTICLES").at(text, start)):
            word = (article[0], 1) if _scale(text, article[0], words)[0] else None
        if word is None:
            return None
        numeral = Numeral(word[0], Decimal(word[1]), ONE, in_words=True)
    end = numeral.end
    if text[end : end + 1] in (" ", "-") and (tail := words.words("numerals", "TAILS").at(text, end + 1)):
        _add_tail(text, numeral, *tail, words)
    return numeral


def _add_tail(text: str, numeral: Numeral, end: int, tail: str, words: Lexicon) -> None:
    """Take in what follows a whole number: "two and a half", "3 dozen", "three point five"."""
    if tail == "dozen":
        numeral.end, numeral.value = end, WIDE.multiply(numeral.value, 12)
    elif tail == "half" and numeral.step == 1:
        numeral.end, numeral.value, numeral.step = end, WIDE.add(numeral.value, Decimal("0.5")), Decimal("0.1")
    while tail == "point" and numeral.in_words and numeral.step > _FINEST_SPOKEN:
        digit = words.counting_words.after(text, end)
        if digit is None or digit[1] > 9:
            return
        numeral.end = end = digit[0]
        numeral.step = numeral.step.scaleb(-1)
        numeral.value = WIDE.fma(numeral.step, digit[1], numeral.value)


def _scale(text: str, position: int, words: Lexicon) -> tuple[Scale | None, int, bool]:
    """The scale word after a coefficient, its end, and whether 여 stands between them."""
    following = text[position : position + 1]
    odd = not following.isascii() and words.words("numerals", "ODD").at(text, position)
    start = odd[0] if odd else position + (following in (" ", "-"))
    found = words.scales.at(text, start)
    if found is None or found[1] is None:
        return None, position, False
    end, scale = found[0], found[1]
    apart = scale.mixes_digits and following in (" ", "-")
    if apart and not (words.ends_word(text, end) or words.units.at(text, end) or words.scales.at(text, end)):
        return None, position, False
    return scale, end, bool(odd)


def _is_remainder(text: str, start: int, digits: Numeral, last_power: int, large: int, words: Lexicon) -> bool:
    """Whether what follows a scale word finishes the numeral ("1만 2,345명") or starts another ("19억 12층")."""
    if digits.value.adjusted() >= last_power or not digits.value:
        return False
    unit = words.units.after(text, digits.end)
    if unit and not (text[digits.end] != " " or words.ends_word(text, unit[0])):
        unit = None
    if digits.in_words:  # 이 is a particle in "19억이", and 일 a day in "백일"
        return text[start].isascii() or (unit is not None and text[start - 1] != " " and last_power < MYRIAD)
    if text[start - 1] != " " or (unit and units.dimension(unit[1].code) == "money"):
        return True
    if (code := _CODE.match(text, digits.end)) and is_currency(code[1].upper()):
        return True
    if text[digits.end : digits.end + 1] in (":", "-", ".") and text[digits.end + 1 : digits.end + 2].isdecimal():
        return text[digits.end] == "-" and digits.value >= 1000 and text[digits.end + 1] != "0"
    if unit is None:
        return digits.step == 1 and digits.value >= 100 and not words.suffixes.at(text, digits.end)
    return not 2 * MYRIAD <= large < 99 and digits.value >= 100 and unit[1].code not in ("yr", "percent")
