"""What a field's name says about it."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from speakable.checking.words import (
    NO_TAGS,
    Tags,
    ends_in,
    is_hangul,
    key_words,
    label_parts,
    label_tags,
    listed,
    spellings,
)
from speakable.language import unit_named
from speakable.language.concepts import DIMENSIONS
from speakable.values.exact import Exact
from speakable.values.units import dimension

Role = Literal["name", "id", "paging", "unit", "value"]
Keys = tuple[str, ...]

KEY = "[key]"  # the field that holds a record's own key, where records are the values of a mapping
ITEM = "[item]"  # the field that holds the items of a list of scalars
CENTS = "USD cent"  # of dollars, unless another field names the currency

_TIMED = frozenset({"duration", "date", "walk", "drive", "delay", "sleep", "wait"})
_LENGTHS = frozenset({"height", "width", "depth", "screen", "rain", "snow"})
_CODE_LENGTH = 3  # of a currency
_BRACKETED = re.compile(r"[(\[]([^()\[\]]{1,30})[)\]]")


class Key(NamedTuple):
    role: Role
    label: tuple[Tags, ...]  # without the words that name the unit
    unit: str | None
    scale: Exact
    hint: str | None  # the dimension that the name suggests
    tags: Tags


@lru_cache(maxsize=1 << 13)
def describe(key: str) -> Key:
    label, unit, scale = _split_unit(key)
    parts = label_parts(label)
    hint = _hint(parts)
    if unit == "ratio":  # a P/E ratio is no share of a whole
        unit, parts = None, label_parts(key)
    return Key("value" if unit else _role(key), parts, unit, scale, hint, NO_TAGS.union(*parts))


def stem_of(key: str) -> str:
    """The field that price_raw and price_display are forms of."""
    return key.removesuffix("_raw").removesuffix("_display")


def _hint(parts: tuple[Tags, ...]) -> str | None:
    """The dimension of the last word that has one. A price_change may be in any."""
    for part in reversed(parts):
        if (measures := part & DIMENSIONS.keys()) and "PREVIOUS" not in part:  # "last year" is no duration
            return DIMENSIONS[min(measures)]
        if "CHANGE" in part:
            break
    return None


def unit_in_brackets(text: str) -> tuple[str, Exact] | None:
    """The unit that a name or a table's header gives: 보증금(만원), MRR (€K)."""
    for inside in _BRACKETED.findall(text):
        for candidate in (inside, *re.split("[,:/]", inside)):
            if found := unit_named(candidate.strip()):
                return found
    return None


def _split_unit(key: str) -> tuple[str, str | None, Exact]:
    """A name without its unit, the unit and its scale."""
    if found := unit_in_brackets(key):
        return _BRACKETED.sub(" ", key), *found
    words = key_words(key)
    if ends_in(key, "CENT_KEYS"):
        return " ".join(words[:-1]), CENTS, 1
    for size in (2, 1):  # m2 and sq_ft are two words
        is_symbol = len(words) == size and len(key) <= 2  # a field called "m" or "g" could be anything
        if len(words) >= size and not is_symbol and (found := _unit_at_end(key, size)):
            keeps_word = dimension(found[0]) is None  # 명 also says what is counted
            return key if keeps_word else " ".join(words[:-size]) or key, *found
    found = _unit_inside(words)
    return (key, *found) if found else (key, None, 1)


def _unit_at_end(key: str, size: int) -> tuple[str, Exact] | None:
    words = key_words(key)
    tail = words[-size:]
    is_symbol = key[-2:-1] in "_ " and key[-1].isupper() and not key.isupper()  # volume_L, but not SIZE_L
    is_symbol = is_symbol or (is_hangul(key) and key[-1].isupper())
    if size == 1 and tail[0] in listed("NOT_KEY_UNITS") and not (is_symbol or _is_unit_here(words)):
        return None
    forms = ["".join(tail), " ".join(tail), "/".join(tail)] if size > 1 else [tail[0]]
    if size == 1 and len(tail[0]) == _CODE_LENGTH:
        forms.append(tail[0].upper())
    found = next(filter(None, map(unit_named, forms)), None)
    is_counter = size == 1 < len(words) and is_hangul(tail[0]) and len(tail[0]) == 1  # 정원_명
    return found if found and (dimension(found[0]) or is_counter) else None


def _unit_inside(words: Keys) -> tuple[str, Exact] | None:
    """pct_change, days_on_market, usd_price; but not price_per_day_avg or last_30_days_sales."""
    for index, word in enumerate(words[:-1]):
        if word in listed("PER_KEYS"):
            break
        if len(word) > 2 and word not in listed("NOT_KEY_UNITS") and not words[index - 1].isdigit():
            found = unit_named(word)
            if found and dimension(found[0]):
                return found
    return None


def _is_unit_here(words: Keys) -> bool:
    """walk_min is in minutes and temp_min is a minimum; depth_in is in inches, and 잔여_일 in days."""
    tags = label_tags(" ".join(words[:-1]))
    if words[-1] in listed("SPAN_KEY_UNITS"):
        return len(words) > 1 if is_hangul(words[-1]) else not tags.isdisjoint(_TIMED | spellings("TIMED_KEYS"))
    return words[-1] in listed("LENGTH_KEY_UNITS") and not _LENGTHS.isdisjoint(tags)


def _role(key: str) -> Role:
    words = key_words(key)
    if not words:
        return "value"
    if "".join(words) in listed("PAGING_KEYS"):
        return "paging"
    if _names_a_unit(words):
        return "unit"
    if _is_kind_of(words[-1], "ID_KEYS") or (len(words) > 1 and words[-1] in listed("NUMBER_KEYS")):
        return "id"
    return "name" if _is_kind_of(words[-1], "NAME_KEYS") else "value"


def _names_a_unit(words: Keys) -> bool:
    """price_unit, currencyCode, unit_name."""
    units = listed("UNIT_KEYS")
    return words[-1] in units or "".join(words) in units or (words[0] in units and words[-1] in listed("NAME_KEYS"))


def _is_kind_of(word: str, name: str) -> bool:
    """Whether a word is in a list, or is a Korean compound that ends in one of it: 주문번호."""
    return word.endswith(tuple(listed(name))) if is_hangul(word) else word in listed(name)
