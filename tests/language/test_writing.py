from datetime import UTC, date, datetime, time
from decimal import Decimal
from fractions import Fraction
from zoneinfo import ZoneInfo

import pytest
from babel.numbers import list_currencies
from hypothesis import given, settings
from hypothesis import strategies as st

from speakable.errors import SpeakableError
from speakable.language import attach, display, locales, read
from speakable.values import units
from speakable.values.rounding import agrees

seeded = settings(derandomize=True, max_examples=300, deadline=None)
amounts = st.builds(lambda n, p: Decimal(n).scaleb(p), st.integers(-(10**9), 10**9), st.integers(-3, 9))


@pytest.mark.parametrize(
    ("value", "unit", "options", "korean", "english"),
    [
        (1900000000, "KRW", {}, "19억", "₩1,900,000,000"),
        (1950000000, "KRW", {}, "19억 5,000만 원", "₩1,950,000,000"),
        ("705,000,000", "KRW", {}, "7억 500만 원", "₩705,000,000"),
        (1950000000, "KRW", {"digits": -8}, "약 20억", "about ₩2,000,000,000"),
        (1486.5, "USD", {}, "1,486.50달러", "$1,486.50"),
        (1000, "USD", {"rent": 65}, "보증금 1,000달러 / 월세 65달러", "$1,000 deposit, $65 a month"),
        (84.92, "m2", {"basis": "전용면적 기준"}, "전용 84.92㎡", "84.92 m²"),
        (0.136, "ratio", {}, "13.6%", "13.6%"),
        (Fraction(42, 310), "ratio", {}, "약 13.5%", "about 13.5%"),
        (90, "min", {}, "1시간 30분", "1 hour 30 minutes"),
        (12, None, {"kind": "rank"}, "12위", "12th"),
        (date(2026, 5, 28), None, {"as_of": True}, "2026년 5월 28일 기준", "as of May 28, 2026"),
        (time(15, 5), None, {}, "오후 3시 5분", "3:05 PM"),
        (
            datetime(2026, 5, 27, 20, tzinfo=UTC), None, {"kind": "date", "timezone": ZoneInfo("Asia/Seoul")},
            "2026년 5월 28일", "May 28, 2026",
        ),
    ],
)  # fmt: skip
def test_display(value, unit, options, korean, english):
    assert display(value, unit, locale="ko-KR", **options) == korean
    assert display(value, unit, locale="en-US", **options) == english


@pytest.mark.parametrize("value", [None, True, "soon", float("nan")])
def test_what_is_no_value_is_refused(value):
    with pytest.raises(SpeakableError):
        display(value, "KRW", locale="ko-KR")


def read_back(value, unit, locale):
    text = display(value, unit, locale=locale)
    mentions = read(text, locale)
    assert len(mentions) == 1, text
    (mention,) = mentions
    true = units.convert(value, unit, mention.unit or unit) if unit else value
    assert mention.unit or unit is None or text[-1] in "억조경", text
    assert true is not None, text
    assert agrees(mention, true) if mention.hedge else mention.value == true, text


@pytest.mark.parametrize("locale", locales())
def test_every_unit_and_currency_is_read_back(locale):
    for unit in [*units.codes(), *sorted(list_currencies()), "명", None]:
        for value in ("1", "-5", "7200", "1234.5", "120000000"):
            read_back(Decimal(value), unit, locale)


@seeded
@given(amounts, st.sampled_from(["KRW", "USD", "KWD", "m", "s", "ratio", "m2", "명", None]), st.sampled_from(locales()))
def test_any_amount_is_read_back(value, unit, locale):
    read_back(value, unit, locale)


@seeded
@given(st.datetimes(datetime(1900, 1, 1), datetime(2100, 1, 1)), st.sampled_from(locales()))
def test_any_moment_is_read_back(value, locale):
    (mention,) = read(display(value, locale=locale), locale)
    when = mention.when
    assert (when.year, when.month, when.day, when.hour, when.minute or 0) == value.timetuple()[:5]
    assert not when.half_day_open


@pytest.mark.parametrize(
    ("word", "following", "expected"),
    [
        ("19억", "는 비싸요", "은 비싸요"),
        ("84㎡", "이에요.", "예요."),
        ("3일", "으로는", "로는"),
        ("5%", "**이 올랐다", "**가 올랐다"),
        ("19억", "가량", "가량"),
        ("19억", "입니다", "입니다"),
    ],
)
def test_attach(word, following, expected):
    assert attach(word, following, "ko-KR") == expected
