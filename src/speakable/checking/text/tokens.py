"""A sentence as tokens: words with their tags, marks, and each number as one."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from speakable.checking.words import INFLECTIONS, LETTERS, NO_TAGS, Tags, fold, is_suffix, lexicon, phrase_at, tags_of
from speakable.values.mention import Mention
from speakable.values.units import dimension

if TYPE_CHECKING:
    from speakable.checking.binding.selectors import Selector

NUMERAL = r"\d+(?:[.,]\d+)*"
ORDINALS = frozenset(f"#{place}" for place in range(1, 32))  # the tags of "first" and 2nd, and of period1
DIRECTIONS = frozenset({"UP", "DOWN"})
WEAK, STRONG = 1, 2  # how surely a token is what something else is compared with: "above X", "than X"

_TOKEN = re.compile(rf"({LETTERS}|{NUMERAL})|[^\s*_`~]")
_SIGNS = {"+": "SUM", "→": "ARROW", "÷": "PER", "/": "PER", "×": "PRODUCT", "%": "rate"}
_SIGN_TAGS = {sign: frozenset({tag}) for sign, tag in _SIGNS.items()}
_SUPERLATIVES = frozenset({"MOST", "LEAST"})
_ADJECTIVES = DIRECTIONS | {"LARGE", "SMALL"}
_COMPARISONS = DIRECTIONS | {"GAP", "THAN", "AGAINST"}
_LONGEST_PHRASE = 7  # tokens, with hyphens


@dataclass(slots=True, eq=False)
class Token:
    start: int
    end: int
    text: str
    is_word: bool
    tags: Tags = NO_TAGS
    mention: Mention | None = None  # set by `read_as`
    is_quantity: bool = False
    selector: "Selector | None" = None
    clause: int = 0
    aside: bool = False  # in parentheses
    cell: int = 0  # in a table row
    against: int = 0
    counted: bool = False  # part of the noun that the number before it counts: 131 *homes sold*

    def read_as(self, mention: Mention | None) -> None:
        """Make it a claim, or with None no claim."""
        self.mention = mention
        self.is_quantity = mention is not None and mention.kind != "moment"

    @property
    def is_content(self) -> bool:
        """Whether it is a word with a meaning of its own."""
        return self.is_word and "STOP" not in self.tags

    @property
    def is_separator(self) -> bool:
        """Whether it parts the items of a list."""
        return self.text == "," or "AND" in self.tags


def preceding(tokens: list[Token], index: int, count: int) -> list[Token]:
    """Up to `count` tokens before the one at `index`."""
    return tokens[index - count if index > count else 0 : index]


def following(tokens: list[Token], index: int, count: int) -> list[Token]:
    """Up to `count` tokens after the one at `index`."""
    return tokens[index + 1 : index + 1 + count]


def next_to(tokens: list[Token], index: int) -> Token | None:
    """The token after the one at `index`, past a hyphen: 52-*week*."""
    for token in tokens[index + 1 : index + 3]:
        if token.text != "-":
            return token
    return None


def tags_in(tokens: Iterable[Token]) -> Tags:
    return NO_TAGS.union(*[token.tags for token in tokens])


def any_tagged(tokens: Iterable[Token], *tags: str) -> bool:
    for token in tokens:  # noqa: SIM110 - a generator costs more than these few tokens do
        if not token.tags.isdisjoint(tags):
            return True
    return False


def any_quantity(tokens: Iterable[Token]) -> bool:
    return any(token.is_quantity for token in tokens)


def tokenize(text: str) -> list[Token]:
    tokens = []
    for found in _TOKEN.finditer(text):
        start, end = found.span()
        if found.lastindex:
            word, tags = _word(found[0])
            tokens.append(Token(start, end, word, True, tags))
        else:
            tokens.append(Token(start, end, found[0], False, _SIGN_TAGS.get(found[0], NO_TAGS)))
    _tag_phrases(tokens)
    for index, token in enumerate(tokens):
        if not _SUPERLATIVES.isdisjoint(token.tags):
            _make_superlative(token, following(tokens, index, 2))
    return tokens


@lru_cache(maxsize=1 << 15)
def _word(written: str) -> tuple[str, Tags]:
    word = fold(written)
    return word, frozenset(("#" + word,)) if word[0].isdigit() else tags_of(word)


def _tag_phrases(tokens: list[Token]) -> None:
    """Give each word of a phrase ("out of", "year-over-year") the phrase's tags."""
    seconds, taken = _second_words(), 0
    for index, token in enumerate(tokens):
        if token.text not in seconds or index < taken:
            continue
        if (second := next_to(tokens, index)) and second.text.startswith(seconds[token.text]):
            words = [word for word in tokens[index : index + _LONGEST_PHRASE] if word.text != "-"]
            size, tags = phrase_at([word.text for word in words], 0)
            taken = index + size - 1 if size > 2 else 0  # "add up to" holds no "up to"
            is_still = not tags.isdisjoint(("MAX", "MIN", "SHARE"))  # "up to" and "make up" are no rise
            for word in words[:size]:
                word.tags = (word.tags - DIRECTIONS if is_still else word.tags) | tags


