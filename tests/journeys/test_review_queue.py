"""The queue and its cards, as a teacher reads them."""

import pytest

from bot.store.sessions import SessionRow
from tests.classroom.crowd import add_attempt, whole
from tests.journeys.school import LINES


@pytest.mark.only_on("terminal")
async def test_the_queue_has_pages_and_no_two_labels_are_alike(school):
    tess = await school.teacher_with_class()
    assignment = await tess.assign()
    async with school.database.write() as tx:
        for _ in range(27):
            session = await add_attempt(tx, assignment, "ana_x", whole(), held=True)
            session.class_id = assignment.class_id

    await tess.command("review")
    assert len(set(tess.last.choices)) == 25
    assert tess.last.choices[0] == "ana_x · Support a colleague · 11 Jan 2027, 09:00 UTC (1)"
    await tess.press("Next page")
    assert "Numbers 26 to 27" in tess.last.text
    assert tess.last.buttons == ("Release all", "Previous page")


@pytest.mark.only_on("slack")
async def test_teachers_read_an_unfinished_attempt_and_see_each_others_decisions(school):
    tess, tom = await school.teacher_with_class(), await school.person("Tom")
    ana = await school.person("Ana")
    await tess.command("class", teacher=tom)
    await tess.assign()
    await ana.press("Start")
    await ana.say(LINES[0])
    school.clock.advance(days=30)

    await tess.command("review")
    await tess.choose("Ana")
    assert f"Ana: {LINES[0]}" in tess.last.text
    await tess.press("Grade it as it is")
    assert "Tess has closed your attempt" in ana.text

    [session] = await school.rows(SessionRow)
    for teacher in (tess, tom):
        await teacher.command("review", session=session.id)
        await teacher.choose("Validates")
    for teacher, reason in ((tess, "Warm."), (tom, "Cold.")):
        await teacher.press("Override")
        await teacher.submit(score="5" if teacher is tess else "1", reason=reason)
    assert all(
        each in tom.last.text for each in ("Nothing was saved", "Decided by Tess", "Warm.", "Cold.")
    )
    assert "Cold." not in ana.text
    await tom.press("Override")
    await tom.submit(score="1", reason="Cold.")
    assert "Cold." in ana.text

    for teacher in (tess, tom):
        await teacher.command("assign")
        await teacher.choose("Support a colleague")
        await teacher.press("Make an exception")
        await teacher.submit(student=ana, due="2027-03-01", extra_attempts="1")
    assert "Attempts left: 3" in tom.last.text
    await tom.press("Add mine to it")
    assert "Attempts left: 4" in tom.last.text


@pytest.mark.only_on("discord")
async def test_a_teacher_chooses_an_assignments_mode_and_is_shown_a_colleagues_terms(school):
    tess, tom = await school.teacher_with_class(), await school.person("Tom")
    await tess.command("class", teacher=tom)
    assert (await tess.assign(free_practice="false+open")).feedback == "open"
    await tess.press("Who has finished")
    await tess.press("Hold the reports")
    assert "The report waits until a teacher" in tom.last.text

    await tom.command("assign")
    await tom.choose("Support a colleague")
    for teacher in (tess, tom):
        await teacher.press("Change the terms")
    await tess.submit(min_turns="10")
    await tom.submit(min_turns="2")
    assert "Nothing was saved" in tom.last.text
    assert "counts from 10 turns" in tom.last.text
