"""OpenTelemetry's GenAI spans, as the requests and replies that they record."""

import re
from collections.abc import Iterator
from typing import Any

from speakable.errors import SpeakableError
from speakable.files import json_in
from speakable.logs.fields import first
from speakable.logs.parts import parts_of

Span = dict[str, Any]  # its attributes, with `trace` and `end`

_INPUT, _OUTPUT = "gen_ai.input.messages", "gen_ai.output.messages"
_NESTS = ("resourceSpans", "resource_spans", "batches", "scopeSpans", "scope_spans", "spans")
_NUMBERED = re.compile(r"gen_ai\.(prompt|completion)\.(\d+)\.(?:tool_calls\.(\d+)\.)?(\w+)")
_MESSAGE_EVENT = re.compile(r"gen_ai\.(\w+)\.message")


def spans_in(record: object) -> list[Span] | None:
    """The spans of an OTLP export or of an SDK's own JSON. None where the record is something else."""
    if not isinstance(record, dict):
        return None
    if isinstance(nested := first(record, *_NESTS), list):
        return [span for item in nested for span in spans_in(item) or ()]
    context = record.get("context")
    trace = first(context if isinstance(context, dict) else record, "traceId", "trace_id")
    attributes = _attributes(record.get("attributes", record))
    if not any(key.startswith("gen_ai.") for key in attributes) and not (trace and "attributes" in record):
        return None
    span = {**_numbered(attributes), **_from_events(record), **attributes}
    trace = trace or record.get("id") or span.get("gen_ai.conversation.id")
    return [{**span, "trace": trace, "end": _end(record)}]


def calls_of(trace: list[tuple[int, Span]]) -> Iterator[tuple[int, dict[str, Any] | SpeakableError]]:
    """Each model call of a trace, as a record of request and response."""
    models = [(line, span) for line, span in trace if _OUTPUT in span or _INPUT in span]
    # An agent's span repeats the last answer of the calls under it.
    calls = [each for each in models if each[1].get("gen_ai.operation.name") != "invoke_agent"] or models
    tools = [span for _, span in trace if "gen_ai.tool.call.result" in span]
    for line, span in calls:
        request, reply = _parsed(span.get(_INPUT, [])), _parsed(span.get(_OUTPUT, []))
        if not isinstance(request, list) or not isinstance(reply, list):
            yield line, SpeakableError("a span's messages are cut off; raise the exporter's limit on an attribute")
            continue
        told = {part.get("id") for message in parts_of(request) for part in parts_of(message.get("parts"))}
        told |= {message.get("tool_call_id") for message in parts_of(request)}
        earlier = [tool for tool in tools if not (tool["end"] and span["end"]) or tool["end"] <= span["end"]]
        untold = [_tool_message(tool) for tool in earlier if tool.get("gen_ai.tool.call.id", "") not in told]
        system = _parsed(span.get("gen_ai.system_instructions"))
        record = {"id": span["trace"], "time": span["end"], "system": system, "messages": request + untold}
        yield line, {**record, "output": reply}


def _tool_message(span: Span) -> dict[str, Any]:
    call = {key: span.get(f"gen_ai.tool.call.{key}") for key in ("id", "arguments", "result")}
    return {"role": "assistant", "parts": [{"type": "tool_call", "name": span.get("gen_ai.tool.name"), **call}]}


def _parsed(value: Any) -> Any:
    """An attribute holds JSON as text where the SDK has no nested values."""
    return json_in(value) if isinstance(value, str) else value


def _end(record: dict[str, Any]) -> str:
    """As text that sorts: ISO 8601, or Unix time in milliseconds."""
    end = str(first(record, "endTimeUnixNano", "end_time_unix_nano", "end_time", "endTime", "timestamp") or "")
    return end[:13] if end.isdecimal() else end


def _attributes(attributes: object) -> dict[str, Any]:
    if isinstance(attributes, list):
        return {str(each.get("key")): _value(each.get("value")) for each in parts_of(attributes)}
    return attributes if isinstance(attributes, dict) else {}


def _value(typed: object) -> Any:
    """OTLP wraps each value in an object that names its type."""
    if not isinstance(typed, dict) or not typed:
        return None
    kind, value = next(iter(typed.items()))
    if kind in ("arrayValue", "kvlistValue") and isinstance(value, dict):
        items = parts_of(value.get("values"))
        return list(map(_value, items)) if kind == "arrayValue" else _attributes(items)
    return int(value) if kind == "intValue" and re.fullmatch(r"-?\d{1,20}", str(value)) else value


def _numbered(attributes: dict[str, Any]) -> Span:
    """The older form, with an attribute for each field of a message: gen_ai.prompt.0.role."""
    sides: dict[str, dict[int, dict[str, Any]]] = {}
    calls: dict[tuple[str, ...], dict[str, Any]] = {}
    for key, value in attributes.items():
        if found := _NUMBERED.fullmatch(key):
            side = sides.setdefault(_INPUT if found[1] == "prompt" else _OUTPUT, {})
            message = side.setdefault(int(found[2]), {"role": "assistant", "tool_calls": []})
            if found[3] and found.group(1, 2, 3) not in calls:
                message["tool_calls"].append(calls.setdefault(found.group(1, 2, 3), {}))
            (calls[found.group(1, 2, 3)] if found[3] else message)[found[4]] = value
    return {name: [side[number] for number in sorted(side)] for name, side in sides.items()}


def _from_events(record: dict[str, Any]) -> Span:
    """Messages that are recorded as the span's events, one each or all in one."""
    span: Span = {}
    for event in parts_of(record.get("events")):
        name, fields = str(event.get("name")), _attributes(event.get("attributes"))
        if role := _MESSAGE_EVENT.fullmatch(name):
            calls = _parsed(fields.get("tool_calls"))
            span.setdefault(_INPUT, []).append({"role": role[1], **fields, "tool_calls": calls})
        elif name == "gen_ai.choice":
            said = _parsed(fields.get("message"))
            message = said if isinstance(said, dict) else {"content": said}
            span.setdefault(_OUTPUT, []).append({"role": "assistant", "content": None, **message})
        elif name == "gen_ai.client.inference.operation.details":
            span |= fields
    return span
