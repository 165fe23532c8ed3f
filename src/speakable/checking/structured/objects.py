"""An answer that is a Python object, as JSON text."""

import json
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from decimal import Decimal
from enum import Enum
from typing import Any

from speakable import limits
from speakable.errors import SpeakableError
from speakable.files.objects import plain_data, too_deep


def members(value: Any) -> dict[Any, Any] | list[Any] | None:
    """What a container holds, as it holds it: no serializer or computed field of a model has a say."""
    kind = type(value)
    if isinstance(value, Mapping) or hasattr(kind, "model_copy"):
        return dict(value)
    if is_dataclass(kind):
        return {each.name: getattr(value, each.name) for each in fields(value)}
    if names := getattr(kind, "_fields", None) or getattr(kind, "__struct_fields__", None):
        return {name: getattr(value, name) for name in names}
    return list(value) if isinstance(value, list | tuple | set | frozenset) else None


def text_of(answer: object) -> str:
    """An answer as text: itself, or its JSON."""
    if isinstance(answer, str):
        return answer
    if members(answer) is None:
        raise SpeakableError(
            f"an answer of type {type(answer).__name__} can't be checked; pass its text, or a dict, list or model"
        )
    return _dumped(answer, 0)


def enumerated(answer: object) -> set[str]:
    """The keys that hold a number of an enumeration, which is a choice and no figure."""
    held = None if isinstance(answer, str) else members(answer)
    keys = set()
    for key, item in held.items() if isinstance(held, dict) else enumerate(held or ()):
        if isinstance(item, Enum) and isinstance(key, str) and isinstance(item.value, int):
            keys.add(key)
        elif not isinstance(item, str | int | float):
            keys |= enumerated(item)
    return keys


def _dumped(value: Any, depth: int) -> str:
    """Not left to `json`, which would write a Decimal as text, and 816 in a float field with one digit more."""
    if depth > limits.NESTING:
        raise too_deep()
    held = members(value)
    if isinstance(held, list):
        return f"[{', '.join([_dumped(item, depth + 1) for item in held])}]"
    if held is not None:
        pairs = [f"{_quoted(plain_data(key))}: {_dumped(item, depth + 1)}" for key, item in held.items()]
        return f"{{{', '.join(pairs)}}}"
    plain = plain_data(value)
    if isinstance(plain, dict | list):
        return _dumped(plain, depth + 1)
    if isinstance(plain, float | Decimal):
        return str(plain).removesuffix(".0") if Decimal(plain).is_finite() else "null"
    return json.dumps(plain) if plain is None or isinstance(plain, int) else _quoted(plain)


def _quoted(value: object) -> str:
    return json.dumps(str(value), ensure_ascii=False)
