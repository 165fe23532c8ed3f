"""Each record is written as a line of `key: value` pairs and checked as text, and the findings are mapped back."""

import re
from bisect import bisect_right
from collections.abc import Callable, Collection
from dataclasses import replace
from operator import attrgetter

from speakable import language
from speakable.checking.report import MASK, Finding, Report
from speakable.checking.structured.tree import Node, parsed

_MOST_NAMES = 12
_LAYOUT = re.compile(r"[\n\r`|~#]")
_FENCE_MARKS = re.compile("[`~]")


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
