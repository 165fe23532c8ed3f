"""The siblings that one declared field becomes: raw, unit, display, and the notes that its kind demands."""

from datetime import date, datetime, time, timedelta
from typing import TYPE_CHECKING, Any

from speakable.contracts.field import Field
from speakable.contracts.markers import HIDDEN
from speakable.contracts.scope import ABSENT, Keys, Scope, locate
from speakable.contracts.stored import json_number
from speakable.language import display, table, writer
from speakable.stored import is_null, is_sentinel, moment, number, period
from speakable.values.fact import Fact

if TYPE_CHECKING:
    from speakable.contracts.gate import Gate

_DAY = timedelta(days=1)
_LARGE = 1e30
_LEAST = {"area": 0, "distance": 0, "count": 0, "rank": 1}


class Breach(Exception):
    """A value breaks its declaration. The message says how, and never holds the value."""


class Siblings:
    """Writes one field, under one key, for every record of a call to `apply`."""

    def __init__(self, gate: "Gate", field: Field, key: str) -> None:
        self.field, self.key, self._gate = field, key, gate
        self._words = words = table(gate.locale, "prompts")
        self._dated = field.dated
        self._timed = field.lifetime is not None and field.lifetime < _DAY
        self._least = _LEAST.get(field.kind)
        self._whole = field.kind in ("count", "rank")
        self._as_stored = field.scale == 1 and not self._whole and not self._dated
        self._said: dict[object, tuple[Any, str]] = {}
        as_of = self._dated and gate.dates_the_data(field, key)
        basis = field.route_basis or field.basis
        kind = "number" if field.unit_from else field.kind  # with no currency yet, it writes only nulls
        self._write = writer(field.unit, gate.locale, kind=kind, basis=basis, as_of=as_of)
        self._freshness: dict[object, tuple[str, bool]] = {}
        self.raw_key, self.display_key, self.freshness_key = f"{key}_raw", f"{key}_display", f"{key}_freshness"
        self.operands = [
            (f"{key}_{role}", name)
            for role, name in (("numerator", field.numerator), ("denominator", field.denominator))
            if field.kind == "rate" and name
        ]

        # The siblings in their order. Those that differ from record to record are None here.
        parts: dict[str, Any] = {"raw": None} | ({} if self._dated else {"unit": field.unit}) | {"display": None}
        parts |= {note: getattr(field, note) for note in ("basis", "route_basis", "caveat") if getattr(field, note)}
        if field.kind == "money":
            parts["caveat"] = field.caveat
        if field.kind == "rate" and (self.operands or not field.expression):
            quotient = f"{field.numerator} / {field.denominator}" if self.operands else None
            parts |= {"numerator": None, "denominator": None, "formula": field.spec.formula or quotient}
        if field.expression:
            parts["formula"] = field.spec.formula or (None if gate.uses_hidden(field) else field.spec.compute)
        if self._dated:
            parts["timezone"] = gate.contract.timezone
        if field.as_of:
            parts["freshness"] = None
        elif self._dated or field.kind == "money" or field.lifetime is not None:
            parts["freshness"] = words.RETRIEVED.format(when=gate.stamp(self._timed))
        if field.kind == "money":
            parts["speakable"] = True
        self.blank = {f"{key}_{part}": value for part, value in parts.items()}
        self.notes = {
            f"{key}_{part}": value for part, value in parts.items() if value and part not in ("unit", "speakable")
        }

    def said(self, stored: Any, scope: Scope) -> tuple[Any, Any]:
        """The raw value and the display; for a list, a list of each."""
        kind = type(stored)
        if self._dated and self._gate.zoned and kind is not list:
            return self._read(self._gate.in_its_zone(moment(stored), scope, self.key) or stored)
        if kind is str or kind is int or kind is float:
            known = self._said.get(stored)
            if known is None:
                # Most stored numbers are their own raw value, and need no test but this one.
                plain = kind is not str and self._as_stored and 0 <= stored < _LARGE
                known = self._said[stored] = (stored, self._write(stored)) if plain else self._read(stored)
            return known
        if kind is list:
            pairs = [self.said(item, scope) for item in stored]
            return [raw for raw, _ in pairs], [shown for _, shown in pairs]
        return self._read(stored)

    def _read(self, stored: Any) -> tuple[Any, str]:
        value = moment(stored, self._gate.zone) if self._dated else self.field.value(stored)
        if value is None:
            if is_null(stored) or (self._dated and is_sentinel(stored)):
                return None, self._words.NO_VALUE
            if self._dated and (when := period(stored)):
                return f"{when.year}-{when.month:02}" if when.month else str(when.year), self._write(when)
            if self._dated:
                raise Breach("is no date with one reading; store it as ISO 8601, such as 2026-05-28")
            raise Breach(f"is declared as {self.field.kind} and holds no plain number; mend the source or the kind")
        if isinstance(value, date):
            return value.isoformat(), self._write(value)
        if self._least is not None and (value < self._least or (self._whole and value != int(value))):
            demand = f"{'a whole number, ' if self._whole else ''}at least {self._least}"
            raise Breach(f"is no {self.field.kind} ({demand}); mend the source, or declare kind: number")
        return json_number(value), self._write(value)

    def freshness(self, scope: Scope) -> tuple[str, bool]:
        """When the `as_of` field says that the value was true, and whether that is past its lifetime."""
        name = self.field.as_of or ""
        stored, keys, hidden = locate(scope, name)
        known = None if isinstance(stored, dict | list) or self._gate.zoned else self._freshness.get(stored)
        if known is None:
            found = (None if stored is ABSENT else moment(stored)) or self._joined(scope, name)
            found = self._gate.in_its_zone(found, scope, name)
            if found is None:
                raise Breach(f"has no readable {name!r} to date it; give that as ISO 8601, or remove as_of")
            known = self._as_of(found)
            if stored is not ABSENT and not isinstance(stored, dict | list) and not is_null(stored):
                self._freshness[stored] = known
        field = self._gate.field_at(keys or (*scope[1], name))
        if hidden or (field is not None and not field.speakable):
            return self._words.EXPIRED.format(freshness=HIDDEN) if known[1] else HIDDEN, known[1]
        return known

    def operand_values(self, scope: Scope) -> dict[str, Any]:
        """A rate's numerator and denominator. With the rate, either one gives the other away, so both hide."""
        values = {}
        for sibling, name in self.operands:
            stored, keys, hidden = locate(scope, name)
            field = self._gate.field_at(keys) if keys else None
            if hidden or (field is not None and not field.speakable):
                return {sibling: HIDDEN for sibling, _ in self.operands}
            if field and field.unit_from:
                field = field.in_currency(locate(scope, field.unit_from)[0]) or field
            value = field.value(stored) if field else (found := number(stored)) and found.value
            values[sibling] = None if value is None else json_number(value)
        return values

    def _joined(self, scope: Scope, name: str) -> date | None:
        record, keys, _ = scope
        field = self._gate.field_at((*keys, name))
        return field.moment(record, name, None) if field and field.parts else None

    def _as_of(self, when: date) -> tuple[str, bool]:
        gate = self._gate
        instant = when if isinstance(when, datetime) else datetime.combine(when, time(), gate.zone)
        text = display(when if self._timed else instant.date(), locale=gate.locale, as_of=True)
        expired = Fact(0, as_of=instant, ttl=self.field.lifetime).expired(gate.now)
        return self._words.EXPIRED.format(freshness=text) if expired else text, expired


