"""Fits the scorer's weights and writes them into the package. README.md beside this file lists the data.

python training/train.py DATA_DIRECTORY [--rounds N]
"""

import argparse
import gc
import json
import logging
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import numpy as np
from fitting import Design, Weights

from examples import Example, examples
from speakable.checking.readings.reading import Reading
from speakable.checking.scoring.scorer import WEIGHTS, of_failure
from speakable.language import locale_of

ROOT = Path(__file__).parents[1]
_STEPS = 150


class Set(NamedTuple):
    name: str
    importance: float
    noise: float  # the chance that one of its labels is wrong
    twins: float  # the share of its right numbers that get a wrong twin
    every: int = 1  # of a large set with noisy labels, each nth answer is enough
    unseen: float = 0  # of its errors, the share that no reading of the data could show
    bills: float = 0.1  # what its totals count for, in learning how a bill is made up; most sets' are short
    unasked: bool = False  # it is read without the user's words


OWN = (
    Set("tests/checking/cases/domains.yaml", 1.5, 0.002, 1),
    Set("tests/checking/cases/english.yaml", 1.5, 0.002, 1),
    Set("tests/checking/cases/korean.yaml", 1.5, 0.002, 1),
    Set("tests/checking/cases/plain.yaml", 9, 0.001, 1),
    Set("training/conversations/scenarios.yaml", 1.5, 0.002, 1),
    Set("training/conversations/english.yaml", 0.7, 0.005, 0.6),
    Set("training/conversations/korean.yaml", 0.7, 0.005, 0.6),
    Set("training/conversations/mixed.yaml", 0.7, 0.005, 0.6),
    Set("training/conversations/english-tools.yaml", 0.7, 0.005, 0.4),
    Set("training/conversations/korean-tools.yaml", 0.7, 0.005, 0.4),
    Set("training/conversations/english-support.yaml", 1, 0.005, 0.25),
    Set("training/conversations/english-assistants.yaml", 1, 0.005, 0.25),
    Set("training/conversations/korean-support.yaml", 1, 0.005, 0.25),
    Set("training/conversations/korean-apis.yaml", 1, 0.005, 0.25),
    Set("training/conversations/questions.yaml", 1.5, 0.002, 0.6),
    Set("training/conversations/prose.yaml", 3, 0.002, 1),
    Set("training/conversations/english-kinds.yaml", 1.3, 0.002, 0.6, unseen=0.06),
    Set("training/conversations/english-more-kinds.yaml", 1.3, 0.002, 0.6, unseen=0.06),
    Set("training/conversations/korean-kinds.yaml", 1.3, 0.002, 0.6, unseen=0.06),
    Set("training/conversations/korean-more-kinds.yaml", 1.3, 0.002, 0.6, unseen=0.06),
    Set("training/conversations/english-forms.yaml", 1.5, 0.03, 0.6, unseen=0.06),
    Set("training/conversations/korean-forms.yaml", 1.5, 0.03, 0.6, unseen=0.06),
    Set("training/conversations/english-service.yaml", 2, 0.01, 0.6, unseen=0.1),
    Set("training/conversations/korean-service.yaml", 2, 0.01, 0.6, unseen=0.1),
    Set("training/conversations/english-actions.yaml", 1.5, 0.005, 0.25, unseen=0.06),
    Set("training/conversations/korean-actions.yaml", 1.5, 0.005, 0.25, unseen=0.06),
    Set("training/conversations/english-more-actions.yaml", 1.5, 0.005, 0.2, unseen=0.06),
    Set("training/conversations/korean-more-actions.yaml", 1.5, 0.005, 0.2, unseen=0.06),
    Set("training/conversations/english-mix-ups.yaml", 1.5, 0.005, 0.6, unseen=0.1),
    Set("training/conversations/korean-mix-ups.yaml", 1.5, 0.005, 0.6, unseen=0.1),
    Set("training/conversations/english-orders.yaml", 1.2, 0.005, 0.3, bills=1),
    Set("training/conversations/korean-orders.yaml", 1.2, 0.005, 0.3, bills=1),
    Set("training/conversations/english-totals.yaml", 1.2, 0.005, 0.3, bills=1),
    Set("training/conversations/korean-totals.yaml", 1.2, 0.005, 0.3, bills=1),
    Set("training/conversations/english-quotes.yaml", 1.2, 0.005, 0.3, bills=1),
    Set("training/conversations/korean-quotes.yaml", 1.2, 0.005, 0.3, bills=1),
    Set("training/conversations/lookups.yaml", 1.2, 0.005, 0.3, bills=1),
    Set("training/conversations/english-scenarios.yaml", 1.5, 0.002, 1),
    Set("training/conversations/korean-scenarios.yaml", 1.5, 0.002, 1),
    Set("training/conversations/english-everyday.yaml", 1.5, 0.005, 1, unseen=0.1),
    Set("training/conversations/korean-everyday.yaml", 1.5, 0.005, 1, unseen=0.1),
    Set("training/conversations/korean-work.yaml", 1.5, 0.005, 1, unseen=0.1),
    Set("training/conversations/english-subjects.yaml", 1.5, 0.005, 1, unseen=0.1),
    Set("training/conversations/korean-subjects.yaml", 1.5, 0.005, 1, unseen=0.1),
    Set("training/conversations/korean-prices.yaml", 1.5, 0.005, 1, unseen=0.1),
    Set("training/conversations/english-dense.yaml", 1.2, 0.005, 0.3),
    Set("training/conversations/korean-dense.yaml", 1.2, 0.005, 0.3),
    Set("training/conversations/english-trades.yaml", 1.5, 0.005, 1, unseen=0.1),
    Set("training/conversations/korean-trades.yaml", 1.5, 0.005, 1, unseen=0.1),
    Set("training/conversations/english-business.yaml", 1.5, 0.005, 1, unseen=0.1),
    Set("training/conversations/korean-business.yaml", 1.5, 0.005, 1, unseen=0.1),
    Set("training/conversations/english-operations.yaml", 1.5, 0.005, 1, unseen=0.1),
    Set("training/conversations/korean-operations.yaml", 1.5, 0.005, 1, unseen=0.1),
    Set("training/conversations/english-specialists.yaml", 1.5, 0.005, 1, unseen=0.1),
    Set("training/conversations/korean-specialists.yaml", 1.5, 0.005, 1, unseen=0.1),
    Set("training/conversations/english-consumers.yaml", 1.5, 0.005, 1, unseen=0.1),
    Set("training/conversations/korean-consumers.yaml", 1.5, 0.005, 1, unseen=0.1),
    Set("training/conversations/english-slips.yaml", 1.2, 0.005, 0.3, unseen=0.06),
    Set("training/conversations/korean-slips.yaml", 1.2, 0.005, 0.3, unseen=0.06),
    Set("training/conversations/english-workings.yaml", 1.2, 0.005, 0.3),
    Set("training/conversations/korean-workings.yaml", 1.2, 0.005, 0.3),
    Set("training/conversations/english-apis.yaml", 1, 0.005, 0.2),
    Set("training/conversations/english-texts.yaml", 1, 0.005, 0.2),
    Set("training/conversations/korean-reports.yaml", 1, 0.005, 0.2),
)
# Replies that are checked without their question look like write-ups, and must pass all the same.
OWN += tuple(
    each._replace(unasked=True)
    for each in OWN
    if each.name.endswith(
        ("domains.yaml", "scenarios.yaml", "questions.yaml", "apis.yaml", "texts.yaml", "reports.yaml")
    )
)
PUBLIC = (
    Set("conversations/real.jsonl", 2.9, 0.002, 0.5, unseen=0.1),
    Set("conversations/unlabelled.jsonl", 1.1, 0.02, 0.3),
    Set("conversations/made-up.jsonl", 3, 0.01, 1),
    Set("cases/reported.yaml", 5, 0.002, 1),
    Set("corpora/quintd.jsonl", 1, 0.1, 0, every=3),
    Set("corpora/tatqa-dev.jsonl", 0.6, 0.01, 0.2),
    Set("corpora/hitab.jsonl", 4, 0.01, 0.5),
    Set("corpora/basketball.jsonl", 2.2, 0.02, 0),
    Set("corpora/ragtruth-summary.jsonl", 2, 0.02, 0.4),
    Set("corpora/risawoz-ko.jsonl", 2, 0.01, 0.3),
    Set("corpora/spans-dev.jsonl", 3, 0.05, 0),
)
# For each kind of example, its importance and the least chance that its label is wrong. The rest are twins.
KINDS = {"right": (1.04, 0), "wrong": (1.1, 0), "moved": (1.4, 0), "swapped": (0.7, 0.05), "marked": (0.1, 0.1)}
KINDS |= {"contrast": (0.8, 0.03), "twin moved": (0.28, 0.04), "twin traded": (0.25, 0.2), "pick": (6, 0)}
KINDS |= {"twin miscalculated": (0.17, 0.08), "twin turned": (0.6, 0.02)}
TWIN = (0.17, 0.06)
_ALREADY_REJECTED = 0.3  # what a second false alarm in one answer costs, beside the first
_KOREAN_RIGHT = 1.25  # its words meet English keys less often, so a right number has less to show for itself
# False alarms are commoner on new data than on what was trained on.
_BLAMED = {"right": 2.0, "wrong": 1.0, "moved": 0.5, "swapped": 0.5, "marked": 0.3}


