"""A launch: the LMS sends a browser here, we send it back for a token, and it returns with one.

The browser that returns must be the one that left, or a stranger could sign someone in as
themselves. So it keeps a proof: in a cookie or, where a frame has none, in its session storage.
"""

from bot.classroom.lms.launches import arrive
from bot.classroom.lms.logins import LoginRequest, begin_login, is_under_way
from bot.lti.errors import LaunchError
from bot.web.core.answers import ANYWHERE, Away, Page, Redirect, link
from bot.web.core.routes import Framed, action, page
from bot.web.lms.registering import tool
from bot.web.lms.visit import first_page

_COOKIE_LETTERS = 16
_QUOTED_CHARACTERS = 60


async def login(framed: Framed, asked: LoginRequest) -> Page | Away:
    """Send the browser to its LMS. In a frame, first see whether it can keep the proof."""
    begun = await begin_login(framed.services.database, tool(framed), asked)
    framed.set_cookie(_cookie(begun.state), begun.proof)
    if not framed.is_in_frame:
        return Away(begun.url)
    # The LMS takes its hints only once, so a new tab must be offered before it is asked.
    afresh = link("/lti/login", **asked.model_dump())
    return Page("lms/login.html", login=begun, afresh=afresh).inside(ANYWHERE)


login_by_link = page("/lti/login")(login)
login_by_form = action("/lti/login", from_lms=True)(login)


@action("/lti/launch", from_lms=True)
async def launch(
    framed: Framed, state: str = "", id_token: str = "", error: str = "", proof: str = ""
) -> Page | Redirect:
    """Check the LMS's answer, and show the page that it leads to."""
    database = framed.services.database
    if not id_token:
        raise LaunchError("lms_error", said=error[:_QUOTED_CHARACTERS] or "—")
    if not (state.isascii() and state.isalnum() and await is_under_way(database, state)):
        raise LaunchError("state")
    if kept := framed.cookie(_cookie(state)):
        framed.set_cookie(_cookie(state), "")
    elif not framed.is_from_our_page:
        return Page("lms/proof.html", state=state, id_token=id_token).inside(ANYWHERE)
    ticket, locale = await arrive(database, state, kept or proof, id_token)
    return await first_page(framed.speaking(locale), ticket)


@page("/lti/launch")
async def reloaded(_framed: Framed) -> Page:
    """Answer someone who has kept a launch's address."""
    raise LaunchError("state")


def _cookie(state: str) -> str:
    # A name for each launch, since a course's page can hold several.
    return f"launch-{state[:_COOKIE_LETTERS]}"
