"""Finding a language's tables. Each folder beside this file is a language."""

import os
import re
from functools import cache, lru_cache
from importlib import import_module
from types import ModuleType

from speakable.errors import SpeakableError
from speakable.language.composing import composed

_NOT_LATIN = re.compile(r"[^\x00-\xff]")
_SAMPLE = 4000  # characters that are enough to tell a language by


@cache
def _languages() -> dict[str, ModuleType]:
    here = os.path.dirname(__file__)
    names = [name for name in sorted(os.listdir(here)) if os.path.isfile(os.path.join(here, name, "__init__.py"))]
    return {name: import_module(f"{__package__}.{name}") for name in names}


def locales() -> list[str]:
    """The locales that have tables."""
    return [language.LOCALE for language in _languages().values()]


@lru_cache(maxsize=64)
def language_of(locale: str) -> ModuleType:
    """The folder that serves a locale: "ko", "ko_KR" and "ko-KR" are all `ko`."""
    language = _languages().get(str(locale).replace("_", "-").partition("-")[0].lower())
    if language is None:
        raise SpeakableError(f"locale {locale!r} is not supported; use {' or '.join(locales())}")
    return language


@lru_cache(maxsize=512)
def table(locale: str, topic: str) -> ModuleType:
    """The words of one topic in one language: `table("ko-KR", "units")` is the module `ko/units.py`."""
    return import_module(f"{language_of(locale).__name__}.{topic}")


def locales_in(text: str) -> list[str]:
    """The locales that a text may hold words of, those with a script of their own first."""
    found = []
    for language in _languages().values():
        if language.LETTERS is None:
            found.append(language.LOCALE)
        elif not text.isascii():
            first, last = language.LETTERS
            for letter in _NOT_LATIN.finditer(text):
                if first <= letter[0] <= last:
                    found.insert(0, language.LOCALE)
                    break
    return found


def locale_of(text: str) -> str:
    """The locale that a text is written in. A few foreign names don't change it."""
    text = composed(text)[0]
    return likeliest(text, locales_in(text))


def likeliest(text: str, present: list[str]) -> str:
    """Of the locales that a text holds words of, the one with the most."""
    if len(present) == 1:
        return present[0]
    words = text[:_SAMPLE].split()
    return max(present, key=lambda locale: _count(words, language_of(locale)))


def _count(words: list[str], language: ModuleType) -> int:
    if language.LETTERS is None:
        return sum(map(_common_words(language).__contains__, words))
    first, last = language.LETTERS
    return len([word for word in words if first <= word[0] <= last])


@cache
def _common_words(language: ModuleType) -> frozenset[str]:
    return frozenset(language.COMMON_WORDS.split())
