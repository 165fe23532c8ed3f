"""Values that change during a conversation, and where they come from."""

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Any

from speakable.errors import SpeakableError
from speakable.values import units

_KINDS = {"money", "area", "distance", "rate", "duration"}


@dataclass(frozen=True, slots=True)
class Stamped:
    """What a source returns where it knows when its value was true, such as a quote's own time."""

    value: Any
    at: datetime


@dataclass(frozen=True, slots=True)
class LiveValue:
    """One source's value on one turn. `declaration` describes it as a contract's field."""

    name: str
    value: Any
    at: datetime
    declaration: dict[str, Any]


@dataclass(slots=True)
class Source:
    """A registered way to get a live value."""

    name: str
    fetch: Callable[[], Any]
    ttl: timedelta
    timeout: float | None
    unit: str | None = None
    labels: Iterable[str] = ()
    overdue: list[Any] = field(default_factory=list)  # calls that timed out and have not returned

    def declaration(self, value: object) -> dict[str, Any]:
        declared: dict[str, Any] = {"ttl": f"{math.ceil(self.ttl.total_seconds())}s", "labels": list(self.labels)}
        if self.unit:
            dimension = units.dimension(self.unit)
            return {"kind": dimension if dimension in _KINDS else "number", "unit": self.unit, **declared}
        if isinstance(value, date):
            return {"kind": "datetime" if isinstance(value, datetime) else "date", **declared}
        return declared


def duration(given: str | float | timedelta, place: str) -> timedelta:
    """A positive length of time, from a timedelta, seconds, or a contract's spelling: 30s, 5min, 2h, 1d."""
    if isinstance(given, str) and (match := re.fullmatch(r"(\d{1,6}(?:\.\d{1,6})?) ?(ms|s|min|h|d)", given.strip())):
        given = float(match[1]) * float(units.factor(match[2], "s") or 1)
    if isinstance(given, int | float) and 0 < given < 1e11:
        given = timedelta(seconds=given)
    if not isinstance(given, timedelta) or given <= timedelta(0):
        raise SpeakableError(f'{place}: {given!r} is no length of time; write it like "30s", "5min", "2h" or "1d"')
    return given
