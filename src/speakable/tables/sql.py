"""Writing SQL. Every name and value that comes from outside goes through `name` or `literal`."""

import re
from collections.abc import Iterable
from decimal import Decimal

WEIGHT = "__n"  # how many rows a group stands for
SUSPECT = "__suspect"  # whether any of them may be a total
JOINER = "\x1f"

_SPACE = " \t\r\n\xa0\u3000\u200b\ufeff"
_TOKEN = r"""'(?:[^']|'')*+'|"((?:[^"]|"")*+)"|(\w+)"""


def name(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def literal(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | Decimal):
        return f"({Decimal(value):f})"
    text = str(value).replace("\0", "").encode(errors="replace").decode()
    return "'" + text.replace("'", "''") + "'"


def one_of(expression: str, values: Iterable[object]) -> str:
    listed = ", ".join(map(literal, values))
    return f"{expression} IN ({listed})" if listed else "FALSE"


def joined(texts: Iterable[str]) -> str:
    return f"concat_ws({literal(JOINER)}, {', '.join(texts)})"


def raw(position: int) -> str:
    """A column's cells as the source has them. Headers are never used as names inside the engine."""
    return f"__c{position}"


def cleaned(expression: str) -> str:
    """Text without its padding, and with accents and Hangul composed."""
    return f"nfc_normalize(trim({expression}, {literal(_SPACE)}))"


def matches(expression: str, pattern: str) -> str:
    return f"regexp_matches({expression}, {literal(pattern)})"


def words_in(text: str) -> set[str]:
    """The names and keywords in a user's SQL, in lower case."""
    return {(quoted.replace('""', '"') or bare).lower() for quoted, bare in re.findall(_TOKEN, text)} - {""}
