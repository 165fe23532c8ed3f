"""Two numbers of a sentence that have traded places: "departs at 16:30 and arrives at 14:00".

Each is in the data, and each one's rival is stated, so neither looks wrong by itself.
"""

from itertools import pairwise

from speakable.checking.expressions.expression import Features
from speakable.checking.expressions.inquiry import Found, Inquiry
from speakable.checking.readings.reading import Reading
from speakable.checking.text.claims import Claim
from speakable.checking.text.tokens import DIRECTIONS
from speakable.checking.words.tables import NO_TAGS

_REACH = 2  # numbers on either side
_CLEAR = 0.15  # a gain in promise that a word's nearness alone doesn't give
_LARGEST = 1.5
_WORDS = 5  # tokens from a number to the word for its move
_EXCUSES = ("another number has it", "stated already", "the cell that is meant is another number's")


def note_trades(inquiry: Inquiry, cells: list[Reading], rivals: list[Reading], is_at_odds: bool) -> None:
    """Where they have, it is no excuse that the other number has the value that is meant."""
    if not cells or not rivals:
        return
    features = {} if inquiry.claim.link else _of_trade(inquiry, rivals)
    if "both gain by a trade" in features or is_at_odds:
        features |= dict.fromkeys(_EXCUSES, 0.0)
    for reading in (*cells, *rivals):
        reading.features |= features


def of_order(inquiry: Inquiry) -> Features:
    """Whether the sentence is at odds with itself: "up from $110 to $60", "40 of the 12"."""
    claim, place = inquiry.claim, inquiry.in_sentence.index(inquiry)
    if inquiry.mention.kind != "quantity" or claim.is_year or len(inquiry.in_sentence) < 2:
        return {}
    for first, second in pairwise(each.claim for each in inquiry.in_sentence[max(place - 1, 0) : place + 2]):
        one, other = first.mention, second.mention
        if one.unit != other.unit or one.when or other.when or min(one.value, other.value) <= 0:
            continue
        part, whole = (second, first) if claim.sentence.grammar.MARKER_FOLLOWS else (first, second)
        if whole.is_whole and part.size > whole.size:
            return {"a part is over its whole": 1.0}
        if _way_of(first, second) * (other.value - one.value) < 0:
            return {"it moves against its words": 1.0}
    return {}


def _way_of(first: Claim, second: Claim) -> int:
    """1 where the words say that the second number is the greater, -1 the first, and else 0."""
    tokens = first.sentence.tokens
    if first.token.cell != second.token.cell or first.weight("rank") or second.is_gap == 1 or first.is_gap == 1:
        return 0
    if first.is_origin and second.is_end:
        follows = first.sentence.grammar.MARKER_FOLLOWS
        words = tokens[second.index + 1 :][:_WORDS] if follows else tokens[: first.index][:-_WORDS:-1]
        clause, turn = (second if follows else first).token.clause, 1
    elif (
        second.is_origin
        and second.index - first.index <= _WORDS
        and not any(t.is_quantity for t in tokens[second.index + 1 :][:2])
    ):
        words, clause, turn = tokens[first.index + 1 : second.index], second.token.clause, -1  # $60, up from $50
    else:
        return 0
    ways = next((way for token in words if token.clause == clause and (way := token.tags & DIRECTIONS)), NO_TAGS)
    return turn * (("UP" in ways) - ("DOWN" in ways))


def _of_trade(inquiry: Inquiry, rivals: list[Reading]) -> Features:
    meant = {rival.expression.field for rival in rivals if rival.expression}
    place, own, gains = inquiry.in_sentence.index(inquiry), inquiry.surely_found, []
    for other in inquiry.in_sentence[max(place - _REACH, 0) : place + _REACH + 1] if own else ():
        if other.claim.kind == inquiry.claim.kind and _says_another(other, inquiry):
            theirs = other.surely_found
            if any(found.field in meant for found in theirs):
                gains.append((_gain(inquiry, own, theirs), _gain(other.apart(), theirs, own)))
    mine, others = max(gains, key=sum, default=(0.0, 0.0))
    if mine < _CLEAR or others < 0:
        return {}
    features = {"a trade gains": min((mine + others) / 2, _LARGEST)}
    return features | ({"both gain by a trade": 1.0} if others >= _CLEAR else {})


def _says_another(one: Inquiry, other: Inquiry) -> bool:
    return (one.mention.value, one.mention.when) != (other.mention.value, other.mention.when)


def _gain(inquiry: Inquiry, own: list[Found], theirs: list[Found]) -> float:
    """By how much its words favour the other number's cells over its own."""
    return max(map(inquiry.promise, theirs)) - max(map(inquiry.promise, own))
