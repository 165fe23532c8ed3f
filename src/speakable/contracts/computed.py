"""Fields that a contract works out from the other fields of their record."""

from collections.abc import Iterator
from decimal import Context, Decimal
from fractions import Fraction
from functools import cache
from graphlib import CycleError, TopologicalSorter
from typing import TYPE_CHECKING, Any

from speakable import stored
from speakable.contracts.field import Field
from speakable.contracts.scope import Keys, Scope, flagged, locate
from speakable.errors import ContractError, SpeakableError
from speakable.language.currencies import minor_digits
from speakable.values.evaluation import Operand, evaluate
from speakable.values.rounding import rounded

if TYPE_CHECKING:
    from speakable.contracts.declarations import Declarations

_AS_A_FLOAT = Context(prec=15)


def in_order(contract: "Declarations") -> list[Field]:
    """The contract's computed fields, each after those that it uses, and with what it inherits from its operands."""
    fields = contract.fields
    uses = {
        name: {each.name for operand in field.operands for each in declarations(contract, field, operand)}
        for name, field in fields.items()
        if field.expression
    }
    try:
        names = [name for name in TopologicalSorter(uses).static_order() if name in uses]
    except CycleError as error:
        cycle = error.args[1]
        raise ContractError(
            f"fields.{cycle[0]}.compute: it uses itself ({' -> '.join(cycle)}); break the circle"
        ) from None
    for name in names:
        field = fields[name]
        used = [
            fields.get(each.name, each) for operand in field.operands for each in declarations(contract, field, operand)
        ]
        inherited: dict[str, Any] = {}
        if not isinstance(field.spec.speakable, bool) and not all(each.speakable for each in used):
            inherited["speakable"] = False
        if mortal := [(each.lifetime, each.name, each.spec.ttl) for each in used if each.lifetime is not None]:
            inherited["ttl"] = field.spec.ttl or min(mortal)[2]
        inherited["as_of"] = field.as_of or next((each.as_of for each in used if each.as_of), None)
        fields[name] = field.changed(**inherited)
    return [fields[name] for name in names]


def declarations(contract: "Declarations", field: Field, operand: str) -> list[Field]:
    """What may declare an operand. Which of them does depends on where the record stands."""
    nearest = contract.field_at((*field.name.split(".")[:-1], *operand.split(".")))
    deeper = [each for name, each in contract.fields.items() if name.endswith(f".{operand}")]
    return [each for each in (nearest, *deeper) if each]


class Computer:
    """One pass over some data."""

    def __init__(self, contract: "Declarations", fields: list[Field]) -> None:
        self._contract, self._fields = contract, fields
        self._field_at = cache(contract.field_at)

    def filled(self, value: Any, keys: Keys = (), outer: Scope | None = None) -> Any:
        if type(value) is list:
            return [self.filled(item, keys, outer) for item in value]
        if type(value) is not dict:
            return value
        record = dict(value)
        scope = record, keys, outer
        for key, item in value.items():
            if type(item) in (dict, list):
                record[key] = self.filled(item, (*keys, key), scope)
        for field in self._fields:
            key = field.name.rpartition(".")[2]
            here = self._field_at((*keys, key))
            if key not in record and here and here.name == field.name:
                self._fill(field, key, scope)
        return record

    def _fill(self, field: Field, key: str, scope: Scope) -> None:
        """A record gets the field where it has some operand itself, and the records around it have the rest."""
        record = scope[0]
        homes = {name: _home(scope, name) for name in field.operands}
        if None in homes.values() or not any(home is scope for home in homes.values()):
            return
        cells = {name: list(self._cells(home, _steps(home, name))) for name, home in homes.items() if home}
        if any(not found and not self._listed(homes[name], name) for name, found in cells.items()):
            return
        if any(flagged(at[0], last) for found in cells.values() for at, last in found):
            record[f"{key}_speakable"] = False
        try:
            currencies: set[str | None] = set()
            operands = {name: [self._value(*cell, currencies) for cell in found] for name, found in cells.items()}
            own = _resolved(field, scope)
            if own is None or len(currencies) > 1 or field.expression is None:
                raise ValueError("no one currency")
            named: dict[str, Operand] = {
                name: values if self._listed(homes[name], name) else values[0] for name, values in operands.items()
            }
            record[key] = _as_stored(evaluate(field.expression, named), own)
        except (SpeakableError, ValueError, TypeError):  # a null, text or zero among the operands
            record[key] = None

    def _cells(self, scope: Scope, steps: list[str]) -> Iterator[tuple[Scope, str]]:
        """Each record and key that a path leads to, through lists."""
        record, keys, _ = scope
        first, *rest = steps
        if not rest:
            yield scope, first
            return
        inner = record.get(first)
        for item in inner if type(inner) is list else [inner]:
            if type(item) is dict and not self._contract.excludes(item):
                hidden = {"speakable": False} if flagged(record, first) else {}
                yield from self._cells((item | hidden, (*keys, first), scope), rest)

    def _listed(self, home: Scope | None, name: str) -> bool:
        value: Any = home[0] if home else None
        for step in _steps(home, name)[:-1]:
            value = value.get(step) if type(value) is dict else value
        return type(value) is list

    def _value(self, scope: Scope, key: str, currencies: set[str | None]) -> Any:
        record, keys, _ = scope
        field = self._field_at((*keys, key))
        if field and field.unit_from:
            field = _resolved(field, scope)
            if field is None:
                raise ValueError("no currency")
            currencies.add(field.unit)
        cell = record.get(key)
        value: Any
        if field is None:
            number = stored.number(cell)
            value = number.value if number else stored.moment(cell)
        else:
            value = field.moment(record, key, self._contract.zone) if field.dated else field.value(cell)
        if value is None:
            raise ValueError("no value")
        return value


def _home(scope: Scope | None, name: str) -> Scope | None:
    while scope and name not in scope[0] and name.partition(".")[0] not in scope[0]:
        scope = scope[2]
    return scope


def _steps(home: Scope | None, name: str) -> list[str]:
    return [name] if home and name in home[0] else name.split(".")


def _resolved(field: Field, scope: Scope) -> Field | None:
    return field.in_currency(locate(scope, field.unit_from)[0]) if field.unit_from else field


def _as_stored(value: Fraction, field: Field) -> Decimal:
    """Money to its smallest coin, or to three digits where it is less than that; the rest as exact as a float is."""
    number = _AS_A_FLOAT.divide(value.numerator, value.denominator)
    if value.denominator == 1:
        return Decimal(value.numerator)
    if field.kind == "money" and field.unit:
        return rounded(value, max(minor_digits(field.unit), 2 - number.adjusted()))
    return number
