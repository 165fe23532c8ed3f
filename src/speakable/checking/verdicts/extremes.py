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


def blame_dates(judged: Judged) -> None:
    numbers = {case: outcome for case, outcome in judged.items() if outcome and not case.mention.when}
    for case, outcome in judged.items():
        selector = case.claim.token.selector
        if (
            outcome
            and outcome.verdict == "ok"
            and selector
            and selector.channel == "time"
            and not selector.doubtful
            and not case.claim.link
        ):
            judged[case] = _against_its_numbers(case, numbers) or _against_the_extreme(case, numbers) or outcome


def _is_dated_by(number: Case, date: Case) -> bool:
    time = number.focus.chosen("time")
    return time is not None and time.reach < CARRIED and [s.token for s in time.selectors] == [date.claim.token]


def _against_its_numbers(date: Case, numbers: dict[Case, Outcome]) -> Outcome | None:
    """Where a value is another day's, the date is as much at fault as the number, unless another number bears it out."""
    own = {case: outcome for case, outcome in numbers.items() if _is_dated_by(case, date)}
    for case, outcome in own.items() if all(outcome.verdict == "wrong" for outcome in own.values()) else ():
        extreme = not case.claim.sentence.tags.isdisjoint(("MAX", "MIN", "EXTREME"))
        for option in (
            case.options if extreme or len(own) > 1 or date.claim.token.start > case.claim.token.start else ()
        ):
            column = option.column
            found = next(sized_like(case.mention, column, case.focus.rows(column.sheet, without="time")), None)
            if found and column.sheet.axis and case.is_telling | extreme and column.sheet.axis.at(found.row or 0):
                outcome.certain = False
                return Outcome(
                    "wrong",
                    "date",
                    Candidate.stored(column.sheet.axis, found.row or 0),
                    "the value beside it is of another date",
                )
    return None


def _against_the_extreme(date: Case, numbers: dict[Case, Outcome]) -> Outcome | None:
    """ "The highest was $9, on May 3", and "sales peaked on May 3"."""
    token, sentence = date.claim.token, date.claim.sentence
    if (
        sentence.is_row
        or any(_is_dated_by(case, date) for case in numbers)
        or sum(s.channel == "time" for s in sentence.selectors) > 1
    ):
        return None
    settled = [
        o.candidate
        for o in numbers.values()
        if o.verdict == "ok"
        and o.candidate
        and o.candidate.is_computed
        and not o.candidate.operands
        and o.candidate.row is not None
    ]
    if (
        len(settled) == 1
        and settled[0].token is None
        and not any(other.start > token.start for other in sentence.quantities)
    ):
        extremes = settled
    else:
        ops = [op for op in ("max", "min") if date.claim.near(op.upper())]
        named = [option.column for option in date.any_unit if option.worded >= max(NEAR, 0.5 * date.any_unit[0].worded)]
        extremes = [found for op in ops for column in named if (found := _extreme(date, op, column))]
    rows = token.selector.rows if token.selector else {}
    extremes = [found for found in extremes if found.column and found.column.sheet in rows and found.column.sheet.axis]
    if not extremes or any(
        found.column and found.column.at(row) == found.value for found in extremes for row in rows[found.column.sheet]
    ):  # type: ignore[union-attr]
        return None
    column, row = extremes[0].column, extremes[0].row or 0
    axis = column.sheet.axis if column else None
    return Outcome(
        "wrong",
        "date",
        Candidate.stored(axis, row) if axis and axis.at(row) else None,
        "the extreme is on another date",
    )


def _extreme(date: Case, op: str, column: Column) -> Candidate | None:
    rows, axis = date.focus.rows(column.sheet, without="time"), column.sheet.axis
    if (
        axis
        and column.kind not in NOT_ADDITIVE
        and len({axis.values[row][:3] for row in axis.filled}) < len(axis.filled)
    ):
        return None  # the busiest day may be the one with the largest sum
    return statistic(date, op, column, rows) if column.sheet.size > 1 and (rows is None or len(rows) > 1) else None
