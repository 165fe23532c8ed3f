"""One conversation, as each vendor stores it."""

import json

import pytest

PROMPT, QUESTION, ARGUMENTS = "You sell tents.", "How much is the Ridge?", {"name": "Ridge"}
RESULT = json.dumps([{"name": "Ridge", "price_usd": 249}, {"name": "Summit", "price_usd": 399}])


def chat(answer):
    call = {"id": "c1", "type": "function", "function": {"name": "search", "arguments": json.dumps(ARGUMENTS)}}
    return {
        "messages": [
            {"role": "system", "content": PROMPT},
            {"role": "user", "content": QUESTION},
            {"role": "assistant", "content": None, "tool_calls": [call]},
            {"role": "tool", "tool_call_id": "c1", "content": RESULT},
            {"role": "assistant", "content": answer},
        ]
    }


def responses(answer):
    return {
        "instructions": PROMPT,
        "input": [
            {"role": "user", "content": [{"type": "input_text", "text": QUESTION}]},
            {"type": "reasoning", "summary": [], "content": [{"type": "reasoning_text", "text": "Maybe $5."}]},
            {"type": "function_call", "id": "f", "call_id": "c1", "name": "search", "arguments": json.dumps(ARGUMENTS)},
            {"type": "function_call_output", "call_id": "c1", "output": RESULT},
            {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": answer}]},
        ],
    }


def anthropic(answer):
    call = {"type": "tool_use", "id": "c1", "name": "search", "input": ARGUMENTS}
    result = {"type": "tool_result", "tool_use_id": "c1", "content": [{"type": "text", "text": RESULT}]}
    return {
        "system": [{"type": "text", "text": PROMPT}],
        "messages": [
            {"role": "user", "content": QUESTION},
            {"role": "assistant", "content": [{"type": "thinking", "thinking": "Maybe $5."}, call]},
            {"role": "user", "content": [result]},
            {"role": "assistant", "content": [{"type": "text", "text": text} for text in (answer[:15], answer[15:])]},
        ],
    }


def telemetry(answer):
    def message(role, **part):
        return {"role": role, "parts": [part]}

    return {
        "messages": [
            message("system", type="text", content=PROMPT),
            message("user", type="text", content=QUESTION),
            message("assistant", type="tool_call", id="c1", name="search", arguments=ARGUMENTS),
            message("tool", type="tool_call_response", id="c1", response=RESULT),
            message("assistant", type="text", content=answer),
        ]
    }


@pytest.fixture
def formats():
    return {make.__name__: make for make in (chat, responses, anthropic, telemetry)}


@pytest.fixture(params=["chat", "responses", "anthropic", "telemetry"])
def conversation(request, formats):
    return formats[request.param]
