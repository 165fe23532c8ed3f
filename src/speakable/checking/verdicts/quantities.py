"""The verdict on a quantity: first as a stored value or statistic, then as a calculation, then as a failure."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from speakable.checking.binding.candidate import Candidate, fits, in_unit_of, is_of_that_order
from speakable.checking.binding.case import Case
from speakable.checking.binding.focus import CARRIED
from speakable.checking.binding.ranking import evidence
from speakable.checking.binding.stored import sign_holds, sized_like
from speakable.checking.derived.arithmetic import multiplied, per_unit, sums
from speakable.checking.derived.comparisons import differences, multiples, shares
from speakable.checking.derived.counts import counts, ranks
from speakable.checking.derived.pairs import earlier_rows
from speakable.checking.derived.spans import spans
from speakable.checking.derived.statistics import operations, statistic, statistics_of
from speakable.checking.index.sheet import Column
from speakable.checking.text.claims import NEAR, OWN
from speakable.checking.verdicts.outcome import Outcome
from speakable.checking.verdicts.validity import validity
from speakable.language.concepts import GENERIC, NOT_ADDITIVE
from speakable.values.mention import BOUNDS, Mention
from speakable.values.units import dimension

_MOST_CALCULATIONS = 600
_ALWAYS = {"UP", "DOWN", "CHANGE", "SUM", "PER", "SHARE", "yearly"}  # these count even where a field is named in full
_OPERATIONS = (
    "UP",
    "DOWN",
    "GAP",
    "CHANGE",
    "SUM",
    "SHARE",
    "PER",
    "PRODUCT",
    "MEAN",
    "yearly",
    "monthly",
    "daily",
    "net",
    "profit",
    "loss",
    "discount",
)


def as_stored(case: Case) -> Outcome | None:
    """The best that can be said of a claim as a value of an open field, or None where it states none."""
    failure = None
    for candidate in _candidates(case):
        outcome = validity(case, candidate) if sign_holds(case, candidate) else Outcome("wrong", "direction", candidate)
        if outcome.verdict == "ok":
            return outcome
        failure = failure or outcome
    return failure


def _candidates(case: Case) -> Iterator[Candidate]:
    mention = case.mention
    for option in case.options:
        for candidate in _stated_values(case, option.column):
            # With no word for the field, "under $2M" is about a price of that order, and not about any small fee.
            if (
                mention.hedge not in BOUNDS
                or ((option.worded >= NEAR or len(case.ranked) == 1) and (option.column.kind or not mention.unit))
                or is_of_that_order(mention, candidate)
            ):
                yield candidate
    for option in case.ranked if mention.hedge in BOUNDS else ():  # "free over $50" states the stored threshold
        if _is_threshold(mention, option.column) or (
            option.worded >= NEAR and option.column.sheet.parent is None and not case.claim.direction
        ):
            yield from sized_like(
                replace(mention, hedge=None, step=mention.step / 1000), option.column, case.rows(option.column)
            )
    for option in case.for_statistics if mention.hedge not in BOUNDS else ():
        yield from (
            c for c in statistics_of(case, option.column, operations(case, option.column)[0]) if fits(mention, c)
        )
    near = (
        replace(mention, hedge="just_over" if mention.hedge in ("over", "at_least") else "nearly")
        if mention.hedge in BOUNDS
        else mention
    )
    for option in case.options:  # said of no one record, "433 sales" is all of them
        column = option.column
        several = not case.is_of_one(column) or case.focus.reach(column.sheet, "name") == CARRIED
        if (
            several
            and (option.worded >= NEAR or mention.unit or case.is_telling)
            and column.kind not in ("rate", *NOT_ADDITIVE)
            and not case.claim.near("MEAN", "MEDIAN")
        ):
            yield from (c for c in statistics_of(case, column, ["sum"]) if fits(near, c))


def _stated_values(case: Case, column: Column) -> Iterator[Candidate]:
    mention, rows = case.mention, case.rows(column)
    many = column.sheet.size > 1 and (rows is None or len(rows) > 1)
    ops, exclusive = operations(case, column) if column.sheet.size > 1 else ([], False)
    if many and mention.hedge in BOUNDS and case.claim.weight("ALL") >= OWN:
        ops, exclusive = ["max" if mention.hedge in ("under", "at_most") else "min"], True
    if _is_threshold(mention, column):
        yield from sized_like(replace(mention, hedge=None), column, rows)
        return
    # With no word for its field and no record in focus, a small number would be found somewhere by chance.
    by_chance = (
        many
        and rows is None
        and not case.is_worded
        and not mention.unit
        and 0 <= mention.value < 10
        and mention.step == 1
    )
    if not (many and exclusive) and not by_chance:
        yield from islice(sized_like(_as_reached(case), column, rows), 50)
    if (
        "PREVIOUS" not in column.tags
        and (case.claim.weight("PREVIOUS") >= OWN or case.claim.is_origin)
        and not _has_own_date(case)
    ):
        earlier = [row for subject in case.subjects(column) for row in earlier_rows(case, subject, column)]
        yield from sized_like(mention, column, earlier)
    for found in (
        statistics_of(case, column, ops) if exclusive or mention.hedge not in BOUNDS or "SUM" not in column.tags else ()
    ):
        if fits(_as_reached(case) if exclusive else mention, found, by_size=column.is_change):
            yield found
    if case.claim.link == "range" and (found := _within_range(case, column)):
        yield found
    if many and not ops and case.focus.chosen("time") and case.focus.reach(column.sheet) == 3:
        # A new sentence may go back from one day to the whole period.
        yield from (found for found in statistics_of(case, column, ["max", "min"]) if fits(mention, found))


def _is_threshold(mention: Mention, column: Column) -> bool:
    """ "On orders of $30 or more" states a minimum itself, and is no bound on it."""
    tags = (
        ("MIN",)
        if mention.hedge in ("at_least", "over")
        else ("MAX", "limit")
        if mention.hedge in ("at_most", "under")
        else ()
    )
    return not column.tags.isdisjoint(tags) and not column.sheet.places_in_time and column.kind not in NOT_ADDITIVE


def _has_own_date(case: Case) -> bool:
    """Whether a date stands in the number's own phrase, which then says which record "the previous" is."""
    time, token = case.focus.chosen("time"), case.claim.token
    return (
        time is not None
        and time.reach == 0
        and any(
            s.token.clause == token.clause
            and (
                "PREVIOUS" in s.token.tags
                or not case.claim.is_origin
                or (s.start > token.start and s.start - token.end < 6)
            )
            for s in time.selectors
        )
    )


