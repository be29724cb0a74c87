"""The console in real processes: ``serve``, ``web`` and the demo."""

import asyncio
import csv
import re
import signal
import socket
from subprocess import PIPE

import pytest

from bot.i18n import Translator
from bot.store.grades import GradeRow
from tests.cli.process import free_port, read_until
from tests.fakes.deployment import SCENARIO, Deployment
from tests.fakes.slack import SlackUser
from tests.faults.site import PATIENCE_SECONDS, Hold, until
from tests.web.site import visiting

pytestmark = pytest.mark.faults

LINK = r"http://127\.0\.0\.1:\d+/sign-in#[\w-]+"
NAME = Translator()("export.column.name")


async def start_web(site, *arguments):
    return await site.start("web", *arguments, stdin=PIPE, stdout=PIPE)


async def printed(process, pattern=LINK):
    async with asyncio.timeout(PATIENCE_SECONDS):
        return (await read_until(process.child, pattern))[0]


async def link_from_slack(site):
    tess, channel = SlackUser(site.slack, "Tess", admin=True), site.slack.channel("general")
    await tess.join(channel)
    await tess.command("/saywell class", channel)
    await until(lambda: tess.view)
    await tess.submit(name="Nursing", time_zone="UTC")
    await until(tess.seen)
    await tess.command("/saywell console", channel)
    await until(lambda: re.search(LINK, str(tess.seen())))
    return re.search(LINK, str(tess.seen()))[0]


async def mark_all(teacher, queue):
    for each in (await teacher.get(queue)).soup.select("tbody th a"):
        await teacher.get(each["href"])
        assert (await teacher.press("Release")).status == 200


async def unlabelled_pages(teacher):
    """Follow one link of each kind, and return those that fail or do not say they are a sample."""
    waiting, kinds, wrong = ["/"], set(), []
    while waiting:
        page = await teacher.get(waiting.pop())
        if "Content-Disposition" in page.headers:
            wrong += [] if "''sample-" in page.headers["Content-Disposition"] else [page.path]
            continue
        if page.status != 200 or not page.soup.select("header .sample"):
            wrong.append(page.path)
        for each in page.soup.select("a[href^='/']"):
            kind = re.sub(r"(s/)[^/]+|[?#].*", r"\1", each["href"])
            waiting += [] if kind in kinds else [each["href"]]
            kinds.add(kind)
    assert len(kinds) > 15
    return wrong


async def test_serve_opens_the_console_and_a_sign_in_outlives_the_process(site):
    port, other_port = free_port(), free_port()
    address = f"http://127.0.0.1:{port}"
    site.settings["SAYWELL_PUBLIC_URL"] = address.upper() + "/"
    first = await site.serve()
    async with visiting(await link_from_slack(site)) as tess:
        assert "Nursing" in tess.page.soup.header.text
        assert (await tess.get("/health")).status == 200
        status, said, _ = await site.run("doctor")
        assert (status, f"The web console answers at {address}." in said) == (0, True)

        site.settings["PORT"] = other_port
        if site.database.is_sqlite:
            assert await first.end() == 0
        await site.serve()
        assert await first.end() == 0
        # As a proxy would, once the first has gone.
        tess.address = f"http://127.0.0.1:{other_port}"
        assert "Nursing" in (await tess.get("/")).soup.header.text


async def test_a_taken_port_and_a_bad_address_are_named(home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        async with Deployment(home, SAYWELL_PUBLIC_URL=f"http://127.0.0.1:{port}") as site:
            status, _, said = await site.run("serve")
            assert (status, f"Port {port} is taken" in said) == (1, True)
            status, _, said = await site.run("web", "--port", str(port))
            assert (status, "Choose another with --port" in said) == (1, True)
            site.settings["SAYWELL_PUBLIC_URL"] = "http://127.0.0.1/saywell"
            status, _, said = await site.run("serve")
            assert (status, "cannot be served below a path" in said) == (1, True)


async def test_web_gives_way_to_a_practice_and_then_runs_the_consoles_jobs(site):
    await site.serve()
    web = await start_web(site)
    spent = await printed(web)
    status, said, _ = await site.run("practice", SCENARIO, typed="That sounds hard.\n")
    assert (status, "Total: 60" in said) == (0, True)
    async with visiting(spent) as you, visiting(spent) as late:
        assert "press Enter in the terminal" in late.page.text
        attempt = you.page.soup.select_one("main a[href^='/attempts/']")["href"]
        assert "That sounds hard." in (await you.get(attempt)).text
        await you.get(f"{attempt}/regrade")
        await you.press(Translator()("compare.begin"))
        await site.until_count(GradeRow, 2)
        await site.until_count(GradeRow, 0, graded_at=None)
    web.child.stdin.write(b"\n")
    async with visiting(await printed(web)) as again:
        assert "Make your class" in again.page.text
    assert await web.end(signal.SIGINT) == 0


async def test_the_demo_spends_nothing_until_it_is_agreed(home):
    async with Deployment(home, TMPDIR=home) as site:
        for typed in ("n\n", ""):
            status, said, errors = await site.run("web", "--demo", typed=typed)
            assert (status, "Nothing was graded" in errors) == (1, True)
            assert re.search(r"Estimated cost: about US\$\d", said)
        site.settings["ANTHROPIC_API_KEY"] = site.settings["SAYWELL_MODEL"] = ""
        _, said, _ = await site.run("web", "--demo", typed="n\n")
        assert "No other model is set up" in said
        assert (site.api.requests, list(home.iterdir())) == ([], [])


async def test_the_demo_leads_to_a_marked_released_and_exported_assignment(home):
    elsewhere = {"TMPDIR": home, "HOME": home, "DATABASE_URL": "not to be used"}
    async with Deployment(home, **elsewhere) as site:
        held = Hold(site, "extract")
        demo = await start_web(site, "--demo", "--yes")
        async with visiting(await printed(demo)) as you:
            queue = you.page.path
            assert you.page.soup.select("[data-working] progress")
            held.release()
            await printed(demo, "Graded 15 of 15")
            assert await unlabelled_pages(you) == []
            await you.get(queue)
            due = you.page.soup.find("option", string=re.compile("angry customer"))["value"]
            await mark_all(you, f"{queue}?assignment={due}")
            assert "Released 11" in (await you.get(f"{queue}?assignment={due}")).text
            await you.get(f"/assignments/{due}/export")
            sheet = await you.press("Download")
            assert "''sample-grades-" in sheet.headers["Content-Disposition"]
            rows = list(csv.DictReader(sheet.body.decode("utf-8-sig").splitlines(keepends=True)))
            assert [(each[NAME][-8:], each["Mark"]) for each in rows] == 11 * [("(sample)", "60.0")]
        assert await demo.end(signal.SIGHUP) == 0
        assert (demo.log, list(home.iterdir())) == ([], [])
