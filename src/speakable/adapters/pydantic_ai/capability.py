"""The capability, and what it does at each step of a run."""

import asyncio
from collections.abc import AsyncIterable, AsyncIterator, Callable
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any, cast

from pydantic_ai import FunctionToolset, ModelRetry, RunContext, Tool
from pydantic_ai.capabilities import AbstractCapability
from pydantic_ai.messages import (
    AgentStreamEvent,
    FunctionToolResultEvent,
    ModelMessage,
    ModelRequest,
    ModelResponse,
    TextPart,
    ToolCallPart,
    ToolReturnPart,
    UserPromptPart,
)
from pydantic_ai.models import Model
from pydantic_graph import End

from speakable.adapters.pydantic_ai import parts
from speakable.adapters.pydantic_ai.streams import CheckedModel, CheckedResponse, without_unchecked
from speakable.guard import CALCULATOR, Guard


@dataclass
class Speakable(AbstractCapability[Any]):
    """Guards an agent's runs. `guard` is one conversation's, or a function that finds it in the `RunContext`."""

    guard: Guard | Callable[[RunContext[Any]], Guard]

    @classmethod
    def get_serialization_name(cls) -> None:
        return None

    async def for_run(self, ctx: RunContext[Any]) -> AbstractCapability[Any]:
        # What an earlier run left for the model has been through the guard.
        waiting = [part for request in _unsent(ctx.messages) if request.run_id for part in request.parts]
        given = {part.tool_call_id for part in waiting if isinstance(part, ToolReturnPart)}
        return _Run(self.guard if isinstance(self.guard, Guard) else self.guard(ctx), given)


@dataclass
class _Run(AbstractCapability[Any]):
    guard: Guard
    given: set[str]  # the calls whose results in the next request are gated
    begun: bool = False
    deferred: str | None = None  # a tool whose result in the next request came from outside the run
    streamed: CheckedResponse | None = field(default=None, repr=False)

    def get_instructions(self) -> str | None:
        return self.guard.static or None

    def get_toolset(self) -> FunctionToolset[Any] | None:
        def calculate(expression: str) -> Any:
            return self.guard.calculate(expression)

        tool: Tool[Any] = Tool(calculate, name=CALCULATOR.name, description=CALCULATOR.description)
        return FunctionToolset([tool]) if self.guard.calculator else None

    def get_wrapper_model(self, model: Model) -> Model:
        return CheckedModel(model, self.guard, lambda response: setattr(self, "streamed", response))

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
        """The one hook whose edits are stored, and which every part passes. It touches only what has yet to be sent."""
        unsent = _unsent(messages)
        if not unsent:
            return messages
        heard: list[str] = []
        requests = await asyncio.to_thread(lambda: [self._gated(ctx, each, heard) for each in unsent])
        block = await (self.guard.aturn("\n".join(heard)) if heard else self.guard.arefresh())
        if block:
            requests[-1] = replace(requests[-1], parts=[*requests[-1].parts, UserPromptPart(block)])
        self.begun, self.streamed, self.deferred, self.given = True, None, None, set()
        return [*messages[: -len(unsent)], *requests]

    async def before_tool_execute(self, ctx: RunContext[Any], *, call: ToolCallPart, tool_def: Any, args: Any) -> Any:
        if objection := self.guard.check_arguments(call.tool_name, call.args_as_dict()):
            self.given.add(call.tool_call_id)
            raise ModelRetry(objection)
        return args

    async def after_tool_execute(
        self, ctx: RunContext[Any], *, call: ToolCallPart, tool_def: Any, args: Any, result: Any
    ) -> Any:
        if not parts.is_exempt(self.guard, call):
            parts.adopt(self.guard, ctx, call.tool_name)
            result = await asyncio.to_thread(parts.given, self.guard, call.tool_name, result, call.args_as_dict())
        self.given.add(call.tool_call_id)
        return result

    async def before_output_process(self, ctx: RunContext[Any], *, output_context: Any, output: Any) -> Any:
        """What an output function returns is the program's. The model's answer is what it is given."""
        return await self._checked(ctx, output_context, output) if output_context.has_function else output

    async def after_output_process(self, ctx: RunContext[Any], *, output_context: Any, output: Any) -> Any:
        if output_context.has_function and not isinstance(output, str):
            return output
        return await self._checked(ctx, output_context, output)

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
        def is_output(name: str) -> bool:
            tool = ctx.tool_manager and ctx.tool_manager.get_tool_def(name)
            return bool(tool and tool.kind == "output")

        events = stream if self.guard.observe else without_unchecked(stream, lambda: bool(self.streamed), is_output)
        async for event in events:
            if isinstance(event, FunctionToolResultEvent) and event.tool_call_id not in self.given:
                await asyncio.to_thread(self._give, ctx, event.part)  # in place, for the request holds the same part
                beside = event.content and parts.given_content(self.guard, event.part.tool_name, event.content)
                event = replace(event, content=beside)
            yield event

    async def _checked(self, ctx: RunContext[Any], output_context: Any, output: Any) -> Any:
        if output is None or output_context.mode == "image":
            return output
        shown = self.streamed.shown() if self.streamed and output_context.tool_call is None else None
        if shown is not None and isinstance(output, str) and output in shown:
            self.guard.correction()  # the history holds what was shown
            return output
        schema = (
            output_context.object_def.json_schema if output_context.object_def and isinstance(output, dict) else None
        )
        can_retry = ctx.retry < ctx.max_retries and shown is None
        if can_retry and (request := await asyncio.to_thread(self.guard.feedback, output, schema=schema)):
            if output_context.tool_call:
                self.given.add(output_context.tool_call.tool_call_id)
            raise ModelRetry(request)
        return (await asyncio.to_thread(self.guard.repair, output, schema=schema)).value

    def _gated(self, ctx: RunContext[Any], request: ModelRequest, heard: list[str]) -> ModelRequest:
        gated, after_result = [], False
        for part in request.parts:
            if isinstance(part, ToolReturnPart):
                after_result = True
                if part.tool_call_id not in self.given:
                    self._give(ctx, part := replace(part))
            elif isinstance(part, UserPromptPart):
                if not self.begun and (not after_result or part.content == ctx.prompt):
                    heard += parts.words(part) or [""]
                elif self.deferred:  # a tool's words, in the user's voice
                    part = replace(part, content=parts.given_content(self.guard, self.deferred, part.content))
                part = parts.disarmed(part)
            gated.append(part)
        return replace(request, parts=gated)

    def _give(self, ctx: RunContext[Any], part: ToolReturnPart) -> None:
        responses = (message for message in reversed(ctx.messages) if isinstance(message, ModelResponse))
        calls = (call for each in responses for call in each.tool_calls if call.tool_call_id == part.tool_call_id)
        parts.adopt(self.guard, ctx, part.tool_name)
        parts.give_part(self.guard, part, next((call.args_as_dict() for call in calls), None))
        self.given.add(part.tool_call_id)
        self.deferred = part.tool_name if part.outcome == "success" else self.deferred


def _unsent(messages: list[ModelMessage]) -> list[ModelRequest]:
    newest = takewhile(lambda message: isinstance(message, ModelRequest), reversed(messages))
    return cast("list[ModelRequest]", list(newest)[::-1])
