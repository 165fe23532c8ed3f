from datetime import UTC, date, datetime, time
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speakable import read_table, stored
from speakable.values.mention import When

SEOUL = ZoneInfo("Asia/Seoul")
seeded = settings(derandomize=True, deadline=None, max_examples=150)

NUMBERS = [
    ("(1,200)", "-1200", None), ("$ (1,200)", "-1200", "USD"), ("($1,200.50)", "-1200.50", "USD"),
    ("12.5%", "12.5", "percent"), ("(12.5)%", "-12.5", "percent"), ("1,234원", "1234", "KRW"), ("−3", "-3", None),
    ("1,200-", "-1200", None), ("1 900 000", "1900000", None), ("1.234,56", "1234.56", None), ("8 GB", "8", "GB"),
    ("12,50 €", "12.50", "EUR"), ("USD 40", "40", "USD"), ("US$40", "40", "USD"), ("$ -", "0", "USD"),
]  # fmt: skip


@pytest.mark.parametrize(("cell", "value", "unit"), [*NUMBERS, ("1,234만원", "12340000", "KRW"), (0.1, "0.1", None)])
def test_a_cell_gives_its_number_and_unit(cell, value, unit):
    assert stored.number(cell) == (Decimal(value), unit)


@pytest.mark.parametrize(("cell", "value", "unit"), NUMBERS)
def test_a_table_reads_a_cell_the_same(cell, value, unit):
    assert read_table([{"name": "a", "x": cell}]).statistic("sum", "x") == Decimal(value)


@pytest.mark.parametrize("cell", ["1st", "3월", "1.2M", "1,23", "1.2.3", "(12", "2026-01-02", "A1", "", True, None, []])
def test_what_is_no_number(cell):
    assert stored.number(cell) is None


def test_the_column_decides_the_decimal_mark():
    assert [found.value for found in stored.numbers(["1.234", "12,5", 3])] == [1234, Decimal("12.5"), 3]
    assert stored.numbers(["1,234", "2,500", "12,34"]) == [(1234, None), (2500, None), None]


@pytest.mark.parametrize(
    "cell",
    ["2026-05-28", "2026.5.28.", "2026/05/28", "20260528", 20260528, "May 28, 2026", "2026년 5월 28일", "28/05/2026"],
)
def test_dates(cell):
    assert stored.moment(cell, SEOUL) == date(2026, 5, 28)


@pytest.mark.parametrize(
    "cell",
    [
        "2026-05-27T23:30:00Z", "2026-05-28 8:30", "202605280830", 1779924600, 1779924600000, "5/28/2026 8:30 AM",
        "Wed, 27 May 2026 23:30:00 GMT", "2026-05-27 23:30:00 UTC", "2026. 5. 28. 오전 8:30:00", "20260527T233000Z",
    ],
)  # fmt: skip
def test_times_are_in_the_zone(cell):
    assert stored.moment(cell, SEOUL).isoformat() == "2026-05-28T08:30:00+09:00"


@pytest.mark.parametrize("cell", ["01/02/2024", "24.04.30", "2026-02-30", "soon", 2026, None, True, [], "9999-12-31"])
def test_a_date_is_never_guessed(cell):
    assert stored.moment(cell, SEOUL) is None


def test_joined_dates():
    assert stored.joined_moment(["2024", "1", 19.0]) == stored.joined_moment([202401, "19"]) == date(2024, 1, 19)
    assert stored.joined_moment(["20240119", 630], SEOUL) == datetime(2024, 1, 19, 6, 30, tzinfo=SEOUL)
    assert stored.joined_moment([2024, 2, 30]) is stored.joined_moment([2024, None, 1]) is None


def test_the_column_decides_day_first():
    assert stored.moments(["15/01/2026", "03/02/2026"])[1] == stored.Moment(When(2026, 2, 3, 1))
    assert stored.moments(["01/15/2026", "03/02/2026"])[1] == stored.Moment(When(2026, 3, 2, 0))
    [open_order] = stored.moments(["03/02/2026"])
    assert {open_order.when.month, *(other.month for other in open_order.others)} == {2, 3}


