"""Several tables in one file, each under a header of its own after a blank row or a notice."""

from collections.abc import Iterable, Iterator

from speakable.errors import SpeakableError
from speakable.tables.cells import NOTE_SIGNS, Cells, filled, is_absent, is_period, tidy
from speakable.tables.numerals import is_number

Numbered = tuple[int, Cells]

_OPENING_ROWS = 5  # a title, three rows of header and one of data


def marked(rows: Iterable[Numbered]) -> Iterator[tuple[int, Cells, bool]]:
    """Each row, and whether it begins the header of a table."""
    opening: list[Numbered] | None = []  # the rows since the last gap, until it is clear what they are
    for number, row in rows:
        is_gap = not "".join(row).strip() or (row[0].startswith(NOTE_SIGNS) and filled(row) == 1)
        if opening is None and not is_gap:
            yield number, row, False
            continue
        opening = [*(opening or []), (number, row)]
        if is_gap or len(opening) == _OPENING_ROWS:
            header = _header(opening)
            yield from ((at, cells, at == header) for at, cells in opening)
            opening = [] if is_gap else None
    header = _header(opening or [])
    yield from ((at, cells, at == header) for at, cells in opening or [])


def headers(rows: list[Cells]) -> list[Numbered]:
    """The first header row of each table. Before another table, one with a single row is a notice."""
    found = [(number, row) for number, row, is_header in marked(enumerate(rows, 1)) if is_header]

    def has_two_rows(number: int) -> bool:
        under = rows[number : number + 2]
        return len(under) == 2 and all(any(map(is_number, row)) for row in under)

    return [header for header in found[:-1] if has_two_rows(header[0])] + found[-1:]


def choice_among(tables: list[Numbered], name: str) -> SpeakableError:
    listed = "; ".join(f"row {number} ({', '.join(filter(None, row[:3]))[:60]})" for number, row in tables[:8])
    return SpeakableError(f"{name}: holds several tables, with headers on {listed}; choose one with --header-row N")


def _header(opening: list[Numbered]) -> int | None:
    """The number of the first wide row, where the wide rows are names and then a row with numbers under them."""
    wide = [(number, cells) for number, row in opening if filled(cells := list(map(tidy, row))) > 1]
    for index, (_, row) in enumerate(wide):
        positions = [at for at, cell in enumerate(row) if is_number(cell)]
        if not positions or (index == 0 and len(positions) > 1 and all(is_period(row[at]) for at in positions)):
            continue
        above = wide[index - 1][1] if index else []
        named = [at for at in positions if at < len(above) and not is_absent(above[at]) and not is_period(row[at])]
        return wide[0][0] if len(named) * 2 > len(positions) and not above[0].endswith(":") else None
    return None
