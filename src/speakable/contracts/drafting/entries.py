"""What a field's name and description state about it."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from speakable.contracts.names import words_of
from speakable.contracts.spec import KINDS
from speakable.language import locales, scale_marked, table, unit_named
from speakable.stored.words import listed, of_each_language
from speakable.values import units

Entry = dict[str, Any]
Unit = tuple[str | None, Decimal | str | None]  # a code and a scale; None is open

_COINS = {"USD cent": None, "GBP penny": "GBP"}  # many currencies have cents


def cue(key: str, *, last_word: bool = False) -> str | None:
    """What a name's words suggest that the field is. The last that suggests anything decides: price_id is an id."""
    words = words_of(key)
    for word in words[-1:] if last_word else reversed(words):
        for locale in locales():
            for name, spellings in table(locale, "drafting").CUES.items():
                # Korean writes a compound as one word.
                if word in spellings or (not word.isascii() and word.endswith(spellings)):
                    return str(name)
    return None


def says(what: str, description: str) -> bool:
    return any(re.search(pattern, description, re.IGNORECASE) for pattern in of_each_language("drafting", what))


def currency_key(key: str, names: Iterable[str]) -> str | None:
    """Which of a record's text fields gives the currency of `key`: fee_currency for fee, or else the general one."""
    filler = listed("CURRENCY_WORDS", "drafting")
    owners = {name: set(words_of(name)) - filler for name in names if names_a_currency(name)}
    fitting = [name for name, words in owners.items() if words <= set(words_of(key))]
    return max(fitting, key=lambda name: len(owners[name]), default=None)


def names_a_currency(name: str) -> bool:
    return not listed("CURRENCY_NAMES", "drafting").isdisjoint(words_of(name))


def quantity(key: str, description: str = "", currency: str | None = None) -> Entry:
    """The entry of a field that holds numbers. `currency` is the field that names one for it."""
    suggested = cue(key)
    unit, scale = stated_unit(key, description)
    if suggested == "id" and not (unit or scale):
        return {"kind": "id"}
    kind = KINDS.get(units.dimension(unit) or "") or ("number" if unit else "money" if scale else None)
    if kind is None and (says("COUNTS", description) and suggested != "rank"):
        kind = "count"
    if kind is None and currency and suggested is None and not listed("AMOUNTS", "drafting").isdisjoint(words_of(key)):
        kind = "money"
    kind = kind or ("number" if suggested in (None, "name", "date") else str(suggested))
    if kind in ("count", "rank"):
        return {"kind": kind}
    entry: Entry = {"kind": kind, "unit": unit}
    if kind == "money" and currency and not unit:
        entry = {"kind": kind, "unit_from": currency}
        scale = "minor" if scale == Decimal("0.01") else scale
    # A currency beside a value doesn't say whether it is in cents, nor its size whether it is in 만원.
    if kind == "money" or (unit and scale != 1):
        entry["scale"] = scale if not isinstance(scale, Decimal) else int(scale) if scale >= 1 else float(scale)
    return entry


def stated_unit(key: str, description: str) -> Unit:
    """The unit that a name ends with (area_m2, 거래금액(만원)) or a description gives ("in cents"). Two give none."""
    words = words_of(key)
    found = {_unit_in(words[-1]) if len(words) > 1 and words[-1] not in listed("NOT_UNITS", "drafting") else None}
    for pattern in of_each_language("drafting", "UNIT_PHRASE"):
        found.update(_unit_in(phrase) for phrase in re.findall(pattern, description, re.IGNORECASE))
    stated = {unit for unit in found if unit}
    if cue(key) == "money":  # "charged in seconds", "in pounds"
        stated = {(code, scale) for code, scale in stated if units.dimension(code) in ("money", "rate", None)}
    codes = {code for code, _ in stated if code}
    scales = {scale for _, scale in stated if scale != 1}
    code = codes.pop() if len(codes) == 1 else None
    if says("MINOR_UNITS", description):
        return None, "minor"  # a currency that such a text names is an example
    if codes or len(scales) > 1:
        return None, None
    if (says("SCALED", description) or (scale_marked(key) and not scales)) and not (scales - {Decimal("0.01")}):
        return code, None
    return code, scales.pop() if scales else Decimal(1) if code else None


def _unit_in(phrase: str) -> Unit | None:
    *before, last = phrase.split() or [""]
    code, scale = unit_named(phrase) or (None, Decimal(1))
    coin, _ = unit_named(last) or (None, 1)
    if coin in _COINS and (not before or code in (None, coin)):
        whose, _ = unit_named(" ".join(before)) or (_COINS[coin or ""], 1)
        return (whose, Decimal("0.01")) if not before or units.dimension(whose) == "money" else None
    return (code, scale) if units.dimension(code) else None
