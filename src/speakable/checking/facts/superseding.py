"""Telling which records of a tool's new result are those of its earlier ones."""

from collections.abc import Iterator
from typing import Any

from speakable.checking.facts.records import Record, Source
from speakable.checking.words.labels import ends_in, key_words
from speakable.checking.words.tables import listed

_RECALLED = 16  # earlier calls that returned one record


class Versions:
    """The newest record of each identity."""

    def __init__(self) -> None:
        self._first: dict[str, Source | None] = {}  # each tool's only result so far; it is looked at once another comes
        self._newest: dict[Any, list[Record]] = {}

    def add(self, source: Source) -> None:
        if source.name not in self._first:
            self._first[source.name] = source
            return
        earlier, self._first[source.name] = self._first[source.name], None
        for each in (earlier, source) if earlier and not earlier.is_dropped else (source,):
            for identity, record in dict(_identities(each)).items():
                standing = []
                for old in self._newest.get(identity, ()):
                    if _answers_the_same(old.sheet.source, each):
                        old.replaced = record
                    else:
                        standing.append(old)
                self._newest[identity] = [*standing[-_RECALLED:], record]

    def remove(self, source: Source) -> None:
        if self._first.get(source.name) is source:
            self._first[source.name] = None
        for identity, record in _identities(source):
            if record in (records := self._newest.get(identity, [])):
                records.remove(record)
                if not records:
                    del self._newest[identity]


def _identities(source: Source) -> Iterator[tuple[Any, Record]]:
    """What makes a record the same one: its own names, ids and dates, or else its place in the record around it.

    With none of these, the top of a result is known only by its arguments.
    """
    known: dict[Record | None, Any] = {
        None: None if source.arguments is None else repr(sorted(source.arguments.items()))
    }
    for sheet in source.sheets:
        for record in sheet.records:
            own, around = tuple(cells[record.row] for cells in sheet.identity), known[record.parent]
            if own:  # a record may come back alone, or in another search
                is_inner = record.parent is not None and bool(record.parent.sheet.identity) and record.parent.parent
                known[record] = (around if is_inner else None, own)
            else:
                known[record] = around and (around, record.place)
            if known[record]:
                yield (source.name, sheet.shape.keys if not own else (), known[record]), record


def _answers_the_same(old: Source, new: Source) -> bool:
    """One flight has another price on another date, but the same in another search."""
    before, after = old.arguments or {}, new.arguments or {}
    differing = (key for key in before.keys() & after.keys() if before[key] != after[key])
    return all(_only_chooses(key, before[key], after[key]) for key in differing)


def _only_chooses(key: str, *values: object) -> bool:
    """Whether an argument only chooses which records come back. Two orders may each have a line for one product."""
    if not ends_in(key, "ID_KEYS"):
        return ends_in(key, "SEARCH_KEYS")
    is_of_the_call = not listed("REQUEST_KEYS").isdisjoint(key_words(key)[:-1])
    return is_of_the_call or any("," in str(value) for value in values)
