"""What a whole bill comes to: its items and its charges, each as many times as it is owed, less its discounts."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from math import prod
from typing import NamedTuple

from speakable.checking.expressions import statistics
from speakable.checking.expressions.expression import Expression
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.expressions.operands import Operands
from speakable.checking.facts.fields import Field
from speakable.checking.facts.records import Record, Shape
from speakable.language.concepts import DEDUCTIONS, NOT_CHARGES, PERIODS

_MOST_CHARGES, _MOST_COUNTS, _MOST_BILLS = 5, 3, 400
_LARGEST_COUNT = 400
_LARGEST_RATE = 100  # a smaller `discount` may be in percent
_FOR_ONE = ("PER", "unit", "nightly", *PERIODS.values())

Term = tuple[int, Expression]  # with its sign


class Bill(NamedTuple):
    terms: list[Term]
    left_out: list[Expression]  # one way to count each charge that is not in it
    tried: int
    size: float

    def exact(self, unit: str | None) -> Expression:
        value = sum(sign * Fraction(term.value) for sign, term in self.terms)
        formula = " ".join(f"{'+' if sign > 0 else '−'} {{{place}}}" for place, (sign, _) in enumerate(self.terms))
        operands = tuple(term for _, term in self.terms)
        return Expression(value, unit, "worked", operation="sum", formula=formula.removeprefix("+ "), operands=operands)


def bills(inquiry: Inquiry, operands: Operands) -> Iterator[Bill]:
    """Those of the newest result, and of the one record that is meant."""
    meant = [field for field in inquiry.fields[:2] if inquiry.focus(field).count(field.shape) == 1]
    holders = [record for field in meant for record in inquiry.meant(field, 1)]
    holders += inquiry.index.sources[-1].sheets[0].records if inquiry.index.sources else ()
    for holder in dict.fromkeys(holders):
        counts = _counts(inquiry, operands, holder)
        charges = [ways for shape in holder.lists or () for ways in _of_items(inquiry, operands, shape)]
        for record in holder.lineage():
            charges += [_of_charge(own, record, counts) for own in inquiry.index.fields_of(record) if _is_charge(own)]
        if 1 < len(charges) <= _MOST_CHARGES and (tried := prod(len(ways) + 1 for ways in charges)) <= _MOST_BILLS:
            for chosen in product(*([*ways, None] for ways in charges)):
                if len(terms := [term for term in chosen if term]) > 1:
                    left_out = [ways[0][1] for ways, term in zip(charges, chosen, strict=True) if not term]
                    yield Bill(terms, left_out, tried, sum(sign * float(term.value) for sign, term in terms))


def _is_charge(field: Field) -> bool:
    tags = field.wording.tags
    may_be_one = "=nightly" in tags or (not tags.isdisjoint(DEDUCTIONS) and field.high > _LARGEST_RATE)
    kind = field.kind or field.wording.hint or ("money" if may_be_one else None)
    is_amount = kind == "money" and field.high > 0
    return is_amount and not (field.is_aside or field.is_argument) and tags.isdisjoint(NOT_CHARGES)


def _sign(field: Field) -> int:
    return 1 if field.wording.tags.isdisjoint(DEDUCTIONS) or field.has_negatives else -1


def _counts(inquiry: Inquiry, operands: Operands, holder: Record) -> list[Expression]:
    """The guests, nights and pieces that a price for one may be owed for."""
    near = (
        operand.expression
        for operand in operands.numbers
        if operand.source in ("user", "sentence")
        or (operand.source == "cell" and operand.expression.record in holder.lineage())
    )
    counts = {
        each.value: each
        for each in near
        if each.kind in (None, "count", "duration", "months") and 1 < each.value < _LARGEST_COUNT
    }
    return list(counts.values())[:_MOST_COUNTS]


def _of_charge(field: Field, record: Record, counts: list[Expression]) -> list[Term]:
    cell = Expression.of_cell(field, record)
    is_for_one = not field.wording.tags.isdisjoint(_FOR_ONE) or "price" in field.wording.tags
    is_for_one = is_for_one or ("fee" in field.wording.tags and not record.lists)  # a booking fee on each ticket
    return [(_sign(field), each) for each in (cell, *(_times(cell, count) for count in counts if is_for_one))]


def _times(price: Expression, count: Expression) -> Expression:
    value = Fraction(price.value) * Fraction(count.value)
    return Expression(value, price.unit, "worked", operation="product", formula="{0} × {1}", operands=(price, count))


def _of_items(inquiry: Inquiry, operands: Operands, shape: Shape) -> Iterator[list[Term]]:
    """For each amount of a list, its totals over the sets of records that can be meant."""
    beside = inquiry.index.by_shape.get(shape, {})
    for field in filter(_is_charge, beside):
        totals = list(_as_ordered(inquiry, field))
        for scope in operands.scopes(field)[:3]:
            totals += [each for each in statistics.weighted_sums(field, scope, beside) if each.operation][:1]
            if "sum" in statistics.sizes(field, scope) and field.wording.tags.isdisjoint(_FOR_ONE[:2]):
                totals.append(statistics.statistic("sum", field, scope))
        totals += [Expression.of_cell(field, record) for record in field.records()] if shape.size == 1 else []
        if totals:
            yield [(_sign(field), each) for each in {total.value: total for total in totals}.values()]


def _as_ordered(inquiry: Inquiry, field: Field) -> Iterator[Expression]:
    """For "2 adults and 3 children", each price of a list times the count that the user gave with its name."""
    lines: dict[Record, Expression] = {}
    for passage, claim in inquiry.prose:
        if passage.origin == "user" and claim.is_count and 0 < claim.size < _LARGEST_COUNT:
            words = claim.counted or [token for token in (claim.beside(-1),) if token]
            hits = inquiry.index.names.find(words, claim.sentence.text)
            named = {record for hit in hits for name in hit.names for record in name.records if field.cell(record)}
            if len(named) == 1 and (record := named.pop()) not in lines:
                lines[record] = _times(
                    Expression.of_cell(field, record), Expression.of_prose(passage, claim, claim.mention)
                )
    if lines:
        yield Bill([(1, line) for line in lines.values()], [], 1, 0.0).exact(field.unit)
