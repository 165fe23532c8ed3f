import io
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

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
    ("event", "zone", "cause"),
    [
        ("{", "UTC", "not valid JSON"),
        ("[]", "UTC", "hook_event_name"),
        ('{"hook_event_name": "UserPromptSubmit"}', "Mars", "TZ"),
    ],
)
def test_bad_input_is_one_line(event, zone, cause):
    done = process(event, TZ=zone)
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
