"""Times conversations through LiteLLM's proxy with the guardrail, beside the bare proxy.

Five conversations at once, of 20 turns each: a question, a tool call, 20 records and an answer.
The provider takes 300 ms for each request.
"""

import json
import runpy
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from uuid import uuid4

import httpx

ROOT = Path(__file__).parents[1]
rig = runpy.run_path(str(ROOT / "tests" / "gateway" / "rig.py"))
SETTINGS = {"contracts": {"search": str(ROOT / "examples" / "agents" / "listings.yaml")}, "timezone": "Asia/Seoul"}
TURNS, AT_ONCE, DELAY, ROUNDS = 20, 5, 0.3, 5
SYLLABLES = "가나다라마바사아자차카타파하거너더러머버"


def homes(turn: int) -> list[dict]:
    names = (f"{SYLLABLES[turn]}{syllable}마을" for syllable in SYLLABLES)
    prices = ((10 + turn + n) * 100_000_000 for n in range(20))
    return [
        {"name": n, "price": p, "floor_price": p - 12_340_000, "area": 84.92}
        for n, p in zip(names, prices, strict=True)
    ]


def answer(turn: int) -> str:
    return " ".join(f"{home['name']} 가격은 등록가 {home['price'] // 10**8}억입니다." for home in homes(turn)[:3])


def script(body: dict) -> object:
    turn = sum(message["role"] == "tool" for message in body["messages"])
    return answer(turn - 1) if _has_result(body["messages"]) else ("search", {"page": turn})


def _has_result(messages: list[dict]) -> bool:
    return next((m for m in reversed(messages) if m["role"] != "user"), {}).get("role") == "tool"


def complete(client: httpx.Client, messages: list[dict], stream: bool) -> dict:
    reply = client.post("/v1/chat/completions", json={"model": "gpt", "messages": messages, "stream": stream})
    if not stream:
        return reply.raise_for_status().json()["choices"][0]["message"]
    chunks = [json.loads(line[5:]) for line in reply.text.splitlines() if line.startswith("data: {")]
    deltas = [choice["delta"] for chunk in chunks for choice in chunk["choices"]]
    if pieces := [call for delta in deltas for call in delta.get("tool_calls") or ()]:
        function = {"name": "search", "arguments": "".join(piece["function"]["arguments"] for piece in pieces)}
        return {"role": "assistant", "tool_calls": [{"id": pieces[0]["id"], "type": "function", "function": function}]}
    return {"role": "assistant", "content": "".join(delta.get("content") or "" for delta in deltas)}


def converse(url: str, stream: bool, key: str) -> None:
    messages: list[dict] = []
    with httpx.Client(base_url=url, headers={"authorization": f"Bearer sk-{key}"}, timeout=60) as client:
        for turn in range(TURNS):
            messages.append({"role": "user", "content": f"{SYLLABLES[turn]}동 매물 보여 주세요."})
            messages.append(complete(client, messages, stream))
            result = json.dumps(homes(turn), ensure_ascii=False)
            messages.append({"role": "tool", "tool_call_id": messages[-1]["tool_calls"][0]["id"], "content": result})
            messages.append(complete(client, messages, stream))
            if messages[-1]["content"] != answer(turn):
                raise RuntimeError(f"a right answer was changed: {messages[-1]['content']}")


def seconds(url: str, stream: bool) -> float:
    start = time.perf_counter()
    with ThreadPoolExecutor(AT_ONCE) as pool:
        list(pool.map(partial(converse, url, stream), [uuid4().hex for _ in range(AT_ONCE)]))
    return time.perf_counter() - start


if __name__ == "__main__":
    provider = rig["Provider"]()
    provider.script, provider.delay = script, DELAY
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        starting = [stack.enter_context(rig["proxy"](Path(folder), provider, each)) for each in (None, SETTINGS)]
        urls = [ready() for ready in starting]
        print("| replies | bare proxy, s | with the guardrail, s | added | by round |\n|---|--:|--:|--:|---|")
        for stream in (False, True):
            rounds = [[seconds(url, stream) for url in urls] for _ in range(ROUNDS)]
            bare, ours = map(statistics.median, zip(*rounds, strict=True))
            each = ", ".join(f"{guarded / alone - 1:.1%}" for alone, guarded in rounds)
            name = "streamed" if stream else "whole"
            print(f"| {name} | {bare:.2f} | {ours:.2f} | {ours / bare - 1:.1%} | {each} |", flush=True)
