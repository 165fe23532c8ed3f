"""How many records there are of a kind, and where one stands among them."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import combinations

from speakable.checking.binding.candidate import Candidate, fits, in_unit_of
from speakable.checking.binding.case import Case
from speakable.checking.binding.focus import CLAUSE
from speakable.checking.binding.moments import order_of_now
from speakable.checking.binding.ranking import can_be
from speakable.checking.derived.statistics import table_filter
from speakable.checking.index.sheet import Column, Rows, Sheet
from speakable.checking.index.times import order_of
from speakable.checking.text.claims import NEAR, OWN, TIED
from speakable.checking.words import label_parts
from speakable.language.concepts import DIMENSIONS, GENERIC
from speakable.values.mention import BOUNDS, Mention
from speakable.values.units import dimension

_MEASURES = DIMENSIONS.keys() - GENERIC - {"quantity"}
_SIGNS = {"over": ">", "at_least": ">=", "under": "<", "at_most": "<="}


def _count(number: object, sheet: Sheet, what: str = "records") -> Candidate:
    return Candidate(
        Decimal(str(number)),
        None,
        formula=f"count of {what} in {sheet.path(None) or 'the data'}".replace("{", "(").replace("}", ")"),
    )


def row_count(case: Case, sheet: Sheet, rows: Rows) -> Candidate | None:
    if not sheet.table:
        return _count(sheet.size if rows is None else len(rows), sheet)
    where = table_filter(case, sheet, rows)
    return None if where is None else _count(sheet.table.statistic("count", None, where), sheet)


def counts(case: Case) -> Iterator[Candidate | None]:
    claim, mention = case.claim, case.mention
    if (
        mention.kind != "quantity"
        or dimension(mention.unit) not in (None, "duration", "months")
        or mention.value != int(mention.value)
    ):
        return
    if mention.unit and not claim.token.tags.isdisjoint(_MEASURES) and case.is_worded:
        return  # 4무 and 3층 count no records
    of_one = not claim.partner and any(map(case.is_of_one, case.counted))
    for sheet in case.scene.sheets:
        if sheet.parent is None or (of_one and sheet.tags.isdisjoint(case.claim.weights)):
            continue
        if dimension(mention.unit):  # "on three days" counts records only where each is a day
            if not sheet.axis or mention.unit not in ("d", "mo") or not sheet.places_in_time or case.is_worded:
                continue
            yield from (
                found and Candidate(found.value, mention.unit, formula=found.formula)
                for found in _in_sheet(case, sheet)
            )
        elif not _names_a_field(case, sheet) or any(claim.weights.get(tag, 0.0) >= TIED for tag in sheet.tags):
            yield from _in_sheet(case, sheet)
    if (
        not dimension(mention.unit)
        and not of_one
        and not any(option.worded >= 0.9 and case.rows(option.column) is not None for option in case.options)
    ):
        yield from _of_the_named(case)


def _names_a_field(case: Case, sheet: Sheet) -> bool:
    """ "3 bedrooms" is about one record's field, however many records there are."""
    rows = case.focus.rows(sheet)
    return (
        not case.claim.is_whole
        and rows is not None
        and len(rows) == 1
        and any(o.worded >= 0.7 and o.column.sheet is sheet for o in case.options)
        and (case.focus.reach(sheet) or 0) < 3
    )


