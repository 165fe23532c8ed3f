"""A hidden number repeated in text: "memo": "won't go under $610,000"."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any

from speakable import language, stored
from speakable.contracts.field import Field
from speakable.contracts.markers import HIDDEN
from speakable.values.mention import Mention

Secret = tuple[Any, Field | None]  # a stored value, and its declaration unless the data itself hides it
Place = tuple[Any, Any, dict[str, Any] | None]  # the container and key of a text, and the record that has it

_NOT_FIGURES = re.compile(r"[\D0]+")
_DIGITS = re.compile(r"\d++(?:[,.]\d++)*+")
_NUMERALS = (
    re.compile(r"(?<!\d)(?P<whole>\d{1,3}(?:(?:,|%2[Cc])\d{3})++(?!\d)|\d++)(?P<fraction>\.\d++)?"),
    re.compile(r"(?<![\d,.])(?P<whole>\d{1,3}(?:[ ._'\xa0\u202f]\d{3})++(?!\d))(?P<fraction>,\d++)?"),
)
_MORE_THAN_A_LABEL = re.compile(r"\d{5}|\d\D|[^\w\s] ?\d|[A-Z]{3} ?\d")  # than "Tower 120", which FAR never masks
_FEW = 100  # past this many secrets, it is quicker to look up a text's numbers than to search it for each
# A smaller number with no unit stands in text by chance: in its own record, and in any of a long list's.
NEAR, FAR = 100, 10_000


def mask_echoes(secrets: list[Secret], places: list[Place], distinctive: int) -> None:
    """Mask the secrets in the text at each place."""
    if distinctive == FAR:
        places = [place for place in places if _MORE_THAN_A_LABEL.search(place[0][place[1]])]
    texts = [(place, digits) for place in places if (digits := _figures(place[0][place[1]]))]
    if not texts:
        return
    known: dict[Decimal, set[str | None]] = {}
    for cell, field in secrets:
        for value, unit in _numbers(cell, field):
            known.setdefault(value.copy_abs(), set()).add(unit)
    # Reading is slow, so only text with a secret's digits is read. Zeros don't count: 1억 500만 drops some.
    figures = {_figures(f"{value:f}") for value in known}
    # A hidden date or code is no number, and is known by its spelling.
    codes = {cell for cell, _ in secrets[:_FEW] if type(cell) is str and _is_code(cell)} if distinctive == NEAR else ()
    for (container, key, record), digits in texts:
        for code in codes:
            container[key] = container[key].replace(code, HIDDEN)
        text = container[key]
        found = any(each in digits for each in figures) if len(figures) < _FEW else not figures.isdisjoint(_runs(text))
        if found or "%2" in text or not digits.isascii():
            # What one record hides may be another's own price.
            own = {_figures(str(cell)) for cell in record.values() if _is_bare(cell)} if record else set()
            spans = _repeats(text, known, distinctive, own if distinctive == FAR else set())
            container[key] = masked(text, spans)


def masked(text: str, spans: Iterable[tuple[int, int]]) -> str:
    pieces, end = [], 0
    for start, stop in sorted(spans):
        if start >= end:
            pieces += [text[end:start], HIDDEN]
        end = max(end, stop)
    return "".join([*pieces, text[end:]])


def _repeats(
    text: str, known: dict[Decimal, set[str | None]], distinctive: int, own: set[str]
) -> Iterator[tuple[int, int]]:
    moments = bytearray(len(text))
    for mention in language.read(text):
        if mention.kind == "moment":
            moments[mention.start : mention.end] = b"\1" * (mention.end - mention.start)
        elif _is_secret(mention, known, distinctive) and _figures(f"{mention.value:f}") not in own:
            yield mention.start, mention.end
    for found, value in _numerals(text):  # in an address or a code, which the reader takes for no number
        least = distinctive if text[found.start() - 1 : found.start()] in ("=", "/") else FAR
        distinct = value >= least or (distinctive == NEAR and len(_figures(found[0])) > 2 and "." in found[0])
        if distinct and value in known and not moments[found.start()] and _figures(f"{value:f}") not in own:
            yield found.span()


def _is_secret(mention: Mention, known: dict[Decimal, set[str | None]], distinctive: int) -> bool:
    said = mention.value.copy_abs()
    if said in known:
        fraction = said != int(said) and (distinctive == NEAR or len(_figures(str(said))) > 3)
        if said >= distinctive or fraction or (mention.unit and (mention.unit in known[said] or said >= NEAR)):
            return True
    return mention.unit == "percent" and "ratio" in known.get(said.scaleb(-2), ())


def _figures(text: str) -> str:
    return _NOT_FIGURES.sub("", text)


def _runs(text: str) -> Iterator[str]:
    """The figures of each number, and of it with the next few: 17억 1,700만 is one."""
    runs = [_figures(run) for run in _DIGITS.findall(text)]
    yield from ("".join(runs[at : at + length]) for at in range(len(runs)) for length in range(1, 5))
    yield from (_figures(f"{value:f}") for _, value in _numerals(text))


def _numerals(text: str) -> Iterator[tuple[re.Match[str], Decimal]]:
    for spelling in _NUMERALS:
        for found in spelling.finditer(text):
            whole = re.sub(r"%2.|\D", "", found["whole"])
            yield found, Decimal(f"{whole}.{found['fraction'][1:]}" if found["fraction"] else whole)


def _is_code(text: str) -> bool:
    return len(text) > 5 and len(_figures(text)) > 2 and stored.number(text) is None


def _is_bare(cell: Any) -> bool:
    return type(cell) in (int, float, Decimal) or (type(cell) is str and stored.number(cell) is not None)


def _numbers(cell: Any, field: Field | None) -> list[tuple[Decimal, str | None]]:
    if type(cell) is int and (field is None or field.scale == 1):  # most secrets
        return [(Decimal(cell), field.unit if field else None)]
    if isinstance(cell, dict | list):
        items = cell.values() if isinstance(cell, dict) else cell
        return [number for item in items for number in _numbers(item, field)]
    number = stored.number(cell)
    if number is None:
        mentions = language.read(cell) if isinstance(cell, str) else []
        return [(mention.value, mention.unit) for mention in mentions if mention.kind == "quantity"]
    if field is None or field.scale == 1 or number.unit:
        return [(number.value, number.unit or (field.unit if field else None))]
    return [(number.value, None), (field.value(cell) or number.value, field.unit)]
