"""A hidden number repeated in the text of its own record: "memo": "won't go under $610,000"."""

import re
from decimal import Decimal
from typing import Any

from speakable import language
from speakable.contracts.field import Field
from speakable.contracts.markers import HIDDEN
from speakable.values.exact import exact
from speakable.values.mention import Mention

Secret = tuple[Any, Field | None]  # a stored value, and its declaration unless the data itself hides it

_NOT_FIGURES = re.compile(r"[\D0]+")
_FEW = 100  # past this many secrets, reading a text is quicker than searching it for each
_DISTINCTIVE = 100  # a smaller number with no unit stands in text by chance


def mask_echoes(secrets: list[Secret], places: list[tuple[Any, Any]]) -> None:
    """Mask the secrets in the text that each place, a container and a key, holds."""
    texts = [(place, digits) for place in places if (digits := _NOT_FIGURES.sub("", place[0][place[1]]))]
    if not texts:
        return
    known: dict[Decimal, set[str | None]] = {}
    for stored, field in secrets:
        for value, unit in _numbers(stored, field):
            known.setdefault(value.copy_abs(), set()).add(unit)
    # Reading is slow, so only text with a secret's digits is read. Zeros don't count: 1억 500만 drops some.
    figures = [_NOT_FIGURES.sub("", f"{value:f}") for value in known]
    for (container, key), digits in texts:
        if len(figures) > _FEW or not digits.isascii() or any(figure in digits for figure in figures):
            container[key] = _masked(container[key], known)


def _masked(text: str, known: dict[Decimal, set[str | None]]) -> str:
    pieces, end = [], 0
    for mention in language.read(text):
        if mention.kind != "moment" and mention.start >= end and _repeats(mention, known):
            pieces += [text[end : mention.start], HIDDEN]
            end = mention.end
    return "".join([*pieces, text[end:]])


def _repeats(mention: Mention, known: dict[Decimal, set[str | None]]) -> bool:
    said = mention.value.copy_abs()
    if said in known and (said >= _DISTINCTIVE or said != int(said) or (mention.unit and mention.unit in known[said])):
        return True
    return mention.unit == "percent" and "ratio" in known.get(said.scaleb(-2), ())


def _numbers(stored: Any, field: Field | None) -> list[tuple[Decimal, str | None]]:
    if isinstance(stored, dict | list):
        items = stored.values() if isinstance(stored, dict) else stored
        return [number for item in items for number in _numbers(item, field)]
    number = exact(stored)
    if number is None:
        mentions = language.read(stored) if isinstance(stored, str) else []
        return [(mention.value, mention.unit) for mention in mentions if mention.kind == "quantity"]
    if field is None or field.scale == 1:
        return [(number, field.unit if field else None)]
    return [(number, None), (field.value(number) or number, field.unit)]
