"""The card that shows a student where to find help. Only they see it."""

from sqlalchemy import select

from bot.chat.cards import Button, Card, action, heading, notice, text
from bot.chat.events import Workspace
from bot.classroom.access import Caller, own_session
from bot.classroom.classes.notices import tell_student
from bot.classroom.review.reports import has_teacher
from bot.i18n import Translator
from bot.store.classes import ClassRow
from bot.store.columns import in_reach
from bot.store.database import Transaction
from bot.store.messages import MessageRow, unsettled_messages
from bot.store.outbox import send_direct, send_to_room
from bot.store.sessions import SessionRow
from bot.store.unchecked import UncheckedRow


async def offer_help(
    tx: Transaction, row: UncheckedRow, session: SessionRow | None, held: MessageRow | None
) -> None:
    """Send help to the author of a message."""
    if session is None:
        card = _help(Translator(row.language), await _contact_of_latest_class(tx, row))
        await send_direct(tx, Workspace.from_key(row.workspace), row.author, card)
        return
    message_id = held.id if held else None
    await tell_student(tx, session, await _help_in(tx, session, message_id))
    if session.feedback == "open":
        # They are looking at the thread, and may not accept direct messages.
        t = session.translator
        show = action("help-now", session=session.id, message=message_id)
        pointer = notice(t("distress.pointer"), Button(t("distress.read"), show, "primary"))
        await send_to_room(tx, session, pointer)


async def own_help(caller: Caller, session_id: str, message_id: int | None) -> Card:
    """Return the help card of one's own session."""
    session = await own_session(caller, session_id)
    async with caller.database.read() as tx:
        return await _help_in(tx, session, message_id)


async def _help_in(tx: Transaction, session: SessionRow, message_id: int | None) -> Card:
    t = session.translator
    classroom = await tx.get(ClassRow, session.class_id) if session.class_id else None
    card = _help(t, classroom.help_contact if classroom else "")
    if all(each.id != message_id for each in await unsettled_messages(tx, session.id)):
        return card
    which = {"session": session.id, "message": message_id}
    buttons = (
        Button(t("distress.role_play"), action("role-play", **which)),
        Button(t("distress.erase"), action("unsay", **which)),
    )
    held = [t("distress.held"), *([t("distress.gap_is_noted")] if has_teacher(session) else [])]
    return Card((*card.blocks, text(" ".join(held))), buttons)


def _help(t: Translator, contact: str) -> Card:
    blocks = [heading(t("distress.title")), text(t("distress.advice"))]
    if contact:
        blocks.append(text(t("distress.contact", contact=contact)))
    return Card(tuple(blocks))


async def _contact_of_latest_class(tx: Transaction, row: UncheckedRow) -> str:
    is_here = in_reach(SessionRow.workspace, Workspace.from_key(row.workspace))
    contacts = select(ClassRow.help_contact).join(SessionRow).filter_by(student_id=row.author)
    latest = contacts.where(is_here).order_by(SessionRow.started_at.desc()).limit(1)
    return await tx.scalar(latest) or ""
