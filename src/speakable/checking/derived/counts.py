"""How many records there are: all of them, those of a group, those that the answer names."""

from collections.abc import Iterator

from speakable.checking.binding.candidate import Candidate
from speakable.checking.binding.case import COUNTABLE, NAMED, Case
from speakable.checking.binding.focus import CARRIED, CLAUSE, Choice
from speakable.checking.derived.conditions import by_change, by_comparison, by_date, by_state, count, within_bounds
from speakable.checking.derived.operands import Operands
from speakable.checking.derived.scopes import table_filter
from speakable.checking.index.sheet import Rows, Sheet
from speakable.checking.text.claims import TIED
from speakable.language.concepts import DIMENSIONS, GENERIC

_MEASURES = DIMENSIONS.keys() - GENERIC - {"quantity"}
_CLEARLY_NAMED = 0.9  # a field worded so well is what the number is of


def row_count(case: Case, sheet: Sheet, rows: Rows) -> Candidate | None:
    if not sheet.table:
        return count(sheet.size if rows is None else len(rows), sheet)
    where = table_filter(case, sheet, rows)
    return None if where is None else count(sheet.table.statistic("count", None, where), sheet)


def counts(case: Case, operands: Operands) -> Iterator[Candidate | None]:
    claim = case.claim
    if not _may_count(case):
        return
    of_one = not claim.partner and any(map(case.is_of_one, case.counted))
    for sheet in case.scene.sheets:
        if sheet.parent is None or (of_one and sheet.tags.isdisjoint(claim.weights)):
            continue
        if case.kind is None:
            if not _names_a_field(case, sheet) or any(claim.weights.get(tag, 0.0) >= TIED for tag in sheet.tags):
                yield from _in_sheet(case, operands, sheet)
        elif _counts_periods(case, sheet):
            for found in filter(None, _in_sheet(case, operands, sheet)):
                yield Candidate(found.value, case.mention.unit, formula=found.formula)
    if case.kind is None and not of_one:
        yield from _of_the_named(case)


def _may_count(case: Case) -> bool:
    mention = case.mention
    if mention.kind != "quantity" or case.kind not in COUNTABLE or mention.value != int(mention.value):
        return False
    is_measure = mention.unit and not case.claim.token.tags.isdisjoint(_MEASURES) and case.is_worded  # 4무, 3층
    return not is_measure


def _counts_periods(case: Case, sheet: Sheet) -> bool:
    """ "On three days" counts records only where each is a day."""
    return case.mention.unit in ("d", "mo") and not case.is_worded and bool(sheet.axis and sheet.places_in_time)


def _names_a_field(case: Case, sheet: Sheet) -> bool:
    """ "3 bedrooms" is about one record's field, however many records there are."""
    rows = case.focus.rows(sheet)
    if rows is None or len(rows) != 1 or case.claim.is_whole or case.focus.reach(sheet) == CARRIED:
        return False
    return any(option.worded >= NAMED and option.column.sheet is sheet for option in case.options)


def _in_sheet(case: Case, operands: Operands, sheet: Sheet) -> Iterator[Candidate | None]:
    claim, focus = case.claim, case.focus
    rows, group = focus.rows(sheet, grouped=True), focus.chosen("group")
    if group and (group.reach != CLAUSE or group.rows(sheet) is None):
        group = None
    others = [token for token in claim.sentence.quantities if token is not claim.token]
    bounded = within_bounds(case, sheet, [t.mention for t in others if t.mention and t.clause == claim.token.clause])
    whole = not (group or bounded) or claim.is_whole
    yield from bounded
    if whole or not bounded:
        yield row_count(case, sheet, rows)
        yield from _of_group(case, sheet, group) if group else ()
    if group and claim.near("NOT") and not sheet.table:
        yield count(sheet.size - len(group.rows(sheet) or ()), sheet)
    if whole:
        yield row_count(case, sheet, None)
        yield row_count(case, sheet, focus.rows(sheet))
        yield from within_bounds(case, sheet, [t.mention for t in others if t.mention] + case.scene.recent)
    if not sheet.table:
        yield from _distinct_values(case, sheet) if whole else ()
        yield from by_change(case, sheet, rows)
        yield from by_state(case, sheet, rows)
        yield from by_comparison(case, operands, sheet, rows)
        yield from by_date(case, sheet, rows)


def _of_group(case: Case, sheet: Sheet, group: Choice) -> Iterator[Candidate | None]:
    yield row_count(case, sheet, group.rows(sheet))
    if not sheet.table:
        yield from (count(len(selector.rows[sheet]), sheet) for selector in group.selectors if sheet in selector.rows)


def _distinct_values(case: Case, sheet: Sheet) -> Iterator[Candidate]:
    for texts in sheet.texts:
        if (texts.kind == "name" or not texts.tags.isdisjoint(case.claim.weights)) and len(texts.rows) < sheet.size:
            yield count(len(texts.rows), sheet, "distinct values")


def _of_the_named(case: Case) -> Iterator[Candidate]:
    """ "These two" counts the records that the answer itself names."""
    if any(option.worded >= _CLEARLY_NAMED and case.rows(option.column) is not None for option in case.options):
        return
    sentence = case.claim.sentence
    earlier = sentence.previous.selectors if sentence.previous else []
    for selectors in (sentence.selectors, earlier, case.scene.named):
        for sheet in case.scene.sheets if len(selectors) > 1 else ():
            named = {frozenset(s.rows[sheet]) for s in selectors if s.channel == "name" and sheet in s.rows}
            if len(named) > 1:
                yield count(len(named), sheet, "records named")
