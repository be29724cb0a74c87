"""A student's appeal against one criterion of a grade."""

from bot.chat.cards import Button, action, notice
from bot.chat.events import Actor
from bot.chat.language import RefusalError
from bot.classroom.notices import tell_teachers
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.review import AppealRow
from bot.store.sessions import SessionRow, add_history
from grading.rubric import Criterion


async def lodge_appeal(
    tx: Transaction,
    session: SessionRow,
    student: Actor,
    criterion: Criterion,
    note: str,
    turns: list[int],
) -> None:
    """Record an appeal, and tell the class's teachers."""
    named = {"session_id": session.id, "criterion": criterion.id}
    if not await tx.add_once(AppealRow, **named, note=note, turns=turns, at=tx.now):
        raise RefusalError("appeal.once_only")
    add_history(tx, session, "appealed", student, criterion.id)
    if session.class_id:
        classroom = await tx.get_one(ClassRow, session.class_id)
        say = classroom.voice
        # The note stays behind the button, which checks who is asking at that time.
        news = say("appeal.news", student=session.student_name, name=classroom.name)
        look = Button(say("review.look"), action("review", session=session.id), "primary")
        await tell_teachers(tx, classroom, notice(news, look), session_id=session.id)
