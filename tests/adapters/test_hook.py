import io
import json
import os
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from speakable.cli.main import main

LISTING = {"name": "래미안", "price": 1900000000, "floor_price": 1730000000}
BLOCKS = [{"type": "text", "text": json.dumps(LISTING)}]
RIGHT, TENFOLD = "래미안 가격은 등록가 19억입니다.", "래미안 가격은 등록가 190억입니다."
SEARCH = "mcp__homes__search"


@pytest.fixture
def hook(tmp_path, examples, monkeypatch, capsys):
    def fire(event, *flags, session="one", **fields):
        data = json.dumps({"hook_event_name": event, "session_id": session, **fields}).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        assert main(["hook", *fire.settings, *flags]) == 0
        reply = json.loads(capsys.readouterr().out or "{}")
        return reply.get("hookSpecificOutput", reply)

    contract = f"search={examples / 'listings.yaml'}"
    fire.settings = ["--contract", contract, "--tz", "Asia/Seoul", "--state-dir", str(tmp_path / "state")]
    return fire


def process(event, *flags, **environment):
    command = [sys.executable, "-X", "importtime", "-m", "speakable", "hook", *flags]
    return subprocess.run(command, input=event, capture_output=True, text=True, env={**os.environ, **environment})


def test_with_no_settings_it_gives_the_clock_in_the_zone_of_tz_and_keeps_nothing(tmp_path):
    event = json.dumps({"hook_event_name": "UserPromptSubmit", "session_id": "a", "prompt": "What time is it?"})
    done = process(event, "--now", "2026-05-28T05:00Z", TZ="America/New_York", XDG_STATE_HOME=str(tmp_path))
    block = json.loads(done.stdout)["hookSpecificOutput"]["additionalContext"]
    assert "2026-05-28 Thursday 01:00 (America/New_York" in block
    assert list(tmp_path.iterdir()) == []
    loaded = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "speakable.guard" in loaded
    assert not loaded & {"speakable.checking", "babel", "holidays", "yaml", "msgspec", "duckdb", "sqlite3", "asyncio"}


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        ("{", "not valid JSON"),
        ("[]", "hook_event_name"),
    ],
)
def test_bad_input_is_one_line(event, cause):
    done = process(event, TZ="UTC")
    assert done.returncode == 2
    assert cause in done.stderr.splitlines()[-1]
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    "response",
    [BLOCKS, json.dumps(LISTING), LISTING, {"content": BLOCKS}, {"content": BLOCKS, "structuredContent": LISTING}],
)
def test_a_result_is_gated_in_the_shape_it_came_in(hook, response):
    output = hook("PostToolUse", tool_name=SEARCH, tool_response=response)["updatedToolOutput"]
    assert type(output) is type(response)
    assert "19억" in json.dumps(output, ensure_ascii=False)
    assert "1730000000" not in json.dumps(output)


def test_a_built_in_tool_keeps_its_schema(hook, examples):
    response = {"stdout": json.dumps(LISTING), "stderr": "", "interrupted": False}
    reply = hook(
        "PostToolUse", "--contract", f"Bash={examples / 'listings.yaml'}", tool_name="Bash", tool_response=response
    )
    assert reply["updatedToolOutput"].keys() == response.keys()
    assert json.loads(reply["updatedToolOutput"]["stdout"])["floor_price"] == "[hidden]"


def test_other_tools_and_events_are_left_alone(hook, tmp_path):
    assert hook("PostToolUse", tool_name="mcp__homes__fees", tool_response=BLOCKS) == {}
    assert hook("PostToolUse", tool_name="Read", tool_response={"lines": 5}) == {}
    assert hook("SessionStart") == {}
    assert not (tmp_path / "state").exists()


def test_stop_blocks_once_and_then_tells_the_user(hook):
    hook("UserPromptSubmit", prompt="래미안 얼마예요?")
    hook("PostToolUse", tool_name=SEARCH, tool_response=BLOCKS)
    assert hook("Stop", last_assistant_message=RIGHT, stop_hook_active=False) == {}
    first = hook("Stop", last_assistant_message=TENFOLD, stop_hook_active=False)
    assert first["decision"] == "block"
    assert "19억" in first["reason"]
    for active in (True, False):
        again = hook("Stop", last_assistant_message=TENFOLD, stop_hook_active=active)
        assert "decision" not in again
        assert RIGHT in again["systemMessage"]


