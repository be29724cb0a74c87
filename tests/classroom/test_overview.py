import io
import re
import zipfile

import pytest
from sqlalchemy import select

from bot.chat.cards import File
from bot.chat.events import Actor
from bot.classroom.assignments.overview import offer_digest, overview_of
from bot.classroom.gradebook.export import export_grades
from bot.commands.assignments.overview import attachable
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.library.roster import Enrolment
from bot.reports.class_page import class_page
from bot.reports.digest import digest_card
from bot.store.assignments import AttemptRow
from bot.store.outbox import OutboxRow
from bot.store.rosters import RosterRow
from tests.classroom.crowd import (
    SAID,
    add_attempt,
    fill,
    make_too_short,
    override,
    regrade_alike,
    set_assignment,
    teacher,
    whole,
)
from tests.fakes.browser import open_page


async def page_of(database, setting, language="en"):
    overview = await overview_of(teacher(database, Actor("zoe", "Zoë")), setting[0].id)
    return class_page(overview, Translator(language))


def words(html):
    return " ".join(re.sub(r"<style>.*</style>|<[^>]+>", " ", html, flags=re.DOTALL).split())


async def test_the_page_shows_marks_decisions_and_blanks_and_every_link_leads_somewhere(
    database,
):
    async with database.write() as tx:
        assignment, _ = setting = await set_assignment(tx)
        await add_attempt(tx, assignment, "<b>Ana</b>", whole(validates=2))
        best = await add_attempt(tx, assignment, "<b>Ana</b>", whole(invites=1))
        override(tx, best, "validates", 5)
        await add_attempt(tx, assignment, "Ben", {"validates": 5, "understands": 5})
        await add_attempt(tx, assignment, "Cleo", whole(validates=1))
    html = await page_of(database, setting)
    assert (
        "Most often left out Invites them to say more Not done, or no evidence: 1 of 3 students "
        "Students who need most help Cleo Mark: 48 / 100 · Result: fail."
    ) in words(html)
    assert "attempt 2 of 2 64 pass 5* decided by a teacher 1 3" in words(html)
    assert "Ben attempt 1 of 1 Unsettled – pass 5 insufficient evidence 5" in words(html)
    assert "left out of the mean. Invites them to say more Mean 2 / 5" in words(html)
    assert "Decided by Tess (the AI’s grade: 3 / 5). Reason: Turn 6 shows it." in words(html)
    assert "Not begun: 1 Zoë" in words(html)
    assert "<b>Ana" not in html
    assert set(re.findall('href="#([^"]+)', html)) <= set(re.findall(' id="([^"]+)', html))
    assert "Quién no tiene nota" in await page_of(database, setting, "es")


async def test_a_student_whose_attempts_were_erased_is_not_said_not_to_have_begun(database):
    async with database.write() as tx:
        assignment, classroom = setting = await set_assignment(tx)
        await add_attempt(tx, assignment, "Ana", whole())
        tx.add(AttemptRow(assignment_id=assignment.id, student_id="zoe", used=True))
        tx.add(RosterRow(class_id=classroom.id, student_id="zoe", **vars(Enrolment("Zoë Ito"))))
    page = words(await page_of(database, setting))
    assert "Attempted, but the sessions have been erased: 1 Zoë" in page
    assert f"{Translator()('overview.figure.unfinished')} 1" in page
    assert "Not begun" not in page
    export = await export_grades(teacher(database), assignment.id)
    assert export.left_out["assignment.status.erased"] == ("Zoë Ito",)


