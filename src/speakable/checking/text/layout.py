"""Markdown structure: which heading, parent item, table header and earlier lines each sentence stands under."""

import re
from copy import copy
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from speakable.checking.text.sentence import is_row
from speakable.checking.text.units import Scaled, noted_unit

Zone = Literal["sentence", "header", "parent", "previous", "sibling", "heading", "earlier", "question"]

_BULLET = re.compile(r"([ \t]*)(?:[-*+•]|(\d{1,3})[.)])[ \t]")
_HEADING = re.compile(
    r"[ \t]*(?:(#{1,6})[ \t]|[^\w\s*|-]{0,2} ?\*\*[^*\n]+\*\*[ \t]*(?::|\([^\n]{0,60})?$|\[[^\]\n]+\]$|[{[]$)"
)
_RULE = re.compile(r"[\s|:=-]*$")

# Depths: a heading is outside a title in bold, which is outside a line that introduces a list, and so on.
_TITLE, _PROSE, _NUMBERED_ITEM, _ITEM = 7, 8, 9, 10
_DEEPEST = 6  # lines that stay open above a sentence
_MOST_ITEMS = 200
_INTRODUCTION = 3  # sentences between a count and its list
_RECENT = 10  # earlier sentences that can still name its record


@dataclass(slots=True, eq=False)
class Line:
    """A sentence in its place."""

    text: str
    number: int
    depth: int
    paragraph: int
    above: tuple["Line", ...]  # the headings and items that it stands under, outermost first
    header: "Line | None" = None  # of its table
    row_number: int = 0
    unit: Scaled | None = None  # from a note in it, or above it or its table: (단위: 억 원)

    @property
    def is_heading(self) -> bool:
        return self.depth < _PROSE

    @property
    def is_prose(self) -> bool:
        return self.depth == _PROSE


def is_blank(text: str) -> bool:
    """Whether a line has no content: empty, or a rule such as the one under a table's header."""
    return _RULE.match(text) is not None


class Layout:
    """Fed a text's sentences in order, it places each."""

    def __init__(self) -> None:
        self._recent: tuple[Line, ...] = ()
        self._open: tuple[Line, ...] = ()
        self._items: tuple[Line, ...] = ()  # the first sentence of each item or row
        self._header: Line | None = None
        self._unit: Scaled | None = None
        self._starts_line = True
        self._after_gap = False
        self._paragraph = 0

    def copy(self) -> "Layout":
        return copy(self)

    def place(self, text: str) -> Line | None:
        """The sentence in its place, or None where it is blank."""
        if is_blank(text):
            if "|" not in text:
                self._after_gap, self._header = True, None
            self._starts_line = text.endswith("\n") or self._starts_line
            return None
        last = self._recent[-1] if self._recent else None
        self._paragraph += self._after_gap
        if self._starts_line or last is None:
            depth = self._depth_of(text, last)
            self._close(depth)
            above = self._open
        else:
            depth, above = last.depth, last.above
        line = Line(text, last.number + 1 if last else 0, depth, self._paragraph, above)
        line.unit = noted_unit(text)
        self._unit = line.unit or self._unit
        if is_row(text):
            line.header, line.unit = self._header, self._unit
            line.row_number = last.row_number + 1 if last and self._header else 0
            self._header = self._header or line
        else:
            self._header = None
            line.unit = line.unit or next((each.unit for each in reversed(above) if each.unit), None)
            if self._starts_line if depth != _PROSE else text.endswith("\n"):
                self._open = (*above, line)[-_DEEPEST:]
        if self._starts_line and depth != _PROSE and self._header is not line:
            self._items = (*self._items[-_MOST_ITEMS:], line)
        self._recent = (*self._recent[-_RECENT:], line)
        self._starts_line, self._after_gap = text.endswith("\n"), text.count("\n") > 1
        return line

    @property
    def lead(self) -> str:
        """What leads up to the last sentence: its headings, and the two sentences before it."""
        *earlier, line = self._recent
        return "\n".join(each.text for each in dict.fromkeys((*line.above, *earlier[-2:])))

    def items_after(self, line: Line) -> int:
        """How many items, rows or titled parts the list has that follows a line."""
        after = [item for item in self._items if item.number > line.number]
        if not after or after[0].number > line.number + _INTRODUCTION:
            return 0
        inside = takewhile(lambda item: item.depth >= after[0].depth, after)
        return sum(item.depth == after[0].depth and item.above == after[0].above for item in inside)

    def context(self) -> list[tuple[Line, Zone, int]]:
        """The lines that bear on the last one, each with how, and with how many of that zone stand nearer."""
        *earlier, line = self._recent
        found: list[tuple[Line, Zone, int]] = []
        for distance, above in enumerate(reversed(line.above)):
            found.append((above, "heading" if above.is_heading and distance else "parent", distance))
        counts: dict[Zone, int] = {}
        for other in reversed(earlier):
            if other not in line.above and other is not line.header:
                zone = _zone(line, other)
                counts[zone] = counts.get(zone, -1) + 1
                found.append((other, zone, counts[zone]))
        return found

    def _depth_of(self, text: str, last: Line | None) -> int:
        if heading := _HEADING.match(text.rstrip()):
            return len(heading[1]) if heading[1] else _TITLE
        if bullet := _BULLET.match(text):
            return (_NUMBERED_ITEM if bullet[2] else _ITEM) + 2 * len(bullet[1].expandtabs(4))
        indent = len(text) - len(text.lstrip(" \t"))
        if is_row(text) or (indent and last):
            return _ITEM + 2 * indent
        return _PROSE

    def _close(self, depth: int) -> None:
        """Prose after a list closes the list, and after a gap the title in bold that the list was under too."""
        leaves_title = depth == _PROSE and self._after_gap and self._open and self._open[-1].depth > _PROSE
        limit = _TITLE if leaves_title else depth
        self._open = tuple(line for line in self._open if line.depth < limit)


def _zone(line: Line, other: Line) -> Zone:
    if other.above[: len(line.above)] != line.above or other.header or other.is_heading:
        return "earlier"
    if other.depth == line.depth == _PROSE:
        return "previous" if other.paragraph == line.paragraph else "earlier"
    if other.paragraph != line.paragraph and line.depth == _PROSE:
        return "earlier"
    return "sibling" if other.depth == line.depth else "earlier"
