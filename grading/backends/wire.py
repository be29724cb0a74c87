"""What both HTTP back ends need: a well-formed conversation, and the wait that a server asks."""

import math
from collections.abc import Iterable, Mapping
from itertools import groupby

from pydantic import AnyHttpUrl, TypeAdapter, ValidationError

from grading.model import Message

MISSHAPEN = (AttributeError, LookupError, TypeError, ValueError)
"""What reading a response of the wrong shape raises, since neither SDK validates one."""

_SILENCE = Message("user", "(The conversation is open.)")


def alternating(messages: Iterable[Message]) -> list[Message]:
    """Make roles alternate, from user to user, with no blank text. APIs refuse anything else."""
    spoken = (message for message in messages if message.text.strip())
    merged = [
        Message(role, "\n\n".join(message.text for message in run))
        for role, run in groupby(spoken, key=lambda message: message.role)
    ]
    if not merged or merged[0].role != "user":
        merged.insert(0, _SILENCE)
    if merged[-1].role != "user":
        merged.append(_SILENCE)
    return merged


def is_address(url: str) -> bool:
    """Tell whether a setting is a well-formed HTTP address."""
    try:
        TypeAdapter(AnyHttpUrl).validate_python(url, strict=True)
    except ValidationError:
        return False
    return True


def is_transient(status: int, headers: Mapping[str, str]) -> bool:
    """Tell whether the same request may succeed later. The server's own word comes first."""
    if (said := headers.get("x-should-retry")) in ("true", "false"):
        return said == "true"
    return status in (408, 409, 429, 499) or (status >= 500 and status != 501)


def retry_after(headers: Mapping[str, str]) -> float | None:
    """Return the seconds that a response asks us to wait, if it gives a number."""
    try:
        seconds = float(headers.get("retry-after", ""))
    except ValueError:
        return None
    return seconds if 0 <= seconds < math.inf else None
