"""Readings as a stored value: the cells that fit a claim, and those that its words point at and that don't."""

from collections.abc import Iterator
from dataclasses import replace
from heapq import nlargest
from math import log

from speakable.checking.expressions.expression import Expression
from speakable.checking.expressions.fitting import Conversion, fits, into
from speakable.checking.expressions.inquiry import Found, Inquiry
from speakable.checking.facts.fields import MOMENT, Field
from speakable.checking.facts.moments import has_date, instant_of, is_vague, matches, resolved, same_day
from speakable.checking.facts.records import Record
from speakable.checking.readings import shared
from speakable.checking.readings.reading import Features, Reading
from speakable.checking.text.claims import NEAR, Claim
from speakable.values.mention import BOUNDS, Mention, When

_MOST_FITTING, _MOST_RIVALS = 5, 2  # fields
_TRIED = 3  # records of one field
_MOST_COMPARED = 400  # records in focus that a bound is tried on
_WIDEST_RANGE = 2
_BESIDE = 0.9  # the weight of a word that stands right by the number
_SAME = Conversion("same")


def stored(inquiry: Inquiry) -> list[Reading]:
    fitting: dict[Field, Reading] = {}
    candidates = inquiry.found + list(_within_bounds(inquiry))
    if len(candidates) > _MOST_FITTING:
        candidates = nlargest(2 * _MOST_FITTING, candidates, key=lambda found: _promise(inquiry, found))
    for found in candidates:
        if found.field not in fitting and len(fitting) < _MOST_FITTING and (reading := _fitting(inquiry, found)):
            fitting[found.field] = reading
    rivals = list(_rivals(inquiry, fitting))
    crowd = min(log(1 + sum(len(found.records) for found in inquiry.found)), 4.0) / 2 * (inquiry.claim.digits < 3)
    counts = inquiry.claim.counted
    for field, reading in fitting.items():
        reading.features["fields that fit"] = log(len(inquiry.found) or 1)
        reading.features["cells that fit by chance"] = crowd
        reading.features["it counts something else"] = bool(counts) and not any(
            not token.tags.isdisjoint(field.wording.all_tags) for token in counts
        )
        reading.features |= _against_rivals(inquiry, field, reading, fitting)
    return [*fitting.values(), *rivals]


def _promise(inquiry: Inquiry, found: Found) -> float:
    focus = inquiry.focus(found.field)
    is_meant = focus.records is None or not focus.records.isdisjoint(found.records)
    return (
        inquiry.strength(found.field)
        + (focus.support if is_meant else -0.5)
        - 0.3 * (found.conversion.how == "assumed")
    )


def _within_bounds(inquiry: Inquiry) -> Iterator[Found]:
    """A bound or a range can be far from its value, so the values that are meant are tried too."""
    mention, partner = inquiry.mention, inquiry.claim.partner
    is_range = (
        (inquiry.claim.link == "range" or (inquiry.claim.link == "dash" and mention.unit))
        and not inquiry.claim.direction
        and partner is not None
        and not mention.when
    )
    if (mention.hedge not in BOUNDS and not is_range) or mention.when:
        return
    if is_range and partner:
        low, high = sorted((mention.value, partner.value))
        if high > _WIDEST_RANGE * low:  # so wide a range is of the lowest and the highest, and holds no one value
            return
        mention = replace(mention, value=low, hedge="band", width=high - low + mention.step / 2)
    for field in inquiry.fields[:3]:
        if records := inquiry.meant(field, _MOST_COMPARED):
            conversion = into(mention, field)[0]
            if inside := [record for record in records if fits(mention, conversion.of(field.value(record)))]:
                yield Found(field, mention, conversion, inside)


