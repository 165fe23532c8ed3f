"""Sum, mean, median, highest and lowest, and which of them the words call for."""

import statistics
from collections.abc import Iterator
from functools import reduce
from typing import Any

from speakable.checking.binding.candidate import Candidate, as_formula, over, plus, times
from speakable.checking.binding.case import CUED, Case, several
from speakable.checking.derived.scopes import scopes, table_filter
from speakable.checking.index.sheet import Column, Rows
from speakable.checking.text.claims import NEAR, OWN, SENTENCE, Claim
from speakable.values.exact import Exact

_TAGS = {"mean": "MEAN", "median": "MEDIAN", "std": "SPREAD", "max": "MAX", "min": "MIN", "sum": "SUM"}
_ANY_CUE = frozenset({*_TAGS.values(), "EXTREME", "RANGE"})
_MARGIN = 0.3  # a cue this much weaker than the strongest still counts
_FIRM_SUM = 0.85  # a weaker "total" may as well be one record's
_MANY_ROWS = 50


def statistic(case: Case, op: str, column: Column, rows: Rows) -> Candidate | None:
    if column.sheet.table:  # only part of its rows are here
        where = table_filter(case, column.sheet, rows)
        value = None if where is None else column.sheet.table.statistic(op, column.keys[0], where)
        if value is None:
            return None
        among = f"the rows chosen by {as_formula(', '.join(where))}" if where else "the table"
        formula = f"{op} of {_label(column)} in {among}"
        return Candidate(times(value, column.scale), column.unit, column, formula=formula, statistic=op)
    if several(rows) and column.unread and (rows is None or not column.unread.isdisjoint(rows)):
        return None
    if rows is not None:
        return _over_rows(op, column, column.within(rows))
    known: dict[object, Candidate | None] = column.sheet.statistics
    if (op, column) not in known:
        known[op, column] = _over_rows(op, column, column.filled)
    return known[op, column]


def _over_rows(op: str, column: Column, rows: list[int]) -> Candidate | None:
    if len(rows) < (2 if op == "std" else 1):
        return None
    values = list(map(column.values.__getitem__, rows))
    value = _computed(op, values)
    row = rows[values.index(value)] if op in ("min", "max") else None
    formula = f"{op} of {len(values):,} values of {_label(column)}"
    return Candidate(value, column.unit, column, row, formula, statistic=op)


def _computed(op: str, values: list[Any]) -> Exact:
    value: Exact
    if op in ("min", "max"):
        value = min(values) if op == "min" else max(values)
    elif op == "median":
        value = over(plus(statistics.median_low(values), statistics.median_high(values)), 2)
    elif op == "std":
        value = statistics.stdev(values)
    else:
        value = reduce(plus, values)
    return over(value, len(values)) if op == "mean" else value


def _label(column: Column) -> str:
    return as_formula(".".join(column.keys) or "the list")


def operations(case: Case, column: Column) -> tuple[list[str], bool]:
    """The statistics that the words call for, and whether they rule out a single record's value."""
    claim = case.claim
    if column.sheet.size < 2 or (_ANY_CUE.isdisjoint(claim.weights) and claim.link != "range"):
        return [], False
    weights = {op: claim.weights.get(tag, 0.0) for op, tag in _TAGS.items()}
    top = max(weights.values())
    if _is_end_of_range(claim, top):
        return _ends(claim), claim.link == "range" and not claim.near("GAP", "CHANGE")
    floor = max(CUED, top - _MARGIN)
    ops = [op for op, weight in weights.items() if weight >= floor]
    if ops and case.is_of_one(column):  # one record's "median days" is its field of that name
        ops = [op for op in ops if _TAGS[op] not in column.tags or op == "sum"]
    if claim.near("EXTREME"):
        ops += ["max", "min"]
    # A field named avg_price is a mean already.
    binding = [op for op in ops if weights[op] >= OWN and (op in ("max", "min") or _TAGS[op] not in column.all_tags)]
    return ops, bool(binding) and not _may_be_one_records(case, column, binding)


def _is_end_of_range(claim: Claim, strongest_cue: float) -> bool:
    if claim.link == "range" and not claim.direction:
        return True
    return claim.weight("RANGE") >= SENTENCE and bool(claim.link or claim.is_origin or strongest_cue < NEAR)


def _ends(claim: Claim) -> list[str]:
    """Which end of a range the number is; either, where it stands alone."""
    other = claim.partner.mention if claim.partner else None
    if other is None:
        return ["max", "min"]
    return ["max" if claim.mention.value >= other.value else "min"]


def _may_be_one_records(case: Case, column: Column, ops: list[str]) -> bool:
    """Several named records each have a value, "the top three" are no maximum, and an order has its own total."""
    named = case.focus.chosen("name")
    if named and len(named.selectors) > 1 and named.rows(column.sheet) is not None:
        return True
    own_total = ops == ["sum"] and (case.rows(column) is not None or case.claim.weight("SUM") < _FIRM_SUM)
    return own_total or case.claim.near("PICK")


def statistics_of(case: Case, column: Column, ops: list[str]) -> Iterator[Candidate]:
    for op in ops if column.sheet.size > 1 else ():
        for rows in scopes(case, column.sheet, op):
            if _is_over_several(op, column, rows) and (found := statistic(case, op, column, rows)):
                yield found


def _is_over_several(op: str, column: Column, rows: Rows) -> bool:
    if column.sheet.table or (op in ("max", "min") and several(rows)):
        return True
    if rows is None or len(rows) > _MANY_ROWS:
        return len(column.filled) > 1
    return len(rows) > 1 and len(column.within(rows)) > 1
