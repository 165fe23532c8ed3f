"""Rows that sum up other rows. A label makes a row a suspect; the label's kind and the numbers decide."""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from speakable.errors import SpeakableError
from speakable.stored import words
from speakable.tables import numerals, sql
from speakable.tables.layout import DASHES, numeric_columns
from speakable.tables.source import Source

_KINDS = ("TOTALS", "LIKELY_TOTALS", "POSSIBLE_TOTALS", "AVERAGES", "SUMMARIES")
_EDGE = r"[\s\xa0\[\]()<>【】*:.-]*"


class _Family(NamedTuple):
    """The rows whose labels are of one kind and in one column."""

    code: str  # kind, whether the word stands alone, and column; empty for the rows that are no suspects
    label: str
    rows: int
    gaps: int  # blank cells in the other columns of text
    sums: list[float | None]

    @property
    def kind(self) -> str:
        return self.code.partition(" ")[0]

    @property
    def alone(self) -> bool:
        return self.code.split()[1:2] == ["1"]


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
    return f"CASE WHEN {innocent(source, position, raw, raw)} THEN FALSE ELSE {labelled(raw)} END"


def innocent(source: Source, position: int, start: str, whole: str) -> str:
    """SQL for whether a cell is numbered like the column's first (A1001, 17). `start` is text that begins with it."""
    first = source.sample[0][position] if source.sample else ""
    prefix = first.rstrip("0123456789")
    if prefix != first and prefix.isascii() and prefix[:1].isalpha() and " " not in prefix and len(prefix) < 9:
        return f"{start} BETWEEN {sql.literal(prefix + '0')} AND {sql.literal(prefix + ':')}"
    return f"{start} BETWEEN '0' AND ':' AND right({whole}, 1) BETWEEN '0' AND '9'"


def unlabelled(source: Source) -> str:
    """SQL for whether a row has no text at all, like a sum that was added under a column."""
    numeric = numeric_columns(source.sample) | source.typed
    blanks = [f"{sql.raw(at)} IS NULL" for at in range(len(source.headings)) if at not in numeric]
    return f"({' AND '.join(blanks)})" if blanks and numeric else "FALSE"


def left_out(source: Source, drop_all: bool, mark_of: Callable[[int], str | None]) -> str | None:
    """SQL that is true of the total rows, or None where no suspect is one. Each decision goes to the notes."""
    labels = label_columns(source)
    numeric = sorted(numeric_columns(source.sample) | source.typed)
    texts = [sql.raw(at) for at in labels if at not in numeric]
    code = f"CASE {' '.join(_coding(source, at) for at in labels)} WHEN {unlabelled(source)} THEN 'BLANK 1' END"
    label = f"CASE {' '.join(f'WHEN {suspect(source, at)} THEN trim({sql.raw(at)})' for at in labels)} END"
    gaps = " + ".join(f"CASE WHEN NOT {sql.one_of(f'trim({raw})', DASHES)} THEN 0 ELSE 1 END" for raw in texts) or "0"
    # Floats are enough to recognise a total; no figure comes from them.
    sums = "".join(f", sum(TRY_CAST({numerals.bare(sql.raw(at), mark_of(at) or '.')} AS DOUBLE))" for at in numeric)
    query = f"SELECT {code}, min({label}), count(*), sum({gaps}){sums} FROM {source.relation} GROUP BY 1 ORDER BY 1"
    families = [
        _Family(found or "", name or "", rows, blank, rest)
        for found, name, rows, blank, *rest in source.engine.fetch(query)
    ]
    dropped = []
    for family in filter(lambda family: family.code, families):
        is_total = _is_total(family, [other for other in families if other is not family], drop_all)
        shown = repr(family.label[:40]) if family.label else "no label"
        if is_total is None:
            raise SpeakableError(
                f"{source.name}: the row labelled {shown} may be data or a summary, as it is no sum of the others; "
                "give --totals drop to leave it out, or --totals keep to count it"
            )
        if is_total:
            dropped.append(family.code)
            source.notes.append(f"left out {family.rows:,} total row(s) ({shown}); --totals keep counts them")
        elif family.alone and family.kind.endswith("TOTALS"):
            source.notes.append(
                f"kept {family.rows:,} row(s) labelled {shown}, which are no sum of the others; "
                "--totals drop leaves them out"
            )
    return f"coalesce({sql.one_of(code, dropped)}, FALSE)" if dropped else None


def _coding(source: Source, position: int) -> str:
    cell = sql.raw(position)
    kinds = [
        f"WHEN {sql.matches(cell, _pattern(words.either(kind), alone))} THEN '{kind} {int(alone)} {position}'"
        for alone in (True, False)
        for kind in _KINDS
    ]
    return f"WHEN {suspect(source, position)} THEN CASE {' '.join(kinds)} END"


def _is_total(family: _Family, others: list[_Family], drop_all: bool) -> bool | None:
    """None where only the user can say."""
    kind = family.kind
    plain = [other for other in others if not other.code]
    # Rows such as "Total Wine" are suspects too, and may be among those that a true total adds up.
    wider = [other for other in others if not other.alone or other.kind in ("BLANK", "SUMMARIES")]
    if not wider:
        return False
    if (kind == "TOTALS" and family.alone) or _adds_up(family, plain) or _adds_up(family, wider):
        return True
    if kind == "BLANK" or (not family.alone and kind not in ("TOTALS", "LIKELY_TOTALS")):
        return False
    usual_gaps = sum(other.gaps for other in wider) / sum(other.rows for other in wider)
    hollow = family.gaps / family.rows > usual_gaps + 0.5 or bool(
        family.sums and family.sums.count(None) == len(family.sums)
    )
    if not family.alone:
        return (drop_all or None) if hollow or kind == "TOTALS" else False
    if drop_all or (hollow and kind in ("LIKELY_TOTALS", "AVERAGES")):
        return True
    if kind == "SUMMARIES":
        return None if hollow else False
    # Many full rows with the label are a category: "Total" beside "Partial".
    return None if kind == "LIKELY_TOTALS" and family.rows <= 2 else False


def _adds_up(family: _Family, rest: list[_Family]) -> bool:
    kind, rows = family.kind, sum(other.rows for other in rest)
    if kind == "SUMMARIES" or rows < {"LIKELY_TOTALS": 1, "BLANK": 3}.get(kind, 2):
        return False
    wholes = [sum(other.sums[index] or 0 for other in rest) for index in range(len(family.sums))]
    pairs = [(said, whole) for said, whole in zip(family.sums, wholes, strict=True) if said and whole]
    if kind == "AVERAGES":
        fitting = sum(abs(said - whole / rows) <= abs(said) * 0.005 for said, whole in pairs)
        return family.alone and family.rows == 1 and fitting * 2 >= len(pairs) > 0
    if kind == "BLANK":
        return family.rows == 1 and bool(pairs) and all(math.isclose(*pair) for pair in pairs)
    # Totals along two or three dimensions count each row two or four times, and the parts may have been rounded.
    multiples = (1, 2, 4) if family.rows > 2 else (1,)
    slack = 0.002 if family.alone else 1e-9
    return any(math.isclose(said, whole * times, rel_tol=slack) for said, whole in pairs for times in multiples)


@cache
def _pattern(word: str, alone: bool) -> str:
    if alone:
        return f"(?i)^{_EDGE}(?:{word}){_EDGE}$"
    return rf"(?i)^{_EDGE}(?:{word})(?:{_EDGE}$|[\s(:])|[\s(_-](?:{word}){_EDGE}$|(?:{words.either('TOTALS')}){_EDGE}$"
