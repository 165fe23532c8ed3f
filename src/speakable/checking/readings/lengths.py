"""Readings as the length of time between two moments."""

from collections.abc import Iterator
from itertools import islice, takewhile
from math import log

from speakable.checking.expressions.arithmetic import Arithmetic
from speakable.checking.expressions.expression import Expression, Features
from speakable.checking.expressions.fitting import conversions, fits
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.expressions.operands import Operand, Operands
from speakable.checking.expressions.spans import is_of_one_thing, lengths_of
from speakable.checking.facts.moments import matches, resolved, same_day
from speakable.checking.readings import shared
from speakable.checking.readings.comparisons import by_baseline
from speakable.checking.readings.reading import Reading
from speakable.checking.readings.scopes import of_scope
from speakable.checking.text.claims import NEAR, Claim
from speakable.checking.words.tables import NO_TAGS, listed
from speakable.stored import when_of
from speakable.values.mention import When

_MOST_SPANS = 3
_BASE_REACH = 5  # tokens of "before *you travel on April 9*"


def lengths_of_time(inquiry: Inquiry, arithmetic: Arithmetic, *, any_value: bool = False) -> Iterator[Reading]:
    mention, left = inquiry.mention, _MOST_SPANS
    if inquiry.claim.kind not in (None, "duration", "months"):
        return
    is_nights = _counts_nights(inquiry.claim)
    for rank, span in enumerate(arithmetic.spans):
        expression = span.expression
        if expression.operation == "days with both ends" and (is_nights or _is_to_go(inquiry.claim, expression)):
            continue
        for conversion in conversions(mention.unit if inquiry.claim.kind else expression.unit, expression.unit):
            value = conversion.of(expression.value)
            if any_value or fits(mention, value):
                features = shared.of_fit(inquiry.claim, mention, None, float(value)) | {expression.operation: 1.0}
                features |= {"operands: farthest": span.nearness, "operands: tried": log(1 + rank) / 2}
                start, end = expression.operands
                features |= of_parts(inquiry, start, end)
                is_backwards = _is_backwards(inquiry, start, end, span.size)
                if "clock" in (start.origin, end.origin):
                    is_ahead = (span.size > 0) == (start.origin == "clock")
                    features["ahead of now" if is_ahead else "before now"] = 1.0
                    features["said the other way"] = max(
                        inquiry.claim.weight("AGO" if is_ahead else "AHEAD")
                        - inquiry.claim.weight("AHEAD" if is_ahead else "AGO"),
                        0.0,
                    )
                    if features["said the other way"] >= NEAR and inquiry.claim.weight("FROM_NOW") >= NEAR:
                        continue  # the days since a loan began are not the days that are left
                elif not any(_is_today(inquiry, each.value) for each in (start, end)):
                    features["said from now, and it is not"] = inquiry.claim.weight("FROM_NOW")
                yield Reading("worked", "span", features, mention, expression, conversion, is_backwards)
                if not (left := left - 1):
                    return


def lengths_of_records(inquiry: Inquiry, operands: Operands) -> Iterator[Reading]:
    """The time that a list's meetings take in all, and by how much a named journey is longer than another."""
    claim, mention, now = inquiry.claim, inquiry.mention, inquiry.scene.now
    for shape, scopes in operands.lists[:2] if claim.kind == "duration" else ():
        (conversion,) = conversions(mention.unit, "h")
        for scope in scopes[:3] if not claim.is_gap else ():
            lengths = lengths_of(scope.records, inquiry.index, now)
            if len(lengths) > 1 and fits(mention, value := conversion.of(total := sum(each.value for each in lengths))):
                formula = " + ".join(f"{{{place}}}" for place in range(len(lengths)))
                whole = Expression(total, "h", "worked", operation="sum", formula=formula, operands=tuple(lengths))
                features = of_scope(inquiry, scope) | shared.of_fit(claim, mention, None, float(value))
                yield Reading(
                    "statistic", "sum", features | {"its cue": claim.weight("SUM")}, mention, whole, conversion
                )
                return
        steps = [step for step in inquiry.focus_on(shape).steps if len(step.records) == 1]
        subjects, bases = ([s for s in steps if s.pull.is_compared == side][:1] for side in (False, True))
        pair = lengths_of([next(iter(step.records)) for step in subjects + bases], inquiry.index, now)
        if (
            len(pair) == 2
            and (gap := pair[0].value - pair[1].value)
            and fits(mention, value := conversion.of(abs(gap)))
        ):
            features, is_backwards = shared.of_direction(claim, 1 if gap > 0 else -1, is_change=True)
            features |= shared.of_fit(claim, mention, None, float(value)) | {"its cue": claim.is_gap}
            features |= {"operands: farthest": subjects[0].weight, "the pair that is compared": 1.0}
            ends = tuple(pair if gap > 0 else pair[::-1])
            found = Expression(abs(gap), "h", "worked", operation="difference", formula="{0} − {1}", operands=ends)
            yield Reading("worked", "difference", features, mention, found, conversion, is_backwards)


