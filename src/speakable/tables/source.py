"""What every format is opened as: a relation of text cells, with the headings and a sample."""

import csv
import os
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import chain

from speakable.tables import body, layout, sql
from speakable.tables.cells import Cells, numeric_columns
from speakable.tables.engine import DuckDB, Engine
from speakable.tables.headings import Heading
from speakable.tables.options import Options

LINE_BYTES = 4_000_000


class Source:
    def __init__(self, name: str, engine: Engine, relation: str, headings: list[Heading], sample: list[Cells]) -> None:
        self.name = name
        self.engine = engine
        self.relation = relation  # SQL with a text column `sql.raw(position)` for each heading
        self.headings = headings
        self.sample = [(row + [""] * len(headings))[: len(headings)] for row in sample if any(row)]
        self.notes: list[str] = []
        self.unit: str | None = None  # of the whole table
        self.mark: str | None = "."  # the decimal mark to assume where no cell shows it
        self.typed: set[int] = set()  # columns that the format itself holds as numbers
        self.grouped_by_tail: str | None = None  # SQL for a faster way to group by every column but the first
        self.rewrite: Callable[[], None] | None = None  # makes a file that the engine refuses readable
        self.bring: Callable[[set[int]], None] | None = None  # fills these columns of `relation`, which start empty
        self.ordered = True  # every query gets the rows in the same order

    @cached_property
    def numeric(self) -> set[int]:
        """The columns that hold numbers, judged by the first rows."""
        return numeric_columns(self.sample) | self.typed


def from_rows(name: str, rows: Iterator[Cells], engine: DuckDB, options: Options) -> Source:
    """A source from the rows of a sheet or file, notices and all."""
    head = layout.head(rows, options.header_row)
    found, sample = body.shaped(head, layout.find(head, name, options.header_row), name)
    notes = list(found.notes)
    path = spool(body.records(chain(head[found.start :], rows), found, name, notes), engine)
    source = Source(name, engine, csv_relation(path, len(found.headings)), found.headings, sample)
    source.notes, source.unit = notes, found.unit
    return source


def spool(rows: Iterable[Iterable[object]], engine: DuckDB) -> str:
    """The path of a regular UTF-8 CSV file of these rows."""
    if engine.shows_progress:
        from tqdm import tqdm

        rows = tqdm(rows, desc="reading", unit=" rows", unit_scale=True, delay=1.5, leave=False)
    path = os.path.join(engine.folder, "rows.csv")
    with open(path, "w", encoding="utf-8", errors="replace", newline="") as file:
        csv.writer(file, lineterminator="\n", quoting=csv.QUOTE_ALL).writerows(rows)
    return path


def csv_relation(
    path: str, width: int, separator: str = ",", skip: int = 0, *, padded: bool = False, quote: str = '"'
) -> str:
    """SQL that reads every cell as text, guesses nothing, and fails on a row that doesn't fit."""
    columns = ", ".join(f"{sql.raw(position)}: 'VARCHAR'" for position in range(width))
    return (
        f"read_csv({sql.literal(path)}, columns = {{{columns}}}, delim = {sql.literal(separator)}, skip = {skip}, "
        f"quote = '{quote}', escape = '{quote}', header = false, auto_detect = false, hive_partitioning = false, "
        f"compression = 'none', strict_mode = true, max_line_size = {LINE_BYTES}, buffer_size = {2 * LINE_BYTES}"
        f"{', null_padding = true, parallel = false' if padded else ''})"
    )


def readable_path(path: str, engine: DuckDB) -> str:
    """A path that the engine takes literally: it would read `[`, `*` and `?` as a pattern."""
    path = os.path.realpath(path)
    if path.isprintable() and not any(sign in path for sign in "[*?"):
        return path
    import shutil

    return shutil.copyfile(path, os.path.join(engine.folder, "copy"))
