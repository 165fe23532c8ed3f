"""The records that a claim is about: each pointer, nearest first, narrows them as long as some are left."""

from collections.abc import Set
from dataclasses import dataclass
from typing import NamedTuple

from speakable.checking.facts.fields import Field
from speakable.checking.facts.moments import has_date
from speakable.checking.facts.records import Record, Shape
from speakable.checking.focus.pointers import Pointer
from speakable.checking.text.layout import Zone
from speakable.values.mention import When

_FAINT = 0.24  # a pointer that weighs less excludes no record


class Pull(NamedTuple):
    """A pointer as one claim feels it."""

    weight: float
    pointer: Pointer
    zone: Zone
    is_compared: bool = False  # it names what the subject is compared with
    stated: Set[Field] = frozenset()  # the fields for which its own line gave a value already


class Step(NamedTuple):
    weight: float
    pull: Pull
    records: set[Record]
    is_applied: bool  # it left some of the records that the nearer ones did


@dataclass(slots=True, eq=False)
class Focus:
    """Of the records of one shape, those that are meant. None where the words leave all open."""

    records: set[Record] | None
    steps: list[Step]
    support: float  # the weight of the nearest pointer that leads to this shape at all

    def count(self, shape: Shape) -> int:
        return shape.size if self.records is None else len(self.records)


def focus_on(shape: Shape, pulls: list[Pull], field: Field | None = None, when: When | None = None) -> Focus:
    """`pulls` are heaviest first. With a `field`, those that are about that same field are left out."""
    if field:
        pulls = [
            p
            for p in pulls
            if not (field in p.stated or (field in p.pointer.fields and _is_alike(p.pointer.when, when)))
        ]
    focus = Focus(None, [], support_of(shape, pulls))
    for pull in pulls:
        pointer = pull.pointer
        if (reached := pointer.reach(shape)) is None:
            continue
        records, weight = reached[0], pull.weight * reached[1]
        if len(records) == shape.size or not (records or pointer.lacking):
            continue
        left = records if focus.records is None else focus.records & records
        is_applied = (bool(left) or focus.records is None) and weight >= _FAINT and not pull.is_compared
        if is_applied:
            focus.records = left
        focus.steps.append(Step(weight, pull, records, is_applied))
    return focus


def support_of(shape: Shape, pulls: list[Pull]) -> float:
    best = 0.0
    for pull in pulls:
        if pull.weight <= best:
            break
        if (reached := pull.pointer.reach(shape)) and reached[0]:
            best = max(best, pull.weight * reached[1])
    return best


def _is_alike(first: When | None, second: When | None) -> bool:
    """A day can choose the record whose time of day is claimed, though one field holds both."""
    return first is None or second is None or has_date(first) == has_date(second)
