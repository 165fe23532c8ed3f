"""The command that fits the scorer learns from labels, and uses the checker's own readings."""

import sys
from pathlib import Path

import pytest

np = pytest.importorskip("numpy")
pytest.importorskip("scipy")


def test_fitting_tells_right_numbers_from_wrong_ones(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "training")
    monkeypatch.delitem(sys.modules, "examples", raising=False)
    from fitting import Design

    from examples import examples

    found = examples(Path(__file__).parent / "cases" / "plain.yaml", twins_each=1)
    design = Design(found)

    def accuracy(weights):
        _, right, wrong = design.masses(weights)
        return np.mean((right > wrong) == design.is_right)

    fitted = design.fit(np.full(len(found), 10.0), np.full(len(found), 0.01), steps=60)
    assert accuracy(fitted) > 0.9 > accuracy(fitted * 0)
