"""`speakable recheck` beside a plain pandas script: 19 figures, whole process, on 60 rows and on 5 million."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

REGIONS = ["north", "south", "east", "west"]
SIZES = {60: 15, 5_000_000: 5}  # rows, and pairs of runs

# With no answer to compare, it prints one: so our run is also checked against pandas.
PANDAS = """
import json, sys
import pandas as pd

orders = pd.read_csv(sys.argv[1])
amount, returned = orders["amount"], orders["returned"] == "yes"
true = {
    "rows": len(orders), "total_amount": amount.sum(), "mean_amount": amount.mean(), "max_amount": amount.max(),
    "median_amount": amount.median(), "p90_amount": amount.quantile(0.9), "std_amount": amount.std(),
    "returned_pct": 100 * returned.mean(), "amount_over_200_count": (amount > 200).sum(),
    "mean_amount_returned": amount[returned].mean(), "mean_amount_not_returned": amount[~returned].mean(),
}
for region, rows in orders.groupby("region"):
    true[f"mean_amount_{region}"] = rows["amount"].mean()
    true[f"returned_pct_{region}"] = 100 * (rows["returned"] == "yes").mean()
if len(sys.argv) == 2:
    print(json.dumps({key: round(float(value), 1 if "pct" in key else 2) for key, value in true.items()}))
else:
    with open(sys.argv[2]) as file:
        stated = json.load(file)
    sys.exit(any(abs(stated[key] - true[key]) > (0.0501 if "pct" in key else 0.00501) for key in stated))
"""


def write_orders(path: Path, rows: int) -> None:
    chance = random.Random(7)
    with path.open("w") as file:
        file.write("order_id,region,amount,returned\n")
        for number in range(1001, 1001 + rows):
            region, amount = chance.choice(REGIONS), round(chance.uniform(12, 240), 2)
            file.write(f"A{number},{region},{amount},{chance.choice(['yes', 'no', 'no', 'no'])}\n")


def measured(command: list[str], environment: dict[str, str]) -> tuple[float, float, float]:
    """Seconds on the clock, seconds of CPU, and peak memory in MiB."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=environment)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise RuntimeError(f"{command[1:4]} ended with status {process.returncode}")
    return seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def compared(source: str, peer_script: str, folder: Path, pairs: int) -> dict:
    """The medians of both sides, run in turn on one file or database."""
    answer, script = folder / "answer.json", folder / "peer.py"
    script.write_text(peer_script)
    # Both sides run from compiled bytecode, as an installed package does.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    answer.write_bytes(subprocess.check_output([sys.executable, script, source], env=environment))
    ours = [sys.executable, "-m", "speakable", "recheck", source, str(answer), "--no-progress"]
    peer = [sys.executable, str(script), source, str(answer)]
    measured(ours, environment)
    runs = [(*measured(ours, environment), *measured(peer, environment)) for _ in range(pairs)]
    names = ("ours_s", "ours_cpu_s", "ours_mib", "peer_s", "peer_cpu_s", "peer_mib")
    return dict(zip(names, map(statistics.median, zip(*runs, strict=True)), strict=True))


def run(sizes: dict[int, int] = SIZES) -> list[dict]:
    results = []
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder, "orders.csv")
        for rows, pairs in sizes.items():
            write_orders(table, rows)
            result = {"work": f"recheck, 19 figures, {rows:,} rows, whole process", "peer": "pandas"}
            result |= compared(str(table), PANDAS, Path(folder), pairs) | {"target_ratio": 0.5}
            results.append(result | ({"target_memory_ratio": 1 / 3} if rows > 1_000_000 else {}))
    return results


if __name__ == "__main__":
    print(*run(), sep="\n")
