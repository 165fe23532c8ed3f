"""Arithmetic on moments: the time between two, and one moved by a length of time."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from fractions import Fraction
from itertools import combinations
from typing import Literal

from speakable.checking.expressions.expression import Expression
from speakable.checking.expressions.operands import Operand, Operands
from speakable.checking.facts.fields import MOMENT
from speakable.checking.facts.index import Index
from speakable.checking.facts.moments import has_date, instant_of, resolved
from speakable.checking.facts.records import Record
from speakable.checking.text.claims import NEAR, Claim
from speakable.checking.text.units import unit_if_timed
from speakable.checking.words.labels import key_words, label_tags
from speakable.checking.words.tables import listed
from speakable.checking.words.tags import tags_of
from speakable.language.concepts import BEFORE_OR_AFTER
from speakable.stored import when_of
from speakable.values.mention import Mention, When
from speakable.values.units import convert, dimension

Days = Literal["calendar", "working"]

LAST_DAY = "the last day of {1} from {0}"

_SPAN = "from {0} to {1}"
_MOST_RECORDS = 20
_WHOLE_DAYS = ("d", "wk", "mo", "yr")
_MOST_MOMENTS, _MOST_LENGTHS = 7, 6
_TIMED_KINDS = (None, "duration", "months", "money")
_WEEK, _WORKING_WEEK = 7, 5
_BESIDE = 0.85  # the weight of a word that stands by the number
_DAY = 86400  # seconds
_LEAP_YEAR = 2000  # stands for a year that nobody said


def with_now(moments: list[Operand], now: datetime | None) -> list[Operand]:
    """The moments near at hand with the present, and "tomorrow" as the day that it is."""
    found = []
    for operand in moments[: _MOST_MOMENTS + 3]:
        for when in resolved(operand.expression.value, now)[:1]:
            each = operand.expression
            found.append(
                Operand(
                    Expression(when, None, each.origin, each.field, each.record, each.passage, each.claim),
                    operand.nearness,
                    operand.source,
                )
            )
    present = [Operand(Expression(when_of(now), None, "clock"), 0.7, "clock")] if now else []
    return sorted(found[:_MOST_MOMENTS] + present, key=lambda operand: -operand.nearness)


def spans_for(mention: Mention, operands: Operands, now: datetime | None) -> list[Operand]:
    """The lengths of time that a claim can be, or be worked out with."""
    claim = operands.claim
    if mention.unit in listed("AGE_COUNTERS", "cues"):
        return [span for span in spans(mention, operands.moments, now) if span.expression.unit == "yr"]
    counts_days = claim.weight("nightly", "DAY", "workday") > 0.9 or mention.unit in listed("NIGHT_COUNTERS", "cues")
    if claim.is_count and not counts_days:
        return []
    if dimension(mention.unit) not in _TIMED_KINDS and claim.weight("daily") >= NEAR:  # 30 kWh a day
        mention = replace(mention, unit="d")
    return list(spans(mention, operands.moments, now, _days_counted(claim)))


def spans(
    mention: Mention, moments: list[Operand], now: datetime | None, counted: tuple[Days, ...] = ("calendar",)
) -> Iterator[Operand]:
    """The lengths of time between the moments near at hand, nearest first."""
    kind = dimension(mention.unit)
    found = []
    if kind not in _TIMED_KINDS:
        return
    for first, second in combinations(with_now(moments, now), 2):
        if _are_one_event(first.expression, second.expression):
            continue
        start, end = first.expression.value, second.expression.value
        lengths = [(each, _SPAN) for each in _between(start, end, now)] if "calendar" in counted else []
        if "working" in counted:
            lengths += [(each, "weekdays from {0} to {1}") for each in _weekdays(start, end, now)]
        for (name, value, unit), formula in lengths:
            is_wanted = (
                dimension(unit) == kind
                or (kind is None and unit != "s")
                or (kind == "money" and name in ("days", "hours"))
            )
            if value and is_wanted and (kind is not None or -400 < value < 400):
                ends = (first.expression, second.expression)
                expression = Expression(abs(value), unit, "worked", operation=name, formula=formula, operands=ends)
                found.append(
                    Operand(
                        expression,
                        min(first.nearness, second.nearness) - 0.05 - 0.1 * (name == "days with both ends"),
                        "span",
                        float(value),
                    )
                )
    yield from sorted(found, key=lambda operand: -operand.nearness)


def lengths_of(records: list[Record], index: Index, now: datetime | None) -> list[Expression]:
    """How long each of a list's meetings or journeys takes, by its first two times of day. Empty where one has none."""
    found = []
    for record in records if len(records) <= _MOST_RECORDS else ():
        timed = [own for own in index.fields_of(record) if own.kind == MOMENT and own.cell(record).hour is not None]
        ends = [Expression.of_cell(own, record) for own in timed if own.keys != timed[0].keys or own is timed[0]][:2]
        ways = _between(ends[0].value, ends[1].value, now) if len(ends) == 2 else ()
        hours = next((size for _, size, unit in ways if unit == "h" and size > 0), None)
        if hours is None:
            return []
        found.append(Expression(hours, "h", "worked", operation="hours", formula=_SPAN, operands=tuple(ends)))
    return found


