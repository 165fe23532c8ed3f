"""Sums, means, extremes, counts and ranks, over the sets of records that the words can mean."""

import statistics
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import reduce
from itertools import chain, islice, product
from math import fsum
from typing import Any, Literal, NamedTuple

from speakable.checking.expressions.expression import Expression
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.facts.fields import MOMENT, Field
from speakable.checking.facts.records import Record, Shape, Sheet, in_order
from speakable.checking.facts.tables import STAND_IN
from speakable.checking.focus.records import Focus, Step
from speakable.values.exact import Exact
from speakable.values.rounding import WIDE

CUES = {"sum": "SUM", "mean": "MEAN", "median": "MEDIAN", "max": "MAX", "min": "MIN", "std": "SPREAD"}

# all: a whole list. focus: what every pointer leaves. wider: what the nearer ones leave. named: the records that are
# named one by one. others: the rest of the list. results: the lists of all of a tool's calls. first: a list's top.
# some list: one of many inner lists, which no pointer singles out. some group: likewise, those of one status or sign.
How = Literal["all", "focus", "wider", "named", "others", "results", "first", "some list", "some group"]

_LISTS = 3  # results whose whole lists are tried
_MOST_SCOPES, _FEW = 12, 40
_MOST_GROUPS = 4
_MOST_EACH = 20_000  # of a quantity that an amount is multiplied by
_MOST_KEPT = 500  # statistics of one field
_MOST_RESULTS = 2000  # records that are added up across calls


class Scope(NamedTuple):
    records: list[Record]
    how: How
    weight: float  # of the pointers that choose it
    ignored: float  # of the heaviest pointer that it doesn't heed
    where: dict[str, list[Any]] | None = None  # the same, for the engine of a large table

    @property
    def sheet(self) -> Sheet:
        return self.records[0].sheet

    @property
    def key(self) -> object:
        """What its statistics are kept under."""
        return self.sheet if self.how == "all" else tuple(self.records)


def scopes(inquiry: Inquiry, shape: Shape, focus: Focus) -> list[Scope]:
    steps = [step for step in focus.steps if step.pull.pointer.kind != "number" or step.pull.zone != "sentence"]
    heaviest = steps[0].weight if steps else 0.0
    found: list[Scope] = []
    left: set[Record] | None = None
    chosen: list[Step] = []
    for place, step in enumerate(steps[:5]):
        if not step.records:
            continue
        later = steps[place + 1 :]
        if narrowed := step.records if left is None else left & step.records:
            left, chosen = narrowed, [*chosen, step]
            ignored = next((other.weight for other in later if left & other.records and not left <= other.records), 0.0)
            found += _by_result(left, "wider" if ignored else "focus", heaviest, ignored, _where(chosen, left))
        if place:
            found += _by_result(step.records, "wider", step.weight, heaviest, _where([step], step.records))
        channel, zone = step.pull.pointer.channel, step.pull.zone
        alike = [other for other in steps if other.pull.pointer.channel == channel and other.pull.zone == zone]
        if alike[0] is step:
            named = set().union(*(other.records for other in alike))
            if len(alike) > 1:
                found.append(Scope(sorted(named, key=in_order), "named", step.weight, 0.0, _where(alike, named)))
            if inquiry.claim.weight("OTHERS", "NOT", "WITHOUT"):
                found.append(
                    Scope([r for r in min(named, key=in_order).siblings if r not in named], "others", step.weight, 0.0)
                )
    for sheet in islice(reversed(shape.sheets), _LISTS):
        found.append(Scope(sheet.records, "all", 0.0, heaviest, {}))
        found += [Scope(sheet.records[:count], "first", 0.5, heaviest) for count in _counts_said(inquiry, sheet)]
    if len(shape.sheets) > 1 and shape.size < _MOST_RESULTS:
        current = [record for sheet in shape.sheets for record in sheet.records if not record.replaced]
        found.append(Scope(current, "results", 0.0, heaviest))
    unique = {
        (len(s.records), *s.records[:_FEW], s.records[-1], s.sheet.table and repr(s.where)): s
        for s in reversed(found)
        if s.records
    }
    return list(reversed(unique.values()))[: 2 * _MOST_SCOPES]


def whole_of(scopes: list[Scope]) -> Scope | None:
    """That of a whole list, which is a named one where the words name each of its records."""
    named = (each for each in scopes if each.how == "named" and each.records == each.sheet.records)
    return next(chain((each for each in scopes if each.how == "all"), named), None)


def _by_result(records: set[Record], how: How, weight: float, ignored: float, where: Any) -> list[Scope]:
    """The records, and where several results have them, those of the newest too."""
    ordered = sorted(records, key=in_order)
    found = [Scope(ordered, how, weight, ignored, where)]
    if ordered[0].sheet is not ordered[-1].sheet:
        found.append(Scope([r for r in ordered if r.sheet is ordered[-1].sheet], how, weight, ignored, where))
    lists = {id(record.siblings): record.siblings for record in ordered} if len(ordered) < _FEW else {}
    if 1 < len(lists) <= _LISTS:
        found += [Scope([r for r in each if r in records], how, weight, ignored, where) for each in lists.values()]
    return found


