"""What a sentence says of its own numbers, and the calculation that it calls for. Twins differ at `{right|wrong}`."""

import re

import pytest

import speakable

CHOICE = re.compile(r"\{(.*?)\|(.*?)\}")

VISITS = {"visits": {"thisWeek": 351, "lastWeek": 540}}
LOAD = {"van": {"gross": 2460}, "ramp": {"rating": 2150}, "unit": "kg"}
GOAL = {"spent": 31700, "goal": 36400}
YIELDS = [{"quarter": "Q1", "yield_pct": 71.5}, {"quarter": "Q2", "yield_pct": 78.0}]
SHIFT = {"due": "2027-03-09T13:20:00", "cutoff": "2027-03-09T14:05:00"}
KETTLE = {"name": "Kettle", "list_price": 68, "discount_pct": 35}
BOOTHS = [{"hall": "East", "booths": 250, "let": 215}, {"hall": "West", "booths": 120, "let": 54}]
PACKS = {"packs": [{"kg": 5, "fee": 38000}, {"kg": 10, "fee": 71000}]}
MONTHS = {"team": "core", "2026-08": {"releases": 34, "failed": 6}, "2026-09": {"releases": 47, "failed": 3}}

TWINS = {
    "a ratio is no fall": (VISITS, "You had 351 visits, down {35|65}% from 540."),
    "nor in Korean": (VISITS, "방문은 540건에서 351건으로 {35|65}% 감소했습니다."),
    "over or under a stated limit": (LOAD, "Your 2,460 kg van is 310 kg {over|under} the 2,150 kg limit."),
    "short of a goal": (GOAL, "현재 31,700원이라 36,400원까지 {4,700|5,700}원 부족합니다."),
    "a move between two levels": (YIELDS, "Yield {rose|fell} from 71.5% to 78%."),
    "a move that is told from its end": (YIELDS, "Q2 yield was 78%, {up|down} from 71.5%."),
    "a move in Korean": (YIELDS, "수율은 71.5%에서 78%로 {올랐|내렸}습니다."),
    "before or after a stated time": (SHIFT, "It is due at 1:20 PM, 45 minutes {before|after} the 2:05 PM cutoff."),
    "earlier or later in Korean": (SHIFT, "오후 1시 20분에 끝나 마감인 오후 2시 5분보다 45분 {빠릅|늦습}니다."),
    "the saving is not the price": (KETTLE, "You save {$23.80|$44.20} on the Kettle."),
    "what is left is no sum": ({"budget": 7300, "spent": 4180}, "You have {$3,120|$11,480} left."),
    "a share is not upside down": (BOOTHS, "East has let 215 of 250, {over 80|over 90}%."),
    "a round number chooses its record": (PACKS, "10 kg costs {71,000|38,000} won."),
    "months as keys": (MONTHS, "September had {47|34} releases."),
    "so many in ten": ({"outdoor_pct": 78.1}, "Nearly {8|5} in 10 cases were outdoors."),
    "so many in ten, in Korean": (
        "환자의 78.1%가 실외에서 발생했다.",
        "환자 10명 중 {8|5}명 가까이가 실외에서 발생했어요.",
    ),
    "a period in a text": ("The Pro plan costs $24 a month.", "Pro costs $24 a {month|year}."),
    "a custom field": ({"Name": "Imani", "Quota__c": 360000}, "Imani's quota is {$360K|$390K}."),
    "one unit per another": ({"dose_mg_kg": 15, "density_kg_m3": 2400}, "The dose is {15|25} mg/kg."),
    "a scale in a key": ({"gdp_billions": 88.6}, "GDP is $88.6 {billion|million}."),
    "a scale before a currency": ({"repair_cost_musd": 146.5}, "Repairs cost $146.5 {million|billion}."),
    "a unit at the end of a Korean key": ({"평균체류초": 750}, "평균 {750초|750분} 머물렀습니다."),
    "a range under a key with a unit": ({"refund_weeks": "3-5"}, "It takes 3 to 5 {weeks|days}."),
    "minor units": ({"currency": "USD", "amount_minor": 100}, "The charge was {$1|$100}."),
    "a rise in a text is no fall": ("Net revenue increased 12% to $4,820 million.", "Net revenue {rose|fell} 12%."),
    "a count under phone": ({"tickets": {"chat": 218, "phone": 94}}, "Phone had {94|49} tickets."),
    "a unit joined to its number": ([{"test": "AST", "value": 36}, {"test": "ALT", "value": 54}], "ALT is {54|36}U/L."),
}


@pytest.mark.parametrize(("data", "answer"), TWINS.values(), ids=TWINS)
def test_a_right_form_passes_and_its_twin_fails(data, answer):
    right, wrong = (speakable.check(CHOICE.sub(side, answer), data) for side in (r"\1", r"\2"))
    assert right.findings and right.failures == []
    assert wrong.failures


@pytest.mark.parametrize(
    ("data", "answer"),
    [
        ({"tenYearRiskPct": 11}, "Your 10-year risk is 11%."),
        ({"bought": 120000, "used": 84000}, "You've used 70% of your 120,000 credits."),
        ({"before": 150, "drop": 60}, "It is down 60 (40%) from 150."),
        ({"position_before": 12, "position_now": 5}, "You moved up from 12 to 5."),
        ({"waitlist": {"before": 112, "now": 45}}, "You climbed from 112 to 45 in the queue."),
        ([{"cut_pct": 10}, {"cut_pct": 40}], "Price drops range from 10% to 40%."),
        ({"low": 40, "high": 60}, "Cheaper options run from $40 to $60."),
        ({"loss_prev": 5000, "loss_now": 8000}, "5,000달러에서 8,000달러로 손실이 커졌어요."),
        ([{"price": 40, "gb": 200}, {"price": 60, "gb": 100}], "The $40 plan is larger than the $60 plan."),
        ({"old": 420, "added": 147}, "With 147 new seats it is up 35% from 420."),
        (PACKS, "5 kg won't be enough, so pay 71,000 won for the next size."),
        (KETTLE, "With the savings, it's $44.20."),
        ({"상품평": 128}, "상품평은 128개입니다."),
        ({"range": "last_30_days", "searches": 2125}, "There were 2,125 searches in the last 30 days."),
        ({"gold_bars": 14}, "You hold 14 bars."),
        ({"증가분": 30}, "증가분은 30시간입니다."),
        ({"currency": "USD", "defects_minor": 3, "price": 40}, "It has 3 minor defects."),
        (
            [{"city": "Alba", "sales": 9100}, {"city": "Corin", "sales": 12800}],
            "Corin has 12,800, 3,700 ahead of Alba.",
        ),
    ],
)
def test_what_only_looks_like_a_slip_passes(data, answer):
    assert speakable.check(answer, data).failures == []


def test_a_wrong_operation_is_told_by_the_one_that_was_called_for():
    (failure,) = speakable.check("You have $11,480 left.", {"budget_usd": 7300, "spent_usd": 4180}).failures
    assert (failure.reason, failure.expected, failure.replacement) == ("derived", "$3,120", None)
