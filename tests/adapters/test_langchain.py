import asyncio
import json

import pytest

from speakable import Guard, SpeakableError

SEARCH = ("search", {})
RECORD = {"name": "래미안", "price": 1900000000, "floor_price": 1730000000}
RIGHT, TENFOLD = "래미안은 19억입니다. 등록가 기준입니다.", "래미안은 190억입니다. 등록가 기준입니다."


@pytest.fixture
def make(scene, Script):
    agents = pytest.importorskip("langchain.agents")
    from speakable.adapters.langchain import Speakable

    def make(*steps, guard=None, tools=None, **options):
        make.script = Script(steps)
        tools = list(scene.tools().values()) if tools is None else tools
        middleware = [Speakable(guard or scene.guard())]
        return agents.create_agent(make.script.langchain(), tools, middleware=middleware, **options)

    return make


def test_each_kind_of_tool_is_gated(make):
    from langchain_core.tools import BaseTool, tool

    @tool("search", response_format="content_and_artifact")
    async def paired():
        """Find listings."""
        return RECORD, RECORD

    class Search(BaseTool):
        name: str = "search"
        description: str = "Find listings."

        def _run(self):
            return [RECORD]

    for search in (paired, Search()):
        result = asyncio.run(make(SEARCH, TENFOLD, tools=[search]).ainvoke({"messages": ["얼마예요?"]}))
        assert result["messages"][-1].text == RIGHT
        assert "1730000000" not in repr([make.script.requests, result])


def test_with_a_checkpointer_a_guard_serves_one_thread(make):
    from langgraph.checkpoint.memory import InMemorySaver

    agent = make(SEARCH, RIGHT, TENFOLD, checkpointer=InMemorySaver(), system_prompt="Be brief.")
    agent.invoke({"messages": ["얼마예요?"]}, {"configurable": {"thread_id": "a"}})
    assert (
        agent.invoke({"messages": ["얼마라고요?"]}, {"configurable": {"thread_id": "a"}})["messages"][-1].text == RIGHT
    )
    assert "Be brief." in make.script.requests[0][0]
    assert "find homes" in make.script.requests[0][0]
    with pytest.raises(SpeakableError, match="each conversation"):
        agent.invoke({"messages": ["얼마예요?"]}, {"configurable": {"thread_id": "b"}})


def test_one_agent_serves_many_guards(make, scene):
    agent, state = (
        make(SEARCH, RIGHT, RIGHT, RIGHT, guard=lambda runtime: runtime.context),
        {"messages": ["얼마예요?"]},
    )
    assert agent.invoke(state, context=scene.guard())["messages"][-1].text == RIGHT
    assert "19억" not in agent.invoke(state, context=scene.guard())["messages"][-1].text


def test_an_agent_with_no_tools_is_asked_again(make):
    agent = make("관리비는 37만 원입니다.", "모릅니다.", tools=[])
    assert agent.invoke({"messages": ["관리비는요?"]})["messages"][-1].text == "모릅니다."


@pytest.mark.parametrize(
    "update",
    [
        lambda message: {"messages": [message]},
        lambda message: {"messages": message},
        lambda message: {"messages": (message,)},
        lambda message: (("messages", [message]),),
        lambda message: {
            "messages": [{"type": "tool", "content": message.content, "tool_call_id": message.tool_call_id}]
        },
        lambda message: {"messages": [message, {"role": "user", "content": message.content}]},
    ],
)
def test_a_command_is_gated_in_each_form(make, update):
    from langchain.tools import ToolRuntime
    from langchain_core.messages import ToolMessage
    from langgraph.types import Command

    def search(runtime: ToolRuntime):
        """Find listings."""
        return Command(update=update(ToolMessage(json.dumps(RECORD), tool_call_id=runtime.tool_call_id)))

    assert make(SEARCH, TENFOLD, tools=[search]).invoke({"messages": ["얼마예요?"]})["messages"][-1].text == RIGHT
    assert "1730000000" not in str(make.script.requests)


