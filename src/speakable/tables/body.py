"""The rows under a header: what is data, and what is a footer, a stray cell or another table."""

from collections.abc import Iterable, Iterator

from speakable.errors import SpeakableError
from speakable.stored import words
from speakable.tables import shaping, stacked
from speakable.tables.cells import Cells, extent, filled, has_numbers, is_absent, opens_note, tidy
from speakable.tables.layout import Layout
from speakable.tables.numerals import is_number


def shaped(head: list[Cells], layout: Layout, name: str) -> tuple[Layout, list[Cells]]:
    """The layout with every step that makes records of its rows, and the records in `head`."""
    sample = list(records(head[layout.start :], layout, name, []))
    for find in (shaping.continuation_lines, shaping.repeated_labels):
        if sample and (step := find(sample)):
            layout, sample = layout._replace(steps=(*layout.steps, step)), list(step.apply(sample))
    return layout, sample


def records(rows: Iterable[Cells], layout: Layout, name: str, notes: list[str]) -> Iterator[Cells]:
    """The rows of data, all of one width. What is left out or filled in goes to `notes`."""
    found = _data(_one_table(rows, layout, name, notes), layout, name, notes)
    for step in layout.steps:
        notes.append(step.note)
        found = step.apply(found)
    return found


def is_sparse(row: Cells, layout: Layout) -> bool:
    """Whether a row has too little in it to be sure that it is data."""
    width = len(layout.header)
    if width == 1:
        return _is_note(row, layout)
    if len(row) != width and opens_note(row[0]):
        return True
    count = filled(row)
    if count > 1 and count * 2 > width and len(row) == width and not opens_note(row[0]):
        return False
    return not has_numbers(row, layout.numeric)


def _one_table(rows: Iterable[Cells], layout: Layout, name: str, notes: list[str]) -> Iterator[stacked.Numbered]:
    has_data = False
    for number, row, is_header in stacked.marked(enumerate(rows, layout.start + 1)):
        if is_header and has_data:
            if not layout.chosen:
                raise stacked.choice_among([(layout.start, layout.header), (number, row)], name)
            notes.append(f"another table begins on row {number}, and is left out")
            return
        has_data = has_data or filled(row) > 1
        yield number, row


def _data(rows: Iterable[stacked.Numbered], layout: Layout, name: str, notes: list[str]) -> Iterator[Cells]:
    width = len(layout.header)
    held: list[tuple[int, Cells, bool]] = []  # sparse rows, which are the footer if no data follows them
    after_blank = False
    odd: dict[str, list[int]] = {}  # what is odd about some rows, and their numbers

    def fitted(number: int, row: Cells) -> Iterator[Cells]:
        beyond = "".join(row[width:]).strip()
        if row == layout.header and layout.numeric:
            odd.setdefault("repeat the header, and are left out", []).append(number)
            return
        if beyond and (words.pattern("TOTALS").fullmatch(beyond) or words.pattern("LIKELY_TOTALS").fullmatch(beyond)):
            odd.setdefault(f"are marked {beyond!r} past the last column, and are left out", []).append(number)
            return
        if beyond and len(row) > layout.cells:
            raise SpeakableError(
                f"{name}, row {number}: {extent(row)} cells under {width} column names; "
                "quote cells that hold the separator, or give --separator or --header-row"
            )
        if beyond:
            odd.setdefault("have a cell under no column name; that cell is left out", []).append(number)
        elif len(row) < width:
            odd.setdefault("end early; their last cells count as missing", []).append(number)
        yield (row + [""] * width)[:width]

    for number, row in rows:
        if not "".join(row).strip():
            after_blank = True
            continue
        if is_sparse(row, layout):
            held.append((number, row, after_blank))
        elif held or len(row) != width or row == layout.header:
            for earlier, cells, _ in [*held, (number, row, False)]:
                yield from fitted(earlier, cells)
            held.clear()
        else:
            yield row
        after_blank = False
    for index, (number, row, after_blank) in enumerate(held):
        if (after_blank and width > 1) or _is_note(row, layout):
            shown = " ".join(filter(None, map(tidy, row)))[:40]
            notes.append(f"left out a footer of {len(held) - index:,} row(s), from row {number} ({shown!r})")
            break
        if filled(row) == 1 and width > 2 and index == len(held) - 1 and not layout.steps:
            notes.append(f"the last row, {number}, has one cell, and is counted as data")
        yield from fitted(number, row)
    notes += [f"{len(numbers):,} row(s) (first: row {numbers[0]}) {what}" for what, numbers in odd.items()]


def _is_note(row: Cells, layout: Layout) -> bool:
    position, text = next(((position, tidy(cell)) for position, cell in enumerate(row) if tidy(cell)), (0, ""))
    if is_absent(text) or is_number(text):
        return False
    if len(layout.header) > 1 and filled(row) == 1:
        sentence = text.count(" ") > 2 or (" " in text and (text.endswith(".") or position in layout.numeric))
        if len(row) == 1 or ": " in text or (sentence and position == 0):
            return True
    return opens_note(text)
