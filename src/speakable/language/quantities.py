"""Reading one quantity: a numeral with its sign, currency and unit."""

import re
from dataclasses import dataclass
from decimal import Decimal

from speakable.language import symbols
from speakable.language.currencies import is_currency
from speakable.language.lexicon import Lexicon, Unit
from speakable.language.numerals import ONE, Numeral, digits_at, lowest_place, numeral_at
from speakable.language.plain import Plain
from speakable.language.words import LATIN
from speakable.values import units
from speakable.values.mention import Mention
from speakable.values.rounding import WIDE

_CODE = re.compile(r"(?<![A-Za-z])[A-Z]{3}(?![A-Za-z])")
_HYPHEN = re.compile(r" - (?=[a-z])|-(?=[a-z])")  # 5-minute, 18 - point
_INCHES = r""" ?\d\d?(?:\.\d)?(?:["″]|'')|(?:1[01]|\d)(?!\w)"""  # after these, an apostrophe is feet
_FACTOR = re.compile(r"(?:(?<= .) ?\(| ?)[$€£₩¥]?\d")  # after the sign of "4 × $85", which is no "four times"
_PENCE, _PENCE_IN_A_POUND = r"p(?![A-Za-z\d])", 100
_CASED = {"m": "m", "g": "g", "s": "s", "d": "d", "h": "h", "t": "t", "c": "C", "f": "F", "v": "V", "ft": "f"}  # not 5G
# A unit, and the smaller ones that may finish it: 1시간 30분, 5 ft 10 in.
_FINISHED_BY = {
    "h": ("min", "s"), "min": ("s",), "m": ("s", "cm"), "kg": ("g",), "d": ("h",), "yr": ("mo",), "ft": ("in",),
    "lb": ("oz",), "USD": ("USD cent",), "EUR": ("USD cent",), "GBP": ("GBP penny",),
}  # fmt: skip


@dataclass(slots=True)
class Found:
    """A mention, with what the passes over the whole text still need to know of how it was written."""

    mention: Mention
    numeral: Numeral | None = None
    unit_first: bool = False  # $5
    lead: int | None = None  # where a word that belongs to the unit starts: 시속


def quantity_at(plain: Plain, start: int, floor: int, words: Lexicon) -> Found | None:
    """The quantity whose numeral starts here. Its sign and currency may reach back as far as `floor`."""
    text = plain.lower
    numeral = numeral_at(text, start, words)
    if numeral is None:
        return None
    mention = Mention(start, numeral.end, "", numeral.value, step=numeral.step, in_words=numeral.in_words)
    found = Found(mention, numeral)
    if not numeral.readable:
        mention.kind = "unreadable"
        return found
    sign = _prefixes(plain, found, floor, words)
    if not (numeral.in_words or numeral.lead_power) and (
        found.unit_first or text[mention.end : mention.end + 1] in LATIN
    ):
        _scale_letter(plain, found, words)
    if not text[mention.end : mention.end + 1].isascii() and (
        odd := words.words("numerals", "ODD").at(text, mention.end)
    ):
        _odd(text, found, odd[0], words)
    mention.scaled = numeral.scaled
    if numeral.odd_width is not None:
        mention.hedge, mention.width = "odd", numeral.odd_width
    add_unit(plain, found, words)
    if mention.unit and not numeral.lead_power and not found.unit_first and units.dimension(mention.unit) == "money":
        _scale_last(text, mention, words)
    if mention.unit in (None, "INR") and (scale := words.words("numerals", "DOUBTFUL_SCALES").after(text, mention.end)):
        value, step = (each.scaleb(scale[1], WIDE) for each in (mention.value, mention.step))
        mention.other = twin(mention, end=scale[0], value=value, step=step)
    if numeral.spoken:
        _restore_myriad(mention, numeral.spoken)
    add_smaller_units(plain, found, words)
    if sign:
        for reading in (mention, mention.other):
            if reading is not None:
                reading.signed = True
                reading.value = reading.value.copy_negate() if sign < 0 and reading.value else reading.value
    if words.leads.meanings and (lead := words.leads.before(text, mention.start)) and mention.unit in lead[1]:
        mention.unit, found.lead = lead[1][mention.unit], lead[0]
    return found


