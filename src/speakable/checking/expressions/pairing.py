"""Which two operands may go into one operation."""

from speakable.checking.expressions.expression import Expression
from speakable.checking.expressions.operands import Operand
from speakable.checking.expressions.operations import Operation
from speakable.language.concepts import DEDUCTIONS
from speakable.values.units import dimension

_BESIDE = 0.95  # the weight of a word that stands right by the number
_SMALLEST_AMOUNT = 13  # a smaller whole number of no known kind is a count


def go_together(a: Operand, b: Operand, operation: Operation) -> bool:
    """Each value is used once, and only like things are added or compared."""
    if a.expression is b.expression:
        return False
    if a.size == b.size and {a.source, b.source} == {"sentence", "supposed"}:
        return False
    if operation.is_symmetric and a.is_unnamed and b.is_unnamed and a.expression.field is b.expression.field:
        return False  # some of a list are not its total
    if operation.name == "midpoint" and (a.is_unnamed or b.is_unnamed):
        return False
    if a.parts or b.parts:
        if any(
            x.size == y.size and x.size
            for x in a.parts
            for y in b.parts or (b,)
            if x.source != y.source or x.expression.passage
        ):
            return False  # one number that was said twice
        used = [leaf.expression for operand in (a, b) for leaf in operand.parts or (operand,)]
        if len(set(used)) < len(used):
            return False
    if operation.name == "whole times":  # how many a sum of money buys
        return a.expression.kind == b.expression.kind == "money" and a.size % b.size != 0
    if operation.takes[1] == "factor":
        if (operation.takes[0] == "factor" and a.size == 1) or a.is_for_many or b.is_for_many:
            return False
        is_in_its_row = operation.name == "product" and a.source == b.source == "sentence"  # | 1 | $6.50 | $6.50 |
        return (b.size != 1 or is_in_its_row) and not a.source == b.source == "constant"
    if operation.takes[1] == "rate":
        return operation.name != "raised" or not _is_a_discount(b.expression)
    first, second = a.expression.unit, b.expression.unit
    if operation.takes[1] == "like":
        if not _are_alike(a, b):
            return False
        if first == second and dimension(first) == "data" and a.rate != b.rate and not (a.parts or b.parts):
            return False  # both go by 1,000, or both by 1,024
        if (
            not (first or second or a.parts or b.parts)
            and a.rate != b.rate
            and a.expression.field is b.expression.field
        ):
            return False
        return a.size != 0 and b.size != 0 and (not first or not second or _family(first) == _family(second))
    kinds = a.expression.kind, b.expression.kind
    if (kinds[0] == "rate") != (kinds[1] == "rate") and "percent" in (first, second):
        return False
    return first == second or (not (first and second and dimension(first)) and (None in kinds or kinds[0] == kinds[1]))


def _are_alike(a: Operand, b: Operand) -> bool:
    """A cell of no known kind is added to those of its field or record, to another of no kind, or if it is named."""
    first, second = (operand.parts[0].expression if operand.parts else operand.expression for operand in (a, b))
    unknown = [each for each in (first, second) if each.field and each.kind is None]
    if len(unknown) != 1:
        return True
    (own,), other = unknown, second if unknown[0] is first else first
    assert own.field is not None
    if other.field is None or other.formula:
        return not _is_small(own)
    if other.kind == "money" and not own.field.wording.tags.isdisjoint(DEDUCTIONS):
        return True
    is_around = own.record is not None and other.record in (own.record, own.record.parent)  # a goal for each of a list
    is_its_past = "PREVIOUS" in own.field.wording.tags  # previous_month beside a cost
    is_unlike = other.field.unit or (other.kind == "money" and _is_small(own))
    is_beside = other.field.keys[-1:] == own.field.keys[-1:] or (is_around and (is_its_past or not is_unlike))
    return is_beside or ((a if own is first else b).is_worded and not _is_small(own))


def is_a_tally(operand: Operand) -> bool:
    """As the 2 of `screens: 2` is, which no price is added to."""
    return operand.expression.kind is None and _is_small(operand.expression)


def _is_a_discount(rate: Expression) -> bool:
    if rate.field and not rate.formula:
        return "discount" in rate.field.wording.tags
    return rate.claim is not None and rate.claim.weight("discount") >= _BESIDE > rate.claim.weight("tax", "fee", "UP")


def _is_small(each: Expression) -> bool:
    if each.field and not each.field.wording.tags.isdisjoint(DEDUCTIONS):
        return False
    return bool(abs(float(each.value)) < _SMALLEST_AMOUNT and each.value == int(each.value))


def _family(unit: str) -> str | None:
    return "rate" if dimension(unit) == "rate gap" else dimension(unit)
