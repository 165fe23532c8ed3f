"""Every fact of a conversation, and the ways to find one."""

import os
import re
from collections import deque
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property, lru_cache
from itertools import islice, pairwise
from typing import Any

from speakable.checking.facts.aliases import Aliases
from speakable.checking.facts.cells import CellReader, Column, Texts
from speakable.checking.facts.dates import join_dates
from speakable.checking.facts.fields import MOMENT, Field
from speakable.checking.facts.keys import describe
from speakable.checking.facts.names import Names
from speakable.checking.facts.passages import NUMERAL, Passage, Passages, significant
from speakable.checking.facts.records import ARGUMENTS, ITEM, Keys, Record, Shape, Sheet, Source
from speakable.checking.facts.shapes import lay_out
from speakable.checking.facts.siblings import Siblings
from speakable.checking.facts.superseding import Versions
from speakable.checking.text.claims import Claim
from speakable.checking.text.units import noted_unit
from speakable.checking.words.labels import ends_in, key_words, label_tags
from speakable.checking.words.tables import Tags, listed, spellings
from speakable.files import load_data, plain_data
from speakable.language import is_currency, may_hold_number, read, scale_marked
from speakable.language.symbols import WORDLIKE_CODES
from speakable.tables import is_table
from speakable.values.exact import exact
from speakable.values.fact import Fact

_SLUG = re.compile(r"[a-z]{1,12}_\d{1,3}_[a-z]{1,12}", re.IGNORECASE)  # last_30_days
_OPENING = 16  # characters of a result
_CAPTIONED = 50  # records, in a longer list of which no text is a caption


