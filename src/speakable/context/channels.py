"""A conversation's static prompt, and the sources of its volatile block."""

from collections.abc import Callable, Iterable
from datetime import UTC, datetime, timedelta
from typing import Any, Self
from zoneinfo import ZoneInfo

from speakable import language
from speakable.context.block import Block, write_block
from speakable.context.live import LiveValue, Source, Stamped, duration
from speakable.context.markets import market
from speakable.context.schedule import Schedule
from speakable.context.static import refuse_live_values
from speakable.context.zones import pinned, zone_named
from speakable.errors import SpeakableError
from speakable.values.exact import exact


class Context:
    """Keeps what never changes (`static`) apart from what is computed on every turn (`block`).

    It holds nothing about a conversation, so one context can serve many, in any process. `clock` returns an aware
    datetime. `locale` is the block's language, English by default. `schedules` are `Schedule`s or market codes.
    A tool loop gets a new block once its last is `refresh` old. `fixed` lists passages of the static prompt that
    look like live values and are not, such as a worked example.
    """

    def __init__(
        self,
        static: str = "",
        timezone: str | ZoneInfo | None = None,
        clock: Callable[[], datetime] | None = None,
        locale: str | None = None,
        *,
        schedules: Iterable[Schedule | str] = (),
        refresh: str | float | timedelta = "2min",
        fixed: Iterable[str] = (),
    ) -> None:
        if not isinstance(static, str):
            raise SpeakableError("static: it must be one fixed string; register what is computed with Context.live")
        if clock is not None and not callable(clock):
            raise SpeakableError("clock: it must be a function that returns the time, as in clock=lambda: moment")
        self._static = static
        self._clock = clock or (lambda: datetime.now(UTC))
        self._sources: dict[str, Source] = {}
        self.timezone = zone_named(timezone)
        self.locale = locale
        self.refresh = duration(refresh, "refresh")
        given = [schedules] if isinstance(schedules, str | Schedule) else schedules
        self.schedules = [each if isinstance(each, Schedule) else market(each) for each in given]
        if locale is not None:
            language.table(locale, "block")  # an unknown locale fails here, not on the first turn
        refuse_live_values(static, [fixed] if isinstance(fixed, str) else list(fixed))

    @property
    def static(self) -> str:
        """The system prompt. It can't be changed: one other byte would cost the whole cache."""
        return self._static

    def now(self) -> datetime:
        """The present, in the conversation's zone."""
        return pinned(self._clock(), "clock").astimezone(self.timezone)

    def live(
        self,
        name: str,
        fetch: Callable[[], Any],
        *,
        ttl: str | float | timedelta,
        timeout: str | float | timedelta | None = "2s",
        unit: str | None = None,
        labels: Iterable[str] = (),
    ) -> Self:
        """Register a value that `fetch()`, sync or async, gives anew for every block.

        It may be said as current for `ttl`. A source that raises, returns None or outlasts `timeout` is shown as
        unavailable. Sync sources run on threads; with `timeout=None`, on the caller's.
        """
        if not callable(fetch):
            raise SpeakableError(f"{name}: a value would never change; pass the function that fetches it")
        if name in self._sources:
            raise SpeakableError(f"{name}: a live value has this name already; give each its own")
        seconds = None if timeout is None else duration(timeout, f"{name}: timeout").total_seconds()
        names = (labels,) if isinstance(labels, str) else tuple(labels)
        self._sources[name] = Source(name, fetch, duration(ttl, f"{name}: ttl"), seconds, unit, names)
        return self

    def block(self, previous: datetime | None = None) -> Block:
        """This turn's block. Given the `previous` block's time, it says how long a long gap was."""
        if not self._sources:
            return self._write([], previous)
        from speakable.context.fetching import fetch_all

        return self._write(fetch_all(list(self._sources.values())), previous)

    async def ablock(self, previous: datetime | None = None) -> Block:
        """`block`, with async sources run on the caller's event loop."""
        from speakable.context.fetching import afetch_all

        return self._write(await afetch_all(list(self._sources.values())), previous)

    def due(self, previous: datetime | None) -> bool:
        """Whether a tool loop whose last block is from `previous` needs a new one."""
        if previous is None:
            return True
        now = self.now()
        oldest = min([self.refresh, *(source.ttl for source in self._sources.values())])
        return (
            pinned(now) - pinned(previous, "previous") >= oldest
            or previous.astimezone(self.timezone).date() != now.date()
            or any(schedule.is_open(previous) != schedule.is_open(now) for schedule in self.schedules)
        )

    def _write(self, results: list[object], previous: datetime | None) -> Block:
        now = self.now()  # read after the sources, which may have been slow
        values = {s.name: _current(s, result, now) for s, result in zip(self._sources.values(), results, strict=True)}
        earlier = None if previous is None else pinned(previous, "previous")
        return write_block(now, earlier, values, self.schedules, self.locale or "en-US")


def _current(source: Source, result: object, now: datetime) -> LiveValue | None:
    """The result as a value that may be said now, if it is one."""
    from speakable.files import plain_data

    value, at = (result.value, result.at) if isinstance(result, Stamped) else (result, now)
    at = pinned(pinned(at, f"{source.name}: Stamped.at").astimezone(now.tzinfo))
    value = plain_data(value)
    not_a_number = isinstance(value, float) and exact(value) is None
    if value is None or not_a_number or pinned(now) - at > source.ttl:
        return None
    return LiveValue(source.name, value, at, source.declaration(value))
