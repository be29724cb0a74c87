"""A class's roster: uploading it, seeing it, and settling the claims on it."""

from base64 import b64encode

from pydantic import Base64Bytes

from bot.chat.cards import File
from bot.classroom.access import Caller
from bot.classroom.gradebook.claims import clear_row, match_row
from bot.classroom.gradebook.roster import preview_roster, upload_roster
from bot.classroom.gradebook.roster_page import roster_page, row_to_match
from bot.classroom.gradebook.waiting import claims_waiting, confirm_likely, decide_claims
from bot.classroom.lms.course import course_title
from bot.web.core.answers import Page, Redirect
from bot.web.core.routes import action, page


@page("/classes/{class_id}/roster")
async def roster(caller: Caller, class_id: str, search: str = "", page: int = 0) -> Page:
    """Show the claims that wait, and a page of the rows."""
    found = await roster_page(caller, class_id, search, page)
    waiting, course = await claims_waiting(caller, class_id), await course_title(caller, class_id)
    return Page("roster.html", **found._asdict(), waiting=waiting, course=course, search=search)


@action("/classes/{class_id}/roster", again=roster)
async def upload(caller: Caller, class_id: str, file: File) -> Page:
    """Show how a file was read, and whom it would reach. The page carries it to the next step."""
    classroom, change = await preview_roster(caller, class_id, file.name, file.data)
    carried = {"name": file.name, "encoded": b64encode(file.data).decode()}
    return Page("roster_preview.html", classroom=classroom, change=change, **carried)


@action("/classes/{class_id}/roster/replace", again=roster)
async def replace(caller: Caller, class_id: str, name: str, encoded: Base64Bytes) -> Redirect:
    """Take in the roster that was shown."""
    change, t = await upload_roster(caller, class_id, name, encoded), caller.t
    done = t("roster.read", count=len(change.read.students), name=name)
    return _back(class_id, f"{done} {t('roster.invited')}" if change.newcomers else done)


@action("/classes/{class_id}/roster/confirm", again=roster)
async def confirm_all(caller: Caller, class_id: str, seen: str) -> Redirect:
    """Confirm the claims that are in no doubt."""
    count = await confirm_likely(caller, class_id, seen)
    return _back(class_id, caller.t("roster.waiting.confirmed", count=count))


@action("/classes/{class_id}/roster/decide", again=roster)
async def decide(caller: Caller, class_id: str, claim: str, confirm: bool = False) -> Redirect:
    """Confirm one claim, or turn it down."""
    yes, no = ((claim,), ()) if confirm else ((), (claim,))
    await decide_claims(caller, class_id, yes, no)
    done = "roster.waiting.confirmed" if confirm else "roster.waiting.turned_down"
    return _back(class_id, caller.t(done, count=1))


@page("/classes/{class_id}/roster/row")
async def one_row(caller: Caller, class_id: str, row: str) -> Page:
    """Ask whose a row is."""
    return Page("roster_row.html", **(await row_to_match(caller, class_id, row))._asdict())


@action("/classes/{class_id}/roster/match", again=one_row)
async def match(caller: Caller, class_id: str, row: str, student_id: str) -> Redirect:
    """Give a row to a student."""
    held = await match_row(caller, class_id, row, student_id)
    return _back(class_id, caller.t("roster.matched", student=held.claimed_as, name=held.name))


@action("/classes/{class_id}/roster/clear", again=one_row)
async def clear(caller: Caller, class_id: str, row: str) -> Redirect:
    """Free a row."""
    freed = await clear_row(caller, class_id, row)
    return _back(class_id, caller.t("roster.cleared", name=freed.name))


def _back(class_id: str, notice: str) -> Redirect:
    return Redirect(f"/classes/{class_id}/roster", notice)
