"""``/saywell review``: the queue, one session in full, and releasing reports."""

import asyncio
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import groupby
from typing import Annotated

from pydantic import Field as Bounds
from pydantic import NonNegativeInt

from bot.chat.cards import Button, Card, Choice, Menu, action, heading, note, notice, text
from bot.classroom.review.decisions import set_attempt_counts
from bot.classroom.review.detail import Event, SessionDetail, session_detail
from bot.classroom.review.queue import PAGE_SIZE, Queue, review_queue
from bot.classroom.review.release import release_held, release_report
from bot.classroom.review.unfinished import unfinished_attempt
from bot.commands.core.call import Call
from bot.commands.core.command import Typed, command, control
from bot.commands.review.criteria import criterion_menu
from bot.commands.review.session_search import session_choices, session_label, session_or_menu
from bot.commands.review.settle import settle_button
from bot.commands.review.unfinished import unfinished_card
from bot.entities import Session
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.reports.card import corrections, detailed_card, words_to_grader
from bot.reports.records import record_file
from bot.reports.report import Decision


@command("review", for_teachers=True)
async def review(
    call: Call,
    class_id: str | None = None,
    session_id: Annotated[str | None, Typed(suggest=session_choices)] = None,
    page: NonNegativeInt = 0,
) -> Card:
    """Show what waits for a teacher, or one session with all that is known of its grade."""
    if session_id is None:
        return _queue_card(await review_queue(call, class_id, page), call.t)
    found = await session_or_menu(call, session_id, "review")
    if isinstance(found, Card):
        return found
    if attempt := await unfinished_attempt(call, found):
        return unfinished_card(attempt, call.t)
    if detail := await session_detail(call, found):
        return await asyncio.to_thread(_session_card, detail, call.t)
    again = Button(call.t("review.regrade"), action("regrade", session=found))
    return notice(call.t("review.not_graded.failed"), again)


@control("release", for_teachers=True)
async def release_one(call: Call, session_id: str, version: int = 0) -> Card:
    """Send a held report to its student."""
    session = await release_report(call, session_id, version)
    return notice(call.t("review.released", count=1), _to_queue(session, call.t))


@control("release-all", for_teachers=True)
async def release_all(
    call: Call,
    class_id: str | None = None,
    counted_at: Annotated[float, Bounds(ge=0, le=1e11)] | None = None,
) -> Card:
    """Send all of a class's held reports, after saying how many they are."""
    t = call.t
    if counted_at is not None:
        count = await release_held(call, class_id, datetime.fromtimestamp(counted_at, UTC))
        return notice(t("review.released", count=count))
    queue = await review_queue(call, class_id)
    if "held" not in queue.counts:
        raise RefusalError("review.none_held")
    sure = action("release-all", classroom=queue.class_id, counted_at=queue.counted_at.timestamp())
    count, flagged = queue.counts["held"], queue.held_and_flagged
    question = t("review.really_release", count=count, flagged=flagged)
    return notice(question, Button(t("review.release_them"), sure, "primary"))


@control("reviewed", for_teachers=True)
async def mark_reviewed(call: Call, session_id: str, version: int = 0, counts: bool = True) -> Card:
    """Take a flagged grade out of the queue as it is, counting or not."""
    session = await set_attempt_counts(call, session_id, version, counts=counts)
    discounted = "review.discounted" if session.released_at else "review.discounted_held"
    answer = call.t("review.marked" if counts else discounted)
    return notice(answer, _to_queue(session, call.t))


