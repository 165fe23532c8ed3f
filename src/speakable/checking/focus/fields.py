"""How well a claim's words name each field."""

from typing import NamedTuple

from speakable.checking.facts.keys import Part, Wording


class Match(NamedTuple):
    total: float = 0.0  # the weights of the name's words that were said, added up
    best: float = 0.0
    share: float = 0.0  # of the name
    outer: float = 0.0  # for the keys around it
    unsaid: float = 0.0  # of what makes it a variant of a plainer field

    @property
    def strength(self) -> float:
        return self.total + 0.4 * self.share + 0.6 * self.outer - 0.5 * self.unsaid


def match(wording: Wording, words: dict[str, float]) -> Match:
    unsaid = 1 - max(words.get(tag, 0.0) for tag in wording.qualifiers) if wording.qualifiers else 0.0
    if words.keys().isdisjoint(wording.all_tags):
        return Match(unsaid=unsaid)
    total = best = share = 0.0
    for label in wording.labels:
        weights = _weights(label, words)
        if (own := sum(weights)) > total:
            total, best, share = own, max(weights), own / len(weights)
            unsaid = unsaid if label is wording.labels[0] else min(unsaid, 1 - share)
    return Match(total, best, share, min(sum(_weights(wording.outer, words)), 2.0), unsaid)


def _weights(label: tuple[Part, ...], words: dict[str, float]) -> list[float]:
    weights = []
    for part in label:
        weight = 0.0
        for tag, grade in part:
            if tag in words and words[tag] * grade > weight:
                weight = words[tag] * grade
        weights.append(weight)
    return weights
