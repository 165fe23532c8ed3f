"""A list of messages as events."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import datetime, tzinfo
from typing import Any

from speakable.context.block import CLOSING, OPENING, stamp_of
from speakable.errors import SpeakableError
from speakable.files import plain_data
from speakable.logs import parts
from speakable.logs.events import Answer, Event, Prompt, ToolResult, User
from speakable.logs.fields import TIME_KEYS, fields_of, first, moment_of, role_of
from speakable.logs.parts import Part

TURN_KEYS = ("messages", "input", "contents")
_RESULT_KEYS = ("content", "output", "response", "result", "results", "outputs", "server_tool_call_response")


def events_of(messages: Iterable[Any] | Mapping[str, Any], zone: tzinfo | None = None) -> list[Event]:
    """The events of a list of messages, as dicts or an SDK's objects, or of a request's body.

    Thinking, images and calls that have no result yet are left out. `zone` is that of timestamps with no offset.
    """
    if isinstance(messages, str | bytes) or not isinstance(messages, Iterable):
        raise SpeakableError(f"messages: it is a {type(messages).__name__}; pass the list of messages")
    body = messages if isinstance(messages, Mapping) else {"messages": list(messages)}
    return Reader(zone).extend(prompt_of(body), turns_of(body))


def prompt_of(body: Mapping[str, Any]) -> Any:
    """The prompt that stands beside a request's messages, if there is one."""
    return body.get("system") or body.get("instructions")


def turns_of(body: Mapping[str, Any]) -> list[Any]:
    """A request's messages. The Responses API takes a lone question as text."""
    turns = next((body[key] for key in TURN_KEYS if isinstance(body.get(key), list | str)), None)
    if turns is None:
        raise SpeakableError("messages: there is no list under messages or input; pass the list of messages")
    return [{"role": "user", "content": turns}] if isinstance(turns, str) else turns


class Reader:
    """Reads a conversation that grows."""

    def __init__(self, zone: tzinfo | None = None) -> None:
        self.events: list[Event] = []
        self.count = 0  # of the messages that were read
        self._zone = zone
        self._calls: dict[str, tuple[str, dict[str, Any] | None]] = {}
        self._unanswered: list[str] = []
        self._index = 0
        self._at: datetime | None = None

    def extend(self, prompt: Any, messages: list[Any]) -> list[Event]:
        """The events that are new. The prompt and the first `count` messages must be those of the last call."""
        known = len(self.events)
        if not known and (words := parts.words_of(plain_data(prompt))):
            self.events.append(Prompt(-1, None, words))
        for index, message in enumerate(messages[self.count :], self.count):
            try:
                self._read(index, plain_data(message))
            except SpeakableError as error:
                raise type(error)(f"message {index}: {error}") from None
        self.count = len(messages)
        return self.events[known:]

    def _read(self, index: int, message: object) -> None:
        fields = fields_of(message)
        self._index, self._at = index, None
        with suppress(SpeakableError):  # a time that can't be read is no time, and the words are still checked
            self._at = moment_of(first(fields, *TIME_KEYS), self._zone)
        if "role" in fields:
            self._message(role_of(fields), fields)
        elif "type" not in fields or fields["type"] == "message" or isinstance(fields.get("content"), str):
            raise SpeakableError('it has no role; write it like {"role": "user", "content": "..."}')
        else:
            self._tool(fields, ())

    def _message(self, role: str, fields: dict[str, Any]) -> None:
        key = parts.content_key(fields)
        content = parts.parts_of(fields.get(key))
        calls = parts.parts_of(fields.get("tool_calls") or fields.get("function_call"))
        if role == "tool" and not any(map(parts.is_result, content)):
            self._result(fields, first(fields, "tool_call_id", "call_id", "id"), key, (key,))
            return
        said: list[str] = []
        for position, part in enumerate(content):
            if (text := parts.text_of(part)) is not None:
                said.append(text)
                self._cited(part)
            elif parts.is_document(part):
                self._source(parts.kind_of(part), parts.payload_of(part))
            else:
                if role == "assistant" and (parts.is_call(part) or parts.is_result(part)):
                    self._say(role, said)  # it was said before the result came
                    said = []
                self._tool(part, None if role == "assistant" else (key, position))
        self._say(role, said)
        for call in calls:
            self._call(call)

    def _say(self, role: str, texts: list[str]) -> None:
        text = ("" if role == "assistant" else "\n").join(texts)  # citations cut an answer in mid-sentence
        if not text.strip():
            return
        if role == "assistant":
            self.events.append(Answer(self._index, self._at, text))
        elif role == "system":
            self.events.append(Prompt(self._index, self._at, text))
        elif (stamp := stamp_of(text)) and text.rstrip().endswith(CLOSING):
            words, _, block = text.rpartition(OPENING)
            self.events.append(User(self._index, self._at or stamp, words.rstrip(), OPENING + block))
        else:
            self.events.append(User(self._index, self._at, text))

    def _cited(self, part: Part) -> None:
        """A web search's pages come encrypted, so the passages that it cites are all that can be read of them."""
        for citation in parts.parts_of(part.get("citations")):
            if citation.get("type") == "web_search_result_location" and citation.get("cited_text"):
                self._source("web_search", citation["cited_text"])

    def _source(self, name: str, text: Any) -> None:
        if text:
            self.events.append(ToolResult(self._index, self._at, name, None, text))

    def _tool(self, part: Part, place: tuple[str | int, ...] | None) -> None:
        key = next((key for key in _RESULT_KEYS if part.get(key) is not None), None)
        if parts.is_call(part):
            call_id = self._call(part)
            if key:  # the provider ran the tool, and keeps the result in the call
                self._result(part, call_id, key, ())
        elif parts.is_result(part):
            call_id = first(part, "tool_use_id", "call_id", "id")
            self._result(part, call_id, key, (*place, key) if key and place is not None else ())

    def _call(self, part: Part) -> str:
        call_id, name, arguments = parts.call_of(part)
        call_id = call_id or f"#{self._index}.{len(self._calls)}"
        self._calls[call_id] = name, arguments
        self._unanswered.append(call_id)
        return call_id

    def _result(self, part: Part, call_id: object, key: str | None, place: tuple[str | int, ...]) -> None:
        own_name = str(part.get("name") or "")
        if not call_id:  # calls with no id are answered in order
            call_id = next((each for each in self._unanswered if own_name in ("", self._calls[each][0])), "")
        name, arguments = self._calls.get(call_id := str(call_id), (own_name, None))
        self._unanswered = [each for each in self._unanswered if each != call_id]
        result = parts.payload_of(part.get(key or ""))
        error = bool(part.get("is_error")) or part.get("status") in ("error", "failed")
        self.events.append(ToolResult(self._index, self._at, name, arguments, result, error, call_id, place))
