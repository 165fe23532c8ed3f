"""A scripted model for each framework, so that the examples need no key and no network.

A step is an answer's text, or a (tool, arguments) call. Put your own model where an example uses one of these.
"""

import asyncio
import json
from uuid import uuid4


class Script:
    def __init__(self, steps):
        self.steps = list(steps)
        self.requests = []  # what the model was sent each time: the system prompt, and then every message

    def next(self, request):
        self.requests.append([json.dumps(part, ensure_ascii=False, sort_keys=True, default=str) for part in request])
        step = self.steps.pop(0)
        return (step, None) if isinstance(step, str) else (None, (*step, f"call_{uuid4().hex[:8]}".translate(_LETTERS)))

    def pydantic_ai(self):
        from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
        from pydantic_ai.models.function import DeltaToolCall, FunctionModel

        def step(messages, info):
            parts = [part for message in messages for part in message.parts]
            sent = [(part.part_kind, getattr(part, "content", None), getattr(part, "args", None)) for part in parts]
            return self.next([info.instructions, *sent])

        def reply(messages, info):
            text, call = step(messages, info)
            return ModelResponse([ToolCallPart(*call) if call else TextPart(text)])

        async def stream(messages, info):
            text, call = step(messages, info)
            for chunk in [{0: DeltaToolCall(call[0], json.dumps(call[1]))}] if call else _chunks(text):
                yield chunk

        return FunctionModel(reply, stream_function=stream)

    def langchain(self):
        from langchain_core.language_models import BaseChatModel
        from langchain_core.language_models.chat_models import generate_from_stream
        from langchain_core.messages import AIMessageChunk
        from langchain_core.outputs import ChatGenerationChunk

        script = self

        class Scripted(BaseChatModel):
            _llm_type = property(lambda _: "scripted")

            def bind_tools(self, tools, **options):
                return self

            def _generate(self, messages, stop=None, run_manager=None, **options):
                return generate_from_stream(self._stream(messages))

            def _stream(self, messages, stop=None, run_manager=None, **options):
                text, call = script.next((m.type, m.content, getattr(m, "tool_calls", None)) for m in messages)
                calls = [dict(zip(("name", "args", "id"), call, strict=True))] if call else []
                for chunk in _chunks(text or ""):
                    yield ChatGenerationChunk(message=AIMessageChunk(chunk, tool_calls=calls))

        return Scripted()

    def openai_agents(self):
        from agents import set_tracing_disabled
        from agents.testing import ModelStep, ScriptedModel, assistant_message, function_call

        def reply(request):
            text, call = self.next([request.system_instructions, *request.input])
            if call:
                return [function_call(call[0], call[1], call_id=call[2])]
            return [assistant_message(text, item_id=uuid4().hex.translate(_LETTERS))]

        set_tracing_disabled(True)
        return ScriptedModel([ModelStep.respond(reply) for _ in self.steps])

    def openai(self, client):
        """A real `OpenAI` or `AsyncOpenAI` client, whose HTTP requests the script answers."""

        def reply(body):
            text, call = self.next(body["messages"])
            message = {"role": "assistant", "content": text}
            if call:
                function = {"name": call[0], "arguments": json.dumps(call[1])}
                message["tool_calls"] = [{"id": call[2], "type": "function", "function": function}]
            return {"choices": [{"index": 0, "message": message}]}

        return _answered_by(client, reply)

    def anthropic(self, client):
        """A real `Anthropic` or `AsyncAnthropic` client, whose HTTP requests the script answers."""

        def reply(body):
            text, call = self.next([body.get("system"), *body["messages"]])
            use = call and {"type": "tool_use", "name": call[0], "input": call[1], "id": call[2]}
            return {"type": "message", "role": "assistant", "content": [use or {"type": "text", "text": text}]}

        return _answered_by(client, reply)

    def claude_code(self, tools, transcript=None):
        return ClaudeCode(self, tools, [] if transcript is None else transcript)


