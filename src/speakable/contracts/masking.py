"""Taking hidden values out of data and out of any text in it, and changing nothing else."""

import json
import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

from speakable import structure
from speakable.contracts.echoes import FAR, NEAR, Place, Secret, mask_echoes, masked
from speakable.contracts.field import Field
from speakable.contracts.markers import EXCLUDED, HIDDEN
from speakable.contracts.named_values import named_values, numbers_in
from speakable.contracts.scope import Keys, Scope, flagged, locate, stem
from speakable.contracts.stored import is_number, json_ready
from speakable.files import plain_data
from speakable.files.objects import too_deep
from speakable.structure.rows import is_figure

if TYPE_CHECKING:
    from speakable.contracts.contract import Contract

Mark = tuple[int, int]  # how many secrets and texts had been met

_FLAG = re.compile(r"(?<!\w)(\w{1,60})_speakable\W{1,6}(?:false|0)", re.IGNORECASE)
_XML_FLAG = re.compile(r"""[<:]speakable>\s*+(?:false|0)\s*+<|\sspeakable=["'](?:false|0)["'][^<>]*+>""", re.IGNORECASE)
_STAMP = re.compile(r"\d{4}-\d\d-\d\d[-+\d:.TZ ]*")
_MOST_FLAGS = 50  # past this many in one text, any name counts as hidden


def mask(data: object, contracts: Iterable["Contract"] = ()) -> Any:
    """`data` with a marker for each value that a contract, or a `speakable` flag of its own, hides.

    Data that hides nothing is returned itself.
    """
    plain = plain_data(data)
    masker = Masker(list(contracts))
    if not masker.hides and "speakable" not in str(plain).lower():
        return data
    out = [None]
    try:
        masker.put(out, 0, plain, (), None)
    except RecursionError:  # text inside data inside text
        raise too_deep() from None
    masker.finish()
    return data if out[0] == plain else out[0]


