"""Rows that are not yet records: a record on several lines, labels left blank to repeat, and Eurostat's cells."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from speakable import stored
from speakable.tables.cells import Cells, filled, has_numbers, is_absent, is_period, numeric_columns
from speakable.tables.numerals import is_number

_FLAGS = re.compile(r"(?:(?<=[\d:]) +[A-Za-z@]{1,4})?\s*$")


class Step(NamedTuple):
    note: str
    apply: Callable[[Iterable[Cells]], Iterator[Cells]]


def lines_of_a_record(header: list[Cells], below: list[Cells]) -> Step | None:
    """Where the rows under a header of several lines take turns as its lines do, the step that joins them."""
    lines = len(header)
    below = [row for row in below if any(row)][: 20 * lines]
    if len(below) < 2 * lines or any(is_number(cell) for row in header for cell in row):
        return None

    def takes_turns(at: int) -> bool:
        kinds = [
            {_kind(row[at]) for row in below[line:-1:lines] if at < len(row) and not is_absent(row[at])}
            for line in range(lines)
        ]
        named = len({row[at] for row in header if row[at]}) > 1
        return named and all(len(found) == 1 for found in kinds) and len(set().union(*kinds)) > 1

    def joined(rows: Iterable[Cells]) -> Iterator[Cells]:
        rows = iter(rows)
        while record := [cell for row in islice(rows, lines) for cell in row]:
            yield record + [""] * (lines * len(header[0]) - len(record))

    note = f"each record takes {lines} lines, which are read side by side"
    return Step(note, joined) if any(map(takes_turns, range(len(header[0])))) else None


def eurostat(first_name: str) -> tuple[Cells, Step] | None:
    r"""Under a name such as `unit,geo\time`, the first cell holds a code for each name, and numbers have flags."""
    names = re.fullmatch(r"(\w+(?:,\w+)*)\\\w+", first_name)
    if names is None:
        return None
    dimensions = names[1].split(",")

    def split(rows: Iterable[Cells]) -> Iterator[Cells]:
        for codes, *values in rows:
            cells = codes.split(",", len(dimensions) - 1)
            bare = (_FLAGS.sub("", value) for value in values)
            yield [*cells, *[""] * (len(dimensions) - len(cells)), *("" if value == ":" else value for value in bare)]

    return dimensions, Step("Eurostat's flags are left out ('200 p' is 200), and ':' is missing", split)


def continuation_lines(sample: list[Cells]) -> Step | None:
    """A statement wraps a long description to a line with no date and no amount."""
    numeric = numeric_columns(sample)
    unopened = [row for row in sample if not row[0]]

    def continues(row: Cells) -> bool:
        return not row[0].strip() and not any(row[at].strip() for at in numeric)

    def joined(rows: Iterable[Cells]) -> Iterator[Cells]:
        record = None
        for row in rows:
            if record and continues(row):
                record = [f"{cell} {more}".strip() for cell, more in zip(record, row, strict=True)]
                continue
            if record:
                yield record
            record = row
        if record:
            yield record

    wrapped = [row for row in unopened if continues(row) and filled(row) <= 2]
    least = 0 if wrapped and _kind(sample[0][0]) == "date" else max(1, len(sample) // 50)
    usual = len(wrapped) > least and len(wrapped) * 2 > len(unopened)
    note = "a line with no first cell and no number is read as part of the row above"
    return Step(note, joined) if numeric and usual and has_numbers(sample[0], numeric) else None


def repeated_labels(sample: list[Cells]) -> Step | None:
    """A label is written once, and the blanks under it stand for it, as far right as a column that is never blank."""
    rows = [row for row in sample if filled(row) > 1]
    depth = 0
    while rows and depth < len(rows[0]) - 1 and _is_written_once(rows, depth):
        depth += 1

    def repeated(rows: Iterable[Cells]) -> Iterator[Cells]:
        above = [""] * depth
        for row in rows:
            first = next((at for at in range(depth + 1) if row[at].strip()), 0)
            row = above[:first] + row[first:]
            above = row[:depth]
            yield row

    if (
        not depth
        or sum(not row[depth] for row in rows) * 4 > len(rows)
        or depth in numeric_columns(rows) - {at for at, cell in enumerate(rows[0]) if is_period(cell)}
    ):
        return None
    return Step("a blank label is read as the one above it", repeated)


def _is_written_once(rows: list[Cells], at: int) -> bool:
    written = [row for row in rows if row[at]]
    if not rows[0][at] or len(rows) - len(written) < max(2, len(rows) // 4):
        return False
    if any(is_number(row[at]) and not is_period(row[at]) for row in written[:40]):
        return False
    return not any(row[at] == last[at] and not any(row[:at]) for last, row in pairwise(written))


def _kind(cell: str) -> str:
    return "date" if len(cell) > 5 and stored.moments([cell], dated=True) else "number" if is_number(cell) else "text"
