"""The data's words that an answer has in another form: 프리미엄 for "premium", and 환불 or "refund" for REFUNDED."""

from collections.abc import Collection, Iterable
from functools import cache

from speakable.checking.words.tags import is_everyday, stems, tags_of
from speakable.language import locales, table
from speakable.language.concepts import GENERIC
from speakable.language.ko.letters import is_hangul
from speakable.language.ko.loanwords import consonants_of_english, consonants_of_loanword
from speakable.language.ko.romanising import romanised

_SHORTEST = 4  # letters that may be an English word too
_MOST_KEPT = 4096  # answers
_MOST_WORDS = 600  # among more, too many would be alike by chance


class Aliases:
    def __init__(self, words: Collection[str], whole: Iterable[str] = ()) -> None:
        """Those that are `whole` names are met by their meaning too."""
        self._words = words if len(words) <= _MOST_WORDS else ()
        self._found: dict[str, str | None] = {}
        self._by_sound: dict[str, str] | None = None
        self._by_concept: dict[str, set[str]] = {}
        for word in whole if self._words else ():
            for concept in _concepts(word):
                self._by_concept.setdefault(concept, set()).add(word)

    def of(self, word: str) -> str | None:
        if len(self._found) > _MOST_KEPT:
            self._found.clear()
        if word not in self._found:
            self._found[word] = self._look_up(word)
        return self._found[word]

    def _look_up(self, word: str) -> str | None:
        meant = {each for tag in _concepts(word) for each in self._by_concept.get(tag, ())} if self._by_concept else ()
        if len(meant) == 1:
            return min(meant)
        others = (each for stem in stems(word) for each in (*_places().get(stem, ()), *_spellings(stem)))
        if same := next((each for each in others if each in self._words), None):
            return same
        if not is_hangul(word) or is_everyday(word):
            return None
        if self._by_sound is None:
            self._by_sound = {
                consonants_of_english(each): each for each in self._words if each.isascii() and each.isalpha()
            }
        sounds = (consonants_of_loanword(stem) for stem in stems(word))
        return next((self._by_sound[each] for each in sounds if each and each in self._by_sound), None)


def _spellings(word: str) -> list[str]:
    return (
        sorted(each for each in romanised(word) if len(each) > _SHORTEST) if len(word) > 1 and is_hangul(word) else []
    )


@cache
def _places() -> dict[str, list[str]]:
    """For each name of a country or a language, its codes and its other names."""
    names: dict[str, list[str]] = {}
    for locale in locales():
        for codes, words in table(locale, "places").NAMES.items():
            names.setdefault(codes, []).extend(words.split())
    return {word: [*codes.split(), *same] for codes, same in names.items() for word in same}


def _concepts(word: str) -> list[str]:
    return [tag for tag in tags_of(word) if tag[0].islower() and tag not in GENERIC]
