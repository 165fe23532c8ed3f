"""Fields that hold moments, alone or together."""

import re
from datetime import date, datetime, timedelta, tzinfo
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING, Any

from speakable.checking.index.column import Column
from speakable.checking.index.field import Field
from speakable.checking.index.keys import KEY, Keys, describe
from speakable.checking.index.prose import has_digit, moment_in
from speakable.checking.index.sheet import Sheet
from speakable.checking.index.times import when_of
from speakable.checking.words import ends_in, key_words, label_parts, spellings
from speakable.language import locales, table
from speakable.stored import joined_moment
from speakable.stored import moment as stored_moment
from speakable.values.exact import exact
from speakable.values.mention import When

if TYPE_CHECKING:
    from speakable import contracts

_YEAR_MONTH = re.compile(r"((?:19|20)\d\d)[-./]?(0[1-9]|1[0-2])")
_DATED = frozenset({"date", "created", "updated", "start", "end", "expire", "due", "depart", "arrive"})
_EARLIEST_YEAR, _LATEST_YEAR = 1000, 2200
_LONGEST_MOMENT = 40  # characters

_Joins = dict[Keys, tuple[list[Keys], "contracts.Field | None"]]  # a date's keys, its parts and its declaration


def place_moments(field: Field) -> bool:
    """Make the field a column of moments if its first value is one, and say whether it was."""
    if field.declared and field.declared.kind not in (None, "date", "datetime"):
        return False
    sample = next((value for value in field.stored if value not in (None, "")), None)
    dated, periodic, yearly = _expected(field.stem)
    dated = dated or bool(field.declared and field.declared.kind)
    if yearly and _EARLIEST_YEAR < (exact(sample) or 0) < _LATEST_YEAR:
        field.sheet.moments.append(field.column(_year))
        return True
    zone = field.sheet.source.zone
    if _stored_when(sample, zone, dated or periodic) is None:
        return False
    column = field.column(partial(_stored_when, zone=zone, digits=dated or periodic))
    field.sheet.moments.append(column)
    if zone and _has_offset(sample):  # an arrival is told in its own zone
        local = field.column(partial(_stored_when, zone=None, digits=dated))
        if local.values != column.values:
            local.in_text = True
            field.sheet.moments.append(local)
    return True


@lru_cache(maxsize=1 << 13)
def _expected(name: str) -> tuple[bool, bool, bool]:
    """Whether a name is that of a date (created_at), of a part of one (dealMonth), and of what may be a year."""
    key, words = describe(name), key_words(name)
    dated = not key.unit and (not key.tags.isdisjoint(_DATED) or ends_in(name, "MOMENT_KEYS"))
    if len(words) > 2 and any("PREVIOUS" in part for part in key.label[-2:]) and not dated:
        return False, False, False  # visits_last_year holds visits
    periodic = bool(words) and words[-1].endswith(tuple(_date_parts()))
    yearly = periodic or name == KEY or "built" in key.tags or not key.tags.isdisjoint(spellings("YEAR_KEYS"))
    return dated, periodic, yearly


def _has_offset(stored: Any) -> bool:
    moment = stored_moment(stored, None)
    return isinstance(moment, datetime) and bool(moment.utcoffset())


def _year(stored: Any) -> When | None:
    year = exact(stored)
    return When(int(year)) if year and 0 < year < date.max.year + 1 else None


def _stored_when(stored: Any, zone: tzinfo | None, digits: bool) -> When | None:
    """The moment in a cell. Bare `digits` (20260528, Unix time) are one only under a name that says so."""
    if not _may_be_moment(stored, digits):
        return None
    if moment := stored_moment(stored, zone):
        return when_of(moment)
    if month := _YEAR_MONTH.fullmatch(str(stored)):
        return When(int(month[1]), int(month[2]))
    return moment_in(stored) if type(stored) is str and (digits or ":" in stored) else None


def _may_be_moment(stored: Any, digits: bool) -> bool:
    if type(stored) is str:
        if len(stored) > _LONGEST_MOMENT:
            return False
        return digits or ":" in stored or (has_digit(stored) is not None and exact(stored) is None)
    return isinstance(stored, date) or (digits and stored is not None and not isinstance(stored, timedelta | bool))


def join_dates(sheet: Sheet) -> None:
    """Put one column in the place of several fields that make a date."""
    joins = _joins_by_name(sheet)
    if sheet.source.contract:
        _add_declared(joins, sheet, sheet.source.contract)
    if not joins:
        return
    used = {part for parts, _ in joins.values() for part in parts}
    joined = [_joined(sheet, keys, *join) for keys, join in reversed(joins.items())]
    sheet.numbers = [column for column in sheet.numbers if column.keys not in used]
    sheet.moments = joined + [column for column in sheet.moments if column.keys not in used]


def _joins_by_name(sheet: Sheet) -> _Joins:
    """dealYear, dealMonth and dealDay are a deal_date."""
    families: dict[Keys, dict[str, Keys]] = {}
    for keys in sheet.cells:
        words = key_words(keys[-1]) if keys else ()
        if words and (part := _date_parts().get(words[-1])):
            families.setdefault((*keys[:-1], "_".join([*words[:-1], "date"])), {})[part] = keys
    wanted = ("year", "month", "day")
    return {
        keys: ([parts[part] for part in wanted], None) for keys, parts in families.items() if len(parts) == len(wanted)
    }


def _add_declared(joins: _Joins, sheet: Sheet, contract: "contracts.Contract") -> None:
    for declared in contract.fields.values():
        for keys in sheet.cells if declared.parts and declared.speakable else ():
            parts = [(*keys[:-1], part) for part in declared.parts]
            if keys == parts[0] and all(part in sheet.cells for part in parts):
                for same in [name for name, join in joins.items() if join[0] == parts]:
                    del joins[same]
                joins[(*keys[:-1], declared.name.rpartition(".")[2])] = parts, declared


def _joined(sheet: Sheet, keys: Keys, parts: list[Keys], declared: "contracts.Field | None") -> Column:
    rows = zip(*(sheet.cells[part] for part in parts), strict=True)
    moments = [joined_moment(values, sheet.source.zone) for values in rows]
    labels = [label_parts(label) for label in (keys[-1], *(declared.labels if declared else ()))]
    return Column(sheet, keys, moments, lambda moment: moment and when_of(moment), labels, declared=declared)


@cache
def _date_parts() -> dict[str, str]:
    return {word: part for locale in locales() for word, part in table(locale, "vocabulary").DATE_PARTS.items()}
