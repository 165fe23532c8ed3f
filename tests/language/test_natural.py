"""Numbers as assistants write them. Each line is a text, then its readings as: value, unit, hedge, <link."""

import random
from unicodedata import normalize

import pytest

from speakable.language import composed, locale_of, read


def readings(text):
    parts = [(f"{m.value.normalize():f}", m.unit, m.hedge, m.link and f"<{m.link}") for m in read(text)]
    return "; ".join(" ".join(filter(None, each)) for each in parts)


def cases(block):
    return [tuple(map(str.strip, line.split("=>"))) for line in block.strip().splitlines()]


LABELS = """
    Basic 19, Pro 49, Plan 20, Order 3, Area 84.9, Grade 88 => 19; 49; 20; 3; 84.9; 88
    Room 120 per night, call 3 friends, YouTube 120, 옵션 150 => 120; 3; 120; 150
    Day 3, Room 120, Type 2, Order 48213, Surface Pro 9, call 911, iOS 17.4, COVID-19 per head =>
    4대 보험, 2학년 3반, 주문번호 20260528-001, 오메가3 =>
    총 12동 규모, 20항목, 50p, 2.1tCO2 => 12; 20 항목; 50; 2.1
"""
WORDS = """
    사과는 하나, 배는 둘이고 남은 좌석은 다섯입니다 => 1; 2; 5
    그중 하나입니다. 둘 다 하나은행이에요. 주의할 점이 하나 있어요. 좋은 하루예요 =>
    하루 걸려요. 하루 3번 => 1 d; 3 번
    소금 반 스푼, 설탕 1/2컵, 두 배 반, 1시간 반, 삼분의 일 => 0.5 스푼; 0.5 컵; 2.5 times; 1.5 h; 0.33 ratio
    타율 3할 2푼 5리, 6과 2/3이닝 => 0.325; 6.667 이닝
    2 dozen, four dozen, half a dozen, three point five percent => 24; 48; 6; 3.5 percent
    2 and a half years, two and a half million, a day and a half => 2.5 yr; 2500000; 1.5 d
    It takes an hour and ships in a week, at $5 a month. I found one. => 1 h; 1 wk; 5 USD; 1
    tenfold, a fifth of users, ⅓ cup, 1 ½ cups => 10 times; 0.2 ratio; 0.333; 1.5
    수백 명, 수십만 원, 두세 개 => 100 명 band; 100000 KRW band; 2 개 band
    hundreds of dollars, tens of thousands of fans => 100 USD band; 10000 band
    할 수만 있다면 수조에 몇 개 =>
    Good morning! A few seats, a couple of days, a good APR and the SAT =>
"""
UNITS = """
    5억 4천인데, 5억 4000인데, 5억 4천인 곳, 4인 가족 => 540000000; 540000000; 540000000; 4 인
    5만일 때, 3만정도, 2만보다, 4천초반, 3천도 안 돼요 => 50000; 30000 about; 20000; 4000 band; 3000 under
    십여 명, 물 한 컵 반, 8만 킬로, 이삼일 => 10 명 odd; 1.5 컵; 80000 km; 2 d band
    2+ hours, a 1h20 layover, 5xx errors, 3/4 full => 2 h at_least; 80 min; 0.75
    평점이 4.5인 곳, 2회선 => 4.5; 2 회선
    around 740 and 990 => 740 about; 990 about
    3 or 4 days, up to about 30 => 3 d; 4 d <range; 30 at_most
    3/12 tasks, passed 12/15, 8/10 => 3; 12 <slash; 12; 15 <slash; 8; 10 <slash
    164 x 75 x 8 mm => 164 mm; 75 mm <by; 8 mm <by
    5'10", 6′2″, 5 ft 10, 6-foot-8, '5' items => 70 in; 74 in; 70 in; 80 in; 5
    15 dollars 50, or for 15 dollars 50 people => 15.5 USD; 15 USD; 50
    104 mg/dL, 14.2km/L, 32GiB, 100 MB/s, 203 hp => 104 mg/dL; 14.2 km/L; 32 GiB; 100 MB/s; 203 hp
    1 000 000 or CHF 1'250.50 => 1000000; 1250.5 CHF
    5 minutes to 10 minutes => 5 min; 10 min <range
    `$1,900`, `19억`, `3~4kg` => 1900 USD; 1900000000; 3 kg; 4 kg <range
    `8080`, `$1`, `x = 5 kg`, UTC+09:00 =>
"""


@pytest.mark.parametrize(("text", "expected"), cases(LABELS) + cases(WORDS) + cases(UNITS))
def test_readings(text, expected):
    assert readings(text) == expected


@pytest.mark.parametrize(
    ("text", "hour", "minute"),
    [
        ("a quarter to six", 5, 45), ("a quarter to one pm", 12, 45), ("half past five", 5, 30),
        ("20 minutes past 4", 4, 20), ("6시 10분 전입니다", 5, 50), ("6시 10분 전에 오세요", 6, 10),
        ("일곱 시 삼십 분", 7, 30), ("at 1 in the morning", 1, None), ("at 7 tonight", 19, None),
    ],
)  # fmt: skip
def test_spoken_times(text, hour, minute):
    (mention,) = read(text)
    assert (mention.when.hour, mention.when.minute) == (hour, minute)


@pytest.mark.parametrize("text", ["84é", "İİ 84é", "I\u0307 84ř"])
def test_any_latin_letter_makes_a_code(text):
    assert read(text) == []


def test_a_date_keeps_its_slash():
    assert [m.when.day for m in read("on 5/28 sales rose, so 5/29 works")] == [28, 29]


def test_a_zone_takes_its_offset():
    assert [m.when.utc_offset for m in read("5:47 PM (UTC+9); 09:00 GMT-3:30")] == [540, -210]


def test_a_rough_size_reaches_to_the_next():
    assert [m.value + m.width for m in read("수백 명과 두세 개")] == [1000, 4]


@pytest.mark.parametrize("mark", ["\u200b", "\u200d", "\u00ad", "\u2066", "\ufeff", "\x1b[32m", "\x1b[1;38;5;208m"])
def test_what_is_not_shown_changes_nothing(mark):
    text, seeded = "약 19억 5,000만 원, $1,486.50, 세 곳", random.Random(1)
    for _ in range(20):
        cut = seeded.randrange(len(text))
        assert readings(text[:cut] + mark + text[cut:]) == readings(text)


def test_decomposed_hangul_keeps_its_offsets():
    text = "café 매매가는 약 십구억 원, 세 곳"
    pieces = normalize("NFD", text)
    whole, offsets = composed(pieces)
    assert (whole, offsets[-1], locale_of(pieces)) == (text, len(pieces), "ko-KR")
    assert [normalize("NFC", pieces[m.start : m.end]) for m in read(pieces)] == ["십구억 원", "세 곳"]
    assert composed(text) == (text, None)


def test_shuffled_sentences_give_ordered_spans():
    pieces = [piece for text, _ in cases(LABELS) + cases(WORDS) + cases(UNITS) for piece in text.split()]
    seeded = random.Random(2)
    for _ in range(1500):
        text = seeded.choice(("", " ", " ", "-")).join(seeded.choices(pieces, k=5))
        text = normalize(seeded.choice(("NFC", "NFD")), text)
        end = 0
        for mention in read(text):
            assert end <= mention.start < mention.end <= len(text), text
            end = mention.end
