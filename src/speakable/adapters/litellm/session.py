"""A conversation's guard between its requests. It can always be made again from the messages and their stamps."""

import time
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import Any

from speakable.adapters import content
from speakable.adapters.litellm.pacing import Indexer, run
from speakable.adapters.litellm.request import Request, digest, said
from speakable.context import Context
from speakable.errors import LimitError
from speakable.guard import Guard
from speakable.logs import Answer, Event, Prompt, ToolResult, User

Stamps = list[int | None]  # when each turn first came, in Unix seconds; None where that is not known

EXPIRED = "[withheld: this result may be out of date; call the tool again]"
UNCALLED = "[withheld: the call that this result answers is not in the request; call the tool again]"


def known_stamps(own: Stamps | None, *earlier: Stamps | None) -> Stamps:
    """Of what `Request.stamp_keys` found. Its `own` are a like conversation's, unless they go on from the last."""
    last = next(filter(None, earlier), [])
    return own if own and own[: len(last)] == last else last


class Session:
    def __init__(self, settings: Mapping[str, Any], clock: Mapping[str, Any]) -> None:
        self._then: int | None = None
        self._tells_time = "timezone" in clock
        self.guard = Guard(context=Context(**{"timezone": "UTC", **clock}, clock=self._now), **settings)
        self.key = ""
        self.size = 0  # of the results, in characters
        self.stamps: Stamps = []
        self._indexer = Indexer(self.guard)
        self._events = 0
        self._results: dict[int, Any] = {}
        self._blocks: dict[int, str] = {}

    def agrees_with(self, stamps: Stamps) -> bool:
        return all(own == other for own, other in zip(self.stamps, stamps, strict=False))

    async def take(self, request: Request, known: Stamps) -> list[Any]:
        """Take in what is new in a request, and return the messages that the provider may see."""
        new = request.events[self._events :]
        size = request.cost_from(new[0].index if new else len(request.messages))
        with self.guard.memory.deferring():
            messages = await run(partial(self._take, request, known), size + self._indexer.backlog)
        self._indexer.add(size)
        return messages

    def _take(self, request: Request, known: Stamps) -> list[Any]:
        now = int(time.time())
        question = max((turn for turn, event in enumerate(request.turns) if isinstance(event, User)), default=0)
        for event in request.events[self._events :]:
            turn = len(self.stamps)
            if isinstance(event, Prompt | Answer):
                self._then = next(filter(None, reversed(self.stamps)), None)
                self.stamps += [None] * isinstance(event, Answer)
                self._replay(event)
                continue
            self._then = known[turn] if turn < len(known) else None
            # A result keeps its first stamp when it is sent again. The newest question is asked now.
            asked_now = isinstance(event, User) and turn == len(request.turns) - 1
            if asked_now or (turn >= len(known) and (turn >= question or self._keeps(event))):
                self._then = now
            self.stamps.append(self._then)
            if isinstance(event, User):
                block = self.guard.turn(event.text) if self._then else self._replay(event)
            else:
                block = self._give(request, turn, event)
            if block and self._tells_time:
                self._blocks[turn] = block
        self.key, self._events, self._then = request.keys[-1], len(request.events), None
        return request.rewritten(self._results, self._blocks)

    def showed(self, text: str) -> None:
        """Note an answer that the guard has repaired, as the client will send it back."""
        if text.strip():
            self.key = digest(self.key, said(text))
            self._events += 1
            self.stamps = [*self.stamps, None]

    def _give(self, request: Request, turn: int, event: ToolResult) -> str:
        """Gate a result, and return the block that is due after it."""
        if not event.place:  # the model has seen it whole
            with suppress(LimitError):
                self.guard.note(event.name, event.result, event.arguments)
            return ""
        raw = request.raw(event)
        seen: Any
        if self._then is None and not self.guard.observe:
            seen = EXPIRED
        elif not event.name and self.guard.tools.contracts:
            self.guard.report("withheld result", "a result came without its call, so its contract is not known")
            seen = UNCALLED
        else:
            typed = isinstance(raw, list) and all(isinstance(part, dict) and "type" in part for part in raw)
            give = content.give_blocks if typed else content.give
            seen = give(self.guard, event.name, raw, None if event.error else event.arguments)
        self._results[turn] = seen
        self.size += len(str(seen))
        timed = self._then and self.guard.memory.block_at and request.ends_a_request(turn)
        return self.guard.refresh() if timed else ""

    def _keeps(self, event: User | ToolResult) -> bool:
        """Whether a result of unknown age is as good as a new one: none of its fields expires by its arrival."""
        if isinstance(event, User):
            return False
        contract = self.guard.tools.contracts.get(event.name)
        return not contract or not any(field.lifetime and not field.as_of for field in contract.fields.values())

    def _replay(self, event: Event) -> str:
        with suppress(LimitError):  # one outsized message proves nothing, and must not end the conversation
            self.guard.replay(event)
        return ""

    def _now(self) -> datetime:
        return datetime.fromtimestamp(self._then or time.time(), UTC)
