"""Differences, percent changes, multiples and shares."""

from collections.abc import Iterator
from itertools import permutations

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.case import Case
from speakable.checking.binding.ranking import worded
from speakable.checking.derived.counts import row_count
from speakable.checking.derived.operations import change, difference, ratio
from speakable.checking.derived.pairs import pairs, topics
from speakable.checking.derived.statistics import scopes, statistic
from speakable.checking.index.sheet import Column, Rows, Sheet
from speakable.checking.text.claims import NEAR, SENTENCE
from speakable.language.concepts import NOT_ADDITIVE
from speakable.values.mention import BOUNDS
from speakable.values.units import dimension


def is_comparison(case: Case) -> bool:
    claim = case.claim
    if claim.direction or claim.weight("GAP", "CHANGE") > SENTENCE or dimension(case.mention.unit) == "rate gap":
        return True
    if claim.mention.hedge in BOUNDS and not case.mention.hedge:
        return True  # read again without its bound: 예산을 5만 원 넘어요
    if claim.listed and not claim.sentence.tags.isdisjoint(("UP", "DOWN", "GAP")):
        return True
    if claim.token.aside and case.mention.unit == "percent":  # "a cut of $37,000 (5.7%)"
        return any(value.is_gap or (value.column and value.column.is_change) for value in case.stated()[:1])
    return False


def differences(case: Case) -> Iterator[Candidate | None]:
    relative = dimension(case.mention.unit) == "rate"
    cued = is_comparison(case)
    if case.mention.unit == "times" or not (
        cued
        or (
            dimension(case.mention.unit)
            and case.mention.hedge not in BOUNDS
            and not any(o.worded >= 1 for o in case.options)
        )
    ):
        return
    for subject, other, directed in pairs(case):
        # With a verb that the tables lack ("clawed back 75 cents"), only a record's own step can be meant.
        own_step = (
            subject.column
            and other.column
            and (directed or subject.row == other.row)
            and subject.column.sheet is other.column.sheet
        )
        if not cued and not (
            own_step
            and subject.row is not None
            and subject.kind == other.kind
            and (case.is_telling or not case.mention.hedge)
            and subject.kind not in NOT_ADDITIVE
        ):
            continue
        if relative:
            yield change(subject, other, directed)
            yield None if directed else change(other, subject, False)
        if not relative or subject.kind == "rate":  # offered for a percentage only to explain that % is not %p
            yield difference(subject, other, directed)


def multiples(case: Case) -> Iterator[Candidate | None]:
    """ "Twice A", "half of B", "80% of the list price"."""
    unit, rival = case.mention.unit, case.claim.rival_weights
    if (
        unit == "times"
        or (dimension(unit) == "rate" and rival and "SUM" not in rival and not case.claim.direction)
        or case.claim.link == "to"
    ):
        for subject, other, directed in pairs(case):
            yield ratio(subject, other, "ratio" if dimension(unit) == "rate" else "times")
            yield (
                None
                if directed and case.claim.direction >= 0
                else ratio(other, subject, "ratio" if dimension(unit) == "rate" else "times")
            )


