import json
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Generic, NamedTuple, NotRequired, TypedDict, TypeVar

import msgspec
import pytest
import yaml

import speakable
from speakable import Contract, Count, DateTime, Hidden, Money
from speakable.cli.main import main
from speakable.errors import ContractError

PAYMENTS = Path(__file__).parents[2] / "examples" / "payments"
Cents = Annotated[int, Money("USD", scale=0.01, basis="invoiced")]
T = TypeVar("T")


def fields_of(properties, common=None):
    return Contract.from_schema({"type": "object", "properties": properties}, common).to_dict().get("fields", {})


@pytest.mark.parametrize(
    ("key", "description", "entry"),
    [
        ("amount", "The total, in cents.", {"kind": "money", "unit": None, "scale": 0.01}),
        ("amount", "Amount in USD cents", {"kind": "money", "unit": "USD", "scale": 0.01}),
        ("amount", "In US dollars (cents)", {"kind": "money", "unit": "USD", "scale": 0.01}),
        ("fare", "Fare in pence", {"kind": "money", "unit": "GBP", "scale": 0.01}),
        ("price", "Price in EUR", {"kind": "money", "unit": "EUR", "scale": 1}),
        ("price", "Price in EUR, multiplied by 1000", {"kind": "money", "unit": "EUR", "scale": None}),
        ("price", "Price in EUR, or in USD", {"kind": "money", "unit": None, "scale": None}),
        ("price", "Refunded in days", {"kind": "money", "unit": None, "scale": None}),
        ("revenue_m_usd", "", {"kind": "money", "unit": "USD", "scale": None}),
        ("price", "", {"kind": "money", "unit": None, "scale": None}),
        ("dealAmount", "거래금액 (단위: 만원)", {"kind": "money", "unit": "KRW", "scale": 10000}),
        ("deposit", "보증금, 만 원 단위", {"kind": "money", "unit": "KRW", "scale": 10000}),
        ("excluUseAr", "전용면적(㎡)", {"kind": "area", "unit": "m2"}),
        ("length", "Distance in meters from the origin", {"kind": "distance", "unit": "m"}),
        ("wind", "Speed in miles per hour", {"kind": "number", "unit": "mph"}),
        ("wins", "Won in second rounds", {"kind": "number", "unit": None}),
        ("trial", "Number of days until it ends", {"kind": "duration", "unit": "d"}),
        ("seats", "The number of seats left", {"kind": "count"}),
        ("created", "Measured in seconds since the Unix epoch.", {"kind": "datetime"}),
        ("order_id", "", {"kind": "id"}),
    ],
)
def test_a_schema_gives_only_what_it_states(key, description, entry):
    assert fields_of({key: {"type": ["number", "null"], "description": description}}) == {key: entry}


def test_formats_titles_currencies_and_extensions():
    text = {"type": "string"}
    assert fields_of(
        {
            "due": text | {"format": "date", "title": "Pay by"},
            "value": text,
            "fee": {"type": "integer", "description": "in cents", "title": "Fee"},
            "currency_code": text,
            "fee_currency": text,
            "tax_behavior": text,
            "margin": {"type": "object", "x-speakable": {"speakable": False}},
        }
    ) == {
        "due": {"kind": "date", "labels": ["Pay by"]},
        "value": {"kind": "money", "unit_from": "currency_code", "scale": None},
        "fee": {"kind": "money", "unit_from": "fee_currency", "scale": "minor"},
        "currency_code": {"kind": "id"},
        "margin": {"speakable": False},
    }


