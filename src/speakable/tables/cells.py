"""What can be said of a cell or a row of text by itself."""

import unicodedata
from collections import Counter

from speakable.stored import words
from speakable.tables.numerals import is_number

Cells = list[str]

DASHES = ("", "-", "–", "—", "－")  # no value, in a column of any kind
NO_NUMBER = (".", "..", "...", "…", "--", ":")  # how statistical offices write that a figure is missing
NOTE_SIGNS = ("※", "□", "■", "©", "* ", "# ", "○ ", "· ", "• ", "```", "\x1a")
UNCALCULATED = "#UNCALCULATED"  # stands for a workbook's formula that has no value
NOT_CALCULATED = "were never calculated; open the workbook in a spreadsheet program and save it"


def tidy(cell: str) -> str:
    return unicodedata.normalize("NFC", cell.replace("\0", "").strip().strip("\ufeff\u200b"))


def is_period(cell: str) -> bool:
    return bool(words.pattern("PERIOD").fullmatch(cell))


def is_absent(cell: str) -> bool:
    return cell in DASHES or cell in NO_NUMBER or cell.lower() in words.listed("MISSING")


def opens_note(cell: str) -> bool:
    return cell.startswith(NOTE_SIGNS) or bool(words.pattern("NOTE").match(cell))


def filled(row: Cells) -> int:
    return len(row) - row.count("")


def extent(row: Cells) -> int:
    return next((position for position in range(len(row), 0, -1) if row[position - 1].strip()), 0)


def numeric_columns(rows: list[Cells]) -> set[int]:
    """The columns in which at least half of the values are numbers."""
    balance: Counter[int] = Counter()
    for row in rows[:: len(rows) // 40 + 1]:
        for position, cell in enumerate(row):
            if not is_absent(cell):
                balance[position] += 1 if is_number(cell) else -1
    return {position for position, excess in balance.items() if excess >= 0}


def has_names(row: Cells, numeric: set[int]) -> bool:
    """Whether a row has words, and no numbers, where the data has numbers."""
    cells = [row[position] for position in numeric if position < len(row) and not is_absent(row[position])]
    return bool(cells) and not any(is_number(cell) or cell.startswith("#") for cell in cells)


def has_numbers(row: Cells, numeric: set[int]) -> bool:
    return any(is_number(tidy(row[position])) for position in numeric if position < len(row))
