"""What the sheet reader omits: which cells show 0.05 as 5%, and which are formulas that were never calculated."""

import io
import re
import zipfile
from xml.etree import ElementTree

from python_calamine import CalamineError

from speakable.tables.cells import UNCALCULATED
from speakable.tables.workbook_size import PLACE, blocks, column_number

_BUILT_IN = ("9", "10")  # 0% and 0.00%
_LITERAL = re.compile(r'"[^"]*"|[\\_*].')  # a percent sign in these is only printed, and scales nothing
_CELL = re.compile(rb"<(?:\w{1,20}:)?c(\s[^<>]{1,300})>")
_STYLE = re.compile(rb"""\ss\s*=\s*["']([0-9]{1,9})""")
_NO_VALUE = re.compile(  # a formula, and then no value or an empty one
    rb"<c(\s[^<>]{1,300})>\s*<f(?:\s[^<>]{0,300})?(?:/>|>[^<]{0,9000}</f>)\s*(?:<v\s*/>|<v></v>)?\s*</c>"
)
_TEXT = re.compile(rb"""\st\s*=\s*["']str""")

PERCENT = "%"

Marks = dict[int, dict[int, str]]  # by row and column, both counted from 0


def xlsx_marks(path: str, title: str) -> Marks:
    found: Marks = {}

    def mark(attributes: bytes, kind: str) -> None:
        if place := PLACE.search(attributes):
            found.setdefault(int(place[2]) - 1, {})[column_number(place[1]) - 1] = kind

    with zipfile.ZipFile(path) as archive:
        styles = _percent_styles(archive)
        for part in _sheet_parts(archive, title):
            with archive.open(part) as content:
                for block in blocks(content):
                    for attributes in _CELL.findall(block) if styles else ():
                        if (style := _STYLE.search(attributes)) and int(style[1]) in styles:
                            mark(attributes, PERCENT)
                    for attributes in _NO_VALUE.findall(block) if b"f>" in block else ():
                        if not _TEXT.search(attributes):  # a formula may give ""
                            mark(attributes, UNCALCULATED)
    return found


def xls_marks(path: str, title: str) -> Marks:
    import xlrd

    try:
        book = xlrd.open_workbook(path, logfile=io.StringIO(), formatting_info=True, on_demand=True)
    except Exception as error:  # it has errors of many kinds for a damaged file
        raise CalamineError(str(error)) from None
    with book:
        formats = {key for key, found in book.format_map.items() if _is_percent(found.format_str or "")}
        styles = {index for index, style in enumerate(book.xf_list) if style.format_key in formats}
        sheet = book.sheet_by_name(title)
        return {
            row: {at: PERCENT for at in range(sheet.row_len(row)) if sheet.cell_xf_index(row, at) in styles}
            for row in range(sheet.nrows if styles else 0)
        }


def _is_percent(number_format: str) -> bool:
    return "%" in _LITERAL.sub("", number_format)


def _elements(archive: zipfile.ZipFile, name: str, path: str) -> list[ElementTree.Element]:
    parts = [part for part in archive.namelist() if part.lower().endswith(name)]
    return [found for part in parts[:1] for found in ElementTree.fromstring(archive.read(part)).iterfind(path)]


def _percent_styles(archive: zipfile.ZipFile) -> set[int]:
    custom = _elements(archive, "styles.xml", "{*}numFmts/{*}numFmt")
    formats = {*_BUILT_IN, *(e.get("numFmtId") for e in custom if _is_percent(e.get("formatCode", "")))}
    styles = _elements(archive, "styles.xml", "{*}cellXfs/{*}xf")
    return {index for index, style in enumerate(styles) if style.get("numFmtId") in formats}


def _sheet_parts(archive: zipfile.ZipFile, title: str) -> list[str]:
    sheets = [sheet for sheet in _elements(archive, "workbook.xml", "{*}sheets/{*}sheet") if sheet.get("name") == title]
    ids = [value for sheet in sheets for key, value in sheet.items() if key.endswith("}id")]
    links = [link for link in _elements(archive, "workbook.xml.rels", "{*}Relationship") if link.get("Id") in ids]
    targets = tuple(link.get("Target", "").lstrip("/") for link in links)
    return [part for part in archive.namelist() if part.endswith(targets)]
