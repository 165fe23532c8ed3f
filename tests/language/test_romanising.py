import pytest

from speakable.language.ko.romanising import romanised


@pytest.mark.parametrize(
    ("word", "spelling"),
    [
        ("전월", "jeonwol"),
        ("수수료", "susuryo"),
        ("잔액", "janaek"),
        ("금액", "geumaek"),
        ("할인", "harin"),
        ("합계", "hapgye"),
    ],
)
def test_a_word_is_spelled_as_keys_have_it(word, spelling):
    assert spelling in romanised(word)


def test_what_is_not_all_hangul_has_no_spelling():
    assert romanised("전월a") == frozenset()
