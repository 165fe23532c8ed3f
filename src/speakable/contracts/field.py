"""One declared field: its unit, its notes, and how a stored value is read."""

from collections.abc import Mapping
from datetime import date, timedelta, tzinfo
from decimal import Decimal
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from msgspec import UNSET, structs

from speakable import stored
from speakable.contracts.spec import DIMENSIONS, FieldSpec, advice, kind_of
from speakable.errors import ContractError
from speakable.values import units
from speakable.values.exact import Exact, exact
from speakable.values.lifetime import SPELLING, lifetime
from speakable.values.rounding import WIDE

if TYPE_CHECKING:
    from speakable.values.expression import Node

_UNITLESS = ("date", "datetime", "id")
_COMMON_CURRENCIES = ("KRW", "USD", "EUR", "JPY", "GBP", "CNY")  # suggested before the rest
# ISO 4217's minor units, where they are not hundredths. Babel has the digits that people write, which differ (HUF).
_MINOR_DIGITS = {
    code: digits
    for digits, codes in (
        (0, "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF"),
        (3, "BHD IQD JOD KWD LYD OMR TND"),
        (4, "CLF UYW"),
    )
    for code in codes.split()
}


class Field:
    """A field of a contract. Whatever the contract leaves out or open is None."""

    def __init__(self, name: str, spec: FieldSpec) -> None:
        self.name = name
        self.spec = spec
        self.kind: str = kind_of(spec)
        self.dated = self.kind in ("date", "datetime")
        self.unit_from = spec.unit_from or None
        if self.unit_from and (self.kind != "money" or spec.unit):
            raise self._error("unit_from", "it gives money its currency in place of unit; keep one of the two")
        self.unit = self._unit(spec.unit) if spec.unit else None
        self.scale = Decimal(1) if spec.scale is None or spec.scale is UNSET else self._scale(spec.scale)
        self.labels = [spec.labels] if isinstance(spec.labels, str) else spec.labels
        self.basis = spec.basis or None
        self.caveat = spec.caveat or None
        self.route_basis = spec.route_basis or None
        self.as_of = spec.as_of or None
        self.lifetime = self._lifetime(spec.ttl) if spec.ttl is not None else None
        self.speakable = spec.speakable is not False
        self.numerator = spec.numerator or None
        self.denominator = spec.denominator or None
        self.parts = spec.parts
        if self.parts and (not self.dated or len(self.parts) > 6):
            raise self._error("from", "it joins up to six fields into a date; use kind: date or datetime")
        self._scaled = self.scale != 1
        self.expression: Node | None
        self.expression, self.operands = (None, []) if spec.compute is None else self._expression(spec.compute)
        self._in_currency: dict[str, Field] = {}

    def __repr__(self) -> str:
        return f"Field({self.name!r}, kind={self.kind!r}, unit={self.unit!r})"

    def changed(self, **keys: Any) -> "Field":
        return Field(self.name, structs.replace(self.spec, **keys))

    def under(self, name: str) -> "Field":
        """A pattern's declaration, as the field that it matched."""
        return Field(name, self.spec)

    def in_currency(self, code: object) -> "Field | None":
        """This field in a record whose `unit_from` holds `code`. None where that is no currency."""
        code = code.strip().upper() if isinstance(code, str) else ""
        if code not in self._in_currency and _is_currency(code):
            self._in_currency[code] = self.changed(kind="money", unit=code, unit_from=None)
        return self._in_currency.get(code)

    def value(self, cell: object) -> Decimal | None:
        """The exact value in `unit`. None where the cell is no number, or is written in a unit that doesn't fit."""
        found = stored.number(cell)
        if found is None:
            seconds = Fraction(cell // timedelta(microseconds=1), 10**6) if isinstance(cell, timedelta) else None
            return None if seconds is None else self._converted(seconds, "s")
        number, written = found
        if written and (self.unit or self._scaled):  # "$1,200" under a scale may be in thousands or not
            return None if self._scaled else number if written == self.unit else self._converted(number, written)
        if not self._scaled:
            return number
        number = WIDE.multiply(number, self.scale)
        whole = number.to_integral_value()
        return whole if whole == number else number.normalize(WIDE)

    def moment(self, record: Mapping[str, Any], key: str, zone: tzinfo | None) -> date | None:
        """The date or datetime that a record holds under `key`, or in this field's `parts`."""
        if self.parts and all(part in record for part in self.parts):
            return stored.joined_moment([record[part] for part in self.parts], zone)
        return stored.moment(record.get(key), zone)

    def lacks(self) -> list[str]:
        """The keys that must be filled in before a model is given this field."""
        spec, kind = self.spec, self.kind
        if not self.speakable:
            return []
        quotient = kind == "rate" and not self.expression
        lacking = {
            "kind": spec.kind is None and not (self.unit or self.unit_from or self.parts),
            "unit": not (self.unit or self.unit_from)
            and (kind in DIMENSIONS or (kind == "number" and spec.unit is None)),
            "scale": spec.scale is None,
            "basis": kind in ("money", "area") and spec.basis in (UNSET, ""),
            "caveat": kind == "money" and spec.caveat is UNSET,
            "route_basis": kind == "distance" and not self.route_basis,
            "numerator": quotient and not self.numerator and (spec.numerator is UNSET or self.denominator),
            "denominator": quotient and not self.denominator and (spec.denominator is UNSET or self.numerator),
        }
        return [key for key, lacked in lacking.items() if lacked]

    def _converted(self, number: Exact, unit: str) -> Decimal | None:
        converted = units.convert(number, unit, self.unit or "")
        if converted is None:
            return None
        value = Fraction(converted)
        return Decimal(value.numerator) / value.denominator

    def _expression(self, text: str) -> tuple["Node", list[str]]:
        from speakable.values.expression import ExpressionError, Name, leaves, parse

        if self.kind in _UNITLESS or self._scaled or self.spec.scale == "minor" or "*" in self.name:
            raise self._error("compute", "it gives one field a number in its unit; remove any scale, pattern or date")
        try:
            tree = parse(text)
        except ExpressionError as error:
            raise self._error("compute", str(error)) from None
        names = list(dict.fromkeys(leaf.name for leaf in leaves(tree) if isinstance(leaf, Name)))
        if not names:
            raise self._error("compute", "it names no field; write it like price * (1 + tax_rate)")
        return tree, names

    def _unit(self, word: str) -> str:
        if self.kind in _UNITLESS:
            raise self._error("unit", f"a field of kind {self.kind} has no unit; remove it")
        dimensions = DIMENSIONS.get(self.kind)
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
        if written == "minor" and self.kind == "money":
            return Decimal(1).scaleb(-_MINOR_DIGITS.get(self.unit, 2)) if self.unit else Decimal(1)
        scale = exact(written)
        if scale is None or scale <= 0:
            raise self._error(
                "scale", f"{written!r} is no positive number; write it like 10000, 0.01 or, for money, minor"
            )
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
