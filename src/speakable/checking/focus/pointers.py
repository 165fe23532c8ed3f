"""The parts of a sentence that point at records: names, dates, places in a list, conditions, and other numbers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from itertools import islice
from typing import Any, Literal

from speakable.checking.facts.fields import Field
from speakable.checking.facts.index import Index, is_yes
from speakable.checking.facts.moments import (
    has_date,
    is_vague,
    matches,
    matches_in_part,
    order_of,
    resolved,
    with_weekday,
)
from speakable.checking.facts.names import Hit
from speakable.checking.facts.records import Keys, Record, Shape
from speakable.checking.text.sentence import Sentence
from speakable.checking.text.tokens import Token
from speakable.checking.words.tags import stems
from speakable.language import unit_named
from speakable.values.mention import Mention, When
from speakable.values.units import dimension

Kind = Literal["name", "time", "place", "flag", "bound", "number"]

_SCAN = 24  # moments that are quicker compared than looked up
_ORDINALS = {f"#{place}": place for place in range(1, 32)}
_MOST_GROUPS = 100
_FRIDAY = 4
_LONGEST_ID = 12  # digits
_NEWEST = 4  # results whose lists "the second one" can be in


@dataclass(eq=False, slots=True)
class Pointer:
    kind: Kind
    records: set[Record]
    first: int  # tokens
    last: int
    quality: float  # how surely the words are meant to point
    channel: object = None  # two pointers of one channel are alternatives: two names, two days
    fields: set[Field] = field(default_factory=set)  # that hold its own value, and so can't be chosen by it
    values: list[tuple[Keys, Any]] = field(default_factory=list)  # the cells that it names
    roots: frozenset[str] = frozenset()  # of its words
    when: When | None = None
    lacking: frozenset[Shape] = frozenset()  # it names a record of these shapes that the data doesn't have
    is_partial: bool = False  # it is one word of a longer name
    _by_shape: dict[Shape, set[Record]] | None = None
    _reach: dict[Shape, tuple[set[Record], float] | None] = field(default_factory=dict)

    @property
    def by_shape(self) -> dict[Shape, set[Record]]:
        if self._by_shape is None:
            found: dict[Shape, set[Record]] = {shape: set() for shape in self.lacking}
            for record in self.records:
                found.setdefault(record.sheet.shape, set()).add(record)
            self._by_shape = dict(sorted(found.items(), key=lambda item: item[0].serial)) if len(found) > 1 else found
        return self._by_shape

    def reach(self, shape: Shape) -> tuple[set[Record], float] | None:
        """The records of a shape that it bears on, and how directly. None where it says nothing of them."""
        if shape not in self._reach:
            self._reach[shape] = self._related(shape)
        return self._reach[shape]

    def _related(self, shape: Shape) -> tuple[set[Record], float] | None:
        own = self.by_shape
        if shape in own and (own[shape] or len(own) == 1):
            return own[shape], 1.0
        lineage = shape.lineage
        found: dict[float, set[Record]] = {}
        for other, records in own.items():
            if other.lineage[0] is lineage[0]:
                shared = [mine for mine, theirs in zip(lineage, other.lineage, strict=False) if mine is theirs]
                closeness = 1.0 if shared[-1] is other else 0.9 if shared[-1] is shape else 0.7
                inside = _within(_holders(records, shared[-1]), lineage[len(shared) :])
                found.setdefault(closeness, set()).update(inside)
        if not found:
            return None
        direct = [records for closeness, records in found.items() if closeness > 0.7]
        return set().union(*(direct or found.values())), max(found)


def _holders(records: set[Record], shape: Shape) -> set[Record]:
    while records and next(iter(records)).sheet.shape is not shape:
        records = {record.parent for record in records if record.parent}
    return records


def _within(records: Iterable[Record], shapes: tuple[Shape, ...]) -> Iterable[Record]:
    for shape in shapes:
        records = [inner for record in records if record.lists for inner in record.lists.get(shape, ())]
    return records


def either(one: Pointer, other: Pointer) -> Pointer:
    records, fields, values = one.records | other.records, one.fields | other.fields, one.values + other.values
    quality, roots = max(one.quality, other.quality), one.roots & other.roots
    return Pointer(one.kind, records, one.first, other.last, quality, one.channel, fields, values, roots, one.when)


def from_name(hit: Hit, tokens: list[Token], index: Index) -> Pointer | None:
    inside = [place for place, token in enumerate(tokens) if token.start < hit.end and hit.start < token.end]
    if not inside:
        return None
    pointer = Pointer("name", set(), inside[0], inside[-1], 1.0, hit.names[0].channel)
    if hit.is_unknown:
        pointer.lacking = frozenset(name.channel[0] for name in hit.names)
        return pointer
    pointer.records.update(*(name.records for name in hit.names))
    pointer.roots = frozenset().union(*(tokens[place].roots for place in inside))
    pointer.values = [(name.channel[1], name.value) for name in hit.names]
    if hit.share == 1:
        pointer.quality = 1.0 if hit.is_proper or hit.words > 1 else 0.85
    else:
        pointer.quality = (
            0.9
            if hit.is_proper and hit.words > 1
            else 0.85
            if hit.is_proper or hit.words > 1
            else 0.72
            if hit.share > 0.3
            else 0.6
        )
        pointer.quality -= 0.15 if hit.share < 0.2 else 0.0
    pointer.is_partial = hit.words == 1 and hit.share < 1
    if hit.words == 1 and (hit.share < 1 or not hit.is_proper):
        word = "=" + tokens[inside[0]].text
        if any(own.shape in pointer.by_shape and word in own.wording.tags for own in index.by_tag.get(word, ())):
            pointer.quality *= 0.6  # "paid" is likelier the field amount_paid than the status
    if all(len(name.records) > (2 if name.role == "value" else 6) and name.role != "id" for name in hit.names):
        pointer.quality *= 0.88  # a state or a category says less than a name
    return pointer


def from_id(sentence: Sentence, place: int, index: Index) -> Pointer | None:
    """A bare number that the data has as an id: "order 10482", "the card ending in 4242"."""
    token = sentence.tokens[place]
    digits = token.text.removesuffix(token.mention.unit or "") if token.mention else token.text
    if not digits.replace(".", "").isdecimal():
        return None
    if group := _from_group(sentence, place, digits, index):
        return group
    if not (names := index.names.spelled(digits)):
        return None if token.mention else _from_number(token, place, index)
    before = sentence.tokens[max(place - 3, 0) : place]
    is_labelled = any(other.text in ("#", "id") for other in before) or (token.mention is None and len(digits) > 2)
    quality = 1.0 if is_labelled or len(digits) > 3 else 0.6 if len(digits) == 3 else 0.25
    records = {record for name in names for record in name.records}
    return Pointer("name", records, place, place, quality, names[0].channel, roots=token.roots)


def _from_group(sentence: Sentence, place: int, digits: str, index: Index) -> Pointer | None:
    """ "Season 3" names the records that have a 3 under `season`, where that is no measure."""
    said, word = sentence.tokens[place].mention, sentence.tokens[max(place - 1, 0)]
    if not (word.is_word and word.roots and digits.isdecimal()) or len(digits) > 2 or (said and said.unit):
        return None
    for own in (own for tag in sorted(word.tags) if not tag.isupper() for own in index.by_tag.get(tag, ())):
        is_named = len(own.wording.labels[0]) == 1 and not word.tags.isdisjoint(own.wording.tags)
        is_a_label = not (own.kind or own.unit or own.wording.hint) and own.shape.size > 1 and own.high < _MOST_GROUPS
        if is_named and is_a_label and (records := own.between(int(digits), int(digits))):
            return Pointer("name", set(records), place, place, 0.9, (own.shape, own.keys), {own})
    return None


def _from_number(token: Token, place: int, index: Index) -> Pointer | None:
    """ "Room 712" is no claim, and names the record that has 712 under a key which is not known for an id's."""
    size = float(token.text) if token.text.isdecimal() and 1 < len(token.text) < _LONGEST_ID else 0
    for own in index.numbers if size else ():
        if own.shape.size > 1 and not own.unit and not own.wording.hint and (records := own.between(size, size)):
            return Pointer("name", set(records), place, place, 0.9, (own.shape, own.keys), {own}, roots=token.roots)
    return None


