"""Claude, through the ``anthropic`` SDK."""

import logging
import re
from dataclasses import dataclass
from typing import Literal

import anthropic
from anthropic.types import Message, ModelInfo, OutputConfigParam, TextBlockParam

from grading.backends.wire import MISSHAPEN, alternating, is_address, is_transient, retry_after
from grading.errors import (
    ModelAccessError,
    ModelBusyError,
    ModelError,
    ModelGoneError,
    RequestTooLongError,
)
from grading.model import Reply, Request, Usage

log = logging.getLogger(__name__)

_STOPS: dict[str | None, Literal["finished", "cut_off", "refused"]] = {
    "end_turn": "finished",
    "max_tokens": "cut_off",
    "model_context_window_exceeded": "cut_off",
    "refusal": "refused",
}
# Only generation 4.5 and earlier have aliases. A later id is a snapshot, with no date.
_ALIAS = re.compile(r"claude-[a-z]+-4(-[0-5])?|.*-latest")
_SPEND_LIMIT = re.compile(r"spend.limit|usage limit|credit balance", re.IGNORECASE)
_TOO_LONG = re.compile(r"(prompt|input) is too long|exceeds? (the )?context", re.IGNORECASE)
_BAD_ADDRESS = "Check ANTHROPIC_BASE_URL and the network."


@dataclass(frozen=True)
class Claude:
    """One snapshot of Claude."""

    client: anthropic.AsyncAnthropic
    name: str
    takes_effort: bool
    output_limit: int | None = None

    @property
    def id(self) -> str:
        """Return the pin."""
        return f"anthropic:{self.name}"

    async def complete(self, request: Request) -> Reply:
        """Make one draw. The API takes no temperature or seed, and always samples."""
        output: OutputConfigParam = {"effort": request.effort} if self.takes_effort else {}
        if request.schema:
            output["format"] = {"type": "json_schema", "schema": dict(request.schema)}
        prefix: TextBlockParam = {
            "type": "text",
            "text": request.system,
            "cache_control": {"type": "ephemeral"},
        }
        try:
            message = await self.client.messages.create(
                model=self.name,
                max_tokens=min(request.max_tokens, self.output_limit or request.max_tokens),
                system=[prefix] if request.system.strip() else anthropic.omit,
                messages=[
                    {"role": "user", "content": each.text}
                    if each.role == "user"
                    else {"role": "assistant", "content": each.text}
                    for each in alternating(request.messages)
                ],
                output_config=output or anthropic.omit,
                # A conversation is sent again at each turn. A transcript for grading is not.
                cache_control=anthropic.omit if request.schema else {"type": "ephemeral"},
                # Thinking can fill the whole allowance, at some tens of tokens a second.
                timeout=anthropic.Timeout(60 + request.max_tokens / 30, connect=10),
            )
        except (anthropic.APIError, ValueError) as error:
            raise _translate(error, self.name) from None
        try:
            return _reply(message)
        except MISSHAPEN:
            raise ModelBusyError(
                f"The answer did not come from Claude's API. {_BAD_ADDRESS}"
            ) from None


class Service:
    """Anthropic's API, or a gateway to it."""

    def __init__(self, url: str, key: str) -> None:
        if not key or not key.isascii():
            raise ModelAccessError(
                "Claude needs a key. Set ANTHROPIC_API_KEY to one from platform.claude.com, "
                "or choose another model with SAYWELL_MODEL."
            )
        if url and not is_address(url):
            raise ModelAccessError("ANTHROPIC_BASE_URL is not a web address. Mend it, or unset it.")
        self._client = anthropic.AsyncAnthropic(
            api_key=key,
            base_url=url or "https://api.anthropic.com",
            max_retries=0,
            # The default client walks its whole pool at each request, and a class opens hundreds.
            http_client=anthropic.DefaultAioHttpClient(),
        )
        self._models: dict[str, Claude] = {}

    async def open(self, name: str) -> Claude:
        """Return the snapshot that a name stands for, looking it up the first time."""
        if name not in self._models:
            info = await self._look_up(name)
            # Of the models with structured output, only Haiku 4.5 refuses an effort.
            model = Claude(self._client, name, takes_effort="haiku-4-5" not in name)
            if info:
                effort = info.capabilities and info.capabilities.effort
                takes_effort = effort.supported if effort else model.takes_effort
                model = Claude(self._client, info.id, takes_effort, info.max_tokens)
            self._models[name] = self._models[model.name] = model
        return self._models[name]

    async def close(self) -> None:
        """Close the client's connections."""
        await self._client.close()

    async def _look_up(self, name: str) -> ModelInfo | None:
        """Ask the Models API. A gateway may have none, and only an alias cannot do without."""
        try:
            info = await self._client.models.retrieve(name, timeout=15)
        except (anthropic.APIError, ValueError) as error:
            failure = _translate(error, name)
            can_go_on = isinstance(failure, ModelBusyError) and not _ALIAS.fullmatch(name)
            if not (can_go_on or _lacks_models_api(error, name)):
                raise failure from None
        else:
            if isinstance(info, ModelInfo) and info.id:
                return _usable(info)
        if _ALIAS.fullmatch(name):
            raise ModelAccessError(
                f"{name} is an alias, and this server cannot say for which snapshot. "
                "Set SAYWELL_MODEL to the id that ends in a date."
            )
        return None


