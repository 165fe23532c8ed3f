"""The labelled scenarios. A change that lowers these shares needs a better rule, not a lower floor."""

import runpy
from pathlib import Path

import pytest

ACCURACY = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "accuracy.py"))


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [("korean.yaml", 0.98, 0.95), ("english.yaml", 0.98, 0.95), ("domains.yaml", 0.93, 0.93)],
)
def test_right_answers_pass_and_wrong_numbers_are_caught(name, right, wrong):
    score = ACCURACY["score"](ACCURACY["CASES"] / name)
    assert score.right_passed >= right and score.wrong_caught >= wrong, "\n".join(score.failures)