def from_currencies(sentence: Sentence, index: Index) -> Iterator[Pointer]:
    """In a list of currencies, "the yen" and "100엔" name the record of JPY."""
    for place, token in enumerate(sentence.tokens):
        named = next(filter(None, map(unit_named, stems(token.text))), None) if token.is_word and token.roots else None
        code = token.mention.unit if token.mention else named and named[0]
        if not code or dimension(code) != "money" or code == sentence.grammar.IMPLIED_CURRENCY:
            continue
        if names := [name for name in index.names.called(code.lower()) if str(name.value).startswith(code)]:
            records = {record for name in names for record in name.records}
            yield Pointer("name", records, place, place, 0.85, names[0].channel, roots=token.roots)


def from_moment(sentence: Sentence, place: int, index: Index, now: datetime | None) -> Pointer | None:
    """The records of a date or a time; of a whole period where it ends a range."""
    mention = _as_moment(sentence.tokens[place].mention)
    if mention is None or mention.when is None:
        return None
    whens, found = resolved(mention.when, now), {}
    for own in index.moments:
        if records := records_at(own, whens, mention.hedge is not None):
            found[own] = records
    if not found:
        return None
    quality = 0.7 if is_vague(mention.when) else 1.0 if has_date(whens[0]) else 0.85
    quality *= 0.8 if mention is not sentence.tokens[place].mention else 1.0
    channel = "day" if has_date(whens[0]) else "hour"
    return Pointer("time", set().union(*found.values()), place, place, quality, channel, set(found), when=whens[0])


