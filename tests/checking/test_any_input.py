"""Whatever the model says and the tool returns, a check ends in a well-formed report."""

import random
from datetime import datetime
from pathlib import Path

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from speakable import check, display
from speakable.checking.answer import Checker

NOW = datetime.fromisoformat("2026-05-28T14:00+09:00")
WORDS = [
    "Oak",
    "한빛",
    "price",
    "가격은",
    "$5",
    "19억",
    "3~4",
    "0",
    "-2.5%",
    "12층",
    "2배",
    "4-1",
    "3/4",
    "on",
    "Tuesday",
    "내일",
    "May",
    "28",
    "3",
    "PM",
    "than",
    "보다",
    "total",
    "평균",
    "highest",
    "respectively",
    "각각",
    "up",
    "올랐",
    "per",
    "from",
    "to",
    "(",
    ")",
    ",",
    ".",
    "|",
    "\n",
    "-",
    "**",
    "#",
    "5",
    "days",
    "2nd",
    "about",
    "이상",
    "and",
]
KEYS = st.sampled_from(
    ["name", "price", "prev_price", "date", "unit", "value", "id", "total", "rate_pct", "층", "", "2026"]
)
SCALARS = st.sampled_from(
    [None, True, 0, 5, -2.5, 1900000000, "", "Oak", "한빛", "5 kg", "2026-05-28", "15:00", "yes", "1,200"]
)
DATA = st.recursive(
    SCALARS, lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=5), max_leaves=25
)
RECORDS = st.lists(st.dictionaries(KEYS, SCALARS, min_size=3), min_size=2, max_size=4)


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(
    st.lists(st.sampled_from(WORDS), min_size=3, max_size=25).map(" ".join),
    DATA | RECORDS,
    st.sampled_from([None, NOW]),
)
def test_findings_are_in_order_and_index_the_answer(answer, data, now):
    report = check(answer, data, now=now)
    assert "".join(text for text, _ in report.pieces()) == answer


@settings(derandomize=True, deadline=None, max_examples=100, database=None)
@given(st.integers(10_000, 10**13), st.sampled_from([("KRW", "ko-KR"), ("USD", "en-US"), ("km", "en-US")]))
def test_a_display_passes_and_ten_times_it_fails(value, style):
    unit, locale = style
    data = {"value_raw": value, "value_unit": unit}
    assert check(display(value, unit, locale=locale), data).findings[0].verdict == "ok"
    assert not check(display(value * 10, unit, locale=locale), data).ok


def test_any_answer_can_be_judged_against_another_scenarios_data():
    cases = yaml.load((Path(__file__).parent / "cases" / "domains.yaml").read_bytes(), yaml.CSafeLoader)
    chance = random.Random(0)
    for said, other in zip(chance.sample(cases, 60), chance.sample(cases, 60), strict=True):
        report = check(chance.choice(said["right"]), other["data"], other.get("contract"), NOW, said.get("question"))
        assert all(finding.working != "it could not be judged" for finding in report.findings), said["id"]


def test_a_claim_that_cannot_be_judged_fails_alone(monkeypatch):
    rank = Checker.rank
    monkeypatch.setattr(Checker, "rank", lambda self, inquiry: rank(self, inquiry if inquiry.claim.size < 9 else None))
    report = check("Oak is $40 and has 5 rooms.", {"name": "Oak", "price_usd": 40, "rooms": 5})
    assert [finding.verdict for finding in report.findings] == ["unsupported", "ok"]


def test_a_month_can_be_held_against_a_vague_day():
    assert not check("It opens in August.", "It opens today, in July.").ok


def test_a_claim_that_cannot_be_judged_shows_no_hidden_value(monkeypatch):
    monkeypatch.setattr(Checker, "rank", None)
    report = check("Oak is $587,300.", {"name": "Oak", "floor_usd": 587300, "floor_usd_speakable": False})
    assert not report.ok
    assert "587" not in str(report.to_dict())