class ClaudeCode:
    """An Agent SDK transport that plays Claude Code: it fires the hooks, runs the tools and keeps the transcript."""

    def __init__(self, script, tools, transcript):
        self.script, self.tools, self.transcript = script, tools, transcript
        self.outbox, self.replies, self.hooks, self.task = asyncio.Queue(), asyncio.Queue(), {}, None

    async def write(self, data):
        message = json.loads(data)
        if message["type"] == "control_request":
            self.hooks = message["request"].get("hooks") or {}
            response = {"subtype": "success", "request_id": message["request_id"], "response": {}}
            self.outbox.put_nowait({"type": "control_response", "response": response})
        elif message["type"] == "control_response":
            self.replies.put_nowait(message["response"]["response"])
        else:
            self.task = asyncio.create_task(self.turn(message["message"]["content"]))
            self.task.add_done_callback(lambda _: self.outbox.put_nowait(None))

    async def read_messages(self):
        while message := await self.outbox.get():
            yield message
        self.task.result()

    async def fire(self, event, **fields):
        request = {"subtype": "hook_callback", "callback_id": self.hooks[event][0]["hookCallbackIds"][0]}
        request["input"] = {"session_id": "session", "hook_event_name": event, **fields}
        self.outbox.put_nowait({"type": "control_request", "request_id": event, "request": request})
        reply = await self.replies.get()
        return {**reply, **reply.get("hookSpecificOutput", {})}

    async def turn(self, prompt):
        self.transcript += [prompt, (await self.fire("UserPromptSubmit", prompt=prompt)).get("additionalContext")]
        continued = False
        while True:
            text, call = self.script.next(self.transcript)
            self.transcript.append(text or list(call))
            if call:
                await self.use(*call[:2])
                continue
            self.say(text)
            stop = await self.fire("Stop", last_assistant_message=text, stop_hook_active=continued)
            if stop.get("decision") != "block":
                break
            self.transcript.append(stop["reason"])
            continued = True
        counts = {"duration_ms": 0, "duration_api_ms": 0, "num_turns": 1, "is_error": False}
        self.outbox.put_nowait(
            {"type": "result", "subtype": "success", "session_id": "session", "result": text, **counts}
        )

    async def use(self, name, arguments):
        tool = {"tool_name": f"mcp__homes__{name}", "tool_input": arguments}
        if denial := (await self.fire("PreToolUse", **tool)).get("permissionDecisionReason"):
            self.transcript.append(denial)
            return
        output = [{"type": "text", "text": json.dumps(self.tools[name](**arguments), ensure_ascii=False)}]
        reply = await self.fire("PostToolUse", **tool, tool_response=output)
        self.transcript += [reply.get("updatedToolOutput", output), reply.get("additionalContext")]

    def say(self, text):
        deltas = [{"type": "content_block_delta", "delta": {"type": "text_delta", "text": t}} for t in _chunks(text)]
        for event in [*deltas, {"type": "content_block_stop"}]:
            self.outbox.put_nowait({"type": "stream_event", "uuid": "u", "session_id": "session", "event": event})
        message = {"model": "scripted", "content": [{"type": "text", "text": text}]}
        self.outbox.put_nowait({"type": "assistant", "message": message})

    async def connect(self): ...
    async def end_input(self): ...
    async def close(self): ...

    def is_ready(self):
        return True


_LETTERS = str.maketrans("0123456789", "ghijklmnop")  # so that no id looks like a number


def _chunks(text):
    return [text[start : start + 12] for start in range(0, len(text), 12)] or [""]


def _answered_by(client, reply):
    import httpx2

    transport = httpx2.MockTransport(lambda request: httpx2.Response(200, json=reply(json.loads(request.content))))
    http = httpx2.AsyncClient if client.__name__.startswith("Async") else httpx2.Client
    return client(api_key="unused", base_url="http://scripted.invalid", http_client=http(transport=transport))
