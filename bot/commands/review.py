"""``/saywell review``: the queue, one session in full, and releasing reports."""

from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime
from typing import Annotated

from pydantic import Field as Bounds
from sqlalchemy import select

from bot.chat.cards import Button, Card, Choice, File, Menu, action, heading, note, notice, text
from bot.chat.events import TERMINAL
from bot.chat.language import RefusalError, Voice
from bot.classroom.decisions import rule_on
from bot.classroom.dossier import history, open_matters
from bot.classroom.feedback import release, standing_report
from bot.classroom.review import Case, case_of, queue_of
from bot.commands.call import Call
from bot.commands.command import Typed, command, control
from bot.commands.criteria import criterion_menu
from bot.commands.finding import session_or_menu, taught_sessions
from bot.commands.practice import ClassOptions
from bot.commands.session import SessionOptions
from bot.commands.settle import settle_button
from bot.reports.card import report_card, words_to_grader
from bot.store.assignments import attempt_of
from bot.store.database import Transaction
from bot.store.grades import GradeRow, record_of
from bot.store.sessions import SessionRow, lock_session

_LISTED = 25


class ReviewOptions(ClassOptions):
    """A session to look at. Left out, the class's queue is shown."""

    session: Annotated[str | None, Typed(suggest=taught_sessions)] = None


class RulingOptions(SessionOptions):
    """Whether a flagged attempt counts towards its assignment."""

    counts: bool = True


class ReleaseAllOptions(ClassOptions):
    """The moment, in seconds, at which the teacher was told how many reports that is."""

    counted_at: Annotated[float, Bounds(ge=0, le=1e11)] | None = None


@command("review", for_teachers=True)
async def review(call: Call, options: ReviewOptions) -> Card:
    """Show what waits for a teacher, or one session with all that is known of its grade."""
    if options.session is None:
        return _queue_card(*await _queue(call, options.classroom), call.say)
    found = await session_or_menu(call, options.session, "review")
    if isinstance(found, Card):
        return found
    if found.state == "failed":
        again = Button(call.say("review.regrade"), action("regrade", session=found.id))
        return notice(call.say("review.not_graded.failed"), again)
    if found.state != "graded":
        raise RefusalError(f"review.not_graded.{found.state}")
    async with call.database.read() as tx:
        return await _session_card(tx, await case_of(tx, found.id), call.say)


@control("release", for_teachers=True)
async def release_one(call: Call, options: SessionOptions) -> Card:
    """Send a held report to its student."""
    session = await call.graded_session(options.session)
    if session.released_at:
        raise RefusalError("review.released_already")
    await _release(call, session.id)
    return notice(call.say("review.released", count=1), _to_queue(session, call.say))


@control("release-all", for_teachers=True)
async def release_all(call: Call, options: ReleaseAllOptions) -> Card:
    """Send all of a class's held reports, after saying how many they are."""
    class_id, cases = await _queue(call, options.classroom)
    held, say = [case for case in cases if case.is_held], call.say
    if not held:
        raise RefusalError("review.none_held")
    if options.counted_at is None:
        now = call.database.clock().timestamp()
        sure = action("release-all", classroom=class_id, counted_at=now)
        flagged = sum(1 for case in held if case.flags)
        question = say("review.really_release", count=len(held), flagged=flagged)
        return notice(question, Button(say("review.release_them"), sure, "primary"))
    # A report that was graded since is not among those that the teacher agreed to.
    counted = select(GradeRow.session_id).where(
        GradeRow.id.in_([case.session.standing_grade_id for case in held]),
        GradeRow.graded_at <= datetime.fromtimestamp(options.counted_at, UTC),
    )
    async with call.database.read() as tx:
        session_ids = list(await tx.scalars(counted.order_by(GradeRow.graded_at)))
    if not session_ids:
        raise RefusalError("review.released_already")
    for session_id in session_ids:
        await _release(call, session_id)
    return notice(say("review.released", count=len(session_ids)))


@control("reviewed", for_teachers=True)
async def mark_reviewed(call: Call, options: RulingOptions) -> Card:
    """Take a flagged grade out of the queue as it stands, counting or not."""
    session = await call.graded_session(options.session)
    async with call.database.write() as tx:
        if locked := await lock_session(tx, session.id):
            await rule_on(tx, locked, call.actor, counts=options.counts)
    discounted = "review.discounted" if session.released_at else "review.discounted_held"
    answer = call.say("review.marked" if options.counts else discounted)
    return notice(answer, _to_queue(session, call.say))