def is_of_one_thing(span: Operand) -> bool:
    """Whether a span is a stay, a trip or a wait, and not from one flight's landing to another's."""
    start, end = span.expression.operands
    if start.field and end.field:
        return start.record is end.record
    return "clock" in (start.origin, end.origin) or bool(
        start.claim and end.claim and start.claim.sentence is end.claim.sentence
    )


def _are_one_event(one: Expression, other: Expression) -> bool:
    """start_time and start_timestamp differ by a time zone at most."""
    if one.field is None or other.field is None or one.record is not other.record or one.field.keys == other.field.keys:
        return False
    words = [
        {word for key in each.keys for word in key_words(key) if "date" not in tags_of(word)}
        for each in (one.field, other.field)
    ]
    return bool(words[0]) and words[0] == words[1]


def _between(start: When, end: When, now: datetime | None) -> Iterator[tuple[str, Fraction | int, str]]:
    if start.hour is not None and end.hour is not None:
        ends = [_instant(start, end, now), _instant(end, start, now)]
        if ends[0] and ends[1]:
            seconds = int((ends[1] - ends[0]).total_seconds())
            yield "hours", Fraction(seconds, 3600), "h"
            if not (has_date(start) and has_date(end)) and seconds:  # across midnight
                yield "hours overnight", Fraction(_DAY - abs(seconds), 3600), "h"
    if dates := _dates(start, end, now):
        days = (dates[1] - dates[0]).days
        yield "days", days, "d"
        yield "days with both ends", abs(days) + 1, "d"
    if start.year and end.year:
        yield "years", end.year - start.year, "yr"
    if start.month and end.month and bool(start.year) == bool(end.year):
        months = ((end.year or 0) - (start.year or 0)) * 12 + end.month - start.month
        yield "months", months, "mo"
        whole = abs(months) - (((end.day or 0) - (start.day or 0)) * months < 0)
        yield "whole months", whole, "mo"
        yield "whole years", whole // 12, "yr"


def _dates(start: When, end: When, now: datetime | None) -> tuple[date, date] | None:
    if (start.day or start.weekday is not None) and (end.day or end.weekday is not None):
        first, last = _instant(start, end, now), _instant(end, start, now)
        return (first.date(), last.date()) if first and last else None
    return None


def _weekdays(start: When, end: When, now: datetime | None) -> Iterator[tuple[str, Fraction | int, str]]:
    """Monday to Friday. Holidays are not known."""
    if dates := _dates(start, end, now):
        first, last = sorted(dates)
        weeks, rest = divmod((last - first).days, _WEEK)
        days = _WORKING_WEEK * weeks + sum(_is_worked(first + timedelta(step)) for step in range(1, rest + 1))
        yield "days", days if first == dates[0] else -days, "d"
        if _is_worked(first):
            yield "days with both ends", days + 1, "d"


def _is_worked(day: date) -> bool:
    return day.weekday() < _WORKING_WEEK


def _days_counted(claim: Claim) -> tuple[Days, ...]:
    """Business days leave out the weekend, and days of leave may."""
    if claim.weight("workday") >= _BESIDE and claim.mention.unit not in ("s", "min", "h", "wk", "mo", "yr"):
        return ("working",)
    return ("calendar", "working") if claim.weight("workday", "vacation", "weekday") else ("calendar",)


