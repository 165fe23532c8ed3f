"""Fractions written with digits: 3분의 1, 1 1/2 cups, 3할 2푼."""

from decimal import Decimal
from fractions import Fraction

from speakable.language.lexicon import Lexicon
from speakable.language.plain import Plain
from speakable.language.quantities import Found, add_unit
from speakable.values.mention import Mention
from speakable.values.rounding import WIDE, rounded

_LONGEST = 12  # characters up to a fraction's mark


def fraction_at(plain: Plain, start: int, words: Lexicon) -> Found | None:
    """The fraction that starts at this digit. One that may have a whole part is an amount, and any other a share."""
    text = plain.lower
    ahead = text[start : start + _LONGEST]
    for module in words.tables("numerals"):
        for mark, source in module.FRACTIONS:
            if mark in ahead and (written := words.pattern(source).match(text, start)):
                found = _fraction(written.groupdict(), start, written.end())
                if found and "whole" in written.groupdict():
                    add_unit(plain, found, words)
                return found
    return None


def _fraction(parts: dict[str, str], start: int, end: int) -> Found | None:
    if "tenths" in parts:
        places = "".join(parts[name] or "0" for name in ("tenths", "hundredths", "thousandths"))
        value = Decimal(f"0.{places[: 3 if parts['thousandths'] else 2 if parts['hundredths'] else 1]}")
        return Found(Mention(start, end, "", value, step=Decimal(1).scaleb(int(value.as_tuple().exponent))))
    if not int(parts["denominator"]):
        return None
    value = rounded(int(parts.get("whole") or 0) + Fraction(int(parts["numerator"]), int(parts["denominator"])), 3)
    unit = None if "whole" in parts else "ratio"
    return Found(Mention(start, end, "", value.normalize(WIDE), unit, step=Decimal("0.05")))
