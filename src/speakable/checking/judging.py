"""Judging the claims of one sentence, in the order that lets later ones build on earlier ones."""

from dataclasses import replace

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.case import Case, Scene
from speakable.checking.binding.focus import CARRIED, focus_of
from speakable.checking.binding.scores import as_pair, is_pair
from speakable.checking.binding.stored import sized_like
from speakable.checking.derived.statistics import operations
from speakable.checking.index.sheet import Column, Sheet
from speakable.checking.text.claims import Claim
from speakable.checking.verdicts.dates import judge_date
from speakable.checking.verdicts.extremes import blame_dates
from speakable.checking.verdicts.failures import failure
from speakable.checking.verdicts.outcome import Judged, Outcome
from speakable.checking.verdicts.quantities import as_calculated, as_stored, calculations
from speakable.checking.verdicts.quotes import is_asserted, is_echo, is_manner_of_speech, is_users
from speakable.checking.verdicts.secrets import names_a_secret
from speakable.checking.verdicts.validity import validity
from speakable.values.mention import BOUNDS, When


def judge(claims: list[Claim], scene: Scene, moments: list[When]) -> Judged:
    judged: Judged = {}
    open_: list[tuple[Case, Outcome | None]] = []
    narrowed: dict[Sheet, tuple[Column, set[int], object]] = {}
    for claim in claims:
        case = Case(claim, claim.mention, focus_of(claim), scene)
        if claim.mention.link == "to" and claim.mention.value == 1:
            continue  # the 1 of "45 to 1"
        if claim.mention.kind == "unreadable":
            judged[case] = Outcome("unsupported", why="it could not be read as a number")
        elif _is_of_a_stranger(case):
            judged[case] = (
                Outcome("quoted") if is_users(case) else Outcome("unsupported", why="the data has no such record")
            )
        elif claim.mention.when:
            judged[case] = _as_moment(case, moments)
            _settle(case, judged[case])
        else:
            outcome = _as_stored(case, narrowed)
            if outcome and outcome.verdict == "ok":
                judged[case] = outcome
                _settle(case, outcome)
            else:
                open_.append((case, outcome))
    for case, _ in open_:  # the user's numbers are operands for the calculations
        if is_users(case):
            _settle(case, Outcome("quoted"))
    failed = [(case, outcome) for case, outcome in open_ if not _second_try(case, outcome, judged, moments)]
    if len(failed) < len(open_):  # one calculation may build on another that stands after it
        for case, outcome in failed:
            _second_try(case, outcome, judged, moments)
    _accept_suppositions(judged)
    blame_dates(judged)
    return judged


def _settle(case: Case, outcome: Outcome | None) -> None:
    if outcome and outcome.verdict in ("ok", "quoted"):
        mention, value = case.mention, outcome.candidate
        if value is None or (mention.hedge in BOUNDS and is_users(case)):
            value = Candidate(mention.when or mention.value, mention.unit)
        elif value.is_gap and not mention.when:
            value = replace(value, value=abs(value.value))
        case.claim.sentence.stated[case.claim.token] = replace(value, token=case.claim.token)


def _is_of_a_stranger(case: Case) -> bool:
    name = case.focus.chosen("name")
    if name is None or not all(selector.unknown for selector in name.selectors):
        return False
    return all(option.column.sheet.names for option in case.options if option.worded >= case.options[0].worded)


def _as_moment(case: Case, moments: list[When]) -> Outcome | None:
    outcome = judge_date(case, moments)
    if outcome and outcome.verdict not in ("ok", "quoted") and (other := case.mention.other):
        second = Case(case.claim, other, case.focus, case.scene)
        found = judge_date(second, moments) if other.when else as_stored(second)
        if (found and found.verdict == "ok") or (not other.when and is_echo(second) and (found := Outcome("ok"))):
            return found
    return outcome


def _as_stored(case: Case, narrowed: dict[Sheet, tuple[Column, set[int], object]]) -> Outcome | None:
    """An attribute that was just said (15층) tells apart the records that its subject leaves open."""
    if names_a_secret(case) or _is_on_a_missing_day(case):
        return None
    if is_pair(case):
        found = as_pair(case)
        return found and validity(case, found)
    subject = [choice.selectors for choice in case.focus.choices[:1]]
    columns = [option.column for option in case.options]
    case.focus.narrow(
        {sheet: rows for sheet, (column, rows, by) in narrowed.items() if by == subject and column not in columns}
    )
    outcome = as_stored(case)
    if not (outcome and outcome.verdict == "ok") and (other := case.mention.other) and not other.when:
        second = as_stored(Case(case.claim, other, case.focus, case.scene))
        outcome = second if second and second.verdict == "ok" else outcome
    found = outcome.candidate if outcome and outcome.verdict == "ok" else None
    if found and found.column and not found.is_computed and _can_narrow(case, found.column):
        rows = {
            value.row
            for option in case.options
            if option.column.sheet is found.column.sheet
            for value in sized_like(case.mention, option.column, case.rows(option.column))
        }
        narrowed[found.column.sheet] = found.column, {row for row in rows if row is not None}, subject
    return outcome


