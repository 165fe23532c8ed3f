"""Readings as a moment that no field holds, and what rules out one that fits in part."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from fractions import Fraction
from itertools import takewhile
from typing import TypeGuard

from speakable.checking.expressions.expression import Expression, Features
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.expressions.operands import Operand, Operands
from speakable.checking.expressions.spans import LAST_DAY, shifts, spans
from speakable.checking.facts.fields import MOMENT, Field
from speakable.checking.facts.moments import (
    day_alone,
    has_date,
    in_own_zone,
    instant_of,
    is_vague,
    matches,
    matches_in_part,
    order_of,
    resolved,
    same_day,
    time_alone,
    with_weekday,
)
from speakable.checking.facts.records import Record
from speakable.checking.focus.pointers import records_at
from speakable.checking.readings.lengths import of_parts
from speakable.checking.readings.prose import is_same_moment
from speakable.checking.readings.reading import Reading
from speakable.stored import when_of
from speakable.values.mention import When
from speakable.values.units import convert

_MOST_SHIFTS = 3
_LONGEST_BY_HOURS = timedelta(days=4)


def moments(inquiry: Inquiry, operands: Operands) -> Iterator[Reading]:
    """A moment that no field holds: the present, one moved by a length of time, or one inside a period."""
    now, own = inquiry.scene.now, inquiry.mention
    dated = operands.moments
    if own.when and own.when.minute is not None and not has_date(own.when) and own.text[-1].isdigit():  # "01:30" to go
        hours = Fraction((own.when.hour or 0) * 60 + own.when.minute, 60)
        lengths = [
            *spans(replace(own, unit="h"), dated, now),
            *(o for o in operands.stated if o.expression.kind == "duration" and o.expression.unit),
        ]
        for span in lengths:
            if convert(span.expression.value, span.expression.unit or "", "h") == hours:
                yield Reading(
                    "worked",
                    "span",
                    {"exact": 1.0, "hours": 1.0, "an hour, read as a length": 1.0, "operands: farthest": span.nearness},
                    own,
                    span.expression,
                )
                break
    for mention in inquiry.claim.mentions:
        if mention.when is None or is_vague(mention.when):
            continue
        whens, hedged = resolved(mention.when, now), mention.hedge is not None
        whens += [here for when in whens if (here := in_own_zone(when, now))]
        stamps = [source.at.astimezone(source.zone) for source in list(inquiry.index.sources)[-8:] if source.at]
        for present in dict.fromkeys(map(when_of, [now, *stamps] if now else stamps)):
            if any(matches(said, present, hedged) for said in whens):
                yield Reading("worked", "present", {}, mention, Expression(present, None, "clock"))
                break
        fitting = (
            each
            for each in shifts(dated, operands.numbers, now)
            if any(matches(said, each[0].value, hedged) or _is_on_its_day(inquiry, said, each[0]) for said in whens)
            if any(map(has_date, whens)) or _is_by_hours(each[0])
            if mention.when.hour is not None
            or each[0].value[:3] != each[1].expression.value[:3]  # else it has not moved
            if each[2].source != "constant" or (mention.when.day or mention.when.weekday is not None)
        )
        for _, (expression, start, length) in zip(range(_MOST_SHIFTS), fitting, strict=False):
            features = {
                "operands: farthest": min(start.nearness, length.nearness),
                f"operand: {length.source}": 1.0,
                f"from {start.source}": 1.0,
            }
            features |= of_parts(inquiry, start.expression, length.expression)
            features["its cue"] = inquiry.claim.weight("NEXT", "DAY") * (length.source == "constant")
            features["backwards"] = "−" in expression.formula
            is_an_end = inquiry.claim.weight("end", "THROUGH", "UNTIL", "TOWARDS")
            features["a last day, said as an end" if is_an_end else "a last day"] = expression.formula == LAST_DAY
            features["its length is in its sentence"] = length.source in ("sentence", "supposed")
            features["by a day that nobody said"] = length.source == "constant" and not features["its cue"]
            yield Reading("worked", "shift", features, mention, expression)
        if period := _period_around(whens, dated):
            yield Reading("worked", "in a period", {"operands: farthest": period.nearness}, mention, period.expression)


def is_in_evidence(inquiry: Inquiry) -> bool:
    """Whether a field, a text or the user has the moment that is said. A prompt's clock is no evidence of it."""
    whens = [each.when for each in inquiry.claim.mentions if each.when]
    told = (claim.mention.when for passage, claim in inquiry.prose if passage.origin in ("text", "user"))
    return bool(inquiry.found) or any(each and is_same_moment(inquiry, said, each) for each in told for said in whens)


def _is_on_its_day(inquiry: Inquiry, said: When, moved: Expression) -> bool:
    """An hour that is worked out, said with the day that its record has in another field."""
    is_dated = any(moved.operands[0].record in found.records for found in inquiry.found)
    return is_dated and moved.value.hour is not None and matches_in_part(said, moved.value)


