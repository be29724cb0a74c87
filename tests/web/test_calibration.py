"""Calibrating from the console."""

from sqlalchemy import true

from bot.authoring.teachers_levels import teachers_levels
from bot.classroom.classes.catalogue import material_for
from bot.classroom.moderation.sample import draw_sample
from bot.classroom.review.decisions import decide
from bot.store.classes import ClassRow
from tests.fakes.application import run_jobs
from tests.fakes.model import anchors
from tests.use_cases.exam import LINE
from tests.use_cases.stage import TERMS
from tests.use_cases.test_two_teachers import look_at
from tests.web.test_moderation import colleague, mark_next


async def test_second_marks_become_anchors_by_a_job_that_shows_how_it_goes(site):
    here, tess = f"/assignments/{site.assignment.id}/calibration", await site.visitor(site.tess)
    assert "at least 4 students" in (await tess.get(f"{here}?step=cost")).text
    tom, students = await colleague(site), map(site.student, ("Ana", "Ben", "Cleo", "Dov"))
    sessions = [await site.attempt(each, site.assignment, [LINE]) for each in students]
    await decide(site.tess, await look_at(site.tess, sessions[0]), 2, "Stock.")
    rubric = (await material_for(site.bot, None, TERMS.scenario)).rubric
    second = rubric.criteria[1].id
    for _ in range(await draw_sample(site.tess, site.assignment.id, "tom", 4)):
        await mark_next(tom, site.assignment, None, validates=1, **{second: 5})
    async with site.bot.database.read() as tx:
        given = {e.id: levels for e, levels in (await teachers_levels(tx, rubric, true())).items()}
    assert [given[each.id] for each in sessions[:2]] == [
        {"validates": level, second: 5} for level in (2, 1)
    ]

    assert "the marks of 4 students" in (await tess.get(here)).text
    offer = await tess.get(f"{here}?step=cost")
    assert "in 4 conversations" in offer.text
    site.model.queue("anchors", anchors(), anchors())
    assert "Waiting for the model" in (await tess.press("Yes")).text
    await run_jobs(site.bot)
    assert "There is no anchor to propose" in (await tess.get(here)).text

    async def look_meanwhile(_request):
        await tess.get(here)
        return anchors("One stock phrase.", "<i>Asks twice.</i>")

    site.model.queue("anchors", look_meanwhile, anchors())
    await tess.press("Yes", offer)
    await run_jobs(site.bot)
    assert "Reading conversation 2 of 4" in tess.page.text
    proposal = await tess.get(here)
    assert "<i>Asks twice.</i>" in proposal.text
    assert "too few to tell a real gain" in proposal.text
    shorter = await tess.press("Leave out")
    assert "has changed" in (await tess.press("Accept", proposal)).text
    assert "in a new version of the rubric" in (await tess.press("Accept", shorter)).text
    async with site.bot.database.read() as tx:
        classroom = await tx.get(ClassRow, site.classroom.id)
    adopted = (await material_for(site.bot, classroom, TERMS.scenario)).rubric
    texts = [text for e in adopted.criteria for level in e.anchors.values() for text in level]
    assert "<i>Asks twice.</i>" in texts
    assert "One stock phrase." not in texts
