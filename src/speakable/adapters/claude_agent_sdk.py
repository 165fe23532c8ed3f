"""The Claude Agent SDK: `ClaudeAgentOptions(hooks=hooks(guard))`, and `checked` around the messages it yields."""

import asyncio
from collections.abc import AsyncIterable, AsyncIterator, Iterable
from dataclasses import replace
from typing import Any
from weakref import WeakKeyDictionary

from speakable.adapters import claude_code, content
from speakable.adapters.answers import Relay, spread
from speakable.adapters.extras import extra
from speakable.errors import SpeakableError
from speakable.guard import CALCULATOR, Guard, Repair

with extra("claude-agent-sdk"):
    from claude_agent_sdk import (
        AssistantMessage,
        HookMatcher,
        Message,
        ResultMessage,
        SdkMcpTool,
        StreamEvent,
        TextBlock,
        ToolUseBlock,
        UserMessage,
    )

_ANSWER_TOOL = "StructuredOutput"  # Claude Code's own, through which the model gives an `output_format` answer

# Each guard's last answer, which the display hook, the message, Stop and the result all repeat.
_LAST: WeakKeyDictionary[Guard, Repair] = WeakKeyDictionary()


def hooks(guard: Guard) -> dict[Any, list[HookMatcher]]:
    """Hooks for one conversation. Built-in tools (Read, Bash...) are left alone unless a setting covers them."""

    async def prompt(event: Any, *_: Any) -> Any:
        if guard.memory.conversation not in (None, event["session_id"]):
            guard.forget()  # `/clear` starts a new session on the same connection
        guard.claim(event["session_id"])
        _LAST.pop(guard, None)
        correction = "\n".join(message["content"] for message in guard.correction())
        return claude_code.with_context(correction, await guard.aturn(event["prompt"]))

    async def before_tool(event: Any, *_: Any) -> Any:
        if event["tool_name"] == _ANSWER_TOOL:
            return claude_code.denied(await asyncio.to_thread(guard.feedback, event["tool_input"]))
        return claude_code.before_tool(guard, event)

    async def after_tool(event: Any, *_: Any) -> Any:
        tool = event["tool_name"]
        if tool == _ANSWER_TOOL or not (tool.startswith(claude_code.MCP) or claude_code.is_ruled(guard, tool)):
            return {}
        _LAST.pop(guard, None)
        try:
            guard.claim(event["session_id"])
        except SpeakableError as error:  # a hook that raises is ignored, and the result would go on
            return claude_code.withheld(event, error)
        return await asyncio.to_thread(claude_code.after_tool, guard, event, await guard.arefresh())

    async def display(event: Any, *_: Any) -> Any:
        whole = event.get("final") and not event.get("index")  # as it always is under the SDK
        return claude_code.displayed(await _shown(guard, event["delta"])) if whole and event["delta"] else {}

    async def stop(event: Any, *_: Any) -> Any:
        answer = None if event.get("stop_hook_active") else event.get("last_assistant_message")
        if last := _repeated(guard, answer):
            answer = None if last.settled else last.original.answer
        return claude_code.blocked(await asyncio.to_thread(guard.feedback, answer) if answer else None)

    events = {
        "UserPromptSubmit": prompt,
        "PreToolUse": before_tool,
        "PostToolUse": after_tool,
        "MessageDisplay": display,
        "Stop": stop,
    }
    return {event: [HookMatcher(hooks=[hook])] for event, hook in events.items()}


def tools(guard: Guard, own: Iterable[SdkMcpTool[Any]] = ()) -> list[SdkMcpTool[Any]]:
    """The tools for `create_sdk_mcp_server`: yours with their errors gated, as no hook can, and the calculator."""

    def gated(tool: SdkMcpTool[Any]) -> SdkMcpTool[Any]:
        name = next((name for name in guard.tools.contracts if name.endswith(f"__{tool.name}")), tool.name)

        async def handler(arguments: Any) -> dict[str, Any]:
            try:
                result = await tool.handler(arguments)
            except Exception as error:
                result = {"content": [{"type": "text", "text": str(error)}], "is_error": True}
            if not result.get("is_error"):
                return result
            parts = await asyncio.to_thread(content.give_blocks, guard, name, result.get("content") or [])
            return {**result, "content": parts}

        return replace(tool, handler=handler)

    async def calculate(arguments: Any) -> dict[str, Any]:
        result = await asyncio.to_thread(guard.calculate, arguments["expression"])
        return {"content": [{"type": "text", "text": content.as_json(result)}]}

    calculator = SdkMcpTool(CALCULATOR.name, CALCULATOR.description, CALCULATOR.schema, calculate)
    return [*map(gated, own), *([calculator] if guard.calculator else [])]


