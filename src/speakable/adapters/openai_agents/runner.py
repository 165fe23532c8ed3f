"""Taking a turn. An output guardrail can only stop a run, so these stand in for the SDK's `Runner`."""

import asyncio
import inspect
from collections.abc import AsyncGenerator, AsyncIterator
from dataclasses import dataclass, replace
from typing import Any

from agents import Agent, AgentOutputSchemaBase, ItemHelpers, RunConfig, Runner, RunState
from agents.result import RunResultBase
from agents.run_config import CallModelData, ModelInputData

from speakable.adapters import content
from speakable.adapters.answers import Relay
from speakable.adapters.openai_agents.tools import Gates, guarding
from speakable.guard import Guard, Repair

Input = str | list[Any] | RunState[Any]  # the user's text or content parts, or a run to resume


@dataclass(slots=True)
class Reply:
    """Show `text`, or use `output`, which has the agent's output type. `result` is the SDK's own."""

    text: str
    repair: Repair | None  # None while the run waits for an approval
    result: Any

    @property
    def output(self) -> Any:
        return self.result.final_output


async def run(guard: Guard, agent: Agent[Any], user: Input, history: list[Any] | None = None, **options: Any) -> Reply:
    """Take one turn. It is appended to `history`, or to the `session` among the `options` for `Runner.run`."""
    turn = _Turn(guard, agent, user, history, options)
    opening = await turn.opening()
    with guarding(turn.gates):
        return await turn.settle(await Runner.run(agent, opening, **turn.options))


def stream(guard: Guard, agent: Agent[Any], user: Input, history: list[Any] | None = None, **options: Any) -> "Stream":
    """`run`, as checked sentences. What is shown can't be asked again, so a failing one is mended or withheld."""
    return Stream(_Turn(guard, agent, user, history, options))


class Stream(AsyncIterator[str]):
    """The sentences of a turn. Once they end, `reply` is what `run` would have returned."""

    def __init__(self, turn: "_Turn") -> None:
        self.reply: Reply | None = None
        self._turn, self._texts = turn, self._read()

    async def __anext__(self) -> str:
        while not (text := await anext(self._texts)):
            pass
        return text

    async def aclose(self) -> None:
        await self._texts.aclose()

    async def _read(self) -> AsyncGenerator[str]:
        turn = self._turn
        relay, opening, speaker = Relay(turn.guard, between="\n\n"), await turn.opening(), turn.agent
        with guarding(turn.gates):  # the run's own task inherits it
            result = Runner.run_streamed(turn.agent, opening, **turn.options)
        try:
            async for event in result.stream_events():
                if event.type == "agent_updated_stream_event":
                    speaker = event.new_agent
                elif event.type == "raw_response_event" and speaker.output_type in (None, str):
                    if event.data.type == "response.output_text.delta":
                        yield await asyncio.to_thread(relay.feed, event.data.delta)
                    elif event.data.type == "response.completed":
                        yield await asyncio.to_thread(relay.close)
            yield await asyncio.to_thread(relay.close)
        finally:
            if not result.is_complete:
                result.cancel()
        said = relay.repair if relay.repair and relay.repair.original.answer == result.final_output else None
        with guarding(turn.gates):
            self.reply = await turn.settle(result, said)
        if said is None:  # a structured output, or a tool's
            yield relay.led(self.reply.text)


class _Turn:
    def __init__(
        self, guard: Guard, agent: Agent[Any], user: Input, history: list[Any] | None, options: dict[str, Any]
    ) -> None:
        self.guard, self.agent, self._user, self._history = guard, agent, user, history
        self.gates = Gates(guard)
        for each in (agent, user._current_agent) if isinstance(user, RunState) else (agent,):
            self.gates.add(each or agent)
        config = options.get("run_config") or {}
        config = RunConfig(**config) if isinstance(config, dict) else config
        self._own_filter = config.call_model_input_filter
        self.options = {**options, "run_config": replace(config, call_model_input_filter=self._with_static)}
        self._on_server = any(
            map(options.get, ("previous_response_id", "auto_previous_response_id", "conversation_id"))
        )

    async def opening(self) -> Any:
        if isinstance(self._user, RunState):
            return self._user
        owed = self.guard.correction()  # where the server keeps the history, it could not be stored last turn
        words, user = content.prompt(self._user)
        return [*(self._history or ()), *owed, content.user_turn(user, await self.guard.aturn(words), "input_text")]

    async def settle(self, result: Any, repair: Repair | None = None) -> Reply:
        """Check the run's output, unless it was checked as it streamed, and store the turn."""
        guard = self.guard
        unchecked = repair is None and _has_answered(result)
        if unchecked and (
            request := await asyncio.to_thread(guard.feedback, result.final_output, schema=_schema(result))
        ):
            result = await self._ask_again(result, request)
        if not _has_answered(result):
            if self._history is not None:  # a call with no result can't be sent again, so it is not stored yet
                self._history[:] = ItemHelpers.input_to_new_input_list(result.input)
            return Reply("", None, result)
        repair = repair or await asyncio.to_thread(guard.repair, result.final_output, schema=_schema(result))
        result.final_output = repair.value
        if not self._on_server:
            correction = guard.correction()
            if self._history is not None:
                self._history[:] = [*result.to_input_list(), *correction]
            if correction and (session := self.options.get("session")) is not None:
                await session.add_items(correction)
        return Reply(repair.text, repair, result)

    async def _ask_again(self, result: RunResultBase, request: str) -> Any:
        options = {"context": result.context_wrapper.context, **self.options}
        earlier = [] if options.get("session") is not None or self._on_server else result.to_input_list()
        if self._on_server and not options.get("conversation_id"):
            options["previous_response_id"] = result.last_response_id
        return await Runner.run(result.last_agent, [*earlier, {"role": "user", "content": request}], **options)

    async def _with_static(self, data: CallModelData[Any]) -> ModelInputData:
        given: Any = self._own_filter(data) if self._own_filter else data.model_data
        given = await given if inspect.isawaitable(given) else given
        if id(data.agent) not in self.gates.speakers:
            return given  # type: ignore[no-any-return]
        return ModelInputData(given.input, content.with_static(self.guard.static, given.instructions) or None)


def _has_answered(result: Any) -> bool:
    return not result.interruptions and result.final_output is not None


def _schema(result: RunResultBase) -> Any:
    """The output's type, where its value doesn't carry it."""
    kind: Any = result.last_agent.output_type
    if not isinstance(result.final_output, dict | list):
        return None
    return kind.json_schema() if isinstance(kind, AgentOutputSchemaBase) else kind
