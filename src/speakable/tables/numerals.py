"""Numbers in a table's cells: which cells count as one, and the SQL that reads them as `stored.numerals` does."""

from speakable.stored.numerals import CURRENCY_SIGNS, GAPS, numeral
from speakable.tables import sql

PLAIN = r"^-?[0-9]+(\.[0-9]+)?$"


def is_number(cell: str) -> bool:
    """Whether a cell is a number with at most a sign for its unit: "1st" and "3월" may be names."""
    found = numeral(cell)
    return found is not None and found.affix in f"{CURRENCY_SIGNS}%원"


def bare(text: str, mark: str, affix: str = "") -> str:
    """SQL for the same reading as `numeral`, as text that a cast accepts."""
    if affix:
        text = f"replace({text}, {sql.literal(affix)}, '')"
    unsigned = f"regexp_extract({text}, {sql.literal(f'[.,]?[0-9][0-9.,{GAPS}]*([eE][-+]?[0-9]+)?')}, 0)"
    digits = f"replace(regexp_replace({unsigned}, '[^0-9eE{mark}+-]', '', 'g'), ',', '.')"
    negative = sql.matches(text, "^[^0-9]*[-−–(]|[0-9] ?-$")
    return f"(CASE WHEN {negative} THEN '-' ELSE '' END || {digits})"
