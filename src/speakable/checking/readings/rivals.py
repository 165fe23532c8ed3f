"""The stored values that a claim's words point at and that don't fit it, and how they weigh against those that do."""

from collections.abc import Iterator
from datetime import MAXYEAR, MINYEAR, timedelta

from speakable.checking.expressions.expression import Expression, Features
from speakable.checking.expressions.fitting import Conversion, into
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.facts.fields import MOMENT, Field
from speakable.checking.facts.moments import has_date, instant_of, is_vague, resolved, same_day
from speakable.checking.facts.records import Record
from speakable.checking.readings import shared
from speakable.checking.readings.prose import is_same_moment
from speakable.checking.readings.reading import Reading
from speakable.checking.readings.versions import are_namesakes, moves_as_told
from speakable.checking.text.claims import NEAR
from speakable.checking.words.tables import NO_TAGS
from speakable.language.concepts import GENERIC
from speakable.stored import when_of
from speakable.values.mention import When

_MOST_RIVALS = 2  # fields
_SPELLED = 0.7  # the least weight of a word that is for this field, and not for any date
_OF_A_CODE = 0.25  # what it says against a field that no answer could name, that it is not named
_LARGEST_SHARE = 100  # percent
_FEW, _FAR_OVER = 20, 1000  # a tally, and the factor by which an amount is no mistake for it
_BESIDE = 0.98  # the weight of a name that stands right before the number
_OF_MANY = ("SUM", "MEAN", "MEDIAN", "MAX", "MIN", "EXTREME", "RANGE", "ALL")
_CHANGING = ("SUM", "WITH", "WITHOUT", "IF", "FUTURE", "NEW", "PER", "SHARE", "balance", "NEXT")
_SAME = Conversion("same")


def rival_cells(inquiry: Inquiry, fitting: dict[Field, Reading], version: Field | None) -> Iterator[Reading]:
    """The fields that the words point at most, where the records in focus have other values."""
    rivals: dict[Field, Reading] = {}
    for field in inquiry.fields:
        own = fitting.get(field)
        if own and _is_in_focus(inquiry, field, own):
            if _is_plain_fit(inquiry, field, own):
                break  # the rest are named no better than one that fits
        elif rival := _rival(inquiry, field, fitting):
            rivals[field] = rival
            taken = sum(each.features["another number has it"] for each in rivals.values())
            if len(rivals) == _MOST_RIVALS + min(taken, 1):
                break
    if version and version not in rivals and (rival := _rival(inquiry, version, fitting, is_version=True)):
        rivals[version] = rival
    if version and version in rivals:
        rivals[version].features["it is the version that is meant"] = 1.0
    yield from rivals.values()
    if fitting and not any(field in rivals or _is_in_focus(inquiry, field, own) for field, own in fitting.items()):
        # It fits only other records than the one that is meant, whose own value then stands against it.
        yield from filter(None, [_rival(inquiry, max(fitting, key=inquiry.strength), fitting)])


def _is_in_focus(inquiry: Inquiry, field: Field, own: Reading) -> bool:
    records = inquiry.focus(field).records
    return records is None or (own.expression is not None and own.expression.record in records)


def _is_plain_fit(inquiry: Inquiry, field: Field, own: Reading) -> bool:
    is_direct = own.conversion is not None and own.conversion.how not in ("assumed", "stored", "points")
    is_its_own = inquiry.match(field).unsaid < NEAR and inquiry.branch(field) >= 0
    return is_direct and is_its_own and "rounded to 1 digits" not in own.features and not _lacks_a_word(inquiry, field)


def _lacks_a_word(inquiry: Inquiry, field: Field) -> bool:
    """In "it feels like 35°", temp_c has its word, and feels_like_c another."""
    beside = (
        other.wording.tags
        for other in inquiry.fields[:3]
        if other.shape is field.shape and inquiry.match(other).unsaid < NEAR
    )
    return inquiry.claim.weight(*NO_TAGS.union(*beside) - field.wording.all_tags - GENERIC) >= _SPELLED


