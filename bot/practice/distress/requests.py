"""Asking for a message to be checked, in the transaction that takes it in."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import func, select

from bot.chat.events import Message, Place
from bot.i18n import Translator
from bot.store.columns import new_id
from bot.store.database import Transaction
from bot.store.messages import MessageRow
from bot.store.outbox import OutboxRow, destination_of
from bot.store.sessions import SessionRow
from bot.store.unchecked import UncheckedRow
from grading.transcript import Turn

PAID_CHECKS_A_DAY = 20
"""Of messages outside a conversation, which no cap limits. The local check reads the rest."""
_DAY = timedelta(days=1)
_MAX_CHARACTERS = 40_000
"""The longest message that Slack allows. Only a terminal can send more."""


def check_spoken(
    tx: Transaction, session: SessionRow, platform_id: str, words: str, before: Sequence[Turn]
) -> None:
    """Have a message of the conversation checked."""
    cue = next((each.text for each in reversed(before) if each.speaker == "persona"), "")
    _request(tx, words, session.persona_model, **_whose(session), platform_id=platform_id, cue=cue)


async def check_aside(
    tx: Transaction, session: SessionRow, words: str, *, is_repeat: bool = False
) -> None:
    """Have words checked that were refused, came after the end or were put in by an edit."""
    is_paid = not is_repeat and await has_checks_left(tx, session)
    _request(tx, words, session.persona_model if is_paid else None, **_whose(session))


async def check_stray(tx: Transaction, message: Message, t: Translator, model: str) -> None:
    """Have a direct message checked whose author has had no conversation there."""
    _request(
        tx,
        message.words,
        model if await stray_has_checks_left(tx, message.place) else None,
        workspace=message.place.workspace.key,
        author=message.author,
        language=t.language,
    )


async def has_checks_left(tx: Transaction, session: SessionRow) -> bool:
    """Tell whether a model may read, or hear, another message that a session has set aside."""
    aside = select(func.count()).select_from(MessageRow).where(MessageRow.at > tx.now - _DAY)
    count = await tx.scalar(aside.filter_by(session_id=session.id, status="set_aside")) or 0
    return count <= PAID_CHECKS_A_DAY


async def stray_has_checks_left(tx: Transaction, place: Place) -> bool:
    """Tell the same of a direct message that belongs to no session."""
    answers = select(func.count()).select_from(OutboxRow).where(OutboxRow.at > tx.now - _DAY)
    count = await tx.scalar(answers.filter_by(destination=destination_of(place))) or 0
    return count <= PAID_CHECKS_A_DAY


def _whose(session: SessionRow) -> dict[str, str]:
    return {
        "session_id": session.id,
        "workspace": session.workspace,
        "author": session.student_id,
        "language": session.language,
    }


def _request(tx: Transaction, words: str, model: str | None, **context: str) -> None:
    if words:
        row = {"id": new_id(), "session_id": None, "platform_id": None, "cue": "", **context}
        tx.add_at_commit(UncheckedRow, **row, text=words[:_MAX_CHARACTERS], model=model, at=tx.now)
        tx.enqueue("check", str(row["id"]), queue="checks", workspace=context["workspace"])
