"""What a conversation has seen, in order: as evidence for the checker, and as one JSON value to store."""

import json
import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import partial
from itertools import count, islice
from operator import methodcaller
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from speakable import limits
from speakable.context import Context
from speakable.errors import LimitError

if TYPE_CHECKING:
    from speakable.checking import Evidence
    from speakable.contracts import Contract

VERSION = 2  # every later release must open every earlier version

Role = Literal["prompt", "user", "answer"]

_TEXT_PER_FACT = 40  # characters; text counts towards the bound too, or prose would grow without one
_HIDING = re.compile(r"speakable(?!\W{1,6}true)", re.IGNORECASE)  # in any notation, and wider than what is hidden


class _Result(NamedTuple):
    """Data, contract and arguments are JSON text, so that no store can reorder a key or round a long number."""

    name: str
    at: datetime | None
    data: str
    contract: str | None
    size: int
    arguments: str | None


class _Words(NamedTuple):
    role: Role
    text: str


class Memory:
    """Results with their stamps, what the user said and was shown, and where the current turn stands."""

    def __init__(self, context: Context | None, most_facts: int, state: object = None, *, strict: bool) -> None:
        self.conversation: str | None = None
        self.block_at: datetime | None = None
        self.reasked = False
        self.fetched = False  # a tool's result came in on this turn
        self.correction: str | None = None  # what the user saw, where the model has yet to be told
        self.may_hide = False  # some result may have held a hidden value
        self._context, self._most_facts, self._strict = context, most_facts, strict
        self._history: dict[int, _Result | _Words] = {}
        self._places = count()
        # Results and each role's words have bounds of their own, so long answers can't push out the user's budget.
        self._results: deque[tuple[int, _Result]] = deque()
        self._facts = 0
        self._words: defaultdict[Role, deque[tuple[int, str]]] = defaultdict(deque)
        self._characters: Counter[Role] = Counter()
        self._evidence: Evidence | None = None  # built on the first check, so a turn alone doesn't load the checker
        self._backlog: list[Callable[[Evidence], object]] = []  # changes that the evidence has yet to get
        self._deferring = False
        self._contracts: dict[str, Contract] = {}
        if state is not None:
            self._restore(state)

    def emptied(self) -> "Memory":
        return Memory(self._context, self._most_facts, strict=self._strict)

    def latest(self, role: Role, most: int) -> list[str]:
        """The last words in a role, newest first."""
        return [text for _, text in islice(reversed(self._words[role]), most)]

    def is_arrival(self, moment: datetime) -> bool:
        """Whether a result came in at that moment."""
        return any(result.at == moment for _, result in reversed(self._results))

    @contextmanager
    def deferring(self) -> Iterator[None]:
        """Leave what comes in to be indexed at the next `evidence()`. Not while an answer is being released."""
        self._deferring = True
        try:
            yield
        finally:
            self._deferring = False

    def add_words(self, role: Role, text: str) -> None:
        """Remember a prompt, the user's words, or an answer as `Report.verified` gives it."""
        words, kept = _Words(role, text[: limits.ANSWER_CHARACTERS]), self._words[role]
        if role != "user" and self.latest(role, 1) == [words.text]:
            return
        self._keep(words)
        if self._characters[role] > limits.HEARD_CHARACTERS and len(kept) > 1:
            while len(kept) > 1 and self._characters[role] > limits.HEARD_CHARACTERS // 2:  # half, so rebuilds are rare
                place, oldest = kept.popleft()
                self._characters[role] -= len(oldest)
                del self._history[place]
            self._evidence, self._backlog = None, []
        else:
            self._change(partial(self._enter, entry=words))

    def add_result(
        self,
        name: str,
        data: Any,
        contract: dict[str, Any] | None,
        at: datetime | None,
        arguments: dict[str, Any] | None,
    ) -> None:
        """Remember JSON-ready data under a contract's settings, and forget the oldest past the bound."""
        settings, call = (None if each is None else _dumped(each) for each in (contract, arguments))
        result = _Result(name, at, _dumped(data), settings, _size(data) + _size(arguments or {}) - 1, call)
        self._change(partial(self._enter, entry=result))
        self._keep(result)
        while self._facts > self._most_facts and len(self._results) > 1:
            place, oldest = self._results.popleft()
            self._facts -= oldest.size
            del self._history[place]
            self._change(methodcaller("drop_oldest"))

    def evidence(self) -> "Evidence":
        self._catch_up()
        if self._evidence is None:
            from speakable.checking import Evidence

            context = self._context
            evidence = Evidence(timezone=context.timezone if context else None, strict=self._strict)
            if context:
                evidence.schedules = list(context.schedules)
                if context.static:
                    evidence.add_text(context.static, name="static")
            for entry in self._history.values():
                self._enter(evidence, entry)
            self._evidence = evidence
        return self._evidence

    def state(self) -> dict[str, Any]:
        contracts = list(dict.fromkeys(result.contract for _, result in self._results if result.contract))
        places = {contract: place for place, contract in enumerate(contracts)}

        def stored(entry: _Result | _Words) -> dict[str, Any]:
            if isinstance(entry, _Words):
                return {"kind": "words", **entry._asdict()}
            at = entry.at.isoformat() if entry.at else None
            return {"kind": "result", **entry._asdict(), "at": at, "contract": places.get(entry.contract or "")}

        return {
            "version": VERSION,
            "conversation": self.conversation,
            "block_at": self.block_at.isoformat() if self.block_at else None,
            "reasked": self.reasked,
            "fetched": self.fetched,
            "correction": self.correction,
            "contracts": contracts,
            "history": list(map(stored, self._history.values())),
        }

    def _change(self, change: Callable[["Evidence"], object]) -> None:
        if self._evidence is not None:
            self._backlog.append(change)
        if not self._deferring:
            self._catch_up()

    def _catch_up(self) -> None:
        evidence, backlog = self._evidence, self._backlog
        if evidence is not None and backlog:
            self._evidence, self._backlog = None, []  # one that an error leaves half changed is not kept
            for change in backlog:
                change(evidence)
            self._evidence = evidence

    def _keep(self, entry: _Result | _Words) -> None:
        place = next(self._places)
        self._history[place] = entry
        if isinstance(entry, _Words):
            self._words[entry.role].append((place, entry.text))
            self._characters[entry.role] += len(entry.text)
        else:
            self._results.append((place, entry))
            self._facts += entry.size
            self.may_hide = self.may_hide or any(map(_HIDING.search, (entry.contract or "", entry.data)))

    def _enter(self, evidence: "Evidence", entry: _Result | _Words) -> None:
        """What is past a limit, such as an endless number, proves nothing and must not fail every later check."""
        if isinstance(entry, _Words):
            with suppress(LimitError):
                if entry.role == "prompt":
                    evidence.add_text(entry.text, name="static")
                elif entry.role == "user":
                    evidence.hear(entry.text)
                else:
                    evidence.recall(entry.text)
            return
        contract, arguments = self._contract(entry.contract), json.loads(entry.arguments or "null")
        try:
            evidence.add(json.loads(entry.data), contract=contract, name=entry.name, at=entry.at, arguments=arguments)
        except LimitError:
            evidence.add({}, name=entry.name, at=entry.at)  # it keeps its place in the order

    def _contract(self, settings: str | None) -> "Contract | None":
        from speakable.contracts import Contract

        if settings and settings not in self._contracts:
            self._contracts[settings] = Contract.from_dict(json.loads(settings))
        return self._contracts.get(settings or "")

    def _restore(self, state: object) -> None:
        from speakable.guard.state import WordsV2, opened

        saved = opened(state, VERSION)
        self.conversation, self.block_at, self.correction = saved.conversation, saved.block_at, saved.correction
        self.reasked, self.fetched = saved.reasked, saved.fetched
        for each in saved.history:
            if isinstance(each, WordsV2):
                self._keep(_Words(each.role, each.text))
            else:
                contract = None if each.contract is None else saved.contracts[each.contract]
                self._keep(_Result(each.name, each.at, each.data, contract, each.size, each.arguments))


def _dumped(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _size(data: Any) -> int:
    """How many facts the data counts as: one for each value, and more for long text."""
    if isinstance(data, dict | list):
        return sum(map(_size, data.values() if isinstance(data, dict) else data)) or 1
    return 1 + len(data) // _TEXT_PER_FACT if isinstance(data, str) else 1
