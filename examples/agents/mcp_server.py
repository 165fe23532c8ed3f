"""An ordinary MCP server, for `speakable mcp` to stand in front of. Needs speakable[mcp].

speakable mcp --contract search=examples/agents/listings.yaml -- python examples/agents/mcp_server.py
"""

import homes
from mcp.server.mcpserver import MCPServer
from pydantic import BaseModel


class Listing(BaseModel):
    name: str
    price: int
    floor_price: int
    area: float


server = MCPServer("homes", log_level="WARNING")


@server.tool()
def search(name: str) -> Listing:
    """Find a listing by its name."""
    return Listing(**homes.search(name))


if __name__ == "__main__":
    server.run()
