"""Gating an agent's tools, through the SDK's own guardrails, so that approvals and timeouts work as they did.

The SDK holds on to agents where no copy can be put: in a `RunState`, and inside an agent that is used as a tool. So
the gates are added to the caller's own objects, once. They act only inside `guarding`, for the guard of that run.
"""

import asyncio
import functools
import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from typing import Any

from agents import (
    Agent,
    AgentsException,
    CustomTool,
    FunctionTool,
    Handoff,
    LocalShellTool,
    ShellResult,
    ShellTool,
    ToolGuardrailFunctionOutput,
    ToolInputGuardrail,
    ToolOutputFileContent,
    ToolOutputGuardrail,
    ToolOutputImage,
    ToolOutputText,
)

from speakable.adapters import blocks, content
from speakable.guard import CALCULATOR, Guard

_ALLOW = ToolGuardrailFunctionOutput.allow()


@dataclass
class Gates:
    """The gates of one run."""

    guard: Guard
    speakers: set[int] = field(default_factory=set)  # the agents that may answer the user, by id
    helpers: set[int] = field(default_factory=set)  # those that are used as tools
    agent_tools: set[str] = field(default_factory=set)

    def add(self, agent: Agent[Any], *, speaks: bool = True) -> None:
        """Gate an agent, and all that it can reach."""
        seen = self.speakers if speaks else self.helpers
        if id(agent) in seen:
            return
        seen.add(id(agent))
        if self.guard.calculator and not any(tool.name == CALCULATOR.name for tool in agent.tools):
            agent.tools = [*agent.tools, _CALCULATOR]
        for owner in (*agent.tools, *agent.mcp_servers):
            self._add_tool(owner)
        for target in agent.handoffs:
            if isinstance(target, Handoff):
                _wrap(target, "on_invoke_handoff", _handed_off)
            known = (target._agent_ref and target._agent_ref()) if isinstance(target, Handoff) else target
            if isinstance(known, Agent):
                self.add(known, speaks=speaks)

    def _add_tool(self, tool: Any) -> None:
        if isinstance(tool, CustomTool):
            _wrap(tool, "on_invoke_tool", functools.partial(_executed, tool.name))
        elif isinstance(tool, ShellTool | LocalShellTool) and tool.executor:
            _wrap(tool, "executor", functools.partial(_executed, tool.name))
        elif hasattr(tool, "tool_output_guardrails") and tool is not _CALCULATOR:
            for name, ours in (("tool_input_guardrails", _BEFORE), ("tool_output_guardrails", _AFTER)):
                # Ours ends the chain, so the caller's own come first.
                setattr(tool, name, [*(each for each in getattr(tool, name) or () if each is not ours), ours])
        if isinstance(tool, FunctionTool):
            if tool._agent_instance is not None:
                self.agent_tools.add(tool.name)
                self.add(tool._agent_instance, speaks=False)
            elif function := getattr(tool, "__wrapped__", None):
                self.guard.tools.adopt(tool.name, function)


_GATES: ContextVar[Gates | None] = ContextVar("gates", default=None)


@contextmanager
def guarding(gates: Gates) -> Iterator[None]:
    token = _GATES.set(gates)
    try:
        yield
    finally:
        _GATES.reset(token)


def _before(data: Any) -> ToolGuardrailFunctionOutput:
    gates, arguments = _GATES.get(), content.arguments_in(data.context.tool_arguments)
    objection = gates and arguments and gates.guard.check_arguments(data.context.tool_name, arguments)
    return ToolGuardrailFunctionOutput.reject_content(objection) if objection else _ALLOW


async def _after(data: Any) -> ToolGuardrailFunctionOutput:
    gates = _GATES.get()
    if gates is None:
        return _ALLOW
    guard, name, output = gates.guard, data.context.tool_name, data.output
    seen: Any
    if name in gates.agent_tools:  # another model's words are no evidence; the results of its tools are
        seen = content.as_json(await asyncio.to_thread(content.screen, guard, content.as_json(output)))
    else:
        parts = [_block(each) for each in (output if isinstance(output, list) else [output])]
        result, arguments = (
            parts if blocks.is_blocks(parts) else output,
            content.arguments_in(data.context.tool_arguments),
        )
        seen = await asyncio.to_thread(content.give_sendable, guard, name, result, arguments)
    if block := await guard.arefresh():  # a tool's output is all that the SDK stores in the middle of a run
        seen = f"{seen}\n\n{block}" if isinstance(seen, str) else [*seen, block]
    return ToolGuardrailFunctionOutput.reject_content(blocks.typed(seen, "text"))  # type: ignore[arg-type]


def _block(output: Any) -> Any:
    typed = isinstance(output, ToolOutputText | ToolOutputImage | ToolOutputFileContent)
    return output.model_dump(exclude_none=True) if typed else output


def _wrap(owner: Any, name: str, around: Callable[..., Any]) -> None:
    inner = getattr(owner, name)

    @functools.wraps(inner)
    async def outer(*args: Any) -> Any:
        async def call() -> Any:
            return await result if inspect.isawaitable(result := inner(*args)) else result

        gates = _GATES.get()
        return await (around(gates, call, args[-1]) if gates else call())

    if not hasattr(inner, "gated"):
        vars(outer)["gated"] = True
        setattr(owner, name, outer)


async def _handed_off(gates: Gates, call: Callable[[], Any], _: Any) -> Any:
    agent = await call()
    gates.add(agent, speaks=id(agent) not in gates.helpers)
    return agent


async def _executed(name: str, gates: Gates, call: Callable[[], Any], request: Any) -> Any:
    guard, arguments = gates.guard, {"input": request} if isinstance(request, str) else None
    try:
        result = await call()
    except AgentsException:
        raise
    except Exception as error:  # the SDK shows its text to the model
        raise RuntimeError(content.give_error(guard, name, error)) from None
    if not isinstance(result, ShellResult):
        return await asyncio.to_thread(content.give_sendable, guard, name, result, arguments)
    outputs = [
        replace(each, stdout=await content.agive(guard, name, each.stdout), stderr=content.screen(guard, each.stderr))
        for each in result.output
    ]
    return replace(result, output=outputs)


async def _calculate(_: Any, arguments: str) -> str:
    gates = _GATES.get()
    assert gates
    expression = (content.arguments_in(arguments) or {}).get("expression", "")
    return content.as_json(await asyncio.to_thread(gates.guard.calculate, expression))


def _calculates(*_: Any) -> bool:
    return bool((gates := _GATES.get()) and gates.guard.calculator)


_BEFORE: ToolInputGuardrail[Any] = ToolInputGuardrail(_before, name="speakable")
_AFTER: ToolOutputGuardrail[Any] = ToolOutputGuardrail(_after, name="speakable")
_CALCULATOR = FunctionTool(
    CALCULATOR.name, CALCULATOR.description, CALCULATOR.schema, _calculate, is_enabled=_calculates
)
