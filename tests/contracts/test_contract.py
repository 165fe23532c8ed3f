import json
import subprocess
import sys
from datetime import timedelta
from decimal import Decimal
from pathlib import Path

import pytest

from speakable import Contract, prompt_rules
from speakable.contracts.spec import json_schema
from speakable.errors import ContractError


def field(**entry):
    return {"fields": {"x": entry}}


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"feilds": {}}, "unknown key 'feilds'; did you mean 'fields'?"),
        (field(kind="money", speakble=False), "fields.x: unknown key 'speakble'; did you mean 'speakable'?"),
        (field(kind="mony"), "did you mean 'money'?"),
        (field(kind="money", unit="KRWW"), "did you mean 'KRW'?"),
        (field(kind="money", unit="ABC"), "unknown money unit 'ABC'"),
        (field(kind="money", unit="만원"), "write unit: KRW with scale: 10000"),
        (field(kind="area", unit="sq ft"), "did you mean 'ft2'?"),
        (field(kind="area", unit="kg"), "unknown area unit"),
        (field(kind="rate", unit="%"), "did you mean 'percent'?"),
        (field(kind="number", scale=0), "fields.x.scale"),
        (field(kind="number", ttl="soon"), "fields.x.ttl"),
        (field(speakable="never"), "fields.x.speakable: expected bool"),
        ({"fields": {"x": "money"}}, "fields.x: not a mapping"),
        ({"timezone": "Asia/Soul"}, "did you mean 'Asia/Seoul'?"),
        ({"locale": "ko_KR"}, "did you mean 'ko-KR'?"),
        ([], "a contract is a mapping"),
    ],
)
def test_a_mistake_is_one_helpful_line(settings, message):
    with pytest.raises(ContractError) as error:
        Contract.from_dict(settings)
    assert message in str(error.value) and "\n" not in str(error.value)


@pytest.mark.parametrize("unit", ["층", "세대", "kg", "°C", "seats", None])
def test_a_number_takes_any_unit(unit):
    assert Contract.from_dict(field(kind="number", unit=unit)).fields["x"].unit == unit


def test_a_partial_contract_loads_and_apply_names_every_gap():
    kinds = {"a": "money", "b": "area", "c": "distance", "d": "rate", "e": "date"}
    contract = Contract(fields={name: {"kind": kind} for name, kind in kinds.items()} | {"f": {"speakable": False}})
    with pytest.raises(ContractError) as error:
        contract.apply({})
    assert (
        "a needs unit, basis, caveat; b needs unit, basis; c needs unit, route_basis; "
        "d needs unit, numerator, denominator; e: a date needs the contract's timezone."
    ) in str(error.value)


def test_to_dict_keeps_null_apart_from_left_out():
    settings = {
        "locale": "en-US",
        "fields": {"a": {"kind": "money", "caveat": None, "scale": 0.01}, "b": {"from": ["y"]}},
    }
    assert json.loads(json.dumps(Contract.from_dict(settings).to_dict())) == settings


def test_the_longest_name_wins_and_hiding_reaches_inward():
    contract = Contract(fields={"temp": {"unit": "°F"}, "main.temp": {"unit": "°C"}, "inner": {"speakable": False}})
    assert contract.field_at(("city", "main", "temp")).unit == "°C"
    assert contract.field_at(("feels", "temp")).unit == "°F"
    assert contract.field_at(("main",)) is None
    assert not contract.field_at(("inner", "temp")).speakable
    assert not contract.field_at(("inner", "other")).speakable


def test_values_are_scaled_exactly():
    cents = Contract.from_dict(field(kind="money", unit="USD", scale=0.01, ttl="15min")).fields["x"]
    assert cents.value("1,999") == Decimal("19.99")
    assert cents.value(10**40 + 1) == Decimal("1" + "0" * 38 + ".01")
    assert cents.value(True) is None
    assert cents.lifetime == timedelta(minutes=15)


def test_exclusion():
    contract = Contract(exclude_when={"type": "O", "deal.state": [3, 4], "gone": True})
    assert all(map(contract.excludes, [{"type": "O "}, {"deal": {"state": "4"}}, {"gone": True}, {"gone": "true"}]))
    assert not any(map(contract.excludes, [{}, {"type": None}, {"deal": 3}, {"gone": False}]))


def test_the_published_schema_is_the_models():
    published = Path(__file__).parents[2] / "docs" / "contract.schema.json"
    assert json.loads(published.read_text("utf-8")) == json_schema(), "run: speakable init --schema"


@pytest.mark.parametrize("locale", ["ko-KR", "en-US"])
def test_five_prompt_rules(locale):
    assert [line[:2] for line in prompt_rules(locale).splitlines()[1:]] == ["1.", "2.", "3.", "4.", "5."]


def test_building_a_contract_imports_nothing_heavy():
    code = (
        "import sys, speakable; speakable.Contract(fields={'p': {'kind': 'money', 'unit': 'KRW'}});"
        "print({'yaml', 'babel', 'logging'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
