"""SQLite has no exact decimals, so the columns that are needed are brought into our engine."""

import sqlite3
import weakref
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from speakable.tables import layout, sql
from speakable.tables.cells import tidy
from speakable.tables.databases.choosing import chosen
from speakable.tables.engine import DuckDB, EngineError
from speakable.tables.headings import headings
from speakable.tables.options import Options
from speakable.tables.source import Source, csv_relation, spool

_TABLES = (
    "SELECT schema, name FROM (SELECT 'temp' AS schema, * FROM sqlite_temp_master UNION ALL "
    "SELECT 'main', * FROM sqlite_master) WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'"
)


def open_sqlite_file(path: str, name: str, engine: DuckDB, options: Options) -> Source:
    try:
        connection = sqlite3.connect(f"{Path(path).as_uri()}?mode=ro", uri=True, check_same_thread=False)
    except sqlite3.Error as error:
        raise EngineError(str(error)) from None
    engine.on_close.append(weakref.finalize(engine, connection.close))
    return open_sqlite(connection, name, engine, options)


def open_sqlite(connection: sqlite3.Connection, name: str, engine: DuckDB, options: Options) -> Source:
    @contextmanager
    def selected(query: str) -> Iterator[Any]:
        try:
            with closing(connection.cursor()) as cursor:
                cursor.row_factory = None
                yield cursor.execute(query)
        except sqlite3.Error as error:
            raise EngineError(str(error)) from None

    with selected(_TABLES) as tables:
        rows = chosen(options, tables.fetchall(), name)
    with selected(f"SELECT * FROM {rows} LIMIT {layout.SAMPLE_ROWS}") as first:
        names, sample = [tidy(column[0]) for column in first.description], first.fetchall()
    raws = list(map(sql.raw, range(len(names))))
    numbered = f"WITH __rows({', '.join(raws)}) AS (SELECT * FROM {rows})"

    def bring(wanted: set[int]) -> None:
        cells = [
            f"CASE typeof({raw}) WHEN 'blob' THEN hex({raw}) ELSE {raw} END" if at in wanted else "NULL"
            for at, raw in enumerate(raws)
        ]
        with selected(f"{numbered} SELECT {', '.join(cells)} FROM __rows") as found:
            source.relation = csv_relation(spool(found, engine), len(raws))

    texts = [["" if cell is None else tidy(str(cell)) for cell in row] for row in sample]
    source = Source(name, engine, "", headings([names]), texts)
    kinds = [set(map(type, cells)) - {type(None)} for cells in zip(*sample, strict=True)]
    source.typed = {at for at, found in enumerate(kinds) if found and found <= {int, float}}
    source.bring = bring
    return source