@pytest.mark.parametrize(
    ("name", "cell", "when"),
    [
        ("basDd", "20260306", When(2026, 3, 6, 4)), ("stck_cntg_hour", "135410", When(hour=13, minute=54)),
        ("dep_time", 517, When(hour=5, minute=17)), ("opens", "9:30", When(hour=9, minute=30)),
        ("x", "3:30 PM", When(hour=15, minute=30)), ("x", time(9, 5), When(hour=9, minute=5)),
        ("buildYear", "2009", When(2009)), ("계약년월", 202602, When(2026, 2)), ("x", "2026-02", When(2026, 2)),
        ("day", "Tuesday", When(weekday=1)), ("dt", 1779924600, When(2026, 5, 27, 2, 23, 30)),
        ("time", "13480177", When(hour=13, minute=48)), ("tradetime", "09000000", When(hour=9, minute=0)),
        ("fill_time", "20301599", When(hour=20, minute=30)), ("tradetime", "20251211", When(2025, 12, 11, 3)),
        ("lastday", "20251211", When(2025, 12, 11, 3)), ("BASDT", "20251211", When(2025, 12, 11, 3)),
    ],
)  # fmt: skip
def test_the_name_says_what_digits_mean(name, cell, when):
    assert stored.moments([cell], name)[0].when == when


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("price", 20260306), ("price", "1900000000"), ("response_time", "1200"), ("time", 1200), ("duration", "3:45"),
        ("visits_last_year", 2019), ("version", "10.2.11"), ("name", "May"), ("score", "3:1"), ("rooms", 2009),
        ("opening_balance", 1900000000), ("day", 15), ("stay", "3일"),
        ("time", 13480177), ("time", "13610177"), ("uptime", "13480177"), ("code", "13480177"), ("lastday", "20251311"),
        ("lastday", 20251211), ("lastday", "1900000000"), ("salestoday", "20251211"), ("usdt", "20251211"),
    ],
)  # fmt: skip
def test_what_holds_no_moments(name, cell):
    assert stored.moments([cell], name) is None


def test_the_column_decides_between_dates_and_times_in_eight_digits():
    assert [found and found.when.hour for found in stored.moments(["20011205", None, "13480177"], "time")] == [
        20,
        None,
        13,
    ]
    assert stored.moments(["20251211", "20250230"], "time") == [stored.Moment(When(2025, 12, 11, 3)), None]


def test_zones_hours_and_sentinels():
    arrival, never, unset = stored.moments(
        ["2026-05-27T16:30-07:00", "9999-12-31T23:59-07:00", datetime.min], "", SEOUL
    )
    assert (arrival.when.hour, arrival.local.hour, never, unset) == (8, 16, None, None)
    assert arrival.instant == datetime(2026, 5, 27, 23, 30, tzinfo=UTC)
    assert stored.moments(["17:0-21:0"]) == [stored.Moment(When(hour=17, minute=0), until=When(hour=21, minute=0))]


@seeded
@given(st.lists(st.text("0123456789-/.:, TZ+$()%e", max_size=22) | st.integers() | st.floats() | st.datetimes()))
def test_no_cell_crashes(cells):
    assert len(stored.moments(cells, "start_time", SEOUL) or cells) == len(stored.numbers(cells)) == len(cells)


@pytest.mark.parametrize(
    "cells", [["15/01/2026", "03/02/2026"], ["1/15/26 3:04 PM", "2/3/26 12:00 AM"], ["2026.1.15.", "3 Feb 2026"]]
)
def test_a_table_reads_dates_the_same(cells):
    rows = read_table([{"day": cell} for cell in cells]).rows()
    assert [stored.when_of(row["day"]) for _, row in rows] == [found.when for found in stored.moments(cells)]
