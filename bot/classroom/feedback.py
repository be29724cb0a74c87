"""A session's report, and where the class's feedback mode sends it."""

from dataclasses import replace

from bot.chat.cards import Block, Button, Card, action, notice
from bot.chat.events import TERMINAL, Actor
from bot.chat.language import RefusalError, Voice
from bot.classroom.flags import lost_criteria, open_gates
from bot.classroom.marks import attempt_marking, decision_of
from bot.classroom.notices import own_copy, tell_student
from bot.classroom.progress import report_remarks
from bot.library.content import Persona
from bot.reports.card import report_card
from bot.reports.report import Report
from bot.store.assignments import assignment_of, attempt_of
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.grades import decisions_on, record_of
from bot.store.outbox import send, send_to_room
from bot.store.pins import pinned_content
from bot.store.review import FlagRow
from bot.store.sessions import SessionRow, add_history


async def standing_report(tx: Transaction, session: SessionRow) -> Report:
    """Gather the grade that stands and the teachers' decisions on it, released or not."""
    record = await record_of(tx, session.standing_grade_id)
    persona = await pinned_content(tx, Persona, session.persona) if session.persona else None
    decisions = tuple(map(decision_of, await decisions_on(tx, session.id)))
    marking = None
    if assignment := await assignment_of(tx, session):
        lost = (await lost_criteria(tx, FlagRow.session_id == session.id))[session.id]
        marking = attempt_marking(record.rubric, record.grade, decisions, assignment.blanks, lost)
    return Report(
        session_id=session.id,
        title=session.title,
        rubric=record.rubric,
        transcript=record.transcript,
        grade=record.grade,
        persona=persona.name if persona else "",
        decisions=decisions,
        handed_in=marking,
    )


async def student_card(tx: Transaction, session: SessionRow, say: Voice) -> Card:
    """Return the report as its student gets it, or refuse while it is held."""
    if session.released_at is None:
        raise RefusalError("feedback.held")
    report = await standing_report(tx, session)
    remarks = (*await _standing_of(tx, session, say), *await report_remarks(tx, session, say))
    card = report_card(replace(report, remarks=remarks), say)
    return replace(card, buttons=_student_buttons(session, say))


async def send_again(tx: Transaction, session: SessionRow, *news: Block) -> None:
    """Send the student their report as it now stands, under the news of what changed it."""
    card = await student_card(tx, session, session.voice)
    await tell_student(tx, session, replace(card, blocks=(*news, *card.blocks)))


def has_teacher(session: SessionRow) -> bool:
    """Tell whether anyone can review a session. In the terminal its student can."""
    return session.class_id is not None or session.workspace == TERMINAL.key


def is_appealable(session: SessionRow) -> bool:
    """Tell whether a session's grade is one that its student can take to a teacher."""
    return has_teacher(session) and session.purpose in ("practice", "assignment")


async def announce_grade(tx: Transaction, session: SessionRow) -> None:
    """Do with a session's first grade what its student was told would be done."""
    if session.feedback == "review":
        await send_to_room(tx, session, notice(session.voice("feedback.held")), role="closing")
    else:
        await release(tx, session)


async def release(tx: Transaction, session: SessionRow, teacher: Actor | None = None) -> None:
    """Let the student have the report. A second release changes nothing."""
    if session.released_at is not None:
        return
    session.released_at = tx.now
    add_history(tx, session, "released", teacher, session.standing_grade_id)
    say = session.voice
    if session.feedback == "open":
        await post_in_channel(tx, session)
        if session.purpose == "assignment" and (doubts := await _standing_of(tx, session, say)):
            await tell_student(tx, session, notice("\n".join(doubts)))
        card = notice(say("feedback.posted_in_channel"), own_copy(session))
    else:
        card = await student_card(tx, session, say)
    await send_to_room(tx, session, card, role="closing")


async def post_in_channel(tx: Transaction, session: SessionRow) -> bool:
    """Show a released report to the class, and tell whether they had yet to see it so."""
    classroom = await tx.get_one(ClassRow, session.class_id)
    say, report = classroom.voice, await standing_report(tx, session)
    # Earlier sessions and doubts about an attempt are no business of the class's.
    remarks = await _standing_of(tx, session, say) if session.purpose == "drill" else ()
    card = report_card(replace(report, student=session.student_name, remarks=tuple(remarks)), say)
    if session.feedback == "open":
        card = replace(card, buttons=_student_buttons(session, say))
    decided = max((each.id for each in await decisions_on(tx, session.id)), default=0)
    key = f"{session.id}/shared/{session.standing_grade_id}/{decided}"
    return await send(
        tx, classroom.place, card, key=key, session_id=session.id, recipient=session.student_id
    )


async def _standing_of(tx: Transaction, session: SessionRow, say: Voice) -> list[str]:
    """Say why a session does not count, or may not."""
    if session.purpose == "drill":
        return [say("coach.drill_remark", turn=session.first_graded_turn)]
    if (attempt := await attempt_of(tx, session)) and attempt.ruling is False:
        return [say("assignment.does_not_count")]
    return [
        say("assignment.teacher_decides", reason=say(f"review.reason.{concern}"))
        for concern in await open_gates(tx, session)
    ]


def _student_buttons(session: SessionRow, say: Voice) -> tuple[Button, ...]:
    buttons = []
    if session.persona:
        buttons.append(Button(say("coach.button"), action("coach", session=session.id), "primary"))
        buttons.append(Button(say("coach.from_here"), action("drill", session=session.id)))
    if session.purpose == "tryout":
        buttons.append(Button(say("material.back"), action("tried", session=session.id)))
    elif session.class_id and session.feedback != "open" and session.purpose != "recording":
        buttons.append(Button(say("feedback.share"), action("share", session=session.id)))
    if is_appealable(session):
        buttons.append(Button(say("appeal.button"), action("appeal", session=session.id)))
    return tuple(buttons)
