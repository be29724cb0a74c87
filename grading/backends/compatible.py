"""A server that speaks OpenAI's chat protocol, such as Ollama, vLLM or llama.cpp."""

import re
import secrets
from dataclasses import dataclass, field
from typing import Any, Literal

import openai
from openai.types.chat import ChatCompletion

from grading import thinking
from grading.backends.truncation import ENLARGE, check_all_read
from grading.backends.wire import MISSHAPEN, alternating, is_address, is_transient, retry_after
from grading.errors import (
    ModelAccessError,
    ModelBusyError,
    ModelError,
    ModelGoneError,
    RequestTooLongError,
)
from grading.model import GREETING, Reply, Request, Usage

TEMPERATURE = 0.7
"""Sent wherever it is taken: a server's default may be zero, making three samples one."""

_STOPS: dict[str | None, Literal["finished", "cut_off", "refused"]] = {
    "stop": "finished",
    # Some servers give no reason, or their own word for the usual one.
    None: "finished",
    "eos": "finished",
    "eos_token": "finished",
    "length": "cut_off",
    "content_filter": "refused",
}
_OVERFLOW = re.compile(r"context.(length|size|window)|max_model_len", re.IGNORECASE)
# OpenAI's reasoning models refuse the first two, and models that do not reason refuse the last.
_DISPENSABLE = {
    "max_tokens": re.compile(r"use .?max_completion_tokens", re.IGNORECASE),
    "temperature": re.compile(r"unsupported \w+: .?temperature|support temperature", re.IGNORECASE),
    "reasoning_effort": re.compile(r"reasoning.effort|support thinking|think value", re.IGNORECASE),
}
_NO_SUCH_MODEL = re.compile(r"DeploymentNotFound|model_not_found|Invalid model name")
_FORMAT = re.compile(r"response_format|json_schema", re.IGNORECASE)
_BAD_ADDRESS = "Check that it is running, and that OPENAI_BASE_URL is its address, ending in /v1."


@dataclass(frozen=True)
class Served:
    """One model on the server."""

    client: openai.AsyncOpenAI
    name: str
    context: int | None = None
    refused: set[str] = field(default_factory=set)
    """The parameters that the server has refused for this model, which are not sent again."""

    @property
    def id(self) -> str:
        """Return the pin."""
        return f"openai:{self.name}"

    async def complete(self, request: Request) -> Reply:
        """Make one draw, with a seed of its own."""
        messages: list[Any] = [
            {"role": "system", "content": request.system},
            *({"role": each.role, "content": each.text} for each in alternating(request.messages)),
        ]
        prompt = "\n".join(message["content"] for message in messages)
        # vLLM refuses an allowance that might overrun its context. Unasked, it gives what is left.
        fits = not self.context or len(prompt.encode()) + request.max_tokens < self.context
        options: dict[str, Any] = {
            "messages": messages,
            "temperature": TEMPERATURE,
            "seed": secrets.randbits(31),
            "reasoning_effort": request.effort,
        }
        if fits:
            options["max_tokens"] = request.max_tokens
        if request.schema:
            answer = {"name": "answer", "strict": True, "schema": {**request.schema}}
            options["response_format"] = {"type": "json_schema", "json_schema": answer}
        try:
            completion = await self._create(options)
        except (openai.APIError, ValueError) as error:
            # Azure's filter answers a prompt with an error, where others answer with a refusal.
            if getattr(error, "code", None) == "content_filter":
                return Reply(text="", stop="refused")
            raise _translate(error, self.name) from None
        try:
            reply = _reply(completion)
        except MISSHAPEN:
            raise ModelBusyError(f"The model server sent no completion. {_BAD_ADDRESS}") from None
        check_all_read(prompt, reply.usage, await _ollama_context(self.client, completion))
        return reply

    async def _create(self, options: dict[str, Any]) -> ChatCompletion:
        """Send a request, and again without each parameter that the server says it cannot take."""
        while True:
            sent = {name: each for name, each in options.items() if name not in self.refused}
            if "max_tokens" in self.refused & options.keys():
                sent["max_completion_tokens"] = options["max_tokens"]
            try:
                completion: ChatCompletion = await self.client.chat.completions.create(
                    model=self.name, **sent
                )
            except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                if not (blamed := _blamed_parameters(error) & sent.keys()):
                    raise
                self.refused.update(blamed)
            else:
                return completion