def test_one_name_in_two_units_never_borrows_the_other():
    cents, dollars = ({"type": "number", "description": f"in {unit}"} for unit in ("USD cents", "USD"))
    contract = Contract.from_schema(
        {
            "properties": {
                "amount": cents,
                "quote": {"properties": {"amount": dollars}},
                "fees": {"additionalProperties": cents},
            }
        },
        {"defaults": {"money": {"basis": None, "caveat": None}}},
    )
    out = contract.apply({"amount": 150, "quote": {"amount": 150}, "fees": {"card": 150}}, strict=True)
    assert (out["amount_raw"], out["quote"]["amount_raw"], out["fees"]["card_raw"]) == (1.5, 150, 1.5)
    either = Contract.from_schema({"oneOf": [{"properties": {"amount": each}} for each in (cents, dollars)]})
    assert "scale" in either.fields["amount"].lacks()


def sample(schema, document, depth=0):
    while "$ref" in schema:
        schema = document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    if "allOf" in schema:
        return {key: value for each in schema["allOf"] for key, value in sample(each, document, depth).items()}
    if "anyOf" in schema:
        return sample(schema["anyOf"][depth < 3], document, depth)
    if "properties" in schema:
        return {key: sample(each, document, depth + 1) for key, each in schema["properties"].items()}
    if "items" in schema:
        return [sample(schema["items"], document, depth)]
    if "ISO 4217" in schema.get("description", ""):
        return "usd"
    if "epoch" in schema.get("description", "") or "format" in schema:
        return 1779924600 if schema["type"] == "integer" else "2026-05-28"
    return {"string": "x", "boolean": False}.get(schema["type"], 1250)


def test_thirty_operations_from_a_few_lines(tmp_path, capsys):
    document = yaml.safe_load((PAYMENTS / "openapi.yaml").read_text("utf-8"))
    contracts = Contract.from_schema(PAYMENTS / "openapi.yaml", PAYMENTS / "common.yaml")
    assert len(contracts) == 30 and len((PAYMENTS / "common.yaml").read_text().splitlines()) <= 30
    command = [
        "init",
        str(PAYMENTS / "openapi.yaml"),
        "--common",
        str(PAYMENTS / "common.yaml"),
        "--out",
        str(tmp_path),
    ]
    assert main(command) == 0 and capsys.readouterr().out.count(": 0 lines open") == 30
    assert main(command) == 2 and "exists already" in capsys.readouterr().err
    for operation in (each for item in document["paths"].values() for each in item.values() if type(each) is dict):
        name, response = operation["operationId"], operation["responses"]["200"]["$ref"].rpartition("/")[2]
        data = sample(document["components"]["responses"][response]["content"]["application/json"]["schema"], document)
        seen = json.dumps(contracts[name].apply(data, strict=True))
        assert ("$12.50" in seen or name == "get_card") and "$1,250" not in seen
        assert Contract.load(tmp_path / f"{name}.yaml").to_dict() == contracts[name].to_dict()
    payment = {"currency": "jpy", "amount": 5000, "amount_refunded": 0, "fee": 180, "interchange_cost": 95}
    out = contracts["get_payment"].apply(payment)
    assert (out["amount_display"], out["net_display"], out["interchange_cost"]) == ("¥5,000", "¥4,820", "[hidden]")


