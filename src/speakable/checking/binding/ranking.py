"""Which fields a claim may be about. Each is scored by the claim's words; one is ruled out only on clear evidence."""

from collections.abc import Iterable
from typing import NamedTuple

from speakable.checking.binding.focus import CARRIED, Focus
from speakable.checking.index.sheet import Column, Label, Sheet
from speakable.checking.text.claims import NEAR, OWN, Claim
from speakable.checking.words import NO_TAGS, Tags
from speakable.language.concepts import DIMENSIONS, EXTRAS, GENERIC
from speakable.values.mention import BOUNDS, Mention
from speakable.values.units import dimension, factor

_MEASURES = DIMENSIONS.keys() - GENERIC
_ALSO = {
    ("bp", "percent"),
    ("bp", "ratio"),
    ("percent", "bp"),
    ("times", "ratio"),
    ("times", "percent"),
}  # said, stored
_MARGIN = 0.34  # a field this far behind the best is still open
_CLEAR = 0.47  # evidence that rules a field out
_FAINT = 0.25
_UNSAID = 0.4  # the cost of a qualifier that the words leave out: "price" is not the previous price
_LEAD = 0.6  # for a field of the record that was named last


class Option(NamedTuple):
    score: float
    worded: float  # the part of the score that is due to words
    column: Column
    prior: float  # what the record in focus, its qualifiers and a clash of units make of it


def can_be(mention: Mention, column: Column) -> bool:
    if (
        column.in_text
        and column.unit is None
        and column.sheet.cells
        and dimension(mention.unit) not in (None, column.hint)
    ):
        if mention.hedge or mention.value < 100 or dimension(mention.unit) == "money":
            return False  # a bare number in a field's text could be anything, unless it is long and exact
    if column.hint == "count" and not column.unit and "count" in column.tags:
        if dimension(mention.unit) not in (None, "duration", "months"):
            return False
    return may_be_in(mention, column.unit)


def may_be_in(mention: Mention, unit: str | None) -> bool:
    """Whether the units allow the mention to state a value that is in `unit`."""
    if mention.unit is None:
        return dimension(unit) in (None, "money") or not is_scaled(mention)
    if unit and dimension(unit) == "money":
        return factor(unit, mention.unit) is not None
    return unit is None or dimension(mention.unit) == dimension(unit) or (mention.unit, unit) in _ALSO


def is_scaled(mention: Mention) -> bool:
    """15억 and 1.9M have no unit, but they are money or a count, and never an area."""
    return (
        not mention.unit
        and mention.kind == "quantity"
        and not mention.in_words
        and mention.text[-1].isalpha()
        and not mention.text[-3:].islower()
    )


def rank(
    claim: Claim, focus: Focus, columns: Iterable[Column], mention: Mention | None = None, without: Tags = NO_TAGS
) -> list[Option]:
    """The fields, best first. With a `mention`, its unit counts too. Words with a tag of `without` are ignored."""
    weights = {tag: weight for tag, weight in claim.weights.items() if tag not in without} if without else claim.weights
    said = (dimension(mention.unit) or ("count" if mention.unit else None)) if mention else None
    bare = (
        0.0
        if mention is None or mention.when or said
        else 0.6
        if claim.counts_a_noun and not is_scaled(mention)
        else 0.15
    )
    arrives = not claim.is_origin and any(
        o.start < claim.token.start and o.clause == claim.token.clause for o in claim.sentence.origins
    )
    scored: dict[Sheet, tuple[dict[Column, float], float]] = {}
    options = []
    for column in columns:
        sheet = column.sheet
        if sheet not in scored:
            scored[sheet] = worded(sheet, weights), _nearness(sheet, focus)
        words, score = scored[sheet]
        by_words = 0.0 if arrives and column.is_baseline else words.get(column, 0.0)
        for qualifier in column.qualifiers:
            if not _is_said(qualifier, claim) and (
                sheet.twins[column] or not (qualifier in ("MEAN", "MEDIAN") or "=last" in column.tags)
            ):
                score -= (
                    _UNSAID
                    if by_words
                    or qualifier in ("PREVIOUS", "MAX", "MIN")
                    or (qualifier, column.kind) == ("target", "money")
                    else _UNSAID / 4
                )
        if (
            mention
            and "count" in column.tags
            and not column.unit
            and mention.value != mention.value.to_integral_value()
            and not claim.near("MEAN", "PER")
        ):
            by_words, score = 0.0, score - 0.5  # 3.9 is the rating, and not the number of ratings
        own, bonus = column.kind, 0.0
        if said and own:
            if own == said or (said, own) == ("rate gap", "rate"):
                bonus = 0.25
            elif (
                not column.unit and (said, own) != ("money", "rate") and "balance" not in column.tags
            ):  # an hourly rate, days left
                score -= 0.5
        elif column.dimension:
            score -= bare
        options.append(Option(score + bonus + by_words, by_words, column, score))
    options.sort(key=lambda option: -option.score)
    return options


