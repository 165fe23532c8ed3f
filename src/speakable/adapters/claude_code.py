"""Claude Code's hook events, as JSON in and JSON out. `speakable hook` and the Agent SDK's hooks both come here."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from speakable.guard import CALCULATOR, Guard
from speakable.guard.events import cause

Json = dict[str, Any]

MCP = "mcp__"

_NOT_TEXT = ("type", "base64")


def known_as(tool: str, names: Iterable[str]) -> str | None:
    """Which of the names is this tool's: `mcp__homes__search` in full, or else `search`.

    Claude Code writes `_` for each character that the API refuses in a name, such as the dot in `listings.search`.
    """
    written = {re.sub(r"[^\w-]", "_", name, flags=re.ASCII): name for name in sorted(names)}
    ends = [name for name in written if tool == name or (tool.startswith(MCP) and tool.endswith(f"__{name}"))]
    return written[max(ends, key=len)] if ends else None


def name_of(guard: Guard, tool: str) -> str:
    """The name that the guard knows a tool by."""
    tools = guard.tools
    known = known_as(tool, {*tools.contracts, *tools.inputs, *tools.passthrough})
    return known or (tool.split("__", 2)[-1] if tool.startswith(MCP) else tool)


def is_ruled(guard: Guard, tool: str) -> bool:
    """Whether the guard's settings say what becomes of a tool's results."""
    name = name_of(guard, tool)
    return name in guard.tools.contracts or guard.tools.passes(name) or _calculates(guard, name)


def with_context(*texts: str) -> Json:
    """The reply to UserPromptSubmit. Claude Code stores it with the prompt, and replays it on resume."""
    text = "\n\n".join(filter(None, texts))
    return _specific("UserPromptSubmit", additionalContext=text) if text else {}


def before_tool(guard: Guard, event: Json) -> Json:
    return denied(guard.check_arguments(name_of(guard, event["tool_name"]), event.get("tool_input") or {}))


def denied(objection: str | None) -> Json:
    return _specific("PreToolUse", permissionDecision="deny", permissionDecisionReason=objection) if objection else {}


def after_tool(guard: Guard, event: Json, block: str = "") -> Json:
    """Replace a tool's output with what the model may see. A hook that fails lets the original through, so this
    one doesn't."""
    tool, response = event["tool_name"], event.get("tool_response")
    try:
        seen = _given(guard, tool, response, event.get("tool_input"))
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
    if isinstance(response, dict) and not event["tool_name"].startswith(MCP):
        output = _each_text(response, lambda _: UNREADABLE)
    return {**_specific("PostToolUse", updatedToolOutput=output), "systemMessage": f"speakable: {cause(error)}"}


def displayed(text: str) -> Json:
    """The reply to MessageDisplay: what is shown in place of the lines that have just come."""
    return _specific("MessageDisplay", displayContent=text)


def blocked(reason: str | None) -> Json:
    return {"decision": "block", "reason": reason} if reason else {}


def _given(guard: Guard, tool: str, response: Any, arguments: Json | None) -> Any:
    from speakable.adapters import blocks, content

    name = name_of(guard, tool)
    if _calculates(guard, name):  # a server knows neither the user's numbers nor other servers' results
        text = content.as_json(guard.calculate((arguments or {}).get("expression", "")))
        return text if isinstance(response, str) else [{"type": "text", "text": text}]
    if not isinstance(response, dict):
        return content.give(guard, name, response, arguments)
    if not tool.startswith(MCP):  # a built-in tool's output is kept only if its shape is
        result = max(_texts(response), key=len, default="")

        def given(text: str) -> Any:
            return content.give(guard, name, text, arguments if text is result else None)

        return _each_text(response, given)
    if "structuredContent" in response or blocks.is_blocks(response.get("content")):
        return content.give_mcp(guard, name, response, arguments)
    return content.give(guard, name, response, arguments)


def _calculates(guard: Guard, name: str) -> bool:
    return guard.calculator and name == CALCULATOR.name


def _texts(value: Any) -> list[str]:
    found: list[str] = []
    _each_text(value, found.append)
    return found


def _each_text(value: Any, change: Callable[[str], Any], key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _each_text(item, change, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_each_text(item, change, key) for item in value]
    return change(value) if isinstance(value, str) and value and key not in _NOT_TEXT else value


def _specific(event: str, **fields: Any) -> Json:
    return {"hookSpecificOutput": {"hookEventName": event, **fields}}
