"""Keeping a particle right when the word before it is replaced."""

from speakable.language.locales import table

_FIRST_SYLLABLE, _SYLLABLES, _FINALS, _RIEUL = 0xAC00, 11172, 28, 8


def attach(word: str, following: str, locale: str) -> str:
    """`following`, with its first particle made to fit `word`: "19억" takes 은, and "84㎡" takes 는."""
    style = table(locale, "writing")
    rest = following.lstrip("*_")
    final = _final(word.rstrip("*_ "), locale) if style.PARTICLES else None
    if final is None:
        return following
    for closed, open_ in style.PARTICLES:
        for found in (closed, open_):
            stands_alone = not rest[len(found) : len(found) + 1].isalpha()
            if rest.startswith(found) and (stands_alone or closed in style.STEMS):
                takes_closed = final and not (final == _RIEUL and closed in style.OPEN_AFTER_RIEUL)
                if not takes_closed and closed in style.FIT_ANY_WORD:
                    return following
                return (
                    following[: len(following) - len(rest)]
                    + str(closed if takes_closed else open_)
                    + rest[len(found) :]
                )
    return following


def _final(word: str, locale: str) -> int | None:
    """The index of the consonant that ends the word when it is read aloud; 0 for a vowel, None if unknown."""
    spoken = table(locale, "writing").SPOKEN
    aloud = next((spoken[word[-size:]] for size in range(4, 0, -1) if word[-size:] in spoken), word)
    syllable = ord(aloud[-1]) - _FIRST_SYLLABLE if aloud else -1
    return syllable % _FINALS if 0 <= syllable < _SYLLABLES else None