def asked_span(inquiry: Inquiry, lengths: list[Reading], arithmetic: Arithmetic) -> Iterator[Reading]:
    """The length of time that the words ask for, as a rival where it has another value."""
    mention = inquiry.mention
    for span in islice((span for span in arithmetic.spans if _is_asked_for(inquiry, span)), 1):
        expression = span.expression
        if not any(each.expression and each.expression.operands == expression.operands for each in lengths):
            features = of_parts(inquiry, *expression.operands) | {"operands: farthest": span.nearness}
            features["the nights of a stay"] = _counts_nights(inquiry.claim)
            conversion = conversions(mention.unit if inquiry.claim.kind else expression.unit, expression.unit)[0]
            yield Reading("rival", "span", features, mention, expression, conversion)


def _is_asked_for(inquiry: Inquiry, span: Operand) -> bool:
    """From now to a date, for "5 days left"; between a record's two dates, for "5 nights"."""
    claim, (start, end), operation = inquiry.claim, span.expression.operands, span.expression.operation
    if _counts_nights(claim):
        return operation == "days" and bool(start.field and end.field) and is_of_one_thing(span)
    if claim.kind != "duration" or claim.weight("FROM_NOW") < NEAR or "clock" not in (start.origin, end.origin):
        return False
    is_ahead = (span.size > 0) == (start.origin == "clock")
    is_in_its_unit = operation == ("hours" if claim.mention.unit in ("s", "min", "h") else "days")
    return is_in_its_unit and (claim.weight("AHEAD") > claim.weight("AGO")) == is_ahead


def _is_to_go(claim: Claim, span: Expression) -> bool:
    """Today may be one of the days that are left, but not of those "from now"."""
    is_from_now = any(each.origin == "clock" for each in span.operands)
    return is_from_now and claim.weight("FROM_NOW") >= NEAR > claim.weight("balance")


def _counts_nights(claim: Claim) -> bool:
    is_counted = any("nightly" in token.tags for token in claim.counted)
    return is_counted or claim.mention.unit in listed("NIGHT_COUNTERS", "cues")


def _is_today(inquiry: Inquiry, when: When) -> bool:
    return inquiry.scene.now is None or same_day(when, when_of(inquiry.scene.now))


def of_parts(inquiry: Inquiry, first: Expression, second: Expression) -> Features:
    features: Features = {"one record": first.record is not None and first.record is second.record}
    features["two records"] = bool(first.field and second.field) and first.record is not second.record
    cells = [(each.field, each.record) for each in (first, second) if each.field and each.record]
    features["operands: named"] = sum(inquiry.match(field).best for field, _ in cells) / 2
    conflicts = (shared.of_record(inquiry.focus(field), record, inquiry) for field, record in cells)
    features["an operand is of another record"] = max(
        (each.get("record: another is nearer", 0.0) for each in conflicts), default=0.0
    )
    beside = [each for each, line in inquiry.scene.stated[-4:] if line is inquiry.line]
    days = [each.value for each in beside if isinstance(each.value, When) and each.value.day]
    used = [each.value for each in (first, second) if isinstance(each.value, When)]
    features["a day of its sentence is not in it"] = bool(days) and not any(same_day(a, b) for a in days for b in used)
    said = [each.claim for each in (first, second) if each.claim and each.claim.sentence is not inquiry.claim.sentence]
    features["operand: words in common"] = max((inquiry.claim.shares_words(each) for each in said), default=0.0)
    return features


def _is_backwards(inquiry: Inquiry, start: Expression, end: Expression, size: float) -> bool:
    """A bus that is due at 8:17 and expected at 8:23 is not six minutes early."""
    if told := _side_of_a_moment(inquiry):
        side, whens = told
        is_start, is_end = (any(matches(when, each.value, False) for when in whens) for each in (start, end))
        if is_start != is_end:
            return side * size * (is_start - is_end) < 0
    late, early = inquiry.claim.weight("LATE"), inquiry.claim.weight("EARLY")
    if not (start.field and end.field and start.record is end.record) or max(late, early) < NEAR or late == early:
        return False
    return by_baseline(end.field, start.field) * size * (late - early) < 0


def _side_of_a_moment(inquiry: Inquiry) -> tuple[int, list[When]] | None:
    """-1 and 4:30 for "40 minutes before the 4:30 cutoff" and "4시 30분보다 40분 빠르다"."""
    claim, word = inquiry.claim, inquiry.claim.beside(1)
    tags = word.tags if word else NO_TAGS
    if claim.sentence.grammar.MARKER_FOLLOWS:
        near = [token for token in reversed(claim.clause_around[0]) if token.compared]
        side = ("LATE" in tags) - (not tags.isdisjoint(("EARLY", "FASTER")))
    else:
        later = claim.sentence.tokens[claim.index + 2 :][:_BASE_REACH]
        near = list(takewhile(lambda token: (token.is_word and "BREAK" not in token.tags) or token.mention, later))
        side = ("AFTER" in tags) - ("BEFORE" in tags)
    when = next((token.mention.when for token in near if token.mention), None)
    return (side, resolved(when, inquiry.scene.now)) if side and when else None
