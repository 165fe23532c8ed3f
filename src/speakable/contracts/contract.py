"""A contract: which fields the data has, and which of its records count."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, Literal, Self, overload

import msgspec

from speakable.contracts.declarations import Declarations
from speakable.errors import ContractError
from speakable.files import Source

View = Literal["full", "display"]

_MOST_WARNINGS = 1000  # data can have endless keys, and a contract lives as long as its process
_HINTS = {
    "basis": "`basis: null` says there is none",
    "caveat": "`caveat: null` says there is none",
    "numerator": "a rate that is no quotient has null for both operands",
    "scale": "`scale: 1` says the stored number is in the unit itself",
}


class Contract(Declarations):
    """What each field of some data is, and how it may be said. It may be partial; only `apply` needs it whole."""

    def __init__(self, /, **settings: Any) -> None:
        """Takes the keys of a contract file: `Contract(locale="en-US", fields={"price": {...}})`."""
        super().__init__(**settings)
        self._told: set[tuple[object, str]] = set()

    @overload
    @classmethod
    def from_schema(cls, schema: type, common: Mapping[str, Any] | Source | None = None) -> Self: ...
    @overload
    @classmethod
    def from_schema(cls, schema: object, common: Mapping[str, Any] | Source | None = None) -> Any: ...
    @classmethod
    def from_schema(cls, schema: object, common: Mapping[str, Any] | Source | None = None) -> Any:
        """The contract for a JSON Schema or a Python type. What the schema doesn't state is left open.

        An OpenAPI document or a list of MCP tools gives a dict, with a contract under each tool's name. `common` has
        contract keys to lay over each, such as `defaults` and `timezone`. Either argument may be a file.
        """
        from speakable.contracts.drafting.sources import Tools, drafts

        drafted = drafts(schema, common)
        if isinstance(drafted, Tools):
            return {name: cls.from_dict(settings) for name, settings in drafted.items()}
        return cls.from_dict(drafted)

    @classmethod
    def on_type(cls, source: object) -> Self | None:
        """The contract that a type, or a function's return type, declares in annotations. None where it has none."""
        from speakable.contracts.drafting.python_types import TypeReader
        from speakable.contracts.drafting.sources import of_type

        reader = TypeReader(source)
        return cls.from_dict(of_type(reader)) if reader.declares else None

    def to_dict(self) -> dict[str, Any]:
        """JSON-ready settings from which `from_dict` builds the same contract."""
        return dict(msgspec.to_builtins(self._spec))

    def __repr__(self) -> str:
        return f"Contract.from_dict({self.to_dict()!r})"

    def computed(self, data: Any) -> Any:
        """Plain data with the computed fields added. A record that has such a key already keeps its own value."""
        if not self.computed_fields:
            return data
        from speakable.contracts.computed import Computer

        return Computer(self, self.computed_fields).filled(data)

    def mask(self, data: object) -> Any:
        """`data` as it is, but for a marker in place of each hidden value, in text too. Takes a partial contract."""
        from speakable.contracts.masking import mask

        return mask(data, [self])

    def apply(self, data: object, now: datetime | None = None, *, view: View = "full", strict: bool = False) -> Any:
        """What a model may see of `data`, as JSON-ready values. `data` is not changed.

        A hidden value, an undeclared number and a value that breaks the contract each become a marker. The last two
        are logged, once for each field, or raise `ContractError` if `strict`. The "display" view has no raw values.
        """
        from speakable.contracts.gate import Gate

        self.require_complete()
        return Gate(self, now, view, _refuse if strict else self._warn).run(data)

    def require_complete(self) -> None:
        """Raise `ContractError`, naming every gap, unless the contract has all that `apply` needs."""
        lacks = {name: keys for name, field in self.fields.items() if (keys := field.lacks())}
        gaps = [f"{name} needs {', '.join(keys)}" for name, keys in lacks.items()]
        dates = [name for name, field in self.fields.items() if field.speakable and field.dated]
        if dates and self.timezone is None:
            gaps.append(f"{', '.join(dates)}: a date needs the contract's timezone")
        for field in self.computed_fields:
            from speakable.contracts.computed import declarations

            if undeclared := [name for name in field.operands if not declarations(self, field, name)]:
                gaps.append(f"{field.name} is computed from {', '.join(undeclared)}, which no field declares")
        if gaps:
            hints = [hint for key, hint in _HINTS.items() if any(key in keys for keys in lacks.values())]
            fix = f"Fill them in ({'; '.join(hints)})" if hints else "Fill them in"
            raise ContractError(f"the contract is not complete enough to apply: {'; '.join(gaps)}. {fix}")

    def _warn(self, keys: tuple[str, ...], cause: str) -> None:
        import logging

        topic = keys[-1:], cause
        if topic not in self._told and len(self._told) < _MOST_WARNINGS:
            self._told.add(topic)
            logging.getLogger("speakable").warning("withheld: %s", _complaint(keys, cause))


def _refuse(keys: tuple[str, ...], cause: str) -> None:
    raise ContractError(_complaint(keys, cause)) from None


def _complaint(keys: tuple[str, ...], cause: str) -> str:
    return f"{'.'.join(keys)!r} {cause}" if keys else f"a value {cause}"
