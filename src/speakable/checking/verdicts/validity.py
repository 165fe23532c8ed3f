"""A number that is right can still be wrongly said: as current when it is old, or on another basis."""

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.case import Case
from speakable.checking.binding.moments import is_vague, matches, order_of_now, readings
from speakable.checking.index.sheet import Column
from speakable.checking.index.times import order_of, when_of
from speakable.checking.text.claims import CONTEXT, OWN
from speakable.checking.verdicts.basis import other_basis
from speakable.checking.verdicts.outcome import Outcome


def validity(case: Case, candidate: Candidate) -> Outcome:
    column, row = candidate.column, candidate.row
    if column is None or row is None or candidate.operands:
        return _of_calculation(case, candidate)
    if other := other_basis(case, column, row):
        return Outcome("wrong", "basis", candidate, f"the value is not on that basis ({other})")
    if not candidate.is_computed and (stale := _staleness(case, column, row)):
        return stale
    return Outcome("ok", None, candidate)


def _of_calculation(case: Case, candidate: Candidate) -> Outcome:
    """A product or sum of old values is old too. A gap is not: it compares then with now."""
    for source in () if candidate.is_gap else candidate.sources():
        column, row = source.column, source.row
        if column and row is not None and not source.is_computed and (stale := _staleness(case, column, row)):
            return Outcome("stale", None, None, stale.why)
    return Outcome("ok", None, candidate)


def _staleness(case: Case, column: Column, row: int) -> Outcome | None:
    now, declared = case.scene.now, column.declared
    current = case.claim.weights.get("NOW", 0.0) >= OWN and "NOW" not in column.tags
    can_age = column.sheet.replaced or (declared and (declared.lifetime or declared.as_of))
    if not (current or can_age) or _is_said_as_past(case) or _is_dated(case, column, row):
        return None
    newest, place = _newer(case, column, row, current) or (column, row)
    fact = newest.fact(place)
    expired = now is not None and fact.expired(now)
    if newest.at(place) != column.at(row):
        return Outcome("stale", None, Candidate.stored(newest, place), "a newer value has replaced it", not expired)
    if expired:
        advice = f"say when it was true ({fact.as_of:%Y-%m-%d %H:%M}), or fetch it again"
        return Outcome("stale", why=f"{fact.path} is past its lifetime; {advice}")
    return None


def _is_said_as_past(case: Case) -> bool:
    claim = case.claim
    past_tense = claim.weight("PAST", "PREVIOUS", "FIRST") >= max(CONTEXT, claim.weight("NOW"))
    return past_tense or claim.is_origin or bool(claim.token.against)


def _is_dated(case: Case, column: Column, row: int) -> bool:
    """Whether the value is said with the moment at which it was true."""
    as_of, sentence = column.fact(row).as_of, case.claim.sentence
    true = [when_of(as_of.astimezone(column.sheet.source.zone))] if as_of else []
    if not (column.declared and column.declared.as_of):
        true += [when for own in column.sheet.moments if (when := own.at(row))]
    said = [t.mention.when for s in (sentence, *sentence.above[:2]) for t in s.tokens if t.mention and t.mention.when]
    definite = [own for own in said if not is_vague(own) or (own.days or 0) < 0 or own.day_part]
    whens = [when for own in definite for when in readings(own, case.scene.now)]
    return any(matches(when, moment, hedged=True) for when in whens for moment in true)


def _newer(case: Case, column: Column, row: int, current: bool) -> tuple[Column, int] | None:
    """The same field of the same record, in a later result or a later row."""
    sheet, latest = column.sheet, row
    while latest in sheet.replaced:
        sheet, latest = sheet.replaced[latest]
    if sheet is not column.sheet:
        same = (own for own in sheet.numbers if (own.keys, own.unit) == (column.keys, column.unit))
        return next(((own, latest) for own in same if own.at(latest) is not None), None)
    if column.declared and (as_of := column.declared.as_of):
        axis = next((own for own in sheet.moments if own.keys[-1:] == (as_of,)), None)
    else:  # with no clock, a series may as well be a forecast
        axis = sheet.axis if current and case.scene.now and not sheet.names else None
    if axis is None or axis.at(row) is None or sheet.size < 2:
        return None
    return column, _latest_row(case, column, row, axis)


def _latest_row(case: Case, column: Column, row: int, axis: Column) -> int:
    """The last row so far of the same name or group; the row itself where none is later."""
    sheet, now = column.sheet, case.scene.now
    identity = sheet.names or [texts for texts in sheet.texts if texts.kind == "group"]
    rows = set(column.filled).intersection(axis.filled, *(texts.rows.get(texts.stored[row], ()) for texts in identity))
    if now:
        rows = {own for own in rows if order_of(axis.values[own]) <= order_of_now(now)}
    return max([row, *rows], key=lambda own: order_of(axis.values[own]))
