"""The values that a calculation can start from, each with how near at hand it is."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from operator import attrgetter
from typing import Any

from speakable.checking.expressions import statistics
from speakable.checking.expressions.expression import Expression, LookedUp
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.expressions.joins import joined
from speakable.checking.expressions.rates import rebased
from speakable.checking.expressions.statistics import Scope
from speakable.checking.expressions.tiers import tariffs, tiered
from speakable.checking.facts.fields import MOMENT, Field
from speakable.checking.facts.moments import has_date, order_of
from speakable.checking.facts.records import Record, Shape, in_order
from speakable.checking.focus.branches import forks
from speakable.checking.focus.records import Focus
from speakable.checking.lazy import cached_property
from speakable.checking.text.claims import NEAR, Claim
from speakable.checking.text.units import BY_THE_HUNDRED
from speakable.checking.words.tags import stems
from speakable.language.concepts import CONSTANTS, GENERIC
from speakable.values.exact import Exact
from speakable.values.mention import Mention, When
from speakable.values.units import dimension

_MOST_STATED, _MOST_CONSIDERED = 24, 80
_MOST_RECORDS, _FEW = 10, 4  # records whose cells are operands, and that one pointer may stand for
_MOST_CELLS = 8  # of one record
_UNNAMED = 0.3  # the weight of a record that is only in a recent result
_AS_ASKED = 0.3  # how much nearer a rate is on the base that the claim has
_USED = 0.88  # the nearness of what the number before was worked out with
_LOOKED_UP = 0.8  # and of a total of looked-up prices
_WORDED = 0.45  # the weight of a word anywhere in the sentence
_MOST_SHAPES = 6
_MONTHS = 12  # by which a yearly amount may be divided with no word for it
_SMALL = 12  # up to this, two numbers are often equal by chance


@dataclass(slots=True, eq=False)
class Operand:
    expression: Expression
    nearness: float
    source: str  # stated, sentence, cell, statistic, count, user, said, text, prompt, constant, span or worked
    size: float = 0.0  # in the unit that its slot wants
    rate: Exact = 1  # from the expression's own unit to that
    rank: int = 0  # among the operands of its slot
    is_base: bool = False  # it is what something is compared with
    is_unnamed: bool = False  # a cell of a list's record that nothing points at
    is_for_many: bool = False  # a rate for 100 of something, which no count of them multiplies
    is_worded: bool = False  # a cell that the words name, or a total
    parts: tuple["Operand", ...] = ()  # where the answer doesn't state it, what it is made of
    inner: Any = None  # and how


class Operands:
    def __init__(self, inquiry: Inquiry) -> None:
        self._inquiry, self.claim = inquiry, inquiry.claim
        self._known_scopes: dict[Focus, list[Scope]] = {}

    @cached_property
    def stated(self) -> list[Operand]:
        """What the answer has said so far, oldest first."""
        inquiry, found = self._inquiry, []
        line, own = inquiry.line, inquiry.claim
        recent = inquiry.scene.stated[-4 * _MOST_STATED :]
        for distance, (expression, where) in enumerate(reversed(recent)):
            claim = expression.claim
            assert claim is not None
            if where is line:
                nearness = 1.0 - 0.01 * min(abs(claim.index - own.index), 12)
            elif line.header and where.header is line.header:
                nearness = 0.85 * 0.99**distance if claim.token.cell == own.token.cell else 0.5 * 0.95**distance
            else:
                nearness = max(0.86 * 0.96**distance, 0.4)
            is_base = where is line and (claim.token.compared or claim.is_origin)
            found.append(Operand(expression, nearness, "sentence" if where is line else "stated", is_base=is_base))
        return found[::-1]

    @cached_property
    def later(self) -> list[Operand]:
        """What the lines after it state, the last first."""
        return [
            Operand(each.expression, 0.8 * 0.97**far, "later") for far, each in enumerate(self._inquiry.scene.later)
        ][::-1]

    @cached_property
    def all(self) -> list[Operand]:
        """The nearest first."""
        cells = self._cells_at_hand
        by_value = {abs(o.expression.value): o for o in reversed(cells) if type(o.expression.value) is not When}
        found = [*self.stated, *self.later, *cells, *self._statistics(), *self._constants()]
        found += [
            Operand(each.expression, _LOOKED_UP - 0.03 * far, "statistic", is_worded=True)
            for far, each in enumerate(self.looked_up[:_FEW])
        ]
        were_said: set[Operand] = set()
        for operand in self._prose_at_hand:
            if (
                operand.source == "said"
                and (cell := by_value.get(operand.expression.value))
                and abs(cell.expression.value) > _SMALL
            ):
                cell.nearness = max(cell.nearness, operand.nearness) + 0.05 * (cell not in were_said)
                were_said.add(cell)
            else:
                found.append(operand)
        self._favour_the_used(found)
        unique: dict[object, Operand] = {}
        for operand in sorted(found, key=attrgetter("nearness"), reverse=True):
            first = unique.setdefault(_identity(operand), operand)
            first.is_base = first.is_base or operand.is_base
        return list(unique.values())

    @cached_property
    def looked_up(self) -> list[LookedUp]:
        inquiry = self._inquiry
        if not (self.claim.is_amount and self.claim.digits > 1):
            return []
        found = list(joined(inquiry))
        for top, tiers in islice(tariffs(inquiry), 2):
            told = (operand for operand in self._prose_at_hand if operand.source in ("user", "said", "supposed"))
            near = sorted((*self.stated[-_FEW:], *self._cells_at_hand, *told), key=lambda each: -each.nearness)
            found += tiered(inquiry, top, tiers, [operand.expression for operand in near])
        return found

    @cached_property
    def _cells_at_hand(self) -> list[Operand]:
        return list(self._cells())

    @cached_property
    def _prose_at_hand(self) -> list[Operand]:
        return list(self._prose())

    def _favour_the_used(self, operands: list[Operand]) -> None:
        """The rows of a column are worked out alike: by the same four nights, from each row's own price."""
        before = self._inquiry.before
        if before is None:  # "Ridge is $6 a night, and Summit $8"
            alike = (o.expression for o in self.stated[:-3:-1] if o.expression.formula and o.expression.record is None)
            before = next(
                (each for each in alike if each.unit == self.claim.mention.unit and self._is_of_another(each)), None
            )
        used = [each for each in before.parts() if each is not before] if before and before.formula else []
        beside = (o.expression for o in self.stated[-2:] if o.source == "sentence" and o.expression.operation == "part")
        used += [each.operands[0] for each in beside]  # and a fee is added to what it is a part of
        for operand in operands if used else ():
            own = operand.expression
            for each in used:
                if own.field and own.field is each.field and not own.formula:
                    is_used = own.field.shape.size == 1 or own.record in self._inquiry.meant(own.field, 1)
                else:
                    is_used = (
                        not own.field and not (each.field and each.field.shape.size > 1) and own.value == each.value
                    )
                if is_used and not operand.is_unnamed:
                    operand.nearness = max(operand.nearness, _USED)

    def _is_of_another(self, worked: Expression) -> bool:
        own = self.subject[:1]
        return (
            any(each.record not in own and each.record in own[0].siblings for each in worked.leaves()) if own else False
        )

    @cached_property
    def moments(self) -> list[Operand]:
        return [operand for operand in self.all if type(operand.expression.value) is When]

    @cached_property
    def numbers(self) -> list[Operand]:
        found = [operand for operand in self.all if type(operand.expression.value) is not When]
        found += _scalings(found[:_MOST_CONSIDERED])
        for operand in found[:_MOST_STATED]:
            if other := rebased(each := operand.expression, self.claim):
                found.append(Operand(other, operand.nearness + _AS_ASKED, operand.source))
            if (base := quoted_per(each)) > 1:
                operand.is_for_many = True
                one = Expression(
                    Fraction(each.value) / base,
                    each.unit,
                    "worked",
                    operation="for one",
                    formula=f"{{0}} ÷ {base}",
                    operands=(each,),
                )
                found.append(Operand(one, operand.nearness, operand.source))
        return found

    @cached_property
    def lists(self) -> list[tuple[Shape, list[Scope]]]:
        """The lists whose records may be counted, with the sets of them that the words can mean."""
        inquiry = self._inquiry
        pointed = [shape for pull in inquiry.pulls[:4] for shape in pull.pointer.by_shape]
        shapes = [each for shape in pointed for each in (shape, *shape.children.values())]
        newest = [sheet.shape for source in islice(reversed(inquiry.index.sources), 12) for sheet in source.sheets]
        words = inquiry.claim.words.keys()
        named = [shape for shape in newest if not words.isdisjoint(inquiry.index.tags_of(shape))]
        chosen = [
            shape for shape in dict.fromkeys(named + shapes + newest) if shape.size > 1 or (shape.parent and shape.size)
        ]
        return [(s, self._scopes(s, inquiry.focus_on(s))) for s in chosen[:_MOST_SHAPES]]

    @cached_property
    def _records(self) -> dict[Record, tuple[float, bool]]:
        """The records near at hand, each with its weight and whether it is what the subject is compared with."""
        inquiry = self._inquiry
        found: dict[Record, tuple[float, bool]] = {}
        for field in dict.fromkeys(inquiry.fields[:3] + inquiry.worded[:3]):
            focus = inquiry.focus(field)
            if focus.count(field.shape) <= _FEW:
                weight = (
                    max(focus.support, 0.5)
                    if focus.count(field.shape) == 1
                    else 0.8 * max(focus.support, 0.5)
                    if focus.records
                    else _UNNAMED
                )
                for record in inquiry.meant(field, _FEW):
                    found.setdefault(record, (weight, False))
        for operand in self.stated[-3:]:
            if operand.source == "sentence" and operand.expression.record and not operand.expression.formula:
                found.setdefault(operand.expression.record, (0.8, False))
        for pull in inquiry.pulls[:8]:
            if len(pull.pointer.records) <= _FEW:
                weight = pull.weight / 0.4 if pull.is_compared else pull.weight
                is_base = pull.is_compared and pull.zone == "sentence"
                for record in sorted(pull.pointer.records, key=in_order, reverse=True):
                    if record not in found or (is_base and pull.pointer.kind != "number"):
                        found[record] = weight, is_base
        for record, (weight, _) in found.items():
            if record.parent and record.parent.parent and found.get(record.parent, (0, False))[1]:
                found[record] = weight, True  # an item of last year's report
        for record, (weight, _) in list(found.items())[:_FEW]:
            inside = [inner for records in (record.lists or {}).values() if len(records) <= _FEW for inner in records]
            for other in (*record.lineage()[1:], *inside, *self._neighbours(record)):
                found.setdefault(other, (weight * 0.75, False))
        for source in islice(reversed(inquiry.index.sources), 2):
            for sheet in source.sheets[:4]:
                for record in sheet.records if len(sheet.records) <= _FEW else (sheet.records[0], sheet.records[-1]):
                    found.setdefault(record, (0.5 if len(sheet.records) == 1 else _UNNAMED, False))
        return dict(sorted(found.items(), key=lambda item: -item[1][0])[:_MOST_RECORDS])

    @cached_property
    def subject(self) -> list[Record]:
        """The record that is named best, and those around it."""
        named = (record for record, (weight, is_base) in self._records.items() if weight >= NEAR and not is_base)
        return next((record.lineage() for record in named), [])

    def _neighbours(self, record: Record) -> list[Record]:
        """The records on either side in its list, as yesterday is to today."""
        siblings = record.siblings
        place = record.row - siblings[0].row
        return siblings[max(place - 1, 0) : place] + siblings[place + 1 : place + 2]

    def _cells(self) -> Iterator[Operand]:
        inquiry = self._inquiry
        stated = {operand.expression.field for operand in self.stated if operand.source == "sentence"}
        worded: dict[Field, tuple[float, bool]] = {}
        for record, (weight, is_base) in self._records.items():
            fields = [field for field in inquiry.index.fields_of(record) if _is_worked_with(field)]
            if len(fields) > _MOST_CELLS:
                fields = sorted(fields, key=lambda field: -inquiry.match(field).strength)[: _MOST_CELLS + 4]
            for field in fields:
                if field not in worded:
                    worded[field] = self._wording(field, field in stated)
                nearness, is_compared = worded[field]
                yield Operand(
                    Expression.of_cell(field, record),
                    nearness + 0.5 * min(weight, 1.0),
                    "cell",
                    is_base=is_base or is_compared,
                    is_unnamed=weight <= _UNNAMED and record.parent is not None,
                    is_worded=inquiry.match(field).best >= _WORDED or "SUM" in field.wording.tags,
                )

    def _wording(self, field: Field, is_stated: bool) -> tuple[float, bool]:
        """What a field adds to a cell's nearness, and whether it is what the subject is compared with."""
        match, kind, is_compared = self._inquiry.match(field), self.claim.kind, self._is_compared(field)
        is_typed = kind is not None and kind in (field.kind, field.wording.hint)
        named = max(is_compared, match.best, 0.7 * match.outer, 0.8 * is_stated, 0.45 * is_typed)
        elsewhere = 0.0 if is_compared else min(self._inquiry.branch(field), 0.0)
        nearness = 0.1 + 0.3 * min(named, 1.0) + 0.05 * match.share - 0.2 * field.is_argument + 0.15 * elsewhere
        return nearness, is_compared

    def _is_compared(self, field: Field) -> bool:
        """Whether the words after "than" name what sets a field apart: the `prev` of prev_price."""
        claim = self._inquiry.claim
        branches = forks(field, self._inquiry.index.namesakes(field)) if claim.compared_with else ()
        if any(
            not claim.compared_with.isdisjoint(fork.own) and claim.compared_with.isdisjoint(fork.other)
            for fork in branches
        ):
            return True
        if not (tags := claim.compared_with & field.wording.tags):
            return False
        if "PREVIOUS" in claim.compared_with and any("PREVIOUS" in own.wording.tags for own in self._inquiry.worded):
            return "PREVIOUS" in tags
        parts = (part for label in field.wording.labels for part in label if any(tag in tags for tag, _ in part))
        return any(all(tag not in GENERIC and claim.words.get(tag, 0.0) <= 0.5 for tag, _ in part) for part in parts)

    def _statistics(self) -> Iterator[Operand]:
        inquiry, claim = self._inquiry, self._inquiry.claim
        of_stated = [o.expression.field for o in self.stated[-3:] if o.expression.field and o.nearness > 0.8]
        fields = [f for f in dict.fromkeys(inquiry.worded[:2] + of_stated + inquiry.fields[:2]) if f.kind != MOMENT]
        ops = ["sum", *(op for op in ("mean", "max", "min") if claim.weight(statistics.CUES[op]))]
        ops += ["max", "min"] if claim.weight("RANGE", "EXTREME") else []
        for field in fields[:3]:
            for scope in self.scopes(field)[:3]:
                known = statistics.sizes(field, scope)
                for op in filter(known.__contains__, ops):
                    cue = claim.weight(statistics.CUES[op], *(("SHARE",) if op == "sum" else ()))
                    nearness = 0.3 + 0.2 * cue + 0.2 * inquiry.match(field).best + 0.1 * scope.weight * bool(cue)
                    yield Operand(statistics.statistic(op, field, scope), nearness, "statistic")
        for field in (field for field in dict.fromkeys(inquiry.fields[:6]) if field.kind != MOMENT):
            scopes = self.scopes(field)
            for scope in (
                scopes[:1] + [each for each in scopes[1:] if each.how == "all"][:1]
            ):  # what is owed may be one total less another, that no word names
                totals = []
                if claim.kind in ("money", "rate"):
                    is_priced = "money" in (field.kind, field.wording.hint) or self.claim.kind == "money"
                    totals = statistics.weighted_sums(field, scope, inquiry.index.by_shape[field.shape])[:is_priced]
                if field not in fields[:3] and "sum" in statistics.sizes(field, scope):
                    totals = [*totals, statistics.statistic("sum", field, scope)]
                yield from (Operand(total, 0.35 + 0.15 * claim.weight("SUM", "SHARE"), "statistic") for total in totals)
        for record, (weight, is_base) in islice(self._records.items(), 3):
            for alike in statistics.parts_of(inquiry.index.fields_of(record))[:2]:
                nearness = 0.2 + 0.4 * weight + 0.2 * (claim.kind == "rate") * claim.weight("SHARE", "SUM", "AMONG")
                yield Operand(next(statistics.across(alike, record)), nearness, "statistic", is_base=is_base)
        if claim.kind == "rate" or claim.weight("SUM", "MEAN") >= NEAR:
            yield from self._across_branches()
        for shape, scopes in self.lists[:4]:
            named = max((claim.words.get(tag, 0.0) for tag in inquiry.index.tags_of(shape)), default=0.0)
            for scope in scopes[:3]:
                if (counted := statistics.count(scope)) and counted.value > 1:
                    yield Operand(counted, 0.35 + 0.25 * named + 0.15 * scope.weight, "count")

    def _across_branches(self) -> Iterator[Operand]:
        """The total of north.output and south.output."""
        index = self._inquiry.index
        for record in islice(self._records, 2):
            fields = [own for own in index.fields_of(record) if len(own.keys) > 1 and own.kind not in (MOMENT, "rate")]
            groups: dict[object, list[Field]] = {}
            for own in fields:
                groups.setdefault((len(own.keys), own.keys[-1], own.unit), []).append(own)
            for alike in islice((alike for alike in groups.values() if 1 < len(alike) <= _MOST_CELLS), _FEW):
                nearness = 0.45 + 0.2 * self._inquiry.match(alike[0]).best
                yield Operand(next(statistics.across(alike, record)), nearness, "statistic")

    def scopes(self, field: Field) -> list[Scope]:
        return list(self._scopes(field.shape, self._inquiry.focus(field))) if field.shape.size > 1 else []

    def _scopes(self, shape: Shape, focus: Focus) -> list[Scope]:
        if focus not in self._known_scopes:
            self._known_scopes[focus] = statistics.scopes(self._inquiry, shape, focus)
        return self._known_scopes[focus]

    def _prose(self) -> Iterator[Operand]:
        inquiry = self._inquiry
        recent, named = inquiry.scene.recent, inquiry.named_records
        for passage, claim in inquiry.prose:
            if claim.mention.kind in ("unreadable", "ordinal"):
                continue
            said = claim.mention.other if claim.is_year and claim.mention.other else claim.mention
            shared = inquiry.claim.shares_words(claim)
            nearness = 0.3 + 0.4 * shared
            if passage.record in named:
                nearness = max(nearness, 0.3 + 0.4 * named[passage.record])
            if passage in recent:
                is_last = passage.serial >= recent[0].serial
                nearness = (0.65 if passage.origin == "user" and is_last else 0.5) + 0.2 * shared
            yield Operand(Expression.of_prose(passage, claim, said), nearness, passage.origin)
        sentence, has_a_condition = inquiry.claim.sentence, inquiry.claim.weight("IF", "tip")
        for place in sentence.numbers:  # "3 of them would be $45" supposes the 3
            mention = sentence.tokens[place].mention
            if mention and place != inquiry.claim.index and is_supposable(mention):
                yield Operand(Expression(mention.value, mention.unit, "constant"), 0.85, "supposed")
            elif mention and place < inquiry.claim.index and has_a_condition and Claim(sentence, place, []).is_supposed:
                yield Operand(Expression(mention.value, mention.unit, "constant"), 0.95, "supposed")

    def _constants(self) -> Iterator[Operand]:
        for word, number in self.claim.sentence.grammar.COUNT_WORDS.items():
            if any(word in stems(token.text) for token in self.claim.clause_around[0]):
                yield Operand(Expression(Decimal(number), None, "constant"), 0.85, "supposed")
        for number, cues in CONSTANTS.items():
            is_stored = number == _MONTHS and any("yearly" in own.wording.tags for own in self._inquiry.fields[:2])
            if cue := self._inquiry.claim.weight(*cues) or _WORDED * is_stored:
                yield Operand(Expression(Decimal(number), None, "constant"), 0.15 + 0.55 * cue, "constant")
        for rate, cues in self.claim.sentence.grammar.STATUTORY_RATES.items():
            if cue := self.claim.weight(*cues):
                yield Operand(Expression(Decimal(rate), "percent", "constant"), 0.15 + 0.55 * cue, "constant")


