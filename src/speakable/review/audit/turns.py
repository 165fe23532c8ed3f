"""The messages of a conversation log: plain JSON Lines, or a Claude Code transcript."""

import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from speakable.context.zones import pinned
from speakable.errors import SpeakableError
from speakable.stored import moment as stored_moment

_TIME_KEYS = ("timestamp", "created_at", "createdat", "time", "ts")
_CONVERSATION_KEYS = ("sessionid", "session_id", "conversation_id", "conversationid", "thread_id")
_ROLES = {
    "human": "user",
    "ai": "assistant",
    "model": "assistant",
    "bot": "assistant",
    "agent": "assistant",
    "developer": "system",
}
_KNOWN_ROLES = ("system", "user", "assistant", "tool", "function")


class Turn(NamedTuple):
    line: int
    conversation: str
    role: str
    text: str
    at: datetime


def is_message(record: object) -> bool:
    return "role" in _fields(record)


def is_stamped(record: object) -> bool:
    return is_message(record) and not _fields(record).keys().isdisjoint(_TIME_KEYS)


def conversation_of(record: object) -> str:
    fields = _fields(record)
    return next((str(fields[key]) for key in _CONVERSATION_KEYS if fields.get(key) is not None), "")


def turns_of(records: Iterable[tuple[int, Any]], name: str, zone: ZoneInfo | None) -> list[Turn]:
    """Lines that are no message (metadata, progress, summaries, side chains) are left out."""
    turns = []
    for line, record in records:
        fields = _fields(record)
        if "role" not in fields or fields.get("issidechain") or fields.get("iscompactsummary"):
            continue
        role = str(fields["role"]).strip().lower()
        role = _ROLES.get(role, role)
        if role not in _KNOWN_ROLES:
            raise SpeakableError(
                f"{name}, line {line}: unknown role {role[:30]!r}; use system, user, assistant or tool"
            )
        if not fields.keys() & {"content", "text", "tool_calls"}:
            raise SpeakableError(f"{name}, line {line}: the message has no content; put its text under that key")
        stamp = next((fields[key] for key in _TIME_KEYS if fields.get(key) is not None), None)
        at = stored_moment(stamp, None)  # at its own offset, the best sign of the user's zone
        if not isinstance(at, datetime) or not 1900 < at.year < 9000:
            cause = "no timestamp" if stamp is None else f"{str(stamp)[:40]!r} is no timestamp"
            raise SpeakableError(f"{name}, line {line}: {cause}; give one like 2026-05-28T03:01:00+09:00")
        at = at if at.tzinfo else at.replace(tzinfo=zone or UTC)
        text = _text(fields.get("content", fields.get("text")))
        turns.append(Turn(line, conversation_of(record), role, text, pinned(at.astimezone(zone) if zone else at)))
    return turns


def _fields(record: object) -> dict[str, Any]:
    if not isinstance(record, dict):
        return {}
    message = record.get("message")
    merged = {**record, **message} if isinstance(message, dict) else record
    return {key.strip().lower(): value for key, value in merged.items()}


def _text(content: object) -> str:
    """What was said: no thinking, tool call or tool result."""
    if isinstance(content, dict):
        return _text(content.get("text"))
    if isinstance(content, list):
        return "\n".join(filter(None, map(_text, content)))
    return unicodedata.normalize("NFC", content) if isinstance(content, str) else ""
