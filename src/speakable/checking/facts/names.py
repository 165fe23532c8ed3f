"""The words by which records can be named, and the search for them in a sentence."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from speakable.checking.facts.aliases import Aliases
from speakable.checking.facts.keys import Role
from speakable.checking.facts.records import Keys, Record, Shape, Sheet, Source
from speakable.checking.text.tokens import WORD, Token
from speakable.checking.words.tables import listed
from speakable.checking.words.tags import fold, is_everyday, stems
from speakable.language.ko.letters import is_hangul

_WORDS = re.compile(WORD)
_HUMP = re.compile(r"(?<=[a-z]{3})(?=[A-Z][a-z])")  # terminalGarage
_JOINERS = frozenset("-&'’.()/#_·:+,\"[]@")
_LONGEST_RUN = 40  # tokens
_MOST_PARTIAL = 300  # names that one word can stand for in part
_SHORTEST_ID = 7  # characters of a number that names a record from inside its text
_ANY_NUMBER = " #"


@dataclass(eq=False, slots=True)
class Name:
    """One text under one key, and the records that have it."""

    value: Any
    channel: tuple[Shape, Keys]
    role: Role
    letters: int
    records: list[Record] = field(default_factory=list)


class Hit(NamedTuple):
    """A stretch of a sentence that stands in some names."""

    start: int
    end: int
    names: list[Name]  # with `is_unknown`, those that it is like
    share: float  # of the best name that was said
    words: int
    is_proper: bool  # it is written as a name, and is no everyday word
    is_unknown: bool = False  # like them in all but its number: 래미안3차, INV-9999


class Names:
    def __init__(self) -> None:
        self._names: dict[tuple[Shape, Keys, Any], Name] = {}
        self._by_word: dict[str, dict[Name, None]] = {}
        self._by_source: dict[Source, list[Name]] = {}
        self._aliases: Aliases | None = None

    def add(self, sheet: Sheet, keys: Keys, role: Role, cells: list[Any]) -> None:
        known, by_word, channel = self._names, self._by_word, (sheet.shape, keys)
        self._aliases = None
        touched = self._by_source.setdefault(sheet.source, [])
        for cell, record in zip(cells, sheet.records, strict=True):
            if cell is None:
                continue
            name = known.get((*channel, cell))
            if name is None:
                letters, words = _index_words(str(cell))
                name = known[(*channel, cell)] = Name(cell, channel, role, letters)
                for word in words:
                    if word in by_word:
                        by_word[word][name] = None
                    else:
                        by_word[word] = {name: None}
            if not name.records or name.records[-1].sheet is not sheet:
                touched.append(name)
            name.records.append(record)

    def remove(self, source: Source) -> None:
        self._aliases = None
        for name in self._by_source.pop(source, ()):
            name.records = [record for record in name.records if record.sheet.source is not source]
            if not name.records and self._names.pop((*name.channel, name.value), None) is not None:
                for word in _index_words(str(name.value))[1]:
                    del self._by_word[word][name]
                    if not self._by_word[word]:
                        del self._by_word[word]

    def spelled(self, digits: str) -> list[Name]:
        """The names that consist of a number, or end in it as an account's does."""
        return self.called("=" + digits)

    def called(self, word: str) -> list[Name]:
        """The names that have a word."""
        return list(self._by_word.get(word, ()))

    def same_as(self, value: object) -> list[Name]:
        """The names that are just this text, under any key."""
        text = str(value)
        lists = [self._by_word.get(word, {}) for word in sorted(_index_words(text)[1])]
        return [name for name in islice(min(lists, key=len, default=()), _MOST_PARTIAL) if str(name.value) == text]

    def find(self, tokens: list[Token], text: str) -> list[Hit]:
        hits: list[Hit] = []
        free = 0
        for index, token in enumerate(tokens if self._by_word else ()):
            if index >= free and token.is_word and (found := self._run(tokens, index, text)):
                hit, after = found
                if hit.share == 1:  # a whole name may start inside a part of a longer one
                    is_attached = hit.is_unknown and after < len(tokens) and tokens[after].start == hit.end
                    free = after + is_attached  # the 차 of an unknown 달빛3차 doesn't name 달빛2차
                if hit.share == 1 or not hits or hit.end > hits[-1].end:
                    hits.append(hit)
        return hits

    def _run(self, tokens: list[Token], first: int, text: str) -> tuple[Hit, int] | None:
        """The longest run of words from `first` that stand together in some name, and the token after it."""
        opening = tokens[first]
        following = tokens[first + 1] if first + 1 < len(tokens) else None
        if opening.text[0].isdigit():
            word = following and self._form(following, opening.text + " ")
            key = f"{opening.text} {word}" if word else None
        else:
            key = self._form(opening)
            if (key and len(key) < 3 and not is_hangul(key) and opening.text.startswith(key)) or "STOP" in opening.tags:
                is_article = first == 0 and "ONE" in opening.tags and text[opening.end : opening.end + 1] == " "
                is_code = text[opening.start : opening.end].isupper() and not is_article
                key = key if is_code or (following and f"{key} {following.text}" in self._by_word) else None
        if key is None or key not in self._by_word:
            return None
        left, previous, last = self._by_word[key], key.partition(" ")[0], first
        letters, words, end = len(previous), 1, _end(opening, previous)
        for index in range(first + 1, min(first + _LONGEST_RUN, len(tokens))):
            token = tokens[index]
            if not token.is_word and token.text in _JOINERS:
                continue
            if not token.is_word or end < tokens[last].end:  # a particle ends the name
                break
            is_number = token.text[0].isdigit()
            word = token.text if is_number else self._form(token)
            narrowed = _both(left, self._by_word.get(f"{previous} {word}" if is_number else word or "", {}))
            if not narrowed or not word:
                is_joined = token.start - end <= (text[end] in "-_")
                if (
                    is_number
                    and is_joined
                    and words == 1
                    and (like := _both(left, self._by_word.get(previous + _ANY_NUMBER, {})))
                ):
                    return Hit(
                        opening.start, token.end, list(islice(like, _MOST_PARTIAL)), 1.0, words, True, True
                    ), index + 1
                break
            left, previous = narrowed, word
            if "STOP" not in token.tags or token.start == end or text[token.start].isupper():
                last, end, words = index, _end(token, word), words + 1
            letters += len(word)
        hit = _hit(left, letters, words, tokens[first : last + 1], text, end, first == 0)
        return (hit, last + 1) if hit else None

    def _form(self, token: Token, before: str = "") -> str | None:
        """The longest form of a word that some name has."""
        for form in _forms(token.text):
            if before + form in self._by_word:
                return form
        if self._aliases is None:
            whole = (value for _, _, value in self._names if type(value) is str and value.isalpha())
            self._aliases = Aliases(self._by_word, (word for word in map(fold, whole) if word in self._by_word))
        return self._aliases.of(token.text) if token.roots and not before else None


