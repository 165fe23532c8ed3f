"""Readings as a stored value: the cells that fit a claim, each with its rivals."""

from collections.abc import Iterator
from dataclasses import replace
from heapq import nlargest
from math import isclose

from speakable.checking.expressions.expression import Expression, Features
from speakable.checking.expressions.fitting import Conversion, by_calendar, fits, into, is_too_rough
from speakable.checking.expressions.inquiry import Found, Inquiry
from speakable.checking.expressions.operands import quoted_per
from speakable.checking.expressions.rates import is_per_another_measure
from speakable.checking.facts.fields import Field
from speakable.checking.facts.keys import describe
from speakable.checking.facts.records import Record
from speakable.checking.readings import shared
from speakable.checking.readings.bounds import MOST_BOUNDED, broken_bound
from speakable.checking.readings.company import (
    contradicts_its_rate,
    holds_changes,
    is_marked_as_a_fall,
    of_company,
    of_far_bound,
    of_peak,
    of_span,
)
from speakable.checking.readings.moments import is_half_wrong
from speakable.checking.readings.reading import Reading
from speakable.checking.readings.rivals import against_rivals, rival_cells
from speakable.checking.readings.trades import note_trades
from speakable.checking.text.claims import NEAR, Claim
from speakable.checking.words.tables import spellings
from speakable.language.concepts import EXTRAS
from speakable.values.exact import Exact
from speakable.values.mention import BOUNDS, Mention

_MOST_FITTING = 5  # fields
_TRIED = 3  # records of one field
_WIDEST_RANGE = 2
_SMALL = 20
_CLOSE = 0.005  # 10,012 m is 10 km, and no chance fit
_DASHES = ("-", "–", "−")
_AVERAGES = frozenset({"MEAN", "MEDIAN"})
_PRECISE = 0.7  # the quality as a pointer of a number that is not stored by chance
_BESIDE = 0.9  # the weight of a word that stands right by the number


def stored(inquiry: Inquiry, version: Field | None, is_at_odds: bool) -> list[Reading]:
    fitting: dict[Field, Reading] = {}
    candidates = [*inquiry.found, *_within_bounds(inquiry)]
    if inquiry.mention.hedge in BOUNDS:  # a limit that is named as it is stored comes first, and mere luck last
        limits = [each for each in inquiry.found if not each.mention.hedge and inquiry.is_meant(each)]
        candidates = [*limits, *candidates[len(inquiry.found) :], *inquiry.found]
    if len(candidates) > _MOST_FITTING:
        candidates = nlargest(2 * _MOST_FITTING, candidates, key=inquiry.promise)
    for found in candidates:
        if found.field not in fitting and len(fitting) < _MOST_FITTING and (reading := _fitting(inquiry, found)):
            fitting[found.field] = reading
    rivals = list(rival_cells(inquiry, fitting, version))
    signed = {r.expression.record for r in fitting.values() if r.expression and r.fits and "exact" in r.features}
    # change_rate may hold only the size of signed_change_rate.
    fitting = {f: r for f, r in fitting.items() if r.fits or not r.expression or r.expression.record not in signed}
    counts = [] if inquiry.claim.is_whole else inquiry.claim.counted  # in "24 of 60 payments", the noun is the part's
    for field, reading in fitting.items():
        reading.features["it counts something else"] = bool(counts) and not any(
            not token.tags.isdisjoint(field.wording.all_tags) for token in counts
        )
        reading.features |= against_rivals(inquiry, field, reading, fitting)
    note_trades(inquiry, list(fitting.values()), rivals, is_at_odds)
    return [*fitting.values(), *rivals, *broken_bound(inquiry)]


