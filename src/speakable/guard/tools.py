"""The rules for each tool, by name. They are settings, and hold nothing of a conversation."""

import os
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import TYPE_CHECKING, Any, Literal

from speakable.errors import SpeakableError

if TYPE_CHECKING:
    from speakable.contracts import Contract

Contracts = Mapping[str, "Contract | Mapping[str, Any] | str | os.PathLike[str]"]
View = Literal["full", "display"]


class Tools:
    def __init__(
        self,
        contracts: Contracts | None,
        inputs: Contracts | None,
        passthrough: bool | Iterable[str],
        view: View,
        timezone: str | None,
    ) -> None:
        self.contracts = _loaded(contracts, "contracts")
        self.inputs = _loaded(inputs, "inputs")
        self.passthrough = _listed(passthrough)  # the tools that are named; `passes` knows of the rest
        self._all_pass = passthrough is True
        self._view = view
        self._zone = {"timezone": timezone} if timezone else {}  # for the dates of a type that names none
        self._unmarked: set[str] = set()
        self._bare: Contract | None = None
        if both := self.passthrough & self.contracts.keys():
            raise SpeakableError(f"passthrough: {min(both)!r} has a contract too; name it in one of the two")

    @property
    def locale(self) -> str:
        """The language that the contracts are written in."""
        return next((contract.locale for contract in self.contracts.values() if contract.locale), "en-US")

    def adopt(self, name: str, source: object) -> None:
        """Take the contract that a type, or a function's return type, declares, unless the tool has one already."""
        from speakable.contracts import Contract

        if name not in self.contracts and name not in self._unmarked:
            if contract := Contract.on_type(source):
                self.contracts[name] = Contract.from_dict(self._zone | contract.to_dict())
            else:
                self._unmarked.add(name)

    def passes(self, name: str) -> bool:
        """Whether a tool's results reach the model with no contract."""
        return name in self.passthrough or (self._all_pass and name not in self.contracts)

    def evidence(self, name: str, result: object, *, observe: bool) -> Any:
        """What is remembered of a result, JSON-ready. None where all of it is withheld."""
        from speakable.guard import results

        contract = self.contracts.get(name)
        gated = not observe and not self.passes(name)
        return results.evidence_of(results.opened(result, contract), contract, gated=gated)

    def seen(self, name: str, result: object, now: datetime, *, observe: bool) -> Any:
        """What the model may see of a result."""
        from speakable.contracts import Contract
        from speakable.guard import results

        contract = self.contracts.get(name)
        data = results.opened(result, contract)
        if self._bare is None:
            self._bare = Contract()  # one for all, so that each undeclared field is logged once
        if observe or self.passes(name):
            seen = (contract or self._bare).mask(data)
        else:
            seen = (contract or self._bare).apply(data, now, view=self._view if contract else "full")
        seen = seen if observe else results.disarmed(seen)
        if seen is data:
            return result
        return results.as_text(seen) if isinstance(result, str) else seen


def _listed(passthrough: bool | Iterable[str]) -> frozenset[str]:
    if isinstance(passthrough, bool) or passthrough is None:
        return frozenset()
    names = [passthrough] if isinstance(passthrough, str) or not isinstance(passthrough, Iterable) else passthrough
    return frozenset(_name(name, "passthrough", "; passthrough=True passes every tool") for name in names)


def _name(name: object, place: str, advice: str = "") -> str:
    """No tool has a pattern or a function for its name, so a rule under one would never apply."""
    if not isinstance(name, str) or not name or any(sign in name for sign in "*?,"):
        raise SpeakableError(f"{place}: {name!r} is no tool's name; give each name in full, as a string{advice}")
    return name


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

    return {_name(name, place): load(source) for name, source in contracts.items()}
