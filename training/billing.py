"""The choices that lead to right totals: which fees applied, and what each price was multiplied by."""

from collections.abc import Iterator
from heapq import nlargest
from operator import attrgetter

from speakable.checking.expressions.bills.choices import Pick
from speakable.checking.expressions.bills.order import Order
from speakable.checking.expressions.bills.totals import Totals
from speakable.checking.expressions.inquiry import Scene
from speakable.checking.expressions.operands import Operands
from speakable.checking.readings.bills import evidence, may_be_a_total
from speakable.checking.scoring.ranking import Ranking
from speakable.checking.scoring.scorer import score_of_option

_LIKELIEST = 3  # bills for one total
_BY_CHANCE = 0.15  # a bill that is no likelier than this, against a slip, is as often a chance fit
_LEAST_SHARE = 0.05
_SIMPLE = 1.5  # the score at which a shorter working explains a number


class Wide(Totals):
    """What is unlikely under the weights so far must still be learned."""

    most_charges, most_ways, most_items, most_fees, most_credits = 18, 30, 2500, 200, 12
    least_share = 0.0001


def picks_for(ranking: Ranking, then: Scene) -> Iterator[tuple[float, Pick]]:
    """Each with the chance that the answer made it. Nobody labels the working, so all that give the total count."""
    claim = ranking.inquiry.claim
    others = (r for r in ranking.readings if r.fits and not r.features.get("two steps"))
    simple = [r for r in others if r.kind not in ("bill", "sum", "fields", "weighted sum")]
    if not may_be_a_total(claim) or any(r.family in ("cell", "prose") or r.score > _SIMPLE for r in simple):
        return
    inquiry = ranking.inquiry.apart()
    inquiry.scene = then
    totals = Wide(Order(inquiry, Operands(inquiry)), score_of_option)
    bills = list(totals.that_come_to(claim.size, float(claim.mention.step) / 2))
    total = _BY_CHANCE + sum(10 ** evidence(claim, bill.chance) for bill in bills)
    for bill in nlargest(_LIKELIEST, bills, key=attrgetter("chance")):
        share = 10 ** evidence(claim, bill.chance) / total
        yield from ((share, pick) for pick in bill.picks if len(pick.options) > 1 and share > _LEAST_SHARE)
