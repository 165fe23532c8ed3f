"""Contract tests for CI: is this payload fit to hand to a model, and did the answer keep to it?"""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from datetime import datetime
from typing import Any

from speakable.contracts import Contract
from speakable.contracts.gate import Gate
from speakable.contracts.markers import HIDDEN
from speakable.contracts.payload import Payload, read_payload
from speakable.errors import ContractError
from speakable.files import plain_data
from speakable.review.payload_rules import faults


@dataclass(frozen=True)
class Problem:
    """A failed test. It never holds a hidden value."""

    rule: str  # contract, unit, display, display-unit, freshness, agreement, rate, hidden or same-display
    path: str
    message: str

    def __str__(self) -> str:
        return f"{self.path or 'data'}: {self.message} [{self.rule}]"


@dataclass
class LintReport:
    problems: list[Problem] = field(default_factory=list)
    tested: int = 0  # values
    untested: list[str] = field(default_factory=list)  # paths of markers, and of numbers with no parts, such as ids

    @property
    def ok(self) -> bool:
        return not self.problems

    def to_dict(self) -> dict[str, Any]:
        return {"ok": self.ok, **asdict(self)}


def lint(
    data: object,
    contract: Contract | Mapping[str, Any] | None = None,
    answer: str | None = None,
    now: datetime | None = None,
) -> LintReport:
    """Test a payload (from `apply`, or built by hand), or raw data under its contract, and optionally an answer."""
    data = plain_data(data)
    if contract is not None and not isinstance(contract, Contract):
        contract = Contract.from_dict(contract)
    report = LintReport()
    payload = read_payload(data)
    if contract is not None and not _is_applied(payload, contract):
        payload = _applied(data, contract, now, report)
    elif not payload.values:
        bare = "a bare number, with no unit or display; give it both, or lint it with its contract"
        report.problems += [Problem("display", path, bare) for path in _fields(payload.bare)]
    sound: set[str] = set()  # records repeat their values, and testing one means reading its display
    for value in payload.values:
        declared = contract and contract.field_at(value.keys)
        value.hidden = value.hidden or bool(declared and not declared.speakable)
        if (key := repr((value.hidden, value.parts))) not in sound:
            problems = [Problem(rule, value.path, message) for rule, message in faults(value)]
            report.problems += problems
            sound.update(() if problems else (key,))
    report.tested = len(payload.values)
    if payload.values:
        report.untested = _fields([*payload.bare, *(path for path, marker in payload.markers if marker != HIDDEN)])
    if answer is not None:
        from speakable.review.answer_rules import answer_faults

        report.problems += [Problem(*fault) for fault in answer_faults(answer, data, contract, payload, now)]
    return report


def assert_speakable(
    data: object,
    contract: Contract | Mapping[str, Any] | None = None,
    answer: str | None = None,
    now: datetime | None = None,
) -> None:
    """`lint` as an assertion: raises `AssertionError` with every problem."""
    __tracebackhide__ = True  # pytest would otherwise print these arguments, hidden values and all
    report = lint(data, contract, answer, now)
    if not report.ok:
        raise AssertionError("\n".join(["not fit to be said:", *(f"  {problem}" for problem in report.problems)]))


def _is_applied(payload: Payload, contract: Contract) -> bool:
    """Whether the contract's fields stand in the data as siblings already."""
    return any(value.suffixed and contract.field_at(value.keys) for value in payload.values)


def _applied(data: Any, contract: Contract, now: datetime | None, report: LintReport) -> Payload:
    """What a model would be given, with the contract's gaps and the gate's complaints as problems."""
    try:
        contract.require_complete()
    except ContractError as error:
        report.problems.append(Problem("contract", "contract", str(error)))
        return Payload()
    complaints: dict[Problem, None] = {}
    gate = Gate(
        contract, now, "full", lambda keys, cause: complaints.setdefault(Problem("contract", ".".join(keys), cause))
    )
    payload = read_payload(gate.run(data))
    report.problems += complaints
    return Payload(payload.values)


def _fields(paths: list[str]) -> list[str]:
    """Each field once, however many records have it."""
    return list(dict.fromkeys(re.sub(r"\[\d+\]", "[]", path) for path in paths))
