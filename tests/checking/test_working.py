"""The working that a calculated finding shows."""

from decimal import Decimal

from speakable.checking.binding.candidate import Candidate
from speakable.checking.derived.operations import total


def test_a_signed_total_starts_with_what_is_added():
    discount, price, shipping = (Candidate(Decimal(value), None) for value in (5, 40, 3))
    assert total([discount, price, shipping], [-1, 1, 1]).working("en-US") == "40 + 3 − 5 = 38"
