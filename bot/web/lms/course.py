"""The console's page about a class's course: its members, and their links."""

from pydantic import NonNegativeInt

from bot.classroom.access import Caller
from bot.classroom.lms.course import class_course, decide_link, disconnect_course, refresh_roster
from bot.web.core.answers import Page, Redirect
from bot.web.core.routes import action, page


@page("/classes/{class_id}/lms")
async def course(caller: Caller, class_id: str, search: str = "", page: NonNegativeInt = 0) -> Page:
    """List who has linked a chat account, and who has not."""
    classroom, found = await class_course(caller, class_id, search, page)
    return Page("lms/course.html", classroom=classroom, course=found, search=search)


@action("/classes/{class_id}/lms/roster", again=course)
async def read_roster(caller: Caller, class_id: str) -> Redirect:
    """Ask the LMS for its roster."""
    await refresh_roster(caller, class_id)
    return Redirect(f"/classes/{class_id}/lms")


@action("/classes/{class_id}/lms/link", again=course)
async def decide(
    caller: Caller, class_id: str, member: str, user: str, right: bool = False
) -> Redirect:
    """Confirm a link, or undo it."""
    await decide_link(caller, class_id, member, user, is_right=right)
    words = caller.t("lms.course.confirmed" if right else "lms.link.undone")
    return Redirect(f"/classes/{class_id}/lms", words)


@action("/classes/{class_id}/lms/disconnect", again=course)
async def disconnect(caller: Caller, class_id: str) -> Redirect:
    """Part the class from its course. A sign-in that came from the course ends with it."""
    await disconnect_course(caller, class_id)
    path = "/sign-in" if caller.only_class else f"/classes/{class_id}/lms"
    return Redirect(path, caller.t("lms.course.disconnected"))
