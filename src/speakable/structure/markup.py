"""HTML: its tables as records, and the rest as lines of text."""

import re
from html import unescape

from speakable.structure.part import Part
from speakable.structure.rows import keyed

_TABLE = re.compile(r"<table\b[^<>]*+>((?:[^<]++|<(?!/?table\b))*+)</table>", re.IGNORECASE)
_ROW = re.compile(r"<tr\b[^<>]*+>", re.IGNORECASE)
_CELL = re.compile(r"<t[dh]\b([^<>]*+)>", re.IGNORECASE)
_SPAN = re.compile(r"""colspan=["']?(\d\d?)""", re.IGNORECASE)
_TAG = re.compile(r"<[^<>]*+>")
_ENTITY = re.compile(r"&#?\w{1,32}+;")
_ELEMENT = re.compile(r"<(/?)([a-z]{1,10}+[1-6]?)(?: [^<>]*+)?/?>", re.IGNORECASE)
# What an element's start and its end stand for.
_IN_MARKDOWN = {"li": ("\n- ", ""), "tr": ("\n|", ""), "td": (" ", " |"), "th": (" ", " |"), "dt": ("\n", ":")}
_IN_MARKDOWN |= {f"h{level}": (f"\n\n{'#' * level} ", "\n") for level in range(1, 7)}
_IN_MARKDOWN |= dict.fromkeys(("p", "div", "ul", "ol", "dl", "table", "section", "figure"), ("\n\n", "\n\n"))
_IN_MARKDOWN |= {"br": ("\n", ""), "dd": (" ", "\n"), "sup": (" ", " ")}
_STYLES = frozenset({"a", "b", "i", "u", "em", "strong", "span", "font", "mark", "small", "sub", "code", "img"})


def without_html(text: str) -> str:
    """A page or a search snippet with its paragraphs, items and rows as Markdown has them."""
    return _unescaped(_ELEMENT.sub(_in_markdown, text.replace("m<sup>2</sup>", "m²")))


def _unescaped(text: str) -> str:
    """`unescape` alone raises on an entity of thousands of digits."""
    return _ENTITY.sub(lambda entity: unescape(entity[0]), text)


def _in_markdown(element: re.Match[str]) -> str:
    name = element[2].lower()
    return _IN_MARKDOWN[name][bool(element[1])] if name in _IN_MARKDOWN else "" if name in _STYLES else element[0]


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
        cells += [" ".join(_unescaped(_TAG.sub(" ", content)).split()), *[""] * (int(span[1]) - 1 if span else 0)]
    return cells
