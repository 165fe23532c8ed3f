"""Finding the table among a file's rows: notices above it, one to three rows of header, and a footer below."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from speakable.errors import SpeakableError
from speakable.stored import words
from speakable.tables import shaping, stacked
from speakable.tables.cells import (
    NOTE_SIGNS,
    Cells,
    extent,
    filled,
    has_names,
    has_numbers,
    is_absent,
    is_period,
    numeric_columns,
    tidy,
)
from speakable.tables.headings import Heading, headings, is_unit
from speakable.tables.numerals import is_number

SAMPLE_ROWS = 1000
_MOST_NOTICES = 100_000


class Layout(NamedTuple):
    headings: list[Heading]
    header: Cells  # the last row of the header, as wide as the table's rows
    cells: int  # how many cells that row has, with any blank ones at its end
    start: int  # the index of the first row of data
    numeric: set[int]  # columns that mostly hold numbers, judged by the first rows
    unit: str | None  # from a notice such as "(단위: 명)"
    notes: list[str]
    chosen: bool  # the caller gave the header's row, so any later table is not wanted
    steps: tuple[shaping.Step, ...] = ()  # what makes records of the rows


def head(rows: Iterator[Cells], header_row: int | None = None) -> list[Cells]:
    """Enough of the first rows to find the header and learn what the columns hold."""
    taken = [list(map(tidy, row)) for row in islice(rows, header_row or 0)]
    of_data = 0
    for row in islice(rows, _MOST_NOTICES):
        taken.append([tidy(cell) for cell in row])
        of_data += filled(taken[-1]) > 1 or (len(row) == 1 and is_number(taken[-1][0]))
        if of_data >= SAMPLE_ROWS:
            break
    return taken


def find(rows: list[Cells], name: str, header_row: int | None = None) -> Layout:
    """The layout of a file, from its `head`."""
    if not any(map(any, rows)):
        raise SpeakableError(f"{name}: empty; give a table with a row of column names")
    if header_row is not None and header_row > len(rows):
        raise SpeakableError(f"{name}: has no row {header_row}; count --header-row from 1")
    tables = stacked.headers(rows)
    if header_row is None and len(tables) > 1:
        raise stacked.choice_among(tables, name)
    if header_row:
        rows = rows[: next((number - 1 for number, _ in tables if number > header_row + 1), len(rows))]
    width, wide = _width(rows[header_row - 1 :] if header_row else rows)
    numeric = numeric_columns(wide[len(wide) // 2 :]) if len(wide) > 1 else set()
    if header_row == 0:
        numbered = [f"column{position + 1}" for position in range(max(map(extent, rows)))]
        return Layout(headings([numbered]), numbered, len(numbered), 0, numeric, None, [], True)
    top = last = header_row - 1 if header_row else _first_full_row(rows, width, numeric)
    if not header_row and _is_data(rows[top], rows[top + 1 :], numeric):
        raise SpeakableError(
            f"{name}, row {top + 1}: looks like data, not column names; "
            "give --header-row N (0 where there is none), or --separator"
        )
    if side_by_side := _records_on_several_lines(rows, top):
        last += len(side_by_side[0]) - 1
    while not side_by_side and last - top < 2 and last + 2 < len(rows) and _continues(rows, last, numeric):
        last += 1
    while not (header_row or side_by_side) and last - top < 2 and top and _is_group_row(rows[top - 1], rows[top]):
        top -= 1
    if not header_row and _has_more_names(_row_after(rows, last), numeric):
        raise SpeakableError(
            f"{name}, row {last + 2}: has words where the rows under it have numbers; put each record on one line, "
            f"or give --header-row {last + 2} if these are the column names"
        )
    # A column without a name is kept, but a row with more cells than the header has is a fault that `body` names.
    cells = max(map(len, rows[top : last + 1]))
    width = max(extent(row) for row in rows[top:] if len(row) <= cells or not any(row[cells:])) or 1
    names = header = [(row + [""] * width)[:width] for row in rows[top : last + 1]]
    notices = [cell for row in rows[:top] for cell in row if cell]
    notes = [f"the header is on row {top + 1}; the rows above it are left out"] if notices else []
    if last > top:
        notes.append(f"rows {top + 1} to {last + 1} are read as one header")
    steps = []
    if side_by_side:
        names, steps = [[cell for row in header for cell in row]], [side_by_side[1]]
    elif last == top and (coded := shaping.eurostat(header[0][0])):
        names, steps = [coded[0] + header[0][1:]], [coded[1]]
    unit = _unit_in(notices)
    return Layout(headings(names), header[-1], cells, last + 1, numeric, unit, notes, bool(header_row), tuple(steps))


def _records_on_several_lines(rows: list[Cells], top: int) -> tuple[list[Cells], shaping.Step] | None:
    """The lines of the header, and the step that joins as many lines of data."""
    for lines in (2, 3):
        width = max(map(len, rows[top : top + lines]))
        header = [(row + [""] * width)[:width] for row in rows[top : top + lines]]
        if step := shaping.lines_of_a_record(header, rows[top + lines :]):
            return header, step
    return None


def _has_more_names(row: Cells, numeric: set[int]) -> bool:
    """Whether a row has a different word over each of several columns of numbers."""
    cells = {row[position] for position in numeric if position < len(row) and not is_absent(row[position])}
    return len(cells) > 1 and has_names(row, numeric) and not any(map(str.isdigit, "".join(cells)))


def _width(rows: list[Cells]) -> tuple[int, list[Cells]]:
    """How far the table reaches, and the rows that are wide enough to be part of it."""
    wide = [row for row in rows if filled(row) > 1]
    lone = [row[0] for row in rows[rows.index(wide[-1]) :] if len(row) == 1 and row[0]] if wide else []
    stray = len(lone) > 1 and (len(wide) == 1 or sum(map(is_number, lone)) > len(wide))
    if not wide or stray:  # one column, though a notice may have commas
        return 1, [row for row in rows if any(row)]
    extents = list(map(extent, wide))
    for reach in sorted(set(extents), reverse=True)[:5]:  # notices may outnumber the rows, but they are narrower
        above, below = wide[: extents.index(reach)], wide[extents.index(reach) :]
        lasting = len(below) > 1 and sum(len(row) >= reach for row in below) * 2 > len(below)
        if lasting and sum(any(map(is_number, row)) for row in above) * 2 <= len(above):
            return reach, below
    return Counter(extents).most_common(1)[0][0], wide


def _first_full_row(rows: list[Cells], width: int, numeric: set[int]) -> int:
    if width == 1:
        return _lone_header(rows)
    most = max(map(filled, rows))
    full = [
        index
        for index, row in enumerate(rows)
        if filled(row) > 1 and extent(row) >= min(width, most) and filled(row) * 2 > most and not _is_notice(row)
    ]
    if not full:
        return next(index for index, row in enumerate(rows) if any(row))
    first = full[0]
    if first and not numeric and filled(rows[first - 1][1:]) == most - 1:
        return first - 1  # names over a table of text, with none over its index
    if first and filled(rows[first - 1]) and _is_data(rows[first], rows[first + 1 :], numeric):
        above = rows[first - 1]  # a header with gaps, as over an unnamed index, or shorter than its rows
        return first - 1 if len(above) > 1 and filled(above) >= most - 1 and has_names(above, numeric) else first
    opening = [rows[first][at] for at in numeric if at < len(rows[first])]
    if width == 2 and any(re.match(r"\d{4}\W+\d+\W+\d", cell) for cell in opening):  # "Exported, 2026-01-31"
        named = [at for at in full[1:30] if has_names(rows[at], numeric) and has_numbers(_row_after(rows, at), numeric)]
        first = next((at for at in named if not rows[at][1][:1].isdigit()), first)
    for index in (
        index for index in full[1:30] if index > first
    ):  # export details, as wide as the table, end at a blank row
        if not any(rows[index - 1]) and has_names(rows[index], numeric) and index < full[-1]:
            details = [row for row in rows[first:index] if any(row)]
            if sum(has_numbers(row, numeric) for row in details) * 2 < len(details):
                return index
    return first


def _lone_header(rows: list[Cells]) -> int:
    """In a table of one column, the row above the first number, or else the first that is no notice."""
    used = [index for index, row in enumerate(rows) if any(row)]
    named = [index for index in used if not _is_notice(rows[index])] or used
    for index, below in pairwise(used):
        if is_number("".join(rows[below])):
            above = rows[index - 1] if index else []
            titled = not any(above) or filled(above) > 1 or above[0].count(" ") > 1 or _is_notice(above)
            return index if titled else named[0]  # under a mere name, it is an odd first value, and is reported as one
    return named[0]


def _is_data(row: Cells, below: list[Cells], numeric: set[int]) -> bool:
    positions = [position for position in sorted(numeric) if position < len(row) and is_number(row[position])]
    cells = [row[position] for position in positions]
    in_steps = all(map(str.isdecimal, cells)) and len({int(b) - int(a) for a, b in pairwise(cells)}) == 1
    if len(cells) > 2 and in_steps and not (cells[0] == cells[1] and is_period(cells[0])):  # a year over many columns
        return int(cells[1]) <= int(cells[0])  # months, ages or hours across the top
    under = [other[position] for other in below[:5] for position in positions if position < len(other)]
    return bool(cells) and (not all(map(is_period, cells)) or (bool(under) and all(map(is_period, under))))


def _continues(rows: list[Cells], last: int, numeric: set[int]) -> bool:
    """Whether the row after `last` is more of the header: names under merged cells, or units."""
    above, row = rows[last : last + 2]
    over = [above[position] if position < len(above) else "" for position in sorted(numeric)]
    merged = "" in over or len(set(over)) < len(over)
    first = next((position for position, cell in enumerate(above) if cell), 0)
    open_on_the_left = first >= len(row) or row[first] in ("", above[first])
    cells = [row[position] for position in numeric if position < len(row) and row[position]]
    if any(row) and not "".join(row).strip("-"):  # "no unit" under every name, or a ruled line
        return True
    if has_names(row, numeric):
        only_numbers = len(cells) == filled(row)
        units = all(cell[0] in "([" or (only_numbers and is_unit(cell)) for cell in cells)
        return merged or open_on_the_left or units
    return merged and open_on_the_left and bool(cells) and all(map(is_period, cells))


def _is_group_row(row: Cells, below: Cells) -> bool:
    first = next((position for position, cell in enumerate(below) if cell), 0)
    if not any(row[first + 1 :]) or extent(row) > len(below) or _is_notice(row):
        return False
    spans = any(below[at] and not cell for at, cell in enumerate(row[: len(below)])) and filled(row) > 1
    return all(is_period(cell) or not (is_number(cell) if spans else cell[:1].isdigit()) for cell in row)


def _row_after(rows: list[Cells], index: int) -> Cells:
    return rows[index + 1] if index + 1 < len(rows) else []


def _is_notice(row: Cells) -> bool:
    cells = [cell for cell in row if cell]
    if not cells or (cells[0].startswith(NOTE_SIGNS) and len(cells) < 3):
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
