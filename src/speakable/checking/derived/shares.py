"""A part as a share of a whole: of a number that was said, of a field's total, of another field, of the records."""

from collections.abc import Iterator
from itertools import permutations

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.case import Case
from speakable.checking.derived.counts import row_count
from speakable.checking.derived.operands import Operands
from speakable.checking.derived.operations import ratio
from speakable.checking.derived.scopes import scopes
from speakable.checking.derived.statistics import statistic
from speakable.checking.index.sheet import Column, Rows, Sheet
from speakable.checking.text.claims import NEAR, SENTENCE

_Parts = Iterator[tuple[Candidate | None, Candidate | None]]  # each with its whole

_MOST_WHOLES = 8  # among more fields of a kind, some ratio would fit by chance


def shares(case: Case, operands: Operands) -> Iterator[Candidate]:
    claim = case.claim
    if (case.kind != "rate" and claim.link != "to") or _is_stored_rate(case):
        return
    unit = "times" if claim.link == "to" else "ratio"
    cued = _is_cued(case)
    marked = cued or claim.token.aside
    if marked or not claim.direction:
        yield from _ratios(_of_stated(case, operands, cued), unit)
    if marked or (case.focus.chosen("group") and not claim.direction):
        for parts in (_of_records(case), _of_totals(case, operands), _of_declared(case)):
            yield from _ratios(parts, unit)
    elif not (claim.direction or _may_name_a_rate(case) or case.is_bound) and len(operands.stated) < 2:
        for column in operands.topics:  # a mark of 13 where 20 were possible is 65%
            if case.is_of_one(column) and column.kind != "money":
                yield from (found for found in _ratios(_of_other_fields(case, column), unit) if found.value <= 1)


def _ratios(parts: _Parts, unit: str) -> Iterator[Candidate]:
    return (found for part, whole in parts if part and whole and (found := ratio(part, whole, unit)))


def _is_stored_rate(case: Case) -> bool:
    """Whether the words name a field that the number states or bounds, and no share."""
    if case.claim.near("SHARE"):
        return False
    if case.is_bound and case.is_worded:
        return True
    return not case.claim.token.aside and any(o.column.dimension == "rate" and o.worded >= NEAR for o in case.options)


def _may_name_a_rate(case: Case) -> bool:
    """ "70% occupied" names a count of rooms, and so is a share of them."""
    return any(option.worded >= NEAR and option.column.kind != "count" for option in case.options)


def _is_cued(case: Case) -> bool:
    claim = case.claim
    if claim.weight("SHARE", "rate") > SENTENCE or claim.link == "to" or "SUM" in claim.rival_weights:
        return True
    return "SHARE" in claim.sentence.tags and not case.is_worded and not claim.direction


def _of_stated(case: Case, operands: Operands, cued: bool) -> _Parts:
    """A number that was said, over another, over a field that it is compared with, or over its own field's total."""
    claim = case.claim
    stated = [value for value in operands.stated if value.kind != "rate" and value.unit != "times"][:3]
    if not stated:
        return
    has_fraction = any(t.mention and t.mention.link in ("of", "slash") for t in claim.sentence.quantities)
    is_loose = not case.options or (claim.sentence.is_row and not case.is_worded)  # it can be no stored rate
    if cued or claim.token.aside or "SHARE" in claim.sentence.tags or has_fraction or is_loose:
        yield from permutations(stated, 2)
        yield from ((stated[0], whole) for whole in case.users)
    earlier = "PREVIOUS" in claim.rival_weights
    rivals = [c for c in operands.rivals if c in c.sheet.numbers and (earlier or "PREVIOUS" not in c.tags)]
    yield from ((part, whole) for part in stated for whole in operands.values_of(rivals[:3]))
    if claim.near("AMONG", "THOSE"):  # "of those, 8% passed"
        yield from ((part, stated[0]) for part in operands.values_of(operands.topics[:2]))
    for part in stated[:2] if cued else ():
        if part.column and part.row is not None and not part.operands:
            yield part, statistic(case, "sum", part.column, None)


def _of_records(case: Case) -> _Parts:
    for sheet in case.scene.sheets if case.focus.chosen("group") else ():
        rows = case.focus.rows(sheet, grouped=True)
        for whole in _wholes(case, sheet, rows):
            yield row_count(case, sheet, rows), row_count(case, sheet, whole)


def _of_totals(case: Case, operands: Operands) -> _Parts:
    for column in [column for column in operands.topics if column.kind != "rate"]:
        rows = case.focus.rows(column.sheet, grouped=True)
        if rows is not None and (part := statistic(case, "sum", column, rows)):
            yield from ((part, statistic(case, "sum", column, whole)) for whole in _wholes(case, column.sheet, rows))
        yield from _of_other_fields(case, column)


def _of_declared(case: Case) -> _Parts:
    """A declared rate over several records is the ratio of the sums."""
    for option in case.options:
        declared, sheet = option.column.declared, option.column.sheet
        if declared is None:
            continue
        by_name = {column.keys[-1]: column for column in sheet.numbers if column.keys}
        top, bottom = by_name.get(declared.numerator or ""), by_name.get(declared.denominator or "")
        if top and bottom:
            for rows in scopes(case, sheet, "sum"):
                yield statistic(case, "sum", top, rows), statistic(case, "sum", bottom, rows)


def _wholes(case: Case, sheet: Sheet, rows: Rows) -> list[Rows]:
    """What some rows may be a share of: everything, or the records that one of their subjects selects."""
    if rows is None:
        return []
    part = set(rows)
    selected = [selector.rows.get(sheet) for choice in case.focus.choices for selector in choice.selectors]
    return [None, *(own for own in selected if own and own > part)]


def _of_other_fields(case: Case, column: Column) -> _Parts:
    """A named field over another of the same record: returns over orders, used over the limit."""
    kind = column.kind or "count"
    if kind == "rate":
        return
    if not case.is_of_one(column) and not any(o.column is column and o.worded >= NEAR for o in case.any_unit):
        return
    others = [
        c for c in column.sheet.numbers if c is not column and "PREVIOUS" not in c.tags and (c.kind or "count") == kind
    ]
    if "SUM" in case.claim.rival_weights:  # a share of the total is no share of just any field
        others = [other for other in others if "SUM" in other.tags]
    for rows in scopes(case, column.sheet, "sum")[:2] if 0 < len(others) <= _MOST_WHOLES else ():
        part = statistic(case, "sum", column, rows)
        yield from ((part, statistic(case, "sum", other, rows)) for other in others)
