"""Whether a value is said on another basis than its own: a monthly fee as yearly, a net price as gross."""

from itertools import pairwise

from speakable.checking.expressions.expression import Expression
from speakable.checking.text.claims import NEAR, Claim
from speakable.checking.text.tokens import Token, tokenize
from speakable.checking.verdicts.notes import ANY_BASIS, distinctive
from speakable.checking.words.tables import Tags
from speakable.language.concepts import BASES, GENERIC

_BESIDE, _IN_SENTENCE = 0.75, 0.2  # weights of words


def other_basis(claim: Claim, expression: Expression) -> str | None:
    """The value's own basis, where the words give it another."""
    field, record = expression.field, expression.record
    names_a_basis = not ANY_BASIS.isdisjoint(claim.words)
    if field is None or record is None or expression.operands or not (names_a_basis or claim.weight("WITH", "WITHOUT")):
        return None
    note = field.note("basis", record) or field.note("route_basis", record)
    own = field.wording.tags.union(*distinctive(note)) if note else field.wording.tags
    if names_a_basis and any(_names_another(claim, group, own & group, bool(note)) for group in BASES if own & group):
        return note or ".".join(field.keys)
    return note if note and _includes_otherwise(claim, note) and _is_last_of_its_kind(claim) else None


def _names_another(claim: Claim, group: Tags, held: Tags, is_noted: bool) -> bool:
    """Words such as "tax included" may stand a clause away from a noted basis; "a month" must stand by the number."""
    if "monthly" in group or not is_noted:
        floor = _BESIDE
    else:
        floor = _IN_SENTENCE if len(claim.sentence.numbers) == 1 or "pretax" in group else NEAR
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


def _is_last_of_its_kind(claim: Claim) -> bool:
    """A later amount may be the one that the words are for."""
    later = (token.mention for token in claim.sentence.tokens[claim.index + 1 :])
    return not any(mention and mention.unit == claim.mention.unit for mention in later)


def _things(tokens: list[Token], marker: str) -> Tags:
    """What is said to be included, or left out: the refunds of "before refunds", the 배송비 of "배송비 별도"."""
    neighbours = pairwise(token for token in tokens if token.is_word)
    beside = [word for pair in neighbours for own, word in (pair, pair[::-1]) if marker in own.tags]
    return frozenset(tag for word in beside for tag in word.tags if tag[0] == "=" and word.tags.isdisjoint(GENERIC))
