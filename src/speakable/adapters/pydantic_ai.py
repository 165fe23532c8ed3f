"""A pydantic-ai capability: `Agent(..., capabilities=[Speakable(guard)])`."""

from collections.abc import AsyncIterable, AsyncIterator, Callable
from dataclasses import dataclass, field, replace
from typing import Any

from speakable.adapters.extras import extra
from speakable.context import disarm
from speakable.guard import Guard, Release

with extra("pydantic-ai"):
    from pydantic_ai import ModelRetry, RunContext, ToolReturn
    from pydantic_ai.capabilities import AbstractCapability
    from pydantic_ai.messages import (
        AgentStreamEvent,
        FinalResultEvent,
        ModelMessage,
        ModelRequest,
        ModelResponse,
        PartDeltaEvent,
        PartEndEvent,
        PartStartEvent,
        TextPart,
        TextPartDelta,
        ToolCallPart,
        UserPromptPart,
        is_multi_modal_content,
    )
    from pydantic_graph import End


@dataclass
class Speakable(AbstractCapability[Any]):
    """Guards an agent's runs. `guard` is one conversation's, or a function that finds it in the `RunContext`."""

    guard: Guard | Callable[[RunContext[Any]], Guard]

    @classmethod
    def get_serialization_name(cls) -> None:
        return None

    async def for_run(self, ctx: RunContext[Any]) -> AbstractCapability[Any]:
        return _Run(self.guard if isinstance(self.guard, Guard) else self.guard(ctx))


@dataclass
class _Run(AbstractCapability[Any]):
    guard: Guard
    begun: bool = False
    streamed: Release | None = field(default=None, repr=False)  # the newest text part that a consumer was sent
    released: str = ""

    def get_instructions(self) -> str | None:
        return self.guard.static or None

    async def wrap_run(self, ctx: RunContext[Any], *, handler: Callable[[], Any]) -> Any:
        earlier = self.guard.memory.conversation
        if ctx.conversation_id:
            self.guard.claim(ctx.conversation_id)
        try:
            return await handler()
        except BaseException:
            self.guard.memory.conversation = earlier  # a first run that fails is retried under a new id
            raise

    async def process_history(self, ctx: RunContext[Any], messages: list[ModelMessage]) -> list[ModelMessage]:
        """The one hook whose edits are stored. It touches only the request that has yet to be sent."""
        newest = messages[-1]
        if not isinstance(newest, ModelRequest):
            return messages
        parts = list(newest.parts)
        prompts = [] if self.begun else [part for part in parts if isinstance(part, UserPromptPart)]
        self.begun, self.streamed = True, None
        if prompts:
            block = await self.guard.aturn("\n".join(text for part in prompts for text in _texts(part)))
            parts = [_disarmed(part) if isinstance(part, UserPromptPart) else part for part in parts]
        else:
            block = await self.guard.arefresh()
        return [*messages[:-1], replace(newest, parts=[*parts, UserPromptPart(block)] if block else parts)]

    async def before_tool_execute(self, ctx: RunContext[Any], *, call: ToolCallPart, tool_def: Any, args: Any) -> Any:
        if objection := self.guard.check_arguments(call.tool_name, args):
            raise ModelRetry(objection)
        return args

    async def after_tool_execute(
        self, ctx: RunContext[Any], *, call: ToolCallPart, tool_def: Any, args: Any, result: Any
    ) -> Any:
        if call.tool_kind is not None:  # the framework's own tools, such as tool search
            return result
        if isinstance(result, ToolReturn):
            content = result.content and self._give(call.tool_name, result.content)
            return replace(result, return_value=self._give(call.tool_name, result.return_value), content=content)
        return self._give(call.tool_name, result)

    async def after_output_process(self, ctx: RunContext[Any], *, output_context: Any, output: Any) -> Any:
        if not isinstance(output, str):
            if not ctx.partial_output:
                self.guard.report("unchecked", f"an output of type {type(output).__name__}; only text is checked")
            return output
        if ctx.partial_output:
            return self.released
        if self.streamed is None:  # what was streamed can't be asked again
            if ctx.retry < ctx.max_retries and (request := self.guard.feedback(output)):
                raise ModelRetry(request)
        elif (repair := self.streamed.repair) and repair.original.answer == output:
            return repair.text
        return self.guard.repair(output).text

    async def after_node_run(self, ctx: RunContext[Any], *, node: Any, result: Any) -> Any:
        if isinstance(result, End) and (correction := self.guard.correction()):
            note, shown = (message["content"] for message in correction)
            ids: dict[str, Any] = {"run_id": ctx.run_id, "conversation_id": ctx.conversation_id}
            ctx.messages.append(ModelRequest([UserPromptPart(note)], **ids))
            ctx.messages.append(ModelResponse([TextPart(shown)], **ids))
        return result

    @property
    def has_wrap_run_event_stream(self) -> bool:
        return False  # True would make every run a streamed one; runs that do stream are wrapped regardless

    async def wrap_run_event_stream(
        self, ctx: RunContext[Any], *, stream: AsyncIterable[AgentStreamEvent]
    ) -> AsyncIterator[AgentStreamEvent]:
        releases: dict[int, Release] = {}
        async for event in stream:
            if isinstance(event, PartStartEvent) and isinstance(event.part, TextPart):
                releases[event.index] = self.streamed = self.guard.release()
                self.released = self.streamed.feed(event.part.content)
                yield replace(event, part=replace(event.part, content=self.released))
            elif isinstance(event, PartDeltaEvent) and isinstance(event.delta, TextPartDelta):
                if text := releases[event.index].feed(event.delta.content_delta):
                    self.released += text
                    yield replace(event, delta=replace(event.delta, content_delta=text))
            elif isinstance(event, PartEndEvent) and isinstance(event.part, TextPart):
                if text := releases[event.index].close():
                    self.released += text
                    yield PartDeltaEvent(index=event.index, delta=TextPartDelta(text))
                yield replace(event, part=replace(event.part, content=self.released))
            # On this event `run_stream` would hand out the raw response. Without it, it waits for the checked output.
            elif not (isinstance(event, FinalResultEvent) and event.tool_name is None and not self.guard.observe):
                yield event

    def _give(self, tool: str, value: Any) -> Any:
        """Images and files pass as they are."""
        if isinstance(value, list | tuple) and any(map(is_multi_modal_content, value)):
            return [self._give(tool, item) for item in value]
        return value if is_multi_modal_content(value) else self.guard.give(tool, value)


def _texts(part: UserPromptPart) -> list[str]:
    return [part.content] if isinstance(part.content, str) else [each for each in part.content if isinstance(each, str)]


def _disarmed(part: UserPromptPart) -> UserPromptPart:
    if isinstance(part.content, str):
        return replace(part, content=disarm(part.content))
    return replace(part, content=[disarm(each) if isinstance(each, str) else each for each in part.content])
