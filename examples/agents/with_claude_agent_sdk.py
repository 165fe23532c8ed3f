"""A guarded agent of the Claude Agent SDK. Needs speakable[claude-agent-sdk]."""

import asyncio

from claude_agent_sdk import ClaudeAgentOptions, ResultMessage, query
from homes import CONTRACT, QUESTION, STEPS, search
from scripted import Script

from speakable import Context, Guard
from speakable.adapters.claude_agent_sdk import checked, hooks


async def main() -> None:
    guard = Guard({"search": CONTRACT}, Context("You help people find homes.", "Asia/Seoul"))
    options = ClaudeAgentOptions(system_prompt=guard.static, hooks=hooks(guard))
    transport = Script(STEPS).claude_code({"search": search})  # leave it out to run Claude Code itself
    async for message in checked(guard, query(prompt=QUESTION, options=options, transport=transport)):
        if isinstance(message, ResultMessage):
            print(message.result)


asyncio.run(main())
