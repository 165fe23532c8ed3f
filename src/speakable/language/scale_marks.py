"""The scale that a field's name hints at, wherever in the name it stands: revenue_usd_000, sales_m_eur, 매출백만원."""

import re
from decimal import Decimal
from functools import cache, lru_cache

from speakable.language.currencies import is_recent_currency
from speakable.language.locales import locales, table
from speakable.language.symbols import WORDLIKE_CODES

_PART = re.compile(r"[가-힣]+|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[$€£¥₩₹]")
_LONGEST_MARK = 3  # parts
_LONGEST_ENDING = 3  # syllables
_LONGEST_NAME = 200


@lru_cache(maxsize=1 << 13)
def scale_marked(name: str, *, surely: bool = False) -> Decimal | None:
    """price_m_usd may be in millions, or the price of a size M. `surely` leaves it out, and thousand_oaks_usd."""
    parts = [piece for part in _PART.findall(name[:_LONGEST_NAME]) for piece in _ending_apart(part.lower())]
    for start, part in enumerate(parts):
        before = parts[start - 1] if start else ""
        if part in _words_for_per():
            break  # cases_per_million
        for end in range(min(start + _LONGEST_MARK, len(parts)), start, -1) if not before.isdigit() else ():
            mark = "_".join(parts[start:end])
            plain, doubtful = _marks("NAME_SCALES").get(mark), _marks("NAME_SCALES_BESIDE_A_CURRENCY").get(mark)
            if power := plain or doubtful:
                is_beside = any(map(_is_money, (before, *parts[end : end + 1])))
                is_sure, is_possible = plain and (is_beside or end == len(parts)), plain or is_beside
                if is_sure or (is_possible and not surely):
                    return Decimal(10**power)
    return None


def _ending_apart(part: str) -> tuple[str, ...]:
    """Korean writes 매출백만원 as one word."""
    for size in () if part.isascii() else range(min(_LONGEST_ENDING, len(part)), 1, -1):
        if part[-size:] in _marks("NAME_SCALES"):
            return tuple(filter(None, (part[:-size], part[-size:])))
    return (part,)


def _is_money(part: str) -> bool:
    is_a_sign = len(part) == 1 and not part.isalnum()
    return is_a_sign or (part.upper() not in WORDLIKE_CODES and is_recent_currency(part.upper()))


@cache
def _marks(name: str) -> dict[str, int]:
    tables = (getattr(table(locale, "numerals"), name) for locale in locales())
    return {mark: power for each in tables for power, marks in each.items() for mark in marks.split()}


@cache
def _words_for_per() -> frozenset[str]:
    tables = (table(locale, "vocabulary") for locale in locales())
    return frozenset(word for each in tables for word in getattr(each, "PER_KEYS", "").split())
