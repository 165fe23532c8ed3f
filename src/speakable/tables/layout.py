"""Finding the table among a file's rows: notices above it, one to three rows of header, and a footer below."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from speakable.errors import SpeakableError
from speakable.stored import words
from speakable.tables.headings import Heading, headings, is_unit
from speakable.tables.numerals import is_number

Cells = list[str]

SAMPLE_ROWS = 1000
DASHES = ("", "-", "–", "—", "－")  # no value, in a column of any kind
_MOST_NOTICES = 100_000
_NOTE_SIGNS = ("※", "□", "■", "©", "* ", "# ", "○ ", "· ", "• ", "```", "\x1a")


class Layout(NamedTuple):
    headings: list[Heading]
    start: int  # the index of the first row of data
    numeric: set[int]  # columns that mostly hold numbers, judged by the first rows
    unit: str | None  # from a notice such as "(단위: 명)"
    notes: list[str]


def tidy(cell: str) -> str:
    return unicodedata.normalize("NFC", cell.replace("\0", "").strip().strip("\ufeff\u200b"))


def head(rows: Iterator[Cells]) -> list[Cells]:
    """Enough of the first rows to find the header and learn what the columns hold."""
    taken: list[Cells] = []
    of_data = 0
    for row in rows:
        taken.append([tidy(cell) for cell in row])
        of_data += _filled(taken[-1]) > 1 or (len(row) == 1 and is_number(taken[-1][0]))
        if of_data >= SAMPLE_ROWS or len(taken) >= _MOST_NOTICES:
            break
    return taken


def numeric_columns(rows: list[Cells]) -> set[int]:
    """The columns in which at least half of the values are numbers."""
    balance: Counter[int] = Counter()
    for row in rows[:: len(rows) // 40 + 1]:
        for position, cell in enumerate(row):
            if not _absent(cell):
                balance[position] += 1 if is_number(cell) else -1
    return {position for position, excess in balance.items() if excess >= 0}


def find(rows: list[Cells], name: str, header_row: int | None = None) -> Layout:
    """The layout of a file, from its `head`."""
    if not any(map(any, rows)):
        raise SpeakableError(f"{name}: empty; give a table with a row of column names")
    width, wide = _width(rows)
    numeric = numeric_columns(wide[len(wide) // 2 :]) if len(wide) > 1 else set()
    if header_row == 0:
        numbered = [[f"column{position + 1}" for position in range(max(map(_extent, rows)))]]
        return Layout(headings(numbered), 0, numeric, None, [])
    if header_row is not None and header_row > len(rows):
        raise SpeakableError(f"{name}: has no row {header_row}; count --header-row from 1")
    first = header_row - 1 if header_row else _first_full_row(rows, width, numeric)
    if not header_row and _is_data(rows[first], rows[first + 1 :], numeric):
        raise SpeakableError(
            f"{name}, row {first + 1}: looks like data, not column names; "
            "give --header-row N (0 where there is none), or --separator"
        )
    top, last = first, first
    while last - top < 2 and last + 2 < len(rows) and _continues(rows[last], rows[last + 1], numeric):
        last += 1
    while not header_row and last - top < 2 and top and _is_group_row(rows[top - 1], rows[top]):
        top -= 1
    # A column without a name is kept, but a row with more cells than the header has is a fault that `body` names.
    cells = max(map(len, rows[top : last + 1]))
    width = max(_extent(row) for row in rows[top:] if len(row) <= cells or not any(row[cells:])) or 1
    header = [(row + [""] * width)[:width] for row in rows[top : last + 1]]
    notices = [cell for row in rows[:top] for cell in row if cell]
    notes = [f"the header is on row {top + 1}; the rows above it are left out"] if notices else []
    if last > top:
        notes.append(f"rows {top + 1} to {last + 1} are read as one header")
    return Layout(headings(header), last + 1, numeric, _unit_in(notices), notes)


def body(rows: Iterable[Cells], layout: Layout, name: str, notes: list[str]) -> Iterator[Cells]:
    """The rows of data, all of one width. What is left out or filled in goes to `notes`."""
    width = len(layout.headings)
    held: list[tuple[int, Cells, bool]] = []  # sparse rows, which are the footer if no data follows them
    after_blank, short = False, []

    def fitted(number: int, row: Cells) -> Cells:
        if len(row) < width:
            short.append(number)
            return row + [""] * (width - len(row))
        if len(row) > width and any(map(str.strip, row[width:])):
            raise SpeakableError(
                f"{name}, row {number}: {_extent(row)} cells under {width} column names; "
                "quote cells that hold the separator, or give --separator or --header-row"
            )
        return row[:width]

    for number, row in enumerate(rows, layout.start + 1):
        if not "".join(row).strip():
            after_blank = True
            continue
        if is_sparse(row, layout):
            held.append((number, row, after_blank))
        else:
            yield from (fitted(earlier, cells) for earlier, cells, _ in held)
            held.clear()
            yield fitted(number, row)
        after_blank = False
    for index, (number, row, after_blank) in enumerate(held):
        if (after_blank and width > 1) or _is_note(row, layout):
            shown = " ".join(filter(None, map(tidy, row)))[:40]
            notes.append(f"left out a footer of {len(held) - index:,} row(s), from row {number} ({shown!r})")
            break
        if _filled(row) == 1 and width > 2 and index == len(held) - 1:
            notes.append(f"the last row, {number}, has one cell, and is counted as data")
        yield fitted(number, row)
    if short:
        notes.append(f"{len(short):,} row(s) end early (first: row {short[0]}); their last cells count as missing")


def is_sparse(row: Cells, layout: Layout) -> bool:
    """Whether a row has too little in it to be sure that it is data."""
    width = len(layout.headings)
    if width == 1:
        return _is_note(row, layout)
    if len(row) != width and _opens_note(row[0]):
        return True
    filled = _filled(row)
    if filled > 1 and filled * 2 > width and len(row) == width and not _opens_note(row[0]):
        return False
    return not any(is_number(tidy(row[position])) for position in layout.numeric if position < len(row))


def _is_note(row: Cells, layout: Layout) -> bool:
    position, text = next(((position, tidy(cell)) for position, cell in enumerate(row) if tidy(cell)), (0, ""))
    if _absent(text) or is_number(text):
        return False
    if len(layout.headings) > 1 and _filled(row) == 1:
        sentence = text.count(" ") > 2 or (" " in text and (text.endswith(".") or position in layout.numeric))
        if len(row) == 1 or ": " in text or (sentence and position == 0):
            return True
    return _opens_note(text)


def _opens_note(cell: str) -> bool:
    return cell.startswith(_NOTE_SIGNS) or bool(words.pattern("NOTE").match(cell))


def _width(rows: list[Cells]) -> tuple[int, list[Cells]]:
    """How far the table reaches, and the rows that are wide enough to be part of it."""
    wide = [row for row in rows if _filled(row) > 1]
    lone = [row[0] for row in rows[rows.index(wide[-1]) :] if len(row) == 1 and row[0]] if wide else []
    stray = len(lone) > 1 and (len(wide) == 1 or sum(map(is_number, lone)) > len(wide))
    if not wide or stray:  # one column, though a notice may have commas
        return 1, [row for row in rows if any(row)]
    extents = list(map(_extent, wide))
    for extent in sorted(set(extents), reverse=True)[:5]:  # notices may outnumber the rows, but they are narrower
        above, below = wide[: extents.index(extent)], wide[extents.index(extent) :]
        lasting = len(below) > 1 and sum(len(row) >= extent for row in below) * 2 > len(below)
        if lasting and sum(any(map(is_number, row)) for row in above) * 2 <= len(above):
            return extent, below
    return Counter(extents).most_common(1)[0][0], wide


def _first_full_row(rows: list[Cells], width: int, numeric: set[int]) -> int:
    if width == 1:
        return _lone_header(rows)
    most = max(map(_filled, rows))
    full = [
        index
        for index, row in enumerate(rows)
        if _filled(row) > 1 and _extent(row) >= min(width, most) and _filled(row) * 2 > most and not _is_notice(row)
    ]
    if not full:
        return next(index for index, row in enumerate(rows) if any(row))
    first = full[0]
    if first and _filled(rows[first - 1]) and _is_data(rows[first], rows[first + 1 :], numeric):
        above = rows[first - 1]  # a header with gaps, as over an unnamed index, or shorter than its rows
        return first - 1 if len(above) > 1 and _filled(above) >= most - 1 and _names(above, numeric) else first
    opening = [rows[first][at] for at in numeric if at < len(rows[first])]
    if width == 2 and any(re.match(r"\d{4}\W+\d+\W+\d", cell) for cell in opening):  # "Exported, 2026-01-31"
        named = [at for at in full[1:30] if _names(rows[at], numeric) and _has_numbers(_row_after(rows, at), numeric)]
        first = next((at for at in named if not rows[at][1][:1].isdigit()), first)
    for index in (
        index for index in full[1:30] if index > first
    ):  # export details, as wide as the table, end at a blank row
        if not any(rows[index - 1]) and _names(rows[index], numeric) and index < full[-1]:
            details = [row for row in rows[first:index] if any(row)]
            if sum(_has_numbers(row, numeric) for row in details) * 2 < len(details):
                return index
    return first


def _lone_header(rows: list[Cells]) -> int:
    """In a table of one column, the row above the first number, or else the first that is no notice."""
    filled = [index for index, row in enumerate(rows) if any(row)]
    named = [index for index in filled if not _is_notice(rows[index])] or filled
    for index, below in pairwise(filled):
        if is_number("".join(rows[below])):
            above = rows[index - 1] if index else []
            titled = not any(above) or _filled(above) > 1 or above[0].count(" ") > 1 or _is_notice(above)
            return index if titled else named[0]  # under a mere name, it is an odd first value, and is reported as one
    return named[0]


def _is_data(row: Cells, below: list[Cells], numeric: set[int]) -> bool:
    positions = [position for position in sorted(numeric) if position < len(row) and is_number(row[position])]
    cells = [row[position] for position in positions]
    if len(cells) > 2 and all(map(str.isdecimal, cells)) and len({int(b) - int(a) for a, b in pairwise(cells)}) == 1:
        return int(cells[1]) <= int(cells[0])  # months, ages or hours across the top
    under = [other[position] for other in below[:5] for position in positions if position < len(other)]
    return bool(cells) and (not all(map(is_period, cells)) or (bool(under) and all(map(is_period, under))))


def _continues(above: Cells, row: Cells, numeric: set[int]) -> bool:
    """Whether `row` is more of the header: names under merged cells, or units."""
    over = [above[position] if position < len(above) else "" for position in sorted(numeric)]
    merged = "" in over or len(set(over)) < len(over)
    first = next((position for position, cell in enumerate(above) if cell), 0)
    open_on_the_left = first >= len(row) or row[first] in ("", above[first])
    cells = [row[position] for position in numeric if position < len(row) and row[position]]
    if any(row) and not "".join(row).strip("-"):  # "no unit" under every name, or a ruled line
        return True
    if _names(row, numeric):
        only_numbers = len(cells) == _filled(row)
        units = all(cell[0] in "([" or (only_numbers and is_unit(cell)) for cell in cells)
        return merged or open_on_the_left or units
    return merged and open_on_the_left and bool(cells) and all(map(is_period, cells))


def _is_group_row(row: Cells, below: Cells) -> bool:
    first = next((position for position, cell in enumerate(below) if cell), 0)
    if not any(row[first + 1 :]) or _extent(row) > len(below) or _is_notice(row):
        return False
    return all(is_period(cell) or not cell[:1].isdigit() for cell in row)


def _names(row: Cells, numeric: set[int]) -> bool:
    """Whether a row has words, and no numbers, where the data has numbers."""
    cells = [row[position] for position in numeric if position < len(row) and not _absent(row[position])]
    return bool(cells) and not any(is_number(cell) or cell.startswith("#") for cell in cells)


def _row_after(rows: list[Cells], index: int) -> Cells:
    return rows[index + 1] if index + 1 < len(rows) else []


def _has_numbers(row: Cells, numeric: set[int]) -> bool:
    return any(is_number(row[position]) for position in numeric if position < len(row))


def _is_notice(row: Cells) -> bool:
    cells = [cell for cell in row if cell]
    if not cells or (cells[0].startswith(_NOTE_SIGNS) and len(cells) < 3):
        return True
    if len(cells) <= 2 and any(words.pattern("UNIT_NOTICE").match(cell.lstrip("([ ")) for cell in cells):
        return True
    return len(cells) <= 2 and (cells[0].endswith(":") or " : " in cells[0])


def _unit_in(notices: list[str]) -> str | None:
    for notice in notices:
        if found := words.pattern("UNIT_NOTICE").search(notice):
            unit = re.split(r"[)\]]", notice[found.end() :])[0].strip()
            return unit if unit and "," not in unit else None
    return None


def is_period(cell: str) -> bool:
    return bool(words.pattern("PERIOD").fullmatch(cell))


def _absent(cell: str) -> bool:
    return cell in DASHES or cell.lower() in words.listed("MISSING")


def _filled(row: Cells) -> int:
    return len(row) - row.count("")


def _extent(row: Cells) -> int:
    return next((position for position in range(len(row), 0, -1) if row[position - 1].strip()), 0)
