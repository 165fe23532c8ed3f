"""ISO 4217 facts from Babel, which loads only for a currency or a question that the tables don't cover."""

from functools import cache

from speakable.language import symbols


@cache
def _codes() -> frozenset[str]:
    from babel.numbers import list_currencies

    return frozenset(list_currencies())


def is_currency(code: str) -> bool:
    """Whether this is an ISO 4217 code, in capitals."""
    return code in symbols.CURRENCIES or (len(code) == 3 and code.isascii() and code.isupper() and code in _codes())


@cache
def minor_digits(code: str) -> int:
    """How many decimals the currency's coins need: 2 for USD, 0 for KRW."""
    from babel.numbers import get_currency_precision

    return get_currency_precision(code)
