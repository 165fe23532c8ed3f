"""Readings as a share of a list's total or of its records."""

from collections.abc import Iterator
from fractions import Fraction
from math import log

from speakable.checking.expressions import statistics
from speakable.checking.expressions.expression import Expression, Features
from speakable.checking.expressions.fitting import conversions, fits, window
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.expressions.operands import Operands
from speakable.checking.facts.fields import MOMENT
from speakable.checking.readings import shared
from speakable.checking.readings.reading import Reading
from speakable.checking.readings.scopes import of_scope
from speakable.checking.text.claims import NEAR
from speakable.values.mention import BOUNDS

_MOST_FIELDS = 5


def shares(inquiry: Inquiry, operands: Operands, any_value: bool) -> Iterator[Reading]:
    """The part of a list's total, or of its records, that those in focus make up; and one total over another."""
    claim, mention = inquiry.claim, inquiry.mention
    (conversion,) = conversions(mention.unit, "ratio")
    low, high = (0.0, 1e300) if any_value or mention.hedge in BOUNDS else window(mention)
    stated = [s.field for s, _ in inquiry.scene.stated[-3:] if s.field]
    pointed = [
        own
        for pull in inquiry.pulls[:1]
        for shape in pull.pointer.by_shape
        for own in inquiry.index.by_shape.get(shape, ())
    ]
    fields = [
        f
        for f in dict.fromkeys(inquiry.worded[:3] + stated + pointed)
        if f.kind not in (MOMENT, "rate") and f.shape.size > 1
    ]
    parts: list[tuple[Expression, Expression | None, Features]] = []
    for rank, field in enumerate(fields[: 1 if any_value else 2 * _MOST_FIELDS]):
        focus, scopes = inquiry.focus(field), operands.scopes(field)
        whole = statistics.whole_of([scope for scope in scopes if "sum" in statistics.sizes(field, scope)])
        if whole is None or not (total := statistics.sizes(field, whole)["sum"]):
            continue
        named = {
            "field: best word": inquiry.match(field).best,
            "field: rank": log(1 + rank),
            "it was just stated": field in stated,
        }
        found = [
            (Expression.of_cell(field, r), {"scope: named": focus.support})
            for r in inquiry.meant(field, 3)
            if focus.count(field.shape) <= 3 and not r.sheet.table
        ]
        for scope in scopes:
            if (
                scope is not whole
                and low <= abs(statistics.sizes(field, scope).get("sum", 0.0) / total) * conversion.ratio <= high
                and "sum" in statistics.sizes(field, scope)
            ):
                found.append((statistics.statistic("sum", field, scope), of_scope(inquiry, scope)))
        for other in fields[:_MOST_FIELDS] if not any_value else ():
            is_beside = other is not field and other.shape is field.shape
            size = statistics.sizes(other, whole).get("sum") if is_beside else None
            if size is not None and low <= abs(size / total) * conversion.ratio <= high:
                of_fields = of_scope(inquiry, whole) | {"of two fields": 1.0}
                found.append((statistics.statistic("sum", other, whole), of_fields))
        found = [each for each in found if low <= abs(float(each[0].value) / total) * conversion.ratio <= high]
        parts += [(part, statistics.statistic("sum", field, whole), features | named) for part, features in found]
    for shape, scopes in operands.lists[:2]:
        is_measured = any(field.shape is shape and inquiry.match(field).best >= NEAR for field in fields)
        least = 1 + is_measured  # Monday's share of the revenue is not one day in three
        whole = statistics.whole_of(scopes)
        for scope in scopes if whole else ():
            if whole and scope is not whole and (counted := statistics.count(scope)) and counted.value >= least:
                parts.append((counted, statistics.count(whole), of_scope(inquiry, scope) | {"of records": 1.0}))
    for part, total_of, features in parts:
        if total_of and total_of.value:
            value = conversion.of(Fraction(part.value) / Fraction(total_of.value))
            if any_value or fits(mention, value):
                expression = Expression(
                    value, mention.unit, "worked", operation="share", formula="{0} ÷ {1}", operands=(part, total_of)
                )
                features |= shared.of_fit(claim, mention, None, float(value)) | {
                    "its cue": claim.weight("SHARE", "SUM")
                }
                yield Reading("statistic", "share", features, mention, expression)


def is_past_the_whole(reading: Reading) -> bool:
    """A total over itself or over its part is 100% or more, and no reason for "over 90%"."""
    said, share = reading.mention, reading.expression
    is_a_floor = said.hedge in ("over", "at_least") and said.unit == "percent"
    return bool(is_a_floor and reading.kind == "share" and share and said.value < 100 <= share.value)
