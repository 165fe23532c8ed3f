"""One event of `speakable hook`. Each is a new process, so the guard is kept on disk between them."""

from collections.abc import Callable, Mapping
from typing import Any

from speakable.adapters import claude_code
from speakable.adapters.claude_code import Json
from speakable.errors import SpeakableError
from speakable.guard import Change, Guard, Repair
from speakable.guard.events import cause
from speakable.guard.feedback import feedback

MakeGuard = Callable[[Mapping[str, Any] | None], Guard]

_TOOL_EVENTS = ("PreToolUse", "PostToolUse")


def respond(event: object, make: MakeGuard, named: set[str], folder: str, *, every_tool: bool = False) -> Json:
    """The reply to an event. `named` are the tools that the settings name; with none, only the clock is given."""
    if not isinstance(event, dict) or not isinstance(event.get("hook_event_name"), str):
        raise SpeakableError("standard input: no hook_event_name; give a Claude Code hook event as JSON")
    kind, tool, remembers = event["hook_event_name"], str(event.get("tool_name")), every_tool or bool(named)
    ours = kind in _TOOL_EVENTS and (every_tool or claude_code.known_as(tool, named))
    if not (ours or kind == "UserPromptSubmit" or (kind in ("MessageDisplay", "Stop") and remembers)):
        return {}
    # From here on nothing may raise. Status 2 erases a prompt and makes Stop loop, and a tool's raw output goes on.
    try:
        if not remembers:
            return claude_code.with_context(make(None).turn(event.get("prompt") or ""))
        from speakable.adapters.claude_sessions import session

        with session(folder, event.get("session_id")) as stored:
            guard = make(stored.state())
            if kind == "MessageDisplay":  # what is shown here is not remembered: Stop has yet to judge it
                return _display(guard, event, stored.lines_before(event))
            reply = _reply(guard, event)
            stored.save(guard.state())
            return reply
    except Exception as error:
        return _failed(event, error)


def misconfigured(event: Json, mistake: str) -> Json:
    """The reply where the settings can't be read. Any MCP tool may have a contract; the built-in ones must go on."""
    return _failed(event, SpeakableError(mistake), withhold=str(event.get("tool_name")).startswith(claude_code.MCP))


def _failed(event: Json, error: Exception, *, withhold: bool = True) -> Json:
    if withhold and event["hook_event_name"] == "PostToolUse":
        return claude_code.withheld(event, error)
    return {"systemMessage": f"speakable: {cause(error)}; nothing was checked"}


def _reply(guard: Guard, event: Json) -> Json:
    kind = event["hook_event_name"]
    if kind == "UserPromptSubmit":
        return claude_code.with_context(guard.turn(event.get("prompt") or ""))
    if kind == "Stop":
        return _stop(guard, event)
    if kind == "PreToolUse":
        return claude_code.before_tool(guard, event)
    ruled = claude_code.is_ruled(guard, event["tool_name"])
    return claude_code.after_tool(guard, event, guard.refresh()) if ruled else {}


def _display(guard: Guard, event: Json, earlier: str) -> Json:
    """Repair the newest lines of a message, read after those before them. The notes it owes come with its last."""
    lines = event.get("delta") or ""
    repair = guard.repair(earlier + lines)
    if not _is_ours_to_judge(guard, repair):
        return {}
    edits = [change for change in repair.changes if change.kind != "noted"]
    notes = repair.text[len(_edited(earlier + lines, edits, 0)) :] if event.get("final") else ""
    shown = _edited(earlier + lines, edits, len(earlier)) + notes
    return claude_code.displayed(shown) if shown != lines else {}


def _edited(text: str, changes: list[Change], start: int) -> str:
    """The text from `start` on, with its changes made."""
    pieces = []
    for change in changes:
        if change.end > start:
            pieces += [text[start : change.start], change.after]
            start = change.end
    return "".join([*pieces, text[start:]])


def _stop(guard: Guard, event: Json) -> Json:
    """The answer is on the screen already. The model gets one chance to correct it; after that, the user is told."""
    answer = event.get("last_assistant_message")
    if not answer:
        return {}
    repair = guard.repair(answer)
    if repair.original.ok or not _is_ours_to_judge(guard, repair):
        return {}
    if guard.observe:
        return {"systemMessage": f"speakable: this answer fails its check\n{feedback(repair.original)}"}
    if event.get("stop_hook_active") or guard.memory.reasked:
        return {"systemMessage": f"speakable: the answer above fails its check. Repaired:\n{repair.text}"}
    guard.memory.reasked = True
    return claude_code.blocked(feedback(repair.original))


def _is_ours_to_judge(guard: Guard, repair: Repair) -> bool:
    """A turn that used other tools alone has numbers that the hook never saw, so it takes a sure contradiction."""
    return guard.memory.fetched or any(each.verdict == "wrong" and each.sure for each in repair.original.failures)
