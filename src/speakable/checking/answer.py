"""One answer, checked from its start: whole, or a sentence at a time as it streams."""

import logging
from copy import copy
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from speakable import limits
from speakable.checking.expressions.anchors import anchors
from speakable.checking.expressions.expression import Expression
from speakable.checking.expressions.inquiry import Inquiry, Scene, Stated
from speakable.checking.facts.fields import MOMENT
from speakable.checking.facts.moments import has_date
from speakable.checking.focus.statement import Statement
from speakable.checking.focus.surroundings import Surroundings
from speakable.checking.readings.bills import may_be_a_total
from speakable.checking.readings.moments import is_in_evidence
from speakable.checking.readings.reading import Reading
from speakable.checking.report import MASK, Finding
from speakable.checking.scoring.ranking import Ranking
from speakable.checking.text.claims import Claim
from speakable.checking.text.fences import unfenced
from speakable.checking.text.layout import Layout, Line, Zone
from speakable.checking.verdicts.deciding import decide
from speakable.checking.verdicts.notes import Notes
from speakable.checking.verdicts.secrets import Spellings, gives_away, names_a_secret
from speakable.checking.words.tables import NO_TAGS, Tags, listed
from speakable.errors import LimitError
from speakable.language import composed, locale_of, may_hold_number

if TYPE_CHECKING:
    from threading import RLock

    from speakable.context import Schedule

_log = logging.getLogger("speakable")
_MOST_STATED = 120  # numbers that later ones may build on
_MOST_REVISITED = 10  # failures that get another try
_WORKING_LINES = 10  # after a failure, that may show its working
_JUDGEMENT = ("verdict", "reason", "path", "expected", "working", "replacement", "computed", "confidence")
_LETTERLESS = locale_of("")  # what a text is taken for when nothing in it tells


@dataclass(slots=True)
class Rules:
    """What an answer is held to, beside the facts."""

    spellings: Spellings
    schedules: list["Schedule"]
    note_tags: Tags = NO_TAGS  # the words that bases and caveats are made of
    before: str = ""  # the end of the answer before
    strict: bool = False


