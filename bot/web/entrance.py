"""Signing in and out, and the list of one's classes."""

from bot.chat.events import TERMINAL_ROOM
from bot.classroom.access import Caller
from bot.classroom.classes.language import choose_language
from bot.classroom.classes.settings import Settings, save_settings
from bot.classroom.console.sign_in import console_classes, sign_in, sign_out
from bot.classroom.review.search import sessions_taught
from bot.errors import RefusalError
from bot.web.core.answers import Page, Redirect
from bot.web.core.browser import SIGN_IN
from bot.web.core.routes import Guest, action, page


@page("/sign-in")
async def sign_in_page(guest: Guest) -> Page:
    """Wait for a press, since a link's preview opens this too."""
    how = "web.new_link" if guest.services.is_terminal else "console.how_to_sign_in"
    return Page("sign_in.html", how=guest.t(how))


@action("/sign-in")
async def enter(guest: Guest, token: str) -> Redirect:
    """Spend a link."""
    return Redirect("/", cookies={SIGN_IN: await sign_in(guest.services, token)})


@action("/sign-out")
async def leave(guest: Guest) -> Redirect:
    """End this browser's sign-in."""
    await sign_out(guest.services, guest.token)
    return Redirect("/sign-in", guest.t("console.signed_out"), {SIGN_IN: ""})


@page("/")
async def home(caller: Caller) -> Page | Redirect:
    """List a teacher's classes, or open their only one."""
    classes = await console_classes(caller)
    own = await sessions_taught(caller) if caller.teaches_themselves else ()
    outside = [each for each in own if each.class_id is None]
    if len(classes) == 1 and not outside:
        return Redirect(f"/classes/{classes[0].id}")
    return Page("classes.html", classes=classes, outside=outside)


@action("/classes", again=home)
async def make_class(caller: Caller, name: str, time_zone: str) -> Redirect:
    """Make the terminal a class, as ``/saywell class`` does there."""
    chosen = Settings(
        name=name or TERMINAL_ROOM.name,
        language=caller.t.language,
        time_zone=time_zone,
        feedback="private",
    )
    made = await save_settings(caller, TERMINAL_ROOM, chosen)
    return Redirect(f"/classes/{made.classroom.id}")


@action("/language")
async def language(caller: Caller, language: str, back: str = "/") -> Redirect:
    """Change the language, here and in chat."""
    await choose_language(caller, language)
    return Redirect(back)


@page("/{rest:.*}")
async def not_found(_guest: Guest) -> Page:
    """Answer any other address."""
    raise RefusalError("console.not_found")
