"""What a handler can answer with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from urllib.parse import urlencode

from bot.chat.cards import File


class Page:
    """A template, and the values to fill it with."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values
        self.status = 200
        self.is_kept = False
        self.hosts: Sequence[str] = ()

    def kept(self) -> "Page":
        """Let the browser keep a form's answer for its Back button. It must name no student."""
        self.is_kept = True
        return self

    def inside(self, origins: Sequence[str]) -> "Page":
        """Let these sites frame the page, and let its forms post to them."""
        self.hosts = origins
        return self

    def with_status(self, status: int) -> "Page":
        """Mark a page that explains a refusal in its own way."""
        self.status = status
        return self


@dataclass(frozen=True)
class Redirect:
    """Where to go after a form, and what to say there."""

    path: str
    notice: str = ""
    cookies: Mapping[str, str] = field(default_factory=dict)
    """An empty value deletes one."""


@dataclass(frozen=True)
class Document:
    """A page that is whole in itself, such as a report: one style sheet inside, and no script."""

    html: str


@dataclass(frozen=True)
class Data:
    """JSON, for another server."""

    value: object


@dataclass(frozen=True)
class Away:
    """An address on another site, which the operator has registered."""

    url: str


Answer = Page | Document | Data | Redirect | Away | File
ANYWHERE = ("*",)
"""Any site may frame a page that shows nothing private and can change nothing."""


def link(path: str, /, **query: object) -> str:
    """Add a query to a path. Values that are ``None`` or empty are left out."""
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return f"{path}?{urlencode(given, doseq=True)}" if given else path
