"""The guard of one conversation."""

import threading
from collections.abc import AsyncIterable, AsyncIterator, Awaitable, Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, Self

from speakable import language, limits
from speakable.context import Block, Context, disarm
from speakable.context.block import stamp_of
from speakable.errors import LimitError, SpeakableError
from speakable.guard.calculator import CALCULATOR
from speakable.guard.edits import Change, Policy
from speakable.guard.events import Event, Kind, cause, summary, tell
from speakable.guard.feedback import correction, feedback
from speakable.guard.memory import Memory
from speakable.guard.repair import Repair, mend_text, unchecked
from speakable.guard.streaming import Release
from speakable.guard.tools import Contracts, Tools, View
from speakable.values.expression import ExpressionError

if TYPE_CHECKING:
    from speakable import logs
    from speakable.checking import Reading, Report


class Guard:
    """Gives a model ready-to-say facts, remembers them, and holds its answers to them. Make one for each conversation.

    `contracts` are for tools' results and `inputs` for their arguments, both by tool name. A tool with no contract
    has its numeric fields withheld, unless `passthrough` names it or is True. `state` resumes from `state()`. With
    `observe`, the guard only reports. Without `replace`, no number is rewritten. `on_failure` says what becomes of one
    that can't be verified, and `strict` fails common knowledge too. With `calculator`, adapters offer the model
    `calculate` as a tool. Past `max_facts`, the oldest results are forgotten.
    """

    def __init__(
        self,
        contracts: Contracts | None = None,
        context: Context | None = None,
        state: Mapping[str, Any] | None = None,
        *,
        inputs: Contracts | None = None,
        passthrough: bool | Iterable[str] = False,
        view: View = "full",
        observe: bool = False,
        replace: bool = True,
        on_failure: Literal["withhold", "mark"] = "withhold",
        strict: bool = False,
        calculator: bool = False,
        on_event: Callable[[Event], object] | None = None,
        max_facts: int = limits.GUARD_FACTS,
    ) -> None:
        if not isinstance(context, Context | None):
            raise SpeakableError("context: pass a Context, as in Context(static=prompt, timezone='Asia/Seoul')")
        _choose(("full", "display"), view=view)
        _choose(("withhold", "mark"), on_failure=on_failure)
        _choose((True, False), observe=observe, replace=replace, strict=strict, calculator=calculator)
        if on_event is not None and not _is_plain_function(on_event):
            raise SpeakableError("on_event: pass a plain function that takes an Event; it is called, and not awaited")
        if not isinstance(max_facts, int | float) or max_facts < 1:
            raise SpeakableError(f"max_facts: {max_facts!r} would keep nothing; pass a positive number")
        self.context = context
        self.observe = observe
        self.calculator = calculator
        self.tools = Tools(contracts, inputs, passthrough, view)
        self._new_memory = partial(Memory, context, max_facts, strict=strict)
        self.memory = self._new_memory(state)
        self._policy = Policy(replace, on_failure)
        self._on_event = on_event
        self._lock = threading.RLock()  # frameworks run a turn's tools on several threads

    @classmethod
    def from_messages(
        cls,
        messages: Iterable[Any] | Mapping[str, Any],
        contracts: Contracts | None = None,
        context: Context | None = None,
        **settings: Any,
    ) -> Self:
        """A guard that has seen a stored conversation, in any format that `speakable.logs` reads."""
        from speakable.logs import events_of

        guard = cls(contracts, context, **settings)
        for event in events_of(messages):
            with suppress(LimitError):  # one outsized message proves nothing, and must not end the conversation
                guard.replay(event)
        return guard

    def replay(self, event: "logs.Event", *, timeless: bool = False) -> "Report | None":
        """Take in one event of a stored conversation. An answer gets its report, as of the moment it was given.

        An event with no time has that of its turn's block, or else the present; if `timeless`, none.
        """
        from speakable import logs

        if isinstance(event, logs.User):
            if event.text:
                self._hear(event.text)
            self.memory.block_at = stamp_of(event.block)
        at = event.at or self.memory.block_at or (None if timeless else self.now())
        match event:
            case logs.Prompt(text=text) if text != self.static:
                with self._lock:
                    self.memory.add_words("prompt", text)
            case logs.User(block=block) if values := block.splitlines()[2:-2]:  # between the clock and the closing
                self._remember("live", "\n".join(values), None, at, {})
            case logs.ToolResult(name=CALCULATOR.name, arguments={"expression": expression}) if self.calculator:
                self._calculate(expression, at or self.now())
            case logs.ToolResult():  # a failure says nothing against an earlier result of the same call
                self._take(event.name, event.result, None if event.error else event.arguments, at)
            case logs.Answer(text=text):
                report = self._reported(lambda: self._check(text, at))
                self._recall(report)
                return report
        return None

    @property
    def static(self) -> str:
        """The context's static prompt, or "" with no context."""
        return self.context.static if self.context else ""

    def now(self) -> datetime:
        return self.context.now() if self.context else datetime.now(UTC)

    def state(self) -> dict[str, Any]:
        """All that the guard remembers, JSON-ready. It holds hidden values: store it, and show it to nobody."""
        with self._lock:
            return self.memory.state()

    def claim(self, conversation: str) -> None:
        """Tie the guard to a framework's conversation id, and refuse any other."""
        with self._lock:
            if self.memory.conversation not in (None, conversation):
                raise SpeakableError(
                    "this Guard holds another conversation's facts; make one Guard for each conversation, "
                    "or pass the earlier messages to continue that one"
                )
            self.memory.conversation = conversation

    def forget(self) -> None:
        """Start a new conversation with the same settings."""
        with self._lock:
            self.memory = self._new_memory(None)

    def report(self, kind: Kind, message: str, repair: Repair | None = None) -> None:
        """Log an event, and pass it to `on_event`."""
        tell(Event(kind, message, repair), self._on_event)

    # Before the model speaks.

    def turn(self, user: str = "") -> str:
        """Note the user's words, and return this turn's volatile block ("" with no context)."""
        self._hear(user)
        return self._issue(self.context.block(self.memory.block_at)) if self.context else ""

    async def aturn(self, user: str = "") -> str:
        self._hear(user)
        return self._issue(await self.context.ablock(self.memory.block_at)) if self.context else ""

    def refresh(self) -> str:
        """A new block where a long tool loop has outlived the last one, or else ""."""
        due = self.context and self.context.due(self.memory.block_at)
        return self._issue(self.context.block(self.memory.block_at)) if self.context and due else ""

    async def arefresh(self) -> str:
        due = self.context and self.context.due(self.memory.block_at)
        return self._issue(await self.context.ablock(self.memory.block_at)) if self.context and due else ""

    def check_arguments(self, tool: str, arguments: Mapping[str, Any]) -> str | None:
        """What to tell the model in place of running the tool, if an argument garbles the user's number."""
        contract = self.tools.inputs.get(tool)
        if contract is None:
            return None
        from speakable.guard.arguments import TURNS, refusal, slips

        with self._lock:
            heard = self.memory.latest("user", TURNS)
        found = slips(arguments, contract, heard)
        if found:
            self.report("arguments", f"{tool}: wrong scale or unit in {', '.join(slip.name for slip in found)}")
        return refusal(found) if found and not self.observe else None

    def give(self, tool: str, result: object, arguments: Mapping[str, Any] | None = None) -> Any:
        """Remember a tool's result, and return what the model may see of it. JSON text comes back as JSON text.

        The call's `arguments` say what the result is about, and which earlier result it takes the place of.
        """
        now = self.now()
        seen = self.tools.seen(tool, result, now, observe=self.observe)
        self._take(tool, result, arguments, now)
        return seen

    def note(self, name: str, data: object, arguments: Mapping[str, Any] | None = None) -> None:
        """Remember facts that reach the model some other way, such as retrieved passages or computed figures."""
        self._remember(name, data, None, self.now(), arguments)

    def calculate(self, expression: str) -> dict[str, Any]:
        """For the model, as a tool: an expression's exact value, which becomes a fact, or else {"error": ...}.

        Each operand must be a fact, the user's number, an earlier result or a plain constant.
        """
        return self._calculate(expression, self.now())

    def tool(self, function: Callable[..., Any] | str) -> Callable[..., Any]:
        """Decorate a sync or async tool function, as `@guard.tool` or, to name its contract, `@guard.tool("name")`."""
        from speakable.guard.decorator import guarded

        if isinstance(function, str):
            return lambda decorated: guarded(self, decorated, function)
        return guarded(self, function, function.__name__)

    # After the model has spoken.

    def check(self, answer: str) -> "Report":
        """The verdict on every claim in an answer. It changes nothing."""
        return self._reported(lambda: self._check(_text(answer), self.now()))

    def passes(self, answer: str) -> bool:
        """Whether an answer may be shown as it is. False too where the check breaks down."""
        try:
            return self._check(answer, self.now()).ok
        except Exception:  # `repair` meets the same error, and reports it
            return False

    def repair(self, answer: str, reask: Callable[[str], str] | None = None) -> Repair:
        """The answer, safe to show. Where mending is not enough, `reask(feedback)` is called once for a new one."""
        first, error = self._mend(answer)
        if reask is None or not (request := self._request(first, error)):
            return self._finish(first, error)
        try:
            second = reask(request)
        except Exception as failure:
            second = self._unanswered(failure)
        return self._after_reask(first, second)

    async def arepair(self, answer: str, reask: Callable[[str], Awaitable[str]] | None = None) -> Repair:
        first, error = self._mend(answer)
        if reask is None or not (request := self._request(first, error)):
            return self._finish(first, error)
        try:
            second = await reask(request)
        except Exception as failure:
            second = self._unanswered(failure)
        return self._after_reask(first, second)

    def feedback(self, answer: str) -> str | None:
        """For a framework that re-asks by itself: the request, once a turn at most, where mending is not enough."""
        if self.memory.reasked:
            return None
        return self._request(*self._mend(answer))

    def correction(self) -> list[dict[str, str]]:
        """Messages to append after the model's own if the last answer was changed, or else none. Given once."""
        with self._lock:
            shown, self.memory.correction = self.memory.correction, None
        return correction(shown) if shown else []

    def release(self) -> Release:
        """A stream to push chunks into, for callbacks and event handlers. `stream` is the same as an iterator."""
        now = self.now()

        def begin() -> "Reading":
            with self._lock:
                return self.memory.evidence().begin(now)

        return Release(begin, lambda text: self._check(text, now), self._finish, self._edits, observe=self.observe)

    def stream(self, chunks: Iterable[str | None]) -> Iterator[str]:
        """The answer as it arrives, each sentence or table row once it is checked, and the notes it owes last."""
        release = None
        for chunk in chunks:
            release = release or self.release()  # on the first chunk: the source may run tools before it
            if text := release.feed(chunk):
                yield text
        if release and (text := release.close()):
            yield text

    async def astream(self, chunks: AsyncIterable[str | None]) -> AsyncIterator[str]:
        release = None
        async for chunk in chunks:
            release = release or self.release()
            if text := release.feed(chunk):
                yield text
        if release and (text := release.close()):
            yield text

    def _hear(self, user: str) -> None:
        with self._lock:
            if _text(user, "the user's message"):
                self.memory.add_words("user", user)
            self.memory.reasked = self.memory.fetched = False
            self.memory.correction = None

    def _issue(self, block: Block) -> str:
        self.memory.block_at = block.at
        for live in block.values:
            self._remember(live.name, {live.name: live.value}, {"fields": {live.name: live.declaration}}, live.at, {})
        return block.text

    def _calculate(self, expression: str, now: datetime) -> dict[str, Any]:
        from speakable.guard.calculator.result import calculated

        with self._lock:
            memory = self.memory
            heard = memory.latest("user", 1)
            locale = language.locale_of(heard[0]) if heard and any(map(str.isalpha, heard[0])) else self.tools.locale
            try:
                seen, data, contract = calculated(expression, memory.evidence(), now, locale, memory.is_arrival)
            except (ExpressionError, LimitError) as refusal:
                return {"error": disarm(str(refusal))}
            if data:
                memory.add_result(CALCULATOR.name, data, contract, now, {"expression": expression})
        return seen

    def _take(self, tool: str, result: object, arguments: object, at: datetime | None) -> None:
        from speakable.guard.results import arguments_of

        evidence, call = self.tools.evidence(tool, result, observe=self.observe), arguments_of(arguments)
        if evidence is None and result is not None:
            self.report("withheld result", f"{tool}: it gave numbers or hidden fields outside a record; return JSON")
        contract = self.tools.contracts.get(tool)
        with self._lock:
            self.memory.fetched = True
            if evidence is not None:
                self.memory.add_result(tool, evidence, contract.to_dict() if contract else None, at, call)

    def _remember(
        self, name: str, data: object, contract: dict[str, Any] | None, at: datetime | None, arguments: object
    ) -> None:
        from speakable.guard.results import arguments_of, evidence_of, opened

        evidence, call = evidence_of(opened(data, None), None, gated=False), arguments_of(arguments)
        with self._lock:
            self.memory.add_result(name, evidence, contract, at, call)

    def _recall(self, report: "Report") -> None:
        """Remember what an answer showed, so that a later one may say it again."""
        if any(finding.verdict == "ok" for finding in report.findings):
            with self._lock:
                self.memory.add_words("answer", report.verified())

    def _edits(self) -> Policy:
        blank = self._policy.on_failure == "mark" and self.memory.may_hide
        return self._policy._replace(on_failure="blank") if blank else self._policy

    def _check(self, text: str, now: datetime | None) -> "Report":
        with self._lock:
            return self.memory.evidence().check(text, now)

    def _reported(self, check: Callable[[], "Report"]) -> "Report":
        try:
            return check()
        except SpeakableError:
            raise
        except Exception as error:
            self.report("error", cause(error))
            raise SpeakableError(f"{cause(error)}; the answer was not checked") from None

    def _mend(self, answer: str) -> tuple[Repair, Exception | None]:
        _text(answer)
        try:
            now = self.now()
            return mend_text(answer, lambda text: self._check(text, now), self._edits()), None
        except Exception as error:
            return unchecked(answer), error

    def _request(self, first: Repair, error: Exception | None) -> str | None:
        if error or self.observe or first.settled or not first.original.failures:
            return None
        self.memory.reasked = True
        self.report("reasked", summary(first), first)
        return feedback(first.original, CALCULATOR.name if self.calculator else None)

    def _unanswered(self, failure: Exception) -> str:
        self.report("error", f"the re-ask raised {type(failure).__name__}; the first answer is used")
        return ""

    def _after_reask(self, first: Repair, answer: object) -> Repair:
        if not isinstance(answer, str) or not answer.strip():
            return self._finish(first, None)
        second, error = self._mend(answer)
        before, after = ("".join(piece for piece, _ in each.original.pieces()) for each in (first, second))
        second.changes.insert(0, Change("reasked", 0, len(answer), before, after))
        return self._finish(second, error)

    def _finish(self, repair: Repair, error: Exception | None) -> Repair:
        answer = repair.original.answer
        if error is not None:
            self.report("error", f"{cause(error)}; the answer was not checked", repair)
        elif repair.changes:
            self.report("observed" if self.observe else "repaired", summary(repair), repair)
        else:
            self.report("passed", summary(repair), repair)
        self._recall(repair.original if self.observe else repair.report)
        if self.observe:
            return Repair(answer, [], repair.original, repair.original)
        self.memory.correction = repair.text if repair.text != answer else None
        return repair


def _is_plain_function(callback: object) -> bool:
    from inspect import iscoroutinefunction

    return callable(callback) and not iscoroutinefunction(callback)


def _choose(choices: tuple[object, ...], **settings: object) -> None:
    for name, value in settings.items():
        if value not in choices:
            raise SpeakableError(f"{name}: {value!r} is no choice; pass {' or '.join(map(repr, choices))}")


def _text(value: object, what: str = "an answer") -> str:
    if not isinstance(value, str):
        raise SpeakableError(f"{what} is a {type(value).__name__}; pass its text")
    return value
