"""Values that text ties to a hidden field's name, where it has no structure that could be parsed."""

import re
from collections.abc import Iterator

from speakable import language
from speakable.contracts.markers import HIDDEN

Span = tuple[int, int]

_ASSIGNED = re.compile(
    r"""(?:_raw|_display)?(?: ?\([^()\n]{1,12}\))?[\\"'`*]*+ ?(?::\**+|=>?|>|%3D)\s*+"""
    r"""(?P<value>\\?"[^"\n]*+"?|'[^'\n]*+'?|[\[{][^\]}]*+[\]}]?|(?:[^\n,;&|<}\[]|,(?=\d))*+)""",
    re.IGNORECASE,
)
_SENTENCE = re.compile(r"(?:[^\n.!?]|[.!?](?=\S))*+")
_NEXT_WORDS = re.compile(r"\S*+(?:[ \t]++[^\s\d]++){0,3}[ \t]*+[^\s\d]{0,4}\d[^\s]*+(?: [^\s\d]*+\d\S*+)*+")
_ROW = re.compile(r"^[^\r\n]++(?<![^\d][.!?])", re.MULTILINE)  # any line but a sentence
_NEXT_CELL = re.compile(r"""["']?(?:[,;]\S| ?[|│\t<]|  |\r?$)""", re.MULTILINE)
_NUMERAL = re.compile(r"\d++(?:[,.]\d++)*+")


def named_values(text: str, names: re.Pattern[str], *, under_header: bool) -> tuple[list[Span], list[Span], bool]:
    """What is assigned to a hidden name, what may be its value, and whether a header with that name now stands.

    With no way to tell a row's columns apart, every number of a row under such a header is hidden.
    """
    assigned: list[Span] = []
    stretches: list[Span] = []
    rows_from = 0 if under_header else None
    position = 0
    while found := names.search(text, position):
        position = found.end()
        value = _ASSIGNED.match(text, position)
        if value and text.startswith(HIDDEN, value.start("value")):
            continue
        if value and value["value"].strip(" \r\"'[{"):
            position = value.end()
            assigned.append((value.start("value"), position - len(value["value"]) + len(value["value"].rstrip(" \r."))))
            continue
        # A name of one common word (cost, margin) stands in many sentences that are not about the field.
        common = found[0].isascii() and found[0].isalpha() and found[0][1:].islower()
        sentence = (_NEXT_WORDS if common else _SENTENCE).match(text, position)
        if sentence and _NUMERAL.search(sentence[0]):
            stretches.append(sentence.span())
        elif rows_from is None and (value or not common or _NEXT_CELL.match(text, position)):
            rows_from = position
        position = sentence.end() if sentence else position
    if rows_from is not None:
        stretches += [row.span() for row in _ROW.finditer(text, rows_from)]
    return assigned, [span for stretch in stretches for span in numbers_in(text, *stretch)], rows_from is not None


def numbers_in(text: str, start: int, end: int) -> Iterator[Span]:
    if _NUMERAL.search(text, start, end):
        yield from (found.span() for found in _NUMERAL.finditer(text, start, end))
        mentions = language.read(text[start:end])
        yield from ((start + each.start, start + each.end) for each in mentions if any(map(str.isdigit, each.text)))
