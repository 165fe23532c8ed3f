"""Checking an answer: index the facts, rank each number's readings, and judge by the best. No model is called."""

from collections.abc import Mapping
from datetime import datetime
from typing import TYPE_CHECKING, Any

from speakable.checking import structured
from speakable.checking.evidence import Evidence
from speakable.checking.report import Finding, Report

if TYPE_CHECKING:
    from speakable.contracts import Contract

__all__ = ["Evidence", "Finding", "Report", "check"]


def check(
    answer: object,
    data: object,
    contract: "Contract | Mapping[str, Any] | None" = None,
    now: datetime | None = None,
    question: str | None = None,
    *,
    strict: bool = False,
) -> Report:
    """Judge every number in an answer against data: JSON-like values, plain text, a frame, a table or a path.

    The answer is text, or structured: a dict, list, dataclass, pydantic model or JSON text.
    `contract` may be partial. `now`, an aware datetime, lets lifetimes and the clock be checked.
    `question` is the user's words, whose numbers the answer may repeat. `strict` fails common knowledge too.
    """
    if isinstance(contract, Mapping):
        from speakable.contracts import Contract

        contract = Contract.from_dict(contract)
    text = structured.text_of(answer)
    evidence = Evidence(timezone=(contract and contract.zone) or getattr(now, "tzinfo", None), strict=strict)
    evidence.add(data, contract=contract, at=now, answer=text)
    if question:
        evidence.hear(question)
    return structured.check(text, lambda lines: evidence.check(lines, now), structured.enumerated(answer))
