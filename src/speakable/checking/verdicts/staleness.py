"""A value that is right can still be old: past its lifetime, or replaced by a newer one, and said as current."""

from typing import NamedTuple

from speakable.checking.expressions.expression import Expression
from speakable.checking.expressions.inquiry import Inquiry
from speakable.checking.facts.fields import MOMENT, Field
from speakable.checking.facts.moments import is_vague, matches, order_of, resolved
from speakable.checking.facts.records import Record
from speakable.checking.readings.reading import Reading
from speakable.checking.scoring.ranking import Ranking
from speakable.stored import when_of

_SAYS_NOW = 0.7  # the weight of the word


class Stale(NamedTuple):
    why: str
    newer: Expression | None = None


def staleness(ranking: Ranking, reading: Reading) -> Stale | None:
    inquiry, expression = ranking.inquiry, reading.expression
    if expression is None or expression.operation in ("difference", "change"):  # a gap compares then with now
        return None
    if expression.origin == "said":  # having been said once keeps no value fresh
        cells = (each for each in ranking.readings if each.family == "cell" and each.fits)
        return next(
            filter(
                None, (staleness(ranking, cell) for cell in cells if "record: another is meant" not in cell.features)
            ),
            None,
        )
    for leaf in expression.leaves():
        if (
            leaf.field
            and leaf.record
            and leaf.field.kind != MOMENT
            and (stale := _of_cell(inquiry, leaf.field, leaf.record))
        ):
            is_current_too = any(
                each is not reading
                and each.family == "cell"
                and each.fits
                and each.score > reading.score - 1.5
                and each.expression
                and each.expression.record
                and not each.expression.record.replaced
                for each in ranking.readings
            )
            if not (stale.newer and (is_current_too or leaf.formula)):
                return stale if leaf is expression else Stale(stale.why)
    return None


def _of_cell(inquiry: Inquiry, field: Field, record: Record) -> Stale | None:
    now, declared, claim = inquiry.scene.now, field.declared, inquiry.claim
    is_current = claim.weight("NOW") >= _SAYS_NOW and "NOW" not in field.wording.tags
    if not (record.replaced or is_current or (declared and (declared.lifetime or declared.as_of))):
        return None
    if claim.is_past or _is_dated(inquiry, field, record):
        return None
    newest = _newest(inquiry, field, record, is_current)
    own = next(each for each in (field, *_twins(inquiry, field)) if each.cell(newest) is not None)
    if own.value(newest) != field.value(record):
        return Stale("a newer value has replaced it", Expression.of_cell(own, newest))
    fact = own.fact(newest)
    if now and fact.expired(now):
        advice = f"say when it was true ({fact.as_of:%Y-%m-%d %H:%M}), or fetch it again"
        return Stale(f"{fact.path} is past its lifetime; {advice}")
    return None


def _is_dated(inquiry: Inquiry, field: Field, record: Record) -> bool:
    """Whether the value is said with the moment at which it was true."""
    as_of = field.fact(record).as_of
    true = [when_of(as_of.astimezone(record.sheet.source.zone))] if as_of else []
    if not (field.declared and field.declared.as_of):
        true += [own.cell(record) for own in inquiry.index.fields_of(record) if own.kind == MOMENT]
    tokens = [*inquiry.claim.sentence.tokens, *(token for _, token in inquiry.claim.weighed)]
    said = [token.mention.when for token in tokens if token.mention and token.mention.when]
    definite = [own for own in said if not is_vague(own) or (own.days or 0) < 0 or own.day_part]
    whens = [when for own in definite for when in resolved(own, inquiry.scene.now)]
    return any(matches(when, moment, hedged=True) for when in whens for moment in true)


def _twins(inquiry: Inquiry, field: Field) -> list[Field]:
    """The same field under each contract that it has had, and at each depth of its tool's results."""
    return [
        own
        for own in inquiry.index.numbers
        if (own.keys, own.unit, own.is_aside) == (field.keys, field.unit, field.is_aside)
    ]


def _newest(inquiry: Inquiry, field: Field, record: Record, is_current: bool) -> Record:
    """The same record in a later result, or the last row so far of a series."""
    newest = record
    while newest.replaced and any(own.cell(newest.replaced) is not None for own in _twins(inquiry, field)):
        newest = newest.replaced
    now, as_of = inquiry.scene.now, field.declared.as_of if field.declared else None
    axes = [
        own
        for own in inquiry.index.fields_of(record)
        if own.kind == MOMENT and (not as_of or own.keys[-1:] == (as_of,))
    ]
    # With no clock, a series may as well be a forecast.
    if newest is not record or not axes or not (as_of or (is_current and now)):
        return newest
    axis, sheet = axes[0], record.sheet
    words = [cells for cells in sheet.identity if type(cells[record.row]) is str] or (
        [] if as_of else [c for c in sheet.cells.values() if type(c[record.row]) is str and c[record.row].isalpha()]
    )
    limit = order_of(when_of(now)) if now else (10_000,)
    same = [
        other
        for other in record.siblings
        if field.cell(other) is not None and axis.cell(other) and order_of(axis.cell(other)) <= limit
        if all(cells[other.row] == cells[record.row] for cells in words)
    ]
    return max([record, *same], key=lambda other: order_of(axis.cell(other)))
