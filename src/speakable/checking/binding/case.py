"""One claim with all that is known around it: the records in focus and the ranked fields."""

from dataclasses import dataclass, field
from datetime import datetime

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.elimination import still_open
from speakable.checking.binding.focus import Focus
from speakable.checking.binding.moments import can_hold
from speakable.checking.binding.ranking import Option, can_be, rank
from speakable.checking.binding.selectors import Selector
from speakable.checking.index.sheet import Column, Rows, Sheet
from speakable.checking.lazy import lazy
from speakable.checking.text.claims import NEAR, Claim
from speakable.checking.text.tokens import Token
from speakable.checking.words import NAMING_CUES, NO_TAGS
from speakable.language.concepts import GENERIC
from speakable.values.mention import BOUNDS, Mention, When
from speakable.values.units import dimension

FEW = 6  # operands are taken from at most this many records in focus

# Further marks on the scale of a word's weight, and of how well the words fit a field.
CUED = 0.39  # just under a word that is shared with another number of the sentence
NAMED = 0.7  # a word of its own phrase means the field
SPELT = 1.0  # the field's own name stands by the number

COUNTABLE = (None, "duration", "months")  # dimensions in which a whole number may be a count: 3 of them, 3 days
_STATISTICS = frozenset({"SUM", "MEAN", "MAX", "MIN"})
_CHANCE_DIGITS = 2  # a number of no more digits may be hit by chance
_LARGEST_SUPPOSED = 366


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
    _subjects: dict[Column, list[Candidate]] = field(default_factory=dict, init=False)

    def read_as(self, mention: Mention) -> "Case":
        """The same claim under another reading."""
        return Case(self.claim, mention, self.focus, self.scene)

    @lazy
    def kind(self) -> str | None:
        """The dimension of the unit that was said."""
        return dimension(self.mention.unit)

    @lazy
    def is_bound(self) -> bool:
        return self.mention.hedge in BOUNDS

    @lazy
    def ranked(self) -> list[Option]:
        """The fields that the units allow, best first."""
        mention, sheets = self.mention, self.scene.sheets
        if mention.when:
            columns = [c for sheet in sheets for c in sheet.moments if can_hold(c, mention.when)]
        else:
            columns = [c for sheet in sheets for c in sheet.numbers if can_be(mention, c) and c not in self.spent]
        return rank(self.claim, self.focus, columns, mention)

    @lazy
    def options(self) -> list[Option]:
        """Those that the words leave open."""
        return still_open(self.ranked, self.claim, self.focus)

    @lazy
    def for_statistics(self) -> list[Option]:
        """The further fields that are open where "total" or "high" is an operation, and not part of a field's name."""
        tokens = self.claim.sentence.tokens_for(self.claim.token)
        cues = NO_TAGS.union(*[token.tags for token in tokens if not token.tags.isdisjoint(_STATISTICS)])
        if not cues or not any(cues & option.column.tags for option in self.options):
            return []
        ranked = rank(self.claim, self.focus, [option.column for option in self.ranked], self.mention, cues)
        known = {option.column for option in self.options}
        return [option for option in still_open(ranked, self.claim, self.focus) if option.column not in known]

    @lazy
    def any_unit(self) -> list[Option]:
        """All numeric fields, ranked by words alone: "5% more" is about a price, which is no percentage."""
        return rank(self.claim, self.focus, [column for sheet in self.scene.sheets for column in sheet.numbers])

    @lazy
    def is_worded(self) -> bool:
        """Whether its own words name a field that it may be a value of."""
        return any(option.worded >= NEAR for option in self.options)

    @lazy
    def counted(self) -> list[Column]:
        """The open fields that the noun after the number names: six *assists*."""
        nouns = [] if self.kind else [token.tags for token in self.after(3) if token.counted][:2]
        if not nouns:
            return []
        named = NO_TAGS.union(*nouns) - GENERIC - NAMING_CUES
        return [option.column for option in self.options if not named.isdisjoint(option.column.tags)]

    @lazy
    def digits(self) -> str:
        """The digits of the number, without its sign and its point."""
        return "".join(map(str, self.mention.value.as_tuple().digits))

    @lazy
    def is_telling(self) -> bool:
        """Whether it has digits enough that no calculation would hit it by chance."""
        digits = self.digits.strip("0") if self.mention.hedge else self.digits
        return not self.is_bound and len(digits) > _CHANCE_DIGITS

    def before(self, count: int) -> list[Token]:
        """The tokens just before the number."""
        return self.claim.sentence.tokens[max(self.claim.first - count, 0) : self.claim.first]

    def after(self, count: int) -> list[Token]:
        """The tokens just after the number."""
        return self.claim.sentence.tokens[self.claim.last + 1 : self.claim.last + 1 + count]

    def around(self, before: int, after: int) -> list[Token]:
        """The number with the tokens on both sides of it."""
        return self.claim.sentence.tokens[max(self.claim.first - before, 0) : self.claim.last + 1 + after]

    def is_followed_by(self, *tags: str) -> bool:
        return any(not token.tags.isdisjoint(tags) for token in self.after(1))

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
        found = self._subjects.get(column)
        if found is None:
            rows = self.rows(column)
            few = len(column.stored) <= 1 if rows is None else len(rows) <= FEW
            found = self._subjects[column] = (
                [Candidate.stored(column, row) for row in column.within(rows)] if few else []
            )
        return found

    def stated(self) -> list[Candidate]:
        """The settled numbers of the sentence, nearest first."""
        sentence, own = self.claim.sentence, self.claim.token
        found = self._settled(sentence.stated)
        if sentence.header:  # "Total for 2" over a column
            found += [
                (token, value) for token, value in self._settled(sentence.header.stated) if token.cell == own.cell
            ]
        found.sort(key=lambda entry: abs(entry[0].start - own.start))
        return [value for _, value in found[:FEW]]

    def stated_earlier(self) -> list[Candidate]:
        """The settled numbers of the sentence before, last first."""
        previous = self.claim.sentence.previous
        found = self._settled(previous.stated) if previous else []
        found.sort(key=lambda entry: -entry[0].start)
        return [value for _, value in found[:FEW]]

    def _settled(self, stated: dict[Token, Candidate]) -> list[tuple[Token, Candidate]]:
        """The quantities that neither are this number nor rest on it."""
        own = self.claim.token
        return [
            (token, value)
            for token, value in stated.items()
            if token is not own
            and not isinstance(value.value, When)
            and not (value.operands and any(operand.token is own for operand in value.operands))
        ]

    def supposed(self) -> list[Candidate]:
        """Small counts and spans in the sentence that nothing has settled: the 3 of "3 of them would be $45"."""
        sentence, own = self.claim.sentence, self.claim.token
        tokens = sentence.tokens + sentence.header.cells.get(own.cell, []) if sentence.header else sentence.tokens
        return [
            Candidate(token.mention.value, token.mention.unit, token=token)
            for token in tokens
            if token.mention and token is not own and token not in sentence.stated and _is_small_count(token.mention)
        ][:3]

    @lazy
    def users(self) -> list[Candidate]:
        """The other numbers that the user has said lately."""
        return [
            Candidate(mention.value, mention.unit)
            for mention in self.scene.recent
            if mention.kind == "quantity" and mention.value != self.mention.value
        ]


def _is_small_count(mention: Mention) -> bool:
    whole = mention.kind == "quantity" and mention.step >= 1 and not mention.hedge
    return whole and 0 < mention.value <= _LARGEST_SUPPOSED and dimension(mention.unit) in COUNTABLE


def several(rows: Rows) -> bool:
    """Whether the rows leave more than one record open. Where none are chosen, all are open."""
    return not rows or len(rows) > 1