def _rival(
    inquiry: Inquiry, field: Field, fitting: dict[Field, Reading], *, is_version: bool = False
) -> Reading | None:
    claim, own, focus = inquiry.claim, fitting.get(field), inquiry.focus(field)
    mention = own.mention if own and not inquiry.can_be(field) else inquiry.mention
    records = inquiry.meant(field, 2)
    if not records or (field.is_argument and not is_version) or (field.is_aside and field.kind == MOMENT and not own):
        return None
    expression, when = Expression.of_cell(field, records[0]), mention.when
    if not own and (_is_of_another_kind(inquiry, field, fitting) or _is_of_the_period_before(inquiry, field)):
        return None
    if when and not is_vague(when) and not _has_a_part_of(when, expression.value):
        return None
    if when and inquiry.match(field).best < _SPELLED and _is_in_its_text(inquiry, when, focus.records or set(records)):
        return None
    conversion = _SAME if when else into(mention, field)[0]
    features = shared.of_field(field, inquiry) | shared.of_record(focus, records[0], inquiry)
    features |= (
        _closeness_of_days(inquiry, when, expression.value)
        if when
        else shared.closeness(mention, expression, conversion)
    )
    features["the only value meant"] = len(records) == 1
    features["another record has it"] = own is not None
    beside = [other for other, r in fitting.items() if r.expression and r.expression.record is records[0]]
    features["another field has it"] = bool(beside)
    features["another field has it, by a digit or rounded"] = bool(beside) and (
        claim.digits < 2 or all("exact" not in fitting[other].features for other in beside)
    )
    features["a total beside it has it"] = "SUM" not in field.wording.tags and any(
        "SUM" in each.wording.tags for each in beside
    )
    features["another field has it in the unit that is said, and this has none"] = not (field.unit or when) and any(
        other.unit and other.unit == mention.unit and field.wording.hint != other.kind for other in beside
    )
    if len(beside) == 1:
        features |= _of_contrast(inquiry, field, beside[0])
    features["another record has it, by a digit"] = own is not None and claim.digits < 2
    features["another field has it, whose name is a code"] = features["another field has it"] and all(
        _is_a_code(inquiry, other) for other in fitting
    )
    features["stated already"] = any(
        s.field is field and s.record is records[0] and not s.formula for s, _ in inquiry.scene.stated[-12:]
    )
    is_beside_its_name = own is not None and features["record: singled out"] >= _BESIDE  # two may have traded places
    features["another number has it"] = not is_beside_its_name and _is_taken(inquiry, field, records)
    named = max(features["record: named"], field.shape.size == 1)
    features["a named field of a named record"] = features["field: best word"] * named
    features["a named field with one value"] = features["field: best word"] * (len(records) == 1)
    features["the best field"] = field in inquiry.fields[:1]
    features["unit differs"] = conversion.how not in ("same", "unknown")
    cues = (cue for cue in _OF_MANY if cue not in field.wording.all_tags)
    if field.shape.size > 1 and "record: named in its sentence" not in features:
        features["a statistic is asked for, and it is named only around"] = max(
            claim.weight(*cues), claim.link == "range"
        )
    return Reading("rival", "date" if when else "number", features, mention, expression, conversion)


def _of_contrast(inquiry: Inquiry, rival: Field, fitting: Field) -> Features:
    """Of cancelled_flights and delayed_flights, only the words that differ tell which is meant."""
    mine, theirs = rival.wording.all_tags, fitting.wording.all_tags
    own, other = (inquiry.claim.weight(*one - another - GENERIC) for one, another in ((mine, theirs), (theirs, mine)))
    if own < NEAR:
        return {"contrast: only a shared word is said": inquiry.match(rival).best >= NEAR}
    is_known = any(tag[0].islower() or tag.isupper() for tag in theirs - mine - GENERIC)
    features = {"contrast: its word alone" if other < NEAR else "contrast: a word for each": own}
    features["contrast: and the other has a known word, unsaid"] = own * (is_known and not other)
    features["contrast: of two that share a word"] = own * (
        other < NEAR and not rival.wording.tags.isdisjoint(fitting.wording.tags)
    )
    return features


