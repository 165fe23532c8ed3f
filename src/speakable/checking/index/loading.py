"""Filling a source with the sheets of a tool result, a table or a text."""

import os
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from speakable.checking.index.fields import classify
from speakable.checking.index.keys import describe
from speakable.checking.index.prose import lay_out_text
from speakable.checking.index.shapes import lay_out
from speakable.checking.index.sheet import Sheet, Source
from speakable.errors import SpeakableError
from speakable.files import json_in, load_data, plain_data
from speakable.tables import is_table, read_table
from speakable.values.rounding import WIDE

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
    for sheet in source.sheets:
        classify(sheet)


def _lay_out_table(source: Source, data: object, answer: str) -> None:
    table = read_table(data)
    rows = table.rows(answer, _WHOLE_TABLE)
    whole = len(rows) == table.row_count
    if not whole and source.contract and source.contract.exclude_when:
        raise SpeakableError(
            f"{table.name}: exclude_when works on tables of up to {_WHOLE_TABLE:,} rows; filter the table first"
        )
    # A header's unit may stand outside its name, in a line above the table.
    keys = {c.name: c.name if not c.unit or describe(c.name).unit else f"{c.name}({c.unit})" for c in table.columns}
    declared = {name for name in keys if source.contract and source.contract.field_at((name,))}
    records = [
        {name if name in declared or not whole else keys[name]: value for name, value in row.items()} for _, row in rows
    ]
    if not whole:  # stand-ins, so that every field and group has a place in the index
        records += [{name: value} for name, values in table.categories(1000).items() for value in values]
        for name in [column.name for column in table.columns if column.kind == "number"]:
            ends = [Fraction(end) for op in ("min", "max") if (end := table.statistic(op, name)) is not None]
            records += [{name: WIDE.divide(end.numerator, end.denominator)} for end in ends]
    lay_out(source, records)
    for sheet in source.sheets[1:2]:
        sheet.table = None if whole else table
        sheet.places = [
            rows[place][0] if isinstance(place, int) and place < len(rows) else "*" for place in sheet.places
        ]


def supersede(earlier: Source, source: Source, latest: dict[Any, tuple[Sheet, int]]) -> None:
    """Point each record of a tool's earlier results to the same record in its new one."""
    for own in (earlier, source) if not earlier.identities else (source,):
        rows = dict(_identities(own))
        for identity, place in rows.items():
            if identity in latest and latest[identity][0].source is not own:
                sheet, row = latest[identity]
                sheet.replaced[row] = place
            latest[identity] = place
        own.identities = list(rows)


def _identities(source: Source) -> Iterator[tuple[Any, tuple[Sheet, int]]]:
    """What makes a record the same one: its names or else its ids, its dates, and the records around it."""
    known: dict[Sheet, list[Any]] = {}
    for sheet in source.sheets:
        ids = [
            texts
            for texts in sheet.texts
            if texts.kind == "id"
            and (sheet.parent or not sheet.names)
            and (sheet.parent or sheet.numbers)
            and "=request" not in texts.tags
        ]
        fields = [
            texts.stored
            for texts in (
                sheet.names + ids
                or [
                    t
                    for t in sheet.texts
                    if sheet.parent or (t.kind != "id" and sheet.numbers and len(sheet.texts) == 1)
                ]
            )
        ]
        stamps = {field.as_of for field in source.contract.fields.values()} if source.contract else set()
        fields += [
            c.values
            for c in sheet.moments
            if c.keys
            and c.keys[-1] not in stamps
            and "updated" not in c.tags
            and (sheet.parent or not any(when and when.hour is not None for when in c.values))
        ]
        around = known.get(sheet.parent) if sheet.parent else None
        known[sheet] = [
            (
                source.name,
                sheet.keys,
                around[sheet.parents[row]] if around else None,
                *(cells[row] for cells in fields),
                None if fields or not sheet.parent else sheet.places[row],
            )
            for row in range(sheet.size)
        ]
        yield from ((identity, (sheet, row)) for row, identity in enumerate(known[sheet]))
