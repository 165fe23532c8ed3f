"""Arithmetic on candidates, with the units kept straight and the working kept for the report."""

from collections.abc import Iterator, Sequence
from functools import reduce

from speakable.checking.binding.candidate import Candidate, over, plus, size_of, times
from speakable.values.exact import Exact
from speakable.values.units import convert, dimension

_RATES = ("percent", "ratio")
_FAR_APART = 1000  # times


def alike(left: Candidate, right: Candidate) -> Exact | None:
    """The right value in the left one's unit, or None where they can't be compared (two currencies, kg and m)."""
    if left.unit != right.unit and dimension(left.unit) and dimension(right.unit):
        return convert(right.value, right.unit or "", left.unit or "")
    value: Exact = right.value
    return value if left.kind == right.kind or _may_be_alike(left, right) else None


def _may_be_alike(left: Candidate, right: Candidate) -> bool:
    """A value of no known kind may be of the other's, unless that is a rate or their sizes are far apart."""
    if (left.kind and right.kind) or left.unit in _RATES or right.unit in _RATES:
        return False
    small, large = sorted((abs(left.value), abs(right.value)))
    return not small or bool(large < _FAR_APART * small)


def difference(left: Candidate, right: Candidate, directed: bool) -> Candidate | None:
    other = alike(left, right)
    if other is None:
        return None
    value, unit = plus(left.value, -other), left.unit or right.unit
    if unit in _RATES:
        value, unit = times(value, 100) if unit == "ratio" else value, "pp"
    return Candidate(value, unit, left.column, None, "{0} − {1}", (left, right), True, directed)


def change(left: Candidate, right: Candidate, directed: bool) -> Candidate | None:
    """How far the left is above the right, as a share of the right."""
    base = alike(left, right)
    if not base:
        return None
    value = over(plus(left.value, -base), size_of(base))
    return Candidate(value, "ratio", None, None, "({0} − {1}) ÷ {1}", (left, right), True, directed)


def ratio(part: Candidate, whole: Candidate, unit: str) -> Candidate | None:
    same = part.column is whole.column and part.row is not None and part.row == whole.row and not part.operands
    base = None if same else alike(part, whole)
    return Candidate(over(part.value, base), unit, None, None, "{0} ÷ {1}", (part, whole)) if base else None


def quotient(top: Candidate, bottom: Candidate) -> Candidate | None:
    """So much per unit of the bottom."""
    if not bottom.value:
        return None
    return Candidate(over(top.value, bottom.value), top.unit, top.column, None, "{0} ÷ {1}", (top, bottom))


def products(amount: Candidate, factor: Candidate) -> Iterator[Candidate]:
    """An amount times a count or a rate; for a rate, also the amount with that share added or taken off."""
    if factor.unit == "yr":  # a year of a monthly amount
        yield from products(amount, Candidate(times(factor.value, 12), "mo", operands=(factor,), token=factor.token))
    if factor.unit not in _RATES:
        yield Candidate(
            times(amount.value, factor.value), amount.unit, amount.column, None, "{0} × {1}", (amount, factor)
        )
        return
    share = over(factor.value, 100 if factor.unit == "percent" else 1)
    for rate, formula in ((share, "{0} × {1}"), (1 - share, "{0} less {1}"), (1 + share, "{0} plus {1}")):
        yield Candidate(times(amount.value, rate), amount.unit, amount.column, None, formula, (amount, factor))


def total(terms: Sequence[Candidate], signs: Sequence[int] | None = None) -> Candidate | None:
    """The terms added up, less those whose sign is negative. At least one sign must be positive."""
    if len(terms) < 2:
        return None
    values = []
    added: list[str] = []
    taken: list[str] = []
    for index, term in enumerate(terms):
        value = alike(terms[0], term)
        if value is None:
            return None
        is_added = signs is None or signs[index] > 0
        values.append(value if is_added else -value)
        (added if is_added else taken).append(f"{{{index}}}")
    formula = " − ".join([" + ".join(added), *taken])
    unit = next((term.unit for term in terms if term.unit), None)
    return Candidate(reduce(plus, values), unit, terms[0].column, None, formula, tuple(terms))


def in_unit(candidate: Candidate, unit: str) -> Candidate | None:
    value = convert(candidate.value, candidate.unit, unit) if candidate.unit else None
    if value is None:
        return None
    return Candidate(value, unit, candidate.column, candidate.row, candidate.formula, candidate.operands)
