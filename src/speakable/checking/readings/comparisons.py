"""Which two values a comparison is of, and which of them is its base."""

from itertools import permutations

from speakable.checking.expressions.arithmetic import Worked
from speakable.checking.expressions.expression import Expression, Features
from speakable.checking.expressions.fitting import fits
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.expressions.operands import Operand, time_of
from speakable.checking.facts.fields import MOMENT, Field
from speakable.checking.facts.keys import wording_of, year_among
from speakable.checking.facts.moments import has_date
from speakable.checking.facts.records import Record, in_order
from speakable.checking.text.claims import NEAR, Claim
from speakable.checking.words.tables import NO_TAGS, spellings
from speakable.language.concepts import BASELINES, BASES

_HALF_YEAR = 7  # months, past which December may come before January


def compares_others(inquiry: Inquiry, worked: Worked) -> bool:
    """What is said to be "more than Lumen's" is no gap between two other records, nor is a cell a gap."""
    a, b = (operand.expression for operand in worked.operands)
    if a.field is None or a.field is not b.field:
        return False
    if a.formula or b.formula:  # the total of two less one of them is only the other
        return a.operation == "sum" and any(found.field is a.field for found in inquiry.found) and not b.formula
    pulls = (step for step in inquiry.focus(a.field).steps if step.pull.is_compared and step.pull.zone == "sentence")
    named = [step.records for step in pulls if step.pull.pointer.kind == "name" and step.pull.pointer.quality >= 0.8]
    return len(named) == 1 and bool(named[0]) and named[0].isdisjoint((a.record, b.record))


def are_ranks(worked: Worked) -> bool:
    """From 7th to 4th is a rise."""
    return all(_is_a_rank(operand.expression) for operand in worked.operands)


def _is_a_rank(each: Expression) -> bool:
    if each.claim and each.claim.mention.kind == "ordinal":
        return True
    tags = each.field.wording.tags if each.field and not (each.formula or each.unit) else NO_TAGS
    return "rank" in tags and tags.isdisjoint(spellings("NOT_RANK_KEYS") | {"CHANGE", "point", "quantity"})


def of_comparison(inquiry: Inquiry, worked: Worked) -> Features:
    """Whether it is just the comparison that the words set up: one field of two records, or two fields of one."""
    first, second = worked.operands
    a, b = first.expression, second.expression
    if not (a.field and b.field and a.record and b.record) or first.parts or second.parts:
        return {}
    is_alike = a.field.keys == b.field.keys or (
        a.record is b.record and (a.field.unit, a.field.wording.hint) == (b.field.unit, b.field.wording.hint)
    )
    if not is_alike:
        return {}
    is_named = (
        max(inquiry.match(a.field).strength, inquiry.match(b.field).strength)
        >= max((inquiry.match(f).strength for f in inquiry.worded[:3] if f.kind != MOMENT), default=0.0) - 0.2
    )
    gap = inquiry.claim.is_gap
    features = {
        "a like pair": 1.0,
        "a like pair of the best field": is_named,
        "a like pair of the best field, as a gap": gap * is_named,
    }
    features["the pair that is compared"] = first.is_base != second.is_base
    return features


def order_between(inquiry: Inquiry, first: Operand, second: Operand) -> int:
    """1 where the words make the first the subject and the second its base, -1 the other way round, and else 0."""
    if first.is_base != second.is_base:
        return 1 if second.is_base else -1
    a, b = first.expression, second.expression
    if _are_undated_branches(inquiry.claim, a, b):
        return 0
    if order := _is_end(inquiry, a) - _is_end(inquiry, b):
        return 1 if order > 0 else -1
    if all(years := (_year_of(a), _year_of(b))) and years[0] != years[1]:
        return 1 if years[0] > years[1] else -1
    if not (a.field and b.field and a.record and b.record):
        return 0
    if a.field.keys != b.field.keys:
        return _by_fields(inquiry, a.field, b.field)
    if _newest(a.record) is _newest(b.record):
        return 1 if in_order(a.record) > in_order(b.record) else -1
    steps = inquiry.focus(a.field).steps
    named = next(
        (s for s in steps if s.pull.pointer.kind == "name" and (a.record in s.records) != (b.record in s.records)), None
    )
    is_own = named is not None and (named.pull.zone == "sentence" or all(s.pull.zone != "sentence" for s in steps))
    if named and named.weight >= NEAR and is_own:
        return 1 if a.record in named.records else -1
    if order := _is_spoken_of(inquiry, a.record) - _is_spoken_of(inquiry, b.record):
        return order
    if named and named.weight >= NEAR / 2:  # two that go by their names are not told apart by their dates
        return 0
    dated = [own for own in inquiry.index.fields_of(a.record) if own.cell(b.record) or own.shape is not b.field.shape]
    times = [
        time_of(a, iter(dated)),
        time_of(b, iter(dated) if a.field is b.field else inquiry.index.fields_of(b.record)),
    ]
    return (times[0] > times[1]) - (times[0] < times[1]) if times[0] and times[1] else 0


