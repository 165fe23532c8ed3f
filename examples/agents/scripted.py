"""A scripted model for each framework, so that the examples need no key and no network.

A step is an answer's text, a list of its parts (as citations cut it), a structured answer as a dict, or a
(tool, arguments) call. Put your own model where an example uses one of these.
"""

import asyncio
import json
from uuid import uuid4


class Script:
    def __init__(self, steps):
        self.steps = list(steps)
        self.requests = []  # what the model was sent each time: the system prompt, and then every message
        self.offered = []  # the names of the tools in the last request

    def next(self, request, tools=(), answer_tool=None):
        """The next step, as its texts and its call."""
        self.requests.append([json.dumps(part, ensure_ascii=False, sort_keys=True, default=str) for part in request])
        self.offered, step = list(tools), self.steps.pop(0)
        if isinstance(step, dict):
            step = (answer_tool, step) if answer_tool else json.dumps(step, ensure_ascii=False)
        if isinstance(step, tuple):
            return [], (*step, _new_id())
        return [step] if isinstance(step, str) else step, None

    def pydantic_ai(self):
        from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
        from pydantic_ai.models.function import DeltaToolCall, FunctionModel

        def step(messages, info):
            parts = [part for message in messages for part in message.parts]
            sent = [(part.part_kind, getattr(part, "content", None), getattr(part, "args", None)) for part in parts]
            answer_tool = next((tool.name for tool in info.output_tools), None)
            return self.next([info.instructions, *sent], [tool.name for tool in info.function_tools], answer_tool)

        def reply(messages, info):
            texts, call = step(messages, info)
            return ModelResponse([ToolCallPart(*call)] if call else [TextPart(text) for text in texts])

        async def stream(messages, info):
            texts, call = step(messages, info)
            for chunk in [{0: DeltaToolCall(call[0], json.dumps(call[1]))}] if call else _chunks("".join(texts)):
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
                return self.bind(tools=[tool.name for tool in tools])

            def _generate(self, messages, stop=None, run_manager=None, **options):
                return generate_from_stream(self._stream(messages, **options))

            def _stream(self, messages, stop=None, run_manager=None, tools=(), **options):
                sent = [(m.type, m.content, getattr(m, "tool_calls", None)) for m in messages]
                texts, call = script.next(sent, tools, next((name for name in tools if name[0].isupper()), None))
                calls = [dict(zip(("name", "args", "id"), call, strict=True))] if call else []
                blocks = [[{"type": "text", "text": text, "index": index}] for index, text in enumerate(texts)]
                for chunk in blocks if len(texts) > 1 else _chunks("".join(texts)):
                    yield ChatGenerationChunk(message=AIMessageChunk(chunk, tool_calls=calls))

        return Scripted()

    def openai_agents(self):
        from agents import set_tracing_disabled
        from agents.testing import ModelStep, ScriptedModel, assistant_message, function_call

        def reply(request):
            texts, call = self.next([request.system_instructions, *request.input], [t.name for t in request.tools])
            if call:
                return [function_call(call[0], call[1], call_id=call[2])]
            message = assistant_message("", item_id=_new_id())
            message.content = [message.content[0].model_copy(update={"text": text}) for text in texts]
            return [message]

        set_tracing_disabled(True)
        return ScriptedModel([ModelStep.respond(reply) for _ in self.steps])

    def openai(self, client):
        """A real `OpenAI` or `AsyncOpenAI` client, whose HTTP requests the script answers."""
        return _answered_by(client, lambda body: self._chat(body) if "messages" in body else self._response(body))

    def anthropic(self, client):
        """A real `Anthropic` or `AsyncAnthropic` client, whose HTTP requests the script answers."""

        def reply(body):
            texts, call = self.next([body.get("system"), *body["messages"]], [t["name"] for t in body.get("tools", ())])
            uses = [{"type": "tool_use", "name": call[0], "input": call[1], "id": call[2]}] if call else []
            blocks = [*({"type": "text", "text": text} for text in texts), *uses]
            message = {"type": "message", "role": "assistant", "content": blocks}
            return anthropic_events(message) if body.get("stream") else message

        return _answered_by(client, reply)

    def claude_code(self, tools, transcript=None):
        return ClaudeCode(self, tools, [] if transcript is None else transcript)

    def _chat(self, body):
        texts, call = self.next(body["messages"], [tool["function"]["name"] for tool in body.get("tools", ())])
        message = {"role": "assistant", "content": None if call else "".join(texts)}
        if call:
            function = {"name": call[0], "arguments": json.dumps(call[1])}
            message["tool_calls"] = [{"id": call[2], "type": "function", "function": function}]
        if not body.get("stream"):
            return {"choices": [{"index": 0, "message": message}]}
        deltas = [{"content": chunk} for chunk in _chunks("".join(texts))]
        deltas += [{"tool_calls": [{"index": 0, **each}]} for each in message.get("tool_calls", ())]
        choices = [{"index": 0, "delta": delta} for delta in [{"role": "assistant"}, *deltas]]
        return [{"object": "chat.completion.chunk", "choices": [choice]} for choice in choices]

    def _response(self, body):
        texts, call = self.next([body.get("instructions"), *body["input"]], [t["name"] for t in body.get("tools", ())])
        parts = [{"type": "output_text", "text": text, "annotations": []} for text in texts]
        item = {"type": "message", "id": _new_id(), "role": "assistant", "content": parts}
        if call:
            item = {"type": "function_call", "name": call[0], "arguments": json.dumps(call[1]), "call_id": call[2]}
        response = {"status": "completed", "output": [item]}
        deltas = [{"type": "response.output_text.delta", "delta": chunk} for chunk in _chunks("".join(texts))]
        return [*deltas, {"type": "response.completed", "response": response}] if body.get("stream") else response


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
        continued, outcome = False, None
        while outcome is None:
            texts, call = self.script.next(self.transcript, self.tools, "StructuredOutput")
            self.transcript.append(list(call) if call else (text := "".join(texts)))
            if call:
                outcome = await self.use(*call)
                continue
            shown = await self.say(texts)
            stop = await self.fire("Stop", last_assistant_message=text, stop_hook_active=continued)
            if continued := stop.get("decision") == "block":
                self.transcript.append(stop["reason"])
            else:
                outcome = {"result": shown}
        counts = {"duration_ms": 0, "duration_api_ms": 0, "num_turns": 1, "is_error": False}
        self.outbox.put_nowait({"type": "result", "subtype": "success", "session_id": "session", **outcome, **counts})

    async def use(self, name, arguments, call):
        answers = name == "StructuredOutput"
        tool = {"tool_name": name if answers else f"mcp__homes__{name}", "tool_input": arguments}
        blocks = [{"type": "tool_use", "id": call, "name": tool["tool_name"], "input": arguments}]
        self.stream(blocks)
        self.send(blocks)
        if denial := (await self.fire("PreToolUse", **tool)).get("permissionDecisionReason"):
            self.transcript.append(denial)
        elif answers:
            return {"structured_output": arguments}
        elif (result := await self.run(self.tools[name], arguments)).get("is_error"):
            self.transcript.append(result["content"])  # no hook can change it
        else:
            reply = await self.fire("PostToolUse", **tool, tool_response=result["content"])
            self.transcript += [reply.get("updatedToolOutput", result["content"]), reply.get("additionalContext")]

    async def run(self, tool, arguments):
        """A tool is the SDK's own kind, or a plain function."""
        if hasattr(tool, "handler"):
            return await tool.handler(arguments)
        return {"content": [{"type": "text", "text": json.dumps(tool(**arguments), ensure_ascii=False)}]}

    async def say(self, texts):
        self.stream([{"type": "text", "text": text} for text in texts])
        display = await self.fire("MessageDisplay", delta="".join(texts), index=0, final=True)
        shown = display.get("displayContent", "".join(texts))
        self.send([{"type": "text", "text": shown}])
        return shown

    def stream(self, blocks):
        for event in anthropic_events({"content": blocks}):
            self.outbox.put_nowait({"type": "stream_event", "uuid": "u", "session_id": "session", "event": event})

    def send(self, blocks):
        self.outbox.put_nowait({"type": "assistant", "message": {"model": "scripted", "content": blocks}})

    async def connect(self): ...
    async def end_input(self): ...
    async def close(self): ...

    def is_ready(self):
        return True


