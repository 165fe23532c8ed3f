"""A guarded tool loop on the `openai` client's Chat Completions, which compatible servers speak too."""

from typing import Any

from speakable.adapters import blocks
from speakable.adapters.content import arguments_in
from speakable.adapters.loop import Loop
from speakable.adapters.loop.vendor import Call, Options, Output, Reply
from speakable.guard import CALCULATOR

__all__ = ["aanswer", "answer", "astream", "stream"]

_SEE_NEXT = "The files of this result follow in the next message."
# Other keys go back as they came: a compatible server may need one, such as a thought's signature.
_NOT_SENT_BACK = {
    **dict.fromkeys(("annotations", "parsed", "refusal"), True),
    "tool_calls": {"__all__": {"index": True, "function": {"parsed_arguments"}}},
}


class _Chat:
    text_type = "text"

    def create(self, client: Any, request: Options, *, streamed: bool) -> Any:
        return client.chat.completions.create(**request, **({"stream": True} if streamed else {}))

    def request(self, static: str, messages: list[Any], options: Options) -> Options:
        return {**options, "messages": [{"role": "system", "content": static}, *messages] if static else list(messages)}

    def calculator(self) -> dict[str, Any]:
        function = {"name": CALCULATOR.name, "description": CALCULATOR.description, "parameters": CALCULATOR.schema}
        return {"type": "function", "function": function}

    def unforced(self, choice: Any) -> Any:
        if isinstance(choice, dict) and choice.get("type") == "allowed_tools":
            return {**choice, "allowed_tools": {**choice["allowed_tools"], "mode": "auto"}}
        return "auto" if choice == "required" or isinstance(choice, dict) else choice

    def schema(self, options: Options) -> dict[str, Any] | None:
        form = options.get("response_format") or {}
        return form.get("json_schema", {}).get("schema", {}) if form.get("type", "text") != "text" else None

    def delta(self, event: Any) -> str | None:
        delta = next((choice.delta for choice in event.choices if not choice.index), None)
        return delta and (delta.content or delta.refusal)

    def streamed(self, stream: Any, events: list[Any]) -> Any:
        from openai.lib.streaming.chat import ChatCompletionStreamState

        state: ChatCompletionStreamState[Any] = ChatCompletionStreamState()
        for event in events:
            state.handle_chunk(event)
        return state.current_completion_snapshot

    def reply(self, response: Any) -> Reply:
        choice = response.choices[0]
        message = choice.message.model_dump(mode="json", exclude_none=True, exclude=_NOT_SENT_BACK, warnings=False)
        text, calls = choice.message.content or choice.message.refusal or "", message.pop("tool_calls", None) or []
        message |= {
            "role": "assistant",
            **({"content": text} if text or not calls else {}),
            **({"tool_calls": calls} if calls else {}),
        }
        cut = choice.finish_reason in ("length", "content_filter")
        return Reply([message], text, [_call(call) for call in calls], cut=cut)

    def results(self, outputs: list[Output], block: str) -> list[dict[str, Any]]:
        """A tool's message holds only text, so pictures and files follow in the user's."""
        messages, files = [], []
        for call, content, _ in outputs:
            parts = blocks.typed(content, self.text_type)
            if isinstance(parts, list):
                files += [part for part in parts if not blocks.is_text(part)]
                parts = [part for part in parts if blocks.is_text(part)] or _SEE_NEXT
            messages.append({"role": "tool", "tool_call_id": call.id, "content": parts})
        after = [*files, {"type": "text", "text": block}] if files and block else files or block
        return [*messages, {"role": "user", "content": after}] if after else messages


def _call(call: dict[str, Any]) -> Call:
    if call.get("type") == "custom":
        return Call(call["id"], call["custom"]["name"], call["custom"]["input"])
    return Call(call["id"], call["function"]["name"], arguments_in(call["function"].get("arguments")))


_loop = Loop(_Chat())
answer, aanswer, stream, astream = _loop.answer, _loop.aanswer, _loop.stream, _loop.astream
