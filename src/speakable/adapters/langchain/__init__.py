"""LangChain and LangGraph middleware: `create_agent(..., middleware=[Speakable(guard)])`."""

from speakable.adapters.extras import extra

with extra("langchain"):
    from speakable.adapters.langchain.middleware import Speakable

__all__ = ["Speakable"]
