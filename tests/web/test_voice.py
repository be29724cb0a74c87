"""Speech in the console: the rule, an exception, and a corrected turn."""

from dataclasses import replace

import pytest
from sqlalchemy import select

from bot.chat.audio import Clip
from bot.chat.events import Message
from bot.classroom.assignments.manage import set_assignment
from bot.practice.finish import finish
from bot.practice.messages import on_message
from bot.practice.start import begin_attempt
from bot.practice.voice.corrections import correct_words
from bot.store.messages import MessageRow
from tests.fakes.application import run_jobs
from tests.fakes.speech import ScriptedSpeech
from tests.use_cases.stage import TERMS
from tests.web.chromium import check_page, signed_in
from tests.web.site import open_site

HEARD, CORRECTED = "I am Ana, and that sounds pain full.", "I am Ana, and that sounds painful."


@pytest.fixture
async def site(database, home, faults):
    (speech := ScriptedSpeech()).speaks = False
    async with open_site(database, home, speech=speech) as opened:
        yield opened


async def speak_and_correct(site, student, assignment):
    session = await begin_attempt(student, assignment.id)
    await run_jobs(site.bot)
    message = Message(session.room, "clip", student.actor.id, "", next(site.chat.positions))
    await on_message(site.bot, replace(message, clips=(Clip(HEARD, size=1),)))
    await run_jobs(site.bot)
    async with site.bot.database.read() as tx:
        message_id = await tx.scalar(select(MessageRow.id).filter_by(is_aloud=True))
    await correct_words(student, session.id, message_id, CORRECTED)
    await run_jobs(site.bot)
    return session


async def test_a_teacher_requires_speech_and_makes_an_exception(site):
    site.student("Ana")
    tess, here = await site.visitor(site.tess), f"/assignments/{site.assignment.id}"
    await tess.get(f"{here}/terms")
    assert "Answers must be spoken" in (await tess.press("Save the terms", speech="required")).text
    given = await tess.press("Give the extension", student="ana", may_speak_or_type="true")
    assert "May speak or type" in given.soup.select_one(".own-terms").text
    kept = await tess.press("Give the extension", student="ana", extra_attempts=1)
    assert "may be spoken or typed" in kept.text
    undone = await tess.press("Give the extension", student="ana", may_speak_or_type="false")
    assert "May speak or type" not in undone.soup.select_one(".own-terms").text


async def test_an_anonymous_marker_sees_both_texts_without_the_name(site):
    assignment, _ = await set_assignment(site.tess, None, TERMS.model_copy(update={"anonymous": 1}))
    ana, tess = site.student("Ana"), await site.visitor(site.tess)
    session = await speak_and_correct(site, ana, assignment)
    unfinished = (await tess.get(f"/attempts/{session.id}")).text
    await finish(ana, session.id, sure=True)
    await run_jobs(site.bot)
    for page in (unfinished, (await tess.get(f"/attempts/{session.id}")).text):
        assert "· spoken" in page
        assert "Heard: I am ___, and that sounds pain full." in page
        assert "Corrected to: I am ___, and that sounds painful." in page
        assert "Ana" not in page


@pytest.mark.browser
async def test_the_pages_with_speech_are_accessible_and_fit_a_phone(site):
    terms = TERMS.model_copy(update={"speech": "required"})
    assignment, _ = await set_assignment(site.tess, None, terms)
    session = await speak_and_correct(site, ana := site.student("Ana"), assignment)
    await finish(ana, session.id, sure=True)
    await run_jobs(site.bot)
    async with signed_in(site, site.tess) as page:
        await page.goto(f"/attempts/{session.id}")
        await check_page(page, "spoken-attempt")
        await page.goto(f"/assignments/{assignment.id}")
        await page.select_option("[name=student]", label="Ana")
        await page.select_option("[name=may_speak_or_type]", "true")
        await page.click("text=Give the extension")
        await page.wait_for_selector(".tag:text-is('May speak or type')")
        await check_page(page, "spoken-assignment")
