"""The rival of a bound that is said of a whole list: the value that breaks it."""

from collections.abc import Iterator

from speakable.checking.expressions.expression import Expression
from speakable.checking.expressions.fitting import fits, into
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.readings import shared
from speakable.checking.readings.reading import Reading

MOST_BOUNDED = 400  # records that a bound is tried on


def broken_bound(inquiry: Inquiry) -> Iterator[Reading]:
    records, mention = inquiry.bounded[:MOST_BOUNDED], inquiry.mention
    own = [field for field in inquiry.fields[:3] if field.shape is records[0].sheet.shape] if records else []
    for field in own[:1]:
        conversion = into(mention, field)[0]
        values = {record: conversion.of(field.value(record)) for record in records if field.cell(record) is not None}
        if beyond := [record for record, value in values.items() if not fits(mention, value)]:
            farthest = max(beyond, key=lambda record: abs(float(values[record]) - float(mention.value)))
            expression = Expression.of_cell(field, farthest)
            features = shared.of_field(field, inquiry) | shared.closeness(mention, expression, conversion)
            features["some keep to it"] = len(beyond) < len(values)
            yield Reading("rival", "bound", features, mention, expression, conversion)
