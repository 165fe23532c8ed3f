"""Readings as a total whose prices are looked up: by each line's id, or by the tier that each unit falls in."""

from collections.abc import Iterator
from operator import itemgetter

from speakable.checking.expressions.fitting import Conversion, fits, into
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.expressions.operands import Operands
from speakable.checking.readings import shared
from speakable.checking.readings.hearsay import rests_on_hearsay
from speakable.checking.readings.reading import Reading

_CUES = ("SUM", "payment", "cost")


def lookups(inquiry: Inquiry, operands: Operands) -> Iterator[Reading]:
    """Those that come to the claim or, where none does, the nearest as a rival."""
    claim, mention = inquiry.claim, inquiry.mention
    misses, has_a_fit = [], False
    for expression, price, features in operands.looked_up:
        conversions = into(mention, price) if price.kind != "rate" else (Conversion("unknown"),)
        if conversions:
            gap = abs(abs(float(conversions[0].of(expression.value))) - claim.size)
            misses.append((gap, expression, conversions[0], features))
        for conversion in conversions:
            if fits(mention, value := conversion.of(expression.value)):
                has_a_fit = True
                if not rests_on_hearsay(inquiry, expression.operands):
                    own = features | shared.of_fit(claim, mention, conversion, float(value))
                    direction, _ = shared.of_direction(
                        claim, (value > 0) - (value < 0), is_change=bool(features.get("lookup: a change"))
                    )
                    own |= direction | {"its cue": claim.weight(*_CUES)}
                    yield Reading("statistic", expression.operation, own, mention, expression, conversion)
                break
    if misses and not has_a_fit:
        _, expression, conversion, features = min(misses, key=itemgetter(0))
        own = features | shared.closeness(mention, expression, conversion)
        own |= {"its cue": claim.weight(*_CUES), "a rival: looked up": 1.0}
        yield Reading("rival", "lookup", own, mention, expression, conversion)
