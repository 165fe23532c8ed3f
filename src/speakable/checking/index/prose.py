"""Facts inside text: in a field ("110 g (3.88 oz)"), a plain tool result or the static prompt."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from speakable.checking.index.column import Column, Label, unread_rows
from speakable.checking.index.sheet import Sheet, Source
from speakable.checking.words import NO_TAGS, label_parts
from speakable.language import read, sentences
from speakable.values.exact import exact
from speakable.values.mention import Mention, When
from speakable.values.units import convert, dimension

MOMENT = "moment"  # stands as the unit of a column of moments until it is placed
_DIGIT = re.compile(r"\d")
has_digit = _DIGIT.search
_CLAUSE_END = re.compile(r"[,;|\n]")
_ISO_DURATION = re.compile(
    r"P(?:(?P<days>\d+)D)?(?:T(?:(?P<hours>\d+)H)?(?:(?P<minutes>\d+)M)?(?:(?P<seconds>\d+)S)?)?"
)
_MOST_PER_CELL = 200
_SHORT = 200  # characters: so much of a text serves as a label, and a shorter one is likely to come again
_BEFORE, _AFTER = 60, 40  # characters around a number that may label it
_LONGEST_CHAIN = 3  # links between numbers that share their words


class _Quantity(NamedTuple):
    mention: Mention
    clause: str  # the text around it
    is_whole: bool  # the text has nothing else


def columns_in_text(field: Column) -> list[Column]:
    """A column for each kind of quantity in a field's text: its first mass, its second mass, its first date..."""
    found: dict[tuple[str | None, int], Column] = {}
    for row, text in enumerate(field.stored):
        if type(text) is not str or not has_digit(text) or exact(text) is not None:
            continue
        seen: dict[str | None, int] = {}
        for quantity in _quantities(_spelt_out(text))[:_MOST_PER_CELL]:
            mention = quantity.mention
            unit = MOMENT if mention.when else mention.unit
            kind = unit if dimension(unit) in (None, "money") else dimension(unit)
            seen[kind] = seen.get(kind, 0) + 1
            place = kind, seen[kind]
            if place not in found:
                found[place] = _empty_column(field, unit, quantity)
            found[place].stored[row] = _value(mention, found[place].unit)
    for column in [column for column in found.values() if not column.in_text and column.unit != MOMENT]:
        column.unread = unread_rows(field.stored, column.stored)
    return list(found.values())


def _empty_column(field: Column, unit: str | None, first: _Quantity) -> Column:
    size, outer = len(field.stored), field.outer
    if size == 1:  # numbers in one phrase are ranked by the words beside them, unless records differ in those
        outer += words_in(first.clause)
    if unit and unit != MOMENT and not dimension(unit):
        outer += label_parts(unit)
    return Column(
        field.sheet,
        field.keys,
        [None] * size,
        _as_it_is,
        field.labels,
        unit,
        field.hint,
        declared=field.declared,
        in_text=not first.is_whole,
        from_text=True,
        outer=outer,
    )


def _value(mention: Mention, unit: str | None) -> Any:
    return mention.when or (convert(mention.value, mention.unit, unit) if mention.unit and unit else mention.value)


def lay_out_text(source: Source, text: str) -> None:
    """Each number of a text becomes a field, labelled by the words around it."""
    sheet = Sheet(source, (), 1, text=text)
    source.sheets.append(sheet)
    for start, end in sentences(text):
        sentence = text[start:end]
        for quantity in _quantities(sentence):
            column = _lone_column(sheet, start, quantity, words_in(sentence))
            (sheet.moments if quantity.mention.when else sheet.numbers).append(column)


def _lone_column(sheet: Sheet, offset: int, quantity: _Quantity, context: Label) -> Column:
    mention, words = quantity.mention, words_in(quantity.clause)
    unit = None if mention.when else mention.unit
    labels = [words, label_parts(unit)] if unit and not dimension(unit) else [words]
    keys, stored = (f"[{offset + mention.start}]",), [mention.when or mention.value]
    outer = tuple(part for part in context if part not in words)
    column = Column(sheet, keys, stored, _as_it_is, labels, unit, in_text=True, from_text=True, outer=outer)
    column.qualifiers = NO_TAGS  # the words of a clause are too loose to demand
    return column


def words_in(text: str, digit: str = " ") -> Label:
    """The start of a text as a label, with `digit` in the place of each digit."""
    return label_parts(_DIGIT.sub(digit, text[:_SHORT]))


def _spelt_out(text: str) -> str:
    """An ISO 8601 duration (PT3H55M) as words that the reader knows."""
    found = _ISO_DURATION.fullmatch(text)
    return " ".join(f"{size} {unit}" for unit, size in found.groupdict().items() if size) if found else text


def moment_in(text: str) -> When | None:
    """The moment that a text consists of: "09:30", "March", "화요일"."""
    found = _quantities(text)
    return found[0].mention.when if len(found) == 1 and found[0].is_whole else None


def _quantities(text: str) -> list[_Quantity]:
    return _remembered(text) if len(text) < _SHORT else list(_read(text))


@lru_cache(maxsize=1 << 12)
def _remembered(text: str) -> list[_Quantity]:
    return list(_read(text))


def _read(text: str) -> Iterator[_Quantity]:
    mentions, whole = read(text), text.strip()
    for index, mention in enumerate(mentions):
        clause = _clause(text, mentions, index)
        for reading in (mention, mention.other):
            if reading and reading.kind != "unreadable":
                yield _Quantity(reading, clause, mention.text == whole)


def _clause(text: str, mentions: list[Mention], index: int) -> str:
    """The words on both sides of a mention, up to the next number or comma. The ends of a range share theirs."""
    first = last = index
    while first and mentions[first].link and index - first < _LONGEST_CHAIN:
        first -= 1
    while last + 1 < len(mentions) and mentions[last + 1].link and last - index < _LONGEST_CHAIN:
        last += 1
    start, end = mentions[first].start, mentions[last].end
    previous = mentions[first - 1].end if first else 0
    following = mentions[last + 1].start if last + 1 < len(mentions) else len(text)
    before, after = text[max(previous, start - _BEFORE) : start], text[end : min(following, end + _AFTER)]
    return f"{_CLAUSE_END.split(before)[-1]} {_CLAUSE_END.split(after)[0]}"


def _as_it_is(value: Any) -> Any:
    return value
