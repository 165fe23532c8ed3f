"""A rate that is said as so many in so many: "8 in 10", "one in five", "10명 중 8명"."""

from dataclasses import replace
from decimal import Decimal

from speakable.checking.text.sentence import Sentence
from speakable.checking.text.tokens import Token
from speakable.values.mention import Hedge, Mention
from speakable.values.rounding import WIDE
from speakable.values.units import dimension

_STEPS = dict.fromkeys(range(3, 11), 10) | {100: 1}  # for each whole, the percentage points that it tells apart
_ROUND = (10, 100)


def as_odds(sentence: Sentence, index: int) -> Mention | None:
    """The percentage that a number states together with its neighbour."""
    tokens = sentence.tokens
    for other in (index + 2, index - 2, index + 3, index - 3):
        first, last = sorted((index, other))
        if first >= 0 and last < len(tokens) and (found := _of_pair(sentence, tokens[first : last + 1])):
            own = tokens[index].mention
            return own and replace(own, value=found[0], step=found[1], unit="percent", hedge=found[2], link=None)
    return None


def _of_pair(sentence: Sentence, tokens: list[Token]) -> tuple[Decimal, Decimal, Hedge | None] | None:
    part, *between, whole = tokens[::-1] if sentence.grammar.MARKER_FOLLOWS else tokens
    size, count = _count(whole), _count(part) or int(part.text == sentence.grammar.ONE)
    if size not in _STEPS or not 0 < count < size or any(token.mention or _is_a_noun(token) for token in between):
        return None
    hedge = part.mention.hedge if part.mention else None
    is_marked = between[0].text in sentence.grammar.ODDS.split()
    if is_marked or (any("AMONG" in token.tags for token in between) and (hedge or size in _ROUND)):
        return WIDE.divide(100 * count, size), Decimal(_STEPS[size]), hedge
    return None


def _is_a_noun(token: Token) -> bool:
    return bool(token.roots) and "SHARE" not in token.tags


def _count(token: Token) -> int:
    said = token.mention
    is_a_count = said and said.kind == "quantity" and said.step == 1 and not dimension(said.unit)
    return int(said.value) if said and is_a_count else 0
