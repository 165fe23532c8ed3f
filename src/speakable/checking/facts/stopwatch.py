"""Lengths of time that are stored with colons, as a clock's times are: 3:45 for a song, and 2:26:15 for a race."""

from decimal import Decimal
from typing import Any, NamedTuple

from speakable.checking.facts.keys import Key
from speakable.checking.words.tables import spellings
from speakable.language import read

_LATEST_HOUR = 29  # timetables go on past midnight


class Lengths(NamedTuple):
    cells: list[Decimal | None]
    units: tuple[str, ...]  # the likeliest first: 3:45 is 225 seconds, or 225 minutes
    may_be_moments: bool


def lengths_in(cells: list[Any], key: Key) -> Lengths | None:
    """What could be a clock's needs a name that says otherwise: 02:26:15, 9:30:00, 3:45."""
    if not all(type(cell) is str and _has_the_form(cell) for cell in cells if cell):
        return None
    parts = [cell.split(":") for cell in cells if cell]
    is_so_named = key.hint == "duration"
    is_no_clock = any(int(each[0]) > _LATEST_HOUR for each in parts)
    is_a_race = all(len(each) == 3 and len(each[0]) == 1 for each in parts) and any(each[2] != "00" for each in parts)
    if not parts or not (is_so_named or is_a_race or (is_no_clock and key.tags & spellings("TIME_KEYS"))):
        return None
    seconds = [_seconds(cell) if cell else None for cell in cells]
    if sum(each is not None for each in seconds) < len(parts):
        return None
    may_have_hours = is_so_named and all(len(each) == 2 for each in parts)
    return Lengths(seconds, ("s", "min") if may_have_hours else ("s",), not is_no_clock)


def _has_the_form(cell: str) -> bool:
    return (
        len(cell) < len("00:00:00.0000") and cell.partition(":")[0].isdecimal() and ":" in cell and cell[-1].isdecimal()
    )


def _seconds(cell: str) -> Decimal | None:
    mentions = read(cell if cell.count(":") > 1 else cell.removeprefix("0").rjust(len("0:00"), "0"))  # 03:45 is 3:45
    return next(
        (each.value for first in mentions[:1] for each in (first, first.other) if each and each.unit == "s"), None
    )
