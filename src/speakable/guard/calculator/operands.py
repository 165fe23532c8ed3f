"""Where each operand of an expression comes from. One with no source is refused, hidden or invented alike."""

from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from fractions import Fraction
from typing import TYPE_CHECKING

from speakable.values.constants import is_constant
from speakable.values.expression import Day, ExpressionError, Number
from speakable.values.fact import Fact

if TYPE_CHECKING:
    from speakable.checking import Evidence


@dataclass(frozen=True, slots=True)
class Term:
    """One way to read a part of an expression. A value such as 12 can be a constant, a fee or a floor."""

    unit: str | None = None  # None where it is unknown, or the term is made of constants
    facts: tuple[Fact, ...] = ()
    constants: tuple[Number, ...] = ()  # its operands that could be constants, whether or not they are read so
    coincidences: int = 0  # how many of its facts could as well be constants


class Sources:
    """Finds operands among the evidence."""

    def __init__(self, evidence: "Evidence", now: datetime) -> None:
        self._evidence, self._now = evidence, now

    def of_number(self, number: Number) -> list[Term]:
        constant = number.value in (0, 100) if number.percent else is_constant(number.value)
        constants = (number,) if constant else ()
        terms = [Term(constants=constants)] if constant else []
        by_unit = {"ratio": self._rates(number.value)} if number.percent else self._by_unit(number.value)
        # An earlier answer repeats a value without its lifetime, and must not keep it alive.
        mortal = [fact for alike in by_unit.values() for fact in alike if fact.ttl is not None]
        if mortal and all(fact.expired(self._now) for fact in mortal):
            if not terms:
                raise ExpressionError(f"{number.text} is out of date; fetch it again")
            return terms
        for unit, alike in by_unit.items():
            if current := [fact for fact in alike if not fact.expired(self._now)]:
                terms.append(Term(unit, (max(current, key=_conditions),), constants, len(constants)))
        if not terms:
            raise unsourced(number)
        return terms

    def of_day(self, day: Day) -> list[Term]:
        if day.value == self._now.date():
            return [Term(facts=(Fact(0),))]
        findings = self._evidence.check(day.text, self._now).findings
        if not findings or any(finding.verdict not in ("ok", "quoted") for finding in findings):
            raise unsourced(day)
        return [Term(facts=(Fact(0),))]

    def _valued(self, value: Decimal) -> list[Fact]:
        """A debit of -42.50 may be written with its sign or without."""
        return self._evidence.facts(value) or self._evidence.facts(value.copy_negate())

    def _rates(self, percent: Decimal) -> list[Fact]:
        as_written = [fact for fact in self._valued(percent) if fact.unit in ("percent", "pp", None)]
        as_ratio = [fact for fact in self._valued(percent.scaleb(-2)) if fact.unit in ("ratio", None)]
        return as_written + as_ratio

    def _by_unit(self, value: Decimal) -> dict[str | None, list[Fact]]:
        by_unit: dict[str | None, list[Fact]] = {}
        for fact in self._valued(value):
            by_unit.setdefault(fact.unit, []).append(fact)
        if value and Fraction(value) % 12 == 0:  # a term of 15 years is written as 180 months
            years = [fact for fact in self._valued(value / 12) if fact.unit == "yr"]
            by_unit["mo"] = by_unit.get("mo", []) + years
        if 0 < value < 2 and value != 1:  # 0.065 for a rate of 6.5%, and 1.065 or 0.935 for a rise or a cut by it
            for rate in (value, abs(value - 1)):
                rates = [fact for fact in self._rates(rate.scaleb(2)) if fact.unit]
                by_unit["ratio"] = by_unit.get("ratio", []) + rates
        return by_unit


def unsourced(operand: Number | Day) -> ExpressionError:
    return ExpressionError(
        f"{operand.text} is not in a tool result, the user's words or an earlier result. Write each operand in full, "
        "exactly as its source has it, and leave every step to the expression; if it has no source, fetch it or ask"
    )


def _conditions(fact: Fact) -> tuple[bool, bool, bool, bool]:
    """Of equal values, the one that comes with the most is taken to be meant, so that no condition is lost."""
    return fact.ttl is not None, bool(fact.caveat), bool(fact.basis), bool(fact.path)
