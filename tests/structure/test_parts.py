import json
import random
import time
from decimal import Decimal

import pytest

from speakable import limits
from speakable.errors import LimitError
from speakable.structure import parts, records

ROWS = [
    {"region": "New West", "orders": "412", "revenue": "128450.5"},
    {"region": "East", "orders": "38", "revenue": "97210.5"},
]
TYPED = [{"region": row["region"], "orders": int(row["orders"]), "revenue": float(row["revenue"])} for row in ROWS]
TUPLES = [tuple(row.values()) for row in TYPED]
FORMS = {
    "json": json.dumps(TYPED),
    "indented json": json.dumps(TYPED, indent=2),
    "json lines": "\n".join(map(json.dumps, TYPED)),
    "repr": repr(TYPED),
    "models": "[Row(region='New West', orders=412, revenue=Decimal('128450.5')), "
    "Row(region='East', orders=38, revenue=np.float64(97210.5))]",
    "printed models": "region='New West' orders=412 revenue=128450.5\nregion='East' orders=38 revenue=97210.5",
    "csv": "region,orders,revenue\nNew West,412,128450.5\nEast,38,97210.5",
    "quoted csv": '"region","orders","revenue"\n"New West","412","128450.5"\n"East","38","97210.5"',
    "csv with an index": ",region,orders,revenue\n0,New West,412,128450.5\n1,East,38,97210.5",
    "spaced csv": "region, orders, revenue\nNew West, 412, 128450.5\nEast, 38, 97210.5",
    "csv with gaps": "region,orders,revenue,\nNew West,412,128450.5,\n,,,\n \nEast,38,97210.5,",
    "tsv": "region\torders\trevenue\nNew West\t412\t128450.5\nEast\t38\t97210.5",
    "bars": "region | orders | revenue\nNew West | 412 | 128450.5\nEast | 38 | 97210.5",
    "markdown": "| region | orders | revenue |\n|:--|--:|--:|\n| **New West** | 412 | 128450.5 |\n"
    "| East | 38 | 97210.5 |",
    "psql": " region | orders | revenue\n--------+--------+---\n New West | 412 | 128450.5\n East | 38 | 97210.5",
    "box": "+--+--+--+\n| region | orders | revenue |\n+--+--+--+\n| New West | 412 | 128450.5 |\n"
    "| East | 38 | 97210.5 |\n+--+--+--+",
    "polars": "┌──┬──┬──┐\n│ region ┆ orders ┆ revenue │\n│ --- ┆ --- ┆ --- │\n│ str ┆ i64 ┆ f64 │\n╞══╪══╪══╡\n"
    "│ New West ┆ 412 ┆ 128450.5 │\n│ East ┆ 38 ┆ 97210.5 │\n└──┴──┴──┘",
    "pandas": "     region  orders   revenue\n0  New West     412  128450.5\n1      East      38   97210.5",
    "pandas, no index": "  region  orders  revenue\nNew West     412 128450.5\n    East      38  97210.5",
    "pandas, grouped": "          orders   revenue\nregion                    \nNew West     412  128450.5\n"
    "East          38   97210.5",
    "ruled": "region    orders  revenue\n--------  ------  -------\nNew West  412     128450.5\n"
    "East      38      97210.5",
    "html": "<table><tr><th>region</th><th>orders</th><th>revenue</th></tr>\n<tr><td>New West</td><td>412</td>"
    "<td>128450.5</td></tr><tr><td><b>East</b></td><td>38</td><td>97210.5</td></tr></table>",
    "tuples under names": f"region, orders, revenue\n{TUPLES}",
    "tuples, one a line": "\n".join(map(repr, [tuple(ROWS[0]), *TUPLES])),
    "tuples under a list": f"Columns: {list(ROWS[0])}\nRows: {TUPLES}",
    "columns and rows": json.dumps({"columns": list(ROWS[0]), "rows": TUPLES}),
    "header first": json.dumps([list(ROWS[0]), *TUPLES]),
    "yaml": "- region: New West\n  orders: 412\n  revenue: 128450.5\n- region: East\n  orders: 38\n  revenue: 97210.5",
    "blocks": "region: New West\norders: 412\nrevenue: 128450.5\n\nregion: East\norders: 38\nrevenue: 97210.5",
    "a line each": "region: New West, orders: 412, revenue: 128450.5\nregion: East, orders: 38, revenue: 97210.5",
}
ITEMS = ["<item>" + "".join(f"<{key}>{cell}</{key}>" for key, cell in row.items()) + "</item>" for row in ROWS]
XML = {
    "one line": f"<items>{''.join(ITEMS)}</items>",
    "declared": '<?xml version="1.0" encoding="EUC-KR"?>\n<items>\n  ' + "\n  ".join(ITEMS) + "\n</items>",
    "indented": f"<items>{''.join(ITEMS)}</items>".replace("><", ">\n  <"),
    "attributes": '<items>\n<item region="New West" orders="412" revenue="128450.5"/>\n'
    "<item region='East' orders='38' revenue='97210.5'></item>\n</items>",
    "namespaces": f'<n:items xmlns="urn:a" xmlns:n="urn:n">{"".join(ITEMS).replace("orders", "m:orders")}</n:items>',
    "cdata": f"<items><!-- <two> -->{''.join(ITEMS).replace('East', '<![CDATA[ East ]]>')}</items>",
    "cut off": f"<items>{''.join(ITEMS)}<item><region>Nor",
}
SETTINGS = {
    "alone": "{}",
    "among prose": "I ran the query, and here is what came back.\n\n{}\n\nThat is all, as of today.",
    "close under prose": "I ran the query, and here is what came back.\n{}\nThat is all.",
    "fenced": "Here it is:\n```text\n{}\n```\n",
}


