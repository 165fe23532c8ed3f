"""Times `speakable hook`, as a whole process, beside `python -c "import pandas"`.

python benchmarks/hook.py
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CONTRACT = Path(__file__).parents[1] / "examples" / "agents" / "listings.yaml"
LISTING = {"name": "래미안", "price": 1900000000, "floor_price": 1730000000}
PROMPT = {"hook_event_name": "UserPromptSubmit", "prompt": "래미안 얼마예요?"}
TOOL = {"hook_event_name": "PostToolUse", "tool_name": "mcp__homes__search", "tool_response": LISTING}
STOP = {"hook_event_name": "Stop", "last_assistant_message": "래미안 가격은 등록가 19억입니다."}
ROUNDS = 15


def seconds(command: list[str], event: dict) -> float:
    start = time.perf_counter()
    subprocess.run(command, input=json.dumps(event).encode(), capture_output=True, check=True)
    return time.perf_counter() - start


def main() -> None:
    hook = [sys.executable, "-m", "speakable", "hook"]
    with tempfile.TemporaryDirectory() as folder:
        guarded = [*hook, "--contract", f"search={CONTRACT}", "--state-dir", folder]
        cases = {
            "UserPromptSubmit, no settings": (hook, PROMPT),
            "UserPromptSubmit": (guarded, PROMPT),
            "PostToolUse": (guarded, TOOL),
            "Stop": (guarded, STOP),
        }
        pairs: dict[str, list[tuple[float, float]]] = {name: [] for name in cases}
        for session in range(ROUNDS):
            for name, (command, event) in cases.items():
                ours = seconds(command, {**event, "session_id": str(session)})
                pairs[name].append((ours, seconds([sys.executable, "-c", "import pandas"], {})))
    for name, times in pairs.items():
        ratio = statistics.median(ours / theirs for ours, theirs in times)
        print(f"{name}: {statistics.median(ours for ours, _ in times) * 1000:.0f} ms, {ratio:.2f} of importing pandas")


if __name__ == "__main__":
    main()
