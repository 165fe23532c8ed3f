"""A reading's score: the sum of its features, each times the weight that its family and its kind give it."""

import json
from functools import cache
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


def score(reading: Reading, of_claim: Features) -> float:
    weights = weights_of(reading.family, reading.kind)
    total = 0.0
    for features in (reading.features, of_claim):
        for name, value in features.items():
            if value and name in weights:
                total += weights[name] * value
    return total
