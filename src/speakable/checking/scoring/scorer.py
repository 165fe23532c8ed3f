"""A reading's score: the sum of its features, each times the weight that its family and its kind give it."""

import json
from collections.abc import Sequence
from functools import cache
from operator import attrgetter
from pathlib import Path

from speakable.checking.readings.reading import Features, Reading

WEIGHTS = Path(__file__).with_name("weights.json")


@cache
def _tables() -> dict[str, Features]:
    return json.loads(WEIGHTS.read_bytes())  # type: ignore[no-any-return]


@cache
def weights_of(family: str, kind: str) -> Features:
    shared, own = _tables().get(family, {}), _tables().get(f"{family}: {kind}", {})
    return {name: shared.get(name, 0.0) + own.get(name, 0.0) for name in shared | own}


def score(family: str, kind: str, own: Features, of_claim: Features) -> float:
    weights = weights_of(family, kind)
    total = 0.0
    for features in (own, of_claim):
        for name, value in features.items():
            if value and name in weights:
                total += weights[name] * value
    return total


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
