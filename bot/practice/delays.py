"""A word for the student whose reply, grade or suggestion is slow, whatever keeps it."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import func, select

from bot.chat.cards import notice
from bot.classroom.classes.notices import tell_student
from bot.practice.turns import awaiting_reply
from bot.services import Services
from bot.store.clips import ClipRow, has_pending_clip
from bot.store.coaching import SuggestionRow
from bot.store.database import Transaction
from bot.store.grades import GradeRow
from bot.store.jobs import JobRow
from bot.store.messages import MessageRow
from bot.store.outbox import OutboxRow, send_to_room
from bot.store.sessions import SessionRow, lock_session

INTERVAL_SECONDS = 5
_LONGEST_SILENCE = timedelta(seconds=35)
"""With the interval and the delivery, this keeps a silence under 45 seconds."""

_LAST_CARD = (
    select(func.max(OutboxRow.at))
    .where(OutboxRow.session_id == SessionRow.id)
    .correlate(SessionRow)
    .scalar_subquery()
)
_FIRST_UNANSWERED = (
    select(func.min(MessageRow.at))
    .where(MessageRow.session_id == SessionRow.id, MessageRow.speaker == "student")
    .where(MessageRow.at > _LAST_CARD)
    .scalar_subquery()
)


async def tell_of_delays(services: Services, platforms: Sequence[str]) -> None:
    """Tell each student who has heard nothing for a while that their answer is still coming."""
    async with services.database.read() as tx:
        replies = [*await _slow_replies(tx, platforms), *await _slow_clips(tx, platforms)]
        others = await _slow_grades_and_suggestions(tx, platforms)
    for session_id, key in replies:
        async with services.database.write() as tx:
            session = await lock_session(tx, session_id)
            if session and (phrase := await _still_awaited(tx, session)):
                await send_to_room(tx, session, notice(session.translator(phrase)), key=key)
    for session_id, kind, key in others:
        async with services.database.write() as tx:
            session = await lock_session(tx, session_id)
            if session and (kind == "coach" or session.state == "grading"):
                card = notice(session.translator(f"practice.slow.{kind}"))
                await tell_student(tx, session, card, key=key)


async def _still_awaited(tx: Transaction, session: SessionRow) -> str | None:
    if await has_pending_clip(tx, session):
        return "voice.slow"
    return "practice.slow.reply" if await awaiting_reply(tx, session) else None


async def _slow_replies(tx: Transaction, platforms: Sequence[str]) -> list[tuple[str, str]]:
    """Return each session's id, and a key that changes whenever its student hears something."""
    jobs = select(JobRow.target, JobRow.requested_at).order_by(JobRow.id)
    jobs = jobs.where(JobRow.kind.in_(("reply", "late_reply")), JobRow.platform.in_(platforms))
    if not (asked := dict((await tx.execute(jobs)).all())):
        return []
    times = select(SessionRow.id, SessionRow.revision, _LAST_CARD, _FIRST_UNANSWERED)
    times = times.where(SessionRow.id.in_({target.partition("/")[0] for target in asked}))
    return [
        (session_id, f"slow/{heard}")
        for session_id, revision, heard, spoke in await tx.execute(times)
        # A late reply to an earlier revision will never be written.
        if (at := asked.get(session_id) or asked.get(f"{session_id}/{revision}"))
        and _is_word_due(tx.now, at, heard, spoke)
    ]


async def _slow_clips(tx: Transaction, platforms: Sequence[str]) -> list[tuple[str, str]]:
    """Return each session's id, and a key for the clip that it has waited for longest."""
    slow = (
        select(ClipRow).where(ClipRow.at <= tx.now - _LONGEST_SILENCE).order_by(ClipRow.id.desc())
    )
    keys = {
        each.session_id: f"slow/{each.platform_id}"
        for each in await tx.scalars(slow)
        if each.session_id and each.place.workspace.platform in platforms
    }
    return list(keys.items())


def _is_word_due(
    now: datetime, asked: datetime, heard: datetime | None, spoke: datetime | None
) -> bool:
    if spoke:
        return now - spoke >= _LONGEST_SILENCE
    return now - max(asked, heard or asked) >= _LONGEST_SILENCE


async def _slow_grades_and_suggestions(
    tx: Transaction, platforms: Sequence[str]
) -> list[tuple[str, str, str]]:
    """Return the session's id, the job's kind and a key, wherever no word has been sent yet."""
    long_ago = tx.now - _LONGEST_SILENCE
    is_grading = (JobRow.kind == "grade") & (SessionRow.state == "grading")
    is_unwritten = select(SuggestionRow).filter_by(grade_id=GradeRow.id, text="").exists()
    jobs = (
        select(SessionRow.id, JobRow.kind, JobRow.id)
        .join_from(JobRow, GradeRow, GradeRow.id == JobRow.target)
        .join(SessionRow, SessionRow.id == GradeRow.session_id)
        .where(JobRow.platform.in_(platforms), JobRow.requested_at <= long_ago)
        .where(is_grading | ((JobRow.kind == "coach") & is_unwritten), long_ago >= _LAST_CARD)
    )
    slow = {f"{each}/slow/{job}": (each, kind, job) for each, kind, job in await tx.execute(jobs)}
    told = set(await tx.scalars(select(OutboxRow.key).where(OutboxRow.key.in_(slow))))
    return [
        (each, kind, f"slow/{job}") for key, (each, kind, job) in slow.items() if key not in told
    ]
