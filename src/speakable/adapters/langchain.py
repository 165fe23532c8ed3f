"""LangChain and LangGraph middleware: `create_agent(..., middleware=[Speakable(guard)])`."""

import functools
import hashlib
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import takewhile
from typing import Any

from speakable.adapters import content
from speakable.adapters.blocks import is_blocks
from speakable.adapters.extras import extra
from speakable.context import disarm
from speakable.guard import Guard
from speakable.guard.results import json_text

with extra("langchain"):
    from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse, hook_config
    from langchain.agents.middleware.types import ExtendedModelResponse
    from langchain_core.callbacks import CallbackManager
    from langchain_core.messages import AIMessage, HumanMessage, SystemMessage, ToolMessage
    from langchain_core.messages.tool import ToolOutputMixin
    from langchain_core.runnables.config import ensure_config, patch_config, var_child_runnable_config
    from langgraph.constants import TAG_NOSTREAM
    from langgraph.prebuilt.tool_node import ToolCallRequest
    from langgraph.types import Command

Update = dict[str, Any] | None


class Speakable(AgentMiddleware[Any, Any]):
    """Guards an agent. `guard` is one conversation's, or a function that finds it in the `Runtime`.

    What is meant for the model alone is added to the state as dicts, which a "messages" stream leaves out.
    """

    def __init__(self, guard: Guard | Callable[[Any], Guard]) -> None:
        super().__init__()
        self._guard: Callable[[Any], Guard] = (lambda _: guard) if isinstance(guard, Guard) else guard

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
        guard = self._guard(request.runtime)
        with _unstreamed(guard):
            return _held_back(guard, handler(_with_static(guard, request)))

    async def awrap_model_call(self, request: ModelRequest[Any], handler: Callable[[Any], Awaitable[Any]]) -> Any:
        guard = self._guard(request.runtime)
        with _unstreamed(guard):
            return _held_back(guard, await handler(_with_static(guard, request)))

    @hook_config(can_jump_to=["model"])
    def after_model(self, state: Any, runtime: Any) -> Update:
        guard, last = self._guard(runtime), state["messages"][-1]
        if state.get("structured_response") is not None:
            guard.report("unchecked", "a structured response; only text is checked")
        elif isinstance(last, AIMessage) and not last.tool_calls:
            if request := guard.feedback(last.text):
                return {"messages": [{"role": "user", "content": request}], "jump_to": "model"}
            guard.repair(last.text)
            if correction := guard.correction():
                return {"messages": [correction[0], AIMessage(correction[1]["content"])]}
        return None

    @hook_config(can_jump_to=["model"])
    async def aafter_model(self, state: Any, runtime: Any) -> Update:
        return self.after_model(state, runtime)

    def wrap_tool_call(self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Any]) -> Any:
        guard = self._guard(request.runtime)
        return _objection(guard, request) or _given(guard, request, handler(_returning_json(guard, request)))

    async def awrap_tool_call(self, request: ToolCallRequest, handler: Callable[[Any], Awaitable[Any]]) -> Any:
        guard = self._guard(request.runtime)
        return _objection(guard, request) or _given(guard, request, await handler(_returning_json(guard, request)))

    def _begin(self, state: Any, runtime: Any) -> tuple[Guard, list[HumanMessage]]:
        """The guard, and the user's messages that the model has yet to see."""
        guard, messages = self._guard(runtime), state["messages"]
        new = list(takewhile(lambda message: isinstance(message, HumanMessage), reversed(messages)))[::-1]
        if thread := ensure_config().get("configurable", {}).get("thread_id"):
            guard.claim(str(thread))
        elif new and not any(isinstance(message, AIMessage) for message in messages):
            # With no checkpointer, a conversation is known by its opening words.
            guard.claim(hashlib.sha256(new[0].text.encode(errors="replace")).hexdigest())
        return guard, new


def _turn(new: list[HumanMessage], block: str) -> Update:
    forged = [message for message in new if disarm(message.text) != message.text]
    messages: list[Any] = [message.model_copy(update={"content": _disarmed(message.content)}) for message in forged]
    messages += [{"role": "user", "content": block}] if block else []
    return {"messages": messages} if messages else None


