"""One field of a sheet while it is being classified: its cells, its declaration and its labels."""

from collections.abc import Callable
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from speakable.checking.index.column import Column, Label
from speakable.checking.index.keys import ITEM, KEY, Key, Keys, Role, describe, stem_of
from speakable.checking.index.prose import words_in
from speakable.checking.index.sheet import Sheet, Source
from speakable.checking.index.unit_fields import UnitFields
from speakable.checking.lazy import lazy
from speakable.checking.words import Tags, key_words, label_parts
from speakable.values.exact import Exact
from speakable.values.units import dimension

if TYPE_CHECKING:
    from speakable import contracts

_MOST_TITLES = 200


class Surroundings:
    """What the fields of a source ask about the sheets around them, each worked out once."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._titles: dict[Sheet, Label] = {}
        self._units: dict[Sheet, UnitFields] = {}

    def title(self, sheet: Sheet) -> Label:
        """The words in the texts of a single record."""
        if sheet not in self._titles:
            texts = (cells[0] for cells in sheet.cells.values() if sheet.size == 1 and type(cells[0]) is str)
            parts = (part for text in islice(texts, _MOST_TITLES) for part in words_in(text, digit=""))
            self._titles[sheet] = tuple(dict.fromkeys(parts))
        return self._titles[sheet]

    def units(self, sheet: Sheet) -> UnitFields:
        if sheet not in self._units:
            self._units[sheet] = UnitFields(sheet.cells)
        return self._units[sheet]

    @lazy
    def list_sizes(self) -> set[int]:
        """The lengths of the outermost lists."""
        return {sheet.size for sheet in self._lists()}

    @lazy
    def unfiltered_sizes(self) -> set[int]:
        """The lengths that they had before the contract left records out."""
        return {sheet.size + sheet.excluded for sheet in self._lists() if sheet.excluded}

    def _lists(self) -> list[Sheet]:
        return [sheet for sheet in self._source.sheets if sheet.parent is self._source.sheets[0]]


class Field:
    def __init__(self, sheet: Sheet, keys: Keys, stored: list[Any], surroundings: Surroundings) -> None:
        self.sheet, self.stored, self.surroundings = sheet, stored, surroundings
        naming = _naming(sheet.keys, keys)
        self.keys, self.name, self.stem, self.key = naming.keys, naming.name, naming.stem, naming.key
        self.labels, self.outer, self.hint, self.holder_role = (
            naming.labels,
            naming.outer,
            naming.hint,
            naming.holder_role,
        )
        self.is_subject = self.name == KEY
        self.declared: contracts.Field | None = None
        if sheet.parent and naming.is_bare:  # the title says what a bare "value" is
            self.outer += surroundings.title(sheet.parent)
        if sheet.source.contract:
            self._consult(sheet.source.contract, naming.path)

    def _consult(self, contract: "contracts.Contract", path: Keys) -> None:
        subjects = (tuple(name.split(".")) for name in contract.subject)
        self.is_subject |= any(path[-len(subject) :] == subject for subject in subjects)
        declared = self.declared = contract.field_at(path) or contract.field_at((*path[:-1], self.stem))
        if declared:
            self.labels = self.labels + [label_parts(label) for label in declared.labels]
            self.outer += label_parts(declared.basis or declared.route_basis or "")

    def sibling(self, name: str) -> list[Any] | None:
        return self.sheet.cells.get((*self.keys[:-1], name))

    def column(
        self, parse: Callable[[Any], Any], stored: list[Any] | None = None, unit: str | None = None, scale: Exact = 1
    ) -> Column:
        """A column of its cells, or of those of them that `stored` has."""
        counter = unit if unit and not dimension(unit) else None  # 명, seats
        outer = self.outer + label_parts(counter) if counter else self.outer
        hint = self.hint
        if self.declared:
            hint = "count" if counter or self.declared.kind in ("count", "rank") else self.key.hint or hint
        stored = self.stored if stored is None else stored
        return Column(self.sheet, self.keys, stored, parse, self.labels, unit, hint, scale, self.declared, outer=outer)


class _Naming(NamedTuple):
    """All that the keys leading to a field say of it."""

    keys: Keys  # within the record
    path: Keys  # from the root
    name: str
    stem: str
    key: Key
    labels: list[Label]
    outer: Label
    hint: str | None
    holder_role: Role | None  # of the key that it stands under
    is_bare: bool


@lru_cache(maxsize=1 << 13)
def _naming(sheet_keys: Keys, cell_keys: Keys) -> _Naming:
    keys = tuple(key for key in cell_keys if key != ITEM)
    path = tuple(key for key in sheet_keys if key != ITEM) + keys
    name = path[-1] if path else ""
    stem = stem_of(name)
    key, holder = describe(stem), describe(keys[-2]) if len(keys) > 1 else None
    labels, outer = _labels(stem, keys[:-1], sheet_keys[-1:])
    is_bare = all("value" in part for part in labels[0])
    role = holder.role if holder else None
    return _Naming(keys, path, name, stem, key, labels, outer, _hint(key, holder), role, is_bare)


def _hint(key: Key, holder: Key | None) -> str | None:
    around = holder.hint if holder else None
    if around == "money" and key.hint == "count" and "stock" in key.tags:  # balances.available is no count
        return around
    return key.hint or around


def _labels(name: str, around: Keys, holder: Keys) -> tuple[list[Label], Label]:
    """A field's own label, and the words of the keys around it. Under a name such as "value", those are its label."""
    label = describe(name).label
    outer = tuple(part for key in around for part in describe(key).label)
    if all(not part.isdisjoint(("value", "amount")) for part in label):  # discounts[].amount
        outer = tuple(part for key in holder for part in describe(key).label if "value" not in part) + outer
    if around and all(map(_says_nothing, label)):
        nearest = describe(around[-1]).label
        return [nearest + label], outer[: len(outer) - len(nearest)]
    short = _short_forms(name)
    return [label, (short,)] if short else [label], outer


def _says_nothing(part: Tags) -> bool:
    """The word "value", or a single letter."""
    return "value" in part or all(len(tag) <= len("=x") for tag in part)


def _short_forms(name: str) -> Tags:
    """field_goals answers to FG, and stand_by to standby."""
    words = [word for word in key_words(name) if word.isascii() and word.isalpha()]
    initials = "".join(word[0] for word in words)
    forms = [initials[:size] for size in range(2, len(words) + 1)]
    if len(words) == 2:
        forms.append("".join(words))
    return frozenset("=" + form for form in forms)
