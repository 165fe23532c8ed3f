"""A guarded LangChain agent. Needs speakable[langchain]."""

from homes import CONTRACT, QUESTION, STEPS, search
from langchain.agents import create_agent
from scripted import Script

from speakable import Context, Guard
from speakable.adapters.langchain import Speakable

guard = Guard({"search": CONTRACT}, Context("You help people find homes.", "Asia/Seoul"))
agent = create_agent(Script(STEPS).langchain(), [search], middleware=[Speakable(guard)])
print(agent.invoke({"messages": [QUESTION]})["messages"][-1].text)
