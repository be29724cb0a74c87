"""The buttons that steer a session."""

from bot.chat.cards import Button, action
from bot.entities import Session
from bot.store.sessions import SessionRow


def finish_and_cancel(session: Session | SessionRow) -> tuple[Button, Button]:
    """Return the two ways to end an open session."""
    t = session.translator
    return (
        Button(t("practice.finish"), action("finish", session=session.id), "primary"),
        Button(t("practice.cancel"), action("cancel", session=session.id)),
    )


def try_again(session: Session | SessionRow) -> Button:
    """Return the button that asks anew for a reply or a grade that failed."""
    return Button(
        session.translator("practice.retry"), action("retry", session=session.id), "primary"
    )
