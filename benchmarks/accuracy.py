"""Scores `check` on files of labelled answers (tests/checking/cases/README.md has the format).

python benchmarks/accuracy.py [--show] [FILE...]
"""

import re
import sys
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import yaml

import speakable

CASES = Path(__file__).parents[1] / "tests" / "checking" / "cases"
MARK = re.compile(r"⟦\w+\|(.*?)⟧")


class Score(NamedTuple):
    right_passed: float
    wrong_caught: float
    failures: list[str]


def failing(answer: str, case: dict) -> list[speakable.Finding]:
    now = datetime.fromisoformat(case["now"]) if case.get("now") else None
    return speakable.check(answer, case["data"], case.get("contract"), now, case.get("question")).failures


def is_caught(marked: str, case: dict) -> bool:
    (mark,) = MARK.finditer(marked)
    start, end = mark.start(), mark.start() + len(mark[1])
    return any(finding.start < end and start < finding.end for finding in failing(MARK.sub(r"\1", marked), case))


def score(path: Path) -> Score:
    cases = yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)
    right = [(answer, case) for case in cases for answer in case["right"]]
    wrong = [(answer, case) for case in cases for answer in case["wrong"]]
    alarms = [
        f"false alarm in {case['id']}: {[finding.text for finding in found]}"
        for answer, case in right
        if (found := failing(answer, case))
    ]
    misses = [f"miss in {case['id']}: {answer.strip()}" for answer, case in wrong if not is_caught(answer, case)]
    return Score(1 - len(alarms) / len(right), 1 - len(misses) / len(wrong), alarms + misses)


if __name__ == "__main__":
    for file in [Path(name) for name in sys.argv[1:] if name != "--show"] or sorted(CASES.glob("*.yaml")):
        result = score(file)
        print(
            f"{file.name}: {result.right_passed:.1%} of right answers pass, {result.wrong_caught:.1%} of wrong caught"
        )
        print(*result.failures if "--show" in sys.argv else (), sep="\n", end="\n" * ("--show" in sys.argv))