def _fitting(inquiry: Inquiry, found: Found) -> Reading | None:
    field, mention, conversion, records = found
    focus, claim = inquiry.focus(field), inquiry.claim
    if (
        1 < len(records) <= _MOST_COMPARED
        and not mention.when
        and (mention.hedge or mention.scaled or mention.unit == "m2")
    ):
        records = [record for record in records if fits(mention, conversion.of(field.value(record)))]
    if len(records) > 1:
        for step in focus.steps:
            records = [record for record in records if record in step.records] or records
        records = sorted(
            records[-50:], key=lambda record: (record.replaced is None, not _was_stated(inquiry, field, record))
        )
    for record in records[: -_TRIED - 1 : -1]:
        expression = Expression.of_cell(field, record)
        if mention.when:
            features, is_backwards = _of_moment(inquiry, mention, field, record), False
        else:
            value = conversion.of(expression.value)
            if not fits(mention, value) or (
                (mention.kind == "ordinal" or (claim.counted and mention.in_words)) and value != mention.value
            ):
                continue
            features = shared.of_fit(claim, mention, conversion, float(value))
            sign, is_change = (value > 0) - (value < 0), _is_change(field)
            direction, is_backwards = shared.of_direction(claim, sign, is_change)
            is_backwards = (
                is_backwards
                and (sign < 0 or field.has_negatives or claim.kind == "rate")
                and (mention.signed or claim.is_gap >= NEAR)
            )
            is_backwards = is_backwards or (value < 0 < mention.value and claim.weight("SURPLUS") >= NEAR)
            features["an assumed unit of an unnamed field"] = (
                conversion.how == "assumed" and not inquiry.match(field).best
            )
            features |= direction | _of_company(inquiry, field, record)
            if mention.hedge == "band" != claim.mention.hedge:  # a value inside a range is at neither end
                features = {
                    name: size for name, size in features.items() if not name.startswith(("extreme", "rounded"))
                }
            if mention.hedge in BOUNDS or mention.hedge != claim.mention.hedge:
                features["share in bounds"] = min(len(found.records) / max(focus.count(field.shape), 1), 1.0)
                features["inside a range"] = mention.hedge != claim.mention.hedge
        features |= shared.of_field(field, inquiry) | shared.of_record(focus, record, inquiry)
        if _is_ruled_out(inquiry, field, features):
            return None
        features["stated already"] = _was_stated(inquiry, field, record)
        features["a named field of a named record"] = features["field: best word"] * max(
            features["record: named"], field.shape.size == 1
        )
        features["aside"] = field.is_aside
        features["a calculator's result"] = record.sheet.source.is_calculation
        kind = "argument" if field.is_argument else "date" if mention.when else "number"
        return Reading("cell", kind, features, mention, expression, conversion, is_backwards)
    return None


def _is_ruled_out(inquiry: Inquiry, field: Field, features: Features) -> bool:
    """A price is no deposit, a rate is not in points, one record's value is not that of "both" nor a mean."""
    claim, tags = inquiry.claim, field.wording.all_tags
    if features.get("field: another amount is named") and "price" in tags and not claim.weight("WITH", "WITHOUT"):
        return True
    if claim.digits < 2 and features.get("an assumed unit of an unnamed field") and "exact" not in features:
        return True
    is_level = "rate" in (field.kind, field.wording.hint) and not _is_change(field) and "GAP" not in claim.words
    if claim.mention.unit == "pp" and is_level and not claim.is_gap and features["field: best word"] >= NEAR:
        return not claim.weight("UP", "DOWN", "discount", "SUM", "ADJUSTMENT")
    if claim.weight("ALL") >= NEAR and features.get("said of all, and others differ") and _is_sole(claim):
        return True
    is_mean = max((claim.weight(cue) for cue in ("MEAN", "MEDIAN") if cue not in tags), default=0.0) >= _BESIDE
    if not is_mean or features["field: best word"] < _BESIDE:
        return False
    is_a_sum = "SUM" in field.wording.tags and field.shape.size == 1 and not claim.weight("SUM")
    return is_a_sum or (inquiry.focus(field).count(field.shape) > 1 and not features["record: singled out"])


def _is_sole(claim: Claim) -> bool:
    """Whether no other number of the sentence could be the other record's."""
    others = (token.mention for token in claim.sentence.tokens if token.is_quantity and token is not claim.token)
    return not claim.mention.hedge and all(other and other.unit != claim.mention.unit for other in others)


def _is_change(field: Field) -> bool:
    """Whether its sign tells a direction."""
    return "CHANGE" in field.wording.tags or (
        field.has_negatives and (field.kind or field.wording.hint) in ("rate", "rate gap")
    )


def _was_stated(inquiry: Inquiry, field: Field, record: Record) -> bool:
    """Whether the number just before it, of those in this field, was this same cell."""
    for stated, line in reversed(inquiry.scene.stated[-8:]):
        if stated.field is field and not stated.formula:
            return stated.record is record and line.paragraph == inquiry.line.paragraph
    return False


