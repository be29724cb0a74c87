"""One attempt: its transcript beside its rubric, and saving or accepting it."""

from functools import partial

from bot.classroom.access import Caller
from bot.classroom.review.marking import Marked, save_marks
from bot.classroom.review.queue_filter import QueueFilter, place_in_queue
from bot.classroom.review.sheet import marking_sheet, report_if_saved
from bot.classroom.review.unfinished import unfinished_attempt
from bot.i18n import Translator
from bot.reports.edits import name_of
from bot.reports.excerpts import excerpt
from bot.reports.page import highlights_by_turn, runs
from bot.reports.wording import Wording
from bot.web.core.answers import Page, Redirect, link
from bot.web.core.routes import action, page
from bot.web.marking.form import Filled, Level, MarkingForm, options, outcomes_of


@page("/attempts/{session_id}")
async def attempt(caller: Caller, session_id: str, chosen: QueueFilter) -> Page | Redirect:
    """Show a graded session, and where it stands in the queue that the teacher came from."""
    if await unfinished_attempt(caller, session_id):
        return Redirect(link(f"/attempts/{session_id}/unfinished", **chosen.query))
    sheet = await marking_sheet(caller, session_id)
    words = Wording(sheet.detail.report, caller.t)
    return Page(
        "marking/attempt.html",
        classroom=sheet.classroom,
        sheet=sheet,
        detail=sheet.detail,
        session=sheet.detail.case.session,
        report=sheet.detail.report,
        words=words,
        place=await place_in_queue(caller, session_id, chosen),
        query=chosen.query,
        by_turn=highlights_by_turn(words.results, caller.t),
        fill=partial(Filled, sheet),
        options=options,
        excerpt=excerpt,
        runs=runs,
        name_of=name_of,
    )


@action("/attempts/{session_id}", again=attempt)
async def save(
    caller: Caller, session_id: str, form: MarkingForm, chosen: QueueFilter, accept: bool = False
) -> Redirect:
    """Save and stay, or accept and go on to the next."""
    following = (await place_in_queue(caller, session_id, chosen)).next if accept else session_id
    marked = await save_marks(caller, session_id, form.marks, accept=accept)
    class_id, said = marked.session.class_id, _outcome(marked, caller.t, accept=accept)
    if following:
        return Redirect(link(f"/attempts/{following}", **chosen.query), said)
    return Redirect(link(f"/classes/{class_id}", **chosen.query) if class_id else "/", said)


@page("/attempts/{session_id}/total")
async def running_total(caller: Caller, session_id: str, level: dict[str, Level]) -> Page:
    """Give the script the figures for the levels that are selected, so that it holds no sums."""
    report = await report_if_saved(caller, session_id, outcomes_of(level))
    return Page("marking/figures.html", report=report, words=Wording(report, caller.t))


def _outcome(marked: Marked, t: Translator, *, accept: bool) -> str:
    phrase = "released" if marked.is_released_now else "accepted" if accept else "saved"
    said = t(f"marking.done.{phrase}", student=marked.session.student_name)
    return f"{said} {t('marking.done.told')}" if marked.is_told_again else said
