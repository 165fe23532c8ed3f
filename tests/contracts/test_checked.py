"""What a contract declares holds for `check` as it does for `apply`."""

from datetime import UTC, datetime

import pytest

from speakable import Contract, Guard, check

NOW = datetime(2026, 4, 14, 15, tzinfo=UTC)
PAYMENTS = Contract(
    locale="en-US",
    timezone="America/Chicago",
    defaults={"money": {"unit_from": "currency", "scale": "minor", "basis": None, "caveat": None}},
    fields={
        "amount": {"kind": "money"},
        "*_fee": {"kind": "money"},
        "cost": {"kind": "money", "speakable": False},
        "net": {"kind": "money", "compute": "amount - card_fee"},
        "margin": {"kind": "money", "compute": "amount - cost"},
        "pickup": {"kind": "datetime"},
    },
)
DATA = {
    "currency": "usd",
    "orders": [
        {"name": "Birch", "amount": 24981, "card_fee": 465, "cost": 17320},
        {"name": "Oak", "amount": 5000, "card_fee": 180, "currency": "jpy"},
        {"name": "Elm", "pickup": "2026-04-14T20:00:00", "timeZone": "UTC"},
    ],
}


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("Birch's amount is $249.81.", "ok"),
        ("Birch's amount is $24,981.", "wrong"),
        ("Birch's card fee is $4.65.", "ok"),
        ("Oak's amount is ¥5,000.", "ok"),
        ("Oak's amount is $50.", "wrong"),
        ("Birch's net is $245.16.", "ok"),
        ("Birch's net is $254.16.", "wrong"),
        ("Birch's cost is $173.20.", "hidden"),
        ("Birch's margin is $76.61.", "hidden"),
        ("Elm's pickup is at 3:00 PM.", "ok"),
    ],
)
def test_currencies_patterns_formulas_and_zones(answer, verdict):
    guard = Guard({"orders": PAYMENTS})
    guard.give("orders", DATA)
    for report in (check(answer, DATA, PAYMENTS, NOW), guard.check(answer)):
        assert [finding.verdict for finding in report.findings] == [verdict]
