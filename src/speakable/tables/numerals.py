"""A number as a table's cell has it: padded, grouped, bracketed, or with its unit beside it."""

import re
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from speakable import limits
from speakable.tables import sql

PLAIN = r"^-?[0-9]+(\.[0-9]+)?$"
CURRENCY_SIGNS = "$€£¥₩￦₹\\"  # cp949 has the won sign where ASCII has the backslash

_GAPS = " \xa0\u202f\u2009'’"
_PLAIN = re.compile(PLAIN)


class Numeral(NamedTuple):
    affix: str  # the currency sign or unit beside the digits
    by_mark: dict[str, Decimal]  # its size under each decimal mark that gives it a reading


def numeral(cell: str) -> Numeral | None:
    """The readings of a cleaned cell, or None where it is no number."""
    if len(cell) > limits.DIGITS or not any(map(str.isdigit, cell)):
        return None
    if _PLAIN.match(cell) and (len(cell) < 5 or cell[-4] != "."):
        size = Decimal(cell).copy_abs()
        return Numeral("", {".": size} if "." in cell else {".": size, ",": size})
    parts = _pattern("parts").fullmatch(cell)
    if parts is None or (parts["before"] and parts["after"]):
        return None
    signs = [sign for sign in parts.group("sign", "inner_sign", "last_sign") if sign]
    if len(signs) > 1 or ("(" in signs) != bool(parts["close"]):
        return None
    by_mark = {}
    for mark in ".,":
        if _pattern(mark).fullmatch(parts["body"]):
            digits = re.sub(f"[^0-9{mark}]", "", parts["body"]).replace(",", ".")
            by_mark[mark] = Decimal(digits + (parts["exponent"] or ""))
    return Numeral(parts["before"] or parts["after"] or "", by_mark) if by_mark else None


def is_number(cell: str) -> bool:
    """Whether a cell is a number with at most a sign for its unit: "1st" and "3월" may be names."""
    found = numeral(cell)
    return found is not None and found.affix in f"{CURRENCY_SIGNS}%원"


def is_accounting_zero(cell: str) -> bool:
    """A spreadsheet's accounting format writes zero as "$-" or "$ -"."""
    return len(cell) > 1 and cell[0] in CURRENCY_SIGNS and cell[1:].strip() == "-"


def mark_shown_by(cells: list[str]) -> str | None:
    """The decimal mark that these cells prove, where they prove just one."""
    marks = {mark for cell in cells if (found := numeral(cell)) and len(found.by_mark) == 1 for mark in found.by_mark}
    return marks.pop() if len(marks) == 1 else None


def bare(text: str, mark: str, affix: str = "") -> str:
    """SQL for the same reading as `numeral`, as text that a cast accepts."""
    if affix:
        text = f"replace({text}, {sql.literal(affix)}, '')"
    unsigned = f"regexp_extract({text}, {sql.literal(f'[.,]?[0-9][0-9.,{_GAPS}]*([eE][-+]?[0-9]+)?')}, 0)"
    digits = f"replace(regexp_replace({unsigned}, '[^0-9eE{mark}+-]', '', 'g'), ',', '.')"
    negative = sql.matches(text, "^[^0-9]*[-−–(]|[0-9] ?-$")
    return f"(CASE WHEN {negative} THEN '-' ELSE '' END || {digits})"


@cache
def _pattern(name: str) -> re.Pattern[str]:
    if name == "parts":
        return re.compile(
            rf"(?P<sign>[-+−–(])? *+(?P<before>[{re.escape(CURRENCY_SIGNS)}])? *+(?P<inner_sign>[-+−–(])?"
            rf"(?P<body>[.,]?[0-9](?:[0-9.,{_GAPS}]*[0-9])?)(?P<exponent>[eE][-+]?[0-9]{{1,3}})?"
            r"(?: ?(?P<last_sign>-)|\s*+(?P<after>[^\d\s().,+-][^\d()]{0,7}[23]?))?(?P<close>\))?"
        )
    group = f"[{',' if name == '.' else '.'}{_GAPS}]"
    lakhs = r"|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}" if name == "." else ""
    return re.compile(rf"(?:[1-9][0-9]{{0,2}}(?:{group}[0-9]{{3}})+{lakhs}|[0-9]*)(?:[{name}][0-9]+)?")
