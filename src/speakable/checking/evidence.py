"""All that an answer may rest on: tool results, texts, and the user's own words."""

import re
import threading
from collections.abc import Mapping
from datetime import datetime, tzinfo
from decimal import Decimal
from itertools import count
from math import isclose
from typing import TYPE_CHECKING, Any

from speakable import limits
from speakable.checking.answer import Checker, Rules
from speakable.checking.expressions.inquiry import Scene
from speakable.checking.facts.index import Index
from speakable.checking.facts.passages import NUMERAL, Origin, of_prompt
from speakable.checking.facts.records import Source
from speakable.checking.report import Report
from speakable.checking.verdicts.notes import distinctive
from speakable.checking.verdicts.secrets import Spellings
from speakable.contracts.echoes import FAR, NEAR
from speakable.errors import SpeakableError
from speakable.files import plain_data
from speakable.language import composed, locale_of, read
from speakable.values.constants import CALCULATOR_NAME, is_constant
from speakable.values.evaluation import evaluate
from speakable.values.exact import exact
from speakable.values.expression import parse
from speakable.values.fact import Fact

if TYPE_CHECKING:
    from speakable.context import Schedule
    from speakable.contracts import Contract

_OPENING = 10_000  # characters that tell an answer's language
_LAST_WORDS = 500  # characters of a turn that can still name a record in the next
_TURNS = 4  # of the user, that can still say what is ordered
_ARITHMETIC = re.compile(r"[\d .,()+*/^%-]{3,2000}")
_OPERATOR = re.compile(r"\d[ )]*(?:[+*^]|[-/] | [-/])")  # and not the dashes of a date or a phone number
_LONGEST_RESULT = 2500  # characters of a calculator's, which may repeat the expression
_ENDLESS = re.compile(r"[\d.,]{40,}")  # a number that can't be read must not spoil the next answer


