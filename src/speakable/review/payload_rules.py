"""The tests of one value in a payload. A message quotes numbers only where the value may be said."""

import re
from collections.abc import Iterator
from datetime import datetime, tzinfo
from decimal import Decimal
from fractions import Fraction
from zoneinfo import ZoneInfo

from speakable import stored
from speakable.contracts.markers import MARKERS
from speakable.contracts.payload import Value
from speakable.language import display, locale_of, read, table, unit_named
from speakable.values import units
from speakable.values.exact import Exact, exact
from speakable.values.mention import Mention, When
from speakable.values.rounding import WIDE, agrees, rounded, within_half_unit

Fault = tuple[str, str]  # rule and message

_FLOAT_DIGITS = 12  # past these, a quotient's digits are a float's noise


def faults(value: Value) -> Iterator[Fault]:
    parts = value.parts
    raw, shown = parts.get("raw"), parts.get("display")
    if raw in MARKERS or shown in MARKERS:
        return
    shown = "" if shown is None else str(shown).strip()
    mentions = read(shown)
    number, moment = exact(raw), _moment(value, mentions)
    if "raw" not in parts:
        if exact(shown) is not None and parts.get("unit", True):
            yield "display-unit", "the display is a bare number; write its unit in it"
    elif raw is None:
        if mentions:
            yield "agreement", "the raw value is null, and the display states a number; say that there is no value"
    elif number is not None or moment is not None:
        if not shown and not value.hidden:
            yield "display", "a raw value has no display; add one beside it"
        if moment is not None:
            yield from _moment_faults(value, moment, shown, mentions)
        elif number is not None:
            yield from _number_faults(value, number, shown, mentions)
    elif "unit" in parts or mentions:
        yield "agreement", "the raw value is no number or date, so its display can't be tested; store it as one"


def _number_faults(value: Value, number: Decimal, shown: str, mentions: list[Mention]) -> Iterator[Fault]:
    parts = value.parts
    written = str(parts.get("unit") or "")
    unit, scale = (written, 1) if units.dimension(written) else unit_named(written) or (written, 1)
    number = WIDE.multiply(number, Decimal(scale))
    rate = units.dimension(unit) == "rate" or (not unit and any(mention.unit == "percent" for mention in mentions))
    # A null unit says that there is none, as for a count. A price with none is known by its display.
    if not unit and not rate and ("unit" not in parts or parts["unit"] == "" or any(map(_measured, mentions))):
        yield "unit", "a raw value has no unit; add one beside it"
    if units.dimension(unit) == "money" and not _dated(value) and not value.hidden:
        yield "freshness", "an amount of money doesn't say when it was true; add its freshness"
    readings = [unit] if unit or not rate else ["ratio", "percent"]
    if shown and not _is_our_display(number, unit, shown):
        if (unit or "unit" not in parts) and not any(_has_unit(mention, shown, unit) for mention in mentions):
            yield "display-unit", "the display has no unit that a person can read; write the unit in it"
        if not any(_says(mention, number, reading) for mention in mentions for reading in readings):
            right = display(number, readings[0] or None, locale=locale_of(shown))
            detail = "" if value.hidden else f": {shown!r}, where the raw value is {right}"
            yield "agreement", f"the display disagrees with the raw value{detail}; make it from the raw value"
    if rate:
        yield from _quotient_faults(value, number, readings, mentions)


