"""Every value that the operations named by the words give. A new kind of calculation is added to `calculations`."""

from collections.abc import Iterator
from itertools import chain, islice

from speakable.checking.binding.candidate import Candidate, is_of_that_order
from speakable.checking.binding.case import CUED, NAMED, SPELT, Case
from speakable.checking.binding.ranking import Option
from speakable.checking.binding.wording import evidence
from speakable.checking.derived.comparisons import comparisons, continues_a_gap
from speakable.checking.derived.counts import counts
from speakable.checking.derived.operands import Operands
from speakable.checking.derived.products import is_given, multiplied
from speakable.checking.derived.quotients import per_unit
from speakable.checking.derived.ranks import ranks
from speakable.checking.derived.shares import shares
from speakable.checking.derived.spans import spans
from speakable.checking.derived.sums import sums
from speakable.checking.index.sheet import Column
from speakable.checking.text.claims import Claim
from speakable.checking.text.tokens import Token
from speakable.checking.words import NO_TAGS
from speakable.language.concepts import GENERIC

_MOST_CALCULATIONS = 600
_MOST_FOR_A_BOUND = 3  # nearly anything is over or under something
_NAMED_IN_FULL = 1.5
_ALWAYS = frozenset({"UP", "DOWN", "CHANGE", "SUM", "PER", "SHARE", "yearly"})  # even where a field is named in full
_OPERATIONS = _ALWAYS | {"GAP", "PRODUCT", "MEAN", "monthly", "daily", "net", "profit", "loss", "discount"}
_BESIDE_A_COUNT = frozenset({"UP", "DOWN", "GAP", "PER", "SUM", "THAN", "BY", "ONE"})


def calculations(case: Case) -> Iterator[Candidate]:
    """Spans of time, then the others with the likeliest first. Each is worked out only when it is asked for."""
    operands = Operands(case)
    if case.mention.kind == "ordinal":
        return ranks(case, operands)
    kinds = [counts] if _is_plain(case, operands) else [comparisons, shares, per_unit, sums, multiplied, counts]
    every = chain(spans(case), chain.from_iterable(kind(case, operands) for kind in kinds))
    found = (candidate for candidate in every if candidate and _is_of_its_kind(case, candidate))
    if case.is_bound:
        return islice((c for c in found if is_of_that_order(case.mention, c)), _MOST_FOR_A_BOUND)
    return islice(found, _MOST_CALCULATIONS)


def _is_of_its_kind(case: Case, candidate: Candidate) -> bool:
    """A result with no unit is still of its fields' kind, and "six assists" can only come from assists."""
    if case.counted:
        sources = {source.column for source in candidate.sources()}
        if sources and sources.isdisjoint(case.counted):
            return False
    if candidate.unit is not None or case.kind is None:
        return True
    return candidate.kind in (None, case.kind) or (case.kind, candidate.kind) == ("rate gap", "rate")


def _is_plain(case: Case, operands: Operands) -> bool:
    """Whether the words name one record's field and no operation, so that no arithmetic can be meant."""
    claim = case.claim
    if not case.options or claim.listed or claim.mention.signed or continues_a_gap(case):
        return False
    best = case.options[0]
    naming, cues = _naming_and_cues(claim, best.column)
    if case.is_bound and case.is_worded:
        compares = claim.direction or any(map(claim.near, cues & {"GAP", "SHARE", "SUM", "PER"}))
        return bool(case.counted) or not compares
    if not _names_one_value(case, best.column) or any(is_given(case, value) for value in operands.stated):
        return False
    if case.counted and not _has_operation_beside(case, naming):
        return True  # "six assists", whatever else the sentence adds up
    if claim.token.aside or "IF" in claim.sentence.tags or _has_a_factor(case, operands, best):
        return False
    return not (cues & _ALWAYS if best.worded >= _NAMED_IN_FULL and not claim.near("GAP") else cues)


def _naming_and_cues(claim: Claim, column: Column) -> tuple[set[Token], set[str]]:
    """The words of a field's own name, and the operations that others name: amount_remaining names none."""
    tags = column.tags - GENERIC
    naming = {w for w, _ in claim.words if not w.tags.isdisjoint(tags) and w.tags.isdisjoint(("UP", "DOWN", "PER"))}
    cues = {tag for tag in _OPERATIONS.intersection(claim.weights) if claim.weights[tag] >= CUED}
    if cues and naming:
        spent = NO_TAGS.union(*(word.tags for word in naming))
        cues -= spent.difference(*(word.tags for word, _ in claim.words if word not in naming))
    return naming, cues


def _names_one_value(case: Case, column: Column) -> bool:
    """Whether the words name one record's field, of the kind that was said: "30% complete" is no lessons_done."""
    other_kind = column.kind != (case.kind or column.dimension or "count")
    if other_kind and (column.kind or case.kind in ("rate", "multiple")):
        return False
    return any(map(case.is_of_one, case.counted or [column])) and evidence(case.claim, column) >= NAMED


def _has_operation_beside(case: Case, naming: set[Token]) -> bool:
    own = case.claim.token
    beside = [token for token in case.around(1, 4) if token.clause == own.clause and token is not own]
    return any(not token.tags.isdisjoint(_BESIDE_A_COUNT) and token not in naming for token in beside)


def _has_a_factor(case: Case, operands: Operands, best: Option) -> bool:
    """Whether a count is supposed, or named too: "stock value at list price" names both factors."""
    if not case.is_telling:
        return False
    return bool(operands.supposed) or (
        best.column.kind != "count" and any(o.column.kind == "count" and o.worded >= SPELT for o in case.any_unit)
    )
