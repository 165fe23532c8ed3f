"""What a conversation has seen, as evidence for the checker and as one JSON value to store."""

import json
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Any

from speakable import limits
from speakable.context import Context
from speakable.errors import LimitError, SpeakableError

if TYPE_CHECKING:
    from speakable.checking import Evidence
    from speakable.contracts import Contract

VERSION = 1  # every later release must open every earlier version

_TEXT_PER_FACT = 40  # characters; text counts towards the bound too, or prose would grow without one


@dataclass(frozen=True, slots=True)
class _Result:
    """`data` and `contract` are JSON text, so that no store can reorder a key or round a long number."""

    name: str
    at: datetime
    data: str
    contract: str | None
    size: int


class Memory:
    """Tool results and live values with their stamps, the user's words, and where the current turn stands."""

    def __init__(self, context: Context | None, most_facts: int, state: object = None) -> None:
        self.conversation: str | None = None
        self.block_at: datetime | None = None
        self.reasked = False
        self.fetched = False  # a tool's result came in on this turn
        self.correction: str | None = None  # what the user saw, where the model has yet to be told
        self.heard: list[str] = []
        self._context, self._most_facts = context, most_facts
        self._results: deque[_Result] = deque()
        self._size = 0
        self._evidence: Evidence | None = None  # built on the first check, so a turn alone doesn't load the checker
        self._contracts: dict[str, Contract] = {}
        if state is not None:
            self._restore(state)

    def hear(self, text: str) -> None:
        self.heard.append(text[: limits.ANSWER_CHARACTERS])
        if sum(map(len, self.heard)) > limits.HEARD_CHARACTERS:
            while len(self.heard) > 1 and sum(map(len, self.heard)) > limits.HEARD_CHARACTERS // 2:
                del self.heard[: len(self.heard) // 4 or 1]
            self._evidence = None
        elif self._evidence is not None:
            _hear(self._evidence, self.heard[-1])

    def add(self, name: str, data: Any, contract: dict[str, Any] | None, at: datetime) -> None:
        """Remember JSON-ready data under a contract's settings, and forget the oldest past the bound."""
        result = _Result(name, at, _dumped(data), None if contract is None else _dumped(contract), _size(data))
        evidence, self._evidence = self._evidence, None  # one that an error leaves half changed is not kept
        if evidence is not None:
            self._enter(evidence, result)
        self._results.append(result)
        self._size += result.size
        while self._size > self._most_facts and len(self._results) > 1:
            self._size -= self._results.popleft().size
            if evidence is not None:
                evidence.drop_oldest()
        self._evidence = evidence

    def evidence(self) -> "Evidence":
        if self._evidence is None:
            from speakable.checking import Evidence

            context = self._context
            evidence = Evidence(timezone=context.timezone if context else None)
            if context:
                evidence.schedules = list(context.schedules)
                if context.static:
                    evidence.add_text(context.static, name="static")
            for result in self._results:
                self._enter(evidence, result)
            for text in self.heard:
                _hear(evidence, text)
            self._evidence = evidence
        return self._evidence

    def state(self) -> dict[str, Any]:
        contracts = list(dict.fromkeys(result.contract for result in self._results if result.contract))
        places = {contract: place for place, contract in enumerate(contracts)}
        return {
            "version": VERSION,
            "conversation": self.conversation,
            "block_at": self.block_at.isoformat() if self.block_at else None,
            "reasked": self.reasked,
            "fetched": self.fetched,
            "correction": self.correction,
            "heard": list(self.heard),
            "contracts": contracts,
            "results": [
                {
                    "name": result.name,
                    "at": result.at.isoformat(),
                    "data": result.data,
                    "contract": places.get(result.contract or ""),
                    "size": result.size,
                }
                for result in self._results
            ],
        }

    def _enter(self, evidence: "Evidence", result: _Result) -> None:
        from speakable.contracts import Contract

        if result.contract and result.contract not in self._contracts:
            self._contracts[result.contract] = Contract.from_dict(json.loads(result.contract))
        contract = self._contracts.get(result.contract or "")
        try:
            evidence.add(json.loads(result.data), contract=contract, name=result.name, at=result.at)
        except LimitError:  # it proves nothing, and must not fail every later check; it keeps its place in the order
            evidence.add({}, name=result.name, at=result.at)

    def _restore(self, state: Any) -> None:
        import msgspec

        from speakable.guard.state import StateV1

        version = state.get("version") if isinstance(state, dict) else None
        if isinstance(version, int) and version > VERSION:
            raise SpeakableError(f"state: version {version} is from a later release; upgrade speakable")
        try:
            saved = msgspec.convert(state, StateV1)
            for each in saved.results:
                contract = None if each.contract is None else saved.contracts[each.contract]
                self._results.append(_Result(each.name, each.at, each.data, contract, each.size))
        except (msgspec.ValidationError, IndexError):  # their messages could quote a hidden value
            raise SpeakableError(
                "state: it is not what Guard.state() gave; pass that value, parsed from JSON"
            ) from None
        self.conversation, self.block_at, self.correction = saved.conversation, saved.block_at, saved.correction
        self.reasked, self.fetched, self.heard = saved.reasked, saved.fetched, list(saved.heard)
        self._size = sum(result.size for result in self._results)


def _hear(evidence: "Evidence", text: str) -> None:
    with suppress(LimitError):  # a user's endless number can't be quoted, and costs nothing else
        evidence.hear(text)


def _dumped(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _size(data: Any) -> int:
    """How many facts the data counts as: one for each value, and more for long text."""
    if isinstance(data, dict | list):
        return sum(map(_size, data.values() if isinstance(data, dict) else data)) or 1
    return 1 + len(data) // _TEXT_PER_FACT if isinstance(data, str) else 1
