"""Filling a source with the sheets of a tool result, a table or a text."""

import os
from collections.abc import Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from speakable.checking.index.fields import classify
from speakable.checking.index.keys import describe
from speakable.checking.index.prose import lay_out_text
from speakable.checking.index.shapes import lay_out
from speakable.checking.index.sheet import STAND_IN, Source
from speakable.errors import SpeakableError
from speakable.files import json_in, load_data, plain_data
from speakable.tables import is_table, read_table
from speakable.values.rounding import WIDE

if TYPE_CHECKING:
    from speakable.tables.table import Table

_MOST_GROUPS = 1000  # values of a text column in a large table
_WHOLE_TABLE = 20_000  # rows; of a larger table only those that the answer names are held


def load(source: Source, data: object, answer: str) -> None:
    if isinstance(data, os.PathLike) and not is_table(data):
        data = load_data(data)
    if isinstance(data, str) and isinstance(data := json_in(data), str):  # text is a result, and never a path to open
        lay_out_text(source, data)
        return
    if is_table(data):
        _lay_out_table(source, data, answer)
    else:
        lay_out(source, plain_data(data))
    classify(source)


def _lay_out_table(source: Source, data: object, answer: str) -> None:
    table = read_table(data)
    rows = table.rows(answer, _WHOLE_TABLE)
    whole = len(rows) == table.row_count
    if not whole and source.contract and source.contract.exclude_when:
        raise SpeakableError(
            f"{table.name}: exclude_when works on tables of up to {_WHOLE_TABLE:,} rows; filter the table first"
        )
    if whole:
        keys = _keys_with_units(source, table)
        lay_out(source, [{keys[name]: value for name, value in row.items()} for _, row in rows])
    else:
        lay_out(source, plain_data([*(row for _, row in rows), *_stand_ins(table)]))
    for sheet in source.sheets[1:2]:
        sheet.table = None if whole else table
        sheet.places = [
            rows[place][0] if isinstance(place, int) and place < len(rows) else STAND_IN for place in sheet.places
        ]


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
