"""Requests in which the block joins the newest turn and stays there, so each extends the one before.

Every `*_request` function appends to `history` in place and returns keyword arguments for the vendor's client.
Pass `user` on a new turn, and leave it out inside a tool loop. `block` is for one that was made elsewhere, by
`Guard.turn` or `await Context.ablock()`.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from speakable.context.block import Block, disarm, stamp_of
from speakable.context.channels import Context

Message = dict[str, Any]
Content = str | Sequence[Mapping[str, Any]]  # text, or the vendor's content parts

_TEXT_PARTS = ("text", "input_text")


def with_block(user: str, block: Block | str) -> str:
    """The user's words, unable to pass for a block, and then the real one."""
    return f"{disarm(user)}\n\n{block}" if user else str(block)


def user_message(user: Content, block: Block | str, *, text_type: str = "text") -> Message:
    """A user turn with its block. For content parts in the Responses API, `text_type` is "input_text"."""
    if isinstance(user, str):
        return {"role": "user", "content": with_block(user, block)}
    parts = [{**part, "text": disarm(part["text"])} if part.get("type") in _TEXT_PARTS else part for part in user]
    return {"role": "user", "content": [*parts, {"type": text_type, "text": str(block)}]}


def last_block_time(history: Sequence[Any]) -> datetime | None:
    """When the newest block in stored messages was made. Only user turns count: a model or a tool can quote one."""
    for message in filter(_from_user, reversed(history)):
        content = message.get("content") or ""
        texts = [content] if isinstance(content, str) else [p["text"] for p in content if _is_text(p)]
        if texts and (stamp := stamp_of(texts[-1])):
            return stamp
    return None


def anthropic_request(
    context: Context, history: list[Any], user: Content | None = None, *, block: Block | str | None = None
) -> dict[str, Any]:
    """For `client.messages.create`. The cache breakpoint is the request's own, so stored messages never change."""
    block = block or _block_if_due(context, user, last_block_time(history))
    if block and user is None and history and _from_user(history[-1]):
        content = history[-1]["content"]  # tool results come first in their turn, and the block after them
        parts = [{"type": "text", "text": content}] if isinstance(content, str) else content
        history[-1] = {**history[-1], "content": [*parts, {"type": "text", "text": str(block)}]}
    elif block:
        history.append(user_message(user or "", block))
    system = {"system": context.static} if context.static else {}
    return {**system, "messages": list(history), "cache_control": {"type": "ephemeral"}}


def chat_request(
    context: Context, history: list[Any], user: Content | None = None, *, block: Block | str | None = None
) -> dict[str, Any]:
    """For `client.chat.completions.create`. `history` holds no system message: the static part is put first."""
    if block := block or _block_if_due(context, user, last_block_time(history)):
        history.append(user_message(user or "", block))
    system = [{"role": "system", "content": context.static}] if context.static else []
    return {"messages": [*system, *history]}


def responses_request(
    context: Context,
    history: list[Any],
    user: Content | None = None,
    *,
    block: Block | str | None = None,
    previous_response_id: str | None = None,
    previous: datetime | None = None,
) -> dict[str, Any]:
    """For `client.responses.create`.

    With `previous_response_id`, `history` holds only the new items (tool outputs, or none), and `previous` is the
    time of the last block. The API carries the input forward and not the instructions, so they are always sent.
    """
    if block := block or _block_if_due(context, user, last_block_time(history) or previous):
        history.append(user_message(user or "", block, text_type="input_text"))
    request = {"instructions": context.static, "previous_response_id": previous_response_id}
    return {"input": list(history), **{key: value for key, value in request.items() if value}}


def resume_prompt(
    context: Context, user: str, *, previous: datetime | None = None, block: Block | str | None = None
) -> str:
    """The whole of a turn for a session that keeps its own history and static part: the user's words and the block.

    It goes in the user's turn, since a resumed session may ignore a new system prompt.
    """
    return with_block(user, block or context.block(previous))


def _block_if_due(context: Context, user: Content | None, previous: datetime | None) -> Block | None:
    return context.block(previous) if user is not None or context.due(previous) else None


def _from_user(message: object) -> bool:
    return isinstance(message, Mapping) and message.get("role") == "user"


def _is_text(part: object) -> bool:
    return isinstance(part, Mapping) and part.get("type") in _TEXT_PARTS
