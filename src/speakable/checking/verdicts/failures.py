"""Saying how a number is wrong, and what it should have been."""

import math
from dataclasses import replace
from decimal import Decimal

from speakable.checking.binding.candidate import Candidate, fits, in_unit_of, is_of_that_order, size_of
from speakable.checking.binding.case import Case, several
from speakable.checking.binding.ranking import is_scaled, measures
from speakable.checking.binding.stored import is_among
from speakable.checking.derived.comparisons import is_comparison
from speakable.checking.derived.statistics import operations, statistics_of
from speakable.checking.report import Reason
from speakable.checking.text.claims import NEAR, OWN
from speakable.checking.verdicts.certainty import is_certain
from speakable.checking.verdicts.outcome import Outcome, unsupported
from speakable.language.concepts import BASES
from speakable.values.mention import Mention

_UNWORDED = 0.2  # no word fits the field even faintly
_SMALLEST, _LARGEST = Decimal("1e-300"), Decimal("1e300")  # that a float holds


def failure(case: Case, calculated: list[Candidate]) -> Outcome:
    """The likeliest account of a number that fits no stored value, and none of the calculated ones."""
    if gap := _gap_in_points(case.mention, calculated):
        return Outcome("wrong", "unit", gap, "a gap between two rates is in percentage points")
    meant = [] if _counts_records(case, calculated) else _meant(case)
    for candidate in meant:
        if reason := _slip(case.mention, candidate):
            return _wrong(case, reason, candidate, meant)
    calculating = _is_calculating(case, meant)
    result = next((found for found in calculated if is_of_that_order(case.mention, found)), None)
    if not meant:
        if result is None:
            return _with_nothing_meant(case)
        is_measure = case.kind or is_scaled(case.mention)
        return Outcome("wrong", "derived", result) if calculating or not is_measure else unsupported()
    reason = _mix_up(case, meant[0])
    stands_elsewhere = reason in ("subject", "date", "field", "basis") and case.is_telling
    if result and calculating and not (stands_elsewhere or meant[0].is_computed or _names_only_a_field(case)):
        return Outcome("wrong", "derived", result)
    return _wrong(case, reason, meant[0], meant)


def _gap_in_points(mention: Mention, calculated: list[Candidate]) -> Candidate | None:
    gaps = [found for found in calculated if found.unit == "pp"] if mention.unit == "percent" else []
    return next((gap for gap in gaps if fits(replace(mention, unit="pp"), gap, by_size=True)), None)


def _counts_records(case: Case, calculated: list[Candidate]) -> bool:
    """As "20건" does, with no word for a field."""
    has_counter = bool(case.mention.unit) and not case.kind
    return has_counter and not case.is_worded and any(not found.operands for found in calculated)


def _is_calculating(case: Case, meant: list[Candidate]) -> bool:
    unit = case.mention.unit
    if unit == "times" or case.claim.weight("SUM", "PER", "SHARE", "AHEAD", "AGO") >= OWN or is_comparison(case):
        return True
    return not meant and unit == "percent" and case.focus.chosen("group") is not None  # a group's share


def _names_only_a_field(case: Case) -> bool:
    return case.options[0].worded >= NEAR and not case.claim.direction and not case.claim.near("SUM", "PER")


def _with_nothing_meant(case: Case) -> Outcome:
    """No single value is pointed at, and no calculation comes near."""
    for option in case.any_unit[:3] if case.mention.unit else ():  # the right digits in another unit altogether
        for candidate in case.subjects(option.column) if option.column.unit else ():
            if fits(replace(case.mention, unit=None), candidate):
                return Outcome("wrong", "unit", candidate)
    for best in case.options[:1]:
        if best.worded >= NEAR and best.column.unread:
            return Outcome("unsupported", why=f"{best.column.path(min(best.column.unread))} can't be read as a number")
        if best.worded >= NEAR and best.column.within(case.rows(best.column)):
            return Outcome("wrong", "value", None, f"no record in focus has this value in {best.column.path(None)}")
    return unsupported()


def _meant(case: Case) -> list[Candidate]:
    """The values that the words point at, the likeliest first."""
    meant: list[Candidate] = []
    for option in case.options:
        column = option.column
        other_kind = case.mention.unit and case.kind != column.kind
        if other_kind and option.worded < _UNWORDED and len(case.ranked) > 1:
            continue
        ops, exclusive = operations(case, column)
        subjects = case.subjects(column)
        meant += (list(statistics_of(case, column, ops))[:1] if exclusive and len(subjects) != 1 else []) or subjects
    return meant


def _slip(mention: Mention, candidate: Candidate) -> Reason | None:
    """The right digits, wrongly said."""
    if mention.hedge and fits(replace(mention, hedge="about"), candidate):
        return "hedge"
    other_unit = mention.unit and candidate.unit not in (None, mention.unit, "ratio")
    if other_unit and fits(replace(mention, unit=candidate.unit), candidate):
        return "unit"
    return "scale" if mention.hedge in (None, "about") and _is_off_by_tens(mention, candidate) else None


def _is_off_by_tens(mention: Mention, candidate: Candidate) -> bool:
    values = in_unit_of(mention, candidate.value, candidate.unit, candidate.column)
    said, true = abs(mention.value), size_of(values[0]) if values else 0
    if not all(_SMALLEST < size < _LARGEST for size in (said, true)):
        return False
    scale = Decimal(10) ** round(math.log10(true) - math.log10(said))
    return scale != 1 and fits(
        replace(mention, value=mention.value * scale, step=mention.step * scale, scaled=True, hedge=None), candidate
    )


def _mix_up(case: Case, meant: Candidate) -> Reason:
    """Where the number stands elsewhere in the data, what was mixed up."""
    mention, column = case.mention, meant.column
    if meant.is_computed or column is None:
        return "derived"
    if mention.hedge not in (None, "about"):
        return "hedge"
    if is_among(mention, column, None):
        is_dated = case.focus.reach(column.sheet, "time") is not None
        return "date" if is_dated and several(case.focus.rows(column.sheet, without="time")) else "subject"
    for option in case.ranked:
        if option.column is not column and is_among(mention, option.column, case.rows(option.column)):
            differ = any(column.tags & group and option.column.tags & group - column.tags for group in BASES)
            return "basis" if differ else "field"
    return "value"


def _wrong(case: Case, reason: Reason, candidate: Candidate, meant: list[Candidate]) -> Outcome:
    worded = any(option.column is candidate.column and option.worded >= NEAR for option in case.options)
    if reason == "value" and not worded and _may_be_of_something_else(case, meant):
        return unsupported()
    is_meant = worded or (reason == "scale" and bool(case.kind or is_scaled(case.mention)))
    return Outcome("wrong", reason, candidate, certain=is_meant and is_certain(case, reason, candidate, meant))


def _may_be_of_something_else(case: Case, meant: list[Candidate]) -> bool:
    """Several fields are open, or the words name a thing that no field is named for."""
    return len({value.column for value in meant}) > 1 or bool(measures(case.claim)) or case.claim.counts_a_noun
