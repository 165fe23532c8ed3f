"""Deciding what each column of a result holds: from the contract, the fields beside it, its name and its values."""

import re
from collections.abc import Iterator
from datetime import timedelta
from decimal import Decimal
from functools import lru_cache
from math import isfinite
from typing import TYPE_CHECKING, Any, NamedTuple

from speakable import stored
from speakable.checking.facts.dates import is_day_of_month, possible_moments
from speakable.checking.facts.fields import MOMENT
from speakable.checking.facts.keys import Role, Wording, describe, wording_of
from speakable.checking.facts.records import ARGUMENTS, ITEM, Keys, Sheet, Source
from speakable.checking.facts.siblings import Siblings
from speakable.checking.facts.stopwatch import lengths_in
from speakable.checking.text.units import BY_THE_HUNDRED, CENTS, NO_UNIT, Scaled
from speakable.checking.words.labels import ends_in
from speakable.checking.words.tables import spellings
from speakable.contracts.scope import flagged, stem
from speakable.language import read
from speakable.language.concepts import GENERIC, MONTHLY_EVENTS
from speakable.values.exact import exact
from speakable.values.mention import Mention
from speakable.values.units import dimension

if TYPE_CHECKING:
    from speakable import contracts

_ANNOTATIONS = ("_unit", "_speakable", "_formula", "_timezone")  # of a *_raw field
_REMARKS = ("_basis", "_caveat", "_freshness", "_display", "_note")
_DIGIT = re.compile(r"\d")
_CODE = re.compile(r"[A-Za-z_/#][!-~]*")  # QX210, a URL, an address to mail to
_LEADS_WITH_NUMBER = re.compile(r"[^\w\s]{0,2}(?:[A-Z]{3} )?\d")
_ISO_DURATION = re.compile(r"P(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?)?")
_PLAIN_NUMBERS = frozenset({int, float, type(None)})
_LONGEST_MEASURE = 50  # characters of a text such as "110 g (3.88 oz)"
_LONGEST_NAME = 200
_YEAR = re.compile(r"(?:19|20)\d\d")  # under model_yr, this is no number of years
_SAMPLED = 20
_SHORTEST_PHONE = 1_000_000
_PRICE_STEP = 10_000
_BARE_LENGTHS = (3, 4, 9, 10, 12, 13)
_LARGEST = 1e100
_UNKNOWN_CURRENCY = Scaled("XXX", Decimal(1))  # ISO 4217's code for none
_MOMENT = Scaled(MOMENT, Decimal(1))


class Column(NamedTuple):
    """One result's cells of a field."""

    keys: Keys
    wording: Wording
    unit: Scaled
    declared: "contracts.Field | None"
    cells: list[Any]
    speakable: bool = True
    is_aside: bool = False
    has_currency: bool = False
    unread: tuple[int, ...] = ()  # rows whose cell has digits and gave no value


class Texts(NamedTuple):
    """One result's words under a key, by which its records can be named."""

    keys: Keys
    role: Role
    cells: list[Any]