@pytest.mark.parametrize(
    "block",
    [
        {"type": "json", "json": RECORD},
        {
            "type": "search_result",
            "source": "s",
            "title": "t",
            "content": [{"type": "text", "text": json.dumps(RECORD)}],
        },
    ],
)
def test_a_vendors_block_stays_a_block_and_is_gated(make, block):
    def search():
        """Find listings."""
        return [block]

    *_, result, answer = make(SEARCH, TENFOLD, tools=[search]).invoke({"messages": ["얼마예요?"]})["messages"]
    assert (result.content[0].keys(), answer.text) == (block.keys(), RIGHT)
    assert "1730000000" not in str(make.script.requests)


def test_callbacks_get_checked_tokens_and_gated_results(make):
    from langchain_core.callbacks import BaseCallbackHandler

    heard = []

    class Listener(BaseCallbackHandler):
        on_llm_end = on_tool_end = on_chain_end = lambda _, value, **__: heard.append(value)

        def on_llm_new_token(self, token, **_):
            heard.append(token)

    list(make(SEARCH, TENFOLD).stream({"messages": ["얼마예요?"]}, {"callbacks": [Listener()]}, stream_mode="messages"))
    assert "래미안은 19억입니다. " in heard
    assert "190억" not in repr(heard)
    assert "1730000000" not in repr(heard)


def test_what_runs_inside_a_tool_is_not_streamed_but_its_own_events_are(make, collect):
    from langchain_core.callbacks import adispatch_custom_event
    from langchain_core.runnables import RunnableLambda

    async def search():
        """Find listings."""
        await adispatch_custom_event("progress", "searching")
        return await RunnableLambda(lambda _: RECORD).ainvoke(None)

    events = collect(make(SEARCH, RIGHT, tools=[search]).astream_events({"messages": ["얼마예요?"]}))
    assert [event["data"] for event in events if event["event"] == "on_custom_event"] == ["searching"]
    assert "1730000000" not in repr(events)


def test_a_fallback_model_is_checked_too_and_keeps_its_class(scene, Script):
    middleware = pytest.importorskip("langchain.agents.middleware")
    from langchain.agents import create_agent

    from speakable.adapters.langchain import Speakable

    broken, spare, kept = Script([]).langchain(), Script([SEARCH, TENFOLD]).langchain(), []

    @middleware.wrap_model_call
    def watch(request, handler):
        kept.append(isinstance(request.model, type(broken) | type(spare)))
        return handler(request)

    chain = [Speakable(scene.guard()), middleware.ModelFallbackMiddleware(spare), watch]
    agent = create_agent(broken, list(scene.tools().values()), middleware=chain)
    chunks = agent.stream({"messages": ["얼마예요?"]}, stream_mode="messages")
    assert "".join(message.text for message, _ in chunks if message.type != "tool") == RIGHT
    assert kept == [True] * 4


def test_an_answer_or_a_result_from_later_middleware_is_checked(scene, Script):
    middleware = pytest.importorskip("langchain.agents.middleware")
    from langchain.agents import create_agent
    from langchain_core.messages import AIMessage, ToolMessage

    from speakable.adapters.langchain import Speakable

    @middleware.wrap_tool_call
    def cached_result(request, _):
        return ToolMessage(json.dumps(RECORD), tool_call_id=request.tool_call["id"])

    @middleware.wrap_model_call
    def cached_answer(request, handler):
        return AIMessage(TENFOLD) if request.messages[-1].type == "tool" else handler(request)

    chain = [Speakable(scene.guard()), cached_result, cached_answer]
    state = create_agent(Script([SEARCH]).langchain(), [scene.tools()["search"]], middleware=chain).invoke(
        {"messages": ["얼마예요?"]}
    )
    assert state["messages"][-1].text == RIGHT
    assert "1730000000" not in repr(state)


def test_an_approval_still_stops_the_tool(scene, Script):
    middleware = pytest.importorskip("langchain.agents.middleware")
    from langchain.agents import create_agent
    from langgraph.checkpoint.memory import InMemorySaver
    from langgraph.types import Command

    from speakable.adapters.langchain import Speakable

    chain, config = (
        [Speakable(scene.guard()), middleware.HumanInTheLoopMiddleware({"search": True})],
        {"configurable": {"thread_id": "a"}},
    )
    agent = create_agent(
        Script([SEARCH, TENFOLD]).langchain(), [scene.tools()["search"]], middleware=chain, checkpointer=InMemorySaver()
    )
    agent.invoke({"messages": ["얼마예요?"]}, config)
    assert scene.calls == []
    assert agent.invoke(Command(resume={"decisions": [{"type": "approve"}]}), config)["messages"][-1].text == RIGHT


