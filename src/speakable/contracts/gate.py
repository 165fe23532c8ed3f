"""The gate: walks the data, and lets through only what the contract allows."""

import json
from collections.abc import Callable
from datetime import UTC, date, datetime
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING, Any

from speakable import structure
from speakable.contracts.field import Field
from speakable.contracts.markers import EXCLUDED, INVALID, UNDECLARED
from speakable.contracts.masking import Masker, as_text
from speakable.contracts.plan import HIDE, UNKNOWN, Plan, plan_for
from speakable.contracts.scope import Keys, Scope, flagged, locate
from speakable.contracts.siblings import Breach, SharedNotes, Siblings
from speakable.contracts.stored import NUMERIC_TEXT, holds_records, json_ready
from speakable.errors import LimitError, SpeakableError
from speakable.files import json_in, plain_data
from speakable.files.objects import too_deep
from speakable.language import locale_of, locales, table
from speakable.stored import is_null, zone_beside

if TYPE_CHECKING:
    from speakable.contracts.contract import Contract

Tell = Callable[[Keys, str], object]  # hears which field was withheld, and why


class Gate:
    """One call to `Contract.apply`."""

    def __init__(self, contract: "Contract", now: datetime | None, view: str, tell: Tell) -> None:
        if view not in ("full", "display"):
            raise SpeakableError(f"unknown view {view!r}; use 'full' or 'display'")
        if now is not None and (not isinstance(now, datetime) or now.tzinfo is None):
            raise SpeakableError("now must be a datetime with a time zone, such as datetime.now(UTC)")
        self.contract = contract
        self.zone = contract.zone or (now.tzinfo if now else UTC)
        self.now = (now or datetime.now(UTC)).astimezone(self.zone)
        self.locale = contract.locale or _implied_locale(contract)
        self.field_at = cache(contract.field_at)
        self.siblings = cache(partial(Siblings, self))
        self._zone_assumed = contract.zone is None and now is None
        self.full = view == "full"
        self._tell = cache(tell)  # once a field, however many records have it
        self._excludes = contract.excludes if contract.exclude_when else None
        self._plans: dict[tuple[Keys, ...], Plan] = {}
        self._masker = Masker([contract], self._excludes)
        self.zoned = False  # whether a record so far has named a time zone of its own

    def run(self, data: object) -> Any:
        data = plain_data(data)
        out: dict[str, Any] = {}
        try:
            if type(data) is str and (rows := self._declared_in(data)) is not None:
                self._wrap(out, "items", data, rows, (), None)
            else:
                self._put(out, "items", self.contract.computed(data), (), None, None)
        except RecursionError:  # JSON inside text inside JSON
            raise too_deep() from None
        self._masker.finish()
        return out["items"] if self.full or type(data) is not list else {"items": None, "items_notes": {}} | out

    def stamp(self, timed: bool) -> str:
        """The moment of arrival, for a value with no `as_of`."""
        return f"{self.now:%Y-%m-%d{' %H:%M' if timed else ''}{' %Z' if timed or self._zone_assumed else ''}}"

    def dates_the_data(self, field: Field, key: str) -> bool:
        """Whether a date says when the data was true (기준일), and is not the date of an event."""
        names = {other.as_of for other in self.contract.fields.values()}
        names.update(name for locale in locales() for name in table(locale, "prompts").AS_OF_NAMES)
        return not names.isdisjoint((key, field.name, *field.labels))

    def uses_hidden(self, field: Field) -> bool:
        """Whether a computed field's formula would let a model work a hidden value out."""
        from speakable.contracts.computed import declarations

        return any(not each.speakable for name in field.operands for each in declarations(self.contract, field, name))

    def in_its_zone(self, moment: date | None, scope: Scope | None, key: str) -> date | None:
        """A moment in the zone that it is said in. With no offset, it was in the zone that the nearest record names."""
        if not isinstance(moment, datetime):
            return moment
        try:
            while scope and moment.tzinfo is None:
                moment, scope = moment.replace(tzinfo=zone_beside(scope[0], key)), scope[2]
            return moment.astimezone(self.zone) if moment.tzinfo else moment.replace(tzinfo=self.zone)
        except (ValueError, OverflowError):
            raise Breach("is in a time zone that can't be read; give an IANA name, or the time its offset") from None

    def _declared_in(self, text: str) -> Any:
        """The data of a result that is one table or repr with declared fields, or None."""
        found = structure.parts(text) if self.contract.fields else []
        return found[0].data if len(found) == 1 and self._declares(found[0].data, ()) else None

    def _declares(self, data: Any, keys: Keys) -> bool:
        if type(data) is dict:
            return any(self._declares(value, (*keys, key)) for key, value in data.items())
        if type(data) is list:
            return any(self._declares(item, keys) for item in data)
        field = self.field_at(keys)
        return field is not None and field.speakable and field.kind != "id"

    def _put(self, out: Any, key: Any, value: Any, keys: Keys, scope: Scope | None, shared: SharedNotes | None) -> None:
        """Give a value that no declaration covers."""
        kind = type(value)
        if kind is dict:
            excluded = self._excludes is not None and self._excludes(value)
            out[key] = EXCLUDED if excluded else self._record(value, keys, scope, shared)
        elif kind is list:
            if value and type(value[0]) is list:
                value = self._as_records(value, keys, scope)
            own = SharedNotes(keys, self.locale) if shared is None and not self.full else None
            out[key] = self._items(value, keys, scope, own or shared)
            if own and (notes := own.settle()):
                name = f"{key}_notes"
                while scope and name in scope[0]:
                    name += "_"
                out[name] = notes
        elif kind is str and not NUMERIC_TEXT.fullmatch(value):
            inner = json_in(value) if value.lstrip()[:1] in ("{", "[") else value
            if inner is value:
                self._masker.text(out, key, value, keys, scope)
            else:
                self._wrap(out, key, value, inner, keys, scope)
        elif kind is bool or value is None or value != value or isinstance(value, date):
            out[key] = json_ready(value)
        else:
            out[key] = UNDECLARED
            self._tell(keys, _how_to_declare(keys[-1] if keys else None))

    def _items(self, items: list[Any], keys: Keys, scope: Scope | None, shared: SharedNotes | None) -> list[Any]:
        out: list[Any] = []
        excludes, masker = self._excludes, self._masker
        for item in items:
            if type(item) is not dict:
                out.append(None)
                self._put(out, len(out) - 1, item, keys, scope, shared)
            elif excludes is None or not excludes(item):
                mark = masker.enter()
                out.append(self._record(item, keys, scope, shared))
                masker.leave(mark)
        return out

    def _as_records(self, rows: list[Any], keys: Keys, scope: Scope | None) -> list[Any]:
        """Rows as records, where their header, above them or beside them, names a declared field."""
        beside = scope and scope[0].get(keys[-1]) is rows and structure.table_keys(scope[0])
        records = structure.records(scope[0] if scope and beside and beside[1] == keys[-1] else rows)
        if records and any(self.field_at((*keys, name)) or name.endswith("speakable") for name in records[0]):
            return list(self.contract.computed(records))
        return rows

    def _record(self, record: dict[str, Any], keys: Keys, outer: Scope | None, shared: SharedNotes | None) -> Any:
        plan = self._plan(keys, tuple(record), ())
        if plan.flags:
            plan = self._plan(keys, tuple(record), tuple(key for key in record if flagged(record, key)))
        scope = record, keys, outer
        out: dict[str, Any] = {}
        for key, path, step in plan.steps:
            value = record[key]
            if step is UNKNOWN:
                self._put(out, key, value, path, scope, shared)
            elif step is HIDE:
                self._hide(out, key, value, path, scope)
            elif type(value) in (dict, list) and holds_records(value):  # a declaration covers values only
                self._put(out, key, value, path, scope, shared)
            elif isinstance(step, Siblings):
                self._give(out, step, value, scope, shared)
            elif type(value) is str and (" " in value or "/" in value):  # an id that is a sentence or an address
                self._masker.text(out, key, value, path, scope)
            else:
                out[key] = json_ready(value)
        for date_ in plan.joined:
            parts = date_.field.parts
            # Null, a moment, or else text that is no date.
            null = all(is_null(record[part]) for part in parts)
            moment = None if null else date_.field.moment(record, date_.key, None) or INVALID
            self._give(out, date_, moment, scope, shared)
        return out

    def _give(self, out: dict[str, Any], to: Siblings, stored: Any, scope: Scope, shared: SharedNotes | None) -> None:
        try:
            if to.field.unit_from:
                to = self._in_currency(to, stored, scope)
            raw, shown = to.said(stored, scope)
            freshness, expired = to.freshness(scope) if to.field.as_of and raw is not None else (None, False)
            operands = to.operand_values(scope) if to.operands and self.full else None
        except (Breach, LimitError) as breach:
            out[to.key] = INVALID
            cause = str(breach) if isinstance(breach, Breach) else f"is too long: {breach}"
            self._tell((*scope[1], to.key), cause)
            return
        if self.full:
            out.update(to.blank)
            out[to.raw_key], out[to.display_key] = raw, shown
            if operands:
                out.update(operands)
        else:
            out[to.key] = shown
            if shared is None:
                out.update(to.notes)
            else:
                shared.add(out, scope[1], to, freshness, expired)
        if freshness and shared is None:
            out[to.freshness_key] = freshness

    def _in_currency(self, to: Siblings, stored: Any, scope: Scope) -> Siblings:
        field = to.field.in_currency(locate(scope, to.field.unit_from or "")[0])
        if field is None and not is_null(stored):
            raise Breach(f"has no currency's code in {to.field.unit_from!r}; give one, or declare a fixed unit")
        return self.siblings(field, to.key) if field else to

    def _hide(self, out: dict[str, Any], key: str, stored: Any, path: Keys, scope: Scope) -> None:
        out[key] = self._masker.hide(stored, path, scope)
        if self.full and self.field_at(path) is not None:
            out[f"{key}_speakable"] = False

    def _plan(self, *shape: Keys) -> Plan:
        plan = self._plans.get(shape)
        if plan is None:
            plan = self._plans[shape] = plan_for(self, *shape)
            self.zoned = self.zoned or any(name.lower().endswith(("zone", "tz", "tzid")) for name in shape[1])
            for name in plan.replaced:
                self._tell((*shape[0], name), "is the name of a declared field's sibling; rename it to keep it")
        return plan

    def _wrap(self, out: Any, key: Any, text: str, inner: Any, keys: Keys, scope: Scope | None) -> None:
        """Text that is itself data, as some APIs and tools wrap it, goes through the gate too, into JSON."""
        given: dict[str, Any] = {}
        self._put(given, "items", self.contract.computed(inner), keys, scope, None)

        def write() -> None:
            data = given if len(given) > 1 else given["items"]
            out[key] = text if data == inner else as_text(data)

        out[key] = text
        self._masker.at_the_end(write)


@lru_cache(maxsize=1024)
def _how_to_declare(name: str | None) -> str:
    if name is None:
        return "is a number with no field name; put it in a record, and declare that field"
    key = name if name.isidentifier() else json.dumps(name, ensure_ascii=not name.isprintable())
    return f"is an undeclared number; under fields, add `{key}: {{kind: ..., unit: ...}}`, or `{{kind: id}}` for a code"


def _implied_locale(contract: "Contract") -> str:
    """The language that a contract with no locale is itself written in."""
    fields = contract.fields.values()
    if any(field.unit == "KRW" for field in fields):
        return "ko-KR"
    notes = [note for field in fields for note in (field.unit, field.basis, field.caveat, field.route_basis) if note]
    return locale_of(" ".join(notes))
