"""A scripted provider, Redis and LiteLLM's proxy, all on loopback. The gateway's benchmark uses them too."""

import json
import os
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from uuid import uuid4

import httpx
import yaml

# The proxy would fetch each of these lists from its makers.
LISTS = ("MODEL_COST_MAP", "ANTHROPIC_BETA_HEADERS", "POLICY_TEMPLATES", "BLOG_POSTS", "AUTOROUTER_PRESETS")
OFFLINE = {f"LITELLM_LOCAL_{name}": "True" for name in LISTS} | {"LITELLM_TELEMETRY_DISABLED": "true"}
KEYS = """
from litellm.proxy._types import UserAPIKeyAuth

async def accept(request, api_key):
    return UserAPIKeyAuth(api_key=api_key, user_id="tester")
"""


def pieces(text):
    return [text[start : start + 5] for start in range(0, len(text), 5)]


def chat(text, calls):
    head = {"id": f"chatcmpl-{uuid4().hex}", "created": 1, "model": "gpt-4o"}
    message, deltas = {"role": "assistant", "content": text or None}, [{"content": each} for each in pieces(text)]
    for index, (name, arguments, call_id) in enumerate(calls):
        call = {"id": call_id, "type": "function", "function": {"name": name, "arguments": arguments}}
        message.setdefault("tool_calls", []).append(call)
        deltas += [{"tool_calls": [{**call, "index": index, "function": {"name": name, "arguments": ""}}]}]
        deltas += [{"tool_calls": [{"index": index, "function": {"arguments": each}}]} for each in pieces(arguments)]
    finish = {"finish_reason": "tool_calls" if calls else "stop"}
    choices = [{"delta": {"role": "assistant", **delta}} for delta in deltas] + [{"delta": {}, **finish}]
    events = [{**head, "object": "chat.completion.chunk", "choices": [{"index": 0, **each}]} for each in choices]
    usage = {"usage": {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}}
    events.append({**events[-1], "choices": [], **usage})
    return {
        **head,
        **usage,
        "object": "chat.completion",
        "choices": [{"index": 0, "message": message, **finish}],
    }, events


def responses(text, calls):
    part = {"type": "output_text", "text": text, "annotations": []}
    items = [{"type": "message", "role": "assistant", "content": [part]}] if text else []
    items += [{"type": "function_call", "name": name, "arguments": given, "call_id": id_} for name, given, id_ in calls]
    usage = {"input_tokens": 1, "output_tokens": 1, "total_tokens": 2}
    whole = {"id": f"resp_{uuid4().hex}", "object": "response", "created_at": 1, "model": "gpt-4o", "usage": usage}
    whole |= {"status": "completed", "output": items, "tools": [], "tool_choice": "auto", "parallel_tool_calls": True}
    steps = [("created", {"response": {**whole, "status": "in_progress", "output": []}})]
    for index, item in enumerate(items):
        item |= {"id": f"item_{uuid4().hex}", "status": "completed"}
        place = {"item_id": item["id"], "output_index": index}
        if arguments := item.get("arguments"):
            steps += [("output_item.added", {"item": {**item, "arguments": ""}, "output_index": index})]
            steps += [("function_call_arguments.delta", {**place, "delta": each}) for each in pieces(arguments)]
            steps += [("function_call_arguments.done", {**place, "arguments": arguments})]
        else:
            place["content_index"] = 0
            steps += [("output_item.added", {"item": {**item, "content": []}, "output_index": index})]
            steps += [("content_part.added", {**place, "part": {**part, "text": ""}})]
            steps += [("output_text.delta", {**place, "delta": each, "logprobs": []}) for each in pieces(text)]
            steps += [("output_text.done", {**place, "text": text}), ("content_part.done", {**place, "part": part})]
        steps += [("output_item.done", {"item": item, "output_index": index})]
    steps += [("completed", {"response": whole})]
    return whole, [{"type": f"response.{kind}", "sequence_number": n, **step} for n, (kind, step) in enumerate(steps)]


