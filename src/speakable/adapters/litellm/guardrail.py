"""The proxy's hooks."""

from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from speakable.adapters.extras import extra
from speakable.adapters.litellm.reply import Reply
from speakable.adapters.litellm.request import CHAT, MESSAGES, RESPONSES, Reading, Request, digest
from speakable.adapters.litellm.session import Session, Stamps, known_stamps
from speakable.adapters.litellm.streams import STREAMS
from speakable.errors import SpeakableError

with extra("litellm"):
    from litellm.integrations.custom_guardrail import CustomGuardrail
    from litellm.proxy._types import ProxyException
    from litellm.types.guardrails import LitellmParams

    from speakable.adapters.litellm.store import Cache, Waiting

_APIS = {"acompletion": CHAT, "aresponses": RESPONSES, "acompact_responses": RESPONSES, "anthropic_messages": MESSAGES}
_GUARD = (
    "contracts",
    "inputs",
    "passthrough",
    "view",
    "observe",
    "replace",
    "on_failure",
    "strict",
    "exempt",
    "max_facts",
)
_CLOCK = ("timezone", "locale", "schedules")
_PER_CALL = ("litellm_call_id", "litellm_logging_obj", "stream", "stream_options")


class Speakable(CustomGuardrail):  # type: ignore[misc]
    """Takes the settings of `Guard`, and `timezone`, `locale` and `schedules` for the volatile block."""

    def __init__(self, **params: Any) -> None:
        self._settings = {key: params.pop(key) for key in _GUARD if key in params}
        self._clock = {key: params.pop(key) for key in _CLOCK if key in params}
        _check_params(params, self._clock)
        super().__init__(**params)
        for key in self._settings.keys() & {"contracts", "inputs"}:
            self._settings[key] = _beside_the_config(self._settings[key])
        guard = Session(self._settings, self._clock).guard  # a wrong setting stops the proxy as it starts
        guard.check("1")  # and the first request doesn't wait for the checker to load
        guard.turn()  # nor the event loop for the schedules' calendars
        self._settings |= {"contracts": guard.tools.contracts, "inputs": guard.tools.inputs}
        self._stamps, self._responses = Cache(50_000, days=7), Cache(1_000, days=1)
        self._readings, self._sessions = Waiting[Reading](), Waiting[Session]()
        # By the proxy's log of the call, which no client can choose, and which goes when the call does.
        self._calls: WeakKeyDictionary[Any, tuple[Request, Session, Reply]] = WeakKeyDictionary()

    async def async_pre_call_hook(
        self, user_api_key_dict: Any, cache: Any, data: dict[str, Any], call_type: str
    ) -> dict[str, Any]:
        with _refusing():
            if call_type == "_aresponses_websocket" or (call_type in _APIS and data.get("background")):
                raise SpeakableError("an answer by WebSocket or in the background can't be checked; use stream")
            # The proxy comes again with a request that it has put into the provider's format.
            if not (api := _APIS.get(call_type)) or data["litellm_logging_obj"] in self._calls:
                return data
            owner = digest(self.guardrail_name, api, user_api_key_dict.api_key, user_api_key_dict.user_id)
            request = Request(api, data, owner, await self._earlier(data, owner))
            await request.read(self._readings.take(request.fingerprints) or Reading(owner))
            stamps = known_stamps(*await self._stamps.get(request.stamp_keys()))
            session = self._session_for(request, stamps)
            messages = await session.take(request, stamps)
        await self._stamps.put(request.turn_keys[-1], session.stamps)
        data["input" if api == RESPONSES else "messages"] = messages
        body = {key: value for key, value in data.items() if key not in (*_PER_CALL, "proxy_server_request")}
        self._calls[data["litellm_logging_obj"]] = request, session, Reply(api, session, partial(_ask, call_type, body))
        return data

    async def async_post_call_success_hook(self, data: dict[str, Any], user_api_key_dict: Any, response: Any) -> Any:
        if call := self._call_of(data):
            with _refusing():
                await call[2].whole(response)
            await self._keep(data, *call)
        return response

    async def async_post_call_success_deployment_hook(self, *_: Any, **__: Any) -> None:
        """Where a model lists the guardrail, this would check a reply in the provider's format, not the client's."""

    async def async_post_call_streaming_iterator_hook(
        self, user_api_key_dict: Any, response: Any, request_data: dict[str, Any]
    ) -> AsyncIterator[Any]:
        call = self._call_of(request_data)
        with _refusing():
            async for chunk in STREAMS[call[2].api](call[2], response) if call else response:
                yield chunk
        if call:
            await self._keep(request_data, *call)

    def _call_of(self, data: dict[str, Any]) -> tuple[Request, Session, Reply] | None:
        return self._calls.pop(data["litellm_logging_obj"], None) if data.get("litellm_logging_obj") else None

    def _session_for(self, request: Request, stamps: Stamps) -> Session:
        session = self._sessions.take(request.keys[:-1])
        return session if session and session.agrees_with(stamps) else Session(self._settings, self._clock)

    async def _earlier(self, data: dict[str, Any], owner: str) -> list[Any]:
        """The part of a conversation that the provider holds, and the client doesn't send."""
        if data.get("conversation"):
            raise SpeakableError("conversation: its items can't be seen here; send them, or use previous_response_id")
        if not data.get("previous_response_id"):
            return []
        (messages,) = await self._responses.get([_response_key(owner, data["previous_response_id"])])
        if messages is None:
            raise SpeakableError("previous_response_id: that response is not known here; send the whole conversation")
        return list(messages)

    async def _keep(self, data: dict[str, Any], request: Request, session: Session, reply: Reply) -> None:
        self._sessions.put(session)
        stamps = session.stamps[: len(request.turns)]
        await self._stamps.put(digest(request.turn_keys[-1], reply.opening or reply.first_call), stamps)
        if reply.id and data.get("store") is not False:
            await self._responses.put(_response_key(request.keys[0], reply.id), request.messages + reply.output)
        self._readings.put(request.reading)  # last, since the next request changes it


