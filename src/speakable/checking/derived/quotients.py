"""Amounts per unit: price per area, cost per conversion, the share of each of three people."""

from collections.abc import Iterator
from itertools import pairwise, product

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.case import Case
from speakable.checking.derived.operands import Operands
from speakable.checking.derived.operations import in_unit, quotient
from speakable.checking.derived.products import MONTHS_IN_A_YEAR
from speakable.checking.derived.statistics import statistic
from speakable.checking.index.sheet import Column
from speakable.checking.text.claims import NEAR, SENTENCE
from speakable.language import unit_named
from speakable.language.concepts import NOT_ADDITIVE
from speakable.values.units import dimension

_CUES = ("PER", "MEAN", "daily", "monthly", "nightly", "hourly")
_MOST_OPERANDS, _MOST_DIVISORS = 8, 4
_LONGEST_UNIT = 20  # characters
# How far a divisor may score behind the best of its dimension. Counts are many, and loosely named.
_MEASURE_MARGIN, _COUNT_MARGIN = 0.25, 1.0


def per_unit(case: Case, operands: Operands) -> Iterator[Candidate | None]:
    if case.claim.weight(*_CUES) < (SENTENCE if case.is_telling else NEAR) or case.kind in ("rate", *NOT_ADDITIVE):
        return
    said = operands.stated + operands.earlier[:3] + case.users + operands.supposed
    tops = (operands.amounts(said) + _values_or_sums(case, operands.topics))[:_MOST_OPERANDS]
    units = _units_named(case)
    divisors = _divisors(case, units)
    bottoms = [value for value in said if _may_divide(case, value, divisors)] + _values_or_sums(case, divisors)
    months = [MONTHS_IN_A_YEAR] if case.claim.near("monthly") else []
    for top, bottom in product(tops, bottoms[:_MOST_OPERANDS] + months):
        if _go_together(top, bottom):
            converted = [in_unit(bottom, unit) for unit in units if dimension(unit) == bottom.kind]
            yield from (quotient(top, divisor) for divisor in converted or [bottom] if divisor)


def _values_or_sums(case: Case, columns: list[Column]) -> list[Candidate]:
    values = []
    for column in columns:
        if subjects := case.subjects(column):
            values += subjects
        elif whole := statistic(case, "sum", column, case.rows(column)):
            values.append(whole)
    return values


def _units_named(case: Case) -> set[str]:
    """The units, other than currencies, that the words name: "per square foot", 평당."""
    words = [token for token in case.claim.sentence.tokens_for(case.claim.token) if token.is_word]
    texts = [token.text for token in words]
    prefixes = [token.text[:size] for token in words if "PER" in token.tags for size in (1, 2)]
    named = [
        unit_named(text) for text in (*texts, *prefixes, *map(" ".join, pairwise(texts))) if len(text) < _LONGEST_UNIT
    ]
    return {found[0] for found in named if found and dimension(found[0]) != "money"}


def _divisors(case: Case, units: set[str]) -> list[Column]:
    """The fields that are in a named unit, or that the words name."""
    kinds = {dimension(unit) for unit in units} - {None}
    options = [
        o
        for o in case.any_unit
        if o.column.dimension in kinds or (o.worded >= SENTENCE and o.column.dimension != "money")
    ]
    if not options:  # "per unit" with one count in the record
        options = [o for o in case.any_unit if o.column.hint == "count" or o.column.dimension == "area"][:3]
    best = {option.column.dimension: option.score for option in reversed(options)}
    return [
        option.column
        for option in options
        if option.score
        >= best[option.column.dimension] - (_MEASURE_MARGIN if option.column.dimension else _COUNT_MARGIN)
    ][:_MOST_DIVISORS]


def _may_divide(case: Case, said: Candidate, divisors: list[Column]) -> bool:
    """A number that was said divides where it is of another kind, and is no area on another basis."""
    other_area = said.column is not None and said.column.dimension == "area" and said.column not in divisors
    return said.value != 1 and not other_area and (said.kind != case.kind or said.kind in (None, "count"))


def _go_together(top: Candidate, bottom: Candidate) -> bool:
    """Two fields of one list are divided only within a record."""
    if top.column is None or bottom.column is None or top.column.sheet is not bottom.column.sheet:
        return True
    return top.column is not bottom.column and top.row == bottom.row
