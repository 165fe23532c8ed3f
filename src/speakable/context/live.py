"""Values that change during a conversation, and where they come from."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Any

from speakable.errors import SpeakableError
from speakable.values import units
from speakable.values.lifetime import SPELLING, lifetime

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
    span = lifetime(given) if isinstance(given, str) else given
    if isinstance(span, int | float) and 0 < span < 1e11:
        span = timedelta(seconds=span)
    if not isinstance(span, timedelta) or span <= timedelta(0):
        raise SpeakableError(f"{place}: {given!r} is no length of time; {SPELLING}")
    return span
