"""The parts of a message's content, as the vendors spell them."""

from typing import Any

from speakable.errors import SpeakableError
from speakable.files import json_in
from speakable.logs.fields import first

Part = dict[str, Any]

_TEXT = ("text", "input_text", "output_text")
_MEDIA = ("image", "image_url", "input_image", "input_audio", "audio", "file", "input_file", "blob", "uri")
_DOCUMENTS = ("document", "search_result")


def content_key(message: dict[str, Any]) -> str:
    """The key under which a message has its content. One that only calls tools or refuses may have none."""
    key = next((key for key in ("content", "parts", "text") if message.get(key) is not None), "content")
    if message.keys().isdisjoint((key, "tool_calls", "function_call", "refusal", "audio", "tools")):
        raise SpeakableError("the message has no content; put its text under that key")
    return key


def parts_of(content: object) -> list[Part]:
    """Content as a list of parts, each at the place that it has in the message."""
    items = content if isinstance(content, list) else [] if content is None else [content]
    return [item if isinstance(item, dict) else {"type": "text", "text": str(item)} for item in items]


def kind_of(part: Part) -> str:
    return str(part.get("type", "text"))


def text_of(part: Part) -> str | None:
    """What a part says aloud. None for thinking, media, calls and results."""
    text = first(part, "text", "content") if kind_of(part) in _TEXT else None
    return text if isinstance(text, str) else None


def words_of(content: object) -> str:
    return "\n".join(filter(None, map(text_of, parts_of(content))))


def is_call(part: Part) -> bool:
    return kind_of(part).endswith(("tool_use", "_call"))


def is_result(part: Part) -> bool:
    return kind_of(part).endswith(("tool_result", "_call_output", "tool_call_response", "program_output"))


def is_document(part: Part) -> bool:
    return kind_of(part) in _DOCUMENTS


def call_of(part: Part) -> tuple[str, str, dict[str, Any] | None]:
    """A call's id, its tool's name and its arguments."""
    call = first(part, "function", "custom", "server_tool_call")
    call = call if isinstance(call, dict) else part
    arguments = first(call, "arguments", "input", "args", "action")
    if isinstance(arguments, str):
        arguments = json_in(arguments) if arguments.strip() else {}
    if not isinstance(arguments, dict | None):
        arguments = {"input": arguments}
    name = call.get("name") or kind_of(part).removesuffix("_call")
    return str(first(part, "call_id", "id") or ""), str(name), arguments


def payload_of(content: Any) -> Any:
    """A result's text where it is a list of parts, and anything else as it is. Records may have a `type` too."""
    parts = [content] if isinstance(content, dict) else content
    if not isinstance(parts, list) or not parts or not all(map(_is_content, parts)):
        return "" if content is None else content
    return "\n".join(filter(None, (_document(part) if is_document(part) else text_of(part) for part in parts)))


def _is_content(part: object) -> bool:
    if not isinstance(part, dict) or "type" not in part or any(type(value) in (int, float) for value in part.values()):
        return False
    if is_document(part):
        return "source" in part
    return text_of(part) is not None or (kind_of(part) in _MEDIA and "name" not in part)


def _document(part: Part) -> str:
    source = part["source"] if isinstance(part["source"], dict) else part
    text = source.get("data") if source.get("type") == "text" else words_of(source.get("content"))
    return "\n".join(str(each) for each in (part.get("title"), part.get("context"), text) if each)
