"""The fields that a log keeps around a message: its role, its time and its conversation."""

from datetime import UTC, datetime, tzinfo
from typing import Any

from speakable import stored
from speakable.errors import SpeakableError

TIME_KEYS = ("timestamp", "created_at", "createdat", "created", "time", "ts")
_CONVERSATION_KEYS = ("sessionid", "session_id", "conversation_id", "conversationid", "thread_id")
_ROLES = {
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "ai", "model", "bot", "agent"), "assistant"),
    **dict.fromkeys(("tool", "function"), "tool"),
}


def fields_of(record: object) -> dict[str, Any]:
    """A record's fields under lower-case keys, with those of the `message` that it wraps."""
    if not isinstance(record, dict):
        return {}
    message, attachment = record.get("message"), record.get("attachment")
    if isinstance(attachment, dict) and attachment.get("type") == "hook_additional_context":
        message = {"role": "user", "content": attachment.get("content")}  # how Claude Code stores a hook's block
    merged = {**record, **message} if isinstance(message, dict) else record
    return {key.strip().lower(): value for key, value in merged.items()}


def first(fields: dict[str, Any], *keys: str) -> Any:
    return next((fields[key] for key in keys if fields.get(key) is not None), None)


def role_of(fields: dict[str, Any]) -> str:
    """system, user, assistant or tool."""
    role = str(fields["role"]).strip().lower()
    if role not in _ROLES:
        raise SpeakableError(f"unknown role {role[:30]!r}; use system, user, assistant or tool")
    return _ROLES[role]


def is_spoken(fields: dict[str, Any]) -> bool:
    """False for a transcript's metadata, side chains and summaries."""
    return "role" in fields and not (fields.get("issidechain") or fields.get("iscompactsummary"))


def conversation_of(fields: dict[str, Any]) -> str:
    name = first(fields, *_CONVERSATION_KEYS)
    return "" if name is None else str(name)


def moment_of(stamp: object, zone: tzinfo | None = None) -> datetime | None:
    """A timestamp at its own offset, which is the best sign of the user's zone. One with no offset is in `zone`."""
    if stamp is None:
        return None
    at = stored.moment(stamp)
    if not isinstance(at, datetime) or not 1900 < at.year < 9000:
        raise SpeakableError(f"{str(stamp)[:40]!r} is no timestamp; give one like 2026-05-28T03:01:00+09:00")
    return at if at.tzinfo else at.replace(tzinfo=zone or UTC)
