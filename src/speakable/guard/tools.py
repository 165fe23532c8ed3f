"""The rules for each tool, by name. They are settings, and hold nothing of a conversation."""

import os
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from speakable.errors import SpeakableError

if TYPE_CHECKING:
    from speakable.contracts import Contract

Contracts = Mapping[str, "Contract | Mapping[str, Any] | str | os.PathLike[str]"]
View = Literal["full", "display"]


class Given(NamedTuple):
    seen: Any  # by the model
    evidence: Any  # JSON-ready; None where the whole result was withheld
    contract: dict[str, Any] | None


class Tools:
    def __init__(
        self, contracts: Contracts | None, inputs: Contracts | None, passthrough: Iterable[str], view: View
    ) -> None:
        self.contracts = _loaded(contracts, "contracts")
        self.inputs = _loaded(inputs, "inputs")
        self.passthrough = frozenset([passthrough] if isinstance(passthrough, str) else passthrough)
        self._view = view
        self._bare: Contract | None = None
        if both := self.passthrough & self.contracts.keys():
            raise SpeakableError(f"passthrough: {min(both)!r} has a contract too; name it in one of the two")

    def give(self, name: str, result: object, now: datetime, *, observe: bool) -> Given:
        from speakable.contracts import Contract
        from speakable.guard import results

        contract = self.contracts.get(name)
        settings = contract.to_dict() if contract else None
        data = results.opened(result, contract)
        gated = not observe and name not in self.passthrough
        if results.is_prose(data):
            if contract and results.names_a_hidden_field(data, contract):
                return Given(results.UNREADABLE, None, None)
            return Given(data if observe else results.disarmed(data), data, settings)
        evidence = results.evidence_of(data, contract, gated=gated)
        if gated:
            if self._bare is None:
                self._bare = Contract()  # one for all, so that each undeclared field is logged once
            seen = results.disarmed((contract or self._bare).apply(data, now, view=self._view if contract else "full"))
        else:
            seen = results.without_hidden(evidence, contract) if contract else evidence
            seen = seen if observe else results.disarmed(seen)
            if seen == evidence:
                return Given(result, evidence, settings)
        return Given(results.as_text(seen) if isinstance(result, str) else seen, evidence, settings)


def _loaded(contracts: Contracts | None, place: str) -> dict[str, "Contract"]:
    if not contracts:
        return {}
    from speakable.contracts import Contract

    if not isinstance(contracts, Mapping):
        raise SpeakableError(f'{place}: give each contract under its tool\'s name, as in {{"search": contract}}')

    def load(source: Any) -> Contract:
        if isinstance(source, Contract):
            return source
        return Contract.load(source) if isinstance(source, str | os.PathLike) else Contract.from_dict(source)

    return {name: load(source) for name, source in contracts.items()}
