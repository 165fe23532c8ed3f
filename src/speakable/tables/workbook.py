"""Spreadsheets: the sheet that holds the table, as rows of text."""

import re
import zipfile
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from speakable import limits
from speakable.errors import LimitError, SpeakableError
from speakable.tables import layout
from speakable.tables.engine import DuckDB
from speakable.tables.layout import Cells
from speakable.tables.options import Options
from speakable.tables.source import Source, from_rows

_CELL = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]{1,7})([0-9]{1,12})["']""")


def open_workbook(path: str, name: str, engine: DuckDB, options: Options) -> Source:
    try:
        _measure(path, name)
        with open(path, "rb") as file, CalamineWorkbook.from_filelike(file) as book:
            title, others = _chosen(book, name, options.sheet)
            source = from_rows(name, _rows(book.get_sheet_by_name(title), name), engine, options)
    except (CalamineError, zipfile.BadZipFile, EOFError, NotImplementedError, zipfile.zlib.error) as error:  # type: ignore[attr-defined]
        raise SpeakableError(f"{name}: not a workbook that can be read ({error}); save it again as xlsx") from None
    if others:
        source.notes.insert(0, f"read the sheet {title!r}; --sheet chooses another")
    return source


def _measure(path: str, name: str) -> None:
    """Refuse a workbook that is too large unpacked. A sheet is held as a full grid, so its corners count too."""
    if not zipfile.is_zipfile(path):
        return
    with zipfile.ZipFile(path) as archive:
        too_large = LimitError(f"{name}: unpacks to more than {limits.WORKBOOK_BYTES:,} bytes; save it as CSV")
        if sum(member.file_size for member in archive.infolist()) > limits.WORKBOOK_BYTES:
            raise too_large
        for member in archive.infolist():
            # Reading to the end also proves the declared size: a member that holds more fails its checksum.
            letters, last_row, tail = b"A", 1, b""
            with archive.open(member) as part:
                while block := part.read(1 << 20):
                    if found := _CELL.findall(tail + block):
                        columns, rows = map(set, zip(*found, strict=True))
                        letters = max(letters, *columns, key=lambda column: (len(column), column.upper()))
                        last_row = max(last_row, *map(int, rows))
                    tail = block[-40:]
            width = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters.upper())))
            if width * last_row > limits.WORKBOOK_CELLS:
                raise LimitError(
                    f"{name}: a sheet reaches to {letters.decode()}{last_row}, more than {limits.WORKBOOK_CELLS:,} "
                    "cells; delete the stray cells, or save it as CSV"
                )


def _chosen(book: CalamineWorkbook, name: str, wanted: str | None) -> tuple[str, bool]:
    """The sheet to read, and whether there are others. Sheets of notes are passed over."""
    listed = ", ".join(map(repr, book.sheet_names))
    if wanted is not None:
        if wanted not in book.sheet_names:
            raise SpeakableError(f"{name}: has no sheet {wanted!r}; give --sheet as one of {listed}")
        return wanted, False
    titles = [
        sheet.name
        for sheet in book.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    ]
    if len(titles) > 1:
        likeness = {title: _likeness(layout.head(_rows(book.get_sheet_by_name(title), name))) for title in titles}
        titles = [title for title in titles if likeness[title] == max(likeness.values())]
    if len(titles) != 1:
        raise SpeakableError(f"{name}: any of several sheets may be the table; give --sheet as one of {listed}")
    return titles[0], len(book.sheet_names) > 1


def _likeness(rows: list[Cells]) -> int:
    """How much a sheet is like a table: empty, lines of text, columns, or columns with numbers."""
    wide = [row for row in rows if len(row) - row.count("") > 1]
    filled = [row for row in rows if any(row)]
    if len(filled) > 1 and layout.numeric_columns((wide or filled)[1:]):
        return 3
    return 2 if len(wide) > 1 else int(bool(filled))


def _rows(sheet: Any, name: str) -> Iterator[Cells]:
    if sheet.start is None:
        return
    # One shared string can stand in every cell, so the text is limited as well as the file.
    allowance = limits.WORKBOOK_BYTES
    for row in sheet.iter_rows(preserve_errors=True):
        cells = [cell if type(cell) is str else _text(cell) for cell in row]
        allowance -= sum(map(len, cells))
        if allowance < 0:
            raise LimitError(f"{name}: holds more than {limits.WORKBOOK_BYTES:,} characters; save it as CSV")
        yield cells


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return repr(cell).removesuffix(".0")
    if isinstance(cell, bool):
        return str(cell).lower()
    if isinstance(cell, datetime):
        return cell.isoformat(" ")
    return cell.value if isinstance(cell, CellError) else str(cell)