class Index:
    def __init__(self) -> None:
        self.sources: deque[Source] = deque()
        self.names = Names()
        self.passages = Passages()
        self.prompts: list[Passages] = []
        self.asked: list[str] = []  # the ends of the user's last turns, newest first
        self.numbers: dict[Field, None] = {}  # oldest first
        self.moments: dict[Field, None] = {}
        self.hidden: dict[Field, None] = {}
        self.by_tag: dict[str, dict[Field, None]] = {}
        self.by_shape: dict[Shape, dict[Field, None]] = {}
        self._by_name: dict[object, dict[Field, None]] = {}
        self.flags: dict[tuple[Shape, Keys], Tags] = {}  # the fields that say yes or no, with their words
        self.in_keys: dict[Decimal | int, set[str]] = {}  # numbers in fields' names, with the words beside them
        self.units: set[str | None] = set()  # that fields have had, and the last syllables of their names: 수량_주
        self.lists_currencies = False
        self.action: Source | None = None  # the result of the last call that changed something
        self._roots: dict[str, Shape] = {}
        self._fields: dict[tuple[Any, ...], Field] = {}
        self._versions = Versions()

    def add(self, source: Source, data: object, answer: str = "") -> None:
        """Nothing is entered until the whole result has been read, so one that is refused leaves no trace."""
        root = self._roots.setdefault(source.name, Shape((), None))
        if isinstance(data, os.PathLike) and not is_table(data):
            data = load_data(data)
        if not isinstance(data, str) and is_table(data):  # text is a result, and never a path to open
            from speakable.checking.facts.tables import lay_out_table

            lay_out_table(source, root, data, answer)
        else:
            data = plain_data(data)
            lay_out(source, root, source.contract.computed(data) if source.contract else data)
        siblings = Siblings(source.sheets)
        found = [(sheet, list(_read(sheet, siblings))) for sheet in source.sheets]
        source.caption = _caption(source)
        for sheet, columns in found:
            self._enter(sheet, columns)
        for text, record, keys in source.texts:
            is_argument = ARGUMENTS in (record.sheet.shape.keys or keys)[:1]
            self.passages.add(text, "argument" if is_argument else "text", source.serial, record, keys)
        self.sources.append(source)
        self._versions.add(source)
        if _is_an_action(source.name) and not _is_a_refusal(data):
            self.action = source

    def drop_oldest(self) -> Source:
        source = self.sources.popleft()
        source.is_dropped = True
        self.action = None if self.action is source else self.action
        for holder in (self.names, self.passages, self._versions):
            holder.remove(source)
        for sheet in source.sheets:
            del sheet.shape.sheets[sheet]
            sheet.shape.size -= len(sheet.records)
        for key, field in list(self._fields.items()):
            for sheet in source.sheets:
                if sheet in field.columns:
                    field.remove(sheet)
            if not field.columns:
                del self._fields[key]
                for listing in self._listings(field):
                    del listing[field]
        return source

    def size_of(self, source: Source) -> int:
        """How many numbers and moments a result has."""
        fields = ((sheet, field) for sheet in source.sheets for field in self.by_shape.get(sheet.shape, ()))
        return sum(len(sheet.records) for sheet, field in fields if sheet in field.columns)

    def facts(self, value: Decimal) -> Iterator[Fact]:
        """The speakable facts of a value's size that are current, and not a call's own arguments."""
        size = abs(float(value))
        for field in self.numbers:
            for record in () if field.is_argument else field.between(size, size):
                is_current = record.replaced is None or field.cell(record.replaced) is None
                if is_current and abs(field.value(record)) == abs(value):
                    yield field.fact(record)
        for passages in (self.passages, *self.prompts):
            for passage in passages.with_value(value):
                for claim in passage.claims if passage.origin != "argument" else ():
                    if (
                        abs(claim.mention.value) == abs(value)
                        and not claim.mention.when
                        and not self.echoes_a_secret(passage, claim)
                    ):
                        path = (
                            ""
                            if passage.origin == "user"
                            else passage.record.path or "text"
                            if passage.record
                            else "text"
                        )
                        yield Fact(claim.mention.value, claim.mention.unit, path)

    def fields_of(self, record: Record) -> Iterator[Field]:
        """The speakable fields in which a record has a value."""
        return (field for field in self.by_shape.get(record.sheet.shape, ()) if field.cell(record) is not None)

    def namesakes(self, field: Field) -> dict[Field, None]:
        """The fields of a tool that have the same name, at the same depth."""
        path = field.shape.keys + field.keys
        return self._by_name.setdefault((field.shape.lineage[0], len(path), path[-1:]), {})

    @cached_property
    def key_aliases(self) -> Aliases:
        return Aliases([tag[1:] for tag in self.by_tag if tag[0] == "="])

    def tags_of(self, shape: Shape) -> Tags:
        """What the records of a shape are called: by their list's key, or else by their tool."""
        keys = [key for key in shape.keys if key != ITEM]
        tool = next(iter(shape.sheets)).source.name if shape.sheets else ""
        own = label_tags(keys[-1]) if keys else frozenset()
        return own if own and "value" not in own else own | label_tags(tool)

    def named(self, keys: Keys, words: dict[str, float]) -> float:
        """The weight of the nearest word for a key."""
        return max((words.get(tag, 0.0) for tag in label_tags(" ".join(keys[-1:]))), default=0.0)

    def was_heard(self, written: str) -> bool:
        """Whether the user wrote these very characters."""
        found = self.passages.with_digits("+" + significant(digits) for digits in NUMERAL.findall(written)[:1])
        return any(passage.origin == "user" and written in passage.line.text for passage in found)

    def echoes_a_secret(self, passage: Passage, claim: Claim) -> bool:
        """A memo that repeats a hidden value doesn't make it speakable."""
        return passage.origin == "text" and self.is_secret(claim.size)

    def is_secret(self, size: float) -> bool:
        """Whether a hidden field has a number of this size, as it is stored or as it is said."""
        sizes = [(field, size * scale) for field in self.hidden for scale in {1.0, field.factor}]
        return any(field.kind != MOMENT and field.between(own, own) for field, own in sizes)

    def _enter(self, sheet: Sheet, columns: list[Column | Texts]) -> None:
        sheet.shape.sheets[sheet] = None
        sheet.shape.size += len(sheet.records)
        sheet.identity = _identity(sheet, columns)
        for column in columns:
            if isinstance(column, Texts):
                self._enter_texts(sheet, column)
            elif not _counts_the_excluded(sheet, column):
                field = self._field(sheet, column)
                field.add(sheet, column.cells)
                field.unread.update(sheet.records[row] for row in column.unread)
        slugs = [cells[0] for cells in sheet.cells.values() if type(cells[0]) is str and _SLUG.fullmatch(cells[0])]
        for name in [keys[-1] for keys in sheet.cells if keys] + slugs:
            for number, words in _numbers_in(name):
                self.in_keys.setdefault(number, set()).update(words)
        if sheet.shape.parent and not sheet.shape.parent.parent:
            sheet.is_page = _says_there_are_more(sheet.source.sheets[0], len(sheet.records) + sheet.excluded)

    def _enter_texts(self, sheet: Sheet, texts: Texts) -> None:
        first = next((cell for cell in texts.cells if cell is not None), None)
        if type(first) is str and is_currency(code := first.partition("(")[0]):  # USD, or JPY(100)
            self.lists_currencies |= len(set(texts.cells)) > 1
            self.units.update([code] if code not in WORDLIKE_CODES else ())
        if sheet.shape.parent and is_yes(first) is not None and None not in map(is_yes, {*texts.cells} - {None}):
            self.flags[sheet.shape, texts.keys] = label_tags(" ".join(texts.keys[-1:]))
        elif type(first) is not bool:
            self.names.add(sheet, texts.keys, texts.role, texts.cells)

    def _field(self, sheet: Sheet, column: Column) -> Field:
        unit, scale = column.unit
        caption = _scale_apart(sheet, column.keys) if scale == 1 and not column.declared and unit != MOMENT else None
        settings = (column.declared, column.speakable, column.is_aside, column.has_currency, caption)
        key = (sheet.shape, column.keys, unit, scale, *settings)
        if key not in self._fields:
            field = self._fields[key] = Field(sheet.shape, column.keys, column.wording, unit, scale, *settings)
            for listing in self._listings(field):
                listing[field] = None
            vars(self).pop("key_aliases", None)
            last = "".join(field.keys)[-1:]
            self.units |= {unit, unit if last.isascii() else last} if field.speakable else set()
        return self._fields[key]

    def _listings(self, field: Field) -> list[dict[Field, None]]:
        if not field.speakable:
            return [self.hidden]
        listings = [self.by_tag.setdefault(tag, {}) for tag in field.wording.all_tags]
        return [
            *listings,
            self.moments if field.kind == MOMENT else self.numbers,
            self.by_shape.setdefault(field.shape, {}),
            self.namesakes(field),
        ]


