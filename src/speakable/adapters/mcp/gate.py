"""All that a server sends through the proxy: tool results under their contracts, and the rest less what any hides."""

import asyncio
from collections.abc import Sequence
from typing import Any, TypeVar

from fastmcp.exceptions import FastMCPError, ToolError
from fastmcp.prompts import Message, PromptResult
from fastmcp.resources import ResourceContent, ResourceResult
from fastmcp.server.middleware import CallNext, Middleware, MiddlewareContext
from fastmcp.server.providers.proxy import ProxyClient
from fastmcp.tools import Tool, ToolResult
from mcp import MCPError
from mcp.types import CallToolResult
from pydantic import BaseModel

from speakable.adapters import blocks, content
from speakable.adapters.mcp.schema import gated_schema
from speakable.guard import Guard

Model = TypeVar("Model", bound=BaseModel)


class Gate(Middleware):
    def __init__(self, guard: Guard, own: set[str]) -> None:
        self._guard, self._own = guard, own

    async def on_request(self, context: MiddlewareContext[Any], call_next: CallNext[Any, Any]) -> Any:
        try:
            return await call_next(context)
        except MCPError as error:  # its text can quote a record
            raise MCPError(
                error.code, *(content.screen(self._guard, each) for each in (error.message, error.data))
            ) from None
        except FastMCPError as error:
            raise type(error)(content.screen(self._guard, str(error))) from None

    async def on_list_tools(self, context: MiddlewareContext[Any], call_next: CallNext[Any, Any]) -> Sequence[Tool]:
        return [self._described(tool) for tool in await call_next(context)]

    async def on_call_tool(self, context: MiddlewareContext[Any], call_next: CallNext[Any, ToolResult]) -> ToolResult:
        name, arguments = context.message.name, context.message.arguments or {}
        if name in self._own:
            return await call_next(context)
        try:
            result = await call_next(context)
        except ToolError as error:
            raise ToolError(content.give_error(self._guard, name, str(error))) from None
        return await asyncio.to_thread(self._given, name, result, arguments)

    async def on_read_resource(self, context: MiddlewareContext[Any], call_next: CallNext[Any, Any]) -> Any:
        return await asyncio.to_thread(self._resource, str(context.message.uri), await call_next(context))

    async def on_get_prompt(self, context: MiddlewareContext[Any], call_next: CallNext[Any, Any]) -> Any:
        return await asyncio.to_thread(self._prompt, context.message.name, await call_next(context))

    def _given(self, name: str, result: ToolResult, arguments: dict[str, Any]) -> ToolResult:
        if asked := getattr(result, "input_required", None):
            return result.model_copy(update={"input_required": _screened(self._guard, asked)})
        raw = {"structuredContent": result.structured_content, "_meta": result.meta, "isError": result.is_error}
        seen = content.give_mcp(self._guard, name, {**raw, "content": list(map(_dumped, result.content))}, arguments)
        structured, meta = seen.get("structuredContent"), seen.get("_meta")
        update = {"content": _blocks(seen["content"]), "structured_content": structured}
        return result.model_copy(update={**update, "meta": meta if isinstance(meta, dict) else None})

    def _resource(self, uri: str, result: ResourceResult) -> ResourceResult:
        def each(part: ResourceContent) -> ResourceContent:
            seen = held = part.content
            if isinstance(held, str) or blocks.is_textual(part.mime_type):
                text = content.screen(self._guard, held if isinstance(held, str) else held.decode(errors="replace"))
                self._guard.note(uri, text)
                seen = text if isinstance(held, str) else text.encode()
            return ResourceContent(seen, part.mime_type, self._meta(part.meta))

        return result.model_copy(update={"contents": list(map(each, result.contents)), "meta": self._meta(result.meta)})

    def _prompt(self, name: str, result: PromptResult) -> PromptResult:
        parts = _blocks(content.screen_blocks(self._guard, name, [_dumped(each.content) for each in result.messages]))
        messages = [Message(part, each.role) for part, each in zip(parts, result.messages, strict=True)]
        about = {"description": content.screen(self._guard, result.description), "meta": self._meta(result.meta)}
        return result.model_copy(update={"messages": messages, **about})

    def _meta(self, meta: dict[str, Any] | None) -> dict[str, Any] | None:
        return seen if isinstance(seen := content.screen(self._guard, meta), dict) else None

    def _described(self, tool: Tool) -> Tool:
        rules = self._guard.tools
        if tool.output_schema is None or tool.name in self._own or rules.passes(tool.name):
            return tool
        schema = gated_schema(tool.output_schema, rules.contracts.get(tool.name))
        return tool.model_copy(update={"output_schema": schema})


class ScreenedClient(ProxyClient[Any]):
    """The proxy's client. What a server sends unasked (logs, progress, requests for the model) passes no middleware."""

    def __init__(self, target: Any, guard: Guard) -> None:
        self._guard = guard
        super().__init__(target, mode="auto")

    def _bind_restoring_handlers(self) -> None:
        super()._bind_restoring_handlers()
        callbacks: Any = self._session_kwargs
        for name in ("logging_callback", "sampling_callback", "elicitation_callback"):
            callbacks[name] = self._screening(callbacks[name])
        self._progress_handler = self._screening(self._progress_handler)

    def _screening(self, callback: Any) -> Any:
        async def screened(*args: Any) -> Any:
            *context, sent = args
            seen = _screened(self._guard, sent) if isinstance(sent, BaseModel) else content.screen(self._guard, sent)
            return await callback(*context, seen)

        return screened


def _screened(guard: Guard, message: Model) -> Model:
    raw = _dumped(message)
    return message if (seen := content.screen(guard, raw)) == raw else type(message).model_validate(seen)


def _dumped(model: BaseModel) -> dict[str, Any]:
    return model.model_dump(mode="json", by_alias=True, exclude_none=True)


def _blocks(parts: list[Any]) -> list[Any]:
    return CallToolResult.model_validate({"content": parts}).content
