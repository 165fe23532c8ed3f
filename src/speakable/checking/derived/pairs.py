"""The two things that a comparison is between. Only what the words put in focus is ever paired."""

from collections.abc import Iterator
from itertools import combinations, islice

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.case import FEW, Case
from speakable.checking.binding.focus import reaching
from speakable.checking.binding.ranking import worded
from speakable.checking.binding.selectors import Selector
from speakable.checking.derived.statistics import scopes, statistic
from speakable.checking.index.sheet import Column, Sheet
from speakable.checking.text.claims import NEAR, SENTENCE
from speakable.checking.text.tokens import STRONG
from speakable.language.concepts import GENERIC
from speakable.values.units import dimension

Pair = tuple[Candidate, Candidate, bool]  # the subject, what it is compared with, and whether that order is certain

_MOST_TOPICS = 8


def topics(case: Case) -> list[Column]:
    """The fields that a calculation may be about: those that the words name, and those whose values were just said."""
    kind = dimension(case.mention.unit)
    relative = kind in ("rate", "multiple")
    if kind == "rate gap":
        ranked = [option for option in case.any_unit if option.column.kind == "rate"]
    else:
        ranked = case.any_unit if relative else case.ranked
    allowed = {option.column for option in ranked}
    said = [value.column for value in case.stated() if value.column in allowed and value.column]
    best = max((option.worded for option in ranked), default=0.0)
    named = [option.column for option in ranked if option.worded >= max(0.6 * best, NEAR)][:4]
    rivals = {column for sheet in case.scene.sheets for column in worded(sheet, case.claim.rival_weights)}
    if named and not rivals.issuperset(named):
        others = (
            [option.column for option in ranked] if case.is_telling and not relative and case.claim.direction else []
        )
        return list(dict.fromkeys(named + said + others))[:_MOST_TOPICS]
    ranked = [option for option in ranked if option.column not in named]
    earlier = [value.column for value in case.stated(earlier=True) if value.column in allowed and value.column]
    likely = [option.column for option in ranked if option.score >= ranked[0].score - 0.6]
    return list(dict.fromkeys(said + earlier + named + likely))[:_MOST_TOPICS]


def pairs(case: Case) -> list[Pair]:
    """Each pair once. Where one route to it knows the order, the routes that don't are dropped."""
    found: dict[frozenset[object], list[Pair]] = {}
    rival = case.claim.rival_weights.keys() - GENERIC if case.claim.sentence.has_strong_rival else set()
    against = {
        (v.column, v.row)
        for v in case.stated()
        if v.column and v.token and v.token.against == STRONG and v.token.clause == case.claim.token.clause
    }
    for pair in islice(_pairs(case), 200):
        first, second = pair[0].column, pair[1].column
        if (first, pair[0].row) in against and (second, pair[1].row) not in against and first is not second:
            pair = pair[1], pair[0], True
        elif first and second and rival & (first.tags - second.tags) and not rival & (second.tags - first.tags):
            pair = pair[1], pair[0], True  # "over budget" is measured from the budget, whichever was found first
        ends = frozenset(
            (value.column, value.row, value.row is None and value.formula, value.value) for value in pair[:2]
        )
        known = found.setdefault(ends, [pair])
        if pair[2] and not known[0][2]:
            known[:] = [pair]
    return sorted((pair for ends, own in found.items() if len(ends) == 2 for pair in own), key=lambda pair: not pair[2])


def _pairs(case: Case) -> Iterator[Pair]:
    yield from _stated_pairs(case)
    for column in topics(case):
        subjects = case.subjects(column)
        against_a_record = any(
            s.is_rival and s.channel == "name" and column.sheet in s.rows
            for s in case.claim.sentence.selectors
            if s.token.clause == case.claim.token.clause
        )
        for subject in subjects:
            yield from _across_records(case, subject, column)
            yield from (
                ()
                if against_a_record and not case.claim.rival_weights.keys() & column.sheet.finder.keys()
                else _across_fields(case, subject, column)
            )
        if len(subjects) == 2:
            yield _in_order(subjects[0], subjects[1])
        if len(subjects) != 1 or not (
            case.focus.reach(column.sheet) in (0, 1)
            or (case.claim.sentence.has_pronoun and not column.sheet.places_in_time)
        ):
            yield from _across_all(case, column)