def _end(token: Token, form: str) -> int:
    return token.start + len(form) if is_hangul(form) and token.text.startswith(form) else token.end


def _both(left: dict[Name, None], right: dict[Name, None]) -> dict[Name, None]:
    small, large = (left, right) if len(left) < len(right) else (right, left)
    return small if left is right else {name: None for name in small if name in large}


def _hit(
    left: dict[Name, None], letters: int, words: int, run: list[Token], text: str, end: int, opens: bool
) -> Hit | None:
    """Where a key has a name that was said whole, its longer names were not meant: Ridge is not the Ridge Pro."""
    whole = [name for name in left if name.letters <= letters] if len(left) < _MOST_PARTIAL * 100 else []
    channels = {name.channel for name in whole}
    names = whole + [name for name in left if name.channel not in channels] if len(left) <= _MOST_PARTIAL else whole
    if not names:
        return None
    share = 1.0 if whole else letters / min(name.letters for name in names)
    written = text[run[0].start : end]
    is_plain = all(token.text[0].isdigit() or is_everyday(token.text) for token in run)
    is_marked = not written[opens:].islower() and len(written) > opens if written.isascii() else not is_plain
    is_proper = is_marked or (opens and written[0].isupper() and not is_plain) or any(map(str.isdigit, written))
    return Hit(run[0].start, end, names, share, words, is_proper)


@lru_cache(maxsize=1 << 15)
def _forms(word: str) -> tuple[str, ...]:
    """A word's stems. A Korean name may be said with a common noun after it: 한빛마을아파트 for 한빛마을."""
    forms = stems(word)
    if is_hangul(word) and word[2:3] in tuple(listed("LIGHT_VERBS")):  # 확정된 for 확정
        forms = (*forms, word[:2])
    if not is_hangul(word) or is_everyday(word):
        return forms
    named = tuple(form[:-1] for form in forms if len(form) > 2 and form[-1] in listed("NAME_SUFFIXES"))
    return (*forms, *named, *(forms[-1][:cut] for cut in range(len(forms[-1]) - 1, 2, -1)))


def _index_words(text: str) -> tuple[int, set[str]]:
    """How many letters a name has, and what it is found by. A number is found only with the word beside it."""
    words = _WORDS.findall(fold(_HUMP.sub(" ", text) if text[:1].islower() else text))
    if text.replace(" ", "").isalpha() and text.isascii():  # most names
        return sum(map(len, words)), {*words, *[word[:-1] for word in words if word[-1] == "s"]}
    found = set()
    for before, word in zip(["", *words], words, strict=False):
        if word[0].isdigit():
            found |= {f"{before} {word}", before + _ANY_NUMBER} if before else set()
        else:
            found |= {word, f"{before} {word}"} if before[:1].isdigit() else {word}
            if is_hangul(word):  # 종로 for 종로구, and 서윤 for 박서윤
                found.update(word[:cut] for cut in range(2, min(len(word), 8)))
                found.update(word[cut:] for cut in range(1, min(len(word) - (1 if len(word) == 3 else 2), 8)))
    found.update("=" + word for word in words if word[0].isdigit() and len(word) >= _SHORTEST_ID)  # in a link
    if words and words[-1][0].isdigit():
        found |= {"=" + words[-1], "=" + words[-1][-4:], "=" + words[-1][-3:]}
    return sum(map(len, words)), found
