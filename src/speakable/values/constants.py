"""What a calculator may use though no data has it."""

from decimal import Decimal

CALCULATOR_NAME = "calculate"  # of the guard's own tool
# Those of the calendar, the clock and the decimal system. Multiplying by one may change the unit.
FACTORS = frozenset({7, 12, 24, 26, 30, 31, 52, 60, 100, 360, 365, 366, 1000, 1200, 3600, 10**4, 10**6})
_SMALL_COUNTS = range(13)


def is_constant(value: Decimal) -> bool:
    return value in FACTORS or value in _SMALL_COUNTS
