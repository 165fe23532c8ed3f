"""Claims that state a value just as it is stored."""

from collections.abc import Iterator
from functools import partial

from speakable.checking.binding.candidate import Candidate, fits, in_unit_of, window
from speakable.checking.binding.case import Case
from speakable.checking.index.sheet import Column, Rows
from speakable.checking.text.claims import HINTED, OWN, Claim
from speakable.language.concepts import DEDUCTIONS, EXTRAS
from speakable.values.mention import BOUNDS, Mention
from speakable.values.rounding import agrees

_SIGNED = frozenset({"balance", "profit"})


def sized_like(mention: Mention, column: Column, rows: Rows) -> Iterator[Candidate]:
    """The values of a field, among some rows, that the mention states but perhaps for its sign."""
    negative, is_bound = mention.value < 0, mention.hedge in BOUNDS
    for row in column.between(rows, partial(window, mention, column)):
        stored = column.at(row)
        by_size = not is_bound or (stored < 0 and column.is_change)  # "fell more than 3%"
        for value in in_unit_of(mention, stored, column.unit, column):
            if agrees(mention, value) or (by_size and (value < 0) != negative and agrees(mention, -value)):
                yield Candidate(stored, column.unit, column, row)
                break


def is_among(mention: Mention, column: Column, rows: Rows) -> bool:
    return next(sized_like(mention, column, rows), None) is not None


def sign_holds(case: Case, candidate: Candidate) -> bool:
    """Whether the sign that was written, or the direction that the words give, is that of the value."""
    claim, mention, column = case.claim, case.mention, candidate.column
    if candidate.value == 0 or column is None:
        return True
    true = 1 if candidate.value > 0 else -1
    if column.is_change:
        if claim.direction:
            bounds_a_fall = true < 0 and case.is_bound and not mention.signed
            return claim.direction == true and (not bounds_a_fall or fits(mention, candidate, by_size=True))
        return true > 0 or _is_sizeless(claim)
    if (mention.value < 0) == (true < 0) or fits(mention, candidate):
        return True
    if mention.value < 0:
        on_a_bill = claim.sentence.is_row and candidate.kind == "money" and column.tags.isdisjoint(_SIGNED | {"price"})
        return on_a_bill or not column.tags.isdisjoint(DEDUCTIONS | EXTRAS)
    # Payments are often stored as negative amounts; a negative balance or temperature is another matter.
    spent = candidate.kind == "money" and column.tags.isdisjoint(_SIGNED)
    is_down = claim.direction < 0 or (not claim.direction and claim.weight("DOWN") >= HINTED)  # by a heading
    return not mention.signed and (is_down or (spent and claim.direction <= 0) or claim.near("loss"))


def _is_sizeless(claim: Claim) -> bool:
    """Whether the words speak of a gap and leave its direction open: "off 1.5%", "moved 2%"."""
    return claim.weight("GAP") >= OWN and not claim.near("CHANGE")