def _instant(when: When, other: When, now: datetime | None) -> datetime | None:
    """A moment as a point in time, with the parts that it lacks taken from another."""
    if when.day is None and when.weekday is not None and now:
        day = now + timedelta((when.weekday - now.weekday()) % 7)
        when = when._replace(year=day.year, month=day.month, day=day.day)
    year = when.year or other.year or (now.year if now else _LEAP_YEAR)
    month = when.month or other.month or (now.month if now else 1)
    return instant_of(when._replace(year=year, month=month, day=when.day or other.day or 1), None)


def shifts(
    moments: list[Operand], others: list[Operand], now: datetime | None
) -> Iterator[tuple[Expression, Operand, Operand]]:
    """Each moment near at hand, moved either way by each length of time."""
    lengths = [(o, unit) for o in others if (unit := _unit_of_time(o.expression))]
    a_day = (Operand(Expression(1, "d", "constant"), 0.3, "constant"), "d")
    for start in with_now(moments, now):
        when = start.expression.value
        instant = _instant(when, When(), now) if when.day or when.hour is not None or when.month else None
        if instant is None:
            continue
        record = start.expression.field and start.expression.record
        own = [each for each in lengths[_MOST_LENGTHS:] if record and each[0].expression.record is record][:2]
        for length, unit in [*lengths[:_MOST_LENGTHS], *own, a_day]:
            if when.day is None and when.hour is not None and unit not in ("s", "min", "h"):
                continue
            is_working = unit == "d" and _is_in_working_days(length.expression)
            ways = [(1, 0, "{0} + {1}"), (-1, 0, "{0} − {1}")]
            if when.day and unit in _WHOLE_DAYS and length is not a_day[0] and not is_working:
                ways.append((1, 1, LAST_DAY))
            for sign, short, formula in ways:
                with suppress(OverflowError, ValueError):  # no date lies that far off
                    size = sign * length.expression.value
                    end = _moved_by_weekdays(instant, size) if is_working else _moved(instant, size, unit)
                    moved = when_of(end - timedelta(short))
                    moved = moved._replace(hour=None, minute=None) if when.hour is None else moved
                    moved = moved if has_date(when) else When(hour=moved.hour, minute=moved.minute)
                    operands = (start.expression, length.expression)
                    yield (
                        Expression(moved, None, "worked", operation="shift", formula=formula, operands=operands),
                        start,
                        length,
                    )


def _unit_of_time(expression: Expression) -> str | None:
    if dimension(expression.unit) in ("duration", "months"):
        return expression.unit
    if expression.field and not expression.unit and expression.field.keys:
        name = expression.field.keys[-1]
        if not label_tags(name).isdisjoint(BEFORE_OR_AFTER) and (unit := unit_if_timed(name)):
            return unit
    is_nights = expression.unit in listed("NIGHT_COUNTERS", "cues") or (
        expression.field and "nightly" in expression.field.wording.tags
    )
    if _is_in_working_days(expression) and expression.kind in (None, "count", "duration"):
        return "d"
    return "d" if is_nights and expression.kind != "money" else "min" if expression.kind == "duration" else None


def _moved(instant: datetime, length: Fraction, unit: str) -> datetime:
    if (seconds := convert(length, unit, "s")) is not None:
        return instant + timedelta(seconds=float(seconds))
    year, month = divmod(instant.year * 12 + instant.month - 1 + int(convert(length, unit, "mo") or 0), 12)
    return instant.replace(year=year, month=month + 1)


def _is_in_working_days(length: Expression) -> bool:
    if length.claim and length.claim.weight("workday") >= _BESIDE:
        return True
    return length.field is not None and "workday" in label_tags("".join(length.field.keys[-1:]))


def _moved_by_weekdays(instant: datetime, length: Fraction) -> datetime:
    step = timedelta(1 if length > 0 else -1)
    weeks, rest = divmod(abs(int(length)) - 1, _WORKING_WEEK)
    instant += weeks * _WEEK * step
    for _ in range(rest + 1):
        instant += step
        while not _is_worked(instant):
            instant += step
    return instant
