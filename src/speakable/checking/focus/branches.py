"""Which of the branches that hold fields of one name the words choose: weekday.adult or weekend.adult."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from speakable.checking.facts.fields import Field
from speakable.checking.facts.records import Keys
from speakable.checking.text.claims import Claim
from speakable.checking.words.labels import label_tags
from speakable.checking.words.tables import Tags

_UNMARKED = 0.45  # the weight of a branch that needs no word, as this_year or current beside last_year
_NEARER = 0.02
_MOST_BRANCHES = 24
_MARKED = 4  # tokens from the "out" of "out-of-network" to its end


class Fork(NamedTuple):
    """The tags of two keys in the same place."""

    own: Tags
    other: Tags
    shared: Tags


def branch_lead(field: Field, namesakes: Iterable[Field], claim: Claim) -> float:
    """The weight of the word that names the field's branch, or less that of a nearer one which names another."""
    lead = 0.0
    for fork in forks(field, namesakes):
        mine, theirs = _named(fork.own, fork, claim), _named(fork.other, fork, claim)
        if theirs > mine + _NEARER:
            lead = min(lead, -theirs)
        elif mine > theirs + _NEARER and lead >= 0:
            lead = max(lead, mine)
    return lead


def forks(field: Field, namesakes: Iterable[Field]) -> tuple[Fork, ...]:
    others = (each.shape.keys + each.keys for each in islice(namesakes, _MOST_BRANCHES))
    return _forks(field.shape.keys + field.keys, tuple(others))


@lru_cache(maxsize=1 << 12)
def _forks(path: Keys, others: tuple[Keys, ...]) -> tuple[Fork, ...]:
    keys = dict.fromkeys(pair for other in others for pair in zip(path, other, strict=True) if pair[0] != pair[1])
    tags = ((label_tags(own), label_tags(other)) for own, other in keys)
    return tuple(Fork(own - other, other - own, own & other) for own, other in tags)


def _named(marks: Tags, fork: Fork, claim: Claim) -> float:
    """A branch with no word of its own is named by the word that both have, where that stands alone: "in network"."""
    if marks:
        return max(_UNMARKED * ("NOW" in marks), *(claim.names.get(tag, 0.0) for tag in marks))
    tokens, either = claim.sentence.tokens, fork.own | fork.other
    alone = (
        claim.name_weights[place]
        for place, token in enumerate(tokens)
        if not fork.shared.isdisjoint(token.tags) and not token.compared
        if all(
            either.isdisjoint(t.tags) for t in tokens[max(place - _MARKED, 0) : place + 1] if t.clause == token.clause
        )
    )
    return max(alone, default=_UNMARKED)
