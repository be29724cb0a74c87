"""Grading conversations that were held elsewhere, as sessions of the teacher who sent them."""

import asyncio
import zlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import NamedTuple

from sqlalchemy import insert

from bot.authoring.notices import grading_card
from bot.authoring.waiting import dropped_if_refused, own_upload, remember, using_up
from bot.chat.events import storable
from bot.classroom.access import Caller
from bot.classroom.classes.catalogue import ClassCatalogue
from bot.classroom.classes.limits import check_budget
from bot.errors import RefusalError
from bot.library.problems import Note
from bot.library.transcripts import (
    Doubt,
    DoubtError,
    UnclearStudentError,
    describe_speakers,
    nobody_to_ask,
    read_transcripts,
)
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
_MOST_DOUBTS = 20


class Answers(NamedTuple):
    """What the teacher has settled so far. It travels in the controls of the next question."""

    student: int
    """A checksum of the speaker who was picked, since an older card may be about another."""
    doubts: tuple[bool, ...] = ()
    """In the order in which they arise."""


@dataclass(frozen=True)
class WhichSpeaker:
    """A file that does not say who the student is."""

    name: str
    turns: Mapping[str, int]
    """How many each speaker has."""


@dataclass(frozen=True)
class WhoseWords:
    """A doubt to settle before grading."""

    doubt: Doubt
    answers: Answers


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
    """Who speaks how often, and what to check."""
    answers: Answers
    rubrics: tuple[Rubric, ...]
    model: str


Progress = WhichSpeaker | WhoseWords | Recording


async def name_student(caller: Caller, upload_id: str, speaker: int) -> Progress:
    """Take the speaker at this place for the student. An earlier choice can be changed."""
    upload, classroom = await own_upload(caller, upload_id)
    try:
        await asyncio.to_thread(read_transcripts, upload.name, upload.data, None, lambda _: False)
    except UnclearStudentError as doubt:
        if 0 <= speaker < len(doubt.speakers):
            await remember(caller, upload, student=doubt.speakers[speaker])
    return await read_recording(caller, upload, classroom)


async def settle_doubts(caller: Caller, upload_id: str, answers: Answers) -> Progress:
    """Read a file again, with the teacher's answers."""
    upload, classroom = await own_upload(caller, upload_id)
    _check_student(upload, answers)
    return await read_recording(caller, upload, classroom, answers.doubts)


async def grade_recording(
    caller: Caller, upload_id: str, rubric_id: str, answers: Answers
) -> tuple[int, Rubric]:
    """Have each conversation graded, and return their number. The teacher is sent the reports."""
    upload, classroom = await own_upload(caller, upload_id)
    _check_student(upload, answers)
    catalogue = await ClassCatalogue.of(caller.services, classroom, drafts=True)
    rubric, model = catalogue.get(Rubric, rubric_id), caller.services.models.grading
    transcripts, *_ = await asyncio.to_thread(_conversations, upload, answers.doubts)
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
    caller: Caller, upload: UploadRow, classroom: ClassRow, doubts: tuple[bool, ...] = ()
) -> Progress:
    """Read the conversations of an upload that `own_upload` has returned."""
    answers = Answers(_checksum(upload), doubts)
    async with dropped_if_refused(caller, upload):
        try:
            found = await asyncio.to_thread(_conversations, upload, doubts)
        except DoubtError as unsettled:
            if len(doubts) < _MOST_DOUBTS:
                return WhoseWords(unsettled.doubt, answers)
            raise
        except UnclearStudentError as doubt:
            if len(doubt.speakers) <= _MOST_SPEAKERS:
                return WhichSpeaker(upload.name, doubt.turns)
            raise RefusalError("recording.crowd", name=upload.name, limit=_MOST_SPEAKERS) from None
    catalogue = await ClassCatalogue.of(caller.services, classroom, drafts=True)
    rubrics, model = catalogue.rubrics(classroom.language), caller.services.models.grading
    return Recording(upload.name, _speaker(upload), *found, answers, tuple(rubrics), model)


def _conversations(
    upload: UploadRow, doubts: tuple[bool, ...]
) -> tuple[tuple[Transcript, ...], int, tuple[Note, ...]]:
    name, unused = upload.name, list(doubts)

    def answer(doubt: Doubt) -> bool:
        return unused.pop(0) if unused else nobody_to_ask(doubt)

    try:
        found = read_transcripts(name, upload.data, upload.student, answer)
    except UnclearStudentError:
        if upload.student is None:
            raise
        speaker = excerpt(upload.student)
        raise RefusalError("recording.not_in_all", name=name, speaker=speaker) from None
    if len(found) > (limit := _MOST_CONVERSATIONS):
        raise RefusalError("recording.too_many", name=name, found=len(found), limit=limit)
    if not (spoken := tuple(each for each, _ in found if each.graded_turns)):
        raise RefusalError("recording.nothing_said", name=name)
    return spoken, len(found) - len(spoken), tuple(describe_speakers(name, found))


def _check_student(upload: UploadRow, answers: Answers) -> None:
    if answers.student != _checksum(upload):
        raise RefusalError("recording.other_speaker", speaker=excerpt(_speaker(upload)))


def _checksum(upload: UploadRow) -> int:
    return zlib.crc32(_speaker(upload).encode())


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
