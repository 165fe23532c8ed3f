"""Whether a value is said on another basis than its own: a monthly fee as yearly, a net price as gross."""

from itertools import pairwise

from speakable.checking.expressions.expression import Expression
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.facts.fields import Field
from speakable.checking.facts.records import Record
from speakable.checking.text.claims import NEAR, Claim
from speakable.checking.text.tokens import Token, tokenize
from speakable.checking.verdicts.extras import is_last_of_its_kind, other_extras
from speakable.checking.verdicts.notes import ANY_BASIS, distinctive
from speakable.checking.words.labels import ends_in, label_tags
from speakable.checking.words.tables import NO_TAGS, Tags
from speakable.language.concepts import BASES, GENERIC, GROSS_OR_NET, PERIODS
from speakable.values.units import dimension

_CLOSE, _BESIDE, _NEXT_CLAUSE, _IN_SENTENCE = 0.9, 0.75, 0.4, 0.2  # weights of words
_PERIODS = frozenset(PERIODS.values())
_MONTHS = 12


def other_basis(inquiry: Inquiry, expression: Expression) -> str | None:
    """The value's own basis, where the words give it another."""
    claim = inquiry.claim
    return _of_a_field(claim, expression) or _of_a_year(claim, expression) or other_extras(inquiry, expression)


def _of_a_year(claim: Claim, expression: Expression) -> str | None:
    """Twelve times an amount is not "a month", nor a twelfth of it "a year"."""
    held = {"product": "yearly", "times": "yearly", "quotient": "monthly"}.get(expression.operation)
    is_by_twelve = any(each.origin == "constant" and each.value == _MONTHS for each in expression.operands)
    if not (held and is_by_twelve) or claim.weight(held) >= _BESIDE:
        return None
    has_a_length = any(t.mention and dimension(t.mention.unit) == "months" for t in claim.sentence.tokens)
    is_other = claim.weight(*_PERIODS - {held}) >= _CLOSE and not (claim.weight(held, "SUM") or has_a_length)
    return held if is_other or _period_beside(claim) - {held} else None


def _period_beside(claim: Claim) -> Tags:
    """That of "$5 a month" and of "매달 5천 원"."""
    tokens, index = claim.sentence.tokens, claim.index
    if claim.sentence.grammar.MARKER_FOLLOWS:
        beside = [token for token in tokens[max(index - 2, 0) : index] if "STOP" not in token.tags][-1:]
    else:
        beside = tokens[index + 1 : index + 2]
    return _PERIODS & beside[0].tags if beside and claim.kind == "money" else NO_TAGS


def _period_around(field: Field, record: Record) -> Tags:
    """That of the key above an amount, as in monthly.tax, or of the cell beside it, as in interval: month."""
    if held := _PERIODS & label_tags(" ".join((field.shape.keys + field.keys)[-2:-1])):
        return held
    for keys, cells in record.sheet.cells.items():
        if (
            keys[:-1] == field.keys[:-1]
            and keys
            and ends_in(keys[-1], "PERIOD_KEYS")
            and type(cells[record.row]) is str
        ):
            return _PERIODS & label_tags(f"per {cells[record.row]}")
    return NO_TAGS


def _of_a_field(claim: Claim, expression: Expression) -> str | None:
    field, record = expression.field, expression.record
    names_a_basis = not (ANY_BASIS | GROSS_OR_NET).isdisjoint(claim.words)
    if field is None or record is None or expression.operands or not (names_a_basis or claim.weight("WITH", "WITHOUT")):
        return None
    note = field.note("basis", record) or field.note("route_basis", record)
    own = field.wording.tags.union(*distinctive(note)) if note else field.wording.tags
    if own.isdisjoint(_PERIODS) and (said := _period_beside(claim)) and (held := _period_around(field, record)):
        return min(held) if held.isdisjoint(said) else None
    groups = [group for group in (*BASES, GROSS_OR_NET) if own & group]
    if names_a_basis and any(_names_another(claim, group, own & group, bool(note)) for group in groups):
        return note or ".".join(field.keys)
    return note if note and _includes_otherwise(claim, note) and is_last_of_its_kind(claim) else None


def _names_another(claim: Claim, group: Tags, held: Tags, is_noted: bool) -> bool:
    """Words such as "tax included" may stand a clause away from a noted basis; "a month" must stand by the number."""
    if "monthly" in group or not is_noted:
        floor = _NEXT_CLAUSE if "pretax" in group and is_last_of_its_kind(claim) else _BESIDE
    else:
        floor = _IN_SENTENCE if len(claim.sentence.numbers) == 1 or "pretax" in group else NEAR
    if group & (beside := _period_beside(claim)):
        return held.isdisjoint(beside)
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
