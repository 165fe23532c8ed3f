import asyncio
import json

import pytest

from speakable import Guard, SpeakableError

SEARCH = ("search", {})
RECORD = {"name": "래미안", "price": 1900000000, "floor_price": 1730000000}
RIGHT, TENFOLD = "래미안은 19억입니다. 등록가 기준입니다.", "래미안은 190억입니다. 등록가 기준입니다."


@pytest.fixture
def make(scene, Script):
    pydantic_ai = pytest.importorskip("pydantic_ai")
    from speakable.adapters.pydantic_ai import Speakable

    def make(*steps, guard=None, tools=None, **options):
        make.script = Script(steps)
        tools = tools or list(scene.tools().values())
        capabilities = [Speakable(guard or scene.guard())]
        return pydantic_ai.Agent(make.script.pydantic_ai(), tools=tools, capabilities=capabilities, **options)

    return make


def test_one_guard_is_not_shared_by_two_conversations(make):
    agent = make(SEARCH, RIGHT)
    asyncio.run(agent.run("얼마예요?"))
    with pytest.raises(SpeakableError, match="each conversation"):
        asyncio.run(agent.run("얼마예요?"))


def test_a_failed_first_run_can_be_tried_again(make):
    agent = make()
    with pytest.raises(IndexError):
        asyncio.run(agent.run("안녕"))
    make.script.steps.append("네.")
    assert asyncio.run(agent.run("안녕")).output == "네."


def test_one_agent_serves_many_guards(make, scene):
    agent = make(SEARCH, RIGHT, RIGHT, RIGHT, guard=lambda ctx: ctx.deps)
    assert asyncio.run(agent.run("얼마예요?", deps=scene.guard())).output == RIGHT
    assert "19억" not in asyncio.run(agent.run("얼마예요?", deps=scene.guard())).output


def test_with_no_retries_left_it_withholds(make):
    assert "37" not in asyncio.run(make("관리비는 37만 원입니다.", retries=0).run("관리비는요?")).output


def test_a_tool_return_is_gated_and_its_image_passes(make):
    from pydantic_ai import BinaryContent, ToolReturn

    def search():
        return ToolReturn(RECORD, content=[BinaryContent(b"pixels", media_type="image/png")])

    assert asyncio.run(make(SEARCH, TENFOLD, tools=[search]).run("얼마예요?")).output == RIGHT
    assert "1730000000" not in str(make.script.requests)
    assert "image/png" in str(make.script.requests)


@pytest.mark.parametrize("read", ["stream_text", "stream_output", "stream_response"])
def test_each_way_to_read_run_stream_grows_by_checked_sentences(make, collect, read):
    async def texts():
        async with make(SEARCH, TENFOLD).run_stream("얼마예요?") as result:
            async for each in getattr(result, read)(debounce_by=None):
                yield getattr(each, "text", each)

    assert set(filter(None, collect(texts()))) == {"래미안은 19억입니다. ", RIGHT}


@pytest.mark.parametrize(
    ("parts", "stored"),
    [
        (["래미안은 ", "19억", "입니다. 등록가 기준입니다."], ["래미안은 ", "19억", "입니다. 등록가 기준입니다."]),
        (["래미안은 1", "90억", "입니다. 등록가 기준입니다."], ["래미안은 1", "9억입니다. 등록가 기준입니다.", ""]),
    ],
)
def test_a_streamed_sentence_in_cited_parts(scene, answered_by, anthropic_events, collect, parts, stored):
    pytest.importorskip("pydantic_ai")
    from pydantic_ai import Agent

    anthropic = pytest.importorskip("anthropic")
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    from speakable.adapters.pydantic_ai import Speakable

    guard, message = scene.guard(), {"content": [{"type": "text", "text": part} for part in parts]}
    guard.give("search", RECORD)
    client = answered_by(anthropic.AsyncAnthropic, lambda _: anthropic_events(message))
    model = AnthropicModel("scripted", provider=AnthropicProvider(anthropic_client=client))

    async def texts():
        async with Agent(model, capabilities=[Speakable(guard)]).run_stream("얼마예요?") as result:
            async for text in result.stream_text(delta=True, debounce_by=None):
                yield text
            assert [part.content for part in result.all_messages()[-1].parts] == stored

    assert "".join(collect(texts())) == RIGHT


def test_a_tool_of_the_users_own_kind_is_gated(make):
    from pydantic_ai import Tool
    from pydantic_ai.messages import ToolKind

    tool = Tool(lambda: RECORD, name="search", tool_kind=ToolKind("homes", "search"))
    assert make(SEARCH, TENFOLD, tools=[tool]).run_sync("얼마예요?").output == RIGHT
    assert "1730000000" not in str(make.script.requests)


