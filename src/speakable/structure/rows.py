"""Rows under a header, as records."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

_HEADER_KEYS = ("columns", "column_names", "columnNames", "cols", "headers", "header", "fields")
_ROW_KEYS = ("rows", "data", "values", "records", "results", "result")
_FIGURE = re.compile(r"[-+−(]?(?:[^\w\s]|[A-Z]{3} )?-?\.?\d[-+\d,.:/ eT]*+[^\d\s]{0,8}")
# A name that starts as a figure does: 2025, 2026-04_krw, 3월매출(원), 65+.
_PERIOD = re.compile(r"(?:19|20)\d\d(?:[-/.]\d\d?){0,2}(?:[ _(].*)?|\d+[ _-]?[^\W\d].*|\d+\+")


def records(value: Any) -> list[dict[str, Any]] | None:
    """The records of `{"columns": [...], "rows": [[...]]}` or of a list of lists that starts with its header."""
    if type(value) is dict:
        found = table_keys(value)
        return keyed(map(_column_name, value[found[0]]), value[found[1]]) if found else None
    if type(value) is not list or len(value) < 2 or type(value[0]) is not list:
        return None
    header, *rows = value
    if is_header(header) and fit(rows, len(header)) and has_figures(rows):
        return keyed(header, rows)
    return None


def table_keys(value: dict[str, Any]) -> tuple[str, str] | None:
    """The keys under which a mapping holds a header and its rows. Its other keys are about the table."""
    for names in _HEADER_KEYS:
        header = value.get(names)
        if type(header) is list and header and None not in map(_column_name, header):
            for rows in _ROW_KEYS:
                if fit(value.get(rows), len(header)):
                    return names, rows
    return None


def fit(rows: Any, width: int) -> bool:
    """Whether these are rows of a table so wide. A spreadsheet leaves a row's last cells out where they are empty."""
    return type(rows) is list and all(type(row) is list for row in rows) and max(map(len, rows), default=0) == width


def keyed(header: Iterable[Any], rows: Iterable[Sequence[Any]]) -> list[dict[str, Any]]:
    names: dict[str, None] = {}
    for position, cell in enumerate(header, 1):
        name = " ".join(str(cell).split()) or f"column{position}"
        while name in names:
            name = f"{name}_{position}"
        names[name] = None
    return [dict(zip(names, row, strict=False)) for row in rows]


def is_header(cells: Sequence[Any]) -> bool:
    """Whether the cells read as names of columns: short, and no figure but a period (2025, 1분기)."""
    return len(cells) > 1 and any(cells) and all(type(cell) is str and _is_name(cell.strip()) for cell in cells)


def is_figure(cell: Any) -> bool:
    """Whether a cell looks like a number or a date. What it is worth is for the reader of stored values to say."""
    if type(cell) is str:
        return len(cell) < 40 and _FIGURE.fullmatch(cell.strip()) is not None
    return cell is not None and type(cell) not in (dict, list, bool)


def has_figures(rows: Iterable[Sequence[Any]]) -> bool:
    return any(is_figure(cell) for row in rows for cell in row)


def _is_name(cell: str) -> bool:
    if is_figure(cell):
        return _PERIOD.fullmatch(cell) is not None
    if re.match(r"\d+\.\d", cell):
        return False
    return len(cell) <= 60 and cell.count(" ") < 7 and not (cell.endswith((".", "!", ":")) and cell.count(" ") > 1)


def _column_name(column: Any) -> Any:
    name = column.get("name", column.get("label")) if type(column) is dict else column
    return name if type(name) in (str, int) else None
