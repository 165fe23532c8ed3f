"""Finding the records in nested data and in text, whatever their shape."""

import re
from itertools import chain
from typing import Any

from speakable import structure
from speakable.checking.facts.keys import describe
from speakable.checking.facts.records import ARGUMENTS, ITEM, KEY, Keys, Record, Shape, Sheet, Source
from speakable.checking.words.labels import key_words
from speakable.checking.words.tables import listed
from speakable.checking.words.tags import is_everyday
from speakable.values.exact import exact

_MONTH = re.compile(r"\d{4}-\d\d")
_CONTAINERS = frozenset({dict, list})
_SPARSEST, _SMALL_GRID = 20, 10_000  # cells for each value that a grid may have, and cells that are always fine
_MOST_REPEATS = 100  # of one name in a list of pairs
_MOST_FIELDS = 500  # a mapping with more is a list of records under their keys
_DEEPEST_TEXT = 12  # keys, past which text inside text is prose
_SHORTEST_STRUCTURE = 12  # characters
_LONGEST_TITLE = 120


def lay_out(source: Source, root: Shape, data: Any) -> None:
    """Give the source a sheet for the top of the data, and one for each list in it, with their cells."""
    sheet = Sheet(source, root)
    sheet.records.append(Record(sheet, 0, None, ""))
    source.sheets.append(sheet)
    _spread(sheet, (), [data])
    if source.arguments:
        _spread_records(sheet, (ARGUMENTS,), [source.arguments])


def _spread(sheet: Sheet, keys: Keys, values: list[Any]) -> None:
    """Place what each record of a sheet has under `keys`."""
    types = set(map(type, values))
    if str in types and len(sheet.shape.keys) + len(keys) < _DEEPEST_TEXT and any(map(_may_have_structure, values)):
        values = [_opened(value, record, keys) for value, record in zip(values, sheet.records, strict=True)]
        types = set(map(type, values))
    if types.isdisjoint(_CONTAINERS):
        if types != {type(None)}:
            sheet.cells[keys] = values
        return
    values = _unwrapped(values)
    types = set(map(type, values))
    if dict in types:
        _spread_mappings(sheet, keys, values if len(types) == 1 else [v if type(v) is dict else {} for v in values])
    if list in types:
        _nest(sheet, keys, [list(enumerate(value)) if type(value) is list else [] for value in values])
    if types - _CONTAINERS - {type(None)}:
        sheet.cells[keys] = [None if type(value) in _CONTAINERS else value for value in values]


def _may_have_structure(value: Any) -> bool:
    return (
        type(value) is str and len(value) > _SHORTEST_STRUCTURE and ("\n" in value or not {*"{[(=|<"}.isdisjoint(value))
    )


def _opened(value: Any, record: Record, keys: Keys) -> Any:
    """The data in a text. Its prose goes to the source, and a line just above some data is that data's title."""
    parts = structure.parts(value) if _may_have_structure(value) else []
    if all(part.data is None for part in parts):
        return value
    found, title = [], ""
    for part in parts:
        if part.data is not None:
            found.append((title, part.data))
            title = ""
        elif prose := value[part.start : part.end].strip():
            record.sheet.source.texts.append((prose, record, keys))
            title = prose.rpartition("\n")[2][-_LONGEST_TITLE:]
    if len(found) == 1:
        title, data = found[0]
        return {KEY: title} | data if title and type(data) is dict else data
    return [{KEY: title or None} | (data if type(data) is dict else {ITEM: data}) for title, data in found]


def _unwrapped(values: list[Any]) -> list[Any]:
    """Containers that only stand for something simpler: rows under a header, name/value pairs, one word each."""
    if len(values) > 1 and all(type(value) is list and len(value) == 1 and type(value[0]) is str for value in values):
        return [value[0] for value in values]
    values = list(map(_as_records, values))
    pairs = []
    for value in values:
        pairs.append(_pairs(value) if type(value) is list and value else value)
        if pairs[-1] is None and value is not None:
            return values
    return pairs


def _as_records(value: Any) -> Any:
    if type(value) is list:
        return structure.records(value) or value if value and type(value[0]) is list else value
    if type(value) is dict and dict in map(type, value.values()):
        dated = {key: item for key, item in value.items() if type(item) is dict and _MONTH.match(key)}
        if 1 < len(dated) < len(value):  # the months of {"team": ..., "2026-08": {...}, "2026-09": {...}}
            return {key: item for key, item in value.items() if key not in dated} | {ITEM: dated}
    if type(value) is not dict or list not in map(type, value.values()):
        return value
    if (table := structure.table_keys(value)) and (rows := structure.records(value)):
        return {key: item for key, item in value.items() if key not in table} | {table[1]: rows}
    # Lists of one length side by side, as a forecast has its times and temperatures.
    lists = {key: item for key, item in value.items() if type(item) is list}
    lengths = set(map(len, lists.values()))
    if len(lists) < 2 or len(lengths) > 1 or min(lengths) < 2:
        return value
    firsts = {type(item[0]) for item in lists.values()}
    if firsts.isdisjoint((int, float)) or not firsts.isdisjoint(_CONTAINERS):
        return value
    rows = [dict(zip(lists, row, strict=True)) for row in zip(*lists.values(), strict=True)]
    return {key: item for key, item in value.items() if key not in lists} | {ITEM: rows}


