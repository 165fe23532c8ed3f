"""Which fields a claim may be about: each is scored by the claim's words, and those near the best stay open."""

from collections.abc import Iterable
from typing import NamedTuple

from speakable.checking.binding.focus import CARRIED, Focus
from speakable.checking.index.sheet import Column, Label, Sheet
from speakable.checking.text.claims import NEAR, OWN, Claim
from speakable.checking.words import NO_TAGS, Tags
from speakable.language.concepts import DIMENSIONS, EXTRAS, GENERIC
from speakable.values.mention import BOUNDS, Mention
from speakable.values.units import dimension

_ALSO = {("bp", "percent"), ("bp", "ratio"), ("percent", "bp"), ("times", "ratio"), ("times", "percent")}  # said, stored
_MEASURES = DIMENSIONS.keys() - GENERIC
_MARGIN = 0.34  # a field this far behind the best is still open
_FAINT = 0.25
_UNSAID = 0.4  # the cost of a qualifier that the words leave out: "price" is not the previous price
_LEAD = 0.6  # for a field of the record that was named last


class Option(NamedTuple):
    score: float
    worded: float  # the part of the score that is due to words
    column: Column


def can_be(mention: Mention, column: Column) -> bool:
    if column.in_text and column.unit is None and column.keys[-1:] and column.keys[-1][0] != "[" and dimension(mention.unit) not in (None, column.hint):
        return False  # a bare number in a field's text would have its unit beside it
    return may_be_in(mention, column.unit)


def may_be_in(mention: Mention, unit: str | None) -> bool:
    """Whether the units allow the mention to state a value that is in `unit`."""
    if mention.unit is None:  # 15억 and 1.9M are money or a count, never an area
        return dimension(unit) in (None, "money") or mention.in_words or not mention.text[-1].isalpha() or mention.kind != "quantity"
    return unit is None or dimension(mention.unit) == dimension(unit) or (mention.unit, unit) in _ALSO


def rank(claim: Claim, focus: Focus, columns: Iterable[Column], mention: Mention | None = None, without: Tags = NO_TAGS) -> list[Option]:
    """The fields, best first. With a `mention`, its unit counts too."""
    weights = {tag: weight for tag, weight in claim.weights.items() if tag not in without} if without else claim.weights
    said = dimension(mention.unit) or ("count" if mention.unit else None) if mention else None
    scored: dict[Sheet, tuple[dict[Column, float], float]] = {}
    options = []
    arrives = not claim.is_origin and any(o.start < claim.token.start and o.clause == claim.token.clause for o in claim.sentence.origins)
    for column in columns:
        sheet = column.sheet
        if sheet not in scored:
            scored[sheet] = worded(sheet, weights), _nearness(sheet, focus)
        words, score = scored[sheet]
        by_words = 0.0 if arrives and column.is_baseline else words.get(column, 0.0)
        score += by_words
        for qualifier in column.qualifiers:
            implied = claim.is_whole if qualifier == "SUM" else qualifier == "PREVIOUS" and (claim.is_origin or claim.token.against)
            implied = implied or (qualifier in ("MAX", "MIN") and (claim.link == "range" or claim.is_origin or "RANGE" in weights or claim.mention.hedge in BOUNDS))
            if claim.weights.get(qualifier, 0.0) < 0.35 and not implied:
                score -= _UNSAID if by_words or qualifier in ("PREVIOUS", "MAX", "MIN") else _UNSAID / 4
        own = column.dimension or column.hint
        if said and own:
            score += 0.25 if own == said or (said, own) == ("rate gap", "rate") else -0.5
        elif mention and column.dimension and mention.kind != "moment":
            score -= 0.6 if claim.counts_a_noun else 0.15
        options.append(Option(score, by_words, column))
    options.sort(key=lambda option: -option.score)
    return options


