"""An OpenAI-compatible model server on loopback: ``python -m tests.fakes.openai_api``."""

from aiohttp import web

from tests.fakes.model_server import ModelServer, RefusedError, require, text_of

_STOPS = {"finished": "stop", "cut_off": "length", "refused": "content_filter", "failed": "abort"}


class OpenAiApi(ModelServer):
    """Serves "school-model". Past ``context`` it refuses, as vLLM does, or else ``truncates``.

    Set ``kind`` for the ways of one server: "ollama", "llama.cpp", "azure", "reasoning" (OpenAI's
    reasoning models), "no_schema" (refuses one) or "ignores_schema".
    """

    REFUSALS = {
        "quota": (429, "You exceeded your current quota.", "insufficient_quota"),
        "cache_full": (500, "Context size has been exceeded."),
        "filtered": (400, "The prompt triggered the content management policy.", "content_filter"),
    }

    def __init__(self, *, context=None, truncates=False, key=None, **options):
        super().__init__(**options)
        self.context, self.truncates, self.key = context, truncates, key
        self.names = ["school-model"]
        self.kind = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/v1"

    @property
    def environment(self):
        return {"OPENAI_BASE_URL": self.url, "SAYWELL_MODEL": f"openai:{self.names[0]}"}

    def routes(self):
        return [
            web.post("/v1/chat/completions", self.completion),
            web.get("/v1/models", self._all),
            web.get("/api/ps", self._loaded),
        ]

    def check(self, http, body):
        self._authorise(http)
        is_known = {body["model"], f"{body['model']}:latest"} & set(self.names)
        if not is_known and self.kind == "azure":
            raise RefusedError(404, "The API deployment does not exist.", "DeploymentNotFound")
        if not is_known and self.kind != "llama.cpp":
            raise RefusedError(404, f"The model `{body['model']}` does not exist.")
        self._check_parameters(body)
        roles = [each["role"] for each in body["messages"] if each["role"] != "system"]
        require(roles == ["user", "assistant"] * (len(roles) // 2) + ["user"], "must alternate")
        if self.context and not self.truncates:
            fits = _tokens(body) + body.get("max_tokens", 1) <= self.context
            require(fits, f"This model's maximum context length is {self.context} tokens.")

    def read(self, body):
        system = "".join(text_of(m["content"]) for m in body["messages"] if m["role"] == "system")
        schema = body.get("response_format", {}).get("json_schema", {}).get("schema")
        schema = None if self.kind == "ignores_schema" else schema
        return system, [each for each in body["messages"] if each["role"] != "system"], schema

    def write(self, body, text, stop, usage):
        read = min(_tokens(body), self.context or _tokens(body))
        message = {"role": "assistant", "content": text}
        return {
            "id": f"chatcmpl-{len(self.requests)}",
            "object": "chat.completion",
            "created": 0,
            "system_fingerprint": "fp_ollama" if self.kind == "ollama" else None,
            "model": body["model"],
            "choices": [{"index": 0, "message": message, "finish_reason": _STOPS.get(stop, stop)}],
            "usage": {
                "prompt_tokens": read,
                "completion_tokens": usage.output_tokens,
                "total_tokens": read + usage.output_tokens,
            },
        }

    def error(self, refused):
        details = {"code": refused.code, "param": refused.param}
        return {"error": {"message": str(refused), "type": "error", **details}}

    def _check_parameters(self, body):
        if self.kind == "reasoning":
            for name, code in ("max_tokens", "parameter"), ("temperature", "value"):
                if name in body:
                    raise RefusedError(400, "Not supported.", f"unsupported_{code}", param=name)
        if "reasoning_effort" in body:
            require(self.kind != "ollama", f'"{body["model"]}" does not support thinking')
            require(self.kind != "azure", "Unrecognized request argument: reasoning_effort")
        if "response_format" in body:
            require(self.kind != "no_schema", "response_format type must be text or json_object")

    async def _loaded(self, http):
        if self.kind != "ollama":
            raise web.HTTPNotFound
        models = [{"name": name, "context_length": self.context} for name in self.names]
        return web.json_response({"models": models})

    def _authorise(self, http):
        if self.key and http.headers.get("authorization") != f"Bearer {self.key}":
            raise RefusedError(401, f"Incorrect key: {http.headers.get('authorization')}")

    async def _all(self, http):
        self._authorise(http)
        limit = {"max_model_len": self.context} if self.context and not self.truncates else {}
        names = ["gpt-4o"] if self.kind == "azure" else self.names
        models = [{"id": name, "object": "model", **limit} for name in names]
        return web.json_response({"object": "list", "data": models})


def _tokens(body):
    prompt = "\n".join(text_of(message["content"]) for message in body["messages"])
    return max(len(prompt) // 4, len(prompt.split()))


if __name__ == "__main__":
    OpenAiApi.main()
