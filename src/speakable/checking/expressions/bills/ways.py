"""The ways to count one charge: for which records, how many times, and whether it is added or taken off."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from math import prod
from typing import NamedTuple

from speakable.checking.expressions.bills.charges import Charge
from speakable.checking.expressions.bills.choices import Pick, Weigh, picks
from speakable.checking.expressions.bills.counts import Count
from speakable.checking.expressions.bills.multiples import Multiple
from speakable.checking.expressions.bills.order import Order
from speakable.checking.expressions.expression import Expression, Features
from speakable.checking.facts.records import Record
from speakable.checking.words.tables import spellings
from speakable.language.concepts import CREDITS

_SHORT_LIST = 4
_LEAST = 0.001  # the chance of a way


class Line(NamedTuple):
    sign: int
    price: Expression
    factors: tuple[Expression, ...]

    @property
    def size(self) -> float:
        return self.sign * abs(float(self.price.value)) * prod(float(each.value) for each in self.factors)

    def exact(self) -> tuple[int, Expression]:
        if not self.factors:
            return self.sign, self.price
        operands = (self.price, *self.factors)
        value = prod(Fraction(each.value) for each in operands)
        formula = " × ".join(f"{{{place}}}" for place in range(len(operands)))
        return self.sign, Expression(
            value, self.price.unit, "worked", None, operation="product", formula=formula, operands=operands
        )


class Way(NamedTuple):
    size: float
    chance: float
    lines: tuple[Line, ...]
    picks: tuple[Pick, ...]


def ways_of(
    order: Order, charge: Charge, taken: Pick, counts: list[Count], times: list[Multiple], weigh: Weigh
) -> Iterator[Way]:
    groups = _groups(order, charge.prices, counts)
    groups = {group: own for group, own in groups.items() if len({cell.value < 0 for cell in group}) == 1}  # one sign
    signs = picks(weigh, "sign", [{}, _of_deduction(order, charge)])
    for group, chosen in zip(groups, picks(weigh, "records", list(groups.values())), strict=True):
        for multiple, sign in product(times, signs):
            if (chance := chosen.chance * multiple.chance * sign.chance) > _LEAST:
                lines = tuple(Line(-1 if sign.place else 1, price, multiple.of(price)) for price in group)
                size = sum(line.size for line in lines)
                yield Way(size, chance * taken.chance, lines, (taken, chosen, sign, *multiple.picks))


def _of_deduction(order: Order, charge: Charge) -> Features:
    """What speaks for taking it off: a coupon from a bill, a fee from a refund, and an old fare from a new one."""
    part, first, claim = charge.part, charge.prices[0], order.inquiry.claim
    is_refund = claim.weight("refund", *spellings("REFUND_WORDS")) > 0
    said = first.claim if first.claim and not first.passage else None
    words = [token for token in said.sentence.tokens if token.clause == said.token.clause] if said else []
    policy = first.claim.clause_around[1] if first.claim and first.passage else []
    return {
        f"taken off: {part}": 1.0,
        f"taken off: {part}, of a refund": is_refund,
        f"taken off: {part}, of a gap": claim.is_gap * (not is_refund),
        f"taken off: {part}, where a refund is asked for": order.weight(frozenset({"refund", "cancel", "returned"})),
        "taken off: as is said": any(not token.tags.isdisjoint(("MINUS", "discount")) for token in words),
        "taken off: as the policy says": any(not t.tags.isdisjoint(("MINUS", *CREDITS)) for t in policy),
        "taken off: it has a minus": bool(said and said.mention.value < 0),
        "taken off: a deposit": "deposit" in charge.tags,
        "taken off: said before": first.origin == "said",
        "taken off: in an older result": charge.features.get("stored: in an older result", 0.0),
    }


def _groups(order: Order, cells: list[Expression], counts: list[Count]) -> dict[tuple[Expression, ...], Features]:
    """The records that may be charged for: one, those that are named best, or a whole list."""
    weights = [order.weight_of(cell.record) for cell in cells]
    counted = {record for count in counts for record in count.records}
    found: dict[tuple[Expression, ...], Features] = {}
    for cell, weight in zip(cells, weights, strict=True):
        found[cell,] = {
            "one record": 1.0,
            "one record, named": weight,
            "one record, another is nearer": weight < weights[0],
        }
    for size in range(2, len(cells) + 1):
        if weights[size - 1] and (size == len(cells) or weights[size] < weights[size - 1]):
            found[tuple(cells[:size])] = {"the named": 1.0, "the named, farthest": weights[size - 1]}
    if len(chosen := tuple(cell for cell in cells if cell.record in counted)) > 1:
        found.setdefault(chosen, {})["the counted"] = 1.0
    for record in (cell.record for cell in cells if cell.record):
        whole = tuple(cell for cell in cells if cell.record in record.siblings)
        if 1 < len(whole) == len(record.siblings) <= _SHORT_LIST and not (record.sheet.is_page or record.sheet.table):
            found[whole] = found.get(whole, {}) | _of_list(order, record) | {"a whole list, unnamed": not any(weights)}
    return found


def _of_list(order: Order, record: Record) -> Features:
    index, holder = order.inquiry.index, record.parent
    return {
        "a whole list": 1.0,
        "a whole list, of one record": bool(holder and (holder.parent or holder.sheet.cells)),
        "a whole list, with quantities": any("quantity" in own.wording.tags for own in index.fields_of(record)),
        "a whole list, of legs": "leg" in index.tags_of(record.sheet.shape),
    }
