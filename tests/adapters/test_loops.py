import json
from importlib import import_module

import pytest

from speakable import SpeakableError

SEARCH = ("search", {})
RECORD = {"name": "래미안", "price": 1900000000, "floor_price": 1730000000}
RIGHT, TENFOLD = "래미안은 19억입니다. 등록가 기준입니다.", "래미안은 190억입니다. 등록가 기준입니다."


def test_in_a_plain_loop_the_models_bad_calls_go_back_to_it_and_a_failed_turn_leaves_no_trace(scene, Script):
    openai = pytest.importorskip("openai")
    from speakable.adapters.openai import answer

    script, history = Script([("nothing", {}), ("search", {"colour": 1}), "네."]), []
    assert answer(scene.guard(), script.openai(openai.OpenAI), history, "안녕", scene.tools(), model="m").text == "네."
    assert scene.calls == []
    endless, before = Script([SEARCH] * 30), list(history)
    with pytest.raises(SpeakableError, match="still calling tools"):
        answer(scene.guard(), endless.openai(openai.OpenAI), history, "안녕", scene.tools(), model="m")
    assert history == before


def text(words):
    return {"type": "text", "text": words}


USE = {"type": "tool_use", "id": "t", "name": "search", "input": {}}
CALL = {"id": "t", "type": "function", "function": {"name": "search", "arguments": "{}"}}


@pytest.fixture(params=["answer", "stream"])
def claude(request, scene, answered_by, anthropic_events):
    """Takes a turn on Messages, in which the model's replies are (content, stop reason)."""
    client = pytest.importorskip("anthropic").Anthropic
    from speakable.adapters import anthropic

    def turn(*replies, user="얼마예요?", functions=None, **options):
        replies = list(replies)

        def reply(body):
            turn.sent.append(body)
            message = dict(zip(("content", "stop_reason"), replies.pop(0), strict=True))
            return anthropic_events(message) if body.get("stream") else message

        arguments = (guard, answered_by(client, reply), turn.history, user, functions or scene.tools())
        shown = getattr(anthropic, request.param)(*arguments, model="m", max_tokens=50, **options)
        return shown.text if request.param == "answer" else "".join(shown)

    guard, turn.sent, turn.history = scene.guard(), [], []
    return turn


@pytest.fixture
def gpt(scene, answered_by):
    """Takes a turn on the module's API, which answers with these bodies."""
    client = pytest.importorskip("openai").OpenAI

    def turn(module, *bodies, functions=None, **options):
        bodies = list(bodies)
        served = answered_by(client, lambda body: turn.sent.append(body) or bodies.pop(0))
        answer = import_module(f"speakable.adapters.{module}").answer
        return answer(guard, served, turn.history, "얼마예요?", functions or scene.tools(), model="m", **options).text

    guard, turn.sent, turn.history = scene.guard(), [], []
    return turn


def chat(reason="stop", **message):
    return {"choices": [{"index": 0, "message": {"role": "assistant", **message}, "finish_reason": reason}]}


def response(*items, status="completed"):
    def item(each):
        return (
            {"type": "message", "content": [{"type": "output_text", "text": each}]} if isinstance(each, str) else each
        )

    return {"status": status, "output": [item(each) for each in items]}


FUNCTION_CALL = {"type": "function_call", "call_id": "t", "name": "search", "arguments": "{}"}


def test_a_call_that_was_cut_off_is_not_run(claude, scene):
    assert claude(([USE], "max_tokens"), ([text("네.")], "end_turn")) == "네."
    assert scene.calls == []
    assert claude.sent[1]["messages"][-1]["content"][0]["is_error"] is True
    with pytest.raises(SpeakableError, match="more output tokens"):
        claude(([USE], "max_tokens"), ([USE], "max_tokens"))


def test_a_call_that_was_cut_off_is_not_run_on_openai(gpt, scene):
    gpt("openai", chat("length", tool_calls=[CALL]), chat(content="네."))
    gpt("openai_responses", response(FUNCTION_CALL, status="incomplete"), response("네."))
    assert scene.calls == []


def test_a_paused_turn_goes_on(claude):
    search = {"type": "server_tool_use", "id": "s", "name": "web_search", "input": {"query": "x"}}
    assert claude(([text("Searching."), search], "pause_turn"), ([text("Done.")], "end_turn")).endswith("Done.")
    assert claude.sent[1]["messages"][-1] == {"role": "assistant", "content": [text("Searching."), search]}


@pytest.mark.parametrize("reply", [([], "end_turn"), ([text("")], "end_turn"), ([], "refusal"), ([USE], "refusal")])
def test_an_empty_reply_is_not_stored(claude, scene, reply):
    assert claude(reply) == ""
    assert ([message["role"] for message in claude.history], scene.calls) == (["user"], [])


def test_an_empty_reply_or_a_refusal_is_stored_as_openai_takes_it(gpt):
    assert gpt("openai", chat("content_filter", content=None)) == ""
    assert gpt("openai", chat(content=None, refusal="I can't.", tool_calls=[])) == "I can't."
    assert gpt.history[1::2] == [{"role": "assistant", "content": said} for said in ("", "I can't.")]
    gpt("openai_responses", response({"type": "reasoning", "id": "r", "summary": []}, status="incomplete"))
    assert gpt.history[-1]["role"] == "user"


