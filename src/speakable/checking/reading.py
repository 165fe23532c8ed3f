"""One answer, read from its start: whole, or a sentence at a time as it streams."""

from copy import copy
from dataclasses import replace
from datetime import UTC, datetime
from operator import attrgetter
from typing import TYPE_CHECKING

from speakable import limits
from speakable.checking.binding.case import Case, Scene
from speakable.checking.binding.periods import from_next_day
from speakable.checking.binding.selectors import Selector, from_name
from speakable.checking.binding.strangers import find_strangers
from speakable.checking.index.names import Hit
from speakable.checking.index.times import when_of
from speakable.checking.judging import judge
from speakable.checking.parsing import parse
from speakable.checking.report import MASK, Finding
from speakable.checking.text.claims import Claim
from speakable.checking.text.grouping import claims_of
from speakable.checking.text.layout import Layout, is_blank
from speakable.checking.text.sentence import LABEL_CELL, Sentence
from speakable.checking.text.tokens import Token, any_tagged, tokenize
from speakable.checking.verdicts.notes import Notes
from speakable.checking.verdicts.outcome import Outcome
from speakable.checking.verdicts.quotes import is_users
from speakable.checking.verdicts.secrets import gives_away, names_a_secret
from speakable.errors import LimitError
from speakable.language import composed, locale_of, sentences
from speakable.values.mention import When

if TYPE_CHECKING:
    from speakable.checking.evidence import Evidence

_LONGEST_SENTENCE = 2000  # characters; a longer one is cut, which keeps the work on it linear
_REMEMBERED = 50  # records that the answer has named
_RECALLED = 8  # records of one name whose results come back into view
_LETTERLESS = locale_of("")  # what a text is taken for when nothing in it tells


