"""The consonants that an English word keeps when it is written in Hangul: "premium" and 프리미엄 both have p, l, m."""

import re
from functools import lru_cache

# In the order of Unicode's syllables. "-" stands for no sound, and "?" for one that no loanword has.
_INITIALS = "g?nd?lmb?s?-s?sktph"
_FINALS = "-k??n???l???????mp?t?n??????"
_E, _EU = 5, 18  # ㅔ, and the ㅡ that parts two consonants
_VOWELS, _SHORTEST = 21, 3
_SPELLINGS = (
    (r"ti(?=on)|[cs]h|[zj]|c(?=[eiy])|g(?=e$)", "s"),
    (r"x", "ks"),
    (r"ph|f", "p"),
    (r"th", "s"),
    (r"ng", "n"),
    (r"ck?|q", "k"),
    (r"v", "b"),
    (r"gh|r(?![aeiouy])|re$", ""),
    (r"r", "l"),
    (r"[aeiouwy]", ""),
)
_DOUBLED = re.compile(r"(.)\1+")


@lru_cache(maxsize=1 << 13)
def consonants_of_english(word: str) -> str:
    for spelling, sound in _SPELLINGS:
        word = re.sub(spelling, sound, word)
    return _DOUBLED.sub(r"\1", word)


@lru_cache(maxsize=1 << 13)
def consonants_of_loanword(word: str) -> str | None:
    """None where a word is too short, or too like a native one, to tell."""
    sounds, has_loan_vowel = "", False
    for syllable in word:
        rest, final = divmod(ord(syllable) - ord("가"), len(_FINALS))
        initial, vowel = divmod(rest, _VOWELS)
        sounds += _INITIALS[initial] + _FINALS[final]
        has_loan_vowel |= vowel == _E or (vowel == _EU and _FINALS[final] in "-l")
    sounds = _DOUBLED.sub(r"\1", sounds.replace("-", ""))
    is_foreign = has_loan_vowel or any(sound in sounds for sound in "ktp")
    return sounds if is_foreign and len(word) > 1 and len(sounds) >= _SHORTEST - has_loan_vowel else None
