"""Repair of a structured answer: its strings as prose, and each failing number mended or made null."""

import json
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from speakable import language
from speakable.checking.report import MASK, Finding, Report
from speakable.checking.structured import Node, parsed
from speakable.guard.edits import ROUNDS, Change, Policy, appendix, changes_of, cut, joined, touching
from speakable.guard.outcome import Repair, unchecked
from speakable.guard.shapes import Rule, rebuilt, rules


def mend_structured(
    answer: Any, original: Report, check: Callable[[str], Report], policy: Policy, schema: Any
) -> Repair:
    """`original` is the check of the answer's JSON text. As in prose, only that first check may rewrite a number."""
    draft, report = _Draft(answer, original.answer, schema), original
    for round_ in range(ROUNDS + 2):
        failures = report.failures if round_ == 0 else policy.unmarked(report.findings, report.answer)
        if not failures and not report.missing:
            return draft.finished(report, original)
        if failures:
            draft.edit(report.answer, failures, policy if round_ == 0 else Policy(replace=False))
        else:
            draft.note(report.missing)
        report = check(draft.text())
    return unchecked(original.answer, structured=True)


class _Draft:
    """The model's answer, and the new value of each leaf that repair has changed."""

    def __init__(self, answer: Any, text: str, schema: Any) -> None:
        self._answer, self._text, self._rule = answer, text, Rule(schema, 0)
        self._root = _root(text)
        self._leaves = list(self._root.leaves())
        self._rules = {} if isinstance(answer, str) else dict(rules(answer, self._root, self._rule))
        self._locale = language.locale_of(" ".join(leaf.text for leaf in self._strings()))
        self._edits: dict[Node, Any] = {}
        self._changes: list[Change] = []
        self._unfit: list[str] = []  # the places of failures for which the type allows nothing else

    def text(self) -> str:
        """The JSON as it was written, but for the edits."""
        pieces, position = [], 0
        for leaf in self._leaves:
            if leaf in self._edits:
                new = self._edits[leaf]
                written = f"{new:f}" if isinstance(new, Decimal) else json.dumps(new, ensure_ascii=False)
                pieces += [self._text[position : leaf.start], written]
                position = leaf.end
        return "".join([*pieces, self._text[position:]])

    def edit(self, text: str, failures: Sequence[Finding], policy: Policy) -> None:
        """Take out failures that were found in `text`, whose leaves are the answer's own, one for one."""
        current = list(_root(text).leaves())
        spans = [(each.start, each.end) for each in current]
        for leaf, now, found in zip(self._leaves, current, touching(spans, failures), strict=True):
            if found and now.is_string:
                self._edit_string(leaf, now, found, policy)
            elif found:
                self._edit_number(leaf, found, policy)

    def note(self, notes: Sequence[str]) -> None:
        """Notes follow the longest prose, which is likeliest to be shown."""
        leaf = max((leaf for leaf in self._strings() if leaf.is_prose), key=lambda leaf: len(leaf.text))
        text = self._edits.get(leaf, leaf.text) or ""
        self._edits[leaf] = text + appendix(text, notes, self._locale)
        self._changes += [Change("noted", leaf.end - 1, leaf.end - 1, "", note, leaf.place) for note in notes]

    def finished(self, report: Report, original: Report) -> Repair:
        if isinstance(self._answer, str) or self._unfit:
            return Repair(report.answer, self._changes, report, original, unfit=self._unfit)
        return Repair(report.answer, self._changes, report, original, rebuilt(self._answer, self._root, self._edits))

    def _strings(self) -> list[Node]:
        return [leaf for leaf in self._leaves if leaf.is_string and not leaf.is_key]

    def _takes(self, leaf: Node, new: object) -> bool:
        return not leaf.is_key and self._rules.get(leaf, self._rule).takes(leaf, new)

    def _edit_string(self, leaf: Node, now: Node, found: Sequence[Finding], policy: Policy) -> None:
        inside = []
        for failure in found:
            start, end = bisect_left(now.offsets, failure.start), bisect_left(now.offsets, failure.end)
            text = MASK if failure.verdict == "hidden" else now.text[start:end]
            inside.append(replace(failure, start=start, end=end, text=text))
        sentences = cut(now.text, inside, policy)
        shown = "".join(joined(sentences, self._locale))
        if not self._takes(leaf, shown):  # a date, or one of a few set words
            self._drop(leaf, found)
            return
        self._edits[leaf] = shown
        for change in changes_of(sentences, [], self._locale):
            start, end = leaf.start, leaf.end
            if now.raw == leaf.raw:  # after an earlier edit, only the string as a whole has a place in the answer
                start, end = leaf.offsets[change.start], leaf.offsets[change.end]
            self._changes.append(replace(change, start=start, end=end, path=leaf.place))

    def _edit_number(self, leaf: Node, found: Sequence[Finding], policy: Policy) -> None:
        new = _mended(leaf, policy.replacement(found[0]))
        if new is None or not self._takes(leaf, new):
            self._drop(leaf, found)
            return
        self._edits[leaf] = new
        self._changes.append(Change("mended", leaf.start, leaf.end, found[0].text, str(new), leaf.place))

    def _drop(self, leaf: Node, found: Sequence[Finding]) -> None:
        self._edits[leaf] = language.table(self._locale, "repair").BLANK if leaf.is_key else None
        place = MASK if leaf.is_key else leaf.place
        self._changes.append(Change("withheld", leaf.start, leaf.end, found[0].text, "null", place))
        if not self._takes(leaf, None):
            self._unfit.append(place)


def _root(text: str) -> Node:
    root = parsed(text)
    assert root is not None
    return root


def _mended(leaf: Node, replacement: str | None) -> int | Decimal | None:
    """A display's number, if it has the leaf's digits. Where the key names another scale, the next check fails it."""
    mentions = language.read(replacement or "")
    if len(mentions) != 1 or _digits(value := mentions[0].value) != _digits(Decimal(leaf.text)):
        return None
    return int(value) if value == int(value) else value


def _digits(value: Decimal) -> tuple[int, str]:
    return value.is_signed(), f"{abs(value):f}".replace(".", "").strip("0")