def twin(mention: Mention, **changes: object) -> Mention:
    """A second reading of the same words."""
    other = Mention(mention.start, mention.end, "", mention.value, mention.unit, step=mention.step)
    other.in_words = mention.in_words
    for name, value in changes.items():
        setattr(other, name, value)
    return other


def _prefixes(plain: Plain, found: Found, floor: int, words: Lexicon) -> int:
    """Take in the currency and the sign, in either order, and return the sign."""
    mention, text = found.mention, plain.lower
    sign = _sign(plain, mention, floor, words)
    if mention.in_words:
        return sign
    currency = words.currency_signs.before(text, mention.start)
    end = mention.start - (text[mention.start - 1 : mention.start] == " ")
    if currency is None and end >= 3 and text[end - 1] in LATIN:
        code = plain.text[end - 3 : end]
        if (
            code.isupper()
            and _CODE.match(plain.text, end - 3)
            and code not in symbols.WORDLIKE_CODES
            and is_currency(code)
        ):
            currency = end - 3, code
    if currency is None or currency[0] < floor:
        return sign
    mention.start, mention.unit, found.unit_first = currency[0], currency[1], True
    return sign or _sign(plain, mention, floor, words)


def _sign(plain: Plain, mention: Mention, floor: int, words: Lexicon) -> int:
    text, start = plain.lower, mention.start
    sign = (start - 1, -1) if text[start - 1 : start] == "–" else words.signs.before(text, start)
    if sign is None or sign[0] < floor:
        return 0
    mark, before = text[sign[0]], text[sign[0] - 1 : sign[0]]
    if mark in "+-–":
        joins = (before.isalnum() and not _CODE.match(plain.text, max(sign[0] - 3, 0))) or before in ("-", ")", "%")
        if sign[0] + 1 != start or joins or (sign[0] == floor > 0) or (before.isalpha() and not mention.unit):
            return 0
    elif mark.isascii() and floor and sign[0] <= floor + 1:
        return 0  # "10 minus 3"
    mention.start = sign[0]
    return sign[1]


def _scale_letter(plain: Plain, found: Found, words: Lexicon) -> None:
    """$1.9M and 93k. Without a currency, m is a metre and 59B is a name."""
    mention, numeral, text = found.mention, found.numeral, plain.lower
    letter = (words.scale_letters.after if found.unit_first else words.scale_letters.at)(text, mention.end)
    if letter is None or numeral is None or text[letter[0] : letter[0] + 1].isdecimal():
        return
    end, power = letter
    written = plain.text[mention.end : end]
    if written[0] == " " and (not written.isupper() or text[end : end + 1] in ("-", "&")):
        return
    if not found.unit_first:
        unit = unit_at(plain, end, words)
        priced = unit is not None and units.dimension(unit[1].code) == "money"
        counted = words.words("not_numbers", "COUNTED").after(text, end)
        longer = words.units.at(text, mention.end)
        if (longer and longer[0] > end) or written.lower() == "mm":
            return
        if not (priced or counted or written in "kKM" or (written in "BT" and mention.step < 1)):
            return
        if not (priced or counted) and words.words("not_numbers", "NOT_SCALE_LETTERS").at(plain.lower, mention.start):
            return
        if written == "M" and not (priced or counted):
            mention.other = twin(mention, end=end, unit="m")
    numeral.scaled, numeral.lead_power, numeral.large_power = mention.step == 1, power, power
    mention.end, mention.value, mention.step = end, mention.value.scaleb(power, WIDE), mention.step.scaleb(power, WIDE)


def _scale_last(text: str, mention: Mention, words: Lexicon) -> None:
    """75 USD million."""
    end, scale = words.scales.after(text, mention.end) or (0, None)
    if scale and scale.large and not scale.mixes_digits and scale.power > 3:
        mention.end, mention.scaled = end, mention.step == 1
        mention.value, mention.step = mention.value.scaleb(scale.power, WIDE), mention.step.scaleb(scale.power, WIDE)


