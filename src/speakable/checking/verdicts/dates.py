"""The verdict on a date, weekday or time of day that is said of the data."""

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.case import Case
from speakable.checking.binding.focus import CARRIED, CLAUSE
from speakable.checking.binding.moments import is_relative, is_vague, matches, readings, rows_at, same_day
from speakable.checking.binding.ranking import Option
from speakable.checking.derived.spans import shifted
from speakable.checking.index.sheet import Column, Rows
from speakable.checking.index.times import order_of, when_of
from speakable.checking.text.claims import NEAR
from speakable.checking.verdicts.outcome import Outcome
from speakable.values.mention import When


def judge_date(case: Case, others: list[When]) -> Outcome | None:
    """None where it is no claim, as a passing "today" is none. `others` are true moments from outside the data."""
    mention, now = case.mention, case.scene.now
    when = mention.when or When()
    whens = readings(when, now)
    hedged = mention.hedge is not None
    if (
        now
        and when.hour is not None
        and case.claim.weight("NOW") >= 0.9
        and not case.is_worded
        and not case.focus.chosen("name")
        and not case.claim.near("PAST")
    ):
        if not any(matches(said, when_of(now), hedged=True) for said in whens) and any(
            said[:4] != (None,) * 4 and same_day(said, when_of(now)) for said in whens
        ):
            return Outcome("stale", None, Candidate(when_of(now), None), "the clock has moved on")
    for option in case.options:
        if rows := rows_at(option.column, mention, whens, _rows(case, option)):
            return Outcome("ok", None, Candidate.stored(option.column, min(rows)))
    meant = [option for option in case.options if _is_about(case, option)]
    worded = [option for option in meant if option.worded >= NEAR]
    token = case.claim.token
    alone = all(other.clause != token.clause for other in case.claim.sentence.quantities)  # "the meeting is tomorrow"
    of_an_event = alone and any(
        case.is_of_one(o.column)
        and case.focus.reach(o.column.sheet, "name") == CLAUSE
        and case.focus.choices[0].selectors[0].start < token.start
        for o in meant
    )
    if is_vague(when) and not (when.days and whens and (worded or of_an_event) and not token.against):
        return None
    for candidate in shifted(case):
        if any(matches(said, candidate.value, hedged) for said in whens) and not (
            worded and len(candidate.operands[0].value) and candidate.operands[0].column is None
        ):
            return Outcome("ok", None, candidate)
    present = (
        [when_of(now)]
        if now
        and not worded
        and (not meant or when.hour is not None or is_relative(when) or case.claim.near("PAST", "NOW"))
        else []
    )
    stamps = [
        when_of(sheet.source.at.astimezone(sheet.source.zone))
        for sheet in case.scene.sheets
        if sheet.source.at and (not meant or case.claim.near("PAST", "updated"))
    ]
    for true in others + present + stamps:
        if any(matches(said, true, hedged) for said in whens):
            return Outcome("ok", None, Candidate(true, None))
    if not worded and (found := _in_period(case, whens)):
        return Outcome("ok", None, found)
    if not worded and any(
        matches(said, own)
        for asked in case.scene.asked
        if asked.when and not is_vague(asked.when)
        for own in readings(asked.when, now)
        for said in whens
    ):
        return Outcome("quoted")
    for option in worded or meant:
        if true_values := [
            Candidate.stored(option.column, row) for row in option.column.within(_rows(case, option))[:2]
        ]:
            certain = len(true_values) == 1 and len(worded) == 1 and len(case.options) == 1 and not case.claim.link
            return Outcome(
                "wrong",
                "date",
                true_values[0] if len(true_values) == 1 else None,
                certain=certain and _same_shape(when, true_values[0].value),
            )
    return Outcome("unsupported", why="no fact stands behind it")


def _rows(case: Case, option: Option) -> Rows:
    """The records whose date it must be. A date may as well start a new subject as go on with the last one."""
    sheet = option.column.sheet
    rows = case.focus.rows(sheet, without="time")
    month = case.focus.chosen("time")
    periods = (
        [
            s
            for s in month.selectors
            if s.token.mention
            and s.token.mention.when
            and not s.token.mention.when.day
            and (s.token.mention.when.month or s.token.mention.when.year)
        ]
        if month and month.reach < CARRIED
        else []
    )
    if (
        len(periods) == 1
        and case.mention.when
        and case.mention.when.day
        and not case.claim.link
        and any(not (own.at(0) or When()).day for own in sheet.moments)
    ):
        rows = case.focus.rows(sheet)  # the due date of August's bill
    reach = case.focus.reach(sheet, "name")
    is_subject = any(
        "PREDICATE" in token.tags for token in case.claim.sentence.tokens[case.claim.last + 1 : case.claim.last + 2]
    )
    if option.worded < NEAR and ((reach == CARRIED and not case.claim.sentence.has_pronoun) or (reach and is_subject)):
        return None
    return rows


def _is_about(case: Case, option: Option) -> bool:
    rows = _rows(case, option)
    return bool(option.column.within(rows)) and (
        option.worded >= NEAR or rows is not None or option.column.sheet.size == 1
    )


def _same_shape(said: When, true: When) -> bool:
    """Whether the true moment's display can stand where the said one did."""
    return (said.hour is None) == (true.hour is None) and (said.day is None) == (true.day is None)


def _in_period(case: Case, whens: list[When]) -> Candidate | None:
    """A date inside a period that the data gives by its start and its end."""
    for sheet in case.scene.sheets:
        starts: list[Column] = [c for c in sheet.moments if "start" in c.tags or "from" in c.keys[-1:]]
        ends = [c for c in sheet.moments if "end" in c.tags or "to" in c.keys[-1:]]
        for start, end in zip(starts, ends, strict=False):
            for first in case.subjects(start):
                last = end.at(first.row or 0)
                for said in whens if last else ():
                    filled = said._replace(year=said.year or first.value.year, month=said.month or first.value.month)
                    if said.day and order_of(first.value)[:3] <= order_of(filled)[:3] <= order_of(last)[:3]:
                        return first
    return None
