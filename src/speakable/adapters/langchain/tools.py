"""One call of a LangChain tool. Its result is gated inside the tool, before any callback or stream has it."""

import asyncio
import copy
import functools
from dataclasses import replace
from typing import Any

from langchain_core.callbacks import BaseCallbackHandler, BaseCallbackManager
from langchain_core.messages import BaseMessage, RemoveMessage, ToolMessage, convert_to_messages
from langchain_core.tools import BaseTool, StructuredTool, ToolException
from langchain_core.tracers._streaming import _StreamingCallbackHandler
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.types import Command, Overwrite

from speakable.adapters import content
from speakable.contracts import mask
from speakable.errors import SpeakableError
from speakable.guard import CALCULATOR, Guard


def calculator(guard: Guard) -> BaseTool:
    def calculate(expression: str) -> str:
        return content.as_json(guard.calculate(expression))

    return StructuredTool.from_function(calculate, name=CALCULATOR.name, description=CALCULATOR.description)


class Using:
    def __init__(self, guard: Guard, request: ToolCallRequest) -> None:
        self._guard, self._request = guard, request
        self._name, self._arguments = request.tool_call["name"], request.tool_call["args"]
        self._gated = guard.calculator and self._name == CALCULATOR.name

    def objection(self) -> ToolMessage | None:
        text = self._guard.check_arguments(self._name, self._arguments)
        call = self._request.tool_call["id"]
        return ToolMessage(text, tool_call_id=call, name=self._name, status="error") if text else None

    def request(self) -> ToolCallRequest:
        """The request, with a tool that gates what it returns or raises."""
        tool = calculator(self._guard) if self._gated else self._request.tool
        if tool is None or self._gated:
            return self._request.override(tool=tool) if tool else self._request
        function = getattr(tool, "func", None) or getattr(tool, "coroutine", None) or tool._run
        self._guard.tools.adopt(self._name, function)

        @functools.wraps(tool._run)
        def run(*args: Any, **kwargs: Any) -> Any:
            try:
                return self._returned(tool, tool._run(*args, **kwargs))
            except ToolException as error:
                raise self._raised(error) from None

        @functools.wraps(tool._arun)
        async def arun(*args: Any, **kwargs: Any) -> Any:
            try:
                return await asyncio.to_thread(self._returned, tool, await tool._arun(*args, **kwargs))
            except ToolException as error:
                raise self._raised(error) from None

        gating = tool.model_copy()
        vars(gating).update(_run=run, _arun=arun)
        for start in ("run", "arun"):
            vars(gating)[start] = functools.partial(_with_quiet_children, getattr(gating, start))
        return self._request.override(tool=gating)

    def given(self, output: Any) -> Any:
        """What comes back to the middleware. A handled exception, or later middleware, can put in an ungated result."""
        if isinstance(output, ToolMessage) and output.status == "error":
            return self._message(output)
        return output if self._gated else self._output(output)

    def _returned(self, tool: BaseTool, result: Any) -> Any:
        if tool.response_format == "content_and_artifact" and isinstance(result, tuple) and len(result) == 2:
            seen = self._output(result[0]), self._artifact(result[1])
        else:
            seen = self._output(result)
        self._gated = True
        return seen

    def _raised(self, error: ToolException) -> ToolException:
        error.args = (content.give_error(self._guard, self._name, str(error)),)
        return error

    def _output(self, output: Any) -> Any:
        if isinstance(output, BaseMessage):
            return self._message(output)
        if isinstance(output, Command):
            return replace(output, update=self._update(output.update))
        if isinstance(output, list) and any(isinstance(each, Command | BaseMessage) for each in output):
            return [self._output(each) for each in output]
        return content.give_sendable(self._guard, self._name, output, self._arguments)

    def _update(self, update: Any) -> Any:
        """A `Command`'s update, in each form that an agent's graph takes. Other keys are the program's own state."""
        if isinstance(update, dict):
            return {key: self._messages(value) if key == "messages" else value for key, value in update.items()}
        if isinstance(update, tuple):
            return tuple((key, self._messages(value) if key == "messages" else value) for key, value in update)
        if hasattr(update, "messages"):  # the state's own class
            update = copy.copy(update)
            object.__setattr__(update, "messages", self._messages(update.messages))
        return update

    def _messages(self, messages: Any) -> Any:
        if isinstance(messages, Overwrite):
            return Overwrite(self._messages(messages.value))
        state = self._request.state
        earlier = {each.id: each for each in (state["messages"] if isinstance(state, dict) else state.messages)}
        listed = convert_to_messages(messages if isinstance(messages, list | tuple) else [messages])
        return [each if earlier.get(each.id) == each else self._message(each) for each in listed]

    def _message(self, message: BaseMessage) -> BaseMessage:
        guard, name, held = self._guard, self._name, message.content
        if isinstance(message, RemoveMessage):
            return message
        seen: Any
        if not isinstance(message, ToolMessage):  # words that the tool puts in another's mouth are no evidence
            seen = content.screen(guard, held) if isinstance(held, str) else content.screen_blocks(guard, name, held)
            return message.model_copy(update={"content": seen})
        give: Any = content.give_sendable if isinstance(held, str) else content.give_blocks
        seen = give(guard, name, held, None if message.status == "error" else self._arguments)
        return message.model_copy(update={"content": seen, "artifact": self._artifact(message.artifact)})

    def _artifact(self, artifact: Any) -> Any:
        """It is the program's and never the model's, but the state that holds it is streamed to clients."""
        try:
            return mask(artifact, self._guard.tools.contracts.values())
        except SpeakableError:  # no data, such as a figure or a file handle
            return artifact


def _with_quiet_children(start: Any, *args: Any, callbacks: Any = None, **kwargs: Any) -> Any:
    """Start a tool so that what runs inside it (a retriever, another model) is traced, and is not streamed."""
    if isinstance(callbacks, BaseCallbackManager):
        callbacks = callbacks.copy()
        callbacks.inheritable_handlers = [
            _OnlyCustomEvents(each) if isinstance(each, _StreamingCallbackHandler) else each
            for each in callbacks.inheritable_handlers
        ]
    return start(*args, callbacks=callbacks, **kwargs)


class _OnlyCustomEvents(BaseCallbackHandler):
    def __init__(self, handler: Any) -> None:
        self.on_custom_event = handler.on_custom_event  # type: ignore[method-assign]
