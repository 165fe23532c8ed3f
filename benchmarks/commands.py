"""Times each command on a small input, as a whole process, beside `python -c "import pandas"`."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

EXAMPLES = Path(__file__).parents[1] / "examples"
LISTING = {"name": "래미안", "price": 1900000000, "floor_price": 1730000000}
PROMPT = {"hook_event_name": "UserPromptSubmit", "prompt": "래미안 얼마예요?"}
TOOL = {"hook_event_name": "PostToolUse", "tool_name": "mcp__homes__search", "tool_response": LISTING}
STOP = {"hook_event_name": "Stop", "last_assistant_message": "래미안 가격은 등록가 19억입니다."}
ROUNDS = 9
# Both sides run from compiled bytecode, as an installed package does.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


def seconds(arguments: list[str], event: dict) -> float:
    start = time.perf_counter()
    ran = subprocess.run(
        [sys.executable, *arguments],
        input=json.dumps(event).encode(),
        capture_output=True,
        cwd=EXAMPLES,
        env=ENVIRONMENT,
    )
    if ran.returncode not in (0, 1):
        raise RuntimeError(ran.stderr.decode())
    return time.perf_counter() - start


def run() -> list[dict]:
    data = ["listings.json", "--contract", "listings.yaml"]
    with tempfile.TemporaryDirectory() as folder:
        hook = ["hook", "--contract", "search=agents/listings.yaml", "--state-dir", folder]
        cases = {
            "check": (["check", "wrong-answer.txt", "--data", *data], {}, 0.5),
            "hook, no settings": (["hook"], PROMPT, 0.5),
            "hook, UserPromptSubmit": (hook, PROMPT, 0.5),
            "hook, PostToolUse": (hook, TOOL, 0.5),
            "hook, Stop": (hook, STOP, 0.5),
            "apply": (["apply", *data], {}, None),
            "lint": (["lint", *data], {}, None),
            "init": (["init", "listings.json"], {}, None),
            "now": (["now", "--tz", "Asia/Seoul", "--market", "XKRX"], {}, None),
            "audit": (["audit", "frozen-clock.jsonl"], {}, None),
        }
        times: dict[str, list[tuple[float, float]]] = {name: [] for name in cases}
        for session in range(ROUNDS):
            for name, (arguments, event, _) in cases.items():
                ours = seconds(["-m", "speakable", *arguments], {**event, "session_id": str(session)})
                times[name].append((ours, seconds(["-c", "import pandas"], {})))
    return [
        {
            "work": f"speakable {name}, whole process",
            "ours_s": statistics.median(ours for ours, _ in pairs),
            "peer": "import pandas",
            "peer_s": statistics.median(theirs for _, theirs in pairs),
            "target_ratio": cases[name][2],
        }
        for name, pairs in times.items()
    ]
