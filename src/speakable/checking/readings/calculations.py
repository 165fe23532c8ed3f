"""Readings as a calculation. Each is priced by how many others are as near at hand, since one of those may fit too."""

from collections.abc import Iterator
from math import log

from speakable.checking.expressions.arithmetic import OTHER_CUES, Arithmetic, Worked
from speakable.checking.expressions.expression import Expression
from speakable.checking.expressions.fitting import Conversion, fits
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.readings import shared
from speakable.checking.readings.comparisons import compares_others, of_comparison, order_between
from speakable.checking.readings.reading import Features, Reading
from speakable.checking.text.claims import NEAR
from speakable.language.concepts import BASES

_MOST_ASKED = 4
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
        if worked.name in ("difference", "change") and compares_others(inquiry, worked):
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
            features |= of_comparison(inquiry, worked)
            order = order_between(inquiry, *worked.operands)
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
        if wanted == "difference" or order_between(inquiry, *worked.operands) > 0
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