async def test_a_change_is_drawn_only_beyond_measured_noise_and_never_across_pins(database):
    async with database.write() as tx:
        assignment, _ = setting = await set_assignment(tx)
        await add_attempt(tx, assignment, "Ana", whole(validates=1))
        await add_attempt(tx, assignment, "Ana", whole(validates=5))
        await add_attempt(tx, assignment, "Cleo", {"validates": 2, "invites": 1})
        await add_attempt(tx, assignment, "Cleo", {"validates": 2})
        await add_attempt(tx, assignment, "Ben", whole(validates=1))
        await add_attempt(tx, assignment, "Ben", whole(validates=5), model="anthropic:newer")
    html = await page_of(database, setting)
    assert "▲" not in html
    assert "The 2 groups are shown apart" in html
    assert html.count("<table") == 2

    async with database.write() as tx:
        for number in range(30):
            session = await add_attempt(tx, assignment, f"S{number}", whole())
            regrade_alike(tx, session, whole())
    html = await page_of(database, setting)
    assert html.count("▲ up 24 points") == 1
    assert html.count("the marks are not compared") == 1
    assert html.count("graded with other pins") == 1


async def test_the_digest_needs_five_released_grades_made_alike_for_each_criterion(database):
    async def digest():
        card = digest_card(await offer_digest(teacher(database), assignment.id))
        return "\n".join(block.text for block in card.blocks)

    async with database.write() as tx:
        assignment, _ = await set_assignment(tx)
        for name in ("Ana", "Ben", "Cleo", "Dov"):
            await add_attempt(
                tx, assignment, name, {"validates": 4, "invites": 2, "understands": 1}
            )
        await add_attempt(tx, assignment, "Eve", {"validates": 5, "understands": 5}, held=True)
    with pytest.raises(RefusalError, match=r"too_few$"):
        await digest()
    async with database.write() as tx:
        await add_attempt(tx, assignment, "Flo", {"validates": 1}, model="anthropic:newer")
    with pytest.raises(RefusalError, match="too_few_alike"):
        await digest()
    async with database.write() as tx:
        eve = await add_attempt(tx, assignment, "Eve", {"validates": 3, "invites": 1})
        override(tx, eve, "understands", None, "excused")
    said = await digest()
    assert "5 students" in said
    assert "Invites them to say more: 2 / 5\nValidates feelings: 4 / 5" in said
    assert "fewer than 5 students were marked on it: Shows understanding" in said
    assert not re.search("|".join(["Ana", "Ben", "Cleo", "Dov", "Eve", "Flo", *SAID]), said)


async def test_the_digest_leads_with_what_was_left_out_and_counts_those_who_did_least(database):
    async with database.write() as tx:
        assignment, _ = await set_assignment(tx)
        for name in "AB":
            await add_attempt(tx, assignment, name, whole(invites=5))
        for name in "CDE":
            thin = await add_attempt(tx, assignment, name, {"validates": 2})
            make_too_short(tx, thin)
    digest = await offer_digest(teacher(database), assignment.id, "an older digest")
    _, first, basis, typical, *_ = digest_card(digest).blocks
    async with database.read() as tx:
        assert await tx.scalar(select(OutboxRow)) is None
    assert first.text.startswith("Most often left out:\n• Shows understanding: by more than half")
    assert "5 students" in basis.text
    assert "Invites them to say more: insufficient evidence" in typical.text


def test_a_file_too_large_for_discord_is_zipped():
    page = File("class.html", b"word " * 2_200_000)
    with zipfile.ZipFile(io.BytesIO(attachable(page).data)) as archive:
        assert archive.read("class.html") == page.data


@pytest.mark.browser
async def test_on_a_phone_the_keyboard_leads_from_a_cell_to_its_quotes_and_back(database):
    async with database.write() as tx:
        setting = await set_assignment(tx)
        await fill(tx, setting[0], 30, 2)
    async with open_page(await page_of(database, setting), width=360) as page:
        assert await page.evaluate("document.documentElement.scrollWidth") == 360
        cell = page.locator("tbody a.shade-2").last
        await cell.focus()
        await page.keyboard.press("Enter")
        quote = await page.locator(":target q").first.bounding_box()
        assert 0 < quote["y"] < 740
        assert not await cell.is_visible()
        await page.go_back()
        await page.wait_for_function("() => scrollY > 1000")
        assert 0 < (await cell.bounding_box())["y"] < 740
