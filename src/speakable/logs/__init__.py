"""The one reader of conversations: OpenAI Chat Completions and Responses, Anthropic Messages, OpenTelemetry GenAI."""

from speakable.logs.events import Answer, Event, Prompt, ToolResult, User
from speakable.logs.messages import events_of

__all__ = ["Answer", "Event", "Prompt", "ToolResult", "User", "events_of"]
