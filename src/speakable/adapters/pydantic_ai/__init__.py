"""A pydantic-ai capability: `Agent(..., capabilities=[Speakable(guard)])`."""

from speakable.adapters.extras import extra

with extra("pydantic-ai"):
    from speakable.adapters.pydantic_ai.capability import Speakable

__all__ = ["Speakable"]
