"""What a figure is, apart from any engine."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from speakable.tables import sql
from speakable.values.exact import Exact

COUNTS = ("count", "missing", "distinct", "entities")
SHARES = ("percent", "ratio")
_NAMES = {
    "count": "count of values in",
    "missing": "count of missing values in",
    "distinct": "count of distinct values in",
    "entities": "count of values in",
    "only": "the one value of",
    "iqr": "interquartile range (linear) of",
    "std": "sample standard deviation of",
    "variance": "sample variance of",
    "population std": "population standard deviation of",
    "population variance": "population variance of",
}


class Condition(NamedTuple):
    column: int
    test: str  # "is" or "is not" one of the values, "is on" one of the days, or a comparison with the one value
    values: tuple[str | Decimal, ...]  # text is compared with a cell's text, anything else with its value


class Figure(NamedTuple):
    op: str  # one of COUNTS, SHARES or _NAMES, or sum, mean, min, max, range or percentile
    column: int | None = None  # None for the rows themselves
    where: tuple[Condition, ...] = ()
    part: tuple[Condition, ...] = ()  # of a share: which of those rows are its numerator
    level: Fraction | None = None  # of a percentile, from 0 to 1

    def described(self, names: Sequence[str]) -> str:
        """The definition, in words."""
        column = "" if self.column is None else sql.name(names[self.column])
        where = _conditions(self.where, names)
        if self.op in SHARES:
            whole = f"the sum of {column} in rows" if column else "rows"
            among = f", among rows where {where}" if where else ""
            return f"{self.op} of {whole} where {_conditions(self.part, names)}{among}"
        if self.level is not None:
            level = f"{float(self.level * 100):g}"
            what = f"median of {column}" if level == "50" else f"percentile {level} (linear) of {column}"
        else:
            what = f"{_NAMES.get(self.op, f'{self.op} of')} {column}" if column else "count of rows"
        return f"{what} where {where}" if where else what


class Computed(NamedTuple):
    value: Exact | None  # None where the rows give it no value
    used: int = 0
    skipped: int = 0  # rows that met the conditions and had no value
    why_none: str = ""


def _conditions(conditions: tuple[Condition, ...], names: Sequence[str]) -> str:
    return " and ".join(
        f"{sql.name(names[column])} {test} "
        + " or ".join(repr(value) if isinstance(value, str) else f"{value:f}" for value in values)
        for column, test, values in conditions
    )
