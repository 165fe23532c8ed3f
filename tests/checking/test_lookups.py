"""Totals whose prices are looked up, by each line's id or by tiers. `{right|wrong}` is where twins differ."""

import re
from datetime import datetime, timedelta

import pytest

from speakable import Contract, Evidence

NOW = datetime.fromisoformat("2027-03-09T10:15:00-05:00")
CHOICE = re.compile(r"\{(.*?)\|(.*?)\}")

CART = {
    "order_id": "K-5521",
    "lines": [{"sku": "WK-11", "qty": 3, "paid": 7.1}, {"sku": "TW-40", "qty": 2, "paid": 18}],
}
SHELF = [{"sku": "TW-40", "price": 19.75}, {"sku": "WK-11", "price": 7.85}, {"sku": "ZZ-02", "price": 31.4}]
STEPS = {"tiers": [{"up_to": 40, "rate": 1.35}, {"up_to": 90, "rate": 2.1}, {"up_to": None, "rate": 3.45}]}
BANDS = {"구간": [{"상한": 20_000_000, "요율": "4%"}, {"상한": None, "요율": "2.5%"}]}

TOTALS = {
    "lines at a catalogue's prices": (CART, SHELF, "Order K-5521 would cost {$63.05|$65.03} in total today."),
    "the change from what was paid": (CART, SHELF, "Order K-5521 costs {$5.75|$5.95} more today."),
    "units by tiers": ({"usage": 117}, STEPS, "The charge for your usage comes to {$252.15|$403.65}."),
    "an amount by bands": ({"낙찰가": 37_400_000}, BANDS, "수수료는 총 {1,235,000원|1,253,000원}입니다."),
}


def evidence_of(first, second, **options):
    evidence = Evidence()
    evidence.add(first, name="account", at=NOW)
    evidence.add(second, name="price_list", at=NOW, **options)
    return evidence


@pytest.mark.parametrize(("first", "second", "answer"), TOTALS.values(), ids=TOTALS)
def test_a_total_passes_and_another_fails(first, second, answer):
    right, wrong = (evidence_of(first, second).check(CHOICE.sub(side, answer), NOW) for side in (r"\1", r"\2"))
    assert right.failures == []
    assert [finding.text for finding in wrong.failures] == [CHOICE.search(answer)[2]]


def test_the_working_shows_each_line():
    (total,) = evidence_of(CART, SHELF).check("Order K-5521 would cost $63.05 in total today.", NOW).findings
    assert total.working == "7.85 × 3 + 19.75 × 2 = 63.05"


def test_of_two_searches_the_one_for_the_lines_day_gives_the_price():
    evidence = Evidence()
    legs = [
        {"train_id": "R12", "date": "2027-04-02", "fare": 31},
        {"train_id": "R47", "date": "2027-04-02", "fare": 24},
    ]
    evidence.add({"booking_id": "QJ7", "legs": legs}, name="booking")
    for day, first, second in (("2027-04-02", 118, 93), ("2027-04-09", 164, 131)):
        offers = [{"train_id": "R12", "first_class_usd": first}, {"train_id": "R47", "first_class_usd": second}]
        evidence.add(offers, name="search", arguments={"date": day})
    assert evidence.check("Moving booking QJ7 to first class costs $156 more.").ok
    assert not evidence.check("Moving booking QJ7 to first class costs $240 more.").ok


def test_a_total_is_as_stale_as_its_prices():
    contract = Contract.from_dict({"fields": {"price": {"unit": "USD", "ttl": "10min"}}})
    report = evidence_of(CART, SHELF, contract=contract).check(
        "Order K-5521 costs $63.05 in total.", NOW + timedelta(1)
    )
    assert report.findings[0].verdict == "stale"


def test_no_total_is_made_from_a_hidden_price():
    contract = Contract.from_dict({"fields": {"price": {"unit": "USD", "speakable": False}}})
    report = evidence_of(CART, SHELF, contract=contract).check("Order K-5521 costs $63.05 in total.", NOW)
    assert not report.ok
    assert "7.85" not in repr(report.findings)
