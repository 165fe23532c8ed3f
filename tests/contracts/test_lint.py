from datetime import UTC, datetime

import pytest

from speakable import Contract, assert_speakable, lint

NOW = datetime(2026, 5, 28, 5, tzinfo=UTC)
PRICE = {"price_raw": 1900000000, "price_unit": "KRW", "price_display": "19억", "freshness": "2026-05-28 조회 기준"}
AREA = {"area_raw": 84.92, "area_unit": "m2", "area_display": "전용 84.92㎡"}
DATE = {"date_raw": "2026-05-28", "date_display": "2026년 5월 28일", "freshness_note": "조회 시점 기준"}
RATE = {"rate_raw": 0.135, "rate_display": "13.5%", "numerator": 42, "denominator": 310}
FIELDS = {
    "price": {"kind": "money", "unit": "KRW", "basis": "등록가", "caveat": None, "labels": ["가격"]},
    "floor_price": {"kind": "money", "unit": "KRW", "speakable": False},
    "area": {"kind": "area", "unit": "m2", "basis": "전용면적"},
    "walk": {"kind": "distance", "unit": "m", "route_basis": "도보"},
    "r": {"kind": "rate", "unit": "ratio", "numerator": "won", "denominator": "tried"},
    "seen": {"kind": "datetime"},
    "wait": {"kind": "duration", "unit": "min"},
    "place": {"kind": "rank"},
    "rooms": {"kind": "count"},
    "seats": {"kind": "count", "unit": "seats"},
    "no": {"kind": "id"},
}
HOME = {"name": "한빛", "price": 1950000000, "floor_price": 1717000000, "area": 84.92, "walk": 1200, "r": 42 / 310}
HOME |= {
    "won": 42,
    "tried": 310,
    "seen": "2026-05-27T23:30Z",
    "wait": 90,
    "place": 2,
    "rooms": [3, None],
    "seats": 1,
    "no": 7,
}


def homes(locale="ko-KR"):
    return Contract(locale=locale, timezone="Asia/Seoul", subject="name", fields=FIELDS)


def rules(*args, **options):
    return [problem.rule for problem in lint(*args, **options, now=NOW).problems]


def without(record, key):
    return {name: value for name, value in record.items() if name != key}


@pytest.mark.parametrize(
    "payload",
    [
        PRICE,
        AREA,
        DATE,
        RATE,
        PRICE | {"price_raw": "190,000", "price_unit": "만원"},
        PRICE | {"price_raw": 1950000000, "price_display": "약 20억"},
        AREA | {"area_display": "25.7평"},
        RATE | {"rate_raw": 13.5},
        {"as_of": "2026-05-28", "homes": [{"price": {"raw": 1200, "unit": "USD", "display": "$1,200"}}]},
    ],
)
def test_sound_payloads_pass(payload):
    report = lint(payload)
    assert (report.problems, report.tested) == ([], 1)


@pytest.mark.parametrize(
    ("payload", "rule"),
    [
        (without(PRICE, "price_unit"), "unit"),
        (without(PRICE, "price_display"), "display"),
        ({"price": 1900000000}, "display"),
        (PRICE | {"price_display": "1,900,000,000"}, "display-unit"),
        (without(PRICE, "freshness"), "freshness"),
        (without(DATE, "freshness_note"), "freshness"),
        (PRICE | {"price_display": "1억 9천만 원"}, "agreement"),
        (PRICE | {"price_display": "$1,900,000,000"}, "agreement"),
        (PRICE | {"price_raw": 1950000000, "price_display": "20억"}, "agreement"),
        (PRICE | {"price_raw": None, "price_display": "0원"}, "agreement"),
        (AREA | {"area_display": "84.92평"}, "agreement"),
        (DATE | {"date_display": "2026년 5월 29일"}, "agreement"),
        (RATE | {"rate_raw": 0.136, "rate_display": "13.6%"}, "rate"),
        (RATE | {"denominator": 0}, "rate"),
    ],
)
def test_each_fault_is_found(payload, rule):
    assert rules([payload]) == [rule]


@pytest.mark.parametrize("locale", ["ko-KR", "en-US"])
def test_our_own_output_passes(locale):
    applied = homes(locale).apply([HOME], NOW)
    assert rules(applied) == rules(applied, homes(locale)) == rules([HOME], homes(locale)) == []
    assert lint(applied).tested == 10


@pytest.mark.parametrize("locale", ["ko-KR", "en-US"])
@pytest.mark.parametrize(("stored", "raw"), [(2009, "2009"), ("202602", "2026-02")])
def test_a_date_may_stop_at_its_year_or_month(locale, stored, raw):
    applied = homes(locale).apply({"seen": stored}, NOW)
    assert applied["seen_raw"] == raw and rules(applied) == []
    assert rules(applied | {"seen_raw": "2011-03"}) == ["agreement"]


def test_raw_data_is_held_to_its_contract():
    assert rules([HOME | {"views": 1, "price": "협의"}] * 2, homes()) == ["contract", "contract"]
    assert rules([HOME | {"r": 0.2}], homes()) == ["rate"]
    assert rules({"p": 1}, {"fields": {"p": {"kind": "money", "unit": "KRW"}}}) == ["contract"]


def test_a_problem_never_holds_a_hidden_value():
    with pytest.raises(AssertionError, match="agreement") as error:
        assert_speakable(PRICE | {"price_display": "17억", "speakable": False})
    assert "17" not in str(error.value) and "19" not in str(error.value)


@pytest.mark.parametrize(
    ("data", "contract"),
    [
        ([HOME], homes()),
        (PRICE | {"floor_raw": 1717000000, "floor_unit": "KRW", "floor_speakable": False}, None),
        (PRICE | {"price_raw": 1717000000, "price_display": "17억 1,700만 원", "speakable": False}, None),
    ],
)
def test_an_answer_may_not_show_a_hidden_value(data, contract):
    report = lint(data, contract, "17억 1,700만 원까지 됩니다.", NOW)
    assert [problem.rule for problem in report.problems] == ["hidden"]
    assert "17" not in str(report.to_dict())


@pytest.mark.parametrize("applied", [False, True])
@pytest.mark.parametrize(
    ("cell", "ok"),
    [("19억 5,000만 원", True), ("1,950,000,000원", False), ("19.5억", False), ("1억 9,500만 원", False)],
)
def test_table_and_body_use_one_display(cell, ok, applied):
    answer = f"한빛의 가격은 19억 5,000만원입니다.\n\n| 이름 | 가격 |\n|---|---|\n| 한빛 | {cell} |\n"
    given = (homes().apply([HOME], NOW), None) if applied else ([HOME], homes())
    assert rules(*given, answer) == ([] if ok else ["same-display"])