def _queue_card(queue: Queue, t: Translator) -> Card:
    if not queue.cases:
        return Card((text(t("review.empty")), note(t("review.any_session"))))
    lines = (f"{t(f'review.reason.{key}')}: {count}" for key, count in queue.counts.items())
    blocks = [heading(t("review.queue", count=queue.size)), text("\n".join(lines))]
    last = queue.skipped + len(queue.cases)
    if queue.size > len(queue.cases):
        blocks.append(note(t("review.page", first=queue.skipped + 1, last=last)))
    choices = tuple(
        Choice(
            session_label(case.session, queue.time_zone, t),
            case.session.id,
            ", ".join(t(f"review.reason.{reason}") for reason in case.reasons),
        )
        for case in queue.cases
    )
    menu = Menu(t("review.pick_session"), action("review"), "session", choices)
    buttons, page, here = [], queue.skipped // PAGE_SIZE, {"classroom": queue.class_id}
    if "held" in queue.counts:
        buttons.append(Button(t("review.release_all"), action("release-all", **here)))
    if page:
        buttons.append(Button(t("review.previous"), action("review", **here, page=page - 1)))
    if last < queue.size:
        buttons.append(Button(t("review.next"), action("review", **here, page=page + 1)))
    return Card(tuple(blocks), tuple(buttons), (menu,))


def _to_queue(session: Session, t: Translator) -> Button:
    return Button(t("review.to_queue"), action("review", classroom=session.class_id))


def _session_card(detail: SessionDetail, t: Translator) -> Card:
    """Make the teacher's copy of a report, with its history, its page and the grade's record."""
    session, report = detail.case.session, detail.report
    titles = {each.id: each.title for each in report.rubric.criteria}
    card = detailed_card(report, t)
    blocks = [note(t("review.copy", session=session.id)), *card.blocks, *words_to_grader(report, t)]
    blocks += corrections(report.spoken, t)
    blocks += [heading(t("review.history")), text("\n".join(_history(detail, titles, t)))]
    if matters := [
        t(f"review.reason.{reason}") + (f": {titles.get(about, about)}" if about else "")
        for reason, about in detail.case.matters
    ]:
        blocks += [heading(t("review.waiting")), text("\n".join(matters))]
    menus = [criterion_menu(t("review.pick_criterion"), "criterion", session, report, t)]
    if others := tuple(
        Choice(t(f"review.grade.{purpose}"), grade_id, t.moment(at))
        for grade_id, purpose, at in detail.other_grades
    ):
        menus.append(Menu(t("regrade.compare"), action("compare"), "grade", others))
    proof = () if detail.is_masked else (record_file(session.id, detail.record, report.edits),)
    if detail.is_own_attempt:
        return Card((*blocks, note(t("rights.own_attempt"))), files=(*card.files, *proof))
    return Card(tuple(blocks), tuple(_buttons(detail, t)), tuple(menus), (*card.files, *proof))


def _buttons(detail: SessionDetail, t: Translator) -> Iterator[Button]:
    case, this = detail.case, {"session": detail.case.session.id, "version": detail.version}
    if "held" in case.reasons:
        yield Button(t("review.release"), action("release", **this), "primary")
    if case.can_be_accepted or detail.is_discounted:
        yield Button(t("review.accept"), action("reviewed", **this))
    if detail.assignment_id and "unsettled" in case.reasons:
        yield settle_button(detail.assignment_id, t)
    if detail.assignment_id and not detail.is_discounted:
        yield Button(t("review.discount"), action("reviewed", **this, counts=False))
    yield Button(t("review.regrade"), action("regrade", session=case.session.id))


def _history(detail: SessionDetail, titles: dict[str, str], t: Translator) -> Iterator[str]:
    def gist(event: Event) -> tuple[str, str, str | None, str]:
        outcome = _outcome(event.decision, t) if event.decision else ""
        return t.moment(event.at, detail.time_zone), event.kind, event.who, outcome

    # One decision about many criteria is one line.
    for (moment, kind, who, outcome), alike in groupby(detail.history, gist):
        subjects = [titles.get(each.subject, each.subject) for each in alike]
        for subject in ["; ".join(dict.fromkeys(subjects))] if outcome else subjects:
            line = t(f"review.event.{kind}", who=who or "Saywell", subject=subject)
            yield f"{moment} · {line}{outcome}"


def _outcome(decision: Decision, t: Translator) -> str:
    score = t("review.blank") if decision.score is None else t.number(decision.score)
    if decision.settlement:
        score = t(f"report.settlement.{decision.settlement}")
    return f" ({score}): {decision.reason}".removesuffix(": ")