def test_a_turn_of_other_work_is_stopped_only_by_a_contradiction(hook):
    hook("PostToolUse", tool_name=SEARCH, tool_response=BLOCKS)
    hook("UserPromptSubmit", prompt="Run the tests")
    assert hook("Stop", last_assistant_message="All 42 tests passed in 3.1 s.") == {}
    assert hook("Stop", last_assistant_message=TENFOLD)["decision"] == "block"


def test_sessions_are_apart_and_private_and_an_id_is_no_path(hook, tmp_path):
    hook("PostToolUse", session="../escape", tool_name=SEARCH, tool_response=BLOCKS)
    assert hook("Stop", session="other", last_assistant_message=TENFOLD) == {}
    assert hook("Stop", session="../escape", last_assistant_message=TENFOLD)["decision"] == "block"
    paths = sorted(tmp_path.rglob("*"))
    assert [path.name for path in paths] == ["state", "sessions.sqlite3"]
    if os.name == "posix":
        assert [path.stat().st_mode & 0o777 for path in paths] == [0o700, 0o600]


def test_a_garbled_argument_is_denied(hook, tmp_path):
    (tmp_path / "in.yaml").write_text("fields: {max_price: {kind: money, unit: KRW, scale: 10000}}")
    flags = ("--input", f"search={tmp_path / 'in.yaml'}")
    hook("UserPromptSubmit", prompt="20억 이하")
    assert hook("PreToolUse", *flags, tool_name=SEARCH, tool_input={"max_price": 20000})["permissionDecision"] == "deny"
    assert hook("PreToolUse", *flags, tool_name=SEARCH, tool_input={"max_price": 200000}) == {}


def test_a_broken_contract_withholds_the_result_and_never_blocks_stop(hook, tmp_path):
    flags = ("--contract", f"search={tmp_path / 'missing.yaml'}")
    output = hook("PostToolUse", *flags, tool_name=SEARCH, tool_response=BLOCKS)["updatedToolOutput"]
    assert output[0]["text"].startswith("[withheld")
    assert list(hook("Stop", *flags, last_assistant_message=RIGHT)) == ["systemMessage"]


def test_parallel_hooks_lose_no_result(hook):
    def give(number):
        listing = {"name": f"{'가나다라'[number]}람빌", "price": (number + 1) * 100000000}
        event = {"hook_event_name": "PostToolUse", "session_id": "one", "tool_name": SEARCH, "tool_response": listing}
        return process(json.dumps(event), *hook.settings).returncode

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(give, range(4))) == [0] * 4
    assert hook("Stop", last_assistant_message="등록가로 가람빌 1억, 나람빌 2억, 다람빌 3억, 라람빌 4억입니다.") == {}


def test_a_damaged_store_is_named(hook, tmp_path):
    (tmp_path / "state").mkdir()
    (tmp_path / "state" / "sessions.sqlite3").write_text("not a database" * 100)
    assert "sessions.sqlite3" in hook("Stop", last_assistant_message=RIGHT)["systemMessage"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--contract", "search=missing.yaml"], "missing.yaml"),
        (["--contract", "search"], "names no tool and file"),
        (["--contrast", "x"], "unrecognized"),
        (["--tz", "Mars"], "Mars"),
    ],
)
def test_a_mistake_in_the_settings_is_told_and_never_erases_a_prompt(flags, cause, tmp_path, examples):
    def reply(kind, **fields):
        event = json.dumps({"hook_event_name": kind, "session_id": "a", **fields})
        done = process(
            event, "--input", f"search={examples / 'listings.yaml'}", "--state-dir", str(tmp_path), *flags, TZ="UTC"
        )
        assert done.returncode == 0
        return json.loads(done.stdout)

    assert cause in reply("UserPromptSubmit", prompt="Hello")["systemMessage"]
    withheld = reply("PostToolUse", tool_name=SEARCH, tool_response=BLOCKS)["hookSpecificOutput"]
    assert withheld["updatedToolOutput"][0]["text"].startswith("[withheld")


