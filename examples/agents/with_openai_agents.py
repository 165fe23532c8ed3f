"""A guarded agent of the OpenAI Agents SDK. Needs speakable[openai-agents]."""

import asyncio

from agents import Agent, function_tool
from homes import CONTRACT, QUESTION, STEPS, search
from scripted import Script

from speakable import Context, Guard
from speakable.adapters.openai_agents import run

agent = Agent("homes", model=Script(STEPS).openai_agents(), tools=[function_tool(search)])
guard = Guard({"search": CONTRACT}, Context("You help people find homes.", "Asia/Seoul"))
print(asyncio.run(run(guard, agent, QUESTION)).text)
