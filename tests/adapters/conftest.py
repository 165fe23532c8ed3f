"""A chat for each adapter, all with one interface, so that one suite runs through each real framework."""

import asyncio
import json
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from importlib import import_module
from pathlib import Path
from runpy import run_path

import pytest

from speakable import Context, Guard

EXAMPLES = Path(__file__).parents[2] / "examples" / "agents"
SCRIPTED = run_path(str(EXAMPLES / "scripted.py"))
Script = SCRIPTED["Script"]
INPUTS = {"fields": {"max_price": {"kind": "money", "unit": "KRW", "scale": 10000}}}


@dataclass
class Turn:
    guard: Guard
    script: Script
    tools: dict
    messages: list
    user: str
    output: type | None
    sent: list = field(default_factory=list)  # all that the caller was given on the way
    pieces: list = field(default_factory=list)  # the text among it, where it streams


class Chat:
    """Between turns it keeps only JSON, as a server would: the messages, and the guard's state."""

    def __init__(self, name="", take_turn=None):
        self.name, self.take_turn = name, take_turn
        self.streams = "stream" in name
        self.now = datetime.fromisoformat("2026-05-28T14:05+09:00")
        self.saved = json.dumps({"messages": [], "guard": None})
        self.requests, self.calls, self.events = [], [], []
        self.contracts = {"search": EXAMPLES / "listings.yaml"}
        self.more_tools = {}
        self.on_search = lambda: None

    def guard(self, state=None, **options):
        context = Context("You help people find homes.", "Asia/Seoul", clock=lambda: self.now)
        return Guard(self.contracts, context, state, inputs={"search": INPUTS}, on_event=self.events.append, **options)

    def tools(self):
        def search(max_price: int = 0) -> dict:
            """Find listings."""
            self.calls.append(max_price)
            self.on_search()
            return {"name": "래미안", "price": 1900000000, "floor_price": 1730000000, "area": 84.92}

        def fees() -> dict:
            """A tool that has no contract."""
            return {"agent": "한빛", "fee": 7654321}

        return {"search": search, "fees": fees, **self.more_tools}

    def tool(self, function):
        function.__doc__ = "A tool."
        self.more_tools[function.__name__] = function

    def say(self, user, *steps, output=None, **options):
        """One turn, in which the model takes these steps. Returns what the user is shown, or the `output`."""
        saved, script = json.loads(self.saved), Script(steps)
        self.turn = turn = Turn(
            self.guard(saved["guard"], **options), script, self.tools(), saved["messages"], user, output
        )
        shown = self.take_turn(turn)
        assert script.steps == [], "the model was asked fewer times than the story expects"
        self.requests += script.requests
        self.saved = json.dumps({"messages": turn.messages, "guard": turn.guard.state()})
        return shown

    def insisting(self, answer):
        """The steps of a model that gives this answer however often it is asked. A stream is not asked again."""
        return [answer] * (1 if self.streams else 2)

    def failure(self, text):
        """What a tool raises in this framework, for the model to be told."""
        if self.name.startswith("pydantic-ai"):
            return import_module("pydantic_ai").ToolFailed(text)
        if self.name.startswith("langchain"):
            return import_module("langchain_core.tools").ToolException(text)
        return LookupError(text)

    @property
    def seen(self):
        """All that the model was sent in the last request."""
        return "\n".join(self.requests[-1])


def pydantic_ai(turn, mode=None):
    from pydantic_ai import Agent, ModelMessagesTypeAdapter

    from speakable.adapters.pydantic_ai import Speakable

    tools, history = list(turn.tools.values()), ModelMessagesTypeAdapter.validate_python(turn.messages)
    agent = Agent(
        turn.script.pydantic_ai(), tools=tools, output_type=turn.output or str, capabilities=[Speakable(turn.guard)]
    )

    async def hear(_, events):
        async for event in events:
            turn.sent.append(repr(event))
            if event.event_kind == "part_start" and event.part.part_kind == "text":
                turn.pieces.append(event.part.content)
            elif event.event_kind == "part_delta" and event.delta.part_delta_kind == "text":
                turn.pieces.append(event.delta.content_delta)

    async def run():
        if mode != "run_stream":
            result = await agent.run(turn.user, message_history=history, event_stream_handler=mode and hear)
            return result, result.output
        async with agent.run_stream(turn.user, message_history=history) as result:
            stream = result.stream_output if turn.output else partial(result.stream_text, delta=True)
            turn.sent += [each async for each in stream(debounce_by=None)]
            turn.pieces += [] if turn.output else turn.sent
            return result, await result.get_output()

    result, output = asyncio.run(run())
    turn.messages = json.loads(result.all_messages_json())
    return output


def langchain(turn, mode="invoke"):
    from langchain.agents import create_agent
    from langchain_core.messages import messages_from_dict, messages_to_dict
    from langchain_core.tools import StructuredTool

    from speakable.adapters.langchain import Speakable

    tools = [StructuredTool.from_function(tool, handle_tool_error=True) for tool in turn.tools.values()]
    agent = create_agent(
        turn.script.langchain(), tools, middleware=[Speakable(turn.guard)], response_format=turn.output
    )
    state = {"messages": [*messages_from_dict(turn.messages), turn.user]}
    if mode == "stream":
        turn.sent += agent.stream(state, stream_mode=["messages", "updates", "values"])
        turn.pieces += [each[0].text for kind, each in turn.sent if kind == "messages" and each[0].type != "tool"]
        result = [each for kind, each in turn.sent if kind == "values"][-1]
    elif mode == "astream_events":
        turn.sent += collect(agent.astream_events(state))
        turn.pieces += [each["data"]["chunk"].text for each in turn.sent if each["event"] == "on_chat_model_stream"]
        result = turn.sent[-1]["data"]["output"]
    else:
        turn.sent.append(result := asyncio.run(agent.ainvoke(state)) if mode == "ainvoke" else agent.invoke(state))
    turn.messages = messages_to_dict(result["messages"])
    return result["structured_response"] if turn.output else result["messages"][-1].text


