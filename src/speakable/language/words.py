"""Looking up words at a place in a text. A dictionary is far cheaper to build than a regex of the same words."""

from collections.abc import Collection, Iterable, Mapping
from typing import Generic, TypeVar

T = TypeVar("T")
_Sizes = dict[str, dict[str, tuple[int, ...]]]

LATIN = frozenset("abcdefghijklmnopqrstuvwxyzàáâãäåçèéêëíîïñóôöøúüčěřšž")


def split(words: str) -> list[str]:
    """The entries of a table row. They are separated by bars, since many hold spaces."""
    return [word for word in map(str.strip, words.split("|")) if word]


def by_word(rows: Mapping[T, str]) -> dict[str, T]:
    """{meaning: "word|word"} as {word: meaning}, in lower case."""
    return {word: meaning for meaning, words in rows.items() for word in split(words.lower())}


class Words(Generic[T]):
    """Words with their meanings. The longest wins, and a Latin word never matches inside another.

    `unless` lists longer words that only begin as one of them does.
    """

    __slots__ = ("_ending", "_entries", "_starting", "meanings")

    def __init__(self, meanings: Mapping[str, T], unless: Iterable[str] = ()) -> None:
        self.meanings = meanings
        self._entries = {*meanings, *unless}
        self._starting: _Sizes | None = None  # most tables are searched from one side only
        self._ending: _Sizes | None = None

    def at(self, text: str, start: int) -> tuple[int, T] | None:
        """The end and meaning of the word that starts here."""
        if self._starting is None:
            self._starting = _sizes(self._entries, 1)
        if start >= len(text) or text[start] not in self._starting:
            return None
        sizes = self._starting[text[start]]
        for size in sizes.get(text[start + 1 : start + 2]) or sizes[""]:
            word = text[start : start + size]
            if word in self._entries:
                end = start + len(word)
                if word[-1] not in LATIN or text[end : end + 1] not in LATIN:
                    return (end, self.meanings[word]) if word in self.meanings else None
        return None

    def after(self, text: str, position: int) -> tuple[int, T] | None:
        """As `at`, past one optional space."""
        return self.at(text, position + (text[position : position + 1] == " "))

    def before(self, text: str, end: int) -> tuple[int, T] | None:
        """The start and meaning of the whole word that ends here, or one space earlier."""
        if self._ending is None:
            self._ending = _sizes(self.meanings, -1)
        if end > 0 and text[end - 1] == " ":
            end -= 1
        if end <= 0 or text[end - 1] not in self._ending:
            return None
        sizes = self._ending[text[end - 1]]
        for size in sizes.get(text[end - 2]) or sizes[""]:
            start = end - size
            word = text[start:end]
            if word in self.meanings and start >= 0 and not (word[0].isalpha() and text[start - 1 : start].isalpha()):
                return start, self.meanings[word]
        return None


def _sizes(words: Collection[str], direction: int) -> _Sizes:
    """The lengths worth trying, longest first, by the first two characters in the direction of reading."""
    sizes: _Sizes = {}
    for word in sorted(words, key=len):
        edge = word[::direction]
        by_second = sizes.get(edge[0]) or sizes.setdefault(edge[0], {"": ()})
        known = by_second.get(edge[1:2], by_second[""])
        if len(word) not in known:
            by_second[edge[1:2]] = (len(word), *known)
    return sizes