def _in_sheet(case: Case, sheet: Sheet) -> Iterator[Candidate | None]:
    claim, focus = case.claim, case.focus
    rows = focus.rows(sheet, grouped=True)
    group = focus.chosen("group")
    own_group = group is not None and group.reach == CLAUSE and group.rows(sheet) is not None
    conditions = _conditions(
        case,
        sheet,
        [
            token.mention
            for token in claim.sentence.quantities
            if token.mention and token.clause == claim.token.clause and token is not claim.token
        ],
    )
    whole = claim.is_whole or not (own_group or conditions)
    yield from conditions
    if not conditions or whole:
        yield row_count(case, sheet, rows)
        if own_group and group:
            yield row_count(case, sheet, group.rows(sheet))
            yield from (
                _count(len(s.rows[sheet]), sheet) for s in group.selectors if sheet in s.rows and not sheet.table
            )
    if own_group and group and claim.near("NOT") and not sheet.table:
        yield _count(sheet.size - len(group.rows(sheet) or ()), sheet)
    if whole:
        yield row_count(case, sheet, None)
        yield row_count(case, sheet, focus.rows(sheet))
        yield from _conditions(
            case,
            sheet,
            [token.mention for token in claim.sentence.quantities if token.mention and token is not claim.token]
            + case.scene.recent,
        )
    if sheet.table:
        return
    for texts in sheet.texts if whole else ():
        if len(texts.rows) < sheet.size and (texts.kind == "name" or any(tag in claim.weights for tag in texts.tags)):
            yield _count(len(texts.rows), sheet, "distinct values")
    for column in sheet.numbers if claim.sentence.tags & {"UP", "DOWN"} else ():
        if column.is_change:
            yield from (
                _count(sum(column.values[row] * sign > 0 for row in column.within(rows)), sheet)
                for sign in ([claim.direction] if claim.direction else (1, -1))
            )
    yield from _by_state(case, sheet, rows)
    yield from _by_comparison(case, sheet, rows)
    if (
        sheet.axis
        and case.scene.now
        and (claim.near("GAP", "UP", "AHEAD", "PAST") or sheet.axis.tags & {"expire", "due"})
    ):  # those to come, or gone by
        ahead = sum(order_of(sheet.axis.values[row]) >= order_of_now(case.scene.now) for row in sheet.axis.within(rows))
        yield _count(ahead, sheet, "records to come")
        yield _count(len(sheet.axis.within(rows)) - ahead, sheet, "past records")


def _by_state(case: Case, sheet: Sheet, rows: Rows) -> Iterator[Candidate]:
    """Records that are done or pending, in whichever language the data says so."""
    for texts in (
        [texts for texts in sheet.texts if texts.kind == "group"] if case.claim.near("done", "pending") else ()
    ):
        chosen = {
            state: {
                row
                for value, own in texts.rows.items()
                if any(state in part for part in label_parts(str(value)))
                for row in own
                if rows is None or row in rows
            }
            for state in ("done", "pending")
        }
        for state, found in chosen.items():
            if found and case.claim.near(state):
                yield _count(len(found), sheet, f"{state} records")
        if chosen["done"] and case.claim.near("pending"):
            yield _count(
                len(texts.stored if rows is None else rows) - len(chosen["done"]), sheet, "records that are not done"
            )


def _by_comparison(case: Case, sheet: Sheet, rows: Rows) -> Iterator[Candidate]:
    """Records whose field is over or under another of theirs (spend over budget), or a target that was just said."""
    claim = case.claim
    if not (
        claim.partner
        or claim.direction
        or claim.near("GAP", "AGAINST")
        or any(
            other.start < claim.token.start and other.clause == claim.token.clause
            for other in claim.sentence.quantities
        )
    ):
        return
    targets = [value for value in case.stated() if value.column and value.column.sheet is not sheet][:2]
    targets += [
        value
        for option in case.any_unit[:3]
        if option.worded >= NEAR and option.column.sheet.size == 1
        for value in case.subjects(option.column)
    ]
    alike = [
        (a, b)
        for a, b in combinations(sheet.numbers[:8], 2)
        if (a.unit, a.hint) == (b.unit, b.hint) and (a.unit or a.is_baseline or b.is_baseline or a.kind)
    ]
    named = [
        (a, b)
        for a, b in alike
        if not claim.sentence.tags.isdisjoint(a.tags | b.tags) or a.is_baseline or b.is_baseline
    ] or alike[:1]
    gaps = [
        [a.values[row] - b.values[row] for row in a.within(rows) if b.values[row] is not None]
        for a, b in named[:3]
        if claim.sentence.tags & {"UP", "DOWN", "ABOVE", "BELOW", "GAP"}
    ]
    gaps += [
        [column.values[row] - target.value for row in column.within(rows)]
        for target in targets
        for column in sheet.numbers
        if target.column and column.labels[0] == target.column.labels[0]
    ]
    for own in gaps:
        for number in {sum(gap > 0 for gap in own), sum(gap >= 0 for gap in own), sum(gap < 0 for gap in own)}:
            yield _count(number, sheet, "records on one side of the comparison")


