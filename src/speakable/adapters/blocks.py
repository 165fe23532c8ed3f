"""The content blocks of MCP, the model vendors and LangChain: which are known, and where each keeps its text."""

import re
from base64 import b64decode, b64encode
from collections.abc import Callable
from typing import Any

Block = dict[str, Any]

TEXT = frozenset({"text", "input_text", "output_text", "text-plain"})

_MEDIA = {"image", "image_url", "audio", "video", "file", "input_image", "input_file", "input_audio", "resource_link"}
_TYPES = {*TEXT, *_MEDIA, "json", "search_result", "document", "resource", "tool_reference", "custom_tool_call_output"}
_READ = {"text", "json", "content", "output"}  # what a model reads
_ENCODED = {"data", "blob", "base64", "url", "image_url", "file_data"}  # may be base64, or a data: URL
_NESTED = {"source", "resource", "file", "image_url", "input_audio"}
_PAYLOAD = {*_READ, *_ENCODED, *_NESTED, "uri", "file_id", "file_url", "tool_name"}
_MIME = ("mimeType", "mime_type", "media_type")
_ABOUT = {
    *_MIME,
    *("type", "id", "index", "name", "title", "description", "context", "filename", "size", "detail", "icons"),
    *("annotations", "citations", "extras", "meta", "_meta", "cache_control", "prompt_cache_breakpoint"),
    *("source_type", "logprobs", "transformations"),
}


def is_blocks(result: object) -> bool:
    """Whether a result is content blocks, and not records that happen to have a `type`."""
    if not isinstance(result, list) or not all(isinstance(each, str) or _is_typed(each) for each in result):
        return False
    return any(is_known(each) and each.keys() <= _PAYLOAD | _ABOUT for each in result)


def is_known(block: Any) -> bool:
    return _is_typed(block) and block["type"] in _TYPES and not _PAYLOAD.isdisjoint(block)


def is_text(block: Any) -> bool:
    return _is_typed(block) and block["type"] in TEXT and isinstance(block.get("text"), str)


def is_textual(mime: object) -> bool:
    """Whether a file of this type is text, which a model reads as it would a string."""
    return isinstance(mime, str) and bool(re.match(r"text/|application/[^;]*(json|yaml|csv|\bxml)", mime))


def typed(content: str | list[Any], text_type: str) -> str | list[Any]:
    """Content with each text as a block of the type that an API takes."""
    if isinstance(content, str):
        return content
    parts = [{"type": text_type, "text": part} if isinstance(part, str) else part for part in content]
    return [{**part, "type": text_type} if is_text(part) else part for part in parts]


def rewritten(block: Block, read: Callable[[Any], Any], rest: Callable[[Any], Any]) -> Block:
    """A known block with `read` applied to what it says, and `rest` to what describes it. Pictures and sound stay."""
    mime = next((block[key] for key in _MIME if key in block), None)

    def value(key: str, held: Any) -> Any:
        if key in _NESTED and isinstance(held, dict):
            return rewritten(held, read, rest)
        if key in _READ or (key == "data" and block.get("type") == "text"):
            return read(held)
        if key in _ENCODED and isinstance(held, str):
            return _recoded(held, mime if key not in ("url", "image_url") else None, read)
        return held if key in ("type", *_MIME) else rest(held)

    return {key: value(key, held) for key, held in block.items()}


def _recoded(held: str, mime: object, read: Callable[[Any], Any]) -> str:
    head = re.match(r"data:([^,]*);base64,", held)
    if not is_textual(head[1] if head else mime):
        return held
    start = head.end() if head else 0
    return held[:start] + b64encode(read(b64decode(held[start:]).decode()).encode()).decode()


def _is_typed(block: Any) -> bool:
    return isinstance(block, dict) and isinstance(block.get("type"), str)
