"""One decision in making up a bill, such as whether a fee applies, with a trained chance for each option."""

from collections.abc import Callable, Sequence
from math import exp
from typing import NamedTuple

from speakable.checking.expressions.expression import Features

Weigh = Callable[[str, Features], float]  # the score of an option, by the name of its choice


class Pick(NamedTuple):
    """An option that is taken. Training learns from those that lead to right totals."""

    chance: float
    best: float  # that of the likeliest option
    choice: str
    options: Sequence[Features]
    place: int


def picks(weigh: Weigh, choice: str, options: Sequence[Features]) -> list[Pick]:
    masses = [exp(weigh(choice, each)) for each in options]
    total, most = sum(masses), max(masses)
    return [Pick(mass / total, most / total, choice, options, place) for place, mass in enumerate(masses)]
