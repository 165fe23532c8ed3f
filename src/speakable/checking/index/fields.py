"""Deciding what each field of a sheet is: from the contract, the fields beside it, its name and its values."""

from speakable.checking.index.column import Texts
from speakable.checking.index.dates import join_dates, place_moments
from speakable.checking.index.field import Field, Surroundings
from speakable.checking.index.hiding import drop_echoes, set_hidden_aside
from speakable.checking.index.numbers import place_numbers
from speakable.checking.index.prose import MOMENT, columns_in_text, has_digit
from speakable.checking.index.sheet import Sheet, Source
from speakable.checking.words import is_everyday, says_unit
from speakable.values.exact import exact

_ANNOTATIONS = ("_unit", "_speakable", "_formula", "_timezone")  # of a *_raw field
_REMARKS = ("_basis", "_caveat", "_freshness", "_display")
_LONGEST_NAME = 80
_MOST_NAMES_READ = 50  # in a longer list, names are not searched for quantities
_SAMPLE = 20


def classify(source: Source) -> None:
    """Turn the cells of each sheet into columns of numbers, moments and words."""
    surroundings = Surroundings(source)
    for sheet in source.sheets:
        for keys, stored in sheet.cells.items():
            field = Field(sheet, keys, stored, surroundings)
            if not _is_annotation(field) and set_hidden_aside(field):
                _place(field)
        join_dates(sheet)
        drop_echoes(sheet)
        _choose_name(sheet)
        _demote_states(sheet)


def _place(field: Field) -> None:
    sheet, declared = field.sheet, field.declared
    types = set(map(type, field.stored)) - {type(None)}
    if (declared.kind if declared else field.key.role) == "id":
        sheet.texts.append(Texts(sheet, field.keys, field.stored, "name" if field.is_subject else "id"))
    elif _is_paging(field):
        return
    elif types == {bool}:
        sheet.texts.append(Texts(sheet, field.keys, field.stored, "group"))
    elif place_moments(field):
        return
    elif str not in types:
        place_numbers(field)
    else:
        values = [value for value in dict.fromkeys(field.stored) if value is not None]
        words = [value for value in values if type(value) is str and exact(value) is None]
        if len(words) < len(values):
            place_numbers(field)
        if words and field.holder_role != "unit":
            _place_words(field, words)


def _is_annotation(field: Field) -> bool:
    return field.name.endswith(_ANNOTATIONS) and bool(field.sibling(field.name.rpartition("_")[0] + "_raw"))


def _is_paging(field: Field) -> bool:
    """pageNo, and all of a `paging` block but its total."""
    if field.declared:
        return False
    return field.key.role == "paging" or (field.holder_role == "paging" and "SUM" not in field.key.tags)


def _place_words(field: Field, words: list[str]) -> None:
    sheet, is_name = field.sheet, _is_name(field, words)
    if (not is_name or sheet.size <= _MOST_NAMES_READ) and any(map(has_digit, words)):
        found = columns_in_text(field.column(exact))
        sheet.numbers += [column for column in found if column.unit != MOMENT and (column.unit or not is_name)]
        sheet.moments += [column for column in found if column.unit == MOMENT]
        if found and not is_name and (not found[0].in_text or (found[0].unit and all(map(_is_measure, words)))):
            return  # the strings are values, and call no record
    if field.name.endswith(_REMARKS) or (not is_name and _is_unit(field)):
        return
    if is_name or max(map(len, words)) <= _LONGEST_NAME:
        sheet.texts.append(
            Texts(sheet, field.keys, field.stored, "name" if is_name or _are_unique(sheet, words) else "group")
        )


def _is_name(field: Field, words: list[str]) -> bool:
    """Where the contract says what names a record, another field with repeated values doesn't."""
    contract = field.sheet.source.contract
    overruled = contract and contract.subject and len(words) < field.sheet.size
    return field.is_subject or (field.key.role == "name" and not overruled)


def _is_measure(text: str) -> bool:
    """Such as "110 g (3.88 oz)"."""
    return text[:1].isdigit() and " " in text


def _is_unit(field: Field) -> bool:
    """A currency may gather the records of a list; a unit doesn't."""
    return field.key.role == "unit" and (field.sheet.size == 1 or says_unit(field.name))


def _are_unique(sheet: Sheet, words: list[str]) -> bool:
    """Whether each of several records has its own proper word."""
    return len(words) == sheet.size > 2 and not any(is_everyday(word.lower()) for word in words[:_SAMPLE])


def _choose_name(sheet: Sheet) -> None:
    """With no field that is called a name, the first that holds proper words is one."""
    needs_name = sheet.size > 1 and not any(texts.kind == "name" for texts in sheet.texts)
    if needs_name and (chosen := next(filter(_could_name, sheet.texts), None)):
        chosen.kind = "name"


def _demote_states(sheet: Sheet) -> None:
    """A list with no numbers, and words that recur from one dated record to the next, tells their state."""
    if sheet.parent and sheet.parent.moments and sheet.parent.size > 1 and not sheet.numbers:
        for texts in sheet.texts:
            if texts.kind == "name" and len(texts.rows) < sheet.size:
                texts.kind = "group"


def _could_name(texts: Texts) -> bool:
    """Everyday words will do where each record has its own, and no date tells them apart."""
    if texts.kind != "group" or len(texts.rows) < 2:
        return False
    any_word = len(texts.rows) == texts.sheet.size and not texts.sheet.moments
    return all(type(value) is str and (any_word or not is_everyday(value.lower())) for value in texts.rows)
