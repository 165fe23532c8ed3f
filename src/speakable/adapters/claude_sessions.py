"""What `speakable hook` keeps of each session. SQLite gives the lock, and no id ever becomes part of a path."""

import json
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from speakable.errors import SpeakableError

_KEPT = 30 * 24 * 3600  # seconds for which an idle session's state is kept
_WAIT = 30  # seconds to wait for the hook of a parallel tool call


class Session:
    def __init__(self, store: sqlite3.Connection, key: str) -> None:
        self._store, self._key = store, key

    def state(self) -> Any:
        row = self._store.execute("SELECT state FROM sessions WHERE id = ?", [self._key]).fetchone()
        return json.loads(row[0]) if row else None

    def save(self, state: dict[str, Any]) -> None:
        self._store.execute("REPLACE INTO sessions VALUES (?, ?, ?)", [self._key, time.time(), json.dumps(state)])

    def lines_before(self, event: dict[str, Any]) -> str:
        """Keep a MessageDisplay event's lines, and give those that came before them in its message."""
        store, message, index = self._store, json.dumps(event.get("message_id")), event.get("index") or 0
        store.execute("DELETE FROM lines WHERE session = ? AND message != ?", [self._key, message])
        store.execute(
            "INSERT INTO lines VALUES (?, ?, ?, ?)", [self._key, message, index, json.dumps(event.get("delta"))]
        )
        query = "SELECT text FROM lines WHERE session = ? AND place < ? GROUP BY place ORDER BY place"
        return "".join(json.loads(text) or "" for (text,) in store.execute(query, [self._key, index]))


@contextmanager
def session(folder: str, name: object) -> Iterator[Session]:
    """A session, locked while in use."""
    if not isinstance(name, str) or not name:
        raise SpeakableError("standard input: no session_id; give a Claude Code hook event as JSON")
    path = os.path.join(folder, "sessions.sqlite3")
    try:
        os.makedirs(folder, mode=0o700, exist_ok=True)
        os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))  # it holds hidden values; its journal takes the mode
        with closing(sqlite3.connect(path, timeout=_WAIT, isolation_level=None)) as store:
            store.execute("PRAGMA secure_delete = ON")
            store.execute("BEGIN IMMEDIATE")
            store.execute("CREATE TABLE IF NOT EXISTS sessions (id TEXT PRIMARY KEY, used REAL, state TEXT)")
            store.execute("CREATE TABLE IF NOT EXISTS lines (session TEXT, message TEXT, place INTEGER, text TEXT)")
            store.execute("DELETE FROM sessions WHERE used < ?", [time.time() - _KEPT])
            store.execute("DELETE FROM lines WHERE session NOT IN (SELECT id FROM sessions)")
            yield Session(store, json.dumps(name))
            store.execute("COMMIT")
    except (sqlite3.Error, OSError) as error:
        raise SpeakableError(f"{path}: {error}; delete the file, or pass another --state-dir") from None
