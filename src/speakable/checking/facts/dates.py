"""Dates that no field holds outright: those that several fields make together, and numbers that may be dates."""

import re
from collections.abc import Iterator
from datetime import tzinfo
from functools import cache, lru_cache
from typing import Any

from speakable import stored
from speakable.checking.facts.keys import Key, describe
from speakable.checking.facts.records import Keys, Sheet
from speakable.checking.words.labels import ends_in, key_words
from speakable.checking.words.tables import listed
from speakable.language import locales, table
from speakable.values.exact import exact
from speakable.values.mention import When

_PARTS = ("year", "month", "day")
_UNIX_TIMES = range(1_500_000_000, 2_100_000_000)  # from 2017 to 2036
_YEARS = range(1900, 2100)
_COMPACT = re.compile(r"(?!19|20)\d{4}|20\d\d[01]\d[0-3]\d(?:\d{4}|\d{6})?")  # a time of day that is no year, or a date
_MONTH_AND_DAY = re.compile(r"(0[1-9]|1[0-2])-?(0[1-9]|[12]\d|3[01])")


def join_dates(sheet: Sheet) -> None:
    """Put one column in the place of dealYear, dealMonth and dealDay, or of the parts that a contract lists."""
    joins = _by_name(sheet)
    for declared in sheet.source.contract.fields.values() if sheet.source.contract else ():
        for keys in sheet.cells if declared.parts and declared.speakable else ():
            parts = [(*keys[:-1], part) for part in declared.parts]
            if keys == parts[0] and all(part in sheet.cells for part in parts):
                joins = {name: same for name, same in joins.items() if same != parts}
                joins[(*keys[:-1], declared.name.rpartition(".")[2])] = parts
    joined = {
        keys: [stored.joined_moment(row, sheet.source.zone) for row in zip(*map(sheet.cells.get, parts), strict=True)]
        for keys, parts in joins.items()
    }
    for keys, moments in joined.items():
        if any(moments):
            for part in joins[keys]:
                sheet.cells.pop(part, None)
            sheet.cells[keys] = moments


def _by_name(sheet: Sheet) -> dict[Keys, list[Keys]]:
    families: dict[Keys, dict[str, Keys]] = {}
    for keys in sheet.cells:
        words = key_words(keys[-1]) if keys else ()
        if words and (part := _date_parts().get(words[-1])):
            families.setdefault((*keys[:-1], "_".join([*words[:-1], "date"])), {})[part] = keys
    return {keys: [parts[part] for part in _PARTS] for keys, parts in families.items() if len(parts) == len(_PARTS)}


@cache
def _date_parts() -> dict[str, str]:
    return {word: part for locale in locales() for word, part in table(locale, "vocabulary").DATE_PARTS.items()}


@lru_cache(maxsize=1 << 12)
def is_day_of_month(name: str) -> bool:
    """payment_day: 14 is the 14th of any month."""
    return name.lower().endswith(tuple(listed("DAY_KEYS"))) and "PER" not in describe(name).tags


def possible_moments(cells: list[Any], name: str, key: Key, zone: tzinfo | None) -> Iterator[list[When | None]]:
    """Each way to read a column as moments, though its name doesn't say so: firstSeen: 1777982400, sunset: "1741"."""
    first = next(filter(None, cells), None)
    ways: list[list[When | None]] = []
    if first and is_day_of_month(name):
        ways.append([When(day=int(day)) if day and day in range(1, 32) else None for day in map(exact, cells)])
    if ends_in(name, "HOUR_KEYS") and "PER" not in key.tags:  # peak_hour: 16
        ways.append([When(hour=int(hour or 0)) if hour in range(24) else None for hour in map(exact, cells)])
    are_years = first and all(type(cell) is int and cell in _YEARS for cell in cells if cell)
    if are_years and len(cells) > 1 and key.hint is None:
        ways.append([When(year=cell) if cell else None for cell in cells])  # recorded: 1987
    if key.hint not in ("money", "count"):
        if first in _UNIX_TIMES if type(first) is int else type(first) is str and _COMPACT.fullmatch(first):
            ways.append([each and each.when for each in stored.moments(cells, "time", zone) or ()])
        if type(first) is str and _MONTH_AND_DAY.fullmatch(first) and (first[2] == "-" or "date" in key.tags):
            days = (_MONTH_AND_DAY.fullmatch(str(cell)) for cell in cells)
            ways.append([When(month=int(day[1]), day=int(day[2])) if day else None for day in days])
    return (way for way in ways if way and all(when or not cell for when, cell in zip(way, cells, strict=True)))