def _within_bounds(inquiry: Inquiry) -> Iterator[Found]:
    """A bound or a range can be far from its value, so the values that are meant are tried too."""
    mention, partner = inquiry.mention, inquiry.claim.partner
    is_range = (
        (inquiry.claim.link == "range" or (inquiry.claim.link == "dash" and mention.unit))
        and not inquiry.claim.direction
        and not inquiry.claim.weight("CHANGE")
        and partner is not None
        and (partner.value < mention.value) == bool(mention.link)  # 13,260 to 12,240 is a score
        and not mention.when
    )
    if (mention.hedge not in BOUNDS and not is_range) or mention.when:
        return
    if is_range and partner:
        low, high = sorted((mention.value, partner.value))
        ends = (p for p in inquiry.statement.pointers if p.kind == "number" and p.quality >= _PRECISE)
        is_stored = any(inquiry.claim.sentence.tokens[end.first].mention is partner for end in ends)
        if is_stored or high > _WIDEST_RANGE * low:  # it is of the lowest and the highest, and holds no one value
            return
        mention = replace(mention, value=low, hedge="band", width=high - low + mention.step / 2)
    for field in inquiry.fields[:3]:
        if is_range and not field.wording.tags.isdisjoint(("MIN", "MAX")):
            continue  # its values are the ends of a range
        if records := inquiry.meant(field, MOST_BOUNDED):
            conversion = into(mention, field)[0]
            if inside := [record for record in records if fits(mention, conversion.of(field.value(record)))]:
                yield Found(field, mention, conversion, inside)


