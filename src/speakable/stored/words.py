"""The words of every language together: one file may have Korean names and English totals."""

import re
from functools import cache
from typing import Any

from speakable import language


def of_each_language(topic: str, name: str) -> list[Any]:
    return [getattr(language.table(locale, topic), name) for locale in language.locales()]


@cache
def listed(name: str, topic: str = "tables") -> frozenset[str]:
    return frozenset(word for words in of_each_language(topic, name) for word in words)


def either(name: str) -> str:
    """One pattern that matches what any language's pattern of this name does."""
    return f"(?:{'|'.join(of_each_language('tables', name))})"


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile(either(name), re.IGNORECASE)