def _stated_pairs(case: Case) -> Iterator[Pair]:
    stated = case.stated()
    for left, right in combinations(stated[:4], 2):
        yield _in_order(left, right, case)
    outside = [*case.stated(earlier=True)[:3], *case.users()]
    for own in stated[:2]:
        for other in outside:
            yield (other, own, True) if own.token and own.token.against else _in_order(own, other)
    for left, right in combinations(outside[:3], 2) if len(stated) < 2 else ():
        yield _in_order(left, right)
    for other in [value for value in stated if value.column is None] + list(case.users()):
        for column in topics(case):  # "$350K over budget"
            yield from ((subject, other, False) for subject in case.subjects(column))


def _in_order(left: Candidate, right: Candidate, case: Case | None = None) -> Pair:
    """Two values with the subject first, where the words or the calendar say which that is."""
    for first, second in ((left, right), (right, left)):
        if case and first.token and second.token and second.token.against == STRONG > first.token.against:
            return first, second, True
    for first, second in ((left, right), (right, left)):
        if case and second.token in case.claim.sentence.origins and first.token not in case.claim.sentence.origins:
            return first, second, True
        if _is_later(first, second):
            return first, second, True
    return left, right, False


def _is_later(first: Candidate, second: Candidate) -> bool:
    if first.column is None or second.column is None:
        return False
    if first.column is second.column and first.row is not None and second.row is not None:
        places = first.column.sheet.places_in_time
        return places.get(first.row, -1) > places.get(second.row, len(places))
    years = [
        max((tag for tag in column.qualifiers if tag[0] == "#" and len(tag) == 5), default="")
        for column in (first.column, second.column)
    ]
    if all(years):  # pop_2025 and pop_2020
        return years[0] > years[1]
    return second.column.is_baseline and not first.column.is_baseline


def _across_records(case: Case, subject: Candidate, column: Column) -> Iterator[Pair]:
    """The same field in another record: one that is named, or a neighbour in time."""
    sentence, sheet = case.claim.sentence, column.sheet
    own = [selector for selector in sentence.selectors if selector.channel != "maybe" and reaching(selector, sheet)]
    rivals = [selector for selector in own if selector.is_rival and reaching(selector, sheet) != {subject.row}]
    earlier = sentence.previous.selectors if sentence.previous else []
    others = rivals or [
        s
        for s in (*own, *earlier, *sentence.carried, *sentence.named_before[:-4:-1])
        if s.channel != "maybe" and reaching(s, sheet)
    ]
    others = list({frozenset(reaching(s, sheet) or ()): s for s in reversed(others)}.values())[::-1]
    for selector in others[:FEW]:
        for other in _values(case, column, selector, subject):
            beside = (
                selector.token.clause >= case.claim.token.clause or sentence.grammar.MARKER_FOLLOWS
            )  # else "B, who has 1 fewer"
            yield (subject, other, beside) if rivals else _in_order(subject, other)
    if (
        sheet.timeline
        and sheet.places_in_time
        and sentence.tags & {"SINCE"}
        and column.at(sheet.timeline[-1]) is not None
    ):
        yield Candidate.stored(column, sheet.timeline[-1]), subject, True
    if not rivals:
        yield from ((subject, Candidate.stored(column, row), True) for row in earlier_rows(case, subject, column))
        if (
            sheet.size == 2
            and subject.row is not None
            and not sheet.places_in_time
            and column.at(1 - subject.row) is not None
        ):
            yield subject, Candidate.stored(column, 1 - subject.row), False
        elif sheet.parent and not sheet.places_in_time and subject.row is not None and not column.sheet.table:
            for tag, op in (("MEAN", "mean"), ("MEDIAN", "median"), ("MAX", "max"), ("MIN", "min")):
                if tag in sentence.tags and (other := statistic(case, op, column, None)):
                    yield subject, other, tag in case.claim.rival_weights


def _values(case: Case, column: Column, selector: Selector, subject: Candidate) -> list[Candidate]:
    rows = (reaching(selector, column.sheet) or set()) - {subject.row}
    kept = case.focus.rows(column.sheet, without=selector.channel)  # the same product on the other day
    rows = rows if kept is None else rows.intersection(kept) or rows
    return [Candidate.stored(column, row) for row in column.within(rows)] if len(rows) <= FEW else []


