"""Results as trees of records."""

from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from itertools import count
from typing import TYPE_CHECKING, Any

from speakable.checking.text.units import Scaled

if TYPE_CHECKING:
    from speakable.contracts import Contract
    from speakable.tables.table import Table

Keys = tuple[str, ...]

KEY = "[key]"  # the field that holds a record's own key, where records are the values of a mapping
ITEM = "[item]"  # the field that holds the items of a list of scalars
ARGUMENTS = "[arguments]"  # of the call, kept beside its result


@dataclass(eq=False, slots=True)
class Source:
    """One tool result, table or text."""

    name: str
    serial: int  # its place in the conversation
    contract: "Contract | None" = None
    at: datetime | None = None
    zone: tzinfo | None = None
    arguments: dict[str, Any] | None = None
    sheets: list["Sheet"] = field(default_factory=list)
    texts: list[tuple[str, "Record", Keys]] = field(default_factory=list)  # its prose, each with where it stands
    secrets: list[str] = field(default_factory=list)  # hidden values as they are stored
    caption: Scaled | None = None  # "(in millions)"
    is_calculation: bool = False  # its arguments are a sum, and its result that sum's value
    is_dropped: bool = False


@dataclass(eq=False, slots=True)
class Shape:
    """One place in a tool's results, over all its calls: the `flights` of every reservation."""

    keys: Keys  # from the root
    parent: "Shape | None"
    children: dict[Keys, "Shape"] = field(default_factory=dict)
    sheets: dict["Sheet", None] = field(default_factory=dict)  # oldest first
    size: int = 0  # records
    lineage: tuple["Shape", ...] = ()  # from the root down to this one
    serial: int = field(default_factory=count().__next__)  # orders a set of them the same way in every run

    def __post_init__(self) -> None:
        self.lineage = (*self.parent.lineage, self) if self.parent else (self,)

    def child(self, keys: Keys) -> "Shape":
        if keys not in self.children:
            self.children[keys] = Shape(self.keys + keys, self)
        return self.children[keys]


@dataclass(eq=False, slots=True)
class Sheet:
    """The records of one shape in one result, with their cells by field."""

    source: Source
    shape: Shape
    records: list["Record"] = field(default_factory=list)
    cells: dict[Keys, list[Any]] = field(default_factory=dict)  # as stored
    identity: list[list[Any]] = field(default_factory=list)  # the cells that tell which record it is
    excluded: int = 0  # records that the contract leaves out
    is_page: bool = False  # the result says that there are more
    table: "Table | None" = None  # set where these are only some of its rows, so that statistics must come from it
    is_mixed: bool = False  # rows contain one another, or differ in currency, so that a sum would mislead


@dataclass(eq=False, slots=True)
class Record:
    sheet: Sheet
    row: int
    parent: "Record | None"
    place: int | str  # its index or key in its list
    lists: dict[Shape, list["Record"]] | None = None  # the records inside it
    replaced: "Record | None" = None  # by the same record in a newer result

    @property
    def path(self) -> str:
        if self.parent is None:
            return self.sheet.source.name
        keys = self.sheet.shape.keys[len(self.parent.sheet.shape.keys) :]
        return ".".join(key for key in (self.parent.path, *keys) if key and key != ITEM) + f"[{self.place}]"

    @property
    def siblings(self) -> list["Record"]:
        """The list that it is in."""
        return self.parent.lists[self.sheet.shape] if self.parent and self.parent.lists else [self]

    def lineage(self) -> list["Record"]:
        """From this one up to the root."""
        return [self, *self.parent.lineage()] if self.parent else [self]


def in_order(record: Record) -> tuple[int, int]:
    return record.sheet.source.serial, record.row
