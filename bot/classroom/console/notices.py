"""A report's card, with a link in the place of its file."""

from dataclasses import replace

from bot.chat.cards import Button, Card, Link, action, note
from bot.classroom.console.report_links import LINK_LIFETIME, issue_link
from bot.i18n import Translator
from bot.services import Services
from bot.store.sessions import SessionRow


async def for_delivery(services: Services, card: Card, *, is_private: bool) -> Card:
    """Swap a report's file for its link or, where others can read, for a button that gives it.

    This is done at the last moment, so that no token ever waits in the outbox.
    """
    async with services.database.read() as tx:
        session = await tx.get(SessionRow, card.report_of)
    if session is None:
        return card
    t = session.translator
    if is_private and (address := await issue_link(services, session.id, t)):
        return with_link(card, address, t)
    ask = Button(t("report_link.open"), action("report-link", session=session.id))
    return replace(card, files=(), buttons=(ask, *card.buttons))


def with_link(card: Card, address: str, t: Translator) -> Card:
    """Put a link in the place of a card's file. A report's foot stays last."""
    terms = note(t("report_link.terms", days=LINK_LIFETIME.days))
    blocks = (*card.blocks[:-1], terms, *card.blocks[-1:])
    return replace(card, blocks=blocks, files=(), link=Link(t("report_link.open"), address))
