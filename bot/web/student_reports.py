"""A student's own report, opened by their link. They do not sign in."""

import asyncio

from bot.chat.cards import File
from bot.classroom.console.report_links import linked_report
from bot.i18n import Translator
from bot.reports.card import report_file
from bot.reports.page import report_page
from bot.reports.report import Report
from bot.web.core.answers import Document, Page, Redirect
from bot.web.core.routes import Guest, action, page

_COOKIE = "reports"
_MOST_OPEN = 10
"""How many reports a browser can reload without going back to their links."""


@page("/reports/{session_id}/open")
async def arrive(_guest: Guest, session_id: str) -> Page:
    """Have the browser post the token, which follows the link's #."""
    return _closed(session_id, is_arriving=True)


@action("/reports/{session_id}/open")
async def enter(guest: Guest, session_id: str, token: str) -> Redirect:
    """Keep a live token in a cookie, so that the report has an address that gives nothing away."""
    cookies = {}
    if await linked_report(guest.services, session_id, [token]):
        cookies[_COOKIE] = " ".join([*dict.fromkeys([token, *_tokens(guest)])][:_MOST_OPEN])
    return Redirect(f"/reports/{session_id}", cookies=cookies)


@page("/reports/{session_id}")
async def report(guest: Guest, session_id: str) -> Document | Page:
    """Show the report as it stands."""
    if found := await _opened(guest, session_id):
        saved_at = f"/reports/{session_id}/file"
        return Document(await asyncio.to_thread(report_page, *found, saved_at=saved_at))
    return _closed(session_id).with_status(404)


@page("/reports/{session_id}/file")
async def save(guest: Guest, session_id: str) -> File | Page:
    """Hand over the file that chat would have attached."""
    if found := await _opened(guest, session_id):
        return await asyncio.to_thread(report_file, *found)
    return _closed(session_id).with_status(404)


def _tokens(guest: Guest) -> list[str]:
    return guest.cookie(_COOKIE).split()[:_MOST_OPEN]


async def _opened(guest: Guest, session_id: str) -> tuple[Report, Translator] | None:
    return await linked_report(guest.services, session_id, _tokens(guest))


def _closed(session_id: str, *, is_arriving: bool = False) -> Page:
    # Anyone can make up an address, so only what looks like an id is repeated on the page.
    named = session_id if session_id.isalnum() and len(session_id) <= 10 else ""
    return Page("report_link.html", session_id=named, is_arriving=is_arriving)
