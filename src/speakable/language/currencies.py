"""ISO 4217 facts from Babel, which loads only for a currency or a question that the tables don't cover."""

from functools import cache

from speakable.language import symbols

_STILL_QUOTED = (2015, 1, 1)  # the kuna and the lev stay in users' data after the euro replaced them


@cache
def _codes() -> frozenset[str]:
    from babel.numbers import list_currencies

    return frozenset(list_currencies())


def is_currency(code: str) -> bool:
    """Whether this is an ISO 4217 code, in capitals."""
    return code in symbols.CURRENCIES or (len(code) == 3 and code.isascii() and code.isupper() and code in _codes())


@cache
def _recent_codes() -> frozenset[str]:
    from babel.core import get_global

    spans = (span for territory in get_global("territory_currencies").values() for span in territory)
    return frozenset(code for code, _, end, _ in spans if end is None or end >= _STILL_QUOTED)


def is_recent_currency(code: str) -> bool:
    """Whether this is the code of a currency that is in use, or lately was: USD and HRK, but not DEM."""
    return code in symbols.CURRENCIES or code in _recent_codes()


@cache
def minor_digits(code: str) -> int:
    """How many decimals the currency's coins need: 2 for USD, 0 for KRW."""
    from babel.numbers import get_currency_precision

    return get_currency_precision(code)
