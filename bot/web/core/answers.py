"""What a handler can answer with."""

from collections.abc import Mapping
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

    def kept(self) -> "Page":
        """Let the browser keep a form's answer for its Back button. It must name no student."""
        self.is_kept = True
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


Answer = Page | Document | Redirect | File


def link(path: str, /, **query: object) -> str:
    """Add a query to a path. Values that are ``None`` or empty are left out."""
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return f"{path}?{urlencode(given, doseq=True)}" if given else path
