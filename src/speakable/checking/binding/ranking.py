"""Which fields a claim may be about: those that its unit allows, scored by its words and the records in focus."""

from collections.abc import Iterable
from dataclasses import dataclass
from operator import attrgetter

from speakable.checking.binding.focus import CARRIED, Focus
from speakable.checking.binding.wording import fits_of, worded
from speakable.checking.index.sheet import Column, Sheet
from speakable.checking.text.claims import HINTED, OWN, Claim
from speakable.checking.words import NO_TAGS, Tags, listed
from speakable.language.concepts import DIMENSIONS, GENERIC
from speakable.values.mention import BOUNDS, Mention
from speakable.values.units import dimension, factor

MEASURES = DIMENSIONS.keys() - GENERIC

# Units, as said and as stored, that differ in dimension and may still mean the same.
_ALSO = {("bp", "percent"), ("bp", "ratio"), ("percent", "bp"), ("times", "ratio"), ("times", "percent")}
_LATEST = frozenset("=" + word for word in listed("LATEST_KEYS", "cues"))
_TELLING = 100  # a smaller number turns up in any text

_LEAD = 0.6  # for a field of the record that was named last
_OFF_RECORD = 0.3  # less for one that is merely at hand
_SAME_KIND = 0.25
_CLASH = 0.5  # the cost of a kind of value that the field doesn't hold
_UNSAID = 0.4  # the cost of a qualifier that the words leave out: "price" is not the previous price
_NO_UNIT, _NOUN_FOR_UNIT = 0.15, 0.6  # the cost of a field's unit where none is said, or a noun is in its place


@dataclass(slots=True)
class Option:
    score: float
    worded: float  # the part of the score that is due to words
    column: Column
    prior: float  # what the record in focus, its qualifiers and a clash of units make of it


def can_be(mention: Mention, column: Column) -> bool:
    if column.unit:
        return may_be_in(mention, column.unit)
    kind = dimension(mention.unit)
    if kind is None:
        return True
    is_stray = column.in_text and column.sheet.cells and kind != column.hint
    if is_stray and (mention.hedge or mention.value < _TELLING or kind == "money"):
        return False  # a bare number in a field's text could be anything, unless it is long and exact
    is_count = column.hint == "count" and "count" in column.tags
    return not is_count or kind in ("duration", "months")


def may_be_in(mention: Mention, unit: str | None) -> bool:
    """Whether the units allow the mention to state a value that is in `unit`."""
    if unit is None:
        return True
    kind = dimension(unit)
    if mention.unit is None:
        return kind in (None, "money", "distance") or not is_scaled(mention)
    if kind == "money":
        return factor(unit, mention.unit) is not None
    return dimension(mention.unit) == kind or (mention.unit, unit) in _ALSO


def is_scaled(mention: Mention) -> bool:
    """15억 and 1.9M have no unit, but they are money, a count or a mileage, and never an area."""
    if mention.unit or mention.kind != "quantity" or mention.in_words:
        return False
    return mention.text[-1].isalpha() and not mention.text[-3:].islower()


def measures(claim: Claim) -> set[str]:
    """The particular measures of its dimension that a claim's own words name."""
    kind = "money" if is_scaled(claim.mention) else dimension(claim.mention.unit) or "count"
    return {tag for tag in claim.weights.keys() & MEASURES if claim.weights[tag] >= OWN and DIMENSIONS[tag] == kind}


