"""What a field's name says about it."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from speakable.checking.words import Tags, is_hangul, key_words, label_parts, listed
from speakable.language import unit_named
from speakable.language.concepts import DIMENSIONS
from speakable.values.exact import Exact
from speakable.values.units import dimension

Role = Literal["name", "id", "paging", "unit", "value"]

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
    hint = None
    for part in reversed(parts):
        hint = next((DIMENSIONS[tag] for tag in sorted(part) if tag in DIMENSIONS), None)
        if hint or "CHANGE" in part:
            break
    if unit == "ratio":  # a P/E ratio is no share of a whole
        unit, parts = None, label_parts(key)
    return Key("value" if unit else _role(key), parts, unit, scale, hint, frozenset().union(*parts))


def unit_in_brackets(text: str) -> tuple[str, Exact] | None:
    """The unit that a name or a table's header gives: 보증금(만원), MRR (€K)."""
    for inside in _BRACKETED.findall(text):
        for candidate in (inside, *re.split("[,:/]", inside)):
            if found := unit_named(candidate.strip()):
                return found
    return None


def _split_unit(key: str) -> tuple[str, str | None, Exact]:
    if found := unit_in_brackets(key):
        return _BRACKETED.sub(" ", key), *found
    words = key_words(key)
    if words[-1:] == ["cents"]:
        return " ".join(words[:-1]), "USD cent", 1
    for size in (2, 1):  # m2 and sq_ft are two words
        tail = words[-size:]
        if len(words) < size or (size == 1 and tail[0] in listed("NOT_KEY_UNITS") and not _is_span(words)):
            continue
        found = next(
            filter(
                None,
                map(
                    unit_named,
                    (
                        "".join(tail),
                        " ".join(tail),
                        "/".join(tail),
                        tail[0].upper()[: 3 * (size == 1 and len(tail[0]) == 3)],
                    ),
                ),
            ),
            None,
        )
        if found and dimension(found[0]) and (len(words) > size or len(key) > 2):
            return " ".join(words[:-size]) or key, *found
    for index, word in enumerate(words[:-1]):  # pct_change, days_on_market, usd_price
        found = unit_named(word) if len(word) > 2 and word not in listed("NOT_KEY_UNITS") else None
        if found and dimension(found[0]) and "per" not in words[:index] and not words[index - 1].isdigit():
            return key, *found
    return key, None, 1


def _is_span(words: list[str]) -> bool:
    """walk_min is in minutes and temp_min is a minimum; 잔여_일 is in days."""
    if is_hangul(words[-1]):
        return len(words) > 1 and words[-1] in listed("SPAN_KEY_UNITS")
    before = frozenset().union(*label_parts(" ".join(words[:-1])))
    return words[-1] in ("min", "s", "h") and not before.isdisjoint(
        ("duration", "date", "walk", "drive", "delay", "sleep")
    )


def _role(key: str) -> Role:
    words = key_words(key)
    if not words:
        return "value"
    last = words[-1]

    def ends(name: str) -> bool:
        return last.endswith(tuple(listed(name))) if is_hangul(last) else last in listed(name)

    if "".join(words) in listed("PAGING_KEYS"):
        return "paging"
    if (
        last in listed("UNIT_KEYS")
        or (words[0] in listed("UNIT_KEYS") and last in listed("NAME_KEYS"))
        or "".join(words) in listed("UNIT_KEYS")
    ):
        return "unit"
    if ends("ID_KEYS") or (last == "number" and len(words) > 1):
        return "id"
    return "name" if ends("NAME_KEYS") else "value"
