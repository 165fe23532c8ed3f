import copy
import json
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from speakable import Contract, SpeakableError
from speakable.errors import ContractError

NOW = datetime(2026, 5, 27, 23, 30, tzinfo=UTC)  # already the 28th in Seoul
PRICE = {"kind": "money", "unit": "KRW", "basis": "매물 등록가", "caveat": "실거래가가 아니라 등록가 기준"}
AREA = {"kind": "area", "unit": "m2", "basis": "전용면적 기준"}
RATE = {"kind": "rate", "unit": "ratio", "numerator": "won", "denominator": "tried"}
SECRET = {"kind": "money", "unit": "KRW", "speakable": False}
DEAL_DATE = {"kind": "date", "from": ["y", "m", "d"]}


def contract(exclude_when=None, **fields):
    return Contract(locale="ko-KR", timezone="Asia/Seoul", exclude_when=exclude_when or {}, fields=fields)


def text(value):
    return json.dumps(value, ensure_ascii=False, allow_nan=False)


def test_money_has_every_part():
    assert contract(price=PRICE).apply({"price": 1900000000}, NOW) == {
        "price_raw": 1900000000,
        "price_unit": "KRW",
        "price_display": "19억",
        "price_basis": "매물 등록가",
        "price_caveat": "실거래가가 아니라 등록가 기준",
        "price_freshness": "2026-05-28 조회 기준",
        "price_speakable": True,
    }


def test_the_other_kinds():
    walk = {"kind": "distance", "unit": "m", "route_basis": "도보"}
    data = {"area": 84.92, "date": "2026-05-28", "due": "2026-06-01", "walk": 450, "r": 0.136, "won": 34, "tried": 250}
    out = contract(area=AREA, date={"kind": "date"}, due={"kind": "date"}, walk=walk, r=RATE).apply(
        data, NOW, strict=True
    )
    assert (out["area_display"], out["area_basis"]) == ("전용 84.92㎡", "전용면적 기준")
    assert (out["date_display"], out["due_display"]) == ("2026년 5월 28일 기준", "2026년 6월 1일")
    assert (out["date_timezone"], out["date_freshness"]) == ("Asia/Seoul", "2026-05-28 조회 기준")
    assert out["walk_route_basis"] == "도보"
    assert [out[f"r_{part}"] for part in ("display", "numerator", "denominator", "formula")] == [
        "13.6%",
        34,
        250,
        "won / tried",
    ]


def test_scaled_strings_joined_dates_and_exclusion_leave_the_input_alone():
    deal = {"price": "190,000", "y": "2024", "m": "1", "d": "19", "state": None}
    data = {"body": {"items": [deal | {"state": "O"}, deal]}, "last": deal | {"state": "O"}}
    before = copy.deepcopy(data)
    out = contract({"state": "O"}, price=PRICE | {"scale": 10000}, sold=DEAL_DATE).apply(data, NOW, strict=True)
    [item] = out["body"]["items"]
    assert (item["price_raw"], item["price_display"], item["sold_raw"]) == (1900000000, "19억", "2024-01-19")
    assert "y" not in item and out["last"] == "[excluded]" and data == before


def test_objects():
    @dataclass
    class Home:
        price: Decimal
        wait: timedelta

    homes = contract(price=PRICE, wait={"kind": "duration", "unit": "min"})
    [out] = homes.apply((Home(Decimal("19E8"), timedelta(hours=1)),), NOW)
    assert (out["price_raw"], out["wait_raw"]) == (1900000000, 60)


def test_pydantic_models():
    home = pytest.importorskip("pydantic").create_model("Home", price=int)(price=1900000000)
    assert contract(price=PRICE).apply(home, NOW)["price_display"] == "19억"


def test_no_digit_is_lost_in_json():
    data = {"price": [Decimal("12345678901234567.89"), "0.1", 10**30]}
    assert json.loads(text(contract(price=PRICE).apply(data, NOW)))["price_raw"] == [
        "12345678901234567.89",
        0.1,
        10**30,
    ]


@pytest.mark.parametrize("null", [None, "", " ", float("nan")])
def test_null_is_never_zero(null):
    out = contract(price=PRICE).apply({"price": null}, NOW, strict=True)
    assert (out["price_raw"], out["price_display"]) == (None, "정보 없음")


@pytest.mark.parametrize("number", [7, 0, 1.5, Decimal(7), "190,000", " 7 ", "1e5", "1.234,56", "1 900", "１２", "007"])
def test_undeclared_numbers_are_withheld(number):
    out = Contract.from_dict({}).apply({"a": number, "b": [[number]], "c": {"d": number}})
    assert out == {"a": "[undeclared]", "b": [["[undeclared]"]], "c": {"d": "[undeclared]"}}
    assert Contract.from_dict({}).apply(number) == "[undeclared]"


def test_text_flags_and_ids_pass():
    data = {"name": "래미안 2차", "ram": "8 GB", "on": "2026-05-28", "new": True, "gone": None, "no": 7, "tag": "[new]"}
    assert contract(no={"kind": "id"}).apply(data, strict=True) == data


@pytest.mark.parametrize(
    ("entry", "stored"),
    [
        (PRICE, "4242 or so"),
        (PRICE, True),
        (PRICE, float("inf")),
        (PRICE, "4242" * 50_000),
        (PRICE, "4242e999999999"),
        (PRICE | {"as_of": "absent"}, 4242),
        (AREA, -4242),
        ({"kind": "count"}, 4242.5),
        ({"kind": "date"}, "01/02/4242"),
    ],
    ids=lambda value: str(value)[:15],
)
def test_a_breach_is_withheld_and_never_quoted(entry, stored, caplog):
    assert contract(x=entry).apply({"x": stored}, NOW) == {"x": "[invalid]"}
    with pytest.raises(ContractError, match="'x'") as error:
        contract(x=entry).apply({"x": stored}, NOW, strict=True)
    assert "'x'" in caplog.text and "4242" not in caplog.text + str(error.value)


