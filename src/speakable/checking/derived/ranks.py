"""Where one record stands among the others."""

from collections.abc import Iterator
from decimal import Decimal

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.case import Case
from speakable.checking.derived.operands import Operands
from speakable.checking.index.sheet import Column
from speakable.checking.text.claims import OWN, Claim

_MARGIN = 0.34  # a field this far behind the best may be the one that ranks


def ranks(case: Case, operands: Operands) -> Iterator[Candidate]:
    """A record's place by a field."""
    if _is_stored_rank(case, operands):
        return
    said = [value.column for value in operands.stated[:2] if value.column]
    likely = [option.column for option in case.any_unit if option.score >= case.any_unit[0].score - _MARGIN]
    for column in dict.fromkeys(said + likely):
        for subject in case.subjects(column) if column.sheet.size > 1 and not column.sheet.table else ():
            for sign in _directions(case.claim, column):
                ahead = sum(column.values[row] * sign > subject.value * sign for row in column.filled)
                formula = f"rank of {{0}} among {len(column.filled):,}"
                yield Candidate(Decimal(ahead + 1), None, formula=formula, operands=(subject,))


def _is_stored_rank(case: Case, operands: Operands) -> bool:
    """Whether the data has a rank of its own, and the words name no other field to rank by."""
    stated = {value.column for value in operands.stated}
    return any("rank" in option.column.tags for option in case.ranked) and not any(
        o.worded >= OWN and "rank" not in o.column.tags and o.column not in stated for o in case.any_unit
    )


def _directions(claim: Claim, column: Column) -> tuple[int, ...]:
    """1 counts from the top and -1 from the bottom; both where nothing says which."""
    if claim.near("MIN", "DOWN"):
        return (-1,)
    return (1,) if claim.near("MAX", "UP") or column.hint == "count" else (1, -1)
