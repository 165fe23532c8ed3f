from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speakable.errors import LimitError
from speakable.values import units
from speakable.values.exact import exact
from speakable.values.mention import Mention
from speakable.values.rounding import WIDE, agrees, rounded, within_half_unit

seeded = settings(derandomize=True, max_examples=150, deadline=None)
fractions = st.fractions(-(10**12), 10**12, max_denominator=10**6)


def said(value, **parts):
    return Mention(0, 1, "", Decimal(value), **parts)


@seeded
@given(fractions, st.integers(-4, 6))
def test_a_rounding_is_right_and_two_steps_off_is_wrong(true, digits):
    step, shown = Decimal(1).scaleb(-digits), rounded(true, digits)
    assert within_half_unit(shown, step, true)
    assert not within_half_unit(WIDE.fma(2, step, shown), step, true)


@seeded
@given(st.integers(-1000, 1000), fractions)
def test_opposite_bounds_never_both_hold(value, true):
    assert agrees(said(value, hedge="at_least"), true) != agrees(said(value, hedge="under"), true)
    assert agrees(said(value, hedge="at_most"), true) != agrees(said(value, hedge="over"), true)


@pytest.mark.parametrize(
    ("mention", "true", "right"),
    [
        (said("31.2", step=Decimal("0.1")), "31.25", True),
        (said("31.3", step=Decimal("0.1")), "31.25", True),
        (said("20e8", step=Decimal("1e8"), scaled=True), "19.5e8", False),
        (said("1235e8", step=Decimal("1e8"), scaled=True), "123456789000", True),
        (said(84, unit="m2"), "84.92", True),
        (said(84, unit="kg"), "84.92", False),
        (said(100, hedge="about"), "96", True),
        (said(100, hedge="about"), "106", False),
        (said(100, hedge="nearly"), "101", False),
        (said(10, hedge="odd", width=Decimal(10)), "10", False),
        (said(10, hedge="band", width=Decimal(10)), "10", True),
    ],
)
def test_the_rule(mention, true, right):
    assert agrees(mention, Decimal(true)) is right


@seeded
@given(fractions, st.sampled_from(units.codes()), st.data())
def test_conversion_loses_nothing(value, source, data):
    target = data.draw(st.sampled_from(units.codes(units.dimension(source))))
    assert units.convert(units.convert(value, source, target), target, source) == value


def test_known_conversions():
    assert units.convert(1, "pyeong", "m2") == Fraction(400, 121)
    assert units.convert(100, "°C", "°F") == 212
    assert units.convert(10, "°C", "°F", gap=True) == 18
    assert units.convert(197, "GBP penny", "GBP") == Decimal("1.97")
    assert [units.convert(1, *pair) for pair in (("USD", "EUR"), ("percent", "pp"), ("USD cent", "KRW"))] == [None] * 3


@seeded
@given(st.floats(allow_nan=False, allow_infinity=False), st.integers(-(10**30), 10**30))
def test_exact_keeps_the_printed_digits(number, whole):
    assert exact(number) == Decimal(repr(number))
    assert exact(f"{whole:,}") == whole


def test_exact_refuses_what_is_no_number():
    assert [exact(value) for value in (True, None, "1,23", "", "nan", float("inf"))] == [None] * 6
    with pytest.raises(LimitError):
        exact("1e999")
