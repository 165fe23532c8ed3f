"""Deciding what each field of a sheet is: from the contract, the fields beside it, its name and its values."""

import re
from collections.abc import Callable, Sequence
from datetime import date, datetime, timedelta
from decimal import Decimal
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

from speakable.checking.index.keys import Key, describe
from speakable.checking.index.prose import columns_in_text, moment_in
from speakable.checking.index.shapes import ITEM, KEY, Keys
from speakable.checking.index.sheet import Column, Label, Sheet, Texts
from speakable.checking.words import is_everyday, key_words, label_parts, listed
from speakable.contracts.moments import joined_moment, stored_moment
from speakable.contracts.scope import flagged
from speakable.language import locales, read, table, unit_named
from speakable.values.exact import Exact, exact
from speakable.values.mention import When
from speakable.values.rounding import WIDE, agrees
from speakable.values.units import dimension

if TYPE_CHECKING:
    from speakable.contracts import Field

_NOTES = ("_unit", "_speakable", "_formula", "_timezone")
_YEAR_MONTH = re.compile(r"((?:19|20)\d\d)[-./]?(0[1-9]|1[0-2])")
_DATED = frozenset({"date", "created", "updated", "start", "end", "expire", "due", "depart", "arrive"})
_LONGEST_NAME = 80


def classify(sheet: Sheet) -> None:
    """Turn a sheet's cells into columns of numbers, moments and words."""
    for keys, stored in sheet.cells.items():
        _Field(sheet, keys, stored).place()
    _join_dates(sheet)
    for column in [column for column in sheet.numbers if column.in_text] if sheet.hidden else ():
        for row in column.filled:  # a memo that repeats a hidden value doesn't make it speakable
            if any(column.stored[row] in (secret.at(row), exact(secret.stored[row])) for secret in sheet.hidden):
                column.stored[row] = None  # type: ignore[index]
        del column.values, column.filled
    if sheet.size > 1 and not any(texts.kind == "name" for texts in sheet.texts):
        for texts in sheet.texts:  # with no field that is called a name, the first that holds proper words is one
            if (
                texts.kind == "group"
                and len(texts.rows) > 1
                and all(
                    type(value) is str
                    and (not is_everyday(value.lower()) or (len(texts.rows) == sheet.size and not sheet.moments))
                    for value in texts.rows
                )
            ):
                texts.kind = "name"
                break


def when_of(moment: date) -> When:
    if isinstance(moment, datetime):
        return When(moment.year, moment.month, moment.day, moment.weekday(), moment.hour, moment.minute)
    return When(moment.year, moment.month, moment.day, moment.weekday())


