"""One sentence or table row: its tokens, the records that it names, and where it stands in the answer."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from operator import attrgetter
from types import ModuleType
from typing import TYPE_CHECKING

from speakable.checking.lazy import lazy
from speakable.checking.text.tokens import STRONG, Token, any_tagged, following, preceding, tags_in
from speakable.checking.words import Tags
from speakable.values.exact import Exact

if TYPE_CHECKING:
    from speakable.checking.binding.candidate import Candidate
    from speakable.checking.binding.selectors import Selector

LABEL_CELL = 1  # the first cell of a row, which says what the row is
_FARTHEST = 60  # tokens that are looked at between two places
_INCLUSIONS = frozenset({"WITH", "WITHOUT"})
_START, _END = attrgetter("start"), attrgetter("end")


@dataclass(eq=False)
class Sentence:
    text: str
    offset: int  # in the answer
    locale: str
    grammar: ModuleType
    tokens: list[Token]
    selectors: list["Selector"]
    all_tags: Tags  # with those of names
    is_row: bool = False
    header: "Sentence | None" = None  # of its table
    above: list["Sentence"] = field(default_factory=list)  # headings and parent bullets, nearest first
    previous: "Sentence | None" = None
    carried: list["Selector"] = field(default_factory=list)  # the subjects that earlier sentences leave in focus
    named_before: list["Selector"] = field(default_factory=list)  # in the answer so far
    unit_note: tuple[str, Exact] | None = None  # "(단위: 억 원)" over a table
    row_number: int = 0
    origins: set[Token] = field(default_factory=set)  # each X of "from X to Y"
    listed: dict[int, tuple["Candidate", ...]] = field(default_factory=dict)  # by cell, from the rows or bullets above
    stated: dict[Token, "Candidate"] = field(default_factory=dict)  # its numbers that have been settled

    @lazy
    def tags(self) -> Tags:
        return tags_in(self.tokens)

    @lazy
    def quantities(self) -> list[Token]:
        return [token for token in self.tokens if token.is_quantity]

    @lazy
    def cells(self) -> dict[int, list[Token]]:
        cells: dict[int, list[Token]] = {}
        for token in self.tokens:
            if token.text != "|":
                cells.setdefault(token.cell, []).append(token)
        return cells

    @lazy
    def by_channel(self) -> dict[str, list["Selector"]]:
        """Its selectors, to be asked for only once they are final."""
        found: dict[str, list[Selector]] = {}
        for selector in self.selectors:
            found.setdefault(selector.channel, []).append(selector)
        return found

    def carried_in(self, channel: str) -> list["Selector"]:
        return [selector for selector in self.carried if selector.channel == channel]

    def between(self, start: int, end: int) -> list[Token]:
        """The tokens that lie wholly between two places in its text."""
        first = bisect_left(self.tokens, start, key=_START)
        return self.tokens[first : min(bisect_right(self.tokens, end, key=_END), first + _FARTHEST)]

    @property
    def is_titled(self) -> bool:
        """Whether it opens as a heading or in bold."""
        return self.text.lstrip().startswith(("#", "*"))

    def cell_text(self, cell: int) -> str:
        tokens = self.cells.get(cell)
        return self.text[tokens[0].start : tokens[-1].end] if tokens else ""

    def tokens_for(self, token: Token) -> list[Token]:
        """The tokens that can bear on one: its sentence, or in a table its cell and that cell's two labels."""
        if self.header is None:
            return self.tokens
        return [
            *self.cells.get(token.cell, ()),
            *self.header.cells.get(token.cell, ()),
            *self.cells.get(LABEL_CELL, ()),
        ]

    def words_for(self, token: Token) -> Tags:
        return self.tags if self.header is None else tags_in(self.tokens_for(token))

    def listed_before(self, token: Token) -> tuple["Candidate", ...]:
        """The values above a token in its table's column, or in the lines of a list: what a total there adds up."""
        return self.listed.get(token.cell, ())

    @lazy
    def modifiers(self) -> set[Token]:
        """The things that are said to be included or left out: before *credits*, *배송비* 포함."""
        found: set[Token] = set()
        tokens = self.tokens
        for index in [index for index, token in enumerate(tokens) if not _INCLUSIONS.isdisjoint(token.tags)]:
            beside = preceding(tokens, index, 1) if self.grammar.MARKER_FOLLOWS else following(tokens, index, 2)
            if not any(token.mention for token in beside):
                found.update([word for word in beside if word.is_content][:1])
        return found

    @lazy
    def has_strong_rival(self) -> bool:
        return any(token.against == STRONG for token in self.tokens)

    @lazy
    def has_pronoun(self) -> bool:
        """Whether it opens by pointing back at the last subject."""
        return any_tagged([token for token in self.tokens[:6] if token.is_word][:2], "PRONOUN")
