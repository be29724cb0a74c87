"""A language model in llama.cpp: the persona's lines, and any other request for words."""

import secrets
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import xllamacpp

from grading.backends.local.child import threads
from grading.errors import ModelAccessError, RequestTooLongError
from grading.model import Message, Reply, Request, Usage

CONTEXT_TOKENS = 4_096

# A small model rambles, and slowly, so it is stopped long before a full-size one would be.
_TEXT_TOKENS = 160
_JSON_TOKENS = 1_024
_BOUNDS = {"string": {"maxLength": 300}, "array": {"maxItems": 8}}
_SAMPLING = {"temperature": 0.7, "min_p": 0.05, "repeat_penalty": 1.1, "repeat_last_n": 256}


class Chat:
    """A loaded GGUF model. It keeps what it has read, so a next turn costs only its own words."""

    def __init__(self, file: Path) -> None:
        settings = xllamacpp.CommonParams()
        settings.model.path = str(file)
        settings.n_ctx = CONTEXT_TOKENS
        settings.n_parallel = 1
        settings.cache_ram_mib = 768
        settings.n_cache_reuse = 16
        settings.warmup = False
        settings.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
        settings.cpuparams.n_threads = settings.cpuparams_batch.n_threads = threads()
        # The runtime always listens on a loopback port. Nobody is given its key.
        settings.api_keys = [secrets.token_hex()]
        settings.ui = False
        try:
            self._server = xllamacpp.Server(settings)
        except RuntimeError:
            raise ModelAccessError(
                f"{file} could not be loaded. Check that there is enough free memory; if there is, "
                "the file is damaged or no chat model, so delete it or change SAYWELL_MODEL."
            ) from None

    def complete(self, request: Request) -> Reply:
        """Draw a reply, forgetting the oldest messages if there is no room for them all."""
        messages = request.messages
        while True:
            answer = self._server.handle_chat_completions(_body(request, messages))
            if not _ran_out_of_room(answer):
                return _reply(answer)
            if len(messages) <= 1:
                raise RequestTooLongError(
                    f"That is too long for the embedded model, which reads {CONTEXT_TOKENS:,} "
                    "tokens at a time. Shorten it, or set SAYWELL_MODEL to a larger model."
                )
            messages = latest_half(messages)


def latest_half(messages: Sequence[Message]) -> tuple[Message, ...]:
    """Drop the older half, and begin with the user, as many chat templates insist."""
    kept = tuple(messages[len(messages) // 2 :])
    return kept[1:] if len(kept) > 1 and kept[0].role == "assistant" else kept


def bounded(schema: Any) -> Any:
    """Limit a schema's open-ended strings and lists, so that the answer closes its brackets."""
    if isinstance(schema, Mapping):
        closed = any(key in schema for key in ("enum", "const", "minLength", "minItems"))
        bounds = {} if closed else _BOUNDS.get(str(schema.get("type")), {})
        return {**bounds, **{key: bounded(value) for key, value in schema.items()}}
    return [bounded(each) for each in schema] if isinstance(schema, list | tuple) else schema


def _body(request: Request, messages: Sequence[Message]) -> dict[str, Any]:
    said = [("system", request.system), *((each.role, each.text) for each in messages)]
    body = {
        "messages": [{"role": role, "content": _inert(text)} for role, text in said if text],
        "max_tokens": min(request.max_tokens, _JSON_TOKENS if request.schema else _TEXT_TOKENS),
        "seed": secrets.randbits(31),
        "chat_template_kwargs": {"enable_thinking": False},
        **_SAMPLING,
    }
    if request.schema:
        answer = {"name": "answer", "schema": bounded(request.schema)}
        body["response_format"] = {"type": "json_schema", "json_schema": answer}
    return body


def _inert(text: str) -> str:
    # The runtime would read a typed "<|im_start|>" as the start of a new message.
    return text.replace("<|", "< |").encode(errors="replace").decode()


def _ran_out_of_room(answer: Mapping[str, Any]) -> bool:
    if "choices" in answer:
        return bool(answer["usage"]["total_tokens"] >= CONTEXT_TOKENS)
    return bool(answer.get("error", answer).get("type") == "exceed_context_size_error")


def _reply(answer: Mapping[str, Any]) -> Reply:
    if "choices" not in answer:
        return Reply(text="", stop="failed")
    [choice], usage = answer["choices"], answer["usage"]
    cached = usage["prompt_tokens_details"]["cached_tokens"]
    return Reply(
        text=choice["message"]["content"] or "",
        stop="finished" if choice["finish_reason"] == "stop" else "cut_off",
        usage=Usage(
            input_tokens=usage["prompt_tokens"] - cached,
            cache_read_tokens=cached,
            output_tokens=usage["completion_tokens"],
        ),
    )
