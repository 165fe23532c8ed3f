import json
import subprocess
import sys
from datetime import timedelta
from pathlib import Path

import pytest

from speakable import Guard, SpeakableError, limits

RIGHT = "래미안 가격은 등록가 19억입니다."
# Written by the first release. It must open in every later one, so it is never regenerated.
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
    assert len(guard.state()["results"]) == 2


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
