"""Where each request of a log stops extending the one before, and which value did it."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from speakable import language
from speakable.context.static import perishables
from speakable.logs.fields import conversation_of, fields_of
from speakable.logs.messages import TURN_KEYS, turns_of
from speakable.logs.records import body_of
from speakable.review.audit.prompts import STATIC_ROLES
from speakable.review.audit.result import Audit, CacheBreak

# What a provider puts before the turns, in its order. A change in any of these loses what follows.
_HEAD = (
    "model", "tools", "response_format", "text", "speed", "prompt", "system", "instructions", "system_instruction",
    "systemInstruction", "tool_choice", "thinking", "reasoning", "reasoning_effort", "output_config",
)  # fmt: skip
_NOT_PROMPT = ("cache_control", "prompt_cache_breakpoint")  # markers move from request to request, and cost nothing
_REACH = 80

Leaves = list[tuple[str, str]]  # path and text, in the prompt's order


def audit_requests(records: list[tuple[int, Any]]) -> Audit:
    result = Audit("requests", len(records))
    latest: dict[str, tuple[Leaves, Leaves, int]] = {}
    for line, record in records:
        body, conversation = body_of(record) or {}, conversation_of(fields_of(record))
        key = next(key for key in TURN_KEYS if isinstance(body.get(key), list | str))
        turns = turns_of(body)
        static = next((n for n, turn in enumerate(turns) if not _is_static(turn)), len(turns))
        head = [leaf for name in _HEAD for leaf in _leaves(body.get(name), name, name == "system", name == "tools")]
        parts = [list(_leaves(turn, f"{key}[{n}]")) for n, turn in enumerate(turns)]
        head += [leaf for part in parts[:static] for leaf in part]
        rest = [leaf for part in parts[static:] for leaf in part]
        if conversation in latest:
            old_head, old_rest, old_count = latest[conversation]
            # The server holds the earlier turns, or there are none: only the head can be compared.
            chained = bool(body.get("previous_response_id") or body.get("conversation"))
            restarted = not chained and len(turns) - static == 1 < old_count and old_rest[: len(rest)] != rest
            if restarted:
                result.notes.append(f"line {line}: a new conversation begins.")
            size = sum(len(text) for _, text in old_head + old_rest)
            found = _break(line, old_head, head, size, whole=True) if old_head != head else None
            if not (found or chained or restarted):
                found = _break(line, old_head + old_rest, head + rest, size, whole=False)
            if found:
                result.breaks.append(found)
        latest[conversation] = head, rest, len(turns) - static
    return result


def _is_static(turn: object) -> bool:
    return isinstance(turn, dict) and turn.get("role") in STATIC_ROLES


def _leaves(value: Any, path: str, is_content: bool = False, ordered: bool = False) -> Iterator[tuple[str, str]]:
    """Text and a list of one text part are the same prompt. The order of keys counts only in a tool's schema."""
    if is_content and isinstance(value, str):
        yield path, value
    elif isinstance(value, dict):
        for key in value if ordered else sorted(value, key=lambda key: (key != "role", key)):
            if key not in _NOT_PROMPT:
                yield from _leaves(value[key], f"{path}.{key}", key == "content" and not ordered, ordered)
    elif isinstance(value, list):
        for index, item in enumerate(value):
            if is_content and isinstance(item, dict) and isinstance(item.get("text"), str):
                yield f"{path}[{index}]" if index else path, item["text"]
            else:
                yield from _leaves(item, f"{path}[{index}]", ordered=ordered)
    elif value is not None:
        yield path, str(value)


def _break(line: int, old: Leaves, new: Leaves, size: int, *, whole: bool) -> CacheBreak | None:
    """The first difference. Unless the `whole` must be the same, the new may go on where the old ends."""
    index = _shared(old, new)
    if index == len(old) and not whole:
        return None
    shared = sum(len(text) for _, text in old[:index])
    (old_path, before), (new_path, after) = (side[index] if index < len(side) else ("", "") for side in (old, new))
    if old_path != new_path:
        if old_path and old_path not in dict(new):
            return CacheBreak(
                line, old_path, before[:_REACH], None, _kind(before, 0, len(before)), shared / (size or 1)
            )
        return CacheBreak(line, new_path, None, after[:_REACH], _kind(after, 0, len(after)), shared / (size or 1))
    position = _shared(before, after)
    (was, old_kind), (now, new_kind) = _value_at(before, position), _value_at(after, position)
    return CacheBreak(line, old_path, was or None, now or None, old_kind or new_kind, (shared + position) / (size or 1))


def _shared(old: Sequence[object], new: Sequence[object]) -> int:
    """The length of the common beginning."""
    return next((n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new)))


def _value_at(text: str, position: int) -> tuple[str, str | None]:
    """The value that holds a position, or else the rest of the line from its word on, and its kind."""
    start = max(0, position - _REACH)
    window, position = text[start : position + _REACH], position - start
    for mention in language.read(window):
        if mention.start <= position <= mention.end and position < len(window):
            kind = _kind(window, position, position) or ("time" if mention.when else None)
            return mention.text, kind
    word = re.search(r"\S*$", window[:position] + "x") if window[position : position + 1].strip() else None
    rest = window[word.start() if word else position :]
    return " ".join(rest.split()), _kind(window, position, len(window))


def _kind(text: str, start: int, end: int) -> str | None:
    return next((found.kind for found in perishables(text) if found.start <= end and start <= found.end), None)