class _Field:
    def __init__(self, sheet: Sheet, keys: Keys, stored: list[Any]) -> None:
        self.sheet, self.keys, self.stored = sheet, tuple(key for key in keys if key != ITEM), stored
        path = tuple(key for key in sheet.keys + keys if key != ITEM)
        self.name = path[-1] if path else ""
        self.stem = self.name.removesuffix("_raw").removesuffix("_display")
        contract = sheet.source.contract
        self.declared: Field | None = contract and (
            contract.field_at(path) or contract.field_at((*path[:-1], self.stem))
        )  # type: ignore[assignment]
        self.is_subject = self.name == KEY or bool(
            contract and any(path[-name.count(".") - 1 :] == tuple(name.split(".")) for name in contract.subject)
        )
        self.key: Key = describe(self.stem)
        self.labels, self.outer = _labels(self.stem, self.keys[:-1], sheet.keys[-1:])
        if sheet.parent and all("value" in part for part in self.labels[0]):  # the title says what a bare "value" is
            titles = [
                cells[0]
                for keys, cells in sheet.parent.cells.items()
                if sheet.parent.size == 1 and type(cells[0]) is str
            ]
            self.outer += tuple(
                dict.fromkeys(part for title in titles for part in label_parts(re.sub(r"\d", "", title[:200])))
            )
        around = describe(self.keys[-2]).hint if len(self.keys) > 1 else None
        self.hint = (
            around
            if around == "money" and self.key.hint == "count" and "stock" in self.key.tags
            else self.key.hint or around
        )
        if self.declared:
            self.labels = self.labels + [label_parts(label) for label in self.declared.labels]
            self.outer += label_parts(self.declared.basis or self.declared.route_basis or "")

    def place(self) -> None:
        sheet, declared, role = self.sheet, self.declared, self.key.role
        if self.name.endswith(_NOTES) and self.sibling(self.name.rpartition("_")[0] + "_raw"):
            return
        if not self._set_hidden_aside():
            return
        kind = declared.kind if declared else None
        types = set(map(type, self.stored)) - {type(None)}
        if kind == "id" or (role == "id" and not declared):
            sheet.texts.append(Texts(sheet, self.keys, self.stored, "name" if self.is_subject else "id"))
        elif not declared and (
            role == "paging"
            or (len(self.keys) > 1 and describe(self.keys[-2]).role == "paging" and "SUM" not in self.key.tags)
        ):
            return
        elif types == {bool}:
            sheet.texts.append(Texts(sheet, self.keys, self.stored, "group"))
        elif kind in (None, "date", "datetime") and self._place_moments(kind is not None):
            return
        elif str not in types:
            self._place_numbers()
        else:
            words = [value for value in dict.fromkeys(self.stored) if type(value) is str and exact(value) is None]
            if len(types) > 1 or len(words) < len(set(self.stored) - {None}):
                self._place_numbers()
            if words:
                self._place_words(words)

    def sibling(self, name: str) -> list[Any] | None:
        return self.sheet.cells.get((*self.keys[:-1], name))

    def column(
        self,
        parse: Callable[[Any], Any],
        stored: Sequence[Any] | None = None,
        unit: str | None = None,
        scale: Exact = 1,
    ) -> Column:
        outer = self.outer + label_parts(unit) if unit and not dimension(unit) else self.outer
        hint = (
            "count"
            if (unit and not dimension(unit)) or (self.declared and self.declared.kind in ("count", "rank"))
            else self.key.hint
        )
        hint = hint if self.declared and hint else self.hint
        stored = self.stored if stored is None else stored
        return Column(self.sheet, self.keys, stored, parse, self.labels, unit, hint, scale, self.declared, outer=outer)

    def _set_hidden_aside(self) -> bool:
        """Move hidden cells out of reach of everything but the search for leaks. True if any cells are left."""
        flags = {name: cells for name in ("speakable", f"{self.stem}_speakable") if (cells := self.sibling(name))}
        if self.declared and not self.declared.speakable:
            hides = [True] * len(self.stored)
        elif flags and not self.name.endswith("speakable"):
            hides = [
                flagged({name: cells[row] for name, cells in flags.items()}, self.name)
                for row in range(len(self.stored))
            ]
        else:
            return True
        secrets = [value if hide else None for value, hide in zip(self.stored, hides, strict=True)]
        self.sheet.source.secrets += [str(value) for value in secrets if value is not None]
        columns = [*self._number_columns(secrets), *columns_in_text(self.column(exact, secrets))]
        for column in columns:
            column.speakable = False
        self.sheet.hidden += columns
        self.stored[:] = [None if hide else value for value, hide in zip(self.stored, hides, strict=True)]
        return not all(hides)

    def _place_moments(self, declared: bool) -> bool:
        sample = next((value for value in self.stored if value not in (None, "")), None)
        words = key_words(self.stem)
        dated = declared or (not self.key.unit and (not self.key.tags.isdisjoint(_DATED) or words[-1:] == ["at"]))
        periodic = bool(words) and any(words[-1].endswith(word) for word in _date_parts())
        parse = partial(_stored_when, zone=self.sheet.source.zone, digits=dated or periodic)
        years = periodic or "built" in self.key.tags or "=year" in self.key.tags or self.name == KEY
        if years and (year := exact(sample)) and 1000 < year < 2200:
            self.sheet.moments.append(self.column(_year))
            return True
        if parse(sample) is None:
            return False
        self.sheet.moments.append(self.column(parse))
        moment = stored_moment(sample, None)
        if isinstance(moment, datetime) and moment.utcoffset() and self.sheet.source.zone:
            local = self.column(partial(_stored_when, zone=None, digits=dated))  # an arrival is told in its own zone
            if local.values != self.sheet.moments[-1].values:
                local.in_text = True
                self.sheet.moments.append(local)
        return True

    def _place_numbers(self) -> None:
        lists = (
            [sheet for sheet in self.sheet.source.sheets if sheet.parent is self.sheet]
            if self.sheet.parent is None
            else []
        )
        sizes = {sheet.size for sheet in lists}
        if self.key.tags & {"SUM", "count"} and any(
            s.excluded and exact(self.stored[0]) == s.size + s.excluded for s in lists
        ):
            return  # it counts the excluded records too
        if (
            self.sheet.parent is None
            and "SUM" in self.key.tags
            and not self.key.hint
            and not self.key.unit
            and exact(self.stored[0]) in sizes
        ):
            self.labels, self.hint = [(frozenset({"count"}),)], "count"  # a "total" that is the length of a list
        self.sheet.numbers += self._number_columns(self.stored)

    def _number_columns(self, stored: list[Any]) -> list[Column]:
        """One column, or one for each unit where the records name their own."""
        declared, key = self.declared, self.key
        if declared and (declared.unit or declared.scale != 1):
            scale = (
                1 if self.name.endswith("_raw") and declared.name.rpartition(".")[2] != self.name else declared.scale
            )
            return [
                self.column(
                    exact if scale == 1 and declared.kind != "duration" else declared.value,
                    stored,
                    declared.unit,
                    scale,
                )
            ]
        if key.unit and (key.unit != "USD cent" or not self._named_units()):
            return [
                self.column(partial(_scaled, scale=key.scale) if key.scale != 1 else exact, stored, key.unit, key.scale)
            ]
        names = self._named_units()
        if names is None:
            return [self.column(exact, stored)]
        columns = []
        units = {
            name: (unit_named(name) or unit_named(name.upper()) if type(name) is str else None) or (None, 1)
            for name in dict.fromkeys(names)
        }
        for unit, scale in dict.fromkeys(units.values()):
            cells = [value if units[own] == (unit, scale) else None for value, own in zip(stored, names, strict=True)]
            scale = Decimal("0.01") if key.unit == "USD cent" else scale
            columns.append(self.column(partial(_scaled, scale=scale), cells, unit, scale))
        return columns

    def _named_units(self) -> list[Any] | None:
        """Each record's unit as other fields name it: price_unit, a bare unit or currency, or a `units` block."""
        if own := self.sibling(f"{self.stem}_unit") or self.sibling(f"{self.stem}Unit"):
            return own
        if self.name.endswith("_raw") and (displays := self.sibling(f"{self.stem}_display")):
            return list(map(_unit_shown, self.stored, displays))
        words = set(key_words(" ".join(self.keys)))
        plain = key_words(self.stem)[-1:] in (["value"], ["amount"], ["quantity"], ["qty"], ["값"])
        money = self.hint == "money" or self.key.unit == "USD cent"
        sheet: Sheet | None = self.sheet
        rows: Sequence[int] = range(self.sheet.size)
        while sheet is not None:
            for keys, cells in _unit_fields(sheet):
                beside = sheet is not self.sheet or keys[:-1] == self.keys[: len(keys) - 1]
                if describe(keys[-1]).role == "unit":
                    currency = "unit" not in keys[-1].lower()
                    fits = (
                        beside
                        and (len(key_words(keys[-1])) < 2 or key_words(keys[-1])[0] in listed("UNIT_KEYS") or currency)
                        and (money if currency else plain)
                    )
                else:  # units: {temp: "°C"}, hourly_units: {temperature_2m: "°C"}
                    named = unit_named(str(cells[0]))
                    fits = keys[-1] == self.name or (
                        keys[-1] in words
                        and self.key.hint in (None, dimension(named and named[0]))
                        and not self.key.tags & {"=deg", "=direction"}
                    )
                if fits and (sheet is self.sheet or len(set(cells)) == 1 or sheet.size > 1):
                    return [cells[row] for row in rows]
            rows = [sheet.parents[row] for row in rows] if sheet.parent else rows
            sheet = sheet.parent
        return None

    def _place_words(self, words: list[str]) -> None:
        sheet = self.sheet
        if len(self.keys) > 1 and describe(self.keys[-2]).role == "unit":
            return
        is_name = self.is_subject or (
            self.key.role == "name"
            and not (
                sheet.source.contract and sheet.source.contract.subject and sheet.size > 1 and len(words) < sheet.size
            )
        )
        if not is_name or sheet.size <= 50:
            found = columns_in_text(self.column(exact))
            sheet.numbers += [column for column in found if column.unit != "moment" and (column.unit or not is_name)]
            sheet.moments += [column for column in found if column.unit == "moment"]
            if (
                found
                and not is_name
                and (
                    not found[0].in_text
                    or (all(word[:1].isdigit() and " " in word for word in words) and found[0].unit)
                )
            ):
                return
        if self.name.endswith(("_basis", "_caveat", "_freshness", "_display")) or (
            self.key.role == "unit" and not is_name and (sheet.size == 1 or "unit" in self.name.lower())
        ):
            return
        if is_name or max(map(len, words)) <= _LONGEST_NAME:
            unique = (
                sheet.size > 2
                and len(words) == sheet.size
                and not any(is_everyday(word.lower()) for word in words[:20])
            )
            sheet.texts.append(Texts(sheet, self.keys, self.stored, "name" if is_name or unique else "group"))


