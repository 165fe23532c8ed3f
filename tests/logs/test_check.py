"""`speakable check LOG`."""

import json

import pytest

from speakable.cli.main import main
from speakable.logs.clock import stated_time
from speakable.review.survey import running

RIGHT, WRONG = "The Ridge is $249.", "The Ridge is $275."
HIDING = {"fields": {"cost": {"kind": "money", "unit": "USD", "speakable": False}}}


@pytest.fixture
def checked(tmp_path, capsys):
    def check(log, *options):
        text = log if isinstance(log, str) else "".join(f"{json.dumps(record)}\n" for record in log)
        (tmp_path / "log").write_text(text, "utf-8")
        status = main(["check", str(tmp_path / "log"), "--json", *options])
        out, err = capsys.readouterr()
        return {**json.loads(out or "{}"), "status": status, "err": err}

    return check


def places(result):
    return [(each["line"], each["id"], each["index"]) for each in result["failed"]]


def with_result(answer, result, **fields):
    messages = [{"role": "tool", "name": "search", "content": result}, {"role": "assistant", "content": answer}]
    return {"messages": messages, **fields}


@pytest.mark.parametrize("layout", ["lines", "list", "pretty list", "pretty lines"])
def test_each_failure_has_its_line_id_and_message(checked, conversation, layout):
    log = [{"id": "a", **conversation(RIGHT)}, {"id": "b", **conversation(WRONG)}]
    indent = 2 if "pretty" in layout else None
    records = [json.dumps(each, indent=indent) for each in ([log] if "list" in layout else log)]
    result = checked("\n".join(records))
    line = records[0].count("\n") + 2 if "lines" in layout else 2
    assert (result["status"], result["answers"]) == (1, 2)
    assert places(result) == [(line, "b", len(log[1].get("messages") or log[1]["input"]) - 1)]
    assert [finding["text"] for finding in result["failed"][0]["findings"]] == ["$275"]


def test_a_list_of_messages_or_a_message_on_each_line(checked, formats):
    right, wrong = (formats["chat"](answer)["messages"] for answer in (RIGHT, WRONG))
    assert places(checked([right, wrong])) == [(2, None, 4)]
    assert places(checked([wrong])) == [(1, None, 4)]
    assert places(checked([{"history": wrong}])) == [(1, None, 4)]
    pairs = zip(right, wrong, strict=True)
    mixed = [{"session_id": name, "message": each} for pair in pairs for name, each in zip("ab", pair, strict=True)]
    assert places(checked([{"type": "summary"}, *mixed])) == [(11, "b", 4)]


def test_an_answer_that_later_calls_repeat_is_checked_once(checked, formats):
    messages = [*formats["chat"](WRONG)["messages"], {"role": "user", "content": "Sure?"}]
    messages.append({"role": "assistant", "content": RIGHT})
    calls = [
        {"request": {"messages": messages[:n]}, "response": {"choices": [{"message": messages[n]}]}} for n in (2, 4, 6)
    ]
    for log, line in ((calls, 2), (calls[::-1], 2), (calls[2:], 1)):
        result = checked(log)
        assert (result["answers"], places(result)) == (2, [(line, None, 4)])


def test_a_reply_beside_its_request_in_each_api(checked, formats):
    anthropic, responses = formats["anthropic"](WRONG), formats["responses"](WRONG)
    reply = {"type": "message", **anthropic["messages"].pop()}
    *asked, result, answer = responses["input"]
    log = [
        {"request": anthropic, "response": reply},
        {"id": "r1", "input": asked[:1], "output": asked[1:]},
        {"id": "r2", "previous_response_id": "r1", "input": [result], "output": [answer]},
    ]
    result = checked(log)
    assert [(each["line"], each["findings"][0]["expected"]) for each in result["failed"]] == [(1, "$249"), (3, "$249")]


def spans(formats, answer):
    system, *messages = formats["telemetry"](answer)["messages"]

    def span(operation, given, said):
        texts = {"system_instructions": system["parts"], "input.messages": given, "output.messages": said}
        return {"gen_ai.operation.name": operation, **{f"gen_ai.{key}": json.dumps(v) for key, v in texts.items()}}

    return [
        span("chat", messages[:1], messages[1:2]),
        {"http.method": "GET"},
        span("chat", messages[:3], messages[3:]),
        span("invoke_agent", messages[:1], messages[3:]),
    ]


def test_spans_as_an_sdk_prints_them_and_as_a_collector_exports_them(checked, formats):
    printed = [{"context": {"trace_id": "t"}, "attributes": each} for each in spans(formats, WRONG)]
    typed = [[{"key": key, "value": {"stringValue": v}} for key, v in each.items()] for each in spans(formats, WRONG)]
    exported = {"resourceSpans": [{"scopeSpans": [{"spans": [{"traceId": "t", "attributes": a} for a in typed]}]}]}
    for log, line in ((printed, 3), ([exported], 1)):
        result = checked(log)
        assert (result["answers"], places(result), result["bad_lines"]) == (1, [(line, "t", 3)], [])


def test_a_tools_own_span_is_evidence(checked, formats):
    tool = {"gen_ai.tool.name": "search", "gen_ai.tool.call.result": '{"name": "Ridge", "price_usd": 249}'}
    for answer, status in ((RIGHT, 0), (WRONG, 1)):
        log = [{"traceId": "t", "attributes": each} for each in (tool, spans(formats, answer)[-1])]
        assert checked(log)["status"] == status


