"""Every name, id and group of the data, by each word and pair of words by which it may be called."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from speakable.checking.index.column import Texts
from speakable.checking.index.sheet import Source
from speakable.checking.text.tokens import NUMERAL
from speakable.checking.words import LETTERS, fold, is_hangul, is_yes, key_words, stems, tags_of

Word = str | tuple[str, str]  # a number stands with its neighbour

LONGEST = 12  # words in a name
MOST_NAMES = 400  # a word in more names than this picks none of them
_MOST_OVERLAPS = 64
_LONGEST_RUN = 3  # Korean words that may be written as one
_PARTS = re.compile(f"{LETTERS}|{NUMERAL}")


class Name(NamedTuple):
    texts: Texts
    value: Any  # as stored
    spelling: str  # its parts run together


class NameIndex:
    """Names are numbered as they arrive."""

    def __init__(self) -> None:
        self.names: dict[int, Name] = {}
        self.by_word: dict[Word, set[int]] = {}
        self.by_spelling: dict[str, list[int]] = {}
        self._added: dict[Source, range] = {}
        self._count = 0
        self._overlaps: dict[tuple[str, ...], set[int]] = {}

    def add(self, source: Source) -> None:
        by_word, number = self.by_word, self._count
        for texts, value, parts in _entries(source):
            number += 1
            spelling = "".join(parts)
            self.names[number] = Name(texts, value, spelling)
            self.by_spelling.setdefault(spelling, []).append(number)
            for word in _words(parts, spelling, texts):
                if word in by_word:
                    by_word[word].add(number)
                else:
                    by_word[word] = {number}
        self._added[source] = range(self._count + 1, number + 1)
        self._count = number
        self._overlaps.clear()

    def remove(self, source: Source) -> None:
        for number, (texts, _, parts) in zip(self._added.pop(source), _entries(source), strict=True):
            spelling = self.names.pop(number).spelling
            _take_out(self.by_spelling, spelling, number)
            for word in set(_words(parts, spelling, texts)):
                _take_out(self.by_word, word, number)
        self._overlaps.clear()

    def narrowed(self, left: set[int] | None, said: tuple[str, ...]) -> set[int] | None:
        """Of the names `left` by the words before it (None is all), those that have the last word too."""
        word = said[-1]
        paired = len(said) > 1 and (word[0].isdigit() or said[-2][0].isdigit())
        found = self.by_word.get((said[-2], word) if paired else word)
        if found is None or left is None:
            return found
        if min(len(found), len(left)) <= MOST_NAMES:
            return found & left
        if said not in self._overlaps:  # two words that most names share would cost each answer a pass over them
            if len(self._overlaps) >= _MOST_OVERLAPS:
                self._overlaps.clear()
            self._overlaps[said] = found & left
        return self._overlaps[said]


def _take_out(index: dict[Any, Any], word: Word, number: int) -> None:
    index[word].remove(number)
    if not index[word]:
        del index[word]


def _entries(source: Source) -> Iterator[tuple[Texts, Any, list[str]]]:
    for sheet in source.sheets:
        for texts in sheet.texts:
            for value in texts.rows:
                flag = is_yes(value) if texts.kind == "group" else None
                if flag is not False:
                    parts = _flag_name(texts) if flag else _PARTS.findall(fold(str(value)))
                    if 0 < len(parts) <= LONGEST:
                        yield texts, value, parts


def _flag_name(texts: Texts) -> list[str]:
    """The rows where `is_returned` is yes are called "returned"."""
    return [word for key in texts.keys[-1:] for word in key_words(key) if "STOP" not in tags_of(word)]


def _words(parts: list[str], spelling: str, texts: Texts) -> list[Word]:
    """What a name is indexed by. A number counts only beside its neighbour, so that it is never taken from a claim."""
    words: list[Word] = []
    before, after_number = "", False
    for part in parts:
        is_number = part[0].isdigit()
        if not is_number or len(parts) == 1:
            words += stems(part) if part[-1] == "s" and len(parts) == 1 else (part,)  # "agency" for Agencies
        if before and (is_number or after_number):
            words.append((before, part))
        before, after_number = part, is_number
    if not spelling.isascii():
        words += _korean_words(parts, shortened=texts.kind == "name")
    return words


def _korean_words(parts: list[str], shortened: bool) -> Iterator[Word]:
    """Korean names are written without their spaces, and cut short at either end."""
    for index, part in enumerate(parts):
        if not is_hangul(part):
            continue
        following = parts[index + 1 : index + _LONGEST_RUN]
        if following and following[0][0].isdigit():
            yield from ((part[:cut], following[0]) for cut in range(2, len(part)))
        run = part
        for word in following:
            if not is_hangul(word):
                break
            run += word
            yield run
        if shortened:
            yield from (run[:cut] for cut in range(2, len(run)))
            yield from (part[cut:] for cut in range(1, len(part) - 1))