def rank(
    claim: Claim, focus: Focus, columns: Iterable[Column], mention: Mention | None = None, without: Tags = NO_TAGS
) -> list[Option]:
    """The fields, best first. With a `mention`, its unit counts too. Words with a tag of `without` are ignored."""
    said = (dimension(mention.unit) or ("count" if mention.unit else None)) if mention else None
    unit_cost = 0.0 if mention is None or mention.when or said else _cost_of_unsaid_unit(claim, mention)
    no_count = mention is not None and _cannot_be_a_count(claim, mention)
    arrives = _is_destination(claim)
    options = []
    sheet = None
    for column in columns:
        if column.sheet is not sheet:
            sheet = column.sheet
            fits, nearness = _fits_without(claim, sheet, without), _nearness(sheet, focus)
        by_words = 0.0 if arrives and column.is_baseline else fits.get(column, 0.0)
        prior = _less_unsaid(nearness, column, claim, by_words) if column.qualifiers else nearness
        if no_count and "count" in column.tags and not column.unit:
            by_words, prior = 0.0, prior - _CLASH
        bonus = 0.0
        if not (said and column.kind):
            prior -= unit_cost if column.dimension else 0.0
        elif column.kind == said or (said, column.kind) == ("rate gap", "rate"):
            bonus = _SAME_KIND
        elif _clashes(said, column):
            prior -= _CLASH
        options.append(Option(prior + bonus + by_words, by_words, column, prior))
    options.sort(key=attrgetter("score"), reverse=True)
    return options


def _fits_without(claim: Claim, sheet: Sheet, without: Tags) -> dict[Column, float]:
    if not without:
        return fits_of(claim, sheet)
    return worded(sheet, {tag: weight for tag, weight in claim.weights.items() if tag not in without})


def _cost_of_unsaid_unit(claim: Claim, mention: Mention) -> float:
    return _NOUN_FOR_UNIT if claim.counts_a_noun and not is_scaled(mention) else _NO_UNIT


def _cannot_be_a_count(claim: Claim, mention: Mention) -> bool:
    """3.9 is the rating, and not the number of ratings."""
    return mention.value != mention.value.to_integral_value() and not claim.near("MEAN", "PER")


def _is_destination(claim: Claim) -> bool:
    """Whether it is the Y of "from X to Y"."""
    own, origins = claim.token, claim.sentence.origins
    return (
        bool(origins) and not claim.is_origin and any(o.start < own.start and o.clause == own.clause for o in origins)
    )


def _clashes(said: str, column: Column) -> bool:
    """Whether a field's name suggests another kind. An hourly "rate" is money, and a "balance" may be of days."""
    return not column.unit and (said, column.kind) != ("money", "rate") and "balance" not in column.tags


def _less_unsaid(score: float, column: Column, claim: Claim, by_words: float) -> float:
    """The score, less the cost of each of the field's qualifiers that the words leave out."""
    for qualifier in column.qualifiers:
        goes_without_saying = qualifier in ("MEAN", "MEDIAN") or not _LATEST.isdisjoint(column.tags)
        if is_said(qualifier, claim) or (goes_without_saying and not column.sheet.twins[column]):
            continue
        is_another_value = qualifier in ("PREVIOUS", "MAX", "MIN") or (qualifier, column.kind) == ("target", "money")
        score -= _UNSAID if by_words or is_another_value else _UNSAID / 4
    return score


def is_said(qualifier: str, claim: Claim) -> bool:
    """Whether a word says the qualifier, or the number's part in a range, a share or a change does."""
    if claim.weights.get(qualifier, 0.0) >= HINTED:
        return True
    if qualifier in ("MAX", "MIN"):
        return claim.link == "range" or claim.is_origin or "RANGE" in claim.weights or claim.mention.hedge in BOUNDS
    if qualifier == "SUM":
        return claim.is_whole
    return qualifier == "PREVIOUS" and (claim.is_origin or claim.token.against > 0)


def _nearness(sheet: Sheet, focus: Focus) -> float:
    """A field of the record in focus is likelier than one of another list; one outside any list is always at hand."""
    for choice in focus.choices:
        if choice.channel in ("name", "time") and any(selector.rows for selector in choice.selectors):
            lead = _LEAD if choice.reach < CARRIED else _LEAD / 2
            if choice.rows(sheet) is not None:
                return lead
            at_hand = sheet.size == 1 or (choice.channel == "time" and focus.rows(sheet) is not None)
            return lead - _OFF_RECORD if at_hand else 0.0
    return 0.0
