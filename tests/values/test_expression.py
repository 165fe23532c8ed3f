import operator
import random
from datetime import date
from decimal import Decimal
from fractions import Fraction

import pytest

from speakable.values.evaluation import evaluate
from speakable.values.expression import Day, ExpressionError, Name, Number, leaves, parse


def value(text, **names):
    return evaluate(parse(text), names)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(725 - 317) * 2", 816),
        ("0.1 + 0.2", "0.3"),
        ("-2^2", -4),
        ("2^3^2", 512),
        ("2 ** -2", "0.25"),
        ("10 - 3 - 2", 5),
        ("12 / 3 / 2", 2),
        ("$1,200.50 × 10% ÷ 2", "60.025"),
        ("200 * (1 − 15%)", 170),
        ("round(2.5) + round(-0.125, 2) + round(1250, -2)", "1302.87"),
        ("max(1,200, 300) + sum([1, 2]) + mean(1, 2)", "1204.5"),
        ("days(2024-02-01, '2024-03-01')", 29),
        ("2024-03-01 - 2024-02-01", 29),
        ("round(payment(300000, 6.5% / 12, 30 * 12), 2)", "1896.20"),
        ("payment(1200, 0, 12)", 100),
        ("compound(1000, 10%, 2)", 1210),
        ("round(compound(1000, 5% / 365, 30 * 365), 2)", "4481.23"),
        ("8^(1/3) + sqrt(144)", 14),
        ("(-1)^99999999999 + 0^0", 0),
        ("+".join(["1"] * 200), 200),
    ],
)
def test_values(text, expected):
    assert value(text) == Fraction(expected)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("9^9^9^9", "powers"),
        ("0.5^1e90", "powers"),
        ("1e99 * 1e99", "powers"),
        ("1 / (2 - 2)", "zero"),
        ("0^-1", "zero"),
        ("(-8)^0.5", "negative"),
        ("__import__('os')", "no function"),
        ("x + 1", "'x' has no value"),
        ("5 km", "unexpected 'km' at character 3"),
        ("(1 + 2", "too soon"),
        ("200 + 10%", r"amount \* \(1 \+ 10%\)"),
        ("max(725,317)", "one number or several"),
        ("2026-02-30 - 2026-02-01", "no date"),
        ("2026-02-03 + 1", "a date is no number"),
        ("days(1, 2)", "takes two"),
        ("payment(1000, 6.5, 12)", "percent"),
        ("payment(1000, 1%)", "2 arguments"),
        ("round(1, 1e9)", "digits"),
        ("(" * 50 + "1" + ")" * 50, "nests"),
        ("1" * 200, "too long"),
        ("1+" * 300 + "1", "operands"),
        ("", "no expression"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(ExpressionError, match=cause):
        value(text)


def test_operands_are_open_to_inspection():
    assert list(leaves(parse("1,200 * 6.5% / days(2026-01-02, `due date`)"))) == [
        Number(Decimal(1200), "1,200"),
        Number(Decimal("6.5"), "6.5%", percent=True),
        Day(date(2026, 1, 2), "2026-01-02"),
        Name("due date"),
    ]


def test_names():
    assert value("sum(lines, 1) / 면적", lines=[Decimal("1.5"), 2], 면적=3) == Fraction(3, 2)


def drawn(chance, depth):
    """A random expression with only the brackets that it needs, its value, and how tightly it binds."""
    if depth == 0:
        number = Decimal(chance.randrange(10**5)).scaleb(-chance.randrange(4))
        return f"{number:f}", Fraction(number), 4
    sign = chance.choice("+-*/^f")
    (left, a, left_binds), (right, b, right_binds) = drawn(chance, depth - 1), drawn(chance, chance.randrange(depth))
    if sign == "f":
        name, result = chance.choice([("min", min(a, b)), ("max", max(a, b)), ("sum", a + b), ("mean", (a + b) / 2)])
        return f"{name}({left}, {right})", result, 4
    if sign == "^":
        exponent = chance.choice([-2, -1, 0, 2])
        return f"{left if left_binds == 4 else f'({left})'}^{exponent}", a**exponent, 3
    binds = 1 if sign in "+-" else 2
    result = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}[sign](a, b)
    text = f"{left if left_binds >= binds else f'({left})'} {sign} {right if right_binds > binds else f'({right})'}"
    return text, result, binds


def test_any_expression_agrees_with_fractions():
    chance, tried = random.Random(7), 0
    while tried < 3000:
        try:
            text, expected, _ = drawn(chance, chance.randrange(1, 5))
        except ZeroDivisionError:
            continue
        assert value(text) == expected, text
        tried += 1


def test_level_payments_repay_the_loan_exactly():
    chance = random.Random(8)
    for _ in range(30):
        principal, points, periods = chance.randrange(1, 10**9), chance.randrange(2000), chance.randrange(1, 121)
        payment = value(f"payment({principal}, {points}% / 1200, {periods})")
        owed = grown = Fraction(principal)
        for _ in range(periods):
            owed = owed * (1 + Fraction(points, 120000)) - payment
            grown *= 1 + Fraction(points, 120000)
        assert owed == 0
        assert value(f"compound({principal}, {points}% / 1200, {periods})") == grown
