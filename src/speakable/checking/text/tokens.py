"""A sentence as tokens: words with their tags, marks, and each number as one."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from speakable.checking.words.tables import NO_TAGS, Tags, month_spellings, word_tables
from speakable.checking.words.tags import INFLECTIONS, fold, phrase_at, roots, tags_of
from speakable.language.concepts import PERIODS
from speakable.language.ko.letters import is_suffix
from speakable.values.mention import Mention
from speakable.values.units import dimension

WORD = r"[가-힣]+|[^\W\d_가-힣]+|\d+(?:[.,]\d+)*"
DIRECTIONS = frozenset({"UP", "DOWN"})
SIGNS = frozenset("+-−×*/÷=")  # of a written equation

_WORD = re.compile(WORD)
_TOKEN = re.compile(rf"{WORD}|[^\s*_`~]")
_SIGNS = {"+": "SUM", "→": "TOWARDS", "÷": "PER", "/": "PER", "×": "PRODUCT", "=": "EQUALS", "?": "ASKING", "%": "rate"}
_SIGN_TAGS = {sign: frozenset({tag}) for sign, tag in _SIGNS.items()}
_SUPERLATIVES = frozenset({"MOST", "LEAST"})
_ADJECTIVES = DIRECTIONS | {"LARGE", "SMALL"}
_COMPARISONS = DIRECTIONS | {"GAP", "THAN", "AGAINST"}
_OF_A_MOMENT = frozenset({"PREVIOUS", "YEAR_AGO", "NOW"})
_OF_A_SUFFIX = INFLECTIONS | {"COPULA"}
_FRIDAY = 4
_LONGEST_PHRASE = 7  # tokens, with hyphens


@dataclass(slots=True, eq=False)
class Token:
    start: int
    end: int
    text: str  # in lower case
    is_word: bool
    tags: Tags = NO_TAGS
    roots: Tags = NO_TAGS
    mention: Mention | None = None
    is_quantity: bool = False  # a mention that is no date
    clause: int = 0
    outer: int = -1  # in parentheses, the clause that they interrupt
    cell: int = 0  # in a table row
    compared: bool = False  # part of what something is compared with: "than *the Ridge*", "*한빛보다*"


def tokenize(text: str) -> list[Token]:
    tokens = [Token(found.start(), found.end(), *_word(found[0])) for found in _TOKEN.finditer(text)]
    seconds, taken = _second_words(), 0
    for index, token in enumerate(tokens):
        if token.text in seconds and index >= taken:
            taken = _tag_phrase(tokens, index, seconds[token.text])
        if token.text == "t" and text[token.start - 2 : token.start] in ("n'", "n’"):
            token.tags |= {"NOT"}
        elif token.text == "d" and text[token.start - 1 : token.start] in ("'", "’"):
            token.tags |= {"FUTURE"}
        elif index and "IF" in token.tags and token.roots and {"ALL", "SUM"} <= tokens[index - 1].tags:
            tokens[index - 1].tags -= {"SUM"} - token.tags  # 모두 받으면 adds nothing up, and 모두 합치면 does
        if not _SUPERLATIVES.isdisjoint(token.tags):
            _make_superlative(token, tokens[index + 1 : index + 3])
    return tokens


@lru_cache(maxsize=1 << 15)
def _word(written: str) -> tuple[str, bool, Tags, Tags]:
    if not _WORD.match(written):
        return written, False, _SIGN_TAGS.get(written, NO_TAGS), NO_TAGS
    word = fold(written) or written
    if word[0].isdigit():
        number = frozenset(("#" + word.lstrip("0"),))
        return word, True, number, number
    is_letter = len(word) == 1 and written.isupper() and word != "i"  # plan A, S석
    return word, True, tags_of(word), frozenset(("=" + word,)) if is_letter else roots(word)


def _tag_phrase(tokens: list[Token], index: int, seconds: tuple[str, ...]) -> int:
    """Give each word of a phrase ("out of", "year-over-year") the phrase's tags, and say where another may start."""
    if index + 1 == len(tokens) or not tokens[index + 1].text.startswith(seconds):
        return 0
    words = [word for word in tokens[index : index + _LONGEST_PHRASE] if word.text != "-"]
    size, tags = phrase_at([word.text for word in words], 0)
    is_still = not tags.isdisjoint(("MAX", "MIN", "SHARE"))  # "up to" and "make up" are no rise
    for word in words[:size]:
        word.tags = (word.tags - DIRECTIONS if is_still else word.tags) | tags
    return index + size - 1 if size > 2 else 0  # "add up to" holds no "up to"


