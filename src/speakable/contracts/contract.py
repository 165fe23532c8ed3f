"""A contract: which fields the data has, and which of its records count."""

from collections.abc import Mapping
from datetime import datetime
from typing import TYPE_CHECKING, Any, Literal, Self, overload

import msgspec

from speakable.contracts.field import Field
from speakable.contracts.names import Names
from speakable.contracts.scope import ABSENT, reach
from speakable.contracts.spec import advice, validated
from speakable.errors import ContractError
from speakable.files import Source, load_settings, name_of, plain_data
from speakable.stored.spellings import spelling, spellings

if TYPE_CHECKING:
    from zoneinfo import ZoneInfo

View = Literal["full", "display"]

_MOST_WARNINGS = 1000  # data can have endless keys, and a contract lives as long as its process
_HINTS = {
    "basis": "`basis: null` says there is none",
    "caveat": "`caveat: null` says there is none",
    "numerator": "a rate that is no quotient has null for both operands",
    "scale": "`scale: 1` says the stored number is in the unit itself",
}


class Contract:
    """What each field of some data is, and how it may be said. It may be partial; only `apply` needs it whole."""

    def __init__(self, /, **settings: Any) -> None:
        """Takes the keys of a contract file: `Contract(locale="en-US", fields={"price": {...}})`."""
        self._spec = spec = validated(plain_data(settings))
        self.locale: str | None = spec.locale
        self.timezone = spec.timezone
        self.zone = _zone(spec.timezone) if spec.timezone is not None else None
        self.subject = [spec.subject] if isinstance(spec.subject, str) else spec.subject
        self.fields = {name: Field(name, entry) for name, entry in spec.fields.items()}
        self.exclude_when = spec.exclude_when
        self._excluded = {name: spellings(values) for name, values in spec.exclude_when.items()}
        self.hides = any(not field.speakable for field in self.fields.values())
        self.names = Names(self.fields)
        self._told: set[tuple[object, str]] = set()
        self.computed_fields: list[Field] = []
        if self.hides:
            self._hide_dates_with_their_parts()
        if any(field.expression for field in self.fields.values()):
            from speakable.contracts.computed import in_order

            self.computed_fields = in_order(self)
        if self.hides:
            self.names = Names(self.fields)  # with what a hidden field has hidden in turn

    @classmethod
    def load(cls, path: Source) -> Self:
        """The contract in a YAML or JSON file."""
        settings = load_settings(path)
        try:
            return cls.from_dict(settings)
        except ContractError as error:
            raise ContractError(f"{name_of(path)}: {error}") from None

    @classmethod
    def from_dict(cls, settings: Mapping[str, Any]) -> Self:
        if not isinstance(settings, Mapping):
            raise ContractError("a contract is a mapping; write it like {locale: en-US, fields: {...}}")
        return cls(**{str(key): value for key, value in settings.items()})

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

    def field_at(self, keys: tuple[str, ...]) -> Field | None:
        """The field at these keys from the root, list indexes left out. The longest dotted name wins, then a pattern.

        All that lies inside a hidden field is hidden too.
        """
        field = self.names.find(keys)
        if self.hides and (field is None or field.speakable):
            for end in range(1, len(keys)):
                outer = self.names.find(keys[:end])
                if outer is not None and not outer.speakable:
                    return field.changed(speakable=False) if field else outer
        return field

    def field_for(self, keys: tuple[str, ...], *records: Mapping[str, Any]) -> Field | None:
        """`field_at`, in the currency that the first of these records to name one gives it."""
        field = self.field_at(keys)
        if field is None or field.unit_from is None:
            return field
        codes = (reach(record, field.unit_from) for record in records)
        return field.in_currency(next((code for code in codes if code is not ABSENT), None)) or field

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

    def excludes(self, record: Mapping[str, Any]) -> bool:
        """Whether any condition of `exclude_when` holds for the record."""
        for name, excluded in self._excluded.items():
            value = reach(record, name)
            if value is not ABSENT and not isinstance(value, dict | list) and spelling(value) in excluded:
                return True
        return False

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

    def _hide_dates_with_their_parts(self) -> None:
        """A date gives its parts away, and the parts the date."""
        for name, field in list(self.fields.items()):
            prefix = name.rpartition(".")[0].split(".") if "." in name else []
            parts = {".".join([*prefix, part]): self.names.find((*prefix, part)) for part in field.parts}
            if not field.speakable:
                hidden = msgspec.structs.replace(field.spec, kind="number", parts=[])
                self.fields |= {path: Field(path, hidden) for path, part in parts.items() if part is None}
            elif any(part and not part.speakable for part in parts.values()):
                self.fields[name] = field.changed(speakable=False)


def _refuse(keys: tuple[str, ...], cause: str) -> None:
    raise ContractError(_complaint(keys, cause)) from None


def _complaint(keys: tuple[str, ...], cause: str) -> str:
    return f"{'.'.join(keys)!r} {cause}" if keys else f"a value {cause}"


def _zone(name: str) -> "ZoneInfo":
    from zoneinfo import ZoneInfo, available_timezones

    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        fix = advice(name, sorted(available_timezones()), "use an IANA name such as Asia/Seoul")
        raise ContractError(f"timezone: unknown zone {name!r}; {fix}") from None
