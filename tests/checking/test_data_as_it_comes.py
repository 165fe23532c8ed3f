"""Keys and cells as real results have them. `{right|wrong}` is where an answer and its wrong twin differ."""

import re
from datetime import datetime

import pytest

import speakable

NOW = datetime.fromisoformat("2027-03-09T10:15:00+09:00")
CHOICE = re.compile(r"\{(.*?)\|(.*?)\}")

CASES = {
    "romanised keys": ({"bojeunggeum": 7_000_000, "susuryo": 330_000}, "수수료는 {33만 원|700만 원}입니다."),
    "a word for several currencies": (
        {"price": {"amount": 1450, "currency": "PHP"}, "fee": {"amount": 6.5, "currency": "USD"}},
        "The price is 1,450 pesos, and the fee is {$6.50|6.50 pesos}.",
    ),
    "a country's code": (
        {"JP": {"orders": 4180}, "KR": {"orders": 7350}, "TW": {"orders": 960}},
        "일본의 주문은 {4,180건|7,350건}입니다.",
    ),
    "a unit for every amount": (
        {"amountUnit": "천원", "items": [{"name": "한울", "salesAmt": 382000}, {"name": "다온", "salesAmt": 517000}]},
        "한울의 매출은 {3억 8,200만 원|3,820만 원}입니다.",
    ),
    "a scale after a currency": (
        {"note": "KRW millions", "premium": 73400},
        "보험료는 {734억 원|73억 4천만 원}입니다.",
    ),
    "sizes by their letter": (
        "Filesystem  Size  Used\n/dev/vda  320G  117G\n/dev/vdb  64G  9G",
        "/dev/vda has {117 GB|171 GB} used.",
    ),
    "kelvins": ({"surface_temp_k": 412}, "The surface is at {412K|421K}."),
    "a race's time": ({"runner": "Ito", "net": "1:38:47"}, "Ito finished in {1 h 38 min 47 s|1 h 48 min 47 s}."),
    "an hour as a number": ({"peak_hour": 17, "visits": 930}, "It was busiest at {5 PM|7:30 PM}, with 930 visits."),
    "a time that is about": ({"arrived_at": "2027-03-09T07:28:00+09:00"}, "It arrived at around {7:30 AM|9:30 AM}."),
    "a ratio is no amount": (
        [{"line": "Marine", "loss_ratio": 63.5, "expense_ratio": 24.2}],
        "Marine's loss and expense ratios add up to {87.7%|78.7%}.",
    ),
    "the total of an unnamed column": (
        [{"route": each, "ops": ops, "cnx": cnx} for each, ops, cnx in (("A", 610, 17), ("B", 240, 9), ("C", 130, 5))],
        "모두 합쳐 {31편|37편}이 뜨지 못했습니다.",
    ),
    "a key that ends as an old currency's code does": (
        {"district": "North", "votes_dem": 5120, "votes_rep": 4380},
        "In North the Democrat won {5,120|5,210} votes.",
    ),
    "an old code before a measure": ({"waste_bad_kg": 38}, "The bad waste weighed {38 kg|83 kg}."),
    "an old currency in capitals": ({"price_DEM": 120}, "The price was {120 DEM|120 EUR}."),
    "a currency that was lately withdrawn": ({"price_hrk": 120}, "The price was {120 HRK|120 EUR}."),
    "a temperature in brackets": ({"cellar_temp_f": 59}, "The cellar is at 59°F ({15°C|25°C})."),
    "digits in another unit": ({"course_distance_m": 3000}, "The course is {3,000 m|3,000 yards} long."),
    "a runner who is behind has more time": (
        [{"crew": "Avon", "time_s": 371.2}, {"crew": "Tyne", "time_s": 374.8}],
        "Tyne finished {3.6 seconds|6.3 seconds} behind Avon.",
    ),
    "a day's own word for its record": (
        [{"start": f"2027-03-{day}T{time}+09:00"} for day, time in (("09", "19:10"), ("10", "20:25"), ("11", "18:40"))],
        "오늘 놓치면 {모레 저녁 6시 40분|모레 저녁 7시 50분}에 오세요.",
    ),
    "each number before its name": (
        [{"month": "March", "usage_kwh": 410}, {"month": "April", "usage_kwh": 655}],
        "Usage went from 410 kWh in March to {655 kWh|565 kWh} in April.",
    ),
}


@pytest.mark.parametrize(("data", "answer"), CASES.values(), ids=CASES)
def test_the_right_number_passes_and_the_wrong_one_fails(data, answer):
    right, wrong = (speakable.check(CHOICE.sub(side, answer), data, now=NOW) for side in (r"\1", r"\2"))
    assert right.failures == []
    assert CHOICE.search(answer)[2] in [finding.text for finding in wrong.failures]


@pytest.mark.parametrize("text", ["운송장 512098443 조회 결과입니다.", "| 수조 | 수온 |"])
def test_a_word_that_starts_as_a_trillion_does_is_none(text):
    assert all(mention.value < 10**12 for mention in speakable.read(text))


def test_a_price_list_with_commas_only_in_its_numbers_is_no_table():
    quote = "현수막 3장 x 28,000원 = 84,000원\n배너 (1,800mm) 46,000원\n"
    assert speakable.check("현수막은 장당 28,000원이라 84,000원입니다.", quote).ok
    assert not speakable.check("현수막은 장당 82,000원입니다.", quote).ok
