"""Telling a prompt from a conversation and from a log of requests."""

import os
import re
from collections.abc import Iterable, Mapping
from typing import Any
from zoneinfo import ZoneInfo

from speakable.context.zones import zone_named
from speakable.errors import SpeakableError
from speakable.files import Source, name_of, parse_values, plain_data, read_text
from speakable.logs.fields import fields_of
from speakable.logs.records import body_of
from speakable.review.audit.clocks import audit_conversations
from speakable.review.audit.prompts import values_in_bundle, values_in_text
from speakable.review.audit.requests import audit_requests
from speakable.review.audit.result import Audit
from speakable.review.audit.turns import is_stamped, stamped_turns


def audit(
    source: Source | Mapping[str, Any] | Iterable[Mapping[str, Any]] | None = None,
    *,
    prompt: str | None = None,
    timezone: str | ZoneInfo | None = None,
) -> Audit:
    """Audit a file, a list of messages or of request bodies, or a `prompt` given as text.

    `timezone` is the user's. Without it, each message is judged at the offset of its own timestamp.
    """
    zone = None if timezone is None else zone_named(timezone)
    if (source is None) == (prompt is None):
        raise SpeakableError("audit: give either a file or a list of records, or prompt=...")
    if source is None:
        return _audit_text(prompt or "")
    if not isinstance(source, str | os.PathLike):
        return _audit_records([(1, plain_data(source if isinstance(source, Mapping) else list(source)))], "log", zone)
    text, name = read_text(source), name_of(source)
    if not text.strip():
        raise SpeakableError(f"{name}: empty; give a prompt, a conversation log or a log of requests")
    # A damaged log must fail, and never pass as a prompt that holds no live value.
    if name.lower().endswith((".json", ".jsonl", ".ndjson")) or re.match(r'\s*(?:\[\s*)?\{\s*"', text):
        return _audit_records(list(parse_values(text, name)), name, zone)
    return _audit_text(text)


def _audit_text(text: str) -> Audit:
    return Audit("prompt", len(text.splitlines()), values_in_text(text))


def _audit_records(records: list[tuple[int, Any]], name: str, zone: ZoneInfo | None) -> Audit:
    whole = records[0][1] if len(records) == 1 else None
    items = whole.get("messages") if isinstance(whole, dict) else whole
    if isinstance(items, list) and (items is whole or any(map(is_stamped, items))):
        records = list(enumerate(items, 1))  # an array's items are numbered as lines would be
    bodies = [(line, record) for line, record in records if body_of(record)]
    if len(bodies) > 1:
        return audit_requests(bodies)
    if any("role" in fields_of(record) for _, record in records):
        return audit_conversations(stamped_turns(records, name, zone), zone)
    if bodies or whole:
        return Audit("prompt", 1, values_in_bundle(body_of(bodies[0][1]) if bodies else whole))
    raise SpeakableError(f"{name}: holds no messages or requests; give lines with timestamp, role and content")
