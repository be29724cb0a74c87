import pytest

from bot.classroom.assignments.schedule import open_assignments
from bot.store.assignments import AssignmentRow


@pytest.mark.only_on("discord")
async def test_chat_sets_and_obeys_the_timing_an_accommodation_and_a_copy(school):
    tess, ana = await school.teacher_with_class(), await school.person("Ana")
    await tess.command("assign")
    await tess.press("Accommodations")
    for percent in ("25", "50"):
        await tess.press("Give or change one")
        await tess.submit(to=ana, extra_time=percent)
    await tess.press("Replace it")
    assert "50% extra time" in ana.last.text

    await tess.press("Set one with an opening date, time limit or reminder")
    await tess.submit(opens="12 January", minutes="10", remind_hours="24")
    await tess.choose(tess.last.choices[0])
    await tess.submit(due="2027-01-15 17:00")
    assert "when it opens, on 12 Jan 2027, 00:00" in tess.last.text
    await tess.press("Who has finished")
    await tess.press("Timing and reminder")
    await tess.submit(minutes="20")
    assert "Assignment" not in ana.text

    school.clock.advance(days=1)
    await open_assignments(school.services, (school.surface.name,))
    await school.settle()
    assert "time limit of 20 minutes" in ana.text
    await ana.press("Start")
    assert "You will have 30 minutes" in ana.last.text
    await ana.press("Start the clock")
    assert "You have 30 minutes, until 12 Jan 2027, 09:30" in ana.text

    await tess.press("Copy to next term")
    await tess.submit(day="2027-09-10")
    await tess.press("Copy one into general class")
    copy = max(await school.rows(AssignmentRow), key=lambda each: each.due_at)
    assert (copy.opens_at.day, copy.minutes, copy.remind_hours) == (7, 20, 24)
