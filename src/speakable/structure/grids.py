"""Tables in text: drawn with bars, delimited, or lined up with spaces."""

import csv
import re
from itertools import chain, islice, pairwise, takewhile

from speakable.structure.part import RULE, Line, Part, lines
from speakable.structure.rows import has_figures, is_figure, is_header, keyed

_BAR = re.compile(r"(?<!\\)[|│┃┆║]")
_GAP = re.compile(r"[ \t]{2,}|\t")
_TYPE = re.compile(r"[iuf]\d+|str|bool|date(?:time.*)?|varchar|u?int\d+|double|float|boolean|decimal.*|timestamp.*")
_SERIES_END = re.compile(r"(?:Name: (.+?), )?(?:Length: \d+, )?dtype: \w+")
_GROUPING = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")  # the comma of 95,000 parts no columns
_ELLIPSES = {"", "..", "...", "…", "·"}
_NOT_A_HEADER = re.compile(r"""\s*(?:[-*•>] |\d+[.)] |[\[{(]["'{(\[]|[^\t,;|]*: |.*\w=)""")


def drawn(text: str, first: Line) -> Part | None:
    """Markdown, and the boxes that database shells and polars draw."""
    rest = lines(text, first.end)
    boxed = RULE.fullmatch(first.text) is not None
    head = next(rest, first) if boxed else first
    if not _BAR.search(head.text) or RULE.fullmatch(head.text):
        return None
    header = _cells(head.text, head.text)
    rows: list[list[str]] = []
    ruled, end = False, head.end
    for line in rest:
        if RULE.fullmatch(line.text):
            ruled = True
        elif not _BAR.search(line.text):
            break
        else:
            row = _cells(line.text, head.text)
            types = boxed and not rows and all(map(_TYPE.fullmatch, row))
            if not ruled and not types:
                break
            if not types and not _ELLIPSES.issuperset(row):
                rows.append(row)
        end = line.end
    if not rows:
        return None
    return Part(first.start, end, _indexed(header + [""] * (max(map(len, rows)) - len(header)), rows))


def _cells(line: str, head: str) -> list[str]:
    cells = [cell.strip() for cell in _BAR.split(line)]
    if _BAR.match(head.lstrip()):
        cells = cells[not cells[0] : len(cells) - (not cells[-1])]
    return [cell.removeprefix("**").removesuffix("**").strip("`").replace("\\|", "|") for cell in cells]


def delimited(text: str, first: Line) -> Part | None:
    """CSV and its kin. Commas are common in prose, so the rows must agree with the header and hold figures."""
    delimiter = "\t" if "\t" in first.text.strip() else max(",;|", key=first.text.count)
    if delimiter not in _GROUPING.sub("", first.text) or _NOT_A_HEADER.match(first.text):
        return None
    spaced = f"{delimiter} " in first.text
    reader = csv.reader(
        (text[line.start : (read := line.end)] for line in lines(text, first.start)),
        delimiter=delimiter,
        skipinitialspace=spaced,
    )
    read = end = first.end
    header: list[str] = []
    rows: list[list[str]] = []
    try:
        header = next(reader)
        if not (is_header(header) or spaced) and _is_a_bare_row(header):
            rows, header = [[cell.strip() for cell in header]], [f"column{at + 1}" for at in range(len(header))]
        if not is_header(header) or not header[1].strip() or (delimiter == "\t" and "" in header[1:-1]):
            return None
        after_gap = False
        for row in reader:
            if not "".join(row).strip():
                after_gap = True
                continue
            if after_gap and not (rows and _alike(row, rows[-1])):
                break  # an empty row ends the table, unless the same rows go on
            after_gap = False
            if len(row) > len(header) and not spaced:
                row = _rejoined(row, delimiter)
            if len(row) != len(header) or (spaced and not has_figures([row])):
                break
            rows.append([cell.strip() for cell in row])
            end = read
    except csv.Error:
        pass
    if end == first.end or (len(rows) < 2 and not has_figures(rows)):
        return None
    kept = [at for at, name in enumerate(header) if name.strip() or any(row[at] for row in rows)]
    if len(kept) < len(header):  # a delimiter also opens or ends each line
        header, rows = [header[at] for at in kept], [[row[at] for at in kept] for row in rows]
    return Part(first.start, end, _indexed(header, rows))


def _is_a_bare_row(cells: list[str]) -> bool:
    """Figures side by side under no header. As prose, "North,4200,4830" would be one number that can't be read."""
    return any(
        is_figure(one) and is_figure(other) and not re.match(r"\d{3}(?!\d)", other) for one, other in pairwise(cells)
    )