def test_spans_in_the_older_forms(checked):
    result = '{"name": "Ridge", "price_usd": 249}'
    numbered = {"prompt.0.role": "assistant", "prompt.0.tool_calls.0.id": "c", "prompt.0.tool_calls.0.name": "search"}
    numbered |= {"prompt.1.role": "tool", "prompt.1.tool_call_id": "c", "prompt.1.content": result}
    numbered |= {"completion.0.content": WRONG}
    events = [
        {"name": "gen_ai.tool.message", "attributes": {"content": result}},
        {"name": "gen_ai.choice", "attributes": {"message": json.dumps({"content": WRONG})}},
    ]
    log = [
        {"traceId": "a", "attributes": {f"gen_ai.{key}": value for key, value in numbered.items()}},
        {"traceId": "b", "attributes": {}, "events": events},
    ]
    assert [each["findings"][0]["expected"] for each in checked(log)["failed"]] == ["$249", "$249"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"messages": [{"role": "us', "not valid JSON"),
        ("WARNING retrying", "not valid JSON"),
        ("42", "holds no messages"),
        ('{"level": "info"}', "holds no messages"),
        ('{"messages": [{"role": "critic", "content": "a"}]}', "unknown role"),
        ('{"messages": [], "now": "soon"}', "now: "),
        ('{"messages": [], "timezone": "Seoul"}', "Asia/Seoul"),
        ('{"messages": [], "contract": "/etc/contract.yaml"}', "--contract"),
        ('{"attributes": {"gen_ai.output.messages": "[{\\"role\\": \\"assi"}}', "cut off"),
    ],
)
def test_a_bad_line_is_reported_and_never_passes(checked, formats, line, cause):
    good = json.dumps(formats["chat"](RIGHT))
    result = checked(f"{good}\n{line}\n{good}\n")
    assert (result["status"], result["answers"], [bad["line"] for bad in result["bad_lines"]]) == (1, 2, [2])
    assert "line 2" in result["err"] and cause in result["err"]


@pytest.mark.parametrize("text", ["", "[]", '{"messages": []}', '[\n{"messages": []},\n{"mess'])
def test_a_log_with_no_answer_could_not_be_checked(checked, text):
    assert checked(text)["status"] == 2


@pytest.mark.parametrize(
    ("allowed", "status"), [("25%", 0), ("24.9%", 1), ("1", 0), ("0", 1), ("0.25", 0), ("-1", 2), ("101%", 2)]
)
def test_max_failed(checked, formats, allowed, status):
    log = [formats["chat"](answer) for answer in (RIGHT, RIGHT, RIGHT, WRONG)]
    assert checked(log, f"--max-failed={allowed}")["status"] == status


@pytest.mark.parametrize(
    ("prompt", "moment"),
    [
        ("The current time is 2024-05-15 15:00:00 UTC.", "2024-05-15T15:00+00:00"),
        ("The current time in ISO notation is 2026-05-28T03:01:00+09:00.", "2026-05-28T03:01+09:00"),
        ("Today is Thursday, May 28, 2026.\nCurrent time: 3:05 PM", "2026-05-28T15:05+00:00"),
        ("오늘 날짜: 2026년 5월 28일", "2026-05-28T12:00+00:00"),
        ("Acme was founded on May 4, 1998.", None),
    ],
)
def test_the_time_that_a_prompt_states(prompt, moment):
    found = stated_time(prompt, None)
    assert (found and found.isoformat(timespec="minutes")) == moment


def test_the_clock_is_the_lines_or_else_the_prompts(checked):
    prompt = {"role": "system", "content": "Current time: 2026-05-28 15:00"}
    line = {"messages": [prompt, {"role": "assistant", "content": "Tomorrow is May 29."}]}
    late = {**line, "now": "2026-05-28T20:00Z"}
    result = checked([line, late, {**late, "timezone": "Asia/Seoul"}], "--now", "2020-01-01T00:00Z")
    assert [each["line"] for each in result["failed"]] == [3]


def test_contracts_come_from_the_line_or_the_command(checked, tmp_path):
    contract = {"fields": {"price": {"kind": "money", "unit": "USD", "scale": 100}}}
    (tmp_path / "c.json").write_text(json.dumps(contract))
    line = with_result("The price is $24,900.", '{"price": 249}')
    assert checked([line])["status"] == 1
    assert checked([{**line, "contracts": {"search": contract}}])["status"] == 0
    for tool, status in (("", 0), ("search=", 0), ("other=", 1)):
        assert checked([line], "--contract", f"{tool}{tmp_path / 'c.json'}")["status"] == status


def test_the_page_shows_the_evidence_as_text_and_no_hidden_value(checked, tmp_path):
    result = {"name": "<img src=x>", "price_usd": 249, "cost": 187.35}
    lines = [with_result("It costs us $187.35.", json.dumps(result), id="<b>", contracts={"search": HIDING})]
    lines.append({"answer": "It costs us $187.35.", "data": result, "contract": HIDING})
    found = checked(lines, "--html", str(tmp_path / "page.html"))
    page = (tmp_path / "page.html").read_text("utf-8")
    assert found["verdicts"] == {"hidden": 2} and "187" not in page + json.dumps(found)
    assert page.count("&lt;img src=x&gt;") == 2 and "&lt;b&gt;" in page
    assert checked(lines, "--html", str(tmp_path / "log"))["status"] == 2


def test_workers_give_what_one_process_gives(checked, formats, monkeypatch, tmp_path):
    (tmp_path / "c.json").write_text(json.dumps(HIDING))
    log = [{"id": n, **formats["chat"](WRONG if n % 3 else RIGHT)} for n in range(40)]
    alone = checked(log, "--contract", str(tmp_path / "c.json"))
    monkeypatch.setattr(running, "_LARGE", 0)
    monkeypatch.setattr(running, "_cores", lambda: 2)
    assert checked(log, "--contract", str(tmp_path / "c.json")) == alone and len(alone["failed"]) == 26
