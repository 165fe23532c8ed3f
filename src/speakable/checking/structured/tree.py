"""JSON text as a tree that knows where each of its values stands."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from speakable import limits
from speakable.errors import LimitError
from speakable.files.objects import too_deep
from speakable.values.exact import within_limits

Path = tuple[str | int, ...]

_OPENING = re.compile(r"\ufeff?\s*+(?:(```)(?:json)?\s*+)?(?=[{[])", re.IGNORECASE)
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[][{}]|[^][{}",:\s]++', re.DOTALL)
_CHARACTER = re.compile(r"\\u[dD][89abAB]..\\u[dD][c-fC-F]..|\\u....|\\.|.", re.DOTALL)
_LONGEST_NAME = 60  # characters; a longer string is prose
_PROSE = re.compile(r"[\n\r`|]|~~~|[.!?。](?:\s|$)")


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
