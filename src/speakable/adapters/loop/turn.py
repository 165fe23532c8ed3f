"""The steps of a turn. It yields each thing to be done and is sent the result, so it does no waiting of its own."""

import asyncio
import inspect
from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from speakable.adapters import content
from speakable.adapters.answers import Relay
from speakable.adapters.loop.vendor import Call, Options, Output, Reply, Vendor
from speakable.errors import SpeakableError
from speakable.guard import CALCULATOR, Guard, Repair

Functions = Mapping[str, Callable[..., Any]]
User = str | list[Any]  # text, or the API's content parts

MOST_REQUESTS = 25

_CUT_OFF = "This call was cut off before it was whole, and was not run. Make it again, more briefly."


class Listen(NamedTuple):
    """Open a stream, show what `hear` makes of each event, and send back the stream."""

    open: Callable[[], Any]
    hear: Callable[[Any], str]


Step = Callable[[], Any] | Listen | str  # something to call, a stream to read, or text to show


@dataclass
class Turn:
    vendor: Vendor
    guard: Guard
    client: Any
    history: list[Any]
    user: User
    functions: Functions | None
    options: Options

    def steps(self, *, waits: bool, streams: bool) -> Generator[Step, Any, Repair]:
        guard, vendor, options = self.guard, self.vendor, self._options()
        schema = vendor.schema(options)
        # JSON can only be checked whole, and so can still be asked for again.
        relay = Relay(guard, between="\n\n") if streams and schema is None else None
        # The guard's work on a large result takes seconds, which an event loop can't spare.
        work: Callable[..., Step] = partial(partial, asyncio.to_thread) if waits else partial
        words, user = content.prompt(self.user)
        block = yield partial(guard.aturn if waits else guard.turn, words)
        # The caller's history changes only once the turn is whole, so a failed request can be tried again.
        messages, was_cut = [*self.history, content.user_turn(user, block, vendor.text_type)], False
        for _ in range(MOST_REQUESTS):
            reply = yield from self._ask(vendor.request(guard.static, messages, options), relay, work)
            messages += reply.stored
            if reply.calls:
                if reply.cut and was_cut:
                    raise SpeakableError("the model's tool calls keep being cut off; allow it more output tokens")
                outputs, was_cut = [], reply.cut
                for call in reply.calls:
                    outputs.append(Output(call, _CUT_OFF, True) if reply.cut else (yield from self._use(call, work)))
                messages += vendor.results(outputs, (yield guard.arefresh if waits else guard.refresh))
            elif reply.paused:
                continue
            elif relay is None and (request := (yield work(guard.feedback, reply.text, schema=schema))):
                messages.append({"role": "user", "content": request})
            else:
                return (yield from self._finish(messages, reply.text, schema, relay, work, streams=streams))
            if "tool_choice" in options:  # or the model could never answer
                options["tool_choice"] = vendor.unforced(options["tool_choice"])
        raise SpeakableError(f"the model was still calling tools after {MOST_REQUESTS} requests; check their results")

    def _options(self) -> Options:
        options = dict(self.options)
        if options.pop("stream", False):
            raise SpeakableError("stream: leave it out, and call this module's `stream` or `astream`")
        if "tools" in options:
            options["tools"] = list(options["tools"] or ())
        if self.guard.calculator:
            if CALCULATOR.name in (self.functions or {}):
                raise SpeakableError(f"functions: calculator=True adds a tool named {CALCULATOR.name!r}; rename yours")
            options["tools"] = [*options.get("tools", ()), self.vendor.calculator()]
        return options

    def _ask(self, request: Options, relay: Relay | None, work: Callable[..., Step]) -> Generator[Step, Any, Reply]:
        vendor = self.vendor
        create = partial(vendor.create, self.client, request, streamed=relay is not None)
        if relay is None:
            return vendor.reply((yield create))
        events: list[Any] = []

        def hear(event: Any) -> str:
            events.append(event)
            return relay.feed(vendor.delta(event))

        reply = vendor.reply(vendor.streamed((yield Listen(create, hear)), events))
        yield (yield work(relay.close))
        return reply

    def _use(self, call: Call, work: Callable[..., Step]) -> Generator[Step, Any, Output]:
        guard = self.guard
        calculates = guard.calculator and call.name == CALCULATOR.name
        function = guard.calculate if calculates else (self.functions or {}).get(call.name)
        if function is None:
            return Output(call, f"There is no tool named {call.name!r}.", True)
        free_form = [call.arguments] if isinstance(call.arguments, str) else []
        named: Any = {} if free_form else call.arguments
        try:
            inspect.signature(function).bind(*free_form, **named)
        except TypeError:
            return Output(call, "The arguments don't match the tool's schema.", True)
        if calculates:
            result = yield work(function, *free_form, **named)
            return Output(call, content.as_json(result), "error" in result)
        if objection := guard.check_arguments(call.name, named):
            return Output(call, objection, True)
        guard.tools.adopt(call.name, function)
        arguments = {"input": call.arguments} if free_form else named
        try:
            result = yield partial(function, *free_form, **named)
        except Exception as error:
            guard.report("error", f"{call.name} raised {type(error).__name__}; the model is told that it failed")
            return Output(call, (yield work(content.give_error, guard, call.name, error)), True)
        return Output(call, (yield work(content.give_sendable, guard, call.name, result, arguments)), False)

    def _finish(
        self,
        messages: list[Any],
        text: str,
        schema: dict[str, Any] | None,
        relay: Relay | None,
        work: Callable[..., Step],
        *,
        streams: bool,
    ) -> Generator[Step, Any, Repair]:
        streamed = relay.repair if relay and text else None
        repair: Repair = streamed or (yield work(self.guard.repair, text, schema=schema))
        shown = repair.value  # raises where a failing number can't become null
        self.history[:] = [*messages, *self.guard.correction()]
        if streams and relay is None:
            yield shown
        return repair
