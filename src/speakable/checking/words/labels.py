"""The words of a field's name, as the tags by which an answer's words can meet them."""

import re
import unicodedata
from functools import lru_cache

from speakable.checking.words.tables import (
    NAMING_CUES,
    NO_TAGS,
    Tags,
    WordTables,
    by_romanisation,
    listed,
    month_spellings,
    word_tables,
)
from speakable.checking.words.tags import fold, phrase_at, pieces, stems, tags_of
from speakable.language.ko.letters import is_hangul

Label = tuple[Tags, ...]  # for each meaningful part of a name, its tags

_KEY_PART = re.compile(r"[가-힣]+|[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_가-힣]+|\d+")
_MARK = re.compile(r"(?<=\w)__[a-z]$")  # Quota__c is a custom field, and not in °C
_ROMANISED = re.compile(
    r"(?=.{5})(?:(?:kk|tt|pp|ss|jj|ch|[gndrlmbsjktph])?[yw]?(?:ae|eo|eu|oe|ui|[aeiou])(?:ng|[knlmpt])?){2,4}"
)
_SHORTEST_STEM = 3  # letters
_SHORTEST_JOINED = 8


@lru_cache(maxsize=1 << 13)
def key_words(key: str) -> tuple[str, ...]:
    """The words of a field's name or label: dealAmount, deal_amount and "Deal amount" give the same."""
    parts = _KEY_PART.findall(_MARK.sub("", unicodedata.normalize("NFC", key)))
    return tuple(word for part in parts for word in _unjoined(fold(part)))


def place_of_per(words: tuple[str, ...]) -> int | None:
    """Where the "per" of price_per_kg stands among a name's words."""
    return next((place for place, word in enumerate(words[:-1]) if word in listed("PER_KEYS")), None)


def ends_in(key: str, name: str) -> bool:
    """Whether the last word of a field's name is in a list."""
    return not listed(name).isdisjoint(key_words(key)[-1:])


@lru_cache(maxsize=1 << 13)
def _unjoined(word: str) -> tuple[str, ...]:
    """A run-together name cut at a known last or first word: downtime, adultcharge, depplandtime."""
    is_long_word = len(word) >= _SHORTEST_JOINED and word.isascii() and word.isalpha()
    if not is_long_word or any(map(_is_a_word, stems(word))):
        return (word,)
    for cut in range(_SHORTEST_STEM, len(word) - _SHORTEST_STEM):
        head, tail = word[:cut], word[cut:]
        if tail in listed("JOINED_ENDS") or (len(tail) > _SHORTEST_STEM + 1 and _is_concept(tail)):
            prefix, middle = head[:_SHORTEST_STEM], head[_SHORTEST_STEM:]
            has_a_prefix = len(middle) >= _SHORTEST_STEM and _is_concept(prefix) and not _is_a_word(head)
            return (prefix, middle, tail) if has_a_prefix else (head, tail)
    return (word,)


def _is_a_word(word: str) -> bool:
    return word in word_tables().words or word in listed("PLAIN_WORDS")


def _is_concept(word: str) -> bool:
    return any(map(str.islower, word_tables().words.get(word, ())))


@lru_cache(maxsize=1 << 13)
def label_tags(label: str) -> Tags:
    return NO_TAGS.union(*label_parts(label))


@lru_cache(maxsize=1 << 13)
def label_parts(label: str) -> tuple[Tags, ...]:
    """For each meaningful part of a label, the tags by which an answer's word can meet it."""
    known, words = word_tables(), key_words(label)
    parts: list[Tags] = []
    phrase, reach, size = NO_TAGS, 0, 0
    for index, word in enumerate(words):
        if index >= reach:
            size, phrase = phrase_at(words, index)
            reach = index + size
        if word.isdigit():
            parts.append(frozenset({f"#{word.lstrip('0')}"}))
        elif is_hangul(word) and index and "AMONG" in tags_of(word):
            continue  # the 중 of 사용 중
        elif is_hangul(word):
            parts += [part | _naming(phrase) for part in _korean_parts(word, known)]
        elif phrase and index > reach - size and parts and _naming(phrase):  # a phrase is one part: on_hand
            parts[-1] |= _naming(tags_of(word))
        elif _naming(phrase) and words[reach - 1] in listed("OPPOSED_PARTICLES"):  # check_out is no check-in
            parts.append(_naming(phrase))
        elif "STOP" in tags_of(word) and any(f"={word}" in names for names in month_spellings().values()):
            parts.append(frozenset({f"={word}"}))  # may_sales
        elif korean := _in_hangul(word):
            parts.append(_naming(tags_of(word) | known.words[korean]) | {"=" + korean})
        elif tags := _naming(tags_of(word) | phrase):
            parts.append(tags)
    return tuple(parts)


def _in_hangul(word: str) -> str | None:
    """The Korean word that a key spells in Latin letters. The table is only made for a word that looks like one."""
    return by_romanisation().get(word) if _ROMANISED.fullmatch(word) and not any(map(_is_a_word, stems(word))) else None


def _korean_parts(word: str, known: WordTables) -> list[Tags]:
    parts: list[Tags] = []
    for piece in pieces(stems(word)[-1] if word.endswith(tuple(listed("KEY_PARTICLES"))) else word):
        if piece in known.words or len(piece) < 3:
            parts.append(_naming(known.words.get(piece, NO_TAGS)) | {"=" + piece, "=" + piece[:2]})
        else:
            parts += [frozenset({"=" + piece[i : i + 2]}) for i in range(0, len(piece) - 1, 2)]
            if len(piece) % 2 and piece[-1] not in known.last_syllables:
                parts.append(frozenset({"=" + piece[-2:]}))
    if word.endswith(tuple(listed("AGAINST_KEYS"))) and any("PREVIOUS" in part for part in parts):
        parts.append(frozenset({"CHANGE"}))  # 전월비 is no expense
    elif len(word) > 1 and word[-1] in known.last_syllables and word not in known.words:
        parts.append(frozenset({known.last_syllables[word[-1]]}))
    return parts


def _naming(tags: Tags) -> Tags:
    return frozenset(tag for tag in tags if not tag.isupper() or tag[0] == "=" or tag in NAMING_CUES)
