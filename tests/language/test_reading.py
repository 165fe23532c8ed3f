"""What `read` finds. A reading is written as: value, unit, hedge, <link."""

from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speakable import limits
from speakable.errors import LimitError, SpeakableError
from speakable.language import locale_of, read, unit_named
from speakable.values import units


def readings(text, locale=None):
    parts = [(f"{m.value.normalize():f}", m.unit, m.hedge, m.link and f"<{m.link}") for m in read(text, locale)]
    return "; ".join(" ".join(filter(None, each)) for each in parts)


KOREAN = {
    "19억 5천에": "1950000000",
    "19억 5,000": "1950000000",
    "1억2000": "120000000",
    "19억 5,000원": "1900005000 KRW",
    "19억40만원": "1900400000 KRW",
    "4억 1천5백으로": "415000000",
    "172백만 원": "172000000 KRW",
    "십삼억 팔천오백만 원이면": "1385000000 KRW",
    "천만 원": "10000000 KRW",
    "１９억": "1900000000",
    "19억 12층": "1900000000; 12 층",
    "3억 2억": "300000000; 200000000",
    "세 곳, 스무 명, 두 배, 두 분": "3 곳; 20 명; 2 times; 2 명",
    "사흘 뒤, 한 달, D-3": "3 d; 1 mo; 3 d",
    "80프로, 6.5%p": "80 percent; 6.5 pp",
    "영하 3도, ▼7,000만 원": "-3 °; -70000000 KRW",
    "시속 60km로 1시간 30분": "60 km/h; 90 min",
    "만 19세는 3개만": "19 세; 3 개",
    "6억 원대, 1.4대": "600000000 KRW band; 1.4 대",
    "3~4억": "300000000; 400000000 <range",
    "5천~1억": "50000000; 100000000 <range",
    "1000/65": "1000; 65 <slash",
    "45.3대 1": "45.3; 1 <to",
    "90일이 넘었": "90 d over",
    "5억을 넘지 않아요": "500000000 at_most",
    "1km가 채 안 됩니다": "1 km under",
    "6억에 가까워요": "600000000 nearly",
    "약 **5%** 이상": "5 percent at_least",
    "예산을 500만 원 초과합니다": "5000000 KRW",
    "최대 $1.9M, 8GB": "1900000 USD; 8 GB",
}
ENGLISH = {
    "$985K, 93k euros, USD 1,240,000": "985000 USD; 93000 EUR; 1240000 USD",
    "two hundred and ten, a dozen, a two-bedroom": "210; 12; 2",
    "more than twice as much": "2 times over",
    "a 0.25-acre lot, 2h 15m": "0.25 acre; 135 min",
    "2.4 percentage points, 25 bps": "2.4 pp; 25 bp",
    "-4.1°C, −5.7%, -$154.90": "-4.1 °C; -5.7 percent; -154.9 USD",
    "3 dollars 50 cents": "3.5 USD",
    "( 32 - 18 ) , 5 - of - 10 , $ 14 million , 6 . 2 %": "32; 18 <dash; 5; 10 <of; 14000000 USD; 6.2 percent",
    "$3-4 million": "3000000 USD; 4000000 USD <range",
    "between 3 and 4 km": "3 km; 4 km <range",
    "rose 2.9% to $540,000": "2.9 percent; 540000 USD",
    "1440x3200, 4:1": "1440; 3200 <by; 4; 1 <to",
    "~$37k, just under $1M, 100+, no more than 5": "37000 USD about; 1000000 USD nearly; 100 at_least; 5 at_most",
    "paid over 3 years": "3 yr",
    "open for over 3 years": "3 yr over",
    "$105 below $1,500": "105 USD; 1500 USD",
    "Total 45, Rent 2450, LeBron 25": "45; 2450; 25",
    "42.": "42",
    "75 USD million": "75000000 USD",
    "Max 35, only one is left, 3 may be enough": "35; 1; 3",
}


@pytest.mark.parametrize(("text", "expected"), [*KOREAN.items(), *ENGLISH.items()])
def test_quantities(text, expected):
    assert readings(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "만약 억지로 한 번 더 세대 일부가 이사 가면 천장이 낮은 백화점",
        "2호선 101동 1203호 3번 출구 래미안2차 10단지 84A 84타입 제6조 통일로18길 34 010-1234-5678",
        "COVID-19 INV-2087 IP68 5G 4K video 1080p Q3 iPhone 15 Android 14 v2.1 #4412 3.11.7",
        "| 보증금(만 원) | 단위: 백만 원 |",
        "one of them, no one, a second, you may march, the sun sat",
        "**1. Rent\n### 2) Fees\nStep 1, Option 2",
        "https://a.example/12 a1@b.example `x = 5` (555) 123-4567 12 Main Street\n```\n7\n```",
        "\ue000\ue000만 \ue000\ue000",
    ],
)
def test_names_and_false_friends_are_left_alone(text):
    assert read(text) == []