def weighed(example: Example, of_set: Set) -> tuple[float, float]:
    importance, least = KINDS.get(example.kind, TWIN)
    if example.kind == "right" and example.in_right_answer and "earlier failures" in example.features:
        importance *= _ALREADY_REJECTED
    if example.kind == "right" and locale_of(example.shown) == "ko-KR":
        importance *= _KOREAN_RIGHT
    if example.kind == "pick":
        importance *= example.share * of_set.bills
    return of_set.importance * importance, max(of_set.noise, of_set.unseen if example.kind == "wrong" else least)


def calibration(labelled: list[tuple[Example, Set]], scores: list[np.ndarray]) -> Weights:
    """Weights for `confidence`: of the numbers that now fail, which are errors. Twins would make errors too common."""
    failures, importance = [], []
    for (example, of_set), own in zip(labelled, scores, strict=True):
        readings = [
            Reading(family, kind, features, None, is_backwards=not fits, score=score)
            for (family, kind, fits, features), score in zip(example.readings, own, strict=True)
        ]
        masses = [sum(np.exp(each.score) for each in readings if each.fits == side) for side in (True, False)]
        if masses[0] < 1 + masses[1] and example.kind in _BLAMED:
            is_error = example.kind != "right"
            failure = [("failure", "", True, of_failure(readings))]
            failures.append(example._replace(kind="right" if is_error else "wrong", readings=failure))
            importance.append(of_set.importance * _BLAMED[example.kind])
    design = Design(failures)
    return design.named(design.fit(np.array(importance), np.full(len(failures), 0.005), _STEPS))


