"""Reaching a whole class, its teachers, or one student away from the rest."""

from sqlalchemy import select

from bot.chat.cards import Button, Card, action, notice
from bot.chat.events import Actor
from bot.i18n import Translator
from bot.store.classes import ClassRow, TeacherRow, teachers_of
from bot.store.columns import new_id
from bot.store.database import Transaction
from bot.store.outbox import OutboxRow, Role, send, send_direct, send_to_room
from bot.store.sessions import SessionRow


def practise_button(t: Translator) -> Button:
    """Return the way to begin for those who have no commands, such as Slack's guests."""
    return Button(t("class.practise"), action("practice"), "primary")


async def welcome(tx: Transaction, classroom: ClassRow, teacher: Actor) -> None:
    """Tell a channel that it has become a class."""
    t = classroom.translator
    card = notice(t("class.welcome", name=classroom.name, teacher=teacher.name), practise_button(t))
    await send(tx, classroom.place, card, recipient=teacher.id)


async def introduce(tx: Transaction, classroom: ClassRow, teacher: str) -> None:
    """Tell a class of a new teacher, since its students were told who reads their sessions."""
    news = classroom.translator("class.new_teacher", teacher=teacher)
    await send(tx, classroom.place, notice(news))


async def tell_teachers(
    tx: Transaction,
    classroom: ClassRow,
    card: Card,
    *,
    key: str | None = None,
    role: Role = "notice",
    session_id: str | None = None,
    pointer: str = "review.pointer",
) -> None:
    """Send each teacher a direct message, once for each key."""
    key = f"{classroom.id}/{key or new_id()}"
    people = [each for each in await teachers_of(tx, classroom.id) if each.kind == "user"]
    for teacher in people:
        user, workspace = teacher.platform_id, classroom.place.workspace
        await send_direct(
            tx, workspace, user, card, key=f"{key}/{user}", role=role, session_id=session_id
        )
    if not people:
        # A role cannot be messaged, so the channel gets a pointer that gives nothing away.
        await send(tx, classroom.place, notice(classroom.translator(pointer)), key=key)


async def tell_student(
    tx: Transaction, session: SessionRow, card: Card, *, key: str | None = None
) -> None:
    """Send a card to a session's room or, if the class can watch that, directly."""
    if session.feedback == "open":
        workspace, key = session.room.workspace, key and f"{session.id}/{key}"
        await send_direct(tx, workspace, session.student_id, card, key=key, session_id=session.id)
    else:
        await send_to_room(tx, session, card, key=key)


def own_copy(session: SessionRow) -> Button:
    """Return a button that shows a report to its student alone."""
    return Button(session.translator("feedback.own_copy"), action("report", session=session.id))


async def point_elsewhere(tx: Transaction, refused: OutboxRow, session: SessionRow | None) -> None:
    """Leave word, once a day and giving nothing away, that a direct message could not be sent."""
    key = f"unreachable/{refused.recipient}/{tx.now.date()}"
    query = select(ClassRow, TeacherRow.name).filter_by(workspace=refused.workspace)
    if session:
        query = query.filter_by(id=session.class_id)
    query = query.join(TeacherRow).filter_by(platform_id=refused.recipient)
    taught = (await tx.execute(query)).all()
    for classroom, name in taught:
        card = notice(classroom.translator("delivery.teacher_unreachable", teacher=name))
        await send(tx, classroom.place, card, key=f"{classroom.id}/{key}")
    if not taught and session and session.student_id == refused.recipient and session.thread:
        card = notice(session.translator("delivery.student_unreachable"), own_copy(session))
        await send(tx, session.room, card, key=f"{session.id}/{key}", session_id=session.id)