def quoted_per(each: Expression) -> int:
    """The 100 of a rate for JPY(100), and of "100엔당 956원" or "162 kcal per 100 g"."""
    if each.field and each.record and not each.formula:
        if (base := each.field.wording.quoted_per) > 1:
            return base
        names = (str(cells[each.record.row]) for cells in each.record.sheet.cells.values() if type(cells[0]) is str)
        bases = [int(found[1]) for name in islice(names, 4) if (found := BY_THE_HUNDRED.search(name))]
        if bases:
            return bases[0]
    tokens = each.claim.sentence.tokens if each.claim and not each.formula else []
    for place in each.claim.sentence.numbers if each.claim and tokens else ():
        said, marks = tokens[place].mention, tokens[max(place - 1, 0) : place + 2]
        if said and said.value in (100, 1000) and said.unit != each.unit and any("PER" in mark.tags for mark in marks):
            return int(said.value) if each.claim and abs(place - each.claim.index) < 5 else 1
    return 1


def _scalings(operands: list[Operand]) -> Iterator[Operand]:
    """A recipe for four is scaled by 6 ÷ 4 for the six that are asked for."""
    stored = (o.expression for o in operands if o.expression.field and "serving" in o.expression.field.wording.tags)
    for whole in islice((each for each in stored if each.value in range(1, _SMALL + 1) and not each.formula), 1):
        asked = (o.expression for o in operands if o.source == "user" and o.expression.kind in (None, "count"))
        for part in islice(asked, 1):
            value = Fraction(part.value) / Fraction(whole.value)
            each = Expression(value, None, "worked", operation="scaling", formula="{0} ÷ {1}", operands=(part, whole))
            yield Operand(each, _USED, "statistic")