class SharedNotes:
    """The notes of a list's records, to be said once beside the list."""

    def __init__(self, keys: Keys, locale: str) -> None:
        self._depth = len(keys)
        self._words = table(locale, "prompts")
        self._fields: dict[tuple[Keys, str], tuple[Siblings, set[str]]] = {}
        self._expired: list[tuple[dict[str, Any], str, set[str]]] = []

    def add(self, out: dict[str, Any], keys: Keys, siblings: Siblings, freshness: str | None, expired: bool) -> None:
        _, seen = self._fields.setdefault((keys, siblings.key), (siblings, set()))
        if freshness:
            seen.add(freshness)
        if expired:
            self._expired.append((out, siblings.freshness_key, seen))

    def settle(self) -> dict[str, str]:
        """The notes. Where records differ in age, each expired one is marked itself."""
        for out, key, seen in self._expired:
            if len(seen) > 1:
                out[key] = self._words.EXPIRED_ITEM
        notes: dict[str, str] = {}
        for (keys, _), (siblings, seen) in self._fields.items():
            own = dict(siblings.notes)
            if seen:
                varying = self._words.AS_OF_FIELD.format(field=siblings.field.as_of)
                own[siblings.freshness_key] = varying if len(seen) > 1 else next(iter(seen))
            notes |= {".".join((*keys[self._depth :], name)): note for name, note in own.items()}
        return notes
