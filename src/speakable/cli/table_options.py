"""The options that `recheck` and `ask` share: which figures, and how to read the table."""

import argparse
from typing import Any

from speakable.tables.options import CHOICES, Options

SOURCES = "CSV, TSV, xlsx, Parquet, JSON Lines, a SQLite or DuckDB file, or a postgresql:// URL"


def add_database_options(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--table", metavar="NAME", help="the table or view of a database")
    which.add_argument("--query", metavar="SQL", help="a SELECT that gives the rows, in the database's own SQL")


def add_table_options(parser: argparse.ArgumentParser) -> None:
    add_database_options(parser)
    parser.add_argument("--figures", metavar="FILE", help="YAML or JSON that defines figures in SQL")
    parser.add_argument("--where", metavar="SQL", help="use only the rows that pass this filter")
    parser.add_argument(
        "--digits",
        nargs="+",
        action="extend",
        type=_digits,
        metavar="[KEY=]N",
        help="decimals asked for, of one key or of all but counts (default: counts 0, percentages 1, others 2)",
    )
    add = parser.add_argument_group("where a table is ambiguous").add_argument
    add("--sheet", metavar="NAME", help="the sheet of a workbook")
    add("--header-row", type=int, metavar="N", help="the row of column names, from 1; 0 where there is none")
    add("--separator", metavar="CHAR", help="what stands between cells: a character, or 'tab'")
    add("--encoding", metavar="NAME", help="the file's encoding, such as cp949")
    add("--decimal", choices=CHOICES["decimal"], metavar="MARK", help="the decimal mark: '.' or ','")
    add("--dates", choices=CHOICES["dates"], help="the order of 01/02/2026")
    add("--timezone", metavar="ZONE", help="where times with a zone are read (default: their own, or UTC)")
    add("--missing", action="append", metavar="TEXT", help="a further cell text that means no value; may be repeated")
    add("--text", action="append", metavar="COLUMN", help="read this column as text; may be repeated")
    add("--totals", choices=CHOICES["totals"], help="count rows labelled as totals, or leave them out")
    parser.add_argument("--memory", metavar="SIZE", help="work on disk past this much memory, such as 2GB")
    parser.add_argument("--progress", action=argparse.BooleanOptionalAction, help="default: shown in a terminal")


def table_options(args: argparse.Namespace) -> dict[str, Any]:
    """The keywords for `recheck` and `ask`."""
    digits = {key: count for pairs in args.digits or [] for key, count in pairs}
    return {name: getattr(args, name) for name in (*Options._fields, "figures", "where")} | {"digits": digits}


def _digits(text: str) -> list[tuple[str, int]]:
    try:
        return [(key or "*", int(count)) for key, _, count in (item.rpartition("=") for item in text.split(","))]
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is neither N nor KEY=N") from None
