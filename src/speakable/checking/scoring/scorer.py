"""A reading's score: the sum of its features, each times the weight that its family and its kind give it."""

import json
from collections.abc import Sequence
from functools import cache
from operator import attrgetter
from pathlib import Path

from speakable.checking.expressions.expression import Features
from speakable.checking.readings.reading import WRITE_UP, Reading

WEIGHTS = Path(__file__).with_name("weights.json")


@cache
def _tables() -> dict[str, Features]:
    return json.loads(WEIGHTS.read_bytes())  # type: ignore[no-any-return]


def tables_for(family: str, kind: str, is_write_up: bool) -> list[str]:
    """The tables whose weights add up to a reading's."""
    return [family, *[f"{family}: {kind}"] * bool(kind), *[f"{family}, {WRITE_UP}"] * is_write_up]


@cache
def weights_of(family: str, kind: str, is_write_up: bool = False) -> Features:
    weights: Features = {}
    for table in tables_for(family, kind, is_write_up):
        for name, weight in _tables().get(table, {}).items():
            weights[name] = weights.get(name, 0.0) + weight
    return weights


def score(family: str, kind: str, own: Features, of_claim: Features) -> float:
    weights = weights_of(family, kind, bool(of_claim.get(WRITE_UP)))
    total = 0.0
    for features in (own, of_claim):
        for name, value in features.items():
            if value and name in weights:
                total += weights[name] * value
    return total


def score_of_option(choice: str, features: Features) -> float:
    """That of one way to make up a bill."""
    return score("bill", choice, features, {})


def of_failure(readings: Sequence[Reading]) -> Features:
    """What tells an error from a false alarm: the best reading against a number, and the best for it."""
    features: Features = {}
    for side, is_for in (("best against", False), ("best for", True)):
        best = max((each for each in readings if each.fits == is_for), key=attrgetter("score"), default=None)
        if best is None:
            features[f"{side} it: none"] = 1.0
            continue
        features |= {
            f"{side} it: {best.family} {best.kind}": 1.0,
            f"{side} it: the score": max(min(best.score, 6), -3) / 3,
        }
        features |= {f"{side} it: {name}": value for name, value in best.features.items() if not is_for}
    return features
