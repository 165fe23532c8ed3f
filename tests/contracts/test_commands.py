import json
import subprocess
import sys

import pytest

from speakable import Contract
from speakable.cli.main import main
from speakable.contracts.drafting.sources import drafts
from speakable.contracts.drafting.writing import as_yaml

DEAL = {
    "aptNm": "한빛",
    "dealAmount": "101,300",
    "dealYear": "2024",
    "dealMonth": "1",
    "dealDay": "19",
    "sggCd": "11110",
}
CONTRACT = "locale: ko-KR\nfields:\n  price: {kind: money, unit: KRW, basis: 등록가, caveat: null}\n"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    contents = {
        "data.json": '{"price": 1900000000, "views": 4242}',
        "broken.json": '{"price": ',
        "deals.json": json.dumps([DEAL]),
        "contract.yaml": CONTRACT,
        "unit.yaml": CONTRACT.replace("KRW", "KRWW"),
        "key.yaml": CONTRACT.replace("basis", "bassis"),
    }
    for name, content in contents.items():
        (tmp_path / name).write_text(content, "utf-8")


def test_apply_prints_json_and_warns_on_stderr():
    command = [sys.executable, "-m", "speakable", "apply", "data.json", "--contract", "contract.yaml"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert json.loads(done.stdout)["price_display"] == "19억"
    assert done.stderr.startswith("speakable: withheld: 'views'") and "4242" not in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("apply broken.json --contract contract.yaml", "line 1, column 11"),
        ("apply data.json --contract unit.yaml", "did you mean 'KRW'"),
        ("apply data.json --contract key.yaml", "did you mean 'basis'"),
        ("apply data.json --contract contract.yaml --strict", "'views'"),
        ("lint none.json", "none.json"),
    ],
)
def test_what_cannot_run_exits_2_with_one_line(words, cause, capsys):
    assert main(words.split()) == 2
    out, err = capsys.readouterr()
    assert not out and cause in err and err.count("\n") == 1


def test_lint_exits_1_on_a_problem(capsys):
    assert main(["lint", "data.json", "--contract", "contract.yaml", "--json"]) == 1
    assert [problem["path"] for problem in json.loads(capsys.readouterr().out)["problems"]] == ["views"]


def test_a_draft_loads_holds_no_value_and_cannot_be_applied(capsys, tmp_path):
    assert main(["init", "deals.json"]) == 0
    written = capsys.readouterr().out
    (tmp_path / "draft.yaml").write_text(written, "utf-8")
    assert "101" not in written
    assert Contract.load("draft.yaml").to_dict() == {
        "locale": "ko-KR",
        "subject": ["aptNm"],
        "fields": {
            "dealAmount": {"kind": "money", "unit": None, "scale": None},
            "sggCd": {"kind": "id"},
            "dealDate": {"kind": "date", "from": ["dealYear", "dealMonth", "dealDay"]},
        },
    }
    assert main(["apply", "deals.json", "--contract", "draft.yaml"]) == 2
    assert "dealAmount needs unit, scale" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "unit", "scale"),
    [
        ("area_m2", "m2", 1),
        ("returned_pct", "percent", 1),
        ("거래금액(만원)", "KRW", 10000),
        ("amount", None, None),
        ("fee_cents", None, 0.01),
        ("conversion_rate", None, 1),
        ("temp_min", None, 1),
    ],
)
def test_a_draft_takes_only_what_the_data_states(name, unit, scale):
    entry = drafts({name: 0.5}, samples=True)["fields"][name]
    assert (entry["unit"], entry.get("scale", 1)) == (unit, scale)


def test_odd_names_survive_a_draft(tmp_path):
    data = dict.fromkeys(["no", "a: b", "#", "1", "\x1b[2J", "a.b", "null", "😀"], 1)
    (tmp_path / "draft.yaml").write_text(as_yaml(drafts(data, samples=True)), "utf-8")
    assert list(Contract.load("draft.yaml").fields) == list(data)
