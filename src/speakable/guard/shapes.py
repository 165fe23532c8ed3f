"""A repaired answer in the shape that it came in, as far as its type allows."""

import copy
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, NoReturn, Union, get_args, get_origin, get_type_hints

import msgspec

from speakable.checking.structured import Node, Path, json_span, members, text_of
from speakable.errors import SpeakableError

_SCHEMA_TYPES = {NoneType: ("null",), str: ("string",), int: ("integer", "number"), Decimal: ("number",)}
_PYTHON_TYPES = {NoneType: (NoneType,), str: (str,), int: (int, float, Decimal), Decimal: (float, Decimal)}
_FIXED = ("enum", "const", "pattern", "format")  # a string under one of these can't be reworded
_MOST_REFERENCES = 100


class Rule(NamedTuple):
    """A type or a JSON Schema, and how deep in the answer the value that it describes stands. None allows anything."""

    schema: Any
    depth: int

    def takes(self, leaf: Node, new: object) -> bool:
        path = leaf.path[self.depth :]
        if isinstance(self.schema, Mapping):
            return _schema_takes(self.schema, self.schema, path, type(new), _MOST_REFERENCES)
        return self.schema is None or _type_takes(self.schema, path, type(new))


def shaped_like(first: Any, second: Any) -> Any:
    """A second answer as the first one came. A model that is asked again may well reply in JSON text."""
    span = json_span(second) if isinstance(second, str) else None
    if isinstance(second, str) and span is None:
        return None
    if isinstance(first, str):
        return None if second is None else text_of(second)
    if span is None:
        return None if members(second) is None else second
    if hasattr(first, "model_validate_json"):
        return first.model_validate_json(second[slice(*span)])
    return msgspec.json.decode(second[slice(*span)], type=type(first))


def rules(value: Any, node: Node, rule: Rule) -> Iterator[tuple[Node, Rule]]:
    """Each leaf of an object with the nearest model or dataclass around it, or else with `rule`."""
    held = members(value)
    if held is None:  # what has leaves of its own and no members, such as an array of numpy, can't be rebuilt
        yield from ((leaf, rule if leaf is node else Rule(NoReturn, 0)) for leaf in node.leaves())
        return
    if isinstance(held, dict) and not isinstance(value, Mapping):
        rule = Rule(type(value), len(node.path))
    for item, child in zip(held.values() if isinstance(held, dict) else held, node.children, strict=True):
        yield from rules(item, child, rule)


def rebuilt(value: Any, node: Node, edits: Mapping[Node, Any]) -> Any:
    """A copy of the value with its edited leaves changed. What is unchanged is shared, and no validator runs again."""
    if node in edits:
        new = edits[node]
        if not isinstance(new, int | Decimal):
            return new
        return Decimal(new) if isinstance(value, Decimal) else new if type(value) is type(new) else float(new)
    held = members(value)
    if held is None:
        return value
    items = list(held.items() if isinstance(held, dict) else enumerate(held))
    fresh = [(key, rebuilt(item, child, edits)) for (key, item), child in zip(items, node.children, strict=True)]
    changed: dict[Any, Any] = {key: new for (key, new), (_, old) in zip(fresh, items, strict=True) if new is not old}
    if not changed:
        return value
    if isinstance(held, list):
        return type(value)(item for _, item in fresh)
    if isinstance(value, Mapping):
        return dict(fresh)
    if hasattr(value, "model_copy"):
        return value.model_copy(update=changed)
    if hasattr(value, "_replace"):
        return value._replace(**changed)
    if hasattr(value, "__struct_fields__"):
        return msgspec.structs.replace(value, **changed)
    twin = copy.copy(value)
    for name, item in changed.items():
        object.__setattr__(twin, name, item)  # a dataclass may be frozen
    return twin


def _type_takes(hint: Any, path: Path, kind: type) -> bool:
    origin, arguments = get_origin(hint), get_args(hint)
    if hint in (Any, object) or (hint in (dict, list, tuple) and path):
        return True
    if hasattr(hint, "__value__"):  # a `type` alias
        return _type_takes(hint.__value__, path, kind)
    if origin is Annotated:
        return _type_takes(arguments[0], path, kind)
    if origin in (Union, UnionType):
        return any(_type_takes(each, path, kind) for each in arguments)
    if not path:
        return hint in _PYTHON_TYPES[kind]
    step, rest = path[0], path[1:]
    if origin is tuple and arguments[-1:] != (...,):
        return isinstance(step, int) and step < len(arguments) and _type_takes(arguments[step], rest, kind)
    if isinstance(origin, type) and origin.__module__ in ("builtins", "collections", "collections.abc") and arguments:
        return _type_takes(arguments[-1 if issubclass(origin, Mapping) else 0], rest, kind)
    hints = _fields_of(origin or hint)
    return step in hints and _type_takes(hints[step], rest, kind)


def _fields_of(model: Any) -> dict[Any, Any]:
    if declared := getattr(model, "model_fields", None):
        return {key: field.annotation for name, field in declared.items() for key in (name, field.alias)}
    try:
        return get_type_hints(model)
    except (NameError, TypeError):  # what can't be resolved allows nothing
        return {}


def _schema_takes(schema: Any, root: Any, path: Path, kind: type, references: int) -> bool:
    if not isinstance(schema, Mapping):
        return schema is True
    if "$ref" in schema:
        return references > 0 and _schema_takes(_referred(schema["$ref"], root), root, path, kind, references - 1)
    if not path and kind is NoneType and schema.get("nullable"):
        return True
    for key, settle in (("anyOf", any), ("oneOf", any), ("allOf", all)):
        if key in schema:
            return settle(_schema_takes(each, root, path, kind, references - 1) for each in schema[key])
    declared = schema.get("type", ())
    types = {declared} if isinstance(declared, str) else set(declared)
    if not path:
        fixed = any(key in schema for key in (_FIXED if kind is str else _FIXED[:2]))
        return not fixed and (not types or not types.isdisjoint(_SCHEMA_TYPES[kind]))
    step = path[0]
    if types and ("array" if isinstance(step, int) else "object") not in types:
        return False
    if isinstance(step, int):
        first: Sequence[Any] = schema.get("prefixItems", ())
        inner = first[step] if step < len(first) else schema.get("items", True)
    else:
        declared = schema.get("properties", {})
        inner = declared.get(step, schema.get("additionalProperties", not declared))
    return _schema_takes(inner, root, path[1:], kind, references)


def _referred(reference: str, root: Any) -> Any:
    try:
        for key in reference.split("/")[1:]:
            root = root[key.replace("~1", "/").replace("~0", "~")]
    except (KeyError, TypeError):
        raise SpeakableError(f"schema: {reference!r} is not in it; pass the schema with its $defs") from None
    return root
