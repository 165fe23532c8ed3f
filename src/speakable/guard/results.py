"""A tool's result, split into what the model sees and what is remembered as evidence."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import timedelta
from functools import cache
from typing import Any

from speakable import structure
from speakable.context import disarm
from speakable.contracts import Contract, Field
from speakable.contracts.scope import Keys, flagged, stem
from speakable.contracts.stored import is_number, json_number, json_ready
from speakable.errors import SpeakableError
from speakable.files import json_in, plain_data

UNREADABLE = "[withheld: this result could not be passed through its contract]"


def opened(result: object, contract: Contract | None) -> Any:
    """The result as plain data. Text that is JSON is read; any other text stays a str."""
    data = plain_data(result)
    if isinstance(data, str):
        data = json_in(data)
    if contract is not None and len(contract.fields) == 1 and is_number(data):
        return {next(iter(contract.fields)): data}  # a bare number can only be the contract's one field
    return data


def is_prose(data: object) -> bool:
    return isinstance(data, str) and not is_number(data)


def as_text(data: object) -> str:
    """A result as a model reads it."""
    return data if isinstance(data, str) else json.dumps(plain_data(data), ensure_ascii=False, default=json_ready)


def arguments_of(arguments: object) -> dict[str, Any] | None:
    """A call's arguments, JSON-ready. One that is no data, such as a connection, says nothing of the result."""
    if arguments is None:
        return None
    named = json_in(arguments or "{}") if isinstance(arguments, str) else arguments
    if not isinstance(named, Mapping):
        raise SpeakableError(f'arguments: a {type(arguments).__name__}; pass them by name, as in {{"city": "Seoul"}}')
    ready = {}
    for name, value in named.items():
        with suppress(SpeakableError):
            ready[str(name)] = json.loads(as_text([value]))[0]
    return ready


def disarmed(data: Any) -> Any:
    """JSON-ready values in which no text can pass for a volatile block."""
    text = as_text(data)
    safe = disarm(text)
    return data if safe == text else safe if isinstance(data, str) else json.loads(safe)


def evidence_of(data: Any, contract: Contract | None, *, gated: bool) -> Any:
    """A JSON-ready copy of the data. It has the hidden fields, so that they are caught, and text as the model saw it.

    If `gated`, it lacks the numbers withheld as undeclared. Their unit is unknown and nobody chose to show them, so
    repair must never put one into an answer.
    """
    if contract and is_prose(data) and (rows := _rows_in(data, contract)) is not None:
        data, gated = rows, gated and any(f.speakable and f.kind != "id" for f in _fields_in(rows, contract, ()))
    data = _unwrapped(data, tables=contract is not None)
    contract = contract or Contract()
    field_at = cache(contract.field_at)
    named = {name.rpartition(".")[2] for name in _relied_on(contract)}

    def is_declared(keys: Keys) -> bool:
        """A stored history has `price_raw`, as the gate wrote it."""
        return bool(keys) and (keys[-1] in named or any(map(field_at, (keys, (*keys[:-1], stem(keys[-1]))))))

    def copy(value: Any, shown: Any, keys: Keys, kept: bool) -> Any:
        if isinstance(value, dict | list) and (type(shown) is not type(value) or len(shown) != len(value)):
            field = field_at(keys)
            return copy(value, value, keys, True) if field and not field.speakable else shown
        if isinstance(value, dict):
            flags = {key for key in value if key.endswith("speakable")}
            own = flags and flags | {key for key in value if flagged(value, key)}
            return {
                key: copy(item, item if key in own else shown[key], (*keys, key), kept or key in own)
                for key, item in value.items()
            }
        if isinstance(value, list):
            return [copy(item, twin, keys, kept) for item, twin in zip(value, shown, strict=True)]
        field = field_at(keys)
        value = value if field and not field.speakable else shown
        if is_number(value) and not kept and field is None and not is_declared(keys):
            return None
        if isinstance(value, timedelta):
            number = field.value(value) if field else None
            return json_number(number / field.scale) if field and number is not None else f"{value.total_seconds()} s"
        return json_ready(value)

    return copy(data, contract.mask(data), (), not gated)


def _rows_in(text: str, contract: Contract) -> Any:
    """The data of a text that is one table or repr with a field of the contract, or None."""
    parts = structure.parts(text)
    return parts[0].data if len(parts) == 1 and any(_fields_in(parts[0].data, contract, ())) else None


def _fields_in(data: Any, contract: Contract, keys: Keys) -> Iterator[Field]:
    if isinstance(data, dict):
        for key, value in data.items():
            yield from _fields_in(value, contract, (*keys, key))
    elif isinstance(data, list):
        for item in data:
            yield from _fields_in(item, contract, keys)
    elif field := contract.field_at(keys):
        yield field


def _unwrapped(data: Any, *, tables: bool) -> Any:
    """The data as the gate takes it: JSON inside text opened and, with `tables`, rows under a header as records."""
    if isinstance(data, str):
        inner = json_in(data) if data.lstrip()[:1] in ("{", "[") else data
        return data if inner is data else _unwrapped(inner, tables=tables)
    if isinstance(data, list):
        records = structure.records(data) if tables and data and isinstance(data[0], list) else None
        return [_unwrapped(item, tables=tables) for item in records or data]
    if not isinstance(data, dict):
        return data
    if tables and (keys := structure.table_keys(data)):
        data = {key: structure.records(data) if key == keys[1] else data[key] for key in data if key != keys[0]}
    return {key: _unwrapped(value, tables=tables) for key, value in data.items()}


def _relied_on(contract: Contract) -> Iterator[str]:
    """The fields that declarations point to, which need none of their own."""
    yield from contract.exclude_when
    for field in contract.fields.values():
        yield from filter(None, (*field.parts, field.as_of, field.numerator, field.denominator))
