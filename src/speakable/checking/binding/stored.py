"""Claims that state a value just as it is stored."""

from collections.abc import Iterator
from functools import partial

from speakable.checking.binding.candidate import Candidate, fits, window
from speakable.checking.binding.case import Case
from speakable.checking.index.sheet import Column, Rows
from speakable.checking.text.claims import Claim
from speakable.language.concepts import DEDUCTIONS, EXTRAS
from speakable.values.mention import BOUNDS, Mention


def sized_like(mention: Mention, column: Column, rows: Rows) -> Iterator[Candidate]:
    """The values of a field, among some rows, that the mention states but perhaps for its sign."""
    for row in column.between(rows, partial(window, mention, column)):
        candidate = Candidate.stored(column, row)
        if fits(mention, candidate) or (mention.hedge not in BOUNDS and fits(mention, candidate, by_size=True)):
            yield candidate
        elif column.is_change and candidate.value < 0 and fits(mention, candidate, by_size=True):
            yield candidate  # "fell more than 3%"


def sign_holds(case: Case, candidate: Candidate) -> bool:
    """Whether the sign that was written, or the direction that the words give, is that of the value."""
    claim, mention, column = case.claim, case.mention, candidate.column
    if candidate.value == 0 or column is None:
        return True
    true = 1 if candidate.value > 0 else -1
    if column.is_change:
        if claim.direction:
            return claim.direction == true and (
                true > 0 or mention.hedge not in BOUNDS or mention.signed or fits(mention, candidate, by_size=True)
            )
        return true > 0 or _is_sizeless(claim)
    if (mention.value < 0) == (true < 0) or fits(mention, candidate):
        return True
    if mention.value < 0:
        return not column.tags.isdisjoint(DEDUCTIONS | EXTRAS)
    # Payments are often stored as negative amounts; a negative balance or temperature is another matter.
    spent = candidate.kind == "money" and column.tags.isdisjoint(("balance", "profit"))
    return not mention.signed and (claim.direction < 0 or (spent and claim.direction <= 0) or claim.near("loss"))


def _is_sizeless(claim: Claim) -> bool:
    """Whether the words speak of a gap and leave its direction open: "off 1.5%", "moved 2%"."""
    return claim.weight("GAP") >= 0.75 and not claim.near("CHANGE")
