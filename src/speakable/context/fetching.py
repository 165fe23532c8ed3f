"""Calling live sources side by side, each under its timeout. A source that fails gives None."""

import asyncio
import contextvars
import inspect
import logging
import threading
import time
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import Future

from speakable.context.live import Source

_MOST_OVERDUE = 8  # a thread can't be stopped, so a source that hangs is not called without end

_log = logging.getLogger("speakable.context")


def fetch_all(sources: Sequence[Source]) -> list[object]:
    started = time.monotonic()
    calls = [None if source.timeout is None else _in_thread(source, _to_completion) for source in sources]
    results: list[object] = []
    for source, call in zip(sources, calls, strict=True):
        try:
            if call is None or source.timeout is None:
                results.append(_to_completion(source))
            else:
                results.append(call.result(max(0, started + source.timeout - time.monotonic())))
        except (Exception, asyncio.CancelledError) as error:
            _give_up(source, error, call)
            results.append(None)
    return results


async def afetch_all(sources: Sequence[Source]) -> list[object]:
    return list(await asyncio.gather(*map(_afetch, sources)))


async def _afetch(source: Source) -> object:
    call = None
    try:
        async with asyncio.timeout(source.timeout):
            if source.timeout is None or inspect.iscoroutinefunction(source.fetch):
                result = source.fetch()
            else:
                call = _in_thread(source, lambda source: source.fetch())
                result = await asyncio.wrap_future(call)
            return await result if inspect.isawaitable(result) else result
    except Exception as error:
        _give_up(source, error, call)
        return None


def _to_completion(source: Source) -> object:
    result = source.fetch()
    return asyncio.run(_within(result, source.timeout)) if inspect.isawaitable(result) else result


async def _within(result: Awaitable[object], timeout: float | None) -> object:
    return await asyncio.wait_for(result, timeout)


def _in_thread(source: Source, work: Callable[[Source], object]) -> Future[object]:
    """Runs on a daemon thread: an executor's would keep the process from exiting while a source hangs."""
    call: Future[object] = Future()
    call.set_running_or_notify_cancel()

    def run() -> None:
        try:
            call.set_result(work(source))
        except (Exception, asyncio.CancelledError) as error:
            call.set_exception(error)

    source.overdue[:] = [earlier for earlier in source.overdue if not earlier.done()]
    if len(source.overdue) >= _MOST_OVERDUE:
        call.set_exception(TimeoutError())
    else:
        threading.Thread(target=contextvars.copy_context().run, args=(run,), daemon=True).start()
    return call


def _give_up(source: Source, error: BaseException, call: Future[object] | None) -> None:
    if call is not None and not call.done():
        source.overdue.append(call)
    # The error's own text could hold a key or a hidden value.
    _log.warning("live value %r is unavailable: %s", source.name, type(error).__name__)
