"""Choosing the reader for a path or an object. Only that reader is imported."""

import os
import shutil
import sys

from speakable import limits
from speakable.errors import LimitError, SpeakableError
from speakable.tables import is_table
from speakable.tables.engine import DuckDB, EngineError
from speakable.tables.options import Options
from speakable.tables.source import Source, readable_path


def open_source(given: object, options: Options) -> Source:
    is_path = isinstance(given, str | os.PathLike)
    name = "the table"
    if isinstance(given, str | os.PathLike):
        name = "standard input" if given == "-" else os.fsdecode(given)
    try:
        if type(given).__module__.startswith("pyspark."):
            from speakable.tables.spark import open_spark

            return open_spark(given, name)
        engine = DuckDB(options)
        source = _open_file(given, name, engine, options) if is_path else _open_object(given, name, engine)
    except EngineError as error:
        raise SpeakableError(f"{name}: can't be read ({error}); check the file and the options") from None
    except OSError as error:
        raise SpeakableError(f"{name}: {error.strerror or error}; check the path") from None
    if len(source.headings) > limits.TABLE_COLUMNS:
        raise LimitError(f"{name}: more than {limits.TABLE_COLUMNS:,} columns; give fewer")
    return source


def _open_object(given: object, name: str, engine: DuckDB) -> Source:
    engine.start()
    if isinstance(given, list | tuple):
        from speakable.tables.records import open_records

        return open_records(given, name, engine)
    if not is_table(given):
        raise SpeakableError(f"a {type(given).__name__} is no table; give a path, a frame or a list of records")
    from speakable.tables.frames import open_frame

    return open_frame(given, name, engine)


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
