"""Features of a cell from what stands around it: its list, its year, its partner in 4-1."""

from speakable.checking.expressions.expression import Features
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.facts.fields import MOMENT, Field
from speakable.checking.facts.moments import matches
from speakable.checking.facts.records import Record
from speakable.checking.text.claims import NEAR
from speakable.checking.text.tokens import DIRECTIONS
from speakable.checking.words.tables import NO_TAGS
from speakable.checking.words.tags import tags_of


def holds_changes(field: Field) -> bool:
    """Whether its sign tells a direction."""
    return "CHANGE" in field.wording.tags or (
        field.has_negatives
        and ((field.kind or field.wording.hint) in ("rate", "rate gap") or "CHANGE" in field.wording.all_tags)
    )


def is_marked_as_a_fall(field: Field, record: Record) -> bool:
    """Some APIs store a change's size, and its direction as a word beside it: "FALL"."""
    beside = (cells[record.row] for keys, cells in record.sheet.cells.items() if keys[:-1] == field.keys[:-1])
    ways = {tags_of(cell.lower()) & DIRECTIONS for cell in beside if type(cell) is str and cell.isalpha()}
    return not field.has_negatives and ways - {NO_TAGS} == {frozenset({"DOWN"})}


def contradicts_its_rate(inquiry: Inquiry, record: Record) -> bool:
    """In "-20.35 (+2.26%)", where the record bears out the rate with its sign, the change is a rise too."""
    own = inquiry.mention
    if not own.signed or own.unit == "percent":
        return False
    beside = [inquiry.claim.beside(step) for step in (-1, 1)]
    return any(
        record in found.records and holds_changes(found.field) and found.field.value(record) * rate.mention.value > 0
        for rate in inquiry.in_sentence
        if rate.claim.token in beside and rate.claim.token.cell == inquiry.claim.token.cell
        if rate.mention.signed and rate.mention.unit == "percent" and rate.mention.value * own.value < 0
        for found in rate.found
    )


def of_company(inquiry: Inquiry, field: Field, record: Record) -> Features:
    """How a cell stands among the others of its field, and among the numbers that were said before it."""
    claim, features = inquiry.claim, {}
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
    features["a level, said as a gap"] = claim.is_gap * (not holds_changes(field) and not field.has_negatives)
    if year := field.wording.year:
        is_latest = all(other.wording.year <= year for other in inquiry.index.by_shape[field.shape])
        features["the latest year, unsaid" if is_latest else "an earlier year, unsaid"] = inquiry.match(field).unsaid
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


def of_span(inquiry: Inquiry, field: Field, record: Record) -> Features:
    """In "from May 14 to 18", whether the other end is the field before or after it, as a check-in is."""
    partner = inquiry.claim.partner
    if inquiry.claim.link != "range" or not (partner and partner.when):
        return {}
    moments = [own for own in inquiry.index.fields_of(record) if own.kind == MOMENT and not own.is_aside]
    if field not in moments:
        return {}
    place = moments.index(field) + (-1 if inquiry.mention.link else 1)
    other = moments[place].cell(record) if 0 <= place < len(moments) else None
    return {"the other end of its span is the next field": bool(other and matches(partner.when, other))}


def of_far_bound(inquiry: Inquiry, field: Field, record: Record, distance: float) -> Features:
    """Some value is under any bound, so a far one counts only as it is named, and not where it is said outright."""
    others = (own.mention.value for own in inquiry.in_sentence if own.claim is not inquiry.claim)
    return {
        "bound is far, and its field hardly named": distance * (1 - inquiry.match(field).best),
        "bound is far, and its value is said too": distance * (field.value(record) in others),
    }


def of_peak(inquiry: Inquiry, field: Field, record: Record) -> Features:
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
