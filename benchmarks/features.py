"""Times the features that have no peer, from Python, on an input and on ten times it."""

import json
import tempfile
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from checking import CONTRACT, about, homes, tenfold

import speakable

START = datetime.fromisoformat("2026-05-28T03:01+09:00")


def listings(times: int) -> list[dict]:
    return [{"name": home["name"], "price": home["price"]} for home in homes(500 * times, 0)]


def log(folder: str, times: int) -> Path:
    path = Path(folder, f"log-{times}.jsonl")
    moments = (START + timedelta(minutes=turn) for turn in range(200 * times))
    lines = ({"timestamp": at.isoformat(), "role": "assistant", "content": f"It's {at:%H:%M} now."} for at in moments)
    path.write_text("\n".join(map(json.dumps, lines)))
    return path


def conversation(turns: int) -> None:
    guard = speakable.Guard({"search": CONTRACT}, speakable.Context("You find homes.", "Asia/Seoul", lambda: START))
    for turn, home in enumerate(listings(1)[:turns]):
        guard.turn(f"Anything under ${turn + 1}M?")
        guard.give("search", [home])
        guard.repair(f"{home['name']} is listed at ${home['price'] * 10:,}.")


def run() -> list[dict]:
    contract = speakable.Contract.from_dict(CONTRACT)
    with tempfile.TemporaryDirectory() as folder:
        return [
            tenfold("read", lambda times: partial(speakable.read, about(homes(200 * times, 0)))),
            tenfold("apply", lambda times: partial(contract.apply, listings(times), START)),
            tenfold("lint", lambda times: partial(speakable.lint, listings(times), contract)),
            tenfold("audit", lambda times: partial(speakable.audit, log(folder, times))),
            tenfold("guarded turns", lambda times: partial(conversation, 20 * times)),
        ]
