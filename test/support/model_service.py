"""A language model on loopback. It speaks the OpenAI protocol, and refuses what its provider refuses."""

import json
import threading
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "test-model-key"
MODELS = {"deepseek": "deepseek-v4-pro", "qwen": "qwen3-32b", "openai": "gpt-5", "ollama": "llama3.1:8b"}
_OPENAI_FIELDS = {"model", "messages", "stream", "tools", "tool_choice", "temperature", "max_completion_tokens"}


def says(text):
    return {"content": text}


def is_cut_off(reply):
    return reply | {"finish_reason": "length"}


def calls(name, **arguments):
    function = {"name": name, "arguments": json.dumps(arguments)}
    return {"content": None, "tool_calls": [{"id": f"call_{name}", "type": "function", "function": function}]}


def refusal(provider, request, authorization):
    """Why that provider would answer with an error, if it would."""
    messages, tools = request["messages"], [tool["function"] for tool in request.get("tools", ())]
    is_forced = request.get("tool_choice", "auto") not in ("auto", "none")
    if provider != "ollama" and authorization != f"Bearer {KEY}":
        return "wrong key"
    if provider == "openai":
        return ", ".join(request.keys() - _OPENAI_FIELDS) or ("max_tokens" in request and "max_tokens")
    if any(message["role"] == "developer" for message in messages):
        return "unknown role"
    if provider == "deepseek":
        if any(message.get("tool_calls") and "reasoning_content" not in message for message in messages):
            return "the reasoning was not passed back"
        if any(tool.get("strict") or "$ref" in json.dumps(tool) for tool in tools):
            return "strict or nested tool"
    if provider == "qwen":
        if request.get("enable_thinking", True) and not request.get("stream"):
            return "thinking needs streaming"
        if any(message["role"] == "system" for message in messages[1:]):
            return "a system message that is not the first"
    return is_forced and "forced tool"


class ModelService(ThreadingHTTPServer):
    """Gives the replies in `script` in turn: a message, an HTTP status, raw bytes, or None to keep silent."""

    def __init__(self, provider):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.provider, self.script, self.requests, self.refusals = provider, deque(), [], []
        self.closing = threading.Event()
        self.settings = {"model": MODELS[provider], "api_base_url": f"http://127.0.0.1:{self.server_port}/v1"}
        self.settings |= {} if provider == "ollama" else {"api_key": KEY}

    def will(self, *replies):
        self.script, self.requests = deque(replies), []

    @property
    def heard(self):
        """All that was sent since the script was set, as text."""
        return json.dumps(self.requests, ensure_ascii=False)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        service.requests.append(request)
        if reason := refusal(service.provider, request, self.headers["Authorization"]):
            service.refusals.append(reason)
            return self._send(400, {"error": {"message": reason}})
        reply = service.script.popleft() if service.script else 400
        if reply is None:
            return service.closing.wait()
        if isinstance(reply, int):
            return self._send(reply, {"error": {"message": "refused"}})
        if isinstance(reply, bytes):
            return self._send(200, reply)
        thought = {"reasoning_content": "让我想想。"} if service.provider == "deepseek" else {}
        choice = {"index": 0, "message": {"role": "assistant", **thought, **reply}}
        choice["finish_reason"] = choice["message"].pop(
            "finish_reason", "tool_calls" if "tool_calls" in reply else "stop"
        )
        body = {"id": "1", "object": "chat.completion", "created": 1, "model": request["model"], "choices": [choice]}
        return self._send(200, body)

    def _send(self, status, body):
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass
