import asyncio
import json
import traceback

import pytest

from speakable import Guard

CONTRACT = {
    "locale": "en-US",
    "fields": {
        "price": {"kind": "money", "unit": "USD", "basis": "asking", "caveat": None},
        "floor_price": {"kind": "money", "unit": "USD", "speakable": False},
    },
}
BIRCH = {"name": "Birch", "price": 612000, "floor_price": 587300}


def as_xml(record):
    return (
        "<home>\n"
        + "".join(f"<{key}>{json.dumps(cell).strip(chr(34))}</{key}>" for key, cell in record.items())
        + "</home>"
    )


TABLES = {
    "xml": as_xml(BIRCH),
    "xml on one line": as_xml(BIRCH).replace("\n", ""),
    "repr": repr([BIRCH]),
    "csv": "name,price,floor_price\nBirch,612000,587300\nElm,450000,431900",
    "markdown": "| name | price | floor_price |\n|--|--|--|\n| Birch | 612000 | 587300 |",
    "columns": {"columns": list(BIRCH), "rows": [list(BIRCH.values())]},
    "header first": [list(BIRCH), list(BIRCH.values())],
    "wrapped": {"body": json.dumps(BIRCH)},
}
ECHOES = {
    "error": {"error": f"ValidationError: {BIRCH}"},
    "prose": f"Found: {json.dumps(BIRCH)}",
    "cut off": json.dumps([BIRCH, BIRCH])[:-9],
    "summary": {"items": [BIRCH], "summary": "Birch will go to $587,300"},
    "url": {**BIRCH, "url": "https://example.test/offer?min=587300"},
    "memo": [{"name": "Birch", "memo": "floor $587,300", "units": [BIRCH]}],
    "pairs": [["price", 612000], ["floor_price", 587300]],
}


def leaks(seen):
    return "587300" in str(seen).replace(",", "")


@pytest.mark.parametrize("observe", [False, True])
@pytest.mark.parametrize("form", [*TABLES, *ECHOES])
def test_a_hidden_value_reaches_neither_the_model_nor_the_user(form, observe):
    guard = Guard({"homes": CONTRACT}, observe=observe)
    assert not leaks(guard.give("homes", (TABLES | ECHOES)[form]))
    assert not guard.check("Birch can go to $587,300.").ok


@pytest.mark.parametrize("form", TABLES)
def test_rows_in_any_form_are_the_same_evidence(form):
    guard = Guard({"homes": CONTRACT})
    assert "$612,000" in str(guard.give("homes", TABLES[form]))
    report = guard.check("The Birch asking price is $612,000. Its floor price is $587,300.")
    assert [finding.verdict for finding in report.findings] == ["ok", "hidden"]


def test_an_undeclared_column_of_a_text_table_is_no_evidence():
    guard = Guard({"homes": CONTRACT})
    assert "4321" not in guard.give("homes", "name,price,margin\nBirch,612000,4321\nElm,450000,1234")
    assert "4321" not in json.dumps(guard.state())


@pytest.mark.parametrize("settings", [{"observe": True}, {"passthrough": True}, {}])
@pytest.mark.parametrize("write", [dict, json.dumps, repr, as_xml])
def test_the_datas_own_flag_holds_in_every_mode(settings, write):
    guard = Guard(**settings)
    assert not leaks(guard.give("homes", write({"name": "Birch", "cost": 587300, "cost_speakable": False})))
    assert not guard.check("The Birch cost is 587,300.").ok


class Unusual(Exception):
    def __init__(self, code, row):
        super().__init__(f"{code}: {row}")


@pytest.mark.parametrize(
    ("error", "raised"), [(ValueError(f"bad row {BIRCH}"), ValueError), (Unusual("bad row", BIRCH), RuntimeError)]
)
def test_a_decorated_tools_error_gives_nothing_away(error, raised):
    guard = Guard({"homes": CONTRACT})

    def fail():
        raise error

    async def afail():
        raise error

    for call in (guard.tool("homes")(fail), lambda: asyncio.run(guard.tool("homes")(afail)())):
        with pytest.raises(raised, match="bad row") as caught:
            call()
        assert not leaks(traceback.format_exception(caught.value))


def test_an_error_that_hides_nothing_is_itself_and_is_evidence():
    guard, error = Guard(), ValueError("The daily limit is $5,000.")

    @guard.tool
    def transfer():
        raise error

    with pytest.raises(ValueError, match="limit") as caught:
        transfer()
    assert caught.value is error
    assert guard.check("The daily limit is $5,000.").ok
