"""What a repair hands back, for prose and for a structured answer."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from speakable import language
from speakable.errors import SpeakableError
from speakable.guard.edits import Change, notice

if TYPE_CHECKING:
    from speakable.checking.report import Report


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


def as_it_came(answer: object, report: "Report") -> Repair:
    return Repair(report.answer, [], report, report, None if isinstance(answer, str) else answer)


def unchecked(answer: str, *, structured: bool = False) -> Repair:
    """What stands in for an answer whose check broke down. Nothing of the answer is kept, and neither report passes."""
    from speakable.checking.report import MASK, Finding, Report

    def failing(text: str) -> Report:
        return Report(text, [Finding(0, len(text), MASK, "unsupported", working="it could not be checked")], [])

    text = notice(language.locale_of(answer))
    changes, unfit = [Change("withheld", 0, len(answer), MASK, text)], ["the answer"] if structured else []
    return Repair(text, changes, failing(text), failing(answer), unfit=unfit)