def _half(text: str, mention: Mention, words: Lexicon) -> None:
    half = words.words("numerals", "AND_A_HALF").after(text, mention.end)
    is_an_amount = units.dimension(mention.unit) == "money"  # "$90 and a half page is $50"
    is_a_word = is_an_amount or words.words("numerals", "NOT_HALVES").after(text, mention.end)
    if half and not is_a_word and words.ends_word(text, half[0]) and mention.step == 1:
        if not units.dimension(mention.unit) and mention.other is None:  # 4개 반 may be four classes
            mention.other = twin(mention)
        mention.end, mention.value, mention.step = half[0], WIDE.add(mention.value, Decimal("0.5")), Decimal("0.1")


def _odd(text: str, found: Found, end: int, words: Lexicon) -> None:
    """여 reaches to the last non-zero digit (2,100여), but after a scale word no further than a tenth (10만여)."""
    mention, numeral = found.mention, found.numeral
    if numeral is not None and (words.ends_word(text, end) or words.units.at(text, end)):
        value = (numeral.spoken or numeral).value
        width = lowest_place(value)
        if numeral.large_power:
            width = min(width, max(mention.step, ONE.scaleb(value.adjusted() - 1, WIDE)))
        mention.end, numeral.odd_width = end, width


def unit_at(plain: Plain, position: int, words: Lexicon) -> tuple[int, Unit] | None:
    """The end and meaning of the unit after a numeral that ends here."""
    text = plain.lower
    start = position + (text[position : position + 1] == " ")
    if text[start : start + 1] == "-" and (hyphen := _HYPHEN.match(text, position)):
        start = hyphen.end()
    found = words.units.at(text, start)
    code = plain.text[start : start + 3]
    if (
        code.isupper()
        and (found is None or found[0] <= start + 3)
        and _CODE.match(plain.text, start)
        and is_currency(code)
    ):
        return start + 3, Unit(code)
    if found is None:
        return None
    end, unit = found
    apart, name, following = start > position, text[start:end], text[end : end + 1]
    if apart and ((unit.joined_only and text[position] != "-") or not words.ends_word(text, end)):
        return None
    if unit.joined_only and not name.isascii() and not words.ends_word(text, end):
        return None  # the first syllable of another word: 5천보증금
    if name == "'" and not words.pattern(_INCHES).match(text, end):
        return None
    if cased := symbols.CASED_UNITS.get(plain.text[start:end]):
        return end, Unit(cased)
    if name in _CASED and plain.text[start] != _CASED[name]:
        return None
    if following.isdecimal() and (name[-1].isdecimal() or (apart and len(name) == 1 and name in LATIN)):
        return (end - 1, Unit("m")) if name in ("m2", "m3") else None
    if unit.code == "times" and _FACTOR.match(text, end):
        return None if name in "x×" else found
    if name in words.currency_signs.meanings and (following.isdecimal() or (apart and digits_at(text, end + 1))):
        return None  # it belongs to the next number
    if text.startswith("'t", end):
        return None  # won't
    if name == '"' and text.count('"', max(position - 80, 0), position) % 2:
        return None
    if apart and len(name) == 1 and name in LATIN and following in ("-", "&", "'"):
        return None  # 3 t-shirts
    return found


def add_unit(plain: Plain, found: Found, words: Lexicon) -> None:
    """Extend a mention over the unit or the ordinal ending that follows it."""
    mention, text = found.mention, plain.lower
    unit = unit_at(plain, mention.end, words)
    if text.startswith("+ ", mention.end) and not found.unit_first and (unit := unit_at(plain, mention.end + 1, words)):
        mention.hedge = "at_least"  # 2+ hours
    if found.unit_first:
        if unit and units.dimension(unit[1].code) == "money" and not text[unit[0] :][:2].strip()[:1].isdecimal():
            mention.end, mention.unit = unit[0], unit[1].code if mention.unit == "USD" else mention.unit  # $5 CAD
        return
    if unit and mention.step != 1:
        homonym = words.words("not_numbers", "NOT_UNITS_AFTER").meanings.get(text[mention.end : unit[0]])
        if homonym == "fraction or scale" or (homonym == "scale" and mention.step > 1):
            return
    endings = words.words("numerals", "ORDINAL_ENDINGS")
    ending = (endings.after if mention.in_words else endings.at)(text, mention.end)
    if ending and not (unit and unit[0] > ending[0]) and mention.step == 1:
        mention.end, mention.kind = ending[0], "ordinal"
    elif unit:
        mention.end, mention.unit = unit[0], unit[1].code
        if also := unit[1].also:
            if (mention.scaled or mention.step > 1) and units.dimension(also) in (None, "money"):
                # Millions of pounds are money, and 1만 주 are shares
                mention.unit, also = also, mention.unit
            mention.other = twin(mention, unit=also)
        _half(text, mention, words)
    elif (mention.value < _PENCE_IN_A_POUND or mention.step < 1) and words.pattern(_PENCE).match(
        plain.text, mention.end
    ):
        mention.other = twin(mention, end=mention.end + 1, unit="GBP penny")  # or points, or people
    elif times := words.words("numerals", "MULTIPLE_WORDS").after(text, mention.end):
        compares = words.words("numerals", "MULTIPLE_FOLLOWERS").after(text, times[0])
        if compares or mention.step < 1:
            mention.end, mention.unit = times[0], "times"


