"""Finding the records that an answer names: in full, shortened, or with particles attached."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, pairwise
from typing import Any, NamedTuple

from speakable.checking.index.sheet import Source, Texts
from speakable.checking.text.tokens import NUMERAL, Token
from speakable.checking.words import LETTERS, fold, is_everyday, is_hangul, is_yes, key_words, listed, stems, tags_of
from speakable.language import read, unit_named
from speakable.values.units import dimension

_PARTS = re.compile(f"{LETTERS}|{NUMERAL}")
_JOINERS = frozenset("-&'’.()/#_·:+")
_MOST_NAMES = 400  # a word in more names than this picks none of them
_LONGEST = 12  # words


class Name(NamedTuple):
    texts: Texts
    value: Any  # as stored
    spelling: str  # its parts run together


@dataclass(slots=True)
class Hit:
    """Tokens `first` to `last` name these values."""

    first: int
    last: int
    names: list[Name]
    end: int  # in the text, before any particle
    ordinary: bool  # they are everyday words, which may not be meant as a name
    partial: bool = False  # and only a part of the name at that: "savings" for Rainy Day Savings


@dataclass(slots=True)
class Names:
    """Every name, id and group of the data, by each word and pair of words by which it may be called."""

    _by_word: dict[Any, set[int]] = field(default_factory=dict)
    _whole: dict[str, list[int]] = field(default_factory=dict)
    _names: dict[int, Name] = field(default_factory=dict)
    _added: dict[Source, range] = field(default_factory=dict)
    _count: int = 0

    def add(self, source: Source) -> None:
        first = self._count
        by_word = self._by_word
        for texts, value, parts in _entries(source):
            number = self._count = self._count + 1
            name = self._names[number] = Name(texts, value, "".join(parts))
            self._whole.setdefault(name.spelling, []).append(number)
            for word in _words(parts, texts.kind == "name"):
                if word in by_word:
                    by_word[word].add(number)
                else:
                    by_word[word] = {number}
        self._added[source] = range(first + 1, self._count + 1)

    def remove(self, source: Source) -> None:
        for number, (texts, _, parts) in zip(self._added.pop(source), _entries(source), strict=True):
            spelling = self._names.pop(number).spelling
            for index, word in (
                (self._whole, spelling),
                *((self._by_word, word) for word in set(_words(parts, texts.kind == "name"))),
            ):
                index[word].remove(number)
                if not index[word]:
                    del index[word]

    def find(self, tokens: list[Token], text: str) -> list[Hit]:
        hits, index = [], 0
        while index < len(tokens):
            hit = (
                self._hit_at(tokens, index, text, bool(hits) and hits[-1].last == index - 1)
                if tokens[index].is_word
                else None
            )
            if hit:
                hits.append(hit)
            index = hit.last + 1 if hit else index + 1
        return hits

    def _hit_at(self, tokens: list[Token], first: int, text: str, after_name: bool) -> Hit | None:
        """The longest run of tokens from `first` that names something."""
        runs: list[tuple[int, list[str], set[int] | None]] = []
        said: list[str] = []
        left: set[int] | None = None
        for index in range(first, min(first + 2 * _LONGEST, len(tokens))):
            token = tokens[index]
            if not token.is_word:
                if token.text in _JOINERS:
                    continue
                break
            for form in _forms(token.text):
                paired = said and (form[0].isdigit() or said[-1][0].isdigit())
                found = self._by_word.get((said[-1], form) if paired else form)
                if found and (found := found if left is None else found & left):
                    break
            else:
                if said or not token.text[0].isdigit():
                    break
                form, found = token.text, None  # a name may start with a number
            said, left = [*said, form], found
            runs.append((index, said, left))
            if form != token.text and is_hangul(form):
                break  # a particle ends the name
        if runs and (sibling := self._missing_sibling(tokens, first, *runs[-1])):
            return sibling
        for last, said, left in reversed(runs):
            if hit := self._accepted(tokens, first, last, said, left, text, after_name):
                return hit
        return None

    def _missing_sibling(
        self, tokens: list[Token], first: int, last: int, said: list[str], left: set[int] | None
    ) -> Hit | None:
        """A name like the data's in all but its number, such as 래미안3차 or INV-9999. It names no record."""
        rest = [token for token in tokens[last + 1 : last + 4] if token.text != "-"]
        if not left or said[-1][0].isdigit() or not rest or not rest[0].text.isdigit() or "".join(said) in self._whole:
            return None
        number, after = rest[0], rest[1] if len(rest) > 1 and rest[1].start == rest[0].end else None
        attached = number.start == tokens[last].end or (
            tokens[last + 1].text == "-" and number.start == tokens[last].end + 1
        )
        for index in islice(left, 20):
            found = re.fullmatch(rf"{re.escape(''.join(said))}\d+(\D*)", self._names[index].spelling)
            if found and (after is not None and after.text.startswith(found[1]) if found[1] else attached):
                end = after if after and found[1] else number
                return Hit(first, tokens.index(end, last), [], number.end + len(found[1]), False)
        return None

    def _accepted(
        self,
        tokens: list[Token],
        first: int,
        last: int,
        said: list[str],
        left: set[int] | None,
        text: str,
        after_name: bool,
    ) -> Hit | None:
        words = [word for word in said if not word[0].isdigit()]
        ordinary = bool(words) and all(is_everyday(word) or len(word) < 2 for word in words)
        whole = [self._names[number] for number in self._whole.get("".join(said), ())[-16:]]
        start, end = (
            tokens[first].start,
            tokens[last].start + len(said[-1]) if is_hangul(said[-1]) else tokens[last].end,
        )
        if first and tokens[first - 1].text[0].isdigit() and unit_named(text[start:end]):
            return None  # the data may list its units, but after a number a unit is no name
        if not words and len(said) == 1 and after_name:  # "KTX 17" is an id only where that record has it
            after_name = any(name.texts.kind == "id" for name in whole)
        if not words and len(said) == 1 and not _is_introduced(tokens, first, whole, after_name):
            return None
        if said[0][0].isdigit() and self._is_quantity(text, start, end, bool(whole), len(said), after_name):
            return None
        if len(said) == 1 and words and not is_hangul(said[0]) and (len(said[0]) < 3 or "STOP" in tokens[first].tags):
            # A short code such as IT, ON or A is a name only as the data spells it, and never as an article.
            whole = [name for name in whole if text[start:end] == name.value and (first or said[0] != "a")]
            if len(said[0]) > 1 and text[start:end].isupper() and left and len(left) <= _MOST_NAMES:
                whole += [
                    name
                    for name in map(self._names.get, sorted(left))
                    if name and name.texts.kind == "name" and text[start:end] in str(name.value).split()
                ]
            return Hit(first, last, whole, end, False) if whole else None
        capital = text[start].isupper() and first > 0
        names = whole
        if left and len(left) <= _MOST_NAMES and words:
            distinctive = len(said) > 1 and not all("STOP" in tags_of(word) for word in words)
            if (
                distinctive
                or (not ordinary and (is_hangul(said[0]) or len(said[0]) > 2 or text[start].isupper()))
                or capital
            ):
                exact = {name.texts for name in whole}
                partly = (self._names[number] for number in sorted(left))
                names = whole + [name for name in partly if name.texts.kind == "name" and name.texts not in exact]
        if (
            not names
            and left
            and len(left) == 1
            and words
            and tokens[first].tags.isdisjoint(("STOP", "COMMON"))
            and len(said[0]) > 1
        ):
            return (
                Hit(first, last, [name], end, True, True)
                if (name := self._names[min(left)]).texts.kind == "name"
                else None
            )
        return Hit(first, last, names, end, ordinary and len(said) == 1 and not capital) if names else None

    @staticmethod
    def _is_quantity(text: str, start: int, end: int, whole: bool, size: int, after_name: bool) -> bool:
        """Whether what looks like a name is a claim: 500ml is one, even where a product is called "Cup 500ml"."""
        if size == 1 and (not whole or (end - start < 4 and text[start - 1 : start] != "#" and not after_name)):
            return True
        mentions = read(text[max(start - 1, 0) : end + 8])
        claims = [mention for mention in mentions if mention.start <= 1 and mention.end >= end - start]
        return any(
            (mention.when and not whole) or (mention.unit and size == 1) or (dimension(mention.unit) and not whole)
            for mention in claims
        )


