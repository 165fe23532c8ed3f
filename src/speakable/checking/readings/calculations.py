"""Readings as a calculation. Each is priced by how many others are as near at hand, since one of those may fit too."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from math import log

from speakable.checking.expressions.arithmetic import OTHER_CUES, Arithmetic, Worked
from speakable.checking.expressions.expression import Expression
from speakable.checking.expressions.fitting import Conversion, conversions, fits
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.expressions.operands import Operand, Operands, time_of
from speakable.checking.expressions.spans import shifts, spans
from speakable.checking.facts.fields import MOMENT
from speakable.checking.facts.keys import year_among
from speakable.checking.facts.moments import has_date, in_own_zone, is_vague, matches, order_of, resolved
from speakable.checking.readings import shared
from speakable.checking.readings.reading import Features, Reading
from speakable.checking.text.claims import NEAR
from speakable.language.concepts import BASELINES, BASES
from speakable.stored import when_of
from speakable.values.mention import When
from speakable.values.units import convert, dimension

_MOST_SPANS, _MOST_SHIFTS, _MOST_ASKED = 3, 3, 4
_SURELY_ANOTHER = 0.9
_BY_TIME = ("PER", "hourly", "daily", "nightly", "weekly", "monthly", "yearly", "rent", "rate")
_SIGNS = frozenset("+-−×*/÷=")


def calculations(
    inquiry: Inquiry, arithmetic: Arithmetic, found: list[Worked], *, any_value: bool = False
) -> Iterator[Reading]:
    claim, mention = inquiry.claim, inquiry.mention
    for worked in found:
        expression = arithmetic.exact(worked)
        if expression is None or not (any_value or fits(mention, expression.value)):
            continue
        if worked.name in ("difference", "change") and _compares_others(inquiry, worked):
            continue
        features = shared.of_fit(claim, mention, None, worked.size) | _of_operands(inquiry, worked)
        if worked.name == "share" and _is_share_of_another(worked, features):
            continue
        features["others that fit"] = 0.0 if any_value else log(len(found))
        cues = (worked.operation.cues if worked.operation else OTHER_CUES.get(worked.name, "")).split()
        features["its cue"] = claim.weight(*cues) if cues else 0.0
        is_unasked = not features["its cue"] and all(leaf.source == "cell" for leaf in worked.leaves)
        features["no cue, and no operand is named"] = is_unasked and not features["operands: named"]
        features["no rate for its length of time"] = worked.name == "product" and _lacks_a_rate(inquiry, worked)
        features["it is said per unit"] = claim.weight("PER") * (worked.name in ("product", "times"))
        is_backwards = False
        if worked.name in ("difference", "change", "share"):
            features |= _of_comparison(inquiry, worked)
            order = _order(inquiry, *worked.operands)
            if worked.name != "difference":
                features["base: " + ("unknown" if not order else "right" if order > 0 else "the subject")] = 1.0
            if worked.name != "share":
                sign = order if worked.name == "difference" else (1 if worked.size > 0 else -1) * (order >= 0)
                direction, is_opposed = shared.of_direction(claim, sign, is_change=True)
                features |= direction
                is_plain = order != 0 and not features.get("two steps") and claim.is_gap >= NEAR
                is_backwards = is_plain and (
                    is_opposed or (worked.name == "change" and order < 0 and claim.direction != 0)
                )
            first, second = (operand.expression for operand in worked.operands)
            are_rates = (
                worked.name == "difference"
                and mention.unit == "percent"
                and {first.unit, second.unit} <= {"percent", "ratio"}
            )
            features["percent for points"] = are_rates and not features["written out"] and claim.is_gap >= NEAR
            is_backwards = is_backwards or bool(features["percent for points"] and features.get("a like pair"))
        yield Reading("worked", worked.name, features, mention, expression, None, is_backwards)


def asked_comparison(inquiry: Inquiry, arithmetic: Arithmetic) -> Iterator[Reading]:
    """The comparison that the words set up, as a rival where it has another value."""
    claim, mention = inquiry.claim, inquiry.mention
    if claim.is_gap < NEAR and claim.kind != "multiple":
        return
    wanted = "share" if claim.kind == "multiple" else "change" if claim.kind == "rate" else "difference"
    pairs = [
        worked
        for worked in arithmetic.comparisons(wanted)
        if wanted == "difference" or _order(inquiry, *worked.operands) > 0
    ]
    asked = [
        r
        for r in calculations(inquiry, arithmetic, pairs[:_MOST_ASKED], any_value=True)
        if r.features.get("a like pair of the best field")
    ]
    if asked and not any(r.expression and fits(mention, r.expression.value) for r in asked):
        best = max(asked, key=lambda r: r.features["the pair that is compared"] + r.features["operands: farthest"])
        assert best.expression is not None
        features = {
            name: best.features[name] for name in ("the pair that is compared", "operands: farthest", "operands: named")
        }
        yield Reading(
            "rival",
            "comparison",
            features | shared.closeness(mention, best.expression, Conversion("same")),
            mention,
            best.expression,
        )


def _lacks_a_rate(inquiry: Inquiry, worked: Worked) -> bool:
    """An amount that is due in 10 days is not ten times over."""
    amount, factor = (operand.expression for operand in worked.operands)
    if factor.kind not in ("duration", "months") or amount.field is None or amount.formula:
        return False
    return amount.field.wording.all_tags.isdisjoint(_BY_TIME) and not inquiry.claim.weight(*_BY_TIME)


def _is_share_of_another(worked: Worked, features: Features) -> bool:
    """Monday's share of the total is not Tuesday's."""
    return worked.operands[1].source == "statistic" and features["an operand is of another record"] >= _SURELY_ANOTHER


def _compares_others(inquiry: Inquiry, worked: Worked) -> bool:
    """What is said to be "more than Lumen's" is no gap between two other records, nor is a cell a gap."""
    a, b = (operand.expression for operand in worked.operands)
    if a.field is None or a.field is not b.field:
        return False
    if a.formula or b.formula:  # the total of two less one of them is only the other
        return a.operation == "sum" and any(found.field is a.field for found in inquiry.found) and not b.formula
    pulls = (step for step in inquiry.focus(a.field).steps if step.pull.is_compared and step.pull.zone == "sentence")
    named = [step.records for step in pulls if step.pull.pointer.kind == "name" and step.pull.pointer.quality >= 0.8]
    return len(named) == 1 and bool(named[0]) and named[0].isdisjoint((a.record, b.record))


def _of_comparison(inquiry: Inquiry, worked: Worked) -> Features:
    """Whether it is just the comparison that the words set up: one field of two records, or two fields of one."""
    first, second = worked.operands
    a, b = first.expression, second.expression
    if not (a.field and b.field and a.record and b.record) or first.parts or second.parts:
        return {}
    is_alike = a.field.keys == b.field.keys or (
        a.record is b.record and (a.field.unit, a.field.wording.hint) == (b.field.unit, b.field.wording.hint)
    )
    if not is_alike:
        return {}
    is_named = (
        max(inquiry.match(a.field).strength, inquiry.match(b.field).strength)
        >= max((inquiry.match(f).strength for f in inquiry.worded[:3] if f.kind != MOMENT), default=0.0) - 0.2
    )
    gap = inquiry.claim.is_gap
    features = {
        "a like pair": 1.0,
        "a like pair, said as a gap": gap,
        "a like pair of the best field": is_named,
        "a like pair of the best field, as a gap": gap * is_named,
    }
    features["the pair that is compared"] = first.is_base != second.is_base
    features["the pair that is compared, of the best field"] = is_named and first.is_base != second.is_base
    return features


def _of_operands(inquiry: Inquiry, worked: Worked) -> Features:
    leaves = worked.leaves
    nearness = [leaf.nearness for leaf in leaves]
    features = {"operands: farthest": min(nearness), "operands: mean nearness": sum(nearness) / len(leaves)}
    features["operands: tried"] = log(worked.cost) / 3
    features["operands: many"] = log(len(leaves) / 2) if len(leaves) > 1 else 0.0
    for leaf in leaves[:3]:
        features[f"operand: {leaf.source}"] = features.get(f"operand: {leaf.source}", 0.0) + 1 / min(len(leaves), 3) * 2
    for operand in worked.operands:
        if operand.parts:
            features["two steps"] = features[f"after a {operand.expression.operation}"] = 1.0
    first, second = leaves[0].expression, leaves[-1].expression
    if first.field and second.field:
        is_same_field = first.field.keys == second.field.keys
        features["one field"] = is_same_field
        features["one record"] = first.record is second.record
        features["neither field nor record in common"] = not is_same_field and first.record is not second.record
        features["unlike kinds"] = bool(first.kind and second.kind and first.kind != second.kind)
        features["on different bases"] = _differ_in_basis(inquiry, first, second)
    features["operands: named"] = sum(
        inquiry.match(leaf.expression.field).best for leaf in leaves[:3] if leaf.expression.field
    ) / min(len(leaves), 3)
    kind, meant = inquiry.claim.kind, inquiry.fields[0] if inquiry.fields else None
    features["it starts from the best field"] = (
        any(leaf.expression.field is meant for leaf in leaves) and meant is not None
    )
    is_told = any(leaf.source in ("user", "supposed", "sentence", "text", "prompt") for leaf in leaves)
    is_meant = meant is not None and any(leaf.expression.record in inquiry.meant(meant, 1) for leaf in leaves)
    if len(leaves) == 2 and is_told and is_meant and features["it starts from the best field"]:
        features["the meant value, changed by what was said"] = 1.0
        features["the meant value, changed as supposed"] = inquiry.claim.weight("IF", "WITH", "WITHOUT")
    features["it leaves out a named field"] = (
        inquiry.match(meant).best * (not features["it starts from the best field"]) if meant else 0.0
    )
    features["an operand of no known kind"] = (
        bool(kind)
        and worked.name in ("sum", "difference", "midpoint")
        and any(leaf.expression.kind is None for leaf in leaves)
    )
    features["operands: unnamed"] = (
        sum(
            leaf.source == "cell"
            and leaf.expression.field is not None
            and not inquiry.match(leaf.expression.field).best
            for leaf in leaves[:3]
        )
        / 2
    )
    features["a unit is assumed"] = any(leaf.rate != 1 and leaf.expression.unit is None for leaf in leaves)
    features["no unit in common"] = (
        bool(inquiry.claim.kind)
        and worked.name in ("times", "per")
        and all(leaf.expression.kind != inquiry.claim.kind for leaf in leaves)
    )
    features["is compared as named"] = any(leaf.is_base for leaf in leaves)
    features["ignores what is compared"] = (
        any(p.is_compared and p.zone == "sentence" for p in inquiry.pulls) and not features["is compared as named"]
    )
    features["written out"] = all(leaf.source in ("sentence", "supposed") for leaf in leaves) and any(
        t.text in _SIGNS for t in inquiry.claim.sentence.tokens
    )
    features["equals an operand"] = any(
        abs(abs(leaf.size) - abs(worked.size)) <= float(inquiry.mention.step) / 2 for leaf in leaves
    )
    conflicts = [
        shared.of_record(inquiry.focus(each.field), each.record, inquiry).get("record: another is nearer", 0.0)
        for leaf in leaves[:3]
        if (each := leaf.expression).field and each.record and not each.formula
    ]
    features["every operand is of another record"] = min(conflicts) if len(conflicts) == min(len(leaves), 3) else 0.0
    features["an operand is of another record"] = max(conflicts, default=0.0)
    return features


def _differ_in_basis(inquiry: Inquiry, first: Expression, second: Expression) -> bool:
    """An asking price and a traded one are compared only where the answer names both."""
    assert first.field and second.field
    for group in BASES:
        mine, theirs = group & first.field.wording.all_tags, group & second.field.wording.all_tags
        if mine and theirs and mine != theirs and not (inquiry.claim.weight(*mine) and inquiry.claim.weight(*theirs)):
            return True
    return False


def _order(inquiry: Inquiry, first: Operand, second: Operand) -> int:
    """1 where the words make the first the subject and the second its base, -1 the other way round, and else 0."""
    if first.is_base != second.is_base:
        return 1 if second.is_base else -1
    a, b = first.expression, second.expression
    ends = [
        each.claim is not None and each.claim.sentence is inquiry.claim.sentence and each.claim.is_end
        for each in (a, b)
    ]
    is_change = any(e.claim and (e.claim.is_origin or e.claim.index > inquiry.claim.index) for e in (a, b))
    if ends[0] != ends[1] and (is_change or not (a.claim and b.claim)):
        return 1 if ends[0] else -1
    if all(years := (_year_of(a), _year_of(b))) and years[0] != years[1]:
        return 1 if years[0] > years[1] else -1
    if not (a.field and b.field and a.record and b.record):
        return 0
    if a.field.keys != b.field.keys:
        baselines = [not each.wording.all_tags.isdisjoint(BASELINES) for each in (a.field, b.field)]
        return baselines[1] - baselines[0]
    if a.record.replaced is b.record or b.record.replaced is a.record:
        return 1 if b.record.replaced is a.record else -1
    steps = inquiry.focus(a.field).steps
    named = next(
        (s for s in steps if s.pull.pointer.kind == "name" and (a.record in s.records) != (b.record in s.records)), None
    )
    is_own = named is not None and (named.pull.zone == "sentence" or all(s.pull.zone != "sentence" for s in steps))
    if named and named.weight >= NEAR and is_own:
        return 1 if a.record in named.records else -1
    times = [time_of(each, inquiry.index.fields_of(each.record)) for each in (a, b) if each.record]
    return (times[0] > times[1]) - (times[0] < times[1]) if times[0] and times[1] else 0


def _year_of(expression: Expression) -> int:
    """That of its column, or the one that stands by it in prose."""
    if expression.field or not (claim := expression.claim):
        return expression.field.wording.year if expression.field else 0
    return year_among(token_tag for weight, token in claim.weighed if weight >= NEAR for token_tag in token.roots)


def lengths_of_time(inquiry: Inquiry, arithmetic: Arithmetic, *, any_value: bool = False) -> Iterator[Reading]:
    mention, left = inquiry.mention, _MOST_SPANS
    if inquiry.claim.kind not in (None, "duration", "months"):
        return
    for rank, span in enumerate(arithmetic.spans):
        expression = span.expression
        for conversion in conversions(mention.unit if inquiry.claim.kind else expression.unit, expression.unit):
            value = conversion.of(expression.value)
            if any_value or fits(mention, value):
                features = shared.of_fit(inquiry.claim, mention, None, float(value)) | {expression.operation: 1.0}
                features |= {"operands: farthest": span.nearness, "operands: tried": log(1 + rank) / 2}
                start, end = expression.operands
                features["one record"] = start.record is not None and start.record is end.record
                if "clock" in (start.origin, end.origin):
                    is_ahead = (span.size > 0) == (start.origin == "clock")
                    features["ahead of now" if is_ahead else "before now"] = 1.0
                    features["said the other way"] = max(
                        inquiry.claim.weight("AGO" if is_ahead else "AHEAD")
                        - inquiry.claim.weight("AHEAD" if is_ahead else "AGO"),
                        0.0,
                    )
                yield Reading("worked", "span", features, mention, expression, conversion)
                if not (left := left - 1):
                    return


def moments(inquiry: Inquiry, operands: Operands) -> Iterator[Reading]:
    """A moment that no field holds: the present, one moved by a length of time, or one inside a period."""
    now, own = inquiry.scene.now, inquiry.mention
    dated = operands.moments
    if own.when and own.when.minute is not None and not has_date(own.when) and own.text[-1].isdigit():  # "01:30" to go
        hours = Fraction((own.when.hour or 0) * 60 + own.when.minute, 60)
        lengths = [
            *spans(replace(own, unit="h"), dated, now),
            *(o for o in operands.stated if dimension(o.expression.unit) == "duration"),
        ]
        for span in lengths:
            if convert(span.expression.value, span.expression.unit or "", "h") == hours:
                yield Reading(
                    "worked",
                    "span",
                    {"exact": 1.0, "hours": 1.0, "operands: farthest": span.nearness},
                    own,
                    span.expression,
                )
                break
    for mention in inquiry.claim.mentions:
        if mention.when is None or is_vague(mention.when):
            continue
        whens, hedged = resolved(mention.when, now), mention.hedge is not None
        whens += [here for when in whens if (here := in_own_zone(when, now))]
        stamps = [source.at.astimezone(source.zone) for source in list(inquiry.index.sources)[-8:] if source.at]
        for present in dict.fromkeys(map(when_of, [now, *stamps] if now else stamps)):
            if any(matches(said, present, hedged) for said in whens):
                yield Reading("worked", "present", {}, mention, Expression(present, None, "clock"))
                break
        fitting = (
            each
            for each in shifts(dated, operands.numbers, now)
            if any(matches(said, each[0].value, hedged) for said in whens)
        )
        for _, (expression, start, length) in zip(range(_MOST_SHIFTS), fitting, strict=False):
            features = {
                "operands: farthest": min(start.nearness, length.nearness),
                f"operand: {length.source}": 1.0,
                f"from {start.source}": 1.0,
            }
            features["one record"] = (
                start.expression.record is not None and start.expression.record is length.expression.record
            )
            features["backwards"] = "−" in expression.formula
            yield Reading("worked", "shift", features, mention, expression)
        if period := _period_around(whens, dated):
            yield Reading("worked", "in a period", {"operands: farthest": period.nearness}, mention, period.expression)


def _period_around(whens: list[When], dated: list[Operand]) -> Operand | None:
    starts = [o for o in dated if o.expression.field and "start" in o.expression.field.wording.all_tags]
    for start in starts:
        first = start.expression
        for end in (o.expression for o in dated if o.expression.record is first.record and o.expression is not first):
            for said in whens:
                filled = said._replace(year=said.year or first.value.year, month=said.month or first.value.month)
                if (
                    said.day
                    and has_date(end.value)
                    and order_of(first.value)[:3] <= order_of(filled)[:3] <= order_of(end.value)[:3]
                ):
                    return start
    return None
