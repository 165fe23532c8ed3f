"""A verdict with what it rests on, before it is worded as a finding."""

from dataclasses import dataclass

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.case import Case
from speakable.checking.report import Finding, Reason, Verdict


@dataclass(slots=True)
class Outcome:
    verdict: Verdict
    reason: Reason | None = None
    candidate: Candidate | None = None  # the value that was stated, or should have been
    why: str | None = None
    certain: bool = False  # the words leave no doubt that `candidate` was meant

    @property
    def passes(self) -> bool:
        return self.verdict in ("ok", "quoted")

    def finding(self, case: Case) -> Finding:
        mention, sentence, true = case.claim.mention, case.claim.sentence, self.candidate
        start, end = sentence.offset + mention.start, sentence.offset + mention.end
        finding = Finding(start, end, mention.text, self.verdict, self.reason, working=self.why)
        if true is not None:
            finding.path, finding.computed = true.path, true.is_computed
            finding.expected = true.shown(sentence.locale, case.mention)
            if working := true.working(sentence.locale):
                finding.working = f"{self.why}; {working}" if self.why else working
            finding.sure = self.certain
            finding.replacement = finding.expected if self.certain else None
        return finding


def unsupported() -> Outcome:
    return Outcome("unsupported", why="no fact stands behind it")


Judged = dict[Case, Outcome | None]  # None where it turns out to be no claim
