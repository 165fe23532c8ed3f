"""A tool's output schema, rewritten to describe its results after the gate. Clients validate against it."""

from typing import Any

from speakable.adapters.content import is_wrapper
from speakable.contracts import Contract
from speakable.contracts.markers import EXCLUDED, HIDDEN, INVALID
from speakable.contracts.scope import Keys

Schema = dict[str, Any]

_MOST_NODES = 10_000  # references can make a small schema vast; past this, the rest is left open


def gated_schema(schema: Schema, contract: Contract | None) -> Schema:
    """Only structure and descriptions are kept. A bound, an enum or `required` may no longer hold, and a default or
    an example could be a hidden value."""
    rewriter = _Rewriter(schema, contract or Contract())
    kept = {key: value for key, value in schema.items() if key.startswith("x-")}
    if is_wrapper(schema.get("properties"), contract):
        inner = rewriter.node(schema["properties"]["result"], (), ())
        if contract and len(contract.fields) == 1:  # a bare number becomes that field
            inner = {"anyOf": [inner, {"type": "object", "properties": rewriter.field((*contract.fields,), {})}]}
        return {**kept, "type": "object", "properties": {"result": inner}, "required": ["result"]}
    return {**kept, **rewriter.node(schema, (), ()), "type": "object"}


class _Rewriter:
    def __init__(self, root: Schema, contract: Contract) -> None:
        self._root, self._contract, self._left = root, contract, _MOST_NODES

    def node(self, schema: Any, keys: Keys, followed: tuple[str, ...]) -> Schema:
        self._left -= 1
        if not isinstance(schema, dict) or self._left < 0:
            return {}
        if isinstance(reference := schema.get("$ref"), str):
            return {} if reference in followed else self.node(self._at(reference), keys, (*followed, reference))
        node = {key: schema[key] for key in ("title", "description") if key in schema}
        if options := schema.get("anyOf") or schema.get("oneOf"):
            return {**node, "anyOf": [self.node(option, keys, followed) for option in options]}
        if "type" in schema:
            # Any value can become a marker: a number, a hidden one that the data flags, an excluded record.
            types = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
            node["type"] = list(dict.fromkeys([*types, "string", *(["null"] if "number" in types else [])]))
        if "items" in schema and "prefixItems" not in schema:
            node["items"] = self.node(schema["items"], keys, followed)
        for key, value in schema.get("properties", {}).items():
            node.setdefault("properties", {}).update(self.field((*keys, key), self.node(value, (*keys, key), followed)))
        return node

    def field(self, keys: Keys, stored: Schema) -> dict[str, Schema]:
        """The properties that stand for one stored property."""
        field, key = self._contract.field_at(keys), keys[-1].rpartition(".")[2]
        if field is None or field.kind == "id":
            return {keys[-1]: stored}
        if not field.speakable:
            return {key: {"const": HIDDEN}}
        about: Schema = {name: stored[name] for name in ("title", "description") if name in stored}
        return {
            key: {"description": f"Only where the value is a record, or withheld: {INVALID}, {EXCLUDED}"},
            f"{key}_raw": {"description": "For calculating, never for saying"},
            f"{key}_display": {
                "description": "The value as it is to be said",
                **about,
                "type": ["string", "array", "null"],
            },
        }

    def _at(self, reference: str) -> Any:
        target: Any = self._root if reference.startswith("#") else None
        for key in reference.split("/")[1:]:
            target = target.get(key) if isinstance(target, dict) else None
        return target
