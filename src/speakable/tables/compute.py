"""Exact figures from a scan's groups. The engine adds decimals; division and roots are done here, on fractions."""

from collections.abc import Iterator, Sequence
from decimal import Decimal, localcontext
from fractions import Fraction
from math import isqrt
from typing import Any

from speakable.tables import custom, sql
from speakable.tables.columns import DECIMAL_DIGITS, Column
from speakable.tables.figure import COUNTS, SHARES, Computed, Condition, Figure
from speakable.tables.scan import Scan
from speakable.tables.sql import WEIGHT
from speakable.tables.terms import squashed
from speakable.values.rounding import WIDE

_SPREADS = ("std", "variance", "population std", "population variance")
_MEASURES = {  # what each operation needs of its column, besides the count of its values
    **dict.fromkeys(("sum", "mean", "only", *SHARES), ("sum",)),
    **dict.fromkeys(_SPREADS, ("sum", "squares")),
    "min": ("min",),
    "max": ("max",),
    "range": ("min", "max"),
}
_ROOT_DIGITS = 10**60


def compute(scan: Scan, figures: Sequence[Figure], where: str | None = None) -> list[Computed]:
    """All the figures together, over the rows that pass `where` (a user's SQL)."""
    batch = _Batch(scan, figures, where)
    with localcontext(WIDE):
        return [batch.computed(figure) for figure in figures]


