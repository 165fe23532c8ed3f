"""What a field's values may be compared with: the same field in other records, or other fields of the same."""

from collections.abc import Iterator

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.case import FEW, Case, several
from speakable.checking.binding.focus import reaching
from speakable.checking.binding.selectors import Selector
from speakable.checking.derived.operands import Operands
from speakable.checking.derived.order import Pair, earlier_rows, in_order
from speakable.checking.derived.statistics import statistic
from speakable.checking.index.sheet import Column, Sheet
from speakable.checking.lazy import lazy
from speakable.checking.text.claims import NEAR, SENTENCE

_RIVAL_SHARE = 0.8  # of the wording of the field that the rival's words fit best
_SMALL_RECORD = 12  # fields
_SMALL_FAMILY = 3  # twins of one field
_BENCHMARKS = {"MEAN": "mean", "MEDIAN": "median", "MAX": "max", "MIN": "min"}

_Named = tuple[Selector, set[int]]  # with the rows that it reaches


class OtherRecords:
    """The records of a sheet that a subject may be set against: those that are named, and its neighbours in time."""

    def __init__(self, case: Case, sheet: Sheet) -> None:
        self._case, self._sheet, self._sentence = case, sheet, case.claim.sentence
        self._own = self._reaching(self._sentence.selectors)
        self._rivals = [named for named in self._own if named[0].is_rival]

    def _reaching(self, selectors: list[Selector]) -> list[_Named]:
        return [(s, rows) for s in selectors if s.channel != "maybe" and (rows := reaching(s, self._sheet))]

    @lazy
    def _nearby(self) -> list[_Named]:
        sentence = self._sentence
        earlier = sentence.previous.selectors if sentence.previous else []
        return _distinct(self._own + self._reaching([*earlier, *sentence.carried, *sentence.named_before[:-4:-1]]))

    def pairs(self, subject: Candidate, column: Column) -> Iterator[Pair]:
        case, sheet, sentence = self._case, self._sheet, self._sentence
        rivals = [named for named in self._rivals if named[1] != {subject.row}]
        for selector, rows in _distinct(rivals) if rivals else self._nearby:
            # A rival in an earlier clause may be the subject: "than B, who has 1 fewer".
            beside = selector.token.clause >= case.claim.token.clause or sentence.grammar.MARKER_FOLLOWS
            for row in self._rows(column, selector, rows - {subject.row}):
                other = Candidate.stored(column, row)
                yield (subject, other, beside) if rivals else in_order(subject, other)
        timeline = sheet.timeline if "SINCE" in sentence.tags and sheet.places_in_time else None
        if timeline and column.at(timeline[-1]) is not None:
            yield Candidate.stored(column, timeline[-1]), subject, True
        if not rivals:
            yield from self._unnamed(subject, column)

    def _rows(self, column: Column, selector: Selector, rows: set[int]) -> list[int]:
        if len(rows) > 1:  # the same product on the other day
            kept = self._case.focus.rows(self._sheet, without=selector.channel)
            rows = rows if kept is None else rows.intersection(kept) or rows
        return column.within(rows) if 0 < len(rows) <= FEW else []

    def _unnamed(self, subject: Candidate, column: Column) -> Iterator[Pair]:
        """With no rival named: an earlier record, the only other one, or a statistic of them all."""
        case, sheet, row = self._case, self._sheet, subject.row
        if row is None:
            return
        if sheet.places_in_time:
            yield from ((subject, Candidate.stored(column, own), True) for own in earlier_rows(case, subject, column))
        elif sheet.size == 2 and column.at(1 - row) is not None:
            yield subject, Candidate.stored(column, 1 - row), False
        elif sheet.parent and not sheet.table:
            for tag, op in _BENCHMARKS.items():
                if tag in self._sentence.tags and (other := statistic(case, op, column, None)):
                    yield subject, other, tag in case.claim.rival_weights


def _distinct(named: list[_Named]) -> list[_Named]:
    """A few of them, with one selector for each set of rows."""
    return list({frozenset(own[1]): own for own in reversed(named)}.values())[::-1][:FEW]


class OtherFields:
    """The fields that one may be set against: its earlier value, or one that the words name."""

    def __init__(self, operands: Operands, column: Column) -> None:
        self._operands, self._case, self._column = operands, operands.case, column

    def pairs(self, subject: Candidate) -> Iterator[Pair]:
        for other, is_rival in self._fields:
            for value in self._values(subject, other):
                yield (subject, value, True) if is_rival else in_order(subject, value)

    def _values(self, subject: Candidate, other: Column) -> list[Candidate]:
        case = self._case
        if other.sheet is self._column.sheet:
            if subject.row is None:
                found = statistic(case, subject.statistic, other, case.rows(self._column))
                return [found] if found else []
            if (value := other.at(subject.row)) is not None:
                return [Candidate(value, other.unit, other, subject.row)]
        return case.subjects(other)

    @lazy
    def _fields(self) -> list[tuple[Column, bool]]:
        """Each with whether the words say outright that the claim is measured from it."""
        case, column, rivals = self._case, self._column, self._operands.rivals
        any_field = self._may_be_any_gap()
        found = []
        for sheet in filter(self._is_comparable, case.scene.sheets):
            best = max([score for other, score in rivals.items() if other.sheet is sheet], default=0.0)
            floor = max(_RIVAL_SHARE * best, SENTENCE)
            own = rivals.get(column, 0.0) if sheet is column.sheet else 0.0
            for other in sheet.numbers:
                if other is column or (other.kind != column.kind and other.kind and column.kind):
                    continue
                score = rivals.get(other, 0.0)
                is_rival = score >= floor and score > own
                if is_rival or any_field or self._operands.mentioned.get(other, 0.0) >= NEAR or self._is_twin(other):
                    found.append((other, is_rival and case.claim.sentence.has_strong_rival))
        return found

    def _may_be_any_gap(self) -> bool:
        """A telling gap in a small record may be from any field of its kind: "paid off $11,760"."""
        small = self._column.kind is not None and len(self._column.sheet.numbers) < _SMALL_RECORD
        return small and self._case.is_telling and self._case.claim.near("GAP")

    def _is_comparable(self, sheet: Sheet) -> bool:
        """Two lists are compared only where one record of the other is in focus."""
        own = self._column.sheet
        return sheet is own or sheet.size <= 1 or own.size <= 1 or not several(self._case.focus.rows(sheet))

    def _is_twin(self, other: Column) -> bool:
        """Whether the data itself pairs the two: price and list_price, or one field in two places."""
        column = self._column
        if other.sheet is not column.sheet:
            return (other.is_baseline and not column.is_baseline) or other.keys[-1:] == column.keys[-1:]
        twins = column.sheet.twins.get(column, ())
        return (
            other.is_baseline != column.is_baseline
            or (len(twins) < _SMALL_FAMILY and other in twins)
            or self._is_one_of_two
        )

    @lazy
    def _is_one_of_two(self) -> bool:
        """Whether its record has just two values of its kind, so that a gap can be between no others."""
        kind = self._column.kind
        return kind not in (None, "count") and sum(other.kind == kind for other in self._column.sheet.numbers) == 2