@cache
def _second_words() -> dict[str, tuple[str, ...]]:
    """For each word that opens a phrase, the words that may come next."""
    return {first: tuple(rest[0] for rest, _ in phrases) for first, phrases in lexicon().phrases.items()}


def _make_superlative(most: Token, after: list[Token]) -> None:
    """An adjective after "most" or 가장 names an extreme, not a direction."""
    adjective = next((token for token in after if token.tags & _ADJECTIVES), None)
    if adjective is None:
        most.tags |= {"EXTREME"}
    else:
        large = bool(adjective.tags & {"UP", "LARGE"}) == ("MOST" in most.tags)
        adjective.tags = adjective.tags - DIRECTIONS | {"MAX" if large else "MIN"}


def fold_mentions(tokens: list[Token], mentions: list[Mention], text: str) -> list[Token]:
    """The tokens with each mention as one. What is attached to it (원*입니다*) stays as a word."""
    folded: list[Token] = []
    index, size = 0, len(tokens)
    for mention in mentions:
        while index < size and tokens[index].end <= mention.start:
            folded.append(tokens[index])
            index += 1
        if mention.hedge:
            _untag_hedge(folded[-2:])
        own = _token_of(mention)
        folded.append(own)
        while index < size and (inner := tokens[index]).start < mention.end:
            if inner.end > mention.end:
                folded.append(_attached(inner, mention.end, text))
            if mention.kind == "moment":
                own.tags |= inner.tags & {"PREVIOUS", "YEAR_AGO"}
            index += 1
    return folded + tokens[index:]


def _untag_hedge(before: list[Token]) -> None:
    """The words of "more than 5" and "above 5" are a hedge, and no comparison."""
    if any_tagged(before[-1:], "THAN", "AGAINST"):
        for word in before if "THAN" in before[-1].tags else before[-1:]:
            word.tags = word.tags - _COMPARISONS | {"STOP"}


def _token_of(mention: Mention) -> Token:
    token = Token(mention.start, mention.end, mention.text, False)
    token.read_as(mention)
    if mention.unit and not dimension(mention.unit):
        token.tags = tags_of(mention.unit) - INFLECTIONS
    elif mention.kind == "ordinal":
        token.tags = frozenset({f"#{mention.value}"})
    return token


def _attached(word: Token, start: int, text: str) -> Token:
    """The part of a word that a mention leaves over."""
    rest = text[start : word.end].lower()
    tags = (tags_of(rest) | word.tags) & INFLECTIONS | {"STOP"} if is_suffix(rest) else tags_of(rest)
    return Token(start, word.end, rest, True, tags)
