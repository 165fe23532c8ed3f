"""How many times a price is owed: for each head, each night, each piece and each way, and at what discount."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from heapq import nlargest
from operator import attrgetter
from typing import NamedTuple, get_args

from speakable.checking.expressions.bills.charges import Charge
from speakable.checking.expressions.bills.choices import Pick, Weigh, picks
from speakable.checking.expressions.bills.counts import Count, Slot, of_quantity
from speakable.checking.expressions.bills.order import Order, as_nouns
from speakable.checking.expressions.bills.rates import Percentage
from speakable.checking.expressions.expression import Expression, Features
from speakable.checking.facts.records import Record
from speakable.checking.text.claims import Claim
from speakable.checking.words.tables import Tags
from speakable.language.concepts import CREDITS, HEADS, TIMES

Factor = Expression | Mapping[Record, Expression]  # one for all, or each record's own

_MOST, _LEAST = 12, 0.004  # multiples of one price, and the chance of one
_BESIDE = 24  # characters from a count to its price: "8 at $3.15"
# These hold for a size only if they hold wherever it is found.
_DOUBTS = ("count: may be a date", "count: a label", "count: a limit or a remainder", "count: of another record")
_ASKS_FOR: dict[Slot, Tags] = {"heads": HEADS, "times": TIMES, "trips": frozenset({"leg", "oneway"})}


class Multiple(NamedTuple):
    chance: float
    factors: tuple[Factor, ...]
    picks: tuple[Pick, ...]

    def of(self, price: Expression) -> tuple[Expression, ...]:
        own = (
            each if isinstance(each, Expression) else price.record and each.get(price.record) for each in self.factors
        )
        return tuple(each for each in own if each and each.value != 1)


def multiples(
    order: Order, charge: Charge, counts: list[Count], rates: list[Percentage], weigh: Weigh
) -> list[Multiple]:
    """Of each kind of count, a price is multiplied by one or by none."""
    prices, tags, first = charge.prices, charge.tags, charge.prices[0]
    of_price = {
        "price: for one": not tags.isdisjoint(("PER", "unit")),
        "price: a credit": not tags.isdisjoint(CREDITS),
        "price: a total": "SUM" in tags or bool(first.formula),
        "price: a fee": "fee" in tags or bool(first.passage),
        "price: once": "ONCE" in tags,
        "price: said before": first.origin in ("said", "user"),
        "price: stated": bool(first.claim and not first.passage),
    }
    found = [Multiple(1.0, (), ())]
    offers = {slot: list(_offers([each for each in counts if each.slot == slot], charge)) for slot in get_args(Slot)}
    offers["things"] += _quantities(order, prices, counts)
    offers["more things"] = [each for each in offers["things"] if isinstance(each[0], Expression)]  # pages by copies
    offers["discount"] = list(_discounts(rates, tags))
    for slot, offered in offers.items():
        if offered:
            asked = {f"{slot}: asked for": not tags.isdisjoint(_ASKS_FOR.get(slot, ()))}
            asked[f"{slot}: asked for outright"] = not charge.per.isdisjoint(_ASKS_FOR.get(slot, ()))
            asked[f"{slot}: it is for one of something else"] = bool(charge.per) and not any(asked.values())
            none = {f"{slot}: none": 1.0} | {f"{slot}: none, {name}": value for name, value in of_price.items()}
            taken = picks(weigh, "times", [none, *(features | asked for _, features in offered)])
            ways = [(pick, (offered[pick.place - 1][0],) if pick.place else ()) for pick in taken]
            longer = (
                Multiple(each.chance * pick.chance, each.factors + factor, (*each.picks, pick))
                for each in found
                for pick, factor in ways
                if each.chance * pick.chance > _LEAST
                and not any(own is other for own in factor for other in each.factors)
            )
            found = nlargest(_MOST, longer, key=attrgetter("chance"))
    return found


def _offers(counts: list[Count], charge: Charge) -> Iterator[tuple[Factor, Features]]:
    """One offer for each size, with all that speaks for it."""
    prices = charge.prices
    nouns, records = as_nouns(charge.tags), {price.record for price in prices}
    found: dict[object, tuple[Factor, Features]] = {}
    for count in counts:
        if count.expression.field and count.expression.field is prices[0].field:
            continue
        shared = count.nouns & nouns
        features = count.features | {
            "count: its noun is the price's": bool(shared - TIMES),
            "count: the price is for one of it": not count.nouns.isdisjoint(charge.per),
            "count: its period is the price's": bool(shared & TIMES),
            "count: of its record": not count.records.isdisjoint(records),
            "count: of another record": bool(count.records and prices[0].field) and count.records.isdisjoint(records),
            "count: beside it": _is_beside(count, prices[0].claim),
        }
        _, known = found.setdefault(count.expression.value, (count.expression, features))
        known |= {name: value for name, value in features.items() if value and name not in _DOUBTS}
        known |= {name: 0.0 for name in _DOUBTS if not features.get(name)}
    yield from found.values()


def _is_beside(count: Count, price: Claim | None) -> bool:
    if count.place is None or price is None or count.place[0] != price.sentence.text:
        return False
    low, high = sorted((count.place[1], price.token.start))
    return (
        high - low < _BESIDE
        and len({token.clause for token in price.sentence.tokens if low <= token.start <= high}) == 1
    )


def _quantities(order: Order, prices: Sequence[Expression], counts: list[Count]) -> Iterator[tuple[Factor, Features]]:
    """Each record's own: as it is stored, or as the conversation counts it."""
    cells = [price for price in prices if price.field and price.record and not price.formula]
    records = [cell.record for cell in cells if cell.record]
    fields = dict.fromkeys(own for record in records for own in order.inquiry.index.fields_of(record))
    for own in fields:
        if own.may_count and own.shape.size > 1 and not own.is_aside and all(own is not cell.field for cell in cells):
            stored = {each: Expression.of_cell(own, each) for each in records if own.cell(each)}
            named = order.weight(as_nouns(own.wording.tags))
            kind = "quantity" if "quantity" in own.wording.tags else "number"
            yield stored, {f"count: each its own {kind}": 1.0, "count: its field is named": named} | of_quantity(own)
    said = {record: count.expression for count in reversed(counts) for record in count.records & {*records}}
    if said and len(cells) > 1:
        yield said, {"count: each its own, said": 1.0, "count: several are counted": len(said) > 1}


def _discounts(rates: list[Percentage], tags: Tags) -> Iterator[tuple[Factor, Features]]:
    """A rate on this price alone: "10% off the rent"."""
    for rate in rates:
        sign = 1 if rate.tags.isdisjoint(("discount", "DOWN")) else -1
        value, formula = 1 + sign * Fraction(rate.expression.value) / 100, "1 + {0}" if sign > 0 else "1 − {0}"
        factor = Expression(value, None, "worked", operation="complement", formula=formula, operands=(rate.expression,))
        is_its_own = not as_nouns(rate.tags - {"discount"}).isdisjoint(tags)
        yield factor, rate.features | {"rate: its noun is the price's": is_its_own, "rate: a discount": sign < 0}
