"""A guarded loop on the openai client. Needs speakable[openai]."""

from homes import CONTRACT, PARAMETERS, QUESTION, STEPS, search
from openai import OpenAI
from scripted import Script

from speakable import Context, Guard
from speakable.adapters.openai import answer

client, history = Script(STEPS).openai(OpenAI), []
tools = [{"type": "function", "function": {"name": "search", "parameters": PARAMETERS}}]
guard = Guard({"search": CONTRACT}, Context("You help people find homes.", "Asia/Seoul"))
print(answer(guard, client, history, QUESTION, {"search": search}, model="scripted", tools=tools).text)