def _restore_myriad(mention: Mention, spoken: Numeral) -> None:
    """ "19억 5천" is 19억 5,000만. With a unit it is literal, though "19억 5천 원" may still mean the other."""
    if mention.unit is None:
        mention.value, mention.step, mention.scaled = spoken.value, spoken.step, True
    elif mention.step > 1:
        mention.other = twin(mention, value=spoken.value, step=spoken.step, scaled=True)


def add_smaller_units(plain: Plain, found: Found, words: Lexicon) -> None:
    while found.mention.unit in _FINISHED_BY and _finish(plain, found, words):
        pass


def _finish(plain: Plain, found: Found, words: Lexicon) -> bool:
    """Join a smaller unit to the one before it. Money stays in the larger unit, and the rest go to the smaller."""
    mention, text = found.mention, plain.lower
    connector = words.words("numerals", "CONNECTORS").after(text, mention.end)
    start = connector[0] if connector else mention.end
    start += text[start : start + 1] == " " or (mention.unit == "ft" and text[mention.end - 5 : start + 1] == "-foot-")
    rest = numeral_at(text, start, words)
    if rest is None or not rest.readable or mention.step != 1 or mention.unit is None:
        return False
    end, unit = words.units.after(text, rest.end) or (0, Unit(""))
    if mention.unit == "m" and unit.code == "s" and rest.value < 60:  # 3m 30s
        mention.unit = "min"
    elif mention.unit in ("m", "kg") and (connector or unit.code not in ("cm", "g")):
        return False
    code = "min" if (mention.unit, unit.code, end) == ("h", "m", rest.end + 1) else unit.code
    if (
        not connector
        and (not code or (unit.joined_only and text[rest.end] == " "))
        and _is_rest(text, found, rest, words)
    ):
        end, code = rest.end, _FINISHED_BY[mention.unit][0]
    if code not in _FINISHED_BY[mention.unit] or (rest.in_words and not mention.in_words):
        return False
    size = int(units.factor(mention.unit, code) or 0)
    if rest.value >= size:
        return False
    mention.end, mention.other = end, None
    mention.value, mention.step = WIDE.fma(mention.value, size, rest.value), rest.step
    if units.dimension(code) == "money":
        mention.value, mention.step = mention.value.scaleb(-2, WIDE), rest.step.scaleb(-2, WIDE)
    else:
        mention.unit = code
    return True


def _is_rest(text: str, found: Found, rest: Numeral, words: Lexicon) -> bool:
    """Whether a bare number is the inches of "5 ft 10" or the cents of "15 dollars 50", and counts nothing else."""
    mention = found.mention
    if mention.unit == "h":
        return text[mention.end - 1] in LATIN and text[mention.end : rest.end].isdecimal()  # 1h20
    coins = units.dimension(mention.unit) == "money" and text[mention.end - 1] in LATIN and not found.unit_first
    if rest.step != 1 or not (mention.unit == "ft" or (coins and not mention.scaled and rest.value >= 10)):
        return False
    following = text[rest.end : rest.end + 2]
    ends = following[:1] in ",.;!?)\n" and not following[1:].isdecimal()
    return ends or words.words("numerals", "REST_FOLLOWERS").after(text, rest.end) is not None
