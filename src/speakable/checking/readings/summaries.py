"""Readings that sum up a list: its statistics here, beside its shares, counts and ranks."""

from collections.abc import Iterator
from itertools import islice
from math import log

from speakable.checking.expressions import statistics
from speakable.checking.expressions.expression import Features
from speakable.checking.expressions.fitting import fits, into, window
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.expressions.operands import Operands
from speakable.checking.expressions.statistics import CUES, Scope
from speakable.checking.facts.fields import MOMENT, Field
from speakable.checking.readings import shared
from speakable.checking.readings.counts import counts, ranks
from speakable.checking.readings.reading import Reading
from speakable.checking.readings.scopes import (
    SAID_OF,
    counts_the_page,
    is_page_said_as_all,
    likeliest,
    named_part,
    of_scope,
)
from speakable.checking.readings.shares import shares
from speakable.checking.text.claims import NEAR, Claim
from speakable.values.mention import BOUNDS

_NEAR_BOUND = 1.25
_MOST_FIELDS = 5
_MOST_FOUND = 5
_FAR = 2  # times its bound
_MOST_ACROSS = 30  # fields of a row, or rows of an order


def summaries(inquiry: Inquiry, operands: Operands, *, any_value: bool = False) -> list[Reading]:
    """Those that fit the claim; with `any_value`, those that the words call for."""
    found = _first_of_each(_statistics(inquiry, operands, any_value))
    if inquiry.bounded:  # "each is over 80" is not borne out by their mean
        return [each for each in found if each.kind == "sum"]
    if inquiry.claim.kind == "rate":
        found += _first_of_each(shares(inquiry, operands, any_value))
    if inquiry.claim.kind is None or (
        inquiry.claim.kind in ("duration", "months") and not (any_value or inquiry.mention.hedge)
    ):
        found += _first_of_each(counts(inquiry, operands, any_value)) + _first_of_each(ranks(inquiry, any_value))
    return found


def asked_statistic(inquiry: Inquiry, operands: Operands) -> Iterator[Reading]:
    """The statistic that the words ask for outright, as a rival where it has another value."""
    claim, mention = inquiry.claim, inquiry.mention
    if claim.weight(*CUES.values()) < NEAR or mention.when or claim.is_gap or claim.bounds_all:
        return
    op = max(CUES, key=lambda op: claim.weight(CUES[op]))
    for field in (
        field for field in inquiry.fields[:1] if CUES[op] not in field.wording.all_tags and not field.is_argument
    ):
        for scope in (
            scope for scope in likeliest(inquiry, operands.scopes(field)) if op in statistics.sizes(field, scope)
        ):
            expression, conversions = statistics.statistic(op, field, scope), into(mention, field)
            if not any(fits(mention, conversion.of(expression.value)) for conversion in conversions):
                features = _of_statistic(inquiry, op, field, scope) | shared.closeness(
                    mention, expression, conversions[0]
                )
                features |= {
                    f"its operation is {op}": 1.0,
                    "one record is meant": inquiry.focus(field).count(field.shape) == 1,
                }
                yield Reading("rival", "statistic", features, mention, expression, conversions[0])


def _first_of_each(readings: Iterator[Reading]) -> list[Reading]:
    found: dict[object, Reading] = {}
    for reading in readings:
        field = reading.expression.field if reading.expression else None
        found.setdefault((reading.kind, field, reading.features.get("scope: a pointer is ignored", 0) > 0), reading)
        if len(found) == _MOST_FOUND:
            break
    return list(found.values())


