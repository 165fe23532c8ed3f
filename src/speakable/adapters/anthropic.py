"""A guarded tool loop on the `anthropic` client's Messages."""

from typing import Any

from speakable.adapters import blocks
from speakable.adapters.content import with_static
from speakable.adapters.loop import Loop
from speakable.adapters.loop.vendor import Call, Options, Output, Reply
from speakable.guard import CALCULATOR

__all__ = ["aanswer", "answer", "astream", "stream"]

_MOST_BREAKPOINTS = 4
_CUT = ("max_tokens", "model_context_window_exceeded")
_THOUGHTS = ("thinking", "redacted_thinking")


class _Messages:
    text_type = "text"

    def create(self, client: Any, request: Options, *, streamed: bool) -> Any:
        return (client.messages.stream if streamed else client.messages.create)(**request)

    def request(self, static: str, messages: list[Any], options: Options) -> Options:
        request = {**options, "messages": list(messages)}
        own: Any = options.get("system") or ""
        if static and not isinstance(own, str):
            said = any(static in part["text"] for part in own)
            request["system"] = own if said else [{"type": "text", "text": static}, *own]
        elif static:
            request["system"] = with_static(static, own)
        # The cache breakpoint is the request's own, so stored messages never change.
        if _breakpoints([request.get("tools"), own, messages]) < _MOST_BREAKPOINTS:
            request.setdefault("cache_control", {"type": "ephemeral"})
        return request

    def calculator(self) -> dict[str, Any]:
        return {"name": CALCULATOR.name, "description": CALCULATOR.description, "input_schema": CALCULATOR.schema}

    def unforced(self, choice: Any) -> Any:
        if not isinstance(choice, dict) or choice.get("type") not in ("any", "tool"):
            return choice
        return {**{key: value for key, value in choice.items() if key != "name"}, "type": "auto"}

    def schema(self, options: Options) -> dict[str, Any] | None:
        return ((options.get("output_config") or {}).get("format") or {}).get("schema")

    def delta(self, event: Any) -> str | None:
        return event.delta.text if event.type == "content_block_delta" and event.delta.type == "text_delta" else None

    def streamed(self, stream: Any, events: list[Any]) -> Any:
        return stream.current_message_snapshot

    def reply(self, response: Any) -> Reply:
        # Only what the API sent is stored, nulls too: some are required on the way back.
        parts = [part.to_dict(mode="json") for part in response.content]
        parts = [part for part in parts if part["type"] != "text" or part["text"].strip()]
        if response.stop_reason == "refusal":
            parts = [part for part in parts if part["type"] == "text"]
        said = any(part["type"] not in _THOUGHTS for part in parts)  # the API refuses an empty message
        return Reply(
            [{"role": "assistant", "content": [_without_parsed(part) for part in parts]}] if said else [],
            "".join(part.text for part in response.content if part.type == "text"),
            [Call(part["id"], part["name"], part["input"]) for part in parts if part["type"] == "tool_use"],
            cut=response.stop_reason in _CUT,
            paused=response.stop_reason == "pause_turn",
        )

    def results(self, outputs: list[Output], block: str) -> list[dict[str, Any]]:
        parts = [
            {"type": "tool_result", "tool_use_id": call.id, "content": blocks.typed(content, self.text_type)}
            | ({"is_error": True} if failed else {})
            for call, content, failed in outputs
        ]
        return [{"role": "user", "content": [*parts, {"type": "text", "text": block}] if block else parts}]


def _without_parsed(part: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in part.items() if key != "parsed_output"}  # the client's own addition


def _breakpoints(value: Any) -> int:
    if isinstance(value, list | tuple):
        return sum(map(_breakpoints, value))
    return bool(value.get("cache_control")) + _breakpoints(value.get("content")) if isinstance(value, dict) else 0


_loop = Loop(_Messages())
answer, aanswer, stream, astream = _loop.answer, _loop.aanswer, _loop.stream, _loop.astream
