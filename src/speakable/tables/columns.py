"""A typed column, and the shapes of its cells."""

from typing import NamedTuple

DECIMAL_DIGITS = 38  # the widest exact type of the engine


class Problem(NamedTuple):
    """Why a column that is mostly numbers or dates is held as text."""

    cell: str
    cause: str


class Column(NamedTuple):
    position: int
    name: str  # unique, and as written: 거래금액(만원)
    label: str  # without its unit: 거래금액
    unit: str | None  # as written: 만원
    kind: str  # number, text, date, datetime or flag (true and false)
    typed: str  # SQL for its values, NULL where missing
    text: str  # SQL for its cells as cleaned text, NULL where blank
    digits: int = 0  # of a number, in all and after the point
    scale: int = 0
    values: tuple[str, ...] | None = None  # every distinct text, where the shapes showed them all
    problem: Problem | None = None
    numeral: str = ""  # SQL for a number as bare text, which is exact even past DECIMAL_DIGITS


class Shape(NamedTuple):
    least: str
    greatest: str
    rows: int
    untidy: bool  # some cell needs cleaning
    labels_total: bool
