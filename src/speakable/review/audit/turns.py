"""The messages of a conversation log, each with its time: plain JSON Lines, or a Claude Code transcript."""

import unicodedata
from collections.abc import Iterable
from datetime import datetime
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from speakable.context.zones import pinned
from speakable.errors import SpeakableError
from speakable.logs.fields import TIME_KEYS, conversation_of, fields_of, first, is_spoken, moment_of, role_of
from speakable.logs.parts import content_key, words_of


class Turn(NamedTuple):
    line: int
    conversation: str
    role: str
    text: str  # what was said: no thinking, tool call or tool result
    at: datetime


def is_stamped(record: object) -> bool:
    fields = fields_of(record)
    return "role" in fields and not fields.keys().isdisjoint(TIME_KEYS)


def stamped_turns(records: Iterable[tuple[int, Any]], name: str, zone: ZoneInfo | None) -> list[Turn]:
    turns = []
    for line, record in records:
        if not is_spoken(fields := fields_of(record)):
            continue
        try:
            role, text = role_of(fields), unicodedata.normalize("NFC", words_of(fields.get(content_key(fields))))
            if not (at := moment_of(first(fields, *TIME_KEYS), zone)):
                raise SpeakableError("no timestamp; give one like 2026-05-28T03:01:00+09:00")
        except SpeakableError as error:
            raise SpeakableError(f"{name}, line {line}: {error}") from None
        turns.append(Turn(line, conversation_of(fields), role, text, pinned(at.astimezone(zone) if zone else at)))
    return turns
