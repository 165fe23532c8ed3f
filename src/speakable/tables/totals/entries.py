"""Rows as they are judged: their labels, and the numbers that a total would add up."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from speakable import stored
from speakable.stored import words
from speakable.tables import numerals, sql
from speakable.tables.cells import DASHES, is_period, tidy
from speakable.tables.source import Source
from speakable.tables.totals import labels

ONE_BY_ONE = 100_000  # rows; of more, only the suspects' labels are told apart
_MOST_MEASURES = 16

MarkOf = Callable[[int], str | None]


class Entry(NamedTuple):
    """A row, or several that are not told apart."""

    key: object
    labels: tuple[str, ...]  # one for each of the label columns
    written: str  # as `sql.joined` gives them
    rows: int
    sums: tuple[float, ...]  # floats are enough to recognise a total; no figure comes from them

    @property
    def shown(self) -> str:
        return repr(" ".join(label for label in self.labels if label and not numerals.is_number(label))[:40])


def fetched(source: Source, row_count: int, mark_of: MarkOf) -> tuple[str, list[str], list[Entry]]:
    """SQL for an entry's key, SQL for each of its labels, and the entries in the order of the rows."""
    positions = labels.label_columns(source)
    cells = [f"coalesce({sql.raw(at)}, '')" for at in positions]
    if row_count > ONE_BY_ONE:
        cells = [
            f"CASE WHEN {labels.suspect(source, at)} OR {sql.one_of(cell, DASHES)} THEN {cell} ELSE '?' END"
            for at, cell in zip(positions, cells, strict=True)
        ]
    key = "row_number() OVER ()" if source.ordered and row_count <= ONE_BY_ONE else sql.joined(cells)
    named = {f"l{index}": cell for index, cell in enumerate(cells)}
    numbers = {
        f"v{at}": f"TRY_CAST({numerals.bare(sql.raw(at), mark_of(at) or '.')} AS DOUBLE)" for at in _measures(source)
    }
    inner = ", ".join(f"{value} AS {name}" for name, value in (named | numbers).items())
    grouped = ", ".join(["k", *named])
    rows = source.engine.fetch(
        f"SELECT {grouped}, count(*){''.join(f', sum({name})' for name in numbers)} "
        f"FROM (SELECT {key} AS k, row_number() OVER () AS n, {inner} FROM {source.relation}) "
        f"GROUP BY {grouped} ORDER BY min(n)"
    )
    count = len(cells) + 1
    found = [
        Entry(
            row[0],
            tuple(map(_label, row[1:count])),
            sql.JOINER.join(row[1:count]),
            row[count],
            tuple(value or 0.0 for value in row[count + 1 :]),
        )
        for row in rows
    ]
    return key, cells, found


def sampled(source: Source, mark_of: MarkOf) -> list[Entry]:
    """The first rows, with no query."""
    positions, marks = labels.label_columns(source), {at: mark_of(at) for at in _measures(source)}

    def value(cell: str, mark: str | None) -> float:
        found = stored.number(cell, mark)
        return float(found.value) if found else 0.0

    return [
        Entry(
            index, tuple(row[at] for at in positions), "", 1, tuple(value(row[at], mark) for at, mark in marks.items())
        )
        for index, row in enumerate(source.sample)
    ]


def added(entries: Iterable[Entry]) -> list[float]:
    return [sum(column) for column in zip(*(entry.sums for entry in entries), strict=True)]


def rows_of(entries: Iterable[Entry]) -> int:
    return sum(entry.rows for entry in entries)


def by_label(entries: Sequence[Entry], column: int) -> dict[str, list[Entry]]:
    found: dict[str, list[Entry]] = {}
    for entry in entries:
        found.setdefault(entry.labels[column], []).append(entry)
    return found


def amounts(source: Source) -> list[int]:
    """The columns of numbers, but for those of years."""
    first = source.sample[:50]
    return [at for at in sorted(source.numeric) if {is_period(row[at]) for row in first if row[at]} != {True}]


def _label(cell: str) -> str:
    return "" if (text := tidy(cell)) in DASHES else text


def _measures(source: Source) -> list[int]:
    """Columns of numbers that may add up, spread over the table. Codes would match by their count alone."""
    numeric = amounts(source)
    kept = [
        at for at in numeric if not words.pattern("NOT_MEASURES").search(source.headings[at].label.replace("_", " "))
    ] or numeric[-1:]
    return kept[:: len(kept) // _MOST_MEASURES + 1]
