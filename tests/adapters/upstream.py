"""An MCP server with a tool for each shape of result. With a port as its argument, it serves HTTP."""

import json
import sys
from typing import Annotated

from mcp.server.mcpserver import Context, Image, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, TextContent
from pydantic import BaseModel, ConfigDict, Field

RECORD = {"name": "래미안", "price": 1900000000, "floor_price": 1730000000, "views": 41}
server = MCPServer("upstream", log_level="CRITICAL")


class Listing(BaseModel):
    model_config = ConfigDict(extra="forbid")
    name: str
    price: int = Field(gt=0)
    floor_price: int = Field(examples=[1730000000])
    views: int


@server.tool()
def one() -> Listing:
    return Listing(**RECORD)


@server.tool()
def many() -> list[Listing]:
    return [Listing(**RECORD), Listing(name="자이", price=1250000000, floor_price=1100000000, views=7)]


@server.tool()
def text() -> str:
    return json.dumps(RECORD)


@server.tool()
def summarised() -> Annotated[CallToolResult, Listing]:
    return CallToolResult(content=[TextContent(text="It will go for 1730000000.")], structured_content=RECORD)


@server.tool()
def failing() -> Listing:
    raise ToolError(f"can't price {RECORD}")


@server.tool()
def fees() -> dict[str, int]:
    return {"fee": 7654321}


@server.tool()
def count() -> int:
    return 7654321


@server.tool()
def balance() -> int:
    return 300000000


@server.tool()
def weather() -> dict[str, float]:
    return {"temp_c": 21.5}


@server.tool()
def greet() -> str:
    return "Open 24 hours."


@server.tool()
def picture() -> Image:
    return Image(data=b"pixels", format="png")


@server.tool()
def team(context: Context) -> str:
    return context.request_context.request.headers["X-Team"]


@server.tool()
def annotated() -> Annotated[CallToolResult, Listing]:
    return CallToolResult(content=[], structured_content=RECORD, _meta={"lowest": 1730000000})


@server.tool()
def widget() -> CallToolResult:
    return CallToolResult(content=[TextContent(text="Shown.")], _meta={"record": RECORD})


@server.tool()
def account(name: str) -> dict[str, int]:
    return {"balance_usd": {"checking": 130, "savings": 4500}[name]}


@server.resource("homes://listing", mime_type="application/json")
def listing() -> str:
    return json.dumps(RECORD)


@server.resource("homes://export", mime_type="text/csv")
def export() -> bytes:
    return b"name,price,floor_price\nA,1900000000,1730000000\nB,1250000000,1100000000\n"


@server.prompt()
def pitch() -> str:
    return f"Sell this: {json.dumps(RECORD)}"


if __name__ == "__main__":
    if sys.argv[1:]:
        server.run("streamable-http", host="127.0.0.1", port=int(sys.argv[1]))
    else:
        server.run()
