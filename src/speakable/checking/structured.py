"""Structured answers. Each record is written as a line of `key: value` pairs, checked as text, and mapped back."""

import json
import re
from bisect import bisect_right
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, fields, is_dataclass, replace
from decimal import Decimal
from enum import Enum
from functools import cached_property
from operator import attrgetter
from typing import Any

from speakable import language, limits
from speakable.checking.report import MASK, Finding, Report
from speakable.errors import LimitError, SpeakableError
from speakable.files.objects import plain_data, too_deep
from speakable.values.exact import within_limits

Path = tuple[str | int, ...]

_OPENING = re.compile(r"\ufeff?\s*+(?:(```)(?:json)?\s*+)?(?=[{[])", re.IGNORECASE)
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[][{}]|[^][{}",:\s]++', re.DOTALL)
_CHARACTER = re.compile(r"\\u[dD][89abAB]..\\u[dD][c-fC-F]..|\\u....|\\.|.", re.DOTALL)
_LONGEST_NAME = 60  # characters; a longer string is prose
_MOST_NAMES = 12
_PROSE = re.compile(r"[\n\r`|]|~~~|[.!?。](?:\s|$)")
_LAYOUT = re.compile(r"[\n\r`|~#]")
_FENCE_MARKS = re.compile("[`~]")


@dataclass(eq=False)
class Node:
    """A value in JSON text, with where it stands there."""

    path: Path
    start: int
    raw: str  # of a container, its opening bracket
    key: "Node | None" = None
    is_key: bool = False
    children: "list[Node]" = field(default_factory=list)

    @property
    def end(self) -> int:
        return self.start + len(self.raw)

    @property
    def is_number(self) -> bool:
        return self.raw.lstrip("-")[:1].isdigit()

    @property
    def is_string(self) -> bool:
        return self.raw.startswith('"')

    @property
    def is_prose(self) -> bool:
        return self.is_string and (len(self.text) > _LONGEST_NAME or bool(_PROSE.search(self.text)))

    @cached_property
    def text(self) -> str:
        """A string's characters, or a number with no exponent."""
        return json.loads(self.raw, strict=False) if self.is_string else f"{within_limits(Decimal(self.raw)):f}"

    @cached_property
    def offsets(self) -> list[int] | range:
        """Where each character of a string, and then its end, stands in the JSON text."""
        if "\\" not in self.raw:
            return range(self.start + 1, self.end)
        return [self.start + found.start() for found in _CHARACTER.finditer(self.raw, 1)]

    @property
    def place(self) -> str:
        return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.path).removeprefix(".")

    def leaves(self) -> Iterator["Node"]:
        """Its keys and plain values, in the order of the text."""
        if self.key:
            yield self.key
        if self.raw in ("{", "["):
            for child in self.children:
                yield from child.leaves()
        else:
            yield self


def json_span(text: str) -> tuple[int, int] | None:
    """Where the JSON stands in a text that is one object or array, bare or alone in a fence."""
    opening = _OPENING.match(text)
    if opening is None:
        return None
    if len(text) > limits.ANSWER_CHARACTERS:
        raise LimitError(f"an answer of more than {limits.ANSWER_CHARACTERS:,} characters; check it in parts")
    try:
        _, end = json.JSONDecoder(strict=False, parse_int=str).raw_decode(text, opening.end())
    except RecursionError:
        raise too_deep() from None
    except ValueError:
        return None
    return (opening.end(), end) if text[end:].strip() == (opening[1] or "") else None


def parsed(text: str) -> Node | None:
    """The object or array that a text is, or None for any other text."""
    span = json_span(text)
    if span is None:
        return None
    tokens = _TOKEN.finditer(text, *span)
    return _node(next(tokens), tokens, ())


def _node(token: re.Match[str], tokens: Iterator[re.Match[str]], path: Path) -> Node:
    if len(path) > limits.NESTING:
        raise too_deep()
    node = Node(path, token.start(), token[0])
    while node.raw in ("{", "[") and (token := next(tokens))[0] not in ("}", "]"):
        if node.raw == "[":
            child = _node(token, tokens, (*path, len(node.children)))
        else:
            child = _node(next(tokens), tokens, (*path, json.loads(token[0], strict=False)))
            child.key = Node(child.path, token.start(), token[0], is_key=True)
        node.children.append(child)
    return node


