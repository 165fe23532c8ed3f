"""The verdict on a date, weekday or time of day that is said of the data."""

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.case import Case
from speakable.checking.binding.focus import CARRIED, CLAUSE
from speakable.checking.binding.moments import is_relative, is_vague, matches, readings, rows_at, same_day
from speakable.checking.binding.ranking import Option
from speakable.checking.derived.spans import shifted
from speakable.checking.index.sheet import Column, Rows, Sheet
from speakable.checking.index.times import order_of, when_of
from speakable.checking.text.claims import NEAR
from speakable.checking.verdicts.outcome import Outcome, unsupported
from speakable.checking.words import listed
from speakable.values.mention import When

_SAYS_NOW = 0.9  # the weight of a "now" that stands by the time


def judge_date(case: Case, others: list[When]) -> Outcome | None:
    """None where it is no claim, as a passing "today" is none. `others` are true moments from outside the data."""
    when = case.mention.when or When()
    whens = readings(when, case.scene.now)
    if stale := _against_the_clock(case, when, whens):
        return stale
    for option in case.options:
        if rows := rows_at(option.column, case.mention, whens, _rows(case, option)):
            return Outcome("ok", None, Candidate.stored(option.column, min(rows)))
    meant = [option for option in case.options if _is_about(case, option)]
    worded = [option for option in meant if option.worded >= NEAR]
    if is_vague(when):
        names_a_day = when.days and whens and not case.claim.token.against
        if not (names_a_day and (worded or _is_of_an_event(case, meant))):
            return None
    for candidate in _unstored(case, others, bool(meant), bool(worded)):
        if any(matches(said, candidate.value, case.mention.hedge is not None) for said in whens):
            return Outcome("ok", None, candidate)
    if not worded and (found := _in_period(case, whens)):
        return Outcome("ok", None, found)
    if not worded and _is_users(case, whens):
        return Outcome("quoted")
    return _wrong(case, when, (worded or meant)[0], len(worded) == 1) if meant else unsupported()


def _against_the_clock(case: Case, when: When, whens: list[When]) -> Outcome | None:
    """A time of today that is said to be now, and is not."""
    claim = case.claim
    if case.scene.now is None or when.hour is None or claim.weight("NOW") < _SAYS_NOW:
        return None
    if case.is_worded or case.focus.chosen("name") or claim.near("PAST"):
        return None
    now = when_of(case.scene.now)
    is_today = any(said[:4] != When()[:4] and same_day(said, now) for said in whens)
    if is_today and not any(matches(said, now, hedged=True) for said in whens):
        return Outcome("stale", None, Candidate(now, None), "the clock has moved on")
    return None


def _is_of_an_event(case: Case, meant: list[Option]) -> bool:
    """Whether it is all that its clause says of one record: "the meeting is tomorrow"."""
    token, focus = case.claim.token, case.focus
    if any(other.clause == token.clause for other in case.claim.sentence.quantities):
        return False
    is_named = any(case.is_of_one(o.column) and focus.reach(o.column.sheet, "name") == CLAUSE for o in meant)
    return is_named and focus.choices[0].selectors[0].start < token.start


def _unstored(case: Case, others: list[When], is_meant: bool, is_worded: bool) -> list[Candidate]:
    """True moments that no field holds: a start plus a length, the present, and when the data was fetched."""
    claim, now, when = case.claim, case.scene.now, case.mention.when or When()
    moments = list(others)
    may_be_now = not is_meant or when.hour is not None or is_relative(when) or claim.near("PAST", "NOW")
    if now and may_be_now and not is_worded:
        moments.append(when_of(now))
    if not is_meant or claim.near("PAST", "updated"):
        sources = [sheet.source for sheet in case.scene.sheets]
        moments += [when_of(source.at.astimezone(source.zone)) for source in sources if source.at]
    shifts = [found for found in shifted(case) if not is_worded or _moves_a_field(case, found)]
    return shifts + [Candidate(moment, None) for moment in moments]


def _moves_a_field(case: Case, shift: Candidate) -> bool:
    """A start plus its stored length is an end, and so is no start."""
    start, length = shift.operands
    if start.column is None:
        return False
    is_named = any(option.column is start.column and option.worded >= NEAR for option in case.options)
    return not (is_named and length.column and "start" in start.column.tags and not case.claim.near("end"))


def _is_users(case: Case, whens: list[When]) -> bool:
    asked = [mention.when for mention in case.scene.asked if mention.when and not is_vague(mention.when)]
    return any(matches(said, own) for when in asked for own in readings(when, case.scene.now) for said in whens)


def _wrong(case: Case, when: When, option: Option, is_named: bool) -> Outcome:
    rows = option.column.within(_rows(case, option))
    if len(rows) > 1:
        return Outcome("wrong", "date")
    true = Candidate.stored(option.column, rows[0])
    certain = is_named and len(case.options) == 1 and not case.claim.link and _same_shape(when, true.value)
    return Outcome("wrong", "date", true, certain=certain)


def _rows(case: Case, option: Option) -> Rows:
    """The records whose date it must be."""
    sheet = option.column.sheet
    if option.worded < NEAR and _may_start_a_subject(case, sheet):
        return None
    return case.focus.rows(sheet) if _is_day_of_a_period(case, sheet) else case.focus.rows(sheet, without="time")


def _may_start_a_subject(case: Case, sheet: Sheet) -> bool:
    """A date may as well start a new subject as go on with the last one."""
    reach = case.focus.reach(sheet, "name")
    if reach == CARRIED and not case.claim.sentence.has_pronoun:
        return True
    return reach not in (None, CLAUSE) and case.is_followed_by("PREDICATE")


def _is_day_of_a_period(case: Case, sheet: Sheet) -> bool:
    """Whether one month or year picks the record, and this is a day in its fields: the due date of August's bill."""
    time, when = case.focus.chosen("time"), case.mention.when
    if time is None or time.reach >= CARRIED or not (when and when.day) or case.claim.link:
        return False
    said = [s.token.mention.when for s in time.selectors if s.token.mention and s.token.mention.when]
    periods = [own for own in said if not own.day and (own.month or own.year)]
    return len(periods) == 1 and any(not (column.at(0) or When()).day for column in sheet.moments)


def _is_about(case: Case, option: Option) -> bool:
    rows = _rows(case, option)
    return bool(option.column.within(rows)) and (
        option.worded >= NEAR or rows is not None or option.column.sheet.size == 1
    )


def _same_shape(said: When, true: When) -> bool:
    """Whether the true moment's display can stand where the said one did."""
    return (said.hour is None) == (true.hour is None) and (said.day is None) == (true.day is None)


def _ends(sheet: Sheet, tag: str, keys: frozenset[str]) -> list[Column]:
    return [column for column in sheet.moments if tag in column.tags or not keys.isdisjoint(column.keys[-1:])]


def _in_period(case: Case, whens: list[When]) -> Candidate | None:
    """A date inside a period that the data gives by its start and its end."""
    for sheet in case.scene.sheets:
        starts = _ends(sheet, "start", listed("START_KEYS", "cues"))
        ends = _ends(sheet, "end", listed("END_KEYS", "cues"))
        for start, end in zip(starts, ends, strict=False):
            for first in case.subjects(start):
                last = end.at(first.row or 0)
                for said in whens if last else ():
                    filled = said._replace(year=said.year or first.value.year, month=said.month or first.value.month)
                    if said.day and order_of(first.value)[:3] <= order_of(filled)[:3] <= order_of(last)[:3]:
                        return first
    return None
