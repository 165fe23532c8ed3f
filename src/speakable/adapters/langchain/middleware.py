"""The middleware. The graph's state, its streams and its callbacks all go to clients, so none gets unchecked text."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable
from itertools import takewhile
from typing import Any

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse, hook_config
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage
from langchain_core.runnables.config import ensure_config
from langgraph.prebuilt.tool_node import ToolCallRequest

from speakable.adapters import content
from speakable.adapters.langchain.model import FEEDBACK, Asking
from speakable.adapters.langchain.tools import Using, calculator
from speakable.guard import Guard

Update = dict[str, Any] | None


class Speakable(AgentMiddleware[Any, Any]):
    """Guards an agent. `guard` is one conversation's, or a function that finds it in the `Runtime`.

    What is meant for the model alone is added to the state as dicts, which a "messages" stream leaves out.
    """

    def __init__(self, guard: Guard | Callable[[Any], Guard]) -> None:
        super().__init__()
        self._guard: Callable[[Any], Guard] = (lambda _: guard) if isinstance(guard, Guard) else guard
        # An agent with no tools at all has no way back from a call, so a known guard's calculator is declared.
        self.tools = [calculator(guard)] if isinstance(guard, Guard) and guard.calculator else []

    def before_agent(self, state: Any, runtime: Any) -> Update:
        guard, new = self._begin(state, runtime)
        return _turn(new, guard.turn("\n".join(message.text for message in new)))

    async def abefore_agent(self, state: Any, runtime: Any) -> Update:
        guard, new = self._begin(state, runtime)
        return _turn(new, await guard.aturn("\n".join(message.text for message in new)))

    def before_model(self, state: Any, runtime: Any) -> Update:
        return _turn([], self._guard(runtime).refresh())

    async def abefore_model(self, state: Any, runtime: Any) -> Update:
        return _turn([], await self._guard(runtime).arefresh())

    def wrap_model_call(self, request: ModelRequest[Any], handler: Callable[[Any], ModelResponse[Any]]) -> Any:
        with self._asking(request) as asking:
            asking.response = handler(asking.request)
        return asking.outcome()

    async def awrap_model_call(self, request: ModelRequest[Any], handler: Callable[[Any], Awaitable[Any]]) -> Any:
        with self._asking(request) as asking:
            asking.response = await handler(asking.request)
        return await asyncio.to_thread(asking.outcome)

    @hook_config(can_jump_to=["model"])
    def after_model(self, state: Any, runtime: Any) -> Update:
        """The re-ask goes through the graph, so that a limit on model calls counts it."""
        feedback = state["messages"][-1].response_metadata.get(FEEDBACK)
        return {"messages": [{"role": "user", "content": feedback}], "jump_to": "model"} if feedback else None

    @hook_config(can_jump_to=["model"])
    async def aafter_model(self, state: Any, runtime: Any) -> Update:
        return self.after_model(state, runtime)

    def wrap_tool_call(self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Any]) -> Any:
        using = Using(self._guard(request.runtime), request)
        return using.objection() or using.given(handler(using.request()))

    async def awrap_tool_call(self, request: ToolCallRequest, handler: Callable[[Any], Awaitable[Any]]) -> Any:
        using = Using(self._guard(request.runtime), request)
        return using.objection() or await asyncio.to_thread(using.given, await handler(using.request()))

    def _asking(self, request: ModelRequest[Any]) -> Asking:
        guard = self._guard(request.runtime)
        if guard.calculator and not self.tools:
            request = request.override(tools=[*request.tools, calculator(guard)])
        return Asking(guard, _with_static(guard, request))

    def _begin(self, state: Any, runtime: Any) -> tuple[Guard, list[HumanMessage]]:
        """The guard, and the user's messages that the model has yet to see."""
        guard, messages = self._guard(runtime), state["messages"]
        new = list(takewhile(lambda message: isinstance(message, HumanMessage), reversed(messages)))[::-1]
        if thread := ensure_config().get("configurable", {}).get("thread_id"):
            guard.claim(str(thread))
        elif new and not any(isinstance(message, AIMessage) for message in messages):
            # With no checkpointer, a conversation is known by its opening words.
            opening = hashlib.sha256(new[0].text.encode(errors="replace")).hexdigest()
            if guard.memory.conversation == opening and guard.memory.fetched:
                guard.forget()  # it may be another user's, who opened with the same words
            guard.claim(opening)
        return guard, new


def _turn(new: list[HumanMessage], block: str) -> Update:
    plain = [(message, content.prompt(message.content)[1]) for message in new]
    messages: list[Any] = [each.model_copy(update={"content": safe}) for each, safe in plain if safe != each.content]
    messages += [{"role": "user", "content": block}] if block else []
    return {"messages": messages} if messages else None


def _with_static(guard: Guard, request: ModelRequest[Any]) -> ModelRequest[Any]:
    own = request.system_message
    if not guard.static or (own and guard.static in own.text):
        return request
    if own is None or isinstance(own.content, str):
        return request.override(
            system_message=SystemMessage(content.with_static(guard.static, own.text if own else None))
        )
    parts = [{"type": "text", "text": guard.static + "\n\n"}, *own.content]
    return request.override(system_message=own.model_copy(update={"content": parts}))