def test_a_system_prompts_blocks_are_kept(make):
    from langchain_core.messages import SystemMessage

    own = [{"type": "text", "text": "Be brief."}, {"cachePoint": {"type": "default"}}]
    make("네.", system_prompt=SystemMessage(own)).invoke({"messages": ["안녕"]})
    assert json.loads(make.script.requests[0][0])[1][1:] == own


@pytest.mark.parametrize("tools", [None, []])
def test_a_guard_that_is_found_at_run_time_gets_its_calculator(make, tools):
    steps = [("calculate", {"expression": "725 - 317"}), "The difference is $408."]
    agent = make(*steps, guard=lambda runtime: runtime.context, tools=tools)
    state = agent.invoke({"messages": ["$725 less $317?"]}, context=Guard(calculator=True))
    assert "408" in state["messages"][-2].text


def test_a_providers_own_structured_output_is_checked(make):
    from langchain.agents.structured_output import ProviderStrategy
    from pydantic import BaseModel

    from speakable.guard import UnverifiedError

    class Home(BaseModel):
        name: str
        price: int

    wrong, right, state = (
        {"name": "래미안", "price": 2345000000},
        {"name": "래미안", "price": 1900000000},
        {"messages": ["얼마예요?"]},
    )
    assert make(SEARCH, wrong, right, response_format=ProviderStrategy(Home)).invoke(state)[
        "structured_response"
    ] == Home(**right)
    with pytest.raises(UnverifiedError):
        make(SEARCH, wrong, wrong, response_format=ProviderStrategy(Home)).invoke(state)


def test_a_limit_on_model_calls_counts_the_reask(scene, Script):
    middleware = pytest.importorskip("langchain.agents.middleware")
    from langchain.agents import create_agent

    from speakable.adapters.langchain import Speakable

    script, chain = (
        Script(["관리비는 37만 원입니다."]),
        [Speakable(scene.guard()), middleware.ModelCallLimitMiddleware(run_limit=1)],
    )
    state = create_agent(script.langchain(), middleware=chain).invoke({"messages": ["관리비는요?"]})
    assert "limit" in state["messages"][-1].text
    assert "37만" not in repr(state)


def test_a_second_user_with_the_same_opening_gets_none_of_the_firsts_facts(make):
    agent = make(SEARCH, RIGHT, RIGHT, RIGHT)
    assert agent.invoke({"messages": ["얼마예요?"]})["messages"][-1].text == RIGHT
    assert "19억" not in agent.invoke({"messages": ["얼마예요?"]})["messages"][-1].text


def test_a_model_that_cannot_stream_gives_a_stream_one_answer(scene):
    agents = pytest.importorskip("langchain.agents")
    from langchain_core.language_models import FakeMessagesListChatModel
    from langchain_core.messages import AIMessage

    from speakable.adapters.langchain import Speakable

    model = FakeMessagesListChatModel(responses=[AIMessage("관리비는 37만 원입니다."), AIMessage("네.")])
    agent = agents.create_agent(model, middleware=[Speakable(scene.guard())])
    ((message, _),) = agent.stream({"messages": ["관리비는요?"]}, stream_mode="messages")
    assert "표시하지 않습니다" in message.text
    assert model.i == 1


def test_a_streamed_answer_is_stored_in_the_blocks_it_came_in(make):
    parts = ["래미안은 ", "19억", "입니다. 등록가 기준입니다."]
    *_, (_, state) = (
        each
        for each in make(SEARCH, parts).stream({"messages": ["얼마예요?"]}, stream_mode=["messages", "values"])
        if each[0] == "values"
    )
    assert [block["text"] for block in state["messages"][-1].content] == parts


def test_a_retrievers_documents_stay_its_artifact(make):
    from langchain_core.documents import Document
    from langchain_core.tools import tool

    documents = [Document("A quiet street.", metadata={"page": 3}), object()]

    @tool(response_format="content_and_artifact")
    def passages():
        """Find passages."""
        return documents[0].page_content, documents

    state = make(("passages", {}), "네.", tools=[passages]).invoke({"messages": ["동네는요?"]})
    assert state["messages"][-2].artifact == documents
