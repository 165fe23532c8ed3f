"""Two numbers said as a pair (4-1, 7 of 16): one field of two records, or two fields of one."""

from collections.abc import Iterator
from functools import reduce

from speakable.checking.binding.candidate import Candidate, plus
from speakable.checking.binding.case import FEW, Case
from speakable.checking.index.sheet import Column, Sheet
from speakable.checking.text.claims import NEAR
from speakable.checking.text.tokens import ORDINALS


def is_pair(case: Case) -> bool:
    claim = case.claim
    return claim.link == "dash" and not case.mention.unit and not case.mention.hedge and not _is_counted(case)


def _is_counted(case: Case) -> bool:
    """ "3-4 bedrooms" and "7-16 FG" name their fields, and each number is judged by itself."""
    following = case.claim.sentence.tokens[case.claim.last + 1 : case.claim.last + 2]
    best = case.options[0] if case.options else None
    return best is not None and any(t.counted and t.tags & best.column.tags - {"win", "loss"} for t in following)


def as_pair(case: Case) -> Candidate | None:
    """The value that this number states, where the other number states its counterpart."""
    claim = case.claim
    said, other = case.mention.value, claim.partner.mention.value if claim.partner and claim.partner.mention else None
    places = {tag for tag in ORDINALS.intersection(claim.weights) if claim.weights[tag] >= NEAR}
    for sheet in case.scene.sheets:
        rows = case.focus.rows(sheet)
        rows = range(sheet.size) if rows is None or (sheet.size == 2 and not claim.token.aside) else rows
        values = [value for row in rows for value in _values(sheet, row, places)] if len(rows) <= FEW else []
        values = [(kind, value) for kind, value in values if _is_in_play(case, value, places)]
        for kind, own in values:
            if own.value == said:
                if said > 9 and all(found.value != other for _, found in values):
                    return own  # it is the other number that is wrong
                for other_kind, found in values:
                    same_field = kind == other_kind and found is not own
                    same_record = (
                        sheet.parent is not None
                        and found.row == own.row
                        and found is not own
                        and not (own.is_computed or found.is_computed)
                    )
                    if found.value == other and (same_field or (same_record and _are_neighbours(own, found))):
                        return own
    return None


def _is_in_play(case: Case, value: Candidate, places: set[str]) -> bool:
    """A numbered field is meant only where the words speak of such parts, or of how things stood on the way."""
    column, sentence = value.column, case.claim.sentence
    if column is None or column.qualifiers.isdisjoint(ORDINALS) or len(column.labels[0]) < 2:
        return True
    if places:
        return bool(column.qualifiers & places) or (value.is_computed and not case.claim.near(*column.labels[0][-2]))
    return (
        not sentence.tags.isdisjoint(ORDINALS)
        or (case.claim.near("GAP") and not case.claim.near("win"))
        or not column.labels[0][-2].isdisjoint(sentence.tags)
    )


def _are_neighbours(left: Candidate, right: Candidate) -> bool:
    """Fields that are said together are stored together: wins and losses, made and attempted."""
    columns = left.column.sheet.numbers if left.column else []
    return (
        left.column in columns
        and right.column in columns
        and abs(columns.index(left.column) - columns.index(right.column)) <= 2
    )


def _values(sheet: Sheet, row: int, places: set[str]) -> Iterator[tuple[object, Candidate]]:
    """A record's values with their kinds, and the running totals of its numbered fields (period1, period2)."""
    series: dict[object, list[Column]] = {}
    for column in sheet.numbers:
        if column.at(row) is None or column.dimension or column.in_text:
            continue
        place = column.qualifiers & ORDINALS
        kind = column.labels[0][-1:] if sheet.parent is None else column
        if place and len(column.labels[0]) > 1:
            parts = series.setdefault((column.keys[:-1], tuple(part for part in column.labels[0] if part != place)), [])
            parts.append(column)
            for run in (parts, parts[-2:]) if len(parts) > 1 else ():
                operands = tuple(Candidate.stored(own, row) for own in run)
                formula = " + ".join(f"{{{index}}}" for index in range(len(run)))
                yield (
                    (place, len(run)),
                    Candidate(reduce(plus, (o.value for o in operands)), None, column, row, formula, operands),
                )
        if not places or not place or place & places:
            yield kind, Candidate.stored(column, row)
