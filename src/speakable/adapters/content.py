"""Tool results in the shape that MCP and the model vendors share: a list of text, image and other blocks."""

from typing import Any

from speakable.contracts import Contract
from speakable.guard import Guard
from speakable.guard.results import as_text, is_prose, opened

_TEXT_KEYS = {"type", "text", "annotations", "_meta", "meta", "id", "cache_control", "citations", "extras"}
_MEDIA = {"image", "image_url", "audio", "video", "file", "document", "resource", "resource_link"}
_MEDIA_KEYS = {"data", "source", "url", "base64", "image_url", "file_id", "file_data", "file_url", "uri", "resource"}


def is_blocks(result: object) -> bool:
    """Whether a result is content blocks, and not records that happen to have a `type`."""
    return isinstance(result, list) and bool(result) and all(_is_text(each) or _is_media(each) for each in result)


def give(guard: Guard, tool: str, result: object) -> Any:
    """`guard.give`, for a result that may be content blocks. Images and the like pass as they are."""
    if not isinstance(result, list) or not is_blocks(result):
        return guard.give(tool, result)
    records = [block for block in result if is_data(block)]
    blocks = []
    for block in result:
        if records and block is records[0]:
            # A server sends a list as a block for each record. They are one result.
            text = block["text"] if len(records) == 1 else as_text([opened(each["text"], None) for each in records])
            blocks.append({**block, "text": guard.give(tool, text)})
        elif not is_data(block):
            blocks.append(_given(guard, tool, block))
    return blocks


def give_mcp(guard: Guard, tool: str, result: dict[str, Any]) -> dict[str, Any]:
    """An MCP tool result, with the same gated data in its text and its structured content: clients differ in which
    they read."""
    blocks, structured = result.get("content") or [], result.get("structuredContent")
    if structured is None:
        return {**result, "content": give(guard, tool, blocks) if blocks else []}
    contract = guard.tools.contracts.get(tool)
    wrapped = is_wrapper(structured, contract)
    data = structured["result"] if wrapped else structured
    seen = guard.give(tool, data)
    if seen == data and (guard.observe or tool in guard.tools.passthrough):
        return result
    # Prose beside the data is written from it, and could repeat what the contract hides.
    hides = contract is not None and not all(field.speakable for field in contract.fields.values())
    others = [b for b in blocks if not (_is_text(b) and (hides or is_data(b) or b["text"] == data))]
    return {
        **result,
        "content": [{"type": "text", "text": as_text(seen)}, *(_given(guard, tool, block) for block in others)],
        "structuredContent": {"result": seen} if wrapped or not isinstance(seen, dict) else seen,
    }


def is_wrapper(keys: Any, contract: Contract | None) -> bool:
    """Whether an object is only the `{"result": ...}` in which MCP servers send a list or a scalar."""
    return isinstance(keys, dict) and keys.keys() == {"result"} and not (contract and contract.field_at(("result",)))


def is_data(block: Any) -> bool:
    return _is_text(block) and not is_prose(opened(block["text"], None))


def _given(guard: Guard, tool: str, block: dict[str, Any]) -> dict[str, Any]:
    if _is_text(block):
        return {**block, "text": guard.give(tool, block["text"])}
    resource = block.get("resource")
    if isinstance(resource, dict) and isinstance(resource.get("text"), str):
        return {**block, "resource": {**resource, "text": guard.give(tool, resource["text"])}}
    return block


def _is_text(block: Any) -> bool:
    if not isinstance(block, dict):
        return False
    return block.get("type") == "text" and isinstance(block.get("text"), str) and block.keys() <= _TEXT_KEYS


def _is_media(block: Any) -> bool:
    if not isinstance(block, dict) or not isinstance(block.get("type"), str):
        return False
    numbers = [key for key, value in block.items() if isinstance(value, int | float) and key != "size"]
    return block["type"] in _MEDIA and not _MEDIA_KEYS.isdisjoint(block) and not numbers
