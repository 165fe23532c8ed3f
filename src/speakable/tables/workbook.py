"""Spreadsheets: the sheet that holds the table, as rows of text."""

import zipfile
import zlib
from collections.abc import Iterator, Sequence
from datetime import datetime
from decimal import Decimal
from xml.etree.ElementTree import ParseError

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from speakable.errors import SpeakableError
from speakable.tables import layout
from speakable.tables.cells import NOT_CALCULATED, UNCALCULATED, Cells, is_period, numeric_columns
from speakable.tables.engine import DuckDB
from speakable.tables.numerals import is_number
from speakable.tables.options import Options
from speakable.tables.source import Source, from_rows
from speakable.tables.workbook_cells import Marks, xls_marks, xlsx_marks
from speakable.tables.workbook_size import refuse_oversized


def open_workbook(path: str, name: str, engine: DuckDB, options: Options) -> Source:
    try:
        if is_xlsx := zipfile.is_zipfile(path):
            refuse_oversized(path, name)
        with open(path, "rb") as file, CalamineWorkbook.from_filelike(file) as book:
            title, others = _chosen(book, name, options.sheet)
            marks = (xlsx_marks if is_xlsx else xls_marks)(path, title)
            source = from_rows(name, _rows(book, title, marks), engine, options)
    except (CalamineError, ParseError, zipfile.BadZipFile, EOFError, NotImplementedError, zlib.error) as error:
        raise SpeakableError(f"{name}: not a workbook that can be read ({error}); save it again as xlsx") from None
    if rows := [row + 1 for row, marked in marks.items() for mark in marked.values() if mark == UNCALCULATED]:
        source.notes.append(f"{len(rows):,} formula(s) (first: row {rows[0]}) {NOT_CALCULATED}")
    if others:
        source.notes.insert(0, f"read the sheet {title!r}; --sheet chooses another")
    return source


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
        likeness = {title: _likeness(layout.head(_rows(book, title, {}))) for title in titles}
        titles = [title for title in titles if likeness[title] == max(likeness.values())]
    if len(titles) != 1:
        raise SpeakableError(f"{name}: any of several sheets may be the table; give --sheet as one of {listed}")
    return titles[0], len(book.sheet_names) > 1


def _likeness(rows: list[Cells]) -> int:
    """How much a sheet is like a table: empty, lines of text, columns, or columns with numbers."""
    wide = [row for row in rows if len(row) - row.count("") > 1]
    filled = [row for row in rows if any(row)]
    if len(filled) > 1 and numeric_columns((wide or filled)[1:]):
        return 3
    return 2 if len(wide) > 1 else int(bool(filled))


def _rows(book: CalamineWorkbook, title: str, marks: Marks) -> Iterator[Cells]:
    sheet = book.get_sheet_by_name(title, load_merged_cells=True)
    if sheet.start is None:
        return
    merged: dict[int, list[tuple[int, int]]] = {}  # by top row: the column, and the bottom row
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or []:
        if bottom > top and left >= sheet.start[1]:
            merged.setdefault(top, []).append((left - sheet.start[1], bottom))
    labels: dict[int, tuple[str, int]] = {}
    rows: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
    for index, row in enumerate(rows):
        cells = [cell if type(cell) is str else _text(cell) for cell in row]
        for column, mark in marks.get(index, {}).items():
            at = column - sheet.start[1]
            if not 0 <= at < len(row):
                continue
            if mark == UNCALCULATED:  # as a blank, it would be left out of a sum in silence
                cells[at] = mark
            elif type(row[at]) in (int, float):
                cells[at] = f"{Decimal(cells[at]).scaleb(2):f}%"
        # A label that is merged down is every such row's. An amount is not: it would be summed twice.
        labels = {at: label for at, label in labels.items() if index <= label[1]}
        for at, (text, _) in labels.items() if any(cells) else ():
            cells[at] = cells[at] or text
        for at, bottom in merged.get(index, ()):
            if at < len(cells) and (is_period(cells[at]) or not is_number(cells[at])):
                labels[at] = cells[at], bottom
        yield cells


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return repr(float(f"{cell:.15g}")).removesuffix(".0")  # a spreadsheet shows and compares 15 digits
    if isinstance(cell, bool):
        return str(cell).lower()
    if isinstance(cell, datetime):
        return cell.isoformat(" ")
    return cell.value if isinstance(cell, CellError) else str(cell)
