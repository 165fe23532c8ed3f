"""Scores the checker on files of labelled answers, and says how well a failure's confidence is calibrated.

python training/evaluate.py FILE...
"""

import logging
import sys
from collections import defaultdict
from pathlib import Path

from sources import answers

SURE = 0.9
PLANTED = ("moved", "swapped", "marked")


def shares(path: Path) -> dict[str, list[bool]]:
    found: dict[str, list[bool]] = defaultdict(list)
    for answer in answers(path):
        failures = answer.evidence.check(answer.text, now=answer.now).failures
        hits = [each for each in failures if any(each.start < end and start < each.end for start, end in answer.wrong)]
        if answer.wrong:
            found[f"{answer.kind} caught"].append(bool(hits))
        else:
            found["right pass"].append(not failures)
        if answer.kind not in PLANTED:  # a planted error's other numbers were counted in the answer that it came from
            found["sure failures are errors"] += [each in hits for each in failures if each.confidence >= SURE]
            if answer.wrong:
                found["errors get a sure failure"].append(any(each.confidence >= SURE for each in hits))
    return found


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    for name in sys.argv[1:]:
        print(name)
        for measure, outcomes in sorted(shares(Path(name)).items()):
            print(f"  {measure}: {sum(outcomes)} of {len(outcomes)}, {sum(outcomes) / max(len(outcomes), 1):.1%}")