def is_yes(value: object) -> bool | None:
    """Whether a cell says yes or no, or None where it says something else."""
    word = str(value)[:8].strip().lower()
    return True if word in listed("YES") else False if word in listed("NO") else None


def _is_an_action(tool: str) -> bool:
    """Whether a tool's name says that it changes something: update_order, but not get_update or exchange_rate."""
    words = key_words(tool)
    phrases = (*words, *map("".join, pairwise(words)))
    return listed("LOOKING_TOOLS").isdisjoint(phrases) and not listed("ACTING_TOOLS").isdisjoint(words)


def _is_a_refusal(result: object) -> bool:
    """A call that has failed has changed nothing."""
    if isinstance(result, dict):
        return any(value and str(key).lower() in listed("REFUSALS") for key, value in result.items())
    return isinstance(result, str) and not listed("REFUSALS").isdisjoint(key_words(result[:_OPENING])[:1])


def _read(sheet: Sheet, siblings: Siblings) -> Iterator[Column | Texts]:
    join_dates(sheet)
    for keys in list(sheet.cells):
        yield from CellReader(sheet, keys, siblings).read()


def _identity(sheet: Sheet, columns: list[Column | Texts]) -> list[list[Any]]:
    """A record's ids and names, and the days that it is of. A time of day at the top says when it was fetched."""
    is_listed, contract = sheet.shape.parent is not None, sheet.source.contract
    own = [column for column in columns if column.keys[:1] != (ARGUMENTS,)]
    texts = [column for column in own if isinstance(column, Texts) and ITEM not in column.keys]
    subjects = [c for c in texts if contract and c.keys and c.keys[-1] in contract.subject]
    named = subjects + [
        c
        for c in texts
        if c not in subjects
        and (c.role == "id" or not subjects)
        and c.role in ("name", "id")
        and describe(c.keys[-1]).tags.isdisjoint(spellings("REQUEST_KEYS"))
    ]
    if not is_listed:  # beside a name, or with no number of its own, an id is the response's
        has_numbers = len(own) > len(texts)
        named = [column for column in named if column.role == "name"] or (named if has_numbers else [])
    stamps = {field.as_of for field in contract.fields.values()} if contract else ()
    dates = [
        column.cells
        for column in own
        if isinstance(column, Column) and column.unit.unit == MOMENT and "updated" not in column.wording.tags
        if column.keys and column.keys[-1] not in stamps
        if is_listed or not (column.cells[0] and column.cells[0].hour is not None)
    ]
    return [column.cells for column in named or (texts if is_listed else ())] + (dates if named or is_listed else [])


