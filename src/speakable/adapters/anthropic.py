"""A guarded tool loop on the `anthropic` client's Messages."""

from functools import partial
from typing import Any

from speakable.adapters import loop
from speakable.adapters.loop import Call, Functions
from speakable.guard import Guard, Repair


def answer(
    guard: Guard, client: Any, history: list[Any], user: str, functions: Functions | None = None, **options: Any
) -> Repair:
    """Take one turn, and append it to `history`. `options` (model, max_tokens, tools...) go to `messages.create`."""
    return loop.run(_steps(guard, client, history, user, functions, options, waits=False))


async def aanswer(
    guard: Guard, client: Any, history: list[Any], user: str, functions: Functions | None = None, **options: Any
) -> Repair:
    """`answer`, for `AsyncAnthropic`. Functions may be sync or async."""
    return await loop.arun(_steps(guard, client, history, user, functions, options, waits=True))


def _steps(
    guard: Guard,
    client: Any,
    history: list[Any],
    user: str,
    functions: Functions | None,
    options: dict[str, Any],
    *,
    waits: bool,
) -> loop.Steps:
    # The cache breakpoint is the request's own, so stored messages never change.
    create = partial(client.messages.create, **{"cache_control": {"type": "ephemeral"}, **options})
    return loop.steps(guard, _Messages(), create, history, user, functions or {}, waits=waits)


class _Messages:
    def request(self, static: str, history: list[Any]) -> dict[str, Any]:
        return {"messages": list(history), **({"system": static} if static else {})}

    def reply(self, response: Any) -> tuple[dict[str, Any], str, list[Call]]:
        blocks = response.content
        stored = {
            "role": "assistant",
            "content": [block.model_dump(mode="json", exclude_none=True) for block in blocks],
        }
        text = "".join(block.text for block in blocks if block.type == "text")
        return stored, text, [Call(block.id, block.name, block.input) for block in blocks if block.type == "tool_use"]

    def results(self, outputs: list[tuple[Call, str]], block: str) -> list[dict[str, Any]]:
        parts = [{"type": "tool_result", "tool_use_id": call.id, "content": output} for call, output in outputs]
        return [{"role": "user", "content": [*parts, {"type": "text", "text": block}] if block else parts}]