def _closeness_of_days(inquiry: Inquiry, said: When, stored: When) -> Features:
    day = instant_of(stored, None) if stored.day and MINYEAR < (stored.year or 0) < MAXYEAR else None
    beside = [when_of(day + timedelta(step)) for step in (-1, 1)] if day else []
    whens = [when for when in resolved(said, inquiry.scene.now) if when.day or when.weekday is not None]
    return {"off: by a day": 1.0} if any(same_day(when, each) for when in whens for each in beside) else {}


def _is_in_its_text(inquiry: Inquiry, when: When, records: set[Record]) -> bool:
    """The day that a mail was sent on is no rival to a day that it speaks of."""
    if records.isdisjoint(inquiry.index.passages.with_text):
        return False
    own = (claim.mention.when for passage, claim in inquiry.prose if passage.record in records)
    return any(each and has_date(each) and is_same_moment(inquiry, when, each) for each in own)


def _has_a_part_of(said: When, stored: When) -> bool:
    """A day is no rival for a time of day, nor the other way round."""
    return (has_date(said) and has_date(stored)) or (said.hour is not None and stored.hour is not None)


def _is_of_another_kind(inquiry: Inquiry, field: Field, fitting: dict[Field, Reading]) -> bool:
    """A count of slices is no rival for $13, once a price fits, and a latitude is none for any measure."""
    kind = inquiry.claim.kind
    if kind and "coordinate" in field.wording.tags and not inquiry.match(field).best:
        return True
    if kind == "money" and fitting and not field.kind and field.high < min(_FEW, inquiry.claim.size / _FAR_OVER):
        return True
    if not kind or field.kind or field.wording.hint == kind:
        return False
    return any(other.kind == kind == "money" or not inquiry.match(field).best for other in fitting)


def _is_of_the_period_before(inquiry: Inquiry, field: Field) -> bool:
    """ "This week" has a word of last_week_price, and doesn't mean it."""
    claim = inquiry.claim
    if (
        "PREVIOUS" not in field.wording.qualifiers
        or claim.token.compared
        or claim.is_origin
        or claim.weight("PREVIOUS")
    ):
        return False
    whens = [token.mention.when for side in claim.clause_around for token in side if token.mention]
    return any(when and 0 in (when.weeks, when.months, when.years) for when in whens)


def _is_taken(inquiry: Inquiry, field: Field, records: list[Record]) -> bool:
    """Whether another number of the sentence has the value of the cell that is meant, or there is no such cell."""
    own = inquiry.mention.when
    others = (
        p
        for p in inquiry.statement.pointers
        if field in p.fields and p.kind != "bound" and p.first != inquiry.claim.index
        if not (p.when and own and p.when.hour is None and own.hour is not None)  # a day doesn't take its hour
    )
    return not records or any(records[0] in pointer.records for pointer in others)


def _is_a_code(inquiry: Inquiry, field: Field) -> bool:
    """Whether no answer could name it: dpr3, or an English word that the tables can't put into Korean."""
    if shared.named_by_number(inquiry, field):
        return False  # where "50-day" names ma_50, "200-day" would have named ma_200
    return field.wording.plain_in != inquiry.claim.sentence.locale and not any(
        tag[0].islower() for tag in field.wording.tags
    )


def _is_typed(inquiry: Inquiry, field: Field) -> bool:
    return inquiry.claim.kind in (field.kind, field.wording.hint)


def _is_the_whole(inquiry: Inquiry, field: Field) -> bool:
    """As the visits are in "31% of the visits": too many to be that rate themselves."""
    if inquiry.claim.kind != "rate" or _is_typed(inquiry, field) or field.kind == MOMENT:
        return False
    return any((field.cell(record) or 0) > _LARGEST_SHARE for record in inquiry.meant(field, 1))


