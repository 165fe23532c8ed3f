"""Telling which records of a tool's new result are those of its earlier ones."""

from collections.abc import Iterator
from typing import Any

from speakable.checking.index.column import Column, Texts
from speakable.checking.index.keys import describe
from speakable.checking.index.sheet import Sheet, Source
from speakable.checking.words import spellings

Place = tuple[Sheet, int]


def supersede(earlier: Source, source: Source, latest: dict[Any, Place]) -> None:
    """Point each record of a tool's earlier results to the same record in its new one."""
    for own in (source,) if earlier.identities else (earlier, source):
        places = dict(_identities(own))
        for identity, place in places.items():
            if identity in latest:
                sheet, row = latest[identity]
                sheet.replaced[row] = place
            latest[identity] = place
        own.identities = list(places)


def _identities(source: Source) -> Iterator[tuple[Any, Place]]:
    """What makes a record the same one: its names and ids, its dates, and the records around it."""
    stamps = {field.as_of for field in source.contract.fields.values()} if source.contract else set()
    known: dict[Sheet, list[Any]] = {}
    for sheet in source.sheets:
        fields = [texts.stored for texts in _identifying_texts(sheet)]
        fields += [column.values for column in sheet.moments if _is_identifying(column, stamps)]
        if sheet.parent:
            around = [known[sheet.parent][row] for row in sheet.parents]
            fields = [around, *(fields or [list(sheet.places)])]
        known[sheet] = [(source.name, sheet.keys, *(cells[row] for cells in fields)) for row in range(sheet.size)]
        yield from ((identity, (sheet, row)) for row, identity in enumerate(known[sheet]))


def _identifying_texts(sheet: Sheet) -> list[Texts]:
    """A list's names and ids, or else all its words. Outside a list, most ids and words are the response's own."""
    ids = [texts for texts in sheet.texts if texts.kind == "id" and texts.tags.isdisjoint(spellings("REQUEST_KEYS"))]
    if sheet.parent:
        return _declared_names(sheet) + ids or sheet.names or sheet.texts
    if sheet.names or not sheet.numbers:
        return sheet.names
    return ids or (sheet.texts if len(sheet.texts) == 1 and sheet.texts[0].kind != "id" else [])


def _declared_names(sheet: Sheet) -> list[Texts]:
    """Other names are guessed from their values, so the guess can differ between two results."""
    subject = sheet.source.contract.subject if sheet.source.contract else ()
    chosen = [texts for texts in sheet.names if not {texts.keys[-1], ".".join(texts.keys)}.isdisjoint(subject or ())]
    return chosen or [texts for texts in sheet.names if describe(texts.keys[-1]).role == "name"]


def _is_identifying(column: Column, stamps: set[str | None]) -> bool:
    """Whether a moment says which record it is, and not when it was fetched, as a time of day outside a list does."""
    if not column.keys or column.keys[-1] in stamps or "updated" in column.tags:
        return False
    return bool(column.sheet.parent) or not any(when and when.hour is not None for when in column.values)
