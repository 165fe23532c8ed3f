"""Finding the records in nested data, whatever its shape."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from speakable.checking.index.keys import describe
from speakable.checking.index.sheet import Sheet, Source
from speakable.checking.words import listed
from speakable.values.exact import exact

Keys = tuple[str, ...]
KEY = "[key]"  # the field that holds a record's own key, where records are the values of a mapping
ITEM = "[item]"  # the field that holds the items of a list of scalars


def lay_out(source: Source, data: Any) -> None:
    """Give the source a sheet for the top of the data, and one for each list in it, with their cells."""
    root = Sheet(source, (), 1)
    source.sheets.append(root)
    _spread(root, (), [data])


def _spread(sheet: Sheet, keys: Keys, values: list[Any]) -> None:
    """Place what each row of a sheet has under `keys`."""
    types = set(map(type, values))
    if list in types:
        paired = [_pairs(value) if type(value) is list and value else value for value in values]
        if all(record is not None or type(value) is not list for record, value in zip(paired, values, strict=True)):
            values = paired
        if sheet.size > 1 and all(
            type(value) is list and len(value) == 1 and type(value[0]) is str for value in values
        ):
            values = [value[0] for value in values]  # "Keys": ["Storage"]
        types = set(map(type, values))
    contract = sheet.source.contract
    if dict in types:
        records = values if len(types) == 1 else [value if type(value) is dict else {} for value in values]
        if contract and contract.exclude_when and (keys or sheet.parent is None):
            records = [{} if contract.excludes(record) else record for record in records]
        if sheet.size == 1 and _is_keyed(records[0], sheet.source):
            _nest(
                sheet,
                keys,
                [{KEY: key} | (item if type(item) is dict else {ITEM: item}) for key, item in records[0].items()],
                [0] * len(records[0]),
                list(records[0]),
            )
        else:
            _spread_records(sheet, keys, records)
    if list in types:
        items, parents, places = [], [], []
        for row, value in enumerate(values):
            if type(value) is list:
                items += value
                parents += [row] * len(value)
                places += range(len(value))
        _nest(sheet, keys, items, parents, places)
    if types - {dict, list, type(None)}:
        plain = values if types.isdisjoint((dict, list)) else [None if type(v) in (dict, list) else v for v in values]
        sheet.cells[keys] = plain


def _spread_records(sheet: Sheet, keys: Keys, records: list[dict[str, Any]]) -> None:
    names = dict.fromkeys(chain.from_iterable(records))
    if len(names) * len(records) > 20 * sum(map(len, records)) + 10_000:
        # Records that share no keys would make a vast empty grid, so each key becomes a record.
        pairs = [(row, key, value) for row, record in enumerate(records) for key, value in record.items()]
        items = [{KEY: key, ITEM: value} for _, key, value in pairs]
        _nest(sheet, keys, items, [row for row, _, _ in pairs], [key for _, key, _ in pairs])
        return
    for name in names:
        _spread(sheet, (*keys, name), [record.get(name) for record in records])


def _nest(parent: Sheet, keys: Keys, items: list[Any], parents: Sequence[int], places: Sequence[int | str]) -> None:
    contract, count = parent.source.contract, len(items)
    if contract and contract.exclude_when:
        kept = [i for i, item in enumerate(items) if type(item) is not dict or not contract.excludes(item)]
        items, parents, places = ([values[i] for i in kept] for values in (items, parents, places))
    if items:
        sheet = Sheet(
            parent.source, parent.keys + keys, len(items), {}, parent, parents, places, excluded=count - len(items)
        )
        parent.source.sheets.append(sheet)
        _spread(sheet, (), [item if type(item) is dict else {ITEM: item} for item in items])


def _is_keyed(record: dict[str, Any], source: Source) -> bool:
    """Whether a mapping is a list of records under their names or dates, and not one record."""
    if len(record) < 2:
        return False
    if source.contract and any(part in record for name in source.contract.fields for part in name.split(".")):
        return False
    first, *others = record.values()
    if type(first) is dict:
        return all(type(other) is dict and other.keys() == first.keys() for other in others)
    return all(key[:4].isdigit() for key in record)


def _is_label(key: str) -> bool:
    return key.lower() in listed("PAIR_KEYS") or describe(key).role == "name"


def _pairs(items: list[Any]) -> dict[str, Any] | None:
    """A list of name/value pairs as the record that it describes. Like numbers under names stay a list of records."""
    record: dict[str, Any] = {}
    alike = set()
    for item in items:
        if type(item) is not dict or not 2 <= len(item) <= 3:
            return None
        by_key = dict(item)
        name = next((by_key.pop(key) for key in list(by_key) if _is_label(key)), None)
        unit = next((by_key.pop(key) for key in list(by_key) if describe(key).role == "unit"), None)
        if type(name) is not str or len(by_key) != 1:
            return None
        ((key, value),) = by_key.items()
        if type(value) is list:
            value = _pairs(value)
            if value is None:
                return None
        elif key.lower() not in listed("VALUE_KEYS"):
            return None
        alike.add(str(unit) if exact(value) is not None else object())
        while name in record:
            name += " "
        record[name] = value if unit is None else {"value": value, "unit": unit}
    return record if len(alike) > 1 or len(items) == 1 else None
