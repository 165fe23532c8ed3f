"""Finding the fields that a declaration points to (as_of, numerator), in a record or the records around it."""

from collections.abc import Mapping
from typing import Any

ABSENT: Any = object()

Keys = tuple[str, ...]
# A record, its keys from the root, and the scope of the record that holds it. A bare tuple, as there is one a record.
Scope = tuple[dict[str, Any], Keys, "Scope | None"]


def reach(record: Mapping[str, Any], name: str) -> Any:
    """The value under a key or dotted path of a record, or ABSENT."""
    value = record.get(name, ABSENT)
    if value is ABSENT and "." in name:
        value = record
        for key in name.split("."):
            value = value.get(key, ABSENT) if isinstance(value, Mapping) else ABSENT
    return value


def flagged(record: Mapping[str, Any], key: str) -> bool:
    """Whether the data itself marks the key as not to be said, as payloads built by hand do."""
    return is_false(record.get("speakable")) or is_false(record.get(f"{stem(key)}_speakable"))


def stem(key: str) -> str:
    """The field whose value a key holds: price, for price_raw and price_display."""
    return key.removesuffix("_raw").removesuffix("_display")


def is_false(flag: object) -> bool:
    return flag == 0 or (isinstance(flag, str) and flag.lower() in ("false", "0"))


def locate(scope: Scope | None, name: str) -> tuple[Any, Keys, bool]:
    """The nearest value of that name or ABSENT, its keys from the root, and whether the data flags it as hidden."""
    while scope is not None:
        record, keys, scope = scope
        if name in record:
            return record[name], (*keys, name), flagged(record, name)
        if "." in name and reach(record, name) is not ABSENT:
            value, hidden = record, False
            for key in name.split("."):
                value, hidden = value[key], hidden or flagged(value, key)
            return value, (*keys, *name.split(".")), hidden
    return ABSENT, (), False
