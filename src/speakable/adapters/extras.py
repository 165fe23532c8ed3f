"""Importing a framework, with an error that names the extra to install."""

from collections.abc import Iterator
from contextlib import contextmanager

from speakable.errors import SpeakableError


class MissingExtra(SpeakableError, ModuleNotFoundError):
    """A framework that is not installed."""


@contextmanager
def extra(name: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise MissingExtra(f"{error.name} can't be imported; run: pip install 'speakable[{name}]'") from error
