"""What the gateway keeps between requests: stamps in the proxy's cache, and recent guards in this worker."""

import asyncio
import json
import logging
from collections import OrderedDict
from typing import Any, Generic, Protocol, TypeVar

from litellm.caching.in_memory_cache import InMemoryCache

_PATIENCE = 1.0  # seconds to wait for Redis
_ENTRY_KIB = 16 * 1024
_CONVERSATIONS, _CHARACTERS = 256, 50_000_000


class Cache:
    """Lists by key: in Redis where the proxy has one, and the newest `entries` in this worker's memory too."""

    def __init__(self, entries: int, days: int) -> None:
        self._memory = InMemoryCache(entries, max_size_per_item=_ENTRY_KIB)
        self._seconds = days * 24 * 3600

    async def get(self, keys: list[str]) -> list[Any]:
        """None for a key that has nothing. Redis comes first, since another worker may have written last."""
        names = [f"speakable:{key}" for key in keys]
        shared = await _on_redis("async_batch_get_cache", names) or {}
        own = await self._memory.async_batch_get_cache(names)
        return [shared.get(name) or value for name, value in zip(names, own, strict=True)]

    async def put(self, key: str, value: list[Any]) -> None:
        await self._memory.async_set_cache(f"speakable:{key}", json.dumps(value), ttl=self._seconds)
        await _on_redis("async_set_cache", f"speakable:{key}", value, ttl=self._seconds)


async def _on_redis(method: str, *arguments: Any, **options: Any) -> Any:
    from litellm.proxy import proxy_server

    if proxy_server.redis_usage_cache is None:
        return None
    try:
        return await asyncio.wait_for(getattr(proxy_server.redis_usage_cache, method)(*arguments, **options), _PATIENCE)
    except Exception as error:
        logging.getLogger("speakable").warning("Redis failed (%s); going on without it", type(error).__name__)
        return None


class _Kept(Protocol):
    key: str
    size: int


_T = TypeVar("_T", bound=_Kept)


class Waiting(Generic[_T]):
    """Work that waits for its conversation's next request, so that it is done once. For the event loop alone."""

    def __init__(self) -> None:
        self._waiting: OrderedDict[str, _T] = OrderedDict()

    def take(self, keys: list[str]) -> _T | None:
        """The one that has seen most of a conversation. It is the caller's alone until it is put back."""
        return next((self._waiting.pop(key) for key in reversed(keys) if key in self._waiting), None)

    def put(self, kept: _T) -> None:
        self._waiting[kept.key] = kept
        size = sum(each.size for each in self._waiting.values())
        while len(self._waiting) > _CONVERSATIONS or (size > _CHARACTERS and len(self._waiting) > 1):
            size -= self._waiting.popitem(last=False)[1].size