class Reading:
    """Made by `Evidence.begin`."""

    def __init__(self, evidence: "Evidence", now: datetime | None, locale: str | None = None) -> None:
        self._evidence = evidence
        self._locale = locale
        self._scene = Scene(evidence.at_hand(), now, evidence.asked, evidence.recently_asked)
        self._layout = Layout()
        self._notes = Notes()
        self._offset = 0
        self._has_begun = False

    def feed(self, text: str) -> list[Finding]:
        """The findings in the next whole sentences or lines. Their offsets count from the answer's start."""
        if self._offset + len(text) > limits.ANSWER_CHARACTERS:
            raise LimitError(f"an answer of more than {limits.ANSWER_CHARACTERS:,} characters; check it in parts")
        findings = []
        for start, end in sentences(text):
            while start < end:
                cut = end if end - start <= _LONGEST_SENTENCE else _cut(text, start)
                findings += self._read_composed(text[start:cut], self._offset + start)
                start = cut
        self._offset += len(text)
        return findings

    def missing(self) -> list[str]:
        """The notes that the text so far owes and has left out."""
        return self._notes.missing()

    def fork(self) -> "Reading":
        """An independent copy, on which a sentence can be tried and then kept or forgotten."""
        fork = copy(self)
        fork._scene = replace(self._scene, sheets=list(self._scene.sheets), named=list(self._scene.named))
        fork._layout, fork._notes = self._layout.copy(), self._notes.copy()
        return fork

    def _read_composed(self, text: str, offset: int) -> list[Finding]:
        """Hangul that is stored in pieces is read whole, and its findings are moved back to where it stands."""
        whole, places = composed(text)
        findings = self._read(whole, offset)
        if places is None:
            return findings
        for finding in findings:
            start, end = places[finding.start - offset], places[finding.end - offset]
            finding.start, finding.end = offset + start, offset + end
            finding.text = MASK if finding.verdict == "hidden" else text[start:end]
        return findings

    def _read(self, text: str, offset: int) -> list[Finding]:
        if is_blank(text):
            self._layout.skip(text)
            return []
        sentence = self._parse(text, offset)
        claims = [claim for claim in claims_of(sentence) if not _is_numbering(claim)]
        findings, moments = self._against_the_clock(sentence, claims)
        if claims:
            judged = judge(claims, self._scene, moments)
            findings += [self._finding(case, outcome) for case, outcome in judged.items() if outcome]
        findings += self._unread_secrets(sentence, findings)
        self._notes.hear(sentence, self._scene.now, self._evidence.note_tags)
        if named := [selector for selector in sentence.selectors if selector.channel == "name" and selector.rows]:
            self._scene.named = (self._scene.named + named)[-_REMEMBERED:]
        return sorted(findings, key=attrgetter("start"))

    def _parse(self, text: str, offset: int) -> Sentence:
        scene = self._scene
        tokens = tokenize(text)
        hits = self._evidence.names.find(tokens, text)
        self._recall(hits)
        sentence = parse(text, offset, self._locale_of(text, tokens), tokens, hits, scene)
        self._layout.place(sentence)
        if not self._has_begun:
            self._has_begun, sentence.carried = True, self._asked_about()
        sentence.named_before = scene.named
        if "NEXT" in sentence.all_tags:
            sentence.selectors += from_next_day(sentence.tokens, sentence.carried + sentence.selectors)
        sentence.selectors.sort(key=attrgetter("start"))
        sentence.selectors[:0] = find_strangers(sentence, scene.sheets)
        return sentence

    def _asked_about(self) -> list[Selector]:
        """The records that the question names are the subject until the answer names its own."""
        question = composed((self._evidence.question or "")[-_LONGEST_SENTENCE:])[0]
        tokens = tokenize(question)
        hits = [hit for hit in self._evidence.names.find(tokens, question) if hit.names and not hit.ordinary]
        named = [selector for hit in hits if (selector := from_name(hit, tokens)).channel == "name"]
        compares = any_tagged(tokens, "THAN", "GAP", "UP", "DOWN", "NOT", "WITHOUT")  # then it asks about others too
        return [] if compares else named

    def _recall(self, hits: list[Hit]) -> None:
        """An older result comes back into view when it is named."""
        for hit in hits:
            for name in hit.names[-_RECALLED:]:
                sheets = name.texts.sheet.source.sheets
                if sheets[0] not in self._scene.sheets:
                    self._scene.sheets = [*sheets, *self._scene.sheets]

    def _locale_of(self, text: str, tokens: list[Token]) -> str:
        """A sentence's language. A line of digits and names in a Korean answer is still Korean."""
        own = locale_of(text)
        if own != _LETTERLESS or self._locale in (None, own):
            self._locale = own
            return own
        is_prose = any(token.is_word and "STOP" in token.tags for token in tokens)
        return own if is_prose else self._locale or own

    def _against_the_clock(self, sentence: Sentence, claims: list[Claim]) -> tuple[list[Finding], list[When]]:
        """Take out the claims that the clock and the calendars settle."""
        now = self._scene.now
        if now is None:
            return [], []
        from speakable.checking.clock import judge_clock
        from speakable.checking.sessions import judge_sessions, session_moments

        text, locale, schedules = sentence.text, sentence.locale, self._evidence.schedules
        findings = judge_sessions(text, now, locale, schedules)
        for claim in list(claims):
            if finding := judge_clock(text, claim.mention, now, locale, self._evidence.question):
                findings.append(finding)
                claims.remove(claim)
                sentence.selectors = [
                    selector for selector in sentence.selectors if selector.token is not claim.token or selector.rows
                ]
        for finding in findings:
            finding.start += sentence.offset
            finding.end += sentence.offset
        if not claims:
            return findings, []
        moments = [when_of(moment) for moment in session_moments(text, now, locale, schedules)]
        if str(UTC) in text:
            moments.append(when_of(now.astimezone(UTC)))
        return findings, moments

    def _finding(self, case: Case, outcome: Outcome) -> Finding:
        finding = outcome.finding(case)
        if outcome.candidate and not case.mention.when and (finding.ok or outcome.certain):
            self._notes.owe(outcome.candidate, case.claim.sentence.locale)
        hidden = self._evidence.hidden
        if not hidden or finding.ok:
            return finding
        if names_a_secret(case, loosely=True):
            return Finding(finding.start, finding.end, MASK, "hidden")
        # A number that the user said is judged as if nothing were hidden, so a right guess looks like a wrong one.
        if not is_users(case) and gives_away(case, hidden):
            finding.verdict, finding.reason, finding.text, finding.working = "hidden", None, MASK, None
        return finding

    def _unread_secrets(self, sentence: Sentence, findings: list[Finding]) -> list[Finding]:
        found: list[Finding] = []
        for start, end in self._evidence.spellings.spans(sentence.text):
            guessed = sentence.text[start:end] in self._evidence.users_words
            start, end = start + sentence.offset, end + sentence.offset
            if not guessed and not any(f.start < end and start < f.end for f in (*findings, *found)):
                found.append(Finding(start, end, MASK, "hidden"))
        return found


def _cut(text: str, start: int) -> int:
    """Where to cut an overlong sentence: after a comma and a space if it has one, so that no number is split."""
    window = text[start : start + _LONGEST_SENTENCE]
    for mark in (", ", "; ", " "):
        if (place := window.rfind(mark)) > 0:
            return start + place + len(mark)
    return start + len(window)


def _is_numbering(claim: Claim) -> bool:
    """Whether it is a row's own number, in a table's first column."""
    sentence, mention = claim.sentence, claim.mention
    if sentence.header is None or claim.token.cell > LABEL_CELL or mention.value != sentence.row_number:
        return False
    return (
        len(sentence.cells[claim.token.cell]) == 1
        and (mention.kind == "ordinal" or mention.text.isdigit())
        and not any("floor" in t.tags for t in sentence.header.cells.get(claim.token.cell, ()))
    )
