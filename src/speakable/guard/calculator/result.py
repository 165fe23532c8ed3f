"""A calculation's result: ready to say for the model, and as data under a contract of its own for the checker."""

from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from decimal import Decimal
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

from speakable import language
from speakable.contracts.stored import json_number
from speakable.guard.calculator.operands import Sources
from speakable.guard.calculator.terms import traced
from speakable.language.currencies import minor_digits
from speakable.values import units
from speakable.values.evaluation import evaluate
from speakable.values.expression import parse
from speakable.values.rounding import WIDE, rounded

if TYPE_CHECKING:
    from speakable.checking import Evidence

_DIGITS = 15  # significant, so that a JSON number holds them all
_LARGE = 100_000


class Calculated(NamedTuple):
    seen: dict[str, Any]  # by the model
    data: dict[str, Any] | None  # None where it rests on constants alone, and so proves nothing
    contract: dict[str, Any]


def calculated(
    expression: str, evidence: "Evidence", now: datetime, locale: str, is_arrival: Callable[[datetime], bool]
) -> Calculated:
    """Raises `ExpressionError`, with a message for the model. `is_arrival` tells a default stamp, which isn't owed."""
    tree = parse(expression)
    exact = evaluate(tree)
    term = traced(tree, Sources(evidence, now))
    unit = _sayable(term.unit, exact)
    value = _cut(exact)
    shown = language.display(value, unit, locale=locale, digits=_decimals(value, unit))
    notes = {
        "basis": _each_once(fact.basis for fact in term.facts),
        "caveat": _each_once(fact.caveat for fact in term.facts),
    }
    field: dict[str, Any] = {key: part for key, part in {"unit": unit, **notes}.items() if part}
    seen = {"value_raw": json_number(value), "value_display": shown} | {f"value_{key}": field[key] for key in field}
    data: dict[str, Any] = {"value": json_number(value)}
    if said := _as_said(shown, unit):
        data["rounded"] = json_number(said)  # the next step may start from either
    names = list(data)

    as_of = min((fact.as_of for fact in term.facts if fact.as_of and not is_arrival(fact.as_of)), default=None)
    if as_of:
        field["as_of"], data["as_of"] = "as_of", as_of.isoformat()
        moment = as_of if as_of.hour or as_of.minute else as_of.date()
        seen["value_freshness"] = language.display(moment, locale=locale, as_of=True)
    if ends := [fact.as_of.astimezone(UTC) + fact.ttl for fact in term.facts if fact.as_of and fact.ttl is not None]:
        seconds = max((min(ends) - (as_of or now)).total_seconds(), 0)
        field["ttl"] = f"{seconds:.3f}s" if seconds < 10**7 else f"{seconds / 86400:.6f}d"
    contract = {"locale": locale, "fields": dict.fromkeys(names, field)}
    if as_of and (zone := getattr(as_of.tzinfo, "key", None)):
        contract["timezone"] = zone
    return Calculated(seen, data if term.facts else None, contract)


def _sayable(unit: str | None, value: Fraction) -> str | None:
    if unit == "ratio" and abs(value) >= 1:  # a multiple or a count as likely as a share
        return None
    return None if units.dimension(unit) == "money" and not language.is_currency(unit or "") else unit


def _cut(value: Fraction) -> Decimal:
    size = WIDE.divide(value.numerator, value.denominator).adjusted()
    return rounded(value, max(_DIGITS - 1 - size, 2)).normalize(WIDE)


def _decimals(value: Decimal, unit: str | None) -> int | None:
    """Money is said to its smallest coin, and so is a number that may be money."""
    if abs(value) < 1:
        return None
    if unit is None:
        return 2 if abs(value) < _LARGE else 0
    return minor_digits(unit) if units.dimension(unit) == "money" else None


def _as_said(shown: str, unit: str | None) -> Decimal | None:
    mentions = language.read(shown)
    if len(mentions) != 1 or mentions[0].hedge is None:
        return None
    return mentions[0].value.scaleb(-2) if unit == "ratio" else mentions[0].value if mentions[0].unit == unit else None


def _each_once(notes: Iterable[str | None]) -> str:
    return "; ".join(dict.fromkeys(part for note in notes if note for part in note.split("; ")))
