"""What an LMS and its administrator ask for: the keys, a configuration, and to register."""

from yarl import URL

from bot.classroom.lms.keys import public_keys
from bot.classroom.lms.registrations import accept_invitation, invited_origins
from bot.errors import RefusalError
from bot.lti.names import Tool
from bot.lti.registration import canvas_configuration
from bot.web.core.answers import ANYWHERE, Data, Page
from bot.web.core.routes import Framed, action, page


def tool(framed: Framed) -> Tool:
    """Return this installation, as an LMS knows it."""
    return Tool(framed.services.public_url or "")


@page("/lti/jwks")
async def keys(framed: Framed) -> Data:
    """Publish the public keys."""
    return Data(await public_keys(framed.services.database))


@page("/lti/canvas.json")
async def for_canvas(framed: Framed) -> Data:
    """Describe the tool for an LTI key in Canvas."""
    return Data(canvas_configuration(tool(framed)))


@page("/lti/register/{code}")
async def invitation(
    framed: Framed, code: str, openid_configuration: str = "", registration_token: str = ""
) -> Page:
    """Wait for a press, since a link's preview opens this too."""
    origins = await invited_origins(framed.services.database, code)
    if not openid_configuration:
        raise RefusalError("lms.register.paste_it")
    given = {"openid_configuration": openid_configuration, "registration_token": registration_token}
    site = URL(origins[0]).host
    return Page("lms/register.html", code=code, site=site, given=given).inside(ANYWHERE)


@action("/lti/register/{code}", again=invitation)
async def register(
    framed: Framed, code: str, openid_configuration: str, registration_token: str = ""
) -> Page:
    """Register, and tell the LMS that its window can close."""
    database = framed.services.database
    await accept_invitation(database, tool(framed), code, openid_configuration, registration_token)
    return Page("lms/registered.html").inside(ANYWHERE)
