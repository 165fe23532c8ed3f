"""A guardrail for LiteLLM's proxy, which guards an agent in any language. The client changes only its base URL."""

from speakable.adapters.litellm.guardrail import Speakable

__all__ = ["Speakable"]