def against_rivals(inquiry: Inquiry, field: Field, reading: Reading, fitting: dict[Field, Reading]) -> Features:
    """By how much the words favour another field of its record."""
    is_untyped = inquiry.claim.kind is not None and not _is_typed(inquiry, field)
    own = inquiry.match(field).strength
    leads = [
        inquiry.match(other).strength - own
        for other in inquiry.fields[:4]
        if other not in fitting and other.shape in field.shape.lineage and not other.is_argument
        if inquiry.strength(other) >= inquiry.strength(field) - 1
        if not _is_taken(inquiry, other, inquiry.meant(other, 1)) and (is_untyped or not _is_the_whole(inquiry, other))
    ]
    lead = max([*leads, -1.0])
    conflict = reading.features.get("record: another is named", 0.0)
    return {
        "the cell that is meant is another number's": conflict and _is_taken(inquiry, field, inquiry.meant(field, 2)),
        "a field beside it is named better": min(max(lead, 0.0), 1.5)
        * (_OF_A_CODE if _is_a_code(inquiry, field) else 1),
        "another record is named, and has such a field": _is_named_elsewhere(inquiry, field, reading, fitting),
        "it is named better than those beside it": min(max(-lead, 0.0), 1.0),
    }


def _is_named_elsewhere(inquiry: Inquiry, field: Field, reading: Reading, fitting: dict[Field, Reading]) -> float:
    """In the row of another flight, the booked flight's departure is not meant, though it is in no list with it."""
    weights = [
        step.weight
        for other in inquiry.fields[:3]
        if other.shape is not field.shape and other not in fitting and are_namesakes(other, field)
        for step in inquiry.focus(other).steps[:1]
        if step.is_applied and len(step.records) == 1 and step.pull.pointer.kind == "name"
        if field.shape not in step.pull.pointer.by_shape
    ]
    return max(max(weights, default=0.0) - reading.features["record: named"], 0.0)


def against_fits(rival: Reading, others: list[Reading]) -> Features:
    """A value that a named record has in another result is seldom a mix-up."""
    own = rival.expression.field if rival.expression and not rival.expression.formula else None
    named = (
        other.features["a named field of a named record"]
        for other in others
        if other.family == "cell" and "record: another is meant" not in other.features
        if not (own and other.expression and other.expression.field and own.shape is other.expression.field.shape)
    )
    return {"a named cell elsewhere has it": max(named, default=0.0)}


def built_on(inquiry: Inquiry, reading: Reading, others: list[Reading]) -> Features:
    """Words that point at a rival point as much at what is worked out from it: "the *deposit* for two"."""
    pointed, used = 0.0, list(reading.expression.parts()) if reading.expression else []
    for rival in others:
        if rival.family == "rival" and rival.score > pointed and (own := rival.expression):
            is_its_field = (
                reading.family == "statistic"
                and own.field
                and not own.formula
                and any(each.field is own.field for each in used)
            )
            if is_its_field or any(_is_the_same(own, each) for each in used):
                pointed = rival.score
    pointed = min(pointed, 6.0) / 3
    # Net pay plus tax is only the gross pay again, and says nothing new of which field is meant.
    records = {each.record for each in used if each.field}
    cells = [r for r in others if r.family == "cell" and "exact" in r.features and r.expression]
    restated = max(
        (
            r.features["a field beside it is named better"]
            for r in cells
            if r.expression and r.expression.record in records
        ),
        default=0.0,
    )
    is_a_slip = any(r.family == "rival" and r.score > 0 and "off: by tens" in r.features for r in others)
    return {
        "a fact has its digits": is_a_slip,
        "a fact has it, and another is named": min(restated, 1.0),
        "a fact has it, in another unit than before": any(r.features.get("unit: unlike before") for r in cells),
        "a fact has it too": bool(cells) and inquiry.claim.digits > 1,
        "it builds on a rival": pointed,
        "a fact has all its words": max(
            (
                r.features.get("no word left over", 0) * r.features["a named field with one value"]
                for r in others
                if r.family == "rival" and r.kind == "number"
            ),
            default=0.0,
        ),
        "it builds on a rival, as told": pointed * moves_as_told(inquiry, reading) if pointed else 0.0,
        "it builds on a rival, unasked": pointed * (not inquiry.claim.weight(*_CHANGING) and not inquiry.claim.is_past),
        "it builds on a rival, with its cue": pointed * reading.features.get("its cue", 0),
    }


def _is_the_same(one: Expression, other: Expression) -> bool:
    if one.formula:
        return bool(other.formula and not other.claim and abs(one.value) == abs(other.value))
    if one.field and other.field:
        return one.field is other.field and one.record is other.record and not other.formula
    return bool(one.value == other.value)
