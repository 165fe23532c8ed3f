"""Records of one shape, held by column. A cell of a column is a fact; `Column.fact` spells one out."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, tzinfo
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, Literal

from speakable.checking.words import Tags, is_yes, key_words, label_parts
from speakable.language import read
from speakable.language.concepts import BASELINES, QUALIFIERS
from speakable.values.exact import Exact
from speakable.values.fact import Fact
from speakable.values.mention import When
from speakable.values.units import dimension

if TYPE_CHECKING:
    from speakable.contracts import Contract, Field
    from speakable.tables import Table

Rows = Collection[int] | None  # None is every row
Label = tuple[Tags, ...]

_SCAN = 24  # up to this many rows, looking at each beats sorting them


@dataclass(eq=False, slots=True)
class Source:
    """One tool result, table or text."""

    name: str = ""
    contract: "Contract | None" = None
    at: datetime | None = None
    zone: tzinfo | None = None
    sheets: list["Sheet"] = field(default_factory=list)
    secrets: list[str] = field(default_factory=list)  # hidden values as they are stored
    identities: list[Any] = field(default_factory=list)  # of its records, once its tool has been called twice


@dataclass(eq=False)
class Column:
    """One field's numbers, all in one unit, or its moments."""

    sheet: "Sheet"
    keys: tuple[str, ...]  # within the record
    stored: Sequence[Any]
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
        self.tags: Tags = frozenset().union(*(part for label in self.labels for part in label))
        self.all_tags = self.tags.union(*self.outer)
        self.kind = self.dimension or self.hint
        own = frozenset().union(*self.labels[0]) if self.labels else self.tags
        self.qualifiers = frozenset(
            tag for tag in own if tag in QUALIFIERS or tag[0] == "#" or (tag == "SUM" and self.hint == "count")
        )

    def at(self, row: int) -> Any:
        return self.parse(self.stored[row])

    @cached_property
    def values(self) -> list[Any]:
        return list(map(self.parse, self.stored))

    @cached_property
    def filled(self) -> list[int]:
        return [row for row, value in enumerate(self.values) if value is not None]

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

    @cached_property
    def _by_size(self) -> tuple[list[float], list[int]]:
        pairs = sorted((abs(float(self.values[row])), row) for row in self.filled)
        return [size for size, _ in pairs], [row for _, row in pairs]

    @cached_property
    def is_baseline(self) -> bool:
        """Whether it is what a change is measured from: a previous value, a list price, a target."""
        return not self.all_tags.isdisjoint(BASELINES) and not self.is_change

    @cached_property
    def is_change(self) -> bool:
        """Whether its sign tells a direction."""
        if "CHANGE" in self.tags:
            return True
        return self.kind in ("rate", "rate gap") and any(self.values[row] < 0 for row in self.filled)

    def note(self, name: str, row: int) -> str | None:
        """A basis, caveat or freshness: the contract's, or else the one that the data has beside the value."""
        if declared := getattr(self.declared, name, None):
            return str(declared)
        *outer, key = self.keys or ("",)
        stem = key.removesuffix("_raw").removesuffix("_display")
        for sibling in (f"{stem}_{name}", f"{stem}_{name}_note", name)[: 2 + (stem != key)]:
            cells = self.sheet.cells.get((*outer, sibling))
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
    stored: Sequence[Any]
    kind: Literal["name", "id", "group"]

    @cached_property
    def tags(self) -> Tags:
        return frozenset().union(*label_parts(" ".join(self.keys)))

    @cached_property
    def rows(self) -> dict[Any, list[int]]:
        """The rows that hold each value."""
        rows: dict[Any, list[int]] = {}
        for row, value in enumerate(self.stored):
            if value is not None:
                rows.setdefault(value, []).append(row)
        return rows


