"""A pydantic-ai stream that holds only checked text.

`run_stream` reads the response itself as well as its events, so the text is checked at the model, under both.
"""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager
from dataclasses import replace
from typing import Any

from pydantic_ai.messages import (
    ModelResponse,
    PartDeltaEvent,
    PartEndEvent,
    PartStartEvent,
    TextPart,
    TextPartDelta,
    ToolCallPart,
)
from pydantic_ai.models import Model, StreamedResponse
from pydantic_ai.models.wrapper import WrapperModel

from speakable.adapters.answers import Relay, spread
from speakable.guard import Guard

_JSON_TEXT = ("native", "prompted")
_MID_SENTENCE = ("text", "thinking")  # a citation or a thought can cut a sentence into several parts


class CheckedModel(WrapperModel):
    def __init__(self, model: Model, guard: Guard, opened: Callable[["CheckedResponse"], None]) -> None:
        super().__init__(model)
        self._guard, self._opened = guard, opened

    @asynccontextmanager
    async def request_stream(self, *args: Any, **kwargs: Any) -> AsyncGenerator[Any]:
        async with self.wrapped.request_stream(*args, **kwargs) as raw:
            if raw.model_request_parameters.output_mode in _JSON_TEXT:
                yield raw
            else:
                self._opened(checked := CheckedResponse(raw, self._guard))
                yield checked


class CheckedResponse:
    """Stands in for a `StreamedResponse`."""

    def __init__(self, raw: StreamedResponse, guard: Guard) -> None:
        vars(self).update(_raw=raw, _relay=Relay(guard), _passages=[{}], _events=None)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._raw, name)

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(self._raw, name, value)

    def __aiter__(self) -> AsyncIterator[Any]:
        vars(self)["_events"] = events = self._events or self._checked()
        return events

    def shown(self) -> str:
        return "".join(text for passage in self._passages for text in passage.values())

    def get(self) -> ModelResponse:
        response: ModelResponse = self._raw.get()
        parts: list[Any] = list(response.parts)
        shown: dict[int, str] = {}
        places = [place for place, part in enumerate(parts) if isinstance(part, TextPart)]
        for passage in self._passages:
            own, places = places[: len(passage)], places[len(passage) :]
            shown |= zip(own, spread([parts[place].content for place in own], "".join(passage.values())), strict=True)
        response.parts = [
            replace(part, content=shown.get(place, "")) if isinstance(part, TextPart) else part
            for place, part in enumerate(parts)
        ]
        return response

    async def _checked(self) -> AsyncIterator[Any]:
        index = 0
        async with aclosing(aiter(self._raw)) as events:
            async for event in events:
                if isinstance(event, PartStartEvent) and isinstance(event.part, TextPart):
                    text = await self._show(index := event.index, self._relay.feed, event.part.content)
                    yield replace(event, part=replace(event.part, content=text))
                elif isinstance(event, PartDeltaEvent) and isinstance(event.delta, TextPartDelta):
                    if text := await self._show(index := event.index, self._relay.feed, event.delta.content_delta):
                        yield replace(event, delta=replace(event.delta, content_delta=text))
                elif isinstance(event, PartEndEvent) and isinstance(event.part, TextPart):
                    last = event.next_part_kind not in _MID_SENTENCE
                    if last and (text := await self._show(index := event.index, self._relay.close)):
                        yield PartDeltaEvent(index=index, delta=TextPartDelta(text))
                    yield replace(event, part=replace(event.part, content=self._passage_of(event.index)[event.index]))
                    if last:
                        self._passages.append({})
                else:
                    yield event
        if text := await asyncio.to_thread(self._relay.close):
            self._passage_of(index)[index] += text
            yield PartDeltaEvent(index=index, delta=TextPartDelta(text))

    async def _show(self, index: int, step: Callable[..., str], *chunk: str) -> str:
        text = await asyncio.to_thread(step, *chunk)
        passage = self._passage_of(index)
        passage[index] = passage.get(index, "") + text
        return text

    def _passage_of(self, index: int) -> dict[int, str]:
        passages: list[dict[int, str]] = self._passages  # text parts that follow one another are one answer
        return next((passage for passage in passages if index in passage), passages[-1])


async def without_unchecked(
    events: AsyncIterable[Any], text_is_checked: Callable[[], bool], is_output: Callable[[str], bool]
) -> AsyncIterator[Any]:
    """The events, with what can only be checked whole left empty. The run's result has it."""

    def emptied(part: Any) -> Any:
        if isinstance(part, TextPart) and not text_is_checked():
            return replace(part, content="")
        return replace(part, args=None) if isinstance(part, ToolCallPart) and is_output(part.tool_name) else part

    held: set[int] = set()  # the indexes of this response's emptied parts
    async for event in events:
        if event.event_kind == "part_start" and emptied(event.part) is not event.part:
            held.add(event.index)
        if event.event_kind in ("part_start", "part_end", "output_tool_call"):
            yield replace(event, part=emptied(event.part))
        elif event.event_kind == "model_response_rejected":
            held.clear()
            yield replace(event, response=replace(event.response, parts=list(map(emptied, event.response.parts))))
        elif event.event_kind == "final_result":
            if not held:  # on this event `run_stream` hands out the response; without it, it waits for the output
                yield event
        elif event.event_kind != "part_delta" or event.index not in held:
            yield event
