"""A guarded pydantic-ai agent. Needs speakable[pydantic-ai]."""

from homes import CONTRACT, QUESTION, STEPS, search
from pydantic_ai import Agent
from scripted import Script

from speakable import Context, Guard
from speakable.adapters.pydantic_ai import Speakable

agent = Agent(Script(STEPS).pydantic_ai(), tools=[search])
guard = Guard({"search": CONTRACT}, Context("You help people find homes.", "Asia/Seoul"))
print(agent.run_sync(QUESTION, capabilities=[Speakable(guard)]).output)
