"""The stored values that a claim's words point at and that don't fit it, and how they weigh against those that do."""

from collections.abc import Iterator

from speakable.checking.expressions.expression import Expression
from speakable.checking.expressions.fitting import Conversion, into
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.facts.fields import MOMENT, Field
from speakable.checking.facts.moments import has_date, is_vague
from speakable.checking.facts.records import Record
from speakable.checking.readings import shared
from speakable.checking.readings.reading import Features, Reading
from speakable.checking.text.claims import NEAR

_MOST_RIVALS = 2  # fields
_BESIDE = 0.98  # the weight of a name that stands right before the number
_SAME = Conversion("same")


def rival_cells(inquiry: Inquiry, fitting: dict[Field, Reading]) -> Iterator[Reading]:
    """The fields that the words point at most, where the records in focus have other values."""
    mention, left = inquiry.mention, _MOST_RIVALS
    for field in inquiry.fields:
        own, focus = fitting.get(field), inquiry.focus(field)
        if own and own.expression and (focus.records is None or own.expression.record in focus.records):
            if (
                own.conversion
                and inquiry.match(field).unsaid < NEAR
                and own.conversion.how not in ("assumed", "stored", "points")
                and "rounded to 1 digits" not in own.features
            ):
                return  # the rest are named no better than one that fits
            continue
        records = inquiry.meant(field, 2)
        if not records or field.is_argument or (field.is_aside and field.kind == MOMENT):
            continue
        expression = Expression.of_cell(field, records[0])
        if not own and _is_of_another_kind(inquiry, field, fitting):
            continue
        if mention.when and not is_vague(mention.when) and (mention.when.hour is None) > has_date(expression.value):
            continue
        conversion = _SAME if mention.when else into(mention, field)[0]
        features = shared.of_field(field, inquiry) | shared.of_record(focus, records[0], inquiry)
        features |= {} if mention.when else shared.closeness(mention, expression, conversion)
        features["the only value meant"] = len(records) == 1
        features["another record has it"] = own is not None
        features["another field has it"] = any(
            r.expression and r.expression.record is records[0] for r in fitting.values()
        )
        features["stated already"] = any(
            s.field is field and s.record is records[0] and not s.formula for s, _ in inquiry.scene.stated[-12:]
        )
        is_beside_its_name = (
            own is not None and features["record: singled out"] >= _BESIDE
        )  # two may have traded places
        features["another number has it"] = not is_beside_its_name and _is_taken(inquiry, field, records)
        features["a named field of a named record"] = features["field: best word"] * max(
            features["record: named"], field.shape.size == 1
        )
        features["a named field with one value"] = features["field: best word"] * (len(records) == 1)
        features["the best field"] = field is inquiry.fields[0]
        features["unit differs"] = conversion.how not in ("same", "unknown")
        yield Reading("rival", "date" if mention.when else "number", features, mention, expression, conversion)
        if not (left := left - 1):
            return


def _is_of_another_kind(inquiry: Inquiry, field: Field, fitting: dict[Field, Reading]) -> bool:
    """A count of slices is no rival for $13, once a price fits."""
    kind = inquiry.claim.kind
    if not kind or field.kind or field.wording.hint == kind:
        return False
    return any(other.kind == kind == "money" or not inquiry.match(field).best for other in fitting)


def _is_taken(inquiry: Inquiry, field: Field, records: list[Record]) -> bool:
    """Whether another number of the sentence has the value of the cell that is meant, or there is no such cell."""
    others = (
        p
        for p in inquiry.statement.pointers
        if field in p.fields and p.kind != "bound" and p.first != inquiry.claim.index
    )
    return not records or any(records[0] in pointer.records for pointer in others)


def _is_typed(inquiry: Inquiry, field: Field) -> bool:
    return inquiry.claim.kind in (field.kind, field.wording.hint)


def against_rivals(inquiry: Inquiry, field: Field, reading: Reading, fitting: dict[Field, Reading]) -> Features:
    """By how much the words favour another field, or a record of another result."""
    own, record = inquiry.strength(field), reading.expression.record if reading.expression else None
    beside = elsewhere = moved = -1.0
    is_untyped = inquiry.claim.kind is not None and not _is_typed(inquiry, field)
    for other in inquiry.fields[:4]:
        if (
            other is field
            or other in fitting
            or other.is_argument
            or _is_taken(inquiry, other, inquiry.meant(other, 1))
        ):
            continue
        lead = inquiry.strength(other) - own
        if other.shape is field.shape or (record and other.shape in record.sheet.shape.lineage):
            beside = max(beside, lead)
        else:
            elsewhere = max(elsewhere, lead)
            if lead > -0.3:
                moved = max(moved, inquiry.focus(other).support - inquiry.focus(field).support)
    return {
        "a field beside it is of its kind": is_untyped and any(_is_typed(inquiry, o) for o in inquiry.fields[:3]),
        "a field beside it is named better": min(max(beside, 0.0), 1.5),
        "a field beside it is named at all better": beside > 0.1,
        "it is named better than those beside it": min(max(-beside, 0.0), 1.0),
        "a field elsewhere is named better": min(max(elsewhere, 0.0), 1.5),
        "a plainer field is beside it": inquiry.match(field).unsaid * (beside > 0),
        "a record elsewhere is named better": max(moved, 0.0),
    }
