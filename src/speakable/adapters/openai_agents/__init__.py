"""The OpenAI Agents SDK: `await run(guard, agent, user)` in place of `Runner.run`."""

from speakable.adapters.extras import extra

with extra("openai-agents"):
    from speakable.adapters.openai_agents.runner import Reply, run, stream

__all__ = ["Reply", "run", "stream"]
