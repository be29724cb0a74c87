"""The cards that a grade, an appeal, a decision or a regrade sends to people."""

from dataclasses import replace

from sqlalchemy import select

from bot.chat.cards import Block, Button, Card, action, heading, notice, quote, text
from bot.chat.events import Actor, Workspace
from bot.classroom.assignments.edits import edit_rows
from bot.classroom.classes.notices import own_copy, tell_student, tell_teachers
from bot.classroom.review import reports
from bot.classroom.review.names import with_shown_names
from bot.entities import Session
from bot.i18n import Translator
from bot.reports.card import report_card
from bot.reports.redaction import without_turns
from bot.reports.report import Report
from bot.store.assignments import assignment_of
from bot.store.classes import ClassRow, teachers_of
from bot.store.courses import request_mark_of
from bot.store.database import Transaction
from bot.store.grades import GradeRow, decisions_on
from bot.store.messages import withdrawn_turns
from bot.store.outbox import Role, send, send_direct, send_to_room
from bot.store.review import BatchRow, RegradeRow
from bot.store.sessions import SessionRow, add_history
from grading.record import Record


def student_card(session: Session | SessionRow, report: Report, t: Translator) -> Card:
    """Make a report's card, with all that its student can do next."""
    return replace(report_card(report, t), buttons=next_steps(session, t), report_of=session.id)


def next_steps(session: Session | SessionRow, t: Translator) -> tuple[Button, ...]:
    """Return the buttons that a student has for a released report."""
    buttons = []
    if session.persona:
        buttons.append(Button(t("coach.button"), action("coach", session=session.id), "primary"))
        buttons.append(Button(t("coach.from_here"), action("drill", session=session.id)))
    if session.purpose == "tryout":
        buttons.append(Button(t("material.back"), action("tried", session=session.id)))
    elif session.class_id and session.feedback != "open" and session.purpose != "recording":
        buttons.append(Button(t("feedback.share"), action("share", session=session.id)))
    if reports.is_appealable(session):
        buttons.append(Button(t("appeal.button"), action("appeal", session=session.id)))
    return tuple(buttons)


async def announce_grade(tx: Transaction, session: SessionRow, record: Record) -> None:
    """Do with a session's first grade what its student was told would be done.

    A private report is held all the same if its assignment has come to hold them since.
    """
    assignment = await assignment_of(tx, session) if session.feedback == "private" else None
    if (assignment or session).feedback == "review":
        await send_to_room(tx, session, notice(session.translator("feedback.held")), role="closing")
    else:
        await release(tx, session, await reports.current_report(tx, session, record))


async def release(
    tx: Transaction,
    session: SessionRow,
    report: Report,
    teacher: Actor | None = None,
    *,
    in_bulk: bool = False,
) -> None:
    """Let the student have the report. A second release changes nothing."""
    if session.released_at is not None:
        return
    session.released_at = tx.now
    add_history(tx, session, "released", teacher, session.current_grade_id, in_bulk=in_bulk)
    await request_mark_of(tx, session)
    t = session.translator
    if session.feedback == "open":
        await post_in_channel(tx, session, report)
        is_attempt = session.purpose == "assignment"
        if is_attempt and (doubts := await reports.counting_remarks(tx, session, report, t)):
            await tell_student(tx, session, notice("\n".join(doubts)))
        card = notice(t("feedback.posted_in_channel"), own_copy(session))
    else:
        card = student_card(session, await reports.with_remarks(tx, session, report, t), t)
    await send_to_room(tx, session, card, role="closing")


