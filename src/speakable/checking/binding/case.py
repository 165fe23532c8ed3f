"""One claim with all that is known around it: the records in focus and the ranked fields."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.focus import Focus
from speakable.checking.binding.moments import can_hold
from speakable.checking.binding.ranking import Option, can_be, rank, still_open
from speakable.checking.binding.selectors import Selector
from speakable.checking.index.sheet import Column, Rows, Sheet
from speakable.checking.text.claims import NEAR, Claim
from speakable.checking.words import NAMING_CUES
from speakable.language.concepts import GENERIC
from speakable.values.mention import BOUNDS, Mention, When
from speakable.values.units import dimension

FEW = 6  # operands are taken from at most this many records in focus


@dataclass(slots=True)
class Scene:
    """What every claim of a sentence is judged against."""

    sheets: list[Sheet]
    now: datetime | None
    asked: list[Mention]  # the user's own numbers
    recent: list[Mention]  # those of the last turns, which may be operands
    named: list[Selector] = field(default_factory=list)  # the records that the answer has named so far


@dataclass(eq=False)
class Case:
    claim: Claim
    mention: Mention  # the claim's, or its other reading
    focus: Focus
    scene: Scene
    spent: frozenset[Column] = frozenset()  # fields whose values other numbers of the sentence have stated

    @cached_property
    def ranked(self) -> list[Option]:
        """The fields that the units allow, best first."""
        mention = self.mention
        if mention.when:
            columns = [
                column for sheet in self.scene.sheets for column in sheet.moments if can_hold(column, mention.when)
            ]
        else:
            columns = [
                column
                for sheet in self.scene.sheets
                for column in sheet.numbers
                if can_be(mention, column) and column not in self.spent
            ]
        return rank(self.claim, self.focus, columns, mention)

    @cached_property
    def options(self) -> list[Option]:
        """Those that the words leave open."""
        return still_open(self.ranked, self.claim, self.focus)

    @cached_property
    def for_statistics(self) -> list[Option]:
        """The further fields that are open where "total" or "high" is an operation, and not part of a field's name."""
        tokens = self.claim.sentence.tokens_for(self.claim.token)
        cues = frozenset().union(*(t.tags for t in tokens if not t.tags.isdisjoint(("SUM", "MEAN", "MAX", "MIN"))))
        if not any(cues & option.column.tags for option in self.options):
            return []
        ranked = rank(self.claim, self.focus, [option.column for option in self.ranked], self.mention, cues)
        known = {option.column for option in self.options}
        return [option for option in still_open(ranked, self.claim, self.focus) if option.column not in known]

    @cached_property
    def any_unit(self) -> list[Option]:
        """All numeric fields, ranked by words alone: "5% more" is about a price, which is no percentage."""
        return rank(self.claim, self.focus, [column for sheet in self.scene.sheets for column in sheet.numbers])

    @property
    def is_worded(self) -> bool:
        """Whether its own words name a field that it may be a value of."""
        return any(option.worded >= NEAR for option in self.options)

    @cached_property
    def counted(self) -> list[Column]:
        """The open fields that the noun after the number names: six *assists*."""
        claim = self.claim
        nouns = [token.tags for token in claim.sentence.tokens[claim.last + 1 : claim.last + 4] if token.counted][:2]
        named = frozenset().union(*nouns) - GENERIC - NAMING_CUES if not dimension(self.mention.unit) else frozenset()
        return [option.column for option in self.options if not named.isdisjoint(option.column.tags)]

    @cached_property
    def is_telling(self) -> bool:
        """Whether it has digits enough that no calculation would hit it by chance."""
        digits = "".join(map(str, self.mention.value.as_tuple().digits))
        if self.mention.hedge in BOUNDS:
            return False
        return len(digits.strip("0")) > 2 or (len(digits) > 2 and not self.mention.hedge)

    def rows(self, column: Column) -> Rows:
        return self.focus.rows(column.sheet)

    def is_of_one(self, column: Column) -> bool:
        """Whether just one of a field's records is in focus."""
        rows = self.rows(column)
        return len(rows or column.stored) == 1 or (
            rows is not None and len(rows) <= FEW and len(column.within(rows)) == 1
        )

    def subjects(self, column: Column) -> list[Candidate]:
        """A field's values in the records in focus, where those are few enough to be operands."""
        rows = self.rows(column)
        if len(column.stored if rows is None else rows) > (FEW if rows is not None else 1):
            return []
        return [Candidate.stored(column, row) for row in column.within(rows)]

    def stated(self, earlier: bool = False) -> list[Candidate]:
        """The settled numbers of the sentence, nearest first, or those of the sentence before."""
        sentence = self.claim.sentence.previous if earlier else self.claim.sentence
        own = self.claim.token
        found = (
            [
                value
                for token, value in sentence.stated.items()
                if token is not own
                and not isinstance(value.value, When)
                and all(o.token is not own for o in value.operands)
            ]
            if sentence
            else []
        )
        if sentence and sentence.header and not earlier:  # "Total for 2" over a column
            found += [
                value
                for token, value in sentence.header.stated.items()
                if token.cell == own.cell and not isinstance(value.value, When)
            ]
        found.sort(key=lambda value: -value.token.start if earlier else abs(value.token.start - own.start))  # type: ignore[union-attr]
        return found[:FEW]

    def supposed(self) -> list[Candidate]:
        """Small counts and spans in the sentence that nothing has settled: the 3 of "3 of them would be $45"."""
        sentence = self.claim.sentence
        tokens = (
            sentence.tokens_for(self.claim.token)
            if sentence.header is None
            else sentence.tokens + sentence.header.cells.get(self.claim.token.cell, [])
        )
        mentions = [
            (t, t.mention) for t in tokens if t.mention and t is not self.claim.token and t not in sentence.stated
        ]
        return [
            Candidate(m.value, m.unit, token=t)
            for t, m in mentions
            if m.kind == "quantity"
            and dimension(m.unit) in (None, "duration", "months")
            and 0 < m.value <= 366
            and m.step >= 1
            and not m.hedge
        ][:3]

    def users(self) -> Iterator[Candidate]:
        return (
            Candidate(mention.value, mention.unit)
            for mention in self.scene.recent
            if mention.kind == "quantity" and mention.value != self.mention.value
        )
