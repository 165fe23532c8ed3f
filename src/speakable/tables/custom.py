"""A user's own SQL: a filter, and figures defined as aggregates. It sees typed columns under their names."""

import math
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal

from speakable.errors import SpeakableError
from speakable.tables import sql
from speakable.tables.columns import DECIMAL_DIGITS, Column
from speakable.tables.engine import EngineError, Row
from speakable.tables.figure import Computed
from speakable.tables.scan import Scan

# Engines cut what these return to the decimals of their input, so the input is given more.
_DIVIDING = {"median", "quantile_cont", "percentile_cont", "mad", "avg", "mean"}
_MINDING_NULL = {"null", "isnull", "notnull", "coalesce", "ifnull"}


def columns_in(scan: Scan, texts: Sequence[str]) -> list[int]:
    """The columns that some SQL names."""
    used = sql.words_in("\n".join(texts)) if any(texts) else set()
    return [at for at, heading in enumerate(scan.source.headings) if heading.name.lower() in used]


def filtered_groups(scan: Scan, where: str | None) -> str:
    """SQL for the scan's groups that pass a filter."""
    if not where:
        return scan.groups
    groups = _passing(scan, scan.groups, where)
    _run(scan, f"SELECT count(*) FROM {groups}", "where")
    return groups


def passing_rows(scan: Scan, where: str | None) -> Iterator[Row]:
    """The typed cells of each row that passes a filter."""
    positions = range(len(scan.source.headings))
    scan.cover(positions)
    cells = ", ".join(scan.column(position).typed for position in positions)
    if not where:
        return scan.engine.stream(f"SELECT {cells} FROM {scan.rows}")
    filtered_groups(scan, where)  # explains a filter that can't run
    return scan.engine.stream(f"SELECT {cells} FROM {_passing(scan, scan.rows, where)}")


def compute_sql(scan: Scan, aggregates: Mapping[str, str], where: str | None) -> dict[str, Computed]:
    """Figures given as SQL aggregates, in one pass over the rows."""
    texts = [*aggregates.values(), where or ""]
    scan.cover(columns_in(scan, texts))
    passing = f" WHERE {_one(scan, where, 'where')}" if where else ""

    def fetch(keys: Sequence[str]) -> list[Computed]:
        selected = ["count(*)"]
        for key in keys:
            text = aggregates[key]
            needed = [] if sql.words_in(text) & _MINDING_NULL else columns_in(scan, [text])
            present = " AND ".join(f"{sql.name(scan.column(at).name)} IS NOT NULL" for at in needed) or "TRUE"
            selected += [_one(scan, text, f"figure {key!r}"), f"count(CASE WHEN {present} THEN 1 END)"]
        query = f"{_with_data(scan, texts)} SELECT {', '.join(selected)} FROM data{passing}"
        rows = _run(scan, query, f"figure {keys[0]!r}")
        if len(rows) != 1:
            raise SpeakableError(f"figure {keys[0]!r}: gives {len(rows)} values; write one aggregate, such as avg(x)")
        total, *rest = rows[0]
        return [_computed(value, used, total) for value, used in zip(rest[::2], rest[1::2], strict=True)]

    try:
        found = dict(zip(aggregates, fetch(list(aggregates)), strict=True))
    except SpeakableError:  # one at a time, so that the error names the figure at fault
        filtered_groups(scan, where)
        found = {key: fetch([key])[0] for key in aggregates}
    for key, text in aggregates.items():
        if not text.lstrip().lower().startswith("count") and (why := _mixed(scan, text, where)):
            found[key] = found[key]._replace(value=None, why_none=why)
    return found


def _mixed(scan: Scan, text: str, where: str | None) -> str | None:
    """Why an aggregate's rows can't be taken together. One that names what tells them apart has seen to it."""
    named = set(columns_in(scan, [text]))
    mixes = [mix for mix in scan.mixes(named) if not (named - scan.source.numeric).intersection(mix.columns)]
    return next(filter(None, (mix.found_in(scan.engine, filtered_groups(scan, where)) for mix in mixes)), None)


def _passing(scan: Scan, relation: str, where: str) -> str:
    named = f"SELECT {', '.join(['*', *_named(scan, [where])])} FROM {relation}"
    data = _with_data(scan, [where]) if "data" in sql.words_in(where) else ""
    return f"({data} SELECT * FROM ({named}) WHERE {_one(scan, where, 'where')})"


def _computed(value: object, used: int, total: int) -> Computed:
    if isinstance(value, float) and math.isfinite(value):
        value = Decimal(f"{value:.15g}")  # the digits that a float is sure of: noise past them could tip a half
    if isinstance(value, int | Decimal) and not isinstance(value, bool):
        return Computed(value, used, total - used)
    return Computed(None, used, total - used, f"its SQL gives {'NULL' if value is None else 'no finite number'}")


def _with_data(scan: Scan, texts: Sequence[str]) -> str:
    """The whole table as `data`, which a subquery may read too."""
    return f"WITH data AS (SELECT {', '.join(_named(scan, texts)) or '1 AS __row'} FROM {scan.rows})"


def _named(scan: Scan, texts: Sequence[str]) -> list[str]:
    extra = 6 if sql.words_in("\n".join(texts)) & _DIVIDING else 0
    columns = [scan.readable(position) for position in columns_in(scan, texts)]
    return [f"{_roomy(scan, column, extra)} AS {sql.name(column.name)}" for column in columns]


def _roomy(scan: Scan, column: Column, extra: int) -> str:
    """A column's values in a type that leaves room for arithmetic."""
    if column.values == ():
        return "NULL"  # of any type, so that it can be compared with text too
    if column.kind != "number" or column.digits > DECIMAL_DIGITS:
        return column.typed
    if column.scale == 0 and column.digits <= 9:
        return f"CAST({column.typed} AS BIGINT)"
    extra = min(extra, DECIMAL_DIGITS - column.digits)
    finer = f"CAST({column.typed} AS DECIMAL({column.digits + extra}, {column.scale + extra}))"
    return scan.engine.widened(finer, DECIMAL_DIGITS, column.scale + extra)


def _one(scan: Scan, text: str, place: str) -> str:
    try:
        return scan.engine.expression(text)
    except EngineError as error:
        raise SpeakableError(
            f"{place}: {error}; write one SQL expression, with column names in double quotes"
        ) from None


def _run(scan: Scan, query: str, place: str) -> list[Row]:
    try:
        return scan.engine.fetch(query)
    except EngineError as error:
        cause = str(error).partition(" Candidate ")[0]
        names = ", ".join(sql.name(heading.name) for heading in scan.source.headings[:30])
        raise SpeakableError(f"{place}: {cause}; it may use only the table's columns: {names}") from None
