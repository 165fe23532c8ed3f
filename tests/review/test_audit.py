import json
import unicodedata
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from speakable import Context, SpeakableError, audit
from speakable.cli.main import main
from speakable.context import messages

FROZEN = Path(__file__).parents[2] / "examples" / "frozen-clock.jsonl"
START = datetime.fromisoformat("2026-05-28T09:00+09:00")


def records():
    return [json.loads(line) for line in FROZEN.read_text("utf-8").splitlines()]


def saved(tmp_path, rows, name="log.jsonl"):
    (tmp_path / name).write_text("".join(json.dumps(row) + "\n" for row in rows))
    return str(tmp_path / name)


def conversation(believed, hours=(0, 1, 3, 14, 30)):
    """An assistant that tells the time `believed(real)` at each of those ages."""
    times = [START + timedelta(hours=hour) for hour in hours]
    return [
        {"timestamp": t.isoformat(), "role": "assistant", "content": f"It's {believed(t):%I:%M %p}."} for t in times
    ]


def causes(result):
    return [diagnosis.cause for diagnosis in result.diagnoses]


def test_a_frozen_clock_fails_with_its_drift(capsys):
    assert main(["audit", str(FROZEN)]) == 1
    out = capsys.readouterr().out
    assert "2 h 47 min behind" in out and "frozen since the start" in out
    assert "10시" not in out


@pytest.mark.parametrize("ending", ["벌써 새벽 5시 47분이네요.", "벌써 6시가 다 됐네요.", "조금 쉬세요."])
def test_a_healthy_copy_passes(tmp_path, ending):
    rows = records()
    rows[-1]["content"] = ending
    assert main(["audit", saved(tmp_path, rows)]) == 0


def test_drift_that_tracks_the_age_is_frozen_even_past_a_day():
    result = audit(conversation(lambda real: START))
    assert causes(result) == ["frozen"]
    assert [each.drift for each in result.statements] == [each.age for each in result.statements]


def test_a_clock_may_freeze_later_or_before_the_start():
    later = audit(conversation(lambda real: min(real, START + timedelta(hours=1))))
    assert "frozen since 2026-05-28 10:00" in later.diagnoses[0].message
    before = audit(conversation(lambda real: START - timedelta(minutes=100)))
    assert "frozen since 2026-05-28 07:20" in before.diagnoses[0].message


@pytest.mark.parametrize(("hours", "words"), [(-9, "9 h behind"), (1, "1 h ahead"), (-3.5, "3 h 30 min behind")])
def test_constant_drift_is_a_wrong_zone(hours, words):
    result = audit(conversation(lambda real: real + timedelta(hours=hours)))
    assert causes(result) == ["zone"] and words in result.diagnoses[0].message


def test_other_drift_has_no_pattern():
    assert causes(audit(conversation(lambda real: real + timedelta(minutes=real.hour * 7)))) == ["irregular"]


def test_decomposed_hangul_is_read():
    rows = [{**row, "content": unicodedata.normalize("NFD", row["content"])} for row in records()]
    assert causes(audit(rows)) == ["frozen"]


def test_a_bare_reply_to_the_question_counts():
    rows = records()
    rows[-2]["content"], rows[-1]["content"] = "지금 몇 시야?", "새벽 3시 1분입니다."
    assert causes(audit(rows)) == ["frozen"]


def test_each_conversation_has_its_own_age():
    well = [{**row, "session_id": "a"} for row in conversation(lambda real: real, (0, 1))]
    stuck = [{**row, "session_id": "b"} for row in conversation(lambda _: START + timedelta(hours=5), (5, 7))]
    (diagnosis,) = audit(well + stuck).diagnoses
    assert diagnosis.conversation == "b" and "since the start" in diagnosis.message


def transcript(rows):
    lines = [{"type": "summary", "summary": "It's 9 PM."}]
    for row in rows:
        stamp = datetime.fromisoformat(row["timestamp"]).astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%S.000Z")
        parts = [{"type": "thinking", "thinking": "It's 11:11 PM."}, {"type": "text", "text": row["content"]}]
        message = {"role": row["role"], "content": parts}
        lines.append({"type": row["role"], "sessionId": "s", "timestamp": stamp, "message": message})
    return lines


def test_a_claude_code_transcript(tmp_path):
    path = saved(tmp_path, transcript(records()[1:]))
    for zone in ("Asia/Seoul", None):  # a clock stuck at the start gives the zone away
        result = audit(path, timezone=zone)
        assert causes(result) == ["frozen"] and result.statements[-1].drift_in_words == "2 h 47 min behind"


def test_timestamps_in_utc_ask_for_the_zone():
    healthy = transcript(conversation(lambda real: real))
    assert "--tz" in audit(healthy).diagnoses[0].message
    assert audit(healthy, timezone="Asia/Seoul").ok


def test_a_block_gives_the_zone_and_is_itself_checked():
    block = Context(timezone="Asia/Seoul", clock=lambda: START).block().text
    asked = [{"timestamp": (START + timedelta(hours=n)).isoformat(), "role": "user", "content": block} for n in (0, 2)]
    assert audit(transcript(asked[:1] + conversation(lambda real: real))).ok
    assert causes(audit(asked)) == ["frozen"]
    hook = {
        "timestamp": START.astimezone(UTC).isoformat(),
        "attachment": {"type": "hook_additional_context", "content": [block]},
    }
    assert audit([{**hook, "sessionId": "s"}, *transcript(conversation(lambda real: real))]).ok


