"""What a caller can settle about a table. Each is a keyword of `read_table` and a command-line option."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from speakable.errors import SpeakableError


class Options(NamedTuple):
    table: str | None = None  # a database's table or view, by name
    query: str | None = None  # or a SELECT, in the database's own SQL
    sheet: str | None = None  # a workbook's sheet, by name
    header_row: int | None = None  # the row of column names, counted from 1; 0 where there is none
    separator: str | None = None
    encoding: str | None = None
    decimal: str | None = None  # the decimal mark
    dates: str | None = None  # the order of 01/02/2026
    timezone: str | None = None  # in which times that have a zone are read; by default the column's own, or UTC
    missing: Sequence[str] = ()  # further cell texts that mean "no value"
    text: Sequence[str] = ()  # columns to read as text, whatever they hold
    totals: str | None = None  # what to do with rows labelled as totals
    memory: str | None = None  # past this much ("2GB") the engine works on disk
    progress: bool | None = None  # by default, shown where standard error is a terminal


CHOICES = {"decimal": (".", ","), "dates": ("dmy", "mdy", "ymd"), "totals": ("keep", "drop")}


def checked(given: Mapping[str, Any]) -> Options:
    """The options that were given, or an error that names the bad one."""
    values = {name: value for name, value in given.items() if value is not None}
    for name, value in values.items():
        if name not in Options._fields:
            raise SpeakableError(f"{name!r} is no option of a table; use {', '.join(Options._fields)}")
        if name in CHOICES and value not in CHOICES[name]:
            raise SpeakableError(f"{name} is {value!r}; use {' or '.join(map(repr, CHOICES[name]))}")
        if name in ("missing", "text"):
            values[name] = (value,) if isinstance(value, str) else tuple(map(str, value))
    if values.get("separator") in ("\\t", "tab"):
        values["separator"] = "\t"
    if len(values.get("separator", ",")) != 1 or values.get("separator") in ('"', "\n", "\r"):
        raise SpeakableError(f"separator is {values['separator']!r}; give one character, or 'tab'")
    if values.get("header_row", 0) < 0:
        raise SpeakableError("header_row is negative; count from 1, or give 0 for a table with no header")
    if "table" in values and "query" in values:
        raise SpeakableError("give either a table or a query")
    if "timezone" in values:
        from zoneinfo import available_timezones

        if values["timezone"] not in available_timezones():
            raise SpeakableError(f"timezone is {values['timezone']!r}; give an IANA name, such as Asia/Seoul")
    return Options(**values)
