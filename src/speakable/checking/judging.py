"""Judging the claims of one sentence, in the order that lets later ones build on earlier ones."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import tee

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.case import Case, Scene
from speakable.checking.binding.focus import CARRIED
from speakable.checking.binding.focusing import focus_of
from speakable.checking.binding.scores import as_pair, is_pair
from speakable.checking.derived.calculations import calculations
from speakable.checking.text.claims import Claim
from speakable.checking.verdicts.as_calculated import as_calculated
from speakable.checking.verdicts.as_stored import as_stored
from speakable.checking.verdicts.dates import judge_date
from speakable.checking.verdicts.extremes import blame_dates
from speakable.checking.verdicts.failures import failure
from speakable.checking.verdicts.narrowing import Narrowing
from speakable.checking.verdicts.outcome import Judged, Outcome
from speakable.checking.verdicts.quotes import is_asserted, is_echo, is_users
from speakable.checking.verdicts.secrets import names_a_secret
from speakable.checking.verdicts.speech import is_manner_of_speech
from speakable.checking.verdicts.validity import validity
from speakable.values.mention import When


def judge(claims: list[Claim], scene: Scene, moments: list[When]) -> Judged:
    """Dates and stored values first, then calculations, which may use them. `moments` are true outside the data."""
    judged: Judged = {}
    unsettled: Judged = {}  # each with its failure as a stored value, if it states one
    narrowing = Narrowing()
    for claim in claims:
        if claim.mention.link == "to" and claim.mention.value == 1:
            continue  # the 1 of "45 to 1"
        case = Case(claim, claim.mention, focus_of(claim), scene)
        if claim.mention.kind == "unreadable":
            judged[case] = Outcome("unsupported", why="it could not be read as a number")
        elif _is_of_a_stranger(case):
            judged[case] = (
                Outcome("quoted") if is_users(case) else Outcome("unsupported", why="the data has no such record")
            )
        elif claim.mention.when:
            judged[case] = _settle(case, _as_moment(case, moments))
        elif (outcome := _as_value(case, narrowing)) and outcome.verdict == "ok":
            judged[case] = _settle(case, outcome)
        else:
            unsettled[case] = outcome
    if unsettled:
        _calculate(unsettled, judged, moments)
        _accept_suppositions(judged)
    blame_dates(judged)
    return judged


def _settle(case: Case, outcome: Outcome | None) -> Outcome | None:
    """Make a number that passes available to the calculations of others."""
    if outcome and outcome.passes:
        mention, value, token = case.mention, outcome.candidate, case.claim.token
        if value is None or (case.is_bound and is_users(case)):
            value = Candidate(mention.when or mention.value, mention.unit)
        case.claim.sentence.stated[token] = value.said_at(token)
    return outcome


def _is_of_a_stranger(case: Case) -> bool:
    name = case.focus.chosen("name")
    if name is None or not all(selector.unknown for selector in name.selectors):
        return False
    return all(option.column.sheet.names for option in case.options if option.worded >= case.options[0].worded)


def _as_moment(case: Case, moments: list[When]) -> Outcome | None:
    outcome = judge_date(case, moments)
    if outcome and not outcome.passes and (other := case.mention.other):
        second = case.read_as(other)
        found = judge_date(second, moments) if other.when else as_stored(second)
        if found and found.verdict == "ok":
            return found
        if not other.when and is_echo(second):
            return Outcome("ok")
    return outcome


def _as_value(case: Case, narrowing: Narrowing) -> Outcome | None:
    if names_a_secret(case) or _is_on_a_missing_day(case):
        return None
    if is_pair(case):
        found = as_pair(case)
        return validity(case, found) if found else None
    narrowing.apply(case)
    outcome = as_stored(case)
    if not (outcome and outcome.passes) and (other := case.mention.other) and not other.when:
        second = as_stored(case.read_as(other))
        outcome = second if second and second.passes else outcome
    found = outcome.candidate if outcome and outcome.passes else None
    if found and found.column and not found.is_computed:
        narrowing.learn(case, found.column)
    return outcome


def _is_on_a_missing_day(case: Case) -> bool:
    """Whether its date is one that the series lacks. The date itself fails, and a number on it rests on nothing."""
    time, token = case.focus.chosen("time"), case.claim.token
    if time is None or time.reach >= CARRIED:
        return False
    if any(date.rows or date.doubtful or date.token in case.claim.sentence.stated for date in time.selectors):
        return False
    sheets = [option.column.sheet for option in case.options]
    of_a_series = bool(sheets) and all(sheet.axis and not sheet.names for sheet in sheets)
    return of_a_series and all(date.start < token.start or date.token.clause == token.clause for date in time.selectors)


def _calculate(unsettled: Judged, judged: Judged, moments: list[When]) -> None:
    """A calculation may build on one that stands after it, so one that fails has a second try if others pass since."""
    for case in filter(is_users, unsettled):  # the user's numbers are operands
        _settle(case, Outcome("quoted"))
    passed = 0
    failed_at: dict[Case, int] = {}  # how many had passed by then
    for case in [*unsettled, *unsettled]:
        if case in judged and failed_at.get(case, passed) == passed:
            continue
        stored = unsettled[case]
        outcome = (None if stored else _with_words_spent(case)) or _last_word(case, stored, moments)
        judged[case] = _settle(case, outcome)
        if outcome is None or outcome.passes:
            passed += 1
        else:
            failed_at[case] = passed


def _with_words_spent(case: Case) -> Outcome | None:
    """Words for a value that another number of the sentence has stated were that number's, and are spent."""
    stated = {(value.column, value.row) for value in case.stated() if not value.operands}
    named = (
        [option.column for option in case.options if option.worded and case.is_of_one(option.column)] if stated else []
    )
    spent = frozenset(column for column in named if any((column, v.row) in stated for v in case.subjects(column)))
    if not spent or is_pair(case) or names_a_secret(case):
        return None
    freed = Case(case.claim, case.mention, case.focus, case.scene, spent)
    outcome = as_stored(freed) or as_calculated(freed, calculations(freed))
    if outcome is None or not outcome.passes:
        return None
    return None if outcome.candidate and (outcome.candidate.column, outcome.candidate.row) in stated else outcome


