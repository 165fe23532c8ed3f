"""A streamed reply in each API's events. Text goes out a sentence at a time, and checked arguments whole."""

import asyncio
import json
import re
from collections.abc import AsyncIterable, AsyncIterator
from copy import copy, deepcopy
from itertools import starmap
from typing import Any

from speakable.adapters.litellm.reply import Reply, get, put
from speakable.adapters.litellm.request import CHAT, MESSAGES, RESPONSES

_MARK = re.compile(r"[^\w ]")


class _Text:
    """One text of a reply."""

    def __init__(self, reply: Reply) -> None:
        self._reply, self._release = reply, reply.guard.release()
        self._written: list[str] = []
        self._shown: list[str] = []
        self._fed = 0

    async def feed(self, piece: str) -> str:
        self._written.append(piece)
        # Going to a thread costs more than most pieces do, and only one near a mark can end a sentence.
        if not _MARK.search("".join(self._written[-2:])):
            return ""
        return self._flush() if self._release.only_gathers(self._waiting()) else await asyncio.to_thread(self._flush)

    async def close(self) -> str:
        rest = await asyncio.to_thread(self._flush, last=True)
        self._reply.showed("".join(self._written), "".join(self._shown))
        return rest

    def _waiting(self) -> str:
        return "".join(self._written[self._fed :])

    def _flush(self, last: bool = False) -> str:
        waiting, self._fed = self._waiting(), len(self._written)
        self._shown.append(self._release.feed(waiting) + (self._release.close() if last else ""))
        return self._shown[-1]


async def _chat(reply: Reply, chunks: AsyncIterable[Any]) -> AsyncIterator[Any]:
    texts: dict[int, _Text] = {}
    held: dict[int, dict[int, Any]] = {}  # by choice, the calls from the first that is checked, to keep their order

    async def changes(choice: Any) -> dict[str, Any]:
        """The content and the calls that go out in place of a choice's own."""
        index, content = choice.index, choice.delta.content
        if content:
            texts[index] = texts.get(index) or _Text(reply)
            content = await texts[index].feed(content)
        calls = [call for call in choice.delta.tool_calls or () if not _hold(reply, call, held, index)]
        if choice.finish_reason:  # the proxy gives one where the provider does not
            if index in texts:
                content = (content or "") + await texts.pop(index).close()
            for call in held.pop(index, {}).values():
                await reply.call(call.function)
                calls.append(call)
        return {"content": content, "tool_calls": calls or None}

    async for chunk in chunks:
        choices = [(choice, await changes(choice)) for choice in chunk.choices]
        if not choices or get(chunk, "usage") or not all(starmap(_is_empty, choices)):
            chunk = copy(chunk)  # the proxy logs and caches the provider's own
            chunk.choices = [_changed(choice, fields, observe=reply.guard.observe) for choice, fields in choices]
            yield chunk


def _is_empty(choice: Any, fields: dict[str, Any]) -> bool:
    return not choice.finish_reason and not any((dict(iter(choice.delta)) | fields).values())


def _changed(choice: Any, fields: dict[str, Any], *, observe: bool) -> Any:
    choice = copy(choice)
    if choice.delta.content and not observe:
        choice.logprobs = None  # they spell out what was written
    choice.delta = copy(choice.delta)
    for key, value in fields.items():
        put(choice.delta, key, value)
    return choice


def _hold(reply: Reply, piece: Any, held: dict[int, dict[int, Any]], choice: int) -> bool:
    reply.called(get(piece, "id"))
    calls, function = held.setdefault(choice, {}), get(piece, "function")
    if function and piece.index in calls:
        calls[piece.index].function.arguments += function.arguments or ""
    elif function and function.name and (calls or reply.checks(function.name)):
        calls[piece.index] = deepcopy(piece)
        calls[piece.index].function.arguments = function.arguments or ""
    return piece.index in calls


async def _responses(reply: Reply, events: AsyncIterable[Any]) -> AsyncIterator[Any]:
    number = 0
    async for event in _response_events(reply, events):
        if get(event, "sequence_number") is not None:
            put(event, "sequence_number", number)
        number += 1
        yield event


