"""What a check found."""

from dataclasses import dataclass, field
from typing import Any, Literal

Verdict = Literal["ok", "quoted", "outside", "wrong", "unsupported", "stale", "hidden"]
Reason = Literal["value", "scale", "unit", "subject", "field", "date", "derived", "direction", "hedge", "basis"]

MASK = "•••"


@dataclass(slots=True)
class Finding:
    """The verdict on one claim. `start` and `end` index the answer in code points."""

    start: int
    end: int
    text: str  # MASK where the verdict is "hidden"
    verdict: Verdict
    reason: Reason | None = None
    path: str | None = None  # where the fact is in the data
    expected: str | None = None  # the display of the true value
    working: str | None = None  # how a derived value was computed, or why the claim fails
    replacement: str | None = None  # text that mends the span; set only where the binding is certain
    computed: bool = False  # the true value is a calculation, which feedback to a model must not reveal
    confidence: float = 1.0  # the probability that it is right to pass or to fail
    sure: bool = False  # the words leave little doubt which fact was meant, so feedback may cite `expected`
    strict: bool = False  # `outside` fails
    answer_path: str | None = None  # where the claim is in a structured answer: items[0].total

    @property
    def ok(self) -> bool:
        return self.verdict in ("ok", "quoted") or (self.verdict == "outside" and not self.strict)

    def to_dict(self) -> dict[str, Any]:
        names = ("start", "end", "text", "verdict", "reason", "path", "expected", "working", "confidence")
        found = {name: getattr(self, name) for name in names}
        return found if self.answer_path is None else found | {"answer_path": self.answer_path}


@dataclass(slots=True)
class Report:
    """A finding for every claim, and the notes (basis, caveat, as-of) that the answer owes and left out."""

    answer: str = field(repr=False)  # as it was passed, or as JSON text; it can hold a hidden value
    findings: list[Finding]
    missing: list[str]
    as_lines: "Report | None" = field(default=None, repr=False)  # of a structured answer, as the checker read it

    @property
    def ok(self) -> bool:
        return not self.missing and all(finding.ok for finding in self.findings)

    @property
    def failures(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.ok]

    def pieces(self) -> list[tuple[str, Finding | None]]:
        """The answer cut at its findings, with hidden values masked: what any view of it shows."""
        pieces: list[tuple[str, Finding | None]] = []
        position = 0
        for finding in self.findings:
            pieces += [(self.answer[position : finding.start], None), (finding.text, finding)]
            position = finding.end
        return [*pieces, (self.answer[position:], None)]

    def verified(self) -> str:
        """The answer with each number blanked that doesn't rest on a fact: what a later answer may build on."""
        pieces = (self.as_lines or self).pieces()
        return "".join(MASK if finding and finding.verdict != "ok" else text for text, finding in pieces)

    def to_dict(self) -> dict[str, Any]:
        return {"ok": self.ok, "missing": list(self.missing), "findings": [f.to_dict() for f in self.findings]}

    def _repr_html_(self) -> str:
        from speakable.checking.page import fragment

        return fragment(self)
