"""Whether a value is said on another basis than its own: a monthly fee as yearly, a net price as gross."""

from itertools import pairwise

from speakable.checking.binding.case import Case
from speakable.checking.index.sheet import Column
from speakable.checking.text.claims import CONTEXT, NEAR, OWN, Claim
from speakable.checking.text.tokens import Token, tokenize
from speakable.checking.verdicts.notes import ANY_BASIS, distinctive
from speakable.checking.words import Tags
from speakable.language.concepts import BASES, GENERIC
from speakable.values.units import dimension


def other_basis(case: Case, column: Column, row: int) -> str | None:
    """The value's own basis, where the words give it another."""
    claim = case.claim
    names_a_basis = not ANY_BASIS.isdisjoint(claim.weights)
    if not names_a_basis and claim.sentence.tags.isdisjoint(("WITH", "WITHOUT")):
        return None
    note = column.note("basis", row) or column.note("route_basis", row)
    own = column.tags.union(*distinctive(note)) if note else column.tags
    if names_a_basis and any(_names_another(claim, group, own & group, bool(note)) for group in BASES if own & group):
        return note or ".".join(column.keys)
    return note if note and _includes_otherwise(claim, note) and _is_last_of_its_kind(claim, column) else None


def _names_another(claim: Claim, group: Tags, held: Tags, is_noted: bool) -> bool:
    """Words such as "tax included" may stand a clause away from a noted basis; "a month" must stand by the number."""
    if "monthly" in group or not is_noted:
        floor = OWN
    else:
        floor = CONTEXT if len(claim.sentence.quantities) == 1 or "pretax" in group else NEAR
    said = claim.weight(*(group - held)) if group != held else 0.0
    return said >= floor and claim.weight(*held) < min(said, NEAR)


def _includes_otherwise(claim: Claim, note: str) -> bool:
    """Whether the sentence includes what the note leaves out, or the other way round."""
    noted, said = tokenize(note), claim.sentence.tokens
    for held, opposite in (("WITH", "WITHOUT"), ("WITHOUT", "WITH")):
        things = _things(noted, held)
        if things and things & _things(said, opposite) and not things & _things(said, held):
            return True
    return False


def _is_last_of_its_kind(claim: Claim, column: Column) -> bool:
    """A later amount may be the one that the words are for."""
    later = [token.mention for token in claim.sentence.quantities if token.start > claim.token.start]
    return not any(mention and dimension(mention.unit) == column.dimension for mention in later)


def _things(tokens: list[Token], marker: str) -> Tags:
    """What is said to be included, or left out: the refunds of "before refunds", the 배송비 of "배송비 별도"."""
    neighbours = pairwise(token for token in tokens if token.is_word)
    beside = [word for pair in neighbours for own, word in (pair, pair[::-1]) if marker in own.tags]
    return frozenset(tag for word in beside for tag in word.tags if tag[0] == "=" and word.tags.isdisjoint(GENERIC))