def _quotient_faults(value: Value, number: Decimal, readings: list[str], mentions: list[Mention]) -> Iterator[Fault]:
    above, below = exact(value.parts.get("numerator")), exact(value.parts.get("denominator"))
    if above is None or below is None:
        operands = [value.parts[part] for part in ("numerator", "denominator") if part in value.parts]
        if value.parts.get("formula") and operands and not any(operand in MARKERS for operand in operands):
            yield "rate", "a rate with a formula lacks its numerator or denominator; give both"
        return
    if not below:
        yield "rate", "the denominator is zero; make the rate null"
        return
    quotient = Fraction(above) / Fraction(below)
    step = Decimal(1).scaleb(max(min(int(number.as_tuple().exponent), 0), number.adjusted() - _FLOAT_DIGITS))
    raw_fits = any(within_half_unit(number, step, units.convert(quotient, "ratio", unit) or 0) for unit in readings)
    percents = [mention for mention in mentions if mention.unit == "percent"]
    if not raw_fits or (percents and not any(_says(mention, quotient, "ratio") for mention in percents)):
        digits = max(1, -percents[0].step.adjusted()) if percents else 1
        detail = "" if value.hidden else f": {above:f} / {below:f} is {rounded(quotient * 100, digits):f}%"
        yield "rate", f"the rate disagrees with its numerator and denominator{detail}; compute it from them"


def _moment_faults(value: Value, moment: When, shown: str, mentions: list[Mention]) -> Iterator[Fault]:
    as_of = table(locale_of(shown), "writing").AS_OF.format("").strip().lower()
    if not _dated(value) and as_of not in shown.lower() and not value.hidden:
        yield "freshness", "a date doesn't say when it was true; add its freshness"
    fits = []
    for when in _whens(mentions):
        for part in ("year", "month", "day", "weekday", "hour", "minute"):
            said, actual = getattr(when, part), getattr(moment, part)
            if said is not None and actual is not None:
                cycle = (12 if when.half_day_open else 24) if part == "hour" else 10_000
                fits.append(said % cycle == actual % cycle)
    if shown and not (all(fits) if fits else shown == display(moment, locale=locale_of(shown))):
        detail = "" if value.hidden else f": {shown!r}, where the raw value is {value.parts['raw']}"
        yield "agreement", f"the display disagrees with the raw date{detail}; make it from the raw value"


def _moment(value: Value, mentions: list[Mention]) -> When | None:
    raw = value.parts.get("raw")
    if exact(raw) is not None and (value.parts.get("unit") or not (_whens(mentions) or _yearly(value))):
        return None
    zone: tzinfo | None
    try:
        zone = ZoneInfo(value.parts["timezone"])
    except (LookupError, ValueError, TypeError, OSError):
        zone = None
    moment = stored.moment(raw, zone)
    if moment is None:
        return stored.period(raw)
    clock = (moment.hour, moment.minute) if isinstance(moment, datetime) else (None, None)
    return When(moment.year, moment.month, moment.day, moment.weekday(), *clock)


def _whens(mentions: list[Mention]) -> list[When]:
    return [when for mention in mentions if (when := mention.when or (mention.other and mention.other.when))]


def _yearly(value: Value) -> bool:
    """A bare year reads as a number; only its siblings say that it is a date."""
    return "timezone" in value.parts and "unit" not in value.parts


def _dated(value: Value) -> bool:
    return any(value.parts.get(part) for part in ("freshness", "freshness_note", "as_of"))


def _is_our_display(number: Decimal, unit: str, shown: str) -> bool:
    return bool(unit) and any(shown == display(number, unit, locale=locale) for locale in ("ko-KR", "en-US"))


def _measured(mention: Mention) -> bool:
    return units.dimension(mention.unit) is not None or mention.scaled


def _has_unit(mention: Mention, shown: str, unit: str) -> bool:
    if mention.unit or mention.kind == "ordinal" or re.match(r" ?[^\W\d]", shown[mention.end :]):
        return True
    return unit in ("KRW", "") and not mention.text[-1].isdigit()  # 19억 needs no 원


def _says(mention: Mention, number: Exact, unit: str) -> bool:
    measured = units.dimension(unit) and units.dimension(mention.unit)
    true = units.convert(number, unit, mention.unit or "") if measured else number
    return (true is not None and agrees(mention, true)) or bool(mention.other and _says(mention.other, number, unit))
