"""For each common kind of error, a right sentence and its wrong twin. `{right|wrong}` is where they differ."""

import re
from datetime import datetime

import pytest

from speakable import check

NOW = datetime.fromisoformat("2027-03-09T10:15:00-05:00")  # a Tuesday
CHOICE = re.compile(r"\{(.*?)\|(.*?)\}")

TICKETS = {"weekday": {"adult_usd": 23, "child_usd": 11}, "weekend": {"adult_usd": 31, "child_usd": 17}}
PLANS = [{"plan": "basic", "price_krw": 7900}, {"plan": "premium", "price_krw": 16400}]
KILNS = [{"name": name, "price_usd": price} for name, price in (("Ember", 412), ("Ash", 468), ("Flint", 537))]
CART = {
    "items": [
        {"name": "Glaze", "quantity": 3, "unit_price_usd": 14.2},
        {"name": "Clay", "quantity": 2, "unit_price_usd": 27.35},
    ],
    "shipping_usd": 8.95,
    "discount_usd": 6.1,
}
ORDER = {"subtotal_usd": 83.4, "shipping_usd": 7.25, "total_usd": 90.65}
CLAIMS = [
    {"item": item, "amount_usd": amount, "status": status}
    for item, amount, status in (("Train", 131, "approved"), ("Hotel", 247, "approved"), ("Spa", 58, "rejected"))
]
STAY = {"check_in": "2027-03-19", "check_out": "2027-03-23"}
POLICY = {"deductible_usd": 750, "policy": "Home Plus"}
LESSON = {"lesson_date": "2027-03-17", "start_time": "16:30"}

TWINS = {
    "branch": [
        ("At the weekend an adult pays {$31|$23}.", TICKETS, None),
        ("A child's weekday ticket is {$11|$17}.", TICKETS, None),
        ("Season 3 has {8|10} episodes.", [{"season": 2, "episodes": 10}, {"season": 3, "episodes": 8}], None),
        ("프리미엄은 {16,400원|7,900원}입니다.", PLANS, None),
    ],
    "bound": [
        ("All three kilns are under {$550|$500}.", KILNS, None),
        ("None of the kilns costs more than {$550|$500}.", KILNS, None),
        ("No kiln is over {$550|$500}.", KILNS, None),
        ("Flint is $537, and the rest are under {$500|$450}.", KILNS, None),
        ("Ember is under {$413|$412}.", [{"name": "Ember", "price_usd": 412.4}], None),
    ],
    "total": [
        ("With shipping and the discount, your total is {$100.15|$44.40}.", CART, None),
        ("Your items total {$97.30|$41.55}.", CART, None),
        ("That is {$90.65|$83.40} including shipping.", ORDER, None),
        ("The approved claims total {$378|$436}.", CLAIMS, None),
    ],
    "date": [
        ("You are staying {4|5} nights.", STAY, None),
        ("Your check-in is {10|14} days away.", STAY, None),
        ("Your lesson is on March 17 at {4:30|5:30} PM.", LESSON, None),
        ("Your lesson is on {Wednesday|Thursday}, March 17 at 4:30 PM.", LESSON, None),
    ],
    "echo": [
        ("Yes, your deductible is {$750|$500}.", POLICY, "I heard my deductible is $500."),
        (
            "네, 자기부담금은 {30만 원|20만 원}입니다.",
            {"자기부담금_원": 300000},
            "자기부담금이 20만 원이라고 들었어요.",
        ),
    ],
    "period": [
        ("That is $348 a {year|month}.", {"monthly_fee_usd": 29}, None),
        ("The plan is $96 a {year|month}.", {"price_usd": 96, "billing_interval": "year"}, None),
        ("Five seats come to $60 a {month|year}.", {"monthly_price_per_seat_usd": 12, "seats": 5}, None),
        ("Your take-home pay is {$3,140|$4,200}.", {"gross_pay_usd": 4200, "net_pay_usd": 3140}, None),
    ],
    "direction": [
        ("Visits fell {40%|60%} from last month.", {"visits": 900, "previous_visits": 1500}, None),
        ("Sales {rose|fell} by 130 from April to May.", {"may_sales": 540, "april_sales": 410}, None),
    ],
}


@pytest.mark.parametrize(
    ("sentence", "data", "question"), [pytest.param(*twin, id=kind) for kind, twins in TWINS.items() for twin in twins]
)
def test_the_right_twin_passes_and_the_wrong_one_fails(sentence, data, question):
    right, wrong = (check(CHOICE.sub(side, sentence), data, now=NOW, question=question) for side in (r"\1", r"\2"))
    assert right.failures == []
    assert len(wrong.failures) == 1


def test_a_belief_of_the_users_can_be_denied():
    answer = "Your deductible is $750, not $500."
    assert check(answer, POLICY, question="I heard my deductible is $500.").ok