def _of_company(inquiry: Inquiry, field: Field, record: Record) -> Features:
    """How a cell stands among the others of its field, and among the numbers that were said before it."""
    claim, features, line = inquiry.claim, {}, inquiry.line
    wants = {max: claim.weight("MAX"), min: claim.weight("MIN")}
    if claim.link == "range" and claim.partner and not claim.direction:
        wants[max if claim.mention.value >= claim.partner.value else min] = 1.0
    if max(wants.values()) >= 0.4 and field.shape.size > 1:
        extreme = max(wants, key=wants.__getitem__)
        focus = inquiry.focus(field).records
        among = focus if focus and len(focus) > 1 and record in focus else record.siblings
        cells = [cell for cell in map(field.cell, among) if cell is not None]
        if len(cells) > 1:
            is_it = extreme(cells) == field.cell(record)
            how = (
                "of a range" if claim.link == "range" else "of the named" if focus and len(focus) == 1 else "asked for"
            )
            features[f"extreme {how}: it is" if is_it else f"extreme {how}: it is not"] = wants[extreme]
    for stated, where in reversed(inquiry.scene.stated[-12:]) if line.header else ():
        is_above = where.header is line.header and where is not line and not stated.formula
        if is_above and stated.claim and stated.claim.token.cell == claim.token.cell and stated.field:
            features[f"its column is {'this' if stated.field.keys == field.keys else 'another'} field"] = 1.0
            break
    if inquiry.focus(field).count(field.shape) > 1:
        features["one of many, where a statistic is asked for"] = claim.weight(
            *(cue for cue in ("MEAN", "MEDIAN", "SUM", "SPREAD") if cue not in field.wording.all_tags), ""
        )
    features["a level, said as a gap"] = claim.is_gap * (not _is_change(field) and not field.has_negatives)
    if year := field.wording.year:
        is_latest = all(other.wording.year <= year for other in inquiry.index.by_shape[field.shape])
        features["the latest year, unsaid" if is_latest else "an earlier year, unsaid"] = inquiry.match(field).unsaid
        features["an earlier year, as where a change starts"] = not is_latest and (
            claim.is_origin or claim.token.compared
        )
    if claim.link in ("dash", "of", "to", "slash"):
        features[_with_partner(inquiry, field, record)] = 1.0
    if claim.weight("ALL") >= NEAR:
        steps = [
            step
            for step in inquiry.focus(field).steps
            if step.pull.zone == "sentence" and step.pull.pointer.kind == "name"
        ]
        others = {field.cell(other) for step in steps if len(step.records) == 1 for other in step.records}
        features["said of all, and others differ"] = len(others - {None}) > 1
    return features


def _with_partner(inquiry: Inquiry, field: Field, record: Record) -> str:
    """In "4-1" and "7 of 10", the other number is the same field of another record, or another field of the same."""
    partner = inquiry.claim.partner
    assert partner is not None
    beside = [
        other
        for other in inquiry.index.fields_of(record)
        if other is not field and other.value(record) == partner.value
    ]
    if any(other.keys[-1:] == field.keys[-1:] for other in beside):
        return "its partner is its twin field"
    if len(record.siblings) <= 4 and any(
        field.value(other) == partner.value for other in record.siblings if other is not record
    ):
        return "its partner is its rival's"
    order = list(inquiry.index.by_shape[field.shape])
    step = -1 if inquiry.mention.link else 1
    if any(order.index(other) - order.index(field) == step for other in beside):
        return "its partner is the next field"
    return "its partner is beside it" if beside else "its partner is nowhere near"


def _of_moment(inquiry: Inquiry, mention: Mention, field: Field, record: Record) -> Features:
    assert mention.when is not None
    said, own = (resolved(mention.when, inquiry.scene.now) or [mention.when])[0], field.cell(record)
    features: Features = {"second reading": mention is not inquiry.mention} | _of_peak(inquiry, field, record)
    if said.hour is None or not has_date(said) or (has_date(own) and own.hour is not None):
        return features
    others = [
        (other, other.cell(holder))
        for holder in record.lineage()
        for other in inquiry.index.fields_of(holder)
        if other.kind == MOMENT
    ]
    if own.hour is None:
        times = [when for _, when in others if when.hour is not None]
        is_held = any(matches(When(None, None, None, None, *said[4:]), when) for when in times)
        return features | {
            "its time is beside it" if is_held else "another time is beside it" if times else "its time is nowhere": 1.0
        }
    days = [when for _, when in others if has_date(when)]
    if any(same_day(said, day) for day in days):
        return features | {"its date is beside it": 1.0}
    is_next = any(_is_next_day(said, day) for day in days)
    return features | {
        "the day before is beside it"
        if is_next
        else "another date is beside it"
        if days
        else "its date is nowhere": 1.0
    }


def _of_peak(inquiry: Inquiry, field: Field, record: Record) -> Features:
    """In "visits peaked on March 10", whether that day has the most."""
    claim = inquiry.claim
    high, low = claim.weight("MAX"), claim.weight("MIN")
    if max(high, low) < NEAR or len(record.siblings) < 2:
        return {}
    measures = [own for own in inquiry.worded[:3] if own.kind != MOMENT and own.cell(record) is not None]
    if not measures or ("MAX" if low > high else "MIN") in measures[0].wording.tags:
        return {}
    cells = [cell for cell in map(measures[0].cell, record.siblings) if cell is not None]
    is_it = (max if high > low else min)(cells) == measures[0].cell(record)
    return {f"extreme day: it is{'' if is_it else ' not'}": max(high, low) * inquiry.match(measures[0]).best}


def _is_next_day(said: When, day: When) -> bool:
    first, second = (
        instant_of(When(*day[:3]), None),
        instant_of(When(said.year or day.year, said.month, said.day), None),
    )
    return first is not None and second is not None and (second - first).days == 1


def _rivals(inquiry: Inquiry, fitting: dict[Field, Reading]) -> Iterator[Reading]:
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
        features["another number has it"] = _is_taken(inquiry, field, records)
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


def _against_rivals(inquiry: Inquiry, field: Field, reading: Reading, fitting: dict[Field, Reading]) -> Features:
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
