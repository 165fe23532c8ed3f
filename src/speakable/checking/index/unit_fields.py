"""Fields that give the unit of others: a bare `unit` or `currency`, or a block such as units: {temp: "°C"}."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from speakable.checking.index.keys import Keys, describe
from speakable.checking.words import key_words, listed, says_unit
from speakable.language import unit_named
from speakable.values.units import dimension


class Offer(NamedTuple):
    """The fields to which a unit field applies."""

    kind: Literal["unit", "currency", "entry"]
    under: Keys | None = None  # the keys that a unit or currency stands under; None is anywhere
    name: str | None = None  # of a block's entry
    measure: str | None = None  # the dimension of the entry's unit; None is any


class UnitFields:
    """Those of one sheet."""

    def __init__(self, cells: dict[Keys, list[Any]]) -> None:
        self._first: dict[Offer, tuple[int, list[Any]]] = {}
        for position, (keys, stored) in enumerate(cells.items()):
            for offer in _offers(keys, stored):
                self._first.setdefault(offer, (position, stored))

    def __bool__(self) -> bool:
        return bool(self._first)

    def first(self, wanted: Iterable[Offer]) -> list[Any] | None:
        """The cells of the earliest field that makes one of these offers."""
        found = [self._first[offer] for offer in wanted if offer in self._first]
        return min(found)[1] if found else None


def _offers(keys: Keys, stored: list[Any]) -> list[Offer]:
    roles = [describe(key).role for key in keys[-2:]] if str in map(type, stored) else []
    if "unit" not in roles:
        return []
    name = keys[-1]
    if roles[-1] != "unit":
        unit = unit_named(str(stored[0]))
        return [Offer("entry", name=name), Offer("entry", name=name, measure=dimension(unit[0] if unit else None))]
    if not says_unit(name):
        return [Offer("currency"), Offer("currency", keys[:-1])]
    words = key_words(name)
    is_general = len(words) < 2 or words[0] in listed("UNIT_KEYS")  # weight_unit is the weight's alone
    return [Offer("unit"), Offer("unit", keys[:-1])] if is_general else []
