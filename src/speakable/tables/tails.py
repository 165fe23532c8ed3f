"""The fast way to group a CSV file whose first column is an identifier that no figure needs.

Cutting lines into cells is most of the cost of reading. So lines are grouped by all that follows their first
separator, and only the groups are cut. Any line that this could misread stops the query, and the usual one runs.
"""

from speakable.tables import sql
from speakable.tables.source import Source, csv_relation
from speakable.tables.totals.labels import innocent

_NO_SEPARATOR = "\x01"


def grouped_by_tail(path: str, separator: str, skip: int, source: Source) -> str:
    """SQL for the groups of every column but the first."""
    line, mark, width = sql.raw(0), sql.literal(separator), len(source.headings)
    cut = f"strpos({line}, {mark})"
    first = f"substr({line}, 1, {cut} - 1)"
    # An identifier is neither blank nor quoted, and labels no total.
    identified = innocent(source, 0, start=line, whole=first)
    tail = f"CASE WHEN {identified} THEN substr({line}, {cut} + 1) WHEN {line} IS NOT NULL THEN error('irregular') END"
    lines = csv_relation(path, 1, _NO_SEPARATOR, skip, quote="")
    tails = f"SELECT {tail} AS tail, count(*) AS {sql.WEIGHT} FROM {lines} GROUP BY 1"
    split = f"SELECT *, string_split(tail, {mark}) AS cells FROM ({tails})"
    fits = f"len(cells) = {width - 1} AND NOT contains(tail, '\"')"
    cells = ", ".join(f"nullif(cells[{at}], '') AS {sql.raw(at)}" for at in range(1, width))
    checked = f"CASE WHEN tail IS NULL THEN FALSE WHEN {fits} THEN TRUE ELSE error('irregular') END"
    return f"SELECT {cells}, {sql.WEIGHT}, FALSE AS {sql.SUSPECT} FROM ({split}) WHERE {checked}"
