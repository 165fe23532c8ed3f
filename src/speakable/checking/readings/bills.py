"""Readings as the total of a whole bill."""

from collections.abc import Iterator
from itertools import islice
from math import log

from speakable.checking.expressions.bills import Bill, bills
from speakable.checking.expressions.fitting import fits, window
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.expressions.operands import Operands
from speakable.checking.readings import shared
from speakable.checking.readings.reading import Reading
from speakable.values.mention import BOUNDS

_MOST_FITTING = 2


def whole_bills(inquiry: Inquiry, operands: Operands) -> Iterator[Reading]:
    claim, mention = inquiry.claim, inquiry.mention
    if not (claim.kind == "money" or claim.is_bare_amount) or mention.hedge in BOUNDS:
        return
    low, high = window(mention)
    near = (bill for bill in bills(inquiry, operands) if low <= bill.size <= high and _is_in_its_unit(inquiry, bill))
    for bill in islice(near, _MOST_FITTING):
        expression = bill.exact(mention.unit)
        if fits(mention, expression.value):
            named = [inquiry.match(part.field).best for each in bill.left_out for part in each.parts() if part.field]
            features = shared.of_fit(claim, mention, None, bill.size) | {
                "its cue": claim.weight("SUM", "payment", "COUNTING"),
                "bills tried": log(bill.tried) / 3,
                "charges left out": len(bill.left_out) / 2,
                "charges left out, and named": max(named, default=0.0) * (not claim.weight("WITHOUT")),
                "all charges are in it": not bill.left_out,
            }
            yield Reading("statistic", "bill", features, mention, expression)


def _is_in_its_unit(inquiry: Inquiry, bill: Bill) -> bool:
    return all(term.unit in (None, inquiry.mention.unit) for _, term in bill.terms)
