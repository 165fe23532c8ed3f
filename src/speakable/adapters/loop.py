"""One turn of a plain tool loop, written once for both vendors and for sync and async clients."""

import inspect
from collections.abc import Callable, Generator, Mapping
from functools import partial
from typing import Any, NamedTuple, Protocol

from speakable.context.messages import with_block
from speakable.errors import SpeakableError
from speakable.guard import Guard, Repair
from speakable.guard.results import as_text

Functions = Mapping[str, Callable[..., Any]]
# The loop yields each thing to be called, and is sent its result; a driver calls it, and awaits it if need be.
Steps = Generator[Callable[[], Any], Any, Repair]

MOST_REQUESTS = 25


class Call(NamedTuple):
    id: str
    name: str
    arguments: Any  # a dict, unless the model wrote something else


class Vendor(Protocol):
    """What a vendor's module supplies."""

    def request(self, static: str, history: list[Any]) -> dict[str, Any]: ...
    def reply(self, response: Any) -> tuple[dict[str, Any], str, list[Call]]: ...
    def results(self, outputs: list[tuple[Call, str]], block: str) -> list[dict[str, Any]]: ...


def steps(
    guard: Guard,
    vendor: Vendor,
    create: Callable[..., Any],
    history: list[Any],
    user: str,
    functions: Functions,
    *,
    waits: bool,
) -> Steps:
    block = yield partial(guard.aturn if waits else guard.turn, user)
    # The caller's history changes only once the turn is whole, so a failed request can be tried again.
    messages = [*history, {"role": "user", "content": with_block(user, block).rstrip()}]
    for _ in range(MOST_REQUESTS):
        response = yield partial(create, **vendor.request(guard.static, messages))
        message, text, calls = vendor.reply(response)
        messages.append(message)
        if calls:
            outputs = []
            for call in calls:
                output = _objection(guard, call, functions)
                if output is None:
                    result = yield partial(functions[call.name], **call.arguments)
                    output = as_text(guard.give(call.name, result))
                outputs.append((call, output))
            messages += vendor.results(outputs, (yield guard.arefresh if waits else guard.refresh))
        elif request := guard.feedback(text):
            messages.append({"role": "user", "content": request})
        else:
            repair = guard.repair(text)
            history[:] = [*messages, *guard.correction()]
            return repair
    raise SpeakableError(f"the model was still calling tools after {MOST_REQUESTS} requests; check their results")


def run(steps: Steps) -> Repair:
    result = None
    while True:
        try:
            call = steps.send(result)
        except StopIteration as stop:
            return stop.value  # type: ignore[no-any-return]
        result = call()
        if inspect.iscoroutine(result):
            result.close()
            raise SpeakableError("the client or a tool is async; use `await aanswer(...)`")


async def arun(steps: Steps) -> Repair:
    result = None
    while True:
        try:
            call = steps.send(result)
        except StopIteration as stop:
            return stop.value  # type: ignore[no-any-return]
        result = call()
        if inspect.isawaitable(result):
            result = await result


def _objection(guard: Guard, call: Call, functions: Functions) -> str | None:
    """Why a call can't run. These are the model's mistakes, so they go back to it."""
    if call.name not in functions:
        return f"There is no tool named {call.name!r}."
    try:
        inspect.signature(functions[call.name]).bind(**call.arguments)
    except TypeError:
        return "The arguments don't match the tool's schema."
    return guard.check_arguments(call.name, call.arguments)
