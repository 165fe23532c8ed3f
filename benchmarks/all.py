"""Times every feature, with its peers beside it in the same run, and prints a Markdown table.

python benchmarks/all.py [CORPUS.jsonl [LOG.jsonl]]
"""

import sys
from pathlib import Path

import apply
import checking
import commands
import features
import recheck


def line(row: dict) -> str:
    ratio, target = row["ours_s"] / row["peer_s"], row["target_ratio"]
    memory = f"{row['ours_mib'] / row['peer_mib']:.2f}" if "ours_mib" in row else ""
    goal = "" if target is None else f"{target:g}, {'met' if ratio <= target else 'missed'}"
    ours, theirs = (f"{row[key] * 1000:,.{2 if row[key] < 0.01 else 0}f}" for key in ("ours_s", "peer_s"))
    return f"| {row['work']} | {ours} | {row['peer']} | {theirs} | {ratio:.2f} | {goal} | {memory} |"


if __name__ == "__main__":
    print("| work | ms | beside | ms | ratio | target | memory ratio |\n|---|--:|---|--:|--:|---|--:|")
    for benchmark in (
        lambda: checking.run(*map(Path, sys.argv[1:])),
        apply.run,
        features.run,
        commands.run,
        recheck.run,
    ):
        print(*map(line, benchmark()), sep="\n", flush=True)