class Checker:
    """Made by `Evidence.begin`."""

    def __init__(self, scene: Scene, rules: Rules, lock: "RLock", locale: str | None) -> None:
        self._scene, self._rules, self._lock, self._locale = scene, rules, lock, locale
        self._layout, self._notes = Layout(), Notes()
        self._statements: dict[Line | str, Statement] = {}
        self._failed: tuple[tuple[Inquiry, Finding, Scene], ...] = ()
        self._offset = 0

    def feed(self, text: str) -> list[Finding]:
        """The findings in the next whole sentences or lines. Their offsets count from the answer's start."""
        if self._offset + len(text) > limits.ANSWER_CHARACTERS:
            raise LimitError(f"an answer of more than {limits.ANSWER_CHARACTERS:,} characters; check it in parts")
        findings = []
        with self._lock:
            for start, end, is_code in unfenced(text):
                findings += self._read_composed(text[start:end], self._offset + start, is_code)
        self._offset += len(text)
        return findings

    def revisit(self) -> None:
        """Once the whole answer is in: a total may stand before its working, so what failed gets one more try."""
        with self._lock:
            for inquiry, finding, then in self._failed:
                later, items = self.stated_after(inquiry), self.items_after(inquiry)
                lines = self.lines_around(inquiry, then)
                inquiry.scene = replace(then, later=later, items=items, lines=lines, tried=self._scene.tried)
                is_told_more = later or (may_be_a_total(inquiry.claim) and lines != then.lines)
                is_worth_it = items == inquiry.claim.size or (
                    (inquiry.mention.when or inquiry.claim.digits > 1)
                    and (is_told_more or then.tried is not self._scene.tried)
                )
                if is_worth_it and (second := self._finding(inquiry)) and second.ok:
                    for name in _JUDGEMENT:
                        setattr(finding, name, getattr(second, name))
            self._failed = ()

    def missing(self) -> list[str]:
        """The notes that the text so far owes and has left out."""
        return self._notes.missing()

    def fork(self) -> "Checker":
        """An independent copy, on which a sentence can be tried and then kept or forgotten."""
        fork = copy(self)
        fork._scene, fork._layout, fork._notes = copy(self._scene), self._layout.copy(), self._notes.copy()
        fork._failed = ()
        return fork

    def rank(self, inquiry: Inquiry) -> Ranking:
        """Training watches here."""
        return Ranking(inquiry)

    @property
    def _question(self) -> str:
        return "".join(self._scene.index.asked[:1])

    def _read_composed(self, text: str, offset: int, is_code: bool) -> list[Finding]:
        """Hangul that is stored in pieces is read whole, and its findings are moved back to where it stands."""
        whole, places = composed(text)
        findings = [] if is_code else self._read(whole)
        if self._rules.spellings:
            findings = sorted(findings + self._unread_secrets(whole, findings), key=attrgetter("start"))
        for finding in findings:
            start, end = (places[finding.start], places[finding.end]) if places else (finding.start, finding.end)
            finding.start, finding.end = offset + start, offset + end
            finding.text = MASK if finding.verdict == "hidden" else text[start:end]
        return findings

    def _read(self, text: str) -> list[Finding]:
        line = self._layout.place(text)
        if line is None:
            return []
        self._scene.lines = (*self._scene.lines[-_WORKING_LINES:], text)
        findings = self._against_opening_hours(text)
        if not (self._rules.note_tags or may_hold_number(text)):
            return findings
        statement = self._statement(line)
        self._notes.hear(statement.sentence, self._scene.now, self._rules.note_tags)
        if statement.sentence.numbers:
            findings += self._judge(line, statement)
        return sorted(findings, key=attrgetter("start"))

    def _statement(self, line: Line | str) -> Statement:
        if line not in self._statements:
            if len(self._statements) > _MOST_STATED:
                self._statements = dict(list(self._statements.items())[_MOST_STATED // 2 :])
            text = line if isinstance(line, str) else line.text
            self._statements[line] = Statement(text, self._locale_of(text), self._scene.index, self._scene.now)
        return self._statements[line]

    def _locale_of(self, text: str) -> str:
        """A sentence's language. A line of digits and names in a Korean answer is still Korean."""
        own = locale_of(text)
        if own == _LETTERLESS and self._locale not in (None, own) and listed("FUNCTION_WORDS").isdisjoint(text.split()):
            return self._locale or own
        self._locale = own if own != _LETTERLESS or self._locale is None else self._locale
        return own

    def _surroundings(self, line: Line) -> Surroundings:
        lines: list[tuple[Line | str, Zone, int]] = [*self._layout.context()]
        turns = (self._question, self._rules.before)
        lines += [(text, "question", far) for far, text in enumerate(turns) if text]
        header = self._statement(line.header) if line.header else None
        return Surroundings([(self._statement(each), zone, far) for each, zone, far in lines], header)

    def _judge(self, line: Line, statement: Statement) -> list[Finding]:
        sentence, around, findings, inquiries = statement.sentence, self._surroundings(line), [], []
        for place in sentence.numbers:
            cell = sentence.tokens[place].cell
            claim = Claim(sentence, place, around.words(cell), around.unit(statement, cell), line.unit)
            if finding := self._against_the_clock(claim, statement, line):
                findings.append(finding)
            else:
                inquiries.append(Inquiry(self._in_its_zone(claim), statement, line, self._scene))
        statement.pointers += anchors(inquiries, around)
        for inquiry in inquiries:
            inquiry.pulls, inquiry.in_sentence = around.pulls(statement, inquiry.claim), inquiries
        judged: dict[Inquiry, Finding | None] = {}
        waiting = inquiries
        for _ in range(2):  # a calculation may build on a number that stands after it
            failed = []
            for inquiry in waiting:
                finding = judged[inquiry] = self._finding(inquiry)
                if finding and not finding.ok:
                    failed.append((inquiry, self._scene.stated, self._scene.tried))
            scene = self._scene
            waiting = [each for each, stated, tried in failed if stated is not scene.stated or tried is not scene.tried]
        then = self._scene if all(finding is None or finding.ok for finding in judged.values()) else copy(self._scene)
        for inquiry, finding in judged.items():
            self._scene.judged += 1
            if finding and finding.verdict in ("wrong", "unsupported"):
                self._scene.failed += 1
                self._scene.contradicted += finding.verdict == "wrong" and not finding.computed
                if not (inquiry.mention.when and has_date(inquiry.mention.when)):
                    self._failed = (*self._failed[-_MOST_REVISITED:], (inquiry, finding, then))
        return findings + list(filter(None, judged.values()))

    def stated_after(self, inquiry: Inquiry) -> tuple[Stated, ...]:
        number = inquiry.line.number
        return tuple(each for each in self._scene.stated if number < each.line.number <= number + _WORKING_LINES)

    def lines_around(self, inquiry: Inquiry, then: Scene) -> tuple[str, ...]:
        """A total may be followed by what it includes."""
        lines, own = self._scene.lines, inquiry.line.text
        return then.lines + (lines[lines.index(own) + 1 :] if own in lines else ())

    def items_after(self, inquiry: Inquiry) -> int:
        return self._layout.items_after(inquiry.line)

    def _finding(self, inquiry: Inquiry) -> Finding | None:
        said = inquiry.claim.token
        try:
            ranking = self.rank(inquiry)
            finding, expression = decide(ranking, self._rules.strict)
            if self._scene.index.hidden and (hidden := self._as_hidden(ranking, finding)):
                return hidden
        except Exception as error:  # it fails, and the rest of the answer is still checked
            _log.warning("a number could not be judged (%s)", type(error).__name__)
            if self._scene.index.hidden:  # it may be one of them, and only that verdict masks the text
                return Finding(said.start, said.end, MASK, "hidden", confidence=0.5)
            return Finding(said.start, said.end, MASK, "unsupported", working="it could not be judged", confidence=0.5)
        if finding and not finding.ok and (best := ranking.best_fit) and best.family == "worked" and best.expression:
            others = [each for each in self._scene.tried[-_MOST_REVISITED:] if each.claim is not inquiry.claim]
            self._scene.tried = (*others, replace(best.expression, claim=inquiry.claim))
        if finding and finding.ok and finding.verdict == "outside" and inquiry.claim.kind not in (None, MOMENT):
            self._note(inquiry, Expression(inquiry.mention.value, inquiry.mention.unit, "said", claim=inquiry.claim))
        if finding and expression and (finding.ok or finding.replacement):
            if not inquiry.mention.when:
                self._notes.owe(expression, inquiry.claim.sentence.locale)
            if finding.ok:
                self._state(inquiry, ranking.best_fit)
        return finding

    def _state(self, inquiry: Inquiry, reading: Reading | None) -> None:
        """Make a number that passes an operand of later ones, as it was said."""
        assert reading and reading.expression
        mention, expression = reading.mention, reading.expression
        stated, field = replace(expression, claim=inquiry.claim), expression.field
        if mention.when:
            stated.value = expression.value if field else mention.when
        elif mention.hedge not in (None, "about") or (
            reading.conversion and reading.conversion.how == "unsaid" and reading.conversion.ratio != 1
        ):
            stated = Expression(inquiry.mention.value, mention.unit, "said", claim=inquiry.claim)
        elif expression.formula or not expression.unit or (field and (field.has_currency or field.caption)):
            value = reading.conversion.of(expression.value) if reading.conversion else expression.value
            is_rounded = bool(mention.hedge) or inquiry.claim.digits <= 2
            size: Any = abs(value) if is_rounded else abs(mention.value)
            stated.value = -size if mention.value < 0 or (value < 0 and not expression.formula) else size
            stated.unit = mention.unit or expression.unit
        self._note(inquiry, stated)
        if field and not expression.formula:
            inquiry.statement.fields.add(field)

    def _note(self, inquiry: Inquiry, stated: Expression) -> None:
        inquiry.scene.stated = (*inquiry.scene.stated[-_MOST_STATED:], Stated(stated, inquiry.line))

    def _as_hidden(self, ranking: Ranking, finding: Finding | None) -> Finding | None:
        inquiry, passes = ranking.inquiry, finding is None or finding.ok
        said = inquiry.claim.token
        hidden = Finding(said.start, said.end, MASK, "hidden")
        is_quoted = finding is not None and finding.verdict == "quoted"
        if not is_quoted and names_a_secret(inquiry, loosely=not passes):
            return hidden
        if not gives_away(inquiry, ranking.best_fit if passes else None):
            return None
        # A number that the user said is judged as if nothing were hidden, so a right guess looks like a wrong one.
        if any(p.origin == "user" and claim.mention.value == inquiry.mention.value for p, claim in inquiry.prose):
            return None
        if finding is None or passes:
            return hidden
        return replace(finding, verdict="hidden", reason=None, working=None)

    def _unread_secrets(self, text: str, findings: list[Finding]) -> list[Finding]:
        found: list[Finding] = []
        for start, end in self._rules.spellings.spans(text):
            is_guessed = self._scene.index.was_heard(text[start:end])
            if not is_guessed and not any(f.start < end and start < f.end for f in (*findings, *found)):
                found.append(Finding(start, end, MASK, "hidden"))
        return found

    def _against_the_clock(self, claim: Claim, statement: Statement, line: Line) -> Finding | None:
        if self._scene.now is None or claim.kind == "money":
            return None
        from speakable.checking.clock.doubts import Around
        from speakable.checking.clock.present import judge_clock
        from speakable.checking.clock.sessions import judge_session_time

        text, locale, now = claim.sentence.text, claim.sentence.locale, self._scene.now
        around = Around(
            self._question,
            self._layout.lead,
            lambda: is_in_evidence(Inquiry(claim, statement, line, self._scene)),
        )
        present = judge_clock(text, claim.mention, now, locale, around)
        return present or judge_session_time(text, claim.mention, now, locale, self._rules.schedules)

    def _in_its_zone(self, claim: Claim) -> Claim:
        if self._scene.now and claim.mention.when:
            from speakable.checking.clock.places import with_its_zone

            claim.mention = with_its_zone(claim.sentence.text, claim.mention, self._scene.now, claim.sentence.locale)
        return claim

    def _against_opening_hours(self, text: str) -> list[Finding]:
        if self._scene.now is None:
            return []
        from speakable.checking.clock.sessions import judge_sessions

        return judge_sessions(text, self._scene.now, self._locale_of(text), self._rules.schedules)