def _can_narrow(case: Case, column: Column) -> bool:
    claim, sheet, rows = case.claim, column.sheet, case.rows(column)
    if (
        sheet.size < 2
        or (rows is not None and len(rows) < 2)
        or claim.link
        or claim.listed
        or claim.mention.hedge
        or claim.token.against
        or claim.is_origin
    ):
        return False
    name = case.focus.chosen("name")
    one_name = name is not None and len(name.selectors) == 1 and name.rows(sheet) is not None
    attribute = (column.kind in ("count", "area") and "floor" in column.tags) or column.dimension == "area"
    return not operations(case, column)[0] and (claim.sentence.is_row or attribute or (one_name and not sheet.axis))


def _is_on_a_missing_day(case: Case) -> bool:
    """Whether its date is one that the series lacks. The date itself fails, and a number on it rests on nothing."""
    time = case.focus.chosen("time")
    if time is None or time.reach >= CARRIED or any(s.rows or s.doubtful for s in time.selectors):
        return False
    settled = case.claim.sentence.stated
    timed = bool(case.options) and all(
        option.column.sheet.axis and not option.column.sheet.names for option in case.options
    )
    return (
        timed
        and not any(s.token in settled for s in time.selectors)
        and all(s.start < case.claim.token.start or s.token.clause == case.claim.token.clause for s in time.selectors)
    )


def _second_try(case: Case, stored: Outcome | None, judged: Judged, moments: list[When]) -> bool:
    """Words for a value that another number of the sentence has stated were that number's, and are spent."""
    stated = {(value.column, value.row) for value in case.stated() if not value.operands}
    spent = frozenset(
        o.column
        for o in case.options
        if o.worded and case.is_of_one(o.column) and any((v.column, v.row) in stated for v in case.subjects(o.column))
    )
    if spent and not stored and not is_pair(case):
        freed = Case(case.claim, case.mention, case.focus, case.scene, spent)
        outcome = None if names_a_secret(case) else as_stored(freed) or as_calculated(freed, calculations(freed))
        if (
            outcome
            and outcome.verdict == "ok"
            and not (outcome.candidate and (outcome.candidate.column, outcome.candidate.row) in stated)
        ):
            judged[case] = outcome
            _settle(case, outcome)
            return True
    return _as_calculated(case, stored, judged, moments)


def _accept_suppositions(judged: Judged) -> None:
    """In "3 of them would be $45" the 3 is supposed and not claimed, where no field is named for it."""
    used = {
        operand.token
        for outcome in judged.values()
        if outcome and outcome.verdict == "ok" and outcome.candidate
        for operand in outcome.candidate.operands
    }
    for case, outcome in judged.items():
        following = case.claim.sentence.tokens[case.claim.last + 1 : case.claim.last + 2]
        conditional = any("IF" in token.tags for token in following)
        if (
            outcome
            and outcome.verdict in ("wrong", "unsupported")
            and case.claim.token in used
            and (conditional or not case.is_worded)
        ):
            judged[case] = Outcome("ok", why="it is a factor in the calculation beside it")


def _as_calculated(case: Case, stored: Outcome | None, judged: Judged, moments: list[When]) -> bool:
    """Settle a claim that is no stored value. True if it passes."""
    other = case.mention.other
    candidates = [] if names_a_secret(case) or is_pair(case) else calculations(case)
    outcome = as_calculated(case, candidates)
    if not other and case.mention.hedge in ("under", "over") and case.is_telling:  # "3.75달러 못 미칩니다" is a gap
        other = replace(case.mention, hedge=None)
    if not (outcome and outcome.verdict == "ok") and other:
        again = Case(case.claim, other, case.focus, case.scene)
        second = judge_date(again, moments) if other.when else as_calculated(again, calculations(again))
        outcome = second if second and second.verdict in ("ok", "quoted") else outcome
    if (
        stored
        and (stored.reason in ("direction", "basis") or stored.verdict == "stale")
        and not (outcome and outcome.candidate and outcome.candidate.is_gap and stored.reason != "direction")
    ):
        outcome = stored
    if not (outcome and outcome.verdict in ("ok", "quoted")):
        if is_users(case) and not is_asserted(case):
            outcome = Outcome("quoted")
        elif not stored and not outcome and is_manner_of_speech(case):
            judged[case] = None
            return True
        elif not stored and not outcome and is_echo(case):
            outcome = Outcome("ok", why="the data's text says the same")
        else:
            outcome = stored or outcome or failure(case, candidates)
    judged[case] = outcome
    _settle(case, outcome)
    return outcome.verdict in ("ok", "quoted")
