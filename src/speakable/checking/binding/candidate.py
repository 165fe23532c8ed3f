"""A value that a claim may be stating, and whether it does."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any

from speakable.checking.index.sheet import Column
from speakable.checking.text.tokens import Token
from speakable.language import display
from speakable.language.concepts import SPOKEN_SCALES
from speakable.values.exact import Exact
from speakable.values.mention import Mention, When
from speakable.values.rounding import WIDE, agrees
from speakable.values.units import convert, dimension

_HUNDRED = Decimal(100)


@dataclass(slots=True, eq=False)
class Candidate:
    """A stored value (`column` and `row`), a statistic (`column` alone), or a calculation over `operands`."""

    value: Any  # exact, or a When
    unit: str | None
    column: Column | None = None
    row: int | None = None
    formula: str = ""  # with {0}, {1}... for the operands
    operands: tuple["Candidate", ...] = ()
    is_gap: bool = False  # said by its size, with its sign as a direction
    is_directed: bool = False  # it is known which way round the gap was taken
    token: Token | None = None  # where the answer or the user said it

    @classmethod
    def stored(cls, column: Column, row: int) -> "Candidate":
        return cls(column.at(row), column.unit, column, row)

    @property
    def is_computed(self) -> bool:
        return bool(self.formula)

    @property
    def is_users(self) -> bool:
        return self.column is None and not self.formula

    @property
    def kind(self) -> str | None:
        return dimension(self.unit) or ("count" if self.unit else self.column.hint if self.column else None)

    @property
    def path(self) -> str | None:
        source = next(self.sources(), None)
        return source.column.path(source.row) if source and source.column else None

    def sources(self) -> Iterator["Candidate"]:
        """The stored values and statistics that it rests on."""
        if self.column and not self.operands:
            yield self
        for operand in self.operands:
            yield from operand.sources()

    def shown(self, locale: str, said: Mention | None = None) -> str:
        """Its display. A value with no unit of its own borrows the one that was `said`."""
        if isinstance(self.value, When):
            return display(self.value._replace(weekday=None) if self.value.day else self.value, locale=locale)
        value, unit = self.value, self.unit
        if unit is None and said and (dimension(said.unit) != "rate" or self.kind != "rate"):
            unit = said.unit if self.kind in (None, dimension(said.unit) or "count") else None
        if unit is None and said and locale.startswith("ko") and self.kind == "money":
            unit = "KRW" if not said.text[-1].isdigit() else None
        if unit == "USD cent":
            value, unit = convert(value, unit, "USD"), "USD"
        # A calculated value is shown to the digits that were said.
        digits = (
            max(-said.step.adjusted(), 0) if said and self.formula and said.unit == unit and said.step < 1 else None
        )
        return display(value, unit, locale=locale, digits=digits)

    def working(self, locale: str) -> str | None:
        if not self.formula:
            return None
        shown = [operand.shown(locale) for operand in self.operands]
        return f"{self.formula.format(*shown)} = {self.shown(locale)}"


def in_unit_of(
    mention: Mention, value: Exact, unit: str | None, column: Column | None, gap: bool = False
) -> list[Exact]:
    """What a value may be in the unit that a mention uses. Where either has no unit, there can be two readings."""
    said = mention.unit
    if unit is None:
        if said == "percent":  # a rate with no unit is a percentage or a ratio, and its size can't say which
            return [value, times(value, _HUNDRED)]
        return [times(value, _HUNDRED) if said in ("USD cent", "GBP penny", "bp") else value]
    if said is None:
        if unit == "ratio":
            return [value, times(value, _HUNDRED)]
        scales = {column.scale} if column and column.scale > 1 and not mention.text[-1].isalpha() else set()
        if abs(mention.value) < SPOKEN_SCALES.get(unit, 0):  # "보증금 5천", "1000/65"
            scales.add(SPOKEN_SCALES[unit])
        return [value, *(Fraction(value) / Fraction(scale) for scale in scales)]
    if dimension(said) is None and dimension(unit) is None:
        return [value]  # counters: 건 and 회 count the same things
    if said == "bp" and dimension(unit) == "rate" and not gap:  # a fee of 4 basis points
        return [times(value, 100 if unit == "percent" else 10_000)]
    if (said, unit) in (("percent", "bp"), ("times", "percent")) and not gap:
        return [Fraction(value) / 100]
    if (said, unit) == ("times", "ratio") and not gap:
        return [value]
    converted = convert(value, unit, said, gap=gap)
    return [] if converted is None else [converted]


def fits(mention: Mention, candidate: Candidate, by_size: bool = False) -> bool:
    """Whether the mention states the value; with `by_size`, whatever the signs."""
    for value in in_unit_of(mention, candidate.value, candidate.unit, candidate.column, candidate.is_gap):
        if agrees(mention, value if not by_size or (value < 0) == (mention.value < 0) else -value):
            return True
    return False


def is_of_that_order(mention: Mention, candidate: Candidate) -> bool:
    """Whether a value is within five times the size that was said, either way."""
    said = abs(Fraction(mention.value))
    return any(
        said / 5 <= abs(value) <= said * 5
        for value in in_unit_of(mention, candidate.value, candidate.unit, candidate.column)
    )


def window(mention: Mention, column: Column) -> tuple[float, float]:
    """Sizes outside which no value of a field can fit the mention. Generous: it only saves exact comparisons."""
    size = abs(float(mention.value))
    if mention.hedge in ("over", "at_least", "under", "at_most") or (
        dimension(mention.unit) == "temperature" and mention.unit != column.unit and column.unit
    ):
        return 0.0, float("inf")
    rates = [float(rate) for rate in in_unit_of(mention, 1, column.unit, column)] or [1.0]
    reach = float(mention.step) * 1.01 + (size * 0.12 + float(mention.width or 0) if mention.hedge else size * 1e-9)
    return (size - reach) / max(rates), (size + reach) / min(rates)


def times(left: Exact, right: Exact) -> Exact:
    if isinstance(left, Fraction) or isinstance(right, Fraction):
        return Fraction(left) * Fraction(right)
    return WIDE.multiply(left, right)


def plus(left: Exact, right: Exact) -> Exact:
    if isinstance(left, Fraction) or isinstance(right, Fraction):
        return Fraction(left) + Fraction(right)
    return WIDE.add(left, right)