def _prepare() -> None:
    gc.disable()  # the examples are many and all kept, and collecting would double the time
    logging.disable(logging.WARNING)


def train(data: Path) -> None:
    """One round. The weights so far decide which numbers later ones may build on."""
    _prepare()
    sets = [(data / each.name, each) for each in PUBLIC] + [(ROOT / each.name, each) for each in OWN]
    with get_context("spawn").Pool(
        initializer=_prepare, maxtasksperchild=1
    ) as pool:  # a fresh process reads the newest weights
        jobs = [(path, each.twins, each.every, each.unasked) for path, each in sets]
        found = pool.starmap(examples, jobs, chunksize=1)
    labelled = [(example, each) for (_, each), own in zip(sets, found, strict=True) for example in own]
    importance, noise = np.array([weighed(*each) for each in labelled]).T
    design = Design([example for example, _ in labelled])
    fitted = design.fit(importance, noise, _STEPS)
    weights = design.named(fitted) | calibration(labelled, design.scores(fitted))
    WEIGHTS.write_text(json.dumps(weights, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
    print(f"{len(labelled):,} claims gave {sum(map(len, weights.values())):,} weights")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--rounds", type=int, default=1)
    arguments = parser.parse_args()
    for _ in range(arguments.rounds):
        train(arguments.data)
