"""Labels that make a row a suspect, and the SQL that looks for them."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from speakable.stored import words
from speakable.tables import sql
from speakable.tables.source import Source

_KINDS = ("OF_WHICH", "TOTALS", "LIKELY_TOTALS", "WHOLES", "POSSIBLE_TOTALS", "AVERAGES", "SUMMARIES")
_EDGE = r"[\s\xa0\[\]()<>【】*:.-]*"
_CODE = re.compile(r"[(\[]\d+[)\]]$")


class Hint(NamedTuple):
    kind: str  # the name of a pattern in the language tables, or "BLANK" for a row with no label
    alone: bool  # the word is all of the label: "Total", and not "East total" or "Total Wine"


@lru_cache(maxsize=1 << 16)
def hint_of(label: str) -> Hint | None:
    if not _compiled(_KINDS, False).search(label):
        return None
    label = without_code(label)
    hints = (Hint(kind, alone) for alone in (True, False) for kind in _KINDS)
    return next((hint for hint in hints if _compiled((hint.kind,), hint.alone).search(label)), None)


def without_code(label: str) -> str:
    """A label less its code or footnote: 서울특별시 (1100000000), Total [2]."""
    return _CODE.sub("", label).rstrip()


def labelled(cell: str) -> str:
    """SQL for whether a cell has any word of a total, alone or at one end: 소계, "East total", "Total (net)"."""
    return sql.matches(cell, _pattern(_KINDS, alone=False))


def label_columns(source: Source) -> list[int]:
    """Where a label can stand: the columns of text, and the first two, which may hold a row number."""
    return [at for at in range(len(source.headings)) if at not in source.typed and (at < 2 or at not in source.numeric)]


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
    blanks = [f"{sql.raw(at)} IS NULL" for at in range(len(source.headings)) if at not in source.numeric]
    return f"({' AND '.join(blanks)})" if blanks and source.numeric else "FALSE"


@cache
def _compiled(kinds: tuple[str, ...], alone: bool) -> re.Pattern[str]:
    return re.compile(_pattern(kinds, alone))


@cache
def _pattern(kinds: tuple[str, ...], alone: bool) -> str:
    word = "|".join(map(words.either, kinds))
    if alone:
        return f"(?i)^{_EDGE}(?:{word}){_EDGE}$"
    opening = f"|^{_EDGE}{words.either('OF_WHICH')}" if "OF_WHICH" in kinds else ""
    joined = f"|{words.either('TOTALS')}{_EDGE}$" if "TOTALS" in kinds else ""  # 서울소계
    return rf"(?i)^{_EDGE}(?:{word})(?:{_EDGE}$|[\s(:])|[\s(_-](?:{word}){_EDGE}${joined}{opening}"
