"""Two versions of one value: before and after a booking or a payment, last month's and this month's."""

from typing import NamedTuple

from speakable.checking.expressions.expression import Features
from speakable.checking.expressions.inquiry import Found, Inquiry
from speakable.checking.facts.fields import Field
from speakable.checking.facts.records import Record, Source
from speakable.checking.readings.reading import Reading
from speakable.checking.text.claims import NEAR

_TO_COME = ("FUTURE", "IF", "WITH", "NEW")
_TOLD = ("user", "argument")
_MOST_FOUND = 6
_MOST_ALIKE = 40  # fields that have a word of another's name


class Version(NamedTuple):
    said: Field
    meant: Field
    why: str


def are_namesakes(one: Field, other: Field) -> bool:
    """As new_balance and balance are, and estimated_net_pay and last_net_pay."""
    mine, theirs = one.wording.core, other.wording.core
    return 2 * len(mine & theirs) >= max(len(mine), len(theirs), 1)


def other_version(inquiry: Inquiry) -> Version | None:
    """A field that has the claim's value, with the version of it that is meant unless the words say otherwise."""
    holders = inquiry.found[-_MOST_FOUND:]
    if not holders or not (inquiry.index.action or holders[0].field.wording.versions) or inquiry.claim.is_past:
        return None
    return _after_the_action(inquiry, holders) or _plainer(inquiry, holders)


def _after_the_action(inquiry: Inquiry, holders: list[Found]) -> Version | None:
    action = inquiry.index.action
    own = [found.field for found in holders if action and _is_of(found.field, action)]
    if action is None or any(inquiry.match(field).best or inquiry.claim.digits > 2 for field in own):
        return None
    for old, _, _, records in holders:
        if records[-1].sheet.source.serial < action.serial and (old.shape.size == 1 or _is_about(action, records[-1])):
            for new in _namesakes(inquiry, old):
                if _is_of(new, action) and new not in own:
                    return Version(old, new, "an action has changed it")
    return None


def _plainer(inquiry: Inquiry, holders: list[Found]) -> Version | None:
    old, claim = holders[0].field, inquiry.claim
    if all(found.field.wording.versions and not claim.weight(*found.field.wording.versions) for found in holders):
        for new in _namesakes(inquiry, old):
            if new.shape.lineage[0] is old.shape.lineage[0] and not (new.wording.versions or new.is_argument):
                return Version(old, new, "a plainer field has it otherwise")
    return None


def _is_about(action: Source, record: Record) -> bool:
    """Whether an action has the name or the id of a list's record."""
    names = {cells[record.row] for cells in record.sheet.identity if type(cells[record.row]) is str}
    lone = (cells[0] for sheet in action.sheets if len(sheet.records) == 1 for cells in sheet.cells.values())
    return any(type(cell) is str and cell in names for cell in lone)


def _is_of(field: Field, source: Source) -> bool:
    return any(sheet in field.columns for sheet in source.sheets)


def _namesakes(inquiry: Inquiry, field: Field) -> list[Field]:
    """Those that the claim could be a value of, the best named first."""
    tags = sorted(tag for part in field.wording.core for tag in part)
    alike = dict.fromkeys(own for tag in tags for own in list(inquiry.index.by_tag.get(tag, ()))[-_MOST_ALIKE:])
    found = (own for own in alike if own is not field and inquiry.can_be(own) and are_namesakes(own, field))
    return sorted(found, key=lambda own: -inquiry.strength(own) - len(own.wording.core & field.wording.core))


def of_versions(inquiry: Inquiry, version: Version | None) -> Features:
    """Features of the claim itself, since an old value is often in a cell, an earlier answer and a sum at once."""
    features: Features = {}
    if version:
        old, new, how = version
        features[how] = 1.0
        features[f"{how}, under the same name"] = old.wording.core == new.wording.core
        features[f"{how}, and the words name that"] = inquiry.match(new).best
        features[f"{how}, in a list"] = old.shape.size > 1
    action = inquiry.index.action
    if action and not inquiry.claim.is_past and not any(_is_of(found.field, action) for found in inquiry.found):
        lone = (sheet.records[0] for sheet in action.sheets if len(sheet.records) == 1)
        others = [own for record in lone for own in inquiry.index.fields_of(record) if inquiry.can_be(own)]
        named = (inquiry.match(own).best * inquiry.match(own).share for own in others)
        features["an action has a named field otherwise"] = max(named, default=0.0)
    return features


def of_action(inquiry: Inquiry, reading: Reading) -> Features:
    """Whether a reading rests on the last action's result, or on what was so before it."""
    action, each = inquiry.index.action, reading.expression
    if action is None or each is None:
        return {}
    if each.operands:
        is_its_own = any(leaf.record and leaf.record.sheet.source is action for leaf in each.leaves())
        return {"it works on an action's own": is_its_own}
    serial = each.passage.serial if each.passage else each.record.sheet.source.serial if each.record else None
    if serial is None:
        return {}
    if serial >= action.serial:
        return {"it is an action's own": 1.0}
    return {"from before an action, and said so" if inquiry.claim.is_past else "from before an action": 1.0}


def moves_as_told(inquiry: Inquiry, reading: Reading) -> bool:
    """Whether a calculation is the state after a change: "buy 10" to the 40 that are held, "and you'll have 50"."""
    operands = reading.expression.operands if reading.expression else ()
    parts = [each for each in operands if not each.formula or each.claim]
    if len(parts) != 2 or not any(each.origin in _TOLD or (each.claim and not each.passage) for each in parts):
        return False
    action = inquiry.index.action
    sources = [each.record.sheet.source for each in parts if each.origin == "cell" and each.record and not each.claim]
    if action and sources:
        return sources[0].serial < action.serial
    return inquiry.claim.weight(*_TO_COME) >= NEAR