def test_the_developer_is_told_once_a_field(caplog):
    gate = contract()
    for _ in range(2):
        gate.apply({"homes": [{"views": 1}, {"views": 2}], "by_id": {"a": {"views": 3}}})
    [record] = caplog.records
    assert record.name == "speakable" and "'homes.views'" in record.message and "`views: {kind:" in record.message
    with pytest.raises(ContractError, match="views"):
        gate.apply({"views": 1}, strict=True)


@pytest.mark.parametrize("view", ["full", "display"])
@pytest.mark.parametrize(
    ("fields", "record"),
    [
        ({"s": SECRET}, {"s": 1717000000}),
        ({"s": SECRET}, {"s": "약 17억"}),
        ({"s": SECRET, "price": PRICE, "no": {"kind": "id"}}, {"s": [{"price": 1717000000, "no": 17, "t": "17"}]}),
        ({"s": SECRET}, {"s_raw": 1717000000, "s_display": "17억쯤"}),
        ({"s": SECRET}, {"s": 1717000000, "memo": "17억 1,700만 원까지 가능", "log": [{"t": "1717000000 입력"}]}),
        ({"s": SECRET | {"scale": 10000}}, {"memo": "171,700까지", "inner": {"s": "171,700"}}),
        ({"s": SECRET}, {"body": '{"s": "17억"}'}),
        ({"r": RATE, "won": SECRET}, {"r": 0.5, "won": 1717, "tried": 3434}),
        ({"r": RATE | {"speakable": False}}, {"r": 0.5, "won": 1717, "tried": 3434}),
        ({"r": RATE}, {"r": 0.5, "won": 1717, "won_speakable": False, "tried": 3434}),
        ({"r": RATE | {"numerator": "s.n"}, "s": SECRET}, {"r": 0.5, "s": {"n": 1717}, "tried": 3434}),
        ({"price": PRICE | {"as_of": "s"}, "s": {"speakable": False}}, {"price": 5, "s": "2026-05-17"}),
        ({"sold": DEAL_DATE, "d": {"speakable": False}}, {"y": 2026, "m": 5, "d": 17}),
        ({"sold": DEAL_DATE | {"speakable": False}}, {"y": 2026, "m": 5, "d": "17일"}),
        ({}, {"value_raw": 1717000000, "value_display": "17억", "speakable": False}),
        ({"price": PRICE}, {"price": 1717000000, "price_speakable": False}),
    ],
)
def test_no_side_door(fields, record, view, caplog):
    for data in (record, [record]):
        out = text(contract(**fields).apply(data, NOW, view=view)) + " ".join(caplog.messages)
        assert "17" not in out and "3434" not in out


def test_a_hidden_field_leaves_a_marker_and_the_rest_of_the_text():
    data = {"s": 1800000000, "memo": "18억까지 가능, 18층"}
    out = contract(s=SECRET).apply(data, strict=True)
    assert out == {"s": "[hidden]", "s_speakable": False, "memo": "[hidden]까지 가능, 18층"}


def test_freshness_comes_from_the_nearest_as_of():
    homes = contract(price=PRICE | {"as_of": "at", "ttl": "1d"})
    data = {"at": "2026-05-27T20:00:00Z", "homes": [{"price": 1}, {"price": 2, "at": "2026-05-01"}]}
    fresh, old = homes.apply(data, NOW)["homes"]
    assert fresh["price_freshness"] == "2026년 5월 28일 기준"
    assert old["price_freshness"].startswith("2026년 5월 1일 기준 (유효 기간 지남")
    brief = homes.apply(data, NOW, view="display")
    assert ["price_freshness" in home for home in brief["homes"]] == [False, True]
    assert brief["homes_notes"]["price_freshness"] == "항목별 at 기준"


def test_the_display_view_states_notes_once_and_stays_small():
    homes = [{"name": f"한빛{n}", "price": 1_905_000_000 + n * 10**7, "area": 84.92} for n in range(50)]
    out = contract(price=PRICE, area=AREA).apply({"homes": homes}, NOW, view="display")
    assert out["homes"][0] == {"name": "한빛0", "price": "19억 500만 원", "area": "전용 84.92㎡"}
    assert text(out).count(PRICE["caveat"]) == 1 and "_raw" not in text(out)
    assert len(text(out)) <= 1.5 * len(text({"homes": homes}))
    bare = contract(price=PRICE, area=AREA).apply(homes, NOW, view="display")
    assert bare == {"items": out["homes"], "items_notes": out["homes_notes"]}


def test_a_naive_now_is_refused():
    with pytest.raises(SpeakableError, match="time zone"):
        contract().apply({}, datetime(2026, 5, 28))


KEYS = st.sampled_from(["s", "price", "r", "won", "tried", "y", "m", "d", "at", "other", "speakable", "price_raw"])
LEAVES = (
    st.none() | st.booleans() | st.floats() | st.integers() | st.sampled_from(["", "1", "2026-05-28", "[1]", "a 1"])
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.recursive(LEAVES, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner), max_leaves=12), st.booleans())
def test_any_data_gives_json_without_the_secret(data, brief):
    gate = contract(s=SECRET, price=PRICE | {"as_of": "at"}, r=RATE | {"denominator": "s"}, sold=DEAL_DATE)
    out = gate.apply({"s": 918273645, "data": data}, NOW, view="display" if brief else "full")
    assert "918273645" not in text(out)
