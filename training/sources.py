"""Labelled answers from scenario files, corpora and conversations, each with the evidence that it was given."""

import json
import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from speakable import Contract, Evidence
from speakable.checking.report import MASK

Span = tuple[int, int]
MARK = re.compile(r"⟦(\w+)\|(.*?)⟧")
CHOICE = re.compile(r"⟦(\w+)\|([^|⟧]*)\|([^⟧]*)⟧")
BY_RULE = ("stale", "hidden", "basis")  # such a number is rightly read, and then fails by a rule


class Answer(NamedTuple):
    """Its evidence is as it stood then only until the next answer is asked for."""

    name: str
    domain: str
    text: str
    evidence: Evidence
    now: datetime | None
    wrong: list[Span]
    right: list[Span] | None  # None: every other number
    kind: str = "right"  # or how it came to be wrong


def answers(path: Path, *, unasked: bool = False) -> Iterator[Answer]:
    """`unasked` leaves out what the user said, as a caller of `check(answer, data)` does."""
    if path.suffix == ".yaml":
        for case in yaml.load(path.read_bytes(), yaml.CSafeLoader):
            if unasked:
                case.pop("question", None)
                case |= {"turns": [turn for turn in case["turns"] if "user" not in turn]} if "turns" in case else {}
            yield from _of_conversation(as_logged(case)) if "turns" in case else _of_scenario(case)
        return
    for case in map(json.loads, path.read_bytes().splitlines()):
        yield from _of_conversation(case) if "messages" in case else _of_corpus(case)


def as_logged(talk: dict[str, Any]) -> dict[str, Any]:
    """A conversation that is written with `⟦kind|right|wrong⟧` marks, as messages with labels."""
    messages: list[dict[str, Any]] = [{"role": "system", "content": talk["system"]}] if talk.get("system") else []
    labels = []
    for turn in talk["turns"]:
        if "tool" in turn:
            call = {"name": turn["tool"], "arguments": json.dumps(turn.get("arguments") or {}, default=str)}
            result = turn["result"] if isinstance(turn["result"], str) else json.dumps(turn["result"], default=str)
            key = str(len(messages))
            messages.append({"role": "assistant", "content": "", "tool_calls": [{"id": key, "function": call}]})
            messages.append({"role": "tool", "tool_call_id": key, "content": result})
        elif "user" in turn:
            messages.append({"role": "user", "content": turn["user"]})
        else:
            text, planted = "", []
            *parts, rest = CHOICE.split(turn["answer"])
            for before, kind, right, wrong in zip(*[iter(parts)] * 4, strict=True):
                text += before + right
                kind = kind if kind in ("moved", "swapped") else "wrong"
                planted.append({"start": len(text) - len(right), "end": len(text), "text": wrong, "kind": kind})
            labels.append({"index": len(messages), "wrong": [], "planted": planted})
            messages.append({"role": "assistant", "content": text + rest})
    domain = talk["id"].rpartition("-")[0]
    return {
        "id": talk["id"],
        "domain": domain,
        "now": str(talk["now"]),
        "timezone": talk["timezone"],
        "messages": messages,
        "answers": labels,
    }


def _evidence(case: dict[str, Any]) -> tuple[Evidence, datetime | None]:
    contract = Contract.from_dict(case["contract"]) if case.get("contract") else None
    now = datetime.fromisoformat(case["now"]) if case.get("now") else None
    evidence = Evidence(timezone=(contract and contract.zone) or (now and now.tzinfo))
    if case.get("question"):
        evidence.hear(case["question"])
    evidence.add(case["data"], contract=contract, at=now)
    return evidence, now


def _of_scenario(case: dict[str, Any]) -> Iterator[Answer]:
    evidence, now = _evidence(case)
    domain = case["id"].rpartition("-")[0] or case["id"]
    for place, text in enumerate(case["right"]):
        yield Answer(f"{case['id']}#{place}", domain, text, evidence, now, [], None)
    for place, marked in enumerate(case["wrong"]):
        (mark,) = MARK.finditer(marked)
        if mark[1] not in BY_RULE:
            span = mark.start(), mark.start() + len(mark[2])
            yield Answer(f"{case['id']}!{place}", domain, MARK.sub(r"\2", marked), evidence, now, [span], [], "wrong")


def _of_corpus(case: dict[str, Any]) -> Iterator[Answer]:
    evidence, now = _evidence(case)
    for place, answer in enumerate(case["answers"]):
        wrong = [(start, end) for start, end, is_wrong in answer["numbers"] if is_wrong]
        right = [(start, end) for start, end, is_wrong in answer["numbers"] if not is_wrong]
        name, kind = f"{case['id']}#{place}", "wrong" if wrong else "right"
        yield Answer(name, case["id"], answer["text"], evidence, now, wrong, right if wrong else None, kind)


def _of_conversation(talk: dict[str, Any]) -> Iterator[Answer]:
    evidence, now = Evidence(timezone=talk["timezone"]), datetime.fromisoformat(talk["now"])
    contracts = {name: Contract.from_dict(settings) for name, settings in talk.get("contracts", {}).items()}
    labels = {answer["index"]: answer for answer in talk.get("answers", ())}
    calls: dict[str, Any] = {}
    for index, message in enumerate(talk["messages"]):
        role, text = message["role"], message.get("content") or ""
        calls |= {call["id"]: call["function"] for call in message.get("tool_calls", ())}
        if role == "system":
            evidence.add_text(text)
        elif role == "user":
            evidence.hear(text)
        elif role == "tool":
            name, arguments = (calls[message["tool_call_id"]][key] for key in ("name", "arguments"))
            evidence.add(text, contract=contracts.get(name), name=name, at=now, arguments=json.loads(arguments or "{}"))
        elif text:
            label = labels.get(index, None if "answers" in talk else {"wrong": [], "planted": []})
            wrong = [(start, end) for start, end, _ in label["wrong"]] if label else []
            if label:
                own = (f"{talk['id']}#{index}", talk["domain"])
                yield Answer(*own, text, evidence, now, wrong, [] if wrong else None, "wrong" if wrong else "right")
                for error in label["planted"]:
                    start, new = error["start"], error["text"]
                    changed, span = text[:start] + new + text[error["end"] :], (start, start + len(new))
                    yield Answer(*own, changed, evidence, now, [span], [], error["kind"].replace("wrong", "marked"))
            for start, end in sorted(wrong, reverse=True):
                text = text[:start] + MASK + text[end:]
            evidence.recall(text)
