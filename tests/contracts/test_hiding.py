import json
from datetime import date
from decimal import Decimal

import pytest

from speakable import Contract
from speakable.contracts import mask

PRICE = {"kind": "money", "unit": "USD", "basis": "asking price", "caveat": None}
FLOOR = {"kind": "money", "unit": "USD", "speakable": False, "labels": ["최저가"]}
HOMES = Contract(locale="en-US", fields={"price": PRICE, "floor_price": FLOOR}, exclude_when={"status": "sold"})
BIRCH = {"name": "Birch", "price": 612000, "floor_price": 587300}
TEXTS = [
    f"ValidationError: {BIRCH}",
    f"Found: {json.dumps(BIRCH)}, so offer $587,300.",
    json.dumps([BIRCH, BIRCH])[:-9],
    json.dumps([BIRCH, BIRCH])[:-3],
    json.dumps(json.dumps(BIRCH)),
    repr(repr(BIRCH)),
    "Home(name='Birch', price=612000, floor_price=Decimal('587300'))",
    "name='Birch' price=612000 floor_price=587300",
    "name,price,floor_price\nBirch,612000,587300",
    "name,price,floor_price\nOak,612000,1\nBirch,587300\n\nElm,2,587300,x",
    "name;price;floorPrice\nBirch;612000;587300;extra",
    "| Name | Price | Floor Price (USD) |\n|--|--|--|\n| Birch | 612000 | $587,300 |",
    "| Field | Birch |\n|--|--|\n| Price | 612000 |\n| Floor price | $587,300 |",
    "    name   price  floor_price\n0  Birch  612000       587300",
    "name: Birch\nprice: 612000\nfloor_price: 587300",
    "- name: Birch\n  price: 612000\n  floor_price:\n  - 587300",
    "Floor price: $587,300",
    "name floor_price\nBirch 587300",
    "floor_price,floor_price\n1,587300",
    "The floor price of Birch is $587,300. It lists at 612000.",
    "최저가는 5억 8,730만 원입니다.",
    "https://example.test/offer?price=612000&floor_price=587300",
    "<home><price>612000</price><floor_price>587300</floor_price></home>",
    "<home><price>612000</price><floor_price>587300</floor_price><floor_price>5873",
    '<homes><home price="612000" floor_price="587300"/></homes>',
    '<home><price>612000</price><floor_price unit="USD">587300</floor_price><memo>take $587,300</memo></home>',
    "<r><home><price>612000</price></home><deal><cost>587300</cost><speakable>false</speakable></deal></r>",
    "<deal><by>A & B&nbsp;</by><speakable>0</speakable><cost>587300</cost><cost>5873",
    '<home><price>612000</price><cost speakable="false">587300</cost></home>',
    "<home><price>612000</price><cost>587300</cost><cost_speakable>false</cost_speakable></home>",
    'It is <cost speakable="false">587300</cost>.',
    "<cost>587300</cost><speakable>false</speakable>",
    "<deal><by>\x01</by><cost>587300</cost><speakable>false</speakable></deal>",
    "<table><tr><th rowspan=2>n</th><th>floor_price</th></tr>\n<tr><td>587300</td></tr></table>",
    "[('name', 'floor_price'), ('Birch', 587300)]",
    "[('floor_price', 587300), ('price', 612000)]",
    "{'cost': 587300, 'cost_speakable': False}",
    "cost=587300&cost_speakable=false",
]
DATA = [
    {"items": [BIRCH], "summary": "Birch will go to $587,300"},
    {"notes": [{"text": "Birch will go to 587300"}], "items": [BIRCH]},
    BIRCH | {"url": "https://example.test/offer/587300?min=587%2C300&ref=a587300"},
    [{"memo": "floor $587,300", "units": [BIRCH]}],
    [BIRCH, {"name": "Oak", "memo": "dearer than Birch's $587,300"}],
    [*({"floor_price": 900_001 + n} for n in range(200)), BIRCH, {"memo": "Birch takes 58만 7,300"}],
    {"columns": ["name", "floor_price"], "rows": [["Birch", "$587,300"]], "note": "587,300 is the least"},
    [["name", "Floor Price"], ["Birch", "$587,300"]],
    {"body": json.dumps({"memo": "take $587,300"}), "home": BIRCH},
    BIRCH | {"memo": "587 300 or 587.300,00 €", "url": "https://example.test/?min=587%2C300"},
    {"floor_price": "deal 5873-A", "memo": "see deal 5873-A"},
    {"FloorPrice": "$587,300"},
]


