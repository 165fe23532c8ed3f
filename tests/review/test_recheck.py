import json
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest

from speakable import check, figures, read_table, recheck
from speakable.cli.main import main
from speakable.errors import LimitError

ORDERS = Path(__file__).parents[2] / "examples" / "orders.csv"
RIGHT = {
    "rows": 60, "mean_amount": 126.54, "median_amount": 139.33, "max_amount": 238.43, "total_amount": 7592.57,
    "std_amount": 68.42, "p90_amount": 217.48, "mean_amount_returned": 135.01, "mean_amount_not_returned": 123.46,
    "amount_over_200_count": 11, "returned_pct": 26.7, "mean_amount_north": 115.54, "mean_amount_south": 126.5,
    "mean_amount_east": 128.69, "mean_amount_west": 135.55, "returned_pct_north": 17.6, "returned_pct_south": 30.0,
    "returned_pct_east": 31.3, "returned_pct_west": 29.4,
}  # fmt: skip
DEALS = [{"단지": "가람", "거래금액(만원)": "21,000"}, {"단지": "나루", "거래금액(만원)": "22,001"}]


@pytest.fixture(scope="module")
def orders():
    with read_table(ORDERS) as table:
        yield table


def test_right_figures_pass(orders):
    result = recheck(orders, json.dumps(RIGHT))
    assert result.ok and len(result.figures) == 19


@pytest.mark.parametrize(("stated", "ok"), [(31.2, True), (31.3, True), (31.25, True), (31.19, False), (31.31, False)])
def test_half_a_unit_around_the_unrounded_value(orders, stated, ok):
    result = recheck(orders, {"returned_pct_east": stated})
    assert (result.ok, result.figures[0].actual) == (ok, Fraction("31.25"))


def test_digits(orders):
    answer = {"mean_amount": 127, "returned_pct": 27, "rows": 60}
    assert [figure.status for figure in recheck(orders, answer).figures] == ["DIFF", "DIFF", "OK"]
    assert recheck(orders, answer, digits=0).ok
    assert [figure.digits for figure in recheck(orders, answer, digits={"*": 3, "mean_amount": 0}).figures] == [0, 3, 0]


@pytest.mark.parametrize(
    ("key", "stated", "slip"),
    [
        ("std_amount", 67.85, "population standard deviation"),
        ("returned_pct", 0.267, "a ratio where a percent"),
        ("returned_pct", 0.27, "a ratio where a percent"),
        ("returned_ratio", 26.7, "a percent where a ratio"),
        ("total_amount", 75925.7, "10 times too large"),
        ("mean_amount", 1.27, "100 times too small"),
        ("mean_amount", 126.5, "rounded too far"),
        ("mean_amount", 120, None),
        ("mean_amount", -126.54, None),
    ],
)
def test_known_slips_are_named(orders, key, stated, slip):
    [figure] = recheck(orders, {key: stated}).figures
    assert figure.status == "DIFF"
    assert slip in figure.reason if slip else figure.reason is None


@pytest.mark.parametrize(
    "answer",
    [
        'Here you are {as asked}:\n```json\n{"returned_pct": "26.7%", "total_amount": "$7,592.57"}\n```\nDone.',
        '{"figures": {"rows": "60 rows", "mean_amount": {"east": 128.69}}}',
        '{"rows": "60건",}\n{"returned_ratio": "26.7%"}',
    ],
)
def test_replies_as_models_write_them(orders, answer):
    result = recheck(orders, answer)
    assert result.ok and len(result.figures) == 2


@pytest.mark.parametrize(
    "answer",
    [
        "",
        "There are 60 rows.",
        "{}",
        '{"rows": null}',
        '{"rows": NaN}',
        '{"rows": Infinity}',
        '{"rows": true}',
        '{"rows": [60]}',
        '{"rows": {}}',
        '{"rows": "about 60"}',
        '{"rows": "60 or 61"}',
        '{"rows": "60%"}',
        '{"rows": 1, "rows": 60}',
        '{"rows": 60, "rows": 60}',
        '{"rows": 1} or rather {"rows": 60}',
        '{"rows": 60} {"mean_amount": 1',
        '{"rows": 60, "profit": 1}',
    ],
)
def test_what_never_passes(orders, answer):
    assert not recheck(orders, answer)