def _is_worked_with(field: Field) -> bool:
    """A moment in a second zone would make a span of its own, but the end of "12:30~14:00" is a moment like any."""
    is_a_copy = (
        field.is_aside and field.kind == MOMENT and any(has_date(field.cell(r)) for r in islice(field.records(), 1))
    )
    return not is_a_copy and "coordinate" not in field.wording.tags


def _identity(operand: Operand) -> object:
    """A cell counts once, and once more as it was rounded. Two items of a bill may cost the same."""
    each = operand.expression
    if each.field is not None and not each.formula:
        return each.field, each.record, each.value
    return each.value, each.unit, each.claim if operand.source in ("stated", "sentence", "later") else operand.source


def is_supposable(mention: Mention) -> bool:
    """Whether it is a count or a length of time that an answer can choose for an example."""
    return (
        mention.kind == "quantity"
        and mention.step == 1
        and 0 < mention.value <= 1000
        and dimension(mention.unit) not in ("money", "rate", "rate gap")
    )


def time_of(expression: Expression, fields: Iterator[Field]) -> tuple[int, ...] | None:
    """When a cell was true, for telling the earlier of two."""
    record = expression.record
    moment = next((field.cell(record) for field in fields if field.kind == MOMENT), None) if record else None
    return order_of(moment) if moment else None
