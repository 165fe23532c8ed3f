"""Features of a calculation from its operands: how near at hand they are, and whether they belong together."""

from math import log

from speakable.checking.expressions.arithmetic import Worked
from speakable.checking.expressions.expression import Expression, Features
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.expressions.operands import Operand
from speakable.checking.readings import shared
from speakable.checking.readings.operations import said_per
from speakable.checking.text.claims import NEAR, Claim
from speakable.checking.text.tokens import SIGNS
from speakable.language.concepts import GENERIC, PERIODS

_FOR_ONE = ("PER", "unit", "rate", "rent", "EVERY", *PERIODS.values())
_BY_TIME = ("PER", "hourly", "daily", "nightly", "weekly", "monthly", "yearly", "rent", "rate")
_AMONG = 7  # tokens of "of the people who opened it"
_RECALLED = 16  # stated numbers whose working is looked at


def of_operands(inquiry: Inquiry, worked: Worked) -> Features:
    leaves = worked.leaves
    features = _of_the_whole(inquiry, worked) | {"worked as another": _is_worked_as_another(inquiry, worked)}
    for leaf in (described := leaves[:3]):
        for name, value in _of_one(inquiry, leaf).items():
            features[name] = features.get(name, 0.0) + 2 * value / len(described)
    operation = worked.operation
    if operation and len(leaves) == 2:
        first, second = (leaf.expression for leaf in leaves)
        sides = (first, second) if operation.is_symmetric else (second,)
        features["its cue, by an operand"] = max(_weight_by(each, *operation.second.split()) for each in sides)
        if worked.name == "difference" and second.field:  # "63 have not enrolled" is the users less the enrolled
            is_lacking = inquiry.claim.weight("NOT", "remaining") >= NEAR
            features["what is lacking of a named field"] = is_lacking * inquiry.match(second.field).best
        features["one sentence has both"] = bool(
            first.claim and second.claim and first.claim.sentence is second.claim.sentence
        )
    if operation and operation.gives == "fraction" and len(leaves) == 2:
        features |= _of_ratio(inquiry, *(leaf.expression for leaf in leaves))
    for step in (worked, *(operand.inner for operand in worked.operands if operand.inner)):
        if step.operation and step.operation.takes[1] == "factor":
            features |= _of_factor(inquiry, step)
        features |= _of_kinds(inquiry, step)
    return features


def _of_ratio(inquiry: Inquiry, part: Expression, whole: Expression) -> Features:
    """A rate is named for what is counted, and not for what it is counted among: the open rate is opened ÷ sent."""
    named = [inquiry.match(each.field).best if each.field else 0.0 for each in (part, whole)]
    claim = inquiry.claim
    among = _among(claim)
    is_among = [bool(each.field and not among.isdisjoint(each.field.wording.tags)) for each in (part, whole)]
    is_in_it = any(each.field is part.field and each.record is part.record for each in whole.operands)
    return {
        "ratio: its part is named": max(named[0] - named[1], 0.0),
        "ratio: only its whole is named": max(named[1] - named[0], 0.0),
        "ratio: among what is said": is_among[1] and not is_among[0],
        "ratio: among something else": not is_among[1] and not among.isdisjoint(inquiry.index.by_tag.keys()),
        "ratio: of a part to its own total": bool(part.field) and whole.operation == "sum" and is_in_it,
        "ratio: of two totals of a list": part.operation == whole.operation == "sum" and part.record is whole.record,
    }


def _among(claim: Claim) -> frozenset[str]:
    """The tags of the whole in "15% of those who opened it" and "열람한 사람 중 15%"."""
    before, after = claim.clause_around
    if claim.sentence.grammar.MARKER_FOLLOWS:
        ends = [place for place, token in enumerate(before) if not token.tags.isdisjoint(("AMONG", "OF", "THAN"))]
        words = before[: ends[-1] + 1] if ends else []
    else:
        is_marked = bool(after) and "AMONG" in after[0].tags
        words = [token for token in after[1:_AMONG] if token.roots][:2] if is_marked else []
    return frozenset(tag for token in words for tag in token.tags if tag[0] == "=" or tag.islower()) - GENERIC