def _disarmed(part: Any) -> Any:
    if isinstance(part, list):
        return [_disarmed(each) for each in part]
    if isinstance(part, dict):
        return {**part, "text": disarm(part["text"])} if part.get("type") == "text" else part
    return disarm(part)


def _with_static(guard: Guard, request: ModelRequest[Any]) -> ModelRequest[Any]:
    own = request.system_message
    if not guard.static or (own and guard.static in own.text):
        return request
    blocks: list[Any] = [{"type": "text", "text": guard.static + "\n\n"}, *own.content_blocks] if own else []
    return request.override(system_message=SystemMessage(blocks or guard.static))


@contextmanager
def _unstreamed(guard: Guard) -> Iterator[None]:
    """Keep the model's tokens out of the graph's stream: middleware can't edit them on their way."""
    config = ensure_config()
    tags = [] if guard.observe else [TAG_NOSTREAM]
    callbacks = CallbackManager.configure(config.get("callbacks"), inheritable_tags=tags)
    token = var_child_runnable_config.set(patch_config(config, callbacks=callbacks))
    try:
        yield
    finally:
        var_child_runnable_config.reset(token)


def _held_back(guard: Guard, response: ModelResponse[Any]) -> Any:
    """A stream sends each message id once. So a failing message goes out empty, and is then stored whole."""
    failing = [
        m for m in response.result if isinstance(m, AIMessage) and not guard.observe and not guard.passes(m.text)
    ]
    if not failing:
        return response
    emptied = [m.model_copy(update={"content": ""}) if m in failing else m for m in response.result]
    return ExtendedModelResponse(replace(response, result=emptied), Command(update={"messages": failing}))


def _objection(guard: Guard, request: ToolCallRequest) -> ToolMessage | None:
    call = request.tool_call
    text = guard.check_arguments(call["name"], call["args"])
    return ToolMessage(text, tool_call_id=call["id"], name=call["name"], status="error") if text else None


def _returning_json(guard: Guard, request: ToolCallRequest) -> ToolCallRequest:
    """LangChain turns what `json` can't write (a dataclass, a Decimal, a date) into a `repr`, which has no fields."""
    if request.tool is None or guard.observe:
        return request
    tool = request.tool.model_copy(update={"tags": [*(request.tool.tags or ()), TAG_NOSTREAM]})
    contract = guard.tools.contracts.get(tool.name)

    def encoded(result: Any) -> Any:
        items = result if isinstance(result, list) else [result]
        if is_blocks(result) or any(isinstance(item, ToolOutputMixin) for item in items):
            return result
        return result if isinstance(result, str) else json_text(result, contract)

    def with_artifact(result: Any) -> Any:
        paired = tool.response_format == "content_and_artifact" and isinstance(result, tuple)
        return (encoded(result[0]), *result[1:]) if paired else encoded(result)

    run, arun = tool._run, tool._arun

    @functools.wraps(arun)
    async def encoding_arun(*args: Any, **kwargs: Any) -> Any:
        return with_artifact(await arun(*args, **kwargs))

    vars(tool).update(_run=functools.wraps(run)(lambda *a, **k: with_artifact(run(*a, **k))), _arun=encoding_arun)
    return request.override(tool=tool)


def _given(guard: Guard, request: ToolCallRequest, output: Any) -> Any:
    if isinstance(output, ToolMessage):
        return output.model_copy(update={"content": content.give(guard, request.tool_call["name"], output.content)})
    if isinstance(output, list):
        return [_given(guard, request, each) for each in output]
    if isinstance(output, Command) and isinstance(output.update, dict) and "messages" in output.update:
        return replace(output, update={**output.update, "messages": _given(guard, request, output.update["messages"])})
    if isinstance(output, dict) and output.get("role") == "tool":
        return {**output, "content": content.give(guard, request.tool_call["name"], output["content"])}
    return output
