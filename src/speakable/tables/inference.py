"""Deciding what a column holds, from every cell of it, and writing the SQL that reads it.

The engine sorts the cells into shapes ("9,999.9"), and one example of each shape is read here.
"""

from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache

from speakable.stored import words
from speakable.stored.numerals import (
    CURRENCY_SIGNS,
    Numeral,
    commas_are_decimal,
    is_accounting_zero,
    mark_shown_by,
    numeral,
)
from speakable.tables import numerals, sql
from speakable.tables.cells import DASHES, NO_NUMBER, NOT_CALCULATED, UNCALCULATED
from speakable.tables.columns import DECIMAL_DIGITS, Column, Problem, Shape
from speakable.tables.dates import as_dates
from speakable.tables.headings import is_unit
from speakable.tables.options import Options
from speakable.tables.source import Source
from speakable.tables.totals.labels import labelled

_MOST_SHAPES = 5000
_mark_shown_by = lru_cache(maxsize=1)(mark_shown_by)  # each column of a table asks the same


def shapes_of(source: Source, groups: str, position: int, options: Options) -> list[Shape]:
    raw, weight = sql.raw(position), sql.WEIGHT
    distinct = f"SELECT {raw}, sum({weight}) AS n FROM {groups} WHERE {raw} IS NOT NULL GROUP BY 1"
    marked = f"SELECT *, {sql.matches(raw, numerals.PLAIN)} AS plain FROM ({distinct})"
    cells = f"SELECT *, CASE WHEN plain THEN {raw} ELSE {sql.cleaned(raw)} END AS cell FROM ({marked})"
    shape = (
        f"CASE WHEN {sql.one_of('cell', options.missing)} THEN 'm' || cell "
        "WHEN plain THEN concat('p', length(cell), ' ', strpos(cell, '.'), ' ', strpos(cell, '-')) "
        "ELSE 's' || regexp_replace(cell, '[0-9]', '9', 'g') || regexp_extract(cell, '[eE][-+]?[0-9]+', 0) END"
    )
    suspect = f"CASE WHEN plain THEN FALSE ELSE {labelled('cell')} END"
    rows = source.engine.fetch(
        f"SELECT min(cell), max(cell), sum(n), bool_or(cell <> {raw}), bool_or({suspect}) FROM ({cells}) "
        f"GROUP BY {shape} ORDER BY 5 DESC, 3 DESC, 1 LIMIT {_MOST_SHAPES}"
    )
    return [Shape(*row) for row in rows]


def column_of(source: Source, groups: str, position: int, shapes: list[Shape], options: Options) -> Column:
    heading = source.headings[position]
    blank = {*DASHES, *options.missing}
    complete = len(shapes) < _MOST_SHAPES
    text = sql.raw(position)
    if not complete or any(shape.untidy for shape in shapes):
        text = sql.cleaned(text)
    if not complete or any(shape.least in blank for shape in shapes):
        text = f"CASE WHEN {sql.one_of(text, sorted(blank))} THEN NULL ELSE {text} END"
    shapes = [shape for shape in shapes if shape.least not in blank]
    if zeros := [shape.least for shape in shapes if is_accounting_zero(shape.least)]:
        text = f"CASE WHEN {sql.one_of(text, zeros)} THEN '0' ELSE {text} END"
        shapes = [shape._replace(least="0", greatest="0") if shape.least in zeros else shape for shape in shapes]
    column = Column(position, heading.name, heading.label, heading.unit, "text", text, text)
    if complete and all(shape.least == shape.greatest for shape in shapes):
        column = column._replace(values=tuple(shape.least for shape in shapes))
    if heading.name in options.text or heading.label in options.text:
        return column
    given = [s for s in shapes if s.least.lower() not in words.listed("MISSING") and s.least not in NO_NUMBER]
    if not given:  # with no values, a column is of any kind
        return column if shapes else column._replace(kind="number", typed="CAST(NULL AS DECIMAL(18, 0))", digits=1)
    if any(shape.least == UNCALCULATED for shape in given):
        return column._replace(problem=Problem(UNCALCULATED, f"stands for formulas that {NOT_CALCULATED}"))
    if all(shape.least.lower() in ("true", "false") for shape in given):
        return column._replace(kind="flag", typed=f"TRY_CAST({text} AS BOOLEAN)")
    if not any(character.isdigit() for shape in given for character in shape.least):
        return column
    numbers = {shape: found for shape in given if (found := _number(shape))}
    if sum(shape.rows for shape in numbers) * 2 < sum(shape.rows for shape in given):
        return as_dates(column, given, source.engine, groups, options)
    odd = next((shape.least for shape in given if shape not in numbers), None)
    if odd is not None or not complete:
        fix = f"mend it, give --missing {str(odd)[:60]!r} to skip it, or --text {heading.name!r}"
        return column._replace(problem=Problem(odd or shapes[-1].least, f"is no number, unlike the rest; {fix}"))
    return _as_numbers(column, numbers, source, options)