@lru_cache(maxsize=1 << 13)
def _labels(name: str, around: Keys, holder: Keys) -> tuple[list[Label], Label]:
    """A field's own label, and the words of the keys around it. Under a name such as "value", those are its label."""
    label = describe(name).label
    outer = tuple(part for key in around for part in describe(key).label)
    if all(not part.isdisjoint(("value", "amount")) for part in label):  # discounts[].amount
        outer = tuple(part for key in holder for part in describe(key).label if "value" not in part) + outer
    if around and all("value" in part or not any(len(tag) > 2 for tag in part) for part in label):
        return [describe(around[-1]).label + label], outer[: -len(describe(around[-1]).label) or None]
    words = [word for word in key_words(name) if word.isascii() and word.isalpha()]
    initials = frozenset("=" + "".join(word[0] for word in words[:size]) for size in range(2, len(words) + 1))
    initials |= {"=" + "".join(words)} if len(words) == 2 else set()
    return [label, (initials,)] if initials else [label], outer  # field_goals answers to FG, and stand_by to standby


def _unit_shown(raw: Any, display: Any) -> str | None:
    """The unit of a raw value, as its display gives it away: 0.136 beside "13.6%" is a ratio."""
    number, said = exact(raw), next((mention for mention in read(str(display)) if mention.unit), None)
    if number is None or said is None:
        return None
    return (
        "ratio" if said.unit == "percent" and not agrees(said, number) else said.unit if agrees(said, number) else None
    )