def still_open(options: list[Option], claim: Claim, focus: Focus) -> list[Option]:
    """The fields that the words have not ruled out."""
    if not options:
        return options
    best = options[0]
    floor = best.score - max(_MARGIN, 0.2 * best.worded)
    open_ = [option for option in options if option.score >= floor]
    if len(open_) < len(options):
        base = best.score - best.worded - _MARGIN
        likely = [o for o in options[len(open_) :] if o.score - o.worded >= base]
        open_ += [o for o in likely if (o.worded and _has_own_word(o.column, best.column, claim)) or (claim.direction and "CHANGE" in o.column.tags and best.worded < 1.5)]
    if best.worded >= OWN and len(open_) > 1:
        open_ = [option for option in open_ if not _is_longer_name(option.column, best.column, claim)]
    if best.worded < NEAR:
        said = measures(claim)
        open_ = [option for option in open_ if not _is_other_measure(option.column, said)]
    if best.column.from_text and best.column.sheet.size == 1:  # what stands in text is labelled only loosely
        open_ += [o for o in options if o.score < floor and o.column.from_text and o.worded >= min(0.3 * best.worded, best.worded - 0.8)]
    fields = {(option.column.sheet, option.column.keys) for option in open_ if option.column.in_text}
    open_ += [o for o in options if (o.column.sheet, o.column.keys) in fields and o not in open_] if fields else []
    if claim.is_origin or claim.token.against:  # "from $5 to $4" starts at the earlier value, whatever it is called
        sheets = {option.column.sheet for option in open_}
        open_ += [o for o in options if o.score < floor and o.column.is_baseline and o.column.sheet in sheets]
    if focus.alias and len(open_) > 1 and (owned := [o.column for o in open_ if _has(o.column, focus.alias)]):
        twins = {leaf for column in owned if (leaf := _leaf(column, focus.alias))}
        open_ = [o for o in open_ if o.column in owned or not any(twin <= o.column.tags for twin in twins)]
    return open_


def worded(sheet: Sheet, weights: dict[str, float]) -> dict[Column, float]:
    """How well the words fit each field of a sheet that any of them finds."""
    finder = sheet.finder
    found = {column for tag in finder.keys() & weights.keys() for column in finder[tag]}
    clearly = {column for tag in finder.keys() & weights.keys() if weights[tag] >= 0.45 for column in finder[tag]}
    scores = {}
    for column in found:
        *others, best = sorted([_fit(label, weights) for label in column.labels])
        scores[column] = best + 0.3 * sum(others[-1:]) + 0.7 * _fit(column.outer, weights, whole=False)
        if column not in clearly:  # many faint words are still faint
            scores[column] = min(scores[column], _FAINT)
    return scores


def _fit(label: Label, weights: dict[str, float], whole: bool = True) -> float:
    total, met = 0.0, 0
    for part in label:
        best = 0.0
        for tag in part:
            if tag in weights:
                weight = weights[tag]
                weight *= (0.6 if weight < 0.45 else 1.0) * (0.6 if tag in GENERIC else 1.0 if tag[0] in "=#" else 0.9)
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
            return lead if choice.rows(sheet) is not None else lead - 0.3 if sheet.size == 1 else 0.0
    return 0.0


def measures(claim: Claim) -> set[str]:
    """The particular measures of its dimension that a claim's own words name."""
    kind = dimension(claim.mention.unit) or ("money" if claim.mention.text[-1].isalpha() and not claim.mention.unit and not claim.mention.in_words else "count")
    return {tag for tag in claim.weights.keys() & _MEASURES if claim.weights[tag] >= OWN and DIMENSIONS[tag] == kind}


def _is_other_measure(column: Column, said: set[str]) -> bool:
    """Whether the words name a measure that no field has (humidity), while this field is another (clouds)."""
    if not said or not said.isdisjoint(column.tags):
        return False
    if "price" in column.tags and said <= EXTRAS:
        return True
    kind = DIMENSIONS[min(said)]
    if column.declared or column.from_text:
        return False
    known = any(tag[0] not in "=#" and not tag.isupper() for tag in column.tags - GENERIC)
    return known and (not column.tags.isdisjoint(_MEASURES) or (kind != "count" and kind not in (column.dimension, column.hint)))


def _has_own_word(column: Column, best: Column, claim: Claim) -> bool:
    """Whether a word speaks for this field and not for the best, about as strongly as any does the other way."""
    own = other = 0.0
    mine, theirs = column.tags - GENERIC, best.tags.union(*best.outer)
    for word, weight in claim.words:
        if word.tags.isdisjoint(theirs):
            own = max(own, weight) if not word.tags.isdisjoint(mine) else own
        elif word.tags.isdisjoint(column.tags):
            other = max(other, weight)
    return own >= max(NEAR, 0.72 * other)


def _is_longer_name(column: Column, said: Column, claim: Claim) -> bool:
    """ "Rebounds" is the field of that name, and not the offensive ones."""
    short, long = said.labels[0], column.labels[0]
    extra = [part for part in long if part not in short]
    if column.declared or column.from_text or not short or len(long) - len(extra) < len(short) or all(part & GENERIC for part in short):
        return False
    return any(part.isdisjoint(claim.weights) and part.isdisjoint(GENERIC) for part in extra) and not claim.is_origin


def _has(column: Column, tags: Tags) -> bool:
    return not tags.isdisjoint(column.tags.union(*column.outer))


def _leaf(column: Column, alias: Tags) -> Tags:
    return frozenset().union(*(part for part in column.labels[0] if part.isdisjoint(alias)))
