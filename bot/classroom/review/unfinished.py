"""An attempt that never reached Finish or a grade, as its teacher reads it."""

from dataclasses import dataclass
from datetime import datetime

from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.review.conflicts import version_of
from bot.classroom.review.masks import mask_if_anonymous
from bot.classroom.review.names import full_name
from bot.classroom.review.queue import Case, case_of
from bot.classroom.review.reports import gap_remarks, spoken_in
from bot.entities import UNFINISHED, Classroom
from bot.library.content import Persona
from bot.reports.spoken import Spoken
from bot.store.assignments import attempt_of
from bot.store.classes import ClassRow
from bot.store.messages import last_spoke_at, transcript_from, transcript_of
from bot.store.pins import pinned_content
from bot.store.sessions import SessionRow
from bot.store.unchecked import checked_messages
from grading.transcript import Transcript


@dataclass(frozen=True)
class UnfinishedAttempt:
    """An open, cancelled or failed attempt, as far as it got."""

    case: Case
    student: str
    persona: str
    transcript: Transcript
    spoken: tuple[Spoken, ...]
    gaps: tuple[str, ...]
    last_spoke_at: datetime | None
    classroom: Classroom
    version: int
    revision: int
    is_closed: bool
    is_own_attempt: bool


async def unfinished_attempt(caller: Caller, session_id: str) -> UnfinishedAttempt | None:
    """Show a teacher an open, cancelled or failed attempt. Return nothing for any other session."""
    taught = await access.taught_session(caller, session_id)
    if taught.state not in (*UNFINISHED, "failed"):
        return None
    async with caller.database.read() as tx:
        version = await version_of(tx, taught.id)
        session = await tx.get(SessionRow, taught.id)
        if session is None or (attempt := await attempt_of(tx, session)) is None:
            return None
        persona = await pinned_content(tx, Persona, session.persona) if session.persona else None
        checked = await checked_messages(tx, session)
        shown = transcript_from(session, checked)
        # So that nobody closes an attempt on words that they were not shown.
        revision = session.revision if shown == await transcript_of(tx, session) else 0
        mask = await mask_if_anonymous(tx, session)
        return UnfinishedAttempt(
            await case_of(tx, session),
            await full_name(tx, session),
            persona.name if persona else "",
            mask.over(shown),
            mask.over(spoken_in(session, checked)),
            await gap_remarks(tx, session, caller.t),
            await last_spoke_at(tx, session),
            (await tx.get_one(ClassRow, session.class_id)).frozen(),
            version,
            revision,
            is_closed=attempt.ruling is False,
            is_own_attempt=access.is_own_attempt(caller, session),
        )
