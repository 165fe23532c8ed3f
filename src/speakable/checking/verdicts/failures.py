"""Saying how a number is wrong, and what it should have been."""

from dataclasses import replace
from decimal import Decimal

from speakable.checking.binding.candidate import Candidate, fits
from speakable.checking.binding.case import Case
from speakable.checking.binding.stored import sized_like
from speakable.checking.derived.comparisons import is_comparison
from speakable.checking.derived.statistics import operations, statistics_of
from speakable.checking.report import Reason
from speakable.checking.text.claims import NEAR, OWN
from speakable.checking.verdicts.outcome import Outcome
from speakable.checking.verdicts.validity import validity
from speakable.language.concepts import BASES
from speakable.values.mention import Mention
from speakable.values.units import dimension


def failure(case: Case, calculated: list[Candidate]) -> Outcome:
    mention, claim = case.mention, case.claim
    if mention.unit == "percent" and (gap := next((c for c in calculated if c.unit == "pp" and fits(replace(mention, unit="pp"), c, True)), None)):
        return Outcome("wrong", "unit", gap, "a gap between two rates is in percentage points")
    meant = _meant(case)
    usable = [c for c in calculated if c.unit == mention.unit or dimension(c.unit) == dimension(mention.unit) or None in (c.unit, mention.unit)]
    calculating = is_comparison(case) or mention.unit == "times" or claim.weight("SUM", "PER", "SHARE", "AHEAD", "AGO") >= OWN
    worded = bool(case.options) and case.options[0].worded >= NEAR
    for candidate in meant:
        if reason := _slip(mention, candidate):
            return _wrong(case, reason, candidate, meant)
    if usable and (not meant or (calculating and not meant[0].is_computed and not (worded and not claim.direction and not claim.near("SUM", "PER")))):
        return Outcome("wrong", "derived", usable[0]) if calculating or not case.options or not dimension(mention.unit) else Outcome("unsupported")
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
        if option.worded < 0.2 and kind != (column.dimension or column.hint) and len(case.ranked) > 1 and (kind or case.mention.unit):
            continue
        ops, exclusive = operations(case, column) if column.sheet.size > 1 else ([], False)
        subjects = case.subjects(column)
        meant += (list(statistics_of(case, column, ops))[:1] if exclusive and len(subjects) != 1 else []) or subjects
    return meant


def _slip(mention: Mention, candidate: Candidate) -> Reason | None:
    """The right digits, wrongly said."""
    if mention.hedge and fits(replace(mention, hedge="about"), candidate):
        return "hedge"
    if mention.unit and candidate.unit and mention.unit != candidate.unit and fits(replace(mention, unit=candidate.unit), candidate):
        return "unit"
    for power in range(-8, 9) if mention.value and candidate.value and mention.hedge in (None, "about") else ():
        scale = Decimal(10) ** power
        if power and fits(replace(mention, value=mention.value * scale, step=mention.step * scale, scaled=True, hedge=None), candidate):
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
        return "date" if case.focus.reach(column.sheet, "time") is not None and len(case.focus.rows(column.sheet, without="time") or "..") > 1 else "subject"
    for option in case.ranked:
        if option.column is not column and next(sized_like(mention, option.column, case.rows(option.column)), None):
            differ = any(column.tags & group and option.column.tags & group - column.tags for group in BASES)
            return "basis" if differ else "field"
    return "value"


def _wrong(case: Case, reason: Reason, candidate: Candidate, meant: list[Candidate]) -> Outcome:
    """A number is mended only where one record and one field are meant, and nothing suggests a calculation."""
    claim, column = case.claim, candidate.column
    alone = len({value.value for value in meant}) == 1 or (reason == "scale" and sum(_slip(case.mention, v) == "scale" for v in meant) == 1 and len({v.row for v in meant}) == 1)
    worded = any(option.column is column and option.worded >= NEAR for option in case.options)
    plain = not (claim.link or claim.direction or claim.near("GAP", "PER", "IF") or claim.token.against or claim.is_origin or claim.mention.hedge not in (None, "about"))
    named = column is not None and (column.sheet.size == 1 or candidate.is_computed or case.focus.reach(column.sheet) in (0, 1, 2) or claim.sentence.has_pronoun)
    bare = claim.mention.text[-1].isdigit() and claim.mention.text[0].isdigit()
    known_unit = candidate.unit is not None or reason != "unit"
    certain = alone and plain and named and known_unit and (worded or reason == "scale") and not (bare and candidate.unit) and not (column and column.in_text)
    if certain and (claim.near("SUM") and not candidate.is_computed and column and "SUM" not in column.tags or validity(case, candidate).verdict != "ok"):
        certain = False
    if reason == "value" and not worded and len(meant) > 1 and len({v.column for v in meant}) > 1:
        return Outcome("unsupported", why="no fact stands behind it")
    return Outcome("wrong", reason, candidate, certain=certain)
