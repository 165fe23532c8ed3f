"""Where and when a conversation's work runs, so that neither its request nor another waits longer than it must."""

import asyncio
from collections.abc import Callable
from math import inf
from typing import TypeVar

from speakable.guard import Guard

_T = TypeVar("_T")

_SMALL = 4096  # bytes: about as much as is gated in the 5 ms for which a thread would hold the GIL anyway
_SENDING = 0.1  # seconds in which the proxy sends a request on, and no model answers it


async def run(work: Callable[[], _T], size: float) -> _T:
    """Small work is done on the event loop, since a thread and its waits for the GIL would cost more."""
    return work() if size <= _SMALL else await asyncio.to_thread(work)


class Indexer:
    """Has a guard index what it took in while the model is at work, when nobody waits for it.

    A check that comes sooner does the indexing itself.
    """

    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._waiting = 0.0
        self._jobs: set[asyncio.Future[None]] = set()

    @property
    def backlog(self) -> float:
        """The bytes that a use of the guard may have to index first. There is no telling while a job has its lock."""
        return inf if self._jobs else self._waiting

    def add(self, size: float) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_later(_SENDING, self._start)
        self._waiting += size

    def _start(self) -> None:
        self._waiting = 0
        self._jobs.add(job := asyncio.create_task(asyncio.to_thread(self._guard.index)))
        job.add_done_callback(self._jobs.discard)
