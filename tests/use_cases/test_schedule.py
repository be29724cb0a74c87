"""Opening dates, reminders, accommodations and copies. It is 11 January, and due on the 15th."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from bot.authoring.editing import adapt_scenario, pair_with, publish_entry
from bot.authoring.entries import class_material
from bot.chat.events import Place
from bot.chat.platform import MissingRightError
from bot.classroom.assignments import manage
from bot.classroom.assignments.accommodations import Accommodation, set_accommodation
from bot.classroom.assignments.copies import copy_assignments
from bot.classroom.assignments.extensions import (
    Extension,
    grant_extension,
)
from bot.classroom.assignments.reminders import request_reminders
from bot.classroom.assignments.schedule import Timing, open_assignments
from bot.classroom.assignments.standing import assignment_summary
from bot.classroom.classes.settings import Settings, save_settings
from bot.classroom.privacy.erasure import erase_own_data
from bot.classroom.privacy.export import export_own_data
from bot.errors import RefusalError
from bot.practice.finish import cancel
from bot.practice.start import begin_attempt, begin_practice
from bot.store.assignments import AccommodationRow, AssignmentRow, GrantRow
from tests.fakes.application import run_jobs
from tests.use_cases.exam import CHANNEL, Exam
from tests.use_cases.stage import SCHOOL, TERMS
from tests.use_cases.test_terms import change

pytestmark = pytest.mark.usefixtures("faults")


async def wait(exam, **span):
    """Let time pass, and run the timers twice, as two overlapping processes would."""
    exam.clock.advance(**span)
    for _ in range(2):
        await open_assignments(exam.bot, ("slack",))
        await request_reminders(exam.bot, ("slack",))
        await run_jobs(exam.bot)


def heard(exam, words):
    """Count the cards that hold these words, by the channel or the person that got them."""
    counts = {key: sum(words in e for e in cards) for key, cards in exam.chat.posted.items()}
    return {key: count for key, count in counts.items() if count}


async def give(exam, student, seen="", **amounts):
    await set_accommodation(exam.tess, None, student, Accommodation(**amounts), seen)


async def extend(exam, **extension):
    await grant_extension(exam.tess, exam.assignment.id, Extension(**extension))


async def own_terms(exam):
    own = (await assignment_summary(exam.tess, exam.assignment.id)).own_terms
    return {each.name: (each.due_at.day, each.attempts) for each in own}


async def test_nobody_hears_of_an_assignment_or_sees_its_task_until_it_opens(database, home):
    exam = await Exam(database, home).set_up(opens="13 January")
    await change(exam, attempts=3)
    await manage.restrict_feedback(exam.tess, exam.assignment.id, "review")
    await extend(exam, student="ben", due="2027-01-20")
    await wait(exam, hours=38)
    assert heard(exam, exam.assignment.title) == {}
    with pytest.raises(RefusalError, match="not_open"):
        await begin_attempt(exam.ana, exam.assignment.id)
    with pytest.raises(RefusalError, match="not_on_offer"):
        await begin_practice(exam.ana, CHANNEL, None, TERMS.scenario, "normal")

    await wait(exam, hours=1)
    assert heard(exam, exam.assignment.title) == {"clinic": 1, "ben": 1}
    assert heard(exam, "3 attempts") == {"clinic": 1}
    assert (await begin_attempt(exam.ana, exam.assignment.id)).state == "open"
    seen = manage.terms_fingerprint((await manage.terms_of(exam.tess, exam.assignment.id))[0])
    with pytest.raises(RefusalError, match="open_already"):
        await manage.change_timing(exam.tess, exam.assignment.id, Timing(opens="14 Jan"), seen)


async def test_a_reminder_comes_once_before_each_students_own_date_as_it_moves(database, home):
    exam = await Exam(database, home).set_up(remind_hours=24)
    exam.join(CHANNEL, "Cleo", exam.bot)
    await give(exam, "cleo", extra_days=2)
    await exam.sit(exam.ana)
    await change(exam, due="2027-01-16 17:00")
    await wait(exam, days=4, hours=7)
    assert heard(exam, "reminder") == {}
    await wait(exam, hours=2)
    assert heard(exam, "reminder") == {"ben": 1}
    await change(exam, due="2027-01-16 20:00")
    await wait(exam, hours=3)
    await wait(exam, days=2)
    assert heard(exam, "reminder") == {"ben": 1, "cleo": 1}
    assert "due 18 Jan 2027, 20:00" in exam.chat.posted["cleo"][-1]


async def test_where_members_cannot_be_listed_the_known_students_are_reminded(database, home):
    exam = await Exam(database, home).set_up(remind_hours=24)
    await cancel(exam.ben, (await begin_attempt(exam.ben, exam.assignment.id)).id, sure=True)

    async def refuse(_channel):
        raise MissingRightError("discord.no_members_intent")

    exam.chat.members = refuse
    await wait(exam, days=4)
    assert heard(exam, "reminder") == {"ben": 1}


async def test_an_accommodation_joins_an_extension_and_is_told_to_nobody_else(database, home):
    exam = await Exam(database, home).set_up("open", attempts=1)
    await give(exam, "ana", extra_days=3, extra_attempts=1)
    await extend(exam, student="ana", due="2027-01-16", extra_attempts=1)
    assert await own_terms(exam) == {"Ana": (18, 3)}
    await extend(exam, student="ana", due="2027-01-20")
    assert await own_terms(exam) == {"Ana": (20, 3)}
    with pytest.raises(RefusalError, match="conflict"):
        await set_accommodation(exam.tom, None, "ana", Accommodation(extra_days=1), "")
    with pytest.raises(RefusalError, match="not_your_own"):
        await give(exam, "tess", extra_days=1)

    await begin_attempt(exam.ana, exam.assignment.id)
    await run_jobs(exam.bot)
    assert heard(exam, "extra") == {"ana": 1}
    assert heard(exam, "of 3") == {}
    assert b'"extra_days": 3' in (await export_own_data(exam.ana))[1]
    await erase_own_data(exam.ana, is_sure=True)
    assert await exam.rows(AccommodationRow) == []
    assert await own_terms(exam) == {"Ana": (20, 2)}


async def test_work_done_under_an_accommodation_stays_in_time_without_it(database, home):
    exam = await Exam(database, home).set_up()
    await give(exam, "ana", extra_days=2, extra_attempts=5)
    await change(exam, attempts=1)
    exam.clock.advance(days=5)
    for _ in range(2):
        await exam.sit(exam.ana)
    with pytest.raises(RefusalError, match="closed"):
        await begin_attempt(exam.ben, exam.assignment.id)
    await give(exam, "ana", seen="0.2.5")
    assert await own_terms(exam) == {"Ana": (17, 2)}
    assert await change(exam, attempts=1) == {}


async def test_copies_keep_their_time_of_day_and_bring_material_but_no_student(database, home):
    exam = await Exam(database, home).set_up(opens="2027-01-12 09:00", minutes=20, anonymous=True)
    entry = await adapt_scenario(exam.tess, None, TERMS.scenario)
    entry, _ = await pair_with(exam.tess, entry.id, "escucha-y-apoyo")
    await publish_entry(exam.tess, entry.id, entry.latest)
    await manage.set_assignment(exam.tess, None, TERMS.model_copy(update={"due": "29 Jan 17:00"}))
    await give(exam, "ana", extra_days=2)
    spring = Place(SCHOOL, "spring")
    tess = exam.join(spring, "Tess", exam.bot, is_admin=True)
    settings = Settings(name="Spring", language="en", time_zone="Europe/Madrid", feedback="open")
    target = (await save_settings(tess, spring, settings)).classroom

    where = exam.classroom.id, "", target.id, "2027-03-19"
    assert (await copy_assignments(tess, *where, sure=False)).count == 2
    assert await exam.rows(AssignmentRow, class_id=target.id) == []
    assert [(await copy_assignments(tess, *where, sure=True)).count for _ in range(2)] == [2, 0]

    first, second = sorted(await exam.rows(AssignmentRow, class_id=target.id), key=_due)
    # Madrid's clocks go forward on 28 March.
    assert first.due_at == datetime(2027, 3, 19, 16, tzinfo=UTC)
    assert second.due_at == datetime(2027, 4, 2, 15, tzinfo=UTC)
    assert first.opens_at == datetime(2027, 3, 16, 8, tzinfo=UTC)
    assert (first.minutes, first.anonymous, first.feedback) == (20, True, "review")
    assert (second.is_announced, second.feedback) == (False, "private")
    assert [e.published for e in (await class_material(tess, target.id)).entries] == [1]
    assert await exam.rows(GrantRow, assignment_id=first.id) == []
    assert await exam.rows(AccommodationRow, class_id=target.id) == []
    with pytest.raises(RefusalError, match="rights"):
        await copy_assignments(replace(exam.tom, here=None), *where, sure=True)


async def test_a_hidden_scheme_can_be_scheduled_for_after_an_assignment_that_shows_it(
    database, home
):
    exam = await Exam(database, home).set_up()
    hidden = TERMS.model_copy(update={"free_practice": "hidden", "due": "30 January"})
    with pytest.raises(RefusalError, match="still_shown"):
        await manage.set_assignment(exam.tess, None, hidden.model_copy(update={"opens": "14 Jan"}))
    await manage.set_assignment(exam.tess, None, hidden.model_copy(update={"opens": "16 Jan"}))
    assert (await begin_attempt(exam.ana, exam.assignment.id)).state == "open"


def _due(assignment):
    return assignment.due_at
