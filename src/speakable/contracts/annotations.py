"""A field's declaration in its type: `Annotated[int, Money("USD", scale=0.01, basis="invoiced")]`."""

from decimal import Decimal
from typing import Any, ClassVar, TypedDict, Unpack

from speakable.contracts.declarations import Declarations


class Notes(TypedDict, total=False):
    """The keys of a contract's field."""

    scale: int | float | Decimal | str
    labels: list[str] | str
    basis: str | None
    caveat: str | None
    as_of: str
    ttl: str
    speakable: bool


class Declared:
    """A basis, caveat or operand that is left out is taken to be none, as the type's author had the field in view."""

    _implied: ClassVar[dict[str, Any]] = {}

    def __init__(self, unit: str | None = None, **keys: Unpack[Notes]) -> None:
        self._declare(unit=unit, **keys)

    def _declare(self, timezone: str | None = None, **keys: Any) -> None:
        self.timezone = timezone
        self.entry = self._implied | {key: value for key, value in keys.items() if value is not None}
        Declarations(timezone=timezone, fields={type(self).__name__: self.entry})  # a mistake shows at its own line

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{key}={value!r}' for key, value in self.entry.items())})"


class Money(Declared):
    _implied: ClassVar = {"kind": "money", "basis": None, "caveat": None}

    def __init__(self, unit: str | None = None, *, unit_from: str | None = None, **keys: Unpack[Notes]) -> None:
        """Give an ISO 4217 code, or in `unit_from` the field that holds one."""
        self._declare(unit=unit, unit_from=unit_from, **keys)


class Area(Declared):
    _implied: ClassVar = {"kind": "area", "basis": None}


class Distance(Declared):
    _implied: ClassVar = {"kind": "distance"}

    def __init__(self, unit: str, *, route_basis: str, **keys: Unpack[Notes]) -> None:
        self._declare(unit=unit, route_basis=route_basis, **keys)


class Rate(Declared):
    _implied: ClassVar = {"kind": "rate", "numerator": None, "denominator": None}

    def __init__(
        self, unit: str, *, numerator: str | None = None, denominator: str | None = None, **keys: Unpack[Notes]
    ) -> None:
        self._declare(unit=unit, numerator=numerator, denominator=denominator, **keys)


class Date(Declared):
    _implied: ClassVar = {"kind": "date"}

    def __init__(self, timezone: str | None = None, **keys: Unpack[Notes]) -> None:
        """`timezone` becomes the contract's, so one field of a type gives it for all."""
        self._declare(timezone, **keys)


class DateTime(Date):
    _implied: ClassVar = {"kind": "datetime"}


class Duration(Declared):
    _implied: ClassVar = {"kind": "duration"}


class Count(Declared):
    _implied: ClassVar = {"kind": "count"}


class Rank(Declared):
    _implied: ClassVar = {"kind": "rank"}


class Number(Declared):
    _implied: ClassVar = {"kind": "number"}


class Id(Declared):
    _implied: ClassVar = {"kind": "id"}


class Hidden(Declared):
    """Keeps the value from the model and out of answers. It may stand alone, or beside another declaration."""

    _implied: ClassVar = {"speakable": False}
