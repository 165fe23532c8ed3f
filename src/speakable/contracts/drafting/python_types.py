"""A Python type as a JSON Schema, with the declarations that its annotations carry."""

import inspect
import sys
from collections.abc import Iterator, Mapping
from datetime import date, datetime, timedelta
from decimal import Decimal
from enum import Enum
from types import SimpleNamespace
from typing import Annotated, Any, ClassVar, Literal, TypeVar, get_args, get_origin, get_type_hints

from speakable.contracts.annotations import Declared
from speakable.contracts.drafting.schemas import DECLARED, Schema
from speakable.errors import ContractError

_SCALARS: dict[type, Schema] = {
    bool: {"type": "boolean"},
    Enum: {"enum": []},
    str: {"type": "string"},
    datetime: {"type": "string", "format": "date-time"},
    date: {"type": "string", "format": "date"},
    **dict.fromkeys((int, float, Decimal, timedelta), {"type": "number"}),  # noqa: RUF024
}


class TypeReader:
    """Reads one type, or a function's return type. Pydantic, msgspec and attrs are known by their attributes."""

    def __init__(self, source: Any) -> None:
        self.declares = False
        self.timezones: set[str] = set()
        self._classes: dict[Any, Schema] = {}
        source = getattr(source, "func", source)  # functools.partial
        self.schema = self._read(_returned(source) if inspect.isroutine(source) else source)

    def _read(self, hint: Any) -> Schema:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self._annotated(arguments[0], arguments[1:])
        if origin is Literal:
            return {"enum": list(arguments), "type": "number" if type(arguments[0]) is int else "string"}
        if alias := getattr(origin or hint, "__value__", None) or getattr(hint, "__supertype__", None):
            return self._once(hint, lambda: {"anyOf": [self._read(each) for each in (alias, *arguments)]})
        kind = origin or hint
        if not isinstance(kind, type) or (arguments and kind.__module__ in ("builtins", "types", "collections.abc")):
            inner = [self._read(each) for each in arguments]  # a union, a list, Awaitable, NotRequired
            mapping = isinstance(kind, type) and issubclass(kind, Mapping)
            return {"additionalProperties": inner[-1]} if mapping else {"anyOf": inner}
        if scalar := next((schema for base, schema in _SCALARS.items() if issubclass(kind, base)), None):
            return scalar | ({"type": "number"} if issubclass(kind, int) and issubclass(kind, Enum) else {})
        given = dict(zip(getattr(kind, "__parameters__", ()), arguments, strict=False))
        return self._once(hint, lambda: self._record(kind, given))

    def _once(self, hint: Any, read: Any) -> Schema:
        """A type may hold itself."""
        key = id(hint) if get_origin(hint) is None else repr(hint)
        if key not in self._classes:
            self._classes[key] = schema = {}
            schema.update(read())
        return self._classes[key]

    def _record(self, kind: type, given: dict[TypeVar, Any]) -> Schema:
        properties = {}
        for name, hint, notes in _fields(kind):
            if given and (open_ := getattr(hint, "__parameters__", ())) and get_origin(hint):
                hint = hint[tuple(given.get(each, each) for each in open_)]
            properties[name] = self._annotated(given.get(hint, hint) if isinstance(hint, TypeVar) else hint, notes)
        return properties["root"] if getattr(kind, "__pydantic_root_model__", False) else {"properties": properties}

    def _annotated(self, hint: Any, notes: tuple[Any, ...]) -> Schema:
        schema: Schema = {"anyOf": [self._read(hint)]}
        for note in notes:
            note = note() if isinstance(note, type) and issubclass(note, Declared) else note
            if isinstance(note, Declared):
                self.declares = True
                self.timezones.update(filter(None, [note.timezone]))
                schema[DECLARED] = schema.get(DECLARED, {}) | note.entry
            elif isinstance(note, str):
                schema["description"] = note
            else:
                schema |= {key: text for key in ("title", "description") if (text := getattr(note, key, None))}
        return schema


def _fields(kind: type) -> Iterator[tuple[str, Any, tuple[Any, ...]]]:
    """Each key under which a class's value may be given, with its type and its notes."""
    if hasattr(kind, "model_fields"):
        model: Any = kind
        if not model.__pydantic_complete__:
            model.model_rebuild(raise_errors=False)
        for name, info in (model.model_fields | model.model_computed_fields).items():
            hint = getattr(info, "annotation", None) or getattr(info, "return_type", None)
            if hasattr(info, "wrapped_property"):
                hint = _returned(getattr(info.wrapped_property, "fget", None) or info.wrapped_property.func) or hint
            for key in dict.fromkeys(filter(None, (name, getattr(info, "serialization_alias", None) or info.alias))):
                yield key, hint, (info, *getattr(info, "metadata", ()))
        return
    renamed = dict(
        zip(getattr(kind, "__struct_fields__", ()), getattr(kind, "__struct_encode_fields__", ()), strict=True)
    )
    for base in reversed(kind.__mro__):
        for name, written in inspect.get_annotations(base).items():
            hint = _evaluated(written, vars(sys.modules.get(base.__module__, sys)), {base.__name__: base})
            if get_origin(hint) is not ClassVar:
                yield from ((key, hint, ()) for key in dict.fromkeys((name, renamed.get(name, name))))


def _returned(function: Any) -> Any:
    function = inspect.unwrap(function)
    return _evaluated(inspect.get_annotations(function).get("return"), getattr(function, "__globals__", {}), {})


def _evaluated(written: Any, module: dict[str, Any], local: dict[str, Any]) -> Any:
    """One annotation at a time, as another may name what is imported only for type checkers."""
    holder = SimpleNamespace(__annotations__={"hint": written})
    try:
        return get_type_hints(holder, module, local, include_extras=True)["hint"]
    except (NameError, TypeError, AttributeError, SyntaxError) as error:
        if "Annotated[" in str(written):  # it may hide a value
            raise ContractError(f"{written} can't be evaluated ({error}); define its names in its module") from None
        return None
