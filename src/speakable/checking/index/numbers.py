"""A field's numbers as columns, each in the unit that the contract, its name or another field gives it."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import partial
from typing import Any

from speakable.checking.index.column import Column
from speakable.checking.index.field import Field
from speakable.checking.index.keys import CENTS
from speakable.checking.index.sheet import Sheet
from speakable.checking.index.unit_fields import Offer
from speakable.checking.words import ends_in, key_words, spellings
from speakable.language import read, unit_named
from speakable.values.exact import Exact, exact
from speakable.values.rounding import WIDE, agrees

_CENT = Decimal("0.01")


def place_numbers(field: Field) -> None:
    if field.sheet.parent is None and not field.key.tags.isdisjoint(("SUM", "count")):
        number = exact(field.stored[0])
        if number in field.surroundings.unfiltered_sizes:
            return  # it counts the excluded records too
        if _is_bare_total(field) and number in field.surroundings.list_sizes:
            field.labels, field.hint = [(frozenset({"count"}),)], "count"
    field.sheet.numbers += number_columns(field, field.stored)


def number_columns(field: Field, stored: list[Any]) -> list[Column]:
    """One column, or one for each unit where the records name their own."""
    declared, key = field.declared, field.key
    if declared and (declared.unit or declared.scale != 1):
        is_applied = field.name.endswith("_raw") and declared.name.rpartition(".")[2] != field.name  # already scaled
        scale = 1 if is_applied else declared.scale
        parse = exact if scale == 1 and declared.kind != "duration" else declared.value
        return [field.column(parse, stored, declared.unit, scale)]
    if key.unit in (None, CENTS) and (names := _named_units(field)):
        return list(_by_unit(field, stored, names))
    return [field.column(exact if key.scale == 1 else partial(_scaled, scale=key.scale), stored, key.unit, key.scale)]


def _is_bare_total(field: Field) -> bool:
    """A "total" with no word for what of, which may be the length of a list."""
    return "SUM" in field.key.tags and not field.key.hint and not field.key.unit


def _by_unit(field: Field, stored: list[Any], names: list[Any]) -> Iterator[Column]:
    units = {name: _unit_called(name) for name in dict.fromkeys(names)}
    for unit, own_scale in dict.fromkeys(units.values()):
        cells = [value if units[name] == (unit, own_scale) else None for value, name in zip(stored, names, strict=True)]
        scale = _CENT if field.key.unit == CENTS else own_scale
        yield field.column(partial(_scaled, scale=scale), cells, unit, scale)


def _unit_called(name: object) -> tuple[str | None, Exact]:
    found = (unit_named(name) or unit_named(name.upper())) if type(name) is str else None
    return found or (None, 1)


def _named_units(field: Field) -> list[Any] | None:
    """Each record's unit as other fields name it, in the record or in those around it."""
    if own := field.sibling(f"{field.stem}_unit") or field.sibling(f"{field.stem}Unit"):
        return own
    if field.name.endswith("_raw") and (displays := field.sibling(f"{field.stem}_display")):
        return list(map(_unit_shown, field.stored, displays))
    sheet: Sheet | None = field.sheet
    while sheet:
        units = field.surroundings.units(sheet)
        if units and (cells := units.first(_wanted(field, sheet))):
            return [cells[row] for row in _rows_in(sheet, field.sheet)]
        sheet = sheet.parent
    return None


def _rows_in(outer: Sheet, sheet: Sheet) -> Sequence[int]:
    """For each row of a sheet, the row of an outer sheet that holds it."""
    rows: Sequence[int] = range(sheet.size)
    while sheet is not outer and sheet.parent:
        rows, sheet = [sheet.parents[row] for row in rows], sheet.parent
    return rows


def _wanted(field: Field, sheet: Sheet) -> Iterator[Offer]:
    """The unit fields of a sheet that would apply to the field: in its own record, those beside or above it."""
    places = [field.keys[:depth] for depth in range(len(field.keys) + 1)] if sheet is field.sheet else [None]
    if field.hint == "money" or field.key.unit == CENTS:
        yield from (Offer("currency", place) for place in places)
    if ends_in(field.stem, "AMOUNT_KEYS"):
        yield from (Offer("unit", place) for place in places)
    yield Offer("entry", name=field.name)
    if field.key.tags.isdisjoint(spellings("BEARING_KEYS")):  # units.wind is that of wind.speed, not of wind.deg
        yield from (Offer("entry", name=word, measure=field.key.hint) for word in key_words(" ".join(field.keys)))


def _unit_shown(raw: Any, display: Any) -> str | None:
    """The unit of a raw value, as its display gives it away: 0.136 beside "13.6%" is a ratio."""
    number, said = exact(raw), next((mention for mention in read(str(display)) if mention.unit), None)
    if number is None or said is None:
        return None
    if agrees(said, number):
        return said.unit
    return "ratio" if said.unit == "percent" else None


def _scaled(stored: Any, scale: Exact) -> Decimal | None:
    number = exact(stored)
    return None if number is None else WIDE.multiply(number, Decimal(str(scale)))
