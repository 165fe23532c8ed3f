"""Looking up words at a place in a text. A dictionary is far cheaper to build than a regex of the same words."""

from collections.abc import Mapping
from typing import Generic, TypeVar

T = TypeVar("T")

LATIN = frozenset("abcdefghijklmnopqrstuvwxyzàáâãäåçèéêëíîïñóôöøúüčěřšž")


def split(words: str) -> list[str]:
    """The entries of a table row. They are separated by bars, since many hold spaces."""
    return [word for word in map(str.strip, words.split("|")) if word]


def by_word(rows: Mapping[T, str]) -> dict[str, T]:
    """{meaning: "word|word"} as {word: meaning}, in lower case."""
    return {word: meaning for meaning, words in rows.items() for word in split(words.lower())}


class Words(Generic[T]):
    """Words with their meanings. The longest wins, and a Latin word never matches inside another."""

    def __init__(self, meanings: Mapping[str, T]) -> None:
        self.meanings = meanings
        self._starting: dict[str, list[int]] = {}
        self._ending: dict[str, list[int]] = {}
        for word in sorted(meanings, key=len, reverse=True):
            for sizes in (self._starting.setdefault(word[0], []), self._ending.setdefault(word[-1], [])):
                if not sizes or sizes[-1] != len(word):
                    sizes.append(len(word))

    def at(self, text: str, start: int) -> tuple[int, T] | None:
        """The end and meaning of the word that starts here."""
        for size in self._starting.get(text[start : start + 1], ()):
            word = text[start : start + size]
            if word in self.meanings:
                end = start + len(word)
                if word[-1] not in LATIN or text[end : end + 1] not in LATIN:
                    return end, self.meanings[word]
        return None

    def after(self, text: str, position: int) -> tuple[int, T] | None:
        """As `at`, past one optional space."""
        return self.at(text, position + (text[position : position + 1] == " "))

    def before(self, text: str, end: int) -> tuple[int, T] | None:
        """The start and meaning of the whole word that ends here, or one space earlier."""
        end -= text[end - 1 : end] == " "
        for size in self._ending.get(text[end - 1 : end], ()):
            start = end - size
            word = text[start:end]
            if word in self.meanings and start >= 0 and not (word[0].isalpha() and text[start - 1 : start].isalpha()):
                return start, self.meanings[word]
        return None
