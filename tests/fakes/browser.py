"""The system's Chromium, for tests marked ``browser``."""

import shutil
from contextlib import asynccontextmanager

import pytest


@asynccontextmanager
async def open_chromium(*flags):
    from playwright.async_api import async_playwright

    chromium = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    if chromium is None:
        pytest.skip("Chromium is not on PATH")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=flags)
        try:
            yield browser
        finally:
            await browser.close()


@asynccontextmanager
async def open_page(html, *, width=360, **options):
    """Show a page, and fail if it asks for anything outside itself or logs an error."""
    address, complaints = "http://127.0.0.1/page.html", []

    async def serve(route):
        if route.request.url == address:
            await route.fulfill(body=html, content_type="text/html")
        else:
            complaints.append(route.request.url)
            await route.abort()

    async with open_chromium() as browser:
        page = await browser.new_page(viewport={"width": width, "height": 740}, **options)
        page.on("console", lambda said: said.type == "error" and complaints.append(said.text))
        await page.route("**/*", serve)
        await page.goto(address)
        yield page
    assert not complaints
