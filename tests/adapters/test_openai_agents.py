import asyncio
import json

import pytest

from speakable import Guard

SEARCH = ("search", {})
RECORD = {"name": "래미안", "price": 1900000000, "floor_price": 1730000000}
RIGHT, TENFOLD = "래미안은 19억입니다. 등록가 기준입니다.", "래미안은 190억입니다. 등록가 기준입니다."


@pytest.fixture
def make(scene, Script):
    agents = pytest.importorskip("agents")

    def make(*steps):
        make.script = Script(steps)
        tools = [agents.function_tool(tool) for tool in scene.tools().values()]
        return agents.Agent("homes", model=make.script.openai_agents(), tools=tools)

    return make


def test_the_stream_is_checked_and_the_history_corrected(make, scene, collect):
    from speakable.adapters.openai_agents import stream

    history = []
    assert "".join(collect(stream(scene.guard(), make(SEARCH, TENFOLD), "얼마예요?", history))) == RIGHT
    assert TENFOLD in str(history[-3])
    assert history[-1] == {"role": "assistant", "content": RIGHT}


def test_a_session_keeps_each_message_once(make, scene):
    from agents import SQLiteSession

    from speakable.adapters.openai_agents import run

    guard, session = scene.guard(), SQLiteSession("a")
    agent = make(SEARCH, "관리비는 37만 원입니다.", TENFOLD, "네.")
    reply = asyncio.run(run(guard, agent, "얼마예요?", session=session))
    asyncio.run(run(guard, reply.result.last_agent, "고마워요", session=session))
    last = "".join(make.script.requests[-1])
    assert [last.count(text) for text in ("얼마예요?", TENFOLD, RIGHT, "find homes", "1730000000")] == [
        1,
        1,
        1,
        1,
        0,
    ]


def test_where_the_server_keeps_the_history_the_correction_opens_the_next_turn(make, scene):
    from speakable.adapters.openai_agents import run

    guard, agent = scene.guard(), make(SEARCH, TENFOLD, "네.")
    asyncio.run(run(guard, agent, "얼마예요?", previous_response_id="first"))
    asyncio.run(run(guard, agent, "고마워요", previous_response_id="second"))
    assert RIGHT in make.script.requests[-1][-2]


@pytest.mark.parametrize("explicit", [False, True])
def test_a_handoff_stays_guarded(make, scene, explicit):
    from agents import handoff

    from speakable.adapters.openai_agents import run

    homes = make(("transfer_to_homes", {}), SEARCH, TENFOLD)
    triage = homes.clone(name="triage", tools=[], handoffs=[handoff(homes) if explicit else homes])
    homes.handoffs.append(triage)
    assert asyncio.run(run(scene.guard(), triage, "얼마예요?")).text == RIGHT
    assert "1730000000" not in str(make.script.requests)


def test_an_mcp_servers_tools_are_guarded(make, scene, examples):
    import sys

    from agents.mcp import MCPServerStdio

    from speakable.adapters.openai_agents import run

    async def turn():
        command = {"command": sys.executable, "args": [str(examples / "mcp_server.py")]}
        async with MCPServerStdio(command, client_session_timeout_seconds=120) as server:
            agent = make(("search", {"name": "래미안"}), TENFOLD).clone(tools=[], mcp_servers=[server])
            return await run(scene.guard(), agent, "얼마예요?")

    assert asyncio.run(turn()).text == RIGHT
    assert "1730000000" not in str(make.script.requests)


def test_an_approval_policy_sees_what_it_would_without_the_guard(make):
    from agents import function_tool

    from speakable.adapters.openai_agents import run

    async def large(_, arguments, __):
        return arguments.get("amount", 0) > 100

    def pay(amount: int = 5000) -> str:
        raise AssertionError("it ran")

    agent = make(("pay", {})).clone(tools=[function_tool(pay, needs_approval=large, strict_mode=False)])
    assert len(asyncio.run(run(Guard(), agent, "Pay it")).result.interruptions) == 1


