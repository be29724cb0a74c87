"""Grading conversations that were held elsewhere, as sessions of the teacher who sent them."""

import asyncio
from dataclasses import asdict, dataclass

from sqlalchemy import insert

from bot.authoring.notices import grading_card
from bot.authoring.waiting import dropped_if_refused, own_upload, remember, using_up
from bot.chat.events import storable
from bot.classroom.access import Caller
from bot.classroom.classes.catalogue import ClassCatalogue
from bot.classroom.classes.limits import check_budget
from bot.errors import RefusalError
from bot.library.problems import Note
from bot.library.transcripts import UnclearStudentError, read_transcripts
from bot.library.words import excerpt
from bot.store.classes import ClassRow
from bot.store.columns import new_id
from bot.store.database import Transaction
from bot.store.grades import GradeRow
from bot.store.jobs import Queue
from bot.store.messages import MessageRow
from bot.store.outbox import send_direct
from bot.store.pins import SessionPins, pin_content
from bot.store.sessions import SessionRow
from bot.store.uploads import UploadRow
from grading.graders import default_grader
from grading.rubric import Rubric
from grading.transcript import Transcript

_MOST_CONVERSATIONS = 50
_MOST_SPEAKERS = 100


@dataclass(frozen=True)
class WhichSpeaker:
    """A file that does not say who the student is."""

    name: str
    speakers: tuple[str, ...]


@dataclass(frozen=True)
class Recording:
    """A file's conversations, ready for a rubric to be chosen."""

    name: str
    speaker: str
    """The name that the student has in the file."""
    transcripts: tuple[Transcript, ...]
    silent: int
    """How many more are left out, since the student says nothing in them."""
    notes: tuple[Note, ...]
    """What was in doubt about who speaks."""
    rubrics: tuple[Rubric, ...]
    model: str


async def name_student(caller: Caller, upload_id: str, speaker: int) -> Recording | WhichSpeaker:
    """Take the speaker at this place for the student. An earlier choice can be changed."""
    upload, classroom = await own_upload(caller, upload_id)
    try:
        await asyncio.to_thread(read_transcripts, upload.name, upload.data)
    except UnclearStudentError as doubt:
        if 0 <= speaker < len(doubt.speakers):
            await remember(caller, upload, student=doubt.speakers[speaker])
    return await read_recording(caller, upload, classroom)


async def grade_recording(caller: Caller, upload_id: str, rubric_id: str) -> tuple[int, Rubric]:
    """Have each conversation graded, and return their number. The teacher is sent the reports."""
    upload, classroom = await own_upload(caller, upload_id)
    catalogue = await ClassCatalogue.of(caller.services, classroom, drafts=True)
    rubric, model = catalogue.get(Rubric, rubric_id), caller.services.models.grading
    transcripts, *_ = await asyncio.to_thread(_conversations, upload)
    # A pile of recordings must not keep students waiting for their reports.
    queue: Queue = "grades" if len(transcripts) == 1 else "bulk"
    async with using_up(caller, upload) as tx:
        await check_budget(tx, classroom)
        pins = SessionPins(
            persona=None,
            scenario=None,
            rubric=await pin_content(tx, rubric),
            grader=default_grader(model),
            model=model,
            persona_model="",
            difficulty="normal",
        )
        card = grading_card(caller.t)
        await send_direct(tx, classroom.place.workspace, caller.actor.id, card, role="progress")
        for transcript in transcripts:
            session = await _add_session(tx, caller, classroom, _speaker(upload), transcript, pins)
            tx.add(grade := GradeRow.of(session, "first", tx.now))
            tx.enqueue("grade", grade.id, queue=queue, workspace=session.workspace)
    return len(transcripts), rubric


async def read_recording(
    caller: Caller, upload: UploadRow, classroom: ClassRow
) -> Recording | WhichSpeaker:
    """Read the conversations of an upload that `own_upload` has returned."""
    async with dropped_if_refused(caller, upload):
        try:
            found = await asyncio.to_thread(_conversations, upload)
        except UnclearStudentError as doubt:
            if len(doubt.speakers) <= _MOST_SPEAKERS:
                return WhichSpeaker(upload.name, doubt.speakers)
            raise RefusalError("recording.crowd", name=upload.name, limit=_MOST_SPEAKERS) from None
    catalogue = await ClassCatalogue.of(caller.services, classroom, drafts=True)
    rubrics, model = catalogue.rubrics(classroom.language), caller.services.models.grading
    return Recording(upload.name, _speaker(upload), *found, tuple(rubrics), model)


def _conversations(upload: UploadRow) -> tuple[tuple[Transcript, ...], int, tuple[Note, ...]]:
    name = upload.name
    try:
        found = read_transcripts(name, upload.data, upload.student)
    except UnclearStudentError:
        if upload.student is None:
            raise
        speaker = excerpt(upload.student)
        raise RefusalError("recording.not_in_all", name=name, speaker=speaker) from None
    if len(found) > (limit := _MOST_CONVERSATIONS):
        raise RefusalError("recording.too_many", name=name, found=len(found), limit=limit)
    if not (spoken := tuple(each for each, _ in found if each.graded_turns)):
        raise RefusalError("recording.nothing_said", name=name)
    notes = tuple(note for each in found for note in each.notes)
    return spoken, len(found) - len(spoken), notes


def _speaker(upload: UploadRow) -> str:
    return upload.student or "student"


async def _add_session(
    tx: Transaction,
    caller: Caller,
    classroom: ClassRow,
    speaker: str,
    transcript: Transcript,
    pins: SessionPins,
) -> SessionRow:
    # With no channel, whatever is sent to the session's room goes to its owner directly.
    room = {"workspace": classroom.workspace, "channel": ""}
    session = SessionRow(
        id=new_id(),
        student_id=caller.actor.id,
        student_name=storable(excerpt(speaker)),
        class_id=classroom.id,
        scenario_id="",
        title=caller.t("recording.title", name=storable(excerpt(transcript.id or ""))),
        language=caller.t.language,
        purpose="recording",
        feedback="private",
        thread="",
        first_graded_turn=transcript.first_graded_turn,
        state="grading",
        started_at=tx.now,
        ended_at=tx.now,
        **room,
        **asdict(pins),
    )
    tx.add(session)
    await tx.flush()
    shared = {**room, "session_id": session.id, "at": tx.now}
    messages = [
        {**shared, "position": position, "speaker": turn.speaker, "text": storable(turn.text)}
        for position, turn in enumerate(transcript.turns, start=1)
    ]
    await tx.execute(insert(MessageRow), messages)
    return session
