"""What the loop needs to know of one API."""

from typing import Any, NamedTuple, Protocol

Options = dict[str, Any]


class Call(NamedTuple):
    id: str
    name: str
    arguments: dict[str, Any] | str | None  # text for a free-form tool; None where the model wrote no JSON object


class Output(NamedTuple):
    call: Call
    content: str | list[Any]
    failed: bool


class Reply(NamedTuple):
    stored: list[dict[str, Any]]  # in a form that the API takes back
    text: str
    calls: list[Call]
    cut: bool = False  # by the token limit or a filter, so a call may lack arguments
    paused: bool = False  # the model goes on if it is sent its own message


class Vendor(Protocol):
    text_type: str

    def create(self, client: Any, request: Options, *, streamed: bool) -> Any:
        """The response, or a context manager that gives its events. Either may have to be awaited."""

    def request(self, static: str, messages: list[Any], options: Options) -> Options: ...

    def calculator(self) -> dict[str, Any]: ...

    def unforced(self, choice: Any) -> Any:
        """A `tool_choice` that lets the model answer."""

    def schema(self, options: Options) -> dict[str, Any] | None:
        """The JSON Schema that the answer must fit, if the caller asks for JSON."""

    def delta(self, event: Any) -> str | None:
        """The text in a stream's event."""

    def streamed(self, stream: Any, events: list[Any]) -> Any:
        """The response that a stream's events add up to."""

    def reply(self, response: Any) -> Reply: ...

    def results(self, outputs: list[Output], block: str) -> list[dict[str, Any]]: ...