def test_a_prompt_or_a_bundle(tmp_path, capsys):
    prompt = tmp_path / "prompt.md"
    prompt.write_text("우리 회사는 2015년 3월 2일에 설립되었습니다.\n오늘 날짜: 2026-05-28\n잔액: 12,000원\n", "utf-8")
    assert main(["audit", str(prompt), "--json"]) == 1
    found = json.loads(capsys.readouterr().out)["values"]
    assert [(each["place"], each["text"]) for each in found] == [
        ("line 2", "오늘 날짜: 2026-05-28"),
        ("line 3", "잔액: 12,000원"),
    ]
    assert audit(prompt="Founded on May 4, 1998. Open 9 AM to 5 PM.").ok
    bundle = {"founded": "1998-05-04", "now": "2026-05-28T03:01+09:00", "user": {"location": "Seoul", "balance": 12}}
    assert [value.place for value in audit(bundle).values] == ["now", "user.location", "user.balance"]


def requests(system, turns=3):
    history, bodies = [], []
    for turn in range(turns):
        history += [{"role": "user", "content": f"Question {turn}"}]
        bodies.append({"model": "m", "system": system(turn), "messages": list(history)})
        history += [{"role": "assistant", "content": "An answer."}]
    return bodies


def test_the_value_that_broke_the_cache_is_named():
    result = audit(requests(lambda turn: f"You are a bot. Current time: 2026-05-28 03:0{turn}. Be brief."))
    assert [(b.line, b.path, b.before, b.after, b.kind) for b in result.breaks] == [
        (2, "system", "2026-05-28 03:00", "2026-05-28 03:01", "time"),
        (3, "system", "2026-05-28 03:01", "2026-05-28 03:02", "time"),
    ]
    (found,) = audit(requests(lambda turn: f"Balance: ${1200 + turn}.", 2)).breaks
    assert (found.before, found.after, found.kind) == ("$1200", "$1201", "balance")


def test_a_block_that_is_sent_and_not_stored_breaks_the_cache():
    bodies = requests(lambda _: "You are a bot.", 2)
    bodies[0]["messages"] = [{"role": "user", "content": "Question 0\nNow: 03:01"}]
    (found,) = audit(bodies).breaks
    assert (found.path, found.before, found.after) == ("messages[0].content", "Now: 03:01", None)


def test_moving_markers_and_new_conversations_break_nothing():
    bodies = requests(lambda _: "You are a bot.")
    for body in bodies:
        part = {"type": "text", "text": body["messages"][-1]["content"], "cache_control": {"type": "ephemeral"}}
        body["messages"][-1] = {"content": [part], "role": "user"}
    result = audit([*bodies, {**bodies[0], "messages": [{"role": "user", "content": "Something else"}]}])
    assert result.ok and result.notes == ["line 4: a new conversation begins."]


def test_reordered_tools_and_dropped_instructions_break_it():
    first, second = requests(lambda _: "You are a bot.", 2)
    tools = [{"name": "a"}, {"name": "b"}]
    assert audit([{**first, "tools": tools}, {**second, "tools": tools[::-1]}]).breaks[0].path == "tools[0].name"
    opening = messages.responses_request(Context("You are a bot.", "UTC"), [], "Hi")
    assert audit([opening, {"input": "More", "previous_response_id": "r"}]).breaks[0].path == "instructions"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ('{"timestamp": "2026-05-28T03:01+09:00", "role": "user", "content": "a"}\n{"timest', "line 2"),
        ('{"role": "assistant", "content": "It is 3 PM."}', "line 1: no timestamp"),
        ('{"timestamp": "05/06/2026", "role": "user", "content": "a"}', "is no timestamp"),
        ('{"timestamp": "2026-05-28T03:01+09:00", "role": "user", "body": "a"}', "no content"),
        ('{"a": 1}\n{"a": 2}', "holds no messages"),
    ],
)
def test_a_log_that_cannot_be_read_never_passes(tmp_path, content, message):
    (tmp_path / "log").write_text(content)
    with pytest.raises(SpeakableError, match=message):
        audit(tmp_path / "log")


def test_the_page_never_replaces_the_log(tmp_path):
    path = saved(tmp_path, records())
    assert main(["audit", path, "--html", path]) == 2
    assert audit(path).count == 7


@pytest.mark.parametrize(
    "prompt",
    [
        "The current time in ISO notation is 2026-05-28T03:01:00+09:00.",
        "The current date in the user's time zone is May 28, 2026.",
        "현재 시각은 ISO 8601 형식으로 2026-05-28T03:01:00+09:00 입니다.",
    ],
)
def test_words_between_a_label_and_its_time(prompt):
    assert not audit(prompt=prompt).ok


@pytest.mark.parametrize("wrap", [dict, lambda body: {"params": body}, lambda body: {"body": json.dumps(body)}])
@pytest.mark.parametrize("given", [{}, {"input": "Hi"}])
def test_a_stored_prompts_variable_breaks_the_cache(wrap, given):
    bodies = [{"prompt": {"id": "p", "variables": {"now": f"03:0{n}"}}, **given} for n in (1, 2)]
    (found,) = audit(list(map(wrap, bodies))).breaks
    assert (found.path, found.before, found.after) == ("prompt.variables.now", "03:01", "03:02")
