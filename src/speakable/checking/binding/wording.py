"""How well a claim's words fit the name of a field."""

from functools import lru_cache

from speakable.checking.index.sheet import Column, Label, Sheet
from speakable.checking.text.claims import TIED, Claim, Weighed
from speakable.checking.words import NO_TAGS, Tags
from speakable.language.concepts import GENERIC

_AUDIBLE = 0.45  # a lighter word is faint
_FAINT = 0.25  # the most that faint words score, however many they are

# What is left of a word's weight where it...
_IF_FAINT = 0.6
_IF_GENERIC = 0.6  # fits nearly any field of its dimension
_IF_SYNONYM = 0.72  # shares a concept with the name, and not its spelling
_IF_GENERIC_PART = 0.75  # meets the "price" of "sale price"
_IF_SECOND_LABEL = 0.3
_IF_OUTER_KEY = 0.7
_IF_PARTLY_SAID, _FOR_THE_REST = 0.6, 0.4
# ...and as evidence, by whether it is spelt like the name and whether it is silent on the other field.
_SHARES = {(True, True): 1.0, (False, True): 0.75, (True, False): 0.6, (False, False): 0.5}


def fits_of(claim: Claim, sheet: Sheet) -> dict[Column, float]:
    """`worded`, by the claim's own words."""
    if sheet not in claim.fits:
        claim.fits[sheet] = worded(sheet, claim.weights)
    return claim.fits[sheet]


def worded(sheet: Sheet, weights: dict[str, float]) -> dict[Column, float]:
    """How well the words fit each field of a sheet that any of them finds."""
    finder = sheet.finder
    scores: dict[Column, float] = {}
    for tag in finder.keys() & weights.keys():
        weight = weights[tag]
        for column in finder[tag]:
            if scores.get(column, 0.0) < weight:
                scores[column] = weight
    for column, heaviest in scores.items():
        scores[column] = min(heaviest, _FAINT) if heaviest < _AUDIBLE else _score(column, weights)
    return scores


def _score(column: Column, weights: dict[str, float]) -> float:
    best = second = 0.0
    for label in column.labels:
        total, met = _fit(label, weights)
        if met:
            fit = total * (_IF_PARTLY_SAID + _FOR_THE_REST * met / len(label))
            best, second = (fit, best) if fit > best else (best, max(fit, second))
    outer = min(_fit(column.outer, weights)[0], TIED) if column.outer else 0.0
    return best + _IF_SECOND_LABEL * second + _IF_OUTER_KEY * outer


def _fit(label: Label, weights: dict[str, float]) -> tuple[float, int]:
    """The summed weights of the words that meet a label's parts, and how many parts they meet."""
    total, met = 0.0, 0
    for tags, part_share in _shares(label):
        best = 0.0
        for tag, share in tags:
            if tag in weights:
                weight = weights[tag]
                weight *= _IF_FAINT * share if weight < _AUDIBLE else share
                if weight > best:
                    best = weight
        if best:
            total += best * part_share
            met += 1
    return total, met


@lru_cache(maxsize=1 << 13)
def _shares(label: Label) -> list[tuple[list[tuple[str, float]], float]]:
    """For each part of a label, what each of its tags counts for, and what the part does."""
    return [
        (
            [(tag, _IF_GENERIC if tag in GENERIC else 1.0 if is_spelling(tag) else _IF_SYNONYM) for tag in part],
            _IF_GENERIC_PART if len(label) > 1 and part & GENERIC else 1.0,
        )
        for part in label
    ]


def is_spelling(tag: str) -> bool:
    return tag[0] in "=#"


def words_finding(claim: Claim, column: Column) -> Weighed:
    """Those of a claim's words that meet a field's name or the keys around it."""
    if column not in claim.finding_words:
        tags = column.all_tags
        claim.finding_words[column] = [pair for pair in claim.words if not tags.isdisjoint(pair[0].tags)]
    return claim.finding_words[column]


def evidence(claim: Claim, column: Column, other: Column | None = None) -> float:
    """How strongly any one word speaks for a field, and not for the other."""
    strongest = 0.0
    rival = other.all_tags if other else NO_TAGS
    for word, weight in words_finding(claim, column):
        if weight > strongest:
            share, is_vague = _share(word.tags, column.all_tags, rival)
            strongest = max(strongest, weight * share * (_IF_GENERIC if is_vague and not column.declared else 1.0))
    return strongest


@lru_cache(maxsize=1 << 13)
def _share(word: Tags, own: Tags, rival: Tags) -> tuple[float, bool]:
    """How much of a word's weight is for one name and not the other, and whether it meets it only as a generic word."""
    met = word & own
    mine = met - rival - {"SUM"}  # "comes to" fits any total
    if not mine:
        return 0.0, False
    is_exclusive = len(mine) == len(met) and word.isdisjoint(rival)
    is_vague = not met.isdisjoint(GENERIC) and all(tag[0] == "=" or tag in GENERIC for tag in mine)
    return _SHARES[any(map(is_spelling, mine)), is_exclusive], is_vague
