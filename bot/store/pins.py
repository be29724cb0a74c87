"""What a session is pinned to, and the content that is kept whole under its hash."""

from dataclasses import dataclass, fields
from typing import TypeVar

from sqlalchemy.orm import Mapped, mapped_column

from bot.entities import Difficulty
from bot.store.columns import Row
from bot.store.database import Transaction
from grading.frozen import Content

_Content = TypeVar("_Content", bound=Content)


@dataclass(frozen=True)
class SessionPins:
    """The five pins, with the persona's model and difficulty. A recording has no persona."""

    persona: str | None
    scenario: str | None
    rubric: str
    grader: str
    model: str
    persona_model: str
    difficulty: Difficulty


class Pinned:
    """The columns of a table whose rows hold pins."""

    persona: Mapped[str | None]
    scenario: Mapped[str | None]
    rubric: Mapped[str]
    grader: Mapped[str]
    model: Mapped[str]
    persona_model: Mapped[str]
    difficulty: Mapped[Difficulty]

    @property
    def pins(self) -> SessionPins:
        """Return them together."""
        return SessionPins(*(getattr(self, field.name) for field in fields(SessionPins)))


class ContentRow(Row):
    """One version of a persona, scenario or rubric. Never changed."""

    __tablename__ = "pinned_content"

    pin: Mapped[str] = mapped_column(primary_key=True)
    body: Mapped[str]


async def pin_content(tx: Transaction, content: Content) -> str:
    """Keep this version for good, and return its pin."""
    await tx.add_once(ContentRow, pin=content.pin, body=content.model_dump_json())
    return content.pin


async def pinned_content(tx: Transaction, kind: type[_Content], pin: str | None) -> _Content:
    """Return the version that was pinned, whatever has been edited since."""
    key = f"{kind.__name__}/{pin}"
    if key not in tx.unchanging:
        tx.unchanging[key] = kind.model_validate_json((await tx.get_one(ContentRow, pin)).body)
    content: _Content = tx.unchanging[key]
    return content
