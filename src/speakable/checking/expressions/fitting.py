"""Whether a mention states a value, in the value's own unit or another."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from math import inf, isclose, log2
from typing import Literal

from speakable.checking.facts.fields import Field
from speakable.checking.text.units import unit_if_timed
from speakable.checking.words.labels import ends_in
from speakable.checking.words.tables import spellings
from speakable.language import scale_marked
from speakable.language.concepts import CONVENTIONS, DOUBTFUL_UNITS, SPOKEN_SCALES
from speakable.values.exact import Exact
from speakable.values.mention import Mention
from speakable.values.rounding import WIDE, agrees
from speakable.values.units import convert, dimension, factor

# same: one unit. converted: by a fixed rate. unsaid: the mention has no unit. unknown: the value has none.
# points: a percentage said in points, or the other way round.
# assumed: the value has none, and is taken to be in a usual one. stored: said without the scale that it is stored in.
How = Literal["same", "converted", "unsaid", "unknown", "assumed", "stored", "points"]

_HUNDREDTHS = ("USD cent", "GBP penny", "bp")
_BINARY = "KM"
_BYTES = {unit: power for power, unit in enumerate(("B", "KB", "MB", "GB", "TB"))}
_ABSOLUTE_ZERO = Fraction("-273.15")  # in °C
_SPOKEN = next(iter(SPOKEN_SCALES))
_DAYS_IN = {"d": Fraction(1), "wk": Fraction(7), "mo": Fraction(365, 12), "yr": Fraction(365)}
_UNEVEN_MONTHS = 0.02
_CENT = Decimal("0.01")
_SHORT = 6  # characters of a bare number that may leave its scale unspoken
_LARGEST_IN_SCALE = 1e6  # amounts that Korean APIs store in 만원 stay under this
_LEAST_SCALE = 1000
_BOUND_REACH = 2.0  # a bound is looked for among the values within this factor of it
# A window's margins: over the widest hedge, and over a float's error.
_HEDGE_MARGIN, _FLOAT_MARGIN = 0.12, 1e-9


@dataclass(slots=True)
class Conversion:
    how: How
    rate: Exact = 1
    unit: str | None = None  # that the value is assumed to be in
    offset: Exact = 0  # °C to °F
    ratio: float = 1.0  # the rate, for searching

    def __post_init__(self) -> None:
        self.ratio, self.offset = float(self.rate), self.offset or 0

    def of(self, value: Exact) -> Exact:
        if self.offset or self.ratio != 1:
            return Fraction(value) * Fraction(self.rate) + Fraction(self.offset)
        return value


def into(mention: Mention, field: Field) -> tuple[Conversion, ...]:
    """The ways in which a field's values can be said in a mention's unit."""
    if mention.unit is None and mention.text[-1] in _BINARY and (by_letter := _by_letter(mention.text[-1], field)):
        return by_letter
    is_plain = mention.text[-1].isdigit() and (mention.unit is not None or len(mention.text) < _SHORT)
    is_in_scale = mention.step >= _LEAST_SCALE and "," in mention.text and field.unit is None
    is_spoken = mention.unit is None and mention.step > 1 and not mention.text.isascii()  # 10.8억 is in won
    said = _SPOKEN if is_spoken and field.unit is None and field.wording.hint == "money" else mention.unit
    has_cents = mention.step == _CENT and (mention.value % 1 or field.wording.tags & spellings("PAYMENT_KEYS"))
    key = said, is_plain, mention.step if is_in_scale or has_cents else None
    if key not in field.conversions:
        field.conversions[key] = _into(*key, field)
    found: tuple[Conversion, ...] = field.conversions[key]
    if is_spoken and mention.value < SPOKEN_SCALES[_SPOKEN] and _SPOKEN in (field.unit, said):  # 보증금 5천
        return (*found, Conversion("stored", Fraction(1, SPOKEN_SCALES[_SPOKEN])))
    return found


def _by_letter(letter: str, field: Field) -> tuple[Conversion, ...]:
    """500M is 500 Mbps or 500 MB, and 128K may be 131,072."""
    power = _BINARY.index(letter) + 1
    if field.unit and field.unit[0].upper() == letter and field.kind in ("data", "data rate"):
        return (Conversion("unsaid", 1000**power),)
    if field.unit is None and letter == "K" and ends_in("".join(field.keys[-1:]), "THOUSAND_KEYS"):
        return Conversion("unsaid", 1000), Conversion("same")
    if field.unit is None and field.high > 1024 and round(log2(field.high), 6).is_integer():
        return Conversion("same"), Conversion("converted", Fraction(1000, 1024) ** power)
    return ()


def _into(said: str | None, is_plain: bool, scale: Decimal | None, field: Field) -> tuple[Conversion, ...]:
    """`scale` is that of "775,216천 주" or "$1,284 million", whose digits are as a table in that scale has them."""
    timed = unit_if_timed(field.keys[-1]) if dimension(said) == "duration" and field.keys else None
    found = conversions(said, field.unit or timed, field.wording.hint, is_plain) or by_calendar(said, field.unit)
    is_amount = said in SPOKEN_SCALES and field.unit is None and field.wording.hint in (None, "money")
    spoken = SPOKEN_SCALES[said or ""] if is_amount and field.high < _LARGEST_IN_SCALE else None
    for rate in dict.fromkeys(filter(None, (spoken, scale and int(scale)))) if spoken or scale else ():
        found += (Conversion("assumed", rate, f"{rate:,} {said or ''}".strip()),)
    if not found:
        is_doubtful = field.unit in DOUBTFUL_UNITS and not field.declared and field.wording.hint != field.kind
        is_another = dimension(said) not in (None, field.kind)
        return conversions(said, None, field.wording.hint) if is_doubtful and is_another else ()
    if field.caption:
        scaled = (Conversion(each.how, Fraction(each.rate) * Fraction(field.caption), each.unit) for each in found)
        return (*scaled, *found)
    if field.scale > 1 and (said is None or (is_plain and not _is_surely_scaled(field))):
        return (*found, Conversion("stored", 1 / Fraction(field.scale)))
    has_cents = scale == _CENT and dimension(said) == "money" and not field.unit and not field.declared
    if (has_cents or (field.has_currency and said == field.unit)) and said not in SPOKEN_SCALES:
        return (*found, Conversion("assumed", Fraction(1, 100), "cents"))
    return found


def _is_surely_scaled(field: Field) -> bool:
    """As revenue_usd_000 is, while price_usd_m may be by the month."""
    return bool(field.declared) or any(scale_marked(key, surely=True) for key in field.keys)


@lru_cache(maxsize=1 << 12)
def conversions(
    said: str | None, unit: str | None, hint: str | None = None, is_small: bool = False
) -> tuple[Conversion, ...]:
    """`hint` is the dimension that a value with no unit probably has. `is_small` is for "월세 65", which is 65만."""
    if said == unit:
        return (Conversion("same"),)
    if unit is None:
        return _from_unknown(said or "", hint)
    if said is None:
        spoken = (Conversion("stored", Fraction(1, SPOKEN_SCALES[unit])),) if is_small and unit in SPOKEN_SCALES else ()
        in_major = (Conversion("unsaid", Fraction(1, 100)),) if unit in _HUNDREDTHS else ()
        as_percent = (Conversion("unsaid", Fraction(100)),) if unit == "ratio" else ()
        return (Conversion("unsaid"), *spoken, *in_major, *as_percent)
    if dimension(said) is None and dimension(unit) is None:
        return (Conversion("unknown"),)  # counters: 건 and 회 count the same things
    said, unit = ("ratio" if said == "times" and dimension(unit) == "rate" else said), unit
    if "rate" in (dimension(said), dimension(unit)) and "rate gap" in (dimension(said), dimension(unit)):
        said, unit = ({"pp": "percent"}.get(each, each) for each in (said, unit))  # a fee of 4 basis points
        rates = {"percent": Fraction(1, 100), "ratio": Fraction(1), "bp": Fraction(1, 10_000)}
        return (Conversion("points", rates[unit] / rates[said]),)
    rate = factor(unit, said)
    if rate is None:
        return ()
    if {said, unit} <= _BYTES.keys():  # a gigabyte is as often 1,024 megabytes
        return Conversion("converted", rate), Conversion("converted", Fraction(1024) ** (_BYTES[unit] - _BYTES[said]))
    return (Conversion("converted", rate, None, Fraction(convert(0, unit, said) or 0)),)


@lru_cache(maxsize=1 << 8)
def by_calendar(said: str | None, unit: str | None) -> tuple[Conversion, ...]:
    """90 days are 3 months, and 730 are 2 years. Months differ in length, so see `is_too_rough`."""
    if not (said in _DAYS_IN and unit in _DAYS_IN and dimension(said) != dimension(unit)):
        return ()
    by_thirties = (Conversion("converted", 30),) if (unit, said) == ("mo", "d") else ()
    return (*by_thirties, Conversion("converted", _DAYS_IN[unit] / _DAYS_IN[said]))


def is_too_rough(mention: Mention, unit: str | None, value: Exact) -> bool:
    """21 days round to "1 month", and are none."""
    is_stated_flat = not mention.hedge and mention.step >= 1 and bool(by_calendar(mention.unit, unit))
    return is_stated_flat and not isclose(abs(float(value)), abs(mention.value), rel_tol=_UNEVEN_MONTHS)


def _from_unknown(said: str, hint: str | None) -> tuple[Conversion, ...]:
    """An undeclared unit is the one that was said, or one that data of its kind is usually stored in."""
    if said == "pp":
        return (Conversion("points"), Conversion("points", 100))
    if said in _HUNDREDTHS:
        return Conversion("unknown", Fraction(100)), Conversion("unknown")
    kind = dimension(said)
    if kind == "rate":
        return Conversion("unknown"), Conversion("assumed", factor("ratio", said) or Fraction(1), "ratio")
    usual = CONVENTIONS.get(kind or "", ()) if hint in (None, kind) or kind == "data" else ()
    found = [Conversion("assumed", *rest) for unit in usual if unit != said for rest in _fixed(unit, said)]
    if kind == "temperature" == hint:
        to_celsius = conversions(said, "°C")[0]
        found.append(Conversion("assumed", to_celsius.rate, "kelvins", to_celsius.of(_ABSOLUTE_ZERO)))
    if kind == "data rate":
        found.append(Conversion("assumed", Fraction(factor("Kbps", said) or 1) / 1000, "bits a second"))
    return (Conversion("unknown"), *found)


def _fixed(unit: str, said: str) -> list[tuple[Exact, str, Exact]]:
    return [(each.rate, unit, each.offset) for each in conversions(said, unit)]


def fits(mention: Mention, value: Exact) -> bool:
    """Whether a mention states a value that is in its unit, by its size: the sign is a matter of direction."""
    if agrees(mention, value):
        return True
    if (value < 0) == (mention.value < 0) or not mention.value:
        return False
    return agrees(mention, WIDE.minus(value) if isinstance(value, Decimal) else -value)


def window(mention: Mention) -> tuple[float, float]:
    """Sizes outside which no value is worth an exact comparison with the mention."""
    size, step, hedge = abs(float(mention.value)), float(mention.step), mention.hedge
    if hedge is None:
        reach = (step if mention.unit == "m2" else step / 2) + size * _FLOAT_MARGIN
        return size - reach, size + reach
    if hedge in ("over", "at_least"):
        return size, size * _BOUND_REACH if size else inf
    if hedge in ("under", "at_most"):
        return size / _BOUND_REACH, size
    if hedge in ("just_over", "nearly"):
        return (size, size * (1 + _HEDGE_MARGIN)) if hedge == "just_over" else (size * (1 - _HEDGE_MARGIN), size)
    if hedge == "about":
        reach = max(step / 2, size * _HEDGE_MARGIN / 2) + size * _FLOAT_MARGIN
        return size - reach, size + reach
    reach = step / 2 + size * _HEDGE_MARGIN
    return size - reach, size + reach + float(mention.width or 0)
