"""The edits that repair makes: a number mended or marked, a sentence withheld, notes appended."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from speakable import language

if TYPE_CHECKING:
    from speakable.checking.report import Finding

# Withholding a sentence can fail the next, and so on. After this many rounds, the rest of the answer goes at once.
ROUNDS = 6
_MARKER = re.compile(r"\s*+(?:(?:[-*+•>]|#{1,6}|\d{1,2}[.)])[ \t]++)*+")  # a bullet, quote, heading or item number


@dataclass(frozen=True, slots=True)
class Change:
    """One edit. `start` and `end` index the model's answer, and a hidden value in `before` or `after` is masked."""

    kind: Literal["mended", "marked", "withheld", "noted", "reasked"]
    start: int
    end: int
    before: str
    after: str
    path: str | None = None  # in a structured answer

    def to_dict(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if value is not None}


class Policy(NamedTuple):
    """What is done with a failing number.

    "mark" shows it with a mark. "blank" shows the mark alone, and is for a conversation that holds hidden values:
    were only those left out, the gap would confirm a guess.
    """

    replace: bool = True
    on_failure: Literal["withhold", "mark", "blank"] = "withhold"

    def replacement(self, failure: "Finding") -> str | None:
        return failure.replacement if self.replace else None

    def shows(self, failure: "Finding") -> bool:
        return self.on_failure == "mark" and failure.verdict != "hidden"

    def unmarked(self, findings: Iterable["Finding"], text: str, offset: int = 0) -> list["Finding"]:
        """The failures that `text`, which starts at `offset` of its answer, may not show."""
        marks = tuple(language.table(locale, "repair").MARK for locale in language.locales())
        return [f for f in findings if not f.ok and not (self.shows(f) and text.startswith(marks, f.end - offset))]


@dataclass(slots=True)
class Sentence:
    """A sentence, line or table row of the model's answer, with the claims in it that fail.

    Nothing here asks why a claim fails, so a right guess at a hidden value fares just as a wrong one does.
    """

    start: int
    text: str = field(repr=False)
    failures: Sequence["Finding"] = ()
    policy: Policy = field(default_factory=Policy)
    withheld: bool = False

    def __post_init__(self) -> None:
        if self.text.lstrip().startswith(("```", "~~~")):  # a display would break the syntax of data
            self.policy = self.policy._replace(replace=False)
        position = self.start
        for failure in self.failures:
            unmendable = self.policy.replacement(failure) is None and self.policy.on_failure == "withhold"
            if unmendable or failure.start < position or failure.end > self.end:
                self.withheld = True
            position = failure.end

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def shown(self, locale: str, previous: "Sentence | None") -> str:
        """What the user gets in its place."""
        if self.withheld:
            return self._notice(locale, previous)
        if not self.failures:
            return self.text
        first, *rest = self._between()
        pieces = [first]
        for failure, after in zip(self.failures, rest, strict=True):
            word, mark = self._in_place_of(failure, locale)
            if mark:
                pieces += [word, mark, after.removeprefix(mark)]  # a model may copy the mark from an earlier answer
            else:
                pieces += [word, language.attach(word.removesuffix(")"), after, language.locale_of(after))]
        return "".join(pieces)

    def filled(self, words: Iterable[str]) -> str:
        """The text with other words where its failures stand."""
        first, *rest = self._between()
        return first + "".join(word + after for word, after in zip(words, rest, strict=False))

    def changes(self, locale: str) -> list[Change]:
        if self.withheld:
            masked = self.filled(failure.text for failure in self.failures).strip()
            return [Change("withheld", self.start, self.end, masked, notice(locale))]
        return [
            Change(
                "mended" if self.policy.replacement(failure) else "marked",
                failure.start,
                failure.end,
                failure.text,
                "".join(self._in_place_of(failure, locale)),
            )
            for failure in self.failures
        ]

    def _in_place_of(self, failure: "Finding", locale: str) -> tuple[str, str]:
        """The words that stand for a failing number, and the mark that follows them."""
        words = language.table(locale, "repair")
        if replacement := self.policy.replacement(failure):
            return replacement, ""
        return (failure.text, words.MARK) if self.policy.shows(failure) else (words.BLANK, "")

    def _between(self) -> list[str]:
        starts = [0, *(failure.end - self.start for failure in self.failures)]
        ends = [*(max(failure.start - self.start, 0) for failure in self.failures), len(self.text)]
        return [self.text[start:end] for start, end in zip(starts, ends, strict=True)]

    def _notice(self, locale: str, previous: "Sentence | None") -> str:
        """The notice, in the shape of what it replaces, so that a list stays a list and a table a table."""
        body = self.text.rstrip()
        space = self.text[len(body) :]
        if previous and not previous.text.endswith("\n"):
            if previous.withheld:  # one notice serves a run of sentences
                return space if "\n" in space else ""
        elif body.lstrip().startswith("|"):
            return f"| {notice(locale)} |" + " |" * (body.replace("\\|", "").strip(" \t|").count("|")) + space
        marker = _MARKER.match(self._between()[0].removesuffix(space if not self.failures else ""))
        return (marker[0] if marker else "") + notice(locale) + space


def cut(answer: str, failures: Sequence["Finding"], policy: Policy) -> list[Sentence]:
    """The answer's sentences, each with the failures that touch it."""
    spans = language.sentences(answer)
    return [
        Sentence(start, answer[start:end], found, policy)
        for (start, end), found in zip(spans, touching(spans, failures), strict=True)
    ]


def joined(sentences: Sequence[Sentence], locale: str) -> list[str]:
    """What the user gets for each sentence."""
    return [each.shown(locale, previous) for previous, each in zip([None, *sentences], sentences, strict=False)]


def touching(spans: Sequence[tuple[int, int]], findings: Sequence["Finding"]) -> list[list["Finding"]]:
    """For each of the spans, which are in order, the findings that overlap it."""
    found: list[list[Finding]] = [[] for _ in spans]
    first = 0
    for finding in sorted(findings, key=lambda finding: finding.start):
        while first < len(spans) - 1 and spans[first][1] <= finding.start:
            first += 1
        for index in range(first, len(spans)):
            if index > first and spans[index][0] >= finding.end:
                break
            found[index].append(finding)
    return found


def notice(locale: str) -> str:
    return str(language.table(locale, "repair").WITHHELD)


def appendix(text: str, notes: Sequence[str], locale: str) -> str:
    """What follows `text` to give the notes a paragraph of their own."""
    if not notes:
        return ""
    line = language.table(locale, "repair").NOTE
    gap = "" if text.endswith("\n\n") else "\n" if text.endswith("\n") else "\n\n"
    return gap + "\n".join(line.format(note=note) for note in notes)


def changes_of(sentences: Sequence[Sentence], notes: Sequence[str], locale: str) -> list[Change]:
    end = sentences[-1].end if sentences else 0
    edits = [change for sentence in sentences for change in sentence.changes(locale)]
    return edits + [Change("noted", end, end, "", note) for note in notes]