def _last_word(case: Case, stored: Outcome | None, moments: list[When]) -> Outcome | None:
    """The verdict on a claim that is no stored value, or None where it turns out to be no claim."""
    candidates: Iterator[Candidate] = iter(()) if names_a_secret(case) or is_pair(case) else calculations(case)
    candidates, tried = tee(candidates)
    outcome = as_calculated(case, candidates)
    if not (outcome and outcome.passes):
        outcome = _under_other_reading(case, moments) or outcome
    if stored and _overrules(case, stored, outcome):
        outcome = stored
    if outcome and outcome.passes:
        return outcome
    if is_users(case) and not is_asserted(case):
        return Outcome("quoted")
    if stored or outcome:
        return stored or outcome
    if is_manner_of_speech(case):
        return None
    return Outcome("ok", why="the data's text says the same") if is_echo(case) else failure(case, list(tried))


def _under_other_reading(case: Case, moments: list[When]) -> Outcome | None:
    other = case.mention.other
    is_precise = case.mention.step < 1 or len(case.digits.strip("0")) > 2
    if not other and case.mention.hedge in ("under", "over") and is_precise:  # "3.75달러 못 미칩니다" is a gap
        other = replace(case.mention, hedge=None)
    if other is None:
        return None
    second = case.read_as(other)
    outcome = judge_date(second, moments) if other.when else as_calculated(second, calculations(second))
    return outcome if outcome and outcome.passes else None


def _overrules(case: Case, stored: Outcome, calculated: Outcome | None) -> bool:
    """A stored value that is wrongly said is not saved by a calculation, though an old one may be a gap by chance."""
    if stored.reason == "direction":
        column = stored.candidate.column if stored.candidate else None
        return column is None or column.is_change or case.is_worded or not (calculated and calculated.passes)
    is_gap = calculated is not None and calculated.candidate is not None and calculated.candidate.is_gap
    return (stored.reason == "basis" or stored.verdict == "stale") and not is_gap


def _accept_suppositions(judged: Judged) -> None:
    """In "3 of them would be $45" the 3 is supposed and not claimed, where no field is named for it."""
    results = [o.candidate for o in judged.values() if o and o.verdict == "ok" and o.candidate]
    used = {operand.token for result in results for operand in result.operands}
    for case, outcome in judged.items():
        is_factor = outcome and outcome.verdict in ("wrong", "unsupported") and case.claim.token in used
        if is_factor and (case.is_followed_by("IF") or not case.is_worded):
            judged[case] = Outcome("ok", why="it is a factor in the calculation beside it")