def _statistics(inquiry: Inquiry, operands: Operands, any_value: bool) -> Iterator[Reading]:
    claim, mention = inquiry.claim, inquiry.mention
    low, high = (0.0, 1e300) if any_value or mention.hedge in BOUNDS else window(mention)
    stated = [s.field for s, _ in inquiry.scene.stated[-3:] if s.field and inquiry.can_be(s.field)]
    cued = {op for op, cue in CUES.items() if claim.weight(cue)}
    if not any_value and mention.hedge not in BOUNDS:
        cued |= {"max", "min"} if claim.link or claim.is_whole or claim.weight("EXTREME", "RANGE", "FROM") else set()
        cued |= {"mean"} if mention.hedge or claim.weight("PER", "daily", "monthly", "weekly") else set()
    fields = inquiry.fields[: 1 if any_value else _MOST_FIELDS] + stated
    for rank, field in enumerate(
        dict.fromkeys(fields + ([] if any_value else _summed_to(inquiry, operands, low, high)))
    ):
        if field.kind == MOMENT or field.is_argument:
            continue
        if (
            claim.kind
            and not field.kind
            and field.wording.hint not in (None, claim.kind)
            and not inquiry.match(field).best
        ):
            continue
        scopes = operands.scopes(field)[: 2 if any_value else None]
        if not any_value and mention.hedge not in BOUNDS:
            yield from _of_rows(inquiry, field, scopes[:3]) if rank < _MOST_FIELDS else ()
            scopes += statistics.inner_lists(field.shape, inquiry.focus(field))
            scopes += statistics.groups(field, inquiry.focus(field)) if _may_name_a_group(claim, field) else ()
        for scope in scopes:
            known = statistics.sizes(field, scope)
            for op, size in known.items():
                if op not in cued and (op != "sum" or any_value or (mention.hedge in BOUNDS and claim.digits < 2)):
                    continue
                if op == "sum" and size in (known["max"], known["min"]) and op not in cued:
                    continue  # all but one are 0
                if scope.ignored >= SAID_OF and _is_of_the_named(inquiry, op, field, scopes[0]):
                    continue
                if op in ("sum", "mean") and _is_past_the_named(inquiry, field, scope):
                    continue
                if op == "sum" and _is_no_total(inquiry, field, scope):
                    continue
                if is_page_said_as_all(inquiry, scope, "ALL") and not counts_the_page(inquiry, scope):
                    continue
                for conversion in into(mention, field):
                    if conversion.offset or low <= abs(size) * conversion.ratio <= high:
                        expression = statistics.statistic(op, field, scope)
                        value = conversion.of(expression.value)
                        if any_value or (fits(mention, value) and not _is_luck(inquiry, field, float(value))):
                            features = _of_statistic(inquiry, op, field, scope) | {"field: rank": log(1 + rank)}
                            features |= shared.of_fit(claim, mention, conversion, float(value))
                            features |= shared.of_direction(claim, (value > 0) - (value < 0), is_change=False)[0]
                            yield Reading("statistic", op, features, mention, expression, conversion)
                            break


def _is_luck(inquiry: Inquiry, field: Field, value: float) -> bool:
    """Any large total is "over 50", so a far one must be named, and be a rate where one is said."""
    claim = inquiry.claim
    is_far = claim.mention.hedge in BOUNDS and not claim.size / _FAR <= abs(value) <= claim.size * _FAR
    is_no_rate = claim.kind == "rate" and "rate" not in (field.kind, field.wording.hint)
    return is_far and (is_no_rate or not inquiry.match(field).best)


def _summed_to(inquiry: Inquiry, operands: Operands, low: float, high: float) -> list[Field]:
    """The columns whose total has the claim's size. An answer may have no word that the tables know for one."""
    lists = (
        operands.lists[:2] if (inquiry.claim.digits > 1 or inquiry.claim.is_count) and not inquiry.mention.hedge else ()
    )
    fields = [own for shape, _ in lists for own in islice(inquiry.index.by_shape.get(shape, ()), _MOST_ACROSS)]
    return [
        own
        for own in fields
        if own.kind != MOMENT and own.high < high and own.shape.size <= _MOST_ACROSS and inquiry.can_be(own)
        if inquiry.claim.digits > 1 or "quantity" in own.wording.tags
        if not inquiry.claim.kind
        or (own.wording.hint in (None, inquiry.claim.kind) and "stock" not in own.wording.all_tags)
        if low <= abs(sum(float(own.value(record)) for record in own.records())) <= high
    ]


def _may_name_a_group(claim: Claim, field: Field) -> bool:
    """ "The total amount" is that of all: a group takes some word besides the field's and the cues."""
    words = (token.tags for token in claim.sentence.tokens if token.is_word and token.roots)
    known = field.wording.all_tags.union(CUES.values())
    return claim.digits > 1 and any(map(known.isdisjoint, words))


def _is_no_total(inquiry: Inquiry, field: Field, scope: Scope) -> bool:
    """Temperatures, places and years don't add up, nor prices beside quantities. A bound on each is none on the sum."""
    claim = inquiry.claim
    before = claim.sentence.tokens[max(claim.index - 2, 0) : claim.index]
    is_summed = claim.weight("SUM") >= NEAR and not (
        claim.bounds_all and (claim.weight("SUM") < 1 or before[0].is_quantity)
    )
    if (
        field.kind == "temperature"
        or claim.mention.kind == "ordinal"
        or field.holds_years
        or (claim.mention.hedge in BOUNDS and not is_summed and _is_far(inquiry, field, scope))
    ):
        return True
    tags = field.wording.tags
    if field.wording.quoted_per > 1:
        return True
    is_for_one = "PER" in tags or ("unit" in tags and field.wording.hint == "money")
    return is_for_one and _has_quantities(inquiry, field, scope) and claim.weight("PER", "unit") < NEAR


def _is_past_the_named(inquiry: Inquiry, field: Field, scope: Scope) -> bool:
    """The total of the approved claims is not that of all."""
    named = named_part(inquiry, inquiry.focus(field))
    if named is None or not _is_first_in_its_unit(inquiry.claim):
        return False
    part, is_left_out = named
    return part < set(scope.records) and (is_left_out or scope.how == "all")


