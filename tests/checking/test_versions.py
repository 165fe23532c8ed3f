"""What an action changes, and the right forms that agents who act use."""

from datetime import datetime

import pytest

from speakable import Evidence, check

NOW = datetime.fromisoformat("2027-03-09T10:15:00-05:00")


def after(tool, result):
    evidence = Evidence()
    evidence.hear("Put $60 on my lunch card, please.")
    evidence.add({"card": "lunch", "balance_usd": 23.45}, name="get_card")
    evidence.add(result, name=tool, arguments={"amount_usd": 60})
    return evidence


def test_a_value_from_before_an_action_is_no_longer_so():
    evidence = after("add_funds", {"card": "lunch", "balance_usd": 83.45})
    assert evidence.check("Done. Your balance is now $83.45.").ok
    assert evidence.check("Your balance went from $23.45 to $83.45.").ok
    assert not evidence.check("Done. Your balance is now $23.45.").ok


def test_the_state_after_an_action_can_be_worked_out():
    evidence = after("add_funds", {"status": "ok"})
    assert evidence.check("Done. Your balance is now $83.45.").ok
    assert not evidence.check("Done. Your balance is now $88.45.").ok


@pytest.mark.parametrize("result", ["Error: the card was declined", {"error": "declined"}])
def test_an_action_that_fails_changes_nothing(result):
    assert after("add_funds", result).check("That didn't go through. Your balance is $23.45.").ok


def test_a_calls_argument_proves_no_replacement():
    (finding,) = after("add_funds", {"status": "ok"}).check("The amount is $600.").findings
    assert (finding.ok, finding.replacement) == (False, None)


MEETINGS = [
    {"title": "Planning", "start": "2027-03-09T09:00:00", "end": "2027-03-09T10:30:00"},
    {"title": "Review", "start": "2027-03-09T13:00:00", "end": "2027-03-09T13:45:00"},
    {"title": "Hiring", "start": "2027-03-09T15:00:00", "end": "2027-03-09T16:00:00"},
]


@pytest.mark.parametrize(
    ("sentence", "right", "wrong", "data"),
    [
        ("Your meetings take {} in total.", "3 hours 15 minutes", "3 hours 40 minutes", MEETINGS),
        ("Your pace was {}/km.", "5:12", "5:47", {"distance_km": 10, "duration_s": 3120}),
        ("점심시간은 {}입니다.", "1시간 30분", "1시간 50분", {"점심시간": "12:30~14:00"}),
        ("보유 수량은 {}입니다.", "7주", "9주", {"종목": "가온전자", "보유수량": 7}),
        ("The margin rose by {}.", "1.4 percentage points", "2.4 percentage points", {"margin_change_pp": 1.4}),
        ("The walk takes 10 min 26 s ({} seconds).", "626", "662", {"walk": {"total_time_s": 626}}),
    ],
)
def test_a_right_form_passes_and_its_twin_fails(sentence, right, wrong, data):
    assert check(sentence.format(right), data, now=NOW).ok
    assert not check(sentence.format(wrong), data, now=NOW).ok
