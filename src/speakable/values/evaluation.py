"""The exact value of an expression. Only a root, or a fraction of more than 12,000 digits, is rounded: to 60 digits."""

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from decimal import Context, Decimal
from fractions import Fraction

from speakable import limits
from speakable.values.exact import Exact
from speakable.values.expression import Call, Day, ExpressionError, Name, Node, Number
from speakable.values.rounding import rounded

Operand = Exact | date | Sequence[Exact]  # a list may stand in min, max, sum and mean

_EXACT_BITS = 40_000  # a monthly rate over a hundred years stays exact, and no operation takes long
_WORKING, _KEPT = Context(prec=180), Context(prec=60)
_LARGEST, _SMALLEST = 10**limits.DIGITS, Fraction(1, 10**limits.EXPONENT)


def evaluate(tree: Node, names: Mapping[str, Operand] | None = None) -> Fraction:
    """The value of a parsed expression, with `names` for its names. Raises `ExpressionError` where it has none."""
    try:
        return _number(tree, names or {})
    except ZeroDivisionError:
        raise ExpressionError("the expression divides by zero") from None


def _number(node: Node, names: Mapping[str, Operand]) -> Fraction:
    if isinstance(node, Number):
        return Fraction(node.value) / 100 if node.percent else Fraction(node.value)
    if isinstance(node, Call):
        return _bounded(_called(node, names))
    value = _operand(node, names)
    if isinstance(value, date):
        raise ExpressionError("a date is no number; use days(first, last)")
    if isinstance(value, Sequence):
        raise ExpressionError("a list is no number; use sum, mean, min or max")
    return Fraction(value)


def _operand(node: Node, names: Mapping[str, Operand]) -> Operand:
    if isinstance(node, Name):
        if node.name not in names:
            raise ExpressionError(f"{node.name[:40]!r} has no value; write the number itself, with no unit")
        return names[node.name]
    return node.value if isinstance(node, Day) else _number(node, names)


def _called(call: Call, names: Mapping[str, Operand]) -> Fraction:
    if call.name in _OPERATIONS:
        numbers = []
        for argument in call.arguments:  # no comprehension, which would double the depth of the stack
            numbers.append(_number(argument, names))
        return Fraction(_OPERATIONS[call.name](*numbers))
    operands = [_operand(argument, names) for argument in call.arguments]
    days = [operand.toordinal() for operand in operands if isinstance(operand, date)]
    if len(days) != (2 if call.name == "days" else 0):
        raise ExpressionError("only days takes dates, and it takes two, as in days(2026-03-02, 2026-05-28)")
    if days:
        return Fraction(days[1] - days[0])
    lists = (each if isinstance(each, Sequence) else [each] for each in operands if not isinstance(each, date))
    numbers = [Fraction(number) for each in lists for number in each]
    if call.name in ("min", "max"):
        if not numbers:
            raise ExpressionError(f"an empty list has no {call.name}")
        return min(numbers) if call.name == "min" else max(numbers)
    total = Fraction(0)
    for number in numbers:
        total = _bounded(total + number)
    return total / len(numbers) if call.name == "mean" else total


def _bounded(value: Fraction) -> Fraction:
    if _bits(value) < 300:
        return value
    if value and not _SMALLEST < abs(value) < _LARGEST:
        raise _out_of_range()
    return value if _bits(value) <= _EXACT_BITS else Fraction(_KEPT.divide(value.numerator, value.denominator))


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    whole = exponent.denominator == 1
    if base < 0 and not whole:
        raise ExpressionError("a negative number has no fractional power")
    sign = -1 if base < 0 and exponent.numerator % 2 else 1
    if abs(base) in (0, 1):
        return Fraction(sign) if base else base ** ((exponent > 0) - (exponent < 0))
    if whole and _bits(base) * abs(exponent) <= _EXACT_BITS:
        return _bounded(base**exponent.numerator)
    logarithm = _WORKING.multiply(_WORKING.ln(_decimal(abs(base))), _decimal(exponent))
    if abs(logarithm) > 3 * limits.EXPONENT:
        raise _out_of_range()
    return _bounded(sign * Fraction(_KEPT.exp(logarithm)))


def payment(principal: Fraction, rate: Fraction, periods: Fraction) -> Fraction:
    if periods <= 0 or periods.denominator != 1:
        raise ExpressionError("a loan's periods are a whole number above zero")
    if rate == 0:
        return principal / periods
    return principal * rate / (1 - 1 / compound(Fraction(1), rate, periods))


def compound(principal: Fraction, rate: Fraction, periods: Fraction) -> Fraction:
    if not -1 < rate <= 1:
        raise ExpressionError("the rate is over 100% a period; write a percent with its sign, as in 6.5% / 12")
    return principal * _power(1 + rate, periods)


def _round(value: Fraction, digits: Fraction = Fraction(0)) -> Decimal:
    if digits.denominator != 1 or abs(digits) > limits.DIGITS:
        raise ExpressionError(f"round takes a whole number of digits, up to {limits.DIGITS}")
    return rounded(value, int(digits))


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _decimal(value: Fraction) -> Decimal:
    return _WORKING.divide(value.numerator, value.denominator)


def _out_of_range() -> ExpressionError:
    return ExpressionError(f"a value is past 10^{limits.DIGITS} or under 10^-{limits.EXPONENT}; check the powers")


_OPERATIONS: dict[str, Callable[..., Exact]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": _power,
    "neg": operator.neg,
    "abs": abs,
    "floor": math.floor,
    "ceil": math.ceil,
    "sqrt": lambda value: _power(value, Fraction(1, 2)),
    "round": _round,
    "payment": payment,
    "compound": compound,
}
