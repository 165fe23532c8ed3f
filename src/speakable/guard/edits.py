"""The three edits that repair makes: a number mended, a sentence withheld, notes appended."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from speakable import language

if TYPE_CHECKING:
    from speakable.checking.report import Finding

_MARKER = re.compile(r"\s*+(?:(?:[-*+•>]|#{1,6}|\d{1,2}[.)])[ \t]++)*+")  # a bullet, quote, heading or item number


@dataclass(frozen=True, slots=True)
class Change:
    """One edit. `start` and `end` index the model's answer, and a hidden value in `before` or `after` is masked."""

    kind: Literal["mended", "withheld", "noted", "reasked"]
    start: int
    end: int
    before: str
    after: str

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(slots=True)
class Sentence:
    """A sentence, line or table row of the model's answer, with the claims in it that fail.

    Nothing here asks why a claim fails, so a right guess at a hidden value fares just as a wrong one does.
    """

    start: int
    text: str = field(repr=False)
    failures: Sequence["Finding"] = ()
    withheld: bool = False

    def __post_init__(self) -> None:
        position = self.start
        for failure in self.failures:
            if failure.replacement is None or failure.start < position or failure.end > self.end:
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
        pairs = zip((failure.replacement or "" for failure in self.failures), rest, strict=True)
        return first + "".join(word + language.attach(word, after, language.locale_of(after)) for word, after in pairs)

    def filled(self, words: Iterable[str]) -> str:
        """The text with other words where its failures stand."""
        first, *rest = self._between()
        return first + "".join(word + after for word, after in zip(words, rest, strict=False))

    def changes(self, locale: str) -> list[Change]:
        if self.withheld:
            masked = self.filled(failure.text for failure in self.failures).strip()
            return [Change("withheld", self.start, self.end, masked, notice(locale))]
        return [Change("mended", f.start, f.end, f.text, f.replacement or "") for f in self.failures]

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


def cut(answer: str, failures: Sequence["Finding"]) -> list[Sentence]:
    """The answer's sentences, each with the failures that touch it."""
    spans = language.sentences(answer)
    return [
        Sentence(start, answer[start:end], found)
        for (start, end), found in zip(spans, touching(spans, failures), strict=True)
    ]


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
