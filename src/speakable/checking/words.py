"""Words and what they signal. Both an answer's words and a field's name become tags, and meet there.

A tag is a cue (upper case: "UP", "MEAN"), a concept (lower case: "price") or a spelling ("=rebound").
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache

from speakable.language import locales, table

Tags = frozenset[str]
NO_TAGS: Tags = frozenset()

# Cues that can also be part of a field's name: avg_price, prev_close, 최고기온.
NAMING_CUES = frozenset({"SUM", "MEAN", "MEDIAN", "SPREAD", "MAX", "MIN", "PREVIOUS", "CHANGE", "NOW", "PER", "RANK"})

# Cues that a Korean word's ending gives, whatever the word is.
INFLECTIONS = frozenset(
    {"BREAK", "AND", "THAN", "FROM", "TOPIC", "OF", "AT", "PER", "IF", "PAST", "VERB", "EVERY", "THROUGH"}
)

LETTERS = r"[가-힣]+|[^\W\d_가-힣]+"
_KEY_PART = re.compile(r"[가-힣]+|[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_가-힣]+|\d+")
_ACCENTS = re.compile("[\u0300-\u036f]")
_LONGEST_ENTRY = 6  # syllables
_LONGEST_ENDING = 4
_LONGEST_WORD = 30
_SHORTEST_STEM = 3  # letters
_SHORTEST_JOINED = 8
_FINALS, _FINAL_N = 28, 4  # Unicode orders the syllables by their last consonant, of which ㄴ is the fourth


@dataclass(slots=True)
class Lexicon:
    """Every language's tables, merged: data in one language is often described in another."""

    words: dict[str, Tags] = field(default_factory=dict)
    phrases: dict[str, list[tuple[tuple[str, ...], Tags]]] = field(default_factory=dict)  # by first word, longest first
    endings: dict[str, Tags] = field(default_factory=dict)
    last_syllables: dict[str, str] = field(default_factory=dict)
    inflections: dict[str, tuple[str, ...]] = field(default_factory=dict)


@cache
def listed(name: str, topic: str = "vocabulary") -> frozenset[str]:
    """The words of one list, over all languages."""
    return frozenset(word for locale in locales() for word in getattr(table(locale, topic), name, "").split())


@cache
def spellings(name: str) -> Tags:
    """The words of one list, as tags."""
    return frozenset("=" + word for word in listed(name))


@cache
def lexicon() -> Lexicon:
    merged = Lexicon()
    entries: dict[str, Tags] = {}
    for locale in locales():
        cues, vocabulary = table(locale, "cues"), table(locale, "vocabulary")
        _enter(entries, cues.CUES | vocabulary.CONCEPTS | {"COMMON": vocabulary.COMMON})
        _enter(merged.endings, cues.ENDINGS)
        merged.inflections |= getattr(vocabulary, "INFLECTED_ENDS", {})
        for tag, syllables in vocabulary.KEY_LAST_SYLLABLES.items():
            merged.last_syllables.update(dict.fromkeys(syllables.split(), tag))
    for entry in sorted(entries, key=lambda entry: -entry.count("_")):
        first, *rest = entry.split("_")
        if rest:
            merged.phrases.setdefault(first, []).append((tuple(rest), entries[entry]))
        elif is_hangul(entry):  # 최고가 is a 최고 too
            ends = entries.get(entry[:2], NO_TAGS) | entries.get(entry[-2:], NO_TAGS)
            merged.words[entry] = entries[entry] | ends & NAMING_CUES
        else:
            merged.words[entry] = entries[entry]
    return merged


def _enter(known: dict[str, Tags], entries_by_tag: dict[str, str]) -> None:
    for tag, entries in entries_by_tag.items():
        for entry in entries.split():
            known[entry] = known.get(entry, NO_TAGS) | {tag}


def is_hangul(word: str) -> bool:
    return "가" <= word[:1] <= "힣"


