"""The two things that a comparison is between. Only what the words put in focus is ever paired."""

from collections.abc import Iterator
from itertools import combinations, islice

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.case import Case
from speakable.checking.binding.focus import CLAUSE, SENTENCE, reaching
from speakable.checking.derived.counterparts import OtherFields, OtherRecords
from speakable.checking.derived.operands import Operands
from speakable.checking.derived.order import Pair, in_order, in_said_order
from speakable.checking.derived.scopes import scopes
from speakable.checking.derived.statistics import statistic
from speakable.checking.index.sheet import Column, Sheet
from speakable.checking.text.claims import NEAR
from speakable.checking.text.grammar import TOWARDS
from speakable.checking.text.tokens import STRONG
from speakable.language.concepts import GENERIC

_MOST_PAIRS = 200


def pairs(case: Case, operands: Operands) -> list[Pair]:
    """Each pair once, those whose order is certain first. A route that knows the order overrules one that doesn't."""
    claim = case.claim
    rival = claim.rival_weights.keys() - GENERIC if claim.sentence.has_strong_rival else set()
    against = {
        (value.column, value.row)
        for value in operands.stated
        if value.column and value.token and value.token.against == STRONG and value.token.clause == claim.token.clause
    }
    arrivals = _arrivals(case, operands)
    found: dict[frozenset[object], Pair] = {}
    for first, second, directed in islice(_pairs(case, operands), _MOST_PAIRS):
        if arrivals and not directed:
            arrives = [(value.column, value.row) in arrivals for value in (first, second)]
            first, second, directed = (second, first, True) if arrives[1] else (first, second, arrives[0])
        if (rival or against) and _is_reversed(first, second, rival, against):
            first, second, directed = second, first, True
        ends = frozenset((_identity(first), _identity(second)))
        if len(ends) == 2 and (ends not in found or (directed and not found[ends][2])):
            found[ends] = first, second, directed
    return sorted(found.values(), key=lambda pair: not pair[2])


def _arrivals(case: Case, operands: Operands) -> set[tuple[Column, int | None]]:
    """Where a change ends: "up 5%, to $9"."""
    between, own = case.claim.sentence.between, case.claim.token
    return {
        (value.column, value.row)
        for value in (operands.stated[:2] if case.claim.direction else ())
        if value.column and value.token and (words := between(own.end, value.token.start)) and words[-1].text in TOWARDS
    }


def _identity(value: Candidate) -> object:
    return value.column, value.row, value.row is None and value.formula, value.value


def _is_reversed(first: Candidate, second: Candidate, rival: set[str], against: set[tuple[Column, int | None]]) -> bool:
    """Whether the first is what the words compare with: "over budget" is measured from the budget."""
    own, other = first.column, second.column
    if own is None or own is other:
        return False
    if (own, first.row) in against and (other, second.row) not in against:
        return True
    return other is not None and rival & own.tags > rival & other.tags


def _pairs(case: Case, operands: Operands) -> Iterator[Pair]:
    yield from _stated_pairs(case, operands)
    others: dict[Sheet, OtherRecords] = {}
    for column in operands.topics:
        sheet, subjects = column.sheet, case.subjects(column)
        if sheet not in others:
            others[sheet] = OtherRecords(case, sheet)
        records, fields = others[sheet], OtherFields(operands, column)
        by_field = subjects and not _is_against_a_record(case, sheet)
        for subject in subjects:
            yield from records.pairs(subject, column)
            yield from fields.pairs(subject) if by_field else ()
        if len(subjects) == 2:
            yield in_order(*subjects)
        if sheet.size > 1 and not (len(subjects) == 1 and _has_own_subject(case, sheet)):
            yield from _of_series(case, column, records)
            yield from _of_all(case, column, fields)


def _is_against_a_record(case: Case, sheet: Sheet) -> bool:
    """Whether its clause compares with a named record, and with no field."""
    claim = case.claim
    return any(
        s.is_rival and s.channel == "name" and sheet in s.rows and s.token.clause == claim.token.clause
        for s in claim.sentence.selectors
    ) and sheet.finder.keys().isdisjoint(claim.rival_weights)


def _has_own_subject(case: Case, sheet: Sheet) -> bool:
    """Whether the sentence itself names its record, or points back at it."""
    points_back = case.claim.sentence.has_pronoun and not sheet.places_in_time
    return points_back or case.focus.reach(sheet) in (CLAUSE, SENTENCE)


def _stated_pairs(case: Case, operands: Operands) -> Iterator[Pair]:
    stated, outside = operands.stated, operands.earlier[:3] + case.users
    for left, right in combinations(stated[:4], 2):
        yield in_said_order(case, left, right)
    for own in stated[:2]:
        for other in outside:
            yield (other, own, True) if own.token and own.token.against else in_order(own, other)
    for rival in _named_rivals(case, operands) if stated else ():
        yield stated[0], rival, True
    for left, right in combinations(outside[:3], 2) if len(stated) < 2 else ():
        yield in_order(left, right)
    for other in [value for value in stated if value.column is None] + case.users:  # "$350K over budget"
        yield from ((subject, other, False) for subject in operands.values_of(operands.topics))


def _named_rivals(case: Case, operands: Operands) -> Iterator[Candidate]:
    """A value that is named by both its record and its field: "than April's purchase price"."""
    for selector in [selector for selector in case.claim.sentence.selectors if selector.is_rival][:2]:
        for column in [column for column, score in operands.rivals.items() if score >= NEAR]:
            rows = selector.rows.get(column.sheet, ()) if column in column.sheet.numbers else ()
            yield from (Candidate.stored(column, row) for row in column.within(rows) if len(rows) == 1)


def _of_series(case: Case, column: Column, records: OtherRecords) -> Iterator[Pair]:
    """With no one record in focus, the latest of a series is the subject."""
    sheet, rows = column.sheet, case.rows(column)
    series = [row for row in sheet.timeline or () if rows is None or row in rows] if sheet.places_in_time else []
    if series and column.at(series[-1]) is not None:
        latest = Candidate.stored(column, series[-1])
        yield from records.pairs(latest, column)
        if column.at(series[0]) is not None:
            yield latest, Candidate.stored(column, series[0]), True


def _of_all(case: Case, column: Column, fields: OtherFields) -> Iterator[Pair]:
    """The total or the mean against another's, and the spread from lowest to highest."""
    sheet, sentence = column.sheet, case.claim.sentence
    op = "mean" if "MEAN" in sentence.tags else "sum"
    rivals = [selector for selector in sentence.selectors if selector.is_rival][:2]
    for scope in scopes(case, sheet, op)[:3]:
        if whole := statistic(case, op, column, scope):
            yield from fields.pairs(whole)
            for rival in rivals:
                if other := statistic(case, op, column, reaching(rival, sheet) or ()):
                    yield whole, other, True
    high, low = (statistic(case, op, column, case.rows(column)) for op in ("max", "min"))
    if high and low:
        yield high, low, False
