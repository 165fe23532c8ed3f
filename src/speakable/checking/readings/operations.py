"""What kind of result the words call for, as features of each kind of calculation: a sum is not "$5 more than"."""

from itertools import pairwise, takewhile

from speakable.checking.expressions.expression import Features
from speakable.checking.readings.reading import Reading
from speakable.checking.text.claims import NEAR, Claim
from speakable.checking.text.tokens import Token

_BESIDE = 0.9  # the weight of a word that stands right by the number
_IN_SENTENCE = 0.45
_GROUPS = {
    "a sum": ("sum", "run", "chosen", "fields"),
    "a difference": ("difference",),
    "a product": ("product", "times"),
    "a quotient": ("quotient", "per", "mean", "midpoint"),
    "a part": ("part",),
    "a raised amount": ("raised",),
    "a lowered amount": ("lowered",),
    "a share": ("share", "share of both"),
    "a change": ("change", "complement"),
}
_GROUP_OF = {operation: group for group, operations in _GROUPS.items() for operation in operations}


def of_operation(said_as: Features, reading: Reading) -> Features:
    group = _GROUP_OF.get(reading.expression.operation) if reading.expression and reading.kind != "bill" else None
    return {f"{group}, said as {name}": value for name, value in said_as.items()} if group else {}


def kinds_of_result(claim: Claim) -> Features:
    """What the words make of a number, whatever gives it."""
    is_included = claim.weight("WITH", "COUNTING", "posttax") >= _IN_SENTENCE
    after = [token for token in takewhile(lambda each: not each.mention, claim.clause_around[1]) if token.roots][:2]
    is_saved = claim.weight("SAVED") >= _BESIDE or any(not t.tags.isdisjoint(("SAVED", "discount")) for t in after)
    kinds = {
        "a gap": claim.is_gap,
        "a comparison": claim.is_gap * bool(claim.compared_with or claim.mention.signed),
        "a move": claim.is_gap * bool(claim.direction),
        "a total": claim.weight("SUM", "IN_ALL") >= NEAR,
        "a mean": claim.weight("MEAN") >= NEAR,
        "for one": bool(said_per(claim)),
        "a share": claim.weight("SHARE") >= NEAR,
        "over the whole": claim.kind == "rate" and claim.size > 100,
        "what is left": claim.weight("remaining", "balance", "vacancy", "NOT") >= NEAR,
        "what is used": claim.weight("usage", "done", "occupancy") >= NEAR,
        "a saving": is_saved,
        "after a discount": not is_saved and claim.weight("discount", "sale", "SAVED") >= _IN_SENTENCE,
        "a tax": not is_included and claim.weight("tax") >= NEAR > claim.weight("WITHOUT"),
        "inclusive": is_included,
        "after money came in": claim.weight("deposited", "topup") >= _IN_SENTENCE,
        "after money went out": claim.weight("payment", "withdrawal", "MINUS") >= _IN_SENTENCE,
    }
    return {name: float(value) for name, value in kinds.items() if value}


def said_per(claim: Claim) -> list[Token]:
    """The nouns of "$5 per person per night", "each desk is $5", "1인당" and "한 병에". A bare "each" is its own."""
    before, after = claim.clause_around
    if claim.sentence.grammar.MARKER_FOLLOWS:
        found = [token for token in (*before[-4:], *after[:1]) if not token.tags.isdisjoint(("PER", "EACH"))]
        found += [one for one, other in pairwise(before[-5:]) if other in found or _is_one(other)]
        return found + [token for token in before[-4:] if _is_one(token)]
    found = [
        noun for word, noun in pairwise(after[:5]) if "PER" in word.tags or (word is after[0] and "ONE" in word.tags)
    ]
    found += [token for token in after[:1] if "PER" in token.tags]
    is_alone = not any(token.is_quantity for token in before)
    return found + [noun for word, noun in pairwise(before) if is_alone and "PER" in word.tags]


def _is_one(token: Token) -> bool:
    return token.is_quantity and token.mention is not None and token.mention.value == 1
