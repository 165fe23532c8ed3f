"""A table, ready for questions. The rows stay with the engine; only answers come back."""

from collections.abc import Iterable, Mapping
from datetime import date
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import Any, Self

from speakable.errors import SpeakableError
from speakable.stored.spellings import spellings
from speakable.tables import sql
from speakable.tables.columns import Column
from speakable.tables.compute import all_of, compute
from speakable.tables.figure import Condition, Figure
from speakable.tables.formats import open_source
from speakable.tables.options import checked
from speakable.tables.scan import Scan
from speakable.values.exact import exact

_STATISTICS = ("count", "sum", "mean", "median", "min", "max", "std")


class Table:
    """Made by `read_table`. Not for use by several threads at once."""

    def __init__(self, scan: Scan, kept: tuple[Condition, ...] = ()) -> None:
        self.scan = scan
        self._kept = kept
        self.name = scan.source.name
        self.names = [heading.name for heading in scan.source.headings]
        self._statistics: dict[Figure, Decimal | Fraction | None] = {}
        self._categories: dict[int, dict[str, list[str]]] = {}

    @cached_property
    def columns(self) -> list[Column]:
        """Each with `.name`, `.label`, `.kind` and `.unit`, judged by all of its cells."""
        self.scan.cover(range(len(self.names)))
        return [self.scan.column(position) for position in range(len(self.names))]

    @property
    def row_count(self) -> int:
        self.scan.cover([])
        return int(self.statistic("count") or 0) if self._kept else self.scan.row_count

    @property
    def notes(self) -> list[str]:
        """What was left out or decided in reading it."""
        self.scan.cover([])
        return list(self.scan.source.notes)

    def without(self, values: Mapping[str, object]) -> "Table":
        """The table less the rows in which any of these columns has the value, or one of a list of values.

        As in a contract's `exclude_when`, 1 is "1", case and padding don't count, and None is a blank.
        """
        kept = list(self._kept)
        for name in values.keys() & set(self.names):
            column, named = self._column(name), spellings(values[name])
            if column.kind == "number" and (numbers := [value for value in named if isinstance(value, Decimal)]):
                kept.append(Condition(column.position, "is not", tuple(numbers)))
            kept.append(Condition(column.position, "is not, in any case,", tuple(sorted(map(str, named)))))
        return Table(self.scan, tuple(kept))

    def mixes(self, column: str) -> bool:
        """Whether a column's values can't all be added up: they are in several currencies, or contain one another."""
        mixes = self.scan.mixes([self._column(column).position])
        return any(mix.found_in(self.scan.engine, self._groups) for mix in mixes)

    @property
    def _groups(self) -> str:
        groups = self.scan.groups
        return f"(SELECT * FROM {groups} WHERE {all_of(self.scan, self._kept)})" if self._kept else groups

    def rows(self, named_in: str = "", limit: int = 1000) -> list[tuple[int, dict[str, Any]]]:
        """Rows with their indexes: all where at most `limit`, else those with a text that occurs in `named_in`.

        Rows with the rarest such texts come first. Numbers are Decimals, and a missing value is None.
        """
        columns = self.columns
        cells = ", ".join(f"{column.typed} AS v{column.position}" for column in columns)
        numbered = f"SELECT *, row_number() OVER () - 1 AS i FROM {self.scan.rows}"
        query = f"SELECT * FROM (SELECT i, {cells} FROM ({numbered}) WHERE {all_of(self.scan, self._kept)})"
        if self.row_count <= limit:
            query += " ORDER BY i"
        else:
            rarities = [rarity for column in columns if (rarity := self._rarity(column, named_in))]
            if not rarities:
                return []
            named = f"coalesce({', '.join(rarities)}, NULL) IS NOT NULL"
            # Between rows with the same rarest text, one that more of the words fit comes first.
            fits = " + ".join(f"CASE WHEN {rarity} IS NULL THEN 0 ELSE 1 END" for rarity in rarities)
            query += f" WHERE {named} ORDER BY least({', '.join(rarities)}, NULL), {fits} DESC, i LIMIT {int(limit)}"
        rows = self.scan.engine.fetch(query)
        return [(index, dict(zip(self.names, map(_as_written, row), strict=True))) for index, *row in rows]

    def categories(self, limit: int = 50) -> dict[str, list[str]]:
        """The distinct values of each text column that has at most `limit` of them."""
        if limit not in self._categories:
            found = {c.name: self.texts(c, limit + 1) for c in self.columns if c.kind == "text"}
            self._categories[limit] = {name: values for name, values in found.items() if len(values) <= limit}
        return self._categories[limit]

    def days(self, column: Column, limit: int) -> list[date]:
        """The latest `limit` distinct days of a column of dates or moments."""
        days = f"SELECT DISTINCT CAST({column.typed} AS DATE) AS day FROM {self._groups}"
        query = f"SELECT day FROM ({days}) WHERE day IS NOT NULL ORDER BY day DESC LIMIT {int(limit)}"
        return sorted(day for (day,) in self.scan.engine.fetch(query))

    def texts(self, column: Column, limit: int, test: str = "TRUE") -> list[str]:
        """Up to `limit` distinct cells of a column. `test` is SQL on `cell` that spares fetching the others."""
        if column.values is not None and not self._kept:
            return sorted(column.values)[:limit]
        cells = f"SELECT DISTINCT {column.text} AS cell FROM {self._groups}"
        rows = self.scan.engine.fetch(
            f"SELECT cell FROM ({cells}) WHERE cell IS NOT NULL AND {test} LIMIT {int(limit)}"
        )
        return sorted(cell for (cell,) in rows)

    def statistic(
        self,
        op: str,
        column: str | None = None,
        where: Mapping[str, Iterable[object]] | None = None,
        bound: tuple[str, str, Decimal] | None = None,
    ) -> Decimal | Fraction | None:
        """An exact count, sum, mean, median, min, max or std, or None where the rows give it no value.

        `where` lists the allowed values of columns, or their days in ISO form.
        `bound` is such as `("amount", ">", Decimal(200))`.
        """
        if op not in _STATISTICS or (bound and bound[1] not in ("<", "<=", ">", ">=")):
            raise SpeakableError(f"a statistic is one of {', '.join(_STATISTICS)}, and a bound one of < <= > >=")
        target = None if column is None else self._column(column)
        if op != "count" and (target is None or target.kind != "number"):
            return None
        tests = list(self._kept)
        for name, values in (where or {}).items():
            named = self._column(name)
            allowed = [exact(value) if named.kind == "number" else str(value) for value in values]
            test = "is on" if named.kind in ("date", "datetime") else "is"
            tests.append(Condition(named.position, test, tuple(value for value in allowed if value is not None)))
        if bound:
            if self._column(bound[0]).kind != "number":
                return None
            tests.append(Condition(self._column(bound[0]).position, bound[1], (Decimal(bound[2]),)))
        figure = Figure(op, target.position if target else None, tuple(tests))
        if op == "median":
            figure = figure._replace(op="percentile", level=Fraction(1, 2))
        if figure not in self._statistics:
            value = compute(self.scan, [figure])[0].value
            self._statistics[figure] = Decimal(value) if isinstance(value, int) else value
        return self._statistics[figure]

    def close(self) -> None:
        """Free the engine's memory and temporary files now, not when the table is collected."""
        self.scan.engine.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Table {self.name!r}: {', '.join(self.names)}>"

    def _column(self, name: str) -> Column:
        if name not in self.names:
            raise SpeakableError(f"{self.name}: has no column {name!r}; use one of {', '.join(self.names)}")
        return self.columns[self.names.index(name)]

    def _rarity(self, column: Column, text: str) -> str | None:
        """SQL for how many rows share a row's cell, where that cell occurs in the text."""
        if column.kind != "text":
            return None
        counted = f"SELECT {column.text} AS cell, sum({sql.WEIGHT}) AS n FROM {self._groups} GROUP BY 1"
        query = f"SELECT cell, n FROM ({counted}) WHERE contains(lower({sql.literal(text)}), lower(cell))"
        by_count: dict[int, list[str]] = {}
        for cell, count in self.scan.engine.fetch(query):
            by_count.setdefault(count, []).append(cell)
        cases = [f"WHEN {sql.one_of(f'v{column.position}', cells)} THEN {count}" for count, cells in by_count.items()]
        return f"CASE {' '.join(cases)} END" if cases else None


def open_table(source: object, given: Mapping[str, Any]) -> Table:
    options = checked(given)
    if isinstance(source, Table):
        if any(value is not None for value in given.values()):
            raise SpeakableError("the table has been read already; give its options to read_table")
        return source
    table = Table(Scan(open_source(source, options), options))
    known = {name for heading in table.scan.source.headings for name in (heading.name, heading.label)}
    for name in options.text:
        if name not in known:
            raise SpeakableError(
                f"{table.name}: has no column {name!r}; give --text as one of {', '.join(table.names)}"
            )
    return table


def _as_written(value: object) -> object:
    """A value without the zeros that its column's type added."""
    if isinstance(value, float | int) and not isinstance(value, bool):
        return exact(value)
    if isinstance(value, Decimal) and "." in (text := f"{value:f}"):
        return Decimal(text.rstrip("0").rstrip("."))
    return value