def digits(data):
    return (
        json.dumps(data, ensure_ascii=False).replace(",", "").replace("%2C", "").replace(" 300", "300").replace(".", "")
    )


@pytest.mark.parametrize("way", [HOMES.apply, HOMES.mask], ids=["apply", "mask"])
@pytest.mark.parametrize("data", [*TEXTS, *({"result": [text]} for text in TEXTS), *DATA], ids=lambda d: str(d)[:60])
def test_a_hidden_value_gets_through_in_no_form(data, way):
    seen = digits(way(data))
    assert "[hidden]" in seen
    assert "5873" not in seen and "8730" not in seen and "7300" not in seen
    assert ("612000" in seen) == ("612000" in digits(data)) or "extra" in seen


def test_text_that_hides_nothing_is_untouched():
    data = {"doc": "name,price\nOak,500\n", "note": "The floor is 3.", "on": date(2026, 1, 2), "n": Decimal("1.10")}
    assert HOMES.mask(data) is data and Contract().mask(data) is data
    assert HOMES.apply(data)["doc"] == data["doc"]


def test_a_hidden_word_inside_another_name_hides_nothing():
    text = "Low-cost, fast delivery\nunit_cost: 5\nThe cost of living rose.\nOpen 9 to 5"
    assert Contract(fields={"cost": FLOOR}).mask(text) == text


def test_masking_keeps_shapes_and_takes_flags_with_no_contract():
    data = {"columns": ["cost", "cost_speakable", "on"], "rows": [[5, False, date(2026, 1, 2)], [6, True, None]]}
    assert mask(data)["rows"] == [["[hidden]", False, date(2026, 1, 2)], [6, True, None]]
    assert mask({"cost": 5, "floor_price": 6}, [HOMES, Contract(fields={"cost": FLOOR})]) == dict.fromkeys(
        ("cost", "floor_price"), "[hidden]"
    )


def test_another_record_keeps_its_own_price_and_small_numbers():
    homes = [BIRCH, {"floor_price": 120}, {"price": 587300, "memo": "now $587,300, unit 120"}]
    assert HOMES.apply(homes)[2]["memo"] == "now $587,300, unit 120"


def test_a_dotted_name_hides_only_its_own_place():
    contract = Contract(fields={"supplier.price": FLOOR})
    assert (
        contract.mask("got {'price': 9, 'supplier': {'price': 7}}")
        == 'got {"price": 9, "supplier": {"price": "[hidden]"}}'
    )
    assert contract.mask("got {'price': 9}") == "got {'price': 9}"


def test_a_result_that_is_a_table_goes_through_the_gate():
    table = "name,price,status\nBirch,612000,open\nOak,500000,sold\n"
    (home,) = json.loads(HOMES.apply(table))
    assert home["price_display"] == "$612,000"
    assert "Oak" not in HOMES.apply({"csv": table})["csv"]
    assert HOMES.apply({"columns": ["name", "price"], "rows": [["Birch", 612000]]})["rows"][0]["price_raw"] == 612000


def test_a_flagged_value_is_masked_in_its_declared_scale():
    contract = Contract(fields={"fee*": PRICE | {"scale": 0.01}})
    data = {"fee": 587300, "fee_speakable": False, "memo": "at least $5,873"}
    assert contract.apply(data, strict=True)["memo"] == contract.mask(data)["memo"] == "at least [hidden]"
    assert HOMES.mask({"not_speakable": BIRCH})["not_speakable"]["floor_price"] == "[hidden]"
