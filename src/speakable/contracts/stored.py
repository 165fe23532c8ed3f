"""Stored values: what the gate withholds as a number, and how each goes into JSON."""

import re
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from speakable.values.exact import exact

# Wider than what `exact` reads: 1 900 000 and 1.234,56 are numbers too, though not ones to rely on.
NUMERIC_TEXT = re.compile(
    r"\s*+[-+−]?(?:\d{1,3}(?:\.\d{3})++(?:,\d++)?|\d[\d,_' \xa0\u202f]*+(?:\.\d*+)?|\.\d++)(?:[eE][-+]?\d++)?\s*+"
)


def is_number(stored: object) -> bool:
    if isinstance(stored, str):
        return NUMERIC_TEXT.fullmatch(stored) is not None
    return isinstance(stored, int | float | Decimal | timedelta) and not isinstance(stored, bool)


def holds_records(stored: Any) -> bool:
    return type(stored) is dict or (type(stored) is list and any(map(holds_records, stored)))


def json_number(number: Decimal) -> int | float | str:
    """A number for the standard `json`: text, where neither an int nor a float holds every digit."""
    whole = int(number)
    if whole == number:
        return whole
    near = float(number)
    return near if Decimal(repr(near)) == number else f"{number:f}"


def json_ready(stored: Any) -> Any:
    """A value that passes as it is, for the standard `json`."""
    if isinstance(stored, list):
        return [json_ready(item) for item in stored]
    if isinstance(stored, Decimal):
        number = exact(stored)
        return None if number is None else json_number(number)
    if isinstance(stored, float):
        return stored if stored - stored == 0 else None
    if isinstance(stored, date):
        return stored.isoformat()
    return str(stored) if isinstance(stored, timedelta) else stored