def _of_kinds(inquiry: Inquiry, step: Worked) -> Features:
    """What makes no sense in any unit: a fee times the days until a flight, or a count as a share of a price."""
    if step.operation is None:
        return {}
    first, second = (operand.expression for operand in step.operands)
    if step.name == "product" and second.kind in ("duration", "months"):
        if inquiry.claim.weight(*_BY_TIME) or _weight_by(first, *_BY_TIME):
            return {}
        if first.field and not first.formula:
            return {"no rate for its length of time": 1.0}
        return {"no rate for a span" if step.operands[1].source == "span" else "no rate is said": 1.0}
    if step.operation.takes[1] in ("pair", "like") and (first.kind == "money") != (second.kind == "money"):
        other = first if second.kind == "money" else second
        is_bare = other.kind is None and other.field is None and not other.operation
        how = "a bare number" if is_bare else "a value of no known kind" if other.kind is None else "another kind"
        return {f"money with {how}, {'in a ratio' if step.operation.gives == 'fraction' else 'in a sum'}": 1.0}
    return {}


def _of_one(inquiry: Inquiry, leaf: Operand) -> Features:
    each, claim = leaf.expression, inquiry.claim
    features = {f"operand: {leaf.source}": 1.0}
    if each.field and each.record and not each.formula and each.field.shape.size > 1:
        steps = (step for step in inquiry.focus_on(each.field.shape).steps if len(step.records) < 3)
        features["operand: its record is named"] = max(
            (s.weight for s in steps if each.record in s.records), default=0.0
        )
        features["operand: of an unnamed record"] = leaf.is_unnamed
    if each.claim is None:
        return features
    if leaf.source == "sentence":
        features["operand: in its clause"] = (
            each.claim.token.clause in (claim.token.clause, claim.token.outer)
            or each.claim.token.outer == claim.token.clause
        )
    else:
        features["operand: words in common"] = claim.shares_words(each.claim)
    if leaf.source in ("stated", "sentence"):
        features["operand: a result"] = bool(each.formula)
    elif each.passage and each.passage in inquiry.scene.recent:
        features["operand: of the last turn"] = each.passage.serial >= inquiry.scene.recent[0].serial - 1
    return features


def _of_factor(inquiry: Inquiry, worked: Worked) -> Features:
    """A price for one is multiplied by a count or a length of time, and a total is divided by one."""
    amount, factor = (operand.expression for operand in worked.operands)
    way = "multiplied" if worked.name in ("product", "times") else "divided"
    features: Features = {}
    features[f"{way}: a price for one"] = _weight_by(amount, *_FOR_ONE)
    features[f"{way}: a total"] = _weight_by(amount, "SUM", "balance", "payment")
    noun = frozenset().union(*(token.roots for token in factor.claim.counted)) if factor.claim else frozenset()
    noun |= {
        PERIODS.get(factor.unit or "", ""),
        f"={factor.unit}",
        *(factor.field.wording.tags if factor.field else ()),
    }
    # What it is multiplied by stands by the amount ("a night"), and what it is divided by stands by the result.
    features[f"{way}: by what it is for"] = (
        _weight_by(amount, *noun) if way == "multiplied" else inquiry.claim.weight(*noun)
    )
    nouns = (tag for token in said_per(inquiry.claim) for tag in token.tags if tag[0] == "=" or tag.islower())
    features[f"{way}: it is said per its count"] = not noun.isdisjoint(nouns)
    features[f"{way}: by a named count"] = inquiry.match(factor.field).best if factor.field else 0.0
    if amount.field and factor.field and amount.field.shape is factor.field.shape:  # locker_fee and lockers
        common = (amount.field.wording.tags & factor.field.wording.tags) - GENERIC
        is_one_branch = bool(amount.field.keys[:-1]) and amount.field.keys[:-1] == factor.field.keys[:-1]
        features[f"{way}: by a count of its own"] = is_one_branch or any(
            tag[0] == "=" or tag.islower() for tag in common
        )
    return features