class CellReader:
    """Reads the cells under one key of a sheet."""

    def __init__(self, sheet: Sheet, keys: Keys, siblings: Siblings) -> None:
        self._sheet, self._keys, self._siblings = sheet, keys, siblings
        source, path = sheet.source, tuple(key for key in sheet.shape.keys + keys if key != ITEM)
        self._name = path[-1] if path else ""
        self._key = describe(stem(self._name))
        self._role = self._key.role
        self._declared: contracts.Field | None = None
        if source.contract and path[:1] != (ARGUMENTS,):
            self._consult(source.contract, path)
        declared = self._declared
        notes = f"{declared.basis or declared.route_basis or ''} {_counter(declared.unit)}" if declared else ""
        if all("value" in part for part in self._key.label) and sheet.shape.parent:
            notes += _title(source)
        self._wording = wording_of(source.name, path, tuple(declared.labels) if declared else (), notes)
        is_its_own = any(tag[0].islower() and tag not in GENERIC for tag in self._key.tags)
        if self._wording.hint == "money" != self._key.hint and len(keys) == 1 and is_its_own:
            self._wording = self._wording._replace(hint=None)  # not all of a bill is money: its usage, its age

    def _consult(self, contract: "contracts.Contract", path: Keys) -> None:
        self._declared = contract.field_at(path) or contract.field_at((*path[:-1], stem(self._name)))
        if self._declared:
            self._role = "id" if self._declared.kind == "id" else "value"
        if any(path[-len(subject) :] == subject for subject in (tuple(name.split(".")) for name in contract.subject)):
            self._role = "name"

    def read(self) -> Iterator[Column | Texts]:
        cells, name = self._sheet.cells[self._keys], self._name
        if name.endswith(_ANNOTATIONS) and (*self._keys[:-1], name.rpartition("_")[0] + "_raw") in self._sheet.cells:
            return
        if hides := self._hidden_rows():
            secrets = [cell if hide else None for cell, hide in zip(cells, hides, strict=True)]
            self._sheet.source.secrets += [str(secret) for secret in secrets if secret is not None]
            yield from (column._replace(speakable=False) for column in self._numbers(secrets, []))
            cells = self._sheet.cells[self._keys] = [None if h else c for c, h in zip(cells, hides, strict=True)]
        types = set(map(type, cells))
        if types == {int} and ends_in(name, "PHONE_KEYS") and not self._declared and max(cells) < _SHORTEST_PHONE:
            self._role = "value"  # tickets_by_channel.phone
        if self._role == "id" or bool in types or (self._role == "paging" and ARGUMENTS not in self._keys):
            yield from [] if self._role == "paging" else [Texts(self._keys, self._role, cells)]
            return
        if not self._declared and str in types and (lengths := lengths_in(cells, self._key)):
            for place, unit in enumerate(lengths.units):
                yield self._column(Scaled(unit, Decimal(1)), lengths.cells)._replace(is_aside=place > 0)
            if not lengths.may_be_moments:
                return
        if moments := list(self._moments(cells)):
            yield from moments
            if not self._declared and all(_is_bare(cell) for cell in cells[:_SAMPLED] if cell):
                yield from self._numbers(cells, [])  # only its name says that it is a moment, and names mislead
            return
        words: list[Any] = []
        yield from self._possible_moments(cells)
        yield from self._numbers(cells, words)
        if any(words) and not name.endswith(_REMARKS):
            yield Texts(self._keys, self._role, words)

    def _hidden_rows(self) -> list[bool] | None:
        """Whether each row is hidden, by the contract or by a flag beside it. None where nothing could hide one."""
        sheet, name = self._sheet, self._name
        if self._declared and not self._declared.speakable:
            return [True] * len(sheet.records)
        names = () if name.endswith("speakable") else ("speakable", f"{stem(name)}_speakable")
        if not (flags := {flag: cells for flag in names if (cells := sheet.cells.get((*self._keys[:-1], flag)))}):
            return None
        return [flagged({flag: cells[row] for flag, cells in flags.items()}, name) for row in range(len(sheet.records))]

    def _column(self, unit: Scaled, cells: list[Any]) -> Column:
        wording = self._wording
        if wording.hint in ("rate", "count") and unit.unit is None and _belies(wording, cells[:_SAMPLED]):
            wording = wording._replace(hint=None)
        return Column(self._keys, wording, unit, self._declared, cells)

    def _moments(self, cells: list[Any]) -> Iterator[Column]:
        declared, zone = self._declared, self._sheet.source.zone
        unit = None if declared else self._key.unit
        are_years = bool(unit and unit.unit == "yr") and all(_YEAR.fullmatch(str(cell)) for cell in cells if cell)
        if (declared and declared.kind not in ("date", "datetime")) or (unit and not are_years):
            return
        name, dated = self._name or self._sheet.source.name, declared is not None or are_years
        found = stored.moments(cells, name, zone, dated=dated or "built" in self._key.tags)
        if found is None:
            return
        if zones := self._siblings.zones(self._sheet, self._keys):
            found = [_moved(*each, name, zone) for each in zip(cells, found, zones, strict=True)]
        whens = [moment.when if moment else _leading_moment(cell) for moment, cell in zip(found, cells, strict=True)]
        yield self._column(_MOMENT, whens)
        others = [moment and (moment.local or moment.until or next(iter(moment.others), None)) for moment in found]
        if any(others):
            yield self._column(_MOMENT, others)._replace(is_aside=True)

    def _possible_moments(self, cells: list[Any]) -> Iterator[Column]:
        """Numbers that may be moments too. Unless the name is sure of it, they bear one out and speak against none."""
        if not (self._declared or self._key.unit):
            for whens in possible_moments(cells, self._name, self._key, self._sheet.source.zone):
                is_monthly = not self._key.tags.isdisjoint(MONTHLY_EVENTS) and is_day_of_month(self._name)
                yield self._column(_MOMENT, whens)._replace(is_aside=not is_monthly)

    def _numbers(self, cells: list[Any], words: list[Any]) -> Iterator[Column]:
        """A column for each unit that the cells are in. Cells that are words go to `words`, and prose to the source."""
        units = self._units()
        if set(map(type, cells)) <= _PLAIN_NUMBERS and all(abs(cell) < _LARGEST for cell in cells if cell):
            if len(set(units)) == 1:
                yield self._priced(self._column(units[0], cells))
                return
            found: list[Any] = [None if cell is None else stored.Number(cell) for cell in cells]
        else:
            found = stored.numbers(cells) if any(map(_may_be_number, cells)) else [None] * len(cells)
        columns: dict[tuple[Scaled, bool], list[Any]] = {}
        unread = []
        words += [None] * len(cells)
        for row, (cell, number) in enumerate(zip(cells, found, strict=True)):
            is_aside = False
            if number is None and cell is not None:
                number, is_aside = self._in_text(row, cell, words)
            if number and number.unit in ("g", "t") and str(cell)[-1] in "GT" and self._key.hint != "mass":
                number = stored.Number(number.value)  # "480G" may be a disk or a bag of rice
            if number is not None and (number.unit == MOMENT or isfinite(number.value)):
                is_written_out = (
                    type(cell) is str and not cell[-1].isdigit() and self._declared is not None
                )  # "19억" under a scale
                unit = (
                    Scaled(number.unit, Decimal(1))
                    if number.unit
                    else units[row % len(units)]._replace(scale=Decimal(1))
                    if is_written_out
                    else units[row % len(units)]
                )
                if (unit, is_aside) not in columns:
                    columns[unit, is_aside] = [None] * len(cells)
                columns[unit, is_aside][row] = number.value
            elif type(cell) is str and _DIGIT.search(cell):
                unread.append(row)
        for (unit, is_aside), values in _merged(columns).items():
            column = self._column(unit, values)._replace(is_aside=is_aside, unread=tuple(unread))
            yield self._priced(column) if unit in units else column

    def _priced(self, column: Column) -> Column:
        is_bare = not self._declared and not self._key.unit and not self._name.endswith("_raw")
        return column._replace(has_currency=True) if is_bare and dimension(column.unit.unit) == "money" else column

    def _units(self) -> list[Scaled]:
        """The unit of a bare number: one for all records, or one for each."""
        declared, own = self._declared, self._key.unit
        if declared and declared.unit_from:  # with no currency, an amount is no evidence
            priced = [
                declared.in_currency(code) for code in self._siblings.named(self._sheet, self._keys, declared.unit_from)
            ]
            return [Scaled(each.unit, each.scale) if each else _UNKNOWN_CURRENCY for each in priced]
        if declared and (declared.unit or declared.scale != 1):
            is_applied = self._name != stem(self._name) and declared.name.rpartition(".")[2] != self._name
            return [Scaled(declared.unit, Decimal(1) if is_applied else declared.scale)]
        named = (
            self._siblings.units(self._sheet, self._keys, self._wording)
            if not own or own.unit in (None, CENTS)
            else None
        )
        if named and own:
            scale = Decimal("0.01") if own.unit == CENTS else own.scale
            return [Scaled(unit.unit, scale) if unit.unit else own for unit in named]
        around = describe(self._keys[-2]).unit if len(self._keys) > 1 else None  # latency_ms.p95
        # weight_kg.last_visit counts no visits.
        is_a_time = not self._key.tags.isdisjoint(spellings("LAST_KEYS") | {"PREVIOUS"})
        around = around if around and (is_a_time or self._key.hint in (None, dimension(around.unit))) else None
        return named or [own or around or NO_UNIT]

    def _in_text(self, row: int, cell: Any, words: list[Any]) -> tuple[Any, bool]:
        """The number that leads a cell which is no plain number, and whether more follows it."""
        if isinstance(cell, timedelta):
            return stored.Number(Decimal(str(cell.total_seconds())), "s"), False
        if type(cell) is not str:
            return None, False
        if cell[:1] == "P" and (span := _ISO_DURATION.fullmatch(cell)) and span.lastindex:
            seconds = sum(int(size or 0) * each for size, each in zip(span.groups(), (86400, 3600, 60, 1), strict=True))
            return stored.Number(Decimal(seconds), "s"), False
        lead = _leading(cell) if self._role != "name" else None
        is_whole = lead is not None and lead.text == cell.strip()
        is_prose = len(cell) > _LONGEST_MEASURE or (_DIGIT.search(cell) and not _CODE.fullmatch(cell))
        if is_prose and not is_whole:
            self._sheet.source.texts.append((cell, self._sheet.records[row], self._keys))
        if lead is None or not (is_whole or lead.unit):
            words[row] = cell if len(cell) <= _LONGEST_NAME else None
            return None, False
        return stored.Number(lead.when or lead.value, MOMENT if lead.when else lead.unit), not is_whole  # type: ignore[arg-type]


