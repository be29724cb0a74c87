"""An attempt that cannot be graded holds a mark back only until a teacher closes it."""

import pytest

from bot.classroom.assignments.overview import progress_of
from bot.classroom.gradebook.export import export_grades
from bot.classroom.review.decisions import set_attempt_counts
from bot.classroom.review.queue import review_queue
from bot.classroom.review.unfinished import unfinished_attempt
from bot.commands.review.unfinished import unfinished_card
from bot.errors import RefusalError
from bot.practice.closing import close_attempt
from bot.store.sessions import SessionRow
from tests.use_cases.exam import Exam


async def test_a_teacher_closes_a_failed_attempt_and_the_earlier_mark_is_handed_in(
    database, home, faults
):
    exam = await Exam(database, home).set_up(counts="last")
    tess, assignment = exam.tess, exam.assignment
    await set_attempt_counts(tess, (await exam.sit(exam.ana)).id, 0, counts=True)
    second = await exam.begin(exam.ana)
    await exam.fail(second)
    left_out = (await export_grades(tess, assignment.id)).left_out
    assert left_out == {"assignment.status.ungraded": ("Ana",)}

    seen = await unfinished_attempt(tess, second.id)
    labels = [each.label for each in unfinished_card(seen, tess.t).buttons]
    assert labels == ["Regrade", "Close without a grade"]
    with pytest.raises(RefusalError, match="not_one"):
        await close_attempt(tess, second.id, seen.version, seen.revision, with_grade=True)
    await close_attempt(tess, second.id, seen.version, seen.revision, with_grade=False)

    assert (await export_grades(tess, assignment.id)).left_out == {}
    assert (await review_queue(tess)).size == (await progress_of(tess, assignment.id)).failed == 0
    [closed] = await exam.rows(SessionRow, id=second.id)
    assert closed.retry_at is None, "it would be graded once the model is back"
