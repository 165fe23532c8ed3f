"""Python objects as plain data, within the size and nesting limits."""

from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from enum import Enum
from itertools import chain
from typing import Any

from speakable import limits
from speakable.errors import LimitError, SpeakableError

_SCALARS = frozenset({str, int, float, bool, type(None), Decimal, date, datetime, timedelta})
_PLAIN = _SCALARS | {dict, list}
_TEXT_LIKE = ("uuid", "pathlib", "ipaddress", "pydantic", "pydantic_core")  # modules whose values print as themselves


def plain_data(data: object) -> Any:
    """`data` as dicts with text keys, lists and scalars (Decimal, date, datetime and timedelta among them).

    Data that is plain already is returned itself, not copied.
    """
    return data if _is_plain(data) else _converted(data, 0, [limits.DATA_VALUES])


def _is_plain(data: object) -> bool:
    """Looks at one level of nesting at a time, which keeps the loops in C."""
    level: list[Any] = [data]
    count = 0
    for _ in range(limits.NESTING + 1):
        types = set(map(type, level))
        if types <= _SCALARS:
            return True
        if not types <= _PLAIN:
            return False
        dicts = [value for value in level if type(value) is dict] if dict in types else []
        lists = [value for value in level if type(value) is list] if list in types else []
        count += sum(map(len, dicts)) + sum(map(len, lists))
        if count > limits.DATA_VALUES:
            raise too_many()
        if not set(map(type, set().union(*dicts))) <= {str}:
            return False
        level = [*chain.from_iterable(map(dict.values, dicts)), *chain.from_iterable(lists)]
    raise too_deep()


def _converted(value: Any, depth: int, allowance: list[int]) -> Any:
    if type(value) not in _PLAIN:
        value = _opened(value)
    if type(value) in _SCALARS:
        return value
    if depth >= limits.NESTING:
        raise too_deep()
    allowance[0] -= len(value)
    if allowance[0] < 0:
        raise too_many()
    depth += 1
    if type(value) is list:
        return [item if type(item) in _SCALARS else _converted(item, depth, allowance) for item in value]
    return {
        key if type(key) is str else str(key.value if isinstance(key, Enum) else key): (
            item if type(item) in _SCALARS else _converted(item, depth, allowance)
        )
        for key, item in value.items()
    }


def _opened(value: Any) -> Any:
    """One layer of an object, as a dict, list or scalar."""
    kind = type(value)
    opened: Any
    if isinstance(value, Enum):
        opened = value.value
    elif isinstance(value, Mapping):
        opened = dict(value)
    elif hasattr(kind, "model_dump"):
        opened = value.model_dump()
    elif hasattr(kind, "__dataclass_fields__"):
        from dataclasses import fields

        opened = {field.name: getattr(value, field.name) for field in fields(value)}
    elif names := getattr(kind, "_fields", None) or getattr(kind, "__struct_fields__", None):
        opened = {name: getattr(value, name) for name in names}
    elif isinstance(value, list | tuple | set | frozenset):
        opened = list(value)
    elif kind.__name__ in ("NAType", "NaTType"):
        opened = None
    elif isinstance(value, datetime):
        opened = datetime.combine(value.date(), value.timetz())
    elif kind.__name__ == "DataFrame" and hasattr(kind, "to_dict"):
        opened = value.to_dicts() if hasattr(kind, "to_dicts") else value.to_dict("records")
    elif hasattr(kind, "dtype") and str(value.dtype) in ("float16", "float32"):  # `tolist` would add binary noise
        opened = list(value.__array__()) if value.ndim else float(str(value))
    elif hasattr(kind, "tolist"):
        opened = value.tolist()
    elif isinstance(value, str | int | float):
        opened = "".join(value) if isinstance(value, str) else value + 0
    elif isinstance(value, time) or kind.__module__.partition(".")[0] in _TEXT_LIKE:
        opened = str(value)
    else:
        opened = value
    if type(opened) is kind:
        raise SpeakableError(f"data of type {kind.__name__} can't be read; give dicts, lists, dataclasses or models")
    return opened if type(opened) in _PLAIN else _opened(opened)


def too_deep() -> LimitError:
    return LimitError(f"data nested deeper than {limits.NESTING} levels, or holding itself; flatten it")


def too_many() -> LimitError:
    return LimitError(f"data with more than {limits.DATA_VALUES:,} values; split it, or give it as a table")
