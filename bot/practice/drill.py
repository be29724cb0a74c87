"""Trying again from a turn: the same pins and the same past, with only new turns graded."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

from bot.chat.cards import Card, heading, note, notice, quote
from bot.classroom.access import Caller, attended_class
from bot.classroom.assignments.free_practice import check_not_reserved
from bot.classroom.classes.catalogue import pinned_material
from bot.classroom.classes.limits import check_may_begin
from bot.entities import Feedback, Session
from bot.errors import RefusalError
from bot.practice.coach import report_to_work_on
from bot.practice.start import NewSession, opening
from bot.services import Services
from bot.store.classes import ClassRow
from bot.store.messages import MessageRow, withdrawn_turns
from bot.store.outbox import send_to_room
from bot.store.sessions import SessionRow
from grading.transcript import Turn


async def begin_drill(
    caller: Caller, session_id: str, turn: int | None
) -> Session | Mapping[int, str]:
    """Begin again from one of the caller's answers or, if ``turn`` is none of them, list them."""
    session, report = await report_to_work_on(caller, session_id)
    turns = report.transcript.turns
    answers = {
        number: answer.text
        for number, (cue, answer) in enumerate(pairwise(turns), start=2)
        if cue.speaker == "persona" and answer.speaker == "student"
    }
    if not answers:
        raise RefusalError("coach.no_turn")
    if turn is None or turn not in answers:
        return answers
    classroom = await attended_class(caller, session.class_id) if session.class_id else None
    workspace = session.room.workspace
    async with caller.database.read() as tx:
        material = await pinned_material(tx, session.pins)
        withdrawn = await withdrawn_turns(tx, session)
        await check_may_begin(tx, workspace, classroom, caller.actor.id)
    await check_not_reserved(replace(caller, workspace=workspace), classroom, material)
    origin = classroom.place if classroom else session.room
    feedback = _feedback(session, classroom, is_public=session.feedback == "open" and not withdrawn)
    plan = NewSession(caller.actor, origin, classroom, material, session.pins, feedback, "drill")
    return await _start(caller.services, plan, turns[: turn - 1], withdrawn)


def _feedback(original: SessionRow, classroom: ClassRow | None, *, is_public: bool) -> Feedback:
    """Follow the class's mode of today, but never show it turns that were private or deleted."""
    if classroom is None or original.purpose == "tryout":
        return "private"
    if classroom.feedback == "open" and not is_public:
        return "private"
    return classroom.feedback


async def _start(
    services: Services, plan: NewSession, past: tuple[Turn, ...], withdrawn: set[int]
) -> Session:
    """Open a session in which these turns have already been said."""
    async with opening(services, plan) as (tx, session):
        session.first_graded_turn = len(past) + 1
        room = {"workspace": session.workspace, "channel": session.channel}
        here = {"session_id": session.id, "at": tx.now, **room}
        *earlier, cue = past
        tx.add_all(
            MessageRow(**here, **dict(turn), position=index, withdrawn=index + 1 in withdrawn)
            for index, turn in enumerate(earlier)
        )
        t = session.translator
        names = {"student": t("coach.you"), "persona": plan.material.persona.name}
        recap = (quote(f"{names[turn.speaker]}: {turn.text}") for turn in earlier)
        title = heading(t("coach.drill", turn=session.first_graded_turn))
        await send_to_room(tx, session, Card((title, note(t("coach.drill_note")), *recap)))
        await send_to_room(tx, session, notice(cue.text), role="line")
    return session.frozen()
