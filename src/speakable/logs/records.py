"""The records of a log file. One that is damaged doesn't cost the others."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from speakable.errors import SpeakableError
from speakable.files import json_in, parse_values
from speakable.logs.fields import conversation_of, fields_of
from speakable.logs.messages import TURN_KEYS

# An indented line or a closing bracket goes on with a value that was printed over several lines.
_RECORD = re.compile(r"\S[^\r\n]*(?:[\r\n]+(?:[ \t]+(?![{\s])|[ \t]{2,}\{[ \t]*(?=[\r\n])|[]}])[^\r\n]*)*")


@dataclass(slots=True)
class BadLine:
    line: int
    cause: str


def records_of(text: str, name: str) -> Iterator[tuple[int, Any] | BadLine]:
    """Each record with its line. The items of a JSON list are numbered as lines would be."""
    try:
        values: list[tuple[int, Any] | BadLine] = list(parse_values(text, name))
    except SpeakableError:
        values = list(_one_by_one(text))
        if re.match(r"\s*\[\s*[\r\n]", text) or all(isinstance(value, BadLine) for value in values):
            raise
    for value in values:
        if isinstance(value, BadLine) or not isinstance(value[1], list) or _is_one_conversation(value[1]):
            yield value
        else:
            yield from enumerate(value[1], 1)


def body_of(record: object) -> dict[str, Any] | None:
    """The request body that a record holds, bare or wrapped."""
    record = json_in(record) if isinstance(record, str) else record
    if not isinstance(record, dict):
        return None
    if any(isinstance(record.get(key), list | str) for key in TURN_KEYS):
        return record
    if isinstance(record.get("prompt"), dict) and "variables" in record["prompt"]:  # a stored prompt needs no input
        return {**record, "input": []}
    return next(filter(None, (body_of(record.get(key)) for key in ("body", "request", "params", "input"))), None)


def is_messages(value: object) -> bool:
    return isinstance(value, list) and any("role" in fields_of(item) for item in value)


def _is_one_conversation(items: list[Any]) -> bool:
    return is_messages(items) and not any(conversation_of(fields_of(item)) for item in items)


def _one_by_one(text: str) -> Iterator[tuple[int, Any] | BadLine]:
    line, counted = 1, 0
    for record in _RECORD.finditer(text):
        line += len(re.findall(r"\r\n?|\n", text[counted : record.start()]))
        counted = record.start()
        try:
            yield from [(line, value) for _, value in parse_values(record[0], "")]
        except SpeakableError as error:
            yield BadLine(line, str(error).partition(": ")[2])