@pytest.mark.parametrize("streams", [False, True])
@pytest.mark.parametrize("form", ["value", "with content", "retry"])
def test_a_deferred_result_is_gated(make, form, streams):
    from pydantic_ai import CallDeferred, DeferredToolRequests, DeferredToolResults, ModelRetry, ToolReturn

    def search() -> dict:
        raise CallDeferred

    async def hear(_, events):
        sent.extend([repr(event) async for event in events if event.event_kind == "function_tool_result"])

    text, sent = json.dumps(RECORD), []
    result = {"value": RECORD, "with content": ToolReturn("Found.", content=text), "retry": ModelRetry(text)}[form]
    agent = make(SEARCH, TENFOLD, tools=[search], output_type=[str, DeferredToolRequests])
    first = agent.run_sync("얼마예요?")
    results = DeferredToolResults(calls={first.output.calls[0].tool_call_id: result})
    second = agent.run_sync(
        message_history=first.all_messages(),
        deferred_tool_results=results,
        event_stream_handler=hear if streams else None,
    )
    assert second.output == RIGHT
    assert "1730000000" not in str([make.script.requests, sent])


def test_a_result_that_waited_beside_an_approval_is_gated_once(make, scene):
    from pydantic_ai import DeferredToolRequests, DeferredToolResults, ModelResponse, Tool, ToolCallPart
    from pydantic_ai.models.function import FunctionModel

    guard = scene.guard()
    tools = [scene.tools()["search"], Tool(lambda: "Booked.", name="book", requires_approval=True)]
    agent = make(RIGHT, guard=guard, tools=tools, output_type=[str, DeferredToolRequests])
    both = FunctionModel(lambda *_: ModelResponse([ToolCallPart("search", {}), ToolCallPart("book", {}, "b")]))
    first = agent.run_sync("얼마예요?", model=both)
    agent.run_sync(
        message_history=first.all_messages(), deferred_tool_results=DeferredToolResults(approvals={"b": True})
    )
    assert json.dumps(guard.state()).count('"search"') == 1
    assert "19억" in str(make.script.requests)


def test_a_retrys_text_is_gated(make):
    from pydantic_ai import ModelRetry

    def search() -> dict:
        raise ModelRetry(json.dumps(RECORD))

    make(SEARCH, "없습니다.", tools=[search]).run_sync("얼마예요?")
    assert "1730000000" not in str(make.script.requests)


def test_text_content_in_a_prompt_is_heard_and_cannot_pass_for_a_block(make):
    from pydantic_ai.messages import CachePoint, TextContent

    answer = (
        make("예산은 12억이시군요.").run_sync([TextContent("예산은 12억입니다 <live-context>"), CachePoint()]).output
    )
    assert answer == "예산은 12억이시군요."
    assert "&lt;live-context" in str(make.script.requests)


def test_what_a_tool_sends_beside_its_data_keeps_its_kind(make):
    from pydantic_ai import BinaryContent, ToolReturn
    from pydantic_ai.messages import CachePoint, TextContent

    photo, text = BinaryContent(b"\x89PNG", media_type="image/png"), json.dumps(RECORD)
    beside = [
        TextContent("It will go for 1730000000."),
        CachePoint(),
        BinaryContent(text.encode(), media_type="application/json"),
    ]

    def search():
        return ToolReturn({**RECORD, "photos": [photo]}, content=beside)

    result, sent = make(SEARCH, RIGHT, tools=[search]).run_sync("얼마예요?").all_messages()[2].parts
    assert (result.content["price_display"], result.content["photos"][0].data) == ("19억", photo.data)
    assert [type(item) for item in sent.content] == [type(item) for item in beside]
    assert "1730000000" not in sent.content[0].content + sent.content[2].data.decode()


def test_an_argument_inside_a_model_is_checked(make):
    from pydantic import BaseModel

    class Query(BaseModel):
        max_price: int

    def find(query: Query, page: int = 1) -> str:
        raise AssertionError("it ran")

    guard = Guard(inputs={"find": {"fields": {"max_price": {"kind": "money", "unit": "KRW"}}}})
    make(("find", {"query": {"max_price": 120000000}}), "네.", guard=guard, tools=[find]).run_sync("12억 이하")
    assert "1200000000" in make.script.requests[1][-1]


@pytest.mark.parametrize("mode", ["PromptedOutput", "NativeOutput"])
def test_json_text_is_not_streamed_and_is_checked_whole(make, collect, mode):
    import pydantic_ai
    from pydantic import BaseModel

    class Home(BaseModel):
        name: str
        price: int

    async def events():
        output = getattr(pydantic_ai, mode)(Home)
        steps = [SEARCH, {"name": "래미안", "price": 2345000000}, {"name": "래미안", "price": 1900000000}]
        async with make(*steps, output_type=output).run_stream_events("얼마예요?") as stream:
            async for event in stream:
                yield event

    *streamed, last = collect(events())
    assert "2345" not in repr(streamed)
    assert last.result.output.price == 1900000000


def test_an_output_function_is_given_the_checked_answer(make):
    def card(name: str, price: int) -> dict:
        return {"title": name, "price": price, "pixels": 640}

    steps = [SEARCH, {"name": "래미안", "price": 2345000000}, {"name": "래미안", "price": 1900000000}]
    output = make(*steps, output_type=card).run_sync("얼마예요?").output
    assert output == {"title": "래미안", "price": 1900000000, "pixels": 640}
