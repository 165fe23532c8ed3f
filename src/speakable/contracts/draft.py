"""Drafting a contract from a sample. A draft holds names and never a value, as any value may turn out hidden."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from speakable.contracts.stored import is_number
from speakable.files import plain_data
from speakable.language import is_currency, locale_of, locales, table, unit_named
from speakable.stored import is_null, moment
from speakable.values import units

_SAMPLE = 200  # values looked at for each field
_WORDS = re.compile(r"[A-Z]+\d*(?![a-z])|[A-Z]?[a-z]+\d*|[^\W\d_A-Za-z]+|[%㎡]")
_KINDS = {"money": "money", "area": "area", "distance": "distance", "rate": "rate", "duration": "duration"}
_HEADING = """\
# A draft. Check each kind, fill in each null that is marked open, and add `speakable: false` to what must not be said.
"""


@dataclass
class _Column:
    values: list[Any] = field(default_factory=list)
    currencies: set[str] = field(default_factory=set)  # those that its records name


def draft(data: object) -> dict[str, Any]:
    """Contract settings for the sample. A unit or scale that the data doesn't state is None, which `apply` refuses."""
    columns: dict[str, _Column] = {}
    for key, value, currency in _leaves(plain_data(data), "", None):
        column = columns.setdefault(key, _Column())
        if len(column.values) < _SAMPLE:
            column.values.append(value)
        column.currencies.add(currency or "")
    fields = _joined_dates(columns)
    parts = {part for entry in fields.values() for part in entry["from"]}
    fields = {
        key: entry for key, column in columns.items() if key not in parts and (entry := _entry(key, column))
    } | fields
    texts = {key: column.values for key, column in columns.items() if key not in fields and key not in parts}
    said = " ".join(
        [*columns, *(value[:100] for values in texts.values() for value in values if isinstance(value, str))]
    )
    settings: dict[str, Any] = {"locale": locale_of(said)}
    if any(entry["kind"] in ("date", "datetime") for entry in fields.values()):
        settings["timezone"] = None
    names = [key for key, values in texts.items() if _cue(_words(key)[-1:]) == "name" and isinstance(values[0], str)]
    variety = {key: len(set(map(str, values))) for key, values in texts.items()}
    name = max(names, key=variety.__getitem__, default=None)
    if name and (variety[name] > 1 or max(variety.values()) == 1):  # one name over a list is not its records'
        settings["subject"] = [name]
    return settings | {"fields": fields}


def as_yaml(settings: dict[str, Any]) -> str:
    """A draft as a file to edit: one line for each field, with what is open named beside it."""
    lines = []
    for key, value in settings.items():
        if key != "fields":
            lines.append(f"{key}: {_flow(value)}{'  # open: an IANA name such as Asia/Seoul' if value is None else ''}")
    lines.append("fields:" if settings["fields"] else "fields: {}")
    for key, entry in settings["fields"].items():
        opened = [name for name, value in entry.items() if value is None]
        opened += {
            "money": ["basis", "caveat"],
            "area": ["basis"],
            "distance": ["route_basis"],
            "rate": ["numerator", "denominator"],
        }.get(entry["kind"], [])
        lines.append(f"  {_flow(key)}: {_flow(entry)}{'  # open: ' + ', '.join(opened) if opened else ''}")
    return _HEADING + "\n".join(lines) + "\n"


def _flow(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_flow, value)) + "]"
    reserved = ("null", "true", "false", "yes", "no", "on", "off")
    if isinstance(value, str) and re.fullmatch(r"[^\W\d][\w-]*", value) and value.lower() not in reserved:
        return value
    return json.dumps(value, ensure_ascii=not str(value).isprintable())


def _leaves(value: Any, key: str, currency: str | None) -> Iterator[tuple[str, Any, str | None]]:
    """Each value with its field's name, and the currency that the nearest record around it names."""
    if isinstance(value, dict):
        for name, item in value.items():
            if isinstance(item, str) and len(item) == 3 and "currency" in name.lower() and is_currency(item.upper()):
                currency = item.upper()
        for name, item in value.items():
            yield from _leaves(item, name, currency)
    elif isinstance(value, list):
        for item in value:
            yield from _leaves(item, key, currency)
    elif key and not is_null(value):
        yield key, value, currency


def _entry(key: str, column: _Column) -> dict[str, Any] | None:
    words, values = _words(key), column.values
    cue = _cue(words)
    numbers = [value for value in values if is_number(value)]
    if not numbers or cue == "date":
        moments = [moment(value) for value in values]
        if all(moments):
            return {"kind": "datetime" if any(isinstance(moment, datetime) for moment in moments) else "date"}
    if not numbers:
        return None
    if cue == "id" or any(isinstance(value, str) and re.match(r"0\d", value) for value in numbers):
        return {"kind": "id"}
    unit, scale = _stated_unit(words)
    kind = _KINDS.get(units.dimension(unit) or "") or ("number" if unit or cue in (None, "name", "date") else str(cue))
    if kind in ("count", "rank"):
        return {"kind": kind}
    entry: dict[str, Any] = {"kind": kind, "unit": unit}
    if kind == "money":
        # A currency beside the value doesn't say whether it is in cents, nor its size whether it is in 만원.
        named = next(iter(column.currencies)) if len(column.currencies) == 1 else ""
        entry |= {"unit": unit or named or None, "scale": scale}
    return entry


def _stated_unit(words: list[str]) -> tuple[str | None, int | None]:
    """The unit that a name ends with (area_m2, 거래금액(만원)), and its scale."""
    if len(words) < 2 or any(words[-1] in table(locale, "drafting").NOT_UNITS for locale in locales()):
        return None, None
    code, scale = unit_named(words[-1]) or (None, 1)
    if not units.dimension(code) or scale != int(scale):
        return None, None
    return code, int(scale)


def _joined_dates(columns: dict[str, _Column]) -> dict[str, dict[str, Any]]:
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


def _words(key: str) -> list[str]:
    return [word.lower() for word in _WORDS.findall(key)]


def _cue(words: list[str]) -> str | None:
    """What a name's words suggest that the field is. The last word decides: price_id is an id."""
    for word in reversed(words):
        for locale in locales():
            for cue, spellings in table(locale, "drafting").CUES.items():
                # Korean writes a compound as one word.
                if word in spellings or (not word.isascii() and word.endswith(spellings)):
                    return str(cue)
    return None
