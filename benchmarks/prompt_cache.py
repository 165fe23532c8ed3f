"""Cached tokens for two layouts, from an OpenAI-compatible server that reports them, such as llama.cpp's.

python benchmarks/prompt_cache.py http://127.0.0.1:8089/v1
"""

import sys
from datetime import datetime, timedelta

from openai import OpenAI

from speakable import Context
from speakable.context.messages import chat_request

START = datetime.fromisoformat("2026-05-28T03:01+09:00")
STATIC = "You are the concierge of a small hotel. " + " ".join(
    f"Rule {number}: answer questions about {topic} in one short, polite sentence, and never guess."
    for number, topic in enumerate(
        ["rooms", "meals", "parking", "laundry", "taxis", "luggage", "payments", "the pool", "the gym", "tours"], 1
    )
)
QUESTIONS = ["What time is it?", "Is there a gym?", "Can I park here?", "Call me a taxi.", "What day is it?", "Thanks."]


def main(address: str) -> None:
    client = OpenAI(base_url=address, api_key="unused")

    def send(messages: list) -> tuple[str, int, int]:
        reply = client.chat.completions.create(model="local", messages=messages, max_tokens=24, temperature=0)
        usage = reply.usage
        return reply.choices[0].message.content, usage.prompt_tokens, usage.prompt_tokens_details.cached_tokens

    print(f"{'layout':<14}{'turn':>5}{'prompt':>8}{'cached':>8}{'of the earlier prompt':>23}")
    for layout in ("block", "clock first", "clock last"):
        history, earlier = [], 0
        for turn, question in enumerate(QUESTIONS):
            now = START + timedelta(minutes=37 * turn)
            if layout == "block":
                messages = chat_request(Context(STATIC, "Asia/Seoul", lambda now=now: now), history, question)[
                    "messages"
                ]
            else:
                parts = [f"Current time: {now:%Y-%m-%d %H:%M}.", STATIC]
                history.append({"role": "user", "content": question})
                system = " ".join(parts if layout == "clock first" else reversed(parts))
                messages = [{"role": "system", "content": system}, *history]
            answer, prompt, cached = send(messages)
            history.append({"role": "assistant", "content": answer})
            reused = f"{min(cached, earlier) / earlier:.0%}" if earlier else ""
            print(f"{layout:<14}{turn + 1:>5}{prompt:>8}{cached:>8}{reused:>23}")
            earlier = prompt

    with_block = chat_request(Context(timezone="Asia/Seoul", clock=lambda: START), [], "Hello.")["messages"]
    print("the clock's block:", send(with_block)[1] - send([{"role": "user", "content": "Hello."}])[1], "tokens")


if __name__ == "__main__":
    main(sys.argv[1])
