"""A model's reply on its way to the client: each text repaired, and each tool call's arguments checked."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import groupby
from typing import Any

from speakable.adapters import content
from speakable.adapters.litellm.request import CHAT, RESPONSES
from speakable.adapters.litellm.session import Session
from speakable.errors import SpeakableError
from speakable.files import plain_data
from speakable.logs import ToolResult, events_of


def get(holder: Any, key: str) -> Any:
    """LiteLLM gives the same thing as a dict on one route and as a model on another."""
    return holder.get(key) if isinstance(holder, dict) else getattr(holder, key, None)


def put(holder: Any, key: str, value: Any) -> None:
    holder.__setitem__(key, value) if isinstance(holder, dict) else setattr(holder, key, value)


def calls_in(api: str, response: Any) -> list[Any]:
    """Each has a `name`, and `arguments` or an `input`."""
    if api == CHAT:
        calls = [call for choice in get(response, "choices") or () for call in choice.message.tool_calls or ()]
        return [function for call in calls if (function := get(call, "function"))]
    items = get(response, "output" if api == RESPONSES else "content") or ()
    return [item for item in items if get(item, "type") in ("function_call", "tool_use")]


class Reply:
    """A stream repeats its texts and calls as each part ends, so each is settled once, and then looked up."""

    def __init__(self, api: str, session: Session, reask: Callable[[str], Awaitable[Any]]) -> None:
        self.api, self.guard = api, session.guard
        self.opening = ""  # its first text, or else its first call's id: what tells it from a like conversation's
        self.first_call = ""
        self.output: list[Any] = []  # of a response, which the next request may refer to
        self.id: str | None = None
        self._session, self._reask = session, reask
        self._texts: dict[str, str] = {}
        self._arguments: dict[tuple[str, str], str] = {}

    async def whole(self, response: Any) -> None:
        if self.api == CHAT:
            for choice in get(response, "choices") or ():
                await self._mend(choice.message, "content", tokens=choice)
                self.called(*(get(call, "id") for call in choice.message.tool_calls or ()))
        elif self.api == RESPONSES:
            for item in get(response, "output") or ():
                await self.item(item)
            self.id, self.output = get(response, "id"), plain_data(get(response, "output") or [])
        else:
            put(response, "content", await self._blocks(plain_data(get(response, "content") or [])))
        for call in calls_in(self.api, response):
            await self.call(call)

    async def item(self, item: Any) -> None:
        """An item of the Responses API, but for a call's arguments."""
        if get(item, "type") == "message":
            for part in get(item, "content") or ():
                await self.part(part)
        else:
            self.called(get(item, "call_id"))
            await self.note(plain_data(item))

    async def part(self, part: Any) -> None:
        if get(part, "type") == "output_text":
            await self._mend(part, "text", tokens=part)

    async def call(self, call: Any) -> None:
        if not self.checks(name := get(call, "name")):
            return
        arguments = await self.arguments(name, _arguments_of(call))
        put(call, "input", json.loads(arguments)) if get(call, "type") == "tool_use" else put(
            call, "arguments", arguments
        )

    def checks(self, tool: str | None) -> bool:
        return tool in self.guard.tools.inputs

    async def arguments(self, tool: str, written: str) -> str:
        """The arguments that the client may run. Where they garble the user's number, the model is asked once more."""
        if (tool, written) not in self._arguments:
            arguments = written
            if refusal := await self._refusal(tool, written):
                second = await self._reask(f"You were about to call {tool} with {written}. {refusal}")
                again = [_arguments_of(call) for call in calls_in(self.api, second) if get(call, "name") == tool]
                if not again or await self._refusal(tool, arguments := again[0]):
                    raise SpeakableError(f"{tool}: the model's call garbles the user's number, twice; ask again")
            self._arguments[tool, written] = self._arguments[tool, arguments] = arguments
        return self._arguments[tool, written]

    async def text(self, written: str) -> str:
        if written not in self._texts and written.strip():
            self.showed(written, (await asyncio.to_thread(self.guard.repair, written)).text)
        return self._texts.get(written, written)

    def showed(self, written: str, shown: str) -> None:
        self._texts[written] = self._texts[shown] = shown
        self._session.showed(shown)
        self.opening = self.opening or shown.strip()

    def called(self, *ids: str | None) -> None:
        self.first_call = self.first_call or next(filter(None, ids), "")

    async def note(self, message: Any) -> None:
        """What the provider's own tools found is evidence for the same reply."""
        with suppress(SpeakableError):
            for event in events_of([message]):
                if isinstance(event, ToolResult):
                    await asyncio.to_thread(self.guard.note, event.name, event.result, event.arguments)

    async def _mend(self, holder: Any, key: str, tokens: Any) -> None:
        written = get(holder, key)
        if isinstance(written, str) and (shown := await self.text(written)) != written:
            put(holder, key, shown)
            if get(tokens, "logprobs"):  # they spell out what was written
                put(tokens, "logprobs", None)

    async def _blocks(self, blocks: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """Citations cut a sentence into several blocks, so a run of text is repaired as one."""
        await self.note({"role": "assistant", "content": blocks})
        self.called(*(block.get("id") for block in blocks if block.get("type") == "tool_use"))
        kept = []
        for is_text, group in groupby(blocks, lambda block: block.get("type") == "text"):
            run = list(group)
            written = "".join(block["text"] for block in run) if is_text else ""
            if (shown := await self.text(written)) != written:
                citations = [citation for block in run for citation in block.get("citations") or ()]
                run = [{**run[0], "text": shown, **({"citations": citations} if citations else {})}]
            kept += run
        return kept

    async def _refusal(self, tool: str, written: str) -> str | None:
        return await asyncio.to_thread(self.guard.check_arguments, tool, content.arguments_in(written) or {})


def _arguments_of(call: Any) -> str:
    return content.as_json(get(call, "input") if get(call, "type") == "tool_use" else get(call, "arguments") or "{}")
