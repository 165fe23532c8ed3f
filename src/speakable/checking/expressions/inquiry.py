"""One claim with all that it can be about."""

from copy import copy
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from heapq import nlargest
from itertools import chain, islice, takewhile
from typing import NamedTuple

from speakable.checking.expressions.expression import Expression
from speakable.checking.expressions.fitting import Conversion, by_calendar, conversions, fits, into, window
from speakable.checking.facts.fields import MOMENT, Field
from speakable.checking.facts.index import Index
from speakable.checking.facts.moments import in_own_zone, resolved
from speakable.checking.facts.passages import Passage
from speakable.checking.facts.records import Record, Shape, in_order
from speakable.checking.focus.branches import branch_lead
from speakable.checking.focus.fields import Match, match
from speakable.checking.focus.pointers import records_at
from speakable.checking.focus.records import Focus, Pull, focus_on, support_of
from speakable.checking.focus.statement import Statement
from speakable.checking.lazy import cached_property
from speakable.checking.text.claims import NEAR, Claim
from speakable.checking.text.layout import Line
from speakable.checking.text.tokens import Token
from speakable.checking.text.units import unit_if_timed
from speakable.checking.words.tables import spellings
from speakable.values.mention import Mention
from speakable.values.units import dimension

_MOST_WORDED = 8  # fields that are looked at for their names
_MOST_UNWORDED = 8  # and for their unit or their records alone
_MOST_OF_RECORDS = 5  # sentences
_MOST_RECALLED = 40  # stated numbers
_BESIDE = 0.85  # the least weight of a word of a number's label


class Stated(NamedTuple):
    """A number of the answer that has passed."""

    expression: Expression  # with its `claim`
    line: Line


class Found(NamedTuple):
    """The records in which a field may have a claim's value."""

    field: Field
    mention: Mention
    conversion: Conversion
    records: list[Record]


@dataclass(slots=True)
class Scene:
    """What an answer is checked against."""

    index: Index
    now: datetime | None
    stated: tuple[Stated, ...] = ()  # oldest first
    later: tuple[Stated, ...] = ()  # in the lines after the claim, once the whole answer is in
    lines: tuple[str, ...] = ()  # its last sentences, with or without a number
    tried: tuple[Expression, ...] = ()  # the calculations that came nearest to passing a number that failed
    items: int = 0  # of the list that follows the claim, once the whole answer is in
    judged: int = 0  # numbers in the sentences so far
    failed: int = 0  # of those
    contradicted: int = 0  # and of those, the ones that a stored value speaks against

    @property
    def recent(self) -> list[Passage]:
        return self.index.passages.recent