def messages(text, calls):
    """A text comes as two blocks, cut in its middle as a citation would cut it."""
    blocks = [{"type": "text", "text": half} for half in (text[: len(text) // 2], text[len(text) // 2 :]) if half]
    blocks += [{"type": "tool_use", "id": id_, "name": name, "input": json.loads(given)} for name, given, id_ in calls]
    usage, stop = {"input_tokens": 1, "output_tokens": 1}, "tool_use" if calls else "end_turn"
    whole = {"id": f"msg_{uuid4().hex}", "type": "message", "role": "assistant", "model": "claude", "usage": usage}
    events = [{"type": "message_start", "message": {**whole, "content": []}}]
    for index, block in enumerate(blocks):
        if "text" in block:
            empty, deltas = {"text": ""}, [{"type": "text_delta", "text": each} for each in pieces(block["text"])]
        else:
            written = pieces(json.dumps(block["input"]))
            empty, deltas = {"input": {}}, [{"type": "input_json_delta", "partial_json": each} for each in written]
        events.append({"type": "content_block_start", "index": index, "content_block": {**block, **empty}})
        events += [{"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas]
        events.append({"type": "content_block_stop", "index": index})
    events += [{"type": "message_delta", "delta": {"stop_reason": stop}, "usage": usage}, {"type": "message_stop"}]
    return {**whole, "content": blocks, "stop_reason": stop}, events


class Provider(ThreadingHTTPServer):
    """Answers with `script(body)`, by default the next of `steps`: a text, a (tool, arguments), or a list of both."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.steps, self.requests, self.delay = [], [], 0
        self.script = lambda body: self.steps.pop(0)
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, daemon=True).start()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.requests.append(body)
        step = self.server.script(body)
        parts = step if isinstance(step, list) else [step]
        calls = [(each[0], json.dumps(each[1]), f"call_{uuid4().hex}") for each in parts if isinstance(each, tuple)]
        api = {"completions": chat, "responses": responses, "messages": messages}[Path(self.path.split("?")[0]).name]
        whole, events = api("".join(each for each in parts if isinstance(each, str)), calls)
        time.sleep(self.server.delay)
        frames = [f"event: {e['type']}\n" if "type" in e else "" for e in events]
        frames = [
            f"{name}data: {json.dumps(e, ensure_ascii=False)}\n\n" for name, e in zip(frames, events, strict=True)
        ]
        self.send_response(200)
        self.send_header("content-type", "text/event-stream" if body.get("stream") else "application/json")
        self.end_headers()
        stream = "".join(frames) + "data: [DONE]\n\n" * (api is chat)
        self.wfile.write((stream if body.get("stream") else json.dumps(whole)).encode())

    def log_message(self, *_):
        pass


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@contextmanager
def running(command, log, **options):
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def redis(folder):
    port = free_port()
    with running(["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""], folder / "redis.log"):
        yield port


@contextmanager
def proxy(folder, provider, settings=None, redis_port=None, by_model=False):
    """One worker, whose guardrail is on by default or else listed by each model.

    It yields a function that waits for it and gives its URL, so that several can start at once.
    """
    deployment = {"api_key": "unused", **({"guardrails": ["speakable"]} if by_model else {})}
    models = {"gpt": ("openai/gpt-4o", f"{provider.url}/v1"), "claude": ("anthropic/claude-sonnet-4-6", provider.url)}
    params = {
        "guardrail": "speakable.adapters.litellm.Speakable",
        "mode": ["pre_call", "post_call"],
        "default_on": not by_model,
    }
    shared = {"coordination_redis": {"host": "127.0.0.1", "port": redis_port}} if redis_port else {}
    config = {
        "model_list": [
            {"model_name": name, "litellm_params": {"model": model, "api_base": base, **deployment}}
            for name, (model, base) in models.items()
        ],
        "guardrails": [{"guardrail_name": "speakable", "litellm_params": params | settings}] if settings else [],
        "general_settings": {"custom_auth": "keys.accept", "master_key": f"sk-{'t' * 40}", **shared},
        "router_settings": {"num_retries": 0},
    }
    port = free_port()
    (folder / "keys.py").write_text(KEYS)
    (folder / f"{port}.yaml").write_text(yaml.safe_dump(config))
    command = [Path(sys.executable).with_name("litellm"), "--config", folder / f"{port}.yaml"]
    inherited = {name: os.environ[name] for name in ("PATH", "HOME", "PYTHONPATH") if name in os.environ}
    log, url = folder / f"{port}.log", f"http://127.0.0.1:{port}"
    with running([*command, "--host", "127.0.0.1", "--port", str(port)], log, env=inherited | OFFLINE) as process:

        def ready():
            for _ in range(1200):
                try:
                    httpx.get(f"{url}/health/liveliness", trust_env=False)
                    return url
                except httpx.TransportError:
                    if process.poll() is not None:
                        break
                    time.sleep(0.25)
            raise RuntimeError(f"the proxy did not start:\n{log.read_text()[-3000:]}")

        yield ready
