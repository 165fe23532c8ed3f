"""Whether a total has the charge that is said to be in it, and lacks the one that is said to be left out."""

from speakable.checking.expressions.expression import Expression
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.facts.fields import MOMENT, Field
from speakable.checking.facts.records import Record
from speakable.checking.text.claims import NEAR, Claim
from speakable.language.concepts import DEDUCTIONS, GENERIC, NOT_CHARGES

_REACH = 4  # tokens from "including" to what is included
_TOTALS = ("sum", "weighted sum")


def other_extras(inquiry: Inquiry, expression: Expression) -> str | None:
    """How the value stands to a charge, where the words have it the other way."""
    claim = inquiry.claim
    if claim.kind != "money" or claim.is_gap >= NEAR > claim.weight("WITHOUT") or not is_last_of_its_kind(claim):
        return None
    if any(each.claim and each.claim.sentence is claim.sentence for each in expression.operands[1:]):
        return None  # in "$70, and tolls of $4 are extra, so $74", the words are for the $70
    is_in = _weight(claim, "COUNTING") > _weight(claim, "WITHOUT")
    for field in _charges(inquiry, "COUNTING" if is_in else "WITHOUT"):
        is_its_column = expression.field is not None and expression.field.shape is field.shape and expression.formula
        for record in inquiry.meant(field, 1) if is_its_column or inquiry.focus(field).count(field.shape) == 1 else ():
            if (field.cell(record) or is_its_column) and _holds(inquiry, expression, field, record) is (not is_in):
                return f"{'without' if is_in else 'with'} {'.'.join(field.keys)}"
    return None


def is_last_of_its_kind(claim: Claim) -> bool:
    """A later amount may be the one that the words are for."""
    later = (token.mention for token in claim.sentence.tokens[claim.index + 1 :])
    return not any(mention and mention.unit == claim.mention.unit for mention in later)


def _weight(claim: Claim, cue: str) -> float:
    """In "$21, including shipping" the cue opens a clause of its own, and is still for that number."""
    after = claim.beside(1)
    return 1.0 if after and cue in after.tags and not claim.sentence.grammar.MARKER_FOLLOWS else claim.weight(cue)


def _charges(inquiry: Inquiry, cue: str) -> list[Field]:
    """The one amount that is named by the cue: the shipping of "with shipping" and of "배송비 포함"."""
    claim, tokens = inquiry.claim, inquiry.claim.sentence.tokens
    if _weight(claim, cue) < NEAR or claim.weight("NOT") >= NEAR:
        return []
    place = min(
        (p for p, token in enumerate(tokens) if cue in token.tags), key=lambda p: abs(p - claim.index), default=-1
    )
    if place < 0 or (place > claim.index and "STOP" in tokens[place].tags):
        return []  # "$21, with shipping to come"
    before, after = tokens[max(place - _REACH, 0) : place], tokens[place + 1 :][:_REACH]
    ends_clause = all(
        token.clause != tokens[place].clause or not token.is_word for token in after[:1]
    )  # "tips included"
    near = before if claim.sentence.grammar.MARKER_FOLLOWS or ends_clause else after
    tags = {tag for token in near if token.clause == tokens[place].clause for tag in token.tags} - GENERIC
    named = [
        field
        for field in inquiry.worded
        if (field.kind or field.wording.hint) in ("money", None) and field.wording.tags.isdisjoint(NOT_CHARGES)
        if any(tag in tags for tag in field.wording.tags if not tag.isupper())
    ]
    return named if len(named) == 1 else []


def _holds(inquiry: Inquiry, total: Expression, charge: Field, record: Record) -> bool | None:
    """Whether a charge has been added into a value. None where nothing tells."""
    if not charge.wording.tags.isdisjoint(DEDUCTIONS):  # "with the discount" is less than without
        return None
    if total.operands:
        if total.operation not in ("sum", "fields", "run", "chosen"):
            return None
        parts = [each.field is charge or _holds(inquiry, each, charge, record) for each in total.operands]
        return True if True in parts else None if None in parts else False
    if total.field is None or total.field is charge or total.record is None:
        return None
    if total.formula:  # the items of a cart don't hold the cart's own charge
        is_a_price = (
            total.field.shape is charge.shape
            and "price" in total.field.wording.tags
            and "SUM" not in total.field.wording.tags
        )
        return False if total.operation in _TOTALS and (total.record.parent is record or is_a_price) else None
    beside = [own for own in inquiry.index.fields_of(total.record) if own.kind != MOMENT and own is not charge]
    values, amount = {own.value(total.record) for own in beside}, charge.value(record)
    has_more, has_less = total.value + amount in values, total.value - amount in values
    return None if has_more == has_less else has_less
