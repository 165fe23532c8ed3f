"""Every labelled scenario has the outcome on record, so that no gain can hide a loss."""

import runpy
from pathlib import Path

import pytest

ACCURACY = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "accuracy.py"))


@pytest.mark.parametrize("path", sorted(ACCURACY["CASES"].glob("*.yaml")), ids=lambda path: path.name)
def test_each_answer_has_its_recorded_outcome(path):
    found = list(map(str, ACCURACY["outcomes"](path)))
    expected = ACCURACY["recorded"](path).read_text("utf-8").splitlines()
    changes = [f"{old}  ->  {new}" for old, new in zip(expected, found, strict=False) if old != new]
    assert not changes and len(found) == len(expected), "read these, then run benchmarks/accuracy.py --record"
