import json
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from speakable.cli.main import main

EXAMPLES = Path(__file__).parents[2] / "examples"
DATA = ["--data", str(EXAMPLES / "listings.json"), "--contract", str(EXAMPLES / "listings.yaml")]


@pytest.fixture
def written(tmp_path):
    def write(name, text, encoding="utf-8"):
        (tmp_path / name).write_text(text, encoding)
        return str(tmp_path / name)

    return write


def test_the_exit_status_says_whether_the_answer_is_right(capsys):
    assert main(["check", str(EXAMPLES / "right-answer.txt"), *DATA]) == 0
    capsys.readouterr()
    assert main(["check", str(EXAMPLES / "wrong-answer.txt"), *DATA, "--json"]) == 1
    findings = json.loads(capsys.readouterr().out)["findings"]
    assert [finding["reason"] for finding in findings] == [None, None, "scale", "subject"]


def test_fix_prints_the_mended_answer(written, capsys):
    assert main(["check", written("a.txt", "Birch Hollow is asking $6,120,000."), *DATA, "--fix"]) == 1
    assert capsys.readouterr().out == "Birch Hollow is asking $612,000.\n"


def test_a_hidden_value_reaches_neither_the_terminal_nor_the_page(written, tmp_path, capsys):
    answer = written("a.txt", "Birch Hollow would go for $585,000. <script>")
    assert main(["check", answer, *DATA, "--html", str(tmp_path / "report.html")]) == 1
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "585" not in capsys.readouterr().out and "585,000" not in page and "<script>" not in page


def test_control_characters_cannot_drive_the_terminal(written, capsys):
    main(["check", written("a.txt", "Birch Hollow \x1b]0;title\x07 is asking $612,000.\x9b2J"), *DATA])
    assert not set(capsys.readouterr().out) & {"\x1b", "\x07", "\x9b"}


@pytest.mark.parametrize("which", [["--table", "tents"], ["--query", "SELECT * FROM tents"]])
def test_the_data_may_be_in_a_database(written, tmp_path, which):
    database = sqlite3.connect(tmp_path / "shop.db")
    database.executescript("CREATE TABLE other (n); CREATE TABLE tents AS SELECT 'Ridge' AS name, 249 AS price_usd")
    database.close()
    for price, status in ((249, 0), (275, 1)):
        answer = written("a.txt", f"The Ridge is ${price}.")
        assert main(["check", answer, "--data", str(tmp_path / "shop.db"), *which]) == status


def test_a_log_is_summed_up_by_verdict_and_reason(written, capsys):
    entries = [
        {"answer": f"가격은 {said}입니다.", "data": {"price": 1900000000}} for said in ("19억", "190억", "1.9억")
    ]
    assert main(["check", written("log.jsonl", "\n".join(map(json.dumps, entries))), "--json"]) == 1
    summary = json.loads(capsys.readouterr().out)
    assert (summary["verdicts"], summary["reasons"]) == ({"ok": 1, "wrong": 2}, {"scale": 2})
    assert [entry["line"] for entry in summary["failed"]] == [2, 3]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("data.json", '{"price": 5,', "line 1"),
        ("data.json", '{"price": 1e999999999}', "exponent"),
        ("data.json", '{"price": ' + "9" * 200_000 + "}", "digits"),
        ("data.json", "[" * 100_000 + "]" * 100_000, "nested"),
        ("contract.yaml", "fields: {price: {kind: money, unit: KRWW}}", "KRW"),
        ("contract.yaml", "fields: {price: {kind: money, unit: KRW, lables: [a]}}", "labels"),
        ("answer.txt", " \n", "empty"),
        ("answer.txt", "9" * 200_000, "too long"),
        ("answer.txt", "word " * 300_000, "characters"),
    ],
    ids=range(9),
)
def test_bad_input_is_one_line_and_status_2(written, capsys, name, text, cause):
    files = {"answer.txt": "It is 5.", "data.json": '{"price": 5}', "contract.yaml": "fields: {}"} | {name: text}
    answer, data, contract = (written(*file) for file in files.items())
    assert main(["check", answer, "--data", data, "--contract", contract]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_an_answer_with_no_data_names_the_option(written, capsys):
    assert main(["check", written("a.txt", "It is 5.")]) == 2
    assert "--data" in capsys.readouterr().err


def test_a_missing_file_is_named(capsys):
    assert main(["check", "nowhere.txt", *DATA]) == 2
    assert "nowhere.txt" in capsys.readouterr().err


def test_checking_loads_no_table_engine_or_framework():
    code = "import speakable, sys; speakable.check('It is 5.', {'price': 5}); print(*sys.modules)"
    loaded = set(
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    )
    assert "speakable.checking" in loaded
    assert not loaded & {
        "duckdb",
        "_duckdb",
        "pandas",
        "pydantic",
        "holidays",
        "chardet",
        "tqdm",
        "openai",
        "anthropic",
    }