def data_in(text):
    found = parts(text)
    assert [part.start for part in found] == [0, *(part.end for part in found)][:-1]
    assert "".join(text[part.start : part.end] for part in found) == text
    assert all(part.start < part.end for part in found)
    return [part.data for part in found if part.data is not None]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("setting", SETTINGS)
@pytest.mark.parametrize("form", FORMS)
def test_the_same_rows_in_every_form(form, setting, line_end):
    (rows,) = data_in(SETTINGS[setting].format(FORMS[form]).replace("\n", line_end))
    assert [{key: str(cell) for key, cell in row.items()} for row in rows] == ROWS


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("setting", [*SETTINGS.values(), "It said {}", "<result>Found: {}\n</result>"])
@pytest.mark.parametrize("form", XML)
def test_the_same_rows_in_xml(form, setting, line_end):
    assert data_in(setting.format(XML[form]).replace("\n", line_end)) == [{"items": {"item": ROWS}}]


@pytest.mark.parametrize(
    "around", ["<result>{}</result>", "<html><body><main>{}</main></body></html>", "<div>{}</div>"]
)
def test_an_html_table_inside_other_tags_is_a_table(around):
    assert data_in(around.format(FORMS["html"])) == [ROWS]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Seoul",
        "#  \na: 1",
        "Error: payment does not add up, total price is 305, but paid 255",
        "Note: the fee is $50 a bag.\nWarning: it rises to $75 at the gate.",
        "Baggage:\n- Regular members: 1 free bag in economy\n- Gold members: 3 free bags in economy",
        "Fees\n- Extra bag: $50 per bag\n- Insurance: $30 per passenger",
        "As shown [1], and again [2, 3] (see 'Methods'), f(x) rose.",
        "Hello, Emma\nThanks, David",
        "We met at 10:30 and left at 11:45.",
        "Revenue was 1,200 in May\nand then 1,300 in June",
        "See https://example.test/a?x=1&y=2 or [the docs](https://example.test).",
        "배송비는 3,000원입니다.\n반품은 7일 이내, 교환은 30일 이내입니다.",
        "처음 만나는 <b>파이썬</b>",
        "<b>파이썬</b> <i>3</i>",
        "<think>The fee is $50.</think>",
        "<think><fee>$50</fee> is what a bag costs</think>",
        "<rules>\n<rule>A bag costs $50 at the desk</rule>\n<rule>Pets fly free.</rule>\n</rules>",
        "<p><b>Fee</b> <span>$50</span></p>",
        "<section><h2>Fees</h2><ul><li>$50</li></ul></section>",
        "<form><label>Bags</label><select><option>1</option></select></form>",
        "<!DOCTYPE html>\n<html><head><title>Shop</title></head><body><x-cart><x-n>5</x-n></x-cart></body></html>",
        "Usage: copy <from> <to>, if 1 < 2",
    ],
)
def test_prose_stays_prose(text):
    assert data_in(text) == []


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ('[{"a": 1, "b": 2}, {"a": 3, "b": 45', [{"a": 1, "b": 2}, {"a": 3}]),
        ('Got [{"a": 1}, {"a": 2}, {"a": "lo... (truncated)', [{"a": 1}, {"a": 2}]),
        ("ValueError: bad row {'a': -1.5, 'b': None, 'c': <Kind.X: 'x'>}.", {"a": -1.5, "b": None, "c": "x"}),
        (
            "Bill(at=datetime.datetime(2026, 3, 2, 9, 5, tzinfo=datetime.timezone.utc), due=datetime.date(2026, 4, 1), "
            "total=Decimal('1.10'))",
            {"at": "2026-03-02T09:05:00+00:00", "due": "2026-04-01", "total": Decimal("1.10")},
        ),
        ("a=1 b=[Item(c=2)]", {"a": 1, "b": [{"c": 2}]}),
        ("a=1,200 b=3", None),
        ("| a | a | |\n|-|-|-|\n| 1 | 2 | 3 | 4 |", [{"a": "1", "a_2": "2", "column3": "3", "column4": "4"}]),
        ("name,stars,note\nAl,3,Good, but slow", [{"name": "Al", "stars": "3", "note": "Good, but slow"}]),
        (
            "Results:\n\n1. Dune: Part Two\n   Year: 2024\n   Score: 8.5 | Votes: 12\n\n"
            "2. Up\n   Year: 2009\n   Score: 8",
            [
                {"title": "Dune: Part Two", "Year": "2024", "Score": "8.5", "Votes": "12"},
                {"title": "Up", "Year": "2009", "Score": "8"},
            ],
        ),
        (
            "## 한빛\n\n- **매매가**: 19억 원\n- **면적:** 84.9㎡",
            {"title": "한빛", "매매가": "19억 원", "면적": "84.9㎡"},
        ),
        (
            "body: 'Hi,\n\n  pay 5.'\ncc: []\nat: 2024-05-19 16:00:00",
            {"body": "Hi,\npay 5.", "cc": [], "at": "2024-05-19 16:00:00"},
        ),
        (
            "region\nWest    12\nEast     7\nName: orders, dtype: int64",
            [{"region": "West", "orders": "12"}, {"region": "East", "orders": "7"}],
        ),
        ('{"columns": [{"name": "a"}], "rows": [[1]], "total": 9}', {"rows": [{"a": 1}], "total": 9}),
        ("[('West', 412), ('East', 38)]", [["West", 412], ["East", 38]]),
        ('Status: ok\nBody: {\n  "a": 1\n}', {"a": 1}),
        (
            "<r><n>A & B</n><sum>86,500</sum><gone> </gone><more>false</more></r>",
            {"r": {"n": "A & B", "sum": "86,500", "gone": None, "more": False}},
        ),
        ('<r><fee unit="USD">5</fee></r>', {"r": {"fee": {"unit": "USD", "value": "5"}}}),
        (
            "<r><title>처음 만나는 <b>파이썬</b><br></title><type>List<T> &lt;&#65;</type><n>5</n></r>",
            {"r": {"title": "처음 만나는 <b>파이썬</b><br>", "type": "List<T> <A", "n": "5"}},
        ),
        ("<row><n>1,200</n></row>\n<row><n>3,400</n></row>", [{"row": {"n": "1,200"}}, {"row": {"n": "3,400"}}]),
    ],
)
def test_reads(text, data):
    assert data_in(text) == ([data] if data else [])


