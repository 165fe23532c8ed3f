"""HTML tables."""

import re
from html import unescape

from speakable.structure.part import Part
from speakable.structure.rows import keyed

_TABLE = re.compile(r"<table\b[^<>]*+>((?:[^<]++|<(?!/?table\b))*+)</table>", re.IGNORECASE)
_ROW = re.compile(r"<tr\b[^<>]*+>", re.IGNORECASE)
_CELL = re.compile(r"<t[dh]\b([^<>]*+)>", re.IGNORECASE)
_SPAN = re.compile(r"""colspan=["']?(\d\d?)""", re.IGNORECASE)
_TAG = re.compile(r"<[^<>]*+>")


def html_table(text: str, start: int) -> Part | None:
    found = _TABLE.match(text, start)
    if found is None or "rowspan" in found[1].lower():  # its cells would fall under the wrong headings
        return None
    rows = [cells for row in _ROW.split(found[1])[1:] if (cells := _cells(row))]
    if len(rows) < 2:
        return None
    header = rows[0] + [""] * (max(map(len, rows)) - len(rows[0]))
    caption = _ROW.search(text, start)  # what stands before the first row is prose about the table
    return Part(caption.start() if caption else start, found.end(), keyed(header, rows[1:]))


def _cells(row: str) -> list[str]:
    pieces = _CELL.split(row)
    cells = []
    for attributes, content in zip(pieces[1::2], pieces[2::2], strict=True):
        span = _SPAN.search(attributes)
        cells += [" ".join(unescape(_TAG.sub(" ", content)).split()), *[""] * (int(span[1]) - 1 if span else 0)]
    return cells