def modifies_noun(word: str) -> bool:
    """Whether a Korean word ends as one that describes the noun after it does, in ㄴ: 보낸, 오른, 원인."""
    ends_in_n = is_hangul(word[-1]) and (ord(word[-1]) - ord("가")) % _FINALS == _FINAL_N
    return ends_in_n and word not in listed("NOT_MODIFIERS")


def fold(text: str) -> str:
    """Lower case with no accents, so that Kärpät meets Karpat."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text.lower())))


@lru_cache(maxsize=1 << 15)
def stems(word: str) -> tuple[str, ...]:
    """The word, then what it may be with its particles or inflection taken off, longest first."""
    if is_hangul(word):
        return (word, *(word[:cut] for cut in range(len(word) - 1, 0, -1) if is_suffix(word[cut:])))
    found = [word]
    for ending, replacements in () if word.endswith(tuple(listed("NOT_INFLECTED"))) else lexicon().inflections.items():
        base = word.removesuffix(ending)
        if base != word and len(base) >= _SHORTEST_STEM:
            found += [base + letter for letter in replacements]
            if len(replacements) > 1 and base[-1] == base[-2]:
                found.append(base[:-1])  # dropped, slipping
    return tuple(found)


def is_suffix(text: str) -> bool:
    """Whether the text is nothing but particles, or a form of the copula."""
    return _suffixes().fullmatch(text) is not None


@cache
def _suffixes() -> re.Pattern[str]:
    particles, copulas = ("|".join(listed(name, "cues")) for name in ("PARTICLES", "COPULAS"))
    return re.compile(f"(?:{particles}){{0,3}}(?:(?:{copulas}).*)?")


@lru_cache(maxsize=1 << 15)
def tags_of(word: str) -> Tags:
    """All that a lower-case word of an answer signals."""
    if is_hangul(word):
        return _korean_tags(word[:_LONGEST_WORD])
    known, forms = lexicon().words, stems(word)
    entry = next((known[form] for form in forms if form in known), NO_TAGS)
    return entry if "STOP" in entry else entry.union("=" + form for form in forms)


def _korean_tags(word: str) -> Tags:
    known = lexicon()
    tags = {"=" + word[i:j] for i in range(len(word)) for j in range(i + 2, min(i + _LONGEST_ENTRY, len(word)) + 1)}
    pieces = _pieces(word)
    for piece in pieces:
        tags.update(known.words.get(piece, ()))
    if len(pieces) > 1 and stems(word)[-1] != pieces[0]:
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
    for rest, tags in lexicon().phrases.get(words[index], ()):
        following = words[index + 1 : index + 1 + len(rest)]
        if len(following) == len(rest) and all(
            said == wanted or (is_hangul(wanted) and said.startswith(wanted))
            for said, wanted in zip(following, rest, strict=True)
        ):
            return len(rest) + 1, tags
    return 0, NO_TAGS


def _pieces(word: str) -> list[str]:
    """A Korean compound cut at the longest known entries; what lies between them is a piece too."""
    known = lexicon().words
    pieces, start, position = [], 0, 0
    while position < len(word):
        sizes = range(min(_LONGEST_ENTRY, len(word) - position), 1, -1)
        size = next((size for size in sizes if word[position : position + size] in known), 0)
        splits_two = size == 2 and position - start == 1 and word[position + 1 : position + 3] in known
        if not size or splits_two:  # 배상한도 holds 한도, and no 상한
            position += 1
            continue
        if start < position:
            pieces.append(word[start:position])
        pieces.append(word[position : position + size])
        start = position = position + size
    pieces += [word[start:]] if start < len(word) else []
    # A lone syllable means something only at the front: 총매출, 월관리비.
    return [piece for index, piece in enumerate(pieces) if len(piece) > 1 or index == 0]


@lru_cache(maxsize=1 << 13)
def key_words(key: str) -> tuple[str, ...]:
    """The words of a field's name or label: dealAmount, deal_amount and "Deal amount" give the same."""
    parts = _KEY_PART.findall(unicodedata.normalize("NFC", key))
    return tuple(word for part in parts for word in _unjoined(fold(part)))


