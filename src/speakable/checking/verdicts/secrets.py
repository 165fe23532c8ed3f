"""Values that must not be said, in any spelling."""

import re
from collections.abc import Iterator
from dataclasses import replace

from speakable.checking.binding.case import Case
from speakable.checking.binding.ranking import can_be
from speakable.checking.binding.stored import is_among
from speakable.checking.binding.wording import worded
from speakable.checking.index.sheet import Column, Source
from speakable.checking.text.claims import OWN
from speakable.checking.words import NAMING_CUES
from speakable.values.exact import exact

_SHORTEST = 4  # a shorter spelling could be anything
_CLEARER = 0.4  # by how much better the words must fit a hidden field than any other
_NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")


def gives_away(case: Case, hidden: list[Column]) -> bool:
    """Whether a number that nothing speakable explains is a hidden value, exactly or roughly."""
    mention = case.mention
    if mention.when:
        return False
    rough = replace(mention, hedge="about" if mention.hedge else None, scaled=False)
    for column in hidden:
        if column.unit != "moment" and can_be(mention, column):
            scale = column.parse(1) if column.scale != 1 else 1
            as_stored = replace(rough, value=rough.value * scale, step=rough.step * scale)
            if is_among(rough, column, None) or is_among(as_stored, column, None):
                return True
    return False


def names_a_secret(case: Case, loosely: bool = False) -> bool:
    """Whether the words name a hidden field more clearly than any other, whatever value they give it.

    `loosely` lets "the lowest" stand for a floor price, which is safe only for a number that has failed already.
    """
    if not any(sheet.hidden for sheet in case.scene.sheets):
        return False
    weights = {tag: weight for tag, weight in case.claim.weights.items() if loosely or tag not in NAMING_CUES}
    floor = max(OWN, _CLEARER + max((option.worded for option in case.ranked), default=0.0))
    for sheet in case.scene.sheets:
        scores = worded(sheet, weights) if sheet.hidden else {}
        if any(scores.get(column, 0.0) >= floor and can_be(case.mention, column) for column in sheet.hidden):
            return True
    return False


class Spellings:
    """Hidden values as they are stored, for the places where no number is read: code, links, ids, words."""

    def __init__(self) -> None:
        self._by_source: dict[Source, tuple[set[str], dict[str, list[str]]]] = {}

    def __bool__(self) -> bool:
        return bool(self._by_source)

    def add(self, source: Source) -> None:
        secrets = {secret.strip() for secret in source.secrets if len(secret.strip()) >= _SHORTEST}
        numbers = {secret.replace(",", "") for secret in secrets if exact(secret) is not None}
        texts: dict[str, list[str]] = {}
        for secret in secrets:
            if exact(secret) is None and any(map(str.isdigit, secret)):
                texts.setdefault(secret[:_SHORTEST], []).append(secret)
        if numbers or texts:
            self._by_source[source] = numbers, texts

    def remove(self, source: Source) -> None:
        self._by_source.pop(source, None)

    def spans(self, text: str) -> Iterator[tuple[int, int]]:
        for numbers, texts in self._by_source.values():
            for found in _NUMBER.finditer(text):
                if found[0].replace(",", "") in numbers:
                    yield found.span()
            for start in range(len(text)) if texts else ():
                for secret in texts.get(text[start : start + _SHORTEST], ()):
                    if text.startswith(secret, start):
                        yield start, start + len(secret)