def _as_reached(case: Case) -> Mention:
    """ "Up to 10.49" says that 10.49 is reached; only a round number is a mere bound."""
    mention = case.mention
    return (
        replace(mention, hedge=None)
        if mention.hedge == "at_most" and case.claim.near("MAX") and not _is_round(mention)
        else mention
    )


def _is_round(mention: Mention) -> bool:
    digits = "".join(map(str, mention.value.as_tuple().digits)).strip("0")
    return len(digits) <= 1 or (
        len(digits) == 2 and (digits[1] == "5" or (mention.step >= 1 and abs(mention.value) < 100))
    )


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
        if (
            ends[0] <= least
            and most <= ends[1]
            and (least == most or ends[1] - ends[0] <= 3 * max(most - least, 0) or _is_round(other))
        ):
            return Candidate.stored(column, (low if case.mention.value == ends[0] else high).row or 0)
    return None


def calculations(case: Case) -> list[Candidate]:
    """Every value that the operations named by the words give, the likeliest first."""
    if case.mention.kind == "ordinal":
        return list(ranks(case))
    kinds = (
        (spans, counts)
        if _is_plain(case)
        else (spans, differences, multiples, shares, per_unit, sums, multiplied, counts)
    )
    found = filter(None, chain.from_iterable(kind(case) for kind in kinds))
    found = (candidate for candidate in found if _is_of_its_kind(case, candidate))
    if case.mention.hedge in BOUNDS:  # nearly anything is over or under something
        found = islice((c for c in found if is_of_that_order(case.mention, c)), 3)
    return list(islice(found, _MOST_CALCULATIONS))


def _is_of_its_kind(case: Case, candidate: Candidate) -> bool:
    """A result with no unit is still of its fields' kind, and "six assists" can only come from assists."""
    sources = [source.column for source in candidate.sources()]
    if case.counted and sources and not any(column in case.counted for column in sources):
        return False
    kind = dimension(case.mention.unit)
    return (
        candidate.unit is not None
        or None in (kind, candidate.kind)
        or kind == candidate.kind
        or (kind, candidate.kind) == ("rate gap", "rate")
    )


