"""A guarded tool loop on the `openai` client's Chat Completions, which compatible servers speak too."""

import json
from functools import partial
from typing import Any

from speakable.adapters import loop
from speakable.adapters.loop import Call, Functions
from speakable.guard import Guard, Repair


def answer(
    guard: Guard, client: Any, history: list[Any], user: str, functions: Functions | None = None, **options: Any
) -> Repair:
    """Take one turn, and append it to `history`. `options` (model, tools...) go to `chat.completions.create`."""
    create = partial(client.chat.completions.create, **options)
    return loop.run(loop.steps(guard, _Chat(), create, history, user, functions or {}, waits=False))


async def aanswer(
    guard: Guard, client: Any, history: list[Any], user: str, functions: Functions | None = None, **options: Any
) -> Repair:
    """`answer`, for `AsyncOpenAI`. Functions may be sync or async."""
    create = partial(client.chat.completions.create, **options)
    return await loop.arun(loop.steps(guard, _Chat(), create, history, user, functions or {}, waits=True))


class _Chat:
    def request(self, static: str, history: list[Any]) -> dict[str, Any]:
        return {"messages": [{"role": "system", "content": static}, *history] if static else list(history)}

    def reply(self, response: Any) -> tuple[dict[str, Any], str, list[Call]]:
        message = response.choices[0].message
        calls = [
            Call(call.id, call.function.name, _parsed(call.function.arguments)) for call in message.tool_calls or ()
        ]
        stored = message.model_dump(mode="json", exclude_none=True, exclude={"annotations"})
        return stored, message.content or message.refusal or "", calls

    def results(self, outputs: list[tuple[Call, str]], block: str) -> list[dict[str, Any]]:
        messages = [{"role": "tool", "tool_call_id": call.id, "content": output} for call, output in outputs]
        return [*messages, {"role": "user", "content": block}] if block else messages


def _parsed(arguments: str) -> Any:
    try:
        return json.loads(arguments or "{}")
    except ValueError:
        return None