@cache
def _second_words() -> dict[str, tuple[str, ...]]:
    """For each word that opens a phrase, what may come next."""
    return {first: ("-", *(rest[0] for rest, _ in phrases)) for first, phrases in word_tables().phrases.items()}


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
        own = Token(mention.start, mention.end, mention.text, False, mention=mention)
        own.is_quantity = mention.kind != "moment"
        folded.append(own)
        inside = []
        while index < size and (inner := tokens[index]).start < mention.end:
            inside.append(inner)
            if inner.end > mention.end:
                folded.append(_attached(inner, mention.end, text))
            index += 1
        _tag_mention(own, mention, inside)
        for word in tokens[index : index + 2] if mention.hedge == "nearly" and not text.isascii() else ():
            word.tags -= DIRECTIONS  # 19%에 가깝고
        if mention.value == 1 and mention.unit in PERIODS and not folded[-1].tags.isdisjoint(("EVERY", "PER")):
            own.tags |= {PERIODS[mention.unit]}  # 한 달에
    folded += tokens[index:]
    for place, token in enumerate(folded[1:-1], 1):
        if token.mention and token.mention.unit == "percent":
            _tag_around(folded[place - 1], [word for word in folded[place + 1 : place + 3] if word.roots][:1])
    return folded


def _tag_around(before: Token, after: list[Token]) -> None:
    """A rate doesn't break up the phrase that it stands in: "including 20% VAT"."""
    size, tags = phrase_at([before.text, *(word.text for word in after)], 0)
    for word in after if size else ():
        word.tags |= tags


def _untag_hedge(before: list[Token]) -> None:
    """The words of "more than 5" and "above 5" are a hedge, and no comparison."""
    if before and not before[-1].tags.isdisjoint(("THAN", "AGAINST")):
        for word in before if "THAN" in before[-1].tags else before[-1:]:
            word.tags = word.tags - _COMPARISONS | {"STOP"}


def _tag_mention(token: Token, mention: Mention, inside: list[Token]) -> None:
    """A number can be a word for another one: the year that heads a column, the 52 of a 52-week high."""
    if when := mention.when:
        token.roots = NO_TAGS.union(*(inner.roots for inner in inside), [f"#{when.year}"] if when.year else ())
        token.tags = token.roots.union(*(inner.tags & _OF_A_MOMENT for inner in inside))
        token.tags |= {"=" + inner.text for inner in inside if inner.roots and inner.text.isalpha()}
        token.tags |= month_spellings().get(when.month or 0, NO_TAGS)
        token.tags -= {tag for tag in token.tags if tag[0].islower()}
        token.tags |= set() if when.weekday is None else {"weekend" if when.weekday > _FRIDAY else "weekday"}
        return
    kind = dimension(mention.unit)
    if mention.step == 1 and kind != "money":
        token.roots = frozenset((f"#{mention.value}",))
        token.tags = (
            token.roots if mention.other or mention.kind == "ordinal" or kind in ("duration", "months") else NO_TAGS
        )
    if mention.unit == "d" and any("workday" in inner.tags for inner in inside):
        token.tags |= {"workday"}
    if mention.unit and not kind:
        token.tags |= tags_of(mention.unit) - INFLECTIONS


def _attached(word: Token, start: int, text: str) -> Token:
    """The part of a word that a mention leaves over."""
    rest = text[start : word.end].lower()
    if is_suffix(rest):
        return Token(start, word.end, rest, True, (tags_of(rest) | word.tags) & _OF_A_SUFFIX | {"STOP"})
    return Token(start, word.end, rest, True, tags_of(rest), roots(rest))
