"""One field over all the records of a sheet. A cell of a column is a fact; `Column.fact` spells one out."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal

from speakable.checking.index.keys import stem_of
from speakable.checking.lazy import lazy
from speakable.checking.words import NO_TAGS, Tags, label_tags
from speakable.language.concepts import BASELINES, QUALIFIERS
from speakable.values.exact import Exact
from speakable.values.fact import Fact
from speakable.values.units import dimension

if TYPE_CHECKING:
    from speakable.checking.index.sheet import Sheet
    from speakable.contracts import Field

Rows = Collection[int] | None  # None is every row
Label = tuple[Tags, ...]

_SCAN = 24  # up to this many rows, looking at each beats sorting them
_UNPARSED = object()


@dataclass(eq=False)
class Column:
    """One field's numbers, all in one unit, or its moments."""

    sheet: "Sheet"
    keys: tuple[str, ...]  # within the record
    stored: list[Any]
    parse: Callable[[Any], Any]  # to an exact number, a When, or None
    labels: list[Label]
    unit: str | None = None
    hint: str | None = None
    scale: Exact = 1
    declared: "Field | None" = None
    speakable: bool = True
    in_text: bool = False  # read out of running text, not stored as a value
    from_text: bool = False  # read out of a string, which may have been the value and nothing else
    outer: Label = ()  # the words of the keys around it, which help to find it and need not be said

    def __post_init__(self) -> None:
        self.dimension = dimension(self.unit)
        self.kind = self.dimension or self.hint
        self.tags, self.all_tags, self.qualifiers = _tags(tuple(self.labels), self.outer, self.hint)
        self._parsed: list[Any] = [_UNPARSED] * len(self.stored)

    def at(self, row: int) -> Any:
        value = self._parsed[row]
        if value is _UNPARSED:
            value = self._parsed[row] = self.parse(self.stored[row])
        return value

    @lazy
    def values(self) -> list[Any]:
        self._parsed = list(map(self.at, range(len(self.stored))))
        return self._parsed

    @lazy
    def filled(self) -> list[int]:
        return [row for row, value in enumerate(self.values) if value is not None]

    @lazy
    def unread(self) -> set[int]:
        """A statistic can't skip these rows, as it skips a blank."""
        return unread_rows(self.stored, self.values)

    def within(self, rows: Rows) -> list[int]:
        """Those of the rows that have a value."""
        return self.filled if rows is None else [row for row in sorted(rows) if self.at(row) is not None]

    def between(self, rows: Rows, window: Callable[[], tuple[float, float]]) -> Iterable[int]:
        """The rows worth an exact comparison: all of a few, or those of many that lie in the window."""
        if len(self.stored if rows is None else rows) <= _SCAN:
            return self.within(rows)
        low, high = window()
        sizes, order = self._by_size
        found = (order[i] for i in range(bisect_left(sizes, low), bisect_right(sizes, high)))
        return found if rows is None else (row for row in found if row in rows)

    @lazy
    def _by_size(self) -> tuple[list[float], list[int]]:
        pairs = sorted((abs(float(self.values[row])), row) for row in self.filled)
        return [size for size, _ in pairs], [row for _, row in pairs]

    @lazy
    def is_baseline(self) -> bool:
        """Whether it is what a change is measured from: a previous value, a list price, a target."""
        return not self.all_tags.isdisjoint(BASELINES) and not self.is_change

    @lazy
    def is_change(self) -> bool:
        """Whether its sign tells a direction."""
        if "CHANGE" in self.tags:
            return True
        return self.kind in ("rate", "rate gap") and any(self.values[row] < 0 for row in self.filled)

    def note(self, name: str, row: int) -> str | None:
        """A basis, caveat or freshness: the contract's, or else the one that the data has beside the value."""
        if declared := getattr(self.declared, name, None):
            return str(declared)
        for keys in _places_of_note(self.keys, name):
            cells = self.sheet.cells.get(keys)
            if cells and isinstance(cells[row], str):
                return str(cells[row])
        return None

    def path(self, row: int | None) -> str:
        return ".".join(filter(None, (self.sheet.path(row), *self.keys)))

    def fact(self, row: int) -> Fact:
        declared = self.declared
        as_of = self.sheet.moment_named(declared.as_of, row) if declared and declared.as_of else None
        return Fact(
            self.at(row),
            self.unit,
            self.path(row),
            basis=self.note("basis", row) or self.note("route_basis", row),
            caveat=self.note("caveat", row),
            as_of=as_of or self.sheet.source.at,
            ttl=declared.lifetime if declared else None,
            speakable=self.speakable,
        )


@dataclass(eq=False)
class Texts:
    """One field's words. A name tells records apart; a group (a status, a region) gathers them."""

    sheet: "Sheet"
    keys: tuple[str, ...]
    stored: list[Any]
    kind: Literal["name", "id", "group"]

    @lazy
    def tags(self) -> Tags:
        return label_tags(" ".join(self.keys))

    @lazy
    def rows(self) -> dict[Any, list[int]]:
        """The rows that hold each value."""
        rows: dict[Any, list[int]] = {}
        for row, value in enumerate(self.stored):
            if value is not None:
                rows.setdefault(value, []).append(row)
        return rows


def unread_rows(cells: list[Any], values: list[Any]) -> set[int]:
    """The rows whose cell has digits and gave no value."""
    rows = enumerate(zip(cells, values, strict=True))
    return {row for row, (cell, value) in rows if value is None and any(map(str.isdigit, str(cell)))}


@lru_cache(maxsize=1 << 13)
def _tags(labels: tuple[Label, ...], outer: Label, hint: str | None) -> tuple[Tags, Tags, Tags]:
    """The tags of a field's labels, those with the words around it, and those that make it a variant of a field."""
    tags = NO_TAGS.union(*(part for label in labels for part in label))
    own = NO_TAGS.union(*labels[0])
    qualifiers = (tag for tag in own if tag in QUALIFIERS or tag[0] == "#" or (tag, hint) == ("SUM", "count"))
    return tags, tags.union(*outer), frozenset(qualifiers)


@lru_cache(maxsize=1 << 13)
def _places_of_note(keys: tuple[str, ...], note: str) -> list[tuple[str, ...]]:
    """price_basis or price_basis_note; beside a price_raw, a bare basis too."""
    *outer, key = keys or ("",)
    stem = stem_of(key)
    names = [f"{stem}_{note}", f"{stem}_{note}_note", *([note] if stem != key else [])]
    return [(*outer, name) for name in names]
