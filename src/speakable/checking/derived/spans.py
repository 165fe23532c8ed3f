"""Lengths of time between moments, and moments that lie a length of time from others."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from fractions import Fraction
from itertools import combinations

from speakable.checking.binding.candidate import Candidate, size_of
from speakable.checking.binding.case import FEW, Case
from speakable.checking.binding.focus import CARRIED
from speakable.checking.binding.moments import readings
from speakable.checking.index.times import instant, when_of
from speakable.checking.text.claims import OWN
from speakable.checking.words import listed
from speakable.values.mention import When
from speakable.values.units import convert, dimension

_YEAR = Fraction(1461, 4)  # days
_MINUTES_IN_A_DAY = 1440
_ANY_LEAP_YEAR = 2000
_SMALL_SHEET = 50  # records, any of which "in three days" may be about
# A shift of under 32 years, from a year in this range, stays within the calendar.
_LONGEST_SHIFT, _SAFE_YEARS = 10**9, range(51, 9900)


def _moments(case: Case) -> tuple[list[Candidate], list[Candidate]]:
    """The moments that were just said, and the stored ones in focus."""
    sentence, now = case.claim.sentence, case.scene.now
    said = []
    for token in sentence.tokens:
        if token.mention and token.mention.when and token is not case.claim.token:
            settled = sentence.stated.get(token)
            is_stored = settled and settled.column and isinstance(settled.value, When)
            said += [settled] if settled and is_stored else _as_said(token.mention.when, now)
    said += [value for mention in case.scene.recent if mention.when for value in _as_said(mention.when, now)]
    stored = [value for sheet in case.scene.sheets for column in sheet.moments for value in case.subjects(column)]
    return said[:FEW], stored[: 2 * FEW]


def _as_said(when: When, now: datetime | None) -> list[Candidate]:
    return [Candidate(reading, None) for reading in readings(when, now)[:1]]


def spans(case: Case) -> Iterator[Candidate]:
    if not _may_be_a_span(case):
        return
    said, stored = _moments(case)
    if case.scene.now:
        yield from _from_now(case, Candidate(when_of(case.scene.now), None), said, stored)
    for left, right in combinations(said + stored, 2):
        if not _are_one_event(left, right):
            yield from _between(case, left, right, inclusive=True)
    yield from _against_rivals(case, stored)
    yield from _of_series(case)


def _may_be_a_span(case: Case) -> bool:
    """Whether it is a length of time, a number of nights or an age."""
    weights = case.claim.weights
    if case.kind in ("duration", "months") or "nightly" in weights or case.claim.near("age"):
        return True
    return any(f"={counter}" in weights for counter in listed("NIGHT_COUNTERS", "cues"))


def _from_now(case: Case, present: Candidate, said: list[Candidate], stored: list[Candidate]) -> Iterator[Candidate]:
    sign = _side_of_now(case)
    unfocused = [
        Candidate.stored(column, row)
        for sheet in (case.scene.sheets if sign or case.claim.near("AGO", "AHEAD") else ())
        if case.focus.reach(sheet) in (None, CARRIED) and sheet.size <= _SMALL_SHEET
        for column in sheet.moments
        for row in column.filled
    ]
    if not sign and not case.claim.near("AGO", "AHEAD") and _record_has_a_length(case):
        stored = [moment for moment in stored if moment.column and moment.column.sheet.parent]
    for moment in said + stored + unfocused:
        for span in _between(case, moment, present):
            if span.value * sign >= 0 or moment in stored:
                span.is_directed = bool(sign)
                span.value *= sign or 1
                yield span


def _record_has_a_length(case: Case) -> bool:
    """Whether a listed record in focus has a length of its own, so that a moment outside the list isn't meant."""
    columns = [option.column for option in case.options if option.column.kind == case.kind]
    return any(column.sheet.parent and case.is_of_one(column) for column in columns)


def _side_of_now(case: Case) -> int:
    """-1 for "three days ago", 1 for "in three days", and 0 where the words don't say."""
    for token in case.after(2):
        if not token.tags.isdisjoint(("AGO", "AHEAD")):
            return -1 if "AGO" in token.tags else 1
    waits = any(token.text in listed("BEFORE_A_WAIT", "cues") for token in case.before(1))
    return 1 if waits and case.claim.weight("PAST") < OWN else 0


def _are_one_event(left: Candidate, right: Candidate) -> bool:
    """Whether both are a record's start, or both its end."""
    if left.column is None or right.column is None or left.row != right.row:
        return False
    return bool(left.column.tags & right.column.tags & {"start", "end"})


def _against_rivals(case: Case, stored: list[Candidate]) -> Iterator[Candidate]:
    """As in "leaves 35 minutes before B"."""
    for rival in [selector for selector in case.claim.sentence.selectors if selector.is_rival][:2]:
        for own in stored:
            if column := own.column:
                for row in column.within(rival.rows.get(column.sheet, ()))[:FEW]:
                    yield from _between(case, own, Candidate.stored(column, row))


