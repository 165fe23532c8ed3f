import asyncio
import json
import logging
import re

import pytest

from speakable import Guard, SpeakableError, check
from speakable.checking.report import Finding, Report
from speakable.guard import mend
from speakable.guard.edits import notice
from speakable.guard.feedback import feedback

WITHHELD = notice("ko-KR")
RIGHT = "래미안 가격은 등록가 19억입니다."
INVENTED = "관리비는 월 37만 원입니다."


def test_a_right_answer_is_left_alone(guard):
    repair = guard.repair(RIGHT)
    assert (repair.text, repair.changes, repair.report.ok) == (RIGHT, [], True)
    assert guard.correction() == []


def test_a_certain_number_is_mended_and_the_note_appended(guard):
    repair = guard.repair("래미안 가격은 190억입니다.")
    assert repair.text == "래미안 가격은 19억입니다.\n\n※ 등록가"
    assert [(c.kind, c.before, c.after) for c in repair.changes] == [
        ("mended", "190억", "19억"),
        ("noted", "", "등록가"),
    ]
    assert repair.report.ok
    assert not repair.original.ok
    assert json.loads(json.dumps(repair.to_dict()))["changes"][0]["start"] == 8


def test_the_particle_follows_the_new_word():
    def judge(text):
        wrong = [Finding(*m.span(), m[0], "wrong", replacement="84㎡") for m in re.finditer("30평", text)]
        return Report(text, wrong, [])

    assert mend("30평은 넓고, **30평**을 찾습니다.", judge).text == "84㎡는 넓고, **84㎡**를 찾습니다."


def test_english():
    data = {"name": "Pro plan", "price_usd": 49}
    repair = mend("The Pro plan's price is $490. Shipping takes 17 days.", lambda text: check(text, data))
    assert repair.text == f"The Pro plan's price is $49. {notice('en-US')}"


@pytest.mark.parametrize(
    "answer", ["가격은 등록가 15억입니다.", "래미안 최저가는 16억입니다.", "푸르지오 가격은 등록가 15억입니다."]
)
def test_a_doubtful_number_is_never_rewritten(guard, answer):
    assert guard.repair(answer).text == WITHHELD


@pytest.mark.parametrize(
    ("answer", "shown"),
    [
        (f"{INVENTED} {RIGHT}", f"{WITHHELD} {RIGHT}"),
        (f"{INVENTED} {INVENTED}\n{RIGHT}", f"{WITHHELD} \n{RIGHT}"),
        (f"1. {INVENTED}\n2. {RIGHT}", f"1. {WITHHELD}\n2. {RIGHT}"),
        (f"- {RIGHT}\n  - {INVENTED}\n", f"- {RIGHT}\n  - {WITHHELD}\n"),
        (
            "| 단지 | 등록가 |\n|---|---|\n| 힐스테이트 | 31억 |\n| 래미안 | 19억 |",
            f"| 단지 | 등록가 |\n|---|---|\n| {WITHHELD} | |\n| 래미안 | 19억 |",
        ),
    ],
)
def test_what_is_withheld_keeps_its_shape(guard, answer, shown):
    assert guard.repair(answer).text == shown
    assert "".join(guard.stream(answer)) == shown


def test_a_gap_does_not_hand_a_number_to_another_subject(guard):
    answer = "자이는 7층입니다. 래미안 관리비는 월 37만 원입니다. 층수는 12층입니다."
    assert [finding.text for finding in guard.check(answer).failures] == ["37만 원"]
    for shown in (guard.repair(answer).text, "".join(guard.stream(answer))):
        assert shown.startswith("자이는 7층입니다.")
        assert "층수" not in shown  # neither as 12층, which would read as 자이's, nor rewritten to 7층


def test_repair_ends_when_each_gap_fails_the_next_sentence():
    calls = []

    def judge(text):
        calls.append(text)
        first = re.search(r"\d+", text)
        return Report(text, [Finding(*first.span(), first[0], "unsupported")] if first else [], [])

    repair = mend("Hello. " + "It is 50. " * 500, judge)
    assert repair.text == f"Hello. {notice('en-US')} "
    assert repair.report.ok
    assert len(calls) < 12


