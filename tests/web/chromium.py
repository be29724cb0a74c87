"""The console in Chromium, for tests marked ``browser``."""

import os
from contextlib import asynccontextmanager
from pathlib import Path

from bot.classroom.console.sign_in import console_link
from tests.fakes.browser import open_chromium

LAPTOP, PHONE = {"width": 1366, "height": 800}, {"width": 375, "height": 740}
_OFF_SCREEN = "(all) => all.filter((a) => a.getBoundingClientRect().right > innerWidth).map(String)"


@asynccontextmanager
async def signed_in(site, teacher, **options):
    """Open a teacher's link. Fail on an error in a script, or a request to another host."""
    complaints = []
    async with open_chromium() as browser:
        page = await browser.new_page(base_url=site.address, viewport=LAPTOP, **options)
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: complaints.append(str(error)))
        page.on(
            "console", lambda said: "Security Policy" in said.text and complaints.append(said.text)
        )
        own = (site.address, "data:")
        page.on("request", lambda asked: asked.url.startswith(own) or complaints.append(asked.url))
        await page.goto(await console_link(teacher))
        async with page.expect_navigation():
            await page.click("main button")
        yield page
    assert not complaints, complaints


async def check_page(page, name):
    """Require that axe finds nothing and that the page fits, on a laptop and on a dark phone.

    With SCREENSHOTS set to a folder, save how it looks there.
    """
    from axe_playwright_python.async_playwright import Axe

    for device, size, scheme in (("phone", PHONE, "dark"), ("laptop", LAPTOP, "light")):
        await page.set_viewport_size(size)
        await page.emulate_media(color_scheme=scheme)
        if folder := os.environ.get("SCREENSHOTS"):
            await page.screenshot(path=Path(folder) / f"{name}-{device}.png", full_page=True)
        found = await Axe().run(page)
        assert not found.violations_count, found.generate_report()
        assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), device
        assert await page.eval_on_selector_all(".tabs a", _OFF_SCREEN) == [], device
