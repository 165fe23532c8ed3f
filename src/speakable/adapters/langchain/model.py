"""One call of a LangChain model. Its text is checked inside the model, before any callback or stream has it."""

import asyncio
import json
from collections.abc import AsyncIterator, Iterator
from contextvars import ContextVar
from dataclasses import fields
from functools import cache, partial
from typing import Any, Self

from langchain.agents.middleware import ModelRequest, ModelResponse
from langchain.agents.structured_output import StructuredOutputValidationError
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langchain_core.outputs import ChatResult
from langchain_core.runnables import RunnableBinding
from langchain_core.tracers._streaming import _StreamingCallbackHandler

from speakable.adapters.answers import spread
from speakable.adapters.langchain.messages import ChunkChecker, texts_of, with_arguments, with_texts
from speakable.guard import Guard, Repair

FEEDBACK = "speakable_feedback"  # in the metadata of an answer that is to be asked for again

_ASKING: ContextVar["Asking"] = ContextVar("asking")


class Asking:
    """One call of the model: send `request` inside `with`, set `response`, and take the `outcome`."""

    response: ModelResponse[Any]

    def __init__(self, guard: Guard, request: ModelRequest[Any]) -> None:
        self.guard = guard
        self.request = _Request(**{each.name: getattr(request, each.name) for each in fields(request)})
        self.structured = request.response_format is not None
        self._streamed: ChunkChecker | None = None
        self._shown: set[str] = set()
        self._feedback: str | None = None
        self._nulled: Repair | None = None

    def __enter__(self) -> Self:
        self._token = _ASKING.set(self)
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> bool:
        _ASKING.reset(self._token)
        if self._nulled and isinstance(error, StructuredOutputValidationError):
            self.response = ModelResponse([error.ai_message])
            return True
        return False

    def checked(self, message: Any, *, streamed: bool = False) -> Any:
        """A whole message, as it may be shown. A structured answer's failing numbers are null."""
        tools = {tool.get("name") if isinstance(tool, dict) else tool.name for tool in self.request.tools}
        answers = [call for call in message.tool_calls if self.structured and call["name"] not in tools]
        if text := "".join(parts := texts_of(message)):
            final = not message.tool_calls and (self.structured or not streamed)
            message = with_texts(message, spread(parts, self._repaired(text, final=final).text))
        for call in answers:
            if (repair := self._repaired(call["args"], final=True)).changes:
                message = with_arguments(message, call, json.loads(repair.text))
        self._shown.add(str(message.text))
        return message

    def stream(self) -> ChunkChecker:
        self._streamed = ChunkChecker(self.guard)
        return self._streamed

    def outcome(self) -> ModelResponse[Any]:
        """What goes into the state."""
        response, streamed = self.response, self._streamed
        if streamed and isinstance(first := response.result[0], AIMessage) and first.text == streamed.shown:
            self._shown.add(streamed.shown)
            response = ModelResponse([streamed.recut(first), *response.result[1:]], response.structured_response)
        if any(map(self._is_unseen, response.result)):  # a cache or another middleware answered in the model's place
            parsed = response.structured_response
            result = [self.checked(each) if self._is_unseen(each) else each for each in response.result]
            done = parsed is not None and not self._feedback
            response = ModelResponse(result, self.guard.repair(parsed).value if done else None)
        self.guard.correction()  # the history holds what was shown, so there is nothing to tell the model
        if self._feedback:
            return _asked_again(next(each for each in response.result if isinstance(each, AIMessage)), self._feedback)
        if self._nulled:
            _ = self._nulled.value  # raises where the type allows no null
        return response

    def _is_unseen(self, message: BaseMessage) -> bool:
        return isinstance(message, AIMessage) and message.text not in self._shown

    def _repaired(self, answer: Any, *, final: bool) -> Repair:
        schema = getattr(self.request.response_format, "schema", None) if final else None
        if final:
            self._feedback = self._feedback or self.guard.feedback(answer, schema=schema)
        repair = self.guard.repair(answer, schema=schema)
        if final and self.structured and not repair.settled:
            self._nulled = repair
        return repair


