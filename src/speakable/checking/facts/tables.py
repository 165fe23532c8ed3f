"""A table as records. Of a large one only some rows are held, and its statistics come from the engine."""

from collections.abc import Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from speakable.checking.facts.keys import describe
from speakable.checking.facts.records import Shape, Source
from speakable.checking.facts.shapes import lay_out
from speakable.files import plain_data
from speakable.tables import read_table
from speakable.values.rounding import WIDE

if TYPE_CHECKING:
    from speakable.tables.table import Table

STAND_IN = "*"  # the place of a record that stands for many rows

_MOST_GROUPS = 1000  # values of a text column
_WHOLE_TABLE = 20_000  # rows


def lay_out_table(source: Source, root: Shape, data: object, answer: str) -> None:
    """Of a large table, the rows that `answer` names are held."""
    table = read_table(data)
    if source.contract and source.contract.exclude_when:
        table = table.without(source.contract.exclude_when)
    rows = table.rows(answer, _WHOLE_TABLE)
    is_whole = len(rows) == table.row_count
    if is_whole:
        keys = _keys_with_units(source, table)
        lay_out(source, root, [{keys[name]: value for name, value in row.items()} for _, row in rows])
    else:
        lay_out(source, root, plain_data([*(row for _, row in rows), *_stand_ins(table)]))
    for sheet in source.sheets[1:2]:
        sheet.table = None if is_whole else table
        sheet.is_mixed = any(table.mixes(column.name) for column in table.columns if column.kind == "number")
        for record in sheet.records:
            record.place = rows[record.row][0] if record.row < len(rows) else STAND_IN


def _keys_with_units(source: Source, table: "Table") -> dict[str, str]:
    """A header's unit may stand outside its name, in a line above the table."""
    keys = {}
    for column in table.columns:
        declared = source.contract and source.contract.field_at((column.name,))
        lacks_unit = column.unit and not declared and not describe(column.name).unit
        keys[column.name] = f"{column.name}({column.unit})" if lacks_unit else column.name
    return keys


def _stand_ins(table: "Table") -> Iterator[dict[str, Any]]:
    """Records that give every field, group and day of a large table a place in the index."""
    for name, values in table.categories(_MOST_GROUPS).items():
        yield from ({name: value} for value in values)
    for column in [column for column in table.columns if column.kind in ("date", "datetime")]:
        yield from ({column.name: day} for day in table.days(column, _WHOLE_TABLE))
    for name in [column.name for column in table.columns if column.kind == "number"]:
        ends = [Fraction(end) for op in ("min", "max") if (end := table.statistic(op, name)) is not None]
        yield from ({name: WIDE.divide(end.numerator, end.denominator)} for end in ends)
