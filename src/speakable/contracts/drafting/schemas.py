"""The fields that a JSON Schema describes, and the schemas of an OpenAPI document or an MCP server's tools."""

import re
from collections import deque
from collections.abc import Iterator
from typing import Any, NamedTuple
from urllib.parse import unquote

from speakable.contracts.drafting import entries
from speakable.contracts.drafting.entries import Entry
from speakable.contracts.names import words_of
from speakable.contracts.scope import Keys
from speakable.errors import ContractError

Schema = dict[str, Any]

DECLARED = "x-speakable"  # a property's entry, as a contract file would have it
_METHODS = ("get", "post", "put", "patch", "delete")
_DATES = {"date": "date", "date-time": "datetime", "unix-time": "datetime", "unix-timestamp": "datetime"}
_NUMBERS_AS_TEXT = ("decimal", "number", "double", "float", "int32", "int64", "money")


class Leaf(NamedTuple):
    path: Keys  # * stands for any key of a map
    drafted: Entry | None  # None for text and records
    declared: Entry | None
    words: str


def is_schema(document: Any) -> bool:
    """Whether a document describes data, and is not a sample of it."""
    if type(document) is not dict:
        return False
    if type(document.get("properties")) is dict and document.get("type", "object") == "object":
        return all(type(each) in (dict, bool) for each in document["properties"].values())
    if document.get("type") == "array" and type(document.get("items")) is dict:
        return True
    shapes = ("$ref", "$defs", "definitions", "allOf", "anyOf", "oneOf", "additionalProperties")
    return any(key in document for key in shapes) or "json-schema.org" in str(document.get("$schema"))


def operations(document: Any) -> dict[str, Any] | None:
    """The schema of each tool's result, where the document is OpenAPI or an MCP server's list of tools."""
    if type(document) is dict and ("openapi" in document or "swagger" in document) and "info" in document:
        found = dict(_responses(document))
        if not found:
            raise ContractError("the OpenAPI document has no operations under paths; give the whole document")
        return found
    for key in ("result", "tools"):
        document = document.get(key, document) if type(document) is dict else document
    tools = document if type(document) is list else [document]
    if not tools or not all(type(tool) is dict and "name" in tool and _of(tool, "input") is not None for tool in tools):
        return None
    found = {str(tool["name"]): schema for tool in tools if (schema := _of(tool, "output"))}
    if not found:
        raise ContractError("none of these tools has an outputSchema; draft from a sample of a tool's result instead")
    return found


def _of(tool: Schema, side: str) -> Any:
    return tool.get(f"{side}Schema", tool.get(f"{side}_schema"))


def _responses(document: Schema) -> Iterator[tuple[str, Schema]]:
    definitions: Schema = {key: document[key] for key in ("components", "definitions", "paths") if key in document}
    for path, item in _mapping(document, "paths").items():
        for method, operation in _resolved(item, document).items():
            if method not in _METHODS or type(operation) is not dict:
                continue
            responses = _mapping(operation, "responses")
            good = [each for code, each in responses.items() if code.startswith("2")] or [responses.get("default")]
            answers = [_resolved(response, document) for response in good]
            bodies = [body for answer in answers for body in (answer, *_mapping(answer, "content").values())]
            schemas = [body["schema"] for body in bodies if type(body) is dict and "schema" in body]
            name = operation.get("operationId") or "_".join(re.findall(r"\w+", f"{method} {path}"))
            yield str(name), {"anyOf": schemas, **definitions}


def leaves(root: Schema) -> Iterator[Leaf]:
    """Each property. One that many paths lead to, or that holds itself, comes once for each key above it."""
    waiting: deque[tuple[Keys, list[Any], Keys]] = deque([((), [root], ())])
    seen: set[object] = set()
    while waiting:
        path, schemas, currencies = waiting.popleft()
        variants = _variants(schemas, root)
        if path or not any("properties" in each or "additionalProperties" in each for each in variants):
            yield from _leaf(path or ("value",), variants, currencies)
        records = [each for each in variants if (path[-2:], id(each), currencies) not in seen]
        seen.update((path[-2:], id(each), currencies) for each in records)
        properties = [pair for each in records for pair in _mapping(each, "properties").items()]
        own = tuple(name for name, each in properties if entries.names_a_currency(name) and _is_text(each, root))
        for name, each in properties:
            waiting.append(((*path, name), [each], own or currencies))
        for each in records:
            values = [each.get("additionalProperties"), *_mapping(each, "patternProperties").values()]
            if values := [value for value in values if type(value) is dict and value]:
                waiting.append(((*path, "*"), [{"anyOf": values, **_about([each])}], own or currencies))