def _is_introduced(tokens: list[Token], index: int, names: list[Name], after_name: bool) -> bool:
    """Whether a bare number is given as an id: "#10482", "order 10482", "10482번". If not, it is a claim."""
    before = tokens[max(index - 3, 0) : index]
    if (
        not before
        or len(tokens[index].text) > 6
        or tokens[index].text[0] == "0"
        or after_name
        or before[-1].text in "#(|[-"
        or any(token.text.startswith("번") for token in tokens[index + 1 : index + 2])
    ):
        return True
    labels = frozenset().union(*(name.texts.tags for name in names), *(name.texts.sheet.tags for name in names))
    word = next((token for token in reversed(before) if token.is_word and "STOP" not in token.tags), None)
    return word is not None and (not labels.isdisjoint(word.tags) or word.text in listed("ID_KEYS"))


def _forms(word: str) -> Iterator[str]:
    yield from stems(word)
    if is_hangul(word):  # 한빛마을아파트, where the data has 한빛마을
        stem = stems(word)[-1]
        yield from (stem[:cut] for cut in range(len(stem) - 2, 1, -1) if stem[cut:] in listed("COMMON"))


def _entries(source: Source) -> Iterator[tuple[Texts, Any, list[str]]]:
    for sheet in source.sheets:
        for texts in sheet.texts:
            for value in texts.rows:
                flag = is_yes(value) if texts.kind == "group" else None
                if flag is None:
                    parts = _PARTS.findall(fold(str(value)))
                else:  # the rows where `returned` is yes are called "returned"
                    parts = (
                        [
                            word
                            for word in key_words(texts.keys[-1] if texts.keys else "")
                            if "STOP" not in tags_of(word)
                        ]
                        if flag
                        else []
                    )
                if 0 < len(parts) <= _LONGEST:
                    yield texts, value, parts


def _words(parts: list[str], shortened: bool) -> list[Any]:
    """What a name is indexed by. A number counts only beside its neighbour, so that it is never taken from a claim."""
    words: list[Any] = [part for part in parts if len(parts) == 1 or not part[0].isdigit()]
    for before, after in pairwise(parts):
        if before[0].isdigit() or after[0].isdigit():
            words.append((before, after))
            if is_hangul(before):
                words += [(before[:cut], after) for cut in range(2, len(before))]
    for index, part in enumerate(parts):
        if is_hangul(part):
            run = part
            for following in parts[index + 1 : index + 3]:
                if not is_hangul(following):
                    break
                run += following
                words.append(run)
            if shortened:
                words += [run[:cut] for cut in range(2, len(run))] + [part[cut:] for cut in range(1, len(part) - 1)]
    return words
