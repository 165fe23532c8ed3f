"""Ways in which answers say a stored value. `{right|wrong}` gives a wrong twin."""

import re
from datetime import datetime

import pytest

from speakable import check

NOW = datetime.fromisoformat("2027-03-09T10:15:00-05:00")  # a Tuesday
CHOICE = re.compile(r"\{([^{}]*?)\|(.*?)\}")

RANKS = {"rank": 4, "previous_rank": 7}
DATA_PLAN = {"data_limit_mb": 20480, "data_used_mb": 15872}
CALL = {"start": "2027-03-09T13:00:00-05:00"}
FLIGHT = {"date": "2027-05-24", "departure_time": "22:00", "arrival_time": "01:00"}

FORMS = {
    "rank": [
        ("The song {climbed|fell} 3 spots.", RANKS),
        ("순위가 3계단 {올랐|내렸}습니다.", RANKS),
    ],
    "sign": [
        ("전일 대비 {-1.88|+1.88}%입니다.", {"change": "FALL", "change_rate": 0.0188}),
        ("The stock {fell|rose} 1.65%.", {"change_percent": 1.65, "direction": "down"}),
    ],
    "days": [
        ("Delivery takes {5|17} business days.", {"ordered": "2027-03-09", "arrives": "2027-03-16"}),
        ("It shipped {2|4} business days ago.", {"shipped_at": "2027-03-05"}),
        ("It will arrive by March {16|14}.", {"order_date": "2027-03-09", "delivery_business_days": 5}),
        ("다음 결제일은 3월 {14|16}일입니다.", {"payment_day": 14}),
        ("김민준 님은 만 {41|45}세입니다.", {"이름": "김민준", "생년월일": "19850720"}),
        ("You stay Friday to {Tuesday|Monday}, May 14–18.", {"check_in": "2027-05-14", "check_out": "2027-05-18"}),
    ],
    "times": [
        ("It starts at {10:00|11:00} AM Pacific time.", CALL),
        ("런던 시간으로 오후 {6시 00분|7시 30분}에 시작합니다.", CALL),
        ("쿠폰은 3월 {16|17}일 자정까지 쓸 수 있습니다.", {"expires_at": "2027-03-16T23:59:59"}),
        ("It's open until {9 PM|11:30 AM}.", {"opens": "11:30", "closes": "21:00"}),
        ("It arrives at 1:00 AM on May {25|26}.", FLIGHT),
        ("Please arrive by {2:15|2:05} PM.", {"start": "2027-03-11T14:30", "arrive_early_min": 15}),
        ("The track runs {45:16|48:16}.", {"title": "Tide", "duration_seconds": 2716}),
        ("It took {4m18s|9m38s}.", {"duration_ms": 258413}),
    ],
    "units": [
        ("A stamp is {80p|95p}.", {"stamp_price_gbp": 0.8}),
        ("The share price is {72.5|75.5} pence.", {"price": 72.5, "currency": "GBp"}),
        ("The budget is {$50,000|$60,000}.", {"budget_k_usd": 50}),
        ("You have {4.5|5.5} GB left.", DATA_PLAN),
        ("It has a {128K|200K} context window.", {"context_window": 131072}),
        ("속도는 {500M|300M}입니다.", {"speed_mbps": 500}),
        ("Download speed is {245|345} Mbps.", {"download_bps": 245_000_000}),
        ("The temperature is {29|39}°F.", {"main": {"temp": 271.48}}),
        ("키는 1m {75|85}cm입니다.", {"height_cm": 175}),
        ("One bag of 23 kg ({50|60} lb) is free.", {"bag_kg": 23}),
        ("보증금은 {5천|6천}입니다.", {"deposit_krw": 50_000_000}),
        ("암 진단비는 {5천|₩5,000}입니다.", {"benefit_amount": 50_000_000}),
        ("Revenue: {$5,200|$5,900} (in millions)", {"revenue_usd": 5_200_000_000}),
        ("The price is ₹{1.2|1.5} Cr.", {"price_inr": 12_000_000}),
        ("Your balance is {$120.50|$125.50} CR.", {"balance_usd": 120.5}),
        ("Your balance is ₹{5,000|5,500} Cr.", {"balance_inr": 5000}),
        ("배기량은 {2,000|3,000}cc급입니다.", {"displacement_cc": 1999}),
        ("한빛마을은 {19억|19억 5,000만} 원 급매입니다.", {"name": "한빛마을", "price_krw": 1_900_000_000}),
        ("It got nearly {half a|one} million impressions.", {"impressions": 482_000}),
    ],
    "rates": [
        ("The price is {$5.44|$12}/lb.", {"price_per_kg_usd": 12}),
        ("한우는 100g당 {12,900원|14,900원}입니다.", {"price_per_kg_krw": 129_000}),
        ("엔화 환율은 100엔당 {912원|932원}입니다.", {"currency": "JPY", "rate_krw": 9.12}),
        ("마스크 단가는 {250원|350원}입니다.", {"name": "마스크", "price_krw": 25_000, "count": 100}),
    ],
    "years": [
        ("{2014|2012}년에 지은 단지예요.", {"name": "솔빛", "builtYr": 2014}),
        ("{2019|2021}년식입니다.", {"name": "라온", "model_yr": 2019}),
    ],
    "counts": [
        ("There are more than {10|50} lockers.", {"lockers": [{"name": f"Bay {chr(65 + n)}"} for n in range(24)]}),
        ("계좌는 {3|5}개입니다.", {"accounts": [{"rate": 2.2}, {"rate": 3.0}, {"rate": 1.4}]}),
    ],
    "arithmetic": [
        ("You need {33|43} more credits.", {"credits_earned": 87, "credits_required": 120}),
        ("Unlimited is $70, or {$65|$62} with AutoPay.", {"unlimited_price": 70, "autopay_discount": 5}),
        ("You need {6,550|6,950} more points to reach Gold.", {"points": 18450, "gold_threshold": 25000}),
        ("A 20% tip is {$17.28|$18.28}.", {"bill": 86.4}),
        ("Your BMI is {25.8|27.8}.", {"height_cm": 178, "weight_kg": 81.6}),
        ("Luigi's is rated {4.2|4.6}/5.", {"name": "Luigi's", "rating": 4.2, "reviews": 310}),
    ],
}


@pytest.mark.parametrize(
    ("sentence", "data"), [pytest.param(*form, id=kind) for kind, forms in FORMS.items() for form in forms]
)
def test_the_right_form_passes_and_its_twin_fails(sentence, data):
    right, wrong = (check(CHOICE.sub(side, sentence), data, now=NOW) for side in (r"\1", r"\2"))
    assert right.findings and right.failures == []
    assert not wrong.ok


@pytest.mark.parametrize("answer", [r"Revenue is \$5\text{ billion}.", "Revenue is $5{,}000{,}000{,}000."])
def test_latex_is_read_as_it_is_shown(answer):
    assert [each.verdict for each in check(answer, {"revenue_usd": 5_000_000_000}).findings] == ["ok"]


def test_a_value_that_the_user_asks_for_is_not_held_to_the_old_one():
    event = {"title": "Dentist", "start_time": "2027-03-20 09:00"}
    question = "Please reschedule the dentist to 2027-03-20 10:00."
    assert check("The new start time is 2027-03-20 10:00.", event, now=NOW, question=question).ok
