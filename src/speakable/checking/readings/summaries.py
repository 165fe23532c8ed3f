"""Readings as a statistic, a count or a rank."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from math import log

from speakable.checking.expressions import statistics
from speakable.checking.expressions.expression import Expression
from speakable.checking.expressions.fitting import conversions, fits, into, window
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.expressions.operands import Operands
from speakable.checking.expressions.statistics import CUES, Scope
from speakable.checking.facts.fields import MOMENT, Field
from speakable.checking.facts.records import Sheet
from speakable.checking.readings import shared
from speakable.checking.readings.reading import Features, Reading
from speakable.checking.text.claims import NEAR
from speakable.values.mention import BOUNDS
from speakable.values.rounding import agrees

_MOST_FIELDS = 5
_MOST_FOUND = 5
_SAID_OF = 0.9  # the weight of a pointer in the number's own clause
_MOST_ACROSS = 30  # fields of a row, or rows of an order
_MOST_DISTINCT = 2000  # records whose different values are counted


def summaries(inquiry: Inquiry, operands: Operands, *, any_value: bool = False) -> list[Reading]:
    """Those that fit the claim; with `any_value`, those that the words call for."""
    found = _first_of_each(_statistics(inquiry, operands, any_value))
    if inquiry.claim.kind == "rate":
        found += _first_of_each(_shares(inquiry, operands, any_value))
    if inquiry.claim.kind is None or (inquiry.claim.kind in ("duration", "months") and not any_value):
        found += _first_of_each(_counts(inquiry, operands, any_value)) + _first_of_each(_ranks(inquiry, any_value))
    return found


def asked_statistic(inquiry: Inquiry, operands: Operands) -> Iterator[Reading]:
    """The statistic that the words ask for outright, as a rival where it has another value."""
    claim, mention = inquiry.claim, inquiry.mention
    if claim.weight(*CUES.values()) < NEAR or mention.when or claim.is_gap:
        return
    op = max(CUES, key=lambda op: claim.weight(CUES[op]))
    for field in (
        field for field in inquiry.fields[:1] if CUES[op] not in field.wording.all_tags and not field.is_argument
    ):
        for scope in (scope for scope in operands.scopes(field)[:1] if op in statistics.sizes(field, scope)):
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
    for rank, field in enumerate(dict.fromkeys(inquiry.fields[: 1 if any_value else _MOST_FIELDS] + stated)):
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
        for scope in scopes:
            known = statistics.sizes(field, scope)
            for op, size in known.items():
                if op not in cued and (op != "sum" or any_value or (mention.hedge in BOUNDS and claim.digits < 2)):
                    continue
                if op == "sum" and size in (known["max"], known["min"]) and op not in cued:
                    continue  # all but one are 0
                if scope.ignored >= _SAID_OF and _is_of_the_named(inquiry, op, field, scopes[0]):
                    continue
                if _is_page_said_as_all(inquiry, scope, "ALL") and not _counts_the_page(inquiry, scope):
                    continue
                for conversion in into(mention, field):
                    if conversion.offset or low <= abs(size) * conversion.ratio <= high:
                        expression = statistics.statistic(op, field, scope)
                        value = conversion.of(expression.value)
                        if any_value or fits(mention, value):
                            features = _of_statistic(inquiry, op, field, scope) | {"field: rank": log(1 + rank)}
                            features |= shared.of_fit(claim, mention, conversion, float(value))
                            features |= shared.of_direction(claim, (value > 0) - (value < 0), is_change=False)[0]
                            yield Reading("statistic", op, features, mention, expression, conversion)
                            break


def _is_of_the_named(inquiry: Inquiry, op: str, field: Field, named: Scope) -> bool:
    """ "The mean in March" is never the mean of the year."""
    claim = inquiry.claim
    is_alone = sum(token.is_quantity and token.clause == claim.token.clause for token in claim.sentence.tokens) == 1
    is_plain = is_alone and not claim.token.compared and not claim.weight("ALL", "OTHERS")
    return is_plain and named.how == "focus" and op in statistics.sizes(field, named)


def _is_page_said_as_all(inquiry: Inquiry, scope: Scope, cue: str) -> bool:
    """Three invoices of 58 are not "3 in total", and their sum is not that of "all"."""
    own = inquiry.claim.token
    is_said = any(cue in token.tags and token.clause == own.clause for token in inquiry.claim.sentence.tokens)
    return is_said and scope.sheet.is_page and scope.how == "all"


def _counts_the_page(inquiry: Inquiry, scope: Scope) -> bool:
    return any(token.mention and token.mention.value == len(scope.records) for token in inquiry.claim.sentence.tokens)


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
        family = [own for own in alike if own.wording.family == field.wording.family and own.scale == field.scale]
        named = [own for own in family if inquiry.match(own).unsaid < 0.7]
        under = [own for own in alike if own.keys[:-1] == field.keys[:-1] and own.unit == field.unit]
        for kind, fields in (("periods", family), ("named periods", named), ("fields", under)):
            for expression in statistics.across(fields, record) if 1 < len(fields) <= _MOST_ACROSS else ():
                found.append(
                    (f"{expression.operation} of {kind}", expression, shared.of_record(focus, record, inquiry))
                )
    for scope in scopes if claim.kind == "money" or claim.is_bare_amount else ():
        for weighted in statistics.weighted_sums(field, scope, inquiry.index.by_shape[field.shape]):
            found += [("weighted sum", weighted, _of_scope(inquiry, scope))] if len(scope.records) > 1 else []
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


def _shares(inquiry: Inquiry, operands: Operands, any_value: bool) -> Iterator[Reading]:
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
        whole = next(
            (scope for scope in scopes if scope.how == "all" and "sum" in statistics.sizes(field, scope)), None
        )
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
                found.append((statistics.statistic("sum", field, scope), _of_scope(inquiry, scope)))
        for other in fields[:_MOST_FIELDS] if not any_value else ():
            is_beside = other is not field and other.shape is field.shape
            size = statistics.sizes(other, whole).get("sum") if is_beside else None
            if size is not None and low <= abs(size / total) * conversion.ratio <= high:
                of_fields = _of_scope(inquiry, whole) | {"of two fields": 1.0}
                found.append((statistics.statistic("sum", other, whole), of_fields))
        found = [each for each in found if low <= abs(float(each[0].value) / total) * conversion.ratio <= high]
        parts += [(part, statistics.statistic("sum", field, whole), features | named) for part, features in found]
    for _, scopes in operands.lists[:2]:
        whole = next((scope for scope in scopes if scope.how == "all"), None)
        for scope in scopes if whole else ():
            if whole and scope is not whole and (counted := statistics.count(scope)):
                parts.append((counted, statistics.count(whole), _of_scope(inquiry, scope) | {"of records": 1.0}))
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


def _of_statistic(inquiry: Inquiry, op: str, field: Field, scope: Scope) -> Features:
    claim = inquiry.claim
    own = claim.weight(CUES[op], *(("EXTREME",) if op in ("max", "min") else ()))
    if op in ("max", "min") and claim.link == "range" and claim.partner:
        own = max(own, float((claim.mention.value >= claim.partner.value) == (op == "max")))
    features = shared.of_field(field, inquiry) | _of_scope(inquiry, scope)
    features["its cue"], features["no cue"] = own, not own
    features["it counts something else"] = bool(claim.counted) and all(
        t.tags.isdisjoint(field.wording.all_tags) for t in claim.counted
    )
    if op == "sum" and field.kind == "money" and not field.wording.tags.isdisjoint(("unit", "PER")):
        features["it adds up prices for one"] = 1.0
    features["all its values are stated"] = len(scope.records) < 9 and {*scope.records} <= {
        s.record for s, _ in inquiry.scene.stated[-24:] if s.field is field
    }
    features["it is the whole of a part"] = claim.is_whole and op in ("sum", "max")
    features["another cue is nearer"] = max(claim.weight(*CUES.values()) - own, 0.0)
    return features


def _of_scope(inquiry: Inquiry, scope: Scope) -> Features:
    age = inquiry.index.sources[-1].serial - scope.sheet.source.serial
    features = {f"scope: {scope.how}": 1.0, "scope: named": scope.weight, "scope: a pointer is ignored": scope.ignored}
    features["scope: surely ignored"] = max(scope.ignored - 0.7, 0.0) * 3
    features["scope: age"] = min(log(1 + max(age, 0)), 3.0) / 2
    if scope.sheet.is_page and scope.how != "first":
        features["scope: one page"] = 1.0
        features["scope: one page, said as all"] = inquiry.claim.weight("SUM", "ALL")
    return features


def _counts(inquiry: Inquiry, operands: Operands, any_value: bool) -> Iterator[Reading]:
    claim, mention, index = inquiry.claim, inquiry.mention, inquiry.index
    if (
        mention.kind == "ordinal"
        or (any_value and claim.size > _MOST_DISTINCT)
        or (mention.step < 1 and not mention.scaled)
    ):
        return
    for rank, (shape, scopes) in enumerate(operands.lists):
        named = max((claim.words.get(tag, 0.0) for tag in index.tags_of(shape)), default=0.0)
        for scope in scopes:
            counted = statistics.count(scope)
            if _is_page_said_as_all(inquiry, scope, "SUM") or (claim.kind and len(scope.records) == 1):
                continue
            if counted and (any_value or agrees(mention, counted.value)):
                features = _of_scope(inquiry, scope) | {"its records are named": named, "list: rank": log(1 + rank)}
                features["it counts something else"] = bool(claim.counted) and not named
                features["it is the whole of a part"] = claim.is_whole and scope.how == "all"
                yield Reading("statistic", "count", features, mention, counted)
        sheet = next(reversed(shape.sheets))
        for keys, cells in (
            sheet.cells.items() if len(sheet.records) < _MOST_DISTINCT and not (any_value or sheet.is_page) else ()
        ):
            if (
                type(cells[0]) is str
                and (named := index.named(keys, claim.words))
                and agrees(mention, size := len({*cells} - {None}))
            ):
                formula = f"the different values of {'.'.join(keys)}"
                expression = Expression(
                    size, None, "worked", None, sheet.records[0], operation="count", formula=formula
                )
                yield Reading("statistic", "distinct", {"its records are named": named}, mention, expression)
        yield from _groups(inquiry, sheet) if not any_value else ()
    named_one_by_one = {
        p.pointer
        for p in inquiry.pulls
        if p.pointer.kind == "name" and p.zone in ("sentence", "sibling", "previous", "earlier")
    }
    channels = [pointer.channel for pointer in named_one_by_one]
    if not any_value and any(channels.count(channel) == mention.value > 1 for channel in channels):
        expression = Expression(mention.value, None, "worked", operation="count", formula="the records that are named")
        yield Reading("statistic", "named", {"it is the whole of a part": claim.is_whole}, mention, expression)
    if not any_value and (claim.direction or claim.weight("target", "limit")) and not claim.kind:
        yield from _counts_by_direction(inquiry, operands)


def _groups(inquiry: Inquiry, sheet: Sheet) -> Iterator[Reading]:
    """In "three of the four were sent", the records that share a status, whatever it is called."""
    size, said = len(sheet.records), inquiry.mention.value
    tokens = inquiry.claim.sentence.tokens
    if 0 < said < size <= _MOST_ACROSS and any(token.mention and token.mention.value == size for token in tokens):
        for keys, cells in sheet.cells.items():
            groups = Counter(cells).values() if type(cells[0]) in (str, bool) else ()
            if 1 < len(groups) < size and (said in groups or size - said in groups):
                formula = f"a count of records by {'.'.join(keys)}"
                expression = Expression(
                    said, None, "worked", None, sheet.records[0], operation="count", formula=formula
                )
                yield Reading("statistic", "group", {}, inquiry.mention, expression)


def _counts_by_direction(inquiry: Inquiry, operands: Operands) -> Iterator[Reading]:
    """In "three of the four rose", the records whose change has that sign, or in which one field is over another."""
    for shape, _ in operands.lists[:2]:
        records = next(reversed(shape.sheets)).records
        fields = [own for own in inquiry.index.by_shape.get(shape, ()) if own.kind != MOMENT][: _MOST_FIELDS * 2]
        columns = {own: [own.cell(record) or 0 for record in records[:_MOST_ACROSS]] for own in fields}
        gaps = [cells for own, cells in columns.items() if own.has_negatives]
        for one, other in combinations(fields, 2) if not gaps else ():
            if one.unit == other.unit and 0 < one.high < 2 * other.high < 4 * one.high:
                ahead = [float(a) - float(b) for a, b in zip(columns[one], columns[other], strict=True)]
                gaps += [ahead, [-gap for gap in ahead]]
        sizes = {sum(gap * (inquiry.claim.direction or 1) > 0 for gap in each) for each in gaps}
        if inquiry.mention.value in sizes and len(records) <= _MOST_ACROSS:
            size, formula = inquiry.mention.value, "the records that moved that way"
            expression = Expression(size, None, "worked", None, records[0], operation="count", formula=formula)
            is_of_all = any(t.mention and t.mention.value == len(records) for t in inquiry.claim.sentence.tokens)
            yield Reading("statistic", "moved", {"its list is counted": is_of_all}, inquiry.mention, expression)


def _ranks(inquiry: Inquiry, any_value: bool) -> Iterator[Reading]:
    claim, mention = inquiry.claim, inquiry.mention
    if mention.kind != "ordinal" and not claim.weight("RANK"):
        return
    fields = [field for field in inquiry.worded[:3] if field.kind != MOMENT] + inquiry.fields[:4]
    for rank, field in enumerate(dict.fromkeys(fields)):
        focus = inquiry.focus(field)
        for record in inquiry.meant(field, 1) if focus.count(field.shape) == 1 else ():
            for order, expression in statistics.ranks(field, record):
                if any_value or expression.value == mention.value:
                    features = {
                        f"from the {order}": 1.0,
                        "field: best word": inquiry.match(field).best,
                        "field: rank": log(1 + rank),
                    }
                    features["its cue"] = claim.weight(*(("MAX", "UP") if order == "highest" else ("MIN", "DOWN")))
                    yield Reading("statistic", "rank", features, mention, expression)