def from_year(sentence: Sentence, place: int, index: Index, now: datetime | None) -> Pointer | None:
    """ "This year" and "2026년" name the record that has 2026, and are words for a field revenue_2026."""
    token = sentence.tokens[place]
    when = token.mention.when if token.mention else None
    year = next((each.year for each in resolved(when, now) if not each.month), None) if when else None
    if not year:
        return None
    token.tags |= {f"#{year}"}
    own = next((own for own in index.numbers if own.may_hold_years and own.shape.size > 1), None)
    if own is None or not (records := set(own.between(year, year))):
        return None
    fields = {each for each in index.by_shape[own.shape] if each.keys == own.keys}  # as a number, and as a moment
    return Pointer("name", records, place, place, 1.0, (own.shape, own.keys), fields)


def from_period(start: Pointer, end: Pointer) -> Pointer:
    """From one date through another."""
    records: set[Record] = set()
    for own in start.fields & end.fields:
        ends = [order_of(own.cell(record)) for record in start.records | end.records if own.cell(record)]
        first, last = min(ends), max(ends)
        records.update(record for record in own.records() if first <= order_of(own.cell(record)) <= last)
    return Pointer("time", records, start.first, end.last, 1.01, "period", start.fields | end.fields, when=start.when)


def _as_moment(mention: Mention | None) -> Mention | None:
    return mention if mention is None or mention.when else mention.other


def records_at(own: Field, whens: list[When], hedged: bool) -> list[Record]:
    """The records in which a field holds a moment, as far as it has the parts that were said."""
    return [
        record
        for when in whens
        for record, stored in _likely(own, when)
        if matches(when, stored, hedged) or matches_in_part(when, stored, hedged)
    ]


