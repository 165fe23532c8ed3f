"""Turning what callers hand over into exact numbers."""

import re
from decimal import Decimal
from fractions import Fraction

from speakable import limits
from speakable.errors import LimitError

Exact = int | Decimal | Fraction

_NUMERAL = re.compile(r"[-+]?(?:(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d{1,3}(?!\d))?")
_FULL_WIDTH = str.maketrans("．，－＋０１２３４５６７８９", ".,-+0123456789")
_LARGEST = 10**limits.DIGITS


def exact(value: object) -> Decimal | None:
    """The number that a stored value holds ("190,000" too), or None. A float means the digits it prints."""
    if isinstance(value, str):
        text = value.strip() if value.isascii() else value.strip().translate(_FULL_WIDTH)
        return within_limits(Decimal(text.replace(",", ""))) if _NUMERAL.fullmatch(text) else None
    if isinstance(value, float):
        return Decimal(float.__repr__(value)) if value - value == 0 else None
    if isinstance(value, int) and not isinstance(value, bool):
        if abs(value) >= _LARGEST:
            raise _too_long()
        return Decimal(value)
    if isinstance(value, Decimal) and value.is_finite():
        return within_limits(value)
    return None


def within_limits(value: Decimal) -> Decimal:
    """The value itself, unless exact arithmetic on it could take unbounded time."""
    if abs(value.adjusted()) > limits.EXPONENT or len(value.as_tuple().digits) > limits.DIGITS:
        raise _too_long()
    return value


def _too_long() -> LimitError:
    return LimitError(
        f"a number has more than {limits.DIGITS} digits or an exponent past ±{limits.EXPONENT}; "
        "round it, or declare it as kind: id"
    )
