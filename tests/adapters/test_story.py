"""The one story that every adapter is held to."""

from datetime import timedelta
from itertools import pairwise

import pytest

SEARCH = ("search", {"max_price": 200000})
RIGHT = "래미안 가격은 등록가 기준 19억입니다."
TENFOLD = "래미안 가격은 등록가 기준 190억입니다."
INVENTED = "래미안 관리비는 월 37만 원입니다."


def assert_each_request_extends_the_last(chat):
    assert len(chat.requests) > 1
    for earlier, later in pairwise(chat.requests):
        assert later[: len(earlier)] == earlier


def test_a_raw_price_arrives_with_its_display(chat):
    assert chat.say("래미안 얼마예요?", SEARCH, RIGHT) == RIGHT
    assert "1900000000" in chat.seen
    assert "price_display" in chat.seen
    assert "19억" in chat.seen
    assert "You help people find homes." in chat.requests[0][0]
    assert [event.kind for event in chat.events][-1] == "passed"


def test_a_hidden_field_never_reaches_the_model(chat):
    chat.say("최저가는요?", SEARCH, *chat.insisting("16억까지 가능합니다."))
    for spelling in ("1730000000", "17억", "17.3"):
        assert spelling not in chat.seen


def test_a_tool_with_no_contract_has_its_numbers_withheld(chat):
    chat.say("중개사는요?", ("fees", {}), "중개사는 한빛입니다.")
    assert "한빛" in chat.seen
    assert "7654321" not in chat.seen


def test_a_tenfold_answer_is_mended_with_no_model_call(chat):
    assert chat.say("래미안 얼마예요?", SEARCH, TENFOLD) == RIGHT


def test_the_model_learns_what_the_user_saw(chat):
    chat.say("래미안 얼마예요?", SEARCH, TENFOLD)
    chat.say("고마워요", "천만에요.")
    assert chat.seen.find(TENFOLD) < chat.seen.index(RIGHT)
    assert_each_request_extends_the_last(chat)


def test_three_hours_later_the_clock_is_right_and_the_earlier_messages_are_unchanged(chat):
    chat.say("래미안 얼마예요?", SEARCH, RIGHT)
    assert "14:05" in chat.seen
    chat.now += timedelta(hours=3)
    assert chat.say("지금 몇 시예요?", "지금은 오후 5시 5분입니다.") == "지금은 오후 5시 5분입니다."
    assert "17:05" in chat.requests[-1][-1]
    assert "3 h" in chat.requests[-1][-1]
    assert_each_request_extends_the_last(chat)


def test_facts_outlive_the_process(chat):
    chat.say("래미안 얼마예요?", SEARCH, RIGHT)
    assert chat.say("다시 말해 줘요", TENFOLD) == RIGHT


def test_a_long_tool_loop_gets_a_fresh_clock(chat):
    chat.on_search = lambda: setattr(chat, "now", chat.now + timedelta(minutes=20))
    chat.say("래미안 얼마예요?", SEARCH, RIGHT)
    assert "14:25" in chat.requests[-1][-1]
    assert_each_request_extends_the_last(chat)


def test_what_cannot_be_mended_is_asked_again(chat):
    if chat.streams:
        pytest.skip("what is shown can't be asked again")
    assert chat.say("래미안 얼마예요?", SEARCH, f"{RIGHT} {INVENTED}", RIGHT) == RIGHT
    assert "래미안 관리비는 월 [?]" in chat.requests[-1][-1]
    assert_each_request_extends_the_last(chat)


def test_it_is_asked_only_once_and_then_withheld(chat):
    shown = chat.say("래미안 얼마예요?", SEARCH, *chat.insisting(f"{RIGHT} {INVENTED}"))
    assert shown.startswith(RIGHT)
    assert "37만" not in shown
    assert "표시하지 않습니다" in shown


def test_a_garbled_argument_never_reaches_the_tool(chat):
    chat.say("20억 이하로 찾아줘", ("search", {"max_price": 20000}), SEARCH, RIGHT)
    assert chat.calls == [200000]
    assert "200000" in chat.requests[1][-1]


def test_observing_changes_no_answer(chat):
    assert chat.say("래미안 얼마예요?", SEARCH, TENFOLD, observe=True) == TENFOLD
    assert "1730000000" not in chat.seen
    assert chat.events[-1].kind == "observed"
    assert chat.events[-1].repair.text == RIGHT
