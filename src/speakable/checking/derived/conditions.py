"""How many records meet a condition that the words give: a bound, a state, a rise, a date."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import combinations

from speakable.checking.binding.candidate import Candidate, as_formula, fits, in_unit_of
from speakable.checking.binding.case import Case
from speakable.checking.binding.moments import order_of_now
from speakable.checking.binding.ranking import can_be
from speakable.checking.derived.operands import Operands
from speakable.checking.derived.scopes import table_filter
from speakable.checking.index.sheet import Column, Rows, Sheet, Texts
from speakable.checking.index.times import order_of
from speakable.checking.text.claims import NEAR, Claim
from speakable.checking.words import label_parts
from speakable.values.mention import BOUNDS, Mention
from speakable.values.units import dimension

_SIGNS = {"over": ">", "at_least": ">=", "under": "<", "at_most": "<="}
_MOST_BOUNDS, _MOST_FIELDS = 4, 8


def count(number: object, sheet: Sheet, what: str = "records") -> Candidate:
    return Candidate(
        Decimal(str(number)), None, formula=as_formula(f"count of {what} in {sheet.path(None) or 'the data'}")
    )


def within_bounds(case: Case, sheet: Sheet, mentions: list[Mention]) -> list[Candidate]:
    """How many records meet each bound that was said ("under $2M"), and each two of them."""
    bounds = [mention for mention in mentions if mention.hedge in BOUNDS and mention.kind == "quantity"][:_MOST_BOUNDS]
    if not bounds:
        return []
    rows = case.focus.rows(sheet, grouped=True) if case.focus.chosen("group") else None
    tests = [(bound, c) for bound in bounds for c in [c for c in sheet.numbers if _may_bound(bound, c)][:_MOST_FIELDS]]
    if sheet.table:
        return [found for bound, column in tests if (found := _in_table(case, column, bound, rows))]
    meeting = [{row for row in c.within(rows) if fits(bound, Candidate.stored(c, row))} for bound, c in tests]
    meeting += [
        left & right for left in meeting[:_MOST_BOUNDS] for right in meeting[:_MOST_FIELDS] if left is not right
    ]
    return [count(len(own), sheet, "records within the bound") for own in meeting]


def _may_bound(bound: Mention, column: Column) -> bool:
    of_its_kind = column.dimension or not bound.unit or column.hint in (None, dimension(bound.unit) or "count")
    return bool(of_its_kind) and can_be(bound, column)


def _in_table(case: Case, column: Column, bound: Mention, rows: Rows) -> Candidate | None:
    table, where = column.sheet.table, table_filter(case, column.sheet, rows)
    rates = in_unit_of(bound, column.parse(1), column.unit, column)
    if table is None or where is None or not rates:
        return None
    condition = column.keys[0], _SIGNS[bound.hedge or ""], bound.value / Decimal(str(float(rates[0])))
    return count(table.statistic("count", None, where, condition), column.sheet, "records within the bound")


def by_change(case: Case, sheet: Sheet, rows: Rows) -> Iterator[Candidate]:
    """Records that rose, or fell."""
    claim = case.claim
    for column in () if claim.sentence.tags.isdisjoint(("UP", "DOWN")) else sheet.numbers:
        if column.is_change:
            for sign in (claim.direction,) if claim.direction else (1, -1):
                yield count(sum(column.values[row] * sign > 0 for row in column.within(rows)), sheet)


def by_state(case: Case, sheet: Sheet, rows: Rows) -> Iterator[Candidate]:
    """Records that are done or pending, in whichever language the data says so."""
    said = [state for state in ("done", "pending") if case.claim.near(state)]
    for texts in [texts for texts in sheet.texts if texts.kind == "group"] if said else ():
        for state in said:
            if number := _in_state(texts, state, rows):
                yield count(number, sheet, f"{state} records")
        if "pending" in said and (done := _in_state(texts, "done", rows)):
            yield count(len(texts.stored if rows is None else rows) - done, sheet, "records that are not done")


def _in_state(texts: Texts, state: str, rows: Rows) -> int:
    found = [own for value, own in texts.rows.items() if any(state in part for part in label_parts(str(value)))]
    return sum(rows is None or row in rows for own in found for row in own)


def by_date(case: Case, sheet: Sheet, rows: Rows) -> Iterator[Candidate]:
    """Records that are to come, or gone by."""
    now = case.scene.now
    axis = sheet.axis if now else None
    if now and axis and (case.claim.near("GAP", "UP", "AHEAD", "PAST") or axis.tags & {"expire", "due"}):
        dated, present = axis.within(rows), order_of_now(now)
        ahead = sum(order_of(axis.values[row]) >= present for row in dated)
        yield count(ahead, sheet, "records to come")
        yield count(len(dated) - ahead, sheet, "past records")


def by_comparison(case: Case, operands: Operands, sheet: Sheet, rows: Rows) -> Iterator[Candidate]:
    """Records whose field is over or under another of theirs (spend over budget), or a target that was just said."""
    if not _may_compare(case.claim):
        return
    gaps = [
        [left.values[row] - right.values[row] for row in left.within(rows) if right.values[row] is not None]
        for left, right in _compared_fields(case.claim, sheet)
    ]
    targets = [value for value in operands.stated if value.column and value.column.sheet is not sheet][:2]
    targets += operands.values_of(o.column for o in case.any_unit[:3] if o.worded >= NEAR and o.column.sheet.size == 1)
    gaps += [
        [column.values[row] - target.value for row in column.within(rows)]
        for target in targets
        for column in sheet.numbers
        if target.column and column.labels[0] == target.column.labels[0]
    ]
    for own in gaps:
        above, level = sum(gap > 0 for gap in own), own.count(0)
        for number in {above, above + level, len(own) - above - level}:
            yield count(number, sheet, "records on one side of the comparison")


def _may_compare(claim: Claim) -> bool:
    """Whether a word compares, or a number before it in its clause may be a target."""
    if claim.partner or claim.direction or claim.near("GAP", "AGAINST"):
        return True
    return any(t.start < claim.token.start and t.clause == claim.token.clause for t in claim.sentence.quantities)


def _compared_fields(claim: Claim, sheet: Sheet) -> list[tuple[Column, Column]]:
    tags = claim.sentence.tags
    if tags.isdisjoint(("UP", "DOWN", "ABOVE", "BELOW", "GAP")):
        return []
    alike = [
        (a, b)
        for a, b in combinations(sheet.numbers[:_MOST_FIELDS], 2)
        if (a.unit, a.hint) == (b.unit, b.hint) and (a.unit or a.kind or a.is_baseline or b.is_baseline)
    ]
    named = [pair for pair in alike if any(column.is_baseline or not tags.isdisjoint(column.tags) for column in pair)]
    return named[:3] or alike[:1]
