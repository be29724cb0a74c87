"""Which column of a course an assignment's marks go to."""

from sqlalchemy import delete, select

from bot.classroom.gradebook.column import Column, column_of
from bot.lti.deep_links import Item
from bot.lti.messages import Launch
from bot.store.assignments import AssignmentRow
from bot.store.courses import ColumnRow, CourseRow, SentMarkRow, request_marks
from bot.store.database import Transaction


def item_of(assignment: AssignmentRow) -> Item:
    """Describe an assignment to an LMS."""
    column = column_of(assignment) or Column(assignment.title, 100)
    return Item(assignment.id, *column, assignment.due_at)


async def add_column(tx: Transaction, course: CourseRow, assignment: AssignmentRow) -> ColumnRow:
    """Have an assignment's marks go to a course."""
    whose = {"assignment_id": assignment.id, "course_id": course.id}
    await tx.add_once(ColumnRow, **whose, due_at=assignment.due_at)
    return await tx.get_one(ColumnRow, assignment.id)


async def note_activity(tx: Transaction, course: CourseRow, launch: Launch) -> None:
    """Learn an assignment's column from a launch of its activity. A second does not move it."""
    assignment = await tx.get(AssignmentRow, launch.assignment_id)
    if launch.is_deep_link or assignment is None or assignment.class_id != course.class_id:
        return
    # The activity may have been another assignment's, whose marks must no longer go there.
    is_this_activity = (ColumnRow.activity_id == launch.activity_id) | (
        (ColumnRow.url == launch.column_url) & (ColumnRow.url != "")
    )
    others = select(ColumnRow).filter_by(course_id=course.id).where(is_this_activity)
    for other in await tx.scalars(others.where(ColumnRow.assignment_id != assignment.id)):
        await set_url(tx, other, "")
        await tx.delete(other)
    column = await add_column(tx, course, assignment)
    if column.is_lost or (column.url == launch.column_url and not column.activity_id):
        column.activity_id, column.columns_url = launch.activity_id, launch.columns_url
        await set_url(tx, column, launch.column_url)
        await request_marks(tx, assignment.id)
    elif launch.column_url not in ("", column.url):
        # The first activity may have been deleted.
        column.is_to_check = True
        await request_marks(tx, assignment.id)


async def set_url(tx: Transaction, column: ColumnRow, url: str) -> None:
    """Give a column its address. What was sent to another has yet to be sent to this one."""
    if url != column.url:
        await tx.execute(delete(SentMarkRow).filter_by(assignment_id=column.assignment_id))
        column.url, column.problem = url, None


async def request_course_marks(tx: Transaction, course: CourseRow) -> None:
    """Have all of a course's columns brought up to date."""
    columns = select(ColumnRow.assignment_id).filter_by(course_id=course.id)
    for assignment_id in (await tx.scalars(columns)).all():
        await request_marks(tx, assignment_id)