@pytest.mark.parametrize(
    ("text", "step", "scaled"),
    [
        ("31.20", "0.01", False),
        ("5천", "1e3", True),
        ("5,000만", "1e4", True),
        ("19억 5천", "1e7", True),
        ("$1.9M", "1e5", False),
    ],
)
def test_precision_is_the_last_written_digit(text, step, scaled):
    (mention,) = read(text)
    assert (mention.step, mention.scaled) == (Decimal(step), scaled)


@pytest.mark.parametrize(("text", "width"), [("10여 명", 10), ("10만여", 10**4), ("10여만", 10**5), ("19억대", 10**8)])
def test_how_far_a_hedge_reaches(text, width):
    assert read(text)[0].width == width


def test_spans_index_the_text_as_passed():
    assert [m.text for m in read("약  **19억** 원과 __5%__ 이상")] == ["19억** 원", "5%"]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("2026년 5월 28일 기준", [{"year": 2026, "month": 5, "day": 28}]),
        ("5월 20일(수)", [{"month": 5, "day": 20, "weekday": 2}]),
        ("내일(29일) 오전 10시에", [{"days": 1, "day": 29, "hour": 10}]),
        ("오후 3시 반", [{"hour": 15, "minute": 30}]),
        ("3시", [{"hour": 3, "half_day_open": True}]),
        ("다음 주 월요일", [{"weeks": 1, "weekday": 0}]),
        ("오후 2~4시", [{"hour": 14}, {"hour": 16}]),
        ("5월 4일부터 8일까지", [{"month": 5, "day": 4}, {"month": 5, "day": 8}]),
        ("Thursday, May 28 at 3:05 PM", [{"weekday": 3, "month": 5, "day": 28, "hour": 15, "minute": 5}]),
        ("January 4-8", [{"month": 1, "day": 4}, {"month": 1, "day": 8}]),
        ("Sept. 25", [{"month": 9, "day": 25}]),
        ("Tuesday afternoon", [{"weekday": 1, "day_part": (12, 18)}]),
        ("2026-05-16T10:00+09:00", [{"year": 2026, "month": 5, "day": 16, "hour": 10, "minute": 0, "utc_offset": 540}]),
    ],
)
def test_moments(text, parts):
    said = [{k: v for k, v in m.when._asdict().items() if v is not None and v is not False} for m in read(text)]
    assert said == parts


def test_ambiguous_forms_carry_both_readings():
    (days,), (year,) = read("15일"), read("built in 1962")
    assert (days.unit, days.other.when.day) == ("d", 15)
    assert (year.when.year, year.other.value) == (1962, 1962)


@pytest.mark.parametrize("text", ["1,23,4.5.6", "2월 30일", "2026-13-45", "12억 50,000만 원"])
def test_what_has_no_reading_is_still_reported(text):
    assert [m.kind for m in read(text)] == ["unreadable"]


@pytest.mark.parametrize("text", ["9" * (limits.DIGITS + 1), "1e999", "9" * 100_000], ids=len)
def test_numbers_past_the_limits_are_refused(text):
    with pytest.raises(LimitError):
        read(text)


def test_cents_convert_to_their_currency():
    (mention,) = read("42 cents")
    assert units.convert(mention.value, mention.unit, "USD") == Decimal("0.42")


PIECES = [
    *[
        "1",
        "30",
        "2026",
        "3.5",
        ".",
        ",",
        "-",
        "~",
        "/",
        ":",
        "(",
        "$",
        "%",
        "억",
        "만",
        "천",
        "원",
        "여",
        "대",
        "일",
        "월",
        "시",
        "세",
        "오후",
        "May",
        "one",
        "half",
        "to",
        "x",
        "m",
        "pm",
        "**",
        "`",
    ],
    " ",
    " ",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_mentions_are_in_order_and_never_overlap(text):
    end = 0
    for mention in read(text):
        assert end <= mention.start < mention.end
        assert mention.text == text[mention.start : mention.end]
        end = mention.end


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("만원", ("KRW", 10**4)), ("백만 원", ("KRW", 10**6)), ("sq ft", ("ft2", 1)), ("usd", ("USD", 1)),
        ("pct", ("percent", 1)), ("명", ("명", 1)), ("€K", ("EUR", 1000)), ("USD millions", ("USD", 10**6)),
        ("price", None), ("", None),
    ],
)  # fmt: skip
def test_unit_named(word, expected):
    assert unit_named(word) == expected


def test_locale():
    assert locale_of("iPhone 15 Pro 가격은 $999입니다") == "ko-KR"
    assert locale_of("한빛마을 is listed at 19억") == "en-US"
    with pytest.raises(SpeakableError, match="ko-KR"):
        read("1", "fr-FR")
