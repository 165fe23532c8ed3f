"""Reading a model-facing payload back: what `apply` wrote, or the same shapes built by hand."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from speakable.contracts.markers import MARKERS
from speakable.contracts.scope import Keys, flagged, is_false
from speakable.contracts.stored import holds_records, is_number

_PARTS = (
    "route_basis", "freshness_note", "raw", "unit", "display", "basis", "caveat", "freshness", "as_of", "speakable",
    "timezone", "numerator", "denominator", "formula",
)  # fmt: skip
_OWN = ("raw", "display")  # the other parts may be stated once for a record, with no prefix
_INHERITED = ("freshness", "freshness_note", "as_of", "timezone")  # these also for all records inside it


@dataclass
class Value:
    """One value of a payload, with its parts by their bare names: raw, unit, display, freshness..."""

    path: str
    keys: Keys
    parts: dict[str, Any]
    hidden: bool
    suffixed: bool  # its raw value is under a key of its own, and not under the bare name


@dataclass
class Payload:
    values: list[Value] = field(default_factory=list)
    bare: list[str] = field(default_factory=list)  # paths of numbers that have no parts
    markers: list[tuple[str, str]] = field(default_factory=list)  # path and marker


def read_payload(data: Any) -> Payload:
    payload = Payload()
    _visit(data, "", (), {}, payload)
    return payload


def _visit(data: Any, path: str, keys: Keys, inherited: dict[str, Any], payload: Payload) -> None:
    if isinstance(data, list):
        for index, item in enumerate(data):
            _visit(item, f"{path}[{index}]", keys, inherited, payload)
    elif isinstance(data, dict):
        if is_false(data.get("speakable")):
            inherited = inherited | {"speakable": False}
        inherited = inherited | {part: data[part] for part in _INHERITED if data.get(part)}
        taken: set[str] = set()
        shared = {part: part for part in _PARTS if part in data and part not in _OWN}
        for name in _names(data):
            own = {part: key for part, key in _keys_of(name) if key in data}
            if "raw" not in own and is_number(data.get(name)):
                own["raw"] = name
            own = shared | own
            taken.update(own.values())
            parts = inherited | {part: data[key] for part, key in own.items()}
            hidden = flagged(data, name) or "speakable" in inherited
            place = _joined(path, name), (*keys, name) if name else keys
            payload.values += _spread(Value(*place, parts, hidden, name not in data))
        for key, item in data.items():
            if key not in taken:
                _visit(item, _joined(path, key), (*keys, key), inherited, payload)
    elif data in MARKERS:
        payload.markers.append((path, data))
    elif is_number(data):
        payload.bare.append(path)


@lru_cache(maxsize=256)
def _keys_of(name: str) -> list[tuple[str, str]]:
    return [(part, f"{name}_{part}" if name else part) for part in _PARTS]


def _names(record: dict[str, Any]) -> list[str]:
    """The names that have a raw value or a display; "" where those are keys by themselves."""
    found = (key.rpartition("_") for key, value in record.items() if key.endswith(_OWN) and not holds_records(value))
    return list(dict.fromkeys(name for name, _, part in found if part in _OWN))


def _spread(value: Value) -> Iterator[Value]:
    """A list of raw values, as one value each."""
    raws, shown = value.parts.get("raw"), value.parts.get("display")
    if not isinstance(raws, list):
        yield value
        return
    displays = shown if isinstance(shown, list) and len(shown) == len(raws) else [None] * len(raws)
    for index, (raw, display) in enumerate(zip(raws, displays, strict=True)):
        parts = value.parts | {"raw": raw, "display": display}
        yield from _spread(replace(value, path=f"{value.path}[{index}]", parts=parts))


def _joined(path: str, key: str) -> str:
    return f"{path}.{key}" if path and key else path or key
