"""From whatever a teacher types to the session that they mean."""

from bot.chat.cards import MAX_LABEL_CHARACTERS, Card, Choice, Menu, action, text
from bot.chat.paging import shorten
from bot.classroom.review.search import session_in_room, session_of_message, sessions_taught
from bot.commands.core.call import Call
from bot.entities import Session
from bot.errors import RefusalError
from bot.i18n import Translator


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
    """Offer the latest sessions in the caller's classes."""
    t, zone = call.t, call.here.time_zone if call.here else "UTC"
    return tuple(
        Choice(
            session_label(each, zone, t),
            each.id,
            t(f"review.state.{each.state}") if each.state != "graded" else "",
        )
        for each in await sessions_taught(call, student)
    )


def session_label(session: Session, time_zone: str, t: Translator) -> str:
    """Name a session in a menu, with room for the time that tells it from its student's others."""
    name, began = shorten(session.student_name, 28), t.moment(session.started_at, time_zone)
    room = MAX_LABEL_CHARACTERS - len(f"{name} ·  · {began}")
    return f"{name} · {shorten(session.title, max(room, 10))} · {began}"
