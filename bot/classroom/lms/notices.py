"""What students and teachers are told in chat of their course."""

from collections.abc import Iterable

from bot.chat.cards import Button, action, notice
from bot.classroom.assignments.notices import translator_for
from bot.classroom.classes.notices import tell_teachers
from bot.store.assignments import AssignmentRow
from bot.store.classes import ClassRow
from bot.store.courses import CourseRow, MemberRow
from bot.store.database import Transaction
from bot.store.outbox import send, send_direct


async def tell_of_connection(
    tx: Transaction, classroom: ClassRow, course: CourseRow, teacher_id: str
) -> None:
    """Ask a class to link their accounts."""
    words = classroom.translator("lms.told.connected", course=course.name_beside(classroom))
    await send(tx, classroom.place, notice(words), recipient=teacher_id)


async def tell_of_link(
    tx: Transaction, classroom: ClassRow, course: CourseRow, member: MemberRow
) -> None:
    """Tell a chat account that it is linked, and its teachers if they must confirm that."""
    user = member.user_id or ""
    t = await translator_for(tx, classroom, user)
    phrase = "lms.told.linked_in_doubt" if member.needs_confirming else "lms.told.linked"
    undo = Button(t("lms.link.undo"), action("unlink", member=member.id))
    card = notice(t(phrase, course=course.name_beside(classroom)), undo)
    await send_direct(tx, classroom.place.workspace, user, card)
    if member.needs_confirming:
        words = classroom.translator("lms.told.confirm", name=classroom.name)
        await _tell_teachers(tx, classroom, words, key=f"confirm/{tx.now.date()}")


async def remind_to_link(
    tx: Transaction,
    classroom: ClassRow,
    course: CourseRow,
    assignment: AssignmentRow,
    students: Iterable[str],
) -> None:
    """Tell each of those who have handed in with no link, once, that their mark needs one."""
    for user in students:
        t = await translator_for(tx, classroom, user)
        words = t(
            "lms.told.not_linked", title=assignment.title, course=course.name_beside(classroom)
        )
        key = f"lms/link/{assignment.id}/{user}"
        await send_direct(tx, classroom.place.workspace, user, notice(words), key=key)


async def tell_of_unlink(
    tx: Transaction, classroom: ClassRow, course: CourseRow, user: str
) -> None:
    """Tell a chat account that its link was undone elsewhere."""
    t = await translator_for(tx, classroom, user)
    card = notice(t("lms.told.unlinked", course=course.name_beside(classroom)))
    await send_direct(tx, classroom.place.workspace, user, card)


async def tell_of_marks_left(tx: Transaction, classroom: ClassRow, member: MemberRow) -> None:
    """Tell the teachers that marks were sent under a link which no longer stands."""
    words = classroom.translator("lms.told.marks_left", name=classroom.name)
    await _tell_teachers(tx, classroom, words, key=f"marks_left/{member.id}/{tx.now.date()}")


async def tell_of_column(tx: Transaction, assignment: AssignmentRow, trouble: str) -> None:
    """Tell the teachers of a ``date`` or marks that were ``refused``, or are ``not_arriving``."""
    classroom = await tx.get_one(ClassRow, assignment.class_id)
    named = {"title": assignment.title, "name": classroom.name}
    once_for = {
        "date": assignment.due_at,
        "refused": tx.now.date(),
        "not_arriving": f"{tx.now:%G-%V}",
    }
    words = classroom.translator(f"lms.told.{trouble}", **named)
    await _tell_teachers(tx, classroom, words, key=f"{trouble}/{assignment.id}/{once_for[trouble]}")


async def _tell_teachers(tx: Transaction, classroom: ClassRow, words: str, key: str) -> None:
    console = Button(classroom.translator("console.open"), action("console"))
    card = notice(words, console)
    await tell_teachers(tx, classroom, card, key=f"lms/{key}", pointer="lms.told.pointer")
