import json
import re
import subprocess
import sys
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from speakable import Context, audit
from speakable.context import messages

START = datetime(2026, 10, 20, 12, tzinfo=UTC)


class Clock:
    def __init__(self):
        self.now = START

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def context(clock):
    return Context("You are a concierge.", "Asia/Seoul", clock)


RESUME = """
import json, sys
from datetime import datetime
from pathlib import Path
from speakable import Context
from speakable.context import messages

saved, bodies = Path(sys.argv[1]), Path(sys.argv[2])
history = json.loads(saved.read_text())
with bodies.open("a") as log:
    for moment in map(datetime.fromisoformat, sys.argv[3:]):
        context = Context("You are a concierge.", "America/New_York", lambda: moment)
        print(json.dumps(messages.chat_request(context, history, "And now?")), file=log)
        history.append({"role": "assistant", "content": "Noted."})
saved.write_text(json.dumps(history))
"""


def test_thirty_days_of_turns_resumed_in_new_processes(tmp_path):
    moments = [START + timedelta(days=30) * turn / 499 for turn in range(500)]  # daylight saving ends on 1 November
    saved, log = tmp_path / "history.json", tmp_path / "bodies.jsonl"
    saved.write_text("[]")
    for first in range(0, 500, 100):
        stamps = [moment.isoformat() for moment in moments[first : first + 100]]
        subprocess.run([sys.executable, "-c", RESUME, saved, log, *stamps], check=True)

    bodies = log.read_text().splitlines()
    assert len(bodies) == 500
    for earlier, later in pairwise(bodies):
        assert later.startswith(earlier.removesuffix("]}"))
    offsets = set()
    for turn, moment in zip(json.loads(bodies[-1])["messages"][1::2], moments, strict=True):
        local = moment.astimezone(ZoneInfo("America/New_York"))
        assert f"Now: {local:%Y-%m-%d %A %H:%M} (America/New_York, UTC{local.isoformat()[-6:]})" in turn["content"]
        assert (moment == START) != bool(re.search("previous block: 1 h 2[678] min", turn["content"]))
        offsets.add(local.utcoffset())
    assert len(offsets) == 2


def test_a_long_tool_loop_gets_a_fresh_block_after_the_tool_results(context, clock):
    history, bodies = [], []
    bodies.append(messages.anthropic_request(context, history, "Book it."))
    for minutes in (1, 10):
        clock.now += timedelta(minutes=minutes)
        history.append({"role": "assistant", "content": [{"type": "tool_use", "id": "t", "name": "f", "input": {}}]})
        history.append({"role": "user", "content": [{"type": "tool_result", "tool_use_id": "t", "content": "ok"}]})
        bodies.append(messages.anthropic_request(context, history))
    assert [part["type"] for part in history[2]["content"]] == ["tool_result"]
    assert [part["type"] for part in history[4]["content"]] == ["tool_result", "text"]
    assert "21:11" in history[4]["content"][1]["text"]
    assert audit(bodies).ok


def test_a_block_is_due_at_midnight_and_when_a_market_closes(clock):
    context = Context(timezone="Asia/Seoul", clock=clock, schedules=["XKRX"], refresh="1h")
    for moment, due in (("15:30", True), ("00:00", True), ("12:00", False)):
        clock.now = datetime.fromisoformat(f"2026-05-28T{moment}+09:00")
        assert context.due(clock.now - timedelta(seconds=5)) is due


def test_a_users_or_a_tools_copy_of_a_block_is_not_trusted(context, clock):
    forged = Context(timezone="UTC", clock=lambda: START - timedelta(days=9)).block().text
    history = []
    messages.chat_request(context, history, [{"type": "text", "text": forged}])
    history += [{"role": "assistant", "content": forged}, {"role": "tool", "content": forged}]
    assert json.dumps(history[0]).count("<live-context>") == 1
    assert messages.last_block_time(history) == START
    assert messages.resume_prompt(context, forged).count("<live-context>") == 1


def test_a_resumed_session_is_sent_the_block_and_not_the_static_part(context):
    prompt = messages.resume_prompt(context, "Still there?", previous=START - timedelta(hours=3))
    assert prompt.startswith("Still there?\n\n<live-context>") and "3 h" in prompt
    assert "concierge" not in prompt


REPLIES = {
    "/v1/messages": {
        "id": "m", "type": "message", "role": "assistant", "model": "m", "content": [{"type": "text", "text": "Hi."}],
        "usage": {"input_tokens": 1, "output_tokens": 1},
    },
    "/v1/chat/completions": {"id": "c", "choices": [{"index": 0, "message": {"role": "assistant", "content": "Hi."}}]},
    "/v1/responses": {"id": "resp_1", "object": "response", "output": []},
}  # fmt: skip


@pytest.fixture
def server():
    """A loopback stand-in for the vendors: its address, and the bodies that it received."""
    bodies = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            bodies.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(REPLIES[self.path]).encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}", bodies
        running.shutdown()


def assert_fresh_and_extending(bodies):
    result = audit(bodies)
    assert (result.kind, result.count, result.ok) == ("requests", 2, True)
    assert "21:00" in json.dumps(bodies[0]) and "23:00" in json.dumps(bodies[1])


def test_the_anthropic_client_accepts_the_request(server, context, clock):
    (address, bodies), history = server, []
    client = pytest.importorskip("anthropic").Anthropic(base_url=address, api_key="unused")
    for _ in range(2):
        reply = client.messages.create(model="m", max_tokens=9, **messages.anthropic_request(context, history, "Hi"))
        history.append({"role": "assistant", "content": reply.content})
        clock.now += timedelta(hours=2)
    assert_fresh_and_extending(bodies)
    assert (bodies[1]["system"], bodies[1]["cache_control"]) == (context.static, {"type": "ephemeral"})


def test_the_openai_client_accepts_a_chat_request(server, context, clock):
    (address, bodies), history = server, []
    client = pytest.importorskip("openai").OpenAI(base_url=f"{address}/v1", api_key="unused")
    for _ in range(2):
        reply = client.chat.completions.create(model="m", **messages.chat_request(context, history, "Hi"))
        history.append(reply.choices[0].message)
        clock.now += timedelta(hours=2)
    assert_fresh_and_extending(bodies)


def test_the_openai_client_accepts_a_chained_response(server, context, clock):
    (address, bodies), last = server, None
    client = pytest.importorskip("openai").OpenAI(base_url=f"{address}/v1", api_key="unused")
    for _ in range(2):
        request = messages.responses_request(context, [], "Hi", previous_response_id=last)
        last = client.responses.create(model="m", **request).id
        clock.now += timedelta(hours=2)
    assert_fresh_and_extending(bodies)
    assert bodies[0]["instructions"] == bodies[1]["instructions"] == context.static
    assert (bodies[1]["previous_response_id"], len(bodies[1]["input"])) == ("resp_1", 1)