class Masker:
    """One pass over some data. Text is finished last, as it may repeat a value that comes after it."""

    def __init__(self, contracts: list["Contract"], excludes: Callable[[dict[str, Any]], bool] | None = None) -> None:
        self._contracts = contracts
        self.hides = any(contract.hides for contract in contracts)
        self._excludes = excludes
        self._names = [name for contract in self._contracts for name in contract.names.hidden_in_text]
        # Where supplier.price is hidden, a parsed record's own price is not.
        self._by_path = any("." in n and not f.speakable for each in self._contracts for n, f in each.fields.items())
        dropped = [re.escape(name.split(".")[-1]) for each in contracts for name in each.exclude_when if excludes]
        escapes = [r"\\"] if self._names else []  # a name may be spelled with them, or stand after one
        self._worth_parsing = re.compile(
            "|".join(["speakable", *self._names, *dropped, *escapes]), re.IGNORECASE
        ).search
        self._hidden_at = cache(self._hidden_field)
        self._secrets: list[Secret] = []
        self._shared: list[Secret] = []  # those of no list's item
        self._open: list[Place] = []  # texts of the record that is being walked
        self._closed: list[Place] = []  # texts of the list items that are done
        self._last_steps: list[Callable[[], object]] = []
        self._dropped = self._depth = 0

    def hide(self, cell: Any, path: Keys, scope: Scope | None) -> str:
        # A field that only the data hides has a scale all the same.
        field = self._hidden_at(path) or next(filter(None, (each.field_at(path) for each in self._contracts)), None)
        if field and field.unit_from:
            field = field.in_currency(locate(scope, field.unit_from)[0]) or field.in_currency("USD")
        self._secrets.append((cell, field))
        if not self._depth:
            self._shared.append((cell, field))
        return HIDDEN

    def enter(self) -> Mark:
        """Begin a list's item, whose text is most likely to repeat its own secrets."""
        self._depth += 1
        return len(self._secrets), len(self._open)

    def leave(self, mark: Mark) -> None:
        self._depth -= 1
        secrets, texts = mark
        if len(self._secrets) > secrets:
            mask_echoes(self._secrets[secrets:], self._open[texts:], NEAR)
        if not self._depth:
            self._closed += self._open[texts:]
            del self._open[texts:]

    def finish(self) -> None:
        if self._secrets:
            mask_echoes(self._secrets, self._open, NEAR)
            if self._shared:
                mask_echoes(self._shared, self._closed, NEAR)
            if len(self._shared) < len(self._secrets):
                mask_echoes(self._secrets, self._closed, FAR)
        for step in self._last_steps:
            step()

    def put(self, out: Any, key: Any, value: Any, keys: Keys, scope: Scope | None, in_text: bool = False) -> None:
        if type(value) is dict:
            out[key] = EXCLUDED if self._drops(value) else self._record(value, keys, scope, in_text)
        elif type(value) is list:
            out[key] = self._items(value, keys, scope, in_text)
        elif type(value) is str and not is_number(value) and not _STAMP.fullmatch(value):
            self.text(out, key, value, keys, scope)
        else:
            out[key] = value

    def text(self, out: Any, key: Any, text: str, keys: Keys, scope: Scope | None) -> None:
        """Put a text in its place. A piece of it that is data and hides something becomes JSON."""
        out[key] = text
        record = scope[0] if scope else None
        if not self._worth_parsing(text):
            self._open.append((out, key, record))
            return
        pieces: list[Any] = []
        flags = set(_FLAG.findall(text))
        names = self._names + [rf"(?<!\w){name}" for name in (flags if len(flags) < _MOST_FLAGS else [r"\w++"])]
        named = re.compile(rf"(?:{'|'.join(names)})(?![A-Za-z\d]|_speakable)", re.I) if names else None
        under_header = False
        parts = structure.parts(text)
        # In XML that could not be read, a flag may be about any number.
        stray_flag = any(data is None and _XML_FLAG.search(text, start, end) for start, end, data in parts)
        for start, end, data in parts:
            source = text[start:end]
            if data is not None and (hidden := self._hidden_in(data, keys, scope)) is not None:
                lead = len(source) - len(source.lstrip())
                pieces += [source[:lead], hidden, source[len(source.rstrip()) :]]
                under_header = type(data) is list  # the table may go on, past a row that broke it
                continue
            if named and not (_keyed(data) and self._by_path):
                assigned, others, under_header = named_values(
                    source, named, under_header=under_header and not _keyed(data)
                )
                for first, last in assigned:
                    self.hide(source[first:last].strip("\\\"' "), (), None)
                source = masked(source, assigned + others)
            pieces.append(masked(source, numbers_in(source, 0, len(source))) if stray_flag else source)
            self._open.append((pieces, len(pieces) - 1, record))
        self.at_the_end(lambda: out.__setitem__(key, "".join(map(as_text, pieces))))

    def at_the_end(self, step: Callable[[], object]) -> None:
        """Take a step once the texts met so far are finished."""
        self._last_steps.append(step)

    def _hidden_in(self, data: Any, keys: Keys, scope: Scope | None) -> Any:
        """Parsed text with its hidden values taken out, or None where it has none."""
        before = len(self._secrets), self._dropped
        out = [None]
        self.put(out, 0, data, keys, scope, in_text=True)
        return out[0] if (len(self._secrets), self._dropped) != before else None

    def _record(self, record: dict[str, Any], keys: Keys, outer: Scope | None, in_text: bool) -> dict[str, Any]:
        out: dict[str, Any] = {}
        self._fill(out, record, (record, keys, outer), in_text)
        return out

    def _fill(self, out: Any, places: Iterable[Any], scope: Scope, in_text: bool) -> None:
        """Put a record's values at these keys or positions of `out`."""
        record, keys, _ = scope
        flags = any(key.endswith("speakable") for key in record)
        header, rows = structure.table_keys(record) or (None, None)
        about_hidden = in_text and self._is_about_hidden(record.values(), keys)
        for place, (key, value) in zip(places, record.items(), strict=True):
            path = (*keys, key)
            if key == header or (key.endswith("speakable") and type(value) not in (dict, list)):
                out[place] = value
            elif self._hidden_at(path) or (flags and flagged(record, key)) or (about_hidden and is_figure(value)):
                out[place] = self.hide(value, path, scope)
            elif key == rows:
                out[place] = self._rows(structure.records(record) or [], path, scope)
            else:
                self.put(out, place, value, path, scope, in_text)

    def _items(self, items: list[Any], keys: Keys, scope: Scope | None, in_text: bool) -> list[Any]:
        if records := structure.records(items):
            return [items[0], *self._rows(records, keys, scope)]
        about_hidden = self._is_about_hidden(items[:1], keys) and len(items) == 2
        out: list[Any] = []
        for item in items:
            if about_hidden and is_figure(item):
                out.append(self.hide(item, keys, scope))
            elif type(item) is not dict:
                out.append(None)
                self.put(out, len(out) - 1, item, keys, scope, in_text)
            elif not self._drops(item):
                mark = self.enter()
                out.append(self._record(item, keys, scope, in_text))
                self.leave(mark)
        return out

    def _rows(self, records: list[dict[str, Any]], keys: Keys, scope: Scope | None) -> list[Any]:
        """Rows under a header, still as rows."""
        out: list[Any] = []
        for record in records:
            if not self._drops(record):
                mark = self.enter()
                out.append([None] * len(record))
                self._fill(out[-1], range(len(record)), (record, keys, scope), True)
                self.leave(mark)
        return out

    def _is_about_hidden(self, cells: Iterable[Any], keys: Keys) -> bool:
        """Whether a row is headed by a hidden field's name, as in a table of fields and values."""
        return self.hides and any(
            type(cell) is str and len(cell) < 60 and self._hidden_at((*keys, cell)) for cell in cells
        )

    def _drops(self, record: dict[str, Any]) -> bool:
        dropped = self._excludes is not None and self._excludes(record)
        self._dropped += dropped
        return dropped

    def _hidden_field(self, keys: Keys) -> Field | None:
        if not keys:
            return None
        *outer, key = keys
        for contract in self._contracts:
            for path in (keys, (*outer, *key.split(".")), (*outer, stem(key))):
                field = contract.field_at(path)
                if field and not field.speakable:
                    return field
        return None


def _keyed(data: Any) -> bool:
    return type(data) is dict or (type(data) is list and all(type(item) is dict for item in data))


def as_text(data: Any) -> str:
    return data if type(data) is str else json.dumps(data, ensure_ascii=False, default=json_ready)
