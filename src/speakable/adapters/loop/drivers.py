"""Carrying out a turn's steps, with or without an event loop."""

import asyncio
import inspect
from collections.abc import AsyncIterator, Generator, Iterator
from typing import Any

from speakable.adapters.loop.turn import Listen, Step, Turn
from speakable.errors import SpeakableError
from speakable.guard import Repair

Steps = Generator[Step, Any, Repair]


def run(turn: Turn) -> Repair:
    (repair,) = _drive(turn.steps(waits=False, streams=False))
    assert isinstance(repair, Repair)
    return repair


async def arun(turn: Turn) -> Repair:
    (repair,) = [each async for each in _adrive(turn.steps(waits=True, streams=False))]
    assert isinstance(repair, Repair)
    return repair


def stream(turn: Turn) -> Iterator[str]:
    return (text for text in _drive(turn.steps(waits=False, streams=True)) if text and isinstance(text, str))


def astream(turn: Turn) -> AsyncIterator[str]:
    return (text async for text in _adrive(turn.steps(waits=True, streams=True)) if text and isinstance(text, str))


def _drive(steps: Steps) -> Iterator[str | Repair]:
    """The text to show, and last the outcome."""
    result, error = None, None
    while not isinstance(step := _next(steps, result, error), Repair):
        result, error = None, None
        if isinstance(step, str):
            yield step
        elif isinstance(step, Listen):
            with _sync(step.open()) as result:
                yield from map(step.hear, result)
        else:
            try:
                result = step()
            except Exception as raised:
                error = raised
            _sync(result)
    yield step


async def _adrive(steps: Steps) -> AsyncIterator[str | Repair]:
    result, error = None, None
    while not isinstance(step := _next(steps, result, error), Repair):
        result, error = None, None
        if isinstance(step, str):
            yield step
        elif isinstance(step, Listen):
            manager = await _awaited(step.open())
            if not hasattr(manager, "__aenter__"):
                raise SpeakableError("the client is not async; use `stream(...)`")
            async with manager as result:
                async for event in result:
                    yield await asyncio.to_thread(step.hear, event)
        else:
            try:
                result = await _awaited(step())
            except Exception as raised:
                error = raised
    yield step


def _next(steps: Steps, result: Any, error: Exception | None) -> Step | Repair:
    try:
        return steps.send(result) if error is None else steps.throw(error)
    except StopIteration as stop:
        return stop.value  # type: ignore[no-any-return]


def _sync(result: Any) -> Any:
    if inspect.iscoroutine(result):
        result.close()
    elif not hasattr(result, "__aenter__") or hasattr(result, "__enter__"):
        return result
    raise SpeakableError("the client or a tool is async; use `aanswer` or `astream`")


async def _awaited(result: Any) -> Any:
    return await result if inspect.isawaitable(result) else result