def inner_lists(shape: Shape, focus: Focus) -> Iterator[Scope]:
    """Each list of a shape by itself, as the legs of one itinerary among many are."""
    heaviest = focus.steps[0].weight if focus.steps else 0.0
    for sheet in reversed(shape.sheets) if shape.size < _MOST_RESULTS and not next(iter(shape.sheets)).table else ():
        for record in sheet.records:
            if record.place == 0 and 1 < len(records := record.siblings) < shape.size:
                steps = [step for step in focus.steps if step.is_applied]
                ignored = next((step.weight for step in steps if step.records.isdisjoint(records)), 0.0)
                yield Scope(records, "some list", heaviest if not ignored else 0.0, ignored)


def groups(field: Field, focus: Focus) -> Iterator[Scope]:
    """The records of the newest list that have one status or sign, or all but those, whatever the answer calls them."""
    sheet = next(reversed(field.columns))
    if sheet.table or not 2 < len(sheet.records) <= _FEW:
        return
    signs = [cell is not None and cell < 0 for cell in field.columns[sheet]]
    for cells in (signs, *(cells for cells in sheet.cells.values() if type(cells[0]) in (str, bool))):
        kinds = dict.fromkeys(cells)
        for kind, is_in in product(kinds, (True, False)) if 1 < len(kinds) <= min(_MOST_GROUPS, len(cells) - 1) else ():
            records = [record for record, cell in zip(sheet.records, cells, strict=True) if (cell == kind) is is_in]
            ignored = next((s.weight for s in focus.steps if s.is_applied and s.records.isdisjoint(records)), 0.0)
            yield Scope(records, "some group", 0.0, ignored)


def _counts_said(inquiry: Inquiry, sheet: Sheet) -> list[int]:
    """The 3 of "the top 3 total $550"."""
    sentence, own = inquiry.claim.sentence, inquiry.claim.token
    said = [token.mention for token in sentence.tokens if token.is_quantity and token is not own]
    return [
        int(m.value) for m in said if m and m.step == 1 and 1 < m.value < len(sheet.records) and m.unit != "percent"
    ][:2]


def _where(steps: list[Step], records: set[Record]) -> dict[str, list[Any]] | None:
    """The pointers as conditions for the engine, or None where they can't be put so."""
    if not next(iter(records)).sheet.table:
        return None
    where: dict[str, list[Any]] = {}
    for step in steps:
        pointer = step.pull.pointer
        days = [
            (own.keys, r.sheet.cells[own.keys][r.row])
            for own in pointer.fields
            for r in pointer.records
            if r.place == STAND_IN
        ]
        values = [
            (keys, value)
            for keys, value in pointer.values or (days if pointer.kind == "time" else ())
            if value is not None
        ]
        if len({keys for keys, _ in values}) != 1:
            return None
        where.setdefault(values[0][0][0], []).extend(value for _, value in values)
    return where


