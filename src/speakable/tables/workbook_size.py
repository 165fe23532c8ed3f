"""Measuring an xlsx file before it is opened: a few kilobytes can stand for gigabytes."""

import re
import zipfile
from collections.abc import Iterator
from typing import IO

from speakable import limits
from speakable.errors import LimitError, SpeakableError

_MOST_ROWS = 1_048_576  # of any sheet that a spreadsheet program writes
PLACE = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]{0,7})([0-9]{1,12})["']""")
_ROW = re.compile(rb"<(?:\w{1,20}:)?row[\s>/]")
_CELL = re.compile(rb"<(?:\w{1,20}:)?c[\s>/]")
_STRING = re.compile(rb"<(?:\w{1,20}:)?si[\s>/]")
_SHARED = re.compile(rb"""t\s*=\s*["']s["'][^<]{0,200}<[^>]{1,40}>\s*([0-9]{1,9})""")


def refuse_oversized(path: str, name: str) -> None:
    """A sheet is held as a full grid, with a copy of a shared string in each cell that uses it. So those count too."""
    too_large = LimitError(f"{name}: unpacks to more than {limits.WORKBOOK_BYTES:,} bytes; save it as CSV")
    with zipfile.ZipFile(path) as archive:
        members = {member.filename.lower().replace("\\", "/"): member for member in archive.infolist()}
        if not any(part.endswith("workbook.xml") for part in members):
            raise SpeakableError(f"{name}: a zip file, but no xlsx workbook; save it as xlsx or CSV")
        if sum(member.file_size for member in archive.infolist()) > limits.WORKBOOK_BYTES:
            raise too_large
        lengths: list[int] = []
        for part in sorted(members, key=lambda part: not part.endswith("sharedstrings.xml")):
            # Reading to the end also proves the declared size: a member that holds more fails its checksum.
            with archive.open(members[part]) as content:
                if part.endswith("sharedstrings.xml"):
                    lengths = _lengths(content)
                elif _measure(content, lengths, name) > limits.WORKBOOK_BYTES:
                    raise too_large


def _lengths(content: IO[bytes]) -> list[int]:
    lengths = [0]
    for block in blocks(content):
        first, *rest = map(len, _STRING.split(block))
        lengths[-1] += first
        lengths += rest
    return lengths[1:]


def _measure(content: IO[bytes], lengths: list[int], name: str) -> int:
    """The size of a sheet's shared strings, written out. Refuses a grid that is too large."""
    width = height = rows = in_row = text = 0
    for block in blocks(content):
        places = PLACE.findall(block)
        first, *rest = _ROW.split(block)
        counts = [in_row + len(_CELL.findall(first)), *map(len, map(_CELL.findall, rest))]  # a place is optional
        rows, in_row = rows + len(rest), counts[-1]
        width = max(width, *counts, *map(column_number, {letters for letters, _ in places}))
        height = max(height, rows, *map(int, {row for _, row in places}))
        if width and (height > _MOST_ROWS or width * height > limits.WORKBOOK_CELLS):
            raise LimitError(
                f"{name}: a sheet spans {height:,} rows of {width:,} cells, past the limit of "
                f"{limits.WORKBOOK_CELLS:,} cells or {_MOST_ROWS:,} rows; delete any stray cells, or save it as CSV"
            )
        text += sum(lengths[index] for index in map(int, _SHARED.findall(block)) if index < len(lengths))
    return text


def blocks(content: IO[bytes]) -> Iterator[bytes]:
    """The content in pieces that end between tags, and between cells where there are any."""
    rest = b""
    while block := content.read(1 << 20):
        block = rest + block
        end = block.rfind(b"<c ", -10_000)
        end = block.rfind(b"<", -300) if end < 0 else end
        end = len(block) if end < 0 else end
        yield block[:end]
        rest = block[end:]
    yield rest


def column_number(letters: bytes) -> int:
    return sum((letter - 64) * int(26**place) for place, letter in enumerate(reversed(letters.upper())))
