"""An attribute that was just said (15층) tells apart the records that its subject leaves open."""

from typing import NamedTuple

from speakable.checking.binding.case import Case
from speakable.checking.binding.selectors import Selector
from speakable.checking.binding.stored import sized_like
from speakable.checking.derived.statistics import operations
from speakable.checking.index.sheet import Column, Sheet


class _Attribute(NamedTuple):
    column: Column
    rows: set[int]  # that have the value
    subject: list[Selector]


class Narrowing:
    """The attributes that one sentence has given so far."""

    def __init__(self) -> None:
        self._attributes: dict[Sheet, _Attribute] = {}

    def apply(self, case: Case) -> None:
        """Narrow a claim's focus by the other attributes of its subject."""
        columns = {option.column for option in case.options}  # ranked now, by the focus that the words gave
        known = self._attributes.items()
        case.focus.narrow(
            {s: own.rows for s, own in known if own.subject == _subject(case) and own.column not in columns}
        )

    def learn(self, case: Case, column: Column) -> None:
        """Note that a claim has stated a value of a field."""
        if _tells_apart(case, column):
            columns = [option.column for option in case.options if option.column.sheet is column.sheet]
            values = [value for own in columns for value in sized_like(case.mention, own, case.rows(own))]
            rows = {value.row for value in values if value.row is not None}
            self._attributes[column.sheet] = _Attribute(column, rows, _subject(case))


def _subject(case: Case) -> list[Selector]:
    return case.focus.choices[0].selectors if case.focus.choices else []


def _tells_apart(case: Case, column: Column) -> bool:
    claim, sheet, rows = case.claim, column.sheet, case.rows(column)
    if sheet.size < 2 or (rows is not None and len(rows) < 2):
        return False
    if claim.link or claim.listed or claim.mention.hedge or claim.token.against or claim.is_origin:
        return False  # it is not plainly one record's value
    name = case.focus.chosen("name")
    one_name = name is not None and len(name.selectors) == 1 and name.rows(sheet) is not None
    attribute = (column.kind in ("count", "area") and "floor" in column.tags) or column.dimension == "area"
    return (claim.sentence.is_row or attribute or (one_name and not sheet.axis)) and not operations(case, column)[0]
