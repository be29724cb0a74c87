"""Whose turn it is, whether there is room for it, and asking the persona to take theirs."""

from collections.abc import Sequence

from sqlalchemy import String, bindparam, exists, select

from bot.errors import RefusalError
from bot.practice import timer
from bot.store.database import Transaction
from bot.store.messages import SPOKEN, MessageRow, transcript_from
from bot.store.outbox import IS_WAITING, LINES, OutboxRow
from bot.store.sessions import SessionRow
from grading.transcript import (
    MAX_TRANSCRIPT_CHARACTERS,
    MAX_TURN_CHARACTERS,
    MAX_TURNS,
    Transcript,
    Turn,
)

_ID = bindparam("id", type_=String)
_LINE = exists().where(OutboxRow.session_id == _ID, OutboxRow.role.in_(LINES), IS_WAITING)
_CLIP = exists().where(MessageRow.session_id == _ID, MessageRow.status == "pending").correlate(None)
_LINE_OR_CLIP_ON_ITS_WAY = select(_LINE | _CLIP)
# One statement, since a message or a line can be stored between two.
_SPOKEN_IF_SETTLED = SPOKEN.where(
    ~_LINE,
    ~_CLIP,
    exists().where(SessionRow.id == _ID, SessionRow.revision == bindparam("revision")),
)


async def reply_if_due(tx: Transaction, session: SessionRow) -> bool:
    """Ask for a reply if the student spoke last and none is on its way."""
    if is_due := await awaiting_reply(tx, session) is not None:
        request_reply(tx, session)
    return is_due


async def reply_or_resume(tx: Transaction, session: SessionRow) -> None:
    """Ask for a reply that is due or, if the student waits for nothing, let their clock run."""
    if await reply_if_due(tx, session):
        return
    if not await tx.scalar(_LINE_OR_CLIP_ON_ITS_WAY, {"id": session.id}):
        await timer.resume(tx, session)


async def awaiting_reply(tx: Transaction, session: SessionRow) -> Transcript | None:
    """Return the conversation, if it is the persona's turn and no line or clip is on its way.

    A session that has changed since it was read awaits none: the change asks for its own.
    """
    if session.state != "open":
        return None
    spoken = await tx.execute(_SPOKEN_IF_SETTLED, {"id": session.id, "revision": session.revision})
    transcript = transcript_from(session, spoken.all())
    return transcript if len(transcript.turns) in transcript.graded_turns else None


def request_reply(tx: Transaction, session: SessionRow) -> None:
    """Ask for the persona's next line."""
    tx.enqueue("reply", session.id, queue="replies", workspace=session.workspace)


def check_fits(turns: Sequence[Turn], words: str) -> None:
    """Refuse words that their turn, or the conversation, has no room for."""
    begun = len(turns[-1].text) + 1 if turns and turns[-1].speaker == "student" else 0
    if begun + len(words) > MAX_TURN_CHARACTERS:
        raise RefusalError("practice.turn_too_long", limit=MAX_TURN_CHARACTERS)
    # Room is kept for the persona's answer.
    characters = sum(len(turn.text) for turn in turns) + len(words) + 1 + MAX_TURN_CHARACTERS
    if characters > MAX_TRANSCRIPT_CHARACTERS or len(turns) + 2 > MAX_TURNS:
        raise RefusalError(
            "practice.transcript_full", turns=MAX_TURNS, characters=MAX_TRANSCRIPT_CHARACTERS
        )