def _belies(wording: Wording, cells: list[Any]) -> bool:
    """A rate of 620 is a lawyer's or a currency's, and 45.76 counts no guests."""
    numbers = [cell for cell in cells if cell is not None]
    if wording.hint == "rate":
        return not wording.tags.isdisjoint(spellings("RATE_KEYS")) and all(number > 100 for number in numbers)
    if numbers and wording.tags.isdisjoint(("count", "quantity")) and all(n and not n % _PRICE_STEP for n in numbers):
        return True  # a suite of 2,090,000 is a price
    return "rating" not in wording.tags and any(number != int(number) for number in numbers)


def _is_bare(cell: Any) -> bool:
    """Whether it is digits that need not be a date: Unix time or a year, but not 20260306."""
    digits = str(cell) if type(cell) in (int, str) else ""
    return digits.isdecimal() and len(digits) in _BARE_LENGTHS and digits[0] != "0"


def _may_be_number(cell: Any) -> bool:
    if type(cell) is not str:
        return cell is not None
    return len(cell) < _LONGEST_MEASURE and bool(_DIGIT.search(cell)) and not BY_THE_HUNDRED.fullmatch(cell)


def _merged(columns: dict[tuple[Scaled, bool], list[Any]]) -> dict[tuple[Scaled, bool], list[Any]]:
    """A statement writes the currency on its first row alone, and the bare numbers under it share it."""
    signed = [key for key in columns if dimension(key[0].unit) == "money" and not key[1]]
    bare = next((key for key in columns if key[0].unit is None and not key[1]), None)
    if bare is None or len(signed) != 1:
        return columns
    cells = [a if a is not None else b for a, b in zip(columns.pop(signed[0]), columns.pop(bare), strict=True)]
    return {(Scaled(signed[0][0].unit, bare[0].scale), False): cells} | columns


