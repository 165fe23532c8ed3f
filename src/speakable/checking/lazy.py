"""`functools.cached_property` without its lock, which in Python 3.11 costs more than most of the values here."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")


class lazy(Generic[Value]):
    """An attribute that is computed on first use, and then stored on the instance."""

    def __init__(self, compute: Callable[[Any], Value]) -> None:
        self._compute, self._name = compute, compute.__name__
        self.__doc__ = compute.__doc__

    def __get__(self, instance: Any, owner: type | None = None) -> Value:
        if instance is None:  # looked up on the class, as help() does
            raise AttributeError(self._name)
        value = instance.__dict__[self._name] = self._compute(instance)
        return value
