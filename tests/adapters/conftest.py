"""A chat for each adapter, all with one interface, so that one story can be told through each real framework."""

import asyncio
import json
from datetime import datetime
from pathlib import Path
from runpy import run_path

import pytest

from speakable import Context, Guard

EXAMPLES = Path(__file__).parents[2] / "examples" / "agents"
Script = run_path(str(EXAMPLES / "scripted.py"))["Script"]
INPUTS = {"fields": {"max_price": {"kind": "money", "unit": "KRW", "scale": 10000}}}


class Chat:
    """Between turns it keeps only JSON, as a server would: the messages, and the guard's state."""

    def __init__(self, take_turn):
        self.take_turn = take_turn
        self.now = datetime.fromisoformat("2026-05-28T14:05+09:00")
        self.saved = json.dumps({"messages": [], "guard": None})
        self.requests, self.calls, self.events = [], [], []
        self.on_search = lambda: None

    def guard(self, state=None, **options):
        context = Context("You help people find homes.", "Asia/Seoul", clock=lambda: self.now)
        contracts = {"search": EXAMPLES / "listings.yaml"}
        return Guard(contracts, context, state, inputs={"search": INPUTS}, on_event=self.events.append, **options)

    def tools(self):
        def search(max_price: int = 0) -> dict:
            """Find listings."""
            self.calls.append(max_price)
            self.on_search()
            return {"name": "래미안", "price": 1900000000, "floor_price": 1730000000, "area": 84.92}

        def fees() -> dict:
            """A tool that has no contract."""
            return {"agent": "한빛", "fee": 7654321}

        return {"search": search, "fees": fees}

    def say(self, user, *steps, **options):
        """One turn, in which the model takes these steps. Returns what the user is shown."""
        saved, script = json.loads(self.saved), Script(steps)
        guard = self.guard(saved["guard"], **options)
        shown, messages = self.take_turn(guard, script, self.tools(), saved["messages"], user)
        assert script.steps == [], "the model was asked fewer times than the story expects"
        self.requests += script.requests
        self.saved = json.dumps({"messages": messages, "guard": guard.state()})
        return shown

    @property
    def seen(self):
        """All that the model was sent in the last request."""
        return "\n".join(self.requests[-1])


def pydantic_ai(guard, script, tools, messages, user):
    from pydantic_ai import Agent, ModelMessagesTypeAdapter

    from speakable.adapters.pydantic_ai import Speakable

    agent = Agent(script.pydantic_ai(), tools=list(tools.values()), capabilities=[Speakable(guard)])
    result = asyncio.run(agent.run(user, message_history=ModelMessagesTypeAdapter.validate_python(messages)))
    return result.output, json.loads(result.all_messages_json())


def langchain(guard, script, tools, messages, user, waits=False):
    from langchain.agents import create_agent
    from langchain_core.messages import messages_from_dict, messages_to_dict

    from speakable.adapters.langchain import Speakable

    agent = create_agent(script.langchain(), list(tools.values()), middleware=[Speakable(guard)])
    state = {"messages": [*messages_from_dict(messages), user]}
    result = asyncio.run(agent.ainvoke(state)) if waits else agent.invoke(state)
    return result["messages"][-1].text, messages_to_dict(result["messages"])


def openai_agents(guard, script, tools, messages, user):
    from agents import Agent, function_tool

    from speakable.adapters.openai_agents import run

    agent = Agent("homes", model=script.openai_agents(), tools=[function_tool(tool) for tool in tools.values()])
    return asyncio.run(run(guard, agent, user, messages)).text, messages


def claude_agent_sdk(guard, script, tools, messages, user):
    from claude_agent_sdk import ClaudeAgentOptions, query

    from speakable.adapters.claude_agent_sdk import checked, hooks

    async def turn():
        messages[:] = messages or [guard.static]
        options, transport = ClaudeAgentOptions(hooks=hooks(guard)), script.claude_code(tools, messages)
        return [message async for message in checked(guard, query(prompt=user, options=options, transport=transport))]

    return asyncio.run(turn())[-1].result, messages


def openai(guard, script, tools, messages, user, waits=False):
    from openai import AsyncOpenAI, OpenAI

    from speakable.adapters.openai import aanswer, answer

    if waits:
        return asyncio.run(aanswer(guard, script.openai(AsyncOpenAI), messages, user, tools, model="m")).text, messages
    return answer(guard, script.openai(OpenAI), messages, user, tools, model="m").text, messages


def anthropic(guard, script, tools, messages, user, waits=False):
    from anthropic import Anthropic, AsyncAnthropic

    from speakable.adapters.anthropic import aanswer, answer

    client = script.anthropic(AsyncAnthropic if waits else Anthropic)
    reply = (aanswer if waits else answer)(guard, client, messages, user, tools, model="m", max_tokens=100)
    return (asyncio.run(reply) if waits else reply).text, messages


# name -> the module that it needs, and how it takes a turn
ADAPTERS = {
    "pydantic-ai": ("pydantic_ai", pydantic_ai),
    "langchain": ("langchain", langchain),
    "langchain-async": ("langchain", lambda *args: langchain(*args, waits=True)),
    "openai-agents": ("agents", openai_agents),
    "claude-agent-sdk": ("claude_agent_sdk", claude_agent_sdk),
    "openai": ("openai", openai),
    "openai-async": ("openai", lambda *args: openai(*args, waits=True)),
    "anthropic": ("anthropic", anthropic),
    "anthropic-async": ("anthropic", lambda *args: anthropic(*args, waits=True)),
}


@pytest.fixture(params=ADAPTERS)
def chat(request):
    module, take_turn = ADAPTERS[request.param]
    pytest.importorskip(module)
    return Chat(take_turn)


@pytest.fixture
def scene():
    """The story's guard and tools, for a test that drives one framework itself."""
    return Chat(None)


@pytest.fixture(name="Script")
def script_class():
    return Script


@pytest.fixture
def examples():
    return EXAMPLES
