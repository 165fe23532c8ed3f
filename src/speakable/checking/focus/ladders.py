"""Lists whose records each hold for a range, as price breaks do. "60 shirts" points at the record for 48 to 143."""

from collections.abc import Iterator
from itertools import pairwise

from speakable.checking.facts.fields import MOMENT, Field
from speakable.checking.facts.index import Index
from speakable.checking.facts.records import Record
from speakable.checking.focus.pointers import Pointer
from speakable.values.exact import Exact
from speakable.values.mention import Mention
from speakable.values.units import convert, dimension

_MOST_RUNGS = 12
_MOST_FIELDS = 8  # of the newest that are called a least or a most
_QUALITY = 0.8


def ladders(index: Index) -> list[Field]:
    """The fields that have each record's least or most, rising down the list. A forecast's lows seldom do."""
    ends = (own for tag in ("MIN", "MAX") for own in list(index.by_tag.get(tag, ()))[-_MOST_FIELDS:])
    found = {own.shape: own for own in ends if _is_an_end(own) and _rises(own, index)}
    return list(found.values())


def from_ladders(mention: Mention, place: int, ends: list[Field]) -> Iterator[Pointer]:
    for end in ends if not mention.hedge else ():
        if (size := _in_its_unit(mention, end)) is None:
            continue
        if "MAX" in end.wording.tags:  # the last may have none
            rungs = [each for each in _rungs(end) if end.cell(each) is None or size <= end.value(each)][:1]
        else:
            rungs = [each for each in _rungs(end) if size >= (end.value(each) or 0)][-1:]
        if rungs:
            yield Pointer("bound", set(rungs), place, place, _QUALITY, end.shape, {end})


def _rungs(end: Field) -> list[Record]:
    return next(reversed(end.columns)).records


def _is_an_end(field: Field) -> bool:
    is_listed = 1 < field.shape.size <= _MOST_RUNGS and field.kind not in (MOMENT, "temperature")
    return is_listed and len(field.wording.tags & {"MIN", "MAX"}) == 1


def _rises(end: Field, index: Index) -> bool:
    """Records with names are things, which may be sorted by any field, unless both ends part them."""
    rungs, is_a_top = _rungs(end), "MAX" in end.wording.tags
    cells = [end.cell(each) for each in rungs]
    known = cells[:-1] if is_a_top and cells[-1] is None else cells
    if None in known or any(low >= high for low, high in pairwise(known)):
        return False
    bottoms = [own for own in index.by_shape[end.shape] if "MIN" in own.wording.tags and own.unit == end.unit]
    if is_a_top and bottoms:
        return all((bottoms[0].cell(rung) or 0) >= top for rung, top in zip(rungs[1:], cells, strict=False))
    return known is not cells or not any(type(cells[0]) is str for cells in rungs[0].sheet.identity)


def _in_its_unit(mention: Mention, end: Field) -> Exact | None:
    kind = dimension(mention.unit)
    if end.kind:
        return convert(mention.value, mention.unit, end.unit) if mention.unit and end.unit else None
    is_a_count = kind is None and mention.step == 1 and end.wording.hint in (None, "count")
    return mention.value if is_a_count or (kind and kind == end.wording.hint) else None