@pytest.mark.parametrize("streams", [False, True])
@pytest.mark.parametrize("stored", [False, True])
def test_a_run_that_waited_for_approval_resumes_guarded(make, scene, stored, streams):
    from agents import RunState, function_tool

    from speakable.adapters.openai_agents import run, stream

    def agent(*steps):
        return make(*steps).clone(tools=[function_tool(scene.tools()["search"], needs_approval=True)])

    async def turn():
        guard, history, first = scene.guard(), [], agent(SEARCH, TENFOLD)
        waiting = await run(guard, first, "얼마예요?", history)
        assert (waiting.text, len(history), scene.calls) == ("", 1, [])
        state = waiting.result.to_state()
        if stored:
            first = agent(TENFOLD)
            state = await RunState.from_json(first, state.to_json())
        state.approve(state.get_interruptions()[0])
        resumed = (scene.guard(guard.state()), first, state, history)
        text = "".join([each async for each in stream(*resumed)]) if streams else (await run(*resumed)).text
        assert "얼마예요?" in history[0]["content"]
        return text

    assert asyncio.run(turn()) == RIGHT
    assert "1730000000" not in str(make.script.requests)


@pytest.mark.parametrize("fails", [False, True])
def test_a_custom_tool_is_gated(make, scene, fails):
    from agents import CustomTool
    from agents.testing import ModelStep, ScriptedModel, assistant_message
    from openai.types.responses import ResponseCustomToolCall

    from speakable.adapters.openai_agents import run

    def search(*_):
        if fails:
            raise LookupError(json.dumps(RECORD))
        return json.dumps(RECORD)

    call = ResponseCustomToolCall(call_id="c", input="래미안", name="search", type="custom_tool_call")
    model = ScriptedModel(
        [ModelStep.respond(lambda _: [call]), ModelStep.respond(lambda _: [assistant_message(RIGHT)])]
    )
    reply = asyncio.run(
        run(scene.guard(), make().clone(model=model, tools=[CustomTool("search", "d", search)]), "얼마예요?")
    )
    assert reply.text == RIGHT
    assert "1730000000" not in str(reply.result.to_input_list())


def test_an_agent_used_as_a_tool_has_its_tools_gated_and_its_words_prove_nothing(make, scene):
    from speakable.adapters.openai_agents import run

    said = f"{RIGHT} 관리비는 37만 원입니다."
    helper = make(("ask", {"input": "래미안"}), SEARCH, said, said, RIGHT)
    agent = helper.clone(name="front", tools=[helper.as_tool("ask", "Ask about homes.")])
    assert asyncio.run(run(scene.guard(), agent, "얼마예요?")).text == RIGHT
    assert "1730000000" not in str(make.script.requests)
    assert ["find homes" in request[0] for request in make.script.requests] == [True, False, False, True, True]


def test_outside_a_guarded_run_the_agent_is_as_it_was(make, scene):
    from agents import Runner

    from speakable.adapters.openai_agents import run

    agent = make("네.", "네.", SEARCH, TENFOLD)
    for _ in range(2):
        asyncio.run(run(scene.guard(calculator=True), agent, "안녕"))
    assert len(agent.tools[0].tool_output_guardrails) == 1
    assert asyncio.run(Runner.run(agent, "얼마예요?")).final_output == TENFOLD
    assert "1730000000" in make.script.requests[-1][-1]
    assert "calculate" not in make.script.offered


def test_instructions_that_are_a_function_get_the_static_prompt(make, scene):
    from speakable.adapters.openai_agents import run

    asyncio.run(run(scene.guard(), make("네.").clone(instructions=lambda context, agent: "Be brief."), "안녕"))
    assert json.loads(make.script.requests[0][0]) == "You help people find homes.\n\nBe brief."


def test_a_picture_stays_a_picture(make, scene):
    from agents import ToolOutputImage, ToolOutputText, function_tool

    from speakable.adapters.openai_agents import run

    def search():
        return [ToolOutputText(text=json.dumps(RECORD)), ToolOutputImage(image_url="data:image/png;base64,AAAA")]

    asyncio.run(run(scene.guard(), make(SEARCH, RIGHT).clone(tools=[function_tool(search)]), "얼마예요?"))
    text, image = json.loads(make.script.requests[1][-1])["output"]
    assert (json.loads(text["text"])["floor_price"], image["type"]) == ("[hidden]", "input_image")
