"""Features of a calculation from its operands: how near at hand they are, and whether they belong together."""

from math import log

from speakable.checking.expressions.arithmetic import Worked
from speakable.checking.expressions.expression import Expression
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.expressions.operands import Operand, is_supposable
from speakable.checking.readings import shared
from speakable.checking.readings.reading import Features
from speakable.checking.text.claims import NEAR
from speakable.language.concepts import BASES, PERIODS

_SIGNS = frozenset("+-−×*/÷=")
_FOR_ONE = ("PER", "unit", "rate", "rent", "EVERY", *PERIODS.values())
_RECALLED = 16  # stated numbers whose working is looked at


def of_operands(inquiry: Inquiry, worked: Worked) -> Features:
    leaves = worked.leaves
    features = _of_the_whole(inquiry, worked) | _of_precedent(inquiry, worked)
    for leaf in (described := leaves[:3]):
        for name, value in _of_one(inquiry, leaf).items():
            features[name] = features.get(name, 0.0) + 2 * value / len(described)
    operation = worked.operation
    if operation and len(leaves) == 2:
        first, second = (leaf.expression for leaf in leaves)
        sides = (first, second) if operation.is_symmetric else (second,)
        features["its cue, by an operand"] = max(_weight_by(each, *operation.second.split()) for each in sides)
        features["one sentence has both"] = bool(
            first.claim and second.claim and first.claim.sentence is second.claim.sentence
        )
        features["operands: words between them"] = _words_in_common(_roots(first), _roots(second)) * (
            not features["one sentence has both"]
        )
    for step in (worked, *(operand.inner for operand in worked.operands if operand.inner)):
        if step.operation and step.operation.takes[1] == "factor":
            features |= _of_factor(inquiry, step)
    return features


def _of_one(inquiry: Inquiry, leaf: Operand) -> Features:
    each, claim = leaf.expression, inquiry.claim
    features = {f"operand: {leaf.source}": 1.0, "operand: was said": float(leaf.was_said)}
    if each.field and not each.formula:
        features["operand: an argument"] = each.field.is_argument
        if each.record and each.field.shape.size > 1:
            steps = inquiry.focus_on(each.field.shape).steps
            features["operand: its record is named"] = max(
                (s.weight for s in steps if each.record in s.records and len(s.records) < 3), default=0.0
            )
            features["operand: of an unnamed record"] = leaf.is_unnamed
    if each.claim is None:
        return features
    features["operand: a limit"] = each.claim.is_limit
    if leaf.source == "sentence":
        features["operand: in its clause"] = (
            each.claim.token.clause in (claim.token.clause, claim.token.outer)
            or each.claim.token.outer == claim.token.clause
        )
    else:
        shared_words = features["operand: words in common"] = _words_in_common(claim.roots, each.claim.roots)
        features["operand: prose with no word in common"] = each.passage is not None and shared_words < 0.1
        names = (p for p in inquiry.pulls[:3] if p.pointer.kind == "name" and p.weight >= NEAR and p.pointer.roots)
        features["operand: has the record's name"] = any(p.pointer.roots <= each.claim.roots.keys() for p in names)
    if leaf.source in ("stated", "sentence"):
        features["operand: a result"] = bool(each.formula)
        features["operand: used already"] = any(each in s.operands for s, _ in inquiry.scene.stated[-_RECALLED:])
    elif each.passage and each.passage in inquiry.scene.recent:
        features["operand: of the last turn"] = each.passage.serial >= inquiry.scene.recent[0].serial - 1
    return features


def _of_factor(inquiry: Inquiry, worked: Worked) -> Features:
    """A price for one is multiplied by a count or a length of time, and a total is divided by one."""
    amount, factor = (operand.expression for operand in worked.operands)
    size, way = worked.operands[1].size, "multiplied" if worked.name in ("product", "times") else "divided"
    kind = "a count" if factor.kind == "count" or (factor.claim and factor.claim.counted) else factor.kind
    kind = "a time" if kind in ("duration", "months") else kind if kind in (None, "a count", "money") else "a measure"
    features = {
        f"{way} by {kind or 'a bare number'}": 1.0,
        f"{way} by a small whole number": size.is_integer() and size <= 31,
    }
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
    return features


