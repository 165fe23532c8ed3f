"""Finding where a mention may start, without a step in Python for each word of the text."""

import re
from collections.abc import Iterable

from speakable.language import symbols

_ONLY_LETTERS = bytes(code if 97 <= code <= 122 else 32 for code in range(256))
_NEXT_WORD = 3  # how much of a phrase past its first word tells "a dozen" from any other "a"


class Openings:
    """How some phrases begin: with a whole Latin word, or with a first letter where words run together."""

    def __init__(self, phrases: Iterable[str]) -> None:
        letters = set(symbols.FRACTIONS)
        self._heads: dict[bytes, set[bytes]] = {}  # a first word, and what may follow it
        for phrase in phrases:
            if phrase.isascii():
                blanked = phrase.encode().translate(_ONLY_LETTERS).strip()
                first = blanked.partition(b" ")[0]
                self._heads.setdefault(first, set()).add(blanked[len(first) : len(first) + _NEXT_WORD])
            else:
                letters.add(phrase[0])
        self._firsts = frozenset(self._heads)
        # A digit, a letter that starts a word, or the point of .5
        others = rf"[\d.{''.join(sorted(letters))}](?:(?<=\d)|(?<!\.)(?<![^\W_].)|(?<=\.)(?<![\w.)%]\.)(?=\d))"
        self._others = re.compile(others)

    def starts(self, text: str) -> list[int]:
        """In order, each digit of a lower-case text and each word that may open one of the phrases."""
        found = [*map(re.Match.start, self._others.finditer(text))]
        blanked = b" %b " % text.encode("ascii", "replace").translate(_ONLY_LETTERS)
        for word in self._firsts.intersection(blanked.split()):
            heads, spaced, start = self._heads[word], b" %b " % word, -1
            while (start := blanked.find(spaced, start + 1)) >= 0:
                end = start + len(word) + 1
                if (b"" in heads or blanked[end : end + _NEXT_WORD] in heads) and not text[start - 1 : start].isalnum():
                    found.append(start)
        found.sort()
        return found