class Evidence:
    """An index of facts that grows with a conversation. With `strict`, a number that is `outside` the data fails."""

    def __init__(self, locale: str | None = None, timezone: str | tzinfo | None = None, strict: bool = False) -> None:
        if isinstance(timezone, str):
            from speakable.context.zones import zone_named

            timezone = zone_named(timezone)
        self.locale, self.zone, self.strict = locale, timezone, strict
        self.schedules: list[Schedule] = []
        self._index, self._rules = Index(), Rules(Spellings(), [])
        self._serials = count(1)
        self._lock = threading.RLock()

    def add(
        self,
        data: object,
        *,
        contract: "Contract | None" = None,
        name: str = "",
        at: datetime | None = None,
        arguments: Mapping[str, Any] | None = None,
        answer: str = "",
    ) -> int:
        """Take in a tool's result or a table, stamped `at`, and return its number of facts.

        Of a large table, only the rows that `answer` names are fetched; its statistics come from the engine.
        """
        at = _aware(at)
        zone = (contract.zone if contract else None) or self.zone or (at.tzinfo if at else None)
        given = None if arguments is None else plain_data(arguments)
        with self._lock:
            source = Source(name, next(self._serials), contract, at, zone, given)
            is_own = bool(contract) and name == CALCULATOR_NAME
            if sums := [text for text in (given or {}).values() if is_own or _is_worked_out(text, data)]:
                # A calculator's result is as good as its operands. The guard's own has checked them.
                source.is_calculation = True
                if not (contract or all(map(self._is_founded, sums))):
                    data, source.arguments = {}, None
            self._index.add(source, data, answer)
            self._take_notes(source)
            self._rules.spellings.add(source)
            return self._index.size_of(source)

    def add_text(self, text: str, *, name: str = "") -> None:
        """Take in a text that holds for the whole conversation, such as the static prompt."""
        with self._lock:
            self._index.prompts.append(of_prompt(text))

    def hear(self, text: str) -> None:
        """Note the user's words. Their numbers may be repeated in any later answer."""
        self._index.asked = [self._note_turn(text, "user"), *self._index.asked][:_TURNS]

    def recall(self, text: str) -> None:
        """Note an answer that was shown, as `Report.verified` gives it. Its numbers may be said again."""
        self._rules.before = self._note_turn(text, "said")

    def facts(self, value: Decimal) -> list[Fact]:
        """The speakable, current facts that have a value. A number that the user said has no path."""
        with self._lock:
            return list(self._index.facts(value))

    def secrets_in(self, text: str) -> list[tuple[int, int]]:
        """Where a text repeats a hidden value. A small whole number is there by chance, and so is a speakable one."""
        with self._lock:
            numbers = [mention for mention in read(text) if not mention.when] if self._index.hidden else []
            return [
                (mention.start, mention.end)
                for mention in numbers
                if (abs(mention.value) >= FAR or mention.step < 1 or (mention.unit and abs(mention.value) >= NEAR))
                and self._index.is_secret(abs(float(mention.value)))
                and not any(fact.path for fact in self._index.facts(mention.value))
            ]

    def drop_oldest(self) -> int:
        """Forget the oldest result, and return its number of facts."""
        with self._lock:
            if not self._index.sources:
                return 0
            size = self._index.size_of(self._index.sources[0])
            self._rules.spellings.remove(self._index.drop_oldest())
            return size

    def begin(self, now: datetime | None = None, locale: str | None = None) -> Checker:
        """Start on an answer that will arrive in pieces."""
        now = _aware(now)
        with self._lock:
            self._rules.schedules, self._rules.strict = self.schedules, self.strict
            scene = Scene(self._index, now.astimezone(self.zone) if now and self.zone else now)
            return Checker(scene, self._rules, self._lock, locale or self.locale)

    def check(self, answer: str, now: datetime | None = None) -> Report:
        if not isinstance(answer, str):
            raise SpeakableError(
                f"the answer must be text, not {type(answer).__name__}; the order is check(answer, data)"
            )
        with self._lock:
            checker = self.begin(now, locale_of(answer[:_OPENING]))
            findings = checker.feed(answer)
            checker.revisit()
            return Report(answer, findings, checker.missing())

    def _note_turn(self, text: str, origin: Origin) -> str:
        text = text[: limits.ANSWER_CHARACTERS]
        with self._lock:
            serial = next(self._serials)
            self._index.passages.add(text, origin, serial)
        return _ENDLESS.sub(" ", composed(text[-_LAST_WORDS:])[0])

    def _is_founded(self, expression: str) -> bool:
        for number in filter(None, map(exact, NUMERAL.findall(expression))):
            forms = (number, number * 100, abs(number - 1) * 100)  # 1.065 and 0.065 are 6.5%
            if not is_constant(number) and not any(any(self._index.facts(form)) for form in forms):
                return False
        return True

    def _take_notes(self, source: Source) -> None:
        """Learn the words of its bases and caveats. Their numbers may be said too: "부가세 10% 별도"."""
        notes = sorted(_notes(source))
        if counted := [note for note in notes if any(map(str.isdigit, note))]:
            self._index.passages.add("\n".join(counted), "prompt", source.serial, source.sheets[0].records[0])
        if notes:
            self._rules.note_tags = self._rules.note_tags.union(*(part for n in notes for part in distinctive(n)))


def _aware(moment: datetime | None) -> datetime | None:
    if moment is not None and (not isinstance(moment, datetime) or moment.tzinfo is None):
        raise SpeakableError("now must be a datetime with a time zone, such as datetime.now(UTC)")
    return moment


def _is_worked_out(argument: object, result: object) -> bool:
    """Whether an argument is arithmetic, and the result its value. A range ("100 - 200") only looks like a sum."""
    if not (isinstance(argument, str) and _ARITHMETIC.fullmatch(argument) and _OPERATOR.search(argument)):
        return False
    try:
        value = abs(evaluate(parse(argument)))
        numbers = read(written) if len(written := str(result)) < _LONGEST_RESULT else []
    except SpeakableError:  # another calculator may know more operators
        return exact(result) is not None or "%" in argument or "//" in argument
    return any(isclose(abs(each.value), value, rel_tol=1e-9, abs_tol=each.step) for each in numbers)


def _notes(source: Source) -> set[str]:
    fields = source.contract.fields.values() if source.contract else ()
    notes = {note for field in fields for note in (field.basis, field.route_basis, field.caveat) if note}
    for sheet in source.sheets:
        for keys, cells in sheet.cells.items():
            if keys and keys[-1].endswith(("basis", "caveat")):
                notes.update(cell for cell in cells if isinstance(cell, str))
    return notes
