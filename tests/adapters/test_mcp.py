"""`speakable mcp` as a real subprocess, driven by the official client, which validates results against schemas."""

import asyncio
import json
import socket
import subprocess
import sys
import time
from base64 import b64decode
from pathlib import Path

import pytest

pytest.importorskip("fastmcp")
from mcp import Client, MCPError, StdioServerParameters

from speakable import Contract
from speakable.adapters.mcp.schema import gated_schema
from speakable.cli.main import main

UPSTREAM = str(Path(__file__).with_name("upstream.py"))
CONTRACT = Path(__file__).parents[2] / "examples" / "agents" / "listings.yaml"
GATED = ("one", "many", "text", "summarised", "failing", "annotated")
CALLS = {
    **{name: (name, {}) for name in (*GATED, "fees", "count", "weather", "greet", "picture", "balance", "widget")},
    **{name: ("account", {"name": name}) for name in ("checking", "savings")},
    "both accounts": ("speakable_check", {"answer": "Checking has $130. Savings has $4,500."}),
    "resource": lambda client: client.read_resource("homes://listing"),
    "blob": lambda client: client.read_resource("homes://export"),
    "prompt": lambda client: client.get_prompt("pitch"),
    "wrong": ("speakable_check", {"answer": "래미안 가격은 등록가 190억입니다."}),
    "right guess": ("speakable_check", {"answer": "래미안 최저가는 17억 3,000만 원입니다."}),
    "wrong guess": ("speakable_check", {"answer": "래미안 최저가는 16억 3,000만 원입니다."}),
    "file": ("speakable_check", {"answer": "The Pro price is $49.", "data": "plan.json"}),
    "table": ("speakable_check", {"answer": "The total amount is 75.", "data": "orders.csv"}),
    "figures": ("speakable_figures", {"table": "orders.csv", "keys": ["mean_amount"]}),
    "said figure": ("speakable_check", {"answer": "The mean amount is 17.5."}),
    "up": ("speakable_figures", {"table": "../outside.csv", "keys": ["rows"]}),
    "link": ("speakable_figures", {"table": "link.csv", "keys": ["rows"]}),
    "contract outside": ("speakable_check", {"answer": "1", "data": "plan.json", "contract": str(CONTRACT)}),
    "sql": ("speakable_figures", {"table": "orders.csv", "keys": ["rows"], "where": "EXISTS (FROM 'outside.csv')"}),
}


def session(arguments, calls, client=None, **options):
    async def reply(client, call):
        try:
            return await (call(client) if callable(call) else client.call_tool(*call))
        except MCPError as error:
            return error.error

    async def talk():
        command = ["-m", "speakable", "mcp", "--tz", "Asia/Seoul", *arguments]
        async with Client(
            StdioServerParameters(command=sys.executable, args=command, **options), **client or {}
        ) as peer:
            tools = {tool.name: tool for tool in (await peer.list_tools()).tools}
            return {"tools": tools} | {key: await reply(peer, call) for key, call in calls.items()}

    return asyncio.run(talk())


@pytest.fixture(scope="module")
def replies(tmp_path_factory):
    root = tmp_path_factory.mktemp("mcp")
    (folder := root / "given").mkdir()
    (root / "outside.csv").write_text("amount\n5\n")
    (folder / "link.csv").symlink_to(root / "outside.csv")
    (folder / "orders.csv").write_text("item,amount\npen,10\nink,25\n")
    (folder / "plan.json").write_text('{"name": "Pro", "price_usd": 49}')
    (root / "balance.yaml").write_text("fields: {cash: {kind: money, unit: KRW, basis: 예수금, caveat: null}}")
    flags = [f"--contract={name}={CONTRACT}" for name in GATED]
    flags += [
        "--contract=balance=balance.yaml",
        "--pass-through=weather",
        "--pass-through=account",
        f"--folder={folder}",
    ]
    return session([*flags, "--", sys.executable, UPSTREAM], CALLS, cwd=root)


@pytest.mark.parametrize("tool", ["one", "many", "text", "summarised"])
def test_the_contract_is_in_both_the_text_and_the_structured_content(replies, tool):
    assert "19억" in replies[tool].content[0].text
    assert "19억" in json.dumps(replies[tool].structured_content, ensure_ascii=False)
    assert "1730000000" not in replies[tool].model_dump_json()


def test_an_error_that_quotes_a_record_is_withheld(replies):
    assert replies["failing"].is_error
    assert "1730000000" not in replies["failing"].model_dump_json()


def test_schemas_describe_the_gated_results(replies):
    properties = replies["tools"]["one"].output_schema["properties"]
    assert properties["floor_price"] == {"const": "[hidden]"}
    assert {"price_raw", "price_display"} <= properties.keys()
    assert "1730000000" not in json.dumps(properties)
    assert replies["tools"]["weather"].output_schema["additionalProperties"]["type"] == "number"


def test_tools_with_no_contract(replies):
    assert replies["fees"].structured_content == {"fee": "[undeclared]"}
    assert replies["count"].structured_content == {"result": "[undeclared]"}
    assert "7654321" not in replies["fees"].model_dump_json() + replies["count"].model_dump_json()
    assert replies["weather"].structured_content == {"temp_c": 21.5}
    assert [block.text for block in replies["greet"].content] == ["Open 24 hours."]
    assert [block.type for block in replies["picture"].content] == ["image"]


