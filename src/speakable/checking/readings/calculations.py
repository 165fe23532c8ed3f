"""Readings as a calculation. Each is priced by how many others are as near at hand, since one of those may fit too."""

from collections.abc import Iterator
from math import log

from speakable.checking.expressions.arithmetic import Arithmetic, Worked
from speakable.checking.expressions.expression import Expression, Features
from speakable.checking.expressions.fitting import Conversion, fits
from speakable.checking.expressions.formulas import FORMULA_CUES
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.readings import shared
from speakable.checking.readings.company import holds_changes
from speakable.checking.readings.comparisons import (
    are_ranks,
    as_said,
    compares_others,
    is_order_guessed,
    mixes_bases,
    of_comparison,
    order_between,
)
from speakable.checking.readings.hearsay import rests_on_hearsay
from speakable.checking.readings.operands import of_operands
from speakable.checking.readings.reading import Reading
from speakable.checking.text.claims import NEAR, Claim
from speakable.checking.text.tokens import DIRECTIONS
from speakable.language.concepts import RECURRING

_COMPARISONS = ("difference", "change", "share")
_CUES = ("SUM", "GAP", "UP", "DOWN", "SHARE", "PER", "MEAN", "PRODUCT", "balance")
_MOST_ASKED = 4
_SURELY_ANOTHER = 0.9
_BESIDE = 0.9  # the weight of a word that stands right by the number


def calculations(
    inquiry: Inquiry, arithmetic: Arithmetic, found: list[Worked], *, any_value: bool = False
) -> Iterator[Reading]:
    claim, mention = inquiry.claim, inquiry.mention
    different = 1 if any_value else len({each.values for each in found})
    orders = _orders(inquiry, found)
    for worked in found:
        expression = arithmetic.exact(worked)
        if expression is None or not (any_value or _gives(inquiry, expression)):
            continue
        if worked.name in ("difference", "change") and (
            compares_others(inquiry, worked) or mixes_bases(inquiry, worked)
        ):
            continue
        if _is_built_on_hearsay(inquiry, worked) or (worked.name == "lowered" and _is_what_is_saved(claim)):
            continue
        features = shared.of_fit(claim, mention, None, worked.size) | of_operands(inquiry, worked)
        if worked.name == "share" and (
            _is_share_of_another(worked, features)
            or _is_said_as_a_change(inquiry, worked)
            or _is_upside_down(inquiry, worked)
        ):
            continue
        features["others that fit"] = log(different)
        cues = (worked.operation.cues if worked.operation else FORMULA_CUES.get(worked.name, "")).split()
        features["its cue"] = claim.weight(*cues) if cues else 0.0
        features["no cue"] = not features["its cue"]
        features["another cue is nearer"] = max(claim.weight(*_CUES) - features["its cue"], 0.0)
        features["no operand is of its kind"] = _is_of_no_kind(inquiry, worked)
        features["it is said per unit"] = claim.weight("PER") * _is_for_many(inquiry, worked)
        features["no mean, though one is asked for"] = _lacks_a_mean(inquiry, expression)
        is_backwards = False
        if worked.name in _COMPARISONS:
            features |= of_comparison(inquiry, worked)
            order = orders[worked]
            if worked.name != "difference":
                features["base: " + ("unknown" if not order else "right" if order > 0 else "the subject")] = 1.0
            if worked.name != "share":
                sign = order if worked.name == "difference" else (1 if worked.size > 0 else -1) * (order >= 0)
                sign *= 1 if not are_ranks(worked) else 0 if mention.signed else -1  # +3 is said of either way
                direction, is_opposed = shared.of_direction(claim, sign, is_change=True)
                features |= direction
                if is_opposed and not order and claim.is_gap >= NEAR and not any_value:
                    continue  # a rise of 12% is no fall of 12%, whichever came first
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
        if is_backwards and is_order_guessed(inquiry, worked) and not features["percent for points"]:
            yield Reading("worked", worked.name, features | {"against a guessed order": 1.0}, mention, expression)
        yield Reading("worked", worked.name, features, mention, expression, None, is_backwards)


def _orders(inquiry: Inquiry, found: list[Worked]) -> dict[Worked, int]:
    """Which operand of each comparison is its base. What the words say of a stated value holds for its cell too."""
    orders = {each: order_between(inquiry, *each.operands) for each in found if each.name in _COMPARISONS}
    sizes = {each: tuple(operand.size for operand in each.operands) for each in orders}
    told = {sizes[each]: order for each, order in orders.items() if order and not is_order_guessed(inquiry, each)}
    return {each: order or told.get(sizes[each], 0) for each, order in orders.items()}


def _is_of_no_kind(inquiry: Inquiry, worked: Worked) -> bool:
    """Two bare counts add up to no percentage."""
    kind, is_a_fraction = inquiry.claim.kind, worked.operation and worked.operation.gives == "fraction"
    return bool(kind) and not is_a_fraction and all(leaf.expression.kind != kind for leaf in worked.leaves)