def _asked_again(draft: AIMessage, feedback: str) -> ModelResponse[Any]:
    """An answer that is a call gets the feedback as its result, and the graph goes back to the model by itself."""
    if draft.tool_calls:
        replies = [ToolMessage(feedback, tool_call_id=call["id"], status="error") for call in draft.tool_calls]
        return ModelResponse([draft, *replies])
    return ModelResponse(
        [draft.model_copy(update={"response_metadata": {**draft.response_metadata, FEEDBACK: feedback}})]
    )


class _Request(ModelRequest[Any]):
    """A request whose model stays checked when later middleware puts in another, as a fallback does."""

    def __init__(self, *, model: Any, **rest: Any) -> None:
        super().__init__(model=_checking(model), **rest)


def _checking(model: Any) -> Any:
    if isinstance(model, RunnableBinding):
        return model.model_copy(update={"bound": _checking(model.bound)})
    if not isinstance(model, BaseChatModel):  # one that is chosen by the run's config
        return _checking(model._model()) if hasattr(model, "_model") else model
    return model if isinstance(model, _Checking) else _as(_checking_class(type(model)), model)


def _as(kind: type[BaseChatModel], model: BaseChatModel) -> Any:
    """The same model, sharing its state, under another class."""
    view = object.__new__(kind)
    for slot in ("__dict__", "__pydantic_fields_set__", "__pydantic_extra__", "__pydantic_private__"):
        object.__setattr__(view, slot, getattr(model, slot))
    return view


@cache
def _checking_class(kind: type[BaseChatModel]) -> type[BaseChatModel]:
    """A subclass, since LangChain and other middleware choose what to do by a model's class."""
    # LangChain tells whether a model streams by which methods its class defines.
    namespace: dict[str, Any] = {"__module__": kind.__module__}
    if kind._stream is BaseChatModel._stream:
        namespace["_stream"] = kind._stream
        if kind._astream is BaseChatModel._astream:
            namespace["_astream"] = kind._astream
    checking = type(kind.__name__, (_Checking, kind), namespace)
    for native in ("_stream_chat_model_events", "_astream_chat_model_events"):  # they would go round `_stream`
        setattr(checking, native, None)
    return checking


class _Checking:
    """No run manager is passed on: a model tells it of raw tokens."""

    __slots__ = ()

    def _plain(self) -> BaseChatModel:
        return _as(type(self).__bases__[1], self)  # type: ignore[arg-type, no-any-return]

    def _streaming_disabled(self, **options: Any) -> bool:
        return _ASKING.get().structured or self._plain()._streaming_disabled(**options)

    def _generate(self, messages: Any, stop: Any = None, run_manager: Any = None, **options: Any) -> ChatResult:
        return _checked(self._plain()._generate(messages, stop=stop, **options), run_manager)

    async def _agenerate(self, messages: Any, stop: Any = None, run_manager: Any = None, **options: Any) -> ChatResult:
        result = await self._plain()._agenerate(messages, stop=stop, **options)
        return await asyncio.to_thread(_checked, result, run_manager)

    def _stream(self, messages: Any, stop: Any = None, run_manager: Any = None, **options: Any) -> Iterator[Any]:
        checker = _ASKING.get().stream()
        for chunk in self._plain()._stream(messages, stop=stop, **options):
            yield checker.feed(chunk)
        yield checker.close()

    async def _astream(
        self, messages: Any, stop: Any = None, run_manager: Any = None, **options: Any
    ) -> AsyncIterator[Any]:
        checker = _ASKING.get().stream()
        async for chunk in self._plain()._astream(messages, stop=stop, **options):
            yield await asyncio.to_thread(checker.feed, chunk)
        yield await asyncio.to_thread(checker.close)


def _checked(result: ChatResult, run_manager: Any) -> ChatResult:
    streamed = any(isinstance(each, _StreamingCallbackHandler) for each in getattr(run_manager, "handlers", ()))
    check = partial(_ASKING.get().checked, streamed=streamed)
    generations = [
        type(each)(message=check(each.message), generation_info=each.generation_info) for each in result.generations
    ]
    return result.model_copy(update={"generations": generations})