def _is_worked_as_another(inquiry: Inquiry, worked: Worked) -> bool:
    """The numbers of a column or a list are worked out alike, and two that fit one formula are no chance."""
    own, scene = [operand.expression for operand in worked.operands], inquiry.scene
    others = [each for each, _ in (*scene.stated[-_RECALLED:], *scene.later)] + list(scene.tried)
    for other in others:
        if other.operation == worked.name and len(other.operands) == len(own) and other.claim:
            alike = [_role(each) in map(_role, own) for each in other.operands]
            is_alike = all(alike) or (alike[-1] and own[0].passage and other.operands[0].passage)
            if is_alike and other.claim.size != inquiry.claim.size:
                return True
    return False


def _role(each: Expression) -> object:
    if each.claim and not each.passage and each.claim.sentence.is_row:
        return each.claim.token.cell, "column"
    return each.field.keys if each.field else each.operation or (each.value, each.unit)


def _weight_by(each: Expression, *tags: str) -> float:
    """That of the nearest of the tags in a value's name, or among the words that it was said with."""
    if each.field and not each.field.wording.all_tags.isdisjoint(tags):
        return 1.0
    return each.claim.weight(*tags) if each.claim else 0.0


def _of_the_whole(inquiry: Inquiry, worked: Worked) -> Features:
    leaves = worked.leaves
    nearness = [leaf.nearness for leaf in leaves]
    features = {"operands: farthest": min(nearness), "operands: mean nearness": sum(nearness) / len(leaves)}
    features["operands: tried"] = log(worked.cost) / 3
    features["operands: many"] = log(len(leaves) / 2) if len(leaves) > 1 else 0.0
    features["two steps"] = any(operand.parts for operand in worked.operands)
    first, second = leaves[0].expression, leaves[-1].expression
    if first.field and second.field:
        is_same_field = first.field.keys == second.field.keys
        features["one field"] = is_same_field
        features["one record"] = first.record is second.record
        features["unlike kinds"] = bool(first.kind and second.kind and first.kind != second.kind)
    features["operands: named"] = sum(
        inquiry.match(leaf.expression.field).best for leaf in leaves[:3] if leaf.expression.field
    ) / min(len(leaves), 3)
    if len(leaves) == 2 and (is_supposed := inquiry.claim.weight("IF", "WITH", "WITHOUT")) and inquiry.fields:
        is_told = any(leaf.source in ("user", "supposed", "sentence", "text", "prompt") for leaf in leaves)
        meant = [(inquiry.fields[0], record) for record in inquiry.meant(inquiry.fields[0], 1)]
        is_meant = any((each.field, each.record) in meant for each in (first, second))
        features["the meant value, changed as supposed"] = is_supposed * (is_told and is_meant)
    features["written out"] = all(leaf.source in ("sentence", "supposed") for leaf in leaves) and any(
        t.text in SIGNS for t in inquiry.claim.sentence.tokens
    )
    before = inquiry.claim.sentence.tokens[: inquiry.claim.index]
    is_a_result = any(token.text == "=" for token in before[-3:]) and sum(token.is_quantity for token in before) > 1
    features["it ignores its equation"] = is_a_result and not features["written out"]
    features["equals an operand"] = any(
        abs(abs(leaf.size) - abs(worked.size)) <= float(inquiry.mention.step) / 2 for leaf in leaves
    )
    cells = (each for leaf in leaves[:3] if (each := leaf.expression).field and not each.formula)
    records = [shared.of_record(inquiry.focus(e.field), e.record, inquiry) for e in cells if e.field and e.record]
    is_of_several = features["two steps"] and all("record: named in its sentence" in each for each in records)
    conflicts = [each.get("record: another is nearer", 0.0) * (not is_of_several) for each in records]
    features["every operand is of another record"] = min(conflicts) if len(conflicts) == min(len(leaves), 3) else 0.0
    is_compared = len(conflicts) == 2 == len(leaves) and features.get("one field") and not min(conflicts)
    features["it is set against another record" if is_compared else "an operand is of another record"] = max(
        conflicts, default=0.0
    )
    return features
