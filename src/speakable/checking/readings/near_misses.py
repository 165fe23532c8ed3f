"""The calculation that a sentence sets up, as a rival where the number is a little off it: "5 days at $21 is $115"."""

from collections.abc import Iterator
from math import log

from speakable.checking.expressions.arithmetic import Arithmetic
from speakable.checking.expressions.fitting import Conversion, fits
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.readings.calculations import calculations
from speakable.checking.readings.reading import Reading
from speakable.checking.text.claims import NEAR
from speakable.values.mention import BOUNDS

_OFF = 1.45  # the factor within which a slip lies
_NEAREST = 4  # operands of each slot
_TRIED = 3  # calculations
_IN_SENTENCE = ("sentence", "supposed")
_KEPT = (
    "its cue",
    "its cue, by an operand",
    "operand: in its clause",
    "written out",
    "multipl",
    "divided",
)


def near_misses(inquiry: Inquiry, arithmetic: Arithmetic, fitting: list[Reading]) -> Iterator[Reading]:
    """None where the sentence's own numbers give the claim."""
    claim, mention = inquiry.claim, inquiry.mention
    if len(inquiry.in_sentence) < 3 or mention.hedge in BOUNDS or claim.size < 3 or inquiry.surely_found:
        return
    if any(each.features.get("operands: farthest", 0) >= 0.85 for each in fitting):
        return
    found = arithmetic.one_step(claim.size / _OFF, claim.size * _OFF, _NEAREST)
    alike = {each.claim.size for each in inquiry.in_sentence if each.mention.unit == mention.unit} - {claim.size}
    own = [
        worked
        for worked in found
        if len(worked.leaves) > 1 and all(leaf.source in _IN_SENTENCE for leaf in worked.leaves)
        if not claim.is_amount
        or alike <= {abs(leaf.size) for leaf in worked.leaves}  # else it is part of a longer bill
        if all(abs(leaf.size) not in (claim.size, abs(worked.size)) for leaf in worked.leaves)
    ]
    own.sort(key=lambda worked: abs(log(abs(worked.size) / claim.size)))
    for reading in filter(_is_called_for, calculations(inquiry, arithmetic, own[:_TRIED], any_value=True)):
        assert reading.expression is not None
        if not fits(mention, reading.expression.value):
            features = {
                f"near miss: {name}": value for name, value in reading.features.items() if name.startswith(_KEPT)
            }
            features |= {
                f"near miss: a {reading.kind}": 1.0,
                "near miss: how far": abs(log(abs(float(reading.expression.value)) / claim.size)) / log(_OFF),
                "near miss: other numbers": log(len(inquiry.in_sentence) - 2),
                "near miss: its operands come first": all(
                    not each.claim or each.claim.index < claim.index for each in reading.expression.operands
                ),
            }
            yield Reading("rival", "near miss", features, mention, reading.expression, Conversion("same"))
        return


def _is_called_for(reading: Reading) -> bool:
    """Some two numbers of any sentence come near to a third, so it takes a word: "each", "of the", "in total"."""
    features, operands = reading.features, reading.expression.operands if reading.expression else ()
    if reading.kind == "share":
        return any(each.claim and each.claim.is_whole for each in operands[1:])
    cue = max(features.get(name, 0.0) for name in ("its cue", "multiplied: a price for one", "written out"))
    return cue >= NEAR and reading.kind not in ("change", "share of both", "midpoint", "times", "per")