@dataclass(eq=False)
class Sheet:
    """The records of a list (of all lists at one place), or the fields outside any list as one record."""

    source: Source
    keys: tuple[str, ...]  # from the root
    size: int
    cells: dict[tuple[str, ...], list[Any]] = field(default_factory=dict)  # as stored
    parent: "Sheet | None" = None
    parents: Sequence[int] = ()  # each row's row in the parent
    places: Sequence[int | str] = ()  # each row's index or key in its list
    numbers: list[Column] = field(default_factory=list)
    moments: list[Column] = field(default_factory=list)
    texts: list[Texts] = field(default_factory=list)
    hidden: list[Column] = field(default_factory=list)
    excluded: int = 0  # records that the contract leaves out
    text: str = ""  # where it holds the numbers of a plain text, and has no cells
    table: "Table | None" = None  # set where the rows are only a part of it, so that statistics must come from it
    replaced: dict[int, tuple["Sheet", int]] = field(default_factory=dict)  # by a newer result's row
    statistics: dict[Any, Any] = field(default_factory=dict)  # kept between answers

    def path(self, row: int | None) -> str:
        if self.parent is None:
            return self.source.name
        outer = self.parent.path(None if row is None else self.parents[row])
        place = "*" if row is None else self.places[row]
        return ".".join(filter(None, (outer, *self.keys[len(self.parent.keys) :]))) + f"[{place}]"

    def has_initials(self, word: str) -> bool:
        """Whether a field with no unit has a name of several words that start with these letters."""
        return any(
            not c.unit and f"={word}" not in frozenset().union(*c.labels[0]) and f"={word}" in c.tags
            for c in self.finder.get(f"={word}", ())
        )

    def moment_named(self, name: str, row: int) -> datetime | None:
        """The moment under a field's name, in a record or in the records around it."""
        wanted = tuple(name.split("."))
        for column in self.moments:
            if column.keys[-len(wanted) :] == wanted and (when := column.at(row)):
                return instant(when, self.source.zone)
        return self.parent.moment_named(name, self.parents[row]) if self.parent else None

    @cached_property
    def timeline(self) -> list[int] | None:
        """The rows from first to last, where they are a series in time."""
        if self.size < 2:
            return None
        if self.axis:
            values = self.axis.values
            return sorted(self.axis.filled, key=lambda row: order_of(values[row]))
        for texts in self.texts:  # periods named by year first: 2026년 1분기, 2026-Q1; or last: Q1 2026
            years = [
                next(
                    (
                        word
                        for word in str(name).replace("-", " ").split()
                        if word[:4].isdigit() and word[:2] in ("19", "20")
                    ),
                    "",
                )
                for name in texts.stored
            ]
            if texts.kind == "name" and all(years):
                return sorted(range(self.size), key=lambda row: (years[row][:4], str(texts.stored[row])))
        return None

    @cached_property
    def places_in_time(self) -> dict[int, int]:
        """Each row's place in the series. Records that each have their own name are no series, dated or not."""
        if self.axis and any(len(texts.rows) == self.size for texts in self.names):
            return {}
        return {row: place for place, row in enumerate(self.timeline or ())}

    @cached_property
    def wording(self) -> str:
        return self.words_of(range(self.size))

    def words_of(self, rows: Iterable[int]) -> str:
        """The keys, and the text in some rows, in lower case."""
        texts = {cells[row] for row in rows for cells in self.cells.values() if type(cells[row]) is str}
        return "\n".join([self.text, *texts, *(key for keys in self.cells for key in keys)]).lower()

    @cached_property
    def numbered(self) -> dict[Exact, set[tuple[str, str, str]]]:
        """The numbers in its fields' names, each as the word before, its own spelling and the word after."""
        found: dict[Exact, set[tuple[str, str, str]]] = {}
        for column in self.numbers:
            for label in (*column.keys[-1:], *(column.declared.labels if column.declared else ())):
                for number, words in _numbers_in(label):
                    found.setdefault(number, set()).add(words)
        return found

    @cached_property
    def axis(self) -> Column | None:
        """The field that dates the records."""
        dated = [column for column in self.moments if not column.in_text and len(column.filled) > 1]
        if not dated and self.parent and (outer := self.parent.axis):  # the records of a dated record share its date
            return replace(outer, sheet=self, stored=[outer.stored[row] for row in self.parents])
        return next((column for column in dated if column.values[column.filled[0]].month), dated[0] if dated else None)

    @cached_property
    def tags(self) -> Tags:
        """What its records are called."""
        return frozenset().union(*label_parts("".join(self.keys[-1:])))

    @cached_property
    def twins(self) -> dict[Column, list[Column]]:
        """For each field, those whose names differ from it only by a qualifier or a number: price and prev_price."""
        families: dict[object, list[Column]] = {}
        for column in (*self.numbers, *self.moments, *self.hidden):
            families.setdefault(
                tuple(part for part in column.labels[0] if part.isdisjoint(column.qualifiers)), []
            ).append(column)
        return {
            column: [other for other in family[:20] if other is not column]
            for family in families.values()
            for column in family
        }

    @cached_property
    def children(self) -> dict[int, list[int]]:
        """The rows inside each row of the parent."""
        rows: dict[int, list[int]] = {}
        for row, parent in enumerate(self.parents):
            rows.setdefault(parent, []).append(row)
        return rows

    @cached_property
    def flags(self) -> list[Texts]:
        """The fields that say only yes or no."""
        groups = [texts for texts in self.texts if texts.kind == "group" and self.size > 1 and len(texts.rows) < 4]
        return [
            texts
            for texts in groups
            if all(is_yes(value) is not None for value in texts.rows) and any(map(is_yes, texts.rows))
        ]

    @cached_property
    def names(self) -> list[Texts]:
        return [texts for texts in self.texts if texts.kind == "name"]

    @cached_property
    def finder(self) -> dict[str, list[Column]]:
        """The columns that each tag helps to find."""
        found: dict[str, list[Column]] = {}
        for column in (*self.numbers, *self.moments, *self.hidden):
            for tag in column.all_tags:
                found.setdefault(tag, []).append(column)
        return found


@lru_cache(maxsize=1 << 13)
def _numbers_in(label: str) -> list[tuple[Exact, tuple[str, str, str]]]:
    words = ["", *key_words(label), ""] if label[:1] != "[" else []
    return [
        (mention.value, (words[index - 1], words[index], words[index + 1]))
        for index in range(1, len(words) - 1)
        for mention in read(f"{words[index]} items")[:1]
        if mention.kind == "quantity" and mention.unit is None and mention.text == words[index]
    ]


def order_of(when: When) -> tuple[int, ...]:
    dated = when.year or when.month or when.day
    return (
        when.year or 0,
        when.month or 0,
        when.day or 0,
        0 if dated else when.weekday or 0,
        when.hour or 0,
        when.minute or 0,
    )


def instant(when: When, zone: tzinfo | None) -> datetime | None:
    """A full date as a point in time; its midnight where it has no time of day."""
    if when.year is None or when.month is None or when.day is None:
        return None
    try:
        return datetime(when.year, when.month, when.day, (when.hour or 0) % 24, when.minute or 0, tzinfo=zone)
    except ValueError:
        return None
