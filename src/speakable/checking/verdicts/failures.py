"""Saying how a number is wrong, and what it should have been."""

import math
from dataclasses import replace
from decimal import Decimal

from speakable.checking.binding.candidate import Candidate, fits, in_unit_of, is_of_that_order
from speakable.checking.binding.case import Case
from speakable.checking.binding.ranking import is_scaled, measures
from speakable.checking.binding.stored import sized_like
from speakable.checking.derived.comparisons import is_comparison
from speakable.checking.derived.statistics import operations, statistics_of
from speakable.checking.report import Reason
from speakable.checking.text.claims import NEAR, OWN
from speakable.checking.verdicts.certainty import is_certain
from speakable.checking.verdicts.outcome import Outcome
from speakable.language.concepts import BASES
from speakable.values.mention import Mention
from speakable.values.units import dimension


def failure(case: Case, calculated: list[Candidate]) -> Outcome:
    mention, claim = case.mention, case.claim
    if mention.unit == "percent" and (
        gap := next((c for c in calculated if c.unit == "pp" and fits(replace(mention, unit="pp"), c, True)), None)
    ):
        return Outcome("wrong", "unit", gap, "a gap between two rates is in percentage points")
    meant = _meant(case)
    if not case.is_worded and mention.unit and not dimension(mention.unit) and any(not c.operands for c in calculated):
        meant = []  # "20건", with no word for a field, counts records
    usable = [c for c in calculated if is_of_that_order(mention, c)]
    calculating = (
        is_comparison(case) or mention.unit == "times" or claim.weight("SUM", "PER", "SHARE", "AHEAD", "AGO") >= OWN
    ) or (not meant and mention.unit == "percent" and case.focus.chosen("group") is not None)
    worded = bool(case.options) and case.options[0].worded >= NEAR
    for candidate in meant:
        if reason := _slip(mention, candidate):
            return _wrong(case, reason, candidate, meant)
    if (
        meant
        and (reason := _mix_up(case, meant[0])) in ("subject", "date", "field", "basis")
        and (case.is_telling or not calculating)
    ):
        return _wrong(case, reason, meant[0], meant)
    if usable and (
        not meant
        or (
            calculating
            and not meant[0].is_computed
            and not (worded and not claim.direction and not claim.near("SUM", "PER"))
        )
    ):
        return (
            Outcome("wrong", "derived", usable[0])
            if calculating or not (dimension(mention.unit) or is_scaled(mention))
            else Outcome("unsupported", why="no fact stands behind it")
        )
    if meant:
        return _wrong(case, _mix_up(case, meant[0]), meant[0], meant)
    for option in case.any_unit[:3]:  # the right digits in another unit altogether
        for candidate in case.subjects(option.column) if mention.unit and option.column.unit else ():
            if fits(replace(mention, unit=None), candidate):
                return Outcome("wrong", "unit", candidate)
    if case.options and worded and case.options[0].column.within(case.rows(case.options[0].column)):
        column = case.options[0].column
        return Outcome("wrong", "value", None, f"no record in focus has this value in {column.path(None)}")
    return Outcome("unsupported", why="no fact stands behind it")


def _meant(case: Case) -> list[Candidate]:
    """The values that the words point at, the likeliest first."""
    meant: list[Candidate] = []
    kind = dimension(case.mention.unit)
    for option in case.options:
        column = option.column
        if option.worded < 0.2 and kind != column.kind and len(case.ranked) > 1 and (kind or case.mention.unit):
            continue
        ops, exclusive = operations(case, column) if column.sheet.size > 1 else ([], False)
        subjects = case.subjects(column)
        meant += (list(statistics_of(case, column, ops))[:1] if exclusive and len(subjects) != 1 else []) or subjects
    return meant


def _slip(mention: Mention, candidate: Candidate) -> Reason | None:
    """The right digits, wrongly said."""
    if mention.hedge and fits(replace(mention, hedge="about"), candidate):
        return "hedge"
    if (
        mention.unit
        and candidate.unit
        and candidate.unit not in (mention.unit, "ratio")
        and fits(replace(mention, unit=candidate.unit), candidate)
    ):
        return "unit"
    for true in (
        in_unit_of(mention, candidate.value, candidate.unit, candidate.column)[:1]
        if mention.value and mention.hedge in (None, "about")
        else ()
    ):
        scale = (
            Decimal(10) ** round(math.log10(abs(true)) - math.log10(abs(mention.value)))
            if 1e-300 < abs(true) < 1e300 and 1e-300 < abs(mention.value) < 1e300
            else 1
        )
        if scale != 1 and fits(
            replace(mention, value=mention.value * scale, step=mention.step * scale, scaled=True, hedge=None), candidate
        ):
            return "scale"
    return None


def _mix_up(case: Case, meant: Candidate) -> Reason:
    """Where the number stands elsewhere in the data, what was mixed up."""
    mention, column = case.mention, meant.column
    if meant.is_computed or column is None:
        return "derived"
    if mention.hedge not in (None, "about"):
        return "hedge"
    if next(sized_like(mention, column, None), None):
        return (
            "date"
            if case.focus.reach(column.sheet, "time") is not None
            and len(case.focus.rows(column.sheet, without="time") or "..") > 1
            else "subject"
        )
    for option in case.ranked:
        if option.column is not column and next(sized_like(mention, option.column, case.rows(option.column)), None):
            differ = any(column.tags & group and option.column.tags & group - column.tags for group in BASES)
            return "basis" if differ else "field"
    return "value"


def _wrong(case: Case, reason: Reason, candidate: Candidate, meant: list[Candidate]) -> Outcome:
    worded = any(option.column is candidate.column and option.worded >= NEAR for option in case.options)
    if (
        reason == "value"
        and not worded
        and (len({value.column for value in meant}) > 1 or measures(case.claim) or case.claim.counts_a_noun)
    ):
        return Outcome("unsupported", why="no fact stands behind it")
    return Outcome(
        "wrong",
        reason,
        candidate,
        certain=(worded or (reason == "scale" and bool(dimension(case.mention.unit) or is_scaled(case.mention))))
        and is_certain(case, reason, candidate, meant),
    )