def _conditions(case: Case, sheet: Sheet, mentions: list[Mention]) -> list[Candidate]:
    """How many records meet each bound that was said: "under $2M"."""
    found = []
    rows = case.focus.rows(sheet, grouped=True) if case.focus.chosen("group") else None
    meeting: list[set[int]] = []
    for mention in [mention for mention in mentions if mention.hedge in BOUNDS and mention.kind == "quantity"][:4]:
        columns = [
            column
            for column in sheet.numbers
            if can_be(mention, column)
            and (column.dimension or not mention.unit or column.hint in (None, dimension(mention.unit) or "count"))
        ]
        for column in columns[:8]:
            if sheet.table:
                found += _in_table(case, column, mention, rows)
            else:
                meeting.append({row for row in column.within(rows) if fits(mention, Candidate.stored(column, row))})
    meeting += [left & right for left in meeting[:4] for right in meeting[:8] if left is not right]
    return found + [_count(len(own), sheet, "records within the bound") for own in meeting]


def _in_table(case: Case, column: Column, mention: Mention, rows: Rows) -> list[Candidate]:
    table, where = column.sheet.table, table_filter(case, column.sheet, rows)
    rates = in_unit_of(mention, column.parse(1), column.unit, column)
    if table is None or where is None or not rates:
        return []
    limit = mention.value / Decimal(str(float(rates[0])))
    return [
        _count(
            table.statistic("count", None, where, (column.keys[0], _SIGNS[mention.hedge or ""], limit)),
            column.sheet,
            "records within the bound",
        )
    ]


def _of_the_named(case: Case) -> Iterator[Candidate]:
    """ "These two" counts the records that the answer itself names."""
    sentence = case.claim.sentence
    earlier = sentence.previous.selectors if sentence.previous else []
    for selectors in (sentence.selectors, earlier, case.scene.named):
        for sheet in case.scene.sheets:
            named = {frozenset(s.rows[sheet]) for s in selectors if s.channel == "name" and sheet in s.rows}
            if len(named) > 1:
                yield _count(len(named), sheet, "records named")


def ranks(case: Case) -> Iterator[Candidate]:
    """A record's place by a field, from the top unless the words say from the bottom."""
    if case.mention.kind != "ordinal":
        return
    stated = {value.column for value in case.stated()}
    by_another = any(
        option.worded >= OWN and "rank" not in option.column.tags and option.column not in stated
        for option in case.any_unit
    )
    if not by_another and any("rank" in option.column.tags for option in case.ranked):
        return  # the data has a rank of its own
    ranked = case.any_unit
    said = [value.column for value in case.stated()[:2] if value.column]
    for column in dict.fromkeys(said + [option.column for option in ranked if option.score >= ranked[0].score - 0.34]):
        for subject in case.subjects(column) if column.sheet.size > 1 and not column.sheet.table else ():
            upward = case.claim.weight("MIN", "DOWN") >= NEAR
            for sign in (
                (-1,) if upward else (1,) if case.claim.near("MAX", "UP") or column.hint == "count" else (1, -1)
            ):
                ahead = sum(column.values[row] * sign > subject.value * sign for row in column.filled)
                yield Candidate(
                    Decimal(ahead + 1), None, None, None, f"rank of {{0}} among {len(column.filled):,}", (subject,)
                )
