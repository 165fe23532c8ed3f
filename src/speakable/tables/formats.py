"""Choosing the reader for a path or an object. Only that reader is imported."""

import os
import re
import shutil
import sys
import weakref
from typing import Any

from speakable import limits
from speakable.errors import LimitError, SpeakableError
from speakable.tables.engine import DuckDB, EngineError
from speakable.tables.options import Options
from speakable.tables.recognizing import URL, driver_of, is_table
from speakable.tables.source import Source, readable_path


def open_source(given: object, options: Options) -> Source:
    url = URL.match(given) if isinstance(given, str) else None
    if url and url[1] in ("sqlite", "duckdb"):  # as SQLAlchemy writes a file's path
        given, url = url[2].removeprefix("/"), None
    name = "the database" if driver_of(given) else "the table"
    if url:
        name = _without_secrets(url)
    elif isinstance(given, str | os.PathLike):
        name = "standard input" if given == "-" else os.fsdecode(given)
        if not os.path.exists(name):  # it may be meant as a database's address
            name = re.sub(r"(?<=password=).*|(?<=:/).*(?=@)", "***", name)
    try:
        if type(given).__module__.startswith("pyspark."):
            from speakable.tables.spark import open_spark

            _refuse_database_options(name, options)
            return open_spark(given, name)
        engine = DuckDB(options)
        if isinstance(given, str | os.PathLike) and not url:
            source = _open_file(given, name, engine, options)
        else:
            engine.start()
            source = _open_url(url, name, engine, options) if url else _open_object(given, name, engine, options)
    except EngineError as error:
        raise SpeakableError(f"{name}: can't be read ({error}); check it and the options") from None
    except OSError as error:
        raise SpeakableError(f"{name}: {error.strerror or error}; check the path") from None
    if len(source.headings) > limits.TABLE_COLUMNS:
        raise LimitError(f"{name}: more than {limits.TABLE_COLUMNS:,} columns; give fewer")
    return source


def _without_secrets(url: re.Match[str]) -> str:
    """The host and database: a password stands before an @, or in a parameter."""
    place = "" if re.search(r"\?.*@", url[2], re.DOTALL) else url[2].rpartition("@")[2].partition("?")[0]
    return f"{url[1]}://{place}"


def _refuse_database_options(name: str, options: Options) -> None:
    if options.table is not None or options.query is not None:
        raise SpeakableError(f"{name}: no database, so it takes no --table or --query; filter it with --where")


def _open_url(url: re.Match[str], name: str, engine: DuckDB, options: Options) -> Source:
    if url[1] not in ("postgres", "postgresql"):
        raise SpeakableError(f"{name}: of URLs, only postgresql:// can be read; save the rows as CSV or Parquet")
    from speakable.tables.databases.postgres import open_url

    return open_url(url[0], name, engine, options)


def _open_connection(given: Any, name: str, engine: DuckDB, options: Options) -> Source:
    if driver_of(given) == "sqlalchemy":
        pooled = given.raw_connection() if hasattr(given, "raw_connection") else given.connection
        if hasattr(given, "raw_connection"):
            engine.on_close.append(weakref.finalize(engine, pooled.close))
        given = pooled.driver_connection
    driver = driver_of(given)
    if driver == "sqlite3":
        from speakable.tables.databases.sqlite import open_sqlite

        return open_sqlite(given, name, engine, options)
    if driver == "_duckdb":
        from speakable.tables.databases.duck import open_duckdb

        return open_duckdb(given, name, engine, options)
    if driver is None:
        raise SpeakableError(f"{name}: not SQLite, DuckDB or PostgreSQL through psycopg; give its rows as a frame")
    from speakable.tables.databases.postgres import open_postgres

    return open_postgres(given, name, engine, options)


def _open_object(given: object, name: str, engine: DuckDB, options: Options) -> Source:
    if driver_of(given):
        return _open_connection(given, name, engine, options)
    _refuse_database_options(name, options)
    if isinstance(given, list | tuple):
        from speakable.tables.records import open_records

        return open_records(given, name, engine)
    if not is_table(given):
        raise SpeakableError(
            f"a {type(given).__name__} is no table; give a path, a frame, a connection or a list of records"
        )
    from speakable.tables.frames import open_frame

    return open_frame(given, name, engine, options)


def _open_file(given: object, name: str, engine: DuckDB, options: Options) -> Source:
    if given != "-" and os.path.isfile(name):
        path = readable_path(name, engine)
    else:  # a pipe can be read only once
        path = os.path.join(engine.folder, "piped")
        with open(path, "wb") as copy:
            if given == "-":
                shutil.copyfileobj(sys.stdin.buffer, copy)
            else:
                with open(name, "rb") as pipe:
                    shutil.copyfileobj(pipe, copy)
    engine.start(path)
    with open(path, "rb") as file:
        start = file.read(64)
    text, suffix = start.lstrip(b"\xef\xbb\xbf \r\n\t"), os.path.splitext(name)[1].lower()
    # Contents come before the extension: exports often have the wrong one.
    if start.startswith(b"SQLite format 3\0"):
        from speakable.tables.databases.sqlite import open_sqlite_file

        return open_sqlite_file(os.path.abspath(name if os.path.isfile(name) else path), name, engine, options)
    if start[8:12] == b"DUCK":
        from speakable.tables.databases.duck import open_duckdb_file

        return open_duckdb_file(os.path.abspath(name if os.path.isfile(name) else path), name, engine, options)
    _refuse_database_options(name, options)
    if start.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        from speakable.tables.workbook import open_workbook

        return open_workbook(path, name, engine, options)
    if start.startswith(b"PAR1\x15") or suffix in (".parquet", ".pq"):
        from speakable.tables.frames import open_parquet

        return open_parquet(path, name, engine, options)
    if suffix in (".json", ".jsonl", ".ndjson") or text.startswith((b'{"', b"[{")):
        from speakable.tables.records import open_json, open_lines

        whole = suffix == ".json" or text.startswith(b"[")
        return (open_json if whole else open_lines)(path, name, engine, options)
    if start.startswith(b"\x1f\x8b") or text.lower().startswith((b"<html", b"<!doctype", b"<?xml", b"<table", b"%pdf")):
        raise SpeakableError(f"{name}: a compressed file, web page or PDF, not a table; save it as CSV or xlsx")
    from speakable.tables.delimited import open_delimited

    return open_delimited(path, name, engine, options)
