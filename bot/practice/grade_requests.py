"""Setting a session's grade going."""

from sqlalchemy import select

from bot.chat.cards import notice
from bot.store.database import Transaction
from bot.store.grades import GradeRow
from bot.store.outbox import send_to_room
from bot.store.sessions import SessionRow


async def first_grade(tx: Transaction, session: SessionRow) -> GradeRow:
    """Return the grade that a session's end asked for, whether or not it has been given."""
    first = select(GradeRow).filter_by(session_id=session.id, purpose="first")
    return (await tx.scalars(first)).one()


async def start_grade(tx: Transaction, session: SessionRow, grade: GradeRow) -> None:
    """Tell the student that grading has begun, and ask for the job."""
    card = notice(session.translator("practice.progress.extract"))
    await send_to_room(tx, session, card, role="progress")
    tx.enqueue("grade", grade.id, queue="grades", workspace=session.workspace)
