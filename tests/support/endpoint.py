"""A scripted OpenAI-compatible server on loopback, for sync tests, async tests and benchmarks.

    with Endpoint() as endpoint:                    # every sentence supported
    with Endpoint(error(500), valid) as endpoint:   # one step for each request; the last repeats
    with Endpoint(lambda request: completion(request.verdict(label="unsupported"))) as endpoint:

A step is a `Reply`, or a function from a `Request` to one.
"""

import asyncio
import json
import re
import socket
import threading
from collections import deque
from contextlib import contextmanager
from dataclasses import dataclass, field

from aiohttp import web

USAGE = {"prompt_tokens": 1000, "completion_tokens": 100, "total_tokens": 1100}


@dataclass
class Request:
    path: str
    """With its query."""
    headers: dict
    """By lower-case name."""
    text: str
    """The body as it was sent."""

    @property
    def body(self):
        return json.loads(self.text)

    @property
    def prompt(self):
        """The first user message, which holds the event."""
        return next(m["content"] for m in self.body["messages"] if m["role"] == "user")

    @property
    def schema(self):
        """From `response_format`, or else from the end of the system message."""
        body = self.body
        if strict := body.get("response_format", {}).get("json_schema"):
            return strict["schema"]
        return json.loads(body["messages"][0]["content"].rpartition("\n")[2])

    @property
    def sentences(self):
        """The text of each sentence to label, by its key."""
        return dict(re.findall(r"<(s\d+)>(.*?)</\1>", self.prompt, re.DOTALL))

    @property
    def chunks(self):
        return dict(re.findall(r"<(c\d+)>(.*?)</\1>", self.prompt, re.DOTALL))

    def verdict(self, label="supported", **fields):
        """A valid reply, built from the schema. `label` may be a function of a sentence's text."""
        schema = self.schema
        verdict = _fill(schema, schema)
        texts = self.sentences if callable(label) else {}
        evidence = [int(key[1:]) for key in verdict.get("chunks", {})][:1]
        for key, sentence in verdict.get("sentences", {}).items():
            sentence["label"] = label(texts[key]) if callable(label) else label
            sentence["evidence"] = list(evidence)
        return verdict | fields


def _fill(node, root):
    if "$ref" in node:
        return _fill(root["$defs"][node["$ref"].rpartition("/")[2]], root)
    if "enum" in node:
        return node["enum"][0]
    if node["type"] == "object":
        return {key: _fill(value, root) for key, value in node["properties"].items()}
    return {"array": [], "boolean": False, "integer": 1, "string": "No fault."}[node["type"]]


@dataclass
class Reply:
    body: str | bytes = ""
    status: int = 200
    headers: dict = field(default_factory=lambda: {"Content-Type": "application/json"})
    delay: float = 0
    drip: float = 0
    """Seconds between one byte and the next."""
    hang_up: bool = False


HANG = Reply(delay=3600)
HANG_UP = Reply(hang_up=True)


def completion(content, *, finish_reason="stop", usage=USAGE, **message):
    """A chat completion. A dict as `content` is sent as its JSON."""
    text = json.dumps(content) if isinstance(content, dict) else content
    message = {"role": "assistant", "content": text, **message}
    choice = {"index": 0, "message": message, "finish_reason": finish_reason}
    body = {"id": "1", "object": "chat.completion", "choices": [choice], "usage": usage}
    return Reply(json.dumps(body))


def error(status, message="Something went wrong.", *, headers=None, **fields):
    body = json.dumps({"error": {"message": message, **fields}})
    return Reply(body, status, {"Content-Type": "application/json", **(headers or {})})


def valid(request):
    return completion(request.verdict())


@contextmanager
def refusing_url():
    """A loopback address that refuses connections, and that nothing else can take meanwhile."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}/v1"


class Endpoint:
    """`delay` may be set at any time. `keep` bounds `requests`; `count` counts them all."""

    def __init__(self, *steps, delay=0.0, keep=10_000):
        self.delay = delay
        self.requests = []
        self.count = 0
        self.in_flight = 0
        self.most_in_flight = 0
        self._keep = keep
        self.script(*steps)

    def script(self, *steps):
        """Replace what is left of the script."""
        self._steps = deque(steps or [valid])

    def __enter__(self):
        listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
        self.base_url = f"http://127.0.0.1:{listener.getsockname()[1]}/v1"
        ready = threading.Event()
        self._thread = threading.Thread(
            target=lambda: asyncio.run(self._serve(listener, ready)), daemon=True
        )
        self._thread.start()
        assert ready.wait(30), "the scripted endpoint did not start"
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join(30)

    async def _serve(self, listener, ready):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        app = web.Application(client_max_size=64 * 2**20)
        app.router.add_post("/{prefix:.*}chat/completions", self._handle)
        runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05
        )
        await runner.setup()
        await web.SockSite(runner, listener, backlog=1024).start()
        ready.set()
        await self._stop.wait()
        await runner.cleanup()

    async def _handle(self, http):
        headers = {name.lower(): value for name, value in http.headers.items()}
        request = Request(http.path_qs, headers, (await http.read()).decode())
        self.count += 1
        if len(self.requests) < self._keep:
            self.requests.append(request)
        steps = self._steps
        step = steps.popleft() if len(steps) > 1 else steps[0]
        self.in_flight += 1
        self.most_in_flight = max(self.most_in_flight, self.in_flight)
        try:
            return await self._send(http, step(request) if callable(step) else step)
        finally:
            self.in_flight -= 1

    async def _send(self, http, reply):
        await asyncio.sleep(self.delay + reply.delay)
        body = reply.body.encode() if isinstance(reply.body, str) else reply.body
        if reply.hang_up:
            http.transport.abort()
        if not reply.drip:
            return web.Response(body=body, status=reply.status, headers=reply.headers)
        response = web.StreamResponse(status=reply.status, headers=reply.headers)
        await response.prepare(http)
        for byte in body:
            await response.write(bytes([byte]))
            await asyncio.sleep(reply.drip)
        return response
