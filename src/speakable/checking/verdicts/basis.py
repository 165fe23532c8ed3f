"""Whether a value is said on another basis than its own: a monthly fee as yearly, a net price as gross."""

from itertools import pairwise

from speakable.checking.expressions.expression import Expression
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.text.claims import NEAR, Claim
from speakable.checking.text.tokens import Token, tokenize
from speakable.checking.verdicts.extras import is_last_of_its_kind, other_extras
from speakable.checking.verdicts.notes import ANY_BASIS, distinctive
from speakable.checking.verdicts.periods import other_period, period_beside
from speakable.checking.words.tables import Tags
from speakable.language.concepts import BASES, GENERIC, GROSS_OR_NET

_BESIDE, _NEXT_CLAUSE, _IN_SENTENCE = 0.75, 0.4, 0.2  # weights of words


def other_basis(inquiry: Inquiry, expression: Expression) -> str | None:
    """The value's own basis, where the words give it another."""
    claim = inquiry.claim
    return _of_a_field(claim, expression) or other_period(inquiry, expression) or other_extras(inquiry, expression)


def _of_a_field(claim: Claim, expression: Expression) -> str | None:
    field, record = expression.field, expression.record
    names_a_basis = not (ANY_BASIS | GROSS_OR_NET).isdisjoint(claim.words)
    if field is None or record is None or expression.operands or not (names_a_basis or claim.weight("WITH", "WITHOUT")):
        return None
    note = field.note("basis", record) or field.note("route_basis", record)
    own = field.wording.tags.union(*distinctive(note)) if note else field.wording.tags
    groups = [group for group in (*BASES, GROSS_OR_NET) if own & group]
    if names_a_basis and any(_names_another(claim, group, own & group, bool(note)) for group in groups):
        return note or ".".join(field.keys)
    return note if note and _includes_otherwise(claim, note) and is_last_of_its_kind(claim) else None


def _names_another(claim: Claim, group: Tags, held: Tags, is_noted: bool) -> bool:
    """Words such as "tax included" may stand a clause away from a noted basis; "a month" must stand by the number."""
    if "monthly" in group or not is_noted:
        is_alone = sum(bool(t.mention and t.mention.unit == claim.mention.unit) for t in claim.sentence.tokens) == 1
        floor = _NEXT_CLAUSE if "pretax" in group and is_alone else _BESIDE
    else:
        floor = _IN_SENTENCE if len(claim.sentence.numbers) == 1 or "pretax" in group else NEAR
    if claim.kind == "money" and group & (beside := period_beside(claim)):
        return held.isdisjoint(beside)
    if "monthly" in group and claim.kind in ("duration", "months") and not is_noted:
        return False  # the hours of a month stand by a price for an hour
    after = claim.beside(1)
    if "pretax" in group and after and not after.tags.isdisjoint(("WITH", "WITHOUT")) and after.tags.isdisjoint(group):
        return False  # "$280 before tax and $336 after"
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


def _things(tokens: list[Token], marker: str) -> Tags:
    """What is said to be included, or left out: the refunds of "before refunds", the 배송비 of "배송비 별도"."""
    neighbours = pairwise(token for token in tokens if token.is_word)
    beside = [word for pair in neighbours for own, word in (pair, pair[::-1]) if marker in own.tags]
    return frozenset(tag for word in beside for tag in word.tags if tag[0] == "=" and word.tags.isdisjoint(GENERIC))
