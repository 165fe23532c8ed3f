"""An English word and its spelling in Hangul keep the same consonants."""

import pytest

from speakable.language.ko.loanwords import consonants_of_english, consonants_of_loanword


@pytest.mark.parametrize(
    ("english", "korean"),
    [
        ("premium", "프리미엄"),
        ("standard", "스탠다드"),
        ("deluxe", "디럭스"),
        ("family", "패밀리"),
        ("basic", "베이직"),
    ],
)
def test_a_loanword_sounds_like_its_english(english, korean):
    assert consonants_of_loanword(korean) == consonants_of_english(english)


@pytest.mark.parametrize("word", ["가격", "요금", "사람", "팀"])
def test_a_native_or_short_word_is_no_loanword(word):
    assert consonants_of_loanword(word) is None
