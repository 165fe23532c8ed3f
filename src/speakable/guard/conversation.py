"""The guard of one conversation."""

from collections.abc import AsyncIterable, AsyncIterator, Awaitable, Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self

from speakable import limits
from speakable.context import Context
from speakable.context.block import stamp_of
from speakable.errors import LimitError, SpeakableError
from speakable.guard.calculator import CALCULATOR
from speakable.guard.edits import Change, Policy
from speakable.guard.events import Event, cause, summary
from speakable.guard.feedback import correction, feedback
from speakable.guard.intake import Intake
from speakable.guard.memory import Memory
from speakable.guard.outcome import Repair, as_it_came, unchecked
from speakable.guard.repair import mend_under
from speakable.guard.streaming import Release
from speakable.guard.tools import Contracts, Tools, View

if TYPE_CHECKING:
    from speakable import logs
    from speakable.checking import Report
    from speakable.checking.answer import Checker


class _Attempt(NamedTuple):
    answer: object
    repair: Repair
    error: Exception | None = None  # where the check broke down


class Guard(Intake):
    """Gives a model ready-to-say facts, remembers them, and holds its answers to them. Make one for each conversation.

    `contracts` are for tools' results and `inputs` for their arguments, both by tool name. A tool with no contract
    has its numeric fields withheld, unless `passthrough` names it or is True. `state` resumes from `state()`. With
    `observe`, the guard only reports. Without `replace`, no number is rewritten. `on_failure` says what becomes of one
    that can't be verified, and `strict` fails common knowledge too. With `calculator`, adapters offer the model
    `calculate` as a tool. `exempt` are the keys of a structured answer whose values are the model's own, such as a
    confidence. Past `max_facts`, the oldest results are forgotten.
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
        exempt: Iterable[str] = (),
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
        tools = Tools(contracts, inputs, passthrough, view, str(context.timezone) if context else None)
        memory = Memory(context, max_facts, state, strict=strict)
        super().__init__(tools, memory, context, on_event, observe=observe)
        self.calculator = calculator
        self._policy = Policy(replace, on_failure)
        self._exempt = frozenset([exempt] if isinstance(exempt, str) else exempt)

    @classmethod
    def from_messages(
        cls,
        messages: Iterable[Any] | Mapping[str, Any],
        contracts: Contracts | None = None,
        context: Context | None = None,
        **settings: Any,
    ) -> Self:
        """A guard that has seen a stored conversation, in any format that `speakable.logs` reads."""
        from speakable.logs import Answer, events_of

        guard = cls(contracts, context, **settings)
        for event in events_of(messages):
            # An outsized result, or an old answer that can't be checked, proves nothing and must not end the talk.
            with suppress(SpeakableError if isinstance(event, Answer) else LimitError):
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

    def check(self, answer: object) -> "Report":
        """The verdict on every claim in an answer: text, JSON text, a dict, a list or a model. It changes nothing."""
        return self._reported(lambda: self._check(answer, self.now()))

    def passes(self, answer: object) -> bool:
        """Whether an answer may be shown as it is. False too where the check breaks down."""
        try:
            return self._check(answer, self.now()).ok
        except Exception:  # `repair` meets the same error, and reports it
            return False

    def repair(self, answer: object, reask: Callable[[str], object] | None = None, *, schema: object = None) -> Repair:
        """The answer, safe to show. Where mending is not enough, `reask(feedback)` is called once for a new one.

        `schema`, a type or a JSON Schema, says where a dict, a list or JSON text may hold null.
        """
        first = self._mend(answer, schema)
        if reask is None or not (request := self._request(first)):
            return self._finish(first)
        try:
            second = _alike(first, reask(request))
        except Exception as failure:
            return self._unanswered(first, failure)
        return self._after_reask(first, second, schema)

    async def arepair(
        self, answer: object, reask: Callable[[str], Awaitable[object]] | None = None, *, schema: object = None
    ) -> Repair:
        first = self._mend(answer, schema)
        if reask is None or not (request := self._request(first)):
            return self._finish(first)
        try:
            second = _alike(first, await reask(request))
        except Exception as failure:
            return self._unanswered(first, failure)
        return self._after_reask(first, second, schema)

    def feedback(self, answer: object, *, schema: object = None) -> str | None:
        """For a framework that re-asks by itself: the request, once a turn at most, where mending is not enough."""
        return None if self.memory.reasked else self._request(self._mend(answer, schema))

    def correction(self) -> list[dict[str, str]]:
        """Messages to append after the model's own if the last answer was changed, or else none. Given once."""
        with self._lock:
            shown, self.memory.correction = self.memory.correction, None
        return correction(shown) if shown else []

    def release(self) -> Release:
        """A stream to push chunks into, for callbacks and event handlers. `stream` is the same as an iterator."""
        now = self.now()

        def begin() -> "Checker":
            with self._lock:
                return self.memory.evidence().begin(now)

        def finish(repair: Repair, error: Exception | None) -> Repair:
            return self._finish(_Attempt(repair.original.answer, repair, error))

        return Release(begin, lambda text: self._check(text, now), finish, self._edits, observe=self.observe)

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

    def _recall(self, report: "Report") -> None:
        """Remember what an answer showed, so that a later one may say it again."""
        if any(finding.verdict == "ok" for finding in report.findings):
            with self._lock:
                self.memory.add_words("answer", report.verified())

    def _edits(self) -> Policy:
        blank = self._policy.on_failure == "mark" and self.memory.may_hide
        return self._policy._replace(on_failure="blank") if blank else self._policy

    def _check(self, answer: object, now: datetime | None, exempt: Iterable[str] = ()) -> "Report":
        from speakable.checking import structured

        text = structured.text_of(answer)
        exempt = self._exempt.union(exempt, structured.enumerated(answer))
        with self._lock:
            evidence = self.memory.evidence()
            return structured.check(text, lambda lines: evidence.check(lines, now), exempt)

    def _reported(self, check: Callable[[], "Report"]) -> "Report":
        try:
            return check()
        except SpeakableError:
            raise
        except Exception as error:
            self.report("error", cause(error))
            raise SpeakableError(f"{cause(error)}; the answer was not checked") from None

    def _mend(self, answer: object, schema: object) -> _Attempt:
        from speakable.checking.structured import enumerated, text_of

        text = text_of(answer)
        try:
            check = partial(self._check, now=self.now(), exempt=enumerated(answer))
            return _Attempt(answer, mend_under(self._edits(), answer, check, schema))
        except Exception as error:
            return _Attempt(answer, unchecked(text, structured=text.lstrip().startswith(("{", "["))), error)

    def _request(self, attempt: _Attempt) -> str | None:
        repair = attempt.repair
        if attempt.error or self.observe or repair.settled or not repair.original.failures:
            return None
        self.memory.reasked = True
        self.report("reasked", summary(repair), repair)
        return feedback(repair.original, CALCULATOR.name if self.calculator else None)

    def _unanswered(self, first: _Attempt, failure: Exception) -> Repair:
        self.report("error", f"the re-ask raised {type(failure).__name__}; the first answer is used")
        return self._finish(first)

    def _after_reask(self, first: _Attempt, answer: object, schema: object) -> Repair:
        if answer is None:
            return self._finish(first)
        second = self._mend(answer, schema)
        before, after = ("".join(piece for piece, _ in each.repair.original.pieces()) for each in (first, second))
        second.repair.changes.insert(0, Change("reasked", 0, len(second.repair.original.answer), before, after))
        return self._finish(second)

    def _finish(self, attempt: _Attempt) -> Repair:
        answer, repair, error = attempt
        if error is not None:
            self.report("error", f"{cause(error)}; the answer was not checked", repair)
        elif repair.changes:
            self.report("observed" if self.observe else "repaired", summary(repair), repair)
        else:
            self.report("passed", summary(repair), repair)
        self._recall(repair.original if self.observe else repair.report)
        if self.observe:
            return as_it_came(answer, repair.original)
        self.memory.correction = repair.text if repair.text != repair.original.answer else None
        return repair


def _alike(first: _Attempt, second: object) -> object:
    """The second answer in the shape of the first, or None where it has no such shape."""
    if first.repair.original.as_lines is None:
        return second if isinstance(second, str) and second.strip() else None
    from speakable.guard.shapes import shaped_like

    return shaped_like(first.answer, second)


def _is_plain_function(callback: object) -> bool:
    from inspect import iscoroutinefunction

    return callable(callback) and not iscoroutinefunction(callback)


def _choose(choices: tuple[object, ...], **settings: object) -> None:
    for name, value in settings.items():
        if value not in choices:
            raise SpeakableError(f"{name}: {value!r} is no choice; pass {' or '.join(map(repr, choices))}")
