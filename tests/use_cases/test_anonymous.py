"""While marking is anonymous, nothing ties an attempt to its student until it is released."""

import re

from sqlalchemy import update

from bot.classroom.assignments.overview import overview_of
from bot.classroom.review.batches import batch_summary, regrade_attempts
from bot.classroom.review.detail import session_detail
from bot.classroom.review.marking import Marks, save_marks
from bot.classroom.review.queue import review_queue
from bot.classroom.review.regrades import compare_grade
from bot.classroom.review.search import sessions_taught
from bot.classroom.review.sheet import marking_sheet
from bot.classroom.review.unfinished import unfinished_attempt
from bot.commands.review.unfinished import unfinished_card
from bot.practice.distress.held import restore_message
from bot.store.assignments import AssignmentRow
from bot.store.messages import MessageRow
from tests.fakes.application import run_jobs
from tests.use_cases.exam import LINE, Exam

HELD = "I cannot go on like this"


async def test_markers_see_one_label_everywhere_until_the_release(database, home, faults):
    exam = await Exam(database, home).set_up("review")
    async with database.write() as tx:
        await tx.execute(update(AssignmentRow).values(anonymous=True))
    exam.model.distressing.add(HELD)
    tess, assignment, session = exam.tess, exam.assignment.id, await exam.sit(exam.ana, LINE, HELD)
    [held] = await exam.rows(MessageRow, speaker="student", status="held")
    await restore_message(exam.ana, session.id, held.id)
    await run_jobs(exam.bot)
    added = exam.chat.posted["tom"][-1]
    how = {"latest": False, "same_rubric": True}
    estimate = await regrade_attempts(tess, assignment, agreed="", **how)
    await regrade_attempts(tess, assignment, agreed=estimate.offer, **how)
    await run_jobs(exam.bot)
    detail, label = await session_detail(tess, session.id), f"Anon {session.id[:6].upper()}"

    overview = await overview_of(tess, assignment)
    seen = {
        "added": added,
        "sheet": await marking_sheet(tess, session.id),
        "queue": await review_queue(tess),
        "list": await sessions_taught(tess),
        "batch": await batch_summary(tess, assignment),
        "regrade": await compare_grade(tess, detail.other_grades[0][0]),
        "class page": [(each.student_id, each.name) for each in overview.students],
    }
    assert [where for where, each in seen.items() if label not in repr(each)] == []
    assert [where for where, each in seen.items() if re.search(r"\b[Aa]na\b", repr(each))] == []
    assert await sessions_taught(tess, "ana") == ()
    unfinished = await unfinished_attempt(tess, (await exam.begin(exam.ben)).id)
    assert "Ben" not in repr(unfinished_card(unfinished, tess.t))

    marks = Marks(detail.case.session.current_grade_id, detail.version)
    await save_marks(tess, session.id, marks, accept=True)
    released = await session_detail(tess, session.id)
    assert "thin_attempt" in detail.case.reasons
    assert (released.report.student, released.case.reasons) == ("Ana", [])
    assert [each.student_name for each in await sessions_taught(tess, "ana")] == ["Ana"]
