"""The sets of records that a statistic may be over: all of them, or a group that the words select."""

from collections.abc import Collection
from typing import Any

from speakable.checking.binding.case import Case
from speakable.checking.binding.focus import ABOVE, CLAUSE, Choice
from speakable.checking.index.sheet import STAND_IN, Rows, Sheet

_EXTREMES = frozenset({"MAX", "MIN", "EXTREME", "RANGE"})


def scopes(case: Case, sheet: Sheet, op: str) -> list[Rows]:
    """The likeliest first."""
    focus, selectors = case.focus, case.claim.sentence.selectors
    grouped, group = focus.rows(sheet, grouped=True), focus.chosen("group")
    found = [grouped]
    if group and (group.reach != CLAUSE or _is_in_passing(case, group) or sheet.timeline):
        found.append(focus.rows(sheet, without="group"))
    loose = _may_look_past_subject(case, sheet, op)
    if loose:
        found += [group.rows(sheet) if group else None, None, focus.rows(sheet, without="time")]
    if op not in ("max", "min"):
        found += [s.rows[sheet] for s in selectors if s.is_rival and sheet in s.rows]
    if (grouped is None or loose) and not sheet.table:  # "the three of them", or a table's total row
        named = [s.rows[sheet] for s in (*case.scene.named, *selectors) if sheet in s.rows and s.channel == "name"]
        found += [set().union(*named)] if len(named) > 1 else []
    return [scope for index, scope in enumerate(found) if found.index(scope) == index]


def _is_in_passing(case: Case, group: Choice) -> bool:
    """Whether a lone everyday word names the group, and so may not be meant to select."""
    alone = sum(selector.channel == "group" for selector in case.claim.sentence.selectors) < 2
    return alone and all(selector.doubtful for selector in group.selectors)


def _may_look_past_subject(case: Case, sheet: Sheet, op: str) -> bool:
    """Whether the statistic may be over more records than those of the subject in focus."""
    reach = case.focus.reach(sheet)
    if reach is None:
        return False
    claim, rows = case.claim, case.focus.rows(sheet)
    single = rows is not None and len(rows) == 1 and sheet.places[min(rows)] != STAND_IN
    if op not in ("max", "min"):
        its_own = single and claim.sentence.has_pronoun and not claim.token.against and op != "sum"  # "its average"
        return (single or reach >= ABOVE) and not its_own
    # "A is the cheapest, at $5" is about A; "A is $7, and the lowest is $5" is not.
    if claim.sentence.has_pronoun or reach in (CLAUSE, ABOVE):
        return False
    return reach > ABOVE or (single and _has_own_extreme(case) and case.focus.reach(sheet, "time") is None)


def _has_own_extreme(case: Case) -> bool:
    claim = case.claim
    return claim.link == "range" or any(
        token.clause == claim.token.clause and not token.tags.isdisjoint(_EXTREMES) for token in claim.sentence.tokens
    )


def table_filter(case: Case, sheet: Sheet, rows: Rows) -> dict[str, list[Any]] | None:
    """The rows in focus as conditions for the engine, or None where they can't be put so."""
    if rows is None:
        return {}
    where: dict[str, list[Any]] = {}
    for choice in case.focus.choices:
        for texts in {texts for selector in choice.selectors for texts in selector.values if texts.sheet is sheet}:
            values = [value for selector in choice.selectors for value in selector.values.get(texts, ())]
            if all(texts.stored[row] in values for row in rows):
                where.setdefault(texts.keys[0], values)
        if choice.channel == "time" and (dated := choice.rows(sheet)) is not None and set(rows) <= set(dated):
            days = _days(sheet, dated)
            if len(days) != 1:
                return None  # no whole day is meant, or it is open which field holds it
            where = days | where  # the nearer date holds
    return where or None


def _days(sheet: Sheet, rows: Collection[int]) -> dict[str, list[Any]]:
    """The days that some of a large table's stand-in rows hold, by field."""
    stand_ins = [row for row in rows if sheet.places[row] == STAND_IN]
    days = {column.keys[0]: [column.stored[row] for row in column.within(stand_ins)] for column in sheet.moments}
    return {name: found for name, found in days.items() if found}
