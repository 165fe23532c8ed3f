"""The embedded engine: a DuckDB connection that can read one table and nothing else."""

import os
import shutil
import sys
import tempfile
import threading
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Protocol

# The public `duckdb` package wraps this module, and adds 90 ms of import: on a small table, that is the margin by which
# `recheck` takes under half of pandas' time. The requirement on duckdb is held to one major version for this.
import _duckdb

from speakable.errors import SpeakableError
from speakable.tables import sql
from speakable.tables.options import Options

Row = tuple[Any, ...]

_QUIET_SECONDS = 1.5  # a run that ends sooner shows no progress bar


class EngineError(SpeakableError):
    """A query that the engine could not run."""


class Engine(Protocol):
    """Where queries run. All are written in DuckDB's dialect."""

    def fetch(self, query: str) -> list[Row]: ...

    def stream(self, query: str) -> Iterator[Row]: ...

    def store(self, grouped: str, ungrouped: str) -> str:
        """Keep groups of rows in place of the last ones, and return their name. `ungrouped` has one for each row."""

    def expression(self, text: str) -> str:
        """A user's SQL, safe to embed, or an error unless it is exactly one expression."""

    def widened(self, number: str, digits: int, scale: int) -> str:
        """A decimal in a type whose products can have `digits` digits."""

    def close(self) -> None: ...


class DuckDB:
    def __init__(self, options: Options) -> None:
        self.folder = tempfile.mkdtemp(prefix="speakable-")  # for rewritten files, and for what outgrows memory
        self._remove_folder = weakref.finalize(self, shutil.rmtree, self.folder, True)
        self.shows_progress = bool(sys.stderr and sys.stderr.isatty()) if options.progress is None else options.progress
        self.on_close: list[Callable[[], object]] = []
        self._memory = options.memory
        self._opened: _duckdb.DuckDBPyConnection | Exception = EngineError("the engine was not started")

    def start(self, path: str | None = None) -> None:
        """Connect, while the caller reads the file's first rows. No query can read anything but `path`."""
        self._opening = threading.Thread(target=self._open, args=(path,))
        self._opening.start()

    @property
    def connection(self) -> _duckdb.DuckDBPyConnection:
        self._opening.join()
        if isinstance(self._opened, Exception):
            raise self._opened
        return self._opened

    def fetch(self, query: str) -> list[Row]:
        with explained(), self._progress():
            return self.connection.execute(query).fetchall()

    def stream(self, query: str) -> Iterator[Row]:
        with explained():
            result = self.connection.execute(query)
            while rows := result.fetchmany(10_000):
                yield from rows

    def store(self, grouped: str, ungrouped: str) -> str:
        self.fetch(f"CREATE OR REPLACE TEMP TABLE __groups AS {grouped}")
        return "__groups"

    def expression(self, text: str) -> str:
        import duckdb

        embedded = f"({text}\n)"  # the line break ends a trailing comment
        with explained():
            duckdb.SQLExpression(text)
            duckdb.SQLExpression(embedded)
        return embedded

    def widened(self, number: str, digits: int, scale: int) -> str:
        return number if digits <= 18 else f"CAST({number} AS DECIMAL(38, {scale}))"

    def close(self) -> None:
        self.connection.close()
        self._remove_folder()
        for release in self.on_close:
            release()

    def _open(self, path: str | None) -> None:
        settings = {
            "autoinstall_known_extensions": "false",
            "autoload_known_extensions": "false",
            "python_enable_replacements": "false",
            "temp_directory": sql.literal(os.path.join(self.folder, "spill")),
            **({"memory_limit": sql.literal(self._memory)} if self._memory else {}),
            "enable_progress_bar": str(self.shows_progress),
            "enable_progress_bar_print": "false",
            "allowed_directories": f"[{sql.literal(self.folder)}]",
            "allowed_paths": f"[{sql.literal(path) if path else ''}]",
            "enable_external_access": "false",
            "lock_configuration": "true",
        }
        try:
            with explained():
                connection = _duckdb.connect()
                self._opened = connection.execute("".join(f"SET {name} = {to};" for name, to in settings.items()))
        except Exception as error:  # raised again on the caller's thread
            self._opened = error

    @contextmanager
    def _progress(self) -> Iterator[None]:
        if not self.shows_progress:
            yield
            return
        done = threading.Event()
        watcher = threading.Thread(target=self._watch, args=(done,), daemon=True)
        watcher.start()
        try:
            yield
        finally:
            done.set()
            watcher.join()

    def _watch(self, done: threading.Event) -> None:
        if done.wait(_QUIET_SECONDS):
            return
        from tqdm import tqdm

        with tqdm(total=100, desc="computing", bar_format="{l_bar}{bar}| {elapsed}", leave=False) as bar:
            while not done.wait(0.2):
                bar.update(max(0, int(self.connection.query_progress()) - bar.n))


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except _duckdb.InterruptException:
        raise KeyboardInterrupt from None
    except _duckdb.Error as error:
        cause = str(error).partition("\nLINE ")[0]  # the rest quotes the generated query
        raise EngineError(" ".join(cause.split())[:300]) from None
