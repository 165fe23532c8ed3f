"""Telling a table from other data, by its name or its type alone."""

import os
import re

_WORKBOOKS = (".xlsx", ".xlsm", ".xls")
_PARQUET = (".parquet", ".pq")
_DELIMITED = (".csv", ".tsv", ".tab", ".psv")
_DATABASES = (".db", ".sqlite", ".sqlite3", ".duckdb", ".ddb")
_FRAMES = ("pandas", "polars", "pyarrow", "pyspark", "speakable")
_DRIVERS = ("sqlite3", "_duckdb", "psycopg", "psycopg2", "sqlalchemy")

URL = re.compile(r"([A-Za-z]\w+)(?:\+\w+)?://(.*)", re.DOTALL)


def is_table(source: object) -> bool:
    """Whether this is a frame, a `Table`, a connection, a URL, or a path with a table's extension. Loads no engine."""
    if isinstance(source, str | os.PathLike):
        name = os.fsdecode(source)
        return name.lower().endswith(_DELIMITED + _WORKBOOKS + _PARQUET + _DATABASES) or bool(URL.match(name))
    frames = ("DataFrame", "LazyFrame", "Table", "RecordBatch")
    return bool(_package_of(source, _FRAMES, frames) or driver_of(source))


def driver_of(source: object) -> str | None:
    """The package whose connection this is."""
    return _package_of(source, _DRIVERS, ("Connection", "connection", "DuckDBPyConnection", "Engine"))


def _package_of(source: object, packages: tuple[str, ...], names: tuple[str, ...]) -> str | None:
    found = (kind.__module__.partition(".")[0] for kind in type(source).__mro__ if kind.__name__ in names)
    return next((package for package in found if package in packages), None)
