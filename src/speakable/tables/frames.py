"""Formats that have columns of their own: Parquet, and pandas, Polars and Arrow frames."""

from typing import Any

from speakable.errors import SpeakableError
from speakable.tables import layout, sql
from speakable.tables.engine import DuckDB, Engine
from speakable.tables.headings import headings
from speakable.tables.source import Source

_NUMBER_TYPES = ("INT", "DOUBLE", "FLOAT", "DECIMAL")


def open_parquet(path: str, name: str, engine: DuckDB, options: object) -> Source:
    return _described(f"read_parquet({sql.literal(path)}, hive_partitioning = false)", name, engine)


def open_frame(frame: Any, name: str, engine: DuckDB) -> Source:
    import duckdb  # noqa: F401  (teaches the connection to read frames)

    header = None
    if hasattr(frame, "reset_index"):  # pandas: a named index is data, and names may repeat or have levels
        if any(level is not None and level not in frame.columns for level in frame.index.names):
            frame = frame.reset_index(allow_duplicates=True)
        levels = range(frame.columns.nlevels)
        header = [[layout.tidy(str(label)) for label in frame.columns.get_level_values(level)] for level in levels]
        frame = frame.set_axis([sql.raw(position) for position in range(frame.shape[1])], axis=1)
        # The engine would take the type of a column of objects from a sample, and round the rest to fit.
        loose = [column for column, kind in frame.dtypes.items() if str(kind) == "object" or "period" in str(kind)]
        frame = frame.astype(dict.fromkeys(loose, "string"))
    if not len(frame.collect_schema() if hasattr(frame, "collect_schema") else frame.columns):
        raise SpeakableError(f"{name}: has no columns; give a frame with data")
    engine.connection.register("__frame", frame)
    return _described("__frame", name, engine, header)


def typed_source(
    relation: str, name: str, engine: Engine, types: list[tuple[str, str]], header: list[list[str]] | None = None
) -> Source:
    """A source over columns with these names and types. A float becomes the digits that it prints."""
    casts = [f"CAST({sql.name(column)} AS VARCHAR) AS {sql.raw(at)}" for at, (column, _) in enumerate(types)]
    relation = f"(SELECT {', '.join(casts)} FROM {relation})"
    rows = engine.fetch(f"SELECT * FROM {relation} LIMIT {layout.SAMPLE_ROWS}")
    sample = [[layout.tidy(cell or "") for cell in row] for row in rows]
    source = Source(name, engine, relation, headings(header or [[layout.tidy(column) for column, _ in types]]), sample)
    source.typed = {at for at, (_, kind) in enumerate(types) if any(word in kind.upper() for word in _NUMBER_TYPES)}
    return source


def _described(relation: str, name: str, engine: DuckDB, header: list[list[str]] | None = None) -> Source:
    types = [(column, kind) for column, kind, *_ in engine.fetch(f"DESCRIBE SELECT * FROM {relation}")]
    return typed_source(relation, name, engine, types, header)
