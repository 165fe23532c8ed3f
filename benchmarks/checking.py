"""Times `check` beside factguard-check, and how the cost of each feature grows with its input."""

import gc
import json
import random
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import factguard

import speakable
from speakable import Evidence, Guard
from speakable.files import json_in

CONTRACT = {"locale": "en-US", "fields": {"price": {"kind": "money", "unit": "USD", "basis": "list", "caveat": None}}}
SYLLABLES = ["bar", "cor", "dun", "fen", "gal", "hol", "kes", "lor", "mar", "nor", "pel", "quil", "ros", "tam", "vel"]


def homes(count: int, seed: int) -> list[dict]:
    chance = random.Random(seed)
    return [
        {
            "name": "".join(chance.choices(SYLLABLES, k=5)).title() + chance.choice([" Court", " House", " Lofts"]),
            "price": chance.randrange(200, 3000) * 1000,
            "area_m2": chance.randrange(300, 2500) / 10,
            "floor": chance.randrange(1, 30),
            "bedrooms": chance.randrange(1, 6),
        }
        for _ in range(count)
    ]


def about(records: list[dict]) -> str:
    return " ".join(f"{home['name']} costs ${home['price']:,} and has {home['area_m2']} m²." for home in records)


def price_only(records: list[dict]) -> tuple[str, object]:
    """The peer's time depends far more on the number of fields than ours does."""
    data = [{"name": home["name"], "price": home["price"]} for home in records]
    return f"{data[0]['name']} costs ${data[0]['price']:,}.", data


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def beside_factguard(work: str, inputs: list[tuple[str, object]], target: float) -> dict:
    """Each input is new to both sides, so indexing is included."""
    speakable.check(about(homes(2, -1)), homes(2, -1))
    factguard.check(about(homes(2, -1)), homes(2, -1))
    ours = peer = 0.0
    for answer, data in inputs:
        ours += cpu_seconds(lambda: speakable.check(answer, data))  # noqa: B023
        peer += cpu_seconds(lambda: factguard.check(answer, data))  # noqa: B023
    return row(work, ours / len(inputs), "factguard-check", peer / len(inputs), target)


def conversations(path: Path) -> list[dict]:
    """Logs in the Chat Completions form, each answer against all that came before it. Indexing is included."""
    answers: list[float] = []
    ours = peer = 0.0
    talks = list(map(json.loads, path.read_bytes().splitlines()))
    for talk in talks:
        evidence, seen, calls = Evidence(), [], {}
        for message in talk["messages"]:
            role, text = message["role"], message.get("content") or ""
            calls |= {call["id"]: call["function"] for call in message.get("tool_calls", ())}
            if role == "tool":
                call = calls[message["tool_call_id"]]
                arguments = json.loads(call["arguments"] or "{}")
                ours += cpu_seconds(partial(evidence.add, text, name=call["name"], arguments=arguments))
            elif role != "assistant":
                ours += cpu_seconds(partial(evidence.hear if role == "user" else evidence.add_text, text))
            elif text:
                answers.append(cpu_seconds(partial(evidence.check, text)))
                ours += answers[-1] + cpu_seconds(partial(evidence.recall, text))
                peer += cpu_seconds(partial(factguard.check, text, seen))
            seen.append(json_in(text))
    answers.sort()
    return [
        row(f"a conversation of {path.name}", ours / len(talks), "factguard-check", peer / len(talks), 1.5),
        row("its slowest 1% of answers", answers[len(answers) * 99 // 100], "the median", median(answers), 15),
    ]


def row(work: str, ours: float, peer: str, theirs: float, target: float | None) -> dict:
    return {"work": work, "ours_s": ours, "peer": peer, "peer_s": theirs, "target_ratio": target}


def further_answer(results: int, size: int) -> float:
    evidence = Evidence()
    for seed in range(results):
        records = homes(size, seed)
        evidence.add(records, name="search")
    answers = [about(records[start : start + 2]) for start in range(0, 100, 2)]
    assert evidence.check(answers[0]).ok
    gc.collect()  # or the collection that the indexing has earned may fall among so few answers
    return cpu_seconds(lambda: [evidence.check(answer) for answer in answers]) / len(answers)


def streamed(records: list[dict]) -> Callable[[], object]:
    text = about(records)

    def work() -> object:
        guard = Guard(passthrough=["search"])
        guard.give("search", records[:20])
        return list(guard.stream(text[start : start + 4] for start in range(0, len(text), 4)))

    return work


def tenfold(work: str, make: Callable[[int], Callable[[], object]]) -> dict:
    """Time and peak memory on an input and on ten times it."""
    small, large = make(1), make(10)
    small()
    result = row(
        f"{work}, ten times the size",
        min(cpu_seconds(large) for _ in range(3)),
        "the small input",
        min(cpu_seconds(small) for _ in range(3)),
        12,
    )
    for key, run_once in (("ours_mib", large), ("peer_mib", small)):
        tracemalloc.start()
        run_once()
        result[key] = tracemalloc.get_traced_memory()[1] / 2**20
        tracemalloc.stop()
    return result


def checked(answer: str, data: object) -> Callable[[], object]:
    return lambda: speakable.check(answer, data)


def run(corpus: Path | None = None, log: Path | None = None) -> list[dict]:
    """`corpus` is a JSON Lines file of {data, answers: [{text}]}, and `log` one of {messages}."""
    few, many = [homes(2, seed) for seed in range(500)], [homes(500, seed) for seed in range(20)]
    twenty = homes(20, 0)
    rows = [
        beside_factguard("check, one sentence, two records", [(about(d[:1]), {"listings": d}) for d in few], 1.5),
        beside_factguard("check, one sentence, two records of one number", list(map(price_only, few)), 1.5),
        beside_factguard("check, 10 numbers, 500 new records", [(about(data[::100]), data) for data in many], 0.3),
    ]
    if corpus:
        cases = map(json.loads, corpus.read_bytes().splitlines())
        inputs = [(answer["text"], case["data"]) for case in cases for answer in case["answers"]][::5]
        rows.append(beside_factguard(f"check, an answer of {corpus.name}", inputs, 1))
    if log:
        rows += conversations(log)
    base = further_answer(1, 250)
    return [
        *rows,
        row("a further answer, 100,000 facts in 100 results", further_answer(100, 250), "1,000 facts", base, 2),
        row("a further answer, 100,000 facts in one result", further_answer(1, 25_000), "1,000 facts", base, 2),
        tenfold("check, the answer", lambda times: checked(about(twenty * 5 * times), twenty)),
        tenfold("check, the records", lambda times: checked(about(twenty[:5]), homes(2000 * times, 0))),
        tenfold("stream", lambda times: streamed(twenty * 3 * times)),
    ]
