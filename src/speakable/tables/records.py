"""Records as a table: JSON Lines, a JSON list, or a list of mappings. Nested keys become dotted names."""

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Any

from speakable import files, limits
from speakable.errors import LimitError, SpeakableError
from speakable.tables import layout
from speakable.tables.cells import Cells, tidy
from speakable.tables.delimited import encoding_of, text_of
from speakable.tables.engine import DuckDB
from speakable.tables.headings import headings
from speakable.tables.options import Options
from speakable.tables.source import Source, csv_relation, spool


def open_lines(path: str, name: str, engine: DuckDB, options: Options) -> Source:
    return open_records(_lines(path, name, options.encoding or encoding_of(path)), name, engine)


def open_json(path: str, name: str, engine: DuckDB, options: Options) -> Source:
    lists, level = [], [files.load_data(path)]
    while level:  # a reply's envelope
        lists += [value for value in level if isinstance(value, list) and value and isinstance(value[0], dict)]
        level = [inner for value in level if isinstance(value, dict) for inner in value.values()]
    if len(lists) != 1:
        raise SpeakableError(f"{name}: holds {len(lists)} lists of records; save one alone, as a list or JSON Lines")
    return open_records(lists[0], name, engine)


def open_records(records: Iterable[Any], name: str, engine: DuckDB) -> Source:
    positions: dict[str, int] = {}

    def rows() -> Iterator[Cells]:
        for number, record in enumerate(records, 1):
            record = record if isinstance(record, Mapping) else files.plain_data(record)
            if not isinstance(record, Mapping):
                raise SpeakableError(f"{name}, record {number}: not an object; give one object for each row")
            cells = {positions.setdefault(key, len(positions)): text for key, text in _flat(record, "", 0)}
            if len(positions) > limits.TABLE_COLUMNS:
                raise LimitError(f"{name}: more than {limits.TABLE_COLUMNS:,} different keys; give fewer columns")
            yield [cells.get(position, "") for position in range(len(positions) or 1)]

    remaining = rows()
    sample = list(islice(remaining, layout.SAMPLE_ROWS))
    path = spool(chain(sample, remaining), engine)
    if not positions:
        raise SpeakableError(f"{name}: empty; give at least one record")
    relation = csv_relation(path, len(positions), padded=len(sample[0]) < len(positions))
    names = [tidy(key) for key in positions]
    found = [
        heading._replace(other_names=(*heading.other_names, heading.label.rpartition(".")[2]))
        for heading in headings([names])
    ]
    return Source(name, engine, relation, found, [list(map(tidy, row)) for row in sample])


def _lines(path: str, name: str, encoding: str) -> Iterator[Any]:
    decoder = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str, strict=False)  # keeps every digit
    with text_of(path, name, encoding) as file:
        for number, line in enumerate(file, 1):
            if line := line.strip().lstrip("\ufeff"):
                try:
                    yield decoder.decode(line)
                except (ValueError, RecursionError):
                    raise SpeakableError(f"{name}, line {number}: not valid JSON; give one object a line") from None


def _flat(record: Mapping[Any, Any], prefix: str, depth: int) -> Iterator[tuple[str, str]]:
    if depth > limits.NESTING:
        raise LimitError(f"a record is nested deeper than {limits.NESTING} levels; flatten it")
    for key, value in record.items():
        if isinstance(value, str):
            yield f"{prefix}{key}", value
        elif isinstance(value, Mapping):
            yield from _flat(value, f"{prefix}{key}.", depth + 1)
        else:
            yield (
                f"{prefix}{key}",
                "" if value is None else str(value).lower() if isinstance(value, bool) else str(value),
            )
