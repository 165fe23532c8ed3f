"""Hangul in Latin letters, as keys are often written: 전월 is `jeonwol`, and 수수료 `susuryo`."""

from functools import lru_cache

# The Revised Romanization, in the order of Unicode's syllables.
_INITIALS = ["g", "kk", "n", "d", "tt", "r", "m", "b", "pp", "s", "ss", "", "j", "jj", "ch", "k", "t", "p", "h"]
_VOWELS = "a ae ya yae eo e yeo ye o wa wae oe yo u wo we wi yu eu ui i".split()  # noqa: SIM905
_FINALS = ["", *"k k k n n n t l k m l l l p l m p p t t ng t t k t p t".split()]  # noqa: SIM905
_BEFORE_A_VOWEL = {"k": "g", "l": "r", "p": "b"}


@lru_cache(maxsize=1 << 13)
def romanised(word: str) -> frozenset[str]:
    """Letter by letter, and as it is spoken where a consonant runs on into a vowel: `janaek`, `geumaek`, `harin`."""
    spelled = spoken = ""
    for syllable in word:
        if not "가" <= syllable <= "힣":
            return frozenset()
        rest, final = divmod(ord(syllable) - ord("가"), len(_FINALS))
        initial, vowel = divmod(rest, len(_VOWELS))
        start, end = _INITIALS[initial], _VOWELS[vowel] + _FINALS[final]
        if not start:
            spoken = spoken[:-1] + _BEFORE_A_VOWEL.get(spoken[-1:], spoken[-1:])
        spelled, spoken = spelled + start + end, spoken + ("l" if start == "r" and spoken[-1:] == "l" else start) + end
    return frozenset((spelled, spoken))
