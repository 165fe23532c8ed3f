"""Readings as the result of a sentence's own working, which speaks against any other result."""

from collections.abc import Iterator
from math import isclose, log

from speakable.checking.expressions.equations import written_for
from speakable.checking.expressions.fitting import Conversion, fits
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.readings import shared
from speakable.checking.readings.hearsay import rests_on_hearsay
from speakable.checking.readings.reading import Reading

_SLIP = 0.35  # a result that is farther off may hide a change of unit: $15 an hour × 90 min
_ROUNDING = 0.004  # by which a result may be off, where its operands were rounded for show


def equations(inquiry: Inquiry) -> Iterator[Reading]:
    claim, mention = inquiry.claim, inquiry.mention
    found = list(written_for(inquiry))
    for each in found:
        if fits(mention, each.value):
            if not rests_on_hearsay(inquiry, each.operands):
                features = {
                    "written out": 1.0,
                    "operands: farthest": 1.0,
                    "operands: many": log(len(each.operands) / 2),
                }
                features |= shared.of_fit(claim, mention, None, float(each.value))
                yield Reading("worked", "equation", features, mention, each)
            return
    after = (*claim.clause_around[1], *claim.sentence.tokens[claim.index + 1 :][:1])
    if any(token.is_quantity or token.tags & {"WITH", "WITHOUT", "COUNTING"} for token in after):
        return  # "= $1,387.80 with 8% tax" takes one more step
    for each in found[:1]:  # brackets may hold a range, or only some of the parts
        is_a_slip = isclose(abs(each.value), claim.size, rel_tol=_SLIP)
        if each.operation == "equation" and is_a_slip and not isclose(abs(each.value), claim.size, rel_tol=_ROUNDING):
            conversion = Conversion("same")
            yield Reading("rival", "equation", shared.closeness(mention, each, conversion), mention, each, conversion)
