"""Live values in a static prompt or a cached bundle."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from speakable.context.static import perishables
from speakable.review.audit.result import StaleValue

STATIC_ROLES = ("system", "developer")


def values_in_text(text: str, place: str | None = None) -> list[StaleValue]:
    text = unicodedata.normalize("NFC", text)
    values, line, counted = [], 1, 0
    for found in perishables(text):
        line += len(re.findall(r"\r\n?|\n", text[counted : found.start]))
        counted = found.start
        values.append(StaleValue(place or f"line {line}", found.kind, " ".join(text[found.start : found.end].split())))
    return values


def values_in_bundle(bundle: Any) -> list[StaleValue]:
    """A key labels its value, as in {"current_time": ...}. The turns of a request are not static, and are skipped."""
    values = []
    for path, label, leaf in _leaves(bundle, "", ""):
        values += values_in_text(leaf, path) or values_in_text(f"{label}: {leaf}", path)
    return values


def _leaves(value: Any, path: str, label: str) -> Iterator[tuple[str, str, str]]:
    if isinstance(value, dict):
        if value.get("role") not in ("user", "assistant", "tool"):
            for key, item in value.items():
                # The parent's key goes with it: {"user": {"location": ...}}.
                yield from _leaves(item, f"{path}.{key}" if path else key, f"{label.rpartition(' ')[2]} {key}".strip())
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _leaves(item, f"{path}[{index}]", label)
    elif value is not None:
        yield path, label, str(value)
