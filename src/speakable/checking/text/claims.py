"""A number with the words that belong to it. The nearer and more tightly a word is tied, the more it weighs."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from speakable.checking.lazy import lazy
from speakable.checking.text.grammar import PARTITIVE
from speakable.checking.text.sentence import Sentence
from speakable.checking.text.tokens import Token, any_tagged, following, next_to, preceding
from speakable.checking.words import Tags
from speakable.values.mention import Mention

if TYPE_CHECKING:
    from speakable.checking.index.sheet import Column, Sheet

TIED = 1.3  # the noun that the number counts, or its table header
FULL = 1.0  # the number itself, and the word right before it
OWN = 0.75  # and above: in its own phrase
NEAR = 0.5  # and above: in its own clause
HINTED = 0.35  # and above: enough to give a direction or a qualifier
SENTENCE = 0.3
CONTEXT = 0.15  # another number's words, or the sentence before

OPERATIONS = frozenset(
    {"SLOWER", "FASTER", "UP", "DOWN", "GAP", "SHARE", "SUM", "AGO", "AHEAD", "ALL", "QUOTE", "RANK"}
)
_OPENING = 3  # tokens in which "Of the 6" opens a sentence

Weighed = list[tuple[Token, float]]


@dataclass(eq=False)
class Claim:
    sentence: Sentence
    token: Token
    mention: Mention
    first: int  # the tokens of the numbers that are linked with it (3~4억, 4-1), which share their words
    last: int
    partner: Token | None = None  # the other one of such a pair
    listed: tuple[int, int] | None = None  # its place in a "respectively" list, and the list's length
    words: Weighed = field(default_factory=list)
    weights: dict[str, float] = field(default_factory=dict)
    rival_weights: dict[str, float] = field(default_factory=dict)  # the words of what it is compared with
    direction: int = 0
    is_origin: bool = False  # the X of "from X to Y"
    # Kept by binding/wording.py, which is asked the same many times:
    fits: dict["Sheet", dict["Column", float]] = field(default_factory=dict)
    finding_words: dict["Column", Weighed] = field(default_factory=dict)

    def weight(self, *tags: str) -> float:
        weights, heaviest = self.weights, 0.0
        for tag in tags:
            if tag in weights and weights[tag] > heaviest:
                heaviest = weights[tag]
        return heaviest

    def near(self, *tags: str) -> bool:
        return not self.near_tags.isdisjoint(tags)

    def before(self, count: int) -> list[Token]:
        return preceding(self.sentence.tokens, self.first, count)

    def after(self, count: int) -> list[Token]:
        return following(self.sentence.tokens, self.last, count)

    @lazy
    def near_tags(self) -> Tags:
        return frozenset([tag for tag, weight in self.weights.items() if weight >= NEAR])

    @lazy
    def counts_a_noun(self) -> bool:
        """Whether it has no unit, and a noun after it says what it counts: six *assists*."""
        return not self.mention.unit and self.has_noun

    @property
    def has_noun(self) -> bool:
        noun = next_to(self.sentence.tokens, self.last)
        return noun is not None and noun.counted and noun.tags.isdisjoint(OPERATIONS)

    @lazy
    def is_whole(self) -> bool:
        """Whether it is the whole of "4 of the 6", "6건 중 4건" or 4/6."""
        if self.mention.link in ("of", "slash"):
            return True
        if self.sentence.grammar.MARKER_FOLLOWS:
            return any_tagged(self.after(2), "AMONG")
        before = [token for token in self.before(3) if token.text in PARTITIVE or "STOP" not in token.tags]
        if self.partner or not before or before[-1].text not in PARTITIVE:
            return False
        return before[0].is_quantity or (len(before) == 1 and self.first < _OPENING)

    @lazy
    def link(self) -> str | None:
        return self.mention.link or (self.partner.mention.link if self.partner and self.partner.mention else None)
