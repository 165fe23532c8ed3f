"""A number that is right can still be wrongly said: as current when it is old, or on another basis."""

from itertools import pairwise

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.case import Case
from speakable.checking.binding.moments import is_vague, matches, order_of_now, readings
from speakable.checking.index.sheet import Column
from speakable.checking.index.times import order_of, when_of
from speakable.checking.text.claims import NEAR, OWN
from speakable.checking.text.tokens import Token, tokenize
from speakable.checking.verdicts.notes import distinctive
from speakable.checking.verdicts.outcome import Outcome
from speakable.checking.words import Tags
from speakable.language.concepts import BASES, GENERIC
from speakable.values.units import dimension


def validity(case: Case, candidate: Candidate) -> Outcome:
    column, row = candidate.column, candidate.row
    if column is None or row is None or candidate.operands:
        return _of_calculation(case, candidate)
    if other := _other_basis(case, column, row):
        return Outcome("wrong", "basis", candidate, f"the value is not on that basis ({other})")
    if not candidate.is_computed and (stale := _staleness(case, column, row)):
        return stale
    return Outcome("ok", None, candidate)


def _of_calculation(case: Case, candidate: Candidate) -> Outcome:
    """A product or sum of old values is old too. A gap is not: it compares then with now."""
    for source in () if candidate.is_gap else candidate.sources():
        if (
            source.column
            and source.row is not None
            and not source.is_computed
            and (stale := _staleness(case, source.column, source.row))
        ):
            return Outcome("stale", None, None, stale.why)
    return Outcome("ok", None, candidate)


def _other_basis(case: Case, column: Column, row: int) -> str | None:
    note = column.note("basis", row) or column.note("route_basis", row)
    own = column.tags.union(*distinctive(note or ""))
    claim = case.claim
    for group in BASES:
        if held := own & group:
            # Words such as "tax included" may stand a clause away; "a month" must stand by the number.
            floor = (
                OWN
                if "monthly" in group
                else 0.15
                if len(claim.sentence.quantities) == 1 or "pretax" in group
                else NEAR
            )
            said = max(claim.weights.get(tag, 0.0) for tag in group - held) if group - held else 0.0
            if (
                said >= floor
                and all(claim.weights.get(tag, 0.0) < min(said, NEAR) for tag in held)
                and (note or "monthly" in group or said >= OWN)
            ):
                return note or ".".join(column.keys)
    for held, opposite in (("WITH", "WITHOUT"), ("WITHOUT", "WITH")) if note else ():
        things = _things(tokenize(note or ""), held)
        if (
            things
            and things & _things(claim.sentence.tokens, opposite)
            and not things & _things(claim.sentence.tokens, held)
        ):
            if all(
                token is claim.token
                or token.start < claim.token.start
                or not token.is_quantity
                or dimension(token.mention.unit) != column.dimension
                for token in claim.sentence.tokens
                if token.mention
            ):
                return note
    return None


def _things(tokens: list[Token], marker: str) -> Tags:
    """What is said to be included, or left out: the refunds of "before refunds", the 배송비 of "배송비 별도"."""
    beside = [
        word
        for pair in pairwise(t for t in tokens if t.is_word)
        for own, word in (pair, pair[::-1])
        if marker in own.tags
    ]
    return frozenset(tag for word in beside for tag in word.tags if tag[0] == "=" and word.tags.isdisjoint(GENERIC))


def _staleness(case: Case, column: Column, row: int) -> Outcome | None:
    now, claim, sheet = case.scene.now, case.claim, column.sheet
    current = claim.weight("NOW") >= OWN and "NOW" not in column.tags
    if not (current or sheet.replaced or (column.declared and (column.declared.lifetime or column.declared.as_of))):
        return None
    past = (
        claim.is_origin
        or claim.token.against
        or claim.weight("PAST", "PREVIOUS", "FIRST") >= max(0.15, claim.weight("NOW"))
    )
    if past or _is_dated(case, column, row):
        return None
    newer = _newer(case, column, row, current)
    if newer and newer.value != column.at(row):
        return Outcome(
            "stale",
            None,
            newer,
            "a newer value has replaced it",
            certain=not (now and newer.column and newer.column.fact(newer.row or 0).expired(now)),
        )
    fact = (newer.column if newer and newer.column else column).fact(
        newer.row if newer and newer.row is not None else row
    )
    if now and fact.expired(now):
        return Outcome(
            "stale",
            None,
            None,
            f"{fact.path} is past its lifetime; say when it was true ({fact.as_of:%Y-%m-%d %H:%M}), or fetch it again",
        )
    return None


def _is_dated(case: Case, column: Column, row: int) -> bool:
    """Whether the value is said with the moment at which it was true."""
    as_of, sentence = column.fact(row).as_of, case.claim.sentence
    true = [when_of(as_of.astimezone(column.sheet.source.zone))] if as_of else []
    true += [
        when
        for own in column.sheet.moments
        if (when := own.at(row)) and not (column.declared and column.declared.as_of)
    ]
    said = [t.mention.when for s in (sentence, *sentence.above[:2]) for t in s.tokens if t.mention and t.mention.when]
    said = [
        when
        for own in said
        if not is_vague(own) or (own.days or 0) < 0 or own.day_part
        for when in readings(own, case.scene.now)
    ]
    return any(matches(when, moment, hedged=True) for when in said for moment in true)


def _newer(case: Case, column: Column, row: int, current: bool) -> Candidate | None:
    """The same field of the same record, in a later result or a later row."""
    sheet, latest = column.sheet, row
    while latest in sheet.replaced:
        sheet, latest = sheet.replaced[latest]
    if sheet is not column.sheet:
        successor = next(
            (c for c in sheet.numbers if (c.keys, c.unit) == (column.keys, column.unit) and c.at(latest) is not None),
            None,
        )
        return Candidate.stored(successor, latest) if successor else None
    as_of = column.declared.as_of if column.declared else None
    axis = (
        next((c for c in sheet.moments if c.keys[-1:] == (as_of,)), None)
        if as_of
        else sheet.axis
        if current and not sheet.names
        else None
    )
    if axis is None or axis.at(row) is None or sheet.size < 2:
        return None
    rows = set(column.filled).intersection(
        axis.filled,
        *(
            texts.rows.get(texts.stored[row], ())
            for texts in sheet.names or [t for t in sheet.texts if t.kind == "group"]
        ),
    )
    if case.scene.now:
        rows = {own for own in rows if order_of(axis.values[own]) <= order_of_now(case.scene.now)}
    elif not as_of:
        return None  # with no clock, a series may as well be a forecast
    latest = max(rows, key=lambda own: order_of(axis.values[own]), default=row)
    return Candidate.stored(column, latest) if order_of(axis.values[latest]) > order_of(axis.values[row]) else None