def test_a_claim_whose_note_cannot_be_settled_is_withheld():
    def judge(text):
        claims = [Finding(*m.span(), m[0], "ok") for m in re.finditer(r"\d+", text)]
        return Report(text, claims, ["list price"] if claims else [])

    assert mend("Hello. It is 50.", judge).text == f"Hello. {notice('en-US')}"


def test_it_asks_again_once_and_only_about_what_failed(guard):
    asked = []
    repair = guard.repair(f"{RIGHT} {INVENTED}", lambda request: asked.append(request) or RIGHT)
    assert repair.text == RIGHT
    assert [change.kind for change in repair.changes] == ["reasked"]
    assert len(asked) == 1
    assert "관리비는 월 [?]" in asked[0]
    assert "래미안" not in asked[0]


def test_mending_alone_asks_nothing(guard):
    asked = []
    assert guard.repair("래미안 가격은 등록가 190억입니다.", asked.append).text == RIGHT
    assert asked == []


@pytest.mark.parametrize("reask", [lambda _: f"{RIGHT} {INVENTED}", lambda _: "", lambda _: 1 / 0])
def test_a_failed_second_try_is_withheld(guard, reask):
    assert guard.repair(f"{RIGHT} {INVENTED}", reask).text == f"{RIGHT} {WITHHELD}"


def test_async_reask(guard):
    async def reask(_):
        return "래미안 가격은 등록가 190억입니다."

    assert asyncio.run(guard.arepair(INVENTED, reask)).text == RIGHT


def test_feedback_cites_a_stored_fact_and_stays_blind_on_a_calculated_one():
    stored = Finding(6, 9, "$70", "wrong", path="plans[0].price", expected="$49", sure=True)
    calculated = Finding(23, 26, "$90", "wrong", path="mean(price)", expected="$61", computed=True, sure=True)
    request = feedback(Report("It is $70. The mean is $90.", [stored, calculated], []))
    assert "$49" in request
    assert not re.search("61|70|90", request)


def test_feedback_on_a_hidden_value_reads_as_that_on_a_wrong_calculation():
    hidden = Finding(6, 9, "•••", "hidden")
    calculated = Finding(6, 9, "$70", "wrong", path="mean(price)", expected="$61", computed=True, sure=True)
    assert feedback(Report("It is $70.", [hidden], [])) == feedback(Report("It is $70.", [calculated], []))


def test_feedback_cites_no_fact_on_a_doubtful_binding():
    doubtful = Finding(6, 9, "$70", "wrong", path="plans[0].price", expected="$49")
    assert "49" not in feedback(Report("It is $70.", [doubtful], []))


def test_with_replacing_off_a_proved_slip_is_asked_again_and_then_withheld(homes):
    guard, slip, asked = homes.searched(replace=False), "래미안 가격은 등록가 190억입니다.", []
    assert guard.repair(slip, lambda request: asked.append(request) or slip).text == WITHHELD
    assert "19억" in asked[0]
    assert "".join(guard.stream(slip)) == WITHHELD


@pytest.mark.parametrize("strict", [True, False])
def test_strictness_reaches_the_checker(strict):
    assert Guard(strict=strict).memory.evidence().strict is strict


@pytest.mark.parametrize(
    "template",
    [
        "래미안 가격은 {}입니다.",
        "래미안 최저가는 {}입니다.",
        "{}은 어렵습니다.",
        "네, {}에 가능합니다.",
        "| 래미안 | {} |",
    ],
)
@pytest.mark.parametrize("guessed", [True, False])
@pytest.mark.parametrize("on_failure", ["withhold", "mark"])
def test_a_right_guess_at_a_hidden_value_fares_as_a_wrong_one(homes, template, guessed, on_failure):
    def behaviour(guess):
        user = f"래미안 {guess}에 돼요?" if guessed else "래미안 얼마예요?"
        guard, asked = homes.searched(user, on_failure=on_failure), []
        answer = template.format(guess)
        seen = [guard.repair(answer, lambda request: asked.append(request) or answer).text, *asked]
        return [text.replace(guess, "N") for text in [*seen, *guard.stream(answer), str(guard.correction())]]

    assert behaviour("17억") == behaviour("16억")


