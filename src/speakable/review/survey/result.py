"""What the check of a log found."""

import re
from collections import Counter
from dataclasses import asdict, dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple, Self

from speakable.checking import Report
from speakable.errors import SpeakableError
from speakable.logs.records import BadLine

_LISTED = 20


class Allowance(NamedTuple):
    """How many answers may fail: a count, or a share of them."""

    size: Fraction = Fraction(0)
    is_share: bool = False

    @classmethod
    def parse(cls, text: str) -> Self:
        found = re.fullmatch(r"(\d{1,3}(?:\.\d{1,9})?) ?%|(0?\.\d{1,9})|(\d{1,12})", text.strip())
        if not found or (found[1] and Fraction(found[1]) > 100):
            raise SpeakableError(f"--max-failed: {text[:30]!r} is no share or count; write it like 5% or 3")
        return cls(Fraction(found[1]) / 100 if found[1] else Fraction(found[0]), not found[3])

    def allows(self, failed: int, total: int) -> bool:
        return failed <= self.size * (total if self.is_share else 1)


@dataclass(slots=True)
class Failure:
    line: int
    id: Any
    index: int | None  # of its message
    report: Report
    question: str = ""
    sources: list[tuple[str, str]] = field(default_factory=list)  # a title and a text, newest first

    def to_dict(self) -> dict[str, Any]:
        findings = [finding.to_dict() for finding in self.report.failures]
        place = {"line": self.line, "id": self.id, "index": self.index}
        return {**place, "missing": self.report.missing, "findings": findings}


@dataclass
class Survey:
    """Counts by verdict and reason, the failing answers, and the lines that could not be checked."""

    allowance: Allowance = field(default_factory=Allowance)
    answers: int = 0
    with_claims: int = 0
    verdicts: Counter[str] = field(default_factory=Counter)
    reasons: Counter[str] = field(default_factory=Counter)
    failed: list[Failure] = field(default_factory=list)
    bad_lines: list[BadLine] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        """A line that could not be checked counts as an answer that failed."""
        unchecked = len(self.bad_lines)
        return self.allowance.allows(len(self.failed) + unchecked, self.answers + unchecked)

    @property
    def headline(self) -> str:
        return f"{self.answers:,} answers, {len(self.failed):,} failed ({len(self.failed) / max(self.answers, 1):.1%})"

    def count(self, report: Report) -> None:
        self.answers += 1
        self.with_claims += bool(report.findings)
        self.verdicts.update(finding.verdict for finding in report.findings)
        self.reasons.update(finding.reason for finding in report.findings if finding.reason)

    def absorb(self, other: "Survey") -> None:
        self.answers += other.answers
        self.with_claims += other.with_claims
        self.verdicts += other.verdicts
        self.reasons += other.reasons
        self.failed += other.failed
        self.bad_lines += other.bad_lines

    def tally(self) -> list[tuple[str, str, int]]:
        """A row for each verdict, with no reason, and under `wrong` one for each reason."""
        rows = []
        for verdict, count in self.verdicts.most_common():
            rows.append((verdict, "", count))
            rows += [(verdict, reason, count) for reason, count in self.reasons.most_common() if verdict == "wrong"]
        return rows

    def to_dict(self) -> dict[str, Any]:
        return {
            "ok": self.ok,
            "answers": self.answers,
            "with_claims": self.with_claims,
            "verdicts": dict(self.verdicts),
            "reasons": dict(self.reasons),
            "failed": [failure.to_dict() for failure in self.failed],
            "bad_lines": list(map(asdict, self.bad_lines)),
        }

    def __str__(self) -> str:
        lines = [self.headline]
        for verdict, reason, count in self.tally():
            lines.append(f"    {reason:<10}{count:>8,}" if reason else f"  {verdict:<12}{count:>8,}")
        if owing := sum(bool(failure.report.missing) for failure in self.failed):
            lines.append(f"{owing:,} left out a basis, caveat or as-of time")
        for title, places in (("failed lines", self.failed), ("lines not checked", self.bad_lines)):
            if numbers := list(dict.fromkeys(str(place.line) for place in places)):
                lines.append(f"{title}: {', '.join(numbers[:_LISTED])}{', ...' * (len(numbers) > _LISTED)}")
        return "\n".join(lines)