def _is_said(qualifier: str, claim: Claim) -> bool:
    if claim.weights.get(qualifier, 0.0) >= 0.35:
        return True
    if qualifier in ("MAX", "MIN"):
        return claim.link == "range" or claim.is_origin or "RANGE" in claim.weights or claim.mention.hedge in BOUNDS
    return (
        claim.is_whole
        if qualifier == "SUM"
        else qualifier == "PREVIOUS" and (claim.is_origin or claim.token.against > 0)
    )


def still_open(options: list[Option], claim: Claim, focus: Focus) -> list[Option]:
    """The fields that the words have not ruled out."""
    if not options:
        return options
    best = options[0]
    open_ = [best, *(option for option in options[1:] if not _is_ruled_out(option, best, claim))]
    if best.worded < NEAR and (said := measures(claim)):
        open_ = [option for option in open_ if not _is_other_measure(option.column, said)]
    if (
        focus.alias
        and len(open_) > 1
        and (owned := [o.column for o in open_ if not focus.alias.isdisjoint(o.column.all_tags)])
    ):
        twins = {leaf for column in owned if (leaf := _leaf(column, focus.alias))}
        open_ = [o for o in open_ if o.column in owned or not any(twin <= o.column.tags for twin in twins)]
    return open_


def _is_ruled_out(option: Option, best: Option, claim: Claim) -> bool:
    column, first = option.column, best.column
    if column.in_text and (column.sheet, column.keys) == (first.sheet, first.keys):
        return False
    if (claim.is_origin or claim.token.against) and column.is_baseline and column.sheet is first.sheet:
        return False  # "from $5 to $4" starts at the earlier value, whatever it is called
    if "PREVIOUS" in column.qualifiers and not _is_said("PREVIOUS", claim) and column.sheet.twins[column]:
        return True
    if (
        best.worded >= OWN
        and option.worded
        and column.kind == first.kind
        and not claim.is_whole
        and _is_longer_name(column, first, claim)
    ):
        return True
    if (
        first.dimension not in (None, "money", "rate")
        and first.sheet is column.sheet
        and claim.mention.unit
        and not (column.kind or option.worded or column.from_text)
    ):
        return True  # "4 minutes" is the field that is in minutes
    if best.score - option.score <= _MARGIN:
        return False
    if best.prior - option.prior > _MARGIN and (best.worded >= option.worded or evidence(claim, column, first) < OWN):
        return True  # by its unit, its record or a qualifier
    kind = dimension(claim.mention.unit)
    if (
        claim.is_whole
        or (kind and column.dimension == kind and first.kind != kind)
        or (claim.direction and "CHANGE" in column.tags and best.worded < 1.5)
    ):
        return False
    if (
        column.from_text
        and first.from_text
        and column.sheet.size == 1
        and option.worded >= min(0.3 * best.worded, best.worded - 0.8)
    ):
        return False  # what stands in text is labelled only loosely
    against = evidence(claim, first, column)
    return against >= _CLEAR and (
        not option.worded or evidence(claim, column, first) < 0.72 * against or _fit_is_whole(first, column, claim)
    )


def _fit_is_whole(best: Column, column: Column, claim: Claim) -> bool:
    """Whether every word that finds a field finds the best one too, as 초미세먼지 finds 미세먼지."""
    return all(word.tags & best.all_tags for word, weight in claim.words if weight >= NEAR and word.tags & column.tags)


def evidence(claim: Claim, column: Column, other: Column | None = None) -> float:
    """How strongly any one word speaks for a field, and not for the other."""
    strongest = 0.0
    own, rival = column.all_tags, other.all_tags if other else NO_TAGS
    for word, weight in claim.words:
        if (
            weight > strongest and (met := word.tags & own) and (mine := met - rival - {"SUM"})
        ):  # "comes to" fits any total
            spelt = any(tag[0] in "=#" for tag in mine)
            share = (
                (1.0 if spelt else 0.75)
                if len(mine) == len(met) and word.tags.isdisjoint(rival)
                else 0.6
                if spelt
                else 0.5
            )
            vague = (
                not met.isdisjoint(GENERIC)
                and all(tag[0] == "=" or tag in GENERIC for tag in mine)
                and not column.declared
            )
            strongest = max(strongest, weight * share * (0.6 if vague else 1.0))
    return strongest