def _response_key(owner: str, response_id: object) -> str:
    """The proxy encrypts the ids that it hands out, before or after this guardrail has run."""
    from litellm.proxy.hooks.responses_id_security import decrypted_response_id

    return digest(owner, decrypted_response_id(str(response_id)))


async def _ask(route: str, body: dict[str, Any], question: str) -> Any:
    from litellm.proxy import proxy_server
    from litellm.proxy.route_llm_request import route_request

    key = "input" if _APIS[route] == RESPONSES else "messages"
    body = {**body, key: [*body[key], {"role": "user", "content": question}]}
    return await (await route_request(body, proxy_server.llm_router, proxy_server.user_model, route))


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except SpeakableError as error:
        raise ProxyException(f"speakable: {error}", "invalid_request_error", None, 400) from None


def _check_params(params: dict[str, Any], clock: dict[str, Any]) -> None:
    if unknown := params.keys() - LitellmParams.model_fields.keys() - {"guardrail_name", "event_hook"}:
        raise SpeakableError(f"{min(unknown)}: no such setting; use one of {', '.join(_GUARD + _CLOCK)}")
    mode = params.get("event_hook")
    if not isinstance(mode, list) or set(mode) != {"pre_call", "post_call"}:
        raise SpeakableError("mode: results are gated before a call and answers after; write [pre_call, post_call]")
    if clock and "timezone" not in clock:
        raise SpeakableError(f"{min(clock)}: it is for the volatile block, which needs a timezone; set one")


def _beside_the_config(contracts: Any) -> Any:
    """A relative path is looked for beside the proxy's configuration, and then in the working directory."""
    from litellm.proxy import proxy_server

    if not isinstance(contracts, dict):
        return contracts
    folder = Path(proxy_server.user_config_file_path or ".").parent
    beside = {tool: folder / path for tool, path in contracts.items() if isinstance(path, str)}
    return contracts | {tool: path for tool, path in beside.items() if path.exists()}
