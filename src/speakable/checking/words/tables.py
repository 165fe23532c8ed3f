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


@cache
def by_romanisation() -> dict[str, str]:
    """The Korean words of the tables, by their spellings in Latin letters."""
    words = (word for word in word_tables().words if len(word) > 1 and is_hangul(word))
    return {spelling: word for word in words for spelling in romanised(word)}


def _enter(known: dict[str, Tags], entries_by_tag: dict[str, str]) -> None:
    for tag, entries in entries_by_tag.items():
        for entry in entries.split():
            known[entry] = known.get(entry, NO_TAGS) | {tag}
