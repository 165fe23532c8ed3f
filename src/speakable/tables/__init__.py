"""Tables as a source of facts: one reader for files and frames, and exact figures from one engine."""

from typing import TYPE_CHECKING, Any

from speakable.tables.recognizing import is_table

if TYPE_CHECKING:
    from speakable.tables.table import Table

__all__ = ["is_table", "read_table"]


def read_table(source: object, **options: Any) -> "Table":
    """A table from a path (`-` is standard input), a list of records, or a pandas, Polars, Arrow or Spark frame.

    Or from a database, with `table=` or `query=`: a SQLite or DuckDB file, a PostgreSQL URL, or an open connection.
    The options, listed in `speakable.tables.options.Options`, settle what a file leaves ambiguous.
    """
    from speakable.tables.table import open_table

    return open_table(source, options)
