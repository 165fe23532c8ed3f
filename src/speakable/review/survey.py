"""Checking a log of answers, to learn an agent's error rate before changing any code."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, Any

from speakable.checking import Report, check
from speakable.errors import SpeakableError
from speakable.files import Source, load_lines, name_of

if TYPE_CHECKING:
    from speakable.contracts import Contract

_SHAPE = 'each line of a log is {"answer": "...", "data": ...}; to check one answer, add --data FILE'


def check_log(
    path: Source, contract: "Contract | None" = None, now: datetime | None = None
) -> Iterator[tuple[int, Report]]:
    """The report on each line of a JSON Lines log. A line may also have its own `question`, `now` and `contract`."""
    count = 0
    try:
        for line, value in load_lines(path):
            for number, entry in enumerate(value, 1) if isinstance(value, list) else [(line, value)]:
                count += 1
                yield number, _check_entry(entry, f"{name_of(path)}, entry {number}", contract, now)
    except SpeakableError as error:
        raise error if count else type(error)(f"{error} ({_SHAPE})") from None
    if not count:
        raise SpeakableError(f"{name_of(path)}: holds no answers; {_SHAPE}")


def _check_entry(entry: Any, place: str, contract: "Contract | None", now: datetime | None) -> Report:
    entry = {key.lower(): value for key, value in entry.items()} if isinstance(entry, dict) else {}
    if not isinstance(entry.get("answer"), str) or "data" not in entry:
        raise SpeakableError(f"{place}: no answer with its data; {_SHAPE}")
    try:
        moment = datetime.fromisoformat(entry["now"]) if entry.get("now") else now
        return check(
            entry["answer"], entry["data"], entry.get("contract") or contract, moment, str(entry.get("question") or "")
        )
    except SpeakableError as error:
        raise type(error)(f"{place}: {error}") from None
    except (ValueError, TypeError):
        raise SpeakableError(f"{place}: now is no moment; write it like 2026-05-28T14:00+09:00") from None


@dataclass
class Survey:
    """Counts by verdict and reason, and the failing answers by line."""

    answers: int = 0
    verdicts: Counter[str] = field(default_factory=Counter)
    reasons: Counter[str] = field(default_factory=Counter)
    failed: list[dict[str, Any]] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return not self.failed

    def add(self, line: int, report: Report) -> None:
        self.answers += 1
        self.verdicts.update(finding.verdict for finding in report.findings)
        self.reasons.update(finding.reason for finding in report.findings if finding.reason)
        if not report.ok:
            self.failed.append(
                {"line": line, "missing": report.missing, "findings": [f.to_dict() for f in report.failures]}
            )

    def to_dict(self) -> dict[str, Any]:
        return {
            "ok": self.ok,
            "answers": self.answers,
            "verdicts": dict(self.verdicts),
            "reasons": dict(self.reasons),
            "failed": self.failed,
        }

    def __str__(self) -> str:
        lines = [
            f"{self.answers:,} answers, {len(self.failed):,} failed ({len(self.failed) / max(self.answers, 1):.1%})"
        ]
        for verdict, count in self.verdicts.most_common():
            lines.append(f"  {verdict:<12}{count:>8,}")
            lines += [
                f"    {reason:<10}{count:>8,}" for reason, count in self.reasons.most_common() if verdict == "wrong"
            ]
        if owing := sum(bool(entry["missing"]) for entry in self.failed):
            lines.append(f"{owing:,} left out a basis, caveat or as-of time")
        if self.failed:
            first = ", ".join(str(entry["line"]) for entry in self.failed[:20])
            lines.append(f"failed lines: {first}{', ...' * (len(self.failed) > 20)}")
        return "\n".join(lines)