def _of_precedent(inquiry: Inquiry, worked: Worked) -> Features:
    """A table's column, or a list's next item, is worked out as the one before it was."""
    own, best = [_role(operand.expression) for operand in worked.operands], 0.0
    for stated, _ in inquiry.scene.stated[-_RECALLED:]:
        if stated.operation == worked.name and len(stated.operands) == len(own):
            best = max(best, sum(_role(each) in own for each in stated.operands) / len(own))
    return {"worked as one before": best == 1, "worked partly as one before": 0 < best < 1}


def _role(each: Expression) -> object:
    if each.claim and not each.passage and each.claim.sentence.is_row:
        return each.claim.token.cell, "column"
    return each.field.keys if each.field else each.operation or (each.value, each.unit)


def _weight_by(each: Expression, *tags: str) -> float:
    """That of the nearest of the tags in a value's name, or among the words that it was said with."""
    if each.field and not each.field.wording.all_tags.isdisjoint(tags):
        return 1.0
    return each.claim.weight(*tags) if each.claim else 0.0


def _roots(each: Expression) -> dict[str, float]:
    return each.claim.roots if each.claim else dict.fromkeys(each.field.wording.tags if each.field else (), 1.0)


def _words_in_common(mine: dict[str, float], theirs: dict[str, float]) -> float:
    return max((mine[root] * theirs[root] for root in mine.keys() & theirs.keys() if root[0] != "#"), default=0.0)


def _of_the_whole(inquiry: Inquiry, worked: Worked) -> Features:
    leaves = worked.leaves
    nearness = [leaf.nearness for leaf in leaves]
    features = {"operands: farthest": min(nearness), "operands: mean nearness": sum(nearness) / len(leaves)}
    features["operands: tried"] = log(worked.cost) / 3
    features["operands: many"] = log(len(leaves) / 2) if len(leaves) > 1 else 0.0
    tokens, used = inquiry.claim.sentence.tokens, {abs(leaf.expression.value) for leaf in leaves}
    unused = [
        t
        for t in tokens
        if t.mention and t.is_quantity and t is not inquiry.claim.token and abs(t.mention.value) not in used
    ]
    features["operands: others of its clause are left out"] = any(
        t.clause == inquiry.claim.token.clause for t in unused
    )
    if worked.operation and worked.operation.takes[1] == "factor" and leaves[-1].source not in ("sentence", "supposed"):
        features["operands: a count of its sentence is left out"] = any(
            t.mention and is_supposable(t.mention) for t in unused
        )
    features["operands: all of its sentence"] = not unused and len(inquiry.claim.sentence.numbers) > 1
    for operand in worked.operands:
        if operand.parts:
            features["two steps"] = features[f"after a {operand.expression.operation}"] = 1.0
            cues = operand.inner.operation.cues if operand.inner and operand.inner.operation else "SUM"
            features["its first step's cue"] = inquiry.claim.weight(*cues.split())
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
    tags = frozenset().union(*(leaf.expression.field.wording.all_tags for leaf in leaves if leaf.expression.field))
    features["field: its noun is another's"] = shared.counts_another(inquiry, tags)
    features["counts of different things are added"] = (
        inquiry.claim.is_count
        and worked.name in ("sum", "difference", "run", "chosen", "fields")
        and not features.get("one field", True)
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
    is_compared = len(conflicts) == 2 == len(leaves) and features.get("one field") and not min(conflicts)
    features["it is set against another record" if is_compared else "an operand is of another record"] = max(
        conflicts, default=0.0
    )
    return features


def _differ_in_basis(inquiry: Inquiry, first: Expression, second: Expression) -> bool:
    """An asking price and a traded one are compared only where the answer names both."""
    assert first.field and second.field
    for group in BASES:
        mine, theirs = group & first.field.wording.all_tags, group & second.field.wording.all_tags
        if mine and theirs and mine != theirs and not (inquiry.claim.weight(*mine) and inquiry.claim.weight(*theirs)):
            return True
    return False
