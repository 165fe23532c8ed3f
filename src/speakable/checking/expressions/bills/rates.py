"""The tax or the discount on a whole bill."""

from fractions import Fraction
from itertools import product
from typing import NamedTuple

from speakable.checking.expressions.bills.choices import Pick, Weigh, picks
from speakable.checking.expressions.bills.order import Order, as_nouns, tags_by
from speakable.checking.expressions.expression import Expression, Features
from speakable.checking.expressions.operations import OPERATIONS, Operation
from speakable.checking.words.tables import Tags

_MOST = 3
_APPLIED = [operation for operation in OPERATIONS if operation.name in ("raised", "lowered", "part")]
_KINDS = ("tax", "discount", "fee", "refund", "deposit")


class Percentage(NamedTuple):
    expression: Expression
    tags: Tags
    features: Features


class Rate(NamedTuple):
    pick: Pick
    factor: float = 1.0
    operation: Operation | None = None
    percent: Expression | None = None
    is_on_fees: bool = False

    def on(self, base: Expression) -> Expression:
        if self.operation is None or self.percent is None:
            return base
        value = self.operation.apply(Fraction(base.value), Fraction(self.percent.value) / 100)
        name, formula = self.operation.name, self.operation.formula
        return Expression(value, base.unit, "worked", operation=name, formula=formula, operands=(base, self.percent))


def percentages(order: Order) -> list[Percentage]:
    near = [operand.expression for operand in order.operands.numbers]
    found: dict[object, Percentage] = {}
    for each in (*order.stated, *(Expression.of_prose(p, claim, claim.mention) for p, claim in order.prose), *near):
        if each.unit == "percent" and not each.formula and 0 < each.value < 100 and len(found) < 2 * _MOST:
            tags = tags_by(each.claim) if each.claim else each.field.wording.tags if each.field else frozenset({"tax"})
            features = {"rate: stated": float(each in order.stated), "rate: named": order.weight(as_nouns(tags))}
            first = found.setdefault(each.value, Percentage(each, tags, features))
            found[each.value] = first._replace(tags=first.tags | tags)
    return sorted(found.values(), key=lambda each: -sum(each.features.values()))[:_MOST]


def rates(order: Order, known: list[Percentage], weigh: Weigh) -> list[Rate]:
    offers = list(product(known, _APPLIED, (False, True)))
    options: list[Features] = [{"rate: none": 1.0}]
    for each, operation, is_on_fees in offers:
        kind = next((kind for kind in _KINDS if kind in each.tags), "other")
        options.append(each.features | {f"rate: {kind}, {operation.name}": 1.0, f"rate: {kind}, on fees": is_on_fees})
        options[-1][f"rate: its kind is named in {order.where(frozenset({kind}))}"] = operation.name != "part"
        if operation.name == "part":
            options[-1]["rate: a part, named beside it"] = order.inquiry.claim.weight(*as_nouns(each.tags))
    none, *taken = picks(weigh, "rate", options)
    return [Rate(none)] + [
        Rate(pick, operation.apply(1.0, float(each.expression.value) / 100), operation, each.expression, is_on_fees)
        for pick, (each, operation, is_on_fees) in zip(taken, offers, strict=True)
    ]
