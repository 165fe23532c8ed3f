"""A date that the data has can still be the wrong one: for the highest, the lowest, or the value it is given to."""

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.case import Case
from speakable.checking.binding.focus import CARRIED
from speakable.checking.binding.stored import sized_like
from speakable.checking.derived.statistics import statistic
from speakable.checking.index.sheet import Column
from speakable.checking.text.claims import NEAR
from speakable.checking.verdicts.outcome import Judged, Outcome
from speakable.language.concepts import NOT_ADDITIVE

_NAMED_SHARE = 0.5  # of the best field's wording


def blame_dates(judged: Judged) -> None:
    dates = [case for case, outcome in judged.items() if outcome and outcome.verdict == "ok" and _picks_a_day(case)]
    if dates:
        numbers = {case: outcome for case, outcome in judged.items() if outcome and not case.mention.when}
        for date in dates:
            judged[date] = _against_its_numbers(date, numbers) or _against_the_extreme(date, numbers) or judged[date]


def _picks_a_day(case: Case) -> bool:
    selector = case.claim.token.selector
    return selector is not None and selector.channel == "time" and not selector.doubtful and not case.claim.link


def _is_dated_by(number: Case, date: Case) -> bool:
    time = number.focus.chosen("time")
    return time is not None and time.reach < CARRIED and [s.token for s in time.selectors] == [date.claim.token]


def _against_its_numbers(date: Case, numbers: dict[Case, Outcome]) -> Outcome | None:
    """Where a value is another day's, the date is as much at fault, unless another number bears it out."""
    own = {case: outcome for case, outcome in numbers.items() if _is_dated_by(case, date)}
    if any(outcome.verdict != "wrong" for outcome in own.values()):
        return None
    extreme = not date.claim.sentence.tags.isdisjoint(("MAX", "MIN", "EXTREME"))
    for case, outcome in own.items():
        leads_to_date = len(own) > 1 or date.claim.token.start > case.claim.token.start
        if (extreme or (leads_to_date and case.is_telling)) and (true := _true_date(case)):
            outcome.certain = False
            return Outcome("wrong", "date", true, "the value beside it is of another date")
    return None


def _true_date(case: Case) -> Candidate | None:
    """The date of a record that has the number."""
    for option in case.options:
        rows = case.focus.rows(option.column.sheet, without="time")
        if (found := next(sized_like(case.mention, option.column, rows), None)) and (date := _date_of(found)):
            return date
    return None


def _date_of(value: Candidate) -> Candidate | None:
    axis, row = value.column.sheet.axis if value.column else None, value.row or 0
    return Candidate.stored(axis, row) if axis and axis.at(row) else None


def _against_the_extreme(date: Case, numbers: dict[Case, Outcome]) -> Outcome | None:
    """ "The highest was $9, on May 3", and "sales peaked on May 3"."""
    selector, sentence = date.claim.token.selector, date.claim.sentence
    only_date = sum(other.channel == "time" for other in sentence.selectors) <= 1
    if selector is None or sentence.is_row or not only_date or any(_is_dated_by(case, date) for case in numbers):
        return None
    missed = None
    for found in _stated_extreme(date, numbers) or _named_extremes(date):
        column = found.column
        if column and column.sheet in selector.rows and column.sheet.axis:
            if any(column.at(row) == found.value for row in selector.rows[column.sheet]):
                return None
            missed = missed or found
    return Outcome("wrong", "date", _date_of(missed), "the extreme is on another date") if missed else None


def _stated_extreme(date: Case, numbers: dict[Case, Outcome]) -> list[Candidate]:
    """The one highest or lowest that the sentence has stated, where no number follows the date."""
    if any(other.start > date.claim.token.start for other in date.claim.sentence.quantities):
        return []
    values = [outcome.candidate for outcome in numbers.values() if outcome.verdict == "ok" and outcome.candidate]
    extremes = [value for value in values if value.statistic and value.row is not None]
    return extremes if len(extremes) == 1 else []


def _named_extremes(date: Case) -> list[Candidate]:
    ops = [op for op in ("max", "min") if date.claim.near(op.upper())]
    ranked = date.any_unit if ops else []
    named = [option.column for option in ranked if option.worded >= max(NEAR, _NAMED_SHARE * ranked[0].worded)]
    return [found for op in ops for column in named if (found := _extreme(date, op, column))]


def _extreme(date: Case, op: str, column: Column) -> Candidate | None:
    rows, axis = date.focus.rows(column.sheet, without="time"), column.sheet.axis
    days_repeat = axis is not None and len({axis.values[row][:3] for row in axis.filled}) < len(axis.filled)
    if days_repeat and column.kind not in NOT_ADDITIVE:
        return None  # the busiest day may be the one with the largest sum
    return statistic(date, op, column, rows) if column.sheet.size > 1 and (rows is None or len(rows) > 1) else None
