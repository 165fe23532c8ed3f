"""Finding a language's tables. Each folder beside this file is a language."""

import os
import re
from functools import cache, lru_cache
from importlib import import_module
from types import ModuleType

from speakable.errors import SpeakableError


@cache
def _languages() -> dict[str, ModuleType]:
    here = os.path.dirname(__file__)
    names = [name for name in sorted(os.listdir(here)) if os.path.isfile(os.path.join(here, name, "__init__.py"))]
    return {name: import_module(f"{__package__}.{name}") for name in names}


def locales() -> list[str]:
    """The locales that have tables."""
    return [language.LOCALE for language in _languages().values()]


@lru_cache(maxsize=512)
def table(locale: str, topic: str) -> ModuleType:
    """The words of one topic in one language: `table("ko-KR", "units")` is the module `ko/units.py`."""
    language = _languages().get(str(locale).replace("_", "-").partition("-")[0].lower())
    if language is None:
        raise SpeakableError(f"locale {locale!r} is not supported; use {' or '.join(locales())}")
    return import_module(f"{language.__name__}.{topic}")


@cache
def _scripts() -> list[tuple[re.Pattern[str], str]]:
    """Each language's telltale letters; the language that has none comes last and matches any text."""
    languages = sorted(_languages().values(), key=lambda language: language.SCRIPT is None)
    return [(re.compile(language.SCRIPT or ""), language.LOCALE) for language in languages]


def locale_of(text: str) -> str:
    """The locale that a text is written in, judged by its letters."""
    return next(locale for script, locale in _scripts() if script.search(text))
