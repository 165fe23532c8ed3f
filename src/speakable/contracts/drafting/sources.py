"""Contract settings from any source, with what its user wrote by hand laid over them."""

import os
from collections.abc import Iterable, Mapping
from typing import Any

from speakable.contracts.declarations import Declarations
from speakable.contracts.drafting.entries import Entry
from speakable.contracts.drafting.python_types import TypeReader
from speakable.contracts.drafting.samples import sample_leaves, subject_of
from speakable.contracts.drafting.schemas import Leaf, is_schema, leaves, operations
from speakable.contracts.field import Field
from speakable.contracts.scope import Keys
from speakable.contracts.spec import validated
from speakable.errors import ContractError
from speakable.files import Source, load_data, load_settings, name_of, plain_data
from speakable.language import locale_of

Settings = dict[str, Any]
Common = Mapping[str, Any] | Source | None


def drafts(source: Any, common: Common = None, *, samples: bool = False) -> Settings | dict[str, Settings]:
    """The settings for a schema or a type; for OpenAPI or MCP tools, a `Tools` of them. `source` may be a file."""
    own = _Common(common)
    if isinstance(source, str | os.PathLike):
        is_yaml = name_of(source).lower().endswith((".yaml", ".yml"))
        source, samples = load_settings(source) if is_yaml else load_data(source), samples and not is_yaml
    elif isinstance(source, Mapping | list | tuple) or hasattr(type(source), "model_dump"):
        source = plain_data(source)
    else:
        return of_type(TypeReader(source), own)
    if (tools := operations(source)) is not None:
        return Tools({name: own.over(leaves(schema)) for name, schema in tools.items()})
    if is_schema(source):
        found = list(leaves(source))
        if not any(leaf.path != ("value",) or leaf.drafted for leaf in found):
            raise ContractError("the schema describes no properties; give the schema of a tool's result")
        return own.over(found)
    if not samples:
        raise ContractError(
            "this is no JSON Schema, OpenAPI document or list of MCP tools; give a sample as JSON, to `speakable init`"
        )
    found = sample_leaves(source)
    return own.over(found, subject_of(source, found))


class Tools(dict[str, Settings]):
    """Settings by the name of their tool."""


def of_type(reader: TypeReader, own: "_Common | None" = None) -> Settings:
    """A type that declares any field is meant to be used as it is, so its other fields are drafted only in full."""
    found = list(leaves(reader.schema))
    if not any(leaf.path != ("value",) or leaf.drafted or leaf.declared for leaf in found):
        raise ContractError(
            "the type has no fields; give a dataclass, a TypedDict, a model, or a function that returns one"
        )
    if len(reader.timezones) > 1:
        raise ContractError(f"the type's dates are said in {' and '.join(sorted(reader.timezones))}; give one zone")
    own = own or _Common(None)
    settings = own.over(found, {"timezone": min(reader.timezones)} if reader.timezones else None, ready=reader.declares)
    if reader.declares and "locale" not in own.settings:
        del settings["locale"]  # its notes and currency tell that better than its names do
    return settings


