"""The one path for everything that goes to a model. It is closed: what it doesn't know, or can't gate, is withheld."""

import asyncio
import json
from collections.abc import Callable, Mapping
from functools import partial
from itertools import repeat
from typing import Any

from speakable.adapters import blocks
from speakable.context import disarm
from speakable.contracts import Contract, mask
from speakable.contracts.stored import json_ready
from speakable.errors import LimitError
from speakable.files import json_in, plain_data
from speakable.guard import Guard
from speakable.guard.events import cause
from speakable.guard.results import UNREADABLE, disarmed

Arguments = Mapping[str, Any] | None

UNKNOWN = "[withheld: content of a type that can't be checked]"


def give(guard: Guard, tool: str, result: object, arguments: Arguments = None) -> Any:
    """What a model may see of a tool's result, which may be a list of content blocks. It never raises."""
    if isinstance(result, list) and blocks.is_blocks(result):
        return give_blocks(guard, tool, result, arguments)
    return _closed(guard, tool, partial(guard.give, tool, result, arguments))


async def agive(guard: Guard, tool: str, result: object, arguments: Arguments = None) -> Any:
    return await asyncio.to_thread(give, guard, tool, result, arguments)


def give_sendable(guard: Guard, tool: str, result: object, arguments: Arguments = None) -> str | list[Any]:
    """`give`, as text or blocks: a framework would write other values as a `repr`, or fail on them."""
    seen = give(guard, tool, result, arguments)
    return seen if blocks.is_blocks(result) else _closed(guard, tool, partial(as_json, seen))  # type: ignore[no-any-return]


def give_error(guard: Guard, tool: str, error: BaseException | str) -> str:
    """What a model may see of a failed call. It has no arguments, lest it supersede the call's last result."""
    text = error if isinstance(error, str) else str(error) or type(error).__name__
    return as_json(give(guard, tool, text))


def give_blocks(guard: Guard, tool: str, parts: list[Any], arguments: Arguments = None) -> list[Any]:
    """`give`, for a list that is known to be content blocks."""
    parts = _without_echoes(guard, _joined(parts))
    # A call has one result, or its parts would supersede each other. That is its data, or else its first text.
    main = next(filter(_is_data, parts), None) or next((part for part in parts if blocks.is_text(part)), None)
    unspent, text_type = [arguments], _text_type(parts)

    def given(part: Any) -> Any:
        def read(held: Any) -> Any:
            return give(guard, tool, held, unspent.pop() if unspent and (main is None or part is main) else None)

        return _block(guard, tool, part, read, text_type)

    return [given(part) for part in parts]


def give_mcp(guard: Guard, tool: str, result: dict[str, Any], arguments: Arguments = None) -> dict[str, Any]:
    """An MCP tool result, with the same gated data in its text and its structured content: clients differ in which
    they read."""
    parts, structured = result.get("content") or [], result.get("structuredContent")
    contract = guard.tools.contracts.get(tool)
    # What comes beside the data is written from it, and could repeat a hidden value under any name.
    hides = contract is not None and contract.hides
    beside = {key: value for key, value in result.items() if key not in ("content", "structuredContent")}
    beside = {key: screen(guard, value) for key, value in beside.items() if not hides or isinstance(value, bool)}
    arguments = None if result.get("isError") else arguments
    if structured is None:
        return {**beside, "content": give_blocks(guard, tool, parts, arguments)}
    wrapped = is_wrapper(structured, contract)
    data = structured["result"] if wrapped else structured
    seen = _closed(guard, tool, partial(guard.give, tool, data, arguments))
    if seen == data and (guard.observe or guard.tools.passes(tool)):
        return {**beside, "content": screen_blocks(guard, tool, parts), "structuredContent": structured}
    others = [
        part for part in parts if not (blocks.is_text(part) and (hides or _is_data(part) or part["text"] == data))
    ]
    return {
        **beside,
        "content": [{"type": "text", "text": as_json(seen)}, *give_blocks(guard, tool, others)],
        "structuredContent": {"result": seen} if wrapped or not isinstance(seen, dict) else seen,
    }


def screen(guard: Guard, value: Any, *, beside: Any = None) -> Any:
    """Data or text that is no tool's result, less whatever any contract hides, in it or in the result that it comes
    `beside`. It is not remembered."""

    def masked() -> Any:
        seen = mask([beside, value], list(guard.tools.contracts.values()))[1]
        return disarm(seen) if isinstance(seen, str) else seen

    return value if value is None or isinstance(value, bool | int | float) else _closed(guard, "content", masked)


