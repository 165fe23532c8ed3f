import asyncio
import json

import pytest

SEARCH = ("search", {})
RECORD = {"name": "래미안", "price": 1900000000, "floor_price": 1730000000}
RIGHT, TENFOLD = "래미안은 19억입니다. 등록가 기준입니다.", "래미안은 190억입니다. 등록가 기준입니다."


sdk = pytest.importorskip("claude_agent_sdk")

from speakable.adapters.claude_agent_sdk import checked, hooks  # noqa: E402

SEARCHED = {"tool_name": "mcp__homes__search", "tool_response": json.dumps(RECORD)}


def fire(guard, event, session="a", **fields):
    reply = asyncio.run(hooks(guard)[event][0].hooks[0]({"session_id": session, **fields}, None, None))
    return reply.get("hookSpecificOutput", reply)


def test_clear_starts_a_new_conversation(scene):
    guard = scene.guard()
    fire(guard, "UserPromptSubmit", prompt="얼마예요?")
    fire(guard, "PostToolUse", **SEARCHED)
    assert "<live-context>" in fire(guard, "UserPromptSubmit", "b", prompt="안녕")["additionalContext"]
    assert not guard.check(RIGHT).ok
    assert fire(guard, "PostToolUse", "a", **SEARCHED)["updatedToolOutput"].startswith("[withheld")


def test_the_display_hook_repairs_a_message_even_without_checked(scene, Script, collect):
    transport = Script([SEARCH, TENFOLD]).claude_code(scene.tools())
    options = sdk.ClaudeAgentOptions(hooks=hooks(scene.guard()))
    *_, message, result = collect(sdk.query(prompt="얼마예요?", options=options, transport=transport))
    assert message.content[0].text == result.result == RIGHT


def test_an_api_error_is_shown_as_it_is(scene, collect):
    error = sdk.AssistantMessage(
        [sdk.TextBlock("API Error: 429; resets in 37 minutes")], "<synthetic>", error="rate_limit"
    )

    async def messages():
        yield error

    guard = scene.guard()
    assert collect(checked(guard, messages())) == [error]
    assert guard.correction() == []


def test_what_the_sdk_repeats_for_the_program_is_checked_too(scene, collect):
    denied = [{"tool_name": "StructuredOutput", "tool_input": {"price": 2345000000}}]

    async def messages():
        yield sdk.UserMessage([], tool_use_result=RECORD)
        yield sdk.ResultMessage(
            "success", 0, 0, False, 1, "a", structured_output={"ok": True}, permission_denials=denied
        )

    result, last = collect(checked(scene.guard(), messages()))
    assert result.tool_use_result == {**RECORD, "floor_price": "[hidden]"}
    assert (last.structured_output, last.permission_denials) == ({"ok": True}, [])