def test_records():
    assert records({"columns": ["a", "b"], "data": [[1, 2], [3]]}) == [{"a": 1, "b": 2}, {"a": 3}]
    assert records([["item", "2025"], ["x", 1]]) == [{"item": "x", "2025": 1}]
    for value in ([["x", 1], ["y", 2]], [["x", "1"], ["y", "2"]], [["a", "b"], ["c", "d"]], {"rows": [[1]]}, [], 3):
        assert records(value) is None


def test_no_code_runs(tmp_path):
    parts(f"Row(a=open({str(tmp_path / 'made')!r}, 'w'), b=1)")
    assert not list(tmp_path.iterdir())


def test_nesting_past_the_limit_is_refused():
    with pytest.raises(LimitError):
        parts("see " + "{'a': " * 200)


def test_no_entity_is_expanded(tmp_path):
    (tmp_path / "file").write_text("7")
    doctype = f'<!DOCTYPE r [<!ENTITY a "5"><!ENTITY b SYSTEM "{(tmp_path / "file").as_uri()}">]>'
    assert data_in(f"{doctype}\n<r><x>&a;</x><y>&b;</y></r>") == [{"r": {"x": "&a;", "y": "&b;"}}]


def test_xml_past_the_limits_is_refused(monkeypatch):
    with pytest.raises(LimitError, match="deeper"):
        parts("<n>" * 5000 + "1" + "</n>" * 5000)
    monkeypatch.setattr(limits, "DATA_VALUES", 10)
    with pytest.raises(LimitError, match="values"):
        parts(f"<r>{'<n>1</n>' * 11}</r>")


@pytest.mark.parametrize(
    "piece",
    ["<n>", "<n>\n", "<n><m>x ", "<n></m>", "<n><![CDATA[", "<n><!--", "<?x?>", "<!DOCTYPE n [", '<n a="', "<p><b>"],
)
def test_unclosed_tags_take_linear_time(piece):
    start = time.process_time()
    assert data_in(piece * 20_000) == []
    assert time.process_time() - start < 5


def test_any_splice_of_forms_is_covered():
    chance = random.Random(1)
    texts = [*FORMS.values(), *XML.values()]
    for _ in range(1500):
        pieces = [text[chance.randrange(30) : chance.randrange(len(text) + 40)] for text in chance.sample(texts, 3)]
        data_in(chance.choice(["", " ", "\n", "\n\n"]).join(pieces))
