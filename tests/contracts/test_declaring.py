from datetime import UTC, datetime
from decimal import Decimal

import pytest

from speakable import Contract, lint
from speakable.errors import ContractError

NOW = datetime(2026, 5, 28, 5, tzinfo=UTC)
DOLLARS = {"money": {"unit": "USD", "basis": None, "caveat": None}}
MONEY = {"kind": "money"}


def test_defaults_fill_what_a_field_leaves_out_or_open():
    contract = Contract(
        defaults={"money": DOLLARS["money"] | {"scale": 0.01, "ttl": "1d"}},
        fields={
            "a": MONEY,
            "b": {"kind": "money", "unit": None, "scale": None},
            "whole": {"unit": "USD", "scale": 1, "ttl": None},
            "won": {"unit": "KRW"},
        },
        locale="en-US",
    )
    for each in (contract, Contract.from_dict(contract.to_dict())):
        out = each.apply(dict.fromkeys(contract.fields, 1250), strict=True)
        assert [out[f"{name}_raw"] for name in contract.fields] == [12.5, 12.5, 1250, 1250]
        assert each.fields["whole"].lifetime is None and "a_basis" not in out


def test_a_name_wins_over_a_pattern_and_a_hidden_pattern_over_the_rest():
    fields = {"*_cents": MONEY | {"scale": 0.01}, "cost*": {"speakable": False}, "odd_cents": {"kind": "count"}}
    contract = Contract(defaults=DOLLARS, fields=fields)
    out = contract.apply({"fee_cents": 250, "cost_cents": 99, "odd_cents": 3, "Cost Basis": 7, "cents": 1})
    assert (out["fee_cents_display"], out["odd_cents_raw"], out["cents"]) == ("$2.50", 3, "[undeclared]")
    assert out["cost_cents"] == out["Cost Basis"] == "[hidden]"
    assert contract.field_at(("x", "fee_cents")).name == "fee_cents"


def test_the_currency_comes_from_the_nearest_sibling():
    amount = {"unit_from": "currency", "scale": "minor", "basis": None, "caveat": None}
    contract = Contract(locale="en-US", fields={"amount": amount})
    lines = [{"amount": 1250}, *({"amount": 1250, "currency": code} for code in ("jpy", "KWD", "HUF", "points"))]
    out = contract.apply({"currency": "usd", "lines": lines})["lines"]
    assert [(line["amount_raw"], line["amount_unit"]) for line in out[:4]] == [
        (12.5, "USD"),
        (1250, "JPY"),
        (1.25, "KWD"),
        (12.5, "HUF"),
    ]
    assert out[4]["amount"] == contract.apply({"amount": 5})["amount"] == "[invalid]"
    assert contract.apply({"amount": None}, strict=True)["amount_raw"] is None
    assert contract.field_for(("amount",), {}, {"currency": "eur"}).value(1250) == Decimal("12.5")


@pytest.mark.parametrize(
    ("entry", "cell", "value"),
    [
        ({"unit": "USD"}, "$ (1,200)", -1200),
        ({"unit": "ratio"}, "12.5%", Decimal("0.125")),
        ({"unit": "KRW"}, "1,234만원", 12340000),
        ({"unit": "KRW"}, "$5", None),
        ({"unit": "KRW", "scale": 10000}, "1,234원", None),
    ],
)
def test_a_written_unit_must_fit(entry, cell, value):
    assert Contract(fields={"x": entry}).fields["x"].value(cell) == value


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ({"at": "2026-04-14T20:00:00.0000000", "timeZone": "UTC"}, "3:00 PM"),
        ({"at": "2026-04-14T13:00", "timeZone": "Pacific Standard Time"}, "3:00 PM"),
        ({"at": "2026-04-15T05:00", "at_tz": "+09:00", "tz": "UTC"}, "3:00 PM"),
        ({"timezone": "America/New_York", "hours": {"at": ["2026-04-14T16:00"]}}, "3:00 PM"),
        ({"at": "2026-04-14T20:00Z", "timeZone": "Asia/Seoul"}, "3:00 PM"),
        ({"at": "2026-04-14T15:00"}, "3:00 PM"),
        ({"at": "2026-04-14T15:00", "timeZone": "somewhere"}, "[invalid]"),
        ({"at": "9999-12-31"}, "not available"),
    ],
)
def test_a_time_is_in_the_zone_beside_it(data, said):
    contract = Contract(timezone="America/Chicago", fields={"at": {"kind": "datetime"}})
    assert said in str(contract.apply(data))


