import logging
from dataclasses import replace

import pytest
from sqlalchemy import select, update

from bot.chat.cards import Card, File, text
from bot.chat.events import TERMINAL
from bot.classroom.console.notices import for_delivery
from bot.classroom.console.report_links import (
    gives_links,
    own_report_link,
    prune_report_links,
)
from bot.classroom.privacy.erasure import erase_own_data
from bot.classroom.privacy.export import export_own_data
from bot.classroom.review.conflicts import version_of
from bot.classroom.review.decisions import decide
from bot.classroom.review.release import release_report
from bot.classroom.review.reports import CriterionRef
from bot.errors import RefusalError
from bot.store.report_links import ReportLinkRow
from bot.store.schema import metadata
from bot.store.sessions import SessionRow
from tests.fakes.application import run_jobs
from tests.fakes.browser import open_chromium
from tests.use_cases.stage import SCHOOL
from tests.web.chromium import PHONE, check_page

PUBLIC = "https://saywell.example"
SAID = "That sounds hard, <script>Zanzibar</script>."


class Report:
    """Ana's graded attempt. Links name the public address, and are opened on the loopback one."""

    async def set_up(self, site):
        self.site, self.services = site, replace(site.bot, public_url=PUBLIC)
        self.ana = replace(site.student("Ana"), services=self.services)
        self.id = (await site.attempt(self.ana, site.assignment, [SAID])).id
        return self

    async def version(self):
        async with self.services.database.read() as tx:
            return await version_of(tx, self.id)

    async def release(self):
        return await release_report(self.site.tess, self.id, await self.version())

    async def link(self):
        return (await own_report_link(self.ana, self.id)).removeprefix(PUBLIC)

    async def open(self, link):
        visitor, (path, _, token) = await self.site.visitor(), link.partition("#")
        await visitor.get(path)
        await visitor.press("Open the full report", token=token)
        return visitor

    async def stored(self):
        async with self.services.database.read() as tx:
            return repr([(await tx.execute(select(e))).all() for e in metadata.sorted_tables])


@pytest.fixture
async def report(site):
    return await Report().set_up(site)


async def test_a_link_shows_its_own_released_report_as_it_stands(site, report, caplog):
    caplog.set_level(logging.DEBUG)
    with pytest.raises(RefusalError, match="held"):
        await report.link()
    session = await report.release()
    await run_jobs(report.services)
    link = await report.link()
    ana, token = await report.open(link), link.partition("#")[2]
    seen, policy = ana.page, ana.page.headers["Content-Security-Policy"]
    assert (seen.path, SAID in seen.text, seen.soup("script")) == (
        f"/reports/{report.id}",
        True,
        [],
    )
    assert policy.startswith("default-src 'none'; style-src 'sha256-")
    assert (seen.headers["Cache-Control"], seen.headers["Referrer-Policy"]) == (
        "no-store",
        "no-referrer",
    )
    assert "noindex" in seen.headers["X-Robots-Tag"]
    assert token not in await report.stored() + caplog.text + seen.body.decode()

    where = {"session": report.id, "grade": session.current_grade_id, "criterion": 0}
    await decide(site.tess, CriterionRef(**where, version=await report.version()), 2, "Too brief.")
    assert "Too brief." in (await ana.get(seen.path)).text
    saved = await ana.get(f"{seen.path}/file")
    assert (b"Too brief." in saved.body, b"/reports/" in saved.body) == (True, False)
    assert saved.headers["Content-Disposition"].startswith("attachment")

    bens = await site.attempt(site.student("Ben"), site.assignment, ["Hello."])
    assert (await ana.get(f"/reports/{bens.id}")).status == 404
    assert (await ana.get(f"/attempts/{report.id}")).status in (401, 404)
    for stranger in (await report.open(f"{link}x"), await site.visitor(site.tess)):
        for path in (seen.path, f"{seen.path}/file"):
            assert (await stranger.get(path)).status == 404


async def test_a_link_ends_with_time_with_its_release_and_with_erasure(report):
    database, here = report.services.database, f"/reports/{report.id}"
    await report.release()
    ana = await report.open(await report.link())
    database.clock.advance(days=7)
    assert f"/saywell report {report.id}" in (await ana.get(here)).text
    await prune_report_links(report.services)
    async with database.read() as tx:
        assert list(await tx.scalars(select(ReportLinkRow))) == []

    ana = await report.open(await report.link())
    async with database.write() as tx:
        await tx.execute(update(SessionRow).values(released_at=None))
    assert (await ana.get(here)).status == 404
    waiting = Card((text("Foot"),), files=(File("report.html", b""),), report_of=report.id)
    assert (await for_delivery(report.services, waiting, is_private=True)).link is None
    await report.release()
    assert (await ana.get(here)).status == 404

    ana = await report.open(await report.link())
    assert ana.page.status == 200
    assert b"expires_at" in (await export_own_data(report.ana))[1]
    await erase_own_data(report.ana, is_sure=True)
    assert (await ana.get(here)).status == 404


async def test_links_need_an_address_that_students_can_open(site):
    def gives(address, workspace=SCHOOL):
        return gives_links(replace(site.bot, public_url=address), workspace)

    local = ("localhost:8080", "127.0.0.2", "[::1]:80", "0.0.0.0", "app.localhost", "LOCALHOST.")
    assert [each for each in local if gives(f"http://{each}")] == []
    assert (gives(None), gives(PUBLIC, TERMINAL), gives(PUBLIC)) == (False, False, True)


@pytest.mark.browser
async def test_a_student_opens_reloads_and_saves_it_on_a_phone(site, report):
    await report.release()
    link, complaints, asked = await report.link(), [], []
    async with open_chromium() as browser:
        page = await browser.new_page(base_url=site.address, viewport=PHONE)
        page.on("console", lambda said: "Policy" in said.text and complaints.append(said.text))
        page.on("request", lambda each: asked.append(each.headers.get("referer", "")))
        await page.goto(link, wait_until="commit")
        await page.wait_for_selector("#transcript")
        await page.reload()
        assert await page.evaluate("[location.hash, document.styleSheets.length]") == ["", 1]
        async with page.expect_download() as download:
            await page.click("text=Save as a file")
        assert (await download.value).suggested_filename == f"report-{report.id}.html"
        assert (complaints, link.partition("#")[2] in repr(asked)) == ([], False)
        await check_page(page, "report")

        site.bot.database.clock.advance(days=7)
        await page.goto(link, wait_until="commit")
        await page.wait_for_selector("text=This link has expired")
        await check_page(page, "expired")
