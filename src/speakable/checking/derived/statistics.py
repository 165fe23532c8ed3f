"""Sum, mean, median, highest and lowest, over all records or the group that the words select."""

import statistics
from collections.abc import Iterator
from fractions import Fraction
from functools import reduce
from typing import Any

from speakable.checking.binding.candidate import Candidate, plus
from speakable.checking.binding.case import Case
from speakable.checking.binding.focus import ABOVE, CLAUSE
from speakable.checking.index.sheet import Column, Rows, Sheet
from speakable.checking.text.claims import NEAR, OWN
from speakable.values.exact import Exact

_CUES = {"MEAN": "mean", "MEDIAN": "median", "SPREAD": "std", "MAX": "max", "MIN": "min", "SUM": "sum"}
_TAGS = {op: tag for tag, op in _CUES.items()}


def statistic(case: Case, op: str, column: Column, rows: Rows) -> Candidate | None:
    sheet = column.sheet
    if sheet.table:  # only part of its rows are here
        where = table_filter(case, sheet, rows)
        value = None if where is None else sheet.table.statistic(op, column.keys[0], where)
        if value is None:
            return None
        formula = f"{op} of {_label(column)} in the table"
        return Candidate(Fraction(value) * Fraction(column.scale), column.unit, column, formula=formula)
    key = op, column
    if rows is None and key in sheet.statistics:
        return sheet.statistics[key]  # type: ignore[no-any-return]
    filled = column.within(rows)
    if not filled or (op == "std" and len(filled) < 2):
        return None
    values = [column.values[row] for row in filled]
    formula = f"{op} of {len(values):,} values of {_label(column)}"
    if op in ("min", "max"):
        row = filled[values.index(min(values) if op == "min" else max(values))]
        found = Candidate(column.values[row], column.unit, column, row, formula)
    else:
        found = Candidate(_computed(op, values), column.unit, column, formula=formula)
    if rows is None:
        sheet.statistics[key] = found
    return found


def _computed(op: str, values: list[Any]) -> Exact:
    if op == "sum":
        return reduce(plus, values)  # type: ignore[no-any-return]
    if op == "mean":
        return Fraction(reduce(plus, values)) / len(values)
    if op == "median":
        return Fraction(plus(statistics.median_low(values), statistics.median_high(values))) / 2
    return statistics.stdev(values)  # type: ignore[no-any-return]


def _label(column: Column) -> str:
    return (".".join(column.keys) or "the list").replace("{", "(").replace("}", ")")


def table_filter(case: Case, sheet: Sheet, rows: Rows) -> dict[str, list[Any]] | None:
    """The rows in focus as conditions for the engine, or None where they can't be put so."""
    if rows is None:
        return {}
    where: dict[str, list[Any]] = {}
    for choice in case.focus.choices:
        for texts in {texts for selector in choice.selectors for texts in selector.values if texts.sheet is sheet}:
            values = [value for selector in choice.selectors for value in selector.values.get(texts, ())]
            if all(texts.stored[row] in values for row in rows):
                where.setdefault(texts.keys[0], values)
        if choice.channel == "time" and choice.rows(sheet) is not None:
            return None
    return where or None


def scopes(case: Case, sheet: Sheet, op: str) -> list[Rows]:
    """The sets of records that a statistic may be over."""
    focus = case.focus
    grouped, rows = focus.rows(sheet, grouped=True), focus.rows(sheet)
    found = [grouped]
    group = focus.chosen("group")
    in_passing = (
        group
        and all(s.doubtful for s in group.selectors)
        and sum(s.channel == "group" for s in case.claim.sentence.selectors) < 2
    )
    if group and (group.reach != CLAUSE or in_passing or sheet.timeline):
        found += [focus.rows(sheet, without="group")]
    reach = focus.reach(sheet)
    single = rows is not None and len(rows) == 1
    if reach is not None and op in ("max", "min"):
        # "A is the cheapest, at $5" is about A; "A is $7, and the lowest is $5" is not.
        sentence, own = case.claim.sentence, case.claim.token
        cued = (
            any(t.clause == own.clause and t.tags & {"MAX", "MIN", "EXTREME", "RANGE"} for t in sentence.tokens)
            or case.claim.link == "range"
        )
        loose = (reach > ABOVE and not sentence.has_pronoun) or (
            single
            and cued
            and focus.reach(sheet, "time") is None
            and reach != CLAUSE
            and reach != ABOVE
            and not sentence.has_pronoun
        )
    else:
        loose = (
            reach is not None
            and (single or reach >= ABOVE)
            and not (single and case.claim.sentence.has_pronoun and not case.claim.token.against and op != "sum")
        )
    if loose:
        found += [group.rows(sheet) if group else None, None, focus.rows(sheet, without="time")]
    if op not in ("max", "min"):
        found += [s.rows[sheet] for s in case.claim.sentence.selectors if s.is_rival and sheet in s.rows]
    if grouped is None or loose:  # "the three of them", or a table's total row
        named = [
            s.rows[sheet]
            for s in (*case.scene.named, *case.claim.sentence.selectors)
            if sheet in s.rows and s.channel == "name"
        ]
        found += [set().union(*named)] if len(named) > 1 and not sheet.table else []
    unique: list[Rows] = []
    for scope in found:
        if scope not in unique:
            unique.append(scope)
    return unique


def operations(case: Case, column: Column) -> tuple[list[str], bool]:
    """The statistics that the words call for, and whether they rule out a single record's value."""
    claim = case.claim
    weights = {op: claim.weights.get(tag, 0.0) for tag, op in _CUES.items()}
    top = max(weights.values())
    ops = [op for op, weight in weights.items() if weight >= max(0.39, top - 0.3)]
    if case.is_of_one(column):  # one record's "median days" is its field of that name
        ops = [op for op in ops if _TAGS[op] not in column.tags or op == "sum"]
    if claim.near("EXTREME"):
        ops += ["max", "min"]
    if (claim.link == "range" and not claim.direction) or (
        claim.weight("RANGE") >= 0.3 and (claim.link or claim.is_origin or top < NEAR)
    ):
        upper = claim.partner is None or claim.mention.value >= claim.partner.mention.value  # type: ignore[union-attr]
        ends = ["max", "min"] if claim.partner is None else ["max" if upper else "min"]
        return ends, claim.link == "range" and not claim.near("GAP", "CHANGE")
    # A field named avg_price is a mean already, and "the top three" are no maximum.
    binding = [op for op in ops if weights[op] >= OWN and (op in ("max", "min") or _TAGS[op] not in column.all_tags)]
    named = case.focus.chosen("name")
    several = named is not None and len(named.selectors) > 1 and named.rows(column.sheet) is not None
    soft = (
        several
        or claim.near("PICK")
        or (binding == ["sum"] and (case.rows(column) is not None or claim.weight("SUM") < 0.85))
    )
    return ops, bool(binding) and not soft


def statistics_of(case: Case, column: Column, ops: list[str]) -> Iterator[Candidate]:
    for op in ops if column.sheet.size > 1 else ():
        for rows in scopes(case, column.sheet, op):
            if (
                column.sheet.table
                or len(column.filled if rows is None or len(rows) > 50 else column.within(rows)) > 1
                or (op in ("max", "min") and len(rows or "..") > 1)
            ) and (found := statistic(case, op, column, rows)):
                yield found
