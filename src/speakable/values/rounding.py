"""The one rule for when a stated number is right. The true value is never rounded first."""

from decimal import Context, Decimal
from fractions import Fraction
from typing import TYPE_CHECKING

from speakable import limits
from speakable.values.exact import Exact

if TYPE_CHECKING:
    from speakable.values.mention import Mention

# Wide enough that sums and products of numbers within the limits are never rounded.
WIDE = Context(prec=4 * (limits.DIGITS + limits.EXPONENT))

_HALF, _SCALED, _ABOUT, _NEAR = Decimal("0.5"), Decimal("0.01"), Decimal("0.05"), Decimal("0.1")


def within_half_unit(stated: Decimal, step: Decimal, true: Exact) -> bool:
    """Whether `stated` is a rounding of `true` to multiples of `step`: 31.25 may be 31.2 or 31.3."""
    low, high = _around(stated, WIDE.multiply(step, _HALF))
    return low <= true <= high


def agrees(mention: "Mention", true: Exact) -> bool:
    """Whether a mention, with its hedge, is right for a true value in the mention's unit."""
    said, hedge = mention.value, mention.hedge
    if hedge is None:
        if true == said:
            return True
        if mention.unit == "m2" and mention.step == 1 and said < true < said + 1:
            return True  # people truncate 84.92㎡ to 84㎡
        return within_half_unit(said, mention.step, true) and (not mention.scaled or _within(said, true, _SCALED))
    if hedge == "about":
        return within_half_unit(said, mention.step, true) or _within(said, true, _ABOUT)
    if hedge == "at_least":
        return true >= said
    if hedge == "over":
        return true > said
    if hedge == "at_most":
        return true <= said
    if hedge == "under":
        return true < said
    if said < 0:  # the other hedges speak of size: "nearly -10" is short of -10
        said, true = -said, -true
    if hedge == "just_over":
        return true > said and _within(said, true, _NEAR)
    if hedge == "nearly":
        return true < said and _within(said, true, _NEAR)
    return (said <= true if hedge == "band" else said < true) and true < WIDE.add(said, mention.width or mention.step)


def rounded(value: Exact, digits: int) -> Decimal:
    """`value` to `digits` decimals, halves away from zero. For showing a value, never for comparing one."""
    whole = int(abs(Fraction(value)) * Fraction(10) ** digits + Fraction(1, 2))
    return Decimal(-whole if value < 0 else whole).scaleb(-digits, WIDE)


def _around(middle: Decimal, reach: Decimal) -> tuple[Decimal, Decimal]:
    return WIDE.subtract(middle, reach), WIDE.add(middle, reach)


def _within(said: Decimal, true: Exact, share: Decimal) -> bool:
    """Whether the two differ by at most `share` of the larger."""
    size, rest = abs(said), 1 - share
    if said < 0:
        true = -true
    if true <= size:
        return WIDE.multiply(size, rest) <= true
    return Fraction(true) * Fraction(rest) <= size