def anthropic_events(message):
    """A message as Anthropic's API streams it."""
    start = {"id": "m", "model": "scripted", "usage": {"input_tokens": 1, "output_tokens": 1}}
    events = [{"type": "message_start", "message": {**start, **message, "content": []}}]
    for index, block in enumerate(message["content"]):
        if block["type"] == "text":
            empty, deltas = {"text": ""}, [{"type": "text_delta", "text": text} for text in _chunks(block["text"])]
        else:
            empty, deltas = {"input": {}}, [{"type": "input_json_delta", "partial_json": json.dumps(block["input"])}]
        events.append({"type": "content_block_start", "index": index, "content_block": {**block, **empty}})
        events += [{"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas]
        events.append({"type": "content_block_stop", "index": index})
    end = {"delta": {"stop_reason": message.get("stop_reason", "end_turn")}, "usage": {"output_tokens": 1}}
    return [*events, {"type": "message_delta", **end}, {"type": "message_stop"}]


_LETTERS = str.maketrans("0123456789", "ghijklmnop")


def _new_id():
    return f"id_{uuid4().hex[:8]}".translate(_LETTERS)  # so that none looks like a number


def _chunks(text):
    return [text[start : start + 12] for start in range(0, len(text), 12)] or [""]


def _answered_by(client, reply):
    """A client that is answered by `reply(body)`: with a response, or with a list of events to stream."""
    import httpx2

    def respond(request):
        answer = reply(json.loads(request.content))
        if not isinstance(answer, list):
            return httpx2.Response(200, json=answer)
        events = "".join(f"event: {each.get('type', 'message')}\ndata: {json.dumps(each)}\n\n" for each in answer)
        return httpx2.Response(200, text=events, headers={"content-type": "text/event-stream"})

    http = httpx2.AsyncClient if client.__name__.startswith("Async") else httpx2.Client
    transport = httpx2.MockTransport(respond)
    return client(api_key="unused", base_url="http://scripted.invalid", http_client=http(transport=transport))
