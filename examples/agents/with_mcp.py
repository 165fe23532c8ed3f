"""The official MCP client, talking to mcp_server.py through `speakable mcp`. Needs speakable[mcp]."""

import asyncio
import sys

from homes import CONTRACT
from mcp import Client, StdioServerParameters

SERVER = [sys.executable, str(CONTRACT.with_name("mcp_server.py"))]
PROXY = ["-m", "speakable", "mcp", "--contract", f"search={CONTRACT}", "--tz", "Asia/Seoul", "--", *SERVER]


async def main() -> None:
    async with Client(StdioServerParameters(command=sys.executable, args=PROXY)) as client:
        await client.call_tool("search", {"name": "래미안"})
        checked = await client.call_tool("speakable_check", {"answer": "래미안 가격은 190억입니다."})
        print(checked.structured_content["repaired"])


asyncio.run(main())