@pytest.mark.parametrize(
    ("name", "tool"),
    [
        ("listings.search", "mcp__homes__listings_search"),
        ("mcp__my.homes__find", "mcp__my_homes__find"),
        ("find", "mcp__plugin__homes__find"),
    ],
)
def test_a_tool_is_known_by_the_name_that_claude_code_gives_it(hook, examples, name, tool):
    reply = hook(
        "PostToolUse", "--contract", f"{name}={examples / 'listings.yaml'}", tool_name=tool, tool_response=BLOCKS
    )
    assert json.loads(reply["updatedToolOutput"][0]["text"])["floor_price"] == "[hidden]"


def test_lines_are_repaired_before_they_are_shown(hook):
    def shown(index, delta, *flags, final=False):
        return hook("MessageDisplay", *flags, message_id="m", index=index, delta=delta, final=final).get(
            "displayContent", delta
        )

    assert shown(0, "All 42 tests passed.\n") == "All 42 tests passed.\n"
    hook("PostToolUse", tool_name=SEARCH, tool_response=BLOCKS)
    assert shown(0, "래미안을 찾았습니다.\n") == "래미안을 찾았습니다.\n"
    assert shown(1, "가격은 190억입니다.\n") == "가격은 19억입니다.\n"
    assert "37만" not in shown(2, "관리비는 37만 원입니다.\n")
    assert shown(3, "", final=True).strip() == "※ 등록가"
    assert "19억" not in shown(0, TENFOLD, "--no-replace")
    assert hook("Stop", last_assistant_message=TENFOLD)["decision"] == "block"


def test_every_tool_can_be_evidence_and_a_call_is_known_by_its_arguments(hook):
    hook.settings[:2] = ["--pass-through-all"]
    for account, balance in [("checking", 120), ("savings", 4500), ("checking", 130)]:
        call = {"tool_name": "mcp__bank__balance", "tool_input": {"account": account}}
        assert "updatedToolOutput" not in hook("PostToolUse", **call, tool_response={"balance_usd": balance})
    assert hook("Stop", last_assistant_message="Checking has $120.")["decision"] == "block"
    assert hook("Stop", last_assistant_message="Checking has $130. Savings has $4,500.") == {}
    marked = hook("Stop", "--on-failure", "mark", last_assistant_message="Savings has $4,777.")
    assert "$4,777" in marked["systemMessage"]


def test_the_hook_answers_the_calculator_from_the_users_own_numbers(hook):
    hook.settings.append("--calculator")
    hook("UserPromptSubmit", prompt="A $400,000 loan at 6.5% over 30 years?")
    call = {
        "tool_name": "mcp__speakable__calculate",
        "tool_input": {"expression": "payment(400000, 6.5% / 12, 30 * 12)"},
    }
    assert "2,528.27" in hook("PostToolUse", **call, tool_response="refused")["updatedToolOutput"]
    assert hook("Stop", last_assistant_message="The monthly payment is $2,528.27.") == {}


def test_a_session_stored_by_the_first_release_goes_on(hook, tmp_path):
    state = (Path(__file__).parents[1] / "guard" / "state-v1.json").read_text("utf-8")
    (tmp_path / "state").mkdir()
    with closing(sqlite3.connect(tmp_path / "state" / "sessions.sqlite3")) as store, store:
        store.execute("CREATE TABLE sessions (id TEXT PRIMARY KEY, used REAL, state TEXT)")
        store.execute("INSERT INTO sessions VALUES (?, ?, ?)", ['"one"', time.time(), state])
    hook.settings += ["--now", "2026-05-28T14:10+09:00"]
    assert "additionalContext" in hook("UserPromptSubmit", prompt="다시요")
    assert "19억" in hook("Stop", last_assistant_message=TENFOLD)["reason"]


def test_a_folder_gives_each_tool_its_contract(hook, examples):
    hook.settings[:2] = ["--contracts", str(examples)]
    reply = hook("PostToolUse", tool_name="mcp__homes__listings", tool_response=LISTING)
    assert reply["updatedToolOutput"]["floor_price"] == "[hidden]"
