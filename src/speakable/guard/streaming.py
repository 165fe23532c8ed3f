"""Releasing an answer as it arrives, a sentence or table row at a time, once each is checked."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from speakable import language, limits
from speakable.errors import LimitError, SpeakableError
from speakable.guard.edits import Policy, Sentence, appendix, changes_of, notice
from speakable.guard.outcome import Repair, unchecked
from speakable.guard.repair import mend_under

if TYPE_CHECKING:
    from speakable.checking import Finding, Report
    from speakable.checking.answer import Checker

_SHORT = 240  # a longer open sentence is cut again only once it has grown by a share, which keeps the work linear
_MID_LINE = "x! "  # put before text that doesn't start a line, lest it be cut as a table row or a code fence
# JSON is of no use in part, and can't be cut into sentences. A link or a citation starts with a bracket too.
_MAY_BE_JSON = re.compile(r"""\s*+(?:$|\{\s*+(?:["}]|$)|\[\s*+(?:[-"{\[\]]|[\d.]++\s*+(?:[,eE]|\]?\s*$)|[tfn]|$))""")
_OPENING = 200  # characters, by which it is plain whether an answer is JSON


class Cutter:
    """Gathers chunks into whole sentences."""

    def __init__(self) -> None:
        self._chunks: list[str] = []
        self._length = self._tried = 0
        self._lead = ""

    def feed(self, chunk: str) -> list[str]:
        """The sentences that this chunk shows to be complete."""
        self._chunks.append(chunk)
        self._length += len(chunk)
        if self._length > _SHORT and self._length < self._tried * 1.25:
            return []
        *whole, rest = self.close()
        self._chunks, self._length = [rest], len(rest)
        self._tried = len(rest)
        if whole:
            self._lead = "" if whole[-1].endswith("\n") else _MID_LINE
        return whole

    def only_gathers(self, chunk: str) -> bool:
        """Whether a chunk plainly completes no sentence. A long one is not cut to find out."""
        return self._length + len(chunk) <= _SHORT and len(self._cut(chunk)) == 1

    def close(self) -> list[str]:
        return self._cut("")

    def _cut(self, more: str) -> list[str]:
        text = self._lead + "".join(self._chunks) + more
        skipped = len(self._lead)
        spans = [(max(start, skipped), end) for start, end in language.sentences(text) if end > skipped]
        return [text[start:end] for start, end in spans] or [""]


class Release:
    """One streamed answer: `feed` each chunk, then `close`. Both return the text that may now be shown.

    Each sentence is read twice. The reading of the model's own text knows whom a sentence is about, and so how to
    mend it. The reading of what is shown has the gaps that the user sees, and must pass too.
    """

    def __init__(
        self,
        begin: Callable[[], "Checker"],
        check: Callable[[str], "Report"],
        finish: Callable[[Repair, Exception | None], Repair],
        policy: Callable[[], Policy],
        *,
        observe: bool = False,
    ) -> None:
        self.repair: Repair | None = None  # set by `close`
        self._begin, self._check, self._finish, self._observe = begin, check, finish, observe
        self._policy = policy
        self._cutter = Cutter()
        self._checkers: tuple[Checker, Checker] | None = None  # the model's and the user's; one until they differ
        self._chunks: list[str] = []
        self._length = 0
        self._opening: str | None = ""  # the start of an answer that is held back as JSON; None once it is prose
        self._sentences: list[Sentence] = []
        self._findings: list[Finding] = []
        self._shown: list[str] = []
        self._shown_length = 0
        self._notes: list[str] = []
        self._locale = language.locale_of("")
        self._error: Exception | None = None

    def feed(self, chunk: str | None) -> str:
        if self.repair is not None:
            raise SpeakableError("this stream is closed; take a new one from Guard.release for each answer")
        if not isinstance(chunk, str | None):
            raise SpeakableError(f"a chunk is a {type(chunk).__name__}; pass the text of each delta")
        if not chunk:
            return ""
        if self._error is None:
            self._chunks.append(chunk)
            self._length += len(chunk)
        released = self._guarded(lambda: self._read(chunk))
        return chunk if self._observe else released

    def only_gathers(self, chunk: str) -> bool:
        """Whether feeding a chunk would check nothing, and so take next to no time."""
        is_held = self._opening is not None and self._chunks  # the cutter has yet to see those chunks
        return not is_held and self._cutter.only_gathers(chunk)

    def close(self) -> str:
        """The last sentence, and the notes that the answer owes."""
        if self.repair is not None:
            return ""
        if self._opening is not None and self._error is None:
            return self._close_held()
        released = self._guarded(self._end)
        answer, text = "".join(self._chunks), "".join(self._shown)
        try:
            repair = self._outcome(answer, text) if self._error is None else None
        except Exception as error:
            repair, self._error = None, error
        if repair is None:
            repair = unchecked(answer)
            repair.text = text
        self.repair = self._finish(repair, self._error)
        return "" if self._observe else released

    def _read(self, chunk: str) -> None:
        if self._opening is not None:
            self._opening = (self._opening + chunk).lstrip()[:_OPENING]
            if _MAY_BE_JSON.match(self._opening):
                return
            self._opening, chunk = None, "".join(self._chunks)
        self._take(self._cutter.feed(chunk))

    def _close_held(self) -> str:
        answer = "".join(self._chunks)
        try:
            repair = mend_under(self._policy(), answer, self._check)
        except Exception as error:
            repair, self._error = unchecked(answer, structured=True), error
        self.repair = self._finish(repair, self._error)
        return "" if self._observe else repair.text

    def _outcome(self, answer: str, text: str) -> Repair:
        from speakable.checking import Report

        original = Report(answer, self._findings, self._checkers[0].missing() if self._checkers else [])
        report = original if text == answer else self._check(text)
        if report.missing or self._policy().unmarked(report.findings, text):
            raise SpeakableError("a stream passed sentence by sentence, and fails as a whole")
        return Repair(text, changes_of(self._sentences, self._notes, self._locale), report, original)

    def _guarded(self, step: Callable[[], None]) -> str:
        """What a step releases. If it breaks down, a notice is the last thing that the stream gives."""
        released = len(self._shown)
        if self._error is None:
            try:
                if self._length > limits.ANSWER_CHARACTERS:
                    raise LimitError(f"an answer is longer than {limits.ANSWER_CHARACTERS:,} characters; ask for less")
                step()
            except Exception as error:
                self._error = error
                self._shown.append(notice(language.locale_of("".join(self._chunks))))
        return "".join(self._shown[released:])

    def _take(self, texts: list[str]) -> None:
        for text in filter(None, texts):
            if (locale := language.locale_of(text)) != language.locale_of(""):
                self._locale = locale
            self._shown.append(self._judge(text))
            self._shown_length += len(self._shown[-1])

    def _judge(self, text: str) -> str:
        own, seen = self._checkers or (self._begin(),) * 2
        previous = self._sentences[-1] if self._sentences else None
        together = own is seen
        if together:
            seen = own.fork()
        findings = own.feed(text)
        sentence = Sentence(previous.end if previous else 0, text, [f for f in findings if not f.ok], self._policy())
        self._findings += findings
        self._sentences.append(sentence)
        if together and not sentence.failures:
            self._checkers = own, own
            return text
        if not sentence.withheld:
            shown, trial = sentence.shown(self._locale, previous), seen.fork()
            if not sentence.policy.unmarked(trial.feed(shown), shown, self._shown_length):
                self._checkers = own, trial
                return shown
            sentence.withheld = True
        shown = sentence.shown(self._locale, previous)
        seen.feed(shown)
        self._checkers = own, seen
        return shown

    def _end(self) -> None:
        self._take(self._cutter.close())
        if self._checkers is None:
            return
        seen, text = self._checkers[1], "".join(self._shown)
        notes = seen.missing()
        ending = appendix(text, notes, self._locale)
        if ending and not all(finding.ok for finding in seen.fork().feed(ending)):
            notes = [notice(self._locale)]
            ending = appendix(text, notes, self._locale)
        self._notes = notes
        self._shown.append(ending)
