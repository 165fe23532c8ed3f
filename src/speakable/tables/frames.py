"""Formats that have columns of their own: Parquet, and pandas, Polars and Arrow frames."""

import base64
import re
from collections.abc import Callable
from typing import Any

from speakable.errors import SpeakableError
from speakable.tables import layout, sql
from speakable.tables.cells import tidy
from speakable.tables.engine import DuckDB, Engine, Row
from speakable.tables.headings import headings
from speakable.tables.options import Options
from speakable.tables.source import Source

Types = list[tuple[str, str]]  # each column's name and type

_NUMBER_TYPE = re.compile(r"\w*INT(?:EGER)?|DOUBLE|FLOAT|DECIMAL[\d(), ]*", re.IGNORECASE)
_ZONED = "TIMESTAMP WITH TIME ZONE"


def open_parquet(path: str, name: str, engine: DuckDB, options: Options) -> Source:
    def schema() -> str:  # Parquet holds instants, and the program that wrote them keeps their zone here
        kept = engine.fetch(f"SELECT value FROM parquet_kv_metadata({sql.literal(path)}) WHERE key = 'ARROW:schema'")
        return "".join(base64.b64decode(value).decode("latin-1") for (value,) in kept)

    return _described(f"read_parquet({sql.literal(path)}, hive_partitioning = false)", name, engine, options, schema)


def open_frame(frame: Any, name: str, engine: DuckDB, options: Options) -> Source:
    import duckdb  # noqa: F401  (teaches the connection to read frames)

    header = None
    if hasattr(frame, "reset_index"):  # pandas: a named index is data, and names may repeat or have levels
        if any(level is not None and level not in frame.columns for level in frame.index.names):
            frame = frame.reset_index(allow_duplicates=True)
        levels = range(frame.columns.nlevels)
        header = [[tidy(str(label)) for label in frame.columns.get_level_values(level)] for level in levels]
        frame = frame.set_axis([sql.raw(position) for position in range(frame.shape[1])], axis=1)
        # The engine would take the type of a column of objects from a sample, and round the rest to fit.
        loose = [column for column, kind in frame.dtypes.items() if str(kind) == "object" or "period" in str(kind)]
        frame = frame.astype(dict.fromkeys(loose, "string"))
    if not len(frame.collect_schema() if hasattr(frame, "collect_schema") else frame.columns):
        raise SpeakableError(f"{name}: has no columns; give a frame with data")
    engine.connection.register("__frame", frame)
    return _described("__frame", name, engine, options, lambda: _types_of(frame), header)


def as_text(column: str, kind: str, zone: str) -> str:
    """SQL for a column's cells. A float becomes the digits that it prints, and an instant the time in `zone`."""
    return f"CAST({f'timezone({sql.literal(zone)}, {column})' if kind == _ZONED else column} AS VARCHAR)"


def with_text_cells(relation: str, types: Types, zone: str = "UTC") -> str:
    cells = [f"{as_text(sql.name(column), kind, zone)} AS {sql.raw(at)}" for at, (column, kind) in enumerate(types)]
    return f"(SELECT {', '.join(cells)} FROM {relation})"


def typed_source(
    relation: str,
    name: str,
    engine: Engine,
    types: Types,
    zone: str = "UTC",
    *,
    header: list[list[str]] | None = None,
    sample: list[Row] | None = None,
) -> Source:
    """A source over a relation of text cells, which were columns with these names and types."""
    rows = engine.fetch(f"SELECT * FROM {relation} LIMIT {layout.SAMPLE_ROWS}") if sample is None else sample
    names = headings(header or [[tidy(column) for column, _ in types]])
    source = Source(name, engine, relation, names, [[tidy(cell or "") for cell in row] for row in rows])
    source.typed = {at for at, (_, kind) in enumerate(types) if _NUMBER_TYPE.fullmatch(kind)}
    if zoned := [repr(heading.name) for heading, (_, kind) in zip(names, types, strict=True) if kind == _ZONED]:
        source.notes.append(f"the times in {', '.join(zoned)} are read in {zone}; --timezone chooses another zone")
    return source


def _described(
    relation: str,
    name: str,
    engine: DuckDB,
    options: Options,
    schema: Callable[[], str],
    header: list[list[str]] | None = None,
) -> Source:
    types = [(column, kind) for column, kind, *_ in engine.fetch(f"DESCRIBE SELECT * FROM {relation}")]
    zone = options.timezone or (_zone_in(schema()) if any(kind == _ZONED for _, kind in types) else "UTC")
    return typed_source(with_text_cells(relation, types, zone), name, engine, types, zone, header=header)


def _types_of(frame: Any) -> str:
    if hasattr(frame, "collect_schema"):
        return str(frame.collect_schema())
    return " ".join(map(str, frame.dtypes if hasattr(frame, "dtypes") else frame.schema.types))


def _zone_in(schema: str) -> str:
    """The one zone that a schema names, or UTC."""
    from zoneinfo import available_timezones

    zones = available_timezones().intersection(re.findall(r"[A-Z][A-Za-z]+(?:/[A-Z][A-Za-z0-9_+-]*)+", schema))
    zones |= {f"Etc/GMT{-int(hours):+}" for hours in re.findall(r"([-+](?:0\d|1[0-2])):00", schema)}
    return zones.pop() if len(zones) == 1 else "UTC"
