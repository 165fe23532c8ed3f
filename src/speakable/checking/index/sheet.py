"""Records of one shape, held by column, and what can be looked up in them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, tzinfo
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from speakable.checking.index.column import Column, Label, Rows, Texts
from speakable.checking.index.times import instant, order_of
from speakable.checking.lazy import lazy
from speakable.checking.words import Tags, is_yes, key_words, label_tags
from speakable.language import read
from speakable.values.exact import Exact

if TYPE_CHECKING:
    from speakable.contracts import Contract
    from speakable.tables.table import Table

__all__ = ["STAND_IN", "Column", "Label", "Rows", "Sheet", "Source", "Texts"]

STAND_IN = "*"  # the place of a row that stands for many rows of a large table

_MOST_TWINS = 20
_MOST_FLAG_SPELLINGS = 3


@dataclass(eq=False, slots=True)
class Source:
    """One tool result, table or text."""

    name: str = ""
    contract: "Contract | None" = None
    at: datetime | None = None
    zone: tzinfo | None = None
    call: str = ""  # the tool with its arguments
    sheets: list["Sheet"] = field(default_factory=list)
    secrets: list[str] = field(default_factory=list)  # hidden values as they are stored
    identities: list[Any] = field(default_factory=list)  # of its records, once its tool has been called twice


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
    statistics: dict[Any, Any] = field(default_factory=dict)  # what later stages work out, kept between answers

    def path(self, row: int | None) -> str:
        if self.parent is None:
            return self.source.name
        outer = self.parent.path(None if row is None else self.parents[row])
        place = "*" if row is None else self.places[row]
        return ".".join(filter(None, (outer, *self.keys[len(self.parent.keys) :]))) + f"[{place}]"

    def has_initials(self, word: str) -> bool:
        """Whether a field with no unit has a name of several words that start with these letters."""
        tag = f"={word}"
        return any(
            not column.unit and tag in column.tags and not any(tag in part for part in column.labels[0])
            for column in self.finder.get(tag, ())
        )

    def moment_named(self, name: str, row: int) -> datetime | None:
        """The moment under a field's name, in a record or in the records around it."""
        wanted = tuple(name.split("."))
        for column in self.moments:
            if column.keys[-len(wanted) :] == wanted and (when := column.at(row)):
                return instant(when, self.source.zone)
        return self.parent.moment_named(name, self.parents[row]) if self.parent else None

    @property
    def columns(self) -> list[Column]:
        return self.numbers + self.moments + self.hidden

    @lazy
    def timeline(self) -> list[int] | None:
        """The rows from first to last, where they are a series in time."""
        if self.size < 2:
            return None
        if self.axis:
            values = self.axis.values
            return sorted(self.axis.filled, key=lambda row: order_of(values[row]))
        for texts in self.names:
            if all(map(_year_in, texts.stored)):
                periods = [(_year_in(name), str(name)) for name in texts.stored]
                return sorted(range(self.size), key=periods.__getitem__)
        return None

    @lazy
    def places_in_time(self) -> dict[int, int]:
        """Each row's place in the series. Records that each have their own name are no series, dated or not."""
        if self.axis and any(len(texts.rows) == self.size for texts in self.names):
            return {}
        return {row: place for place, row in enumerate(self.timeline or ())}

    @lazy
    def wording(self) -> str:
        return self.words_of(range(self.size))

    def words_of(self, rows: Iterable[int]) -> str:
        """The keys, and the text in some rows, in lower case. A bar keeps a phrase from running across two."""
        texts = {cells[row] for row in rows for cells in self.cells.values() if type(cells[row]) is str}
        return " | ".join([self.text, *texts, *(key for keys in self.cells for key in keys)]).lower()

    @lazy
    def numbered(self) -> dict[Exact, set[tuple[str, str, str]]]:
        """The numbers in its fields' names, each as the word before, its own spelling and the word after."""
        found: dict[Exact, set[tuple[str, str, str]]] = {}
        for column in self.numbers:
            for label in (*column.keys[-1:], *(column.declared.labels if column.declared else ())):
                for number, words in _numbers_in(label):
                    found.setdefault(number, set()).add(words)
        return found

    @lazy
    def axis(self) -> Column | None:
        """The field that dates the records."""
        dated = [column for column in self.moments if not column.in_text and len(column.filled) > 1]
        if not dated and self.parent and (outer := self.parent.axis):  # the records of a dated record share its date
            return replace(outer, sheet=self, stored=[outer.stored[row] for row in self.parents])
        return next((column for column in dated if column.values[column.filled[0]].month), dated[0] if dated else None)

    @lazy
    def tags(self) -> Tags:
        """What its records are called."""
        return label_tags("".join(self.keys[-1:]))

    @lazy
    def twins(self) -> dict[Column, list[Column]]:
        """For each field, those whose names differ from it only by a qualifier or a number: price and prev_price."""
        families: dict[object, list[Column]] = {}
        for column in self.columns:
            plain = tuple(part for part in column.labels[0] if part.isdisjoint(column.qualifiers))
            families.setdefault(plain, []).append(column)
        return {
            column: [other for other in family[:_MOST_TWINS] if other is not column]
            for family in families.values()
            for column in family
        }

    @lazy
    def children(self) -> dict[int, list[int]]:
        """The rows inside each row of the parent."""
        rows: dict[int, list[int]] = {}
        for row, parent in enumerate(self.parents):
            rows.setdefault(parent, []).append(row)
        return rows

    @lazy
    def flags(self) -> list[Texts]:
        """The fields that say only yes or no."""
        return list(filter(_is_flag, self.texts)) if self.size > 1 else []

    @lazy
    def names(self) -> list[Texts]:
        return [texts for texts in self.texts if texts.kind == "name"]

    @lazy
    def finder(self) -> dict[str, list[Column]]:
        """The columns that each tag helps to find."""
        found: dict[str, list[Column]] = {}
        for column in self.columns:
            for tag in column.all_tags:
                found.setdefault(tag, []).append(column)
        return found


@lru_cache(maxsize=1 << 13)
def _numbers_in(label: str) -> list[tuple[Exact, tuple[str, str, str]]]:
    words = ["", *key_words(label), ""] if label[:1] != "[" else []
    threes = zip(words, words[1:], words[2:], strict=False)
    return [(number, three) for three in threes if (number := _number(three[1])) is not None]


@lru_cache(maxsize=1 << 13)
def _number(word: str) -> Exact | None:
    """A noun is put after the word, since the reader takes "three" for a number only before one."""
    for mention in read(f"{word} items")[:1]:
        if mention.kind == "quantity" and mention.unit is None and mention.text == word:
            return mention.value
    return None


def _is_flag(texts: Texts) -> bool:
    if texts.kind != "group" or len(texts.rows) > _MOST_FLAG_SPELLINGS:
        return False
    answers = set(map(is_yes, texts.rows))
    return True in answers and None not in answers


def _year_in(period: object) -> str:
    """The year in the name of a period (2026년 1분기, 2026-Q1, Q1 2026), or nothing."""
    for word in str(period).replace("-", " ").split():
        if word[:4].isdigit() and word.startswith(("19", "20")):
            return word[:4]
    return ""