class Service:
    """The server at ``OPENAI_BASE_URL``."""

    def __init__(self, url: str, key: str) -> None:
        # Left to itself, the SDK would send a school's transcripts to OpenAI's cloud.
        if not is_address(url):
            raise ModelAccessError(
                "An openai: model needs its server's address. "
                "Set OPENAI_BASE_URL, such as http://localhost:11434/v1 for Ollama."
            )
        if not key.isascii():
            raise ModelAccessError("OPENAI_API_KEY has a character that no key has. Copy it again.")
        self._client = openai.AsyncOpenAI(
            base_url=url,
            api_key=key or "none",
            max_retries=0,
            timeout=openai.Timeout(900, connect=10),
        )
        self._models: dict[str, Served] = {}

    async def open(self, name: str) -> Served:
        """Return a model, checking the first time that the server has it."""
        if name not in self._models:
            listed = await self._contexts(name)
            is_unlisted = listed and not listed.keys() & {name, f"{name}:latest"}
            if is_unlisted and not await self._is_deployed(name):
                raise _gone(name, f" It has {', '.join(sorted(listed)[:10])}.")
            self._models[name] = Served(self._client, name, listed.get(name))
        return self._models[name]

    async def close(self) -> None:
        """Close the client's connections."""
        await self._client.close()

    async def _is_deployed(self, name: str) -> bool:
        """Try an unlisted name: Azure lists models, but is called by a deployment's name."""
        # llama.cpp answers to any name with whatever it has loaded, so an answer alone is no proof.
        return await self._answers_to(name) and not await self._answers_to("no-such-model")

    async def _answers_to(self, name: str) -> bool:
        try:
            await Served(self._client, name).complete(GREETING)
        except ModelGoneError:
            return False
        return True

    async def _contexts(self, name: str) -> dict[str, int | None]:
        """List the models, each with its context length if given. Not every server has a list."""
        try:
            page = await self._client.models.list(timeout=15)
            return {each.id: getattr(each, "max_model_len", None) for each in page.data or ()}
        except openai.APIError as error:
            # A gateway may allow a key nothing but completions.
            if getattr(error, "status_code", None) in (400, 403, 404, 405, 501):
                return {}
            raise _translate(error, name) from None
        except MISSHAPEN:
            raise ModelAccessError(f"The model server sent no list. {_BAD_ADDRESS}") from None


async def _ollama_context(client: openai.AsyncOpenAI, completion: ChatCompletion) -> int | None:
    """Ask Ollama, each time: it knows only while the model is loaded, and a restart changes it."""
    if completion.system_fingerprint != "fp_ollama":
        return None
    address = str(client.base_url).rstrip("/").removesuffix("/v1") + "/api/ps"
    names = (completion.model, f"{completion.model}:latest")
    try:
        loaded = await client.get(address, cast_to=dict[str, Any], options={"timeout": 5})
        contexts = [each["context_length"] for each in loaded["models"] if each["name"] in names]
        return int(contexts[0])
    except (openai.APIError, *MISSHAPEN):
        # An old release does not say, and a proxy may pass on nothing but /v1.
        return None


def _blamed_parameters(error: openai.APIStatusError) -> set[str]:
    named = error.param if (error.code or "").startswith("unsupported") else None
    return {
        name for name, words in _DISPENSABLE.items() if name == named or words.search(error.message)
    }


def _reply(completion: ChatCompletion) -> Reply:
    choice, usage = completion.choices[0], completion.usage
    content = choice.message.content or ""
    stop = "refused" if choice.message.refusal else _STOPS.get(choice.finish_reason, "failed")
    # Cut off before any closing tag, it may be thinking from first to last.
    is_doubtful = stop == "cut_off" and thinking.END not in content
    text = "" if is_doubtful else thinking.without_thinking(content)
    return Reply(
        text=text,
        stop="failed" if stop == "finished" and not text else stop,
        model=completion.model or "",
        usage=Usage(
            input_tokens=usage.prompt_tokens or 0, output_tokens=usage.completion_tokens or 0
        )
        if usage
        else Usage(),
    )


def _translate(error: Exception, name: str) -> ModelError:
    """Say what to do, in our own words: a server's message can repeat part of the request."""
    if isinstance(error, openai.APITimeoutError):
        return ModelBusyError("The model server did not answer in time. Try again shortly.")
    if not isinstance(error, openai.APIStatusError):
        return ModelBusyError(f"The model server cannot be reached. {_BAD_ADDRESS}")
    status = error.status_code
    # llama.cpp speaks of its context in a 500 too, when many requests together have filled it.
    if status == 413 or (status < 500 and _OVERFLOW.search(error.message)):
        return RequestTooLongError(f"The request does not fit the model's context. {ENLARGE}")
    if _NO_SUCH_MODEL.search(f"{error.code} {error.message}") or (
        status == 404 and "model" in error.message.lower()
    ):
        return _gone(name)
    if status == 402 or error.code == "insufficient_quota":
        return ModelAccessError("The model server's quota is used up. Raise it, then try again.")
    if is_transient(status, error.response.headers):
        advice = (
            f"If this goes on: {ENLARGE}"
            if _OVERFLOW.search(error.message)
            else "Try again shortly."
        )
        wait = retry_after(error.response.headers)
        return ModelBusyError(f"The model server is busy (HTTP {status}). {advice}", wait)
    if status in (401, 403):
        return ModelAccessError("The model server refused the key. Check OPENAI_API_KEY.")
    if status in (404, 405):
        return ModelAccessError(f"The model server has no chat endpoint there. {_BAD_ADDRESS}")
    if _FORMAT.search(error.message):
        return ModelAccessError(
            f"The model server rejected response_format with a JSON schema (HTTP {status}), "
            "which grading needs. Upgrade the server, or choose a model that supports it."
        )
    return ModelAccessError(
        f"The model server rejected the request (HTTP {status}). Its log says why."
    )


def _gone(name: str, others: str = "") -> ModelGoneError:
    return ModelGoneError(
        f"The model server has no model {name}.{others} "
        "Load it there, or set SAYWELL_MODEL to another for new sessions."
    )
