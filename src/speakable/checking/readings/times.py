"""Readings as worked-out time: the length between two moments, and a moment that no field holds."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from math import log

from speakable.checking.expressions.arithmetic import Arithmetic
from speakable.checking.expressions.expression import Expression
from speakable.checking.expressions.fitting import conversions, fits
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.expressions.operands import Operand, Operands
from speakable.checking.expressions.spans import shifts, spans
from speakable.checking.facts.moments import has_date, in_own_zone, is_vague, matches, order_of, resolved
from speakable.checking.readings import shared
from speakable.checking.readings.comparisons import by_baseline
from speakable.checking.readings.reading import Features, Reading
from speakable.checking.text.claims import NEAR
from speakable.stored import when_of
from speakable.values.mention import When
from speakable.values.units import convert, dimension

_MOST_SPANS, _MOST_SHIFTS = 3, 3


def lengths_of_time(inquiry: Inquiry, arithmetic: Arithmetic, *, any_value: bool = False) -> Iterator[Reading]:
    mention, left = inquiry.mention, _MOST_SPANS
    if inquiry.claim.kind not in (None, "duration", "months"):
        return
    for rank, span in enumerate(arithmetic.spans):
        expression = span.expression
        for conversion in conversions(mention.unit if inquiry.claim.kind else expression.unit, expression.unit):
            value = conversion.of(expression.value)
            if any_value or fits(mention, value):
                features = shared.of_fit(inquiry.claim, mention, None, float(value)) | {expression.operation: 1.0}
                features |= {"operands: farthest": span.nearness, "operands: tried": log(1 + rank) / 2}
                start, end = expression.operands
                features |= _of_parts(inquiry, start, end)
                is_backwards = _is_backwards(inquiry, start, end, span.size)
                if "clock" in (start.origin, end.origin):
                    is_ahead = (span.size > 0) == (start.origin == "clock")
                    features["ahead of now" if is_ahead else "before now"] = 1.0
                    features["said the other way"] = max(
                        inquiry.claim.weight("AGO" if is_ahead else "AHEAD")
                        - inquiry.claim.weight("AHEAD" if is_ahead else "AGO"),
                        0.0,
                    )
                yield Reading("worked", "span", features, mention, expression, conversion, is_backwards)
                if not (left := left - 1):
                    return


def moments(inquiry: Inquiry, operands: Operands) -> Iterator[Reading]:
    """A moment that no field holds: the present, one moved by a length of time, or one inside a period."""
    now, own = inquiry.scene.now, inquiry.mention
    dated = operands.moments
    if own.when and own.when.minute is not None and not has_date(own.when) and own.text[-1].isdigit():  # "01:30" to go
        hours = Fraction((own.when.hour or 0) * 60 + own.when.minute, 60)
        lengths = [
            *spans(replace(own, unit="h"), dated, now),
            *(o for o in operands.stated if dimension(o.expression.unit) == "duration"),
        ]
        for span in lengths:
            if convert(span.expression.value, span.expression.unit or "", "h") == hours:
                yield Reading(
                    "worked",
                    "span",
                    {"exact": 1.0, "hours": 1.0, "operands: farthest": span.nearness},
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
            if any(matches(said, each[0].value, hedged) for said in whens)
        )
        for _, (expression, start, length) in zip(range(_MOST_SHIFTS), fitting, strict=False):
            features = {
                "operands: farthest": min(start.nearness, length.nearness),
                f"operand: {length.source}": 1.0,
                f"from {start.source}": 1.0,
            }
            features |= _of_parts(inquiry, start.expression, length.expression)
            features["its cue"] = inquiry.claim.weight("NEXT", "DAY") * (length.source == "constant")
            features["backwards"] = "−" in expression.formula
            yield Reading("worked", "shift", features, mention, expression)
        if period := _period_around(whens, dated):
            yield Reading("worked", "in a period", {"operands: farthest": period.nearness}, mention, period.expression)


def _of_parts(inquiry: Inquiry, first: Expression, second: Expression) -> Features:
    features: Features = {"one record": first.record is not None and first.record is second.record}
    features["two records"] = bool(first.field and second.field) and first.record is not second.record
    cells = [(each.field, each.record) for each in (first, second) if each.field and each.record]
    features["operands: named"] = sum(inquiry.match(field).best for field, _ in cells) / 2
    conflicts = (shared.of_record(inquiry.focus(field), record, inquiry) for field, record in cells)
    features["an operand is of another record"] = max(
        (each.get("record: another is nearer", 0.0) for each in conflicts), default=0.0
    )
    said = [each.claim for each in (first, second) if each.claim and each.claim.sentence is not inquiry.claim.sentence]
    features["operand: words in common"] = max((inquiry.claim.shares_words(each) for each in said), default=0.0)
    return features


def _is_backwards(inquiry: Inquiry, start: Expression, end: Expression, size: float) -> bool:
    """A bus that is due at 8:17 and expected at 8:23 is not six minutes early."""
    late, early = inquiry.claim.weight("LATE"), inquiry.claim.weight("EARLY")
    if not (start.field and end.field and start.record is end.record) or max(late, early) < NEAR or late == early:
        return False
    return by_baseline(end.field, start.field) * size * (late - early) < 0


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
