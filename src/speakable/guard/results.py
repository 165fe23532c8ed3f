"""A tool's result, split into what the model sees and what is remembered as evidence."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import timedelta
from functools import cache
from typing import Any

from speakable.context import disarm
from speakable.contracts import Contract
from speakable.contracts.markers import HIDDEN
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


def names_a_hidden_field(text: str, contract: Contract) -> bool:
    """Whether text that can't be taken apart, such as a `repr` or cut-off JSON, may hold a hidden value."""
    return any(not field.speakable and name.rpartition(".")[2] in text for name, field in contract.fields.items())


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


def json_text(result: object, contract: Contract | None) -> str:
    """Any result as JSON text, for a framework that would otherwise turn it into a `repr`."""
    return as_text(evidence_of(plain_data(result), contract, gated=False))


def disarmed(data: Any) -> Any:
    """JSON-ready values in which no text can pass for a volatile block."""
    text = as_text(data)
    safe = disarm(text)
    return data if safe == text else safe if isinstance(data, str) else json.loads(safe)


def evidence_of(data: Any, contract: Contract | None, *, gated: bool) -> Any:
    """A JSON-ready copy of the data. If `gated`, it lacks the numbers withheld as undeclared.

    Their unit is unknown and nobody chose to show them, so repair must never put one into an answer.
    """
    contract = contract or Contract()
    field_at = cache(contract.field_at)
    named = {name.rpartition(".")[2] for name in _relied_on(contract)}

    def copy(value: Any, keys: Keys, kept: bool) -> Any:
        if isinstance(value, str) and value.lstrip()[:1] in ("{", "["):
            value = json_in(value)
        if isinstance(value, dict):
            flags = [key for key in value if key.endswith("speakable")]
            return {
                key: copy(item, (*keys, key), kept or key in flags or bool(flags and flagged(value, key)))
                for key, item in value.items()
            }
        if isinstance(value, list):
            return [copy(item, keys, kept) for item in value]
        if not is_number(value):
            return json_ready(value)
        field = field_at(keys)
        if field is None and keys and keys[-1].endswith("_raw"):  # a stored history has what the gate wrote
            kept = kept or field_at((*keys[:-1], stem(keys[-1]))) is not None
        if field is None and not kept and not (keys and keys[-1] in named):
            return None
        if isinstance(value, timedelta):
            number = field.value(value) if field else None
            return json_number(number / field.scale) if field and number is not None else f"{value.total_seconds()} s"
        return json_ready(value)

    return copy(data, (), not gated)


def without_hidden(data: Any, contract: Contract, keys: Keys = ()) -> Any:
    """The data as it came, but for the fields that the contract hides."""
    field = contract.field_at(keys) if keys else None
    if field is not None and not field.speakable:
        return HIDDEN
    if isinstance(data, dict):
        return {key: without_hidden(value, contract, (*keys, key)) for key, value in data.items()}
    return [without_hidden(item, contract, keys) for item in data] if isinstance(data, list) else data


def _relied_on(contract: Contract) -> Iterator[str]:
    """The fields that declarations point to, which need none of their own."""
    yield from contract.exclude_when
    for field in contract.fields.values():
        yield from filter(None, (*field.parts, field.as_of, field.numerator, field.denominator))
