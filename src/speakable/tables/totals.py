"""Rows that sum up other rows. A label makes a row a suspect; the label's kind and the numbers decide."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from speakable.errors import SpeakableError
from speakable.tables import numerals, sql, words
from speakable.tables.layout import DASHES, numeric_columns
from speakable.tables.source import Source

_KINDS = ("TOTALS", "LIKELY_TOTALS", "POSSIBLE_TOTALS", "AVERAGES")
_EDGE = r"[\s\xa0\[\]()<>【】*:.-]*"


class _Family(NamedTuple):
    """The rows whose labels are of one kind and in one column."""

    code: str | None  # kind, whether the word stands alone, and column; None for the unlabelled rows
    label: str
    rows: int
    gaps: int  # blank cells in the other columns of text
    sums: list[float | None]


def labelled(cell: str) -> str:
    """SQL for whether a cell has any word of a total, alone or at one end: 소계, "East total", "Total (net)"."""
    return sql.matches(cell, _pattern("|".join(map(words.either, _KINDS)), alone=False))


def label_columns(source: Source) -> list[int]:
    """Where a label can stand: the columns of text, and the first two, which may hold a row number."""
    numeric = numeric_columns(source.sample) | source.typed
    return [at for at in range(len(source.headings)) if at not in source.typed and (at < 2 or at not in numeric)]


def suspect(source: Source, position: int) -> str:
    """SQL for `labelled` on a column's every row. A cheap test first spares identifiers and numbers the pattern."""
    raw = sql.raw(position)
    first = source.sample[0][position] if source.sample else ""
    prefix = first.rstrip("0123456789")
    if prefix and prefix != first and prefix.isascii() and " " not in prefix:
        innocent = f"{raw} BETWEEN {sql.literal(prefix + '0')} AND {sql.literal(prefix + ':')}"
    else:
        innocent = f"{raw} < ':' AND right({raw}, 1) BETWEEN '0' AND '9'"
    return f"CASE WHEN {innocent} THEN FALSE ELSE {labelled(raw)} END"


def left_out(source: Source, drop_all: bool, mark_of: Callable[[int], str | None]) -> str | None:
    """SQL that is true of the total rows, or None where no suspect is one. Each decision goes to the notes."""
    labels = label_columns(source)
    numeric = sorted(numeric_columns(source.sample) | source.typed)
    texts = [sql.raw(at) for at in labels if at not in numeric]
    code = f"CASE {' '.join(_coding(source, at) for at in labels)} END"
    label = f"CASE {' '.join(f'WHEN {suspect(source, at)} THEN {sql.raw(at)}' for at in labels)} END"
    gaps = " + ".join(f"CASE WHEN NOT {sql.one_of(f'trim({raw})', DASHES)} THEN 0 ELSE 1 END" for raw in texts) or "0"
    sums = "".join(f", sum(TRY_CAST({numerals.bare(sql.raw(at), mark_of(at) or '.')} AS DOUBLE))" for at in numeric)
    query = f"SELECT {code}, min({label}), count(*), sum({gaps}){sums} FROM {source.relation} GROUP BY 1 ORDER BY 1"
    families = [
        _Family(row[0], (row[1] or "").strip(), row[2], row[3], list(row[4:])) for row in source.engine.fetch(query)
    ]
    dropped = []
    for family in families:
        if family.code is None:
            continue
        others = [other for other in families if other is not family]
        if _is_total(family, others, drop_all, source.name):
            dropped.append(family.code)
            source.notes.append(f"left out {family.rows:,} total row(s) ({family.label!r}); --totals keep counts them")
        elif family.code.startswith("LIKELY"):
            source.notes.append(f"kept {family.rows:,} row(s) such as {family.label!r}: they are no sum of the others")
    return f"coalesce({sql.one_of(code, dropped)}, FALSE)" if dropped else None


def _coding(source: Source, position: int) -> str:
    cell = sql.raw(position)
    kinds = [
        f"WHEN {sql.matches(cell, _pattern(words.either(kind), alone))} THEN '{kind} {int(alone)} {position}'"
        for alone in (True, False)
        for kind in _KINDS
    ]
    return f"WHEN {suspect(source, position)} THEN CASE {' '.join(kinds)} END"


def _is_total(family: _Family, others: list[_Family], drop_all: bool, name: str) -> bool:
    kind, alone = (family.code or "").split()[:2]
    plain = [other for other in others if other.code is None]
    # Rows such as "Total Wine" are suspects too, and may be among those that a true total adds up.
    doubtful = [other for other in others if other.code is None or other.code.split()[1] == "0"]
    if not doubtful:
        return False
    if (kind == "TOTALS" and alone == "1") or any(_adds_up(family, rest, kind) for rest in (plain, doubtful)):
        return True
    has_gaps = family.gaps / family.rows > sum(o.gaps for o in doubtful) / sum(o.rows for o in doubtful) + 0.5
    if kind == "POSSIBLE_TOTALS":
        return False
    if kind == "AVERAGES":
        return has_gaps and alone == "1"
    if has_gaps or drop_all or (family.sums and not any(family.sums)):
        return True
    if alone == "0":
        return kind == "TOTALS" and bool(words.pattern("TOTALS").search(family.label[-6:]))
    if family.rows > 2:  # a category: "Total" beside "Partial"
        return False
    raise SpeakableError(
        f"{name}: a row is labelled {family.label!r}, but is not the sum of the others; "
        "give --totals drop to leave it out, or --totals keep to count it"
    )


def _adds_up(family: _Family, rest: list[_Family], kind: str) -> bool:
    rows = sum(other.rows for other in rest)
    if rows < (1 if kind.endswith("LIKELY_TOTALS") else 2):
        return False
    agreeing = stated = 0
    for index, said in enumerate(family.sums):
        whole = sum(other.sums[index] or 0 for other in rest)
        if not said or not whole:
            continue
        stated += 1
        if kind == "AVERAGES":
            agreeing += family.rows == 1 and abs(said - whole / rows) <= abs(said) * 0.005
        else:  # totals along two or three dimensions count each row two or four times; parts may have been rounded
            multiples = (1, 2, 4) if family.rows > 2 else (1,)
            slack = abs(whole) * (0.002 if "0" not in (family.code or "").split()[1] else 1e-9)
            agreeing += any(abs(said - whole * times) <= slack * times for times in multiples)
    return agreeing > 0 and (kind != "AVERAGES" or agreeing * 2 >= stated)


@cache
def _pattern(word: str, alone: bool) -> str:
    if alone:
        return f"(?i)^{_EDGE}(?:{word}){_EDGE}$"
    return rf"(?i)^{_EDGE}(?:{word})(?:{_EDGE}$|[\s(:])|[\s(_-](?:{word}){_EDGE}$|(?:{words.either('TOTALS')}){_EDGE}$"