@lru_cache(maxsize=1 << 12)
def _read_lead(text: str) -> Mention | None:
    found = read(text)
    is_plain = found and found[0].start <= 1 and found[0].kind != "unreadable" and not found[0].hedge
    return found[0] if is_plain and not any(mention.link == "range" for mention in found) else None


def _leading(text: str) -> Mention | None:
    return _read_lead(text) if len(text) <= _LONGEST_MEASURE and _LEADS_WITH_NUMBER.match(text) else None


def _leading_moment(cell: Any) -> Any:
    lead = _leading(cell) if type(cell) is str and not stored.is_sentinel(cell) else None
    return lead.when if lead else None


def _moved(cell: Any, moment: stored.Moment | None, own: Any, name: str, zone: Any) -> stored.Moment | None:
    """A time that a sibling puts in another zone, as it is in the conversation's."""
    if moment is None or own is None or zone is None:
        return moment
    there = (stored.moments([cell], name, own, dated=True) or [None])[0]
    if there is None or there.instant is None:
        return moment
    here = there.instant.astimezone(zone)
    is_local = there.instant.utcoffset() and there.instant.utcoffset() != here.utcoffset()
    return stored.Moment(stored.when_of(here), here, there.when if is_local else None)


def _counter(unit: str | None) -> str:
    return unit if unit and not dimension(unit) else ""


def _title(source: Source) -> str:
    """The words at the top of a result, which say what a bare "value" is."""
    cells = source.sheets[0].cells.values()
    return " ".join(
        cell[0][:_LONGEST_MEASURE] for cell in list(cells)[:8] if type(cell[0]) is str and exact(cell[0]) is None
    )