def _unit_fields(sheet: Sheet) -> list[tuple[Keys, list[Any]]]:
    if "units" not in sheet.statistics:
        sheet.statistics["units"] = [
            (keys, cells)
            for keys, cells in sheet.cells.items()
            if any(describe(key).role == "unit" for key in keys[-2:]) and any(type(cell) is str for cell in cells)
        ]
    return sheet.statistics["units"]  # type: ignore[no-any-return]


def _join_dates(sheet: Sheet) -> None:
    """Dates made of several fields: as the contract says, or by their names (dealYear, dealMonth, dealDay)."""
    contract = sheet.source.contract
    joins: dict[Keys, tuple[list[Keys], Field | None]] = {}
    for keys in sheet.cells:
        words = key_words(keys[-1]) if keys else []
        if words and _date_parts().get(words[-1]) == "year":
            others = {
                _date_parts().get(key_words(k[-1])[-1]): k
                for k in sheet.cells
                if k[:-1] == keys[:-1] and k and key_words(k[-1])[:-1] == words[:-1] and key_words(k[-1])
            }
            if "month" in others and "day" in others:
                joins[(*keys[:-1], "_".join([*words[:-1], "date"]))] = [keys, others["month"], others["day"]], None
    for field in contract.fields.values() if contract else ():
        for keys in sheet.cells if field.parts and field.speakable else ():
            parts = [(*keys[:-1], part) for part in field.parts]
            if keys == parts[0] and all(part in sheet.cells for part in parts):
                joins = {name: join for name, join in joins.items() if join[0] != parts}
                joins[(*keys[:-1], field.name.rpartition(".")[2])] = parts, field
    for keys, (parts, declared) in joins.items():
        moments = [
            joined_moment(values, sheet.source.zone)
            for values in zip(*(sheet.cells[part] for part in parts), strict=True)
        ]
        labels = [label_parts(label) for label in (keys[-1], *(declared.labels if declared else ()))]
        sheet.numbers = [column for column in sheet.numbers if column.keys not in parts]
        sheet.moments = [column for column in sheet.moments if column.keys not in parts]
        sheet.moments.insert(
            0, Column(sheet, keys, moments, lambda moment: moment and when_of(moment), labels, declared=declared)
        )


@lru_cache(maxsize=1)
def _date_parts() -> dict[str, str]:
    return {word: part for locale in locales() for word, part in table(locale, "vocabulary").DATE_PARTS.items()}


def _scaled(stored: Any, scale: Exact) -> Decimal | None:
    number = exact(stored)
    return None if number is None else WIDE.multiply(number, Decimal(str(scale)))


def _year(stored: Any) -> When | None:
    year = exact(stored)
    return When(int(year)) if year and 0 < year < 10000 else None


def _stored_when(stored: Any, zone: Any, digits: bool) -> When | None:
    """The moment in a cell. Bare `digits` (20260528, Unix time) are one only under a name that says so."""
    if stored is None or isinstance(stored, timedelta | bool):
        return None
    if not digits and not isinstance(stored, date) and (type(stored) is not str or exact(stored) is not None):
        return None
    if type(stored) is str and len(stored) > 40:
        return None
    if moment := stored_moment(stored, zone):
        return when_of(moment)
    if month := _YEAR_MONTH.fullmatch(str(stored)):
        return When(int(month[1]), int(month[2]))
    return moment_in(stored) if type(stored) is str and (digits or ":" in stored) else None
