"""Anthropic's Messages and Models APIs on loopback: ``python -m tests.fakes.anthropic_api``."""

from aiohttp import web

from tests.fakes.model_server import ModelServer, RefusedError, require, text_of

KEY = "sk-ant-loopback"

_FIELDS = {"model", "max_tokens", "system", "messages", "output_config", "cache_control"}
_KEYWORDS = {
    *("type", "properties", "required", "additionalProperties", "items", "enum", "const"),
    *("anyOf", "allOf", "$ref", "$defs", "title", "description", "format", "pattern", "minItems"),
}
_TYPES = {
    400: "invalid_request_error",
    401: "authentication_error",
    402: "billing_error",
    403: "permission_error",
    404: "not_found_error",
    429: "rate_limit_error",
    529: "overloaded_error",
}
_STOPS = {
    "finished": "end_turn",
    "cut_off": "max_tokens",
    "refused": "refusal",
    "failed": "schema_enforcement_failed",
}


class AnthropicApi(ModelServer):
    """Refuses what the API refuses. Any other fault's name is sent as the stop reason."""

    REFUSALS = {
        "monthly_cap": (429, "Monthly cap reached.", "enforced_spend_limit_reached"),
        "spend_limit": (400, "You have reached your specified API usage limits."),
        "low_credit": (400, "Your credit balance is too low to access the Anthropic API."),
        "too_long": (400, "prompt is too long: 214511 tokens > 200000 maximum"),
        "retention": (400, "This model requires data retention to be enabled."),
        "final_500": (500, "Internal error.", None, {"x-should-retry": "false"}),
        "passing_400": (400, "Not ready.", None, {"x-should-retry": "true"}),
        "long_wait": (429, "Rate limited.", None, {"retry-after": "60"}),
        "ramp_limit": (429, "Usage rose too quickly.", "ramp_limit_exceeded"),
    }

    def __init__(self, **options):
        super().__init__(**options)
        self.lifecycles = {
            "claude-sonnet-5-6": "active",
            "claude-sonnet-5-5": "active",
            "claude-opus-5-6": "active",
            "claude-haiku-5-5": "active",
            "claude-haiku-4-5-20251001": "active",
            "claude-opus-4-5-20251101": "deprecated",
            "claude-sonnet-4-5-20250929": "retired",
        }
        self.has_models_api = True
        self.lookups = 0
        self._cached = set()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def environment(self):
        return {"ANTHROPIC_BASE_URL": self.url, "ANTHROPIC_API_KEY": KEY}

    def routes(self):
        return [web.post("/v1/messages", self.completion), web.get("/v1/models/{id}", self._info)]

    def check(self, http, body):
        name = self._snapshot(http, body.get("model"))
        if self.lifecycles[name] == "retired":
            raise RefusedError(404, f"model: {name}")
        require(body.keys() <= _FIELDS | {"metadata"}, f"not permitted: {body.keys() - _FIELDS}")
        require(0 < body.get("max_tokens", 0) <= 128_000, "max_tokens: out of range")
        roles = [message["role"] for message in body["messages"]]
        require(roles[:1] == ["user"], "the first message must use the user role")
        require(roles[-1] == "user", "this model does not support prefill")
        require(set(roles) <= {"user", "assistant"}, "unexpected role")
        contents = [body.get("system", "-"), *(each["content"] for each in body["messages"])]
        require(all(text_of(each).strip() for each in contents), "text must not be blank")
        output = body.get("output_config", {})
        require("effort" not in output or "haiku-4-5" not in name, "effort is not supported")
        if "format" in output:
            require(output["format"]["type"] == "json_schema", "unknown format")
            _check_schema(output["format"]["schema"])

    def read(self, body):
        schema = body.get("output_config", {}).get("format", {}).get("schema")
        return text_of(body.get("system", "")), body["messages"], schema

    def write(self, body, text, stop, usage):
        marked = [each["text"] for each in body.get("system", ()) if "cache_control" in each]
        prefix = (body["model"], str(body.get("output_config")), *marked)
        tokens = len("".join(marked)) // 4
        tokens = tokens if tokens >= 512 else 0
        hit = prefix in self._cached
        self._cached.add(prefix)
        thinking = {"type": "thinking", "thinking": "", "signature": "loopback"}
        return {
            "id": f"msg_{len(self.requests)}",
            "type": "message",
            "role": "assistant",
            "model": body["model"],
            "content": [thinking, *([{"type": "text", "text": text}] if text else [])],
            "stop_reason": _STOPS.get(stop, stop),
            "stop_details": {"type": "refusal", "category": "bio"} if stop == "refused" else None,
            "usage": {
                "input_tokens": max(0, usage.input_tokens - tokens),
                "cache_creation_input_tokens": None if hit else tokens,
                "cache_read_input_tokens": tokens if hit else None,
                "output_tokens": usage.output_tokens,
            },
        }

    def error(self, refused):
        error = {"type": _TYPES.get(refused.status, "api_error"), "message": str(refused)}
        details = {"details": {"error_code": refused.code}} if refused.code else {}
        return {"type": "error", "error": error | details}

    def _snapshot(self, http, name):
        bearer = http.headers.get("authorization", "").removeprefix("Bearer ")
        if http.headers.get("x-api-key", bearer) != KEY:
            raise RefusedError(401, "invalid API key")
        require("anthropic-version" in http.headers, "anthropic-version: header is required")
        for known in self.lifecycles:
            if name in (known, known.partition("-2025")[0]):
                return known
        raise RefusedError(404, f"model: {name}")

    async def _info(self, http):
        self.lookups += 1
        if not self.has_models_api:
            raise web.HTTPNotFound
        name = self._snapshot(http, http.match_info["id"])
        active = self.lifecycles[name] == "active"
        return web.json_response(
            {
                "type": "model",
                "id": name,
                "display_name": name,
                "created_at": "2026-01-01T00:00:00Z",
                "lifecycle": self.lifecycles[name],
                "retires_at": None if active else "2027-01-22T00:00:00Z",
                "max_tokens": 64_000,
                "capabilities": {
                    "effort": {"supported": "haiku-4-5" not in name},
                    "structured_outputs": {"supported": True},
                },
            }
        )


def _check_schema(schema):
    require(schema.keys() <= _KEYWORDS, f"unsupported keywords: {schema.keys() - _KEYWORDS}")
    require(schema.get("minItems", 0) <= 1, "minItems must be 0 or 1")
    if schema.get("type") == "object":
        require(schema.get("additionalProperties") is False, "additionalProperties must be false")
    for inner in (
        *schema.get("properties", {}).values(),
        *schema.get("$defs", {}).values(),
        *schema.get("anyOf", ()),
        *([schema["items"]] if "items" in schema else ()),
    ):
        _check_schema(inner)


if __name__ == "__main__":
    AnthropicApi.main()
