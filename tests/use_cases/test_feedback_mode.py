"""An assignment's feedback mode is its own, and can only come to show less."""

import pytest

from bot.classroom.assignments.manage import restrict_feedback
from bot.classroom.classes.settings import Settings, save_settings
from bot.classroom.review.release import own_report
from bot.errors import RefusalError
from bot.practice.finish import finish
from tests.fakes.application import run_jobs
from tests.use_cases.exam import CHANNEL, Exam


async def test_no_class_setting_exposes_a_posted_assignment(database, home, faults):
    exam = await Exam(database, home).set_up("review")
    for mode, student in (("private", exam.ana), ("open", exam.ben)):
        settings = Settings(name="Clinic", language="en", time_zone="UTC", feedback=mode)
        await save_settings(exam.tess, CHANNEL, settings)

        session = await exam.sit(student)

        assert session.feedback == "review"
        assert await exam.in_channel(session) == []
        with pytest.raises(RefusalError, match=r"feedback\.held"):
            await own_report(student, session.id)


async def test_a_teacher_can_hold_the_reports_but_never_make_it_public(database, home, faults):
    exam = await Exam(database, home).set_up("open", feedback="private")
    session = await exam.begin(exam.ana)
    assert session.feedback == "private"

    await restrict_feedback(exam.tess, exam.assignment.id, "review")
    for mode in ("open", "private"):
        with pytest.raises(RefusalError, match="only_stricter"):
            await restrict_feedback(exam.tess, exam.assignment.id, mode)

    await finish(exam.ana, session.id, sure=True)
    await run_jobs(exam.bot)
    with pytest.raises(RefusalError, match=r"feedback\.held"):
        await own_report(exam.ana, session.id)
