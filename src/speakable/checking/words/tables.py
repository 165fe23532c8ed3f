"""The word tables of every language, merged: data in one language is often described in another."""

from dataclasses import dataclass, field
from functools import cache

from speakable.language import locales, table
from speakable.language.ko.letters import is_hangul
from speakable.language.ko.romanising import romanised

Tags = frozenset[str]
NO_TAGS: Tags = frozenset()

# Cues that can also be part of a field's name: avg_price, prev_close, 최고기온.
NAMING_CUES = frozenset({"SUM", "MEAN", "MEDIAN", "SPREAD", "MAX", "MIN", "PREVIOUS", "CHANGE", "NOW", "PER", "RANK"})


@dataclass(slots=True)
class WordTables:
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
def month_spellings() -> dict[int, Tags]:
    """The names of each month, by which 9월 meets sept_score."""
    named = [table(locale, "moments").WORDS.get("month", {}) for locale in locales()]
    return {
        month: frozenset(f"={name.lower()}" for each in named for name in each.get(month, "").split("|") if name)
        for month in range(1, 13)
    }


@cache
def word_tables() -> WordTables:
    merged = WordTables()
    entries: dict[str, Tags] = {}
    for locale in locales():
        cues, vocabulary = table(locale, "cues"), table(locale, "vocabulary")
        _enter(entries, cues.CUES | vocabulary.CONCEPTS | {"COMMON": vocabulary.COMMON})
        _enter(merged.endings, cues.ENDINGS)
        merged.inflections |= getattr(vocabulary, "INFLECTED_ENDS", {})
        for tag, syllables in vocabulary.KEY_LAST_SYLLABLES.items():
            merged.last_syllables.update(dict.fromkeys(syllables.split(), tag))
    for entry in sorted((entry for entry in entries if "_" in entry), key=lambda entry: -entry.count("_")):
        first, *rest = entry.split("_")
        merged.phrases.setdefault(first, []).append((tuple(rest), entries.pop(entry)))
    naming = {word: tags & NAMING_CUES for word, tags in entries.items() if len(word) < 3 and is_hangul(word)}
    naming = {word: tags for word, tags in naming.items() if tags}
    merged.words = (
        entries
        | {  # 최고가 is a 최고 too
            word: tags | naming.get(word[:2], NO_TAGS) | naming.get(word[-2:], NO_TAGS)
            for word, tags in entries.items()
            if word[:2] in naming or word[-2:] in naming
        }
    )
    return merged


@cache
def by_romanisation() -> dict[str, str]:
    """The Korean words of the tables, by their spellings in Latin letters."""
    words = (word for word in word_tables().words if len(word) > 1 and is_hangul(word))
    return {spelling: word for word in words for spelling in romanised(word)}


def _enter(known: dict[str, Tags], entries_by_tag: dict[str, str]) -> None:
    for tag, entries in entries_by_tag.items():
        alone = frozenset({tag})
        for entry in entries.split():
            known[entry] = known[entry] | alone if entry in known else alone
