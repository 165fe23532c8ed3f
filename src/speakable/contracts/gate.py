"""The gate: walks the data, and lets through only what the contract allows."""

import json
from collections.abc import Callable
from datetime import UTC, date, datetime
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING, Any

from speakable.contracts.echoes import Secret, mask_echoes
from speakable.contracts.field import Field
from speakable.contracts.markers import EXCLUDED, HIDDEN, INVALID, UNDECLARED
from speakable.contracts.plan import HIDE, UNKNOWN, Plan, plan_for
from speakable.contracts.scope import Keys, Scope, flagged
from speakable.contracts.siblings import Breach, SharedNotes, Siblings
from speakable.contracts.stored import NUMERIC_TEXT, holds_records, is_null, json_ready
from speakable.errors import LimitError, SpeakableError
from speakable.files import json_in, plain_data
from speakable.files.objects import too_deep
from speakable.language import locale_of, locales, table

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
        self._secrets: list[Secret] = []
        self._texts: list[tuple[Any, Any]] = []  # where free text stands in the output

    def run(self, data: object) -> Any:
        data = plain_data(data)
        out: dict[str, Any] = {}
        try:
            self._put(out, "items", data, (), None, None)
        except RecursionError:  # JSON inside text inside JSON
            raise too_deep() from None
        if self._secrets:
            mask_echoes(self._secrets, self._texts)
        return out["items"] if self.full or type(data) is not list else {"items": None, "items_notes": {}} | out

    def stamp(self, timed: bool) -> str:
        """The moment of arrival, for a value with no `as_of`."""
        return f"{self.now:%Y-%m-%d{' %H:%M' if timed else ''}{' %Z' if timed or self._zone_assumed else ''}}"

    def dates_the_data(self, field: Field, key: str) -> bool:
        """Whether a date says when the data was true (기준일), and is not the date of an event."""
        names = {other.as_of for other in self.contract.fields.values()}
        names.update(name for locale in locales() for name in table(locale, "prompts").AS_OF_NAMES)
        return not names.isdisjoint((key, field.name, *field.labels))

    def _put(self, out: Any, key: Any, value: Any, keys: Keys, scope: Scope | None, shared: SharedNotes | None) -> None:
        """Give a value that no declaration covers."""
        kind = type(value)
        if kind is dict:
            excluded = self._excludes is not None and self._excludes(value)
            out[key] = EXCLUDED if excluded else self._record(value, keys, scope, shared)
        elif kind is list:
            own = SharedNotes(keys, self.locale) if shared is None and not self.full else None
            out[key] = self._items(value, keys, scope, own or shared)
            if own and (notes := own.settle()):
                name = f"{key}_notes"
                while scope and name in scope[0]:
                    name += "_"
                out[name] = notes
        elif kind is str and not NUMERIC_TEXT.fullmatch(value):
            out[key] = self._wrapped(value, keys, scope) if value.lstrip()[:1] in ("{", "[") else value
            self._texts.append((out, key))
        elif kind is bool or value is None or value != value or isinstance(value, date):
            out[key] = json_ready(value)
        else:
            out[key] = UNDECLARED
            self._tell(keys, _how_to_declare(keys[-1] if keys else None))

    def _items(self, items: list[Any], keys: Keys, scope: Scope | None, shared: SharedNotes | None) -> list[Any]:
        out: list[Any] = []
        excludes, secrets, texts = self._excludes, self._secrets, self._texts
        for item in items:
            if type(item) is not dict:
                out.append(None)
                self._put(out, len(out) - 1, item, keys, scope, shared)
            elif excludes is None or not excludes(item):
                earlier_secrets, earlier_texts = len(secrets), len(texts)
                out.append(self._record(item, keys, scope, shared))
                if len(secrets) > earlier_secrets:
                    mask_echoes(secrets[earlier_secrets:], texts[earlier_texts:])
                    del secrets[earlier_secrets:]
        return out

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
                self._hide(out, key, value, path)
            elif type(value) in (dict, list) and holds_records(value):  # a declaration covers values only
                self._put(out, key, value, path, scope, shared)
            elif isinstance(step, Siblings):
                self._give(out, step, value, scope, shared)
            else:
                out[key] = json_ready(value)
        for date_ in plan.joined:
            parts = date_.field.parts
            # Null, a moment, or else text that is no date.
            null = all(is_null(record[part]) for part in parts)
            moment = None if null else date_.field.moment(record, date_.key, self.zone) or INVALID
            self._give(out, date_, moment, scope, shared)
        return out

    def _give(self, out: dict[str, Any], to: Siblings, stored: Any, scope: Scope, shared: SharedNotes | None) -> None:
        try:
            raw, shown = to.said(stored)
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

    def _hide(self, out: dict[str, Any], key: str, stored: Any, path: Keys) -> None:
        out[key] = HIDDEN
        field = self.field_at(path)
        if self.full and field is not None:
            out[f"{key}_speakable"] = False
        self._secrets.append((stored, field))

    def _plan(self, *shape: Keys) -> Plan:
        plan = self._plans.get(shape)
        if plan is None:
            plan = self._plans[shape] = plan_for(self, *shape)
            for name in plan.replaced:
                self._tell((*shape[0], name), "is the name of a declared field's sibling; rename it to keep it")
        return plan

    def _wrapped(self, text: str, keys: Keys, scope: Scope | None) -> str:
        """Text that is itself JSON, as some APIs and tools wrap it, goes through the gate too."""
        inner: object = json_in(text)
        if inner is text:
            return text
        out: dict[str, Any] = {}
        self._put(out, "items", inner, keys, scope, None)
        given = out if len(out) > 1 else out["items"]
        return text if given == inner else json.dumps(given, ensure_ascii=False)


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