async def post_in_channel(tx: Transaction, session: SessionRow, report: Report) -> bool:
    """Show a released report to the class, and tell whether they had yet to see it so."""
    classroom = await tx.get_one(ClassRow, session.class_id)
    t = classroom.translator
    # Earlier sessions, corrections and doubts about an attempt are no business of the class's.
    remarks = (
        await reports.counting_remarks(tx, session, report, t) if session.purpose == "drill" else ()
    )
    spoken = tuple(replace(each, versions=()) for each in report.spoken)
    report = replace(report, student=session.student_name, remarks=remarks, spoken=spoken)
    report = without_turns(report, await withdrawn_turns(tx, session), t("feedback.withdrawn"))
    buttons = next_steps(session, t) if session.feedback == "open" else ()
    card = replace(report_card(report, t), buttons=buttons)
    decided = max(each.id for each in await decisions_on(tx, session.id)) if report.decisions else 0
    key = f"{session.id}/shared/{session.current_grade_id}/{decided}"
    key += f"/{len(edits)}" if (edits := await edit_rows(tx, [session.id])) else ""
    return await send(
        tx, classroom.place, card, key=key, session_id=session.id, recipient=session.student_id
    )


async def tell_of_change(
    tx: Transaction, session: SessionRow, news: str, reason: str | None = None
) -> None:
    """Send a released report again, under the news of what changed it and a decision's reason."""
    if session.released_at is None:
        return
    t = session.translator
    top: tuple[Block, ...] = (text(news),)
    if reason is not None:
        top = (heading(t("appeal.decided")), *top, quote(reason))
    report = await reports.with_remarks(tx, session, await reports.current_report(tx, session), t)
    card = student_card(session, report, t)
    await tell_student(tx, session, replace(card, blocks=(*top, *card.blocks)))


async def tell_of_evidence(tx: Transaction, session: SessionRow, news: str) -> None:
    """Say briefly that a released report's quotes have changed, since its scores have not."""
    if session.released_at:
        t = session.translator
        again = Button(t("afterwards.report"), action("report", session=session.id))
        words = t("evidence.told", news=news, title=session.title)
        await tell_student(tx, session, notice(words, again))


async def tell_of_ruling(tx: Transaction, session: SessionRow, news: str) -> None:
    """Tell a student whether an attempt counts. A held report brings that news when it comes."""
    if session.released_at:
        await tell_student(tx, session, notice(news))


async def tell_of_appeal(tx: Transaction, session: SessionRow) -> None:
    """Tell the class's teachers that a student has appealed."""
    await _ask_for_a_look(tx, session, "appeal.news")


async def tell_of_added_message(tx: Transaction, session: SessionRow) -> None:
    """Tell the class's teachers that an attempt is being graded again, and its mark may change."""
    await _ask_for_a_look(tx, session, "review.added_news")


async def _ask_for_a_look(tx: Transaction, session: SessionRow, phrase: str) -> None:
    if session.class_id:
        classroom = await tx.get_one(ClassRow, session.class_id)
        t = classroom.translator
        # The student's words stay behind the button, which checks who is asking at that time.
        [named] = await with_shown_names(tx, [session])
        news = t(phrase, student=named.student_name, name=classroom.name, title=session.title)
        look = Button(t("review.look"), action("review", session=session.id), "primary")
        await tell_teachers(tx, classroom, notice(news, look), session_id=session.id)


async def tell_requester(
    tx: Transaction,
    batch: BatchRow,
    card: Card,
    *,
    key: str | None = None,
    role: Role = "notice",
    session_id: str | None = None,
) -> None:
    """Send a card to the teacher who asked for a regrade, unless they have left the class."""
    classes = select(SessionRow.class_id).join(GradeRow).join(RegradeRow)
    if class_id := await tx.scalar(classes.filter_by(batch_id=batch.id).limit(1)):
        teachers = await teachers_of(tx, class_id)
        # A worker cannot ask who holds a role.
        if not any(
            each.kind == "role" or each.platform_id == batch.teacher_id for each in teachers
        ):
            return
    workspace = Workspace.from_key(batch.workspace)
    await send_direct(
        tx, workspace, batch.teacher_id, card, key=key, role=role, session_id=session_id
    )
