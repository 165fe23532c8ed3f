import json
from datetime import timedelta

import pytest

from speakable import Guard
from speakable.context.messages import with_block
from speakable.logs import events_of


def call(name, arguments, result, id_="1"):
    function = {"name": name, "arguments": json.dumps(arguments)}
    return [
        {"role": "assistant", "content": None, "tool_calls": [{"id": id_, "type": "function", "function": function}]},
        {"role": "tool", "tool_call_id": id_, "content": json.dumps(result)},
    ]


CHAT = [
    {"role": "system", "content": "Today is 2026-05-28. Refunds are accepted for 30 days."},
    {"role": "user", "content": "My budget is $500."},
    *call("plans", {"name": "Pro"}, {"name": "Pro", "price_usd": 49}),
    {"role": "assistant", "content": "The Pro price is $49. Your fee is $17."},
]


def test_a_guard_has_seen_the_history_and_keeps_it_in_its_state():
    first = Guard.from_messages(CHAT, passthrough=True)
    for guard in (first, Guard(state=json.loads(json.dumps(first.state())))):
        assert guard.check("The Pro price is $49. Your budget is $500. Refunds are accepted for 30 days.").ok
        assert not guard.check("Your fee is $17.").ok  # said before, and never verified
    assert first.correction() == []


def test_a_tool_with_no_contract_proves_nothing_there_either():
    assert not Guard.from_messages(CHAT).check("The Pro price is $49.").ok


def test_an_old_answer_that_cannot_be_checked_does_not_end_the_conversation():
    broken = {"role": "assistant", "content": "[" * 5000 + "]" * 5000}
    assert Guard.from_messages([broken, *CHAT], passthrough=True).check("The Pro price is $49.").ok


def test_each_answer_of_a_replay_gets_its_report():
    guard = Guard(passthrough=True)
    *others, report = [guard.replay(event, timeless=True) for event in events_of(CHAT)]
    assert others == [None] * 3
    assert [finding.text for finding in report.failures] == ["$17"]


@pytest.mark.parametrize("view", ["full", "display", None])
def test_a_history_that_a_guard_wrote_gives_the_same_verdicts(homes, view):
    fields = {"price": {**homes.contract["fields"]["price"], "scale": 10000}}
    contracts, raw = {"search": {**homes.contract, "fields": fields}}, {"name": "래미안", "price": 190000}
    context = homes.guard().context
    live = Guard(contracts, context, view=view or "full")
    user = with_block("얼마예요?", live.turn("얼마예요?"))
    messages = [{"role": "user", "content": user}, *call("search", {}, live.give("search", raw) if view else raw)]
    guard = Guard.from_messages(messages, contracts, context)
    assert guard.check("래미안 가격은 등록가 19억입니다.").ok
    assert not guard.check("래미안 가격은 등록가 19조입니다.").ok
    homes.now += timedelta(hours=3)
    later = Guard.from_messages(messages, contracts, context)
    assert [finding.verdict for finding in later.check("래미안 가격은 등록가 19억입니다.").findings] == ["stale"]


def test_a_live_value_in_a_stored_block_is_evidence(homes):
    context = homes.guard().context
    context.live("balance", lambda: 1250, ttl="10min", unit="USD")
    messages = [{"role": "user", "content": with_block("Balance?", context.block())}]
    assert [f.verdict for f in Guard.from_messages(messages).check("Your balance is $1,250.").findings] == ["ok"]
