"""Claude Code's hook events, as JSON in and JSON out. `speakable hook` and the Agent SDK's hooks both come here."""

from typing import Any

from speakable.guard import Guard
from speakable.guard.events import cause

Json = dict[str, Any]

_MCP = "mcp__"


def name_of(guard: Guard, tool: str) -> str:
    """The name that the guard knows a tool by: `mcp__homes__search` in full, or else `search`."""
    tools = guard.tools
    known = tool in tools.contracts or tool in tools.inputs or tool in tools.passthrough
    return tool if known or not tool.startswith(_MCP) else tool.split("__", 2)[-1]


def with_context(*texts: str) -> Json:
    """The reply to UserPromptSubmit. Claude Code stores it with the prompt, and replays it on resume."""
    text = "\n\n".join(filter(None, texts))
    return _specific("UserPromptSubmit", additionalContext=text) if text else {}


def before_tool(guard: Guard, event: Json) -> Json:
    objection = guard.check_arguments(name_of(guard, event["tool_name"]), event.get("tool_input") or {})
    return _specific("PreToolUse", permissionDecision="deny", permissionDecisionReason=objection) if objection else {}


def after_tool(guard: Guard, event: Json, block: str = "") -> Json:
    """Replace a tool's output with what the model may see. A hook that fails lets the original through, so this
    one doesn't."""
    tool, response = event["tool_name"], event.get("tool_response")
    try:
        seen = _given(guard, tool, response)
    except Exception as error:
        guard.report("error", f"{tool}: {cause(error)}")
        return withheld(event, error)
    changes = {"updatedToolOutput": seen} if seen != response else {}
    changes |= {"additionalContext": block} if block else {}
    return _specific("PostToolUse", **changes) if changes else {}


def withheld(event: Json, error: Exception) -> Json:
    from speakable.guard.results import UNREADABLE

    response = event.get("tool_response")
    output: Any = UNREADABLE if isinstance(response, str) else [{"type": "text", "text": UNREADABLE}]
    if isinstance(response, dict) and not event["tool_name"].startswith(_MCP):
        output = _each_text(response, lambda _: UNREADABLE)
    return {**_specific("PostToolUse", updatedToolOutput=output), "systemMessage": f"speakable: {cause(error)}"}


def blocked(reason: str | None) -> Json:
    return {"decision": "block", "reason": reason} if reason else {}


def _given(guard: Guard, tool: str, response: Any) -> Any:
    from speakable.adapters import content
    from speakable.adapters.blocks import is_blocks

    name = name_of(guard, tool)
    if not isinstance(response, dict):
        return content.give(guard, name, response)
    if not tool.startswith(_MCP):  # a built-in tool's output is kept only if its shape is
        return _each_text(response, lambda text: guard.give(name, text))
    if "structuredContent" in response or is_blocks(response.get("content")):
        return content.give_mcp(guard, name, response)
    return guard.give(name, response)


def _each_text(value: Any, change: Any, key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _each_text(item, change, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_each_text(item, change, key) for item in value]
    return change(value) if isinstance(value, str) and value and key != "type" else value


def _specific(event: str, **fields: Any) -> Json:
    return {"hookSpecificOutput": {"hookEventName": event, **fields}}
