"""A guarded, streamed loop on the openai client's Responses API. Needs speakable[openai]."""

from homes import CONTRACT, PARAMETERS, QUESTION, STEPS, search
from openai import OpenAI
from scripted import Script

from speakable import Context, Guard
from speakable.adapters.openai_responses import stream

client, history = Script(STEPS).openai(OpenAI), []
tools = [{"type": "function", "name": "search", "parameters": PARAMETERS}]
guard = Guard({"search": CONTRACT}, Context("You help people find homes.", "Asia/Seoul"))
for sentence in stream(guard, client, history, QUESTION, {"search": search}, model="scripted", tools=tools):
    print(sentence, end="", flush=True)
print()
