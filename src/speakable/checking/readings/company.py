"""Features of a cell from what stands around it: its list, its column, its partner in 4-1, the date beside a time."""

from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.facts.fields import MOMENT, Field
from speakable.checking.facts.moments import has_date, instant_of, matches, resolved, same_day
from speakable.checking.facts.records import Record
from speakable.checking.readings.reading import Features
from speakable.checking.text.claims import NEAR
from speakable.values.mention import Mention, When


def holds_changes(field: Field) -> bool:
    """Whether its sign tells a direction."""
    return "CHANGE" in field.wording.tags or (
        field.has_negatives and (field.kind or field.wording.hint) in ("rate", "rate gap")
    )


def of_company(inquiry: Inquiry, field: Field, record: Record) -> Features:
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
    features["a level, said as a gap"] = claim.is_gap * (not holds_changes(field) and not field.has_negatives)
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


def of_moment(inquiry: Inquiry, mention: Mention, field: Field, record: Record) -> Features:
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
