"""Answers whose every digit is in the data, and that are wrong all the same."""

import re
from datetime import datetime

import pytest

from speakable import Evidence, check

NOW = datetime.fromisoformat("2027-03-09T10:15:00-05:00")  # a Tuesday
CHOICE = re.compile(r"\{(.*?)\|(.*?)\}")

COACHES = [
    {"coach": "Heron", "date": "2027-03-18", "departure_time": "07:40", "arrival_time": "12:55", "price": 47},
    {"coach": "Lapwing", "date": "2027-03-19", "departure_time": "15:10", "arrival_time": "20:35", "price": 63},
]
LOOMS = [{"name": "다래", "price": 2340}, {"name": "머루", "price": 1870}]
QUOTE = {"name": "Corvane", "price": 58.1, "change": 1.05, "change_pct": 1.84}

TWINS = {
    "two fields trade places": [
        ("Heron departs at {7:40 AM|12:55 PM} and arrives at {12:55 PM|7:40 AM}.", COACHES),
        (
            "Checking is at {$359.53|$1,342.09} and savings at {$1,342.09|$359.53}.",
            {"balances": {"checking": 359.53, "savings": 1342.09}},
        ),
        ("기본급은 {315만 원|20만 원}, 식대는 {20만 원|315만 원}입니다.", {"기본급": 3150000, "식대": 200000}),
    ],
    "one value is said for two fields": [
        ("Heron departs at 7:40 AM and arrives at {12:55 PM|7:40 AM}.", COACHES),
    ],
    "a Korean word names an English key": [
        ("도체중은 {452kg|761kg}입니다.", {"live_weight_kg": 761, "carcass_weight_kg": 452}),
        ("앞바퀴 공기압은 {36|33}입니다.", {"front_pressure": 36, "rear_pressure": 33}),
    ],
    "two records trade places": [
        ("Heron costs {$47|$63} and Lapwing costs {$63|$47}.", COACHES),
        ("다래는 {2,340만 원|1,870만 원}이고 머루는 {1,870만 원|2,340만 원}입니다.", LOOMS),
    ],
    "a sentence is at odds with itself": [
        ("{38|120} of the {120|38} lockers are free.", {"lockers": {"free": 38, "total": 120}}),
        ("Corvane closed at $58.10, {+1.05|-1.05} (+1.84%).", QUOTE),
    ],
    "one field is said in two units": [
        ("Heron costs $47, and Lapwing costs {$63|€63}.", COACHES),
        ("다래는 2,340만 원이고 머루는 1,870{만|억} 원입니다.", LOOMS),
    ],
    "a sign is dropped": [("It is {-11°C|11°C} at the summit.", {"summit": {"temp_c": -11}})],
    "what is used is said to be left": [
        ("You have {16|29} tokens left.", {"tokens": {"used": 29, "allowance": 45}}),
        ("아직 {9개|15개}가 남아 있습니다.", {"chapters": {"total": 24, "done": 15}}),
    ],
    "one side is said for the other": [
        ("오른쪽 타이어는 {33psi|36psi}입니다.", {"left": {"tire_psi": 36}, "right": {"tire_psi": 33}}),
    ],
    "only its unit is changed": [
        ("The trunk weighs 37 {kg|lb}.", {"item": "trunk", "weight_kg": 37}),
        ("The idle volume is 640 {GB|MB}.", {"volume": {"state": "idle", "size_gb": 640}}),
    ],
}


@pytest.mark.parametrize(
    ("sentence", "data"), [pytest.param(*twin, id=kind) for kind, twins in TWINS.items() for twin in twins]
)
def test_the_right_twin_passes_and_the_wrong_one_fails(sentence, data):
    right, wrong = (check(CHOICE.sub(side, sentence), data, now=NOW) for side in (r"\1", r"\2"))
    assert right.failures == []
    assert wrong.failures


@pytest.mark.parametrize("day", ["{Thursday|Friday}, March 18", "March 18, {2027|2026}"])
def test_the_users_day_bears_out_no_wrong_weekday_or_year(day):
    right, wrong = (
        check(f"Heron runs on {CHOICE.sub(side, day)}.", COACHES, now=NOW, question="What runs on March 18?")
        for side in (r"\1", r"\2")
    )
    assert right.ok
    assert not wrong.ok


def test_the_day_that_was_searched_for_bears_out_no_hour():
    evidence = Evidence()
    times = [{key: value for key, value in each.items() if key != "date"} for each in COACHES]
    evidence.add(times, name="search", arguments={"date": "2027-03-18"})
    assert evidence.check("Heron departs on March 18 at 7:40 AM.", now=NOW).ok
    assert not evidence.check("Heron departs on March 18 at 7:25 AM.", now=NOW).ok


def test_a_second_currency_may_come_with_a_rate():
    data = {"amount": 250, "exchange_rate": 1385}
    assert check("송금액은 250달러이고 환율은 1,385원입니다.", data).ok


def test_a_market_value_may_be_stored_in_a_larger_scale_than_a_price():
    data = {"close": 84300, "market_cap": "58812"}
    assert check("종가는 84,300원이고 시가총액은 5조 8,812억 원입니다.", data).ok


def test_clauses_are_not_paired_off_as_a_list_is():
    data = [{"weight": weight, "ripe": weight > 45} for weight in (14, 33, 21, 52)]
    assert check("The mean weight is 30, the maximum is 52, and 25% are ripe.", data).ok


@pytest.mark.parametrize(
    ("answer", "data"),
    [
        ("It is 11°C below zero at the summit.", {"summit": {"temp_c": -11}}),
        ("A walk-on ticket is £13.40.", {"foot_fare": 13.4, "currency": "GBP"}),
        ("The mill was turning 73% of the time.", {"mill": "Old Sails", "utilisation": 0.73}),
        ("가이드비는 45달러이고 상품가는 689,000원입니다.", {"guideFeeUsd": 45, "price": 689000}),
        ("Expect an hour and 15 minutes on board.", {"crossing_minutes": 75}),
    ],
)
def test_right_answers_that_look_like_mix_ups(answer, data):
    assert check(answer, data).ok


def test_a_day_that_comes_round_has_this_years_weekday():
    question = "Can you book a table for my birthday on March 18?"
    assert check("That is Thursday, March 18.", {"born": "1991-03-18"}, now=NOW, question=question).ok