def mark_of(source: Source, position: int, options: Options) -> str | None:
    """The decimal mark for cells such as 1.234, which have a reading under either."""
    if position in source.typed:
        return "."
    if options.decimal:
        return options.decimal
    others = source.numeric - source.typed
    cells = frozenset(row[at] for row in source.sample[:200] for at in others if not row[at].isdigit())
    shown = _mark_shown_by(cells.difference(options.missing))
    return None if shown and source.mark and shown != source.mark else shown or source.mark


def _number(shape: Shape) -> Numeral | None:
    """The readings that hold at both ends of a shape: 0.123 rules out a thousands point for 1.234."""
    least, greatest = numeral(shape.least), numeral(shape.greatest)
    if least is None or greatest is None or least.affix != greatest.affix or (least.affix and not is_unit(least.affix)):
        return None
    by_mark = {mark: size for mark, size in greatest.by_mark.items() if mark in least.by_mark}
    return Numeral(least.affix, by_mark) if by_mark else None


def _as_numbers(column: Column, numbers: dict[Shape, Numeral], source: Source, options: Options) -> Column:
    def unreadable(shape: Shape, cause: str) -> Column:
        return column._replace(problem=Problem(shape.least, cause))

    usual = next(iter(numbers.values())).affix
    affix = next((found.affix for found in numbers.values() if found.affix), "")
    optional = affix == column.unit or (column.unit is None and affix in f"{CURRENCY_SIGNS}원")
    for shape, found in numbers.items():
        if found.affix not in ((affix, "") if optional else (usual,)):
            return unreadable(shape, f"is in another unit than the rest; use one unit, or give --text {column.name!r}")

    marks = [mark for mark in ".," if all(mark in found.by_mark for found in numbers.values())]
    either = next((shape for shape, found in numbers.items() if len(set(found.by_mark.values())) > 1), None)
    if options.decimal and column.position not in source.typed:
        marks = [mark for mark in marks if mark == options.decimal]
    if not marks:
        expected = options.decimal or next(iter(next(iter(numbers.values())).by_mark))
        odd = next(shape for shape, found in numbers.items() if expected not in found.by_mark)
        return unreadable(odd, f"has no reading with {expected!r} as the decimal mark; write all numbers one way")
    mark = mark_of(source, column.position, options) if len(marks) > 1 and either else marks[0]
    if marks == [","] and source.mark == "." and not options.decimal and either:
        commas = [(found, shape.rows) for shape, found in numbers.items() if "," in shape.least]
        mark = mark if commas_are_decimal(commas) else None
    if mark is None:
        assert either is not None
        return unreadable(either, "may have a decimal mark or a thousands mark; give --decimal '.' or --decimal ','")

    whole, scale = _size([found.by_mark[mark] for found in numbers.values()], [shape.greatest for shape in numbers])
    if whole > 308 or scale > 340:
        return unreadable(
            max(numbers, key=lambda s: abs(numbers[s].by_mark[mark].adjusted())), "is too large or too small; round it"
        )
    plain = mark == "." and all(
        set(shape.least) <= set("0123456789.eE+-") and shape.least[-1] != "-" for shape in numbers
    )
    digits = column.text if plain else numerals.bare(column.text, mark, affix)
    if whole + scale <= DECIMAL_DIGITS:
        typed = f"TRY_CAST({digits} AS DECIMAL({whole + scale}, {scale}))"
    else:  # figures on such a column are computed from its text; only comparisons and a user's SQL see floats
        typed = f"nullif(TRY_CAST({digits} AS DOUBLE), CAST('nan' AS DOUBLE))"
    unit = column.unit or affix.replace("\\", "₩") or None
    if unit is None and source.unit and not words.pattern("NOT_MEASURES").search(column.label.replace("_", " ")):
        unit = source.unit
    return column._replace(kind="number", typed=typed, unit=unit, digits=whole + scale, scale=scale, numeral=digits)


def _size(sizes: Sequence[Decimal], cells: Sequence[str]) -> tuple[int, int]:
    """Digits enough, before and after the point, for any cell of the same shape as these."""
    whole, scale = 1, 0
    for size, cell in zip(sizes, cells, strict=True):
        exponent = int(size.as_tuple().exponent)
        written = sum(map(str.isdigit, cell.lower().partition("e")[0]))  # leading zeros too
        whole, scale = max(whole, written + exponent), max(scale, -exponent)
    return whole, scale
