"""One sentence or table row: its tokens, the records that it names, and where it stands in the answer."""

from dataclasses import dataclass, field
from functools import cached_property
from types import ModuleType
from typing import TYPE_CHECKING

from speakable.checking.text.tokens import STRONG, Token
from speakable.checking.words import Tags
from speakable.values.exact import Exact

if TYPE_CHECKING:
    from speakable.checking.binding.candidate import Candidate
    from speakable.checking.binding.selectors import Selector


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

    @cached_property
    def tags(self) -> Tags:
        return frozenset().union(*(token.tags for token in self.tokens))

    @cached_property
    def quantities(self) -> list[Token]:
        return [token for token in self.tokens if token.is_quantity]

    @cached_property
    def cells(self) -> dict[int, list[Token]]:
        cells: dict[int, list[Token]] = {}
        for token in self.tokens:
            if token.text != "|":
                cells.setdefault(token.cell, []).append(token)
        return cells

    def cell_text(self, cell: int) -> str:
        tokens = self.cells.get(cell)
        return self.text[tokens[0].start : tokens[-1].end] if tokens else ""

    def tokens_for(self, token: Token) -> list[Token]:
        """The tokens that can bear on one: its sentence, or in a table its cell and that cell's two labels."""
        if self.header is None:
            return self.tokens
        return [*self.cells.get(token.cell, ()), *self.header.cells.get(token.cell, ()), *self.cells.get(1, ())]

    def words_for(self, token: Token) -> Tags:
        return self.tags if self.header is None else frozenset().union(*(own.tags for own in self.tokens_for(token)))

    def listed_before(self, token: Token) -> tuple["Candidate", ...]:
        """The values above a token in its table's column, or in the lines of a list: what a total there adds up."""
        return self.listed.get(token.cell, ())

    @cached_property
    def modifiers(self) -> set[Token]:
        """The things that are said to be included or left out: before *credits*, *배송비* 포함."""
        found = set()
        for index, token in enumerate(self.tokens):
            if "WITH" in token.tags or "WITHOUT" in token.tags:
                beside = (
                    self.tokens[max(index - 1, 0) : index]
                    if self.grammar.MARKER_FOLLOWS
                    else self.tokens[index + 1 : index + 3]
                )
                found.update(
                    [word for word in beside if word.is_word and "STOP" not in word.tags][:1]
                    if not any(t.mention for t in beside)
                    else ()
                )
        return found

    @cached_property
    def has_strong_rival(self) -> bool:
        return any(token.against == STRONG for token in self.tokens)

    @cached_property
    def has_pronoun(self) -> bool:
        """Whether it opens by pointing back at the last subject."""
        return any("PRONOUN" in token.tags for token in [t for t in self.tokens[:6] if t.is_word][:2])
