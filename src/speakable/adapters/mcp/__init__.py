"""An MCP proxy that applies contracts to another server's results, and offers tools to check and to compute."""

from speakable.adapters.mcp.server import proxy, upstream

__all__ = ["proxy", "upstream"]