def _spread_mappings(sheet: Sheet, keys: Keys, mappings: list[dict[str, Any]]) -> None:
    contract = sheet.source.contract
    if contract and contract.exclude_when and (keys or sheet.shape.parent is None):  # a list's own are filtered already
        mappings = [{} if contract.excludes(mapping) else mapping for mapping in mappings]
    if _is_keyed(next(filter(None, mappings), {}), sheet.source, is_alone=sheet.shape.parent is None):
        _nest_by_key(sheet, keys, mappings)
    else:
        _spread_records(sheet, keys, mappings)


def _spread_records(sheet: Sheet, keys: Keys, mappings: list[dict[str, Any]]) -> None:
    names = dict.fromkeys(chain.from_iterable(mappings))
    is_sparse = len(names) * len(mappings) > _SPARSEST * sum(map(len, mappings)) + _SMALL_GRID
    if is_sparse or len(names) > _MOST_FIELDS:  # records that share no keys would make a vast empty grid
        _nest_by_key(sheet, keys, mappings)
        return
    for name in names:
        _spread(sheet, (*keys, name), [mapping.get(name) for mapping in mappings])


def _nest_by_key(sheet: Sheet, keys: Keys, mappings: list[dict[str, Any]]) -> None:
    lists = [[(key, _as_mapping(item) | {KEY: key}) for key, item in mapping.items()] for mapping in mappings]
    _nest(sheet, keys, lists)


def _nest(parent: Sheet, keys: Keys, lists: list[list[Any]]) -> None:
    """A sheet for the items, each with its place, that each record of the parent has under `keys`."""
    contract = parent.source.contract
    mappings: list[dict[str, Any]] = []
    sheet = Sheet(parent.source, parent.shape.child(keys or (ITEM,)))
    for holder, items in zip(parent.records, lists, strict=True):
        if contract and contract.exclude_when:
            kept = [(place, item) for place, item in items if type(item) is not dict or not contract.excludes(item)]
            sheet.excluded, items = sheet.excluded + len(items) - len(kept), kept
        if items:
            records = [Record(sheet, row, holder, place) for row, (place, _) in enumerate(items, len(mappings))]
            holder.lists = (holder.lists or {}) | {sheet.shape: records}
            sheet.records += records
            mappings += [item if type(item) is dict else _as_mapping(item) for _, item in items]
    if mappings:
        parent.source.sheets.append(sheet)
        _spread_records(sheet, (), mappings)


def _as_mapping(item: Any) -> dict[str, Any]:
    """A row with no header has a field for each position."""
    if type(item) is dict:
        return item
    is_row = type(item) is list and 1 < len(item) < _MOST_REPEATS and _CONTAINERS.isdisjoint(map(type, item))
    return {f"[{'.' * place}]": cell for place, cell in enumerate(item, 1)} if is_row else {ITEM: item}


def _is_keyed(mapping: dict[str, Any], source: Source, is_alone: bool) -> bool:
    """Whether a mapping is a list of records under their names or dates, and not one record."""
    if not mapping:
        return False
    if source.contract and any(part in mapping for name in source.contract.fields for part in name.split(".")):
        return False
    first, *others = mapping.values()
    if is_alone and all(type(other) is type(first) for other in others) and _are_names(mapping):
        return True
    if type(first) is not dict or not others:
        return bool(others) and all(key[:4].isdigit() for key in mapping)
    if not all(type(other) is dict and 2 * len(other.keys() & first.keys()) >= len(first) > 0 for other in others):
        return False
    is_named = any(describe(key).role == "name" and type(value) is str for key, value in first.items())
    return is_named or not all(is_everyday(word) for key in mapping for word in key_words(key))  # start, end are fields


def _are_names(mapping: dict[str, Any]) -> bool:
    """Whether the keys are proper names, as those of {"Casa Azul": 4.7, "Hotel Miramar": 4.1} are."""
    if not all(key[:1].isupper() and not key.isupper() and "_" not in key for key in mapping):
        return False
    names = [
        key
        for key in mapping
        if " " in key and key.split()[-1][0].isupper() and not describe(key).unit and not describe(key).hint
    ]
    return 2 * sum(not all(map(is_everyday, key_words(key))) for key in names) > len(mapping)


def _pairs(items: list[Any]) -> dict[str, Any] | None:
    """A list of name/value pairs as the record that it describes. Like numbers under names stay a list of records."""
    mapping: dict[str, Any] = {}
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
        while name in mapping:
            name += " "
        mapping[name] = value if unit is None else {"value": value, "unit": unit}
    return mapping if len(kinds) > 1 or len(items) == 1 else None


def _pair(item: Any) -> tuple[str, Any, Any] | None:
    """The name, value and unit of an item that has nothing else. The value may be further pairs."""
    if type(item) is not dict or not 2 <= len(item) <= 3:
        return None
    rest = dict(item)
    name = next(
        (rest.pop(key) for key in item if key.lower() in listed("PAIR_KEYS") or describe(key).role == "name"), None
    )
    unit = next((rest.pop(key) for key in list(rest) if describe(key).role == "unit"), None)
    if type(name) is not str or len(rest) != 1:
        return None
    key, value = rest.popitem()
    if type(value) is list:
        inner = _pairs(value)
        return None if inner is None else (name, inner, unit)
    return (name, value, unit) if key.lower() in listed("VALUE_KEYS") else None
