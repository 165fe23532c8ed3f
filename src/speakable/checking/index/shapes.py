"""Finding the records in nested data, whatever its shape."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from speakable.checking.index.keys import ITEM, KEY, Keys, describe
from speakable.checking.index.sheet import Sheet, Source
from speakable.checking.words import listed
from speakable.values.exact import exact

_CONTAINERS = frozenset({dict, list})
_SPARSEST, _SMALL_GRID = 20, 10_000  # cells for each value that a grid may have, and cells that are always fine
_MOST_REPEATS = 100  # of one name in a list of pairs


def lay_out(source: Source, data: Any) -> None:
    """Give the source a sheet for the top of the data, and one for each list in it, with their cells."""
    root = Sheet(source, (), 1)
    source.sheets.append(root)
    _spread(root, (), [data])


def _spread(sheet: Sheet, keys: Keys, values: list[Any]) -> None:
    """Place what each row of a sheet has under `keys`."""
    types = set(map(type, values))
    if list in types:
        values = _unwrapped(values)
        types = set(map(type, values))
    if dict in types:
        _spread_mappings(sheet, keys, values if len(types) == 1 else [v if type(v) is dict else {} for v in values])
    if list in types:
        _spread_lists(sheet, keys, values)
    if types - _CONTAINERS - {type(None)}:
        mixed = not types.isdisjoint(_CONTAINERS)
        sheet.cells[keys] = [None if type(v) in _CONTAINERS else v for v in values] if mixed else values


def _unwrapped(values: list[Any]) -> list[Any]:
    """Lists that only stand for something simpler: name/value pairs, or one word each ("Keys": ["Storage"])."""
    if len(values) > 1 and all(type(value) is list and len(value) == 1 and type(value[0]) is str for value in values):
        return [value[0] for value in values]
    unwrapped = []
    for value in values:
        record = _pairs(value) if type(value) is list and value else value
        if record is None and value is not None:
            return values
        unwrapped.append(record)
    return unwrapped


def _spread_mappings(sheet: Sheet, keys: Keys, records: list[dict[str, Any]]) -> None:
    contract = sheet.source.contract
    if contract and contract.exclude_when and (keys or sheet.parent is None):  # a list's own are filtered already
        records = [{} if contract.excludes(record) else record for record in records]
    if sheet.size == 1 and _is_keyed(records[0], sheet.source):
        items = [{KEY: key} | (item if type(item) is dict else {ITEM: item}) for key, item in records[0].items()]
        _nest(sheet, keys, items, [0] * len(items), list(records[0]))
    else:
        _spread_records(sheet, keys, records)


def _spread_lists(sheet: Sheet, keys: Keys, values: list[Any]) -> None:
    items: list[Any] = []
    parents: list[int] = []
    places: list[int] = []
    for row, value in enumerate(values):
        if type(value) is list:
            items += value
            parents += [row] * len(value)
            places += range(len(value))
    _nest(sheet, keys, items, parents, places)


def _spread_records(sheet: Sheet, keys: Keys, records: list[dict[str, Any]]) -> None:
    names = dict.fromkeys(chain.from_iterable(records))
    if len(names) * len(records) > _SPARSEST * sum(map(len, records)) + _SMALL_GRID:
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
        items, parents, places = [items[i] for i in kept], [parents[i] for i in kept], [places[i] for i in kept]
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
    kinds: set[object] = set()
    repeats: dict[str, int] = {}
    for item in items:
        pair = _pair(item)
        if pair is None:
            return None
        name, value, unit = pair
        kinds.add(str(unit) if exact(value) is not None else object())
        repeats[name] = repeats.get(name, 0) + 1
        if repeats[name] > _MOST_REPEATS:
            return None
        while name in record:
            name += " "
        record[name] = value if unit is None else {"value": value, "unit": unit}
    return record if len(kinds) > 1 or len(items) == 1 else None


def _pair(item: Any) -> tuple[str, Any, Any] | None:
    """The name, value and unit of an item that has nothing else. The value may be further pairs."""
    if type(item) is not dict or not 2 <= len(item) <= 3:
        return None
    rest = dict(item)
    name = next((rest.pop(key) for key in item if _is_label(key)), None)
    unit = next((rest.pop(key) for key in list(rest) if describe(key).role == "unit"), None)
    if type(name) is not str or len(rest) != 1:
        return None
    key, value = rest.popitem()
    if type(value) is list:
        inner = _pairs(value)
        return None if inner is None else (name, inner, unit)
    return (name, value, unit) if key.lower() in listed("VALUE_KEYS") else None