async def _response_events(reply: Reply, events: AsyncIterable[Any]) -> AsyncIterator[Any]:
    texts: dict[object, tuple[_Text, Any]] = {}
    checked: dict[object, str] = {}  # the tool of each item whose arguments are held
    pieces: dict[object, Any] = {}
    async for event in events:
        kind, item = get(event, "type"), get(event, "item_id")
        kind = str(getattr(kind, "value", kind)).removeprefix("response.")
        event = copy(event) if kind.endswith(".delta") else deepcopy(event)
        if kind == "output_text.delta":
            text, _ = texts[item] = texts.get(item) or (_Text(reply), event)
            if shown := await text.feed(get(event, "delta")):
                yield _delta(event, shown)
            continue
        if kind == "function_call_arguments.delta" and item in checked:
            pieces[item] = event
            continue
        if kind == "output_text.done" or get(event, "response"):
            for text, first in [texts.pop(key) for key in list(texts) if key == item or not item or len(texts) == 1]:
                if rest := await text.close():
                    yield _delta(first, rest)
        if kind == "output_text.done":
            put(event, "text", await reply.text(get(event, "text")))
            _without_tokens(event)
        elif kind == "function_call_arguments.done" and item in checked:
            put(event, "arguments", await reply.arguments(checked[item], get(event, "arguments")))
            if item in pieces:
                yield _delta(pieces.pop(item), get(event, "arguments"))
        elif kind == "content_part.done":
            await reply.part(get(event, "part"))
        elif kind == "output_item.added" and reply.checks(get(call := get(event, "item"), "name")):
            checked[get(call, "id")] = get(call, "name")
            put(call, "arguments", "")
        elif kind == "output_item.done":
            await reply.item(get(event, "item"))
            await reply.call(get(event, "item"))
        elif get(event, "response"):
            await reply.whole(get(event, "response"))
        yield event


def _delta(like: Any, text: str) -> Any:
    event = copy(like)
    put(event, "delta", text)
    _without_tokens(event)
    return event


def _without_tokens(event: Any) -> None:
    if get(event, "logprobs"):
        put(event, "logprobs", [])


async def _messages(reply: Reply, frames: AsyncIterable[Any]) -> AsyncIterator[bytes]:
    async for event in _message_events(reply, _parsed(frames)):
        yield f"event: {event['type']}\ndata: {json.dumps(event, ensure_ascii=False)}\n\n".encode(errors="replace")


async def _parsed(frames: AsyncIterable[Any]) -> AsyncIterator[dict[str, Any]]:
    """On this route the proxy relays server-sent events as bytes, cut anywhere."""
    rest = b""
    async for frame in frames:
        if isinstance(frame, dict):
            yield frame
            continue
        *lines, rest = re.split(rb"\r?\n", rest + (frame.encode() if isinstance(frame, str) else frame))
        for line in lines:
            if line.startswith(b"data:") and line[5:].lstrip().startswith(b"{"):
                yield json.loads(line[5:])


async def _message_events(reply: Reply, events: AsyncIterable[dict[str, Any]]) -> AsyncIterator[dict[str, Any]]:
    """Citations cut a sentence into several blocks, so a run of text blocks goes out as one."""
    text: _Text | None = None
    tool, arguments, index = None, "", -1

    def delta(**fields: str) -> dict[str, Any]:
        return {"type": "content_block_delta", "index": index, "delta": fields}

    async for event in events:
        kind, block, piece = event.get("type"), event.get("content_block") or {}, event.get("delta") or {}
        if text and (kind in ("message_delta", "message_stop") or block.get("type", "text") != "text"):
            if rest := await text.close():
                yield delta(type="text_delta", text=rest)
            yield {"type": "content_block_stop", "index": index}
            text = None
        if block.get("type") == "text" or piece.get("type") == "text_delta":
            if text is None:
                text, index = _Text(reply), index + 1
                yield {
                    "type": "content_block_start",
                    "index": index,
                    "content_block": {**block, "type": "text", "text": ""},
                }
            if (written := (block or piece).get("text")) and (shown := await text.feed(written)):
                yield delta(type="text_delta", text=shown)
            continue
        if block:
            index += 1
            tool, arguments = block["name"] if reply.checks(block.get("name")) else None, ""
            reply.called(block.get("id") if block.get("type") == "tool_use" else None)
            await reply.note({"role": "assistant", "content": [block]})
        elif piece.get("type") == "citations_delta":
            await reply.note({"role": "assistant", "content": [{"text": "", "citations": [piece["citation"]]}]})
        elif tool and piece.get("type") == "input_json_delta":
            arguments += piece["partial_json"]
            continue
        elif kind == "content_block_stop" and text:
            continue
        elif kind == "content_block_stop" and tool:
            yield delta(type="input_json_delta", partial_json=await reply.arguments(tool, arguments))
        yield {**event, "index": index} if "index" in event else event


STREAMS = {CHAT: _chat, RESPONSES: _responses, MESSAGES: _messages}
