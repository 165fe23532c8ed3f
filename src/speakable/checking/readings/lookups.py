"""Readings as a total whose prices are looked up: by each line's id, or by the tier that each unit falls in."""

from collections.abc import Iterator

from speakable.checking.expressions.fitting import Conversion, fits, into
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.expressions.operands import Operands
from speakable.checking.readings import shared
from speakable.checking.readings.hearsay import rests_on_hearsay
from speakable.checking.readings.reading import Reading


def lookups(inquiry: Inquiry, operands: Operands) -> Iterator[Reading]:
    claim, mention = inquiry.claim, inquiry.mention
    for expression, price, features in operands.looked_up:
        for conversion in into(mention, price) if price.kind != "rate" else (Conversion("unknown"),):
            if fits(mention, value := conversion.of(expression.value)):
                if not rests_on_hearsay(inquiry, expression.operands):
                    own = features | shared.of_fit(claim, mention, conversion, float(value))
                    direction, _ = shared.of_direction(
                        claim, (value > 0) - (value < 0), is_change=bool(features.get("lookup: a change"))
                    )
                    own |= direction | {"its cue": claim.weight("SUM", "payment", "cost")}
                    yield Reading("statistic", expression.operation, own, mention, expression, conversion)
                break
