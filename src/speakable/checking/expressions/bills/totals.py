"""What a whole bill comes to: its items and fees, each as many times as it is owed, with a tax and less its credits."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from fractions import Fraction
from heapq import nlargest
from itertools import product, repeat
from math import prod
from operator import attrgetter
from typing import NamedTuple

from speakable.checking.expressions.bills.charges import charges
from speakable.checking.expressions.bills.choices import Pick, Weigh, picks
from speakable.checking.expressions.bills.counts import counts_of
from speakable.checking.expressions.bills.multiples import multiples
from speakable.checking.expressions.bills.order import Order
from speakable.checking.expressions.bills.rates import Rate, percentages, rates
from speakable.checking.expressions.bills.ways import Line, Way, ways_of
from speakable.checking.expressions.expression import Expression

_HALF_CENT = 0.005
_LEAST_RATE = 0.004  # its chance


class Sum(NamedTuple):
    size: float
    chance: float
    ways: tuple[Way, ...]  # the likeliest that give it


class Bill(NamedTuple):
    chance: float
    rate: Rate
    rated: tuple[Way, ...]
    others: tuple[Way, ...]

    @classmethod
    def of(cls, rate: Rate, items: Sum, fees: Sum, credit: Sum) -> "Bill":
        chance = items.chance * fees.chance * credit.chance * rate.pick.chance
        if rate.is_on_fees:
            return cls(chance, rate, items.ways + fees.ways, credit.ways)
        return cls(chance, rate, items.ways, fees.ways + credit.ways)

    @property
    def has_steps(self) -> bool:
        """Whether it is more than a price, or one product. The search for calculations has those."""
        lines = self.lines
        is_long = len(lines) > 1 or sum(len(line.factors) for line in lines) + bool(self.rate.percent) > 1
        return is_long and (not self.rate.percent or sum(way.size for way in self.rated) > 0)

    @property
    def lines(self) -> list[Line]:
        return [line for way in self.rated + self.others for line in way.lines]

    @property
    def picks(self) -> list[Pick]:
        return [self.rate.pick, *(pick for way in self.rated + self.others for pick in way.picks)]

    def exact(self, unit: str | None) -> Expression:
        rated, others = ([line.exact() for way in ways for line in way.lines] for ways in (self.rated, self.others))
        return _added([(1, self.rate.on(_added(rated, unit))), *others] if self.rate.percent else rated + others, unit)


class Totals:
    """The likeliest sums of the items, of the fees and of the credits. A total is looked for among one of each."""

    most_charges, most_ways, most_items, most_fees, most_credits = 14, 16, 400, 50, 6
    least_share = 0.003  # of the likeliest sum's chance

    def __init__(self, order: Order, weigh: Weigh) -> None:
        counts, known = counts_of(order), percentages(order)
        offered = [(each, picks(weigh, "charge", [{}, each.features])) for each in charges(order)]
        parts: dict[str, list[list[Way]]] = {"item": [], "fee": [], "credit": []}
        for charge, (left_out, taken) in nlargest(self.most_charges, offered, key=lambda each: each[1][1].chance):
            times = multiples(order, charge, counts, known, weigh)
            ways = nlargest(
                self.most_ways, ways_of(order, charge, taken, counts, times, weigh), key=attrgetter("chance")
            )
            parts[charge.part].append([Way(0.0, left_out.chance, (), (left_out,)), *ways])
        kept = self.most_items, self.most_fees, self.most_credits
        self._items, self._fees, self._credits = map(_sums, parts.values(), kept, repeat(self.least_share))
        self._rates = [each for each in rates(order, known, weigh) if each.pick.chance > _LEAST_RATE]
        self.best = self._rates[0].pick.best * prod(each[0].chance for each in (self._items, self._fees, self._credits))
        self._items.sort(key=attrgetter("size"))

    def that_come_to(self, size: float, reach: float) -> Iterator[Bill]:
        """Only a percentage leaves something to round, and may be off by `reach`."""
        sizes = [each.size for each in self._items]
        for rate, fees, credit in product(self._rates, self._fees, self._credits):
            rest = (size - credit.size - fees.size * (rate.factor if rate.is_on_fees else 1)) / rate.factor
            margin = (reach if rate.percent else _HALF_CENT) / rate.factor
            near = self._items[bisect_left(sizes, rest - margin) : bisect_right(sizes, rest + margin)]
            yield from (bill for items in near if (bill := Bill.of(rate, items, fees, credit)).has_steps)


def _sums(some: list[list[Way]], most: int, least_share: float) -> list[Sum]:
    """The likeliest first."""
    sums = [Sum(0.0, 1.0, ())]
    for ways in some:
        least = sums[0].chance * max(way.chance for way in ways) * least_share
        found: dict[int, Sum] = {}
        for way in ways:
            for each in sums:
                if (chance := each.chance * way.chance) < least:
                    break
                same = found.get(key := round((size := each.size + way.size) / _HALF_CENT))
                likeliest = same.ways if same and same.chance > chance else (*each.ways, way)
                found[key] = Sum(size, chance + (same.chance if same else 0.0), likeliest)
        sums = nlargest(most, found.values(), key=attrgetter("chance"))
    return sums


def _added(terms: list[tuple[int, Expression]], unit: str | None) -> Expression:
    terms = sorted(terms, key=lambda term: -term[0])
    if len(terms) == 1:
        return terms[0][1]
    value = sum(sign * abs(Fraction(term.value)) for sign, term in terms)
    formula = " ".join(f"{'+' if sign > 0 else '−'} {{{place}}}" for place, (sign, _) in enumerate(terms))
    operands = tuple(term for _, term in terms)
    return Expression(value, unit, "worked", operation="sum", formula=formula.removeprefix("+ "), operands=operands)
