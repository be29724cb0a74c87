"""Steering a session once it has begun, and getting its report."""

from typing import Annotated

from bot.chat.cards import Button, Card, Choice, action, notice
from bot.chat.language import RefusalError, Voice
from bot.classroom.assignments import threshold
from bot.classroom.feedback import post_in_channel, student_card
from bot.classroom.reserved import check_may_show
from bot.commands.call import SILENCE, Call
from bot.commands.command import Options, Typed, command, control
from bot.practice.controls import try_again
from bot.practice.finish import FEW_TURNS, cancel_session, finish_session
from bot.practice.grade import retry_grade
from bot.practice.reply import reply_if_due
from bot.store.assignments import assignment_of, attempt_of
from bot.store.database import Transaction
from bot.store.pins import pinned_content
from bot.store.sessions import (
    SessionRow,
    lock_session,
    open_session_of,
    sessions_of,
    transcript_of,
)
from grading.rubric import Rubric


class SessionOptions(Options):
    """A session, by id."""

    session: str


class EndOptions(Options):
    """The session that a button belongs to. Typed, the command means the open one."""

    session: str | None = None
    sure: bool = False


def session_choice(session: SessionRow, say: Voice) -> Choice:
    """Turn a session into the entry of a menu."""
    return Choice(f"{session.title} · {say.moment(session.started_at)}", session.id, session.id)


async def _suggest_own_sessions(call: Call) -> list[Choice]:
    async with call.database.read() as tx:
        sessions = await sessions_of(tx, call.workspace, call.actor.id)
    return [session_choice(each, call.say) for each in sessions]


class ReportOptions(Options):
    """A session of one's own. Left out, it is the latest."""

    session: Annotated[str | None, Typed(suggest=_suggest_own_sessions)] = None


@command("finish")
async def finish(call: Call, options: EndOptions) -> Card:
    """End the conversation and have it graded, warning first if it is very short."""
    session_id = await _session_to_end(call, options)
    async with call.database.write() as tx:
        session = await _still_open(tx, session_id)
        turns = len((await transcript_of(tx, session)).graded_turns)
        say = session.voice
        assignment = await assignment_of(tx, session)
        if 0 < turns < (assignment.min_turns if assignment else FEW_TURNS) and not options.sure:
            anyway = action("finish", session=session.id, sure=True)
            button = Button(say("practice.finish_anyway"), anyway)
            warnings = [say("practice.too_short", count=turns)]
            warnings += [threshold(assignment, say)] if assignment else []
            return notice(" ".join(warnings), button)
        await finish_session(tx, session)
    return _unless_in_room(call, session)


@command("cancel")
async def cancel(call: Call, options: EndOptions) -> Card:
    """End the conversation without a grade, asking first if the student has said anything."""
    session_id = await _session_to_end(call, options)
    async with call.database.write() as tx:
        session = await _still_open(tx, session_id)
        say = session.voice
        if not options.sure and (await transcript_of(tx, session)).graded_turns:
            anyway = action("cancel", session=session.id, sure=True)
            button = Button(say("practice.cancel_anyway"), anyway, "danger")
            attempt = await attempt_of(tx, session)
            cost = "attempt" if attempt and attempt.used else "practice"
            return notice(say(f"practice.really_cancel.{cost}"), button)
        await cancel_session(tx, session)
    return _unless_in_room(call, session)


@control("retry")
async def retry(call: Call, options: SessionOptions) -> Card:
    """Ask anew for a reply or a grade that was given up."""
    owned = await call.own_session(options.session)
    async with call.database.write() as tx:
        session = await lock_session(tx, owned.id)
        if session and session.state == "failed":
            await retry_grade(tx, session)
            return _unless_in_room(call, session)
        if session is None or not await reply_if_due(tx, session):
            raise RefusalError("practice.nothing_to_retry")
    call.platform.show_typing(session.room)
    return SILENCE


@command("report")
async def report(call: Call, options: ReportOptions) -> Card:
    """Show a report again."""
    if options.session:
        session = await call.own_session(options.session)
    else:
        async with call.database.read() as tx:
            latest = await sessions_of(tx, call.workspace, call.actor.id, limit=1)
        if not latest:
            raise RefusalError("practice.no_report_yet")
        session = latest[0]
    if session.state == "failed":
        return notice(call.say("practice.no_report.failed"), try_again(session))
    if session.state != "graded":
        raise RefusalError(f"practice.no_report.{session.state}")
    async with call.database.read() as tx:
        return await student_card(tx, session, call.say)


@control("share")
async def share(call: Call, options: SessionOptions) -> Card:
    """Post one's own report in the class's channel."""
    session = await call.own_session(options.session)
    if session.released_at is None:
        raise RefusalError("feedback.held")
    if session.class_id is None:
        raise RefusalError("feedback.no_class")
    if session.purpose in ("tryout", "recording"):
        raise RefusalError("material.private")
    await call.attended_class(session.class_id)
    async with call.database.write() as tx:
        await check_may_show(tx, session.class_id, await pinned_content(tx, Rubric, session.rubric))
        is_new = await post_in_channel(tx, session)
    return notice(call.say("feedback.shared" if is_new else "feedback.shared_already"))


async def _session_to_end(call: Call, options: EndOptions) -> str:
    if options.session:
        return (await call.own_session(options.session)).id
    async with call.database.read() as tx:
        session = await open_session_of(tx, call.workspace, call.actor.id)
    if session is None:
        raise RefusalError("practice.nothing_open")
    return session.id


async def _still_open(tx: Transaction, session_id: str) -> SessionRow:
    session = await lock_session(tx, session_id)
    if session is None or session.state != "open":
        raise RefusalError("practice.already_ended")
    return session


def _unless_in_room(call: Call, session: SessionRow) -> Card:
    if session.room == call.place:
        return SILENCE
    return notice(call.say(f"practice.elsewhere.{session.state}"))


COMMANDS = (finish, cancel, retry, report, share)