def _of_series(case: Case) -> Iterator[Candidate]:
    """As in "over the next five days"."""
    for sheet in case.scene.sheets:
        if sheet.axis and sheet.timeline:
            rows = case.focus.rows(sheet) or ()
            for series in (sheet.timeline, [row for row in sheet.timeline if row in rows]):
                if len(series) > 1:
                    last, first = Candidate.stored(sheet.axis, series[-1]), Candidate.stored(sheet.axis, series[0])
                    yield from _between(case, last, first, inclusive=True)


def _between(case: Case, late: Candidate, early: Candidate, inclusive: bool = False) -> Iterator[Candidate]:
    """With `inclusive`, also the span that counts both of its ends. A bare number is of days, or of years of age."""
    unit = case.mention.unit if case.kind else "yr" if case.claim.near("age") else "d"
    for length, own in _lengths(case, late.value, early.value, unit, inclusive):
        exact = Decimal(length) if isinstance(length, int) else length
        value = exact if case.kind or unit == "d" else Fraction(exact) / 12
        yield Candidate(
            value, own if case.kind else None, None, None, "{0} − {1}", (late, early), is_gap=True, is_span=True
        )


def _lengths(
    case: Case, late: When, early: When, unit: str | None, inclusive: bool
) -> list[tuple[Fraction | int, str]]:
    """From one moment to another: by the calendar for days and longer, by the clock for less."""
    first, second = _completed(late, early), _completed(early, late)
    zone = case.scene.now.tzinfo if case.scene.now else UTC
    end, start = (
        instant(When(w.year, w.month or 1, w.day or 1, None, w.hour, w.minute), zone) for w in (first, second)
    )
    if end is None or start is None:
        return []
    days = (end.date() - start.date()).days
    if dimension(unit) == "months":
        months = days * 12 / _YEAR
        lengths: list[Fraction | int] = [months, int(months / 12) * 12 if unit == "yr" else int(months)]
        if inclusive and first.day is None:
            lengths.append(abs(months) + (12 if first.month is None else 1))
        return [(length, "mo") for length in lengths]
    if unit in ("d", "wk"):
        return [(days, "d"), *([(abs(days) + 1, "d")] if inclusive else [])] if first.day and second.day else []
    if first.hour is None or second.hour is None:
        return []
    minutes = (end.astimezone(UTC) - start.astimezone(UTC)) // timedelta(minutes=1)
    return [(minutes, "min"), *([(minutes % _MINUTES_IN_A_DAY, "min")] if late.day is None else [])]


def _completed(when: When, other: When) -> When:
    """A moment with the year, or the whole date, that it leaves out taken from the other."""
    if when.year is not None:
        return when
    if when.month is None and when.day is None and when.hour is None:
        return When()
    if when.month is None and when.day is None:
        return when._replace(year=other.year or _ANY_LEAP_YEAR, month=other.month or 1, day=other.day or 1)
    return when._replace(year=other.year or _ANY_LEAP_YEAR, month=when.month or other.month)


def shifted(case: Case) -> Iterator[Candidate]:
    """A start plus a length: when a meeting ends, when a parcel that takes three days arrives."""
    lengths, now = _durations(case), case.scene.now
    if not lengths:
        return
    said, stored = _moments(case)
    present = when_of(now) if now else When()
    signs = (1,) if case.claim.sentence.tags.isdisjoint(("AGO", "PREVIOUS", "DOWN")) else (1, -1)
    for start in (said + stored + ([Candidate(present, None)] if now else []))[: 2 * FEW]:
        origin = instant(_completed(start.value, present), UTC)
        if origin is None or origin.year not in _SAFE_YEARS:
            continue
        for length in lengths:
            seconds = convert(length.value, length.unit or "", "s") or 0
            for sign in signs if size_of(seconds) < _LONGEST_SHIFT else ():
                moment = origin + timedelta(seconds=sign * int(seconds))
                when = when_of(moment if start.value.hour is not None else moment.date())
                yield Candidate(when, None, formula="{0} + {1}" if sign > 0 else "{0} − {1}", operands=(start, length))


def _durations(case: Case) -> list[Candidate]:
    """The lengths of time that the sentence, the user or the records in focus give."""
    values = [Candidate(t.mention.value, t.mention.unit) for t in case.claim.sentence.quantities if t.mention]
    columns = [column for sheet in case.scene.sheets for column in sheet.numbers if column.dimension == "duration"]
    values += case.users + [value for column in columns for value in case.subjects(column)]
    return [value for value in values if dimension(value.unit) == "duration" and value.value][:FEW]
