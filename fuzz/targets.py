"""What is fuzzed. A target may raise `SpeakableError` and nothing else."""

import json
import tempfile
from contextlib import suppress
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

from inputs import SCALARS, Choices

import speakable
from speakable.checking import check
from speakable.checking.clock.present import judge_clock
from speakable.checking.clock.sessions import judge_sessions
from speakable.contracts import Contract
from speakable.contracts.drafting.sources import drafts
from speakable.contracts.drafting.writing import as_yaml
from speakable.errors import SpeakableError
from speakable.files import load_data, load_settings
from speakable.language import locale_of, read, sentences, unit_named
from speakable.review.audit import audit
from speakable.review.lint import lint
from speakable.review.recheck import recheck
from speakable.structure import parts
from speakable.values.evaluation import evaluate
from speakable.values.expression import FUNCTIONS, parse

NOW = datetime.fromisoformat("2026-05-28T14:30+09:00")
FOLDER = tempfile.TemporaryDirectory()
LISTINGS = [
    {"name": "래미안", "price": 1900000000, "area_m2": 84.92, "rate": 0.5, "date": "2026-05-28"},
    {"name": "Alpha", "price": 1900, "area_m2": 59, "rate": 0, "date": "2026-05-27"},
    {"name": "Beta", "price": 0, "area_m2": None, "rate": -1, "date": "2025-02-28"},
]
KEY_PIECES = """
    mean sum count max min median std top ratio pct by where price area_m2 name Alpha
    래미안 평균 합계 건수 이상 _ > 1 2026
"""


def fuzz_read(choices: Choices) -> None:
    text = choices.text() + choices.rest()[:12].decode(errors="ignore")
    end = 0
    for mention in read(text, choices.pick((None, "ko-KR", "en-US"))):
        assert end <= mention.start < mention.end <= len(text), text
        end = mention.end
    assert "".join(text[start:end] for start, end in sentences(text)) == text
    unit_named(text)


def fuzz_clock(choices: Choices) -> None:
    text = choices.pick(("It's ", "지금은 ", "Tomorrow is ", "오늘은 ", "")) + choices.text(most=10)
    judge_sessions(text, NOW, locale_of(text))
    for mention in read(text):
        judge_clock(text, mention, NOW, locale_of(text), choices.pick((None, "What time is it?", "몇 시야?")))


def fuzz_contract(choices: Choices) -> None:
    declared, data = choices.contract(), choices.record()
    lint(data)
    contract = Contract.from_dict(declared)
    Contract.from_dict(contract.to_dict())
    contract.mask(data)
    lint(data, contract, now=NOW)
    json.dumps(contract.apply(data, NOW))


def fuzz_files(choices: Choices) -> None:
    path = Path(FOLDER.name, "data.json")
    marks = ["{", "}", "[", "]", ":", ",", '"', "- ", "\n", "\r", "&a", "*a", "<<", "!!int", "?", "1e5", "가", "a", "1"]
    path.write_bytes(choices.text(marks).encode(choices.pick(("utf-8", "cp949", "utf-16-le"))) + choices.rest()[:4])
    with suppress(SpeakableError):
        load_data(path)
    load_settings(path)


def fuzz_log(choices: Choices) -> None:
    def message() -> dict[str, Any]:
        stamp = choices.pick(("2026-05-28T14:00+09:00", "2026-05-29T03:00Z", 1780000000, *SCALARS))
        text = choices.pick(("지금은 ", "It's ", "")) + choices.text(most=6)
        content = choices.pick((text, text, [{"type": "text", "text": text}], choices.value(2)))
        return {"timestamp": stamp, "role": choices.pick(("user", "assistant", "system", None)), "content": content}

    def request() -> dict[str, Any]:
        return {"model": "m", choices.pick(("system", "tools", "usage")): choices.value(1), "messages": [message()]}

    make = choices.pick((message, request))
    audit([make() for _ in range(choices.pick(range(1, 4)))], timezone=choices.pick((None, "Asia/Seoul"))).to_dict()


@cache
def _table() -> Any:
    return speakable.read_table(LISTINGS)


def fuzz_keys(choices: Choices) -> None:
    key = choices.text(KEY_PIECES.split(), most=6)
    recheck(_table(), choices.pick((json.dumps({key: choices.value(2)}), f"{key}: {choices.text(most=4)}"))).to_dict()


def fuzz_check(choices: Choices) -> None:
    answer = choices.text()
    data = LISTINGS if choices.pick((True, False)) else [choices.record() for _ in range(choices.pick(range(1, 4)))]
    contract = Contract.from_dict(choices.contract()) if choices.pick((False, False, True)) else None
    report = check(answer, data, contract, choices.pick((NOW, None)), choices.text(most=5))
    assert all(0 <= finding.start < finding.end <= len(answer) for finding in report.findings), answer
    json.dumps(report.to_dict())


def fuzz_expression(choices: Choices) -> None:
    pieces = [*FUNCTIONS, *"+-*/^%()[],.019", ", ", "**", "(", ")", "360", "1e99", "1e-99", "0.065", "2026-05-28", "x"]
    tree = parse(choices.text(pieces, most=40) + choices.rest()[:6].decode(errors="ignore"))
    assert abs(evaluate(tree, {"x": [1, 2]})) < 10**500


def fuzz_structure(choices: Choices) -> None:
    pieces = [
        *"{}[]()'\",:=|-#<>\t\n\\ a1",
        "  ",
        ": ",
        "\n",
        "---",
        "- ",
        "1. ",
        "Row(",
        "datetime(",
        "<table>",
        "<tr><td>",
    ]
    text = choices.text([*pieces, "</table>", "Decimal(", "dtype: x", "b", "2.5", "\r\n"], most=60)
    assert "".join(text[part.start : part.end] for part in parts(text)) == text, text


def fuzz_schema(choices: Choices) -> None:
    keys = ("properties", "type", "items", "anyOf", "$ref", "description", "title", "format", "additionalProperties")
    words = ("integer", "string", "date", "#", "#/properties/price", "in cents", "in KRW (만원)", "in km", None, 1)

    def schema(depth: int) -> Any:
        shape = choices.pick(range(5 if depth < 5 else 1))
        if shape < 2:
            return [schema(depth + 1), schema(depth + 1)] if shape else choices.pick(words)
        names = keys if shape < 4 else ("price", "currency", "id", "fee_cents", "*", "a.b", "")
        return {choices.pick(names): schema(depth + 1) for _ in range(choices.pick(range(1, 4)))}

    root = {"properties": {"price": schema(1), choices.pick(("currency", "items")): schema(1)}}
    as_yaml(drafts(root, choices.contract(), samples=True))


TARGETS = {name.removeprefix("fuzz_"): target for name, target in list(globals().items()) if name.startswith("fuzz_")}
