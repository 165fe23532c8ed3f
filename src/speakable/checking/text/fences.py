"""Fenced blocks. One that holds data is checked like any other text, and program code is not."""

import re
from collections.abc import Iterator

from speakable.checking.text.sentence import cut_long
from speakable.language import sentences

_FENCE = re.compile(r"[ \t]*(?:`{3,}|~{3,})[ \t]*([\w+-]*)[^\n]*\n")
_DATA = frozenset({"json", "jsonl", "yaml", "yml", "csv", "tsv", "text", "txt", "plaintext", "markdown", "md", "table"})
_CODE = re.compile(
    r"[;{}]\s*$|\w\(.*\)\s*[:;]?\s*$|^\s*(?:\$ |#!|>>> |(?:import|from|def|let|const|var|SELECT|curl)\b)"
    r"|\w ?= ?\S| --?[a-z]",
    re.M,
)


def unfenced(text: str) -> Iterator[tuple[int, int, bool]]:
    """The spans of a text's sentences, each with whether it is code."""
    for start, end in sentences(text):
        fence = _FENCE.match(text, start, end)
        if fence is None:
            yield from ((*span, False) for span in cut_long(text, start, end))
            continue
        body = text[fence.end() : end]
        if not _is_data(fence[1].lower(), body):
            yield start, end, True
            continue
        position = fence.end()
        for line in body.splitlines(keepends=True):
            is_fence = _FENCE.match(line + "\n") is not None
            yield from ((*span, is_fence) for span in cut_long(text, position, position + len(line)))
            position += len(line)


def _is_data(language: str, body: str) -> bool:
    return language in _DATA if language else body.lstrip()[:1] in "{[|" or not _CODE.search(body)
