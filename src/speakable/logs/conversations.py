"""The conversations of a log, whether a record holds a whole one, a model call, a span or a single message."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from speakable.context.zones import zone_named
from speakable.errors import SpeakableError
from speakable.files import json_in
from speakable.logs import parts
from speakable.logs.events import Answer, Event, ToolResult, User
from speakable.logs.fields import TIME_KEYS, conversation_of, fields_of, first, is_spoken, moment_of
from speakable.logs.messages import events_of, turns_of
from speakable.logs.records import BadLine, body_of, is_messages
from speakable.logs.spans import Span, calls_of, spans_in

SHAPE = 'give each line a conversation, {"messages": [...]}, or an answer, {"answer": "...", "data": ...}'

_ID_KEYS = ("id", "trace_id", "traceid", "custom_id", "request_id")
_OWN_KEYS = ("now", "contract", "contracts", "answer", "data", "question")


@dataclass(slots=True)
class Conversation:
    line: int
    id: Any
    events: list[Event]
    fields: dict[str, Any]  # what the record says for itself: now, contracts; or an answer with its data
    zone: ZoneInfo | None = None
    at: datetime | None = None  # the record's timestamp
    reply: int | None = None  # where a record is one model call: the index of the first message that it gave
    lines: list[int] = field(default_factory=list)  # of each message, where it has its own
    repeated: set[int] = field(default_factory=set)  # indices of the answers that another record stands for


def conversations_of(
    records: Iterable[tuple[int, Any] | BadLine], zone: ZoneInfo | None = None
) -> list[Conversation | BadLine]:
    """In the order of their lines. `zone` is for the records that name none."""
    found: list[Conversation | BadLine] = []
    histories: dict[str, list[Any]] = {}
    for item in _gathered(records):
        if isinstance(item, BadLine):
            found.append(item)
            continue
        lines, record = item
        try:
            conversation = _conversation(lines[0], record, zone, histories)
            conversation.lines = lines if len(lines) > 1 else []
            found.append(conversation)
        except SpeakableError as error:
            found.append(BadLine(lines[0], str(error)))
    _mark_repeats([each for each in found if isinstance(each, Conversation) and each.reply is not None])
    return sorted(found, key=lambda each: each.line)


def _gathered(records: Iterable[tuple[int, Any] | BadLine]) -> Iterator[tuple[list[int], Any] | BadLine]:
    """Records that each hold a conversation: the spans of a trace and the messages of a thread are joined."""
    traces: dict[str, list[tuple[int, Span]]] = {}
    threads: dict[str, tuple[list[int], list[Any]]] = {}
    typed: list[int] = []
    for item in records:
        if isinstance(item, BadLine):
            yield item
            continue
        line, record = item
        fields = fields_of(record)
        if "answer" in fields and "data" in fields:
            yield [line], record
        elif (spans := spans_in(record)) is not None:
            for span in spans:
                traces.setdefault(str(span["trace"] or line), []).append((line, span))
        elif body_of(record) and "type" not in fields:
            yield [line], record
        elif is_spoken(fields) or parts.is_call(fields) or parts.is_result(fields):
            lines, messages = threads.setdefault(conversation_of(fields), ([], []))
            lines.append(line)
            messages.append(record)
        elif "type" in fields and not any(map(is_messages, fields.values())):
            typed.append(line)
        else:
            yield [line], record
    if not threads:  # among messages, such lines are a transcript's own notes
        yield from (BadLine(line, f"it holds no messages; {SHAPE}") for line in typed)
    for name, (lines, messages) in threads.items():
        yield lines, {"id": name or None, "messages": messages}
    for trace in traces.values():
        for line, call in calls_of(trace):
            yield BadLine(line, str(call)) if isinstance(call, SpeakableError) else ([line], call)


def _conversation(line: int, record: Any, zone: ZoneInfo | None, histories: dict[str, list[Any]]) -> Conversation:
    fields: dict[str, Any] = {"messages": record} if isinstance(record, list) else fields_of(record)
    name = first(fields, *_ID_KEYS)
    name = conversation_of(fields) or None if name is None else name
    zone = zone_named(fields["timezone"]) if fields.get("timezone") else zone
    conversation = Conversation(line, name, [], {key: fields[key] for key in _OWN_KEYS if key in fields}, zone)
    if isinstance(fields.get("answer"), str) and "data" in fields:
        return conversation
    body = body_of(fields) or body_of({**fields, "messages": next(filter(is_messages, fields.values()), None)})
    if body is None:
        raise SpeakableError(f"it holds no messages; {SHAPE}")
    messages = histories.get(str(body.get("previous_response_id")), []) + turns_of(body)
    response = _response(fields)
    if (reply := _reply(response)) is not None:
        conversation.reply, messages = len(messages), messages + reply
        histories[str(response.get("id", ""))] = messages
    with suppress(SpeakableError):
        conversation.at = moment_of(first(fields, *TIME_KEYS) or first(response, *TIME_KEYS), zone)
    conversation.fields.pop("answer", None)
    conversation.events = events_of({**body, "messages": messages}, zone)
    return conversation


def _response(fields: dict[str, Any]) -> dict[str, Any]:
    """The response that a record holds, bare or wrapped."""
    response = fields.get("body" if "status_code" in fields else "response")
    response = json_in(response) if isinstance(response, str) else response
    if isinstance(response, dict):
        return _response(response)
    return fields if response is None else {"output": response}


def _reply(response: dict[str, Any]) -> list[Any] | None:
    """The messages that a model gave. None where the record doesn't set them apart."""
    if choices := parts.parts_of(response.get("choices")):
        return [choice.get("message") for choice in choices]
    if "role" in response:
        return [{key: value for key, value in response.items() if key not in TIME_KEYS}]
    output = first(response, "output", "output_text", "answer")
    if isinstance(output, str):
        return [{"role": "assistant", "content": output}]
    if isinstance(output, dict):
        return _reply(output) or [output]
    return None if output is None else parts.parts_of(output)


def _mark_repeats(calls: list[Conversation]) -> None:
    """Each call of a conversation repeats the answers before it. One is checked where it was given, or else once."""
    keys = [list(_answer_keys(call)) for call in calls]
    seen = {key for call, own in zip(calls, keys, strict=True) for index, key in own if index >= (call.reply or 0)}
    for call, own in zip(calls, keys, strict=True):
        call.repeated = {index for index, key in own if index < (call.reply or 0) and key in seen}
        seen.update(key for _, key in own)


def _answer_keys(call: Conversation) -> Iterator[tuple[int, tuple[str, ...]]]:
    """An answer is known by its own turn, since a long history gets trimmed."""
    turn: tuple[str, ...] = ()
    for event in call.events:
        if isinstance(event, User):
            turn = (event.text,)
        elif isinstance(event, ToolResult):
            turn = (*turn, event.id)
        elif isinstance(event, Answer):
            yield event.index, (*turn, event.text.strip())
