"""The proxy server."""

import os
import shutil
from collections.abc import Iterable, Sequence
from typing import Any

from speakable.adapters.extras import extra
from speakable.errors import SpeakableError
from speakable.guard import CALCULATOR, Guard

with extra("mcp"):
    from fastmcp import Client, FastMCP
    from fastmcp.client.transports import ClientTransport, StdioTransport, infer_transport
    from fastmcp.server import create_proxy

    from speakable.adapters.mcp.gate import Gate, ScreenedClient
    from speakable.adapters.mcp.tools import OwnTools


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


def proxy(
    guard: Guard, target: Any = None, folders: Iterable[str] = (), *, replace: bool = True, strict: bool = False
) -> FastMCP[Any]:
    """A server for one client, in front of `target` (whatever `fastmcp` can proxy), or with only our own tools.

    `replace` and `strict` are for checks against a file in the `folders`, which the guard has no part in.
    """
    server: FastMCP[Any] = FastMCP("speakable")
    if target is not None:
        # The server's version of the protocol is its own affair, and where it fails the client is told.
        client = target if isinstance(target, Client) else ScreenedClient(target, guard)
        server = create_proxy(client, name="speakable", provider_error_strategy="raise")
    tools = OwnTools(guard, folders, replace=replace, strict=strict).offered()
    for name, function in tools.items():
        description = CALCULATOR.description if name == CALCULATOR.name else None
        server.tool(function, name=name, description=description, annotations={"readOnlyHint": True})
    server.add_middleware(Gate(guard, set(tools)))
    return server