def test_init_reads_schemas_tools_and_types(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    schema = {"type": "object", "properties": {"area_m2": {"type": "number"}}}
    tools = [{"name": "find", "inputSchema": {}, "outputSchema": schema}, {"name": "ping", "inputSchema": {}}]
    Path("schema.json").write_text(json.dumps(schema))
    Path("tools.json").write_text(json.dumps({"result": {"tools": tools}}))
    Path("home_models.py").write_text("class Home:\n    area_m2: float\n")
    for source, tool in (("schema.json", None), ("tools.json", "find"), ("home_models:Home", None)):
        assert main(["init", source]) == 0
        written = capsys.readouterr().out
        assert "area_m2: {kind: area, unit: m2}  # open: basis" in written
        assert "fields" in (yaml.safe_load(written)[tool] if tool else yaml.safe_load(written))


@pytest.mark.parametrize(
    ("schema", "message"),
    [
        ({"price": 5}, "no JSON Schema"),
        ({"properties": {"a": {"$ref": "other.yaml#/A"}}}, "bundle"),
        ({"properties": {"a": {"$ref": "#/$defs/A"}}}, "leads nowhere"),
        ({"$schema": "https://json-schema.org/draft/2020-12/schema", "type": "object"}, "no properties"),
        ([{"name": "ping", "inputSchema": {}}], "outputSchema"),
        (dict, "no fields"),
    ],
)
def test_what_cannot_be_drafted_is_an_error(schema, message):
    with pytest.raises(ContractError, match=message):
        Contract.from_schema(schema)


@dataclass
class Invoice:
    id: int
    total: Cents
    cost: Annotated[Cents, Hidden()]
    views: int
    tip: "Cents | None" = None
    parent: "Invoice | None" = None


class InvoiceDict(TypedDict):
    id: int
    total: Cents
    cost: NotRequired[Annotated[int, Hidden]]
    views: int


class InvoiceTuple(NamedTuple):
    id: int
    total: Cents
    cost: Annotated[int, Money("USD", speakable=False)]
    views: int


class InvoiceStruct(msgspec.Struct):
    id: int
    total: Cents
    cost: Annotated[int, Hidden()]
    views: int


@dataclass
class Page(Generic[T]):
    items: list[T]


def invoice_model():
    pydantic = pytest.importorskip("pydantic")

    class InvoiceModel(pydantic.BaseModel):
        id: int
        total: Cents
        cost: Annotated[int, Hidden()] = pydantic.Field(serialization_alias="internal")
        views: int

    return InvoiceModel


@pytest.mark.parametrize("kind", [Invoice, InvoiceDict, InvoiceTuple, InvoiceStruct, invoice_model])
def test_a_contract_lives_in_its_type(kind):
    kind = kind if isinstance(kind, type) else kind()

    async def tool(customer: "Unknown") -> Page[kind] | None: ...  # noqa: F821

    for contract in (Contract.on_type(tool), Contract.from_schema(kind), Contract.from_schema(dict[str, list[kind]])):
        (out,) = contract.apply(Page([kind(id=7, total=14981, cost=9000, views=3)]))["items"]
        assert (out["total_display"], out["total_basis"]) == ("$149.81", "invoiced")
        assert (out["id"], out["cost"], out["views"]) == (7, "[hidden]", "[undeclared]")


def test_every_kind_has_an_annotation():
    @dataclass
    class Home:
        area: Annotated[Decimal, speakable.Area("m2")]
        walk: Annotated[int, speakable.Distance("m", route_basis="도보")]
        rate: Annotated[float, speakable.Rate("percent")]
        built: Annotated[date, speakable.Date()]
        shown: Annotated[datetime, DateTime("Asia/Seoul")]
        commute: Annotated[int, speakable.Duration("min")]
        rooms: Annotated[int, Count("개")]
        place: Annotated[int, speakable.Rank()]
        floor: Annotated[int, speakable.Number("층")]
        lot: Annotated[int, speakable.Id()]

    home = Home(Decimal("84.9"), 300, 3.5, date(2009, 7, 1), datetime(2026, 5, 28, 14), 25, 3, 1, 12, 101)
    out = Contract.on_type(Home).apply(home, view="display", strict=True)
    assert (out["walk"], out["rooms"], out["floor"], out["lot"]) == ("도보 300m", "3개", "12층", 101)
    assert out["shown_timezone"] == "Asia/Seoul"


def test_types_that_declare_nothing_or_too_little():
    @dataclass
    class Quote:
        total: float

    @dataclass
    class Order:
        total: Cents
        quote: Quote

    assert Contract.on_type(Quote) is Contract.on_type(lambda: 1) is Contract.on_type(len) is None
    assert list(Contract.on_type(Cents).fields) == ["value"]
    with pytest.raises(ContractError, match=r"quote\.total needs unit"):
        Contract.on_type(Order).apply({})
    with pytest.raises(ContractError, match="did you mean 'USD'"):
        Money("usd")
