"""From whatever a teacher types to the session that they mean."""

from bot.chat.cards import Card, Choice, Menu, action, text
from bot.classroom.review.search import session_in_room, session_of_message, sessions_taught
from bot.commands.core.call import Call
from bot.errors import RefusalError


async def session_or_menu(
    call: Call, typed: str | None, then: str, *, message: str = "", **kept: object
) -> str | Card:
    """Find a session's id by a link or by its thread, or offer a student's or the latest ones."""
    student = None
    if typed is not None:
        reference = call.platform.read_reference(typed)
        if not (student := reference.user):
            link = reference.message
            return await session_of_message(call, link, message) if link else typed
    elif call.place.thread and (here := await session_in_room(call, call.place)):
        return here
    if not (choices := await session_choices(call, student)):
        raise RefusalError("review.no_sessions")
    menu = Menu(call.t("review.pick_session"), action(then, **kept), "session", choices)
    return Card((text(call.t("review.which_session")),), menus=(menu,))


async def session_choices(call: Call, student: str | None = None) -> tuple[Choice, ...]:
    """Offer the latest finished sessions in the caller's classes."""
    return tuple(
        Choice(f"{each.student_name} · {each.title}", each.id, call.t.moment(each.started_at))
        for each in await sessions_taught(call, student)
    )