def _lacks_models_api(error: Exception, name: str) -> bool:
    """Tell a gateway's refusal of the route from the API's word on the key or the model."""
    if not isinstance(error, anthropic.APIStatusError):
        return False
    if error.status_code == 404:
        # A gateway may repeat the path, which ends in the model's name.
        return name not in (error.api_message or "").replace(f"/{name}", "")
    if error.status_code == 403:
        return error.type != "permission_error"
    return error.status_code in (400, 405, 501)


def _usable(info: ModelInfo) -> ModelInfo:
    if info.lifecycle == "retired":
        raise _gone(info.id)
    structured = info.capabilities and info.capabilities.structured_outputs
    if structured and not structured.supported:
        raise ModelAccessError(f"{info.id} has no structured output. Choose a newer model.")
    if info.lifecycle == "deprecated":
        log.warning(
            "%s is deprecated and retires on %s. Set SAYWELL_MODEL to a current model before then.",
            info.id,
            str(info.retires_at)[:10] if info.retires_at else "a date to be announced",
        )
    return info


def _reply(message: Message) -> Reply:
    texts = [block.text for block in message.content if block.type == "text"]
    stop = _STOPS.get(message.stop_reason, "failed")
    if stop == "refused":
        category = getattr(message.stop_details, "category", None)
        log.warning("Claude refused a request (category: %s).", category or "none given")
    usage = message.usage
    return Reply(
        text=texts[-1] if texts else "",
        stop="failed" if stop == "finished" and not texts else stop,
        model=message.model or "",
        usage=Usage(
            input_tokens=usage.input_tokens or 0,
            cache_write_tokens=usage.cache_creation_input_tokens or 0,
            cache_read_tokens=usage.cache_read_input_tokens or 0,
            output_tokens=usage.output_tokens or 0,
        )
        if usage
        else Usage(),
    )


def _translate(error: Exception, name: str) -> ModelError:
    """Say what to do, in our own words: the API's message can repeat part of the request."""
    if isinstance(error, anthropic.APITimeoutError):
        return ModelBusyError("Claude did not answer in time. Try again shortly.")
    if not isinstance(error, anthropic.APIStatusError):
        return ModelBusyError(f"Claude cannot be reached, or its answer broke off. {_BAD_ADDRESS}")
    status, said = error.status_code, f"{error.error_code} {error.api_message}"
    facts = (f"HTTP {status}", error.error_code or error.type, error.request_id)
    reference = f"({', '.join(str(fact) for fact in facts if fact)})"
    # The monthly cap is a 429 with a code. A limit that the customer set is a 400 with none.
    if status == 402 or _SPEND_LIMIT.search(said if status == 400 else error.error_code or ""):
        return ModelAccessError(
            f"The Anthropic account has reached a spend limit or has no credit {reference}. "
            "Raise the limit or add credit at platform.claude.com, then try again."
        )
    if status == 404:
        return _gone(name)
    if status == 413 or (status == 400 and _TOO_LONG.search(said)):
        return RequestTooLongError(
            f"The request is longer than {name} can read {reference}. Shorten the transcript or "
            "the rubric, or set SAYWELL_MODEL to a model with a larger context."
        )
    if is_transient(status, error.response.headers):
        wait = retry_after(error.response.headers)
        return ModelBusyError(f"Claude is busy {reference}. Try again shortly.", wait)
    if status in (401, 403):
        return ModelAccessError(
            f"Anthropic refused the key {reference}. "
            f"Check ANTHROPIC_API_KEY, and that its workspace may use {name}."
        )
    if "retention" in said.lower():
        return ModelAccessError(
            f"{name} needs data retention that the Anthropic account has turned off {reference}. "
            "Turn it on at platform.claude.com, or set SAYWELL_MODEL to another model."
        )
    return ModelAccessError(
        f"Anthropic rejected the request {reference}. If this goes on, give that reference to "
        "Anthropic's support, or look it up in the log of your gateway."
    )


def _gone(name: str) -> ModelGoneError:
    return ModelGoneError(
        f"Anthropic has retired {name}, or has no model of that name. "
        "Set SAYWELL_MODEL to a current model for new sessions."
    )
