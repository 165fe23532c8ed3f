"""The calculation that a sentence sets up, as a rival where the number is a little off it: "5 days at $21 is $115"."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from math import isclose, log

from speakable.checking.expressions.arithmetic import Arithmetic
from speakable.checking.expressions.expression import Expression
from speakable.checking.expressions.fitting import Conversion, fits
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.readings.calculations import calculations
from speakable.checking.readings.reading import Reading
from speakable.checking.text.claims import NEAR, Claim
from speakable.values.mention import BOUNDS

_OFF = 1.45  # the factor within which a slip lies
_ROUNDING = 0.01  # by which a share may be off, and five times that where its numbers may be rounded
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


def stated_share(inquiry: Inquiry, cells: list[Reading]) -> Iterator[Reading]:
    """What "40 of 50" comes to, as the rival of the one percentage beside it, however far off that is."""
    claim, numbers = inquiry.claim, [each.claim for each in inquiry.in_sentence if each.claim.token.is_quantity]
    rates = [each for each in numbers if each.kind == "rate"]
    if rates != [claim] or claim.mention.unit != "percent" or claim.is_gap or len(numbers) < 3:
        return
    pairs = [pair[::-1] if claim.sentence.grammar.MARKER_FOLLOWS else pair for pair in pairwise(numbers)]
    pairs = [(part, whole) for part, whole in pairs if _is_part_of(part, whole) and claim not in (part, whole)]
    for part, whole in pairs if len(pairs) == 1 and pairs[0][0].token.cell == claim.token.cell else ():
        value = 100 * Fraction(part.mention.value) / Fraction(whole.mention.value)
        is_rounded = any(each.mention.hedge or each.mention.step != 1 for each in (part, whole))
        if fits(claim.mention, value) or isclose(value, claim.size, rel_tol=_ROUNDING * (1 + 4 * is_rounded)):
            return
        first, last = sorted(min(((claim.index, each.index) for each in (part, whole)), key=lambda p: abs(p[0] - p[1])))
        between = sum(bool(token.roots) for token in claim.sentence.tokens[first + 1 : last])
        features = {
            "stated share": 1.0,
            "stated share: words between": min(between, 4) / 2,
            "stated share: right after it": not between and last == claim.index,
            "stated share: in brackets": (claim.token.outer >= 0) != (part.token.outer >= 0),
            "stated share: the rest of it": fits(claim.mention, 100 - value),
            "stated share: a named cell fits": max(
                (r.features["field: best word"] for r in cells if r.fits), default=0
            ),
        }
        operands = tuple(Expression(each.mention.value, each.mention.unit, "constant") for each in (part, whole))
        share = Expression(value, "percent", "worked", operation="share", formula="{0} ÷ {1}", operands=operands)
        yield Reading("rival", "near miss", features, claim.mention, share, Conversion("same"))


def _is_part_of(part: Claim, whole: Claim) -> bool:
    is_alike = part.mention.unit in (None, whole.mention.unit) or not (part.kind or whole.kind)
    return (whole.is_whole or whole.mention.link == "slash") and is_alike and 0 < part.size <= whole.size


def _is_called_for(reading: Reading) -> bool:
    """Some two numbers of any sentence come near to a third, so it takes a word: "each", "of the", "in total"."""
    features, operands = reading.features, reading.expression.operands if reading.expression else ()
    if reading.kind == "share":
        return any(each.claim and each.claim.is_whole for each in operands[1:])
    cue = max(features.get(name, 0.0) for name in ("its cue", "multiplied: a price for one", "written out"))
    return cue >= NEAR and reading.kind not in ("change", "share of both", "midpoint", "times", "per")