def openai_agents(turn, streams=False):
    from agents import Agent, function_tool

    from speakable.adapters.openai_agents import run, stream

    tools = [function_tool(tool, failure_error_function=lambda _, error: str(error)) for tool in turn.tools.values()]
    agent = Agent("homes", model=turn.script.openai_agents(), tools=tools, output_type=turn.output)
    if not streams:
        return asyncio.run(run(turn.guard, agent, turn.user, turn.messages)).output
    turn.sent = turn.pieces = collect(sentences := stream(turn.guard, agent, turn.user, turn.messages))
    return sentences.reply.output


def claude_agent_sdk(turn):
    import claude_agent_sdk as sdk

    from speakable.adapters.claude_agent_sdk import checked, hooks, tools

    def served(name, function):
        async def handler(arguments):
            return {"content": [{"type": "text", "text": json.dumps(function(**arguments), default=str)}]}

        return sdk.tool(name, name, {})(handler)

    async def run():
        turn.messages[:] = turn.messages or [turn.guard.static]
        own = tools(turn.guard, [served(*each) for each in turn.tools.items()])
        transport = turn.script.claude_code({tool.name: tool for tool in own}, turn.messages)
        messages = sdk.query(
            prompt=turn.user, options=sdk.ClaudeAgentOptions(hooks=hooks(turn.guard)), transport=transport
        )
        return [
            each async for each in checked(turn.guard, messages, schema=turn.output and turn.output.model_json_schema())
        ]

    turn.sent = asyncio.run(run())
    turn.pieces = [m.event.get("delta", {}).get("text", "") for m in turn.sent if isinstance(m, sdk.StreamEvent)]
    return turn.output(**turn.sent[-1].structured_output) if turn.output else turn.sent[-1].result


def plain_loop(api, entry, turn):
    vendor = "anthropic" if api == "anthropic" else "openai"
    client = ("Async" if entry in ("aanswer", "astream") else "") + {"openai": "OpenAI", "anthropic": "Anthropic"}[
        vendor
    ]
    options = {"model": "m", **({"max_tokens": 100} if api == "anthropic" else {})}
    if turn.output:
        form = {"type": "json_schema", "schema": turn.output.model_json_schema()}
        options |= {
            "anthropic": {"output_config": {"format": form}},
            "openai": {"response_format": {"type": "json_schema", "json_schema": form}},
            "openai_responses": {"text": {"format": form}},
        }[api]
    take = getattr(import_module(f"speakable.adapters.{api}"), entry)
    client = getattr(turn.script, vendor)(getattr(import_module(vendor), client))
    reply = take(turn.guard, client, turn.messages, turn.user, turn.tools, **options)
    if "stream" in entry:
        turn.sent = turn.pieces = collect(reply) if entry == "astream" else list(reply)
        text = "".join(turn.pieces)
    else:
        text = (asyncio.run(reply) if entry == "aanswer" else reply).text
    return turn.output.model_validate_json(text) if turn.output else text


def collect(stream):
    async def gather():
        return [item async for item in stream]

    return asyncio.run(gather())


# name -> the module that it needs, and how it takes a turn
ADAPTERS = {
    "pydantic-ai": ("pydantic_ai", pydantic_ai),
    **{
        f"pydantic-ai-{mode}": ("pydantic_ai", partial(pydantic_ai, mode=mode))
        for mode in ("run_stream", "stream_events")
    },
    **{
        f"langchain-{mode}": ("langchain", partial(langchain, mode=mode))
        for mode in ("invoke", "ainvoke", "stream", "astream_events")
    },
    "openai-agents": ("agents", openai_agents),
    "openai-agents-stream": ("agents", partial(openai_agents, streams=True)),
    "claude-agent-sdk": ("claude_agent_sdk", claude_agent_sdk),
    **{
        f"{api}-{entry}": (api.partition("_")[0], partial(plain_loop, api, entry))
        for api in ("openai", "openai_responses", "anthropic")
        for entry in ("answer", "aanswer", "stream", "astream")
    },
}


@pytest.fixture(params=ADAPTERS)
def chat(request):
    module, take_turn = ADAPTERS[request.param]
    pytest.importorskip(module)
    return Chat(request.param, take_turn)


@pytest.fixture
def scene():
    """The story's guard and tools, for a test that drives one framework itself."""
    return Chat()


@pytest.fixture(name="Script")
def script_class():
    return Script


@pytest.fixture
def answered_by():
    return SCRIPTED["_answered_by"]


@pytest.fixture
def anthropic_events():
    return SCRIPTED["anthropic_events"]


@pytest.fixture(name="collect")
def collect_function():
    return collect


@pytest.fixture
def examples():
    return EXAMPLES
