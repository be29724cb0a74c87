"""A teacher's end to an attempt that its student left open or cancelled, or that has no grade."""

from bot.chat.cards import notice
from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.classes.notices import tell_student
from bot.classroom.review.conflicts import check_unchanged, lock_to_decide
from bot.classroom.review.flags import settle_flags
from bot.entities import UNFINISHED, Session
from bot.errors import RefusalError
from bot.practice import lifecycle
from bot.practice.finish import begin_grading
from bot.store.assignments import attempt_of
from bot.store.courses import request_marks
from bot.store.messages import transcript_of
from bot.store.outbox import send_to_room
from bot.store.sessions import add_history


async def close_attempt(
    caller: Caller, session_id: str, version: int, revision: int, *, with_grade: bool
) -> Session:
    """Have an unfinished attempt graded as far as it got, or close it so that it does not count.

    ``version`` and ``revision`` are those of the session as its teacher read it.
    """
    taught = await access.taught_session(caller, session_id)
    async with caller.database.write() as tx:
        session = await lock_to_decide(tx, caller, taught.id)
        await check_unchanged(tx, caller, session, version)
        attempt = await attempt_of(tx, session)
        # One that can never be graded would hold its student's mark back for good.
        may_close = UNFINISHED if with_grade else (*UNFINISHED, "failed")
        if attempt is None or session.state not in may_close:
            raise RefusalError("unfinished.not_one", session=session.id)
        if session.revision != revision:
            raise RefusalError("unfinished.said_more", session=session.id)
        t, named = session.translator, {"teacher": caller.actor.name, "title": session.title}
        if with_grade:
            if not (await transcript_of(tx, session)).graded_turns:
                raise RefusalError("unfinished.nothing_said")
            attempt.ruling = None
            await tell_student(tx, session, notice(t("unfinished.told_graded", **named)))
            await begin_grading(tx, session)
        else:
            if attempt.ruling is False:
                raise RefusalError("review.settled_already")
            attempt.ruling, session.retry_at = False, None
            await settle_flags(tx, session)
            card = notice(t("unfinished.told_closed", **named))
            if session.state == "open":
                await lifecycle.move(tx, session, "cancelled")
                await send_to_room(tx, session, card, role="closing")
            elif session.state == "failed":
                await tell_student(tx, session, card)
                await request_marks(tx, attempt.assignment_id)
        add_history(tx, session, "sent_for_grading" if with_grade else "closed", caller.actor)
    return session.frozen()
