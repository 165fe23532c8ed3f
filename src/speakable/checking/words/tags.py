"""What a word of an answer signals."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from speakable.checking.words.tables import NO_TAGS, Tags, listed, word_tables
from speakable.language.ko.letters import is_hangul, is_suffix

# Cues that a Korean word's ending gives, whatever the word is.
INFLECTIONS = frozenset(
    {"BREAK", "AND", "THAN", "FROM", "TOPIC", "OF", "AT", "PER", "IF", "PAST", "VERB", "EVERY", "THROUGH", "RESULT"}
)

_ACCENTS = re.compile("[\u0300-\u036f]")
_LONGEST_ENTRY = 6  # syllables
_LONGEST_ENDING = 4
_LONGEST_WORD = 30
_SHORTEST_STEM = 3  # letters
_ROOT = 6  # letters that two forms of a word share: reserved, reservation


def fold(text: str) -> str:
    """Lower case with no accents, so that Zürich meets Zurich."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text.lower())))


@lru_cache(maxsize=1 << 15)
def stems(word: str) -> tuple[str, ...]:
    """The word, then what it may be with its particles or inflection taken off, longest first."""
    if is_hangul(word):
        return (word, *(word[:cut] for cut in range(len(word) - 1, 0, -1) if is_suffix(word[cut:])))
    found = [word]
    for ending, replacements in (
        () if word.endswith(tuple(listed("NOT_INFLECTED"))) else word_tables().inflections.items()
    ):
        base = word.removesuffix(ending)
        if base != word and len(base) >= _SHORTEST_STEM:
            found += [base + letter for letter in replacements]
            if len(replacements) > 1 and base[-1] == base[-2]:
                found.append(base[:-1])  # dropped, slipping
    return tuple(found)


@lru_cache(maxsize=1 << 15)
def tags_of(word: str) -> Tags:
    """All that a lower-case word of an answer signals."""
    if is_hangul(word):
        return _korean_tags(word[:_LONGEST_WORD])
    known, forms = word_tables().words, stems(word)
    entry, *of_stems = [known[form] for form in forms if form in known] or [NO_TAGS]
    concepts = (tag for tags in of_stems[:1] for tag in tags if tag.islower())  # "costs" is a cue, and a cost too
    return entry if "STOP" in entry else entry.union(concepts, ("=" + form for form in forms))


def _korean_tags(word: str) -> Tags:
    known = word_tables()
    tags = {"=" + word[i:j] for i in range(len(word)) for j in range(i + 2, min(i + _LONGEST_ENTRY, len(word)) + 1)}
    parts = pieces(word)
    for piece in parts:
        tags.update(known.words.get(piece, ()))
    if len(parts) > 1 and stems(word)[-1] != parts[0]:
        tags -= {"STOP", "COMMON"}  # these speak of a whole word
    if len(stem := stems(word)[-1]) == 1:
        tags.update(known.words.get(stem, ()), ["=" + stem])
    if "rate" in map(known.last_syllables.get, word[1:]):  # 전환율은
        tags.add("rate")
    if not word.endswith(tuple(listed("NOT_ENDINGS", "cues"))):
        for size in range(1, min(len(word), _LONGEST_ENDING) + 1):
            tags.update(known.endings.get(word[-size:], ()))
    return frozenset(tags)


def phrase_at(words: Sequence[str], index: int) -> tuple[int, Tags]:
    """The length and tags of the phrase that starts at a word, or 0."""
    for rest, tags in word_tables().phrases.get(words[index], ()):
        following = words[index + 1 : index + 1 + len(rest)]
        if len(following) == len(rest) and all(
            said == wanted or (is_hangul(wanted) and said.startswith(wanted))
            for said, wanted in zip(following, rest, strict=True)
        ):
            return len(rest) + 1, tags
    return 0, NO_TAGS


def pieces(word: str) -> list[str]:
    """A Korean compound cut at the longest known entries; what lies between them is a piece too."""
    known = word_tables().words
    found, start, position = [], 0, 0
    while position < len(word):
        sizes = range(min(_LONGEST_ENTRY, len(word) - position), 1, -1)
        size = next((size for size in sizes if word[position : position + size] in known), 0)
        splits_two = size == 2 and position - start == 1 and word[position + 1 : position + 3] in known
        if not size or splits_two:  # 배상한도 holds 한도, and no 상한
            position += 1
            continue
        if start < position:
            found.append(word[start:position])
        found.append(word[position : position + size])
        start = position = position + size
    found += [word[start:]] if start < len(word) else []
    # A lone syllable means something only at the front: 총매출, 월관리비.
    return [piece for index, piece in enumerate(found) if len(piece) > 1 or index == 0]


@lru_cache(maxsize=1 << 13)
def is_everyday(word: str) -> bool:
    """Whether the tables know the whole word. 별내림 holds 내림, and is a name all the same."""
    if not is_hangul(word):
        return is_ordinary(tags_of(word))
    stem = stems(word)[-1]
    known = sum(len(piece) for piece in pieces(stem) if piece in word_tables().words and len(piece) > 1)
    return is_ordinary(tags_of(word)) and (
        known >= len(stem) or len(stem) < 3 or (known == len(stem) - 1 and stem[:2] in word_tables().words)
    )


def is_known(word: str) -> bool:
    """An everyday word, or a plain one that signals nothing."""
    return is_everyday(word) or not listed("PLAIN_WORDS").isdisjoint(stems(word))


def is_ordinary(tags: Tags) -> bool:
    """Whether the tables know the word, which then can't stand for a record by itself."""
    return any(tag[0] != "=" and tag not in INFLECTIONS for tag in tags)


@lru_cache(maxsize=1 << 15)
def roots(word: str) -> Tags:
    """What a word has in common with its other forms and its synonyms, for comparing one sentence with another."""
    tags = tags_of(word)
    if "STOP" in tags or word[0].isdigit():
        return NO_TAGS
    stem = min(stems(word), key=len)
    if is_hangul(word):
        stem = stem if len(stem) > 1 else word
        spelt = {stem[:2], stem[-2:]} if len(stem) < _LONGEST_ENTRY and not tags & {"PAST", "VERB"} else {stem[:2]}
    else:
        spelt = {stem.rstrip("eiy")[:_ROOT] or stem}
    return frozenset({"=" + root for root in spelt}).union(tag for tag in tags if tag[0].islower())