def _variants(schemas: list[Any], root: Schema) -> list[Schema]:
    """The schemas, and all that they refer to, choose among or list. The nearest to the property comes first."""
    found: dict[int, Schema] = {}
    waiting = deque(schemas)
    while waiting:
        schema = waiting.popleft()
        if type(schema) is dict and id(schema) not in found:
            found[id(schema)] = schema
            waiting += [_target(schema["$ref"], root)] if type(schema.get("$ref")) is str else []
            for key in ("allOf", "anyOf", "oneOf", "prefixItems", "items", "then", "else"):
                waiting += schema[key] if type(schema.get(key)) is list else [schema.get(key)]
    return list(found.values())


def _leaf(path: Keys, variants: list[Schema], currencies: Keys) -> Iterator[Leaf]:
    key = next((key for key in reversed(path) if key != "*"), "value")
    about = _about(variants)
    description = " ".join(about.values())[:2000]
    declared: Entry | None = None
    for each in reversed(variants):
        if DECLARED in each:
            if type(each[DECLARED]) is not dict:
                raise ContractError(f"{'.'.join(path)}: {DECLARED} is no mapping; write it like {{kind: id}}")
            declared = (declared or {}) | each[DECLARED]
    drafted = _drafted(key, variants, description, entries.currency_key(key, currencies))
    title = about.get("title", "")
    if drafted and drafted["kind"] != "id" and 0 < len(title) <= 40 and words_of(title) != words_of(key):
        drafted["labels"] = [title]
    yield Leaf(path, drafted, declared, description)


def _drafted(key: str, variants: list[Schema], description: str, currency: str | None) -> Entry | None:
    types = _types(variants)
    formats = [each["format"] for each in variants if type(each.get("format")) is str]
    numeric = not types.isdisjoint(("integer", "number"))
    if not numeric and "string" not in types:
        return None
    if kind := next((_DATES[each] for each in formats if each in _DATES), None):
        return {"kind": kind}
    if numeric and (entries.says("UNIX_TIME", description) or words_of(key)[-1:] in (["at"], ["timestamp"])):
        return {"kind": "datetime"}
    if any("enum" in each or "const" in each for each in variants):
        return {"kind": "id"} if numeric else None
    last = entries.cue(key, last_word=True)
    if numeric or any(each in _NUMBERS_AS_TEXT for each in formats) or last == "money":
        return entries.quantity(key, description, currency)
    if last == "id":
        return {"kind": "id"}  # which may be all digits
    amount = entries.quantity(key, description, currency)
    return amount if amount["kind"] == "money" and (key == "value" or amount["scale"]) else None


def _about(variants: list[Schema]) -> dict[str, str]:
    """The nearest title, and every description: a property's own, and that of the type which it refers to."""
    titles = [each["title"] for each in variants[:1] if type(each.get("title")) is str]
    descriptions = [each["description"] for each in variants if type(each.get("description")) is str]
    return ({"title": titles[0]} if titles else {}) | {"description": ". ".join(descriptions) + "."}


def _types(variants: list[Schema]) -> set[str]:
    written = [each.get("type") for each in variants]
    return {str(name) for each in written for name in (each if type(each) is list else [each])}


def _is_text(schema: Any, root: Schema) -> bool:
    variants = _variants([schema], root)
    return "string" in _types(variants) or any("enum" in each for each in variants)


def _mapping(schema: Any, key: str) -> Schema:
    value = schema.get(key) if type(schema) is dict else None
    return value if type(value) is dict else {}


def _resolved(schema: Any, root: Schema) -> Schema:
    return {key: value for each in reversed(_variants([schema], root)) for key, value in each.items()}


def _target(reference: str, root: Schema) -> Any:
    if reference != "#" and not reference.startswith("#/"):
        raise ContractError(f"$ref {reference[:100]!r} is outside the document; bundle the files into one")
    target: Any = root
    for step in reference.split("/")[1:]:
        key = unquote(step).replace("~1", "/").replace("~0", "~")
        try:
            target = target[int(key) if type(target) is list else key]
        except (LookupError, TypeError, ValueError):
            raise ContractError(
                f"$ref {reference[:100]!r} leads nowhere; mend it, or give the whole document"
            ) from None
    return target
