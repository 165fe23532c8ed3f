"""One pass over a table: its rows grouped by the columns that are needed. All else is worked out from the groups."""

from collections.abc import Collection, Iterable
from functools import cache, partial

from speakable.errors import SpeakableError
from speakable.tables import inference, sql
from speakable.tables.columns import Column, Shape
from speakable.tables.engine import EngineError
from speakable.tables.mixing import Mix, unit_mixes
from speakable.tables.options import Options
from speakable.tables.source import Source
from speakable.tables.totals import deciding, labels

_NEAR_THE_TOP = 5


class Scan:
    def __init__(self, source: Source, options: Options) -> None:
        self.source = source
        self.engine = source.engine
        self.options = options
        self.groups = ""  # the name of the stored groups, each with its `sql.WEIGHT`
        self.row_count = 0
        self._covered: set[int] = set()
        self._brought: set[int] = set()
        self._kept_rows: str | None = None
        self._mixes = list(unit_mixes(source))
        self._mark_of = cache(partial(inference.mark_of, source, options=options))
        self._shapes: dict[int, list[Shape]] = {}
        self._columns: dict[int, Column] = {}

    @property
    def rows(self) -> str:
        """SQL for the rows of data, one by one and in order. It is final only after `cover`."""
        return self._kept_rows or self.source.relation

    def cover(self, positions: Iterable[int]) -> None:
        """Make the groups hold these columns, reading the table only if they don't yet."""
        wanted = self._covered.union(positions, *(mix.columns for mix in self._mixes))
        if self.groups and wanted == self._covered:
            return
        source = self.source
        watched = [] if self.groups or self.options.totals == "keep" else labels.label_columns(source)
        try:
            self._bring({*wanted, *watched})
            tests = [labels.suspect(source, at) for at in watched if at not in wanted]
            suspected = self._group(wanted, [*tests, labels.unlabelled(source)] if watched else [])
            suspected = suspected or any(s.labels_total for at in watched if at in wanted for s in self._shapes_of(at))
            if suspected or (watched and deciding.may_nest(source, self.row_count, self._mark_of)):
                wanted = self._leave_out_totals(wanted)
        except SpeakableError:
            self.groups = ""  # so that asking again fails again
            raise
        self._covered = wanted

    def mixes(self, amounts: Collection[int]) -> list[Mix]:
        """What could keep the values of these columns from being added together. It is final only after `cover`."""
        return [mix for mix in self._mixes if not mix.amounts.isdisjoint(amounts)]

    def column(self, position: int) -> Column:
        if position not in self._columns:
            self.cover([position])
            shapes = self._shapes_of(position)
            self._columns[position] = inference.column_of(self.source, self.groups, position, shapes, self.options)
        return self._columns[position]

    def readable(self, position: int) -> Column:
        """The column, or an error that names the cell that keeps it from being numbers or dates."""
        column = self.column(position)
        if column.problem is None:
            return column
        cell, cause = column.problem
        numbered = f"SELECT row_number() OVER () AS n, {column.text} AS cell FROM {self.source.relation}"
        [(row,)] = self.engine.fetch(f"SELECT min(n) FROM ({numbered}) WHERE cell = {sql.literal(cell)}")
        if row and row <= _NEAR_THE_TOP and "--missing" in cause:
            cause += " (or --header-row, if the header is lower down)"
        place = f", data row {row}" if row else ""
        raise SpeakableError(f"{self.source.name}{place}, column {column.name!r}: {cell[:60]!r} {cause}")

    def _bring(self, positions: set[int]) -> None:
        if self.source.bring and not (self._brought and positions <= self._brought):
            wanted, self._brought = self._brought | positions | {0}, set()
            try:
                self.source.bring(wanted)
            except EngineError as error:
                raise SpeakableError(f"{self.source.name}: can't be read ({error})") from None
            self._brought = wanted

    def _shapes_of(self, position: int) -> list[Shape]:
        if position not in self._shapes:
            self._shapes[position] = inference.shapes_of(self.source, self.groups, position, self.options)
        return self._shapes[position]

    def _leave_out_totals(self, wanted: set[int]) -> set[int]:
        """Returns the columns that the groups then hold."""
        self._bring(set(range(len(self.source.headings))))
        drop_all = self.options.totals == "drop"
        self._kept_rows, overlap = deciding.decided(self.source, self.row_count, drop_all, self._mark_of)
        if overlap:
            self._mixes.append(overlap)
            wanted = wanted.union(overlap.columns)
        if self._kept_rows or overlap:
            self._shapes.clear()
            self._group(wanted, [])
        return wanted

    def _group(self, positions: set[int], watched: list[str]) -> bool:
        """Store the groups, and say whether any row passes a test for a total."""
        keys = [sql.raw(position) for position in sorted(positions)]
        suspect = " OR ".join(watched) or "FALSE"
        selected = ", ".join([*keys, f"count(*) AS {sql.WEIGHT}", f"bool_or({suspect}) AS {sql.SUSPECT}"])
        each = ", ".join([*keys, f"1 AS {sql.WEIGHT}", f"({suspect}) AS {sql.SUSPECT}"])
        grouping = f" GROUP BY {', '.join(keys)}" if keys else ""
        source, query = self.source, f"SELECT {selected} FROM {self.rows}{grouping}"
        by_tail = source.grouped_by_tail if positions == set(range(1, len(source.headings))) else None
        source.grouped_by_tail = None  # it knows nothing of rows that are left out later
        try:
            self.groups = self.engine.store(by_tail or query, f"SELECT {each} FROM {self.rows}")
        except EngineError as error:
            if not by_tail:
                if source.rewrite is None or "CSV" not in str(error):
                    raise SpeakableError(f"{source.name}: can't be read ({error})") from None
                source.rewrite()
            return self._group(positions, watched)
        [(count, suspected)] = self.engine.fetch(f"SELECT sum({sql.WEIGHT}), bool_or({sql.SUSPECT}) FROM {self.groups}")
        self.row_count = count or 0
        return bool(suspected)
