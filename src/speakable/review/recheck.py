"""Recomputing a model's figures from the table, and handing an agent the figures so that it need not calculate."""

from collections.abc import Mapping, Sequence
from decimal import Context, Decimal
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from speakable import language
from speakable.review.stated import number_of, read_reply
from speakable.review.truths import Definitions, Digits, Truth, key_list, question, truths
from speakable.tables import read_table
from speakable.tables.figure import COUNTS
from speakable.values.exact import Exact
from speakable.values.rounding import WIDE, rounded, within_half_unit

Status = Literal["OK", "DIFF", "UNKNOWN"]


class Verdict(NamedTuple):
    """One figure, rechecked."""

    key: str
    status: Status
    stated: Decimal | None  # in the figure's unit; None where the answer gave no single number
    actual: Exact | None  # unrounded
    digits: int
    unit: str | None
    definition: str | None
    rows_used: int
    rows_skipped: int
    reason: str | None  # why it is UNKNOWN, or the slip behind a DIFF

    def to_dict(self, exact: bool = False) -> dict[str, Any]:
        return self._asdict() | {"stated": json_number(self.stated, exact), "actual": json_number(self.actual, exact)}


class Recheck(NamedTuple):
    figures: list[Verdict]
    fault: str | None  # why the answer fails as a whole: no figures, or broken JSON
    rows: int
    where: str | None
    notes: list[str]  # what was left out or decided in reading the table

    @property
    def ok(self) -> bool:
        return self.fault is None and all(figure.status == "OK" for figure in self.figures)

    def __bool__(self) -> bool:
        return self.ok

    def to_dict(self, exact: bool = False) -> dict[str, Any]:
        """JSON-ready values. With `exact`, numbers are Decimals, which keep more digits than floats."""
        return {"ok": self.ok} | self._asdict() | {"figures": [figure.to_dict(exact) for figure in self.figures]}


def recheck(
    source: object,
    answer: str | Mapping[str, object],
    *,
    keys: str | Sequence[str] = (),
    figures: Definitions | None = None,
    digits: Digits | None = None,
    where: str | None = None,
    **options: Any,
) -> Recheck:
    """Recompute every figure in a model's answer (its text, or a mapping), and those of `keys` that it left out.

    `figures` is a figures file or its contents, `where` an SQL filter, and the options are those of `read_table`.
    """
    asked = question(figures, where, digits)
    reply = read_reply(answer)
    opened = read_table(source, **options)
    found = truths(opened, list(dict.fromkeys([*reply.values, *key_list(keys)])), asked)
    verdicts = [judge(key, reply.values.get(key, []), truth) for key, truth in found.items()]
    return Recheck(verdicts, reply.fault, opened.row_count, asked.where or None, opened.notes)


def figures(
    source: object,
    keys: str | Sequence[str],
    *,
    locale: str | None = None,
    figures: Definitions | None = None,
    digits: Digits | None = None,
    where: str | None = None,
    **options: Any,
) -> dict[str, Any]:
    """Figures as ready-to-say facts: `<key>_raw`, `_unit`, `_display` and `_definition`, which `check` reads back.

    A key that can't be computed has only `<key>_unknown`, which tells the agent why.
    """
    opened, wanted = read_table(source, **options), key_list(keys)
    locale = locale or language.locale_of(" ".join([*wanted, *opened.names]))
    facts: dict[str, Any] = {}
    for key, truth in truths(opened, wanted, question(figures, where, digits)).items():
        if truth.value is None:
            facts[f"{key}_unknown"] = truth.why_unknown
            continue
        unit, scale = (language.unit_named(truth.unit) if truth.unit else None) or (truth.unit, 1)
        value = Fraction(truth.value) * Fraction(scale)
        places = truth.digits - Decimal(scale).adjusted()  # two decimals of 만원 are hundreds of 원
        facts[f"{key}_raw"] = json_number(value)
        if unit:
            facts[f"{key}_unit"] = unit
        facts[f"{key}_display"] = language.display(json_number(value, True), unit, locale=locale, digits=places)
        facts[f"{key}_definition"] = truth.definition
    return facts


def judge(key: str, given: Sequence[object], truth: Truth) -> Verdict:
    """The verdict on what an answer gave for a key: no value, one, or several."""
    said: Decimal | str = "the answer leaves it out" if not given else "the answer gives it more than once"
    if len(given) == 1:
        said = number_of(given[0], truth.unit, truth.op in COUNTS)
    status: Status = "DIFF"
    if truth.value is None:
        status, reason = "UNKNOWN", truth.why_unknown
    elif isinstance(said, str):
        reason = said
    elif within_half_unit(said, Decimal(1).scaleb(-truth.digits), truth.value):
        status, reason = "OK", None
    else:
        reason = _slip(said, Fraction(truth.value), truth)
    stated = None if isinstance(said, str) else said
    details = truth.digits, truth.unit, truth.definition, truth.used, truth.skipped
    return Verdict(key, status, stated, truth.value, *details, reason)


def json_number(value: Exact | None, exact: bool = False) -> int | float | Decimal | None:
    """A whole number as an int, and any other as a float, or with `exact` as a Decimal of 25 digits or more."""
    if value is None:
        return None
    fraction = Fraction(value)
    if fraction.denominator == 1:
        return fraction.numerator
    near = Context(prec=25 + len(str(int(fraction)))).divide(fraction.numerator, fraction.denominator)
    return near if exact else float(near)


def _slip(said: Decimal, true: Fraction, truth: Truth) -> str | None:
    """The known mistake that would give the stated value."""
    asked = Decimal(1).scaleb(-truth.digits)
    written = Decimal(1).scaleb(min(0, int(said.as_tuple().exponent)))
    if truth.op in ("std", "variance"):
        shrunk = WIDE.divide(truth.used - 1, truth.used)
        if within_half_unit(said, asked, true * Fraction(shrunk.sqrt() if truth.op == "std" else shrunk)):
            name = "standard deviation" if truth.op == "std" else "variance"
            return f"this is the population {name} (divided by n); the sample one (n - 1) is meant"
    if written > asked and within_half_unit(said, written, true):
        return f"rounded too far: {truth.digits} decimals are asked for (see --digits)"
    if not said or not true:
        return None
    power = int(rounded(abs(WIDE.divide(said * true.denominator, true.numerator)).log10(Context(prec=9)), 0))
    scaled = true * Fraction(10) ** power
    telling = said == scaled or len(said.normalize().as_tuple().digits) > 1  # one digit fits too much by chance
    if not power or not telling or not within_half_unit(said, max(written, asked.scaleb(power)), scaled):
        return None
    if (truth.unit, power) in (("%", -2), ("ratio", 2)):
        return "a ratio where a percent is meant" if power < 0 else "a percent where a ratio is meant"
    unit = f"; a bare figure is in {truth.unit}" if truth.unit else ""
    return f"off by a power of ten: {10 ** abs(power):,} times too {'large' if power > 0 else 'small'}{unit}"
