"""The verdict on a quantity as the result of a calculation."""

from collections.abc import Iterable

from speakable.checking.binding.candidate import Candidate, fits
from speakable.checking.binding.case import NAMED, Case
from speakable.checking.binding.stored import is_among
from speakable.checking.binding.wording import evidence
from speakable.checking.index.sheet import Column
from speakable.checking.text.claims import OWN
from speakable.checking.verdicts.outcome import Outcome
from speakable.checking.verdicts.validity import validity


def as_calculated(case: Case, candidates: Iterable[Candidate]) -> Outcome | None:
    """A gap whose direction is known decides; one that could run either way passes only where none is known."""
    mention, negative = case.mention, case.mention.value < 0
    undirected = backwards = mix_up = None
    for candidate in candidates:
        if not fits(mention, candidate, by_size=candidate.is_gap or negative):
            continue
        mix_up = _is_a_mix_up(case) if mix_up is None else mix_up
        if mix_up and not any(operand.is_users for operand in candidate.operands):
            continue
        direction = 1 if candidate.is_span else case.claim.direction  # a span is signed by "ago" or "in" already
        if candidate.column and "rank" in candidate.column.tags:
            direction = -direction  # a rank rises as its number falls
        if not direction:
            undirected = undirected or candidate
            break  # spans come first, so nothing that follows has a direction either
        if not candidate.is_directed or not candidate.value:
            undirected = undirected or candidate
        elif (candidate.value > 0) == (direction > 0):
            return validity(case, candidate)
        else:
            backwards = backwards or candidate
    if backwards:
        return Outcome("wrong", "direction", backwards)
    return validity(case, undirected) if undirected else None


def _is_a_mix_up(case: Case) -> bool:
    """Whether it is another field of the record whose field the words name. A calculation could only restate that."""
    if not case.options or case.claim.direction or case.mention.hedge:
        return False
    best = case.options[0].column
    is_share = case.kind == "rate" != best.kind and case.claim.near("SHARE")
    if is_share or (case.claim.weight("PER") >= OWN and "PER" not in best.tags):
        return False
    if not case.is_of_one(best) or evidence(case.claim, best) < NAMED or _is_a_small_gap(case, best):
        return False
    ruled_out = [option.column for option in case.ranked if option not in case.options]
    return any(
        column.sheet is best.sheet
        and column.kind in (best.kind, None)
        and is_among(case.mention, column, case.rows(column))
        for column in ruled_out
    )


def _is_a_small_gap(case: Case, column: Column) -> bool:
    """A gap of few digits may equal another field by chance. A word of the field's own name is no word for a gap."""
    names_field = any("GAP" in word.tags and word.tags & column.tags for word, _ in case.claim.words)
    return not case.is_telling and case.claim.near("GAP") and not names_field
