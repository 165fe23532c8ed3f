"""Columns of dates. A day-first date is told from a month-first one by the data, or not at all."""

import re
from datetime import datetime

from speakable.stored import words
from speakable.tables import sql
from speakable.tables.columns import Column, Problem, Shape
from speakable.tables.engine import Engine
from speakable.tables.options import CHOICES, Options

_DAYS = {
    None: ("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%Y.%m.%d.", "%Y. %m. %d.", "%Y. %m. %d"),
    "dmy": ("%d/%m/%Y", "%d.%m.%Y", "%d-%m-%Y", "%d/%m/%y"),
    "mdy": ("%m/%d/%Y", "%m-%d-%Y", "%m/%d/%y"),
    "ymd": ("%y/%m/%d",),
}
_TIMES = ("", " %H:%M:%S", " %H:%M", "T%H:%M:%S", "T%H:%M", " %H:%M:%S.%f", "T%H:%M:%S.%f", " %I:%M %p", " %I:%M:%S %p")
_DATE_LIKE = re.compile(
    r"\d{4}\D{1,2}\d{1,2}\D{1,2}\d|\w{1,9}\W\d{1,2}\W{1,2}\d{4}|\d{1,2}\W\w{3,9}\W\d{4}|\d\d?/\d\d?/\d\d\b"
)


def as_dates(column: Column, shapes: list[Shape], engine: Engine, groups: str, options: Options) -> Column:
    """The column as dates, as text with a problem where only most cells are dates, or else unchanged."""
    like = [shape for shape in shapes if _DATE_LIKE.match(shape.least)]
    if sum(shape.rows for shape in like) * 2 < sum(shape.rows for shape in shapes):
        return column
    readings, misfit = [], None
    for order in [options.dates] if options.dates else CHOICES["dates"]:
        days = (*_DAYS[None], *words.listed("DATE_FORMATS"), *_DAYS[order])
        formats = sorted({found for shape in like[:50] if (found := _format(shape.least, days))})
        if not formats:
            continue
        kind = "datetime" if any("%M" in found for found in formats) else "date"
        tries = ", ".join(f"try_strptime({column.text}, {sql.literal(found)})" for found in formats)
        typed = f"CAST(coalesce({tries}) AS {'DATE' if kind == 'date' else 'TIMESTAMP'})"
        absent = sql.one_of(f"lower({column.text})", sorted(words.listed("MISSING")))
        [(failed,)] = engine.fetch(f"SELECT min({column.text}) FROM {groups} WHERE {typed} IS NULL AND NOT {absent}")
        if failed is None and (kind, typed) not in readings:
            readings.append((kind, typed))
        misfit = misfit or failed
    if len(readings) == 1:
        return column._replace(kind=readings[0][0], typed=readings[0][1])
    if readings:
        cause = "may have the day, the month or the year first; give --dates dmy, mdy or ymd"
        return column._replace(problem=Problem(like[0].least, cause))
    if misfit is None:
        return column
    cause = f"is no date, unlike the rest; mend it, give --missing {misfit!r} to skip it, or --text {column.name!r}"
    return column._replace(problem=Problem(misfit, cause))


def _format(cell: str, days: tuple[str, ...]) -> str | None:
    for time in _TIMES[1:] if ":" in cell else _TIMES[:1]:
        for day in days:
            try:
                datetime.strptime(cell, day + time)
            except ValueError:
                continue
            return day + time
    return None
