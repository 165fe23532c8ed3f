"""Totals of three steps or more. `{right|wrong}` is where an answer and its wrong twin differ."""

import re
from datetime import datetime, timedelta

import pytest

from speakable import Contract, Evidence

NOW = datetime.fromisoformat("2027-03-09T10:15:00-05:00")
CHOICE = re.compile(r"\{(.*?)\|(.*?)\}")

LEGS = {"legs": [{"bus": "C14", "fare_usd": 41.3}, {"bus": "C27", "fare_usd": 26.8}]}
CABINS = [{"name": "Birch", "nightly_usd": 138}, {"name": "Cedar", "nightly_usd": 171}]
CLASSES = {"monthly_usd": {"pottery": 73.5, "weaving": 58.5}}
RENTALS = [{"name": "카약", "price_krw": 37400}, {"name": "패들보드", "price_krw": 28600}]

BILLS = {
    "legs by passengers, and a fee each": (
        "A seat reservation is $3.20 per passenger.",
        "Three passengers, with seats.",
        LEGS,
        "The legs are $41.30 and $26.80 per passenger, and a seat is $3.20 per passenger. "
        "For 3 passengers that comes to {$213.90|$231.90}.",
    ),
    "nights, a fee for each and a flat one": (
        "Firewood is $7.50 per night. Cleaning is a flat $46.",
        "The Birch for 4 nights, with firewood.",
        CABINS,
        "The total is {$628.00|$682.00}. That is 4 nights in the Birch, firewood and cleaning.",
    ),
    "a tax on all of it": (
        "Registration is $24 per person. Sales tax of 6% is added to everything.",
        "Pottery for 2 people, 3 months.",
        CLASSES,
        "Pottery is $73.50 a month per person, and registration is $24 per person. "
        "For 2 people and 3 months, with 6% tax, the total is {$518.34|$528.34}.",
    ),
    "in Korean": (
        "구명조끼는 1인당 4,300원, 보관함은 주문당 2,500원입니다.",
        "3명이 카약 타고 구명조끼랑 보관함도 쓸게요.",
        RENTALS,
        "카약은 1인당 37,400원, 구명조끼는 1인당 4,300원, 보관함은 2,500원입니다. "
        "3명이면 총 {127,600원|126,700원}입니다.",
    ),
}


def evidence_of(policy, question, data, **options):
    evidence = Evidence()
    evidence.add_text(policy)
    evidence.hear(question)
    evidence.add(data, name="quote", at=NOW, **options)
    return evidence


@pytest.mark.parametrize(("policy", "question", "data", "answer"), BILLS.values(), ids=BILLS)
def test_a_total_passes_and_a_slip_in_it_fails(policy, question, data, answer):
    evidence = evidence_of(policy, question, data)
    right, wrong = (evidence.check(CHOICE.sub(side, answer), NOW) for side in (r"\1", r"\2"))
    assert right.failures == []
    assert [finding.text for finding in wrong.failures] == [CHOICE.search(answer)[2]]


def test_the_working_shows_each_line():
    policy, question, data, answer = BILLS["nights, a fee for each and a flat one"]
    total = evidence_of(policy, question, data).check(CHOICE.sub(r"\1", answer), NOW).findings[0]
    assert total.computed
    assert sorted(total.working.removesuffix(" = $628").split(" + ")) == ["$46", "($138 × 4)", "($7.50 × 4)"]


def test_a_fee_for_each_that_is_counted_once_fails():
    policy, question, data, _ = BILLS["nights, a fee for each and a flat one"]
    answer = (
        "The Birch is $138 per night, firewood $7.50 per night and cleaning $46. For 4 nights the total is $605.50."
    )
    assert [finding.text for finding in evidence_of(policy, question, data).check(answer, NOW).failures] == ["$605.50"]


def test_a_total_is_as_stale_as_its_prices():
    policy, question, data, answer = BILLS["nights, a fee for each and a flat one"]
    contract = Contract.from_dict({"fields": {"nightly_usd": {"unit": "USD", "ttl": "10min"}}})
    report = evidence_of(policy, question, data, contract=contract).check(CHOICE.sub(r"\1", answer), NOW + timedelta(1))
    assert report.findings[0].verdict == "stale"


def test_no_bill_is_made_up_from_a_hidden_price():
    policy, question, data, answer = BILLS["nights, a fee for each and a flat one"]
    contract = Contract.from_dict({"fields": {"nightly_usd": {"unit": "USD", "speakable": False}}})
    report = evidence_of(policy, question, data, contract=contract).check(CHOICE.sub(r"\1", answer), NOW)
    assert not report.ok
    assert "138" not in repr(report.findings)


def test_one_page_of_a_list_is_no_whole_bill():
    page = {"total_count": 41, "orders": [{"amount_usd": amount} for amount in (132, 217, 305)]}
    assert [each.text for each in evidence_of("", "", page).check("All 41 orders total $654.").failures] == ["$654"]


def test_a_yearly_total_of_three_factors_is_judged():
    plan = {"seats": 14, "price_per_seat_monthly_usd": 19}
    report = evidence_of("", "What do we pay?", plan).check("Your 14 seats cost $3,192 a year.", NOW)
    assert report.failures == []
