"""A value with where it comes from."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from speakable.checking.facts.fields import MOMENT, Field
from speakable.checking.facts.moments import is_vague
from speakable.checking.facts.passages import Passage
from speakable.checking.facts.records import Record
from speakable.checking.text.claims import Claim
from speakable.language import display
from speakable.values.mention import Mention, When
from speakable.values.units import convert, dimension

Features = dict[str, float]  # what the scorer weighs, by name
Origin = Literal["cell", "text", "prompt", "user", "said", "argument", "constant", "clock", "worked"]


@dataclass(slots=True, eq=False)
class Expression:
    """A cell (`field` and `record`), a number in prose (`passage`), or a value worked out by `formula`."""

    value: Any  # exact, or a When
    unit: str | None
    origin: Origin
    field: Field | None = None
    record: Record | None = None
    passage: Passage | None = None
    claim: Claim | None = None  # where it was said, in the answer or in a passage
    operation: str = ""
    formula: str = ""  # with {0}, {1}... for the operands
    operands: tuple["Expression", ...] = ()

    @classmethod
    def of_cell(cls, field: Field, record: Record) -> "Expression":
        unit = None if field.kind == MOMENT else field.unit
        return cls(field.value(record), unit, "argument" if field.is_argument else "cell", field, record)

    @classmethod
    def of_prose(cls, passage: Passage, claim: Claim, mention: Mention) -> "Expression":
        return cls(mention.when or mention.value, mention.unit, passage.origin, None, passage.record, passage, claim)

    @property
    def kind(self) -> str | None:
        """What it measures, as far as that is known."""
        if isinstance(self.value, When):
            return MOMENT
        return dimension(self.unit) or ("count" if self.unit else self.field.wording.hint if self.field else None)

    @property
    def path(self) -> str | None:
        first = next(self.leaves(), None)
        if first is None or first.record is None:
            return None
        if first.field:
            return first.field.path(first.record)
        return ".".join(filter(None, (first.record.path, *(first.passage.keys if first.passage else ())))) or None

    def leaves(self) -> Iterator["Expression"]:
        """The facts that it rests on. A statistic stands as one, with one of its records."""
        if not self.operands and self.record:
            yield self
        for operand in self.operands:
            yield from operand.leaves()

    def parts(self) -> Iterator["Expression"]:
        """Itself, and all that it is worked out from. A stated number stands as one."""
        yield self
        for operand in self.operands:
            yield from (operand,) if operand.claim else operand.parts()

    def shown(self, locale: str, said: Mention | None = None) -> str:
        """Its display. A worked value is shown to the digits that were `said`."""
        if isinstance(self.value, When):
            if is_vague(self.value):  # "last month"
                return self.claim.mention.text if self.claim else ""
            return display(self.value._replace(weekday=None) if self.value.day else self.value, locale=locale)
        value, unit = self.value, self.unit
        if unit == "USD cent":
            value, unit = convert(value, unit, "USD"), "USD"
        digits = -said.step.adjusted() if said and self.formula and said.unit == unit and said.step < 1 else None
        return display(value, unit, locale=locale, digits=digits)

    def working(self, locale: str) -> str | None:
        return f"{self._written(locale)} = {self.shown(locale)}" if self.formula else None

    def _written(self, locale: str) -> str:
        shown = [
            f"({operand._written(locale)})" if operand.operands and not operand.claim else operand.shown(locale)
            for operand in self.operands
        ]
        return self.formula.format(*shown) if shown else self.formula


class LookedUp(NamedTuple):
    """A total whose prices come from another list, with what speaks for it."""

    expression: Expression
    price: Field
    features: Features