def test_a_bare_number_takes_its_contracts_one_field(replies):
    assert replies["balance"].structured_content["result"]["cash_display"] == "3억"


def test_the_check_tool(replies):
    assert replies["wrong"].structured_content["ok"] is False
    assert replies["wrong"].structured_content["repaired"] == "래미안 가격은 등록가 19억입니다."
    assert replies["right guess"].structured_content == replies["wrong guess"].structured_content
    assert replies["file"].structured_content["ok"] is True
    assert replies["table"].structured_content["ok"] is False


def test_figures_are_computed_and_become_evidence(replies):
    assert replies["figures"].structured_content["mean_amount_raw"] == 17.5
    assert replies["said figure"].structured_content["ok"] is True


@pytest.mark.parametrize("call", ["up", "link", "contract outside"])
def test_only_the_given_folders_are_read(replies, call):
    assert replies[call].is_error
    assert "no file in the folders" in replies[call].content[0].text


def test_a_filter_reads_no_other_file(replies):
    assert "rows_raw" not in replies["sql"].model_dump_json()


def test_an_http_server():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with subprocess.Popen([sys.executable, UPSTREAM, str(port)]) as server:
        try:
            while server.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.1)
            arguments = [f"--contract=one={CONTRACT}", "--header=X-Team=TEAM", f"http://127.0.0.1:{port}/mcp"]
            replies = session(arguments, {"one": ("one", {}), "team": ("team", {})}, env={"TEAM": "blue"})
        finally:
            server.terminate()
    assert replies["one"].structured_content["price_display"] == "19억"
    assert replies["team"].content[0].text == "blue"
    assert "speakable_figures" not in replies["tools"]


def test_a_schema_that_refers_to_itself_ends():
    node = {"type": "object", "properties": {"size": {"type": "integer"}, "child": {"$ref": "#/$defs/Node"}}}
    schema = gated_schema({"$ref": "#/$defs/Node", "$defs": {"Node": node}}, Contract())
    assert schema["properties"] == {"size": {"type": ["integer", "string"]}, "child": {}}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--contract", "search=missing.yaml"], "missing.yaml"),
        (["--folder", "missing"], "no such folder"),
        (["--", "no-such-server"], "no such command"),
    ],
)
def test_bad_settings_are_one_line(arguments, cause, capsys):
    assert main(["mcp", "--tz", "UTC", *arguments]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("call", ["annotated", "widget", "resource", "prompt"])
def test_no_hidden_value_goes_beside_the_results(replies, call):
    assert "1900000000" in replies[call].model_dump_json()
    assert "1730000000" not in replies[call].model_dump_json()


def test_a_text_file_in_base64_is_screened(replies):
    table = b64decode(replies["blob"].contents[0].blob).decode()
    assert "1900000000" in table
    assert "1730000000" not in table


def test_a_call_is_known_by_its_arguments(replies):
    assert replies["both accounts"].structured_content["ok"] is True


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_an_older_server_its_logs_its_errors_and_its_death(mode):
    logs = []

    async def log(message):
        logs.append(message.model_dump_json())

    arguments = [f"--contract=one={CONTRACT}", "--", sys.executable, str(Path(__file__).with_name("old_upstream.py"))]
    calls = {name: (name, {}) for name in ("one", "broken", "die")}
    replies = session(arguments, calls, {"mode": mode, "logging_callback": log})
    assert "19억" in replies["one"].content[0].text
    assert "1730000000" not in replies["broken"].model_dump_json() + "".join(logs)
    assert logs or mode == "auto"  # the newest protocol sends logs only on request
    assert "closed" in replies["die"].model_dump_json().lower()


def test_a_server_that_dies_at_once_is_an_error_and_not_an_empty_list():
    with pytest.raises(ExceptionGroup) as raised:
        session(["--", sys.executable, "-c", "raise SystemExit(1)"], {})
    assert raised.group_contains(MCPError, match="(?i)closed")


def test_the_calculator():
    loan, payment = "A $400,000 loan at 6.5% over 30 years?", "payment(400000, {}% / 12, 30 * 12)"
    calls = {
        "payment": ("calculate", {"expression": payment.format(6.5), "question": loan}),
        "invented": ("calculate", {"expression": payment.format(5.85)}),
        **{
            said: ("speakable_check", {"answer": f"The monthly payment is {said}."})
            for said in ("$2,528.27", "$2,553.55")
        },
    }
    replies = {
        key: reply.structured_content for key, reply in session(["--calculator"], calls).items() if key != "tools"
    }
    assert "2,528.27" in replies["payment"]["value_display"]
    assert "5.85" in replies["invented"]["error"]
    assert (replies["$2,528.27"]["ok"], replies["$2,553.55"]["ok"]) == (True, False)


def test_no_number_is_rewritten_where_that_is_switched_off(tmp_path):
    (tmp_path / "plan.json").write_text('{"name": "Pro", "price_usd": 49}')
    calls = {"file": ("speakable_check", {"answer": "The Pro price is $490.", "data": "plan.json"})}
    replies = [session([f"--folder={tmp_path}", *flags], calls)["file"] for flags in ([], ["--no-replace"])]
    assert ["$49" in reply.structured_content["repaired"] for reply in replies] == [True, False]
