"""A field over all the records that have it. One of its cells is a fact, which `Field.fact` spells out."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache
from math import inf
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from speakable import stored
from speakable.checking.facts.keys import Wording
from speakable.checking.facts.moments import instant_of
from speakable.checking.facts.records import ARGUMENTS, ITEM, KEY, Keys, Record, Shape, Sheet
from speakable.checking.words.tables import spellings
from speakable.contracts.scope import stem
from speakable.values.exact import exact
from speakable.values.fact import Fact
from speakable.values.rounding import WIDE
from speakable.values.units import dimension

if TYPE_CHECKING:
    from speakable import contracts

MOMENT = "moment"  # the unit of dates and times
LARGEST_COUNT = 20_000
_MARGIN = 1 + 1e-9
_FIRST_YEAR, _LAST_YEAR = 1900, 2100
_SCAN = 32  # up to this many cells, looking at each beats sorting them


@dataclass(eq=False)
class Field:
    """Numbers in one unit, or moments."""

    shape: Shape
    keys: Keys  # within the record
    wording: Wording
    unit: str | None
    scale: Decimal  # what a stored number is multiplied by
    declared: "contracts.Field | None"
    speakable: bool = True
    is_aside: bool = False  # another reading of cells that a field has already, or the start of a longer text
    has_currency: bool = False  # its unit comes from a sibling, as in a payment API, whose amounts may be in cents
    caption: Decimal | None = None  # a scale that a caption gives to the whole table, or that a name hints at
    columns: dict[Sheet, list[Any]] = field(default_factory=dict)  # numbers as stored, or moments; None for a blank
    unread: set[Record] = field(default_factory=set)  # their cell has digits and gave no value
    low: float = inf  # the sizes of its numbers, whatever their signs
    high: float = 0.0
    has_negatives: bool = False

    def __post_init__(self) -> None:
        self.kind = MOMENT if self.unit == MOMENT else dimension(self.unit)
        self.is_argument = ARGUMENTS in (self.shape.keys or self.keys)[:1]
        self.factor = float(self.scale)
        self.statistics: dict[object, Any] = {}  # what later stages work out, kept until a result comes or goes
        self.conversions: dict[object, Any] = {}  # into each unit that a claim has used
        self._unseen: dict[Sheet, None] = {}  # most fields are never looked into
        self._sorted: list[tuple[float, Record]] = []
        self._unsorted: list[tuple[float, Record]] = []

    def add(self, sheet: Sheet, cells: list[Any]) -> None:
        self.columns[sheet] = cells
        self.statistics.clear()
        if self.kind == MOMENT:
            return
        if numbers := [cell for cell in cells if cell is not None]:
            self._unseen[sheet] = None
            self.low = min(self.low, float(min(map(abs, numbers))) * self.factor / _MARGIN)
            self.high = max(self.high, float(max(map(abs, numbers))) * self.factor * _MARGIN)
            self.has_negatives = self.has_negatives or min(numbers) < 0

    def remove(self, sheet: Sheet) -> None:
        del self.columns[sheet]
        self._unseen.pop(sheet, None)
        self.statistics.clear()
        self.unread.difference_update(sheet.records)
        if len(self._sorted) + len(self._unsorted) > 2 * self.shape.size:
            self._sort()

    def between(self, low: float, high: float) -> list[Record]:
        """The records whose number is of a size in this window, give or take a float's error."""
        if self.low > high or self.high < low:
            return []
        low, high, factor = low / _MARGIN, high * _MARGIN, self.factor
        for sheet in self._unseen:
            cells = zip(self.columns[sheet], sheet.records, strict=True)
            self._unsorted += [(abs(float(cell)) * factor, record) for cell, record in cells if cell is not None]
        self._unseen.clear()
        if len(self._unsorted) > _SCAN + len(self._sorted) // _SCAN:
            self._sort()
        found = [record for size, record in self._unsorted if low <= size <= high]
        if ordered := self._sorted:
            key = itemgetter(0)
            found += map(
                itemgetter(1), ordered[bisect_left(ordered, low, key=key) : bisect_right(ordered, high, key=key)]
            )
        return [record for record in found if record.sheet in self.columns]

    def _sort(self) -> None:
        kept = (entry for entry in self._sorted + self._unsorted if entry[1].sheet in self.columns)
        self._sorted, self._unsorted = sorted(kept, key=itemgetter(0)), []

    @property
    def holds_years(self) -> bool:
        is_so_named = self.keys[-1:] == (KEY,) or not self.wording.tags.isdisjoint(spellings("YEAR_KEYS"))
        return is_so_named and self.may_hold_years

    @property
    def may_hold_years(self) -> bool:
        is_plain = self.unit is None and self.wording.hint in (None, "duration", "months")
        return is_plain and _FIRST_YEAR < self.low <= self.high < _LAST_YEAR

    @property
    def may_count(self) -> bool:
        """Whether a price may be multiplied by it."""
        kind = self.kind or self.wording.hint
        return kind not in ("money", "rate", MOMENT) and 0 < self.high < LARGEST_COUNT and not self.may_hold_years

    def cell(self, record: Record) -> Any:
        cells = self.columns.get(record.sheet)
        return cells[record.row] if cells else None

    def value(self, record: Record) -> Any:
        """The exact number in the field's unit, or the moment, or None."""
        cell = self.cell(record)
        if cell is None or self.kind == MOMENT:
            return cell
        number = cell if type(cell) is Decimal else _exact(cell)
        return number if self.factor == 1 else WIDE.multiply(number, self.scale)

    def records(self) -> Iterator[Record]:
        """Those that have a value, the newest result first."""
        for sheet, cells in reversed(self.columns.items()):
            yield from (record for record, cell in zip(sheet.records, cells, strict=True) if cell is not None)

    def path(self, record: Record) -> str:
        return ".".join(key for key in (record.path, *self.keys) if key and key not in (ITEM, KEY))

    def note(self, name: str, record: Record) -> str | None:
        """A basis, caveat or freshness: the contract's, or else the one that the data has beside the value."""
        if declared := getattr(self.declared, name, None):
            return str(declared)
        for keys in _places_of_note(self.keys, name):
            cells = record.sheet.cells.get(keys)
            if cells and isinstance(cells[record.row], str):
                return str(cells[record.row])
        return None

    def fact(self, record: Record) -> Fact:
        declared, source = self.declared, record.sheet.source
        return Fact(
            self.value(record),
            None if self.kind == MOMENT else self.unit,
            self.path(record),
            basis=self.note("basis", record) or self.note("route_basis", record),
            caveat=self.note("caveat", record),
            as_of=self.stamp(record) or source.at,
            ttl=declared.lifetime if declared else None,
            speakable=self.speakable,
        )

    def stamp(self, record: Record) -> Any:
        """The moment in the field that the contract names as its `as_of`, in the record or in those around it."""
        wanted = tuple(self.declared.as_of.split(".")) if self.declared and self.declared.as_of else None
        for holder in record.lineage() if wanted else ():
            for keys, cells in holder.sheet.cells.items():
                if wanted and keys[-len(wanted) :] == wanted:
                    found = stored.moments([cells[holder.row]], keys[-1], holder.sheet.source.zone, dated=True)
                    if found and found[0]:
                        return found[0].instant or instant_of(found[0].when, holder.sheet.source.zone)
        return None


@lru_cache(maxsize=1 << 13, typed=True)
def _exact(cell: Any) -> Any:
    return exact(cell)


@lru_cache(maxsize=1 << 13)
def _places_of_note(keys: Keys, note: str) -> list[Keys]:
    """price_basis or price_basis_note; beside a price_raw, a bare basis too."""
    *outer, key = keys or ("",)
    names = [f"{stem(key)}_{note}", f"{stem(key)}_{note}_note", *([note] if stem(key) != key else [])]
    return [(*outer, name) for name in names]
