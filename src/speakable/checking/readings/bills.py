"""Readings as the total of a whole bill."""

from collections.abc import Iterator
from math import log, log10
from operator import attrgetter

from speakable.checking.expressions.bills.choices import Weigh
from speakable.checking.expressions.bills.order import Order
from speakable.checking.expressions.bills.totals import Totals
from speakable.checking.expressions.fitting import fits
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.expressions.operands import Operands
from speakable.checking.readings import shared
from speakable.checking.readings.hearsay import rests_on_hearsay
from speakable.checking.readings.reading import Reading
from speakable.checking.text.claims import Claim
from speakable.values.mention import BOUNDS

# In powers of ten: against a slip, behind the likeliest bill, and behind the likeliest option of any one choice.
_LEAST_EVIDENCE, _MOST_LAG, _MOST_ODDNESS = -1.5, 1.5, 1.0


def may_be_a_total(claim: Claim) -> bool:
    return claim.is_amount and claim.mention.hedge not in BOUNDS and bool(claim.size)


def evidence(claim: Claim, chance: float) -> float:
    """How many powers of ten likelier a number's digits are to come from the bill than from a slip."""
    return log10(chance) + claim.digits - 0.5


def whole_bills(inquiry: Inquiry, operands: Operands, weigh: Weigh) -> Iterator[Reading]:
    """All that come to the claim, as one reading. One that forgets a fee comes to something too, and is unlikely."""
    claim, mention = inquiry.claim, inquiry.mention
    totals = Totals(Order(inquiry, operands), weigh)
    if not (found := list(totals.that_come_to(claim.size, float(mention.step) / 2))):
        return
    chance, bill = sum(each.chance for each in found), max(found, key=attrgetter("chance"))
    lead, lag = evidence(claim, chance), max(log10(totals.best / chance), 0.0)
    oddness = max(log10(pick.best / pick.chance) for pick in bill.picks)
    if lead < _LEAST_EVIDENCE or lag > _MOST_LAG or oddness > _MOST_ODDNESS:
        return
    expression, prices = bill.exact(mention.unit), [line.price for line in bill.lines]
    if fits(mention, expression.value) and not rests_on_hearsay(inquiry, prices):
        features = shared.of_fit(claim, mention, None, float(expression.value)) | {
            "its cue": claim.weight("SUM", "payment", "COUNTING", "refund"),
            "bill: likelier than a slip": min(max(lead, 0.0), 3.0),
            "bill: less likely than a slip": max(-lead, 0.0),
            "bill: another is likelier": lag,
            "bill: no other is likelier": not lag,
            "bill: its oddest choice": oddness,
            "bill: lines": log(len(prices)),
            "bill: its amounts are stated": sum(bool(each.claim and not each.passage) for each in prices) / len(prices),
        }
        yield Reading("statistic", "bill", features, mention, expression)
