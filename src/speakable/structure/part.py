"""A stretch of text, and the lines that the readers walk."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

RULE = re.compile(r"[ \t]*+(?=.*?(?:--|==|__|\*\*\*|[─━═]|-:|:-|-\s?\|))[-=_*:|+ \t─-╿]++")  # a drawn line


class Part(NamedTuple):
    start: int
    end: int
    data: Any  # None for prose


class Line(NamedTuple):
    start: int
    end: int  # where the next one starts
    text: str  # without its line break


def lines(text: str, start: int) -> Iterator[Line]:
    while start < len(text):
        end = text.find("\n", start) + 1 or len(text)
        yield Line(start, end, text[start:end].rstrip("\r\n"))
        start = end
