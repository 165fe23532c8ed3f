"""The parts of a pydantic-ai request, on their way to the model."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from pydantic_ai import BinaryContent, CachePoint, RunContext, ToolReturn
from pydantic_ai.messages import TextContent, ToolCallPart, ToolReturnPart, UserPromptPart, is_multi_modal_content

from speakable.adapters import blocks, content
from speakable.context import disarm
from speakable.guard import CALCULATOR, Guard

_FRAMEWORKS_OWN = ("tool-search", "capability-load", "computer_use.computer")  # it reads their results itself
_AS_LETTERS = str.maketrans("0123456789", "abcdefghij")


def is_exempt(guard: Guard, call: ToolCallPart | ToolReturnPart) -> bool:
    return call.tool_kind in _FRAMEWORKS_OWN or (guard.calculator and call.tool_name == CALCULATOR.name)


def adopt(guard: Guard, ctx: RunContext[Any], name: str) -> None:
    """Take the contract on the return type of the function behind a tool, under any wrapping toolsets."""
    tool: Any = ctx.tool_manager and (ctx.tool_manager.tools or {}).get(name)
    while hasattr(tool, "source_tool"):
        tool = tool.source_tool
    if function := getattr(getattr(getattr(tool, "call_func", None), "__self__", None), "function", None):
        guard.tools.adopt(name, function)


def given(guard: Guard, tool: str, result: Any, arguments: content.Arguments) -> Any:
    """A tool's result as the model may see it. Its pictures and files stay where they are."""
    if isinstance(result, ToolReturn):
        beside = result.content and given_content(guard, tool, result.content, _without_files(result.return_value))
        return replace(result, return_value=given(guard, tool, result.return_value, arguments), content=beside)
    if is_multi_modal_content(result):
        return _file(guard, tool, result, arguments)
    files: dict[str, Any] = {}

    def set_aside(leaf: Any) -> Any:
        if isinstance(leaf, TextContent):
            return leaf.content
        if not is_multi_modal_content(leaf):
            return leaf
        files[name := f"\ufffc{len(files)}".translate(_AS_LETTERS)] = _file(guard, tool, leaf, None)
        return name

    try:
        data = _each_leaf(result, set_aside)
    except RecursionError:  # the gate refuses it
        data = result
    seen = content.give(guard, tool, data, arguments)
    return _each_leaf(seen, lambda leaf: files.get(leaf, leaf) if isinstance(leaf, str) else leaf) if files else seen


def given_content(guard: Guard, tool: str, items: str | Sequence[Any], result: Any = None) -> Any:
    """What a tool sends beside its result, in the user's voice."""
    if isinstance(items, str):
        return content.give_sendable(
            guard, tool, content.screen(guard, items, beside=result) if result is not None else items
        )

    def each(item: Any) -> Any:
        if isinstance(item, TextContent):
            return TextContent(given_content(guard, tool, item.content, result), metadata=item.metadata)
        if isinstance(item, str):
            return given_content(guard, tool, item, result)
        return item if isinstance(item, CachePoint) else given(guard, tool, item, None)

    return [each(item) for item in items]


def give_part(guard: Guard, part: ToolReturnPart, arguments: content.Arguments) -> None:
    """Gate a result that came from no function call: a deferred tool's, or the text of a failure."""
    if is_exempt(guard, part):
        return
    if part.outcome == "success":
        part.content = given(guard, part.tool_name, part.content, arguments)
    elif isinstance(part.content, str):
        part.content = content.give_error(guard, part.tool_name, part.content)
    else:  # a validation error's details
        part.content = content.screen(guard, part.content)


def words(part: UserPromptPart) -> list[str]:
    items = [part.content] if isinstance(part.content, str) else part.content
    return [item if isinstance(item, str) else item.content for item in items if isinstance(item, str | TextContent)]


def disarmed(part: UserPromptPart) -> UserPromptPart:
    def each(item: Any) -> Any:
        if isinstance(item, TextContent):
            return replace(item, content=disarm(item.content))
        return disarm(item) if isinstance(item, str) else item

    return replace(part, content=each(part.content) if isinstance(part.content, str) else list(map(each, part.content)))


def _file(guard: Guard, tool: str, file: Any, arguments: content.Arguments) -> Any:
    if not isinstance(file, BinaryContent) or not blocks.is_textual(file.media_type):
        return file
    text = content.as_json(content.give(guard, tool, file.data.decode(errors="replace"), arguments))
    return BinaryContent(text.encode(), media_type=file.media_type, identifier=file.identifier)


def _without_files(result: Any) -> Any:
    return _each_leaf(result, lambda leaf: None if is_multi_modal_content(leaf) else leaf)


def _each_leaf(value: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(value, dict):
        return {key: _each_leaf(item, change) for key, item in value.items()}
    return [_each_leaf(item, change) for item in value] if type(value) in (list, tuple) else change(value)