def _is_far(inquiry: Inquiry, field: Field, scope: Scope) -> bool:
    size = abs(statistics.sizes(field, scope)["sum"]) * into(inquiry.mention, field)[0].ratio
    return inquiry.claim.bounds_all or not inquiry.claim.size / _NEAR_BOUND < size < inquiry.claim.size * _NEAR_BOUND


def _is_first_in_its_unit(claim: Claim) -> bool:
    return not any(token.mention and token.mention.unit == claim.mention.unit for token in claim.clause_around[0])


def _has_quantities(inquiry: Inquiry, field: Field, scope: Scope) -> bool:
    counting = field.wording.per | {"quantity", "count", "people"}
    beside = (own for own in inquiry.index.by_shape[field.shape] if not own.wording.tags.isdisjoint(counting))
    return any(
        own is not field and own.cell(record) not in (None, 1)
        for own in beside
        for record in scope.records[:_MOST_ACROSS]
    )


def _is_of_the_named(inquiry: Inquiry, op: str, field: Field, named: Scope) -> bool:
    """ "The mean in March" is never the mean of the year."""
    claim = inquiry.claim
    is_alone = sum(token.is_quantity and token.clause == claim.token.clause for token in claim.sentence.tokens) == 1
    is_plain = is_alone and not claim.token.compared and not claim.weight("ALL", "OTHERS")
    return is_plain and named.how == "focus" and op in statistics.sizes(field, named)


def _is_of_its_family(own: Field, field: Field) -> bool:
    return (own.wording.family, own.scale, len(own.keys)) == (field.wording.family, field.scale, len(field.keys))


def _of_rows(inquiry: Inquiry, field: Field, scopes: list[Scope]) -> Iterator[Reading]:
    """Statistics that take several fields: a row's years, and prices times quantities."""
    claim, mention, found = inquiry.claim, inquiry.mention, []
    focus, is_cued = inquiry.focus(field), claim.weight("SUM", "MEAN")
    for record in inquiry.meant(field, 2) if focus.count(field.shape) <= 2 and (is_cued or field.keys[:-1]) else ():
        alike = [
            own
            for own in inquiry.index.fields_of(record)
            if own.kind != MOMENT and not own.is_aside and not own.is_argument
        ]
        family = [own for own in alike if _is_of_its_family(own, field)]
        named = [own for own in family if inquiry.match(own).unsaid < 0.7]
        under = [own for own in alike if own.keys[:-1] == field.keys[:-1] and own.unit == field.unit]
        under = [own for own in under if (own.wording.hint == "rate") == (field.wording.hint == "rate")]
        for kind, fields in (("periods", family), ("named periods", named), ("fields", under)):
            for expression in statistics.across(fields, record) if 1 < len(fields) <= _MOST_ACROSS else ():
                found.append(
                    (f"{expression.operation} of {kind}", expression, shared.of_record(focus, record, inquiry))
                )
    for scope in scopes if claim.is_amount or field.wording.per else ():
        for weighted in statistics.weighted_sums(field, scope, inquiry.index.by_shape[field.shape]):
            if len(scope.records) > 1:
                found.append(("weighted sum", weighted, of_scope(inquiry, scope)))
    for kind, expression, features in found:
        for conversion in into(mention, field):
            if fits(mention, value := conversion.of(expression.value)):
                own = claim.weight(CUES.get(expression.operation, "SUM"))
                features = (
                    features
                    | shared.of_fit(claim, mention, conversion, float(value))
                    | {"its cue": own, "no cue": not own}
                )
                yield Reading("statistic", kind, features, mention, expression, conversion)
                break


def _of_statistic(inquiry: Inquiry, op: str, field: Field, scope: Scope) -> Features:
    claim = inquiry.claim
    own = claim.weight(CUES[op], *(("EXTREME",) if op in ("max", "min") else ()))
    if op in ("max", "min") and claim.link == "range" and claim.partner:
        own = max(own, float((claim.mention.value >= claim.partner.value) == (op == "max")))
    features = shared.of_field(field, inquiry) | of_scope(inquiry, scope)
    features["its cue"], features["no cue"] = own, not own
    features["it counts something else"] = bool(claim.counted) and all(
        t.tags.isdisjoint(field.wording.all_tags) for t in claim.counted
    )
    if op == "sum" and "price" in field.wording.tags and "SUM" not in field.wording.tags:
        features["it adds up prices, and no quantities"] = _has_quantities(inquiry, field, scope)
    features["all its values are stated"] = len(scope.records) < 9 and {*scope.records} <= {
        s.record for s, _ in inquiry.scene.stated[-24:] if s.field is field
    }
    features["it is the whole of a part"] = claim.is_whole and op in ("sum", "max")
    features["another cue is nearer"] = max(claim.weight(*CUES.values()) - own, 0.0)
    return features
