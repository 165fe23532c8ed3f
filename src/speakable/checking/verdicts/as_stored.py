"""The verdict on a quantity as a stored value, or as a statistic of one field."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from speakable.checking.binding.candidate import Candidate, fits, in_unit_of, is_of_that_order, plus
from speakable.checking.binding.case import Case
from speakable.checking.binding.focus import CARRIED, CLAUSE
from speakable.checking.binding.ranking import Option
from speakable.checking.binding.stored import sign_holds, sized_like
from speakable.checking.derived.order import earlier_rows
from speakable.checking.derived.statistics import operations, statistic, statistics_of
from speakable.checking.index.sheet import Column
from speakable.checking.text.claims import HINTED, NEAR, OWN
from speakable.checking.text.tokens import any_tagged
from speakable.checking.verdicts.outcome import Outcome
from speakable.checking.verdicts.validity import validity
from speakable.checking.words import listed
from speakable.language.concepts import NOT_ADDITIVE
from speakable.values.mention import Mention

_LOWER_BOUNDS = ("over", "at_least")
_MOST_MATCHES = 50
_FINER = 1000  # a step this much finer leaves no room for rounding
_ADJACENT = 6  # characters
_WIDEST_RANGE = 3  # times the true one


def as_stored(case: Case) -> Outcome | None:
    """The best that can be said of a claim as a value of an open field, or None where it states none."""
    failure = None
    routes = (_of_open_fields, _of_thresholds if case.is_bound else _of_further_fields, _of_all_records)
    for candidate in chain.from_iterable(route(case) for route in routes):
        outcome = validity(case, candidate) if sign_holds(case, candidate) else Outcome("wrong", "direction", candidate)
        if outcome.verdict == "ok":
            return outcome
        failure = failure or outcome
    return failure


def _of_open_fields(case: Case) -> Iterator[Candidate]:
    for option in [option for option in case.options if not _counts_something_else(case, option)]:
        for candidate in _of_field(case, option.column):
            if not case.is_bound or _is_surely_bounded(case, option) or is_of_that_order(case.mention, candidate):
                yield candidate


def _counts_something_else(case: Case, option: Option) -> bool:
    """With no word for the field, 2대 is not a count that is kept in 건."""
    counters = {case.mention.unit, option.column.unit} - {None} - listed("ANY_COUNTERS", "cues")
    if len(counters) < 2 or case.kind or option.worded >= HINTED or case.is_telling:
        return False
    return not any(counters <= set(family.split("|")) for family in listed("LIKE_COUNTERS", "cues"))


def _is_said_of_each(case: Case, column: Column) -> bool:
    """As in "A and B both have 12 months"."""
    name, claim = case.focus.chosen("name"), case.claim
    if name is None or name.reach != CLAUSE:
        return False
    is_alone = len(claim.sentence.quantities) == 1 and not case.is_bound
    return is_alone and claim.near("ALL") and 1 < len(case.subjects(column)) <= len(name.selectors)


def _is_surely_bounded(case: Case, option: Option) -> bool:
    """With no word for the field, "under $2M" is about a price of that order, and not about any small fee."""
    return (option.worded >= NEAR or len(case.ranked) == 1) and bool(option.column.kind or not case.mention.unit)


def _of_thresholds(case: Case) -> Iterator[Candidate]:
    """ "Free over $50" states the stored threshold."""
    for option in case.ranked:
        column = option.column
        is_setting = option.worded >= NEAR and column.sheet.parent is None and not case.claim.direction
        if is_setting or _is_threshold(case, column):
            exactly = replace(case.mention, hedge=None, step=case.mention.step / _FINER)
            yield from sized_like(exactly, column, case.rows(column))


def _of_further_fields(case: Case) -> Iterator[Candidate]:
    for option in case.for_statistics:
        yield from _fitting(case, case.mention, option.column, operations(case, option.column)[0])


def _of_all_records(case: Case) -> Iterator[Candidate]:
    """Said of no one record, "433 sales" is all of them."""
    mention = case.mention
    if case.claim.near("MEAN", "MEDIAN"):
        return
    if case.is_bound:
        mention = replace(mention, hedge="just_over" if mention.hedge in _LOWER_BOUNDS else "nearly")
    for option in case.options:
        column = option.column
        adds_up = column.sheet.size > 1 and column.kind != "rate" and column.kind not in NOT_ADDITIVE
        is_meant = adds_up and (option.worded >= NEAR or mention.unit or case.is_telling)
        of_all = not case.is_of_one(column) or case.claim.is_whole or any_tagged(case.before(1), "ALL")
        if is_meant and (of_all or case.focus.reach(column.sheet, "name") == CARRIED):
            yield from _fitting(case, mention, column, ["sum"])


def _fitting(case: Case, said: Mention, column: Column, ops: list[str], by_size: bool = False) -> Iterator[Candidate]:
    return (found for found in statistics_of(case, column, ops) if fits(said, found, by_size))


def _of_field(case: Case, column: Column) -> Iterator[Candidate]:
    claim, mention, rows = case.claim, case.mention, case.rows(column)
    if _is_threshold(case, column):
        yield from sized_like(replace(mention, hedge=None), column, rows)
        return
    many = column.sheet.size > 1 and (rows is None or len(rows) > 1)
    ops, exclusive = operations(case, column)
    if many and case.is_bound and claim.weight("ALL") >= OWN:  # "all are under $5" bounds the highest
        ops, exclusive = ["min" if mention.hedge in _LOWER_BOUNDS else "max"], True
    if many and _is_said_of_each(case, column):
        subjects = case.subjects(column)
        yield from subjects if all(fits(mention, subject) for subject in subjects) else ()
    elif not (many and (exclusive or (rows is None and _is_found_by_chance(case)))):
        yield from islice(sized_like(_as_reached(case), column, rows), _MOST_MATCHES)
    if _is_of_an_earlier_record(case, column):
        earlier = [row for subject in case.subjects(column) for row in earlier_rows(case, subject, column)]
        yield from sized_like(mention, column, earlier)
    if ops and (exclusive or not case.is_bound or "SUM" not in column.tags):
        yield from _fitting(case, _as_reached(case) if exclusive else mention, column, ops, column.is_change)
    if claim.link == "range" and (found := _within_range(case, column)):
        yield found
    if many and not ops and case.focus.chosen("time") and case.focus.reach(column.sheet) == CARRIED:
        # A new sentence may go back from one day to the whole period.
        yield from _fitting(case, mention, column, ["max", "min"])


def _is_found_by_chance(case: Case) -> bool:
    """With no word for its field, a single digit would be found in some record or other."""
    mention = case.mention
    return not mention.unit and 0 <= mention.value < 10 and mention.step == 1 and not case.is_worded


def _is_threshold(case: Case, column: Column) -> bool:
    """ "On orders of $30 or more" states a minimum itself, and is no bound on it."""
    if not case.is_bound:
        return False
    tags = ("MIN",) if case.mention.hedge in _LOWER_BOUNDS else ("MAX", "limit")
    return not column.tags.isdisjoint(tags) and not column.sheet.places_in_time and column.kind not in NOT_ADDITIVE


def _is_of_an_earlier_record(case: Case, column: Column) -> bool:
    looks_back = case.claim.is_origin or case.claim.weights.get("PREVIOUS", 0.0) >= OWN
    return looks_back and "PREVIOUS" not in column.tags and not _has_own_date(case)


def _has_own_date(case: Case) -> bool:
    """Whether a date stands in the number's own phrase, which then says which record "the previous" is."""
    time, token = case.focus.chosen("time"), case.claim.token
    if time is None or time.reach != CLAUSE:
        return False
    return any(
        not case.claim.is_origin or "PREVIOUS" in date.token.tags or token.start < date.start < token.end + _ADJACENT
        for date in time.selectors
        if date.token.clause == token.clause
    )