async def _queue(call: Call, class_id: str | None) -> tuple[str | None, list[Case]]:
    if call.workspace == TERMINAL and call.here is None:
        class_id, workspace = None, TERMINAL.key
    else:
        classroom = await call.taught_class(class_id)
        class_id, workspace = classroom.id, classroom.workspace
    async with call.database.read() as tx:
        return class_id, await queue_of(tx, class_id, workspace)


async def _release(call: Call, session_id: str) -> None:
    async with call.database.write() as tx:
        if session := await lock_session(tx, session_id):
            await release(tx, session, call.actor)


def _queue_card(class_id: str | None, cases: list[Case], say: Voice) -> Card:
    if not cases:
        return Card((text(say("review.empty")), note(say("review.any_session"))))
    counts = Counter(reason for case in cases for reason in case.reasons)
    summary = "\n".join(f"{say(f'review.reason.{key}')}: {count}" for key, count in counts.items())
    blocks = [heading(say("review.queue", count=len(cases))), text(summary)]
    if len(cases) > _LISTED:
        blocks.append(note(say("review.first_few", count=_LISTED)))
    choices = tuple(
        Choice(
            f"{case.session.student_name} · {case.session.title}",
            case.session.id,
            ", ".join(say(f"review.reason.{reason}") for reason in case.reasons),
        )
        for case in cases[:_LISTED]
    )
    menu = Menu(say("review.pick_session"), action("review"), "session", choices)
    everything = Button(say("review.release_all"), action("release-all", classroom=class_id))
    return Card(tuple(blocks), (everything,) if counts["held"] else (), (menu,))


async def _session_card(tx: Transaction, case: Case, say: Voice) -> Card:
    session = case.session
    report = replace(await standing_report(tx, session), student=session.student_name)
    record = await record_of(tx, session.standing_grade_id)
    card = report_card(report, say)
    blocks = (
        note(say("review.copy", session=session.id)),
        *card.blocks,
        *words_to_grader(report, say),
        *await history(tx, session, report.rubric, say),
        *open_matters(case, report.rubric, say),
    )
    menus = [criterion_menu(say("review.pick_criterion"), "criterion", session, report, say)]
    if others := await _other_grades(tx, session, say):
        menus.append(Menu(say("regrade.compare"), action("compare"), "grade", others))
    proof = File(f"record-{session.id}.json", record.model_dump_json().encode())
    buttons = tuple(await _session_buttons(tx, case, say))
    return Card(blocks, buttons, tuple(menus), (*card.files, proof))


async def _session_buttons(tx: Transaction, case: Case, say: Voice) -> list[Button]:
    this = {"session": case.session.id}
    attempt = await attempt_of(tx, case.session)
    is_discounted = attempt is not None and attempt.ruling is False
    buttons = []
    if case.is_held:
        buttons.append(Button(say("review.release"), action("release", **this), "primary"))
    if case.can_be_accepted or is_discounted:
        buttons.append(Button(say("review.accept"), action("reviewed", **this)))
    if attempt and "unsettled" in case.reasons:
        buttons.append(settle_button(attempt.assignment_id, say))
    if attempt and not is_discounted:
        buttons.append(Button(say("review.discount"), action("reviewed", **this, counts=False)))
    return [*buttons, Button(say("review.regrade"), action("regrade", **this))]


async def _other_grades(tx: Transaction, session: SessionRow, say: Voice) -> tuple[Choice, ...]:
    query = select(GradeRow).filter_by(session_id=session.id).order_by(GradeRow.requested_at)
    return tuple(
        Choice(say(f"review.grade.{each.purpose}"), each.id, say.moment(each.graded_at))
        for each in await tx.scalars(query.where(GradeRow.purpose != "noise"))
        if each.graded_at and each.id != session.standing_grade_id
    )


def _to_queue(session: SessionRow, say: Voice) -> Button:
    return Button(say("review.to_queue"), action("review", classroom=session.class_id))


COMMANDS = (review, release_one, release_all, mark_reviewed)
