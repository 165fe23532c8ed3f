"""Another DuckDB database hands over the columns that are needed, so that a filter can't read its other tables."""

import os
import weakref
from typing import Any

import duckdb

from speakable.tables import layout, sql
from speakable.tables.databases.choosing import chosen
from speakable.tables.engine import DuckDB, EngineError, Row, explained
from speakable.tables.frames import as_text, typed_source
from speakable.tables.options import Options
from speakable.tables.source import Source

_TABLES = (
    "SELECT table_schema, table_name FROM information_schema.tables "
    "WHERE table_catalog IN ('temp', current_database()) ORDER BY table_schema <> current_schema(), table_name"
)


def open_duckdb_file(path: str, name: str, engine: DuckDB, options: Options) -> Source:
    with explained():
        connection = duckdb.connect(config={"autoinstall_known_extensions": False})
        engine.on_close.append(weakref.finalize(engine, connection.close))
        connection.execute(f"ATTACH {sql.literal(path)} AS given (READ_ONLY); USE given")
    return open_duckdb(connection, name, engine, options)


def open_duckdb(connection: Any, name: str, engine: DuckDB, options: Options) -> Source:
    def fetch(query: str) -> list[Row]:
        with explained():
            if len(connection.extract_statements(query)) != 1:
                raise EngineError("the query is not one SELECT")
            return list(connection.execute(query).fetchall())

    rows = chosen(options, fetch(_TABLES), name)
    types = [(column, kind) for column, kind, *_ in fetch(f"DESCRIBE SELECT * FROM {rows}")]
    zone = options.timezone or "UTC"
    cells = [as_text(f"#{at + 1}", kind, zone) for at, (_, kind) in enumerate(types)]
    path = sql.literal(os.path.join(engine.folder, "rows.parquet"))

    def bring(wanted: set[int]) -> None:
        named = [f"{cell if at in wanted else 'NULL::VARCHAR'} AS {sql.raw(at)}" for at, cell in enumerate(cells)]
        fetch(f"COPY (SELECT {', '.join(named)} FROM {rows}) TO {path} (FORMAT parquet)")

    sample = fetch(f"SELECT {', '.join(cells)} FROM {rows} LIMIT {layout.SAMPLE_ROWS}")
    source = typed_source(f"read_parquet({path})", name, engine, types, zone, sample=sample)
    source.bring = bring
    return source
