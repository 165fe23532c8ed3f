"""Lengths of time between moments, and moments that lie a length of time from others."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from fractions import Fraction
from itertools import combinations

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.case import FEW, Case
from speakable.checking.binding.moments import readings
from speakable.checking.index.times import instant, when_of
from speakable.checking.text.claims import OWN
from speakable.values.mention import When
from speakable.values.units import convert, dimension

_YEAR = Fraction(1461, 4)  # days


def _moments(case: Case) -> tuple[list[Candidate], list[Candidate]]:
    """The moments that were just said, and the stored ones in focus."""
    sentence = case.claim.sentence
    said = []
    for token in sentence.tokens:
        if token.mention and token.mention.when and token is not case.claim.token:
            settled = sentence.stated.get(token)
            said += (
                [settled]
                if settled and settled.column and isinstance(settled.value, When)
                else [Candidate(when, None) for when in readings(token.mention.when, case.scene.now)[:1]]
            )
    said += [
        Candidate(when, None)
        for mention in case.scene.recent
        if mention.when
        for when in readings(mention.when, case.scene.now)[:1]
    ]
    stored = [value for sheet in case.scene.sheets for column in sheet.moments for value in case.subjects(column)]
    return said[:FEW], stored[: 2 * FEW]


def spans(case: Case) -> Iterator[Candidate]:
    mention, claim, now = case.mention, case.claim, case.scene.now
    nights = "nightly" in claim.weights or "=박" in claim.weights
    if dimension(mention.unit) not in ("duration", "months") and not nights and not claim.near("age"):
        return
    said, stored = _moments(case)
    if now:
        present = Candidate(when_of(now), None)
        following = claim.sentence.tokens[claim.last + 1 : claim.last + 3]
        sign = next((-1 if "AGO" in t.tags else 1 for t in following if t.tags & {"AGO", "AHEAD"}), 0)
        sign = sign or (
            1
            if claim.first and claim.sentence.tokens[claim.first - 1].text == "in" and claim.weight("PAST") < OWN
            else 0
        )
        unfocused = [
            Candidate.stored(c, row)
            for sheet in case.scene.sheets
            if case.focus.reach(sheet) in (None, 3) and sheet.size <= 50
            for c in sheet.moments
            for row in c.filled
        ]
        for moment in said + stored + (unfocused if sign or claim.near("AGO", "AHEAD") else []):
            for span in _between(case, moment, present):
                if span.value * sign >= 0 or moment in stored:
                    span.is_directed, span.is_gap = bool(sign), True
                    span.value *= sign or 1
                    yield span
    for left, right in combinations(said + stored, 2):
        same_event = (
            left.column
            and right.column
            and left.row == right.row
            and left.column.tags & right.column.tags & {"start", "end"}
        )
        yield from () if same_event else _between(case, left, right, inclusive=True)
    for rival in [selector for selector in claim.sentence.selectors if selector.is_rival][
        :2
    ]:  # leaves 35 minutes before B
        for own in [value for value in stored if value.column]:
            for row in own.column.within(rival.rows.get(own.column.sheet, ()))[:FEW] if own.column else ():
                yield from _between(case, own, Candidate.stored(own.column, row))
    for sheet in case.scene.sheets:  # "over the next five days"
        if sheet.axis and sheet.timeline:
            rows = case.focus.rows(sheet)
            for series in (sheet.timeline, [row for row in sheet.timeline if rows is not None and row in rows]):
                ends = [Candidate.stored(sheet.axis, row) for row in series[-1:] + series[:1]]
                yield from _between(case, ends[0], ends[1], inclusive=True) if len(series) > 1 else ()


def _between(case: Case, late: Candidate, early: Candidate, inclusive: bool = False) -> Iterator[Candidate]:
    """From one moment to another: by the calendar for days and longer, by the clock for less."""
    unit = case.mention.unit if dimension(case.mention.unit) else "yr" if case.claim.near("age") else "d"
    first, second = _completed(late.value, early.value), _completed(early.value, late.value)
    zone = case.scene.now.tzinfo if case.scene.now else UTC
    ends = [instant(when._replace(month=when.month or 1, day=when.day or 1), zone) for when in (first, second)]
    if ends[0] is None or ends[1] is None:
        return
    days = (ends[0].date() - ends[1].date()).days
    if dimension(unit) == "months":
        months = Fraction(days) * 12 / _YEAR
        whole = int(months / 12) * 12 if unit == "yr" else int(months)
        values: list[tuple[Fraction | int, str]] = [(months, "mo"), (whole, "mo")]
        values += [(abs(months) + (12 if first.month is None else 1), "mo")] if inclusive and first.day is None else []
    elif unit in ("d", "wk"):
        values = [(days, "d"), *([(abs(days) + 1, "d")] if inclusive else [])] if first.day and second.day else []
    elif first.hour is not None and second.hour is not None:
        minutes = (ends[0].astimezone(UTC) - ends[1].astimezone(UTC)) // timedelta(minutes=1)
        values = [(minutes, "min"), *([(minutes % 1440, "min")] if late.value.day is None else [])]
    else:
        values = []
    for value, own in values:
        exact = Decimal(value) if isinstance(value, int) else value
        own = own if dimension(case.mention.unit) else None
        yield Candidate(
            exact if own or unit == "d" else Fraction(exact) / 12,
            own,
            None,
            None,
            "{0} − {1}",
            (late, early),
            is_gap=True,
        )


def _completed(when: When, other: When) -> When:
    """A moment with the year, or the whole date, that it leaves out taken from the other."""
    if when.year is not None:
        return when
    if when.month is None and when.day is None and when.hour is None:
        return When()
    if when.month is None and when.day is None:
        return when._replace(year=other.year or 2000, month=other.month or 1, day=other.day or 1)
    return when._replace(year=other.year or 2000, month=when.month or other.month)


def shifted(case: Case) -> Iterator[Candidate]:
    """A start plus a length: when a meeting ends, when a parcel that takes three days arrives."""
    said, stored = _moments(case)
    now = case.scene.now
    lengths = [Candidate(t.mention.value, t.mention.unit) for t in case.claim.sentence.quantities if t.mention] + list(
        case.users()
    )
    lengths += [
        value
        for sheet in case.scene.sheets
        for column in sheet.numbers
        if column.dimension == "duration"
        for value in case.subjects(column)
    ]
    for start in (said + stored + ([Candidate(when_of(now), None)] if now else []))[: 2 * FEW]:
        origin = instant(_completed(start.value, when_of(now) if now else When()), UTC)
        for length in (
            [length for length in lengths if dimension(length.unit) == "duration" and length.value][:FEW]
            if origin
            else ()
        ):
            seconds = convert(length.value, length.unit or "", "s") or 0
            for sign in (1, -1) if case.claim.sentence.tags & {"AGO", "PREVIOUS", "DOWN"} else (1,):
                if origin and abs(seconds) < 10**9 and 50 < origin.year < 9900:
                    moment: datetime = origin + timedelta(seconds=sign * int(seconds))
                    yield Candidate(
                        when_of(moment if start.value.hour is not None else moment.date()),
                        None,
                        None,
                        None,
                        "{0} + {1}" if sign > 0 else "{0} − {1}",
                        (start, length),
                    )
