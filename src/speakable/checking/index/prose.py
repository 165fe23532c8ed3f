"""Facts inside text: in a field ("110 g (3.88 oz)"), a plain tool result or the static prompt."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import Any

from speakable.checking.index.sheet import Column, Label, Sheet, Source
from speakable.checking.words import label_parts
from speakable.language import read, sentences
from speakable.values.exact import exact
from speakable.values.mention import Mention, When
from speakable.values.units import convert, dimension

MOMENT = "moment"  # stands as the unit of a column of moments until it is placed
_HAS_DIGIT = re.compile(r"\d").search
_CLAUSE_END = re.compile(r"[,;|\n]")
_ISO_DURATION = re.compile(r"P(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?)?")
_MOST_PER_CELL = 200


def columns_in_text(field: Column) -> list[Column]:
    """A column for each kind of quantity in a field's text: its first mass, its second mass, its first date..."""
    found: dict[tuple[str | None, int], Column] = {}
    size = len(field.stored)
    for row, text in enumerate(field.stored):
        if type(text) is not str or not _HAS_DIGIT(text) or exact(text) is not None:
            continue
        text = _spelt_out(text)
        seen: dict[str | None, int] = {}
        for mention, words, whole in _quantities(text)[:_MOST_PER_CELL]:
            unit = MOMENT if mention.when else mention.unit
            kind = unit if dimension(unit) in (None, "money") else dimension(unit)
            place = kind, seen.get(kind, 0)
            seen[kind] = place[1] + 1
            if place not in found:
                # Numbers in one phrase are ranked by the words beside them, unless records differ in those.
                outer = field.outer + (words if size == 1 else ())
                outer += label_parts(unit) if unit and unit != MOMENT and not dimension(unit) else ()
                found[place] = replace(
                    field,
                    stored=[None] * size,
                    parse=_as_it_is,
                    unit=unit,
                    scale=1,
                    outer=outer,
                    in_text=not whole,
                    from_text=True,
                )
            column = found[place]
            value = mention.when or (
                convert(mention.value, unit, column.unit) if unit and column.unit else mention.value
            )
            column.stored[row] = value  # type: ignore[index]
    return list(found.values())


def lay_out_text(source: Source, text: str) -> None:
    """Each number of a text becomes a field, labelled by the words around it."""
    sheet = Sheet(source, (), 1, text=text)
    source.sheets.append(sheet)
    for start, end in sentences(text):
        sentence = text[start:end]
        context = label_parts(re.sub(r"\d", " ", sentence[:200]))
        for mention, words, _ in _quantities(sentence):
            unit = None if mention.when else mention.unit
            labels = [words, label_parts(unit or "")] if unit and not dimension(unit) else [words]
            column = Column(
                sheet,
                (f"[{start + mention.start}]",),
                [mention.when or mention.value],
                _as_it_is,
                labels,
                unit,
                in_text=True,
                from_text=True,
                outer=tuple(part for part in context if part not in words),
            )
            column.qualifiers = frozenset()
            (sheet.moments if mention.when else sheet.numbers).append(column)


def _spelt_out(text: str) -> str:
    """An ISO 8601 duration (PT3H55M) as words that the reader knows."""
    found = _ISO_DURATION.fullmatch(text)
    return (
        " ".join(
            f"{size} {unit}"
            for size, unit in zip(found.groups(), ("days", "hours", "minutes", "seconds"), strict=True)
            if size
        )
        if found
        else text
    )


def moment_in(text: str) -> When | None:
    """The moment that a text consists of: "09:30", "March", "화요일"."""
    found = _quantities(text)
    return found[0][0].when if len(found) == 1 and found[0][2] else None


def _quantities(text: str) -> list[tuple[Mention, Label, bool]]:
    return _remembered(text) if len(text) < 200 else _read(text)


def _read(text: str) -> list[tuple[Mention, Label, bool]]:
    """Each mention in a text, the words of its clause, and whether it is the whole text."""
    mentions = read(text)
    found = []
    for index, mention in enumerate(mentions):
        first = last = index  # the ends of a range share their words
        while first and mentions[first].link and index - first < 3:
            first -= 1
        while last + 1 < len(mentions) and mentions[last + 1].link and last - index < 3:
            last += 1
        before = text[max(mentions[first - 1].end if first else 0, mentions[first].start - 60) : mentions[first].start]
        after = text[
            mentions[last].end : min(
                mentions[last + 1].start if last + 1 < len(mentions) else len(text), mentions[last].end + 40
            )
        ]
        words = label_parts(re.sub(r"\d", " ", f"{_CLAUSE_END.split(before)[-1]} {_CLAUSE_END.split(after)[0]}"))
        whole = mention.text == text.strip()
        found += [
            (reading, words, whole) for reading in (mention, mention.other) if reading and reading.kind != "unreadable"
        ]
    return found


_remembered = lru_cache(maxsize=4096)(_read)


def _as_it_is(value: Any) -> Any:
    return value
