"""Two numbers said as a pair (4-1, 7 of 16): one field of two records, or two fields of one."""

from collections.abc import Iterator
from functools import reduce

from speakable.checking.binding.candidate import Candidate, plus
from speakable.checking.binding.case import FEW, Case
from speakable.checking.index.sheet import Column, Sheet
from speakable.checking.text.tokens import ORDINALS
from speakable.checking.words import Tags
from speakable.values.exact import Exact

_ONE_DIGIT = 9  # a larger number is unlikely to match by chance
_NEIGHBOURLY = 2  # places between fields that are said together

Value = tuple[object, Candidate]  # with its kind: values of one kind are one field of different records


def is_pair(case: Case) -> bool:
    claim = case.claim
    return claim.link == "dash" and not case.mention.unit and not case.mention.hedge and not _is_counted(case)


def _is_counted(case: Case) -> bool:
    """ "3-4 bedrooms" and "7-16 FG" name their fields, and each number is judged by itself."""
    following = case.claim.after(1)
    best = case.options[0] if case.options else None
    return best is not None and any(t.counted and t.tags & best.column.tags - {"win", "loss"} for t in following)


def as_pair(case: Case) -> Candidate | None:
    """The value that this number states, where the other number states its counterpart."""
    claim = case.claim
    other = claim.partner.mention.value if claim.partner and claim.partner.mention else None
    places = ORDINALS & claim.near_tags
    for sheet in case.scene.sheets:
        rows = case.focus.rows(sheet)
        if rows is None or (sheet.size == 2 and not claim.token.aside):  # a score names one side and speaks of both
            rows = range(sheet.size)
        if len(rows) > FEW:
            continue
        values = [value for row in rows for value in _values(sheet, row, places) if _is_in_play(case, value[1], places)]
        if found := _paired(values, case.mention.value, other, sheet):
            return found
    return None


def _paired(values: list[Value], said: Exact, other: Exact | None, sheet: Sheet) -> Candidate | None:
    counterparts = [(kind, value) for kind, value in values if value.value == other]
    for kind, own in values:
        if own.value != said:
            continue
        if not counterparts and said > _ONE_DIGIT:
            return own  # it is the other number that is wrong
        for other_kind, found in counterparts:
            if found is not own and (kind == other_kind or _are_neighbours(own, found, sheet)):
                return own
    return None


def _is_in_play(case: Case, value: Candidate, places: Tags) -> bool:
    """A numbered field is meant only where the words speak of such parts, or of how things stood on the way."""
    column, sentence = value.column, case.claim.sentence
    if column is None or column.qualifiers.isdisjoint(ORDINALS) or len(column.labels[0]) < 2:
        return True
    if places:
        return bool(column.qualifiers & places) or (value.is_computed and not case.claim.near(*column.labels[0][-2]))
    is_lead = case.claim.near("GAP") and not case.claim.near("win")
    return is_lead or not sentence.tags.isdisjoint(ORDINALS | column.labels[0][-2])


def _are_neighbours(left: Candidate, right: Candidate, sheet: Sheet) -> bool:
    """Fields of a record that are said together are stored together: wins and losses, made and attempted."""
    if left.row != right.row or left.is_computed or right.is_computed or left.column is None or right.column is None:
        return False
    if sheet.parent is None and left.column.labels[0][:1] != right.column.labels[0][:1]:
        return False  # outside a list, only those of one family: sets_won and sets_lost
    return abs(sheet.numbers.index(left.column) - sheet.numbers.index(right.column)) <= _NEIGHBOURLY


def _values(sheet: Sheet, row: int, places: Tags) -> Iterator[Value]:
    """A record's values with their kinds, and the running totals of its numbered fields (period1, period2)."""
    series: dict[object, list[Column]] = {}
    for column in sheet.numbers:
        if column.dimension or column.in_text or column.at(row) is None:
            continue
        place, label = column.qualifiers & ORDINALS, column.labels[0]
        if place and len(label) > 1:
            parts = series.setdefault((column.keys[:-1], tuple(part for part in label if part != place)), [])
            parts.append(column)
            if len(parts) > 1:  # so far, and in the last two: a half is two quarters
                yield from (((place, len(run)), _total(run, row)) for run in (parts, parts[-2:]))
        if not places or not place or place & places:
            yield label[-1:] if sheet.parent is None else column, Candidate.stored(column, row)


def _total(columns: list[Column], row: int) -> Candidate:
    operands = tuple(Candidate.stored(column, row) for column in columns)
    formula = " + ".join(f"{{{index}}}" for index in range(len(columns)))
    return Candidate(reduce(plus, (operand.value for operand in operands)), None, columns[-1], row, formula, operands)
