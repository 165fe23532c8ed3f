"""Column names and units, from the rows of a header."""

import re
from collections import Counter
from typing import NamedTuple

from speakable import language
from speakable.stored import words
from speakable.stored.numerals import CURRENCY_SIGNS


class Heading(NamedTuple):
    name: str  # unique, and as written: 거래금액(만원)
    label: str  # without its unit: 거래금액
    unit: str | None  # as written: 만원
    other_names: tuple[str, ...] = ()  # with and without its group, and without brackets


def headings(rows: list[list[str]]) -> list[Heading]:
    """One heading for each column of a header whose rows are equally long."""
    rows = [[" ".join(cell.split()) for cell in row] for row in rows]
    units = [""] * len(rows[0])
    if len(rows) > 1 and _is_unit_row(rows[-1], rows[-2]):
        units = [cell.strip("()[] -") for cell in rows.pop()]
    paths = _paths(rows)
    leaves = Counter(path[-1].lower() for path in paths if path)
    taken: set[str] = set()
    found = []
    for position, (path, unit) in enumerate(zip(paths, units, strict=True)):
        path = path or [f"column{position + 1}"]
        stands_alone = leaves[path[-1].lower()] <= 1 and not path[-1][0].isdigit()
        written = name = path[-1] if stands_alone else " ".join(path)
        repeat = 1
        while name.lower() in taken:
            repeat += 1
            name = f"{written}_{repeat}"
        taken.add(name.lower())
        labels, bracketed = zip(*map(_split_unit, path), strict=True)
        others = [written, " ".join(path), labels[-1], " ".join(labels), " ".join(reversed(labels))]
        others.append(re.split(r"[(\[（]", path[-1])[0].strip() or written)
        label = labels[-1] if stands_alone else " ".join(labels)
        unit = unit or next(filter(None, reversed(bracketed)), "")
        found.append(Heading(name, label, unit or None, tuple(dict.fromkeys(others))))
    return found


def is_unit(word: str) -> bool:
    return word in CURRENCY_SIGNS or word == "%" or language.unit_named(word) is not None


def _paths(rows: list[list[str]]) -> list[list[str]]:
    """Each column's names from the top down. A merged cell is saved as its text followed by blanks."""
    paths: list[list[str]] = [[] for _ in rows[0]]
    starts = {0}  # where a cell of a higher row begins, which ends every span below it
    for depth, row in enumerate(rows):
        spanning = ""
        for position, cell in enumerate(row):
            has_more_below = any(lower[position] for lower in rows[depth + 1 :])
            spanning = cell or (spanning if has_more_below and position not in starts else "")
            if spanning and spanning not in paths[position]:
                paths[position].append(spanning)
            if cell and (position == 0 or cell != row[position - 1]):
                starts.add(position)
            if not has_more_below:
                spanning = ""
    return paths


def _is_unit_row(row: list[str], above: list[str]) -> bool:
    cells = [(cell, over) for cell, over in zip(row, above, strict=True) if cell.strip("-") and cell != over]
    return all(over and (cell[0] in "([" or is_unit(cell)) for cell, over in cells)


def _split_unit(name: str) -> tuple[str, str]:
    """The label and unit in "거래금액(만원)". Brackets that hold no unit, as in "인구(남)", are part of the name."""
    if not name.endswith((")", "]", "）")):
        return name, ""
    start = max(map(name.rfind, "([（"))
    label, unit = name[: max(start, 0)].strip(), name[start + 1 : -1].strip()
    if notice := words.pattern("UNIT_NOTICE").match(unit):
        return label or name, unit[notice.end() :].strip()
    is_measure = bool(label and unit) and (is_unit(unit) or is_unit(unit.partition("/")[0].strip() or unit))
    return (label, unit) if is_measure else (name, "")
