import pytest

from speakable import Guard
from speakable.checking.report import MASK, Finding, Report
from speakable.guard.edits import Policy
from speakable.guard.repair import mend_under

PRO = {"name": "Pro", "price_usd": 49}


def marking(data=PRO, **options):
    guard = Guard(passthrough=True, on_failure="mark", **options)
    guard.give("plans", data)
    return guard


@pytest.mark.parametrize(
    ("answer", "shown"),
    [
        ("The Pro price is $49. Your fee is $17.", "The Pro price is $49. Your fee is $17 (unverified)."),
        ("The Pro price is $490. Your fee is $17.", "The Pro price is $49. Your fee is $17 (unverified)."),
        ("Your fee is $17 (unverified).", "Your fee is $17 (unverified)."),
        ("고객님 관리비는 37만 원입니다.", "고객님 관리비는 37만 원(미확인)입니다."),
        ("| plan | price |\n|--|--|\n| Pro | $57 |\n", "| plan | price |\n|--|--|\n| Pro | $57 (unverified) |\n"),
    ],
)
def test_an_unverified_number_is_shown_with_a_mark(answer, shown):
    events = []
    repair = marking().repair(answer)
    assert (repair.text, repair.withheld, repair.settled, repair.report.ok) == (shown, False, False, False)
    assert "".join(marking(on_event=events.append).stream(answer)) == shown
    assert [event.kind for event in events] == ["repaired"]


def test_the_model_is_asked_again_before_a_number_is_marked():
    assert marking().repair("The Pro price is $57.", lambda _: "The Pro price is $49.").text == "The Pro price is $49."


def test_a_marked_number_is_no_evidence_later():
    guard = marking()
    guard.repair("The Pro price is $49. Your fee is $17.")
    assert not guard.check("Your fee is $17.").ok


def test_with_replacing_off_a_slip_is_marked():
    assert marking(replace=False).repair("The Pro price is $490.").text == "The Pro price is $490 (unverified)."


@pytest.mark.parametrize("number", ["$31.75", "$31.70", "$17"])
@pytest.mark.parametrize("resumed", [False, True])
def test_beside_a_hidden_value_no_failing_number_is_shown(number, resumed):
    guard = marking({**PRO, "cost_usd": 31.75, "cost_usd_speakable": False})
    if resumed:
        guard = Guard(state=guard.state(), on_failure="mark")
    answer, shown = (f"The Pro price is $49. Your fee is {each}." for each in (number, "(unverified figure)"))
    assert guard.repair(answer).text == "".join(guard.stream(answer)) == shown


def test_a_blank_takes_its_particle_and_the_rest_still_owes_its_notes(homes):
    shown = homes.searched(on_failure="mark").repair("래미안 가격은 19억입니다. 관리비 37만 원은 별도입니다.").text
    assert shown == "래미안 가격은 19억입니다. 관리비 (확인되지 않은 수치)는 별도입니다.\n\n※ 등록가"


def test_a_flag_that_allows_a_value_hides_nothing():
    assert "$17 (unverified)" in marking({**PRO, "price_usd_speakable": True}).repair("Your fee is $17.").text


def test_a_hidden_verdict_is_never_shown_whatever_the_policy():
    def judge(text):
        return Report(text, [Finding(6, 9, MASK, "hidden")] if "$31" in text else [], [])

    assert mend_under(Policy(on_failure="mark"), "It is $31.", judge).text == "It is (unverified figure)."