def _alike(row: list[str], other: list[str]) -> bool:
    figures = list(map(is_figure, row))
    return any(figures) and figures == list(map(is_figure, other)) and not is_header(row)


def _rejoined(row: list[str], delimiter: str) -> list[str]:
    """A row whose writer didn't quote "Good, but slow"."""
    cells = row[:1]
    for cell in row[1:]:
        if cell.startswith(" "):
            cells[-1] += delimiter + cell
        else:
            cells.append(cell)
    return cells


def aligned(text: str, first: Line) -> Part | None:
    """Columns lined up with spaces, as pandas and command-line tools print them."""
    if first.end == len(text) or _NOT_A_HEADER.match(first.text):
        return None
    header = _GAP.split(first.text.strip())
    return _series(text, first, header) or _by_gaps(text, first, header) or _by_position(text, first)


def _by_gaps(text: str, first: Line, header: list[str]) -> Part | None:
    indented = first.text[0] == " "
    if len(header) + indented < 2 or not is_header(["index", *header]):
        return None
    rows: list[list[str]] = []
    end, index = first.end, ""
    for line in lines(text, first.end):
        row = _GAP.split(line.text.strip())
        if RULE.fullmatch(line.text) or (rows and row[0] and _ELLIPSES.issuperset(line.text.split())):
            if len(rows) + (line.start == first.end) == 0:
                break
            continue
        if indented and line.start == first.end and len(row) == 1 and len(line.text) == len(first.text):
            index = row[0]  # pandas names its index on a line of its own
            continue
        if not rows and indented and len(row) == len(header) + 1:
            header = [index, *header]
        if len(row) != len(header) or len(row) < 2:
            if len(line.text) == len(first.text) and (by_position := _by_position(text, first)):
                return by_position
            break
        rows.append(row)
        end = line.end
    if not _is_table(rows):
        return None
    kept = [position for position, name in enumerate(header) if name != "..."]
    return Part(first.start, end, _indexed([header[at] for at in kept], [[row[at] for at in kept] for row in rows]))


def _by_position(text: str, first: Line) -> Part | None:
    """Lines of one length whose columns stand right-aligned, perhaps one space apart or with empty cells."""
    width = len(first.text)
    alike = takewhile(lambda line: len(line.text) == width, lines(text, first.end))
    sample = list(islice(alike, 20))
    ends = [found.end() for found in re.finditer(r"\S+", first.text)] if sample else []
    cuts = [0, *(end for end in ends if all(line.text[end : end + 1] in " " for line in sample))]
    if len(cuts) < 3 or not any("  " in line.text for line in (first, *sample)):
        return None
    if first.text[0] == " " and all(line.text[0] != " " for line in sample):  # an index, which has no heading
        index = max(len(_GAP.split(line.text)[0]) for line in sample)
        cuts[1:1] = [index] if first.text[:index].isspace() else []
    spans = list(pairwise(cuts))
    header = [first.text[start:end].strip() for start, end in spans]
    if not is_header(header) or not _is_table([[line.text[start:end] for start, end in spans] for line in sample]):
        return None
    body = list(takewhile(lambda line: all(line.text[end : end + 1] in " " for end in cuts[1:]), chain(sample, alike)))
    rows = [[line.text[start:end].strip() for start, end in spans] for line in body if not RULE.fullmatch(line.text)]
    return Part(first.start, body[-1].end, _indexed(header, rows)) if rows else None


def _series(text: str, first: Line, cells: list[str]) -> Part | None:
    """A pandas Series, which is named below its values."""
    if len(cells) > 2 or text.find("dtype: ", first.end, first.end + 62 * len(first.text) + 2000) < 0:
        return None
    named = len(cells) == 1
    rows: list[list[str]] = []
    for line in islice(lines(text, first.end if named else first.start), 62):  # pandas prints at most 60 rows
        if found := _SERIES_END.fullmatch(line.text):
            header = [cells[0] if named else "", found[1] or "value"]
            return Part(first.start, line.end, _indexed(header, rows)) if rows else None
        row = _GAP.split(line.text.strip())
        if len(row) != 2:
            break
        rows.append(row)
    return None


def _is_table(rows: list[list[str]]) -> bool:
    """Whether some column is mostly figures."""
    return any(2 * sum(map(is_figure, column)) > len(column) for column in zip(*rows[:20], strict=True)) or (
        len(rows) > 20
    )


def _indexed(header: list[str], rows: list[list[str]]) -> list[dict[str, str]]:
    """The records, without an unnamed column that only counts the rows from zero."""
    if len(header) > 1 and not header[0].strip() and all(row[:1] == [str(at)] for at, row in enumerate(rows)):
        return keyed(header[1:], (row[1:] for row in rows))
    return keyed(header, rows)
