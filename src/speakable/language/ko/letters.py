"""How Korean words are built, as far as it takes code and not a table."""

import re

from speakable.language.ko.cues import COPULAS, PARTICLES

_FINALS, _FINAL_N = 28, 4  # Unicode orders the syllables by their last consonant, of which ㄴ is the fourth
_SUFFIXES = re.compile(f"(?:{'|'.join(PARTICLES.split())}){{0,3}}(?:(?:{'|'.join(COPULAS.split())}).*)?")


def is_hangul(word: str) -> bool:
    return "가" <= word[:1] <= "힣"


def is_suffix(text: str) -> bool:
    """Whether the text is nothing but particles, or a form of the copula."""
    return _SUFFIXES.fullmatch(text) is not None


def modifies_noun(word: str) -> bool:
    """Whether a word ends as one that describes the noun after it does, in ㄴ: 보낸, 오른."""
    return is_hangul(word[-1]) and (ord(word[-1]) - ord("가")) % _FINALS == _FINAL_N and word != "만"