def _is_plain(case: Case) -> bool:
    """Whether the words name one record's field and no operation, so that no calculation can be meant."""
    claim, best = case.claim, case.options[0] if case.options else None
    if best is None or claim.listed or claim.mention.signed:
        return False
    # A word of the field's own name is no operation: the "remaining" of amount_remaining.
    naming = [
        word
        for word, _ in claim.words
        if word.tags & (best.column.tags - GENERIC) and word.tags.isdisjoint(("UP", "DOWN", "PER"))
    ]
    spent = (
        frozenset()
        .union(*(word.tags for word in naming))
        .difference(*(word.tags for word, _ in claim.words if word not in naming))
    )
    cues = {tag for tag in _OPERATIONS if claim.weights.get(tag, 0.0) >= 0.39 and tag not in spent}
    if case.mention.hedge in BOUNDS and case.is_worded:
        return bool(case.counted) or not (
            claim.direction or any(claim.near(tag) for tag in cues & {"GAP", "SHARE", "SUM", "PER"})
        )
    if evidence(claim, best.column) < 0.7 or not any(map(case.is_of_one, case.counted or [best.column])):
        return False
    if best.column.kind != (dimension(case.mention.unit) or best.column.dimension or "count") and (
        best.column.kind or dimension(case.mention.unit) in ("rate", "multiple")
    ):
        return False  # "30% complete" may be a share of lessons_done
    if any(value.is_users or (value.token and value.token not in claim.sentence.tokens) for value in case.stated()):
        return False  # the user's number, or one in the table's header, may be a factor
    if case.counted:  # "six assists", whatever else the sentence adds up
        beside = claim.sentence.tokens[max(claim.first - 1, 0) : claim.last + 5]
        if not any(
            t.tags & {"UP", "DOWN", "GAP", "PER", "SUM", "THAN", "BY", "ONE"}
            for t in beside
            if t.clause == claim.token.clause and t not in naming and t is not claim.token
        ):
            return True
    if claim.token.aside or "IF" in claim.sentence.tags:
        return False
    if case.is_telling and (
        case.supposed() or any(o.column.kind == "count" != best.column.kind and o.worded >= 1 for o in case.any_unit)
    ):
        return False  # "stock value at list price" names both factors
    return not (cues & _ALWAYS if best.worded >= 1.5 and not claim.near("GAP") else cues)


def _is_a_mix_up(case: Case) -> bool:
    """Whether it is another field of the record whose field the words name. A calculation could only restate that."""
    claim, best = case.claim, case.options[0].column if case.options else None
    if best is None or claim.direction or case.mention.hedge or not case.is_of_one(best) or evidence(claim, best) < 0.7:
        return False
    if (
        not case.is_telling
        and claim.near("GAP")
        and not any(word.tags & best.tags and "GAP" in word.tags for word, _ in claim.words)
    ):
        return False
    others = [
        o.column
        for o in case.ranked
        if o.column.sheet is best.sheet and o not in case.options and o.column.kind in (best.kind, None)
    ]
    return any(next(sized_like(case.mention, column, case.rows(column)), None) for column in others)


def as_calculated(case: Case, candidates: list[Candidate]) -> Outcome | None:
    """A gap whose direction is known decides; one that could run either way passes only where none is known."""
    mention = case.mention
    undirected = reversed_ = None
    mix_up = _is_a_mix_up(case)
    for candidate in candidates:
        if mix_up and not any(operand.is_users for operand in candidate.operands):
            continue
        if not fits(mention, candidate, by_size=candidate.is_gap or mention.value < 0):
            continue
        direction = (
            1
            if candidate.unit in ("d", "min", "mo") and candidate.operands and candidate.operands[0].unit is None
            else case.claim.direction
        )
        if not candidate.is_directed or not direction or not candidate.value:
            undirected = undirected or candidate
        elif (candidate.value > 0) == (direction > 0):
            return validity(case, candidate)
        else:
            reversed_ = reversed_ or candidate
    if reversed_:
        return Outcome("wrong", "direction", reversed_)
    return undirected and validity(case, undirected)