def _as_reached(case: Case) -> Mention:
    """ "Up to 10.49" says that 10.49 is reached; only a round number is a mere bound."""
    mention = case.mention
    reached = mention.hedge == "at_most" and case.claim.near("MAX") and not _is_round(case)
    return replace(mention, hedge=None) if reached else mention


def _is_round(case: Case) -> bool:
    """As 300, 2.5 and 12 are, and 1,200 and 1.2 are not."""
    digits, mention = case.digits.strip("0"), case.mention
    if len(digits) != 2:
        return len(digits) < 2
    return digits.endswith("5") or (mention.step >= 1 and abs(mention.value) < 100)


def _within_range(case: Case, column: Column) -> Candidate | None:
    """ "3~4억" is right for a value that lies between, and for many values that all do."""
    claim, rows = case.claim, case.rows(column)
    other = claim.partner.mention if claim.partner else None
    if other is None or claim.direction or other.when:
        return None
    low, high = (statistic(case, op, column, rows) for op in ("min", "max"))
    if low is None or high is None or not (low.value == high.value or _is_round(case)):
        return None
    start, end = sorted((case.mention.value, other.value))
    values = [in_unit_of(case.mention, found.value, found.unit, column) for found in (low, high)]
    for least, most in zip(*values, strict=True):
        is_tight = least == most or end - start <= _WIDEST_RANGE * max(plus(most, -least), 0)
        if start <= least and most <= end and (is_tight or _is_round(case.read_as(other))):
            return Candidate.stored(column, (low if case.mention.value == start else high).row or 0)
    return None
