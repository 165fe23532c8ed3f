"""The Claude Agent SDK: `ClaudeAgentOptions(hooks=hooks(guard))`, and `checked` around the messages it yields."""

from collections.abc import AsyncIterable, AsyncIterator
from dataclasses import replace
from typing import Any

from speakable.adapters import claude_code
from speakable.adapters.extras import extra
from speakable.errors import SpeakableError
from speakable.guard import Guard

with extra("claude-agent-sdk"):
    from claude_agent_sdk import AssistantMessage, HookMatcher, Message, ResultMessage, StreamEvent, TextBlock


def hooks(guard: Guard) -> dict[Any, list[HookMatcher]]:
    """Hooks for one conversation. Built-in tools (Read, Bash...) are left alone unless the guard names them."""

    async def prompt(event: Any, *_: Any) -> Any:
        try:
            guard.claim(event["session_id"])
        except SpeakableError as error:  # a hook that raises is ignored, and the prompt would go on
            return claude_code.blocked(str(error))
        correction = "\n".join(message["content"] for message in guard.correction())
        return claude_code.with_context(correction, await guard.aturn(event["prompt"]))

    async def before_tool(event: Any, *_: Any) -> Any:
        return claude_code.before_tool(guard, event)

    async def after_tool(event: Any, *_: Any) -> Any:
        tool = event["tool_name"]
        if tool.startswith("mcp__") or tool in guard.tools.contracts or tool in guard.tools.passthrough:
            return claude_code.after_tool(guard, event, await guard.arefresh())
        return {}

    async def stop(event: Any, *_: Any) -> Any:
        answer = None if event.get("stop_hook_active") else event.get("last_assistant_message")
        return claude_code.blocked(guard.feedback(answer) if answer else None)

    return {
        "UserPromptSubmit": [HookMatcher(hooks=[prompt])],
        "PreToolUse": [HookMatcher(hooks=[before_tool])],
        "PostToolUse": [HookMatcher(hooks=[after_tool])],
        "Stop": [HookMatcher(hooks=[stop])],
    }


async def checked(guard: Guard, messages: AsyncIterable[Message]) -> AsyncIterator[Message]:
    """The SDK's messages with their text repaired. A hook can't do it: Stop fires after the text has gone out."""
    last: tuple[str, str] | None = None

    def repaired(text: str) -> str:
        nonlocal last
        if last is None or last[0] != text:  # the result repeats the last message
            last = text, guard.repair(text).text
        return last[1]

    release = None
    async for message in messages:
        if isinstance(message, AssistantMessage):
            last = None
            blocks = [TextBlock(repaired(b.text)) if isinstance(b, TextBlock) else b for b in message.content]
            message = replace(message, content=blocks)
        elif isinstance(message, ResultMessage) and message.result and not message.is_error:
            message = replace(message, result=repaired(message.result))
        elif isinstance(message, StreamEvent):
            event = message.event
            if event.get("delta", {}).get("type") == "text_delta":
                release = release or guard.release()
                message = _text_delta(message, release.feed(event["delta"]["text"]))
            elif release and event.get("type") == "content_block_stop":
                text, release = release.close(), None
                yield _text_delta(message, text)
        yield message


def _text_delta(message: StreamEvent, text: str) -> StreamEvent:
    delta = {"type": "text_delta", "text": text}
    return replace(message, event={"type": "content_block_delta", "index": message.event.get("index"), "delta": delta})
