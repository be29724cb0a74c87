"""Marking an attempt of a sample with nothing but its transcript and its rubric."""

from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import Select, select

from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.moderation.sample import IS_WAITING, graded_attempts
from bot.classroom.review.masks import masks_of
from bot.classroom.review.reports import spoken_in
from bot.entities import Assignment, Classroom
from bot.errors import RefusalError
from bot.library.content import Persona
from bot.reports.spoken import Spoken
from bot.store.database import Transaction
from bot.store.grades import GradeRow
from bot.store.messages import messages_of, transcript_from
from bot.store.pins import pinned_content
from bot.store.second_marks import SecondMarkRow
from bot.store.sessions import SessionRow, lock_session
from grading.rubric import Rubric
from grading.transcript import Speaker

MAX_NOTE = 3_000


@dataclass(frozen=True)
class BlindAttempt:
    """What a second marker sees. Nothing in it leads to the student or to any level."""

    classroom: Classroom
    assignment: Assignment
    sample_id: str
    left: int
    """How many wait for this marker, itself included."""
    rubric: Rubric
    persona: str
    turns: tuple[tuple[Speaker, str], ...]
    spoken: tuple[Spoken, ...]


async def blind_attempt(caller: Caller, assignment_id: str, sample_id: str) -> BlindAttempt | None:
    """Return the attempt named if it waits for the caller, or else any that does."""
    assignment, classroom = await access.taught_assignment(caller, assignment_id)
    async with caller.database.read() as tx:
        query = _waiting_for(caller, assignment.id).order_by(SecondMarkRow.id)
        if not (waiting := list(await tx.scalars(query))):
            return None
        drawn = next((each for each in waiting if each.id == sample_id), waiting[0])
        if (session := await tx.get(SessionRow, drawn.session_id)) is None:
            return None
        persona = (await pinned_content(tx, Persona, session.persona)).name
        mask = (await masks_of(tx, SessionRow.id == session.id))[session.id]
        rubric, messages = await _rubric_of(tx, session), await messages_of(tx, session.id)
    name, said = caller.t("moderation.name"), transcript_from(session, messages).turns
    return BlindAttempt(
        classroom.frozen(),
        assignment.frozen(),
        drawn.id,
        len(waiting),
        rubric,
        persona,
        tuple((each.speaker, mask.text(each.text, name)) for each in said),
        mask.over(spoken_in(session, messages)),
    )


async def give_second_mark(
    caller: Caller,
    assignment_id: str,
    sample_id: str,
    seen: str,
    levels: Mapping[str, float | None],
    note: str,
) -> None:
    """Store a level, or ``None``, for each criterion of the rubric whose pin is ``seen``.

    It is final, since its marker may now see what the others gave.
    """
    assignment, _ = await access.taught_assignment(caller, assignment_id)
    query = _waiting_for(caller, assignment.id).where(SecondMarkRow.id == sample_id)
    async with caller.database.write() as tx:
        session_id = await tx.scalar(select(SecondMarkRow.session_id).filter_by(id=sample_id))
        session = await lock_session(tx, session_id)
        drawn = await tx.scalar(query.with_for_update(of=SecondMarkRow))
        if session is None or drawn is None:
            raise RefusalError("moderation.not_waiting")
        if (rubric := await _rubric_of(tx, session)).pin != seen:
            raise RefusalError("moderation.rubric_changed")
        for each in rubric.criteria:
            if each.id not in levels or levels[each.id] not in (None, *each.levels):
                raise RefusalError("moderation.unanswered", criterion=each.title)
        if len(note) > MAX_NOTE:
            raise RefusalError("moderation.long_note", limit=MAX_NOTE)
        drawn.levels = {e.id: level for e in rubric.criteria if (level := levels[e.id]) is not None}
        drawn.rubric, drawn.note, drawn.marked_at = rubric.pin, note, tx.now


def _waiting_for(caller: Caller, assignment_id: str) -> Select[SecondMarkRow]:
    drawn = graded_attempts(assignment_id).join(SecondMarkRow).with_only_columns(SecondMarkRow)
    return drawn.where(SecondMarkRow.marker_id == caller.actor.id, IS_WAITING)


async def _rubric_of(tx: Transaction, session: SessionRow) -> Rubric:
    pin = await tx.scalar(select(GradeRow.rubric).filter_by(id=session.current_grade_id))
    return await pinned_content(tx, Rubric, pin or session.rubric)
