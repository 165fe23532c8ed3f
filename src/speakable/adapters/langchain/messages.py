"""Putting checked text into LangChain's messages and chunks."""

from typing import Any

from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage, ToolCall
from langchain_core.outputs import ChatGenerationChunk

from speakable.adapters.answers import Relay, spread
from speakable.guard import Guard


def texts_of(message: BaseMessage) -> list[str]:
    return [_text(part) for part in _parts(message) if _is_text(part)]


def with_texts(message: AIMessage, texts: list[str]) -> AIMessage:
    if texts == texts_of(message):
        return message
    pieces = iter(texts)
    parts = [_saying(part, next(pieces)) if _is_text(part) else part for part in _parts(message)]
    parts = [part for part in parts if not _is_text(part) or _text(part)]
    extras = {key: value for key, value in message.additional_kwargs.items() if key != "parsed"}
    content = "".join(texts) if isinstance(message.content, str) else parts
    return message.model_copy(update={"content": content, "additional_kwargs": extras})


def with_arguments(message: AIMessage, call: ToolCall, arguments: dict[str, Any]) -> AIMessage:
    """Integrations keep the vendor's own copy of a call too. They rebuild it from `tool_calls` where it is missing."""

    def is_copy(part: Any) -> bool:
        return isinstance(part, dict) and call["id"] in (part.get("id"), part.get("call_id"))

    copies = ("tool_calls", "function_call")
    update = {
        "tool_calls": [
            {**call, "args": arguments} if each["id"] == call["id"] else each for each in message.tool_calls
        ],
        "additional_kwargs": {key: value for key, value in message.additional_kwargs.items() if key not in copies},
        "content": [p for p in message.content if not is_copy(p)]
        if isinstance(message.content, list)
        else message.content,
    }
    return message.model_copy(update=update)


class ChunkChecker:
    """A model's chunks, with their text as checked sentences."""

    def __init__(self, guard: Guard) -> None:
        self.shown = ""
        self._relay = Relay(guard)
        self._latest: Any = ""  # the text part that the last sentence joins
        self._id: str | None = None
        self._ends = False
        self._own: dict[Any, str] = {}  # the model's text, by its block's index

    def feed(self, chunk: ChatGenerationChunk) -> ChatGenerationChunk:
        message: Any = chunk.message
        self._id, self._ends = message.id, self._ends or message.chunk_position == "last"
        parts = [self._checked(part) if _is_text(part) else part for part in _parts(message)]
        update = {"content": parts[0] if isinstance(message.content, str) else parts, "chunk_position": None}
        return ChatGenerationChunk(message=message.model_copy(update=update), generation_info=chunk.generation_info)

    def close(self) -> ChatGenerationChunk:
        """The last chunk, with the last sentence and the notes."""
        self.shown += (text := self._relay.close())
        content: Any = text if isinstance(self._latest, str) else [_saying(self._latest, text)] * bool(text)
        position: Any = "last" if self._ends else None
        return ChatGenerationChunk(message=AIMessageChunk(content=content, id=self._id, chunk_position=position))

    def recut(self, message: AIMessage) -> AIMessage:
        """The streamed message with its text back in the blocks that it came in, none of them empty."""
        fits = len(texts_of(message)) == len(self._own)
        return with_texts(message, spread(list(self._own.values()), self.shown)) if fits else message

    def _checked(self, part: Any) -> Any:
        if isinstance(part, dict):
            self._own[part.get("index")] = self._own.get(part.get("index"), "") + part["text"]
        if text := _text(part):
            self._latest = "" if isinstance(part, str) else {key: part[key] for key in ("type", "index") if key in part}
        self.shown += (released := self._relay.feed(text))
        return _saying(part, released)


def _parts(message: BaseMessage) -> list[Any]:
    return [message.content] if isinstance(message.content, str) else message.content


def _is_text(part: Any) -> bool:
    return isinstance(part, str) or (part.get("type") == "text" and isinstance(part.get("text"), str))


def _saying(part: Any, text: str) -> Any:
    return text if isinstance(part, str) else {**part, "text": text}


def _text(part: Any) -> str:
    return part if isinstance(part, str) else str(part["text"])
