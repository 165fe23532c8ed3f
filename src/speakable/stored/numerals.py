"""A number as a cell has it: padded, grouped, bracketed, or with its unit beside it."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import cache, lru_cache
from typing import NamedTuple

from speakable import language, limits
from speakable.language import symbols
from speakable.values.exact import exact, within_limits

CURRENCY_SIGNS = "$€£¥₩￦₹\\"  # cp949 has the won sign where ASCII has the backslash
GAPS = " \xa0\u202f\u2009'’"

_PLAIN = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
_DIGIT = re.compile(r"\d")
_FULL_WIDTH = str.maketrans("．，－＋％（）＄０１２３４５６７８９", ".,-+%()$0123456789")
_SCALE_LETTERS = ("M", "B", "T")  # 1.2M is no length, and 3B may be billions or bytes


class Number(NamedTuple):
    value: Decimal  # in `unit`, with a written scale multiplied in: 12340000 for "1,234만원"
    unit: str | None = None  # a code of `values.units`, an ISO currency or a Korean counter, where one is written


class Numeral(NamedTuple):
    affix: str  # the currency sign or unit beside the digits
    by_mark: dict[str, Decimal]  # its value under each decimal mark that gives it a reading


def is_null(cell: object) -> bool:
    """Null, as JSON, pandas (NaN) and APIs made from XML (a blank) have it."""
    return cell is None or cell != cell or (isinstance(cell, str) and not cell.strip())


def number(cell: object, mark: str | None = None) -> Number | None:
    """The number that is the whole of a cell, or None: 3, "1,200", "$ (1,200)", "12.5%", "1,234원", "−3".

    `mark` is the decimal mark. Unless it is given, it is the point, or the comma in "1.234,56" and "12,50 €".
    """
    if not isinstance(cell, str):
        value = exact(cell)
        return None if value is None else Number(value)
    if mark != "," and len(cell) < limits.DIGITS and _PLAIN.fullmatch(cell):
        return Number(Decimal(cell))
    text = _cleaned(cell)
    found = numeral(text)
    if found is None:
        return Number(Decimal(0), _unit(text[0])[0]) if is_accounting_zero(text) else None
    if mark is None:
        mark = "," if "." not in found.by_mark and (found.affix or "." in text) else "."
    unit, scale = _unit(found.affix)
    if mark not in found.by_mark or (found.affix and unit is None):
        return None
    sign, digits, exponent = within_limits(found.by_mark[mark]).as_tuple()
    return Number(Decimal((sign, digits, int(exponent) + scale.adjusted())), unit)


def numbers(cells: Sequence[object]) -> list[Number | None]:
    """Each cell's number, with the decimal mark that the whole column shows: 1.234 beside 12,5 is 1234."""
    commas = [found for cell in cells if type(cell) is str and "," in cell and (found := numeral(_cleaned(cell)))]
    mark = None
    if commas and commas_are_decimal((found, 1) for found in commas):
        mark = mark_shown_by([_cleaned(cell) for cell in cells if type(cell) is str])
    return [number(cell, mark) for cell in cells]


def numeral(cell: str) -> Numeral | None:
    """The readings of a cleaned cell, or None where it is no number."""
    if len(cell) > limits.DIGITS or not _DIGIT.search(cell):
        return None
    if _PLAIN.fullmatch(cell) and (len(cell) < 5 or cell[-4] != "."):
        value = Decimal(cell)
        return Numeral("", {".": value} if "." in cell else {".": value, ",": value})
    parts = _parts().fullmatch(cell)
    if parts is None or (parts["before"] and parts["after"]):
        return None
    signs = [sign for sign in parts.group("sign", "inner_sign", "last_sign") if sign]
    if len(signs) > 1 or ("(" in signs) != bool(parts["close"] or parts["last_close"]):
        return None
    minus = "-" if signs and signs != ["+"] else ""
    by_mark = {}
    for mark in ".,":
        if _digits(mark).fullmatch(parts["body"]):
            digits = re.sub(f"[^0-9{mark}]", "", parts["body"]).replace(",", ".")
            by_mark[mark] = Decimal(minus + digits + (parts["exponent"] or ""))
    return Numeral(parts["before"] or parts["after"] or "", by_mark) if by_mark else None


def is_accounting_zero(cell: str) -> bool:
    """A spreadsheet's accounting format writes zero as "$-" or "$ -"."""
    return len(cell) > 1 and cell[0] in CURRENCY_SIGNS and cell[1:].strip() == "-"


def mark_shown_by(cells: Iterable[str]) -> str | None:
    """The decimal mark that these cells prove, where they prove just one."""
    marks = {mark for cell in cells if (found := numeral(cell)) and len(found.by_mark) == 1 for mark in found.by_mark}
    return marks.pop() if len(marks) == 1 else None


def commas_are_decimal(counted: Iterable[tuple[Numeral, int]]) -> bool:
    """Whether most cells with a comma need it as the decimal mark. One mistyped "12,34" must not rescale the rest."""
    return sum(-rows if "." in found.by_mark else rows for found, rows in counted) > 0


def _cleaned(cell: str) -> str:
    return cell.strip() if cell.isascii() else cell.strip().translate(_FULL_WIDTH)


@lru_cache(maxsize=1 << 10)
def _unit(affix: str) -> tuple[str | None, Decimal]:
    named = language.unit_named(affix.replace("\\", "₩")) if affix and affix not in _SCALE_LETTERS else None
    return named or (None, Decimal(1))


@cache
def _parts() -> re.Pattern[str]:
    signs = {*CURRENCY_SIGNS, *(sign for spelled in symbols.CURRENCIES.values() for sign in spelled.split("|"))}
    signs |= symbols.CURRENCIES.keys() - symbols.WORDLIKE_CODES.split("|")
    currency = "|".join(map(re.escape, sorted(signs, key=lambda sign: (-len(sign), sign))))
    return re.compile(
        rf"(?P<sign>[-+−–(])? *+(?P<before>{currency})?\s*+(?P<inner_sign>[-+−–(])? *+"
        rf"(?P<body>[.,]?[0-9](?:[0-9.,{GAPS}]*[0-9])?)(?P<exponent>[eE][-+]?[0-9]{{1,3}})?(?P<close> ?\))?"
        r"(?: ?(?P<last_sign>-)|\s*+(?P<after>[^\d\s().,+-][^\d()]{0,7}[23]?))?(?(close)|(?P<last_close>\))?)"
    )


@cache
def _digits(mark: str) -> re.Pattern[str]:
    group = f"[{',' if mark == '.' else '.'}{GAPS}]"
    lakhs = r"|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}" if mark == "." else ""
    return re.compile(rf"(?:[1-9][0-9]{{0,2}}(?:{group}[0-9]{{3}})+{lakhs}|[0-9]*)(?:[{mark}][0-9]+)?")
