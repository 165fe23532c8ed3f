"""The proxy server."""

import os
import shutil
from collections.abc import Iterable, Sequence
from typing import Any

from speakable.adapters.content import give_mcp
from speakable.adapters.extras import extra
from speakable.adapters.mcp.schema import gated_schema
from speakable.adapters.mcp.tools import OwnTools
from speakable.errors import SpeakableError
from speakable.guard import Guard
from speakable.guard.events import cause
from speakable.guard.results import UNREADABLE

with extra("mcp"):
    from fastmcp import FastMCP
    from fastmcp.client.transports import ClientTransport, StdioTransport, infer_transport
    from fastmcp.exceptions import ToolError
    from fastmcp.server import create_proxy
    from fastmcp.server.middleware import CallNext, Middleware, MiddlewareContext
    from fastmcp.tools import Tool, ToolResult
    from mcp.types import CallToolResult


def upstream(server: Sequence[str], headers: Iterable[str] = ()) -> ClientTransport:
    """The way to a server given as a URL, or as a command and its arguments. Headers are NAME=VARIABLE."""
    if len(server) == 1 and server[0].startswith(("http://", "https://")):
        transport: Any = infer_transport(server[0])
        for name, _, variable in (header.partition("=") for header in headers):
            if variable not in os.environ:
                raise SpeakableError(f"--header {name}: give the name of a set environment variable after the =")
            transport.headers[name] = os.environ[variable]
        return transport  # type: ignore[no-any-return]
    if shutil.which(server[0]) is None:
        raise SpeakableError(f"{server[0]}: no such command; give the server's command after --, or its URL")
    # The client set this environment for the server that it would have started itself.
    return StdioTransport(server[0], list(server[1:]), env=dict(os.environ))


def proxy(guard: Guard, target: Any = None, folders: Iterable[str] = ()) -> FastMCP[Any]:
    """A server for one client, in front of `target` (whatever `fastmcp` can proxy), or with only our own tools."""
    server = FastMCP("speakable") if target is None else create_proxy(target, name="speakable")
    tools = OwnTools(guard, folders).offered()
    for name, function in tools.items():
        server.tool(function, name=name, annotations={"readOnlyHint": True})
    server.add_middleware(_Gate(guard, set(tools)))
    return server


class _Gate(Middleware):
    def __init__(self, guard: Guard, own: set[str]) -> None:
        self._guard, self._own = guard, own

    async def on_list_tools(self, context: MiddlewareContext[Any], call_next: CallNext[Any, Any]) -> Sequence[Tool]:
        return [self._described(tool) for tool in await call_next(context)]

    async def on_call_tool(self, context: MiddlewareContext[Any], call_next: CallNext[Any, ToolResult]) -> ToolResult:
        name = context.message.name
        if name in self._own:
            return await call_next(context)
        try:
            result = await call_next(context)
        except ToolError as error:  # its text can quote a record
            raise ToolError(self._guard.give(name, str(error))) from None
        if not result.content and result.structured_content is None:
            return result
        try:
            blocks = [block.model_dump(mode="json", by_alias=True, exclude_none=True) for block in result.content]
            given = give_mcp(self._guard, name, {"content": blocks, "structuredContent": result.structured_content})
            content = CallToolResult.model_validate({"content": given["content"]}).content
        except Exception as error:
            self._guard.report("error", f"{name}: {cause(error)}")
            raise ToolError(f"{UNREADABLE} {cause(error)}") from None
        return ToolResult(content, given.get("structuredContent"), result.meta, result.is_error)

    def _described(self, tool: Tool) -> Tool:
        rules = self._guard.tools
        if tool.output_schema is None or tool.name in self._own or tool.name in rules.passthrough:
            return tool
        schema = gated_schema(tool.output_schema, rules.contracts.get(tool.name))
        return tool.model_copy(update={"output_schema": schema})
