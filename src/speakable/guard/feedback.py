"""What the model is told about its answer."""

from itertools import repeat
from types import ModuleType
from typing import TYPE_CHECKING

from speakable import language
from speakable.context import disarm
from speakable.guard.edits import Policy, cut

if TYPE_CHECKING:
    from speakable.checking.report import Finding, Report

_BLANK = "[?]"
_MOST_SENTENCES = 20
_LONGEST_QUOTE = 300


def feedback(report: "Report", calculator: str | None = None) -> str:
    """A request to correct the failing claims, and only those.

    Every failing number is blanked, so the request for a hidden value reads like any other. A stored fact is
    cited where it is sure to be the one meant, since a model copies what it is handed. A calculated one never is.
    A right figure can be appealed by its arithmetic, or through the tool that `calculator` names.
    """
    report = report.as_lines or report
    words = language.table(language.locale_of(report.answer), "repair")
    failing = [sentence for sentence in cut(report.answer, report.failures, Policy()) if sentence.failures]
    lines = [words.FEEDBACK.format(blank=_BLANK)] if failing else []
    for sentence in failing[:_MOST_SENTENCES]:
        quote = " ".join(sentence.filled(repeat(_BLANK)).split())[:_LONGEST_QUOTE]
        hints = dict.fromkeys(_hint(failure, words) for failure in sentence.failures)
        lines.append(f'- "{quote}": {"; ".join(hints)}')
    if failing:
        lines.append(words.USE_CALCULATOR.format(tool=calculator) if calculator else words.SHOW_WORKING)
    lines += [words.ADD_NOTE.format(note=note) for note in report.missing]
    return disarm("\n".join(lines))


def correction(shown: str) -> list[dict[str, str]]:
    """Messages to append after the model's own, so that it knows what the user saw. Roles still alternate."""
    note = language.table(language.locale_of(shown), "repair").CORRECTED
    return [{"role": "user", "content": note}, {"role": "assistant", "content": shown}]


def _hint(failure: "Finding", words: ModuleType) -> str:
    """A wrong calculation gets the hint of a figure with no source, as a hidden value does."""
    if failure.verdict == "stale" and failure.replacement is None and not failure.computed:
        return str(words.OUT_OF_DATE)
    if failure.sure and not failure.computed and failure.expected and failure.path:
        return str(words.DATA_SAYS.format(path=failure.path, expected=failure.expected))
    return str(words.NO_SOURCE)
