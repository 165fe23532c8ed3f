"""Carrying sources and units through an expression. A unit that is in doubt is left unknown, and never guessed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import reduce
from itertools import product

from speakable.guard.calculator.operands import Sources, Term, unsourced
from speakable.values import units
from speakable.values.constants import FACTORS
from speakable.values.expression import Call, Day, ExpressionError, Node, Number
from speakable.values.fact import Fact
from speakable.values.rounding import within_half_unit

_RATES = ("ratio", "percent")
_LARGEST_COUNT = 100  # a larger or a fractional factor of unknown unit may be a rate of exchange


def traced(tree: Node, sources: Sources) -> Term:
    """The likeliest reading of an expression. Raises `ExpressionError` where an operand has no source."""
    first, *others = sorted(_terms(tree, sources), key=_rank)
    return replace(first, unit=None) if others and _rank(others[0]) == _rank(first) else first


def _rank(term: Term) -> tuple[bool, bool, bool, int]:
    return not term.facts, not _is_money(term), term.unit is None, term.coincidences


def _terms(node: Node, sources: Sources) -> list[Term]:
    if isinstance(node, Number):
        return sources.of_number(node)
    if isinstance(node, Day):
        return sources.of_day(node)
    assert isinstance(node, Call)  # an expression with a name has no value, and is refused before this
    if node.name in ("*", "/"):
        return _products(node, sources)
    parts = []
    for argument in node.arguments:  # no comprehension, which would double the depth of the stack
        parts.append(_terms(argument, sources))
    if node.name in ("+", "-", "sum", "mean", "min", "max"):
        return reduce(lambda left, right: _combined(lambda a, b: _sum(node.name, a, b), left, right), parts)
    if node.name in ("payment", "compound"):
        return _combined(_loan, *parts)
    return _combined(lambda first, *rest: _joined(_unit_after(node.name, first), first, *rest), *parts)


def _combined(operation: Callable[..., Term], *parts: Sequence[Term]) -> list[Term]:
    """The best result for each unit, over every reading of the parts."""
    best: dict[tuple[str | None, bool], Term] = {}
    refusals = []
    for terms in product(*parts):
        try:
            term = operation(*terms)
        except ExpressionError as refusal:
            refusals.append(refusal)
        else:
            kind = term.unit, bool(term.facts)
            best[kind] = min(best.get(kind, term), term, key=_rank)
    if not best:
        raise refusals[0]
    return list(best.values())


def _joined(unit: str | None, *terms: Term) -> Term:
    facts, constants = sum((term.facts for term in terms), ()), sum((term.constants for term in terms), ())
    return Term(unit, facts, constants, sum(term.coincidences for term in terms))


def _unit_after(function: str, first: Term) -> str | None:
    if function == "days":
        return "d"
    return None if function in ("^", "sqrt") and first.unit != "ratio" else first.unit


def _sum(operation: str, left: Term, right: Term) -> Term:
    for amount, other in ((left, right), (right, left)):
        if amount.facts and not other.facts and (amount.unit is None or _is_money(amount) or amount.unit in _RATES):
            allowed = (0,) if _is_money(amount) else (0, 1, 100)  # any other would be an invented fee or margin
            if invented := [number for number in other.constants if number.value not in allowed]:
                raise unsourced(invented[0])
    if left.unit and right.unit and left.unit != right.unit:
        if _is_money(left) or _is_money(right) or (units.dimension(left.unit) and units.dimension(right.unit)):
            raise ExpressionError(f"one operand is in {left.unit} and another in {right.unit}; convert one first")
        return _joined(None, left, right)
    gap = operation == "-" and left.unit == right.unit == "percent"  # in percent or in points: only words can tell
    return _joined(None if gap else left.unit or right.unit, left, right)


def _loan(principal: Term, rate: Term, periods: Term) -> Term:
    for term, sourced in ((principal, principal.facts), (rate, any(f.unit in (*_RATES, None) for f in rate.facts))):
        if not sourced and any(number.value for number in term.constants):
            raise unsourced(term.constants[0])
    if rate.unit == "percent":
        raise ExpressionError("write a percent with its sign, as in 6.5% / 12")
    return _joined(principal.unit, principal, rate, periods)


def _products(call: Call, sources: Sources) -> list[Term]:
    left, right = call.arguments
    if call.name == "*" and isinstance(left, Number) and not isinstance(right, Number):
        left, right = right, left
    lefts = _terms(left, sources)
    converted = list(_conversions(call.name, lefts, right)) if isinstance(right, Number) else []
    try:
        rights = _terms(right, sources)
    except ExpressionError:
        if not converted:
            raise
        return converted
    if converted and not rights[0].facts:
        return converted
    return _combined(lambda a, b: _product(call.name, a, b, left, right), lefts, rights)


def _conversions(operation: str, terms: Sequence[Term], number: Number) -> Iterator[Term]:
    """The terms that the number turns into another unit: minutes by 60, ㎡ by 3.3058. It needs no other source."""
    step = Decimal(1).scaleb(int(number.value.as_tuple().exponent))
    if number.percent or not (number.value in FACTORS or (step < 1 and len(number.value.as_tuple().digits) > 1)):
        return
    for term in terms:
        dimension = units.dimension(term.unit)
        if term.unit is None or dimension in (None, "money", "temperature", "rate"):
            continue
        for code in units.codes(dimension):
            factor = units.factor(term.unit, code) if operation == "*" else units.factor(code, term.unit)
            if factor and factor != 1 and within_half_unit(number.value, step if step < 1 else Decimal(0), factor):
                yield replace(term, unit=code)
                break


def _product(operation: str, left: Term, right: Term, left_node: Node, right_node: Node) -> Term:
    by_hundred = not right.facts and [number.value for number in right.constants] in ([100], [1200])
    counts = [number for number in left.constants if number.value not in (1, 100)]
    if operation == "/" and by_hundred and counts and not any(map(_may_be_a_percent, left.facts)):
        raise unsourced(counts[0])  # the 8 in price * 8 / 100 is a rate, and no count
    if not right.facts:
        unit = _scaled(operation, left.unit, right)
    elif operation == "*" and not left.facts:
        unit = _scaled(operation, right.unit, left)
    elif operation == "/" and left.unit and left.unit == right.unit:
        unit = "ratio"
    elif _is_money(right) and (left.unit == right.unit or (operation == "/" and left.unit in _RATES)):
        raise ExpressionError(f"{left.unit} {operation} {right.unit} measures nothing; check the operands")
    elif _keeps(left, right, right_node):
        unit = left.unit
    else:
        unit = right.unit if operation == "*" and _keeps(right, left, left_node) else None
    return _joined(unit, left, right)


def _scaled(operation: str, unit: str | None, by: Term) -> str | None:
    """The unit of a quantity that is multiplied or divided by constants."""
    values = {number.value for number in by.constants if not number.percent}
    if values & {100, 1200} and (unit, operation) in (("ratio", "*"), ("percent", "/")):
        return "percent" if unit == "ratio" else "ratio"
    if units.dimension(unit) == "money":
        return unit
    if unit in _RATES:
        return None if operation == "*" and max(values, default=0) >= 100 else unit
    return unit if values.isdisjoint(FACTORS) else None  # days / 365 are no longer days


def _keeps(quantity: Term, factor: Term, node: Node) -> bool:
    """Whether a quantity has its unit still, after a factor that is a fact too. A price per kg times kg is money."""
    if quantity.unit is None or quantity.unit in _RATES:
        return quantity.unit == "ratio" == factor.unit
    if factor.unit is None:
        return _is_money(quantity) and isinstance(node, Number) and node.value in range(_LARGEST_COUNT + 1)
    if _is_money(quantity):
        return not _is_money(factor)
    return factor.unit == "ratio" or (bool(units.dimension(quantity.unit)) and not units.dimension(factor.unit))


def _may_be_a_percent(fact: Fact) -> bool:
    return fact.unit == "percent" or (fact.unit is None and not isinstance(fact.value, tuple) and fact.value <= 100)


def _is_money(term: Term) -> bool:
    return units.dimension(term.unit) == "money"
