"""Telling the developer what a guard did, through `logging` and a callback."""

import logging
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from speakable.errors import SpeakableError
from speakable.guard.outcome import Repair

Kind = Literal["passed", "repaired", "reasked", "observed", "arguments", "withheld result", "error"]

_LEVELS = {"passed": logging.DEBUG, "repaired": logging.INFO, "reasked": logging.INFO, "error": logging.ERROR}
_log = logging.getLogger("speakable")


@dataclass(frozen=True, slots=True)
class Event:
    """`message` is logged, and holds no value. In an "observed" event, `repair` is what would have been done."""

    kind: Kind
    message: str
    repair: Repair | None = None


def tell(event: Event, callback: Callable[[Event], object] | None) -> None:
    _log.log(_LEVELS.get(event.kind, logging.WARNING), "%s: %s", event.kind, event.message)
    if callback is None:
        return
    try:
        callback(event)
    except Exception as error:  # a broken dashboard must not cost the user an answer
        _log.error("on_event raised %s", type(error).__name__)


def summary(repair: Repair) -> str:
    """Counts of what failed and what was done: "1 wrong; 1 mended, 2 noted"."""
    counts = Counter(f.verdict for f in repair.original.failures), Counter(c.kind for c in repair.changes)
    lists = [", ".join(f"{count} {name}" for name, count in each.items()) for each in counts if each]
    return "; ".join(lists) or f"{len(repair.original.findings)} claims hold"


def cause(error: Exception) -> str:
    """What may be said of an error. Only this package's own messages are known to hold no hidden value."""
    return str(error) if isinstance(error, SpeakableError) else f"internal error ({type(error).__name__})"
