"""A guarded loop on the anthropic client. Needs speakable[anthropic]."""

from anthropic import Anthropic
from homes import CONTRACT, PARAMETERS, QUESTION, STEPS, search
from scripted import Script

from speakable import Context, Guard
from speakable.adapters.anthropic import answer

client, history = Script(STEPS).anthropic(Anthropic), []
options = {"model": "scripted", "max_tokens": 1024, "tools": [{"name": "search", "input_schema": PARAMETERS}]}
guard = Guard({"search": CONTRACT}, Context("You help people find homes.", "Asia/Seoul"))
print(answer(guard, client, history, QUESTION, {"search": search}, **options).text)
