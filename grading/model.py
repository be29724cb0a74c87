"""What Saywell asks of a language model, whichever back end answers."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Protocol

from pydantic import BeforeValidator

from grading.frozen import Frozen


def _storable(text: object) -> object:
    # UTF-8 cannot hold a lone surrogate, nor PostgreSQL a NUL, and a model can emit either.
    return re.sub(r"[\x00\ud800-\udfff]", "\ufffd", text) if isinstance(text, str) else text


ModelText = Annotated[str, BeforeValidator(_storable)]


@dataclass(frozen=True)
class Message:
    """One side's entry in a request."""

    role: Literal["user", "assistant"]
    text: str


@dataclass(frozen=True)
class Request:
    """One question for a model."""

    key: str
    """The call's place in its job, such as ``score/2/1``. Never sent: replies are kept under it."""
    system: str
    """The prefix that a whole class shares, and that a back end may cache."""
    messages: tuple[Message, ...]
    max_tokens: int
    schema: Mapping[str, Any] | None = None
    """The JSON schema of the answer, or ``None`` for plain text."""
    effort: Literal["low", "medium", "high"] = "medium"


GREETING = Request(
    "greeting",
    "Answer with one word.",
    (Message("user", "Hello"),),
    max_tokens=1_000,
    schema={
        "type": "object",
        "properties": {"word": {"type": "string"}},
        "required": ["word"],
        "additionalProperties": False,
    },
    effort="low",
)
"""The least request that shows a model to work. Looking one up succeeds even with no credit."""


class Usage(Frozen):
    """Tokens billed for a call. The three kinds of input do not overlap."""

    input_tokens: int = 0
    cache_write_tokens: int = 0
    cache_read_tokens: int = 0
    output_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(**{name: count + getattr(other, name) for name, count in self})

    @property
    def tokens(self) -> int:
        """Return the tokens of every kind together."""
        return sum(count for _, count in self)


class Reply(Frozen):
    """A model's raw answer, usable or not: it has been paid for either way."""

    text: ModelText
    stop: Literal["finished", "cut_off", "refused", "failed"] = "finished"
    model: ModelText = ""
    """The model that answered, as the service named it."""
    usage: Usage = Usage()


class Model(Protocol):
    """A fixed model snapshot."""

    @property
    def id(self) -> str:
        """Return the pin, such as ``anthropic:claude-sonnet-5-6``."""

    async def complete(self, request: Request) -> Reply:
        """Make one independent draw, with no retries, or raise a ``ModelError``."""
