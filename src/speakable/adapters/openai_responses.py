"""A guarded tool loop on the `openai` client's Responses API."""

from typing import Any

from speakable.adapters import blocks
from speakable.adapters.content import arguments_in, with_static
from speakable.adapters.loop import Loop
from speakable.adapters.loop.vendor import Call, Options, Output, Reply
from speakable.errors import SpeakableError
from speakable.guard import CALCULATOR

__all__ = ["aanswer", "answer", "astream", "stream"]

_DELTAS = ("response.output_text.delta", "response.refusal.delta")
_ENDS = ("response.completed", "response.incomplete", "response.failed")
_KEPT_BY_SERVER = ("previous_response_id", "conversation")


class _Responses:
    text_type = "input_text"

    def create(self, client: Any, request: Options, *, streamed: bool) -> Any:
        return client.responses.create(**request, **({"stream": True} if streamed else {}))

    def request(self, static: str, messages: list[Any], options: Options) -> Options:
        if kept := next(filter(options.get, _KEPT_BY_SERVER), None):
            raise SpeakableError(
                f"{kept}: this loop sends the whole history; leave it out, and pass the same `history`"
            )
        instructions = with_static(static, options.get("instructions"))
        return {**options, "input": list(messages), **({"instructions": instructions} if instructions else {})}

    def calculator(self) -> dict[str, Any]:
        function = {"name": CALCULATOR.name, "description": CALCULATOR.description, "parameters": CALCULATOR.schema}
        return {"type": "function", **function, "strict": False}

    def unforced(self, choice: Any) -> Any:
        if isinstance(choice, dict) and choice.get("type") == "allowed_tools":
            return {**choice, "mode": "auto"}
        return "auto" if choice == "required" or isinstance(choice, dict) else choice

    def schema(self, options: Options) -> dict[str, Any] | None:
        form = (options.get("text") or {}).get("format") or {}
        return form.get("schema", {}) if form.get("type", "text") != "text" else None

    def delta(self, event: Any) -> str | None:
        return event.delta if event.type in _DELTAS else None

    def streamed(self, stream: Any, events: list[Any]) -> Any:
        for event in reversed(events):
            if event.type in _ENDS:
                return event.response
        raise SpeakableError("the stream ended before its response did; try the turn again")

    def reply(self, response: Any) -> Reply:
        if response.status == "failed":
            raise SpeakableError(f"the response failed ({response.error and response.error.code}); try the turn again")
        items = [item.to_dict(mode="json", warnings=False) for item in response.output]
        while items and items[-1]["type"] == "reasoning":  # the API refuses one that nothing follows
            items.pop()
        messages = [item for item in items if item["type"] == "message"]
        final = [message for message in messages if message.get("phase") != "commentary"] or messages
        text = "".join(part.get("text") or part.get("refusal") or "" for each in final for part in each["content"])
        calls = [_call(item) for item in items if item["type"] in ("function_call", "custom_tool_call")]
        return Reply(items, text, calls, cut=response.status == "incomplete")

    def results(self, outputs: list[Output], block: str) -> list[dict[str, Any]]:
        items = [
            {
                "type": "custom_tool_call_output" if isinstance(call.arguments, str) else "function_call_output",
                "call_id": call.id,
                "output": blocks.typed(content, self.text_type),
            }
            for call, content, _ in outputs
        ]
        return [*items, {"role": "user", "content": block}] if block else items


def _call(item: dict[str, Any]) -> Call:
    arguments = item["input"] if item["type"] == "custom_tool_call" else arguments_in(item["arguments"])
    return Call(item["call_id"], item["name"], arguments)


_loop = Loop(_Responses())
answer, aanswer, stream, astream = _loop.answer, _loop.aanswer, _loop.stream, _loop.astream