def _fitting(inquiry: Inquiry, found: Found) -> Reading | None:
    field, mention, conversion, records = found
    focus, claim = inquiry.focus(field), inquiry.claim
    if inquiry.bounded and not _holds_for_all(inquiry, field, conversion):
        return None
    if (
        1 < len(records) <= MOST_BOUNDED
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
            if is_half_wrong(inquiry, mention.when, field, record):
                continue
            features = of_peak(inquiry, field, record) | of_span(inquiry, field, record)
            is_backwards, is_close = False, True
        else:
            value = conversion.of(expression.value)
            is_whole = mention.kind == "ordinal" or (claim.counted and mention.in_words and mention.step == 1)
            if not fits(mention, value) or is_too_rough(mention, field.unit, value):
                continue
            if is_whole and value != mention.value and not by_calendar(mention.unit, field.unit):
                continue
            if _is_another_limit(mention, field, value) or (_is_said_for_one(claim) and quoted_per(expression) > 1):
                continue
            if is_per_another_measure(field, claim) or _is_relabelled(mention, conversion, expression.value):
                return None
            features = shared.of_fit(claim, mention, conversion, float(value))
            is_close = isclose(abs(float(value)), claim.size, rel_tol=_CLOSE)
            sign, is_change = (value > 0) - (value < 0), holds_changes(field)
            is_signed = field.has_negatives and not field.kind and (value > 0 or claim.kind == "rate")
            is_change = is_change or (is_signed and claim.is_gap >= NEAR)
            sign = -1 if is_change and is_marked_as_a_fall(field, record) else sign
            direction, is_backwards = shared.of_direction(claim, sign, is_change)
            is_backwards = (
                is_backwards
                and (sign < 0 or field.has_negatives or claim.kind == "rate")
                and (mention.signed or claim.is_gap >= NEAR)
            )
            is_backwards = is_backwards or (value < 0 < mention.value and claim.weight("SURPLUS") >= NEAR)
            is_backwards = is_backwards or (is_change and contradicts_its_rate(inquiry, record))
            is_backwards = is_backwards or (value < 0 < mention.value and _is_said_above_zero(claim))
            features["an assumed unit of an unnamed field"] = (
                conversion.how == "assumed" and not inquiry.match(field).best
            )
            features["its table's scale is left out"] = bool(field.caption and claim.kind and conversion.ratio == 1)
            features |= direction | of_company(inquiry, field, record)
            if distance := features.get("bound is far"):
                features |= of_far_bound(inquiry, field, record, distance)
            if mention.hedge == "band" != claim.mention.hedge:  # a value inside a range is at neither end
                features = {
                    name: size for name, size in features.items() if not name.startswith(("extreme", "rounded"))
                }
            features["it holds for all, as is said"] = bool(inquiry.bounded)
        features |= shared.of_field(field, inquiry) | shared.of_record(focus, record, inquiry)
        if _is_ruled_out(inquiry, field, features, is_close):
            return None
        features["stated already"] = _was_stated(inquiry, field, record)
        features["a named field of a named record"] = features["field: best word"] * max(
            features["record: named"], field.shape.size == 1
        )
        features["its sentence has it twice, and the data once"] = _is_said_twice(inquiry, field)
        features["aside"] = field.is_aside
        features["a calculator's result"] = record.sheet.source.is_calculation
        kind = "argument" if field.is_argument else "date" if mention.when else "number"
        return Reading("cell", kind, features, mention, expression, conversion, is_backwards)
    return None


def _is_relabelled(mention: Mention, conversion: Conversion, value: Exact) -> bool:
    """2,000 m rounds to "2,000 yards", but nobody converted it."""
    is_converted = conversion.how == "converted" and conversion.of(value) != value
    return is_converted and not mention.hedge and mention.value == value > _SMALL


def _is_said_twice(inquiry: Inquiry, field: Field) -> bool:
    """As in "departs at 9:10 and arrives at 9:10", where one cell has that."""
    if inquiry.claim.sentence.is_row or (inquiry.claim.digits < 2 and not inquiry.mention.when):
        return False
    same = (each for each in inquiry.in_sentence if each is not inquiry and each.mention.text == inquiry.mention.text)
    is_twice = any(each.match(field).best >= inquiry.match(field).best for each in same)
    return is_twice and sum(len(found.records) for found in inquiry.found) == 1


def _is_said_above_zero(claim: Claim) -> bool:
    """A loss may be said without its sign, but 11 °C is not -11 °C."""
    if claim.kind != "temperature" or claim.is_gap or claim.mention.hedge in BOUNDS or claim.weight("BELOW", "FROST"):
        return False
    has_a_dash = claim.sentence.text[: claim.token.start].rstrip(" *").endswith(_DASHES)
    return not (has_a_dash or (claim.partner and claim.partner.value < 0))


def _holds_for_all(inquiry: Inquiry, field: Field, conversion: Conversion) -> bool:
    """A limit that is stored doesn't bear out that all keep to it."""
    values = [value for value in map(field.value, inquiry.bounded[:MOST_BOUNDED]) if value is not None]
    return bool(values) and all(fits(inquiry.mention, conversion.of(value)) for value in values)


def _is_another_limit(mention: Mention, field: Field, value: Exact) -> bool:
    """Where max_length is 45, "up to 60 ft" is a true bound and a false limit."""
    tags = (
        ("MAX", "limit", *spellings("LIMIT_KEYS"))
        if mention.hedge == "at_most"
        else ("MIN", "threshold")
        if mention.hedge == "at_least"
        else ()
    )
    return not field.wording.tags.isdisjoint(tags) and not fits(replace(mention, hedge="about"), value)


def _is_said_for_one(claim: Claim) -> bool:
    """As in "1엔당", where a rate for 100 yen won't do."""
    before = claim.sentence.tokens[max(claim.index - 3, 0) : claim.index]
    return any(token.text == "1" or (token.mention and token.mention.value == 1) for token in before)


def _is_ruled_out(inquiry: Inquiry, field: Field, features: Features, is_close: bool) -> bool:
    """A price is no deposit, a rate is not in points, one record's value is not that of "both" nor a mean."""
    claim, tags = inquiry.claim, field.wording.all_tags
    if features.get("field: another amount is named") and "price" in field.wording.tags:
        names = (claim.sentence.tokens[p.last] for p in inquiry.statement.pointers if p.kind == "name")
        return not claim.weight("WITH", "WITHOUT") and all(EXTRAS.isdisjoint(name.tags) for name in names)
    is_stray = claim.kind and features["field: unnamed, and not of its kind"]
    is_assumed = features.get("an assumed unit of an unnamed field")
    if is_assumed and claim.digits < 2 and (is_stray or not is_close):
        return True  # some unit brings any number near to one digit
    is_unhinted = is_stray or (claim.kind == "duration" and field.wording.hint != "duration")
    is_a_fraction = claim.kind == "rate" and field.high < 1 + _CLOSE and claim.digits + ("exact" in features) > 2
    if "unit assumed" in features and is_unhinted and field.high < _SMALL and not is_a_fraction:
        return True  # a score of 1 is not "60 minutes"
    if is_stray and field.is_argument and (field.wording.hint or describe(field.keys[-1]).role == "paging"):
        return True  # a radius is no price, and a page no length of time
    is_counted = claim.mention.unit and claim.is_count and claim.mention.step == 1
    if is_counted and field.wording.hint == "rate" and not features["field: best word"] and claim.size < _SMALL:
        return True  # a rate of 3% is not "3개"
    if "coordinate" in tags and "exact" not in features and not features["field: best word"] and claim.digits < 4:
        return True
    is_no_amount = field.is_argument or (field.wording.hint is None and claim.digits < 3) or field.high < _SMALL
    if claim.kind == "money" and features.get("an assumed unit of an unnamed field") and is_no_amount:
        return True  # a page size is no amount in 만원
    is_unlike = "field: kind differs" in features and not features["field: best word"]
    kinds_beside = [other.kind for other in inquiry.index.by_shape[field.shape]] if is_unlike else []
    if claim.kind not in ("money", "rate") and claim.kind in kinds_beside:
        return True  # 16 bookings are not 16 GB, where the record has a size
    is_far = features.get("bound is far", 0) > 0.2
    is_no_rate = claim.kind == "rate" and "rate" not in (field.kind, field.wording.hint)
    if features.get("bound is far", 0) >= 1 and (is_stray or is_no_rate):
        return True  # a pressure of 195 is not "over an hour", nor are 2,736 tickets "over 60%"
    if is_far and inquiry.fields and inquiry.strength(inquiry.fields[0]) > inquiry.strength(field) + 0.5:
        return True  # something is under any bound, so only what is named counts
    is_level = "rate" in (field.kind, field.wording.hint) and not holds_changes(field) and "GAP" not in claim.words
    if claim.mention.unit == "pp" and is_level and not claim.is_gap and features["field: best word"] >= NEAR:
        return not claim.weight("UP", "DOWN", "discount", "SUM", "ADJUSTMENT")
    if claim.weight("ALL") >= NEAR and features.get("said of all, and others differ") and _is_sole(claim):
        return True
    if claim.weight(*_AVERAGES - tags) < _BESIDE or features["field: best word"] < _BESIDE:
        return False
    is_a_sum = "SUM" in field.wording.tags and field.shape.size == 1 and not claim.weight("SUM")
    return is_a_sum or (inquiry.focus(field).count(field.shape) > 1 and not features["record: singled out"])


def _is_sole(claim: Claim) -> bool:
    """Whether no other number of the sentence could be the other record's."""
    others = (token.mention for token in claim.sentence.tokens if token.is_quantity and token is not claim.token)
    return not claim.mention.hedge and all(other and other.unit != claim.mention.unit for other in others)


def _was_stated(inquiry: Inquiry, field: Field, record: Record) -> bool:
    """Whether the number just before it, of those in this field, was this same cell."""
    for stated, line in reversed(inquiry.scene.stated[-8:]):
        if stated.field is field and not stated.formula:
            is_again = stated.record is record and line.paragraph == inquiry.line.paragraph
            return is_again and not (stated.claim and _says_it_otherwise(inquiry.claim, stated.claim))
    return False


def _says_it_otherwise(claim: Claim, earlier: Claim) -> bool:
    """The hour of a moment whose day was said is no repeat, nor is "10 min 26 s (626 s)"."""
    if claim.mention.when and earlier.mention.when:
        return (claim.mention.when.hour is None) != (earlier.mention.when.hour is None)
    is_its_gloss = claim.sentence is earlier.sentence and claim.token.outer == earlier.token.clause
    return is_its_gloss and claim.mention.text != earlier.mention.text
