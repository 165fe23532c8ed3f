"""A number that has a fact's digits at another power of ten may be right all the same."""

import pytest

from speakable import check

TENTS = [{"name": "Ridge", "price_usd": 49, "weight_kg": 1.2}, {"name": "Summit", "price_usd": 399, "weight_kg": 2.6}]
HOMES = [{"name": "래미안", "price_krw": 1900000000}, {"name": "자이", "price_krw": 1250000000}]


def replacements(answer, question):
    return [f.replacement for f in check(answer, TENTS if answer.isascii() else HOMES, question=question).failures]


@pytest.mark.parametrize(
    ("answer", "question"),
    [
        ("Ten Ridge tents cost $490.", None),
        ("The Ridge costs $490.", "How much for 10 of them?"),
        ("The deposit on the Ridge is $4.90.", None),
        ("A tenth of the price of the Ridge is $4.90.", None),
        ("Repairing the Ridge costs $4.90.", None),
        ("The Ridge costs $4.90 to insure.", None),
        ("The price of the Ridge Pro is $490.", None),
        ("The Ridge Pro costs $490.", None),
        ("The Ridge cost $4.90 in 1950.", None),
        ("A Ridge bundle weighs 12 kg.", None),
        ("Deposits:\n- Ridge: $4.90\n- Summit: $39.90", None),
        ("Here is what you would earn.\nRidge is $4.90.", None),
        ("The Ridge is $4.90.", "What is my commission on each?"),
        ("래미안은 1억 9천만 원입니다.", "계약금은 얼마예요?"),
        ("래미안은 1,900만 원입니다.", "취득세는 각각 얼마야?"),
        ("계약금은 다음과 같습니다.\n- 래미안: 1억 9천만 원\n- 자이: 1억 2,500만 원", None),
    ],
)
def test_what_may_be_of_something_else_is_not_replaced(answer, question):
    assert not any(replacements(answer, question))


@pytest.mark.parametrize(
    ("answer", "question", "true"),
    [
        ("래미안은 190억입니다.", "래미안 얼마예요?", "19억"),
        ("래미안 가격은 190억입니다.", "살 만한 집 좀 찾아 주세요", "19억"),
        ("The Ridge is $4,900.", "How much is the Ridge?", "$49"),
        ("The Ridge costs $490.", "Find me a light tent", "$49"),
        ("The price of the Ridge is $4,900.", "Find me a light tent", "$49"),
    ],
)
def test_a_plain_slip_is_replaced(answer, question, true):
    assert replacements(answer, question) == [true]
