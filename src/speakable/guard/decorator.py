"""Guarding a plain tool function."""

import functools
import inspect
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from speakable.guard.intake import Intake


def guarded(guard: "Intake", function: Callable[..., Any], name: str) -> Callable[..., Any]:
    """The function, with its arguments checked before it runs and its result passed through `guard.give`."""
    signature = inspect.signature(function)
    unnamed = {"self", "cls", *(key for key, each in signature.parameters.items() if each.kind is each.VAR_KEYWORD)}

    def named(args: tuple[Any, ...], kwargs: dict[str, Any]) -> dict[str, Any]:
        arguments = {**signature.bind(*args, **kwargs).arguments, **kwargs}
        return {key: value for key, value in arguments.items() if key not in unnamed}

    def call(*args: Any, **kwargs: Any) -> Any:
        arguments = named(args, kwargs)
        return guard.check_arguments(name, arguments) or guard.give(name, function(*args, **kwargs), arguments)

    async def acall(*args: Any, **kwargs: Any) -> Any:
        arguments = named(args, kwargs)
        return guard.check_arguments(name, arguments) or guard.give(name, await function(*args, **kwargs), arguments)

    wrapper: Any = functools.wraps(function)(acall if inspect.iscoroutinefunction(function) else call)
    # Frameworks build an output schema from the return type, which no longer holds.
    wrapper.__annotations__ = {**getattr(function, "__annotations__", {}), "return": Any}
    wrapper.__signature__ = signature.replace(return_annotation=Any)
    return wrapper  # type: ignore[no-any-return]