def test_an_asked_key_left_out(orders):
    result = recheck(orders, {"rows": 60}, keys=["rows", "max_amount"])
    assert [(figure.status, figure.stated) for figure in result.figures] == [("OK", 60), ("DIFF", None)]


@pytest.mark.parametrize(
    ("stated", "ok"),
    [(21000, True), ("21,000", True), ("21,000만 원", True), ("2억 1천만 원", True), ("2.1억", True),
     (210000000, False), ("21,000원", False), ("$21,000", False)],
)  # fmt: skip
def test_a_bare_figure_is_in_the_columns_unit(stated, ok):
    assert recheck(DEALS, {"min_거래금액": stated}).ok == ok


@pytest.mark.parametrize(
    "answer",
    ['{"rows": ' + "9" * 200_000 + "}", '{"rows": 1e999999999}', '{"rows": ' + "[" * 100_000, " " * 1_000_001],
    ids=["digits", "exponent", "nesting", "length"],
)
def test_an_answer_past_the_limits(orders, answer):
    with pytest.raises(LimitError):
        recheck(orders, answer)


def test_figures_are_ready_to_say():
    facts = figures(DEALS, ["최대_거래금액", "가람_비율", "수익"])
    assert json.loads(json.dumps(facts)) == facts
    assert [facts[f"최대_거래금액_{part}"] for part in ("raw", "unit", "display")] == [
        220_010_000,
        "KRW",
        "2억 2,001만 원",
    ]
    assert [facts[f"가람_비율_{part}"] for part in ("raw", "unit")] == [50, "percent"]
    assert "수익" in facts["수익_unknown"] and "수익_raw" not in facts


def test_the_command(tmp_path, capsys):
    answer = tmp_path / "answer.txt"
    answer.write_text(json.dumps(RIGHT))
    assert main(["recheck", str(ORDERS), str(answer)]) == 0
    assert capsys.readouterr().out.endswith("19 figures, 0 differ\n")

    answer.write_text('{"returned_pct_east": 33, "x\\u001b[2J\\nOK": 1}')
    assert main(["recheck", str(ORDERS), str(answer)]) == 1
    shown = capsys.readouterr().out
    assert "\x1b" not in shown and [line.split()[0] for line in shown.splitlines()] == ["DIFF", "UNKNOWN", "2"]
    assert main(["recheck", str(ORDERS), str(answer), "--json", "--keys", "rows,max_amount", "--digits", "rows=1"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert [(figure["status"], figure["stated"], figure["actual"]) for figure in report["figures"]] == [
        ("DIFF", 33, 31.25),
        ("UNKNOWN", 1, None),
        ("DIFF", None, 60),
        ("DIFF", None, 238.43),
    ]
    assert main(["recheck", str(tmp_path / "absent.csv"), str(answer)]) == 2


def test_a_piped_table_and_a_lean_start(tmp_path):
    (tmp_path / "answer.json").write_text(json.dumps(RIGHT))
    code = "import sys; from speakable.cli.main import main; print(main(sys.argv[1:]), *sys.modules)"
    command = [sys.executable, "-c", code, "recheck", "-", str(tmp_path / "answer.json")]
    status, *modules = subprocess.check_output(command, input=ORDERS.read_bytes()).decode().splitlines()[-1].split()
    assert status == "0"
    assert not {"pandas", "numpy", "chardet", "yaml", "tqdm", "babel", "sqlglot"} & set(modules)


def test_check_reads_figures_back(orders):
    facts = figures(orders, ["mean_amount", "returned_pct"])
    assert check(f"The mean amount is {facts['mean_amount_display']}, and 26.7% were returned.", facts).ok
    assert not check("The mean amount is 162.54.", facts).ok
