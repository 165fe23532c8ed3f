"""The true value of each key: by its definition in a figures file, or else by what its words say."""

import os
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from speakable import limits
from speakable.errors import LimitError, SpeakableError
from speakable.tables import custom, keys
from speakable.tables.compute import compute
from speakable.tables.figure import COUNTS, Computed, Figure
from speakable.tables.table import Table
from speakable.values.exact import Exact

Definitions = str | os.PathLike[str] | Mapping[str, Any]
Digits = int | Mapping[str, int]  # for every figure but counts, or by key, with "*" for the rest

_MOST_DIGITS = 30


class Truth(NamedTuple):
    value: Exact | None  # None where the key is unknown
    digits: int = 2
    unit: str | None = None  # as a header writes it
    definition: str | None = None
    used: int = 0
    skipped: int = 0
    op: str | None = None  # None for a figure in SQL
    why_unknown: str | None = None


class Question(NamedTuple):
    """What the caller has settled about the figures."""

    defined: dict[str, dict[str, Any]]
    where: str | None
    digits: dict[str, int]


def question(figures: Definitions | None, where: str | None, digits: Digits | None) -> Question:
    name, settings = "figures", figures or {}
    if not isinstance(settings, Mapping):
        from speakable import files

        name, settings = files.name_of(settings), files.load_settings(settings)
    defined: dict[str, dict[str, Any]] = {}
    if figures is not None:
        _expect(settings, {"where": str, "figures": Mapping}, name)
        for key, entry in (settings.get("figures") or {}).items():
            entry = {"sql": entry} if isinstance(entry, str) else entry
            _expect(entry, {"sql": str, "digits": int, "unit": str}, f"{name}, figure {key!r}")
            defined[unicodedata.normalize("NFC", str(key))] = {k: v for k, v in entry.items() if v is not None}
    told = {key: entry["digits"] for key, entry in defined.items() if "digits" in entry}
    told |= {} if digits is None else digits if isinstance(digits, Mapping) else {"*": digits}
    for key, count in told.items():
        if type(count) is not int or abs(count) > _MOST_DIGITS:
            raise SpeakableError(f"digits for {key!r} is {count!r}; give a whole number within ±{_MOST_DIGITS}")
    filters = [text for text in (settings.get("where"), where) if text and text.strip()]
    return Question(defined, " AND ".join(f"({text}\n)" for text in filters) if filters[1:] else "".join(filters), told)


def key_list(given: str | Sequence[str]) -> list[str]:
    """Keys without repeats. One string may hold several, between commas."""
    listed = given.split(",") if isinstance(given, str) else given
    return list(dict.fromkeys(key.strip() for key in listed if key.strip()))


def truths(table: Table, wanted: Sequence[str], asked: Question) -> dict[str, Truth]:
    """All the figures of these keys, computed together."""
    if len(wanted) > limits.FIGURES:
        raise LimitError(f"more than {limits.FIGURES:,} figures at once; check them in parts")
    scan, where = table.scan, asked.where
    entries = {key: asked.defined.get(unicodedata.normalize("NFC", key), {}) for key in wanted}
    in_sql = {key: entry["sql"] for key, entry in entries.items() if "sql" in entry}
    also = custom.columns_in(scan, [*in_sql.values(), where or ""])
    meanings = keys.resolve(table, [key for key in wanted if key not in in_sql], also)
    spelt = {key: meaning for key, meaning in meanings.items() if isinstance(meaning, Figure)}
    computed = dict(zip(spelt, compute(scan, list(spelt.values()), where), strict=True))
    if in_sql:
        computed |= custom.compute_sql(scan, in_sql, where)
    found = {}
    for key in wanted:
        if key not in computed:
            found[key] = Truth(None, why_unknown=str(meanings[key]))
            continue
        figure, (value, used, skipped, why_none) = spelt.get(key), computed[key]
        unit = entries[key].get("unit") or _unit(table, figure)
        digits = asked.digits.get(unicodedata.normalize("NFC", key))
        if digits is None:
            percentage = unit == "%" or keys.says(key, "percent")
            counts = figure.op in COUNTS if figure else _is_count(in_sql[key], computed[key])
            digits = 0 if counts else asked.digits.get("*", 1 if percentage and not keys.says(key, "ratio") else 2)
        definition = figure.described(table.names) if figure else in_sql[key]
        found[key] = Truth(
            value, digits, unit, definition, used, skipped, figure.op if figure else None, why_none or None
        )
    return found


def _unit(table: Table, figure: Figure | None) -> str | None:
    if figure is None or figure.op in COUNTS or figure.op.endswith("variance"):
        return None
    if figure.op in ("percent", "ratio") or figure.column is None:
        return "%" if figure.op == "percent" else "ratio"
    return table.scan.column(figure.column).unit


def _is_count(text: str, computed: Computed) -> bool:
    return isinstance(computed.value, int) and text.lstrip().lower().startswith("count")


def _expect(settings: object, kinds: dict[str, type], place: str) -> None:
    known = ", ".join(kinds)
    if not isinstance(settings, Mapping):
        raise SpeakableError(f"{place}: not a mapping; give one with the keys {known}")
    for key, value in settings.items():
        if key not in kinds:
            from difflib import get_close_matches

            nearest = "".join(get_close_matches(str(key), kinds, 1)) or known
            raise SpeakableError(f"{place}: unknown key {key!r}; use {nearest}")
        if value is not None and not isinstance(value, kinds[key]):
            wanted = {str: "text", int: "a whole number"}.get(kinds[key], "a mapping")
            raise SpeakableError(f"{place}: {key} is of the wrong kind; give {wanted}")