def _likely(own: Field, when: When) -> list[tuple[Record, When]]:
    if "cells" not in own.statistics:
        own.statistics["cells"] = [(record, own.cell(record)) for record in own.records()]
    cells: list[tuple[Record, When]] = own.statistics["cells"]
    part = next((part for part in (2, 1, 0, 3) if when[part] is not None), None)  # day, month, year, weekday
    if part is None or len(cells) < _SCAN:
        return cells
    if part not in own.statistics:
        own.statistics[part] = {}
        for cell in cells:
            own.statistics[part].setdefault(cell[1][part], []).append(cell)
    return [*own.statistics[part].get(when[part], ()), *own.statistics[part].get(None, ())]


def from_places(sentence: Sentence, index: Index) -> Iterator[Pointer]:
    """ "The second listing", "두 번째 매물", "the latest"."""
    for place, token in enumerate(sentence.tokens):
        mention = token.mention
        if mention and mention.kind == "ordinal":
            number = int(mention.value)
        elif token.is_word and token.text.isalpha() and not _ORDINALS.keys().isdisjoint(token.tags):
            number = _ORDINALS[min(_ORDINALS.keys() & token.tags)]
        elif "LATEST" in token.tags:
            if records := _latest(index):
                yield Pointer("place", records, place, place, 0.7, "day")
            continue
        else:
            continue
        if f"#{number}" not in index.by_tag:  # else it is a field's: the second quarter
            sheets = [
                sheet for source in list(index.sources)[-_NEWEST:] for sheet in source.sheets if sheet.shape.parent
            ]
            records = {r for sheet in sheets for r in sheet.records if r.siblings[number - 1 : number] == [r]}
            is_record = any("RECORD" in other.tags for other in sentence.tokens[place + 1 : place + 3])
            if records:
                yield Pointer("place", records, place, place, 0.9 if is_record else 0.5, "place")


def _latest(index: Index) -> set[Record]:
    series = [own for own in index.moments if own.shape.parent and not own.is_argument]
    return {max(own.records(), key=lambda record: order_of(own.cell(record))) for own in series if any(own.records())}


def from_weekends(sentence: Sentence, index: Index) -> Iterator[Pointer]:
    """The days of a series that "the weekend" or "weekdays" stands for."""
    for place, token in enumerate(sentence.tokens):
        if (
            len(named := token.tags & {"weekend", "weekday"}) == 1
            and token.is_word
            and index.by_tag.keys().isdisjoint(named)
        ):
            series = (own for own in index.moments if own.shape.parent and own.shape.size <= _MOST_GROUPS)
            days = [
                (record, with_weekday(own.cell(record)).weekday)
                for own in islice(series, 1)
                for record in own.records()
            ]
            if records := {
                record for record, day in days if day is not None and (day > _FRIDAY) == ("weekend" in named)
            }:
                yield Pointer("flag", records, place, place, 0.7, "part of the week")


def from_flags(sentence: Sentence, index: Index) -> Iterator[Pointer]:
    """The records for which a field says yes, where the sentence has its name: "were returned"."""
    tokens = sentence.tokens
    for (shape, keys), tags in index.flags.items():
        place = next((place for place, token in enumerate(tokens) if not tags.isdisjoint(token.tags)), None)
        if place is not None:
            wanted = not any("NOT" in token.tags for token in tokens[max(place - 2, 0) : place + 3])
            records = {
                record
                for sheet in shape.sheets
                for record, cell in zip(sheet.records, sheet.cells.get(keys, ()), strict=False)
                if is_yes(cell) is wanted
            }
            values = [(keys, cell) for cell in {record.sheet.cells[keys][record.row] for record in records}]
            is_a_field = any(own.shape is shape for tag in tokens[place].tags for own in index.by_tag.get(tag, ()))
            yield Pointer("flag", records, place, place, 0.3 if is_a_field else 0.5, (shape, keys), values=values)
