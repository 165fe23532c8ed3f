"""A contract's settings, validated, and the field that each place in the data has."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self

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


class Declarations:
    """What a contract says. Annotations and drafts are validated with this, as `Contract` is built from them."""

    def __init__(self, /, **settings: Any) -> None:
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

    def excludes(self, record: Mapping[str, Any]) -> bool:
        """Whether any condition of `exclude_when` holds for the record."""
        for name, excluded in self._excluded.items():
            value = reach(record, name)
            if value is not ABSENT and not isinstance(value, dict | list) and spelling(value) in excluded:
                return True
        return False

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


def _zone(name: str) -> "ZoneInfo":
    from zoneinfo import ZoneInfo, available_timezones

    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        fix = advice(name, sorted(available_timezones()), "use an IANA name such as Asia/Seoul")
        raise ContractError(f"timezone: unknown zone {name!r}; {fix}") from None
