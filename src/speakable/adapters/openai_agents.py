"""The OpenAI Agents SDK: `await run(guard, agent, user)` in place of `Runner.run`."""

import copy
import json
from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Any

from speakable.adapters import content
from speakable.adapters.blocks import is_blocks
from speakable.adapters.extras import extra
from speakable.context.messages import with_block
from speakable.guard import Guard, Repair
from speakable.guard.results import as_text

with extra("openai-agents"):
    from agents import (
        Agent,
        FunctionTool,
        Handoff,
        Runner,
        RunResult,
        ToolOutputFileContent,
        ToolOutputImage,
        ToolOutputText,
    )


@dataclass(slots=True)
class Reply:
    """Show `text`. `result` is the SDK's own, whose `final_output` is unchecked."""

    text: str
    repair: Repair | None  # None for an output that is not text
    result: RunResult


async def run(guard: Guard, agent: Agent[Any], user: str, history: list[Any] | None = None, **options: Any) -> Reply:
    """Take one turn. It is appended to `history`, or to the `session` among the `options` for `Runner.run`."""
    result = await Runner.run(guarded(guard, agent), await _input(guard, user, history), **options)
    if not isinstance(result.final_output, str):
        guard.report("unchecked", f"an output of type {type(result.final_output).__name__}; only text is checked")
        await _store(guard, result, history, options)
        return Reply("", None, result)
    if request := guard.feedback(result.final_output):
        earlier = [] if options.get("session") is not None or _on_server(options) else result.to_input_list()
        if _on_server(options) and not options.get("conversation_id"):
            options = {**options, "previous_response_id": result.last_response_id}
        result = await Runner.run(result.last_agent, [*earlier, {"role": "user", "content": request}], **options)
    repair = guard.repair(str(result.final_output))
    await _store(guard, result, history, options)
    return Reply(repair.text, repair, result)


async def stream(
    guard: Guard, agent: Agent[Any], user: str, history: list[Any] | None = None, **options: Any
) -> AsyncIterator[str]:
    """`run`, as checked sentences. What is shown can't be asked again, so a failing one is mended or withheld."""
    result = Runner.run_streamed(guarded(guard, agent), await _input(guard, user, history), **options)
    release = None
    async for event in result.stream_events():
        data: Any = event.data if event.type == "raw_response_event" else None
        if data and data.type == "response.output_text.delta":
            release = release or guard.release()
            if text := release.feed(data.delta):
                yield text
        elif data and release and data.type == "response.completed":
            text, release = release.close(), None
            if text:
                yield text
    await _store(guard, result, history, options)


def guarded(guard: Guard, agent: Agent[Any], copies: dict[int, Agent[Any]] | None = None) -> Agent[Any]:
    """A copy of the agent whose function tools, MCP tools and handoffs all go through the guard."""
    copies = {} if copies is None else copies
    agent = getattr(agent, "unguarded", agent)  # `result.last_agent` comes back on the next turn
    if id(agent) in copies:
        return copies[id(agent)]

    class Guarded(type(agent)):  # type: ignore[misc]
        unguarded = agent

        async def get_mcp_tools(self, run_context: Any) -> list[Any]:
            return [_tool(guard, tool) for tool in await super().get_mcp_tools(run_context)]

    copies[id(agent)] = clone = copy.copy(agent)
    clone.__class__ = Guarded
    clone.tools = [_tool(guard, tool) for tool in agent.tools]
    clone.handoffs = [_handoff(guard, target, copies) for target in agent.handoffs]
    if not callable(agent.instructions) and guard.static not in (agent.instructions or ""):
        clone.instructions = "\n\n".join(filter(None, (guard.static, agent.instructions)))
    return clone


def _handoff(guard: Guard, target: Any, copies: dict[int, Agent[Any]]) -> Any:
    if not isinstance(target, Handoff):
        return guarded(guard, target, copies)

    async def invoke(context: Any, arguments: str) -> Agent[Any]:
        return guarded(guard, await target.on_invoke_handoff(context, arguments), copies)

    handoff = copy.copy(target)
    handoff.on_invoke_handoff = invoke
    return handoff


def _tool(guard: Guard, tool: Any) -> Any:
    if not isinstance(tool, FunctionTool):
        return tool  # a hosted tool runs at the vendor's

    async def invoke(context: Any, arguments: str) -> Any:
        try:
            objection = guard.check_arguments(tool.name, json.loads(arguments or "{}"))
        except json.JSONDecodeError:  # the tool says so itself
            objection = None
        if objection:
            return objection
        output = await tool.on_invoke_tool(context, arguments)
        if getattr(tool, "_is_agent_tool", False):
            return output  # another model's words are no evidence
        blocks = [_block(each) for each in (output if isinstance(output, list) else [output])]
        block = await guard.arefresh()  # a tool's output is all that the SDK stores in the middle of a run
        if is_blocks(blocks):
            return content.give(guard, tool.name, blocks) + ([{"type": "text", "text": block}] if block else [])
        return "\n\n".join(filter(None, (as_text(guard.give(tool.name, output)), block)))

    clone = copy.copy(tool)
    clone.on_invoke_tool, clone.output_json_schema, clone._output_type_adapter = invoke, None, None
    return clone


def _block(output: Any) -> Any:
    typed = isinstance(output, ToolOutputText | ToolOutputImage | ToolOutputFileContent)
    return output.model_dump(exclude_none=True) if typed else output


async def _input(guard: Guard, user: str, history: list[Any] | None) -> list[Any]:
    owed = guard.correction()  # where the server keeps the history, it could not be stored last turn
    block = await guard.aturn(user)
    return [*(history or ()), *owed, {"role": "user", "content": with_block(user, block).rstrip()}]


async def _store(guard: Guard, result: Any, history: list[Any] | None, options: dict[str, Any]) -> None:
    if _on_server(options):
        return
    correction = guard.correction()
    if history is not None:
        history[:] = [*result.to_input_list(), *correction]
    if correction and (session := options.get("session")) is not None:
        await session.add_items(correction)


def _on_server(options: dict[str, Any]) -> bool:
    return any(options.get(key) for key in ("previous_response_id", "auto_previous_response_id", "conversation_id"))
