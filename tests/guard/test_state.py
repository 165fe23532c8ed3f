import json
import subprocess
import sys
from datetime import timedelta
from pathlib import Path

import pytest

from speakable import Guard, SpeakableError, limits

RIGHT = "래미안 가격은 등록가 19억입니다."
# Each was written by the release that began its version. It must open in every later one, so it is never regenerated.
VERSION_2 = Path(__file__).with_name("state-v2.json")
VERSION_1 = Path(__file__).with_name("state-v1.json")


def verdicts(guard, answer):
    return [finding.verdict for finding in guard.check(answer).findings]


def test_version_1_still_opens(homes):
    guard = homes.guard(json.loads(VERSION_1.read_text("utf-8")))
    assert verdicts(guard, RIGHT) == ["ok"]
    assert verdicts(guard, "래미안 최저가는 17억입니다.") == ["hidden"]
    assert verdicts(guard, "말씀하신 예산은 20억입니다.") == ["quoted"]
    assert guard.correction()[1]["content"] == RIGHT
    homes.now += timedelta(hours=3)
    assert verdicts(guard, RIGHT) == ["stale"]
    assert "3 h" in guard.turn("")


@pytest.mark.parametrize(
    ("fetched", "order"), [(True, ["a", "b", "search", "faq"]), (False, ["a", "search", "faq", "b"])]
)
def test_version_1_loses_nothing(homes, fetched, order):
    old = json.loads(VERSION_1.read_text("utf-8")) | {"heard": ["a", "b"], "fetched": fetched}
    new = homes.guard(old).state()
    assert [entry.get("text") or entry["name"] for entry in new["history"]] == order
    results = [entry for entry in new["history"] if entry["kind"] == "result"]
    assert results == [{"kind": "result", **result, "arguments": None} for result in old["results"]]
    assert all(new[key] == old[key] for key in old.keys() - {"version", "heard", "results"})


def test_what_was_shown_is_remembered_in_order_and_checking_changes_nothing(homes):
    guard = homes.searched()
    before = guard.state()
    guard.check(RIGHT)
    guard.passes(RIGHT)
    assert guard.state() == before
    guard.repair("래미안 가격은 등록가 190억입니다. 관리비는 월 37만 원입니다.")
    guard.turn("자이는요?")
    list(guard.stream("자이는 7층입니다."))
    history = guard.state()["history"]
    assert [entry.get("role", "result") for entry in history] == ["user", "result", "answer", "user", "answer"]
    assert history[2]["text"].startswith(RIGHT)
    assert "37" not in history[2]["text"]


def test_a_number_that_was_shown_may_be_said_again():
    guard = Guard(passthrough=True, max_facts=2)
    guard.give("plans", {"name": "Pro", "price_usd": 49})
    guard.repair("The Pro price is $49.")
    guard.give("faq", "We are closed on holidays.")  # the result itself is forgotten
    assert Guard(state=guard.state()).check("The Pro price is $49.").ok


def test_version_2_still_opens(homes):
    guard = homes.guard(json.loads(VERSION_2.read_text("utf-8")))
    assert verdicts(guard, RIGHT) == ["ok"]
    assert verdicts(guard, "래미안 최저가는 17억입니다.") == ["hidden"]
    assert guard.calculate("650000000 * 2")["value_basis"] == "등록가"


def test_it_resumes_in_another_process(homes):
    code = """if True:
        import json, sys, speakable
        guard = speakable.Guard(state=json.load(sys.stdin))
        print(*(guard.check(answer).findings[0].verdict for answer in sys.argv[1:]))
    """
    command = [sys.executable, "-c", code, "자이는 7층입니다.", "자이 최저가는 11억 3,000만 원입니다.", RIGHT]
    done = subprocess.run(command, input=json.dumps(homes.searched().state()), capture_output=True, text=True)
    assert done.stdout.split() == ["ok", "hidden", "stale"], done.stderr


def test_a_state_is_a_snapshot_and_round_trips(homes):
    guard = homes.searched()
    state = guard.state()
    frozen = json.dumps(state)
    resumed = homes.guard(state)
    assert resumed.state() == state
    for each in (guard, resumed):
        each.turn("또")
        each.give("search", homes.listings)
    assert json.dumps(state) == frozen


@pytest.mark.parametrize("checked_between", [True, False])
def test_facts_past_the_bound_go_oldest_first(homes, checked_between):
    guard = homes.guard(max_facts=9)
    for listing in [*homes.listings, {"name": "푸르지오", "price": 800000000}]:
        guard.give("search", listing)
        if checked_between:
            guard.check(RIGHT)
    assert not guard.check(RIGHT).ok
    assert guard.check("자이는 7층이고 푸르지오 가격은 등록가 8억입니다.").ok
    assert len(guard.state()["history"]) == 2


def test_the_guards_own_work_on_a_turn_does_not_grow():
    guard, lines = Guard(passthrough=True, max_facts=400, inputs={"plans": {"fields": {"most": {"unit": "USD"}}}}), []

    def count(frame, *_):
        if Path(frame.f_code.co_filename).parent.name == "guard":
            lines[-1] += 1
            return count

    for number in range(1, 301):
        lines.append(0)
        before = sys.gettrace()
        sys.settrace(count if number in (30, 300) else before)
        try:
            guard.turn("Under $5,000, please.")
            guard.check_arguments("plans", {"most": 5000})
            guard.give("plans", {"name": "Pro", "price_usd": 1000 + number}, {"most": 5000})
            if number in (1, 30, 300):
                guard.repair(f"The Pro price is ${1000 + number:,}.")
        finally:
            sys.settrace(before)
    assert 0 < lines[299] < 1.2 * lines[29]


def test_the_users_words_are_bounded_too():
    guard = Guard()
    for _ in range(600):
        guard.turn("word " * 200)
    guard.turn("My budget is $500.")
    assert len(json.dumps(guard.state())) < 1.1 * limits.HEARD_CHARACTERS
    assert verdicts(guard, "Your budget is $500.") == ["quoted"]


@pytest.mark.parametrize(
    ("state", "message"),
    [({"version": 99}, "later release"), ({"version": 1}, "not what"), ("{}", "parsed from JSON"), ({}, "not what")],
)
def test_a_bad_state_is_refused(state, message):
    with pytest.raises(SpeakableError, match=message):
        Guard(state=state)
