"""Repair with no model: mend what is proved, withhold or mark what is not, add what is owed, and check again."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Any

from speakable import language
from speakable.errors import SpeakableError
from speakable.guard.edits import Change, Policy, Sentence, appendix, changes_of, cut, joined, notice, touching

if TYPE_CHECKING:
    from speakable.checking.report import Report

# Withholding a sentence can fail the next, and so on. After this many rounds, the rest of the answer goes at once.
ROUNDS = 6


class UnverifiedError(SpeakableError):
    """A structured answer has a figure that fails, where its type allows no null."""


@dataclass(slots=True)
class Repair:
    """An answer that is safe to show, and how it differs from the model's."""

    text: str
    changes: list[Change]
    report: "Report" = field(repr=False)  # the check of `text`
    original: "Report" = field(repr=False)  # the check of the model's last answer
    shaped: Any = field(default=None, repr=False)  # `text` as an object, where the answer came as one
    unfit: list[str] = field(default_factory=list)  # the places in it that fail and can't be null

    @property
    def value(self) -> Any:
        """The safe answer in the shape that it came in. Raises `UnverifiedError` where that shape can't hold it."""
        if self.unfit:
            raise UnverifiedError(
                f"{', '.join(self.unfit[:10])}: a figure could not be verified, and its type allows no null; "
                "make the field optional, or exempt its key if the figure is the model's own"
            )
        return self.text if self.shaped is None else self.shaped

    @property
    def withheld(self) -> bool:
        """Whether any part could not be mended, and was left out."""
        return any(change.kind == "withheld" for change in self.changes)

    @property
    def settled(self) -> bool:
        """Whether mending was enough: nothing is withheld or marked."""
        return not any(change.kind in ("withheld", "marked") for change in self.changes)

    def to_dict(self) -> dict[str, Any]:
        return {"text": self.text, "changes": [c.to_dict() for c in self.changes], "report": self.report.to_dict()}


def mend(answer: object, check: Callable[[str], "Report"], *, replace: bool = True) -> Repair:
    """The answer, edited until `check` passes it. Without `replace`, no number is rewritten."""
    return mend_under(Policy(replace), answer, check)


def mend_under(policy: Policy, answer: object, check: Callable[[str], "Report"], schema: object = None) -> Repair:
    """`mend`, with every choice. `schema` is the type or JSON Schema of a dict, a list or JSON text."""
    from speakable.checking.structured import text_of

    original = check(text_of(answer))
    if original.ok:
        return as_it_came(answer, original)
    if original.as_lines is None:
        return _mend_text(original, check, policy)
    from speakable.guard.structured import mend_structured

    return mend_structured(answer, original, check, policy, schema)


def as_it_came(answer: object, report: "Report") -> Repair:
    return Repair(report.answer, [], report, report, None if isinstance(answer, str) else answer)


def _mend_text(original: "Report", check: Callable[[str], "Report"], policy: Policy) -> Repair:
    """The answer, edited until all that fails in it is marked or gone.

    Only the first check may rewrite a number. A later one reads a text with gaps, in which a sentence can seem to
    be about another record than the model meant, so what fails there is withheld.
    """
    answer = original.answer
    locale = language.locale_of(answer)
    sentences = cut(answer, original.failures, policy)
    for round_ in range(ROUNDS + 2):
        parts = joined(sentences, locale)
        text = body = "".join(parts)
        report = check(text) if text != answer else original
        notes = [] if policy.unmarked(report.findings, text) else report.missing
        if notes:
            text += appendix(text, notes, locale)
            report = check(text)
        failures = policy.unmarked(report.findings, text)
        if not failures and not report.missing:
            return Repair(text, changes_of(sentences, notes, locale), report, original)
        # Where the notes themselves can't be given, the claims that owe them go.
        culprits = [f for f in (report.findings if notes else failures) if f.start < len(body)]
        spans = list(pairwise(accumulate(map(len, parts), initial=0)))
        if not _withhold(sentences, [bool(found) for found in touching(spans, culprits)], rest=round_ >= ROUNDS):
            break
    masked = "".join(piece for piece, _ in original.pieces())
    change = Change("withheld", 0, len(answer), masked, notice(locale))
    return Repair(change.after, [change], check(change.after), original)


def unchecked(answer: str, *, structured: bool = False) -> Repair:
    """What stands in for an answer whose check broke down. Nothing of the answer is kept, and neither report passes."""
    from speakable.checking.report import MASK, Finding, Report

    def failing(text: str) -> Report:
        return Report(text, [Finding(0, len(text), MASK, "unsupported", working="it could not be checked")], [])

    text = notice(language.locale_of(answer))
    changes, unfit = [Change("withheld", 0, len(answer), MASK, text)], ["the answer"] if structured else []
    return Repair(text, changes, failing(text), failing(answer), unfit=unfit)


def _withhold(sentences: list[Sentence], failing: list[bool], *, rest: bool) -> bool:
    """Withhold the failing sentences, and if `rest` all after them. False where that changes nothing."""
    changed = False
    for sentence, fails in zip(sentences, failing, strict=True):
        if not sentence.withheld and (fails or (rest and changed)):
            sentence.withheld = changed = True
    return changed