def _counts_the_excluded(sheet: Sheet, column: Column) -> bool:
    """A total that includes the records which the contract leaves out is no fact."""
    if sheet.shape.parent or not sheet.source.contract or column.wording.tags.isdisjoint(("SUM", "count")):
        return False
    return any(each.excluded and column.cells[0] == len(each.records) + each.excluded for each in sheet.source.sheets)


def _says_there_are_more(top: Sheet, size: int) -> bool:
    for keys, (cell,) in top.cells.items():
        name = keys[-1] if keys and keys[0] != ARGUMENTS else ""
        is_cursor = type(cell) is bool or ends_in(name, "PAGING_KEYS") or ends_in(name, "ID_KEYS")
        if cell and is_cursor and is_yes(cell) is not False and not listed("MORE_KEYS").isdisjoint(key_words(name)):
            return True
        key = describe(name)
        is_total = (
            "SUM" in key.tags
            and not key.unit
            and (
                key.hint == "count"
                or not key.tags.isdisjoint(spellings("ITEM_KEYS") | {"value"})
                or len(key.label) == 1
            )
        )
        if is_total and str(cell).isdecimal() and len(str(cell)) < 12 and int(cell) > size:
            return True
    return False


def _scale_apart(sheet: Sheet, keys: Keys) -> Decimal | None:
    """The scale that the field's name hints at, or a name around it, or a caption."""
    marked = next(filter(None, map(scale_marked, reversed(sheet.shape.keys + keys))), None)
    return marked or (sheet.source.caption.scale if sheet.source.caption else None)


def _caption(source: Source) -> Any:
    """The scale that a note gives to all of a result's bare numbers."""
    sheets = [sheet for sheet in source.sheets if len(sheet.records) <= _CAPTIONED]
    cells = (cell for sheet in sheets for cells in sheet.cells.values() for cell in cells if type(cell) is str)
    keys = (keys[-1] for sheet in sheets for keys in sheet.cells if keys and " " in keys[-1])
    top = (
        f"{' '.join(key_words(keys[-1]))}: {cell}"
        for keys, (cell,) in source.sheets[0].cells.items()
        if keys and type(cell) is str
    )
    found = noted_unit("\n".join([*islice(top, _CAPTIONED), *keys, *cells, *(text for text, _, _ in source.texts)]))
    return found if found and found.scale != Decimal(1) else None


@lru_cache(maxsize=1 << 13)
def _numbers_in(key: str) -> list[tuple[Decimal, Tags]]:
    numbers = [exact(digits) for digits in NUMERAL.findall(key) if len(digits) < 10]
    spelled = " ".join(key_words(key))  # tenYearRisk
    numbers += [each.value for each in read(spelled) if each.in_words and each.unit] if may_hold_number(spelled) else []
    return [(number, label_tags(key)) for number in numbers if number is not None]