class _Batch:
    """One query adds up the rows for each combination of the conditions, and most figures follow from those sums."""

    def __init__(self, scan: Scan, figures: Sequence[Figure], where: str | None) -> None:
        self.scan = scan
        tests = list(dict.fromkeys(test for figure in figures for test in figure.where + figure.part))
        measured = {figure.column for figure in figures if figure.column is not None}
        scan.cover({*measured, *(test.column for test in tests), *custom.columns_in(scan, [where or ""])})
        for figure in figures:
            if figure.column is not None and figure.op not in COUNTS:
                scan.readable(figure.column)
        self.groups = custom.filtered_groups(scan, where)
        self.tests = {test: index for index, test in enumerate(tests)}
        aggregates = {(-1, "count"): f"sum({WEIGHT})"}
        for figure in figures:
            for measure in ("count", *_MEASURES.get(figure.op, ())):
                if figure.column is not None and (written := self._aggregate(scan.column(figure.column), measure)):
                    aggregates[figure.column, measure] = written
        self.places = {key: len(tests) + index for index, key in enumerate(aggregates)}
        inner = [f"{_tested(scan, test)} AS t{index}" for test, index in self.tests.items()]
        inner += [WEIGHT, *(f"{scan.column(position).typed} AS v{position}" for position in measured)]
        keys = [f"t{index}" for index in self.tests.values()]
        self.cells = scan.engine.fetch(
            f"SELECT {', '.join([*keys, *aggregates.values()])} FROM (SELECT {', '.join(inner)} FROM {self.groups})"
            + (f" GROUP BY {', '.join(keys)}" if keys else "")
        )
        self.levels: dict[tuple[int | None, tuple[Condition, ...]], set[Fraction]] = {}
        for figure in figures:
            self.levels.setdefault((figure.column, figure.where), set()).update(_levels(figure))
        self.ranked: dict[tuple[int | None, tuple[Condition, ...]], dict[int, Fraction]] = {}

    def computed(self, figure: Figure) -> Computed:
        op, position, where = figure.op, figure.column, figure.where
        rows = int(self._measure(-1, "count", where))
        if position is None:
            if op == "count":
                return Computed(rows, rows)
            return _share(op, self._measure(-1, "count", where + figure.part), Fraction(rows), rows, 0)
        used = int(self._measure(position, "count", where))
        skipped = rows - used
        if op == "missing":
            return Computed(skipped, rows)
        if op in COUNTS:
            count = used if op == "count" else self._distinct(self.scan.column(position), where)
            if op == "entities" and count != used:
                return Computed(None, used, skipped, f"may mean the {used:,} values or the {count:,} distinct ones")
            return Computed(count, used, skipped)
        if mixed := self._mixed(position, where):
            return Computed(None, used, skipped, mixed)
        if op in SHARES:
            part, whole = (self._measure(position, "sum", tests) for tests in (where + figure.part, where))
            return _share(op, part, whole, used, skipped)
        if used == 0:
            return Computed(None, used, skipped, "no row has a value for it")
        if used == 1 and op in ("std", "variance"):
            return Computed(None, used, skipped, "it needs at least two values")
        if used > 1 and op == "only":
            return Computed(None, used, skipped, f"names no statistic, and {used:,} rows have a value")
        return Computed(self._statistic(figure, position, used), used, skipped)

    def _mixed(self, position: int, where: tuple[Condition, ...]) -> str | None:
        """Why the values of these rows can't be taken together, if they can't."""
        rows = self._having(self.scan.column(position), where)
        return next(filter(None, (mix.found_in(self.scan.engine, rows) for mix in self.scan.mixes([position]))), None)

    def _statistic(self, figure: Figure, position: int, count: int) -> Fraction:
        op, where = figure.op, figure.where
        if levels := _levels(figure):
            first, *rest = (self._percentile(position, where, count, level) for level in levels)
            return rest[0] - first if rest else first
        first, *rest = (self._measure(position, measure, where) for measure in _MEASURES[op])
        if op in _SPREADS:
            variance = (rest[0] - first**2 / count) / (count if op.startswith("population") else count - 1)
            return _root(variance) if op.endswith("std") else variance
        return first / count if op == "mean" else rest[0] - first if op == "range" else first

    def _aggregate(self, column: Column, measure: str) -> str | None:
        """SQL for a measure, or None where it could outgrow the engine's decimals."""
        value = f"v{column.position}"
        if measure == "count":
            return f"sum(CASE WHEN {value} IS NOT NULL THEN {WEIGHT} END)"
        if measure in ("min", "max"):
            return f"{measure}({value})" if column.digits <= DECIMAL_DIGITS else None
        power, count_digits = 1 + (measure == "squares"), len(str(self.scan.row_count))
        digits = power * column.digits + count_digits
        if digits + power > DECIMAL_DIGITS:
            return None
        first = self.scan.engine.widened(value, digits, column.scale)
        return f"sum({first} * CAST({WEIGHT} AS DECIMAL({count_digits}, 0)){f' * {value}' * (power - 1)})"

    def _measure(self, position: int, measure: str, where: tuple[Condition, ...]) -> Fraction:
        place = self.places.get((position, measure))
        parts: Iterator[Any]
        if place is not None:
            cells = (cell for cell in self.cells if all(cell[self.tests[test]] for test in where))
            parts = (cell[place] for cell in cells if cell[place] is not None)
        else:
            values = self._values(self.scan.column(position), where)
            power = {"sum": 1, "squares": 2}.get(measure)
            parts = (value**power * rows if power else value for value, rows in values)
        return Fraction(min(parts) if measure == "min" else max(parts) if measure == "max" else sum(parts))

    def _values(self, column: Column, where: tuple[Condition, ...]) -> Iterator[tuple[Decimal, int]]:
        """Each value with its number of rows, for numbers too wide for the engine."""
        query = f"SELECT {column.numeral}, sum({WEIGHT}) FROM {self._having(column, where)} GROUP BY 1"
        return ((Decimal(text), rows) for text, rows in self.scan.engine.stream(query))

    def _percentile(self, position: int, where: tuple[Condition, ...], count: int, level: Fraction) -> Fraction:
        if (position, where) not in self.ranked:
            places = [(count - 1) * other for other in self.levels[position, where]]
            ranks = {min(int(place) + step, count - 1) for place in places for step in (0, 1)}
            self.ranked[position, where] = self._ranked(self.scan.column(position), where, ranks)
        ranked = self.ranked[position, where]
        rank, between = divmod((count - 1) * level, 1)
        return ranked[rank] + (ranked[min(rank + 1, count - 1)] - ranked[rank]) * between

    def _ranked(self, column: Column, where: tuple[Condition, ...], ranks: set[int]) -> dict[int, Fraction]:
        """The values at these places in ascending order, counted from 0."""
        if column.digits > DECIMAL_DIGITS:
            spans, passed = [], 0
            for value, rows in sorted(self._values(column, where)):
                spans.append((value, passed, passed := passed + rows))
        else:
            counted = f"SELECT {column.typed} AS v, sum({WEIGHT}) AS n FROM {self._having(column, where)} GROUP BY 1"
            running = f"SELECT v, n, sum(n) OVER (ORDER BY v ROWS UNBOUNDED PRECEDING) AS upto FROM ({counted})"
            wanted = " OR ".join(f"(upto - n <= {rank} AND {rank} < upto)" for rank in sorted(ranks))
            spans = self.scan.engine.fetch(f"SELECT v, upto - n, upto FROM ({running}) WHERE {wanted}")
        return {rank: Fraction(value) for value, start, end in spans for rank in ranks if start <= rank < end}

    def _distinct(self, column: Column, where: tuple[Condition, ...]) -> int:
        if column.digits > DECIMAL_DIGITS:
            return len({value for value, _ in self._values(column, where)})
        [(count,)] = self.scan.engine.fetch(f"SELECT count(DISTINCT {column.typed}) FROM {self._having(column, where)}")
        values = column.values if column.values and column.kind == "text" else ()
        note = f"values of {column.name!r} that differ only in case, width or punctuation count as distinct"
        if len(set(map(squashed, values))) < len(values) and note not in self.scan.source.notes:
            self.scan.source.notes.append(note)
        return int(count)

    def _having(self, column: Column, where: tuple[Condition, ...]) -> str:
        return f"{self.groups} WHERE {column.typed} IS NOT NULL AND {all_of(self.scan, where)}"