class Inquiry:
    def __init__(self, claim: Claim, statement: Statement, line: Line, scene: Scene) -> None:
        self.claim, self.statement, self.line, self.scene = claim, statement, line, scene
        if claim.kind == "money" or (claim.mention.other and claim.mention.other.unit and not claim.mention.when):
            claim.settle_unit(scene.index.units)
        self.mention, self.index = claim.mention, scene.index
        self.pulls: list[Pull] = []  # set once every number of the sentence has been looked up
        self.in_sentence: list[Inquiry] = [self]
        self._matches: dict[Field, Match] = {}
        self._strengths: dict[Field, float] = {}
        self._foci: dict[Field | Shape, Focus] = {}
        self.found = [found for mention in claim.mentions for found in self._look_up(mention)]

    def apart(self) -> "Inquiry":
        """A copy to look at before this one's turn, when its pointers and the numbers before it are not settled."""
        trial = copy(self)
        trial._foci, trial._strengths = {}, {}
        return trial

    def match(self, field: Field) -> Match:
        if field not in self._matches:
            self._matches[field] = match(field.wording, self.claim.words)
        return self._matches[field]

    def focus(self, field: Field) -> Focus:
        if field not in self._foci:
            if any(field in pull.stated or field in pull.pointer.fields for pull in self.pulls):
                when = next(iter(resolved(self.mention.when, self.scene.now)), None) if self.mention.when else None
                self._foci[field] = focus_on(field.shape, self.pulls, field, when)
            else:
                self._foci[field] = self.focus_on(field.shape)
        return self._foci[field]

    def focus_on(self, shape: Shape) -> Focus:
        if shape not in self._foci:
            self._foci[shape] = focus_on(shape, self.pulls)
        return self._foci[shape]

    def meant(self, field: Field, most: int) -> list[Record]:
        """Some of the records in focus that have a value in a field, the newest first."""
        records = self.focus(field).records
        if records is None:
            return list(islice(field.records(), most))
        having = [record for record in records if field.cell(record) is not None]
        return nlargest(most, having, key=lambda record: (record.sheet.source.serial, -record.row))

    def strength(self, field: Field) -> float:
        """How well the words and the unit point at a field, whatever its values."""
        if field not in self._strengths:
            strength = self.match(field).strength + self._typed(field) - 0.5 * field.is_argument
            self._strengths[field] = strength + 0.6 * self._goes_on_with(field) + 0.5 * self.branch(field)
        return self._strengths[field]

    @property
    def surely_found(self) -> list[Found]:
        """Those that don't rest on an assumed unit alone, which brings some cell near to any short number."""
        return [each for each in self.found if self.claim.digits > 2 or each.conversion.how != "assumed"]

    def is_meant(self, found: Found) -> bool:
        records = self.focus(found.field).records
        return records is None or not records.isdisjoint(found.records)

    def promise(self, found: Found) -> float:
        """How well the words point at some cells, by their field and by their records."""
        reached = self.focus(found.field).support if self.is_meant(found) else -0.5
        return self.strength(found.field) + reached - 0.3 * (found.conversion.how == "assumed")

    def branch(self, field: Field) -> float:
        """Over 0 where the words choose its branch among those with such a field, and under 0 for another."""
        namesakes = self.index.namesakes(field)
        return branch_lead(field, namesakes, self.claim) if len(namesakes) > 1 else 0.0

    @cached_property
    def before(self) -> Expression | None:
        """What the last number in the same place was: in the row above, or after the same label."""
        claim = self.claim
        if self.line.header:
            is_turned = any(pull.zone == "header" and pull.pointer.kind == "name" for pull in self.pulls)
            place: object = self.line if is_turned else (self.line.header, claim.token.cell)
        else:
            near = takewhile(lambda pair: pair[0] >= _BESIDE, reversed(claim.weighed))
            words = frozenset().union(*(t.roots for _, t in near if t.is_word and t not in self._names))
            place = words or (self.line.above, self.line.depth, claim.sentence.numbers.index(claim.index))
        claim.slot = place, self.mention.unit, claim.kind
        for each, _ in reversed(self.scene.stated[-_MOST_RECALLED:]):
            if each.claim and each.claim.slot == claim.slot:
                return each
        return None

    @cached_property
    def own_words(self) -> list[tuple[float, Token]]:
        """Those that stand near it in its sentence, and are no part of a record's name."""
        tokens = self.claim.sentence.tokens
        words = {token for token in tokens if token.is_word and token.roots} - self._names
        return [(weight, token) for weight, token in self.claim.weighed if weight >= NEAR and token in words]

    @cached_property
    def _names(self) -> set[Token]:
        tokens = self.claim.sentence.tokens
        return {tokens[n] for p in self.statement.pointers if p.kind == "name" for n in range(p.first, p.last + 1)}

    @cached_property
    def field_before(self) -> Field | None:
        return self.before.field if self.before and not self.before.formula else None

    def _goes_on_with(self, field: Field) -> bool:
        """Whether the last number in the same place was of this field, or of one like it: bid2 comes after bid1."""
        before = self.field_before
        if before is None or before.shape is not field.shape:
            return False
        return before is field or (before.wording.family == field.wording.family and _is_numbered(field))

    def _typed(self, field: Field) -> float:
        kind, hint = self.claim.kind, field.wording.hint
        if self.claim.is_bare_amount:
            return 0.3 if "money" in (field.kind, hint) else -0.3 if field.kind else 0.0
        if kind is None:
            return -0.3 if field.kind else 0.2 if field.unit and field.unit == self.mention.unit else 0.0
        return 0.4 if field.kind == kind else 0.3 if hint == kind else -0.6 if hint else 0.0

    @cached_property
    def worded(self) -> list[Field]:
        """The fields that the words name, in any unit, the best first."""
        return sorted(self._met, key=self.strength, reverse=True)

    @cached_property
    def _met(self) -> dict[Field, None]:
        by_tag = self.index.by_tag
        found: dict[Field, None] = {}
        for tag in sorted(by_tag.keys() & self.claim.words.keys()):
            found.update(by_tag[tag])
        return found

    @cached_property
    def fields(self) -> list[Field]:
        """The fields that it may be a value of, the likeliest first."""
        found = dict.fromkeys(sorted(filter(self.can_be, self._met), key=self.strength, reverse=True)[:_MOST_WORDED])
        if self.field_before in self.index.numbers and self.field_before and self.can_be(self.field_before):
            found[self.field_before] = None
        shapes = [shape for pull in self.pulls[:3] for shape in pull.pointer.by_shape]
        shapes += [sheet.shape for source in islice(reversed(self.index.sources), 2) for sheet in source.sheets]
        near = (field for shape in dict.fromkeys(shapes) for field in self.index.by_shape.get(shape, ()))
        kind = "money" if self.claim.is_bare_amount else self.claim.kind
        others = [field for field in near if field not in found and self.can_be(field)]
        typed = [
            field
            for field in others
            if kind and (kind in (field.kind, field.wording.hint) or (kind == "duration" and _holds_durations(field)))
        ]
        untyped = [field for field in others if not (field.kind or field.wording.hint)][:2]
        found.update(dict.fromkeys(typed[:_MOST_UNWORDED] + untyped if typed else others[:_MOST_UNWORDED]))
        support = {shape: support_of(shape, self.pulls) for shape in {field.shape for field in found}}
        return sorted(found, key=lambda field: -self.strength(field) - 0.8 * support[field.shape])

    @cached_property
    def bounded(self) -> list[Record]:
        """For "all are under $5", the records of the likeliest list, or those of them that the answer has named."""
        likely = self.fields[:3] if self.claim.bounds_all else []
        typed = [own for own in likely if own.kind and own.kind == self.claim.kind]
        field = next((own for own in typed or likely if own.shape.size > 1), None)
        if field is None:
            return []
        tokens, own = self.claim.sentence.tokens, self.claim.token
        steps = [
            step
            for step in focus_on(field.shape, self.pulls).steps
            if step.pull.pointer.kind != "number" and step.pull.zone != "question"
            if step.pull.zone != "sentence" or tokens[step.pull.pointer.first].clause <= own.clause
        ]
        inside = [s for s in steps if s.pull.zone == "sentence" and tokens[s.pull.pointer.first].clause == own.clause]
        named = set().union(*(step.records for step in inside or steps))
        listed = [each for record in self.meant(field, 1) for each in record.siblings]
        is_of_the_rest = self.claim.is_of_the_rest and not inside
        records = (
            [each for each in listed if each not in named] if is_of_the_rest else sorted(named, key=in_order) or listed
        )
        if self.claim.is_of_the_rest and not named:
            return []
        before = self.claim.clause_around[0]
        counts = [t.mention.value for t in before if t.mention and t.is_quantity and not dimension(t.mention.unit)][-1:]
        counts += [Decimal(2)] if any("BOTH" in token.tags for token in before) else []
        return records if len(records) > 1 and all(count == len(records) for count in counts) else []

    @cached_property
    def prose(self) -> list[tuple[Passage, Claim]]:
        """The numbers in the sentences that have its digits or are most like its words."""
        passages = [p for own in (self.index.passages, *self.index.prompts) for p in own.near(self.claim)]
        passages += islice(
            chain.from_iterable(map(self.index.passages.of_record, self.named_records)), _MOST_OF_RECORDS
        )
        found = [(p, claim) for p in dict.fromkeys(passages + self.scene.recent) for claim in p.claims]
        return [each for each in found if not self.index.echoes_a_secret(*each)] if self.index.hidden else found

    @cached_property
    def named_records(self) -> dict[Record, float]:
        """Those that the nearest name stands for, with its weight. Several tools may each have one."""
        names = (
            p for p in self.pulls[:3] if p.pointer.kind == "name" and p.weight >= NEAR and len(p.pointer.records) <= 6
        )
        pull = next(names, None)
        return dict.fromkeys(sorted(pull.pointer.records, key=in_order, reverse=True), pull.weight) if pull else {}

    def can_be(self, field: Field) -> bool:
        if field.kind == MOMENT or self.mention.when:
            return field.kind == MOMENT and self.mention.when is not None
        ways = conversions(self.mention.unit, field.unit) or by_calendar(self.mention.unit, field.unit)
        return bool(ways) and not (self.claim.kind and field.holds_years)

    def _look_up(self, mention: Mention) -> list[Found]:
        if mention.kind == "unreadable":
            return []
        if mention.when:
            whens, hedged = resolved(mention.when, self.scene.now), mention.hedge is not None
            whens += [there for when in whens if (there := in_own_zone(when, self.scene.now))]
            held = ((field, records_at(field, whens, hedged)) for field in self.index.moments)
            return [Found(field, mention, Conversion("same"), records) for field, records in held if records]
        low, high = window(mention)
        found = []
        is_timed = mention.unit == "s" and mention.text[-1].isdecimal() and self.claim.kind != "duration"
        # Any number is 10:00 in some unit
        for field in self.index.numbers:
            if is_timed and not _holds_durations(field):
                continue
            for conversion in into(mention, field):
                if conversion.offset:
                    records = [r for r in field.records() if fits(mention, conversion.of(field.value(r)))]
                else:
                    records = field.between(low / conversion.ratio, high / conversion.ratio)
                if records:
                    found.append(Found(field, mention, conversion, sorted(records, key=in_order)))
        return found


def _is_numbered(field: Field) -> bool:
    return not field.wording.year and any(tag[0] == "#" for tag in field.wording.qualifiers)


def _holds_durations(field: Field) -> bool:
    is_a_time = not (field.kind or field.wording.tags.isdisjoint(spellings("TIME_KEYS")))
    return is_a_time or "duration" in (field.kind, field.wording.hint) or any(map(unit_if_timed, field.keys[-1:]))