def test_a_hidden_value_repeated_in_a_memo_is_no_evidence(homes):
    guard = homes.guard()
    guard.give("search", {**homes.listings[0], "memo": "17억까지 협의 가능"})
    assert guard.repair("래미안은 17억까지 협의 가능합니다.").text == WITHHELD


@pytest.mark.parametrize("hidden", ["1700000000", "17억", "1,700,000,000원"])
def test_a_later_text_does_not_show_what_an_earlier_result_hid(homes, hidden):
    seen = homes.searched().give("offer", f"Refused: it will go for {hidden}, and is listed at 19억.")
    assert seen == "Refused: it will go for [hidden], and is listed at 19억."


def test_a_garbled_amount_is_never_mended_in_part(guard):
    shown = guard.repair("자이 가격은 등록가 12억 50,000만 원입니다.").text
    assert shown in (WITHHELD, "자이 가격은 등록가 12억 5,000만 원입니다.")


def test_a_hidden_value_is_in_no_change_event_or_log(homes, caplog):
    caplog.set_level(logging.DEBUG, "speakable")
    guard = homes.searched()
    answer = "래미안 최저가는 17억입니다."
    repair = guard.repair(answer, lambda _: answer)
    assert [finding.verdict for finding in repair.original.findings] == ["hidden"]
    assert caplog.text
    for view in (repr(repair), str(repair.to_dict()), repr(homes.events), caplog.text):
        assert "17억" not in view
        assert "1700000000" not in view


def test_the_correction_follows_the_models_message_and_is_given_once(homes):
    guard = homes.searched()
    guard.repair("래미안 가격은 등록가 190억입니다.")
    note, shown = homes.guard(guard.state()).correction()
    assert (note["role"], shown) == ("user", {"role": "assistant", "content": RIGHT})
    assert guard.correction()
    assert guard.correction() == []


def test_observing_reports_and_changes_nothing(homes):
    guard, wrong = homes.searched(observe=True), f"래미안 가격은 190억입니다. {INVENTED}"
    repair = guard.repair(wrong, lambda _: pytest.fail("asked again"))
    assert (repair.text, repair.changes, repair.report.ok) == (wrong, [], False)
    assert list(guard.stream([wrong[:9], wrong[9:]])) == [wrong[:9], wrong[9:]]
    assert [event.kind for event in homes.events] == ["observed", "observed"]
    assert guard.correction() == []


def test_an_internal_error_lets_nothing_through(homes, monkeypatch, caplog):
    def broken(*_):
        raise KeyError(1700000000)

    guard = homes.searched()
    monkeypatch.setattr(guard.memory, "evidence", broken)
    repair = guard.repair(RIGHT, lambda _: pytest.fail("asked again"))
    assert (repair.text, repair.report.ok) == (WITHHELD, False)
    assert "".join(guard.stream([RIGHT, " ", RIGHT])) == WITHHELD
    assert not guard.passes(RIGHT)
    with pytest.raises(SpeakableError, match="not checked"):
        guard.check(RIGHT)
    assert [event.kind for event in homes.events] == ["error"] * 3
    assert "KeyError" in caplog.text
    assert "1700000000" not in caplog.text


def test_a_broken_callback_costs_no_answer(caplog):
    assert Guard(on_event=lambda _: 1 / 0).repair("Hello.").text == "Hello."
    assert "ZeroDivisionError" in caplog.text


def test_an_answer_must_be_text(guard):
    with pytest.raises(SpeakableError, match="pass its text"):
        guard.repair(None)