def shares(case: Case) -> Iterator[Candidate | None]:
    claim = case.claim
    if (dimension(case.mention.unit) != "rate" and claim.link != "to") or (
        case.mention.hedge in BOUNDS and case.is_worded and not claim.near("SHARE")
    ):
        return
    if (
        not claim.near("SHARE")
        and not claim.token.aside
        and any(o.column.dimension == "rate" and o.worded >= NEAR for o in case.options)
    ):
        return  # the words name a stored rate
    unit = "times" if claim.link == "to" else "ratio"
    cued = (
        claim.weight("SHARE", "rate") > SENTENCE
        or claim.link == "to"
        or ("SHARE" in claim.sentence.tags and not case.is_worded and not claim.direction)
    )
    cued = cued or "SUM" in claim.rival_weights
    if cued or claim.token.aside or not claim.direction:
        stated = [value for value in case.stated() if value.kind != "rate" and value.unit != "times"][:3]
        if (
            cued
            or claim.token.aside
            or "SHARE" in claim.sentence.tags
            or any(t.mention and t.mention.link in ("of", "slash") for t in claim.sentence.quantities)
        ):
            yield from (ratio(part, whole, unit) for part, whole in permutations(stated, 2))
            yield from (ratio(part, whole, unit) for part in stated[:1] for whole in case.users())
        rivals = [
            column
            for sheet in case.scene.sheets
            for column in worded(sheet, claim.rival_weights)
            if column in sheet.numbers and not ("PREVIOUS" in column.tags and "PREVIOUS" not in claim.rival_weights)
        ]
        yield from (
            ratio(part, whole, unit) for part in stated[:3] for column in rivals[:3] for whole in case.subjects(column)
        )
        for part in stated[:2] if cued else ():
            whole = (
                statistic(case, "sum", part.column, None)
                if part.column and part.row is not None and not part.operands
                else None
            )
            yield whole and ratio(part, whole, unit)
    if not cued and not claim.token.aside and not (case.focus.chosen("group") and not claim.direction):
        if (
            not claim.direction and not case.is_worded and case.mention.hedge not in BOUNDS and len(case.stated()) < 2
        ):  # a mark of 13 where 20 were possible is 65%
            yield from (
                found
                for column in topics(case)
                if case.is_of_one(column) and column.kind != "money"
                for found in _between_fields(case, column, unit)
                if found and found.value <= 1
            )
        return
    for sheet in case.scene.sheets:  # a share of the records
        rows = case.focus.rows(sheet, grouped=True)
        if rows is not None and case.focus.chosen("group"):
            for whole in _wholes(case, sheet, rows):
                part, count = row_count(case, sheet, rows), row_count(case, sheet, whole)
                yield part and count and ratio(part, count, unit)
    for column in [column for column in topics(case) if column.kind != "rate"]:
        rows = case.focus.rows(column.sheet, grouped=True)
        part = statistic(case, "sum", column, rows) if rows is not None else None
        for whole in _wholes(case, column.sheet, rows) if part else ():
            total = statistic(case, "sum", column, whole)
            yield part and total and ratio(part, total, unit)
        yield from _between_fields(case, column, unit)
    for option in case.options:  # a declared rate over several records is the ratio of the sums
        declared, sheet = option.column.declared, option.column.sheet
        by_name = {column.keys[-1]: column for column in sheet.numbers if column.keys}
        if declared and declared.numerator in by_name and declared.denominator in by_name:
            for rows in scopes(case, sheet, "sum"):
                top, bottom = (
                    statistic(case, "sum", by_name[name or ""], rows)
                    for name in (declared.numerator, declared.denominator)
                )
                yield top and bottom and ratio(top, bottom, unit)


def _wholes(case: Case, sheet: Sheet, rows: Rows) -> list[Rows]:
    """What a part may be a share of: everything, or the records that one of its subjects selects."""
    found: list[Rows] = [None]
    for choice in case.focus.choices:
        for selector in choice.selectors:
            own = selector.rows.get(sheet)
            if own and rows is not None and own > set(rows):
                found.append(own)
    return found


def _between_fields(case: Case, column: Column, unit: str) -> Iterator[Candidate | None]:
    """A named field over another of the same record: returns over orders, used over the limit."""
    if not case.is_of_one(column) and not any(
        option.column is column and option.worded >= NEAR for option in case.any_unit
    ):
        return
    if "SUM" in case.claim.rival_weights:  # a share of the total is no share of another field
        return
    kind = column.kind or "count"
    others = [
        other
        for other in column.sheet.numbers
        if other is not column and "PREVIOUS" not in other.tags and (other.kind or "count") == kind
    ]
    for rows in scopes(case, column.sheet, "sum")[:2] if kind != "rate" and len(others) <= 8 else ():
        part = statistic(case, "sum", column, rows)
        for other in others:
            whole = statistic(case, "sum", other, rows)
            yield part and whole and ratio(part, whole, unit)
