"""The data's words that an answer has in another form: 프리미엄 for "premium", and 환불 or "refund" for REFUNDED."""

from collections.abc import Collection, Iterable

from speakable.checking.words.tags import is_everyday, stems, tags_of
from speakable.language.concepts import GENERIC
from speakable.language.ko.letters import is_hangul
from speakable.language.ko.loanwords import consonants_of_english, consonants_of_loanword

_MOST_WORDS = 600  # among more, too many would be alike by chance


class Aliases:
    def __init__(self, words: Collection[str], whole: Iterable[str] = ()) -> None:
        """Those that are `whole` names are met by their meaning too."""
        self._words = words if len(words) <= _MOST_WORDS else ()
        self._by_sound: dict[str, str] | None = None
        self._by_concept = {concept: word for word in whole for concept in _concepts(word)} if self._words else {}

    def of(self, word: str) -> str | None:
        meant = (
            {self._by_concept[tag] for tag in _concepts(word) if tag in self._by_concept} if self._by_concept else ()
        )
        if len(meant) == 1:
            return min(meant)
        if not is_hangul(word) or is_everyday(word):
            return None
        if self._by_sound is None:
            self._by_sound = {
                consonants_of_english(each): each for each in self._words if each.isascii() and each.isalpha()
            }
        sounds = (consonants_of_loanword(stem) for stem in stems(word))
        return next((self._by_sound[each] for each in sounds if each and each in self._by_sound), None)


def _concepts(word: str) -> list[str]:
    return [tag for tag in tags_of(word) if tag[0].islower() and tag not in GENERIC]