def asked_comparison(inquiry: Inquiry, arithmetic: Arithmetic, fitting: list[Reading]) -> Iterator[Reading]:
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
    if asked and not any(r.expression and _gives(inquiry, r.expression) for r in asked):
        best = max(asked, key=lambda r: r.features["the pair that is compared"] + r.features["operands: farthest"])
        assert best.expression is not None
        nearest = best.features["operands: farthest"]
        if any(r.kind == wanted and r.features["operands: farthest"] >= nearest for r in fitting):
            return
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


def _gives(inquiry: Inquiry, each: Expression) -> bool:
    """ "16km/h 초과" may be by how much a limit was passed, and no bound."""
    mention = inquiry.mention
    is_by_how_much = (
        mention.hedge in ("over", "under") and each.operation == "difference" and each.value == mention.value
    )
    return fits(mention, each.value) or (is_by_how_much and inquiry.claim.sentence.grammar.MARKER_FOLLOWS)


def _is_for_many(inquiry: Inquiry, worked: Worked) -> bool:
    """A product is, unless its factor says what it is per: the 100 of "100엔당", or times_per_day."""
    if worked.name not in ("product", "times"):
        return False
    amount, factor = (operand.expression for operand in worked.operands)
    periods = RECURRING & amount.field.wording.tags if amount.field else ()
    if factor.kind not in ("duration", "months") and inquiry.claim.weight(*periods) >= NEAR:
        return False  # two of what is $12 a day are $24 a day
    if factor.claim and not factor.passage:
        return not any(token and "PER" in token.tags for token in map(factor.claim.beside, (-1, 1)))
    return not (factor.field and "PER" in factor.field.wording.tags and factor.kind != "money")


def _lacks_a_mean(inquiry: Inquiry, expression: Expression) -> bool:
    claim = inquiry.claim
    if claim.weight("MEAN", "MEDIAN") < _BESIDE or claim.is_gap:
        return False
    return not any(
        part.operation in ("mean", "median")
        or "÷" in (part.formula or "")
        or (part.field and "MEAN" in part.field.wording.tags)
        for part in expression.parts()
    )


def _is_share_of_another(worked: Worked, features: Features) -> bool:
    """Monday's share of the total is not Tuesday's."""
    return (
        worked.operands[1].source == "statistic"
        and features.get("an operand is of another record", 0) >= _SURELY_ANOTHER
    )


def _is_said_as_a_change(inquiry: Inquiry, worked: Worked) -> bool:
    """From 150 to 90 is no fall of 60%."""
    claim, (part, whole) = inquiry.claim, (operand.expression for operand in worked.operands)
    if claim.kind != "rate" or claim.is_gap < 1 or not claim.direction or part.formula or whole.formula:
        return False
    level, base = as_said(inquiry, part), as_said(inquiry, whole)
    if level and base and (base.is_origin or base.token.compared):  # but "added 60, up 40% from 150" is no fall
        is_that_way = (level.size - base.size) * claim.direction > 0
        return level.is_end or (is_that_way and not _is_a_change(level, part))
    if part.field and whole.field:
        is_then_and_now = "PREVIOUS" in part.field.wording.tags ^ whole.field.wording.tags
        return not holds_changes(part.field) and (part.field.keys[-1:] == whole.field.keys[-1:] or is_then_and_now)
    is_beside = {each.source for each in worked.operands} <= {"sentence", "supposed"}
    return is_beside and bool(claim.weight("TOWARDS", "RESULT")) and not (part.claim and part.claim.is_gap)


def _is_a_change(said: Claim, each: Expression) -> bool:
    """As the 60 of "down 60 (40%) from 150" is, and not the 90 of "90 orders, down 40% from 150"."""
    is_beside = any(token and token.tags & (DIRECTIONS | {"BY", "GAP"}) for token in map(said.beside, (-1, 1)))
    is_held = each.field is not None and holds_changes(each.field)
    return is_held or said.mention.signed or bool(said.is_gap and is_beside) or said.token.outer >= 0


def _is_what_is_saved(claim: Claim) -> bool:
    """ "You save $44" and "4만 원을 아낍니다" are not what is left to pay."""
    before, after = claim.clause_around
    words = [token for token in after if token.roots][:1] if claim.sentence.grammar.MARKER_FOLLOWS else before[-1:]
    is_a_verb = any("SAVED" in token.tags for token in words) and not claim.weight("WITH", "COUNTING")
    return is_a_verb and not claim.is_end


def _is_upside_down(inquiry: Inquiry, worked: Worked) -> bool:
    """ "40 of 50" is no 125%."""
    part, whole = (as_said(inquiry, operand.expression) for operand in worked.operands)
    return bool(part and whole and part.is_whole and not whole.is_whole and worked.size > 100)


def _is_built_on_hearsay(inquiry: Inquiry, worked: Worked) -> bool:
    """A price that the user has wrong may be compared with the true one, but no bill is made up from it."""
    claim = inquiry.claim
    if worked.name in ("difference", "change") and (claim.direction or claim.weight("QUOTE", "CHANGE")):
        return False
    return rests_on_hearsay(inquiry, (leaf.expression for leaf in worked.leaves))
