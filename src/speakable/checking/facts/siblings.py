"""What other fields say of a field: its unit, its currency, its decimals and its time zone."""

from contextlib import suppress
from datetime import tzinfo
from typing import Any

from speakable import stored
from speakable.checking.facts.keys import Wording, describe
from speakable.checking.facts.records import Keys, Sheet
from speakable.checking.text.units import CENTS, NO_UNIT, Scaled
from speakable.checking.words.labels import ends_in, key_words
from speakable.checking.words.tables import listed, spellings
from speakable.contracts.scope import stem
from speakable.language import read, unit_named
from speakable.language.currencies import minor_digits
from speakable.values.exact import exact
from speakable.values.rounding import agrees
from speakable.values.units import dimension

_MOST_DECIMALS = 30


class Siblings:
    """The fields of one result that speak of others."""

    def __init__(self, sheets: list[Sheet]) -> None:
        self._speaking = {sheet: found for sheet in sheets if (found := [k for k in sheet.cells if _speaks(k)])}

    def units(self, sheet: Sheet, keys: Keys, wording: Wording) -> list[Scaled] | None:
        """Each record's unit, as fields in the record or in those around it give it."""
        name, cells = keys[-1] if keys else "", sheet.cells
        if name.endswith("_raw") and not cells.get((*keys[:-1], f"{stem(name)}_unit")):
            displays = cells.get((*keys[:-1], f"{stem(name)}_display"))
            return list(map(_unit_shown, cells[keys], displays)) if displays else None
        if not self._speaking:
            return None
        named = cells.get((*keys[:-1], f"{stem(name)}_unit")) or cells.get((*keys[:-1], f"{stem(name)}Unit"))
        named = named or self._nearest(sheet, keys, lambda other, first: _gives_unit(other, first, keys, wording))
        is_amount = wording.hint == "money" or ends_in(name, "AMOUNT_KEYS")
        decimals = self._nearest(sheet, keys, lambda other, _: _is_decimals(other)) if is_amount else None
        if named is None and decimals is None:
            return None
        known = {word: _unit_called(word) for word in set(named or [None])}
        units = [known[word] for word in named or [None] * len(sheet.records)]
        if not decimals and ends_in(name, "MINOR_KEYS") and describe(" ".join(key_words(name)[:-1])).hint == "money":
            decimals = [minor_digits(each.unit) if each.unit else 0 for each in units]
        return list(map(_shifted, units, decimals)) if decimals else units

    def zones(self, sheet: Sheet, keys: Keys) -> list[tzinfo | None] | None:
        """Each record's time zone for a field, where a field beside or around it gives one."""
        if not self._speaking or not keys:
            return None
        holders = sheet.records[0].lineage()
        names = [
            other
            for holder in holders
            for other in self._speaking.get(holder.sheet, ())
            if describe(other[-1]).role == "zone"
        ]
        beside = {other[-1]: self.named(sheet, keys, other[-1]) for other in names}
        return (
            [_zone({name: cells[row] for name, cells in beside.items()}, keys[-1]) for row in range(len(sheet.records))]
            if beside
            else None
        )

    def named(self, sheet: Sheet, keys: Keys, name: str) -> list[Any]:
        """For each record, the nearest cell under a name: beside a field, or else in the records around it."""
        wanted, holders = tuple(name.split(".")), sheet.records
        found: list[Any] = [None] * len(holders)
        while holders and None in found:
            cells = holders[0].sheet.cells
            places = [(*keys[:depth], *wanted) for depth in range(len(keys), -1, -1)]
            places += [other for other in cells if other[-len(wanted) :] == wanted]
            if column := next(filter(None, map(cells.get, places)), None):
                found = [column[h.row] if own is None else own for own, h in zip(found, holders, strict=True)]
            holders = [holder.parent for holder in holders if holder.parent]
        return found

    def _nearest(self, sheet: Sheet, keys: Keys, applies: Any) -> list[Any] | None:
        """For each record, the cell of the nearest field that applies."""
        holders = sheet.records
        while self._speaking:
            outer = holders[0].sheet
            found = [other for other in self._speaking.get(outer, ()) if applies(other, outer.cells[other][0])]
            if found:
                cells = outer.cells[max(found, key=lambda other: (keys[: len(other) - 1] == other[:-1], len(other)))]
                return [cells[holder.row] for holder in holders]
            if holders[0].parent is None:
                break
            holders = [holder.parent for holder in holders if holder.parent]
        return None


def says_unit(key: str) -> bool:
    """Whether a field that gives units is called a unit, and not a currency."""
    return any(word in key.lower() for word in listed("UNIT_STEMS"))


def _speaks(keys: Keys) -> bool:
    return any(describe(key).role in ("unit", "zone") for key in keys[-2:]) or _is_decimals(keys)


def _is_decimals(keys: Keys) -> bool:
    return bool(keys) and keys[-1].lower() in listed("DECIMALS_KEYS")


def _gives_unit(other: Keys, first: Any, keys: Keys, wording: Wording) -> bool:
    """Whether a field, given with its first cell, is the unit of the one at `keys`."""
    name, role = keys[-1] if keys else "", describe(other[-1]).role
    if role == "zone" or _is_decimals(other):
        return False
    if role != "unit":  # an entry of a block such as units: {wind: "m/s"}, which is not that of wind.deg
        if other[-1] == name or set(key_words(other[-1])) == {
            w for w in key_words(name) if "PREVIOUS" not in describe(w).tags
        }:
            return True
        is_bearing = not wording.tags.isdisjoint(spellings("BEARING_KEYS"))
        is_alike = describe(name).hint in (None, dimension(_unit_called(first).unit))
        return is_alike and not is_bearing and other[-1] in key_words(" ".join(keys))
    if not says_unit(other[-1]):
        own = describe(name).unit
        is_for_one = not wording.hint and not listed("PER_KEYS").isdisjoint(key_words(name)[:1])  # rate.perNight
        return (
            wording.hint == "money"
            or (is_for_one and other[:-1] == keys[:-1])
            or (own is not None and own.unit in (None, CENTS))
        )
    words = key_words(other[-1])
    is_general = len(words) < 2 or words[0] in listed("UNIT_KEYS")  # weight_unit is the weight's alone
    return is_general and (ends_in(stem(name), "AMOUNT_KEYS") or name.lower() in listed("READING_KEYS"))


def _unit_called(name: object) -> Scaled:
    found = (unit_named(name) or unit_named(name.upper())) if type(name) is str else None
    return Scaled(*found) if found else NO_UNIT


def _shifted(unit: Scaled, decimals: Any) -> Scaled:
    places = exact(decimals)
    return Scaled(unit.unit, unit.scale.scaleb(-int(places))) if places and 0 < places <= _MOST_DECIMALS else unit


def _unit_shown(raw: Any, display: Any) -> Scaled:
    """The unit of a raw value, as its display gives it away: 0.136 beside "13.6%" is a ratio."""
    number, said = exact(raw), next((mention for mention in read(str(display)) if mention.unit), None)
    if number is None or said is None:
        return NO_UNIT
    return NO_UNIT._replace(unit=said.unit if agrees(said, number) else "ratio" if said.unit == "percent" else None)


def _zone(beside: dict[str, Any], key: str) -> tzinfo | None:
    with suppress(ValueError):  # "CST" leaves the time as it is stored
        return stored.zone_beside(beside, key)
    return None
