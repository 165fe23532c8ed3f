"""The first half of a guard: all that happens before the model speaks."""

import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from speakable import language
from speakable.context import Block, Context, disarm
from speakable.errors import LimitError, SpeakableError
from speakable.guard.calculator import CALCULATOR
from speakable.guard.events import Event, Kind, tell
from speakable.guard.memory import Memory
from speakable.guard.outcome import Repair
from speakable.guard.tools import Tools
from speakable.values.expression import ExpressionError


class Intake:
    """Takes in a conversation's turns, tool results and calculations. `Guard` holds answers to them."""

    def __init__(
        self,
        tools: Tools,
        memory: Memory,
        context: Context | None,
        on_event: Callable[[Event], object] | None,
        *,
        observe: bool,
    ) -> None:
        self.tools, self.memory, self.context, self.observe = tools, memory, context, observe
        self._on_event = on_event
        self._lock = threading.RLock()  # frameworks run a turn's tools on several threads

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
            self.memory = self.memory.emptied()

    def report(self, kind: Kind, message: str, repair: Repair | None = None) -> None:
        """Log an event, and pass it to `on_event`."""
        tell(Event(kind, message, repair), self._on_event)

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
        try:
            seen = self.tools.seen(tool, result, now, observe=self.observe)
        except SpeakableError as error:  # bytes, say: a guard that only watches a tool must not break it
            watched = tool not in self.tools.contracts and (self.observe or self.tools.passes(tool))
            if not watched or "speakable" in str(result).lower():
                raise
            self.report("error", f"{tool}: {error}; the result passes, and is no evidence")
            return result
        self._take(tool, result, arguments, now)
        return self._without_old_secrets(seen) if self.memory.may_hide and isinstance(seen, str) else seen

    def note(self, name: str, data: object, arguments: Mapping[str, Any] | None = None) -> None:
        """Remember facts that reach the model some other way, such as retrieved passages or computed figures."""
        self._remember(name, data, None, self.now(), arguments)

    def index(self) -> None:
        """Do now the indexing that the next check would begin with."""
        with self._lock, suppress(Exception):  # that check meets the same error, and reports it
            self.memory.evidence().facts(Decimal(0))  # prose is indexed at the first look-up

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

    def _hear(self, user: str) -> None:
        if not isinstance(user, str):
            raise SpeakableError(f"the user's message is a {type(user).__name__}; pass its text")
        with self._lock:
            if user:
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

    def _without_old_secrets(self, text: str) -> str:
        """Prose, such as an error, may repeat what an earlier result hid."""
        from speakable.contracts.echoes import masked
        from speakable.guard.results import is_prose, opened

        if not any(map(str.isdigit, text)) or not is_prose(opened(text, None)):
            return text
        with self._lock:
            return masked(text, self.memory.evidence().secrets_in(text))

    def _take(self, tool: str, result: object, arguments: object, at: datetime | None) -> None:
        from speakable.guard.results import arguments_of

        evidence, call = self.tools.evidence(tool, result, observe=self.observe), arguments_of(arguments)
        if evidence is None and result is not None:
            self.report("withheld result", f"{tool}: it gave a number with no field name; return a record")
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
