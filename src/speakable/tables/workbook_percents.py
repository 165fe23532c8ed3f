"""Which cells of an xlsx sheet show as percentages. They store 0.05 for 5%, and the sheet reader omits formats."""

import re
import zipfile
from xml.etree import ElementTree

from speakable.tables.workbook_size import PLACE, blocks, column_number

_BUILT_IN = ("9", "10")  # 0% and 0.00%
_LITERAL = re.compile(r'"[^"]*"|[\\_*].')  # a percent sign in these is only printed, and scales nothing
_CELL = re.compile(rb"<(?:\w{1,20}:)?c(\s[^<>]{1,300})>")
_STYLE = re.compile(rb"""\ss\s*=\s*["']([0-9]{1,9})""")


def percent_rows(path: str, title: str) -> dict[int, set[int]]:
    """By column, the rows of such cells, both counted from 0."""
    found: dict[int, set[int]] = {}
    with zipfile.ZipFile(path) as archive:
        styles = _percent_styles(archive)
        for part in _sheet_parts(archive, title) if styles else ():
            with archive.open(part) as content:
                for attributes in (cell for block in blocks(content) for cell in _CELL.findall(block)):
                    style = _STYLE.search(attributes)
                    if style and int(style[1]) in styles and (place := PLACE.search(attributes)):
                        found.setdefault(column_number(place[1]) - 1, set()).add(int(place[2]) - 1)
    return found


def _elements(archive: zipfile.ZipFile, name: str, path: str) -> list[ElementTree.Element]:
    parts = [part for part in archive.namelist() if part.lower().endswith(name)]
    return [found for part in parts[:1] for found in ElementTree.fromstring(archive.read(part)).iterfind(path)]


def _percent_styles(archive: zipfile.ZipFile) -> set[int]:
    custom = _elements(archive, "styles.xml", "{*}numFmts/{*}numFmt")
    formats = {*_BUILT_IN, *(e.get("numFmtId") for e in custom if "%" in _LITERAL.sub("", e.get("formatCode", "")))}
    styles = _elements(archive, "styles.xml", "{*}cellXfs/{*}xf")
    return {index for index, style in enumerate(styles) if style.get("numFmtId") in formats}


def _sheet_parts(archive: zipfile.ZipFile, title: str) -> list[str]:
    sheets = [sheet for sheet in _elements(archive, "workbook.xml", "{*}sheets/{*}sheet") if sheet.get("name") == title]
    ids = [value for sheet in sheets for key, value in sheet.items() if key.endswith("}id")]
    links = [link for link in _elements(archive, "workbook.xml.rels", "{*}Relationship") if link.get("Id") in ids]
    targets = tuple(link.get("Target", "").lstrip("/") for link in links)
    return [part for part in archive.namelist() if part.endswith(targets)]