def members(value: Any) -> dict[Any, Any] | list[Any] | None:
    """What a container holds, as it holds it: no serializer or computed field of a model has a say."""
    kind = type(value)
    if isinstance(value, Mapping) or hasattr(kind, "model_copy"):
        return dict(value)
    if is_dataclass(kind):
        return {each.name: getattr(value, each.name) for each in fields(value)}
    if names := getattr(kind, "_fields", None) or getattr(kind, "__struct_fields__", None):
        return {name: getattr(value, name) for name in names}
    return list(value) if isinstance(value, list | tuple | set | frozenset) else None


def text_of(answer: object) -> str:
    """An answer as text: itself, or its JSON."""
    if isinstance(answer, str):
        return answer
    if members(answer) is None:
        raise SpeakableError(
            f"an answer of type {type(answer).__name__} can't be checked; pass its text, or a dict, list or model"
        )
    return _dumped(answer, 0)


def enumerated(answer: object) -> set[str]:
    """The keys that hold a number of an enumeration, which is a choice and no figure."""
    held = members(answer)
    keys = set()
    for key, item in held.items() if isinstance(held, dict) else enumerate(held or ()):
        if isinstance(item, Enum) and isinstance(key, str) and isinstance(item.value, int):
            keys.add(key)
        elif not isinstance(item, str | int | float):
            keys |= enumerated(item)
    return keys


def _dumped(value: Any, depth: int) -> str:
    """Not left to `json`, which would write a Decimal as text, and 816 in a float field with one digit more."""
    if depth > limits.NESTING:
        raise too_deep()
    held = members(value)
    if isinstance(held, list):
        return f"[{', '.join([_dumped(item, depth + 1) for item in held])}]"
    if held is not None:
        pairs = [f"{_quoted(plain_data(key))}: {_dumped(item, depth + 1)}" for key, item in held.items()]
        return f"{{{', '.join(pairs)}}}"
    plain = plain_data(value)
    if isinstance(plain, dict | list):
        return _dumped(plain, depth + 1)
    if isinstance(plain, float | Decimal):
        return str(plain).removesuffix(".0") if Decimal(plain).is_finite() else "null"
    return json.dumps(plain) if plain is None or isinstance(plain, int) else _quoted(plain)


def _quoted(value: object) -> str:
    return json.dumps(str(value), ensure_ascii=False)


def check(answer: str, check_text: Callable[[str], Report], exempt: Collection[str] = ()) -> Report:
    """The report on an answer that may be JSON. Values under the `exempt` keys are the model's own, and not claims."""
    root = parsed(answer)
    if root is None:
        return check_text(answer)
    lines = _Lines(exempt)
    lines.write(root, None, [])
    prose = check_text("".join(lines.pieces))
    claims = [(finding, found) for finding in prose.findings if (found := lines.located(finding, answer))]
    # A name is repeated on each line of its record, and counts where it first stands.
    findings = {(found.start, found.end): found for _, found in reversed(claims)}
    missing = prose.missing if lines.has_prose else []  # a note needs a sentence to stand in
    as_lines = Report(prose.answer, [finding for finding, _ in claims], missing)
    return Report(answer, sorted(findings.values(), key=attrgetter("start")), missing, as_lines)


