"""Which of the ranked fields stay open. One is ruled out only on clear evidence."""

from speakable.checking.binding.focus import Focus
from speakable.checking.binding.ranking import MEASURES, Option, is_said, measures
from speakable.checking.binding.wording import evidence, is_spelling, words_finding
from speakable.checking.index.sheet import Column, Label
from speakable.checking.text.claims import HINTED, NEAR, OWN, Claim
from speakable.checking.words import NO_TAGS, Tags
from speakable.language.concepts import DIMENSIONS, EXTRAS, GENERIC, NOT_ADDITIVE
from speakable.values.units import dimension

_MARGIN = 0.34  # a field this far behind the best is still open
_CLEAR = 0.47  # evidence that rules a field out
_CONTESTING = 0.72  # the share of that evidence with which a field holds its own
_SPELT_OUT = 1.5  # the score of a name of several words, all said
_LOOSE_SHARE, _LOOSE_MARGIN = 0.3, 0.8  # how far a number in text may be behind the best


def still_open(options: list[Option], claim: Claim, focus: Focus) -> list[Option]:
    """The fields that the words have not ruled out."""
    if not options:
        return options
    best = options[0]
    open_ = [best] + [option for option in options[1:] if not _is_ruled_out(option, best, claim)]
    if best.worded < NEAR and (said := measures(claim)):
        open_ = [option for option in open_ if not _is_other_measure(option.column, said)]
    return _of_alias(open_, focus.alias) if focus.alias and len(open_) > 1 else open_


def _of_alias(options: list[Option], alias: Tags) -> list[Option]:
    """The home team's name rules out away_score where there is a home_score."""
    owned = [option.column for option in options if not alias.isdisjoint(option.column.all_tags)]
    leaves = {NO_TAGS.union(*(part for part in column.labels[0] if part.isdisjoint(alias))) for column in owned}
    return [o for o in options if o.column in owned or not any(leaf and leaf <= o.column.tags for leaf in leaves)]


def _is_ruled_out(option: Option, best: Option, claim: Claim) -> bool:
    column, first = option.column, best.column
    if column.sheet is first.sheet:
        if column.in_text and column.keys == first.keys:
            return False
        if (claim.is_origin or claim.token.against) and column.is_baseline:
            return False  # "from $5 to $4" starts at the earlier value, whatever it is called
        if claim.mention.unit and _lacks_the_unit(option, first, dimension(claim.mention.unit)):
            return True
    if "PREVIOUS" in column.qualifiers and not is_said("PREVIOUS", claim) and column.sheet.twins[column]:
        return True
    if option.worded and best.worded >= OWN and _is_longer_name(column, first, claim):
        return True
    return best.score - option.score > _MARGIN and _is_clearly_behind(option, best, claim)


def _lacks_the_unit(option: Option, best: Column, kind: str | None) -> bool:
    """Unless words say otherwise, "4 minutes" is the field that is in minutes."""
    column = option.column
    is_measure = best.dimension not in (None, "money", "rate") or (best.kind == kind and kind in NOT_ADDITIVE)
    return is_measure and not (column.kind or option.worded >= HINTED or column.from_text)


def _is_clearly_behind(option: Option, best: Option, claim: Claim) -> bool:
    column, first = option.column, best.column
    if best.prior - option.prior > _MARGIN and (best.worded >= option.worded or evidence(claim, column, first) < OWN):
        return True  # by its unit, its record or a qualifier
    if claim.is_whole or _fits_unnamed(column, best, claim) or _is_loosely_labelled(option, best):
        return False
    against = evidence(claim, first, column)
    if against < _CLEAR:
        return False
    return not option.worded or evidence(claim, column, first) < _CONTESTING * against or _covers(first, column, claim)


def _fits_unnamed(column: Column, best: Option, claim: Claim) -> bool:
    """Whether a field has the unit that the best one lacks, or is the change that a direction speaks of."""
    if column.dimension and column.dimension != best.column.kind and column.dimension == dimension(claim.mention.unit):
        return True
    return bool(claim.direction) and "CHANGE" in column.tags and best.worded < _SPELT_OUT


def _is_loosely_labelled(option: Option, best: Option) -> bool:
    """What stands in text has only the words around it for a name."""
    both_in_text = option.column.from_text and best.column.from_text and option.column.sheet.size == 1
    return both_in_text and option.worded >= min(_LOOSE_SHARE * best.worded, best.worded - _LOOSE_MARGIN)


def _covers(best: Column, column: Column, claim: Claim) -> bool:
    """Whether every word that finds a field finds the best one too, as 초미세먼지 finds 미세먼지."""
    words = words_finding(claim, column)
    return all(
        any(map(is_spelling, word.tags & best.all_tags))
        for word, weight in words
        if weight >= NEAR and word.tags & column.tags
    )


def _is_other_measure(column: Column, said: set[str]) -> bool:
    """Whether the words name a measure that no field has (humidity), while this field is another (clouds)."""
    if not said.isdisjoint(column.tags):
        return False
    if "price" in column.tags and said <= EXTRAS:
        return True
    kind = DIMENSIONS[min(said)]
    may_be_synonym = kind == "money" and not said <= EXTRAS and column.tags.isdisjoint(EXTRAS)  # revenue, income
    if column.declared or column.from_text or may_be_synonym:
        return False
    if all(is_spelling(tag) or tag.isupper() for tag in column.tags - GENERIC):
        return False  # its name holds no concept that is known
    own = column.tags & MEASURES - {"stock", "quantity"}
    return kind not in ("count", column.kind) or any(DIMENSIONS[tag] == kind for tag in own)


def _is_longer_name(column: Column, said: Column, claim: Claim) -> bool:
    """The word "rebounds" means the field of that name, and not the offensive ones; 재고 is not 안전재고."""
    if column.kind != said.kind or column.from_text or claim.is_origin or claim.is_whole:
        return False
    near = claim.near_tags
    if near.isdisjoint(column.tags) or not any(_is_said_in_full(label, near) for label in said.labels):
        return False
    met = [label for label in column.labels if not all(map(near.isdisjoint, label))]
    return all(_has_unsaid_part(label, claim) for label in met) and evidence(claim, column, said) < _CLEAR


def _is_said_in_full(label: Label, near: Tags) -> bool:
    return not any(map(near.isdisjoint, label)) and any(map(GENERIC.isdisjoint, label))


def _has_unsaid_part(label: Label, claim: Claim) -> bool:
    said = claim.weights.keys()
    return any(said.isdisjoint(part) and part.isdisjoint(GENERIC) for part in label)
