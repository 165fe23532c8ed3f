"""The unit that a header or a field name gives."""

import re
from decimal import Decimal

from speakable.language.currencies import is_currency
from speakable.language.lexicon import Unit, lexicon
from speakable.language.locales import locales
from speakable.language.plain import Plain
from speakable.language.symbols import CASED_UNITS
from speakable.values import units

_SCALE_LAST = re.compile(r"([a-z]{0,3}[^\w\s] ?|[a-z]{3} )(?:in )?([a-z]+?)s?")  # €K, USD millions


def unit_named(word: str) -> tuple[str, Decimal] | None:
    """The unit and scale that a header or a field name gives: "만원" is ("KRW", 10000), and "sq ft" ("ft2", 1)."""
    name = Plain(word).text.strip()
    if units.dimension(name) not in (None, "money") or name in CASED_UNITS:
        return CASED_UNITS.get(name, name), Decimal(1)
    words = lexicon(*locales())
    text, power = name.lower().replace("_", " "), 0
    for _ in range(3):
        if unit := words.units.meanings.get(text):
            return unit.code, Decimal(10**power)
        if first := words.scales.at(text, 0):
            size, text = first[1].power if first[1] else 0, text[first[0] :].removeprefix("s").strip()
        elif text.startswith("k ") and is_currency(text[2:].upper()):  # budget_k_usd
            return text[2:].upper(), Decimal(1000)
        elif scaled := _SCALE_LAST.fullmatch(text):
            last = words.scales.meanings.get(scaled[2])
            size = last.power if last else words.scale_letters.meanings.get(scaled[2], 0)
            text = scaled[1].strip()
            if units.dimension(words.units.meanings.get(text, Unit(text.upper())).code) != "money":
                return None
        else:
            break
        if not size:
            return None
        power += size
    return (text.upper(), Decimal(10**power)) if text.upper() in name and is_currency(text.upper()) else None
