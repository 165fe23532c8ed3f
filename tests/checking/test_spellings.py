"""Values as real tools store them: the right number passes, and a wrong one in its place doesn't."""

import pytest

from speakable import check

ROOM = {"currency": "CAD", "price": 69.95}
LIFTS = [
    {"lift": "squat", "january_kg": 100, "june_kg": 120},
    {"lift": "overhead press", "january_kg": 50, "june_kg": 47.5},
]
BUS = {"route": "Harbour Line", "scheduled": "08:17", "expected": "08:23"}
CLASSES = [
    {"name": "Pottery", "capacity": 240, "booked": 187},
    {"name": "Weaving", "capacity": 180, "booked": 112},
    {"name": "Joinery", "capacity": 150, "booked": 109},
]
MAILS = [
    {"subject": "Picnic", "timestamp": "2026-05-13 13:00", "body": "The picnic is on June 10 at 1 PM."},
    {"subject": "Invoice", "timestamp": "2026-05-11 09:00", "body": "Thanks for paying."},
]
PARTIES = [{"party": "Greens", "seats": 85}, {"party": "Liberals", "seats": 98}, {"party": "Total", "seats": 183}]
OFFICES = [{"호실": 508, "월이용료": 1900000}, {"호실": 712, "월이용료": 2600000}]
SAVED = {"savings_usd": {"food": 74, "fuel": 112}}
PAGE = "<h3>Ridge</h3><p>Weight&nbsp;<b>1.9</b>&nbsp;kg</p><h3>Summit</h3><p>Weight <b>1.2</b> kg</p>"

# The answer with {} for a number, that number, a wrong one, and the data.
CASES = {
    "a bare dollar sign": ("The price is {}.", "$69.95", "US$69.95", ROOM),
    "a bare dollar sign, in prose": ("The room is {} a night.", "$69.95", "$79.95", "The room is CAD 69.95 a night."),
    "cents with no currency": ("It is now {}.", "$14.99", "$16.99", {"initial": 2999, "final": 1499}),
    "a caption in a field": ("가맹비는 {}입니다.", "1,100만 원", "1,300만 원", {"단위": "천원", "가맹비": 11000}),
    "만원 said as 억": ("분양가는 {}입니다.", "5.89억", "6.89억", {"분양가": 58900, "공급세대": 80}),
    "a percentile in ms": ("The median latency is {}.", "85 ms", "85 seconds", {"p50_ms": 85, "p99_ms": 410}),
    "time_s": ("She finished in {}.", "57.82 seconds", "58.82 seconds", {"time_s": 57.82, "lane": 4}),
    "litres": ("The tank holds {}.", "1,200 litres", "1,200 gallons", {"volume_l": 1200}),
    "a fee by the year": ("등록금은 {}입니다.", "904만 원", "804만 원", {"avgTuitionYr": 9037500}),
    "per person": ("The fare is {} each.", "$109", "$119", {"fare_pp": 109, "seats": 14}),
    "metres a second": ("The wind is {}.", "7.8 m/s", "9.8 m/s", {"wind_ms": 7.8}),
    "an amount like Unix time": ("수출액은 {}입니다.", "3억 2,102만 달러", "4억 달러", {"totExpDlr": 321020000}),
    "minutes and seconds": ("The song runs {}.", "4:11", "4:41", {"title": "Night Courier", "duration_ms": 251000}),
    "a race time": ("Her time was {}.", "1:01.42", "1:02.42", {"time_s": 61.42}),
    "mebibytes": ("The memory limit is {}.", "768 MiB", "868 MiB", "Limits: memory 768Mi"),
    "a decimal comma": ("The fare is {}.", "€38.60", "€48.60", "The fare starts at 38,60 € today."),
    "a calendar file": ("The fitting is at {}.", "8:30 AM", "9:30 AM", "Fitting DTSTART:20260312T083000"),
    "a dashed date": ("It is due on {}.", "March 5", "March 8", "The novel is DUE 03-05-26."),
    "the day first": ("Pay by {}.", "9 October", "12 October", "The trip is $68, pay by 9/10."),
    "a dotted date": ("{}까지 환불됩니다.", "9월 30일", "9월 20일", "환불: 9. 30.까지 100%, 이후 불가"),
    "a month in a name": ("Your squat was {} in January.", "100 kg", "120 kg", LIFTS),
    "a change between months": ("Overhead press {} between January and June.", "fell 5%", "rose 5%", LIFTS),
    "late or early": ("The bus is running {}.", "6 minutes late", "6 minutes early", BUS),
    "a limit in prose": ("반려견은 {} 이하만 됩니다.", "10kg", "12kg", "반려견은 10kg 이하만 받습니다."),
    "a limit in a field": ("Send it back within {}.", "21 days", "25 days", {"return_within_days": 21}),
    "the end of a range": ("It costs $520 to {}.", "$590", "$650", {"min_price_usd": 520, "max_price_usd": 590}),
    "a bound that is rounded": ("Today gets up to {}.", "53°F", "48°F", {"high_f": 53.19}),
    "VAT": ("부가세 포함 {}입니다.", "984,500원", "994,500원", {"공급가": 895000}),
    "a date inside a mail": ("The picnic is on {}.", "June 10", "June 12", MAILS),
    "the whole of a part": ("The Greens won 85 of the {} seats.", "183", "193", PARTIES),
    "one formula, twice": ("Places left:\n- Pottery: {}\n- Weaving: 68\n- Joinery: 41", "53", "57", CLASSES),
    "a number as a name": ("712호는 월 {}입니다.", "260만 원", "190만 원", OFFICES),
    "a word after each number": ("You are saving $74 on food and {} on fuel.", "$112", "$74", SAVED),
    "a web page": ("The weight of the Ridge is {}.", "1.9 kg", "1.2 kg", PAGE),
    "a model's name": ("The Ryzen 7600X is {}.", "$229", "$249", {"price_usd": 229}),
    "a large multiple": ("It is {} faster.", "1200X", "1500X", {"speedup": 1200}),
    "two products": (
        "Two adults and three children come to {}.",
        "$96",
        "$98",
        {"tickets": [{"type": "adult", "price_usd": 27}, {"type": "child", "price_usd": 14}]},
    ),
}


@pytest.mark.parametrize(("answer", "right", "wrong", "data"), CASES.values(), ids=CASES)
def test_the_right_value_passes_and_a_wrong_one_fails(answer, right, wrong, data):
    assert check(answer.format(right), data).failures == []
    (failure,) = check(answer.format(wrong), data).failures
    assert failure.text in wrong


def test_a_small_number_is_in_a_unit_of_time_only_where_its_name_suggests_one():
    assert check("It takes 120 minutes.", {"duration": 2}).findings[0].verdict == "ok"
    assert check("You have 24 hours to add baggage.", {"total_baggages": 1}).findings[0].verdict != "ok"


def test_a_count_that_a_short_text_has_with_its_noun_is_still_a_claim():
    halls = [{"name": "Lark", "note": "It has 340 seats."}, {"name": "Regent", "note": "It has 910 seats."}]
    assert [finding.verdict for finding in check("The Regent has 910 seats.", halls).findings] == ["ok"]
    assert [finding.verdict for finding in check("The Regent has 340 seats.", halls).findings] == ["wrong"]
