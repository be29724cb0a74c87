from dataclasses import replace

import pytest

from bot.chat.events import Place
from bot.classroom.classes.settings import dismiss_teacher, name_teachers
from bot.classroom.console.sign_in import console_link
from tests.use_cases.stage import SCHOOL
from tests.web.chromium import check_page, signed_in
from tests.web.site import GENERAL


@pytest.fixture
async def tess(site):
    """With two classes, her first page is their list."""
    await site.teacher_with_class("Tess", Place(SCHOOL, "<sales>"))
    return site.tess


async def test_a_link_works_once_and_a_preview_does_not_spend_it(site, tess):
    link = await console_link(tess)
    preview, her, thief = [await site.visitor() for _ in range(3)]
    assert (await preview.get(link.removeprefix(site.address))).status == 200
    assert "<sales> general" in (await her.sign_in(link)).text
    assert "has been used" in (await thief.sign_in(link)).text
    assert (await thief.get("/")).status == 401


async def test_a_link_lasts_minutes_and_a_sign_in_hours(site, tess):
    link, her = await console_link(tess), await site.visitor(tess)
    site.bot.database.clock.advance(minutes=11)
    assert "too old" in (await (await site.visitor()).sign_in(link)).text
    assert (await her.get("/")).status == 200
    site.bot.database.clock.advance(hours=12)
    assert (await her.get("/")).status == 401


async def test_rights_end_with_the_role_and_with_the_place_in_the_channel(site, tess):
    tom = site.join(GENERAL, "Tom", site.bot, roles=frozenset({"tutors"}))
    admin = replace(tess, services=site.bot, here=site.classroom)
    await name_teachers(admin, "tom", None)
    him = await site.visitor(tom)
    await dismiss_teacher(admin, "tom")
    assert (await him.get("/")).status == 403
    site.people[GENERAL].remove(tom.actor)
    assert (await him.get("/")).status == 401


async def test_a_form_needs_our_token_and_our_origin(site, tess):
    her = await site.visitor(tess)
    token = her.page.soup.find("input", {"name": "csrf"})["value"]
    assert (await her.post("/language", {"language": "es", "csrf": "ñ"})).status == 403
    sent = {"data": {"language": "es", "csrf": token}, "headers": {"Origin": "https://a.example"}}
    async with her.http.post(f"{site.address}/language", **sent) as answer:
        assert answer.status == 403
        assert token not in await answer.text()
    assert "Your classes" in (await her.get("/")).text


async def test_a_form_can_be_sent_again_after_a_new_sign_in(site, tess):
    her = await site.visitor(tess)
    site.bot.database.clock.advance(hours=13)
    kept = await her.press("Español", back="//a.example/")
    assert (kept.status, "Nothing that you typed is lost" in kept.text) == (401, True)
    await her.sign_in(await console_link(tess))
    assert (await her.press("Send it again", kept)).path == "/a.example/"
    assert "Tus clases" in (await her.get("/")).text


async def test_signing_out_ends_the_token_itself(site, tess):
    her = await site.visitor(tess)
    cookies = {each.key: each.value for each in her.http.cookie_jar}
    assert "You are signed out" in (await her.press("Sign out")).text
    her.http.cookie_jar.update_cookies(cookies)
    assert (await her.get("/")).status == 401


@pytest.mark.browser
async def test_a_teacher_signs_in_with_one_press(site, tess):
    async with signed_in(site, tess) as page:
        assert await page.text_content("h1") == "Your classes"
        await check_page(page, "classes")
