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

TURNED = "it moves against its words"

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
            return {TURNED if _is_plainly_a_move(first, second) else "it may move against its words": 1.0}
        if _side_of(first, second) * (one.value - other.value) < 0:
            return {"it compares against its words": 1.0}
    return {}


def _way_of(first: Claim, second: Claim) -> int:
    """1 where the words say that the second number is the greater, -1 the first, and else 0."""
    tokens = first.sentence.tokens
    if first.token.cell != second.token.cell or first.weight("rank") or second.is_gap == 1:
        return 0
    if first.is_gap == 1 and first.token.clause == second.token.clause:  # down 5 from 20
        return 0
    if first.index and "PER" in tokens[first.index - 1].tags:  # 3 per 1,000, down from 8
        return 0
    if first.is_origin and second.is_end and second.index - first.index <= _WORDS and not first.is_whole:
        follows = first.sentence.grammar.MARKER_FOLLOWS
        words = tokens[second.index + 1 :][:_WORDS] if follows else tokens[: first.index][:-_WORDS:-1]
        clause, turn = (second if follows else first).token.clause, 1
    elif (
        second.is_origin
        and not first.sentence.grammar.MARKER_FOLLOWS
        and second.index - first.index <= _WORDS
        and not any(t.is_quantity for t in tokens[second.index + 1 :][:2])
    ):
        words, clause, turn = tokens[first.index + 1 : second.index], second.token.clause, -1  # $60, up from $50
    else:
        return 0
    verbs = (token for token in words if token.clause == clause and "LEVEL" not in token.tags)  # "more from 9 to 5"
    ways = next((way for token in verbs if (way := token.tags & DIRECTIONS)), NO_TAGS)
    return turn * (("UP" in ways) - ("DOWN" in ways))


def _is_plainly_a_move(first: Claim, second: Claim) -> bool:
    """As in "fell from $50 to $70", but not "cuts range from 10% to 40%", nor a place that "climbs from 112 to 45"."""
    tokens, origin = first.sentence.tokens, first if first.is_origin else second
    if first.sentence.grammar.MARKER_FOLLOWS:
        verb = next((token for token in tokens[second.index + 1 :] if token.roots and "RESULT" not in token.tags), None)
    else:
        verb = tokens[origin.index - 2] if origin.index > 1 else None
    if verb is None or "MOVE" not in verb.tags or any("RANGE" in token.tags for token in tokens):
        return False
    is_counted = bool(second.counted) or first.is_bare_amount
    return is_counted if first.kind is None else first.kind != "duration"  # who speeds up takes less time


def _side_of(first: Claim, second: Claim) -> int:
    """1 for "21% is higher than last year's 18%", and -1 for "21%로 작년(25%)보다 낮다"."""
    tokens = first.sentence.tokens
    if (
        first.token.compared
        or not second.token.compared
        or first.weight("rank")
        or first.token.cell != second.token.cell
    ):
        return 0
    if first.sentence.grammar.MARKER_FOLLOWS:
        words = [token for token in tokens[second.index :] if not token.compared][:1] if first.is_end else []
    else:
        words = [token for token in tokens[first.index + 1 : second.index] if not token.compared]
        joint, *words = words[len(first.counted) :] or [first.token]  # "the $40 plan is larger" is about the plan
        words = words[:1] if "COPULA" in joint.tags or joint.text == "," else []
    return sum(("UP" in word.tags) - ("DOWN" in word.tags) for word in words if "LEVEL" in word.tags)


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