async def checked(guard: Guard, messages: AsyncIterable[Message], *, schema: Any = None) -> AsyncIterator[Message]:
    """The SDK's messages with their text repaired. `schema` is that of `output_format`, and says what may be null."""
    deltas: dict[str | None, _Deltas] = {}  # a subagent's events come among its parent's
    async for message in messages:
        if isinstance(message, StreamEvent):
            stream = deltas.setdefault(message.parent_tool_use_id, _Deltas(guard))
            for event in await asyncio.to_thread(stream.checked, message.event):
                yield replace(message, event=event)
        elif isinstance(message, AssistantMessage) and not message.error:  # an API error's text is not the model's
            yield await _assistant(guard, message)
        elif isinstance(message, ResultMessage) and not message.is_error:
            yield await _result(guard, message, schema)
        elif isinstance(message, UserMessage) and message.tool_use_result:  # the tool's own output, for the program
            yield replace(
                message, tool_use_result=await asyncio.to_thread(content.screen, guard, message.tool_use_result)
            )
        else:
            yield message


class _Deltas:
    """One agent's stream events. A citation cuts a sentence into blocks, so a block's end waits for what follows."""

    def __init__(self, guard: Guard) -> None:
        self._guard, self._relay = guard, Relay(guard)
        self._in_text = self._in_answer = False
        self._stop: dict[str, Any] | None = None

    def checked(self, event: dict[str, Any]) -> list[dict[str, Any]]:
        kind, delta, block = event.get("type"), event.get("delta", {}), event.get("content_block", {})
        held, self._stop = [self._stop] if self._stop else [], None
        if held and block.get("type") != "text" and (text := self._relay.close()):
            last = {"type": "text_delta", "text": text}
            held.insert(0, {"type": "content_block_delta", "index": held[0].get("index"), "delta": last})
        if kind == "content_block_start":
            self._in_text = block.get("type") == "text"
            self._in_answer = block.get("name") == _ANSWER_TOOL and not self._guard.observe
        if delta.get("type") == "text_delta":
            self._in_text = True
            return [*held, {**event, "delta": {**delta, "text": self._relay.feed(delta["text"])}}]
        if kind == "content_block_stop" and self._in_text:
            self._stop, self._in_text = event, False
            return held
        return held if self._in_answer and kind == "content_block_delta" else [*held, event]


async def _assistant(guard: Guard, message: AssistantMessage) -> AssistantMessage:
    texts = [block.text for block in message.content if isinstance(block, TextBlock)]
    pieces = iter(spread(texts, await _shown(guard, "".join(texts))) if any(texts) else texts)

    def each(block: Any) -> Any:
        if isinstance(block, ToolUseBlock) and block.name == _ANSWER_TOOL and not guard.observe:
            return replace(block, input={})  # the result has it, checked
        return replace(block, text=next(pieces)) if isinstance(block, TextBlock) else block

    return replace(message, content=[each(block) for block in message.content])


async def _result(guard: Guard, message: ResultMessage, schema: Any) -> ResultMessage:
    text = message.result and await _shown(guard, message.result)
    if message.structured_output is None:
        return replace(message, result=text)
    repair = await asyncio.to_thread(guard.repair, message.structured_output, schema=schema)
    # A first answer that was sent back is listed among the denials.
    denials = [each for each in message.permission_denials or () if each.get("tool_name") != _ANSWER_TOOL]
    return replace(message, result=text, structured_output=repair.value, permission_denials=denials)


async def _shown(guard: Guard, text: str) -> str:
    _LAST[guard] = repair = _repeated(guard, text) or await asyncio.to_thread(guard.repair, text)
    return repair.text


def _repeated(guard: Guard, text: str | None) -> Repair | None:
    last = _LAST.get(guard)
    return last if last and text in (last.original.answer, last.text) else None
