"""Tables as a source of facts: one reader for files and frames, and exact figures from one engine."""

import os
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from speakable.tables.table import Table

_WORKBOOKS = (".xlsx", ".xlsm", ".xls")
_PARQUET = (".parquet", ".pq")
_DELIMITED = (".csv", ".tsv", ".tab", ".psv")


def is_table(source: object) -> bool:
    """Whether this is a frame, a `Table`, or a path whose extension names a table format. Imports no engine."""
    if isinstance(source, str | os.PathLike):
        return os.fsdecode(source).lower().endswith(_DELIMITED + _WORKBOOKS + _PARQUET)
    return any(
        kind.__module__.partition(".")[0] in ("pandas", "polars", "pyarrow", "pyspark", "speakable")
        and kind.__name__ in ("DataFrame", "LazyFrame", "Table", "RecordBatch")
        for kind in type(source).__mro__
    )


def read_table(source: object, **options: Any) -> "Table":
    """A table from a path (`-` is standard input), a list of records, or a pandas, Polars, Arrow or Spark frame.

    The options, listed in `speakable.tables.options.Options`, settle what a file leaves ambiguous.
    """
    from speakable.tables.table import open_table

    return open_table(source, options)
