"""One turn of a plain tool loop, written once for every API, sync or async, streamed or not."""

from collections.abc import AsyncIterator, Iterator
from typing import Any

from speakable.adapters.loop import drivers
from speakable.adapters.loop.turn import Functions, Turn, User
from speakable.adapters.loop.vendor import Vendor
from speakable.guard import Guard, Repair


class Loop:
    """The four ways to take a turn on one API."""

    def __init__(self, vendor: Vendor) -> None:
        self._vendor = vendor

    def answer(
        self,
        guard: Guard,
        client: Any,
        history: list[Any],
        user: User,
        functions: Functions | None = None,
        **options: Any,
    ) -> Repair:
        """Take one turn, append it to `history`, and return the checked answer. `options` go to the client."""
        return drivers.run(Turn(self._vendor, guard, client, history, user, functions, options))

    async def aanswer(
        self,
        guard: Guard,
        client: Any,
        history: list[Any],
        user: User,
        functions: Functions | None = None,
        **options: Any,
    ) -> Repair:
        """`answer`, for an async client. Functions may be sync or async."""
        return await drivers.arun(Turn(self._vendor, guard, client, history, user, functions, options))

    def stream(
        self,
        guard: Guard,
        client: Any,
        history: list[Any],
        user: User,
        functions: Functions | None = None,
        **options: Any,
    ) -> Iterator[str]:
        """`answer`, as checked sentences. What is shown can't be asked again, so a failing one is withheld."""
        return drivers.stream(Turn(self._vendor, guard, client, history, user, functions, options))

    def astream(
        self,
        guard: Guard,
        client: Any,
        history: list[Any],
        user: User,
        functions: Functions | None = None,
        **options: Any,
    ) -> AsyncIterator[str]:
        """`stream`, for an async client."""
        return drivers.astream(Turn(self._vendor, guard, client, history, user, functions, options))