def all_of(scan: Scan, conditions: Sequence[Condition]) -> str:
    """SQL for whether a row or a group meets the conditions."""
    return " AND ".join(_tested(scan, condition) for condition in conditions) or "TRUE"


def _tested(scan: Scan, condition: Condition) -> str:
    position, test, values = condition
    if test == "is on":
        return f"({sql.one_of(f'CAST({scan.readable(position).typed} AS DATE)', values)})"
    if test == "is not, in any case,":
        lowered = f"lower(coalesce({scan.column(position).text}, ''))"
        return f"NOT ({sql.one_of(lowered, values)})"
    if all(isinstance(value, str) for value in values):
        cell = scan.column(position).text
    else:
        cell = scan.readable(position).typed
    if test == "is not":  # a missing cell is not that value either
        return f"NOT coalesce({sql.one_of(cell, values)}, FALSE)"
    return f"({sql.one_of(cell, values)})" if test == "is" else f"({cell} {test} {sql.literal(values[0])})"


def _levels(figure: Figure) -> tuple[Fraction, ...]:
    if figure.op == "iqr":
        return Fraction(1, 4), Fraction(3, 4)
    return () if figure.level is None else (figure.level,)


def _share(op: str, part: Fraction, whole: Fraction, used: int, skipped: int) -> Computed:
    if not whole:
        return Computed(None, used, skipped, "it would be a share of nothing")
    return Computed(part / whole * (100 if op == "percent" else 1), used, skipped)


def _root(square: Fraction) -> Fraction:
    """The square root: exact where it is rational, and otherwise right to 60 digits."""
    top, bottom = square.as_integer_ratio()
    return Fraction(isqrt(top * bottom * _ROOT_DIGITS**2), bottom * _ROOT_DIGITS)