def ends_in(key: str, name: str) -> bool:
    """Whether the last word of a field's name is in a list."""
    return not listed(name).isdisjoint(key_words(key)[-1:])


def says_unit(key: str) -> bool:
    """Whether a field that gives units is called a unit, and not a currency."""
    return any(word in key.lower() for word in listed("UNIT_STEMS"))


@lru_cache(maxsize=1 << 13)
def _unjoined(word: str) -> tuple[str, ...]:
    """A run-together name cut at a known last or first word: downtime, adultcharge, depplandtime."""
    is_long_word = len(word) >= _SHORTEST_JOINED and word.isascii() and word.isalpha()
    if not is_long_word or not lexicon().words.keys().isdisjoint(stems(word)):
        return (word,)
    for cut in range(_SHORTEST_STEM, len(word) - _SHORTEST_STEM):
        head, tail = word[:cut], word[cut:]
        if tail in listed("JOINED_ENDS") or (len(tail) > _SHORTEST_STEM + 1 and _is_concept(tail)):
            prefix, middle = head[:_SHORTEST_STEM], head[_SHORTEST_STEM:]
            return (prefix, middle, tail) if len(middle) >= _SHORTEST_STEM and _is_concept(prefix) else (head, tail)
    return (word,)


def _is_concept(word: str) -> bool:
    return any(map(str.islower, lexicon().words.get(word, ())))


@lru_cache(maxsize=1 << 13)
def label_tags(label: str) -> Tags:
    return NO_TAGS.union(*label_parts(label))


@lru_cache(maxsize=1 << 13)
def label_parts(label: str) -> tuple[Tags, ...]:
    """For each meaningful part of a label, the tags by which an answer's word can meet it."""
    known, words = lexicon(), key_words(label)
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
        elif tags := _naming(tags_of(word) | phrase):
            parts.append(tags)
    return tuple(parts)


def _korean_parts(word: str, known: Lexicon) -> list[Tags]:
    parts: list[Tags] = []
    for piece in _pieces(stems(word)[-1] if word.endswith(tuple(listed("KEY_PARTICLES"))) else word):
        if piece in known.words or len(piece) < 3:
            parts.append(_naming(known.words.get(piece, NO_TAGS)) | {"=" + piece, "=" + piece[:2]})
        else:
            parts += [frozenset({"=" + piece[i : i + 2]}) for i in range(0, len(piece) - 1, 2)]
            if len(piece) % 2 and piece[-1] not in known.last_syllables:
                parts.append(frozenset({"=" + piece[-2:]}))
    if len(word) > 1 and word[-1] in known.last_syllables and word not in known.words:
        parts.append(frozenset({known.last_syllables[word[-1]]}))
    return parts


def _naming(tags: Tags) -> Tags:
    return frozenset(tag for tag in tags if not tag.isupper() or tag[0] == "=" or tag in NAMING_CUES)


@lru_cache(maxsize=1 << 13)
def is_everyday(word: str) -> bool:
    """Whether the tables know the whole word. 별내림 holds 내림, and is a name all the same."""
    if not is_hangul(word):
        return is_ordinary(tags_of(word))
    stem = stems(word)[-1]
    known = sum(len(piece) for piece in _pieces(stem) if piece in lexicon().words and len(piece) > 1)
    return is_ordinary(tags_of(word)) and (
        known >= len(stem) or len(stem) < 3 or (known == len(stem) - 1 and stem[:2] in lexicon().words)
    )


def is_ordinary(tags: Tags) -> bool:
    """Whether the tables know the word, which then can't stand for a record by itself."""
    return any(tag[0] != "=" and tag not in INFLECTIONS for tag in tags)


def is_yes(value: object) -> bool | None:
    """Whether a cell says yes or no, or None where it says something else."""
    word = str(value).strip().lower()
    return True if word in listed("YES") else False if word in listed("NO") else None
