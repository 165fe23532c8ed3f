"""Ways in which tools lay out their data, and answers their working. `{right|wrong}` is where twins differ."""

import re

import pytest

import speakable

CHOICE = re.compile(r"\{(.*?)\|(.*?)\}")

SONGS = [{"title": "Alder", "duration": "3:45"}, {"title": "Birch", "duration": "4:20"}]
BOOKS = [{"title": "Alder", "duration": "06:12:00"}, {"title": "Birch", "duration": "04:35:00"}]
RACE = [{"name": "Ingrid", "time": "41:12"}, {"name": "Tomas", "time": "49:37"}]
BREAKS = {
    "breaks": [
        {"min_qty": 10, "max_qty": 49, "price_usd": 7.35},
        {"min_qty": 50, "max_qty": 199, "price_usd": 6.15},
        {"min_qty": 200, "max_qty": None, "price_usd": 5.45},
    ]
}
POSTAGE = [{"max_kg": 2, "fee_krw": 3700}, {"max_kg": 10, "fee_krw": 5300}, {"max_kg": 25, "fee_krw": 8100}]
BOUT = {"red": {"boxer": "Ferreira", "reach_cm": 183}, "blue": {"boxer": "Tanaka", "reach_cm": 176}}
ALBUMS = [{"title": "Alder", "pressed": 1987}, {"title": "Birch", "pressed": 1994}]
FLOURS = [{"name": "Spelt", "grams": 540}, {"name": "Emmer", "grams": 405}, {"name": "Einkorn", "grams": 555}]
TRAINS = [{"origin": "목포", "delay_min": 35}, {"origin": "강릉", "delay_min": 12}]
STAY = {"nightly_usd": 134, "cleaning_usd": 26, "pet_fee_usd": 17, "nights": 3, "guests": 2}
COHORT = {"week_1_pct": 46.2, "week_4_pct": 27.5, "week_8_pct": 19.3}
RECEIPT = "Carpet cleaning ........ $175.00\nWall repair ............ $240.00\n"

TWINS = {
    "minutes and seconds": (SONGS, "Alder runs {3 minutes 45 seconds|4 minutes 20 seconds}."),
    "a length written as a clock's time": (BOOKS, "Alder runs {6 hours 12 minutes|4 hours 35 minutes}."),
    "a gap between race times": (RACE, "Tomas was {8:25|9:25} behind Ingrid."),
    "a branch that a name stands for": (BOUT, "Tanaka has a reach of {176 cm|183 cm}."),
    "a year under a plain key": (ALBUMS, "Birch was pressed in {1994|1987}."),
    "shares where every record is named": (FLOURS, "The mix is 36% spelt, {27%|31%} emmer and 37% einkorn."),
    "a name with a suffix": (TRAINS, "목포발 열차는 {35분|12분} 지연됩니다."),
    "a written equation": (STAY, "Total: (3 × $134) + $26 + (2 × $17) = {$462|$445}"),
    "working in brackets": (STAY, "It comes to {$462|$479} (3 × $134 + $26 + 2 × $17)."),
    "a number in a key": (COHORT, "By week 8, retention was {19.3%|27.5%}."),
    "dots that lead to an amount": (RECEIPT, "Carpet cleaning was {$175|$240}."),
    "a threshold in a text": ("Shipping is free on orders over $125.", "Shipping is free on orders over {$125|$100}."),
    "a yearly rate": ({"annual_rate": 0.042, "principal_usd": 15000}, "The rate is {4.2%|4.7%}."),
    "one currency per another": ({"krw_per_usd": 1408}, "환율은 {1,408원|1,480원}입니다."),
    "an amount in minor units": ({"goal_minor": 243500, "currency": "GBP"}, "Your goal is {£2,435|£2,345}."),
    "a stated value's direction": (
        {"weight_g": 192, "target_weight_g": 195},
        "It weighs 192 g, which is {3 g under|3 g over} the target weight.",
    ),
    "a verb after a bracket": (
        {"수익금": 1_200_000, "전월수익금": 1_500_000},
        "수익금은 전월보다 {30만 원(20%) 줄었어요|30만 원(20%) 늘었어요}.",
    ),
    "a goal for each of a list": (
        {"goalCount": 50000, "rows": [{"title": "통학로", "agreCo": 43720}, {"title": "약국", "agreCo": 18450}]},
        "통학로 청원은 {6,280명|6,820명}이 더 필요합니다.",
    ),
}


@pytest.mark.parametrize(("data", "answer"), TWINS.values(), ids=TWINS)
def test_a_right_form_passes_and_its_twin_fails(data, answer):
    right, wrong = (speakable.check(CHOICE.sub(side, answer), data) for side in (r"\1", r"\2"))
    assert right.failures == []
    start, size = answer.index("{"), len(CHOICE.search(answer)[2])
    assert any(each.start < start + size and start < each.end for each in wrong.failures)


@pytest.mark.parametrize(
    ("data", "question", "answer"),
    [
        (BREAKS, "What do 60 mugs cost?", "For 60 mugs the price is {$6.15|$5.45} each."),
        (POSTAGE, "7kg 보내면 얼마야?", "7kg 소포의 요금은 {5,300원|3,700원}입니다."),
    ],
)
def test_a_quantity_chooses_its_tier(data, question, answer):
    right, wrong = (speakable.check(CHOICE.sub(side, answer), data, question=question) for side in (r"\1", r"\2"))
    assert right.failures == []
    assert [(each.text, each.expected) for each in wrong.failures] == [CHOICE.search(answer).group(2, 1)]


def test_a_count_bears_out_no_bound_on_a_percentage():
    (finding,) = speakable.check("The bot resolved more than 90% of them.", {"resolved": 2736}).findings
    assert finding.verdict != "ok"


def test_no_far_fetched_value_is_named_as_the_true_one():
    (failure,) = speakable.check("Installed, it comes to $377 in total.", {"price": 158, "warranty_years": 3}).failures
    assert failure.expected is None


@pytest.mark.parametrize(
    ("data", "answer"),
    [
        ([{"price_usd": 30}, {"price_usd": 41}, {"price_usd": 79}], "The mean price is $50 ($30–$79)."),
        ({"hourly_rate_usd": 15, "session_min": 90}, "That is $15/hr × 90 min = $22.50."),
        ({"price_usd": 140, "tax_pct": 10}, "That is $140 + 10% tax = $154."),
        ({"base_usd": 1200, "addon_usd": 85, "discount_pct": 15}, "($1,200 + $85) − 15% = $1,092.25"),
        ({"base_usd": 1200, "addon_usd": 85, "tax_pct": 8}, "$1,200 + $85 = $1,387.80 with 8% tax"),
        ({"base_usd": 1200, "addon_usd": 85, "seats": 4}, "$1,200 + 4 × $85 = $1,540"),
        ({"done": 37, "planned": 52}, "37 ÷ 52 × 100 = 71.2%"),
    ],
)
def test_what_only_looks_like_a_broken_equation_passes(data, answer):
    assert speakable.check(answer, data).failures == []


def test_a_percentage_after_by_lends_no_unit():
    assert [mention.unit for mention in speakable.read("You beat 165,000 by 25%.")] == [None, "percent"]


def test_an_equation_proves_nothing_from_an_invented_operand():
    failures = speakable.check("Total: $134 + $26 + $4,719.33 = $4,879.33", STAY).failures
    assert [finding.text for finding in failures] == ["$4,719.33", "$4,879.33"]
