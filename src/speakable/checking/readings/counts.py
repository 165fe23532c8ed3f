"""Readings as a count of records, or as a rank among them."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from math import log

from speakable.checking.expressions import statistics
from speakable.checking.expressions.expression import Expression
from speakable.checking.expressions.fitting import Conversion
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.expressions.operands import Operands
from speakable.checking.facts.fields import MOMENT
from speakable.checking.facts.records import Sheet
from speakable.checking.readings import shared
from speakable.checking.readings.reading import Reading
from speakable.checking.readings.scopes import (
    is_page_said_as_all,
    likeliest,
    named_part,
    of_scope,
)
from speakable.checking.text.claims import NEAR, Claim
from speakable.values.rounding import agrees

_FAR = 20  # times
_MOST_FIELDS = 10
_MOST_GROUPED = 30  # records
_MOST_DISTINCT = 2000  # records whose different values are counted


def counts(inquiry: Inquiry, operands: Operands, any_value: bool) -> Iterator[Reading]:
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
            if is_page_said_as_all(inquiry, scope, "SUM") or (claim.kind and len(scope.records) == 1):
                continue
            if claim.is_gap == 1 and claim.direction and claim.counted and not named:
                continue  # "up 3 points" counts no records
            if counted and (counted.value > 1 if any_value else _is_said(claim, counted)):
                features = of_scope(inquiry, scope) | {"its records are named": named, "list: rank": log(1 + rank)}
                features["it counts something else"] = bool(claim.counted) and not named
                features["it is the whole of a part"] = claim.is_whole and scope.how == "all"
                is_dated = any(field.kind == MOMENT for field in index.by_shape.get(shape, ()))
                features["it counts undated records as time"] = bool(claim.kind) and not (named or is_dated)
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


def asked_count(inquiry: Inquiry, operands: Operands) -> Iterator[Reading]:
    """The size of the list that a count names, as a rival where no set of its records is that many."""
    claim, mention = inquiry.claim, inquiry.mention
    if not claim.is_count or mention.kind != "quantity" or mention.step != 1 or claim.is_gap:
        return
    for shape, scopes in operands.lists[:2]:
        named = max((claim.words.get(tag, 0.0) for tag in inquiry.index.tags_of(shape)), default=0.0)
        is_part = named_part(inquiry, inquiry.focus_on(shape)) is not None
        for scope in likeliest(inquiry, scopes) if named >= NEAR or is_part else ():
            counted = statistics.count(scope)
            if counted and counted.value > 1 and not _is_said(claim, counted) and not scope.sheet.is_page:
                features = of_scope(inquiry, scope) | shared.closeness(mention, counted, Conversion("same"))
                features |= {"its records are named": named, "a part is named": is_part}
                features["it is more than there are"] = counted.value < mention.value <= shape.size
                features["the whole list has it"] = mention.value == shape.size
                yield Reading("rival", "count", features, mention, counted, Conversion("same"))
            return


def _is_said(claim: Claim, counted: Expression) -> bool:
    """ "Over three visits" may be just three."""
    is_near = claim.size <= _FAR * max(counted.value, 1)  # any list is "under 400,000"
    return is_near and any(agrees(each, counted.value) for each in claim.mentions if not each.when)


def _groups(inquiry: Inquiry, sheet: Sheet) -> Iterator[Reading]:
    """In "three of the four were sent", the records that share a status, whatever it is called."""
    size, said = len(sheet.records), inquiry.mention.value
    tokens = inquiry.claim.sentence.tokens
    if 0 < said < size <= _MOST_GROUPED and any(token.mention and token.mention.value == size for token in tokens):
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
        fields = [own for own in inquiry.index.by_shape.get(shape, ()) if own.kind != MOMENT][:_MOST_FIELDS]
        columns = {own: [own.cell(record) or 0 for record in records[:_MOST_GROUPED]] for own in fields}
        gaps = [cells for own, cells in columns.items() if own.has_negatives]
        for one, other in combinations(fields, 2) if not gaps else ():
            if one.unit == other.unit and 0 < one.high < 2 * other.high < 4 * one.high:
                ahead = [float(a) - float(b) for a, b in zip(columns[one], columns[other], strict=True)]
                gaps += [ahead, [-gap for gap in ahead]]
        sizes = {sum(gap * (inquiry.claim.direction or 1) > 0 for gap in each) for each in gaps}
        if inquiry.mention.value in sizes and len(records) <= _MOST_GROUPED:
            size, formula = inquiry.mention.value, "the records that moved that way"
            expression = Expression(size, None, "worked", None, records[0], operation="count", formula=formula)
            is_of_all = any(t.mention and t.mention.value == len(records) for t in inquiry.claim.sentence.tokens)
            yield Reading("statistic", "moved", {"its list is counted": is_of_all}, inquiry.mention, expression)


def ranks(inquiry: Inquiry, any_value: bool) -> Iterator[Reading]:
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
