"""Which of two values comes first: in the words, or in time."""

from functools import lru_cache

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.case import Case
from speakable.checking.index.sheet import Column, Sheet
from speakable.checking.text.tokens import STRONG
from speakable.checking.words import Tags

Pair = tuple[Candidate, Candidate, bool]  # the subject, what it is compared with, and whether that order is certain

_YEAR_OF_ROWS = 400  # a year of daily records, and some to spare


def in_order(left: Candidate, right: Candidate) -> Pair:
    """Two values with the later one first, where the data says which that is."""
    if _is_later(left, right):
        return left, right, True
    return (right, left, True) if _is_later(right, left) else (left, right, False)


def in_said_order(case: Case, left: Candidate, right: Candidate) -> Pair:
    """Two stated values with the subject first, where "than", "from" or the data says which that is."""
    origins, orders = case.claim.sentence.origins, ((left, right), (right, left))
    for first, second in orders:
        if first.token and second.token and second.token.against == STRONG > first.token.against:
            return first, second, True
    for first, second in orders:
        if (second.token in origins and first.token not in origins) or _is_later(first, second):
            return first, second, True
    return left, right, False


def _is_later(first: Candidate, second: Candidate) -> bool:
    own, other = first.column, second.column
    if own is None or other is None:
        return False
    if own is other and first.row is not None and second.row is not None:
        places = own.sheet.places_in_time
        return places.get(first.row, -1) > places.get(second.row, len(places))
    if (year := _year(own.qualifiers)) and (other_year := _year(other.qualifiers)):  # pop_2025 and pop_2020
        return year > other_year
    return other.is_baseline and not own.is_baseline


@lru_cache(maxsize=1024)
def _year(qualifiers: Tags) -> str:
    return max((tag for tag in qualifiers if tag[0] == "#" and len(tag) == len("#2025")), default="")


def earlier_rows(case: Case, subject: Candidate, column: Column) -> list[int]:
    """The record before in a series, the first one, and the one a year before."""
    sheet, own = column.sheet, subject.row
    if not sheet.timeline or own is None or own not in sheet.places_in_time:
        return []
    before = sheet.timeline[: sheet.places_in_time[own]]
    for texts in sheet.names if sheet.axis else ():
        before = [row for row in before if texts.stored[row] == texts.stored[own]]
    year_ago = "YEAR_AGO" in case.claim.sentence.tags
    rows = before[-1:]
    if year_ago or "PREVIOUS" not in case.claim.rival_weights:
        rows += before[:1]
    if year_ago:
        period = _period(sheet, own)
        rows += [row for row in before[-_YEAR_OF_ROWS:] if _period(sheet, row) == period][-1:]
    return [row for row in dict.fromkeys(rows) if column.at(row) is not None]


def _period(sheet: Sheet, row: int) -> object:
    """A record's place within its year."""
    if sheet.axis:
        return sheet.axis.values[row][1:3]
    words = str(sheet.names[0].stored[row]).replace("-", " ").split()
    return [word for word in words if not word[:4].isdigit() or len(word) < 4]
