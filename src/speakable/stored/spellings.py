"""When a cell is a value that a person named, as in a contract's `exclude_when`."""

from decimal import Decimal

from speakable.stored.numerals import is_null
from speakable.values.exact import exact

_TRUTHS = {True: ("true", "yes", "on"), False: ("false", "no", "off")}  # YAML reads each of these as a boolean


def spelling(cell: object) -> str | Decimal:
    """What is compared: 1 is "1", case and padding don't count, and a blank is null."""
    if is_null(cell):
        return ""
    number = exact(cell)
    return str(cell).strip().casefold() if number is None else number


def spellings(named: object) -> set[str | Decimal]:
    """The spellings of a value, or of a list of values."""
    found: set[str | Decimal] = set()
    for value in named if isinstance(named, list | tuple) else [named]:
        found.update((*_TRUTHS[value], Decimal(value)) if isinstance(value, bool) else [spelling(value)])
    return found