def sizes(field: Field, scope: Scope) -> dict[str, float]:
    """Each statistic that a scope has, roughly, for searching."""
    if table := scope.sheet.table:
        found = {} if scope.where is None else {op: table.statistic(op, field.keys[0], scope.where) for op in CUES}
        return {op: float(value) * field.factor for op, value in found.items() if value is not None}
    key = scope.key
    if key not in field.statistics:
        values = [float(cell) * field.factor for cell in map(field.cell, scope.records) if cell is not None]
        found_sizes = {}
        if len(values) > 1 and not (field.unread and not field.unread.isdisjoint(scope.records)):
            total, ordered = fsum(values), sorted(values)
            mean, middle = total / len(values), (ordered[len(values) // 2] + ordered[(len(values) - 1) // 2]) / 2
            found_sizes = {"max": ordered[-1], "min": ordered[0], "median": middle}
            if not (scope.sheet.is_mixed and scope.how == "all"):
                spread = (fsum((value - mean) ** 2 for value in values) / (len(values) - 1)) ** 0.5
                found_sizes |= {"sum": total, "mean": mean, "std": spread}
        if len(field.statistics) > _MOST_KEPT:
            field.statistics.clear()
        field.statistics[key] = found_sizes
    return field.statistics[key]  # type: ignore[no-any-return]


def statistic(op: str, field: Field, scope: Scope) -> Expression:
    name, record = ".".join(field.keys) or "the list", scope.records[0]
    if table := scope.sheet.table:
        value = Fraction(table.statistic(op, field.keys[0], scope.where) or 0) * Fraction(field.scale)
        among = f"the rows chosen by {', '.join(scope.where)}" if scope.where else "the table"
        return Expression(
            value, field.unit, "worked", field, record, operation=op, formula=f"{op} of {name} in {among}"
        )
    if (key := (op, scope.key)) not in field.statistics:
        records = [record for record in scope.records if field.cell(record) is not None]
        values = list(map(field.value, records))
        exact = _computed(op, values)
        record = records[values.index(exact)] if op in ("min", "max") else records[0]
        field.statistics[key] = exact, record, f"{op} of {len(values):,} values of {name}"
    exact, record, formula = field.statistics[key]
    return Expression(exact, field.unit, "worked", field, record, operation=op, formula=formula)


def _computed(op: str, values: list[Any]) -> Exact:
    if op in ("min", "max"):
        return min(values) if op == "min" else max(values)  # type: ignore[no-any-return]
    if op == "median":
        return Fraction(WIDE.add(statistics.median_low(values), statistics.median_high(values))) / 2
    if op == "std":
        return statistics.stdev(values)  # type: ignore[no-any-return]
    total = reduce(WIDE.add, values)
    return Fraction(total) / len(values) if op == "mean" else total


def parts_of(fields: Iterable[Field]) -> list[list[Field]]:
    """The fields of a record that may add up to something: its costs by service, or its hours by day."""
    groups: dict[object, list[Field]] = {}
    for own in fields:
        if own.kind not in (MOMENT, "rate") and not (own.is_aside or own.is_argument or "SUM" in own.wording.tags):
            groups.setdefault((own.keys[:-1], own.unit, own.scale), []).append(own)
    return [alike for alike in groups.values() if 2 < len(alike) <= _FEW and _are_of_a_kind(alike)]


def _are_of_a_kind(fields: list[Field]) -> bool:
    return bool(fields[0].unit or fields[0].keys[:-1] or fields[0].shape.parent is None) or all(
        own.wording.hint == "money" for own in fields
    )


def across(fields: list[Field], record: Record) -> Iterator[Expression]:
    """The sum and the mean of several fields of one record, as of a row's years."""
    cells = tuple(Expression.of_cell(field, record) for field in fields)
    total, formula = reduce(WIDE.add, (cell.value for cell in cells)), " + ".join(f"{{{n}}}" for n in range(len(cells)))
    yield Expression(total, fields[0].unit, "worked", operation="sum", formula=formula, operands=cells)
    mean = Fraction(total) / len(cells)
    yield Expression(
        mean, fields[0].unit, "worked", operation="mean", formula=f"({formula}) ÷ {len(cells)}", operands=cells
    )


def weighted_sums(field: Field, scope: Scope, fields: Iterable[Field]) -> list[Expression]:
    """The totals of an amount by each of its records' quantities, hours or chances."""
    is_for_one = (field.kind or field.wording.hint) in (None, "money") or field.wording.per
    if len(scope.records) > _FEW or scope.sheet.table or not is_for_one:
        return []
    if (key := ("weighted", scope.key)) not in field.statistics:
        factors = [by for by in fields if by is not field and not {by.kind, by.wording.hint} & {"money", MOMENT}]
        factors = [by for by in factors if by.high < _MOST_EACH]
        factors.sort(key=lambda by: by.wording.hint != "count")
        field.statistics[key] = list(filter(None, (_weighted_sum(field, by, scope) for by in factors[:3])))
    return field.statistics[key]  # type: ignore[no-any-return]


def _weighted_sum(field: Field, by: Field, scope: Scope) -> Expression | None:
    """Each record's price times its quantity, added up."""
    pairs = [(field.value(record), by.value(record)) for record in scope.records]
    if any(None in pair for pair in pairs):
        return None
    formula = f"sum of {'.'.join(field.keys)} × {'.'.join(by.keys)}"
    total = reduce(WIDE.add, (WIDE.multiply(*pair) for pair in pairs))
    if "rate" in (by.kind, by.wording.hint) and by.high > 1:
        total, formula = total.scaleb(-2, WIDE), formula + " ÷ 100"
    elif (base := field.wording.quoted_per) > 1:
        total, formula = WIDE.divide(total, base), f"{formula} ÷ {base}"
    return Expression(total, field.unit, "worked", field, scope.records[0], operation="weighted sum", formula=formula)


def count(scope: Scope) -> Expression | None:
    size: Any = len(scope.records)
    if table := scope.sheet.table:
        size = None if scope.where is None else table.statistic("count", None, scope.where)
    return (
        None
        if size is None
        else Expression(size, None, "worked", None, scope.records[0], operation="count", formula="a count of records")
    )


def ranks(field: Field, record: Record) -> Iterator[tuple[str, Expression]]:
    """A record's place in its list by a field, from the top and from the bottom."""
    own = field.cell(record)
    values = [cell for cell in map(field.cell, record.siblings) if cell is not None]
    if own is not None and len(values) > 1 and not record.sheet.table:
        for order, ahead in (("highest", sum(v > own for v in values)), ("lowest", sum(v < own for v in values))):
            formula = f"place from the {order} by {'.'.join(field.keys)}"
            yield order, Expression(ahead + 1, None, "worked", None, record, operation="rank", formula=formula)