def earlier_rows(case: Case, subject: Candidate, column: Column) -> list[int]:
    """The record before in a series, the first one, and the one a year before."""
    sheet = column.sheet
    if not sheet.timeline or subject.row not in sheet.places_in_time or subject.row is None:
        return []
    before = sheet.timeline[: sheet.places_in_time[subject.row]]
    for texts in sheet.names if sheet.axis else ():
        before = [row for row in before if texts.stored[row] == texts.stored[subject.row]]
    rows = before[-1:] + (
        before[:1] if "PREVIOUS" not in case.claim.rival_weights or "YEAR_AGO" in case.claim.sentence.tags else []
    )
    if "YEAR_AGO" in case.claim.sentence.tags:
        rows += [row for row in before[-400:] if _period(sheet, row) == _period(sheet, subject.row)][-1:]
    return [row for row in dict.fromkeys(rows) if column.at(row) is not None]


def _period(sheet: Sheet, row: int) -> object:
    """A record's place within its year."""
    if sheet.axis:
        return sheet.axis.values[row][1:3]
    return [
        word
        for word in str(sheet.names[0].stored[row]).replace("-", " ").split()
        if not word[:4].isdigit() or len(word) < 4
    ]


def _across_fields(case: Case, subject: Candidate, column: Column) -> Iterator[Pair]:
    """Another field of the same record, or of the data as a whole: its earlier value, or one that the words name."""
    claim = case.claim
    loosely = (
        case.is_telling and claim.near("GAP") and column.kind is not None and len(column.sheet.numbers) < 12
    )  # "paid off $11,760"
    for sheet in case.scene.sheets:
        if (
            sheet is not column.sheet
            and sheet.size > 1
            and column.sheet.size > 1
            and len(case.focus.rows(sheet) or "..") > 1
        ):
            continue
        rival = worded(sheet, claim.rival_weights)
        named = worded(sheet, dict.fromkeys(claim.sentence.words_for(claim.token), 1.0))
        best = max(rival.values(), default=0.0)
        for other in sheet.numbers:
            if other is column or (other.kind != column.kind and None not in (other.kind, column.kind)):
                continue
            is_rival = rival.get(other, 0.0) >= max(0.8 * best, SENTENCE) and rival.get(column, 0.0) < rival[other]
            twin = (other.is_baseline != column.is_baseline and (other.is_baseline or sheet is column.sheet)) or (
                other in sheet.twins.get(column, ()) and len(sheet.twins[column]) < 3
            )
            if not (
                is_rival
                or twin
                or loosely
                or named.get(other, 0.0) >= NEAR
                or _is_only_twin(column, other)
                or (sheet is not column.sheet and other.keys[-1:] == column.keys[-1:])
            ):
                continue
            if sheet is column.sheet and subject.row is not None and other.at(subject.row) is not None:
                values = [Candidate.stored(other, subject.row)]
            elif sheet is column.sheet and subject.row is None:
                values = [
                    found for found in [statistic(case, subject.formula.split()[0], other, case.rows(column))] if found
                ]
            else:
                values = case.subjects(other)
            for value in values:
                if value.value is not None:
                    yield (
                        (subject, value, True)
                        if is_rival and claim.sentence.has_strong_rival
                        else _in_order(subject, value)
                    )


def _is_only_twin(column: Column, other: Column) -> bool:
    """Whether a record has just these two values of their kind, so that a gap can be between no others."""
    kind = column.kind
    return (
        other.sheet is column.sheet
        and kind not in (None, "count")
        and sum(c.kind == kind for c in column.sheet.numbers) == 2
    )


def _across_all(case: Case, column: Column) -> Iterator[Pair]:
    """With no one record in focus: the latest of a series, the total, or the spread from lowest to highest."""
    sheet = column.sheet
    if sheet.size < 2:
        return
    rows = case.rows(column)
    if (
        sheet.timeline
        and sheet.places_in_time
        and (series := [row for row in sheet.timeline if rows is None or row in rows])
        and column.at(series[-1]) is not None
    ):
        yield from _across_records(case, Candidate.stored(column, series[-1]), column)
        if column.at(series[0]) is not None:
            yield Candidate.stored(column, series[-1]), Candidate.stored(column, series[0]), True
    op = "mean" if "MEAN" in case.claim.sentence.tags else "sum"
    for scope in scopes(case, sheet, op)[:3]:
        if whole := statistic(case, op, column, scope):
            yield from _across_fields(case, whole, column)
            for rival in [selector for selector in case.claim.sentence.selectors if selector.is_rival][:2]:
                if other := statistic(case, op, column, reaching(rival, sheet) or ()):
                    yield whole, other, True
    high, low = (statistic(case, op, column, rows) for op in ("max", "min"))
    if high and low:
        yield high, low, False