def _is_by_hours(moved: Expression) -> bool:
    """A time of day is not worked out by adding weeks."""
    start, end = (instant_of(each.value, None) for each in (moved.operands[0], moved))
    return not (start and end) or abs(end - start) < _LONGEST_BY_HOURS


def _period_around(whens: list[When], dated: list[Operand]) -> Operand | None:
    starts = [o for o in dated if o.expression.field and "start" in o.expression.field.wording.all_tags]
    for start in starts:
        first = start.expression
        for end in (o.expression for o in dated if o.expression.record is first.record and o.expression is not first):
            for said in whens:
                filled = said._replace(year=said.year or first.value.year, month=said.month or first.value.month)
                if (
                    said.day
                    and has_date(end.value)
                    and order_of(first.value)[:3] <= order_of(filled)[:3] <= order_of(end.value)[:3]
                ):
                    return start
    return None


def is_half_wrong(inquiry: Inquiry, said: When, field: Field, record: Record) -> bool:
    """Where a record has its day and its hour in two fields, the one doesn't bear out the other."""
    is_day = field.cell(record).hour is None
    whens = resolved(said, inquiry.scene.now)
    if said.hour is None or not any(map(has_date, whens)) or (not is_day and has_date(field.cell(record))):
        return False

    def is_other_half(when: object) -> TypeGuard[When]:
        return isinstance(when, When) and has_date(when) != is_day and (when.hour is not None) == is_day

    if not any(is_other_half(each.cell(record)) for each in inquiry.index.fields_of(record)):
        return False
    if not is_day and _is_overnight(inquiry, whens, field, record):
        return False
    own = (found for found in inquiry.found if found.field.shape is not field.shape or record in found.records)
    stored = [found.field.cell(found.records[0]) for found in own]
    told = [claim.mention.when for passage, claim in inquiry.prose if passage.origin != "user"]
    return not any(matches_in_part(when, each) for each in stored + told if is_other_half(each) for when in whens)


def of_halves(inquiry: Inquiry, reading: Reading) -> Features:
    """For "May 20 at 6:30" and a value that is only a day or only an hour, whether anything has the other."""
    said, true = reading.mention.when, reading.expression.value if reading.expression else None
    if not (reading.fits and said and said.hour is not None and said.day and isinstance(true, When)):
        return {}
    if true.hour is not None and has_date(true):
        return {}
    lacks_hour = true.hour is None
    half = time_alone(said) if lacks_hour else day_alone(said)
    features = {"half of it: its day" if lacks_hour else "half of it: its hour": 1.0}
    if any(records_at(field, [half], inquiry.mention.hedge is not None) for field in inquiry.index.moments):
        return features
    told = (claim.mention.when for _, claim in inquiry.prose)
    now = [when_of(inquiry.scene.now)] if inquiry.scene.now else []
    if any(each and is_same_moment(inquiry, half, each) for each in (*told, *now)):
        return features
    return features | {"its hour is nowhere" if lacks_hour else "its day is nowhere": 1.0}


def _is_overnight(inquiry: Inquiry, whens: list[When], field: Field, record: Record) -> bool:
    """What leaves at 22:00 and arrives at 01:00 arrives on the day after its record's."""
    fields = [own for own in inquiry.index.fields_of(record) if own.kind == MOMENT and not own.is_aside]
    earlier = (own.cell(record) for own in takewhile(lambda own: own is not field, fields))
    if not any(not has_date(when) and (when.hour or 0) > field.cell(record).hour for when in earlier):
        return False
    days = (instant_of(own.cell(record), None) for own in fields)
    return any(day and same_day(when, when_of(day + timedelta(1))) for day in days for when in whens)


def is_misdated(inquiry: Inquiry, reading: Reading) -> bool:
    """What has no year bears out no wrong year or weekday: "Monday, July 14", where that day is a Tuesday."""
    said, now, true = reading.mention.when, inquiry.scene.now, reading.expression.value if reading.expression else None
    if not (said and said.month and said.day) or (said.weekday is None and said.year is None):
        return False
    is_dated = true is not None and reading.kind != "in a period" and has_date(true)
    is_by_the_calendar = None
    if said.weekday is not None and now:
        year = said.year or now.year + round((now.month - said.month) / 12)
        is_by_the_calendar = with_weekday(said._replace(year=year, weekday=None)).weekday == said.weekday
    comes_round = is_by_the_calendar and not said.year  # a birthday falls on another weekday each year
    if true is not None and not (is_dated and true.year) and not comes_round and _is_stored_otherwise(inquiry, said):
        return True
    return not is_dated and is_by_the_calendar is False


def _is_stored_otherwise(inquiry: Inquiry, said: When) -> bool:
    """Whether the data has its month and day, and only in another year or on another weekday."""
    day = [When(month=said.month, day=said.day)]
    stored = [field.cell(record) for field in inquiry.index.moments for record in records_at(field, day, False)]
    dated = [with_weekday(each) for each in stored if each.year and each.day]
    return bool(dated) and not any(same_day(said, each) for each in dated)
