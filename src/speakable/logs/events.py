"""What happens in a conversation, whichever vendor's format it was stored in."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any


@dataclass(slots=True)
class _Event:
    index: int  # of its message; -1 for a prompt that stands beside the messages
    at: datetime | None  # where the message says


@dataclass(slots=True)
class Prompt(_Event):
    text: str


@dataclass(slots=True)
class User(_Event):
    text: str
    block: str = ""  # the volatile block that was stored with the turn, which `text` lacks


@dataclass(slots=True)
class ToolResult(_Event):
    """A tool call and what came of it. A document in a user's message is one too."""

    name: str  # "" where the call is not in the messages
    arguments: dict[str, Any] | None
    result: Any  # text or data
    error: bool = False
    id: str = ""
    place: tuple[str | int, ...] = ()  # the keys that lead to the result in its message, if the caller ran the tool


@dataclass(slots=True)
class Answer(_Event):
    text: str


Event = Prompt | User | ToolResult | Answer
