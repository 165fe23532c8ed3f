"""A value that a claim may be stating, and whether it does."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any

from speakable.checking.index.sheet import Column
from speakable.checking.text.tokens import Token
from speakable.language import display, table
from speakable.language.concepts import SPOKEN_SCALES
from speakable.values.exact import Exact
from speakable.values.mention import BOUNDS, Mention, When
from speakable.values.rounding import WIDE, agrees
from speakable.values.units import convert, dimension

_HUNDRED = Decimal(100)
_DECIMAL = (Decimal, int)
_HUNDREDTHS = ("USD cent", "GBP penny", "bp")
_ORDER = 5  # values within this factor of each other are of one order
# A window's margins: a little over a step, over the widest hedge, and over a float's error.
_STEP_MARGIN, _HEDGE_MARGIN, _FLOAT_MARGIN = 1.01, 0.12, 1e-9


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
    statistic: str = ""  # which one it is: "sum", "mean", "max"...
    is_span: bool = False  # a length of time between two moments, whose sign is not that of "more" or "less"

    @classmethod
    def stored(cls, column: Column, row: int) -> "Candidate":
        return cls(column.at(row), column.unit, column, row)

    def said_at(self, token: Token) -> "Candidate":
        """The value as a settled number of the answer. A gap is said by its size."""
        value = abs(self.value) if self.is_gap else self.value
        return Candidate(
            value, self.unit, self.column, self.row, self.formula, self.operands,
            self.is_gap, self.is_directed, token, self.statistic, self.is_span,
        )  # fmt: skip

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
        source = next(self.sources(), None) if self.operands else self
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
        value, unit = self.value, self.unit or (self._borrowed_unit(said, locale) if said else None)
        if unit == "USD cent":
            value, unit = convert(value, unit, "USD"), "USD"
        digits = None
        if said and self.formula and said.unit == unit and said.step < 1:
            digits = -said.step.adjusted()  # a calculated value is shown to the digits that were said
        return display(value, unit, locale=locale, digits=digits)

    def _borrowed_unit(self, said: Mention, locale: str) -> str | None:
        kind = self.kind
        # A rate with no unit may be a ratio or a percentage, and so borrows neither.
        if said.unit and kind != "rate" and kind in (None, dimension(said.unit) or "count"):
            return said.unit
        implied: str | None = table(locale, "cues").IMPLIED_CURRENCY
        return implied if kind == "money" and not said.text[-1].isdigit() else None

    def working(self, locale: str) -> str | None:
        if not self.formula:
            return None
        shown = [operand.shown(locale) for operand in self.operands]
        return f"{self.formula.format(*shown)} = {self.shown(locale)}"


def as_formula(text: str) -> str:
    """Text from the data, which must not be taken for an operand's place."""
    return text.replace("{", "(").replace("}", ")")


def in_unit_of(
    mention: Mention, value: Exact, unit: str | None, column: Column | None, gap: bool = False
) -> list[Exact]:
    """What a value may be in the unit that a mention uses. Where either has no unit, there can be two readings."""
    said = mention.unit
    if said == unit:
        return [value]
    if unit is None:
        if said == "percent":  # a rate with no unit is a percentage or a ratio, and its size can't say which
            return [value, times(value, _HUNDRED)]
        return [times(value, _HUNDRED) if said in _HUNDREDTHS else value]
    if said is None:
        return _unit_unsaid(mention, value, unit, column)
    if dimension(said) is None and dimension(unit) is None:
        return [value]  # counters: 건 and 회 count the same things
    if said == "bp" and dimension(unit) == "rate" and not gap:  # a fee of 4 basis points
        return [times(value, 100 if unit == "percent" else 10_000)]
    if (said, unit) in (("percent", "bp"), ("times", "percent")) and not gap:
        return [over(value, 100)]
    if (said, unit) == ("times", "ratio") and not gap:
        return [value]
    converted = convert(value, unit, said, gap=gap)
    return [] if converted is None else [converted]


def _unit_unsaid(mention: Mention, value: Exact, unit: str, column: Column | None) -> list[Exact]:
    """A bare number may be in the value's unit, in the scale that it is stored in, or in one that goes unspoken."""
    if unit == "ratio":
        return [value, times(value, _HUNDRED)]
    scales = {column.scale} if column and column.scale > 1 and not mention.text[-1].isalpha() else set()
    if unit in SPOKEN_SCALES and abs(mention.value) < SPOKEN_SCALES[unit]:  # "보증금 5천", "1000/65"
        scales.add(SPOKEN_SCALES[unit])
    return [value, *(over(value, scale) for scale in scales)] if scales else [value]


def fits(mention: Mention, candidate: Candidate, by_size: bool = False) -> bool:
    """Whether the mention states the value; with `by_size`, whatever the signs."""
    for value in in_unit_of(mention, candidate.value, candidate.unit, candidate.column, candidate.is_gap):
        if agrees(mention, value if not by_size or (value < 0) == (mention.value < 0) else -value):
            return True
    return False


def is_of_that_order(mention: Mention, candidate: Candidate) -> bool:
    """Whether a value is within five times the size that was said, either way."""
    said = mention.value.copy_abs()
    return any(
        said <= times(size, _ORDER) and size <= times(said, _ORDER)
        for size in map(size_of, in_unit_of(mention, candidate.value, candidate.unit, candidate.column))
    )


def window(mention: Mention, column: Column) -> tuple[float, float]:
    """Sizes outside which no value of a field can fit the mention. Generous: it only saves exact comparisons."""
    size = abs(float(mention.value))
    has_offset = column.unit and mention.unit != column.unit and dimension(mention.unit) == "temperature"
    if mention.hedge in BOUNDS or has_offset:
        return 0.0, float("inf")
    rates = [float(rate) for rate in in_unit_of(mention, 1, column.unit, column)] or [1.0]
    slack = size * _HEDGE_MARGIN + float(mention.width or 0) if mention.hedge else size * _FLOAT_MARGIN
    reach = float(mention.step) * _STEP_MARGIN + slack
    return (size - reach) / max(rates), (size + reach) / min(rates)


def size_of(value: Exact) -> Exact:
    return -value if value < 0 else value


def times(left: Exact, right: Exact) -> Exact:
    if isinstance(left, _DECIMAL) and isinstance(right, _DECIMAL):
        return WIDE.multiply(left, right)
    (a, b), (c, d) = left.as_integer_ratio(), right.as_integer_ratio()
    return Fraction(a * c, b * d)


def plus(left: Exact, right: Exact) -> Exact:
    if isinstance(left, _DECIMAL) and isinstance(right, _DECIMAL):
        return WIDE.add(left, right)
    (a, b), (c, d) = left.as_integer_ratio(), right.as_integer_ratio()
    return Fraction(a * d + c * b, b * d)


def over(top: Exact, bottom: Exact) -> Fraction:
    (a, b), (c, d) = top.as_integer_ratio(), bottom.as_integer_ratio()
    return Fraction(a * d, b * c)
