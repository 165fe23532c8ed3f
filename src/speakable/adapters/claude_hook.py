"""One event of `speakable hook`. Each is a new process, so the guard is kept on disk between them."""

import json
import os
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from typing import Any

from speakable.adapters import claude_code
from speakable.adapters.claude_code import Json
from speakable.errors import SpeakableError
from speakable.guard import Guard
from speakable.guard.events import cause
from speakable.guard.feedback import feedback

MakeGuard = Callable[[Mapping[str, Any] | None], Guard]

_KEPT = 30 * 24 * 3600  # seconds for which an idle session's state is kept
_WAIT = 30  # seconds to wait for the hook of a parallel tool call


def respond(event: object, make: MakeGuard, named: set[str], folder: str) -> Json:
    """The reply to an event. `named` are the tools that the settings name; with none, only the clock is given."""
    if not isinstance(event, dict) or not isinstance(event.get("hook_event_name"), str):
        raise SpeakableError("standard input: no hook_event_name; give a Claude Code hook event as JSON")
    kind, tool = event["hook_event_name"], str(event.get("tool_name"))
    if kind == "UserPromptSubmit":
        with _session(make, event, folder if named else None) as guard:
            return claude_code.with_context(guard.turn(event.get("prompt") or ""))
    ours = kind in ("PreToolUse", "PostToolUse") and (tool in named or tool.split("__", 2)[-1] in named)
    if not ours and not (kind == "Stop" and named):
        return {}
    # From here on nothing may raise: after a tool, failure lets its raw output through; on Stop, status 2 loops.
    try:
        with _session(make, event, folder) as guard:
            if kind == "Stop":
                return _stop(guard, event)
            if kind == "PreToolUse":
                return claude_code.before_tool(guard, event)
            name = claude_code.name_of(guard, tool)
            given = name in guard.tools.contracts or name in guard.tools.passthrough
            return claude_code.after_tool(guard, event, guard.refresh()) if given else {}
    except Exception as error:
        if kind == "PostToolUse":
            return claude_code.withheld(event, error)
        return {"systemMessage": f"speakable: {cause(error)}; nothing was checked"}


def _stop(guard: Guard, event: Json) -> Json:
    """The answer is on the screen already. The model gets one chance to correct it; after that, the user is told."""
    answer = event.get("last_assistant_message")
    if not answer:
        return {}
    report = guard.check(answer)
    # A turn that used other tools alone has numbers that the hook never saw, so it takes a sure contradiction.
    if report.ok or not (guard.memory.fetched or any(failure.replacement for failure in report.failures)):
        return {}
    if guard.observe:
        return {"systemMessage": f"speakable: this answer fails its check\n{feedback(report)}"}
    if event.get("stop_hook_active") or guard.memory.reasked:
        return {"systemMessage": f"speakable: the answer above fails its check. Repaired:\n{guard.repair(answer).text}"}
    guard.memory.reasked = True
    return claude_code.blocked(feedback(report))


@contextmanager
def _session(make: MakeGuard, event: Json, folder: str | None) -> Iterator[Guard]:
    """The session's guard, locked while in use. SQLite gives the lock, and no id ever becomes part of a path."""
    if folder is None:
        yield make(None)
        return
    import sqlite3

    session = event.get("session_id")
    if not isinstance(session, str) or not session:
        raise SpeakableError("standard input: no session_id; give a Claude Code hook event as JSON")
    os.makedirs(folder, mode=0o700, exist_ok=True)
    path = os.path.join(folder, "sessions.sqlite3")
    os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))  # it holds hidden values; its journal takes the same mode
    try:
        with closing(sqlite3.connect(path, timeout=_WAIT, isolation_level=None)) as store:
            store.execute("PRAGMA secure_delete = ON")
            store.execute("BEGIN IMMEDIATE")
            store.execute("CREATE TABLE IF NOT EXISTS sessions (id TEXT PRIMARY KEY, used REAL, state TEXT)")
            store.execute("DELETE FROM sessions WHERE used < ?", [time.time() - _KEPT])
            key = json.dumps(session)
            row = store.execute("SELECT state FROM sessions WHERE id = ?", [key]).fetchone()
            guard = make(json.loads(row[0]) if row else None)
            yield guard
            store.execute("REPLACE INTO sessions VALUES (?, ?, ?)", [key, time.time(), json.dumps(guard.state())])
            store.execute("COMMIT")
    except sqlite3.Error as error:
        raise SpeakableError(f"{path}: {error}; delete the file, or pass another --state-dir") from None