class _Common:
    """What a user wrote for all the tools: any keys of a contract."""

    def __init__(self, source: Common) -> None:
        self.settings: Settings
        if isinstance(source, str | os.PathLike):
            self._contract, self.settings = Declarations.load(source), load_settings(source)
        else:
            self._contract, self.settings = Declarations.from_dict(source or {}), plain_data(source or {})
        self._entries = self.settings.get("fields", {})

    def over(self, found: Iterable[Leaf], guessed: Settings | None = None, *, ready: bool = False) -> Settings:
        """With `ready`, a drafted field that would need filling in is left undeclared."""
        found = list(found)
        settings: Settings = {"locale": locale_of(" ".join(f"{leaf.path[-1]} {leaf.words}" for leaf in found))}
        settings |= (guessed or {}) | {key: value for key, value in self.settings.items() if key != "fields"}
        entries = []
        for leaf in found:
            stated = [entry for entry in (leaf.declared, self._entry_at(leaf.path)) if entry is not None]
            entry = None if ready and (leaf.declared or not _is_ready(leaf.drafted, settings)) else leaf.drafted
            for each in stated:
                entry = _laid_over(entry, each)
            entries.append((leaf, entry))
        fields = _named(entries)
        fields |= {name: entry for name, entry in self._unlisted(found).items() if name not in fields}
        if any(entry.get("kind") in ("date", "datetime") for entry in fields.values()):
            settings.setdefault("timezone", None)
        return settings | {"fields": fields}

    def _unlisted(self, found: list[Leaf]) -> dict[str, Entry]:
        """The entries that apply though the schema lacks them: hidden, patterns, and made of fields that it has."""
        present = {leaf.path[-1] for leaf in found}
        kept = {}
        for field in [*self._contract.fields.values(), *self._contract.computed_fields]:
            made = [operand.rpartition(".")[2] for operand in (*field.operands, *field.parts)]
            applies = present.issuperset(made) if made else "*" in field.name or not field.speakable
            if applies and field.name in self._entries:
                kept[field.name] = self._entries[field.name]
                present.add(field.name.rpartition(".")[2])
        return kept

    def _entry_at(self, path: Keys) -> Entry | None:
        field = self._contract.names.find(path)
        names = (name for name, each in self._contract.fields.items() if field and each.spec is field.spec)
        entry: Entry | None = self._entries.get(next(names, None))
        return entry


def _is_ready(entry: Entry | None, settings: Settings) -> bool:
    if entry is None:
        return False
    spec = validated({"defaults": settings.get("defaults", {}), "fields": {"field": entry}}).fields["field"]
    field = Field("field", spec)
    return not field.lacks() and not (field.dated and settings.get("timezone") is None)


def _laid_over(drafted: Entry | None, stated: Entry) -> Entry:
    if drafted is None:
        return stated
    if stated.get("kind", drafted.get("kind")) != drafted.get("kind") or stated.get("kind") == "number":
        return {key: drafted[key] for key in ("labels", "speakable") if key in drafted} | stated
    replaced = ("unit", "unit_from") if "unit" in stated or "unit_from" in stated else ()
    entry = {key: value for key, value in drafted.items() if key not in replaced} | stated
    return {key: value for key, value in entry.items() if not (key == "kind" and replaced and value == "number")}


def _named(entries: list[tuple[Leaf, Entry | None]]) -> dict[str, Entry]:
    """Each entry under the shortest end of its path that no different field shares."""
    by_end: dict[Keys, list[Entry | None]] = {}
    for leaf, entry in entries:
        for length in range(1, len(leaf.path) + 1):
            others = by_end.setdefault(leaf.path[-length:], [])
            others += [] if entry in others else [entry]
    fields: dict[str, Entry] = {}
    for leaf, entry in sorted(entries, key=lambda pair: pair[1] is None):
        ends = [leaf.path[-length:] for length in range(1, len(leaf.path) + 1)]
        name = ".".join(next((end for end in ends if len(by_end[end]) == 1 and end[0] != "*"), leaf.path))
        if entry is None:  # it needs an entry only to escape that of a shorter name
            shorter = next((fields[each] for end in reversed(ends) if (each := ".".join(end)) in fields), None)
            if shorter is None or name in fields or shorter.get("speakable") is False or shorter.get("kind") == "id":
                continue
            entry = leaf.drafted or {"kind": "id"}
        known = fields.setdefault(name, entry)
        if known != entry:  # two shapes of one reply disagree, so the unit is open
            hidden = False in (known.get("speakable"), entry.get("speakable"))
            agreed = {key: value for key, value in known.items() if entry.get(key) == value}
            same_unit = all(known.get(key) == entry.get(key) for key in ("kind", "unit", "unit_from", "scale"))
            fields[name] = agreed | ({"speakable": False} if hidden else {} if same_unit else {"scale": None})
    return fields