def worded(sheet: Sheet, weights: dict[str, float]) -> dict[Column, float]:
    """How well the words fit each field of a sheet that any of them finds."""
    finder = sheet.finder
    heaviest: dict[Column, float] = {}
    for tag in finder.keys() & weights.keys():
        weight = weights[tag]
        for column in finder[tag]:
            if heaviest.get(column, 0.0) < weight:
                heaviest[column] = weight
    scores = {}
    for column, weight in heaviest.items():
        if weight < 0.45:  # many faint words are still faint
            scores[column] = min(weight, _FAINT)
        else:
            *others, best = sorted([_fit(label, weights) for label in column.labels])
            scores[column] = best + 0.3 * sum(others[-1:]) + 0.7 * _fit(column.outer, weights, whole=False)
    return scores


def _fit(label: Label, weights: dict[str, float], whole: bool = True) -> float:
    total, met = 0.0, 0
    for part in label:
        best = 0.0
        for tag in part:
            if tag in weights:
                weight = weights[tag]
                weight *= (0.6 if weight < 0.45 else 1.0) * (0.6 if tag in GENERIC else 1.0 if tag[0] in "=#" else 0.72)
                best = weight if weight > best else best
        if best:
            total += best * (0.75 if not part.isdisjoint(GENERIC) and len(label) > 1 else 1.0)
            met += 1
    return total * (0.6 + 0.4 * met / len(label)) if whole and met else min(total, 1.3)


def _nearness(sheet: Sheet, focus: Focus) -> float:
    """A field of the record in focus is likelier than one of another list; one outside any list is always at hand."""
    for choice in focus.choices:
        if choice.channel in ("name", "time") and any(selector.rows for selector in choice.selectors):
            lead = _LEAD if choice.reach < CARRIED else _LEAD / 2
            return (
                lead
                if choice.rows(sheet) is not None
                else lead - 0.3
                if sheet.size == 1 or (focus.rows(sheet) is not None and choice.channel == "time")
                else 0.0
            )
    return 0.0


def measures(claim: Claim) -> set[str]:
    """The particular measures of its dimension that a claim's own words name."""
    kind = "money" if is_scaled(claim.mention) else dimension(claim.mention.unit) or "count"
    return {tag for tag in claim.weights.keys() & _MEASURES if claim.weights[tag] >= OWN and DIMENSIONS[tag] == kind}


def _is_other_measure(column: Column, said: set[str]) -> bool:
    """Whether the words name a measure that no field has (humidity), while this field is another (clouds)."""
    if not said.isdisjoint(column.tags):
        return False
    if "price" in column.tags and said <= EXTRAS:
        return True
    kind = DIMENSIONS[min(said)]
    if (
        column.declared
        or column.from_text
        or (kind == "money" and not said <= EXTRAS and column.tags.isdisjoint(EXTRAS))
    ):
        return False  # one trade's revenue is another's income
    known = any(tag[0] not in "=#" and not tag.isupper() for tag in column.tags - GENERIC)
    return known and (
        any(DIMENSIONS[tag] == kind for tag in column.tags & _MEASURES - {"stock", "quantity"})
        or kind not in ("count", column.kind)
    )


def _is_longer_name(column: Column, said: Column, claim: Claim) -> bool:
    """ "Rebounds" is the field of that name, and not the offensive ones; 재고 is not 안전재고."""
    if column.from_text or claim.is_origin:
        return False
    own = {tag for tag, weight in claim.weights.items() if weight >= NEAR}
    whole = [
        label
        for label in said.labels
        if label and all(part & own for part in label) and not all(part & GENERIC for part in label)
    ]
    met = [label for label in column.labels if any(part & own for part in label)]
    if not whole or not met or evidence(claim, column, said) >= _CLEAR:
        return False
    return all(any(part.isdisjoint(claim.weights) and part.isdisjoint(GENERIC) for part in label) for label in met)


def _leaf(column: Column, alias: Tags) -> Tags:
    return frozenset().union(*(part for part in column.labels[0] if part.isdisjoint(alias)))