def test_computed_fields():
    contract = Contract(
        defaults=DOLLARS,
        exclude_when={"void": True},
        fields={
            "total": MONEY | {"compute": "sum(lines.subtotal) * (1 + tax)"},
            "subtotal": MONEY | {"compute": "cents * quantity"},
            "cents": MONEY | {"scale": 0.01, "ttl": "1h"},
            "quantity": {"kind": "count"},
            "tax": {"unit": "ratio", "numerator": None, "denominator": None},
        },
    )
    lines = [{"cents": 1999, "quantity": 3}, {"cents": 500, "quantity": 1}, {"cents": 9, "quantity": 1, "void": True}]
    order = {"tax": 0.0825, "lines": lines}
    out = contract.apply(order, NOW, strict=True)
    assert (out["total_display"], out["total_formula"]) == ("$70.33", "sum(lines.subtotal) * (1 + tax)")
    assert out["lines"][0]["subtotal_raw"] == 59.97 and "total" not in order
    assert contract.fields["total"].lifetime == contract.fields["cents"].lifetime
    assert contract.computed(contract.computed(order))["total"] == Decimal("70.33")
    assert contract.apply({"tax": 0, "lines": [{"cents": None, "quantity": 1}]})["total_raw"] is None
    assert contract.apply({"tax": 0, "lines": [{"quantity": 1}]})["total_raw"] is None
    assert contract.apply({"tax": 0, "lines": []})["total_raw"] == 0
    assert lint(order, contract).ok


def test_a_computed_field_is_hidden_with_its_operand_unless_declared_otherwise():
    fields = {
        "price": MONEY,
        "cost": MONEY | {"speakable": False},
        "margin": MONEY | {"compute": "price - cost"},
        "double": MONEY | {"compute": "margin * 2"},
        "offer": MONEY | {"compute": "round(cost * 1.3, -2)", "speakable": True},
        "half": MONEY | {"compute": "price / 2"},
    }
    contract = Contract(defaults=DOLLARS, fields=fields)
    out = contract.apply({"price": 1000, "cost": 617, "memo": "we make $383"})
    assert out["margin"] == out["double"] == "[hidden]" and out["memo"] == "we make [hidden]"
    assert (out["offer_raw"], out["offer_formula"]) == (800, None)
    assert contract.apply({"price": 1000, "price_speakable": False})["half"] == "[hidden]"


def test_computing_with_dates_rates_and_currencies():
    fields = {
        "start": {"kind": "date"},
        "end": {"kind": "date"},
        "nights": {"kind": "count", "compute": "days(start, end)"},
        "paid": {"unit_from": "currency", "scale": "minor"},
        "all": {"unit_from": "currency", "compute": "sum(bills.paid)"},
        "share": {"unit": "ratio", "compute": "nights / 3"},
    }
    contract = Contract(timezone="UTC", defaults=DOLLARS, fields=fields)
    stay = {"start": "2026-02-27", "end": "2026-03-01", "currency": "EUR", "bills": [{"paid": 150}, {"paid": 100}]}
    out = contract.apply(stay, strict=True)
    assert (out["nights_raw"], out["all_display"], out["share_display"]) == (2, "€2.50", "about 66.7%")
    assert lint(stay, contract).ok
    stay["bills"].append({"paid": 100, "currency": "JPY"})
    assert contract.apply(stay)["all_raw"] is None


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"defaults": {"mony": {}}}, "did you mean 'money'"),
        ({"defaults": {"money": {"unti": "USD"}}}, "defaults.money: unknown key"),
        ({"defaults": {"money": {"labels": ["x"]}}}, "can't share"),
        ({"fields": {"a": {"unit": "USD", "unit_from": "c"}}}, "keep one"),
        ({"fields": {"a": {"unit": "km", "scale": "minor"}}}, "no positive number"),
        ({"fields": {"a": {"compute": "b +"}}}, "fields.a.compute: the expression ends"),
        ({"fields": {"a": {"compute": "b"}, "b": {"compute": "a"}}}, "uses itself"),
        ({"fields": {"a": {"compute": "b", "scale": 100}}}, "remove any scale"),
        ({"fields": {"a": {"kind": "count", "compute": "prise * 2"}}}, "prise, which no field declares"),
        ({"fields": {"a": {"unit": "USD", "caveat": None}}}, "`basis: null`"),
    ],
)
def test_mistakes_are_named(settings, message):
    with pytest.raises(ContractError, match=message):
        Contract(**settings).require_complete()
