"""Guarding a plain tool function."""

import functools
import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from speakable.guard.intake import Intake


def guarded(guard: "Intake", function: Callable[..., Any], name: str) -> Callable[..., Any]:
    """The function, with its arguments checked before it runs and its result passed through `guard.give`."""
    guard.tools.adopt(name, function)
    signature = inspect.signature(function)
    unnamed = {"self", "cls", *(key for key, each in signature.parameters.items() if each.kind is each.VAR_KEYWORD)}

    def named(args: tuple[Any, ...], kwargs: dict[str, Any]) -> dict[str, Any]:
        arguments = {**signature.bind(*args, **kwargs).arguments, **kwargs}
        return {key: value for key, value in arguments.items() if key not in unnamed}

    def call(*args: Any, **kwargs: Any) -> Any:
        arguments = named(args, kwargs)
        if objection := guard.check_arguments(name, arguments):
            return objection
        with _errors_masked(guard, name):
            result = function(*args, **kwargs)
        return guard.give(name, result, arguments)

    async def acall(*args: Any, **kwargs: Any) -> Any:
        arguments = named(args, kwargs)
        if objection := guard.check_arguments(name, arguments):
            return objection
        with _errors_masked(guard, name):
            result = await function(*args, **kwargs)
        return guard.give(name, result, arguments)

    wrapper: Any = functools.wraps(function)(acall if inspect.iscoroutinefunction(function) else call)
    # Frameworks build an output schema from the return type, which no longer holds.
    wrapper.__annotations__ = {**getattr(function, "__annotations__", {}), "return": Any}
    wrapper.__signature__ = signature.replace(return_annotation=Any)
    return wrapper  # type: ignore[no-any-return]


@contextmanager
def _errors_masked(guard: "Intake", name: str) -> Iterator[None]:
    """Frameworks show a model the text of an error, which may quote a record. Any other goes on as it is."""
    from speakable.contracts import mask

    try:
        yield
    except Exception as error:
        said, contracts = str(error), guard.tools.contracts.values()
        shown = mask(said, contracts)
        guard.note(name, shown)
        if shown == said and mask(whole := repr(error), contracts) == whole:
            raise
        try:
            twin = type(error)(shown)  # its class may be what tells a framework to let the model try again
        except Exception:
            twin = RuntimeError(f"{type(error).__name__}: {shown}")
        raise twin from None
