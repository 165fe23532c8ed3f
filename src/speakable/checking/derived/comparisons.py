"""Differences, percent changes and multiples."""

from collections.abc import Iterator

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.case import SPELT, Case
from speakable.checking.derived.operands import Operands
from speakable.checking.derived.operations import change, difference, ratio
from speakable.checking.derived.order import Pair
from speakable.checking.derived.pairs import pairs
from speakable.checking.text.claims import SENTENCE
from speakable.checking.text.tokens import any_tagged
from speakable.language.concepts import NOT_ADDITIVE
from speakable.values.mention import BOUNDS


def is_comparison(case: Case) -> bool:
    claim = case.claim
    if claim.direction or claim.weight("GAP", "CHANGE") > SENTENCE or case.kind == "rate gap":
        return True
    if claim.mention.hedge in BOUNDS and not case.mention.hedge:
        return True  # read again without its bound: 예산을 5만 원 넘어요
    if claim.listed and not claim.sentence.tags.isdisjoint(("UP", "DOWN", "GAP")):
        return True
    if continues_a_gap(case):
        return True
    if claim.token.aside and case.mention.unit == "percent":  # "a cut of $37,000 (5.7%)"
        return any(value.is_gap or (value.column and value.column.is_change) for value in case.stated()[:1])
    return False


def continues_a_gap(case: Case) -> bool:
    """As the 12 does in "a drop of 19 systolic and 12 diastolic"."""
    if not any_tagged(case.before(1), "AND"):
        return False
    earlier = [value for value in case.stated() if value.token and value.token.start < case.claim.token.start]
    return bool(earlier) and earlier[0].is_gap and not earlier[0].is_span


def comparisons(case: Case, operands: Operands) -> Iterator[Candidate | None]:
    cued = is_comparison(case)
    as_gap = case.mention.unit != "times" and (cued or _may_be_a_step(case))
    as_multiple = _is_multiple(case)
    found = pairs(case, operands) if as_gap or as_multiple else []
    if as_gap:
        yield from _differences(case, found if cued else list(filter(_is_own_step, found)))
    if as_multiple:
        yield from _multiples(case, found)


def _may_be_a_step(case: Case) -> bool:
    """With a verb that the tables lack ("clawed back 75 cents"), a measure that names no field may still be a gap."""
    precise = (case.is_telling or not case.mention.hedge) and not (case.kind == "rate" and case.claim.near("SHARE"))
    return bool(case.kind) and precise and not any(option.worded >= SPELT for option in case.options)


def _is_own_step(pair: Pair) -> bool:
    """Whether it is a record's own step: from an earlier record, or from another of its fields."""
    subject, other, directed = pair
    if not (subject.column and other.column and subject.column.sheet is other.column.sheet) or subject.row is None:
        return False
    return (directed or subject.row == other.row) and subject.kind == other.kind and subject.kind not in NOT_ADDITIVE


def _differences(case: Case, found: list[Pair]) -> Iterator[Candidate | None]:
    relative = case.kind == "rate"
    for subject, other, directed in found:
        if relative:
            yield change(subject, other, directed)
            if not directed:
                yield change(other, subject, False)
        if not relative or subject.kind == "rate":  # offered for a percentage only to explain that % is not %p
            yield difference(subject, other, directed)


def _is_multiple(case: Case) -> bool:
    """As in "twice A", "45 to 1" and "80% of the list price"."""
    claim = case.claim
    of_another = case.kind == "rate" and bool(claim.rival_weights) and "SUM" not in claim.rival_weights
    of_that = case.mention.unit == "ratio" and any_tagged(case.before(1) + case.after(2), "PRONOUN")  # half of that
    return of_that or case.mention.unit == "times" or claim.link == "to" or (of_another and not claim.direction)


def _multiples(case: Case, found: list[Pair]) -> Iterator[Candidate | None]:
    unit = "ratio" if case.kind == "rate" else "times"
    for subject, other, directed in found:
        yield ratio(subject, other, unit)
        if not directed or case.claim.direction < 0:  # "three times cheaper"
            yield ratio(other, subject, unit)
