import json
from datetime import datetime
from functools import reduce
from operator import getitem

import pytest

from speakable import Context, SpeakableError
from speakable.context.messages import user_message
from speakable.logs import Answer, Prompt, ToolResult, User, events_of
from speakable.logs.messages import turns_of


def test_every_format_gives_the_same_events(conversation):
    body = conversation("The Ridge is $249 today.")
    prompt, user, result, answer = events = events_of(body)
    assert [type(event) for event in events] == [Prompt, User, ToolResult, Answer]
    assert (prompt.text, user.text) == ("You sell tents.", "How much is the Ridge?")
    assert (result.name, result.arguments) == ("search", {"name": "Ridge"})
    assert json.loads(result.result)[1] == {"name": "Summit", "price_usd": 399}
    assert (answer.text, answer.index) == ("The Ridge is $249 today.", len(turns_of(body)) - 1)
    assert "399" in str(reduce(getitem, result.place, turns_of(body)[result.index]))


def test_an_sdks_objects_are_read():
    chat = pytest.importorskip("openai.types.chat")
    call = {"id": "c", "type": "function", "function": {"name": "rate", "arguments": ""}}
    said = chat.ChatCompletionMessage(role="assistant", content="One moment.", tool_calls=[call])
    answer, result = events_of([said, {"role": "tool", "tool_call_id": "c", "content": "1380"}])
    assert (answer.text, result.name, result.arguments, result.result) == ("One moment.", "rate", {}, "1380")


def test_results_find_their_calls_by_id_or_else_in_order():
    def called(ids):
        calls = [{"id": id_, "function": {"name": "get", "arguments": {"n": n}}} for n, id_ in enumerate(ids)]
        results = [{"role": "tool", "tool_call_id": id_, "content": "x"} for id_ in reversed(ids)]
        return [event.arguments["n"] for event in events_of([{"role": "assistant", "tool_calls": calls}, *results])]

    assert called(["a", "b"]) == [1, 0]
    assert called([None, None]) == [0, 1]


def test_what_the_provider_ran_or_the_user_attached_is_evidence():
    document = {"type": "document", "title": "Fees", "source": {"type": "text", "data": "A bag is $50."}}
    cited = [{"type": "web_search_result_location", "cited_text": "It is 31 °C."}]
    reply = [
        {"type": "text", "text": "Let me see."},
        {"type": "mcp_tool_use", "id": "m", "name": "stock", "input": {}},
        {"type": "mcp_tool_result", "tool_use_id": "m", "content": "7 left", "is_error": True},
        {"type": "text", "text": "It is 31 °C.", "citations": cited},
    ]
    events = events_of(
        [
            {"role": "user", "content": [document]},
            {"role": "assistant", "content": reply},
            {"type": "mcp_call", "id": "n", "name": "rate", "arguments": '{"of": "USD"}', "output": "1380"},
        ]
    )
    assert [getattr(event, "result", None) for event in events] == [
        "Fees\nA bag is $50.", None, "7 left", "It is 31 °C.", None, "1380",
    ]  # fmt: skip
    assert events[2].error and not any(getattr(event, "place", ()) for event in events)


@pytest.mark.parametrize("records", [[{"type": "file", "name": "a.txt"}], [{"type": "text", "text": "a", "price": 5}]])
def test_records_that_have_a_type_stay_data(records):
    assert events_of([{"role": "tool", "name": "list", "content": records}])[0].result == records


def test_a_stored_block_gives_the_turn_its_time():
    now = datetime.fromisoformat("2026-05-28T09:00+09:00")
    block = Context(timezone="Asia/Seoul", clock=lambda: now).block().text
    assert events_of([user_message("Hi", block)]) == [User(0, now, "Hi", block)]


@pytest.mark.parametrize(
    ("messages", "cause"),
    [
        ("Hi", "pass the list"),
        ({"model": "m"}, "pass the list"),
        (["Hi"], "message 0: it has no role"),
        ([{"type": "ai", "content": "It is $5."}], "message 0: it has no role"),
        ([{"role": "user", "content": "a"}, {"role": "critic", "content": "b"}], "message 1: unknown role"),
        ([{"role": "assistant", "body": "It is $5."}], "no content"),
    ],
)
def test_what_is_no_message_is_never_skipped(messages, cause):
    with pytest.raises(SpeakableError, match=cause):
        events_of(messages)
