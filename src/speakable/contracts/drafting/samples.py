"""The fields of some sample data. A draft holds names and never a value, as any value may turn out hidden."""

import re
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from speakable import stored, structure
from speakable.contracts.drafting import entries
from speakable.contracts.drafting.schemas import Leaf
from speakable.contracts.stored import is_number
from speakable.language import is_currency, locales, table

_SAMPLE = 200  # values looked at for each field


def sample_leaves(data: Any) -> list[Leaf]:
    """One for each name, wherever it stands."""
    columns, currencies = _columns(data)
    dates = _joined_dates(columns)
    parts = {part for entry in dates.values() for part in entry["from"]}
    found = []
    for key, values in columns.items():
        if key not in parts:
            entry = _entry(key, values, next(iter(currencies[key])) if len(currencies[key]) == 1 else None)
            words = "" if entry else " ".join(value[:100] for value in values if isinstance(value, str))
            found.append(Leaf((key,), entry, None, words))
    return found + [Leaf((key,), entry, None, "") for key, entry in dates.items()]


def subject_of(data: Any, found: list[Leaf]) -> dict[str, list[str]]:
    """The `subject` setting, where a field seems to name the records."""
    columns, _ = _columns(data)
    texts = {leaf.path[0]: columns[leaf.path[0]] for leaf in found if leaf.drafted is None}
    names = [key for key in texts if entries.cue(key, last_word=True) == "name" and isinstance(texts[key][0], str)]
    variety = {key: len(set(map(str, values))) for key, values in texts.items()}
    name = max(names, key=variety.__getitem__, default=None)
    # One name over a list is not its records'.
    return {"subject": [name]} if name and (variety[name] > 1 or max(variety.values()) == 1) else {}


def _columns(data: Any) -> tuple[dict[str, list[Any]], dict[str, set[str | None]]]:
    """Some values of each field, and the fields that name its currency."""
    columns: dict[str, list[Any]] = {}
    beside: dict[str, set[tuple[str, ...]]] = {}
    for key, value, currencies in _cells(data, "", ()):
        if len(values := columns.setdefault(key, [])) < _SAMPLE:
            values.append(value)
        beside.setdefault(key, set()).add(currencies)
    return columns, {key: {entries.currency_key(key, names) for names in beside[key]} for key in columns}


def _cells(value: Any, key: str, currencies: tuple[str, ...]) -> Iterator[tuple[str, Any, tuple[str, ...]]]:
    """Each value with its field's name, and the currency fields of the nearest record around it that has any."""
    value = structure.records(value) or value
    if isinstance(value, dict):
        own = tuple(name for name, item in value.items() if _is_code(item) and entries.names_a_currency(name))
        for name, item in value.items():
            yield from _cells(item, name, own or currencies)
    elif isinstance(value, list):
        for item in value:
            yield from _cells(item, key, currencies)
    elif key and not stored.is_null(value):
        yield key, value, currencies


def _is_code(value: Any) -> bool:
    return isinstance(value, str) and len(value) == 3 and is_currency(value.upper())


def _entry(key: str, values: list[Any], currency: str | None) -> entries.Entry | None:
    numbers = [value for value in values if is_number(value)]
    if not numbers or entries.cue(key) == "date":
        moments = [stored.moment(value) for value in values]
        if all(moments):
            return {"kind": "datetime" if any(isinstance(moment, datetime) for moment in moments) else "date"}
    if not numbers:
        return None
    if any(isinstance(value, str) and re.match(r"0\d", value) for value in numbers):
        return {"kind": "id"}
    return entries.quantity(key, currency=currency)


def _joined_dates(columns: dict[str, list[Any]]) -> dict[str, dict[str, Any]]:
    """A date for each dealYear, dealMonth and dealDay."""
    dates = {}
    for locale in locales():
        for *endings, whole in table(locale, "drafting").DATE_PARTS:
            for key in columns:
                start = key.removesuffix(endings[0])
                parts = [start + ending for ending in endings]
                if start + whole not in columns and all(part in columns for part in parts):
                    dates[start + whole] = {"kind": "date", "from": parts}
    return dates
