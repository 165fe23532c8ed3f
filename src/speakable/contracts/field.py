"""One declared field: its unit, its notes, and how a stored value is read."""

from collections.abc import Mapping
from datetime import date, timedelta, tzinfo
from decimal import Decimal
from fractions import Fraction
from typing import Any

from msgspec import UNSET

from speakable.contracts.moments import joined_moment, stored_moment
from speakable.contracts.spec import FieldSpec, advice
from speakable.errors import ContractError
from speakable.values import units
from speakable.values.exact import exact
from speakable.values.lifetime import SPELLING, lifetime
from speakable.values.rounding import WIDE

# The kinds that need a unit, and the dimensions that it may have.
_DIMENSIONS = {
    "money": ("money",),
    "area": ("area",),
    "distance": ("distance",),
    "rate": ("rate", "rate gap"),
    "duration": ("duration", "months"),
}
_KINDS = {dimension: kind for kind, dimensions in _DIMENSIONS.items() for dimension in dimensions}
_UNITLESS = ("date", "datetime", "id")
_COMMON_CURRENCIES = ("KRW", "USD", "EUR", "JPY", "GBP", "CNY")  # suggested before the rest


class Field:
    """A field of a contract. Whatever the contract leaves out or open is None."""

    def __init__(self, name: str, spec: FieldSpec) -> None:
        self.name = name
        self.spec = spec
        self.kind: str = spec.kind or (
            "date" if spec.parts else _KINDS.get(units.dimension(spec.unit or None) or "", "number")
        )
        self.unit = self._unit(spec.unit) if spec.unit else None
        self.scale = Decimal(1) if spec.scale is None or spec.scale is UNSET else self._scale(spec.scale)
        self.labels = [spec.labels] if isinstance(spec.labels, str) else spec.labels
        self.basis = spec.basis or None
        self.caveat = spec.caveat or None
        self.route_basis = spec.route_basis or None
        self.as_of = spec.as_of or None
        self.lifetime = self._lifetime(spec.ttl) if spec.ttl is not None else None
        self.speakable = spec.speakable
        self.numerator = spec.numerator or None
        self.denominator = spec.denominator or None
        self.parts = spec.parts
        if self.parts and (self.kind not in ("date", "datetime") or len(self.parts) > 6):
            raise self._error("from", "it joins up to six fields into a date; use kind: date or datetime")
        self._scaled = self.scale != 1

    def __repr__(self) -> str:
        return f"Field({self.name!r}, kind={self.kind!r}, unit={self.unit!r})"

    def value(self, stored: object) -> Decimal | None:
        """The exact value in `unit`, or None where what is stored is no number."""
        number = exact(stored)
        if number is None:
            return self._span(stored) if isinstance(stored, timedelta) else None
        if not self._scaled:
            return number
        number = WIDE.multiply(number, self.scale)
        whole = number.to_integral_value()
        return whole if whole == number else number.normalize(WIDE)

    def moment(self, record: Mapping[str, Any], key: str, zone: tzinfo | None) -> date | None:
        """The date or datetime that a record holds under `key`, or in this field's `parts`."""
        if self.parts and all(part in record for part in self.parts):
            return joined_moment([record[part] for part in self.parts], zone)
        return stored_moment(record.get(key), zone)

    def lacks(self) -> list[str]:
        """The keys that must be filled in before a model is given this field."""
        spec, kind = self.spec, self.kind
        if not self.speakable:
            return []
        lacking = {
            "kind": spec.kind is None and not self.unit and not self.parts,
            "unit": not self.unit and (kind in _DIMENSIONS or (kind == "number" and spec.unit is None)),
            "scale": spec.scale is None,
            "basis": kind in ("money", "area") and not self.basis,
            "caveat": kind == "money" and spec.caveat is UNSET,
            "route_basis": kind == "distance" and not self.route_basis,
            "numerator": kind == "rate" and not self.numerator and (spec.numerator is UNSET or self.denominator),
            "denominator": kind == "rate" and not self.denominator and (spec.denominator is UNSET or self.numerator),
        }
        return [key for key, lacked in lacking.items() if lacked]

    def _span(self, span: timedelta) -> Decimal | None:
        micros = units.convert(span // timedelta(microseconds=1), "s", self.unit or "")
        if micros is None:
            return None
        value = Fraction(micros) / 10**6
        return Decimal(value.numerator) / value.denominator

    def _unit(self, word: str) -> str:
        if self.kind in _UNITLESS:
            raise self._error("unit", f"a field of kind {self.kind} has no unit; remove it")
        dimensions = _DIMENSIONS.get(self.kind)
        if dimensions is None:
            return _free_unit(word)
        if units.dimension(word) in dimensions and (self.kind != "money" or _is_currency(word)):
            return word
        from speakable.language import unit_named

        code, scale = unit_named(word) or (None, 1)
        if code and code != word and units.dimension(code) in dimensions:
            fix = f"did you mean {code!r}?" if scale == 1 else f"write unit: {code} with scale: {Decimal(scale):f}"
        elif self.kind == "money":
            from babel.numbers import list_currencies

            iso = "use an ISO 4217 code such as KRW or USD"
            fix = advice(word, _COMMON_CURRENCIES, advice(word, sorted(list_currencies()), iso))
        else:
            fix = advice(word, [code for dimension in dimensions for code in units.codes(dimension)])
        raise self._error("unit", f"unknown {self.kind} unit {word!r}; {fix}")

    def _scale(self, written: object) -> Decimal:
        scale = exact(written)
        if scale is None or scale <= 0:
            raise self._error("scale", f"{written!r} is no positive number; write it like 10000 or 0.01")
        return scale

    def _lifetime(self, written: str) -> timedelta:
        span = lifetime(written)
        if span is None:
            raise self._error("ttl", f"{written!r} is no lifetime; {SPELLING}")
        return span

    def _error(self, key: str, cause: str) -> ContractError:
        return ContractError(f"fields.{self.name}.{key}: {cause}")


def _free_unit(word: str) -> str:
    """Any word will do. One that is a usual name for a known unit (%, ℃) becomes its code, so that it converts."""
    if units.dimension(word):
        return word
    from speakable.language import unit_named

    code, scale = unit_named(word) or (word, 1)
    return code if scale == 1 and units.dimension(code) else word


def _is_currency(code: str) -> bool:
    from speakable.language import is_currency

    return is_currency(code)
