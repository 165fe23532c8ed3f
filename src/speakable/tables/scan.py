"""One pass over a table: its rows grouped by the columns that are needed. All else is worked out from the groups."""

from collections.abc import Iterable

from speakable.errors import SpeakableError
from speakable.tables import columns, sql, totals
from speakable.tables.columns import Column, Shape
from speakable.tables.engine import EngineError
from speakable.tables.options import Options
from speakable.tables.source import Source

_NEAR_THE_TOP = 5


class Scan:
    def __init__(self, source: Source, options: Options) -> None:
        self.source = source
        self.engine = source.engine
        self.options = options
        self.groups = ""  # the name of the stored groups, each with its `sql.WEIGHT`
        self.row_count = 0
        self._covered: set[int] = set()
        self._total_rows: str | None = None
        self._shapes: dict[int, list[Shape]] = {}
        self._columns: dict[int, Column] = {}

    @property
    def rows(self) -> str:
        """SQL for the rows of data, one by one and in order. It is final only after `cover`."""
        relation = self.source.relation
        return f"(SELECT * FROM {relation} WHERE NOT {self._total_rows})" if self._total_rows else relation

    def cover(self, positions: Iterable[int]) -> None:
        """Make the groups hold these columns, reading the table only if they don't yet."""
        wanted = self._covered.union(positions)
        if self.groups and wanted == self._covered:
            return
        labels = [] if self.groups or self.options.totals == "keep" else totals.label_columns(self.source)
        try:
            tests = [totals.suspect(self.source, at) for at in labels if at not in wanted]
            suspected = self._group(wanted, [*tests, totals.unlabelled(self.source)] if labels else [])
            if suspected or any(shape.labels_total for at in labels if at in wanted for shape in self._shapes_of(at)):
                self._leave_out_totals(wanted)
        except SpeakableError:
            self.groups = ""  # so that asking again fails again
            raise
        self._covered = wanted

    def column(self, position: int) -> Column:
        if position not in self._columns:
            self.cover([position])
            shapes = self._shapes_of(position)
            self._columns[position] = columns.column_of(self.source, self.groups, position, shapes, self.options)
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

    def _shapes_of(self, position: int) -> list[Shape]:
        if position not in self._shapes:
            self._shapes[position] = columns.shapes_of(self.source, self.groups, position, self.options)
        return self._shapes[position]

    def _leave_out_totals(self, wanted: set[int]) -> None:
        self._total_rows = totals.left_out(
            self.source, self.options.totals == "drop", lambda at: columns.mark_of(self.source, at, self.options)
        )
        if self._total_rows:
            self._shapes.clear()
            self._group(wanted, [])

    def _group(self, positions: set[int], watched: list[str]) -> bool:
        """Store the groups, and say whether any row passes a test for a total."""
        keys = [sql.raw(position) for position in sorted(positions)]
        suspect = " OR ".join(watched) or "FALSE"
        selected = ", ".join([*keys, f"count(*) AS {sql.WEIGHT}", f"bool_or({suspect}) AS __suspect"])
        grouping = f" GROUP BY {', '.join(keys)}" if keys else ""
        source, query = self.source, f"SELECT {selected} FROM {self.rows}{grouping}"
        by_tail = source.grouped_by_tail if positions == set(range(1, len(source.headings))) else None
        source.grouped_by_tail = None  # it knows nothing of rows that are left out later
        try:
            self.groups = self.engine.store(by_tail or query)
        except EngineError as error:
            if not by_tail:
                if source.rewrite is None or "CSV" not in str(error):
                    raise SpeakableError(f"{source.name}: can't be read ({error})") from None
                source.rewrite()
            return self._group(positions, watched)
        [(count, suspected)] = self.engine.fetch(f"SELECT sum({sql.WEIGHT}), bool_or(__suspect) FROM {self.groups}")
        self.row_count = count or 0
        return bool(suspected)