def screen_blocks(guard: Guard, source: str, parts: list[Any]) -> list[Any]:
    text_type = _text_type(parts)
    return [_block(guard, source, part, partial(screen, guard), text_type) for part in parts]


def prompt(user: str | list[Any]) -> tuple[str, Any]:
    """A user's message, as its words, and as content in which no text can pass for a volatile block."""
    if isinstance(user, str):
        return user, disarm(user)
    words = [part if isinstance(part, str) else part["text"] for part in user if _has_words(part)]
    return "\n".join(words), [disarmed(part) if _has_words(part) else part for part in user]


def user_turn(user: str | list[Any], block: str, text_type: str) -> dict[str, Any]:
    """The message for content that `prompt` gave, with the turn's block if there is one."""
    if isinstance(user, str):
        return {"role": "user", "content": "\n\n".join(filter(None, (user, block)))}
    return {"role": "user", "content": blocks.typed([*user, block] if block else user, text_type)}


def with_static(static: str, own: str | None) -> str:
    """The guard's static prompt, and then the caller's own."""
    own = own or ""
    return own if static in own else "\n\n".join(filter(None, (static, own)))


def as_json(seen: object) -> str:
    return seen if isinstance(seen, str) else json.dumps(plain_data(seen), ensure_ascii=False, default=json_ready)


def arguments_in(text: str | None) -> dict[str, Any] | None:
    """A call's arguments, or None where the model wrote no JSON object."""
    try:
        arguments = json.loads(text or "{}")
    except ValueError:
        return None
    return arguments if isinstance(arguments, dict) else None


def is_wrapper(keys: Any, contract: Contract | None) -> bool:
    """Whether an object is only the `{"result": ...}` in which MCP servers send a list or a scalar."""
    return isinstance(keys, dict) and keys.keys() == {"result"} and not (contract and contract.field_at(("result",)))


def _closed(guard: Guard, tool: str, gate: Callable[[], Any]) -> Any:
    """Frameworks show a model the exception, or the raw result, when a hook raises."""
    try:
        return gate()
    except Exception as error:
        guard.report("withheld result", f"{tool}: {cause(error)}")
        return UNREADABLE


def _block(guard: Guard, tool: str, part: Any, read: Callable[[Any], Any], text_type: str) -> Any:
    if isinstance(part, str):
        return read(part)
    if not blocks.is_known(part):
        guard.report("withheld result", f"{tool}: a content block of a type that is not known; return text or JSON")
        return part if guard.observe and screen(guard, part) == part else {"type": text_type, "text": UNKNOWN}
    seen = _closed(guard, tool, partial(blocks.rewritten, part, read, partial(screen, guard)))
    return seen if isinstance(seen, dict) else {"type": text_type, "text": seen}


def _joined(parts: list[Any]) -> list[Any]:
    """A server sends a list as a block for each record. They are one result."""
    places = [place for place, part in enumerate(parts) if _is_data(part)]
    if len(places) < 2:
        return parts
    whole = {**parts[places[0]], "text": f"[{', '.join(parts[place]['text'] for place in places)}]"}
    later = set(places[1:])
    return [whole if place == places[0] else part for place, part in enumerate(parts) if place not in later]


def _without_echoes(guard: Guard, parts: list[Any]) -> list[Any]:
    """Each part is gated by itself, and one could repeat a value that only another shows to be hidden."""
    texts = {
        place: part if isinstance(part, str) else part["text"] for place, part in enumerate(parts) if _has_words(part)
    }
    if len(texts) < 2:
        return parts
    seen, parts = screen(guard, list(texts.values())), list(parts)
    for place, text in zip(texts, seen if isinstance(seen, list) else repeat(seen), strict=False):
        if not _is_data(part := parts[place]):  # the guard must learn the data's hidden values
            parts[place] = text if isinstance(part, str) else {**part, "text": text}
    return parts


def _is_data(part: Any) -> bool:
    try:
        return blocks.is_text(part) and not isinstance(json_in(part["text"]), str)
    except LimitError:  # the gate refuses it
        return False


def _has_words(part: Any) -> bool:
    return isinstance(part, str) or blocks.is_text(part)


def _text_type(parts: list[Any]) -> str:
    responses = any(blocks.is_known(part) and part["type"].startswith("input_") for part in parts)
    return "input_text" if responses else "text"