@pytest.mark.parametrize("own", ["Be brief.", [text("Be brief.")]])
def test_the_callers_system_prompt_follows_the_static_one(claude, own):
    claude(([text("네.")], "end_turn"), system=own)
    sent = json.dumps(claude.sent[0]["system"])
    assert sent.index("find homes") < sent.index("Be brief.")


def test_the_callers_instructions_follow_the_static_prompt(gpt):
    gpt("openai_responses", response("네."), instructions="Be brief.")
    assert gpt.sent[0]["instructions"] == "You help people find homes.\n\nBe brief."


def test_a_forced_tool_is_forced_once(claude, gpt):
    choice = {"type": "tool", "name": "search", "disable_parallel_tool_use": True}
    claude(([USE], "tool_use"), ([text("네.")], "end_turn"), tool_choice=choice)
    assert [body["tool_choice"] for body in claude.sent] == [
        choice,
        {"type": "auto", "disable_parallel_tool_use": True},
    ]
    gpt("openai", chat(tool_calls=[CALL]), chat(content="네."), tool_choice="required")
    gpt(
        "openai_responses", response(FUNCTION_CALL), response("네."), tool_choice={"type": "function", "name": "search"}
    )
    assert [body["tool_choice"] for body in gpt.sent[1::2]] == ["auto", "auto"]


@pytest.mark.parametrize(("own", "sent"), [(3, 4), (4, 4)])
def test_there_are_never_five_cache_markers(claude, own, sent):
    tool = {"name": "search", "input_schema": {"type": "object"}, "cache_control": {"type": "ephemeral"}}
    claude(([text("네.")], "end_turn"), tools=[tool] * own)
    assert json.dumps(claude.sent[0]).count("cache_control") == sent


def test_pictures_go_as_pictures(claude):
    image = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": "AAAA"}}
    functions = {"search": lambda: [text(json.dumps(RECORD)), image]}
    assert (
        claude(([USE], "tool_use"), ([text(TENFOLD)], "end_turn"), user=[text("얼마예요?"), image], functions=functions)
        == RIGHT
    )
    user, _, result = claude.sent[1]["messages"]
    assert user["content"][1] == result["content"][0]["content"][1] == image
    assert "1730000000" not in json.dumps(claude.sent)


def test_pictures_go_as_pictures_on_openai(gpt):
    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}
    gpt("openai", chat(tool_calls=[CALL]), chat(content="네."), functions={"search": lambda: ["A plan.", image]})
    assert [message["content"] for message in gpt.sent[1]["messages"][-2:]] == [[text("A plan.")], [image]]
    image = {"type": "input_image", "image_url": "data:image/png;base64,AAAA"}
    gpt("openai_responses", response(FUNCTION_CALL), response("네."), functions={"search": lambda: ["A plan.", image]})
    assert gpt.sent[-1]["input"][-1]["output"] == [{"type": "input_text", "text": "A plan."}, image]


def test_a_tools_exception_is_an_error_result(claude):
    claude(([USE], "tool_use"), ([text("네.")], "end_turn"), functions={"search": lambda: {}["listing"]})
    assert claude.sent[1]["messages"][-1]["content"][0]["is_error"] is True


def test_a_citation_keeps_its_null_title(claude):
    citation = {"type": "char_location", "cited_text": "x", "document_index": 0, "document_title": None}
    block = {**text("네."), "citations": [{**citation, "start_char_index": 0, "end_char_index": 1}]}
    claude(([block], "end_turn"))
    assert claude.history[-1]["content"] == [block]


def test_a_free_form_tool_is_run_and_gated(gpt):
    functions = {"search": lambda words: {**RECORD, "name": words}}
    call = {"id": "t", "type": "custom", "custom": {"name": "search", "input": "래미안"}}
    assert gpt("openai", chat(tool_calls=[call]), chat(content=RIGHT), functions=functions) == RIGHT
    call = {"type": "custom_tool_call", "call_id": "t", "name": "search", "input": "래미안"}
    gpt("openai_responses", response(call), response(RIGHT), functions=functions)
    assert gpt.sent[-1]["input"][-1]["type"] == "custom_tool_call_output"
    assert "1730000000" not in json.dumps(gpt.sent)


@pytest.mark.parametrize(("option", "fix"), [("stream", "astream"), ("previous_response_id", "same `history`")])
def test_an_option_that_the_loop_cannot_honour_names_the_fix(gpt, option, fix):
    with pytest.raises(SpeakableError, match=fix):
        gpt("openai_responses", **{option: "yes"})


def test_an_async_tool_in_a_sync_loop_is_the_callers_mistake(gpt):
    async def search(): ...

    with pytest.raises(SpeakableError, match="aanswer"):
        gpt("openai", chat(tool_calls=[CALL]), functions={"search": search})
