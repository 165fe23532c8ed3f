"""The verdict on a quantity: first as a stored value or statistic, then as a calculation, then as a failure."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from speakable.checking.binding.candidate import Candidate, fits, in_unit_of
from speakable.checking.binding.case import Case
from speakable.checking.binding.stored import BOUNDS, sign_holds, sized_like
from speakable.checking.derived.arithmetic import multiplied, per_unit, sums
from speakable.checking.derived.comparisons import differences, multiples, shares
from speakable.checking.derived.counts import counts, ranks
from speakable.checking.derived.pairs import earlier_rows
from speakable.checking.derived.spans import spans
from speakable.checking.derived.statistics import operations, statistic, statistics_of
from speakable.checking.index.sheet import Column
from speakable.checking.text.claims import OWN
from speakable.checking.verdicts.outcome import Outcome
from speakable.checking.verdicts.validity import validity
from speakable.values.mention import Mention
from speakable.values.units import dimension

_MOST_CALCULATIONS = 600
_OPERATIONS = ("UP", "DOWN", "GAP", "CHANGE", "SUM", "SHARE", "PER", "PRODUCT", "MEAN", "yearly", "monthly", "daily", "net", "profit", "loss", "discount")


def as_stored(case: Case) -> Outcome | None:
    """The best that can be said of a claim as a value of an open field, or None where it states none."""
    failure = None
    for option in case.options:
        for candidate in _stated_values(case, option.column):
            outcome = validity(case, candidate) if sign_holds(case, candidate) else Outcome("wrong", "direction", candidate)
            if outcome.verdict == "ok":
                return outcome
            failure = failure or outcome
    return failure


def _stated_values(case: Case, column: Column) -> Iterator[Candidate]:
    mention, rows = case.mention, case.rows(column)
    many = column.sheet.size > 1 and (rows is None or len(rows) > 1)
    ops, exclusive = operations(case, column) if column.sheet.size > 1 else ([], False)
    if many and mention.hedge in BOUNDS and case.claim.weight("ALL") >= OWN:
        ops, exclusive = ["max" if mention.hedge in ("under", "at_most") else "min"], True
    if not (many and exclusive):
        yield from islice(sized_like(mention, column, rows), 50)
    if "PREVIOUS" not in column.tags and (case.claim.weight("PREVIOUS") >= OWN or case.claim.is_origin) and not _has_own_date(case):
        earlier = [row for subject in case.subjects(column) for row in earlier_rows(case, subject, column)]
        yield from sized_like(mention, column, earlier)
    for found in statistics_of(case, column, ops):
        if fits(_as_reached(case) if exclusive else mention, found, by_size=column.is_change):
            yield found
    if case.claim.link == "range" and (found := _within_range(case, column)):
        yield found
    if many and not ops and case.focus.chosen("time") and case.focus.reach(column.sheet) == 3:
        # A new sentence may go back from one day to the whole period.
        yield from (found for found in statistics_of(case, column, ["max", "min"]) if fits(mention, found))


def _has_own_date(case: Case) -> bool:
    """Whether a date stands in the number's own phrase, which then says which record "the previous" is."""
    time, token = case.focus.chosen("time"), case.claim.token
    return time is not None and time.reach == 0 and any(s.token.clause == token.clause and ("PREVIOUS" in s.token.tags or not case.claim.is_origin or s.start > token.start and s.start - token.end < 6) for s in time.selectors)


def _as_reached(case: Case) -> Mention:
    """ "Up to 10.49" says that 10.49 is reached; only a round number is a mere bound."""
    mention = case.mention
    return replace(mention, hedge=None) if mention.hedge == "at_most" and case.claim.near("MAX") and not _is_round(mention) else mention


def _is_round(mention: Mention) -> bool:
    digits = "".join(map(str, mention.value.as_tuple().digits)).strip("0")
    return len(digits) <= 1 or (len(digits) == 2 and (digits[1] == "5" or mention.step >= 1 and abs(mention.value) < 100))


def _within_range(case: Case, column: Column) -> Candidate | None:
    """ "3~4억" is right for a value that lies between, and for many values that all do."""
    claim, rows = case.claim, case.rows(column)
    other = claim.partner.mention if claim.partner else None
    if other is None or claim.direction or other.when:
        return None
    low, high = (statistic(case, op, column, rows) for op in ("min", "max"))
    if low is None or high is None or not (low.value == high.value or _is_round(case.mention)):
        return None
    ends = sorted((case.mention.value, other.value))
    values = [in_unit_of(case.mention, found.value, found.unit, column) for found in (low, high)]
    for least, most in zip(*values, strict=True):
        if ends[0] <= least and most <= ends[1] and (least == most or ends[1] - ends[0] <= 3 * max(most - least, 0) or _is_round(other)):
            return Candidate.stored(column, (low if case.mention.value == ends[0] else high).row or 0)
    return None


def calculations(case: Case) -> list[Candidate]:
    """Every value that the operations named by the words give, the likeliest first."""
    kinds = (spans, ranks, counts) if _is_plain(case) else (spans, ranks, differences, multiples, shares, per_unit, sums, multiplied, counts)
    found = filter(None, chain.from_iterable(kind(case) for kind in kinds))
    if case.mention.hedge in BOUNDS:  # nearly anything is over or under something
        found = islice((c for c in found if in_unit_of(case.mention, c.value, c.unit, c.column)), 3)
    return list(islice(found, _MOST_CALCULATIONS))


def _is_plain(case: Case) -> bool:
    """Whether the words name one record's field and no operation, so that no calculation can be meant."""
    claim = case.claim
    best = case.options[0] if case.options else None
    if best is None or best.worded < OWN or len(case.subjects(best.column)) != 1 or claim.token.aside or claim.listed:
        return False
    if (best.column.dimension or best.column.hint) not in (dimension(case.mention.unit) or best.column.dimension or "count", None):
        return False
    cues = [tag for tag in _OPERATIONS if claim.weights.get(tag, 0.0) >= 0.39 and tag not in best.column.tags]
    supposed = "IF" in claim.sentence.tags or any(value.column is None for value in case.stated())
    return not (cues or claim.mention.signed or supposed)


def as_calculated(case: Case, candidates: list[Candidate]) -> Outcome | None:
    """A gap whose direction is known decides; one that could run either way passes only where none is known."""
    mention = case.mention
    undirected = reversed_ = None
    for candidate in candidates:
        if not fits(mention, candidate, by_size=candidate.is_gap or mention.value < 0):
            continue
        direction = 1 if candidate.unit in ("d", "min", "mo") and candidate.operands and candidate.operands[0].unit is None else case.claim.direction
        if not candidate.is_directed or not direction or not candidate.value:
            undirected = undirected or candidate
        elif (candidate.value > 0) == (direction > 0):
            return validity(case, candidate)
        else:
            reversed_ = reversed_ or candidate
    if reversed_ and not (undirected and not undirected.is_gap):
        return Outcome("wrong", "direction", reversed_)
    return undirected and validity(case, undirected)
