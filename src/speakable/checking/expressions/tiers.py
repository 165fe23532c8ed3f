"""What is owed under graduated rates: the first 300 units at one price, and the next 150 at another."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import islice, pairwise, product
from math import log

from speakable.checking.expressions.expression import Expression, LookedUp
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.facts.fields import MOMENT, Field
from speakable.checking.facts.records import Record
from speakable.language import display

_TOPS = frozenset({"MAX", "limit", "upper", "end"})
_FLAT = frozenset({"MIN", "start", "base", "quantity", "count"})
_MOST_RESULTS, _MOST_TIERS, _MOST_RATES, _MOST_USAGES = 4, 8, 2, 4


def tariffs(inquiry: Inquiry) -> Iterator[tuple[Field, list[Record]]]:
    """The lists with rising tops. One is called a top, or else the last tier has none."""
    for source in islice(reversed(inquiry.index.sources), _MOST_RESULTS):
        for tiers in (sheet.records for sheet in source.sheets if 1 < len(sheet.records) <= _MOST_TIERS):
            for top in (own for own in inquiry.index.fields_of(tiers[0]) if own.kind not in (MOMENT, "rate")):
                *tops, last = map(top.cell, tiers)
                is_a_top = last is None or not top.wording.tags.isdisjoint(_TOPS)
                if is_a_top and all(tops) and all(low < high for low, high in pairwise([*tops, *filter(None, [last])])):
                    yield top, tiers
                    break


def tiered(inquiry: Inquiry, top: Field, tiers: list[Record], near: list[Expression]) -> Iterator[LookedUp]:
    """What each of the nearest usages past the first tier comes to."""
    rates = [
        own
        for own in inquiry.index.fields_of(tiers[0])
        if own is not top and own.kind in (None, "money", "rate") and own.wording.tags.isdisjoint(_FLAT)
        if None not in map(own.cell, tiers)
    ]
    first, last = top.value(tiers[0]), top.value(tiers[-1])
    usages: dict[object, Expression] = {}
    for each in near:
        is_its_own = each.record and each.record.sheet is tiers[0].sheet
        is_alike = each.kind not in (MOMENT, "rate") and (each.unit == top.unit or not (each.unit and top.unit))
        if is_alike and not is_its_own and first < each.value <= (last or each.value):
            usages.setdefault(each.value, each)
    nearest = islice(usages.values(), _MOST_USAGES)
    for rate, (rank, usage) in product(rates[:_MOST_RATES], enumerate(nearest)):
        ends = [Fraction(0), *(Fraction(min(top.value(tier) or usage.value, usage.value)) for tier in tiers)]
        steps = [(tier, high - low) for tier, (low, high) in zip(tiers, pairwise(ends), strict=True) if high > low]
        prices = [Expression.of_cell(rate, tier) for tier, _ in steps]
        total = sum((Fraction(rate.value(tier)) * size for tier, size in steps), Fraction(0))
        formula = " + ".join(f"{display(size)} × {{{place}}}" for place, (_, size) in enumerate(steps))
        each = Expression(total, None, "worked", operation="tiered", operands=(*prices, usage))
        whole, features = f", on {{{len(prices)}}}", {"lookup: a farther usage": log(1 + rank)}
        if rate.unit == "percent" or (not rate.unit and rate.wording.hint == "rate" and rate.high > 1):
            written = formula if rate.unit else f"({formula}) ÷ 100"
            yield LookedUp(replace(each, value=total / 100, formula=written + whole), rate, features)
        if rate.unit != "percent":
            unit = rate.unit if rate.kind == "money" else None
            yield LookedUp(replace(each, unit=unit, formula=formula + whole), rate, features)