def is_order_guessed(inquiry: Inquiry, worked: Worked) -> bool:
    """Whether nothing in the sentence says what is compared with what."""
    first, second = worked.operands
    a, b = first.expression, second.expression
    if first.is_base != second.is_base or _is_end(inquiry, a) != _is_end(inquiry, b):
        return False
    named = [pull.pointer.records for pull in inquiry.pulls if pull.zone == "sentence" and pull.pointer.kind == "name"]
    if all(
        any(own in each and other not in each for each in named) for own, other in permutations((a.record, b.record))
    ):
        return True  # "Ridge gains on Summit, and it is 2 kg lighter"
    return not (a.record and b.record and a.record.sheet is b.record.sheet)


def _by_fields(inquiry: Inquiry, first: Field, second: Field) -> int:
    claim, months = inquiry.claim, (_month_of(first), _month_of(second))
    if all(months) and abs(months[0] - months[1]) < _HALF_YEAR:
        return (months[0] > months[1]) - (months[0] < months[1])
    order, lead = by_baseline(first, second), inquiry.branch(first) - inquiry.branch(second)
    if first.keys[-1:] == second.keys[-1:] and abs(lead) > 1 and not order:
        return 1 if lead > 0 else -1
    if inquiry.mention.signed and any("budget" in each.wording.tags for each in (first, second)):
        return 0  # -$21 against a budget may be over or under it
    if any("PREVIOUS" in token.tags and not token.compared for token in claim.clause_around[0]):
        return -order if "NOW" in claim.compared_with else 0  # "last week was $5 dearer"
    return order


def _is_spoken_of(inquiry: Inquiry, record: Record) -> bool:
    """In "it made $5M on 250 fewer screens", the record that has the $5M is the subject."""
    clause = [token for side in inquiry.claim.clause_around for token in side if not token.compared]
    stated = (each for each, line in inquiry.scene.stated[-3:] if line is inquiry.line and each.record is record)
    return any(
        each.claim and each.claim.token in clause and not (each.claim.is_origin or each.formula) for each in stated
    )


def _month_of(field: Field) -> int:
    """That of april_sales, or of april.sales."""
    return field.wording.month or wording_of("", field.keys[:-1]).month


def _are_undated_branches(claim: Claim, first: Expression, second: Expression) -> bool:
    """Keys such as `current` and `previous` can't tell which of them "June was less than July" starts from."""
    if not (first.field and second.field) or first.record is not second.record:
        return False
    bases = (token.mention.when for token in claim.sentence.tokens if token.compared and token.mention)
    is_undated = first.field.keys[:-1] != second.field.keys[:-1] and not _month_of(first.field)
    return is_undated and any(when and has_date(when) for when in bases)


def by_baseline(first: Field, second: Field) -> int:
    """1 where the second is what the first is measured from: the plan for a forecast, and either for the outcome."""
    mine, theirs = first.wording.all_tags, second.wording.all_tags
    if not (mine ^ theirs).isdisjoint(BASELINES[1]) and "NOW" in mine ^ theirs:
        return 0  # a quote is measured from the current price, and the current outcome from its forecast
    ranks = [
        next((rank for rank, tags in enumerate(BASELINES) if not own.isdisjoint(tags)), len(BASELINES))
        for own in (mine - theirs, theirs - mine)
    ]
    return (ranks[0] > ranks[1]) - (ranks[0] < ranks[1])


def _newest(record: Record) -> Record:
    while record.replaced:
        record = record.replaced
    return record


def as_said(inquiry: Inquiry, each: Expression) -> Claim | None:
    """The other number of the sentence that states a value."""
    others = (own for own in inquiry.in_sentence if own.claim is not inquiry.claim and not own.mention.when)
    return next((own.claim for own in others if fits(own.mention, each.value)), None)


def _is_end(inquiry: Inquiry, each: Expression) -> int:
    """1 where the sentence has a value as the one that a change ends at, and -1 as the one that it is measured from."""
    own, said = inquiry.claim, as_said(inquiry, each)
    if said is None:
        return 0
    if own.sentence.grammar.MARKER_FOLLOWS and said.index == own.index + 2 and own.direction:
        return 1  # 600원 오른 55,900원
    between = own.sentence.tokens[said.index + 2 : own.index]
    is_compared = said.token.compared and said.token.clause == own.token.clause
    if said.is_origin or (is_compared and sum(bool(token.roots) for token in between if token.compared) < 2):
        return -1
    # "3,420만 원으로 가장 낮고" only joins two clauses.
    has_new_subject = said.token.clause != own.token.clause or any(t.roots and not t.compared for t in between)
    return said.is_end and (said.index > own.index or not has_new_subject)


def _year_of(expression: Expression) -> int:
    """That of its column, or the one that stands by it in prose."""
    if expression.field or not (claim := expression.claim):
        return expression.field.wording.year if expression.field else 0
    return year_among(token_tag for weight, token in claim.weighed if weight >= NEAR for token_tag in token.roots)


def mixes_bases(inquiry: Inquiry, worked: Worked) -> bool:
    """An asking price and a traded one are compared only where the answer names both."""
    first, second = (operand.expression.field for operand in worked.operands)
    is_one_record = worked.operands[0].expression.record is worked.operands[1].expression.record  # gross less net
    for group in BASES if first and second and not is_one_record else ():
        mine, theirs = (group & each.wording.all_tags for each in (first, second) if each)
        if mine and theirs and mine != theirs and not (inquiry.claim.weight(*mine) and inquiry.claim.weight(*theirs)):
            return True
    return False
