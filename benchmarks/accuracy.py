"""Scores `check` on files of labelled answers (tests/checking/cases/README.md has the format).

python benchmarks/accuracy.py [--show] [--record] [FILE...]
"""

import argparse
import logging
import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import yaml

import speakable

CASES = Path(__file__).parents[1] / "tests" / "checking" / "cases"
MARK = re.compile(r"⟦\w+\|(.*?)⟧")


class Outcome(NamedTuple):
    name: str
    is_right: bool  # by its label
    failures: list[speakable.Finding]  # of a wrong answer, those that touch its mark

    def __str__(self) -> str:
        verdicts = (f"{each.text} {each.verdict} {each.reason or ''}".strip() for each in self.failures)
        words = ("false alarm", "passes") if self.is_right else ("caught", "missed")
        return f"{self.name}: {words[not self.failures]} {'; '.join(verdicts)}".strip()


def failing(answer: str, case: dict) -> list[speakable.Finding]:
    now = datetime.fromisoformat(case["now"]) if case.get("now") else None
    return speakable.check(answer, case["data"], case.get("contract"), now, case.get("question")).failures


def outcomes(path: Path) -> Iterator[Outcome]:
    for case in yaml.load(path.read_bytes(), yaml.CSafeLoader):
        for place, answer in enumerate(case["right"]):
            yield Outcome(f"{case['id']} right {place}", True, failing(answer, case))
        for place, marked in enumerate(case["wrong"]):
            (mark,) = MARK.finditer(marked)
            start, end = mark.start(), mark.start() + len(mark[1])
            touching = [
                each for each in failing(MARK.sub(r"\1", marked), case) if each.start < end and start < each.end
            ]
            yield Outcome(f"{case['id']} wrong {place}", False, touching)


def recorded(path: Path) -> Path:
    return path.with_suffix(".outcomes")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(CASES.glob("*.yaml")))
    parser.add_argument("--show", action="store_true", help="list the false alarms and the misses")
    parser.add_argument("--record", action="store_true", help="write the outcomes that the tests expect")
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    for file in arguments.files:
        found = list(outcomes(file))
        passed = [not each.failures for each in found if each.is_right]
        caught = [bool(each.failures) for each in found if not each.is_right]
        print(f"{file.name}: {sum(passed) / len(passed):.1%} of right pass, {sum(caught) / len(caught):.1%} caught")
        for each in found if arguments.show else ():
            if each.is_right == bool(each.failures):
                print(f"  {each}")
        if arguments.record:
            recorded(file).write_text("".join(f"{each}\n" for each in found), encoding="utf-8")
