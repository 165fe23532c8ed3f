"""A client's request: its events, the keys by which it is known again, and how it is rewritten for the provider."""

import hashlib
import json
import marshal
from collections.abc import Mapping
from functools import partial
from itertools import islice
from typing import Any

from speakable.adapters import content
from speakable.adapters.litellm.pacing import run
from speakable.files import plain_data
from speakable.logs import Answer, Event, Prompt, ToolResult, User
from speakable.logs.messages import Reader, prompt_of, turns_of

CHAT, RESPONSES, MESSAGES = "chat", "responses", "messages"

_LOOKED_BACK = 3  # requests
_SKIMMED = 0.01  # what a message costs once it has been read, beside a new one


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, default=str).encode()).hexdigest()


def said(text: str) -> list[object]:
    """What an answer adds to a key. Clients trim what they store."""
    return ["answer", text.strip()]


class Reading:
    """What was made of a conversation's messages, so that its next request needs only its new ones read."""

    def __init__(self, owner: str) -> None:
        self.key = ""  # the fingerprint of those messages
        self.size = 0  # of those messages, in bytes
        self.reader = Reader()
        self.turns: list[Event] = []
        # A key for each beginning of the conversation. Those of `turns` outlast a prompt that changes.
        self.keys, self.turn_keys = [owner], [owner]


class Request:
    """`owner` begins every key, so no two API keys share one. `earlier` are the messages that the provider holds.

    It has no events or keys until it is `read`.
    """

    def __init__(self, api: str, body: Mapping[str, Any], owner: str, earlier: list[Any]) -> None:
        self.api = api
        self.messages = [*earlier, *turns_of(body)]
        self._prompt, self._sent_from = prompt_of(body), len(earlier)
        # For each beginning of the messages. Unlike a key, a fingerprint changes with any byte.
        self.fingerprints: list[str] = []
        self._sizes: list[int] = []
        running = hashlib.sha256(owner.encode())
        for packed in map(_packed, (self._prompt, *self.messages)):
            running.update(packed)
            self.fingerprints.append(running.hexdigest())
            self._sizes.append(len(packed))

    async def read(self, reading: Reading) -> None:
        """Go on with a reading that is new, or has one of the `fingerprints`."""
        await run(partial(self._read, reading), self.cost_from(reading.reader.count))

    def _read(self, reading: Reading) -> None:
        self.messages[self._sent_from :] = map(_disarmed, self.messages[self._sent_from :])
        self.reading, self.events, self.turns = reading, reading.reader.events, reading.turns
        self.keys, self.turn_keys = reading.keys, reading.turn_keys
        for event in reading.reader.extend(self._prompt, self.messages):
            mark = self._mark(event)
            self.keys.append(digest(self.keys[-1], mark))
            if not isinstance(event, Prompt):
                self.turns.append(event)
                self.turn_keys.append(digest(self.turn_keys[-1], mark))
        reading.key, reading.size = self.fingerprints[-1], sum(self._sizes)

    def cost_from(self, index: int) -> float:
        """The work, in bytes, where the messages from that one on are new. The prompt comes with the first."""
        start = index + 1 if index > 0 else 0
        return sum(self._sizes[:start]) * _SKIMMED + sum(self._sizes[start:])

    def raw(self, result: ToolResult) -> Any:
        value = self.messages[result.index]
        for key in result.place:
            value = value[key]
        return value

    def ends_a_request(self, turn: int) -> bool:
        """Whether the model spoke next, or is about to."""
        event, later = self.turns[turn], self.turns[turn + 1 : turn + 2]
        if isinstance(event, Answer) or (isinstance(event, ToolResult) and not event.place):
            return False
        return not later or isinstance(later[0], Answer) or later[0].index > event.index + 1

    def stamp_keys(self) -> list[str]:
        """Where this request left its stamps if it was sent before, and then where the last few left theirs."""
        keys = [self.turn_keys[-1]]
        for turn in islice(filter(self.ends_a_request, reversed(range(len(self.turns) - 1))), _LOOKED_BACK):
            key, reply = self.turn_keys[turn + 1], self.turns[turn + 1]
            # Many conversations open with the same words, and the reply tells them apart.
            keys += [digest(key, reply.id if isinstance(reply, ToolResult) else reply.text.strip()), key]
        return keys

    def rewritten(self, results: Mapping[int, Any], blocks: Mapping[int, str]) -> list[Any]:
        """The messages to send, with the gated results and the blocks of those turns."""
        messages = [[message] for message in self.messages]
        for turn, seen in results.items():
            if isinstance(event := self.turns[turn], ToolResult):
                messages[event.index][0] = _with(messages[event.index][0], event.place, seen)
        for turn, block in blocks.items():
            index = self.turns[turn].index
            messages[index] = self._with_block(messages[index][0], block)
        return [message for group in messages[self._sent_from :] for message in group]

    def _with_block(self, message: dict[str, Any], block: str) -> list[Any]:
        if message.get("role") != "user":
            return [message, {"role": "user", "content": block}]
        # Anthropic's clients turn text into a list and back, as their cache marker moves.
        user = [message["content"]] if self.api == MESSAGES and isinstance(message["content"], str) else None
        text_type = "input_text" if self.api == RESPONSES else "text"
        return [{**message, **content.user_turn(user or message["content"], block, text_type)}]

    def _mark(self, event: Event) -> list[object]:
        if isinstance(event, ToolResult):
            result = self.raw(event) if event.place else event.result
            return ["result", event.id, event.name, event.arguments, event.error, result]
        return said(event.text) if isinstance(event, Answer) else [isinstance(event, User), event.text]


def _packed(value: Any) -> bytes:
    """Several times faster than JSON. Version 2 is the last whose bytes depend on the value alone."""
    try:
        return marshal.dumps(value, 2)
    except ValueError:  # another hook has put objects in it
        return ascii(plain_data(value)).encode()


def _disarmed(message: Any) -> Any:
    if isinstance(message, dict) and message.get("role") == "user" and isinstance(message.get("content"), str | list):
        return {**message, "content": content.prompt(message["content"])[1]}
    return message


def _with(holder: Any, place: tuple[str | int, ...], value: Any) -> Any:
    if not place:
        return value
    copy = holder.copy()
    copy[place[0]] = _with(holder[place[0]], place[1:], value)
    return copy