class _Lines:
    """The text that stands for a structured answer, and the node behind each part of it."""

    def __init__(self, exempt: Collection[str]) -> None:
        self.pieces: list[str] = []
        self.has_prose = False
        self._exempt = exempt
        self._length = 0
        self._ends: list[int] = []
        self._nodes: list[Node] = []

    def write(self, node: Node, key: Node | None, names: list[Node]) -> None:
        """`key` is the nearest one above the node, and `names` are the short strings of the records around it."""
        is_row = any(each.is_number for each in node.children) and any(each.is_string for each in node.children)
        if node.raw == "{" or is_row:
            self._record(node, key, names)
        elif node.children:
            for item in node.children:
                self.write(item, key, names)
        elif node.is_prose:
            self.has_prose = True
            self._put(_with_fences_closed(node.text), node)
            self._put("\n\n")
        elif node.is_number or node.is_string:
            self._line(None, names, [(key, node, "")])

    def _record(self, record: Node, key: Node | None, outer: list[Node]) -> None:
        children = [child for child in record.children if child.path[-1] not in self._exempt]
        own = {child.path[-1]: child for child in children if child.is_string and not child.is_prose}
        if own and isinstance(record.path and record.path[-1], int):  # "best": "Birch" doesn't name a list's others
            outer = [name for name in outer if len(name.path) > 1]
        names = [*(name for name in outer if name.path[-1] not in own), *own.values()]
        if len(names) > _MOST_NAMES:  # a table of strings, and no names; repeating it would be quadratic
            for name in own.values():
                self._line(key, [name], [])
            names = [*own.values(), *outer][:_MOST_NAMES]
        unit_of = _units(own, [child for child in children if child.is_number])
        numbers: list[tuple[Node | None, Node, str]] = []
        unwritten = bool(own)
        for child in children:  # in the model's order, so that a total still follows its items
            if child.is_number:
                numbers.append((child.key, child, unit_of.get(child, "")))
            elif own.get(child.path[-1]) is not child:
                if numbers or unwritten:
                    self._line(key, names, numbers)
                numbers, unwritten = [], False
                if child.key and not child.key.text.isidentifier():  # it may be a claim, and get no other line
                    self._line(child.key, [], [])
                self.write(child, child.key or key, names)
        if numbers or unwritten:
            self._line(key, names, numbers)

    def _line(self, lead: Node | None, names: list[Node], values: list[tuple[Node | None, Node, str]]) -> None:
        pairs = [*([(None, lead, "")] if lead else []), *((name.key, name, "") for name in names), *values]
        for place, (key, value, unit) in enumerate(pairs):
            self._put(", " if place else "")
            if key:
                self._put(_LAYOUT.sub(" ", key.text), key)
                self._put(": ")
            self._put(_LAYOUT.sub(" ", value.text) if value.is_key else value.text, value)
            self._put(unit)
        self._put("\n\n")

    def _put(self, text: str, node: Node | None = None) -> None:
        self.pieces.append(text)
        self._length += len(text)
        if node:
            self._ends.append(self._length)
            self._nodes.append(node)

    def located(self, finding: Finding, answer: str) -> Finding | None:
        """The finding, moved to where its claim stands in the JSON text. None for the digits of a key: area_m2."""
        place = bisect_right(self._ends, finding.start)
        if self._reaches(finding, place + 1) and self._nodes[place].is_key:
            place += 1
        if not self._reaches(finding, place):
            return None
        node = self._nodes[place]
        if node.is_key and node.text.isidentifier() and finding.verdict != "hidden":
            return None
        start, end = node.start, node.end
        if node.is_string:
            origin = self._ends[place] - len(node.text)
            start = node.offsets[max(finding.start - origin, 0)]
            end = node.offsets[min(finding.end - origin, len(node.text))]
        text = MASK if finding.verdict == "hidden" else answer[start:end]
        path = MASK if finding.verdict == "hidden" and node.is_key else node.place
        return replace(finding, start=start, end=end, text=text, answer_path=path)

    def _reaches(self, finding: Finding, place: int) -> bool:
        return place < len(self._ends) and self._ends[place] - len(self._nodes[place].text) < finding.end


def _units(names: dict[str | int, Node], numbers: list[Node]) -> dict[Node, str]:
    """The unit that a sibling gives a number: `price_unit`, or a bare `unit` or `currency` beside the only one."""
    texts = {key: name.text for key, name in names.items() if str(key).endswith(("unit", "currency"))}
    named = {key: text for key, text in texts.items() if language.unit_named(text) or language.is_currency(text)}
    shared = len(numbers) == 1 and (named.get("unit") or named.get("currency"))
    found = {
        each: named.get(f"{each.path[-1]}_unit") or named.get(f"{each.path[-1]}_currency") or shared for each in numbers
    }
    return {number: f" {unit}" for number, unit in found.items() if unit}


def _with_fences_closed(text: str) -> str:
    """A fence that one string leaves open would pass the rest of the answer off as code."""
    last_start, _ = language.sentences(f"{text}\nx")[-1]
    return text if last_start > len(text) else _FENCE_MARKS.sub(" ", text)
